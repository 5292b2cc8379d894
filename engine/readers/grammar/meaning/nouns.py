"""What a noun phrase counts, with any left-out noun supplied from the story."""

import re

from engine.core.refusal import CannotRead
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.things import MONEY, Thing, covers, related
from engine.readers.grammar.syntax.tree import Phrase
from engine.text.lexicon import Lexicon

_PAID_POUNDS = re.compile(
    r"\b(costs?|spen[dt]s?|pays?|paid|earn(s|ed)?) \S+ pounds?\b(?! of)", re.I
)
_MEASURE_NOUNS = {
    "money": "money",
    "cash": "money",
    "change": "money",
    "time": "time",
    "distance": "length",
    "weight": "weight",
}
_MONEY_VERBS = (
    "cost",
    "spend",
    "pay",
    "earn",
    "charge",
    "owe",
    "save",
    "make",
    "raise",
    "have",
    "need",
    "get_back",
    "sell_for",
    "get",
    "receive",
)
_NOT_DESCRIBING = frozenset(
    {
        "more",
        "extra",
        "additional",
        "remaining",
        "other",
        "original",
        "leftover",
        "percent",
        "final",
    }
)
_STAND_INS = ("one", "rest", "remainder", "other", "number", "amount", "total")
_KITCHEN_UNITS = frozenset({"pint", "pints", "quart", "quarts", "gallon", "gallons", "tablespoons"})


def _pounds_are_paid(reader: Reader) -> bool:
    """With no other currency in sight, "costs 9 pounds" and "spends 4 pounds" are money."""
    story = reader.story
    other_money = story.words & {
        "$",
        "€",
        "dollar",
        "dollars",
        "cent",
        "cents",
        "euros",
        "weigh",
        "weighs",
    }
    return not other_money and bool(_PAID_POUNDS.search(story.text))


def unit_of(reader: Reader, unit: str) -> str:
    """A "pound" is money beside £, and a "cup" is a measure only where it holds something."""
    words = reader.story.words
    if (
        unit == "pound"
        and words & {"£", "p", "pence"}
        and not words & {"weigh", "weighs", "weighed"}
    ):
        return "sterling"
    if unit == "pound" and _pounds_are_paid(reader):
        return "sterling"
    text = reader.story.text.lower()
    if unit == "cup" and not ("cups of" in text or "cup of" in text or words & _KITCHEN_UNITS):
        return ""
    return unit


def named_thing(reader: Reader, phrase: Phrase) -> Thing | None:
    """The thing that the phrase itself names, or None if it leaves the noun out."""
    lexicon = reader.story.lexicon
    if phrase.items:
        things = tuple(filter(None, (named_thing(reader, item) for item in phrase.items)))
        if not things:
            return None
        things = tuple(
            _with_unit(t, phrase.unit and unit_of(reader, phrase.unit), lexicon) for t in things
        )
        words = " and ".join(thing.words[1] for thing in things)
        return Thing(
            unit=things[0].unit, measure=things[0].measure, either=things, words=(words, words)
        )
    if phrase.pronoun:
        return None
    inner = named_thing(reader, phrase.of) if phrase.of else None
    head, unit = phrase.head, unit_of(reader, phrase.unit)
    if phrase.unit and not unit and not head:
        head = phrase.unit
    described = (
        head == "day"
        and phrase.numbered
        and any(
            not lexicon.has("idle_modifier", m)
            and lexicon.entry(m).adjective
            and not lexicon.entry(m).noun
            for m in phrase.mods
        )
    )
    if (
        not unit
        and lexicon.units.named(head)
        and not described
        and head not in ("second", "yard", "foot", "p", "m", "l", "g")
    ):
        unit = unit_of(reader, lexicon.units.named(head))
        head = "" if unit else head
    if head in _STAND_INS or head in ("worth", "whole"):
        head = ""
    if unit == "percent" or not (head or unit):
        if inner and phrase.mods and unit != "percent":
            return with_mods(lexicon, inner, phrase.mods)
        return inner if unit != "percent" or inner else _with_unit(Thing(), unit, lexicon)
    if head in _MEASURE_NOUNS and not (head == "time" and phrase.plural):
        thing = Thing(measure=_MEASURE_NOUNS[head], words=(head, head))
    elif inner and (
        not head
        or (
            head == "piece"
            and not inner.either
            and (lexicon.has("piece_noun", inner.head) or (phrase.of and phrase.of.plural))
        )
    ):
        thing = (
            inner
            if not head
            else inner._replace(words=(f"piece of {inner.words[1]}", f"pieces of {inner.words[1]}"))
        )
        thing = thing if not inner.measure or not unit else Thing()
    else:
        plural = (
            head
            if lexicon.has("mass_noun", head) and not phrase.plural
            else lexicon.plural(head)
            if head
            else ""
        )
        thing = with_mods(
            lexicon,
            Thing(head, words=(head, plural)),
            tuple(
                m
                for m in phrase.mods
                if not (phrase.number and m in ("last", "next"))
                and (m != "new" or _tells_new_from_old(reader))
            )
            if head
            else (),
        )
        if inner and not (phrase.of and phrase.of.numbered) and not inner.measure:
            thing = _holding(thing, inner)
    return _with_unit(thing, unit, lexicon)


