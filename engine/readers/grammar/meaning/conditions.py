"""Thresholds: an amount that applies only if another is above or below a limit, and caps."""

from collections.abc import Callable
from typing import TypeVar

from engine.core.refusal import CannotRead, Span
from engine.readers.grammar.meaning.clauses import read_clause
from engine.readers.grammar.meaning.nouns import thing_of
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.story.entities import Entity
from engine.readers.grammar.story.quantity import END, Quantity
from engine.readers.grammar.story.story import Var
from engine.readers.grammar.syntax.tree import (
    Clause,
    Part,
    Phrase,
    Prep,
    Verb,
    Word,
    has_amount,
    phrases_in,
)

# Each comparison as a function, and whether the tested amount is its first term.
_TESTS = {
    "over": ("above", True), "more than": ("above", True), "at least": ("at_least", True),
    "under": ("above", False), "less than": ("above", False), "fewer than": ("above", False),
    "at most": ("at_least", False),
}  # fmt: skip
_ANYONE = ("you", "they", "anyone", "everyone", "someone", "it")
Node = TypeVar("Node", bound=Part)


def _limit_in(node: Part | None) -> Phrase | None:
    return next((p for p in phrases_in(node) if p.hedge and p.hedge.word in _TESTS), None)


def read_condition(reader: Reader, clauses: list[Clause], span: Span) -> bool:
    """Read a sentence if it is a threshold rule."""
    if any(clause.question for clause in clauses) or not any(map(_limit_in, clauses)):
        return False
    at = next(at for at, clause in enumerate(clauses) if _limit_in(clause))
    clause, others = clauses[at], [*clauses[:at], *clauses[at + 1 :]]
    limit = _limit_in(clause)
    assert limit is not None and clause.verb is not None
    subject = clause.subject
    if clause.verb.negated:
        return _read_cap(reader, clause, others, limit)
    if clause.link in ("if", "when", "whenever", "once") and others:
        before = [c for c in others if clauses.index(c) < at - 1]
        _read_rule(
            reader,
            before,
            clause._replace(link=""),
            [c for c in others if c not in before],
            limit,
            span,
        )
    elif subject and (post := next((p for p in subject.posts if _limit_in(p)), None)):
        test = (
            post._replace(link="")
            if isinstance(post, Clause)
            else Clause(post.span, None, Verb(post.span, "have", "base"), (limit,))
        )
        bare = clause._replace(subject=Phrase(subject.span, pronoun="you"))
        _read_rule(reader, others, test._replace(subject=bare.subject), [bare], limit, span)
    elif (
        limit.unit
        and reader.story.lexicon.units.measures(limit.unit) == "money"
        and _on_purchases(clause)
    ):
        cut = next(
            n for n, part in enumerate(clause.parts) if _names_purchase(part) or _limit_in(part)
        )
        kept = (
            *clause.parts[:cut],
            *(
                [Word(span, "off")]
                if isinstance(part := clause.parts[cut], Prep) and part.prep == "off"
                else []
            ),
        )
        test = Clause(
            limit.span,
            Phrase(limit.span, pronoun="you"),
            Verb(limit.span, "spend", "base"),
            (limit,),
        )
        _read_rule(reader, others, test, [clause._replace(parts=kept)], limit, span)
    else:
        return False
    return True


def _names_purchase(part: Part) -> bool:
    return (
        isinstance(part, Prep)
        and part.obj is not None
        and part.obj.head in ("order", "purchase", "bill", "sale", "spend")
    )


def _on_purchases(clause: Clause) -> bool:
    return any(map(_names_purchase, clause.parts))


def _unhedged(node: Node, limit: Phrase) -> Node:
    swap: Callable[[Part], Part] = lambda part: _unhedged(part, limit)  # noqa: E731
    if node is limit:
        return limit._replace(hedge=None)
    if isinstance(node, Prep) and node.obj:
        return node._replace(obj=_unhedged(node.obj, limit))
    if isinstance(node, Clause):
        return node._replace(parts=tuple(map(swap, node.parts)))
    return node


