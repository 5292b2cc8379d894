"""Turns each amount of a clause into a quantity, described but not yet valued."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.meaning import groups
from engine.readers.grammar.meaning.frames import Amounted, Frame
from engine.readers.grammar.meaning.nouns import named_thing, of_attribute, thing_of, with_mods
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.meaning.shares import SHARES
from engine.readers.grammar.meaning.themes import MOVING
from engine.readers.grammar.meaning.values import (
    is_part,
    part_thing,
)
from engine.readers.grammar.story.entities import Entity, Mark
from engine.readers.grammar.story.prices import ADJUSTMENTS
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.things import Thing, related
from engine.readers.grammar.syntax.tree import Phrase

_LOTS = ("pair", "lot", "set", "bundle", "whole", "one", "all")


def describe_amount(
    reader: Reader, frame: Frame, item: Amounted, theme: Amounted | None, is_theme: bool
) -> list[Quantity]:
    phrase, lexicon = item.phrase, reader.story.lexicon
    group = groups.group_of(reader, frame, item)
    verb = frame.verb if is_theme else ""
    if (phrase.wh and phrase.head in SHARES) or (
        is_part(phrase)
        and not of_attribute(reader, phrase)
        and not _adjusts(reader, frame, phrase)
        and not (
            phrase.unit == "percent"
            and phrase.of is None
            and item.prep != "subject"
            and frame.sense not in MOVING
            and frame.than is None
            and frame.verb != "be"
        )
    ):
        thing = part_thing(reader, phrase, verb)
    elif _adjusts(reader, frame, phrase):
        thing = Thing(unit="percent", measure="percent", words=("percent", "percent"))
    elif _is_bare_age(frame, item):
        thing = Thing(unit="year", measure="time", attribute="age", words=("year", "years"))
    else:
        # "8 in a pack" does not count packs.
        holders = [
            Thing(m.entities[0].head)
            for m in frame.marks
            if m.slot == "place" and lexicon.has("container", m.entities[0].head)
        ]
        thing = thing_of(
            reader, phrase, verb, group if isinstance(group, Thing) else next(iter(holders), None)
        )
    quantity = frame.quantity(reader, thing, phrase.span)
    quantity.flags |= _phrase_flags(phrase)
    if phrase.adjective == "fast" and phrase.wh:
        group = group or Thing(measure="time", words=("unit of time", "units of time"))
    if frame.unit and phrase.wh:
        quantity.thing = thing._replace(unit=frame.unit, measure=lexicon.units.measures(frame.unit))
    if is_theme and item.prep == "subject":
        _predicated(reader, frame, quantity)
    elif phrase.attribute:
        holder = (
            item.before
            if not is_theme and item.before and not item.before.numbered and not item.before.pronoun
            else None
        )
        quantity.owners = reader.cast.entities(holder) if holder else quantity.owners
        quantity.verb, quantity.sense, quantity.verb_text = (
            *(("cost", "cost") if phrase.attribute == "price" else ("be", "be")),
            "",
        )
    elif is_theme:
        if frame.verb == "be" and frame.owners and not quantity.thing.attribute:
            _as_attribute(reader, frame, quantity)
        if frame.adjectives and frame.sense in ("have", "be") and not quantity.thing.measure:
            quantity.thing = with_mods(lexicon, quantity.thing, tuple(frame.adjectives))
    else:
        _beside_theme(reader, frame, item, theme, quantity)
    if phrase.wh:
        _undo_prefix(reader, quantity)
    if isinstance(group, Thing):
        quantity.per = group
        quantity.flags |= (
            {"unnamed group"}
            if item.per and not item.per.head and not (item.per.of and item.per.of.head)
            else set()
        )
    elif group:
        return [
            quantity.but(owners=(owner,), verb_text="", flags=quantity.flags - {"total"})
            for owner in group
        ]
    return [quantity]


def _undo_prefix(reader: Reader, asked: Quantity) -> None:
    """ "How many are unsold?" asks how many were not sold."""
    lexicon = reader.story.lexicon
    for mod in sorted(asked.thing.mods):
        verbs = lexicon.entry(mod[2:]).verbs if mod.startswith("un") and len(mod) > 4 else {}
        done = next((q for q in reader.told() if q.verb in verbs and not q.is_state), None)
        if done:
            asked.thing = asked.thing._replace(mods=asked.thing.mods - {mod})
            asked.verb, asked.sense, asked.owners, asked.whole = done.verb, done.sense, (), None
            asked.flags = asked.flags - {"left", "sorted"} | {"negated"}


def _is_bare_age(frame: Frame, item: Amounted) -> bool:
    """ "Eli is 9"."""
    phrase = item.phrase
    bare = phrase.number is not None and not (
        phrase.unit or phrase.head or phrase.of or phrase.degree or phrase.times or phrase.mods
    )
    return (
        bare
        and item.prep == ""
        and frame.verb in ("be", "turn")
        and bool(frame.owners)
        and frame.owners[0].person
        and not frame.owners[0].plural
    )


def _adjusts(reader: Reader, frame: Frame, phrase: Phrase) -> bool:
    """A percentage for tax, a tip or a discount is left to the story's prices."""
    return (
        phrase.unit == "percent"
        and bool(reader.story.words & ADJUSTMENTS.keys())
        and any(t.measure == "money" for t in reader.upcoming)
    )


