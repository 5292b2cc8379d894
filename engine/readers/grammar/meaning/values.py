"""Gives a quantity the value that its phrase states: a number, dozens, or a part of something."""

from fractions import Fraction

from engine.core.refusal import CannotRead
from engine.readers.grammar.meaning.nouns import named_thing, thing_of, unit_of
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Var
from engine.readers.grammar.story.things import MONEY, Thing, covers, related
from engine.readers.grammar.syntax.tree import Phrase

_REST = ("rest", "remainder")
VAGUE = (
    "some",
    "several",
    "few",
    "many",
    "most",
    "more",
    "any",
    "enough",
    "various",
    "less",
    "fewer",
)


def is_rest(phrase: Phrase) -> bool:
    other = (
        (
            (phrase.head == "other" and phrase.plural and phrase.det in ("", "the"))
            or (phrase.mods == ("other",) and phrase.plural and phrase.det == "the")
        )
        and not phrase.number
        and not phrase.wh
    )
    remaining = {"remaining", "leftover"} & set(phrase.mods) and not phrase.number
    if phrase.det == "all" and phrase.of and not phrase.head:
        return is_rest(phrase.of)
    return phrase.head in _REST or other or bool(remaining) or phrase.pronoun == "everyone else"


def is_part(phrase: Phrase) -> bool:
    """ "Half of them" and "20% of the class", but not "half a cake" or "1/2 cup"."""
    number = phrase.number
    if number is None or number.value is None or phrase.degree or phrase.head:
        return False
    if phrase.unit == "percent":
        return True
    if (
        phrase.unit
        or phrase.dozen
        or not (number.fraction or number.value < 1)
        or number.value == 0
    ):
        return False
    return (
        phrase.of is None
        or phrase.of.head == "number"
        or (
            not (phrase.of.det in ("a", "an") and not phrase.of.size and not phrase.of.of)
            and not (phrase.of.det in ("a", "an") and phrase.of.of and not phrase.of.of.numbered)
        )
    )


def factor_var(reader: Reader, phrase: Phrase) -> int:
    """The number of a phrase as a pure factor; a percentage keeps its unit."""
    if phrase.number is None:
        raise CannotRead("unread_phrase", phrase.span)
    percent = phrase.unit == "percent" or "percent" in phrase.mods
    label = (
        "the percentage"
        if percent
        else "the fraction"
        if (phrase.number.value or 0) < 1
        else "how many times"
    )
    return reader.story.number(
        phrase.number.value, phrase.number.span, label, "percent" if percent else ""
    )


def state_value(reader: Reader, quantity: Quantity, phrase: Phrase) -> None:
    """Tie an added quantity's variable to the number in its phrase."""
    story = reader.story
    var = story.vars[quantity.var]
    number = phrase.number
    if number and (number.kind != "number" or phrase.times):
        raise CannotRead("unread_phrase", phrase.span)
    if phrase.hedge:
        story.flaw = story.flaw or CannotRead(
            "vague_amount", (phrase.hedge.span[0], phrase.span[1])
        )
    quantity.status = "given"
    if (phrase.det in ("the", "these", "those", "all") or phrase.owner) and not set(phrase.mods) & {
        "first",
        "next",
        "other",
        "remaining",
    }:
        quantity.flags |= {"definite"}
    if phrase.dozen:
        dozen = story.fact("item", "dozen")
        if number is None:
            story.equate(quantity.var, dozen, phrase.span)
            return
        dozens = story.new_var(
            Var(
                "the dozens",
                "",
                "",
                number.value,
                number.span,
                "text",
                words=("dozen", "dozen"),
                divisible=True,
            )
        )
        story.product("conversion", quantity.var, (dozens, dozen), phrase.span, "dozen")
    elif phrase.plus and phrase.plus.number and number:
        small = unit_of(reader, phrase.plus.unit)
        pieces = [
            (1, story.number(n.value, n.span, f"the {story.lexicon.units[u].plural}", u))
            for n, u in ((number, quantity.thing.unit), (phrase.plus.number, small))
        ]
        var.unit = small
        story.sum("partition", quantity.var, pieces, phrase.span)
    elif number:
        var.value, var.span, var.source = number.value, number.span, "text"
        var.divisible = True


def single(reader: Reader, quantity: Quantity, phrase: Phrase) -> None:
    """ "A hat" is one hat."""
    var = reader.story.vars[quantity.var]
    var.value, var.span, var.source = Fraction(1), phrase.span, "counted"
    quantity.status = "given"


