"""Freezes a linked story into a candidate: its amounts, relations and chain of steps."""

from collections.abc import Mapping
from fractions import Fraction

from engine.core.model import Amount, Asked, Candidate, Relation
from engine.core.refusal import CannotRead
from engine.readers.grammar.derive.audit import check_all_matter, check_counted_once
from engine.readers.grammar.derive.caution import check_cautious
from engine.readers.grammar.derive.loaded_words import idle_words
from engine.readers.grammar.derive.solve import evaluate, needed, solve
from engine.readers.grammar.derive.units import Converter, dimension
from engine.readers.grammar.derive.unused import account_for_unused
from engine.readers.grammar.story import wording
from engine.readers.grammar.story.marks import participants
from engine.readers.grammar.story.quantity import END, LOSSES
from engine.readers.grammar.story.story import Equation, Story, Var

_ALWAYS_SIGNED = ("dollar", "sterling", "euro")


def _symbol(story: Story, unit: str) -> str:
    """Rupees and pesos have other signs in other countries, so theirs must be the story's own."""
    sign = story.lexicon.units.signs.get(unit, "")
    return sign if unit in _ALWAYS_SIGNED or sign in story.text else ""


def _representatives(story: Story) -> list[int]:
    """Variables that the story equates become one, known by the one with a number if any has."""
    parent = list(range(len(story.vars)))

    def find(at: int) -> int:
        while parent[at] != at:
            at = parent[at]
        return at

    for one, other, span in story.same:
        keep, drop = sorted(
            (find(one), find(other)), key=lambda at: (story.vars[at].value is None, at)
        )
        if keep != drop and story.vars[drop].value is not None:
            story.equations.append(Equation("partition", "sum", keep, (drop,), span, (1,)))
            story.repeated.append((keep, drop))
        else:
            parent[drop] = keep
            story.vars[keep].divisible &= (
                story.vars[drop].divisible or story.vars[keep].value is not None
            )
    return [find(at) for at in range(len(parent))]


def _noun(story: Story, var: Var) -> tuple[str, str]:
    if var.unit:
        unit = story.lexicon.units[var.unit]
        singular = "pound" if unit.name == "sterling" else unit.name
        british = any(word.endswith(("metre", "metres", "litre", "litres")) for word in story.words)
        names = (singular, unit.plural)
        return (
            (names[0].replace("ter", "tre"), names[1].replace("ters", "tres"))
            if british and singular.endswith(("meter", "liter"))
            else names
        )
    return (
        ("", "")
        if var.converted or (var.words[0] in ("money", "time") and var.words[0] == var.words[1])
        else var.words
    )


def _amount(story: Story, at: int, fractional: bool) -> Amount:
    var = story.vars[at]
    quantity = var.quantity
    saying = var.saying or (
        wording.saying(story.lexicon, quantity) if quantity and not var.converted else ""
    )
    countable = (
        quantity is not None
        and not var.unit
        and not var.divisible
        and not quantity.has("average")
        and not fractional
    )
    if countable and quantity is not None:
        food = (
            story.lexicon.nouns.class_of(quantity.thing.head) == "food"
            and "fraction" in story.words
        )
        countable = not food and not quantity.thing.measure
    return Amount(
        story.label(at),
        var.source,
        var.value,
        var.span,
        dimension(var),
        _noun(story, var),
        _symbol(story, var.unit or ""),
        saying,
        wording.listed(quantity.owners) if quantity else "",
        quantity.per.words[0] if quantity and quantity.per else "",
        var.fact,
        countable,
        var.signed,
    )


def chain_of(story: Story) -> Candidate:
    target = story.target
    assert target is not None
    Converter(story).settle()
    same = _representatives(story)
    fractional = any(
        v.value is not None and v.value.denominator > 1 and v.quantity and not v.unit
        for v in story.vars
    )
    amounts = tuple(_amount(story, at, fractional) for at in range(len(story.vars)))
    relations = tuple(
        dict.fromkeys(
            Relation(
                e.kind,
                e.form,
                same[e.left],
                tuple(same[t] for t in e.terms),
                e.span,
                e.signs,
                e.cue,
            )
            for e in story.equations
        )
    )
    values, steps = solve(amounts, relations)
    _check_possible(story, amounts, relations, values)
    wanted = tuple(same[at] for at in target.vars)
    if any(at not in values for at in wanted):
        raise _unsolved(story, relations, values, wanted, same)
    if any(values.get(same[at]) == 0 for at in story.nonzero):
        raise CannotRead("unlinked", target.span, "The groups come out exactly, with nothing over.")
    if any(
        values.get(same[at], Fraction(0)).denominator > 1
        for at in (*story.exact, *(wanted if story.estimate or _asks_for_wholes(story) else ()))
    ):
        raise CannotRead(
            "unread_question",
            target.span,
            "It does not come out exactly, and we are not told how to round.",
        )
    if any(r.kind == "scale" and r.left in r.terms for r in relations):
        raise CannotRead("unlinked", target.span)
    steps = needed(steps, wanted)
    used = {*wanted, *(i for step in steps for i in (*step.operands, step.result))}
    used |= {
        i
        for step in steps
        for r in step.relations
        for i in (relations[r].left, *relations[r].terms)
    }
    try:
        check_counted_once(story, relations, steps)
        check_all_matter(story, relations, steps, values)
        unneeded = account_for_unused(story, same, used)
        if not steps:
            _check_given_outright(story, wanted[0])
        check_cautious(story, steps, unneeded)
    except CannotRead as error:
        error.doubted = values[wanted[0]] if error.code != "unused_number" else None
        raise
    asked = amounts[target.vars[0]]
    saying = (
        wording.answer(story, values[wanted[0]])
        or target.saying
        or asked.saying
        or f"{asked.label[:1].upper()}{asked.label[1:]} is {{}}"
    )
    return Candidate(
        "reading",
        amounts,
        relations,
        tuple(steps),
        Asked(wanted, target.span, saying, asked.noun, asked.symbol, target.form, target.options),
        choices=tuple(story.choices),
        revisions=tuple(story.revisions),
        assumptions=tuple(story.assumptions),
        unneeded=unneeded,
    )