def _phrase_flags(phrase: Phrase) -> set[str]:
    flags = set()
    mods = set(phrase.mods)
    if phrase.det == "total" or "total" in mods:
        flags.add("total")
    if (
        phrase.det in ("another", "more")
        or phrase.degree == "more"
        or mods & {"extra", "additional"}
    ):
        flags.add("more")
    if phrase.det == "average":
        flags.add("average")
    if mods & {"full", "complete", "whole"}:
        flags.add("full")
    if mods & {"other", "remaining"} and phrase.det == "the" and phrase.number:
        flags.add("others")
    if "remaining" in mods and phrase.wh:
        flags.add("left")
    return flags


def _as_attribute(reader: Reader, frame: Frame, quantity: Quantity) -> None:
    """ "Each coffee was $3" gives a price, and "The box is 2 kg" a weight."""
    thing = quantity.thing
    if thing.measure == "money":
        quantity.thing, quantity.verb, quantity.sense = (
            thing._replace(attribute="price"),
            "cost",
            "cost",
        )
    elif thing.measure == "weight":
        quantity.thing = thing._replace(attribute="weight")


def _predicated(reader: Reader, frame: Frame, quantity: Quantity) -> None:
    """ "7 are green", "16 are girls" and "29 are Sam's" say which of a whole are meant."""
    lexicon = reader.story.lexicon
    before = quantity.thing
    quantity.thing = with_mods(lexicon, before, (*frame.adjectives,))
    if "full" in frame.adjectives and not quantity.has("asked") and not frame.each:
        quantity.thing = quantity.thing._replace(mods=quantity.thing.mods | {"filled"})
    for obj in frame.objects if frame.verb == "be" else ():
        if obj.owner and not obj.head:
            quantity.owners, quantity.verb, quantity.sense, quantity.verb_text = (
                reader.cast.entities(obj.owner),
                "have",
                "have",
                "",
            )
            quantity.flags -= {"subject"}
        elif kind := named_thing(reader, obj):
            if kind.either and not any(item.phrase.wh for item in frame.amounts):
                raise CannotRead("unread_phrase", obj.span)
            if related(lexicon, before, kind) or kind.either or not (before.head and before.mods):
                quantity.thing = kind._replace(unit=before.unit, measure=before.measure)
            else:
                quantity.thing = with_mods(lexicon, before, (*sorted(kind.mods), kind.head))
        elif obj.pronoun not in ("that", "this", "it") and obj.det not in ("that", "this"):
            quantity.thing = with_mods(lexicon, before, obj.mods)
    if quantity.thing.key != before.key:
        quantity.flags |= {"sorted"}
        quantity.whole = Quantity(before, quantity.span)