def _holding(container: Thing, contents: Thing) -> Thing:
    words = (
        f"{container.words[0]} of {contents.words[1]}",
        f"{container.words[1]} of {contents.words[1]}",
    )
    if contents.either:
        return Thing(either=tuple(_holding(container, one) for one in contents.either), words=words)
    return container._replace(mods=container.mods | contents.mods | {contents.head}, words=words)


def _with_unit(thing: Thing, unit: str, lexicon: Lexicon) -> Thing:
    if not unit:
        return thing
    measure = lexicon.units.measures(unit)
    if measure == "money":
        return MONEY._replace(unit=unit)
    either = tuple(_with_unit(one, unit, lexicon) for one in thing.either)
    words = thing.words if thing.head or either else (unit, lexicon.units[unit].plural)
    return thing._replace(unit=unit, measure=measure, either=either, words=words)


def with_mods(lexicon: Lexicon, thing: Thing, mods: tuple[str, ...]) -> Thing:
    kept = [
        m
        for m in mods
        if m not in _NOT_DESCRIBING and not lexicon.has("idle_modifier", m) and m not in thing.mods
    ]
    if not kept:
        return thing
    front = " ".join(kept)
    words = (f"{front} {thing.words[0]}", f"{front} {thing.words[1]}")
    either = tuple(with_mods(lexicon, one, mods) for one in thing.either)
    return thing._replace(mods=thing.mods | frozenset(kept), words=words, either=either)