def _check_given_outright(story: Story, answer: int) -> None:
    """An answer with no working must have been told in just the words of the question."""
    target = story.target
    assert target is not None
    asked, told = story.vars[target.vars[0]].quantity, story.vars[answer].quantity
    exact = (
        asked is not None
        and told is not None
        and not story.loose
        and not any(
            q.status == "given" and q.order > END - 1 and not q.has("single", "one")
            for q in story.quantities
        )
    )
    if asked and told and exact:
        verbs = story.lexicon.verbs
        exact = (
            verbs.same(asked.verb, told.verb)
            or (asked.is_state and (told.is_state or told.sense in ("get", "make")))
        ) and asked.thing.head == told.thing.head
        exact = (
            exact
            and (
                asked.owners == told.owners
                or not asked.owners
                or (not told.owners and not asked.owners[0].person)
            )
            and not any(
                q.has("rest", "fraction", "sorted", "aside") or q.per
                for q in story.quantities
                if q.stated
            )
        )
        exact = (
            exact
            and asked.thing.mods == told.thing.mods
            and not asked.has("they", "more", "negated")
            and not told.has("more")
            and (asked.has("left", "now") or not told.has("left"))
        )
        exact = exact and all(
            any(e.matches(p) for p in participants(told)) or (m.slot == "time" and asked.is_state)
            for m in asked.marks
            for e in m.entities
            if m.slot != "place" or told.marks
        )
    # Whatever else the story counts must be plainly another's, or plainly harmless.
    exact = exact and bool(asked and (asked.is_state or idle_words(story) < 3))
    others = [
        q
        for q in story.quantities
        if q.stated and q is not told and not q.has("single", "bare") and q.var != answer
    ]
    if (
        not exact
        or any(
            q.has("subject") and (q.in_slot("doing") or q.verb != "be") and q.is_state
            for q in others
        )
        or (
            asked
            and asked.has("left")
            and not any(q.sense in LOSSES for q in others)
            and told
            and not told.has("left")
        )
    ):
        raise CannotRead("unlinked", target.span)


def _check_possible(
    story: Story,
    amounts: tuple[Amount, ...],
    relations: tuple[Relation, ...],
    values: Mapping[int, Fraction],
) -> None:
    for at, value in values.items():
        amount, quantity = amounts[at], story.vars[at].quantity
        span = quantity.span if quantity else story.target.span if story.target else None
        if value < 0 and not amount.signed:
            raise CannotRead("impossible", span, f"It would make {amount.label} less than nothing.")
        if value.denominator > 1 and amount.whole:
            raise CannotRead(
                "impossible",
                span,
                f"It would make {amount.label} {value}, which is not a whole number.",
            )
    for relation in relations:
        if all(i in values for i in (relation.left, *relation.terms)):
            result = evaluate(relation, [values[i] for i in relation.terms])
            if result != values[relation.left]:
                raise CannotRead(
                    "contradiction",
                    relation.span,
                    f"The story makes {amounts[relation.left].label} "
                    f"both {values[relation.left]} and {result}.",
                )


def _unsolved(
    story: Story,
    relations: tuple[Relation, ...],
    values: Mapping[int, Fraction],
    wanted: tuple[int, ...],
    same: list[int],
) -> CannotRead:
    reached, pending = set(wanted), list(wanted)
    while pending:
        at = pending.pop()
        for relation in relations:
            ids = (relation.left, *relation.terms)
            if at in ids and at not in values:
                pending += [i for i in ids if i not in reached]
                reached.update(ids)
    for quantity in story.quantities:
        if (
            quantity.status == "vague"
            and not quantity.has("bare")
            and same[quantity.var] in reached
            and same[quantity.var] not in values
        ):
            stray = any(
                v.source == "text" and same[at] not in reached for at, v in enumerate(story.vars)
            )
            if not stray or len(story.tokens) < 40:
                return CannotRead("vague_amount", quantity.span)
    return CannotRead("unlinked", story.target.span if story.target else None)


def _asks_for_wholes(story: Story) -> bool:
    return any(q.has("asked") and q.has("full") for q in (*story.quantities, *story.retired))
