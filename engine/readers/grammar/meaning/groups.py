"""Reads "each", "per" and "boxes of 6": which amount is a rate, and of what group."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.meaning.cast import THEY, Group
from engine.readers.grammar.meaning.frames import Amounted, Frame, is_amount
from engine.readers.grammar.meaning.nouns import named_thing, thing_of
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.meaning.values import is_part, state_value
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.things import Thing, related
from engine.readers.grammar.syntax.tree import Phrase

PERSON = Thing("person", words=("person", "people"))


def bind_each(reader: Reader, frame: Frame, theme: Amounted | None) -> None:
    """Give each "each" to the amount that it is said of."""
    stated = [
        item
        for item in frame.amounts
        if item.prep != "of" and (item.phrase.numbered or item is theme)
    ]
    for place, phrase in frame.each:
        free = [
            item
            for item in stated
            if item.per is None and (item.prep != "subject" or item is theme)
        ]
        alike = any(
            mark.entities[0].head in ("number", "amount") and mark.slot == "with"
            for mark in frame.marks
        )
        if alike or (
            phrase
            and phrase.head
            and all(item.phrase.head == phrase.head for item in free)
            and free
        ):
            # "With the same number in each box" says only that the groups are equal.
            frame.marks = [
                mark for mark in frame.marks if mark.entities[0].head not in ("number", "amount")
            ]
            continue
        if not free:
            if any(item.per for item in stated):
                _second_group(reader, frame, stated, phrase)
            continue
        following = [
            item for item in free if item.place == place + 1 and item.prep in ("for", "at", "with")
        ]
        before = [
            item
            for item in free
            if item.place <= place and place > 0 and (item.phrase.numbered or len(free) == 1)
        ]
        if phrase is None and following:
            targets = following
        elif before:
            last = max(item.place for item in before)
            targets = [item for item in before if item.place == last]
            if (
                theme in free
                and phrase
                and phrase.head
                and _is_duration(reader, targets[0])
                and theme is not targets[0]
                and theme is not None
                and not _is_duration(reader, theme)
                and targets[0].prep == "in"
            ):
                targets = [theme]
        else:
            first = theme if theme in free and theme and theme.phrase.numbered else free[0]
            targets = [
                item for item in free if (item.place, item.prep) == (first.place, first.prep)
            ]
        for item in targets:
            if (
                phrase is None
                and item.phrase.wh
                and any(other.prep == "of" for other in frame.amounts)
            ):
                raise CannotRead("unread_phrase", item.phrase.span)
            if (
                phrase is None
                and place > item.place > 0
                and item.phrase.of
                and item.phrase.of.number
                and item.phrase.plural
                and item.phrase.number
            ):
                # In "5 packs of 4 nails each", "each" only repeats "of".
                continue
            item.per = phrase or Phrase(frame.span, det="each")


def _second_group(
    reader: Reader, frame: Frame, stated: list[Amounted], phrase: Phrase | None
) -> None:
    """ "Each dog eats 2 kg a day" is a rate in two ways."""
    if phrase is None or not phrase.head or len([i for i in stated if i.per]) != 1:
        raise CannotRead("unread_phrase", frame.span)
    item = next(i for i in stated if i.per)
    if item.per and item.per.head == phrase.head:
        return
    if item.also_per:
        raise CannotRead("unread_phrase", frame.span)
    item.also_per = phrase


def _is_duration(reader: Reader, item: Amounted) -> bool:
    return reader.story.lexicon.units.measures(item.phrase.unit) == "time"


def group_of(reader: Reader, frame: Frame, item: Amounted) -> Thing | Group | None:
    """What the amount is "each" of: a kind of group, or named people who each have that many."""
    phrase = item.per
    if phrase is None:
        return None
    if phrase.pronoun in ("everyone", "everybody"):
        return PERSON
    if phrase.of and phrase.of.items and not phrase.of.numbered:
        return reader.cast.entities(phrase.of)
    if thing := named_thing(reader, phrase._replace(plural=phrase.plural or phrase.head == "time")):
        if phrase.head in ("yard", "foot", "second") and phrase.det not in ("the",):
            thing = named_thing(reader, phrase._replace(head="", unit=phrase.head)) or thing
        return thing
    own = named_thing(reader, item.phrase)
    lexicon = reader.story.lexicon

    def other(thing: Thing | None) -> bool:
        return (
            thing is not None
            and not (own and related(lexicon, own, thing))
            and thing.measure != "money"
        )

    nearby = [
        i.phrase
        for i in frame.amounts
        if i is not item and i.place <= item.place + (i.prep == "of") * 9
    ]
    nearby += (
        [item.before]
        if item.before and item.before.plural and item.before is not frame.subject
        else []
    )
    for candidate in sorted(nearby, key=lambda p: -p.span[0]):
        known = next(
            (i.quantity.thing for i in frame.amounts if i.phrase is candidate and i.quantity), None
        )
        if other(thing := known or named_thing(reader, candidate)) and thing:
            return thing
    subject = frame.subject
    if subject and (subject.items or subject.pronoun in THEY or (phrase is subject and phrase.of)):
        owners = frame.owners or (reader.cast.entities(phrase.of) if phrase.of else ())
        if (
            len(owners) > 1
            and all(
                (owner.person or frame.sense == "have") and not owner.plural for owner in owners
            )
            and frame.sense != "cost"
        ):
            return owners
        if subject.items and not subject.numbered and (thing := named_thing(reader, subject)):
            return thing
    if subject and subject.plural and other(thing := named_thing(reader, subject)) and thing:
        return thing
    people = [
        q.thing
        for q in reader.told()
        if lexicon.nouns.class_of(q.thing.head) == "person" and q.per is None
    ]
    if people and phrase is subject and frame.sense not in ("cost", "weigh") and other(people[-1]):
        return people[-1]
    for quantity in reversed(reader.told()):
        if (
            quantity.per is None
            and other(quantity.thing)
            and (
                own
                or quantity.has("aside")
                or frame.sense == "cost"
                or len({q.thing.key for q in reader.told()}) > 1
            )
        ):
            return quantity.thing
    for thing in reversed(reader.nouns):
        if other(thing) and thing.words[1] in reader.story.text[: item.phrase.span[0]].lower():
            return thing
    ahead = {thing.key: thing for thing in reader.upcoming if other(thing) and own}
    if len(ahead) == 1 and not reader.told():
        # The question comes first, and counts the groups.
        return next(iter(ahead.values()))
    raise CannotRead("unclear_reference", phrase.span)


def read_size(reader: Reader, frame: Frame, item: Amounted) -> None:
    """The rate in "boxes of 6", "3 kg bags" or "for every 25 pounds"."""
    phrase, counted = item.phrase, item.quantity
    assert counted is not None
    if item.also_per and (second := named_thing(reader, item.also_per)):
        counted.also_per = second
    if item.per and item.per.number:
        _per_several(reader, counted, item.per)
    size = phrase.size if not phrase.name else None
    if (
        phrase.of
        and is_amount(phrase.of)
        and (phrase.head or phrase.unit)
        and not is_part(phrase)
        and phrase.head not in ("rest",)
    ):
        size = phrase.of
    if size is None:
        return
    lexicon = reader.story.lexicon
    if (
        size is phrase.of
        and lexicon.nouns.class_of(phrase.head) == "other"
        and not lexicon.has("container", phrase.head)
        and (item.prep or frame.sense != "have")
        and not phrase.plural
        and not size.unit
    ):
        raise CannotRead("unread_phrase", phrase.span)
    beside = [
        named_thing(reader, p)
        for p in (*(i.phrase for i in frame.amounts if i is not item), frame.subject)
        if p and (p.plural or p.unit)
    ]
    others = [
        t
        for t in beside
        if t and not related(reader.story.lexicon, t, counted.thing) and t.measure != "money"
    ]
    if others and named_thing(reader, size) is None:
        thing = others[0]
    else:
        thing = thing_of(reader, size, "be" if size.adjective else "", counted.thing)
    money = thing.measure == "money"
    one = counted.has("single")
    rate = Quantity(
        thing,
        size.span,
        verb="cost" if money else "have",
        sense="cost" if money else "have",
        order=counted.order,
        frame=counted.frame,
        clause=counted.clause,
        flags=frozenset({"size"}),
    )
    rate.per, rate.words = counted.thing, frozenset({counted.thing.head, *counted.thing.mods})
    if money and counted.thing.head in ("bill", "note", "coin"):
        rate.verb = rate.sense = "have"
    rate.sources = (counted,)
    state_value(reader, reader.add(rate), size)
    if one:
        counted.flags -= {"single"}
        counted.flags |= {"one"}


def _per_several(reader: Reader, rate: Quantity, group: Phrase) -> None:
    """ "5 ml for every 25 pounds" is 5 ÷ 25 for each pound."""
    story = reader.story
    assert rate.per is not None and group.number is not None
    stated = rate.var
    story.vars[stated].per = ""
    story.vars[stated].quantity = rate.but(per=None)
    rate.var = story.var_for(rate.thing, "", rate.per)
    story.vars[rate.var].quantity, story.vars[rate.var].divisible = rate, True
    size = story.number(
        group.number.value, group.number.span, f"the {rate.per.words[1]}", rate.per.unit
    )
    story.vars[size].words = rate.per.words
    story.product("rate", stated, (size, rate.var), group.span, "every")