def _added_by(reader: Reader, clause: Clause) -> list[Quantity]:
    story = reader.story
    known = len(story.quantities)
    reader.row += 1
    read_clause(reader, clause)
    added = story.quantities[known:]
    for quantity in added:
        quantity.owners = tuple(o for o in quantity.owners if not _is_anyone(reader, o))
    return added


def _as_told_before(reader: Reader, test: Clause) -> Clause:
    """A bare subject, as in "GPA exceeds 3", is the noun that the story gave, and no name."""
    subject = test.subject
    told = {owner.head for q in reader.told() for owner in q.owners if not owner.name}
    if (
        subject
        and subject.name
        and (subject.head in told or f" {subject.head} " in reader.story.text)
    ):
        return test._replace(subject=subject._replace(name=False))
    return test


def _is_anyone(reader: Reader, owner: Entity) -> bool:
    return owner.head in _ANYONE or (
        owner.person
        and not owner.name
        and not owner.owner
        and (owner.plural or f"a {owner.head}" in reader.story.text.lower())
    )


def _read_rule(
    reader: Reader,
    plain: list[Clause],
    test: Clause,
    outcomes: list[Clause],
    limit: Phrase,
    span: Span,
) -> None:
    story = reader.story
    assert limit.hedge is not None
    rewritten = _rewritten(reader, test, outcomes, limit)
    if rewritten.casefold() in map(str.casefold, story.conditions.values()):
        for phrase in (p for clause in (test, *outcomes) for p in phrases_in(clause) if p.number):
            story.name_only(phrase.span, "it repeats a condition already told")
        return
    story.conditions[span] = rewritten
    standing = [q for clause in plain for q in _added_by(reader, clause)]
    free = any(
        (isinstance(part, Word) and part.word == "free")
        or (isinstance(part, Phrase) and "free" in (part.head, *part.mods))
        for c in outcomes
        for part in c.parts
    )
    if not free and not any(map(has_amount, outcomes)):
        if any(
            story.lexicon.has("amount_word", word)
            for c in outcomes
            for word in story.quote(c.span).lower().split()
        ):
            raise CannotRead("unread_sentence", outcomes[0].span)
        story.name_only(limit.span, "nothing that is counted depends on this condition")
        return
    stated = [
        q
        for q in _added_by(reader, _as_told_before(reader, _unhedged(test, limit)))
        if not q.has("single", "bare")
    ]
    if len(stated) != 1 or stated[0].per:
        raise CannotRead("unread_sentence", test.span)
    tested, threshold = stated[0], stated[0].var
    story.vars[threshold].quantity, story.vars[threshold].label = None, "the limit"
    tested.status, tested.order, tested.var = (
        "mention",
        END - 0.7,
        story.var_for(tested.thing._replace(unit=""), ""),
    )
    tested.flags = tested.flags - {"past"} | {"tested", "total"}
    story.vars[tested.var].quantity = tested
    form, tested_first = _TESTS[limit.hedge.word]
    if free:
        # The charge stands when the test fails: "not over 40" is "40 is at least it".
        form, tested_first = "at_least" if form == "above" else "above", not tested_first
    holds = story.new_var(
        Var("whether the charge applies" if free else "whether the condition holds", "")
    )
    terms = (tested.var, threshold) if tested_first else (threshold, tested.var)
    story.apply(
        "condition",
        "above" if form == "above" else "at_least",
        holds,
        terms,
        limit.span,
        limit.hedge.word,
    )
    gated = standing if free else [q for clause in outcomes for q in _added_by(reader, clause)]
    gated = [q for q in gated if q.status != "vague" and not q.has("single", "one", "echo")]
    if (
        len(gated) != 1
        or (gated[0].per and not gated[0].has("size"))
        or gated[0].status != "given"
        or gated[0].thing.unit == "percent"
    ):
        raise CannotRead("unread_sentence", outcomes[0].span)
    _gate(reader, gated[0], holds, span)