def whole_of(reader: Reader, quantity: Quantity, phrase: Phrase | None) -> Quantity:
    """The amount that `quantity` is said to be some of: "of them", "of the 40 seeds"."""
    story = reader.story
    lexicon = story.lexicon
    if phrase and (phrase.posts or (phrase.det in ("those", "that") and not phrase.plural)):
        story.leap("whole described", phrase.span)
    thing = (named_thing(reader, phrase) if phrase else None) or quantity.thing
    if (
        not quantity.has("sorted") and not related(lexicon, thing, quantity.thing)
    ) or thing.unit == "percent":
        thing = quantity.thing
    owners = reader.cast.entities(phrase.owner) if phrase and phrase.owner else ()
    whole = Quantity(
        thing,
        phrase.span if phrase else quantity.span,
        owners=owners,
        verb="have" if owners else "be",
        sense="have" if owners else "be",
        order=quantity.order - 0.5,
        frame=-1,
        clause=quantity.clause,
        flags=quantity.flags & {"past"},
    )
    whole.marks = tuple(
        mark for mark in quantity.marks if mark.slot == "place" and quantity.has("subject")
    )
    if phrase and phrase.number and not is_part(phrase):
        earlier = [
            q
            for q in reader.told()
            if story.vars[q.var].value == phrase.number.value
            and related(lexicon, q.thing, thing)
            and q is not quantity
        ]
        if earlier:
            story.equate(
                story.number(
                    phrase.number.value, phrase.number.span, "the same amount", thing.unit
                ),
                earlier[-1].var,
                phrase.span,
            )
            return earlier[-1]
        whole.owners = owners or (quantity.owners if not quantity.is_state else ())
        state_value(reader, reader.add(whole), phrase)
        return whole
    if phrase and is_part(phrase):
        whole.flags |= {"echo"}
        take_part(reader, reader.add(whole), phrase)
        return whole
    remaining = phrase is not None and (is_rest(phrase) or "remainder" in quantity.flags)
    whole.flags |= {"base", "rest"} if remaining else {"base"}
    for other in story.quantities:
        if (
            other.has("base")
            and not remaining
            and not other.has("rest")
            and other.owners == owners
            and (quantity.sense not in ("rise", "fall"))
            and covers(lexicon, other.thing, thing)
            and covers(lexicon, thing, other.thing)
        ) and (
            (reader.sentence_of[other] == reader.sentence and not quantity.has("then"))
            or quantity.is_state
            or (quantity.has("asked") and other.order < min(q.order for q in reader.told()))
        ):
            return other
    return reader.add(whole)


def take_part(reader: Reader, quantity: Quantity, phrase: Phrase) -> None:
    """Define an added quantity as the fraction or percentage that `phrase` states."""
    quantity.status = "defined"
    quantity.flags |= {"fraction"}
    if phrase.hedge:
        reader.story.flaw = CannotRead("vague_amount", phrase.span)
    quantity.whole = whole_of(reader, quantity, phrase.of)
    factor = factor_var(reader, phrase)
    reader.story.product("scale", quantity.var, (factor, quantity.whole.var), phrase.span, "of")


def part_thing(reader: Reader, phrase: Phrase, verb: str) -> Thing:
    inner = phrase.of
    if (
        inner
        and (
            reader.story.lexicon.has("group_noun", inner.head)
            or inner.head
            in (
                "way",
                "price",
                "cost",
                "salary",
                "allowance",
                "total",
                "pay",
                "income",
                "saving",
                "earning",
                "budget",
            )
        )
        and not inner.of
    ):
        if any(
            thing.measure == "money" for thing in reader.upcoming
        ) and not reader.story.lexicon.has("group_noun", inner.head):
            return MONEY
        inner = None
    if (
        inner
        and inner.head
        and not inner.numbered
        and not inner.plural
        and (named := named_thing(reader, inner))
        and not any(
            related(reader.story.lexicon, named, q.thing) and not q.has("bare")
            for q in reader.told()
        )
    ):
        # "Half of the rope" is half of what the rope measures or holds.
        own = [
            q
            for q in reader.told()
            if any(e.head == inner.head for e in (*q.owners, *q.in_slot("place"))) and q.per is None
        ]
        if own:
            return own[-1].thing._replace(attribute="")
    bare = Phrase(phrase.span) if inner is None or inner.pronoun else inner
    while bare.of and is_part(bare):
        bare = bare.of
    return thing_of(reader, bare, verb)


def take_all_but(reader: Reader, quantity: Quantity, phrase: Phrase) -> None:
    """Define an added quantity as its whole, less the few that `phrase` excepts."""
    story = reader.story
    if phrase.number is None or phrase.dozen or phrase.plus or phrase.number.fraction:
        raise CannotRead("unread_phrase", phrase.span)
    quantity.status, quantity.flags = "defined", quantity.flags | {"fraction", "some of"}
    quantity.whole = whole_of(reader, quantity, phrase.of)
    excepted = story.number(
        phrase.number.value, phrase.number.span, "those left out", quantity.thing.unit
    )
    story.vars[excepted].words = quantity.thing.words
    story.sum(
        "partition", quantity.whole.var, ((1, quantity.var), (1, excepted)), phrase.span, "all but"
    )
    story.spent |= {
        t.span for t in story.tokens if phrase.span[0] <= t.span[0] < phrase.number.span[0]
    }
