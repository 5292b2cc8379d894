"""Phrases that name an amount without giving it: “the number of pens”, “Tom's age”."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.meaning.frames import Amounted, Frame, is_each
from engine.readers.grammar.meaning.framing import open_frame
from engine.readers.grammar.meaning.nouns import named_thing, thing_of
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.meaning.slots import PERIODS
from engine.readers.grammar.meaning.values import state_value
from engine.readers.grammar.story.entities import Entity, Mark
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.things import MONEY, Thing
from engine.readers.grammar.syntax.tree import Clause, Part, Phrase, Verb

COUNTS = ("number", "amount", "total", "quantity", "count")


OPERATIONS = ("sum", "difference", "product", "quotient")


_MONEY_NOUNS = {
    "balance": "have",
    "savings": "have",
    "saving": "have",
    "earnings": "earn",
    "earning": "earn",
    "income": "earn",
    "salary": "earn",
    "wage": "earn",
    "pay": "earn",
    "paycheck": "earn",
    "money": "have",
    "tax": "cost",
    "tip": "cost",
    "discount": "cost",
    "commission": "earn",
    "interest": "earn",
    "profit": "earn",
    "loss": "lose",
    "change": "get",
    "rate": "cost",
    "allowance": "get",
    "budget": "have",
    "rent": "cost",
    "charge": "cost",
    "fine": "cost",
    "tuition": "cost",
}


_GREATEST = ("greatest", "largest", "maximum", "most")


_LEAST = ("least", "smallest", "fewest", "minimum")


_MOMENTS = {
    "new": "now",
    "final": "now",
    "current": "now",
    "present": "now",
    "original": "start",
    "initial": "start",
    "starting": "start",
    "old": "start",
    "average": "average",
    "total": "total",
    "combined": "total",
}


def is_measure(reader: Reader, phrase: Phrase) -> bool:
    if (
        phrase.numbered
        or phrase.name
        or phrase.items
        or (phrase.head == "side" and phrase.det == "each" and not phrase.of)
    ):
        return False
    head = phrase.head
    if head in ("side", "base", "edge", "bill") and not (
        phrase.of or phrase.det in ("the", "each") or phrase.owner
    ):
        return False
    return (
        head in (*COUNTS, *OPERATIONS, *_MONEY_NOUNS, "score", "population")
        or head in reader.story.lexicon.units.attributes
    )


def measure_of(
    reader: Reader, phrase: Phrase, like: Quantity | None = None, extra: tuple[Part, ...] = ()
) -> tuple[Quantity, Frame]:
    """Describe the quantity that a phrase names, without adding it to the story."""
    lexicon, cast = reader.story.lexicon, reader.cast
    counted = phrase.of if phrase.head in (*COUNTS, "sum") and phrase.of else None
    if counted and is_measure(reader, counted):
        summed = ("total",) if phrase.head in ("sum", "total") else ()
        return measure_of(
            reader,
            counted._replace(posts=phrase.posts, mods=(*summed, *phrase.mods, *counted.mods)),
            like,
            extra,
        )
    posts = (*phrase.posts, *extra)
    relative = next(
        (p for p in posts if isinstance(p, Clause) and p.link in ("which", "done", "ing")), None
    )
    others = tuple(p for p in posts if p is not relative)
    verb = Verb(phrase.span, "be", "base")
    if relative and relative.verb:
        frame = open_frame(
            reader, relative._replace(parts=(*relative.parts, *others), question=reader.in_question)
        )
    else:
        frame = open_frame(
            reader, Clause(phrase.span, None, verb, others, question=reader.in_question)
        )
    if frame.than or "unread" in frame.flags or frame.inner:
        raise CannotRead("unread_phrase", phrase.span)
    frame.flags |= {_MOMENTS[mod] for mod in phrase.mods if mod in _MOMENTS}
    if phrase.head in COUNTS and any(
        mod not in _MOMENTS
        and not lexicon.has("idle_modifier", mod)
        and mod not in (*_GREATEST, *_LEAST)
        for mod in phrase.mods
    ):
        raise CannotRead("unread_phrase", phrase.span)
    frame.flags |= {"can"} if set(phrase.mods) & set(_GREATEST) else set()
    if set(phrase.mods) & set(_LEAST):
        frame.flags = frame.flags - {"can"} | {"goal"}
    for period in (PERIODS[mod] for mod in phrase.mods if mod in PERIODS):
        if phrase.head in _MONEY_NOUNS and reader.in_question and not frame.each:
            frame.each.append((0, Phrase(phrase.span, period, det="each")))
        else:
            reader.story.leap("period in a name", phrase.span)
    attribute = lexicon.units.attributes.get(phrase.head, "")
    if attribute == "distance" and any(
        mark.text.startswith(("around", "round")) for mark in frame.marks
    ):
        attribute, frame.marks = "perimeter", []
    holder = phrase.owner or (
        counted.owner
        if counted
        else phrase.of
        if attribute or phrase.head in _MONEY_NOUNS
        else None
    )
    if attribute:
        measure = lexicon.units.attribute_measures[attribute]
        thing = Thing(
            measure=measure,
            attribute=attribute if attribute not in ("distance", "speed") else "",
            words=(attribute, attribute),
        )
        if attribute == "price" and not relative:
            frame.verb = frame.sense = "cost"
    elif phrase.head in _MONEY_NOUNS:
        thing = MONEY
        if not relative:
            frame.verb = _MONEY_NOUNS[phrase.head]
            frame.sense = lexicon.verbs.sense(frame.verb)
    elif phrase.head in ("score", "population"):
        thing = (
            Thing("point", words=("point", "points"))
            if phrase.head == "score"
            else Thing("person", words=("person", "people"))
        )
        holder = holder or phrase.of
    elif counted or phrase.head not in COUNTS:
        named = counted or phrase
        if like and (named.name or named.pronoun):
            thing, holder = like.thing, named
        else:
            thing = thing_of(
                reader,
                named._replace(
                    plural=named.plural,
                    wh="much" if phrase.head == "amount" and not named.plural else "",
                ),
                frame.verb,
            )
    else:
        thing = (
            like.thing
            if like
            else thing_of(
                reader,
                Phrase(phrase.span, wh="much" if phrase.head != "number" else "many"),
                frame.verb,
            )
        )
    group = None
    if holder and is_each(holder):
        group = named_thing(reader, holder)
    elif holder and holder.numbered and not holder.items:
        frame.amounts.append(Amounted(holder, "of", 0, None))
    elif holder:
        frame.owners = cast.entities(holder)
        frame.flags |= {"they"} if holder.pronoun == "their" else set()
        if frame.verb == "be" and not attribute:
            frame.verb = frame.sense = "have"
    elif attribute and (
        kinds := [
            m for m in phrase.mods if m not in _MOMENTS and not lexicon.has("idle_modifier", m)
        ]
    ):
        frame.owners = cast.entities(Phrase(phrase.span, kinds[-1], mods=tuple(kinds[:-1])))
    if (
        relative
        and relative.subject is None
        and relative.verb
        and not relative.verb.passive
        and frame.sense not in ("come", "go", "be")
    ):
        frame.marks.insert(
            0,
            Mark("doing", (Entity(frame.verb),), reader.story.quote(relative.span), relative.span),
        )
        frame.verb = frame.sense = "be"
    quantity = frame.quantity(reader, thing, phrase.span)
    quantity.verb_text, quantity.words = "", frozenset((phrase.head, *phrase.mods))
    if like and not relative and not attribute and not like.thing.attribute:
        quantity.verb, quantity.sense = like.verb, like.sense
        quantity.owners = quantity.owners or like.owners
        quantity.marks = quantity.marks or like.marks
    if like:
        quantity.order = like.order
    for _, each in frame.each:
        group = named_thing(reader, each) if each else group
    if attribute == "speed":
        group = group or Thing(measure="time", words=("unit of time", "units of time"))
        quantity.owners = ()
    quantity.per = group
    if frame.unit:
        quantity.thing = thing._replace(unit=frame.unit, measure=lexicon.units.measures(frame.unit))
    for item in frame.amounts:
        priced = item.phrase.size if not item.phrase.numbered and not item.phrase.plural else None
        if priced and lexicon.units.measures(priced.unit) == "money":
            item.phrase = priced
        aside = frame.quantity(reader, thing_of(reader, item.phrase), item.phrase.span)
        aside.flags = frozenset({"aside"})
        aside.words = frozenset({"original"} if priced else ())
        if (
            not item.phrase.number
            or item.phrase.size
            or (item.phrase.of and item.phrase.of.numbered)
        ):
            raise CannotRead("unread_phrase", item.phrase.span)
        state_value(reader, reader.add(aside), item.phrase)
    frame.amounts = []
    return quantity, frame