def _beside_theme(
    reader: Reader, frame: Frame, item: Amounted, theme: Amounted | None, quantity: Quantity
) -> None:
    """An amount in a phrase of its own: a price, a content, a duration or a number of groups."""
    verbs = reader.story.lexicon.verbs
    money = quantity.thing.measure == "money"
    quantity.flags -= {"subject"}
    bought = (
        item.before
        if item.before and item.before is not frame.subject and not item.before.pronoun
        else None
    )
    goods = theme.quantity if theme and theme.quantity else None
    if (
        item.prep == "to"
        and frame.verb == "add"
        and (item.phrase.det == "the" or item.phrase.owner)
    ):
        # "She added them to the 56 in the jar" tells what was there before.
        quantity.verb, quantity.sense, quantity.verb_text = "have", "have", ""
        quantity.order, quantity.frame = -1, -1
        if theme and theme.quantity:
            quantity.thing = theme.quantity.thing
    elif money and item.prep in ("for", "at", "worth") and not verbs.same(frame.verb, "spend"):
        selling = verbs.same(frame.verb, "sell")
        buying = verbs.same(frame.verb, "buy") or frame.verb in ("get", "rent", "hire", "pick_out")
        quantity.verb, quantity.sense = (
            ("earn", "get") if selling else ("spend", "use") if buying else ("cost", "cost")
        )
        quantity.verb_text, quantity.flags = "", quantity.flags | {"price"}
        if goods:
            entity = Entity(
                goods.thing.head or goods.thing.unit,
                goods.thing.mods,
                text=f"the {goods.thing.words[not goods.has('single')]}",
            )
            quantity.marks += (Mark("for", (entity,), f"for {entity.text}", goods.span),)
            as_one = quantity.has("total") or any(
                e.head in _LOTS for m in frame.marks for e in m.entities
            )
            if item.prep == "at" and not (quantity.per or goods.has("single") or as_one):
                quantity.per = goods.thing
    elif (
        item.prep == "from"
        and "change" in reader.story.words
        and (money or item.phrase.head in ("note", "bill"))
    ) or (
        item.prep == "with"
        and (
            money
            or item.phrase.head in ("note", "bill", "coin")
            or reader.story.lexicon.fact(f"cent:{item.phrase.head}")
        )
        and (verbs.same(frame.verb, "spend") or frame.verb == "buy")
        and not any(i.phrase.wh for i in frame.amounts)
    ):
        quantity.verb, quantity.sense, quantity.verb_text = "pay_with", "tender", ""
    elif item.prep == "with" and (
        bought is None
        or not bought.head
        or money
        or (
            frame.sense in ("come", "go", "do")
            and theme is None
            and frame.owners
            and frame.owners[0].person
        )
    ):
        quantity.verb, quantity.sense, quantity.verb_text = "have", "have", ""
        quantity.marks = ()
        if any(i.phrase.wh for i in frame.amounts):
            quantity.order = frame.order - 1
        if (
            bought is None
            and item.before is frame.subject
            and item.before is not None
            and item.before.numbered
        ):
            quantity.flags |= {"aside"}
    elif (
        item.prep in ("with", "of")
        and bought is not None
        and not item.per
        and not bought.numbered
        and not bought.plural
        and item.phrase.numbered
    ):
        quantity.verb, quantity.sense, quantity.verb_text = "have", "have", ""
        quantity.owners, quantity.marks = reader.cast.entities(bought), ()
    else:
        quantity.flags = quantity.flags - {"total", "left", "start", "now"} | {"aside"}
        quantity.flags |= {"for them"} if item.prep == "for" else set()
        if item.prep == "subject":
            quantity.flags |= {"subject"}
        elif (
            item.prep == "for"
            and goods
            and not goods.per
            and reader.story.lexicon.has("repetition", quantity.thing.head)
        ):
            # A weight lifted "for 10 reps" is lifted in each, and the reps are those of each set.
            goods.per = quantity.thing
            quantity.per = next((thing for thing in reader.upcoming if thing.head == "set"), None)
        elif item.prep == "with" and item.per:
            quantity.verb, quantity.sense, quantity.verb_text, quantity.owners = (
                "have",
                "have",
                "",
                (),
            )