def thing_of(reader: Reader, phrase: Phrase, verb: str = "", avoid: Thing | None = None) -> Thing:
    """What is counted, holding each thing that a left-out noun could be."""
    lexicon = reader.story.lexicon
    thing = named_thing(reader, phrase)
    if measured := of_attribute(reader, phrase):
        return Thing(
            measure=lexicon.units.attribute_measures[measured],
            attribute=measured,
            words=(measured, measured),
        )
    if thing and thing.unit == "percent" and phrase.of:
        thing = None
    scale = lexicon.scales.get(phrase.adjective) or lexicon.comparatives.get(phrase.degree)
    attribute = phrase.attribute or (scale.attribute if scale else "")
    if (
        verb == "be"
        and phrase.unit == "year"
        and not attribute
        and reader.story.words & {"age", "ages", "old"}
    ):
        attribute = "age"
    if verb in ("cost", "sell_for", "go_for") and not (thing and thing.measure != "money"):
        attribute = "price"
    elif verb == "weigh":
        attribute = "weight"
    if attribute:
        if phrase.degree == "shorter" and reader.story.words & {"tall", "taller", "height"}:
            attribute = "height"
        if thing and attribute == "height" and thing.measure not in ("", "length"):
            return thing
        measure = lexicon.units.attribute_measures[attribute]
        if (
            attribute == "length"
            and not (thing and thing.measure == "length")
            and _is_duration(reader, thing, verb)
        ):
            return thing or Thing(measure="time", words=("time", "time"))
        if attribute == "speed" and not thing:
            return Thing(measure="length", words=("distance", "distance"))
        if thing and (not thing.measure or attribute == "speed"):
            return thing
        if (
            not thing
            and attribute in ("distance", "length", "height")
            and not _measured(reader, measure)
        ):
            return _omitted(reader, phrase, verb, avoid)
        base = thing or Thing(
            unit="year" if attribute == "age" and phrase.number and not phrase.times else "",
            measure=measure,
        )
        own = phrase.attribute or (
            attribute != "distance"
            and verb in ("be", "cost", "weigh", "sell_for", "go_for", "measure", "stand")
        )
        return base._replace(attribute=attribute if own else "")
    if thing is None:
        # "2 of the green ones" are green.
        ones = phrase.of.mods if phrase.of and phrase.of.head == "one" else ()
        omitted = _omitted(reader, phrase, verb, avoid)
        colours = {mod for mod in omitted.mods if lexicon.has("colour", mod)}
        if colours and any(lexicon.has("colour", mod) for mod in phrase.mods):
            # After "12 gold ones", "9 silver ones" are not gold.
            omitted = with_mods(
                lexicon,
                Thing(omitted.head, words=(omitted.head, lexicon.plural(omitted.head))),
                tuple(sorted(omitted.mods - colours)),
            )
        return with_mods(lexicon, omitted, (*phrase.mods, *ones))
    if (
        not thing.measure
        and (
            phrase.wh == "much"
            or phrase.adjective == "much"
            or not (phrase.plural or phrase.number or phrase.of or phrase.det in ("a", "an"))
        )
        and (
            any(
                thing.head == q.thing.head or thing.head in q.thing.mods
                for q in reader.told()
                if q.thing.measure
            )
            or phrase.wh == "much"
        )
    ):
        return _as_stuff(reader, thing)
    return thing


def of_attribute(reader: Reader, phrase: Phrase) -> str:
    """The attribute in "twice her age" or "half the length of the rope"."""
    inner = phrase.of
    scaled = (
        phrase.number is not None
        and (phrase.times or phrase.number.fraction or phrase.unit == "percent")
        and not phrase.head
    )
    attribute = (
        reader.story.lexicon.units.attributes.get(inner.head, "")
        if scaled and inner and (inner.owner or inner.of)
        else ""
    )
    return attribute if attribute not in ("distance", "price", "speed") else ""


def _as_stuff(reader: Reader, thing: Thing) -> Thing:
    """ "How much rice" is asked in whatever the story measures or packs rice in."""
    lexicon = reader.story.lexicon
    told = [q.thing for q in reader.told()]
    stuff = thing._replace(measure="any")
    for other in told:
        packed = not other.measure and thing.head in other.mods
        if other.head and other.unit != "percent" and not packed and covers(lexicon, stuff, other):
            return thing._replace(measure=other.measure)
    for other in told:
        if thing.head in other.mods:
            return other._replace(mods=thing.mods | {thing.head})
    measures = {other.measure for other in told if other.measure and not other.head} - {
        "percent",
        "time",
    }
    if lexicon.nouns.class_of(thing.head) == "money" and "money" in measures:
        return MONEY._replace(mods=frozenset({thing.head}), words=(thing.head, thing.head))
    return thing._replace(measure=measures.pop()) if len(measures) == 1 else stuff


def _measured(reader: Reader, measure: str) -> bool:
    return any(thing.measure == measure for thing in reader.upcoming)


def _is_duration(reader: Reader, thing: Thing | None, verb: str) -> bool:
    if thing and thing.measure:
        return thing.measure == "time"
    return verb not in ("be", "measure", "grow") or not _measured(reader, "length")