def _gate(reader: Reader, quantity: Quantity, holds: int, span: Span) -> None:
    story = reader.story
    if quantity.has("size"):
        bonus = quantity.sources[0]
        story.quantities.remove(bonus)
        story.vars[bonus.var].source, story.vars[bonus.var].value = "unknown", None
        story.vars[quantity.var].per = ""
        quantity.per, quantity.verb, quantity.sense, quantity.owners = (
            None,
            bonus.verb,
            bonus.sense,
            bonus.owners,
        )
        quantity.words |= {bonus.thing.head}
    if quantity.sense == "cost":
        quantity.verb, quantity.sense, quantity.owners = "spend", "use", ()
        quantity.thing = quantity.thing._replace(attribute="")
    amount = quantity.var
    story.vars[amount].label, story.vars[amount].quantity = "the amount in the rule", quantity.but()
    quantity.var = story.var_for(quantity.thing, "the amount that applies")
    story.vars[quantity.var].quantity = quantity
    quantity.status, quantity.order, quantity.marks = "defined", END - 0.6, ()
    quantity.flags = quantity.flags - {"size", "future"} | {"conditional", "more"}
    story.product("condition", quantity.var, (holds, amount), span, "if")


def _rewritten(reader: Reader, test: Clause, outcomes: list[Clause], limit: Phrase) -> str:
    quote = reader.story.quote
    own = (
        test.subject is not None
        and test.subject.pronoun == "you"
        and quote(test.subject.span).lower() != "you"
    )
    condition = f"the amount is {quote(limit.span)}" if own else quote(test.span)
    outcome = quote((outcomes[0].span[0], outcomes[-1].span[1]))

    def inside(words: str) -> str:
        first, _, rest = words.partition(" ")
        if first.lower() in ("if", "then", "when", "whenever", "once"):
            return inside(rest)
        keeps = (
            first[1:] != first[1:].lower()
            or first == "I"
            or first.lower().removesuffix("'s") in reader.names
        )
        return words if keeps else words[:1].lower() + words[1:]

    return f"If {inside(condition)}, then {inside(outcome)}"


def _read_cap(reader: Reader, clause: Clause, others: list[Clause], limit: Phrase) -> bool:
    """ "You never pay more than $15" makes the answer the smaller of two amounts."""
    if limit.hedge is None or limit.hedge.word not in ("more than", "over") or not limit.number:
        return False
    for other in others:
        _added_by(reader, other)
    for phrase in (p for p in phrases_in(clause) if p.number and p is not limit):
        if phrase.number is None or phrase.number.value != 1:
            raise CannotRead("unread_phrase", phrase.span)
        reader.story.name_only(phrase.span, "it only says what the limit is for")
    note_cap(reader, limit, clause.span)
    return True


def note_cap(reader: Reader, limit: Phrase, span: Span) -> None:
    story = reader.story
    assert limit.number is not None
    thing = thing_of(reader, limit)
    cap = story.number(limit.number.value, limit.number.span, "the limit", thing.unit)
    most = story.quote(limit.span).removeprefix("more than ")
    story.conditions[span] = f"If the amount is over {most}, then it is cut to that"

    def apply_cap() -> None:
        target = story.target
        asked = story.vars[target.vars[0]].quantity if target else None
        if (
            target is None
            or asked is None
            or asked.thing.measure != thing.measure
            or asked.thing.head != thing.head
            or sum(q.has("rated") for q in story.quantities) != 1
        ):
            raise CannotRead("unread_sentence", span)
        capped = story.new_var(
            Var(
                "the amount within the limit",
                story.vars[asked.var].unit,
                quantity=asked,
                words=asked.thing.words,
            )
        )
        story.apply("condition", "min", capped, (asked.var, cap), span, "limit")
        target.vars = (capped,)

    story.last_steps.append(apply_cap)