def _omitted(reader: Reader, phrase: Phrase, verb: str, avoid: Thing | None) -> Thing:
    story = reader.story
    lexicon = story.lexicon
    much = phrase.wh == "much" or phrase.adjective == "much" or phrase.degree == "less"
    has_money = any(
        thing.measure == "money" or lexicon.fact(f"cent:{thing.head}") for thing in reader.upcoming
    )
    if much and has_money and (verb in _MONEY_VERBS or verb == "be"):
        return MONEY

    def usable(thing: Thing) -> bool:
        counted = phrase.wh != "many" or not thing.attribute
        return (
            counted and not (avoid and related(lexicon, avoid, thing)) and thing.unit != "percent"
        )

    told = [q for q in reader.told() if usable(q.thing) and not q.has("aside", "one")]
    if lexicon.verbs.sense(verb) in ("get", "give", "use") and phrase.of and phrase.of.pronoun:
        told = [q for q in told if not (q.has("subject") and q.thing.measure == "time")] or told
    if much:
        told = [q for q in told if q.thing.measure] or told
    same_verb = [q for q in told if lexicon.verbs.same(q.verb, verb) and not q.is_state]
    if not reader.in_question or not phrase.wh:
        recent = max((reader.sentence_of[q] for q in told), default=0)
        same_verb = [q for q in same_verb if reader.sentence_of[q] == recent]
        told = [q for q in told if reader.sentence_of[q] == recent]
        listed = [q for q in told if q.row == reader.row]
        told = listed[-1:] or told
    options = _kinds(lexicon, same_verb or told)
    if phrase.head in ("rest", "remainder"):
        options = [
            next(
                (
                    q.thing
                    for q in reader.told()
                    if not q.has("bare") and covers(lexicon, q.thing, t)
                ),
                t,
            )
            for t in options
        ]
    category = [
        t
        for t in (*reader.upcoming, *reader.nouns)
        if not t.mods and len(options) > 1 and all(covers(lexicon, t, option) for option in options)
    ]
    people = (
        avoid
        and lexicon.has("group_noun", avoid.head)
        and len(options) > 1
        and all(lexicon.nouns.class_of(t.head) == "person" for t in options)
    )
    options = category[-1:] or (
        [Thing("person", words=("person", "people"))] if people else options
    )
    if not options:
        options = [t for t in reader.nouns[::-1] if usable(t)][:1] or [
            t for t in reader.upcoming if usable(t)
        ][:1]
    if not options and verb == "score":
        return Thing("point", words=("point", "points"))
    if not options:
        raise CannotRead("unclear_reference", phrase.span)
    typed = story.quote(phrase.span)
    if len(options) > 1:
        story.leap("noun left out", phrase.span)
    chosen = story.choose(
        "reference.noun",
        phrase.span,
        options,
        lambda t: f"“{typed}” counts {t.words[1] or t.measure}",
    )
    if verb not in ("be", "cost", "weigh", "have", ""):
        chosen = chosen._replace(attribute="")
    return chosen._replace(unit="") if phrase.wh == "much" else chosen


def _kinds(lexicon: Lexicon, quantities: list[Quantity]) -> list[Thing]:
    """The different things among these; varieties of one thing count as that thing."""
    kinds: list[Thing] = []
    for quantity in quantities:
        thing = quantity.among or (quantity.whole.thing if quantity.whole else quantity.thing)
        for at, kind in enumerate(kinds):
            if covers(lexicon, kind, thing):
                break
            if covers(lexicon, thing, kind):
                kinds[at] = thing
                break
            if kind.head == thing.head and kind.measure == thing.measure and kind.head:
                kinds[at] = kind._replace(
                    mods=kind.mods & thing.mods, words=(kind.head, lexicon.plural(kind.head))
                )
                break
        else:
            kinds.append(thing)
    return kinds


def _tells_new_from_old(reader: Reader) -> bool:
    """ "New" only says that things are added, unless some are old or the new ones are asked for."""
    story = reader.story
    asked = story.text[story.text.lower().rfind("how m") :].lower().split()
    return bool(story.words & {"old", "used", "second-hand", "older"}) or "new" in asked
