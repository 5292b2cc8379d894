"""Puts each part that follows a verb into its slot of the frame."""

import re
from dataclasses import replace

from engine.core.refusal import CannotRead
from engine.readers.grammar.meaning.cast import THEY
from engine.readers.grammar.meaning.claims import is_only_claimed
from engine.readers.grammar.meaning.clocks import note_clock
from engine.readers.grammar.meaning.frames import Amounted, Frame, is_amount, is_each
from engine.readers.grammar.meaning.nouns import unit_of
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.story.entities import Entity, Mark, listed
from engine.readers.grammar.story.prices import ADJUSTMENTS
from engine.readers.grammar.syntax.tree import Clause, Part, Phrase, Prep, Word, has_amount
from engine.text.token import Token

_SLOTS = {
    "to": "to", "among": "to", "amongst": "to", "between": "to", "from": "from", "off": "from",
    "for": "for", "about": "for", "with": "with", "by": "with", "outside": "outside",
    "like": "with", "without": "without", "including": "with", "as": "with", "of": "place",
    "during": "time", "until": "time", "since": "time", "till": "time",
}  # fmt: skip


_FLAGS = {
    **dict.fromkeys(("total", "totaled", "altogether", "together", "combined", "overall"), "total"),
    **dict.fromkeys(("left", "remaining", "still", "behind"), "left"),
    **dict.fromkeys(("now", "currently", "finally"), "now"),
    **dict.fromkeys(("originally", "initially", "before", "previously", "earlier"), "start"),
    **dict.fromkeys(("equally", "evenly", "fairly"), "equally"), "average": "average",
    "more": "more", "completely": "full", "already": "already", "then": "then", "later": "then",
    "after": "then", "back": "back", "approximately": "hedged", "first": "first",
    "possibly": "perhaps", "probably": "perhaps",
}  # fmt: skip


PERIODS = {
    "annual": "year",
    "daily": "day",
    "nightly": "night",
    "weekly": "week",
    "monthly": "month",
    "yearly": "year",
    "annually": "year",
    "hourly": "hour",
}


_UNREAD_WORDS = (
    "twice",
    "instead",
    "respectively",
    "ago",
    "each other",
    "else",
    "free",
    "approximately",
)


def amounts_in(reader: Reader, phrase: Phrase) -> tuple[Phrase, ...]:
    if not phrase.items or phrase.wh or phrase.number:
        return (phrase,)
    people = [
        item
        for item in phrase.items
        if not item.numbered and not item.plural and (item.name or item.pronoun or item.owner)
    ]
    if people:
        # "Bo and his 4 friends" are five people, though only four are friends.
        counted = tuple(item for item in phrase.items if item not in people)
        reader.story.companions.append(
            (counted[0].span, len(people), (people[0].span[0], people[-1].span[1]))
        )
        return counted
    last = phrase.items[-1]
    bare = [item for item in phrase.items if not (item.head or item.unit or item.of)]
    return tuple(
        item._replace(head=last.head, plural=last.plural, unit=last.unit) if item in bare else item
        for item in phrase.items
    )


def read_part(
    reader: Reader, frame: Frame, part: Part, place: int, before: Phrase | None
) -> Phrase | None:
    """File one part in the frame. Returns its noun phrase, which later parts may describe."""
    if isinstance(part, Word):
        _read_word(reader, frame, part, place)
    elif isinstance(part, Clause):
        _read_small_clause(reader, frame, part, place, before)
    elif isinstance(part, Prep):
        if part.obj:
            _read_preposition(reader, frame, part, part.obj, place, before)
        elif part.prep in ("in", "on") and not reader.in_question:
            frame.flags.add(part.prep)
        return part.obj if part.obj and not is_each(part.obj) and part.prep != "per" else None
    else:
        if is_each(part):
            _read_each(reader, frame, part, place)
        elif is_amount(part):
            frame.amounts += [
                Amounted(item, "", place, before) for item in amounts_in(reader, part)
            ]
        else:
            frame.objects.append(part)
        for post in part.posts:
            read_part(reader, frame, post, place, part)
        return part
    return None


def _read_word(reader: Reader, frame: Frame, part: Word, place: int) -> None:
    word = part.word
    if part.adjective:
        frame.adjectives.append(word)
    elif word in _FLAGS and word != "approximately":
        frame.flags.add(_FLAGS[word])
    elif word in ("each", "apiece") or (
        word == "both"
        and len(frame.owners) > 1
        and frame.has_amounts
        and (frame.sense == "have" or frame.passive)
    ):
        frame.each.append((place, None))
    elif word in PERIODS:
        frame.each.append((place, Phrase(part.span, PERIODS[word], det="each")))
    elif word in ("today", "yesterday", "tomorrow", "tonight"):
        frame.marks.append(Mark("time", (Entity(word, text=word),), word, part.span))
    elif word in _UNREAD_WORDS:
        frame.flags.add("unread")
    elif word == "inside" and "outside" not in reader.story.words and frame.verb == "be":
        return
    elif word in (
        "online",
        "inside",
        "outside",
        "upstairs",
        "downstairs",
        "indoors",
        "outdoors",
        "home",
        "north",
        "south",
        "east",
        "west",
    ):
        frame.marks.append(Mark("place", (Entity(word, text=word),), word, part.span))
    elif word in ("off", "out", "up", "down", "over", "away", "in", "on"):
        frame.flags.add(word)
    elif not (
        reader.story.lexicon.has("idle_adverb", word)
        or reader.story.lexicon.has("manner_adverb", word)
        or word in ("home", "by", "around", "along", "aside", "apart", "last", "instead")
    ):
        frame.flags.add("unread")


def _read_each(reader: Reader, frame: Frame, phrase: Phrase, place: int) -> None:
    frame.each.append((place, phrase))
    if phrase.of and is_amount(phrase.of):
        frame.amounts.append(Amounted(phrase.of, "of", place, None))


def _read_preposition(
    reader: Reader, frame: Frame, part: Prep, obj: Phrase, place: int, before: Phrase | None
) -> None:
    lexicon, prep = reader.story.lexicon, part.prep
    if prep == "per" or is_each(obj) or (prep == "at" and obj.det == "a" and obj.head == "time"):
        if obj.det != "a" or prep == "per":
            _read_each(reader, frame, obj, place)
        elif reader.story.words & {"trip", "trips"}:
            _read_each(reader, frame, obj._replace(head="trip"), place)
    elif prep == "to" and "nearest" in obj.mods:
        end = obj.of.span[0] if obj.of else obj.span[1]
        start = reader.story.text.lower().index("nearest", obj.span[0]) + len("nearest ")
        reader.story.rounding = (
            obj.number or Token(obj.head or obj.mods[-1], (start, min(end, start + len(obj.head)))),
            part.span,
        )
    elif (
        prep == "in"
        and reader.in_question
        and not obj.det
        and not obj.numbered
        and (unit := _unit_named(reader, obj))
    ):
        frame.unit = unit
    elif (
        prep == "to"
        and obj.det in ("a", "an")
        and before
        and before.number
        and not obj.mods
        and not obj.size
        and lexicon.plural(obj.head) in reader.story.words
        and frame.sense not in ("give", "get")
        and (not before.unit or lexicon.has("container", obj.head))
    ):
        _read_each(reader, frame, obj, place)
    elif obj.number and obj.number.kind == "clock":
        note_clock(reader, frame.verb, prep, obj)
        reader.story.name_only(obj.number.span, "it only says when")
        frame.marks.append(
            Mark(
                "time",
                (Entity("o'clock", frozenset({str(obj.number.value)})),),
                reader.story.quote(part.span).lower(),
                part.span,
            )
        )
    elif _shifts_age(reader, frame, obj, prep):
        assert obj.number is not None
        years = reader.story.number(
            obj.number.value, obj.number.span, "the years between", obj.unit
        )
        frame.shift = (-1 if prep in ("ago", "before") else 1, years)
    elif (
        prep in ("ago", "later")
        and obj.number
        and reader.story.lexicon.units.measures(obj.unit) == "time"
    ):
        if sum(thing.measure == "time" for thing in reader.upcoming) > 1:
            raise CannotRead("unread_phrase", part.span)  # where times count, it may count too
        reader.story.name_only(obj.number.span, "it only says when")
        when = Entity(obj.unit, frozenset({prep, "other", str(obj.number.value)}))
        frame.marks.append(Mark("time", (when,), reader.story.quote(part.span).lower(), part.span))
    elif prep in ("in", "during", "by") and (dated := _years(reader, obj)):
        for year in dated:
            reader.story.name_only(year.span, "it only says when")
        dates = tuple(Entity("year", frozenset({str(y.value)}), text=str(y.value)) for y in dated)
        frame.marks.append(Mark("time", dates, reader.story.quote(part.span).lower(), part.span))
    elif _is_the_first_of_two(reader, obj):
        assert obj.number is not None
        reader.story.name_only(obj.number.span, "it only picks out one of them")
        first = obj._replace(number=None, det="the", mods=("first", *obj.mods))
        _read_preposition(reader, frame, part, first, place, before)
    elif is_amount(obj):
        frame.flags |= {"by"} if prep == "by" else set()
        frame.amounts += [Amounted(item, prep, place, before) for item in amounts_in(reader, obj)]
    elif (
        has_amount(obj)
        and not is_amount(obj)
        and obj.size
        and obj.size.number
        and obj.size.number.attached
        and obj.det == "the"
        and any(reader.story.vars[q.var].value == obj.size.number.value for q in reader.told())
    ):
        reader.story.name_only(obj.size.number.span, "it repeats an amount already told")
    elif has_amount(obj) and not is_amount(obj):
        frame.amounts.append(Amounted(obj, prep, place, before))
        if prep == "from" and obj.size and not obj.plural:
            source = Entity(obj.head, text=f"the {obj.head}")
            frame.marks.append(Mark("from", (source,), f"from {source.text}", part.span))
    elif prep == "including" and reader.story.conditions and reader.in_question:
        return
    elif prep == "including" and not reader.story.words & ADJUSTMENTS.keys():
        frame.flags.add("unread")
    elif prep == "by" and frame.passive and not _is_time(reader, obj):
        frame.owners = reader.cast.entities(obj)
        frame.flags.add("agent")
    elif obj.pronoun in ("it", *THEY) and prep in (
        "in",
        "on",
        "with",
        "inside",
        "for",
        "into",
        "between",
        "among",
    ):
        frame.flags |= {"total"} if prep == "between" and frame.sense == "have" else set()

    else:
        entities = reader.cast.entities(
            obj, frame.owners if prep != "with" or frame.sense != "have" else ()
        )
        slot = (
            "time"
            if _is_time(reader, obj) and prep not in ("for", "to", "from")
            else _SLOTS.get(prep, "place")
        )
        meal = obj.head in ("breakfast", "lunch", "dinner", "supper")
        if (slot == "place" or meal) and prep == "on" and lexicon.verbs.same(frame.verb, "spend"):
            slot = "for"
        if (slot == "time" and prep == "over" and len(entities) > 1) or (
            prep in ("through", "to")
            and _is_time(reader, obj)
            and frame.marks
            and frame.marks[-1].slot == "from"
        ):
            frame.flags.add("total")
        if (
            reader.in_question
            and prep in ("in", "for", "over", "during")
            and (obj.det == "both" or {"whole", "entire"} & {*obj.mods})
        ):
            frame.flags.add("total")
        if prep == "since":
            frame.flags.add("since")
        if prep in ("before", "after"):
            slot, frame.moment = "time", (prep, entities[0].head)
            entities = tuple(Entity(e.head, e.mods | {prep}, text=e.text) for e in entities)
        if prep == "with" and entities == frame.owners:
            return
        if prep == "with" and frame.verb in ("present", "supply", "provide"):
            frame.flags.add("unread")
        if (
            prep == "with"
            and frame.verb == "share"
            and entities[0].person
            and not entities[0].plural
        ):
            slot, frame.sense = "to", "give"
        frame.flags |= (
            {"they"} if obj.owner and obj.owner.pronoun == "their" and reader.in_question else set()
        )
        frame.flags |= {"off"} if prep == "off" else set()
        if prep in ("in", "at"):
            entities = tuple(replace(entity, person=False) for entity in entities)
        frame.marks.append(Mark(slot, entities, f"{prep} {listed(entities)}".strip(), part.span))


def _is_the_first_of_two(reader: Reader, phrase: Phrase) -> bool:
    """ "In one bag", where the story goes on to "another" or "the other"."""
    one = phrase.number is not None and phrase.number.value == 1 and phrase.number.spelled
    if not (one and phrase.head and not (phrase.unit or phrase.of or phrase.size)):
        return False
    later = [t.word for t in reader.story.tokens if t.span[0] > phrase.span[1]][:12]
    return any(
        word in ("another", "other", "second")
        and before in ("the", "a", *reader.story.lexicon.classes["preposition"])
        and after != "#"
        for before, word, after in zip(later, later[1:], [*later[2:], ""], strict=False)
    )


def _shifts_age(reader: Reader, frame: Frame, phrase: Phrase, prep: str) -> bool:
    about_age = reader.story.words & {"old", "older", "younger", "age", "ages"}
    return bool(
        about_age
        and phrase.number
        and phrase.unit == "year"
        and prep in ("ago", "later", "in", "after", "before")
        and frame.verb in ("be", "turn")
    )


def _unit_named(reader: Reader, phrase: Phrase) -> str:
    units = reader.story.lexicon.units
    unit = unit_of(reader, units.named(phrase.head))
    name = " ".join((*phrase.mods, unit))
    return name if name in units and not phrase.owner else ""


def _is_time(reader: Reader, phrase: Phrase) -> bool:
    head = phrase.items[0].head if phrase.items else phrase.head
    return any(reader.story.lexicon.has(kind, head) for kind in ("time_noun", "weekday", "month"))


def _read_small_clause(
    reader: Reader, frame: Frame, clause: Clause, place: int, before: Phrase | None
) -> None:
    if clause.link == "than":
        if frame.than:
            raise CannotRead("unread_phrase", clause.span)
        frame.than = clause
        return
    assert clause.verb is not None
    verb = clause.verb
    sense = reader.story.lexicon.verbs.sense(verb.lemma)
    if has_amount(clause) and is_only_claimed(reader, frame, clause, before):
        raise CannotRead("uncertain_event", (frame.span[0], clause.span[1]))
    if has_amount(clause) or (clause.subject and is_each(clause.subject)):
        frame.inner.append((clause, before))
        return
    if clause.link in ("after", "before"):
        frame.moment = (clause.link, verb.lemma)
        frame.inner.append((clause, before))
        return
    if clause.link == "without":
        return
    if verb.negated:
        frame.flags.add("unread")
    if (
        clause.link == "which"
        and before is not None
        and before.of
        and not before.of.number
        and ((before.number and before.number.fraction) or before.unit == "percent")
        and not any(isinstance(p, Word) and p.word == "left" for p in clause.parts)
    ):
        frame.flags.add("unread")
    if (
        clause.link == "which"
        and clause.subject is None
        and any(at == place - 1 and each and _is_time(reader, each) for at, each in frame.each)
    ):
        # "Every day that it rains" is not every day.
        frame.flags.add("unread")
    if clause.link == "done" and verb.lemma in ("take", "occupy") and not clause.parts:
        frame.adjectives.append("taken")
        return
    if clause.link == "to":
        frame.purpose = verb.lemma
    words = [part for part in clause.parts if isinstance(part, Word)]
    if clause.link == "which" and any(word.word == "left" for word in words) and sense == "have":
        frame.flags.add("remainder")
        return
    for part in (*verb.adverbs, *clause.parts):
        if isinstance(part, Phrase) and not is_each(part):
            if not part.pronoun and (part.head or part.items):
                entities = reader.cast.entities(part, frame.owners)
                frame.marks.append(
                    Mark(
                        "for",
                        entities,
                        reader.story.quote((clause.span[0], part.span[1])),
                        clause.span,
                    )
                )
        elif isinstance(part, Word) and part.adjective:
            frame.adjectives.append(part.word)
        elif isinstance(part, Word) and part.word == "each" and clause.link == "which":
            # "Jars that hold beads each" has lost its number.
            raise CannotRead("unread_phrase", clause.span)
        else:
            read_part(reader, frame, part, place, before)
    if (
        clause.link in ("to", "ing", "done")
        and not any(isinstance(part, Phrase) for part in clause.parts)
        and sense not in ("have", "be")
    ):
        slot = "for" if clause.link == "to" else "doing"
        text = reader.story.quote((clause.span[0], verb.span[1]))
        frame.marks.append(Mark(slot, (Entity(verb.lemma, text=text),), text, clause.span))


def _years(reader: Reader, phrase: Phrase) -> list[Token]:
    """The dates in "in 2021 and 2022", so long as nothing is worked out in years."""
    items = phrase.items or (phrase,)
    quote = reader.story.quote
    dated = all(re.fullmatch(r"(19|20)\d\d", quote(item.span)) for item in items)
    if not dated or reader.story.words & {"years", "old", "age", "born", "every", "per", "each"}:
        return []
    return [item.number for item in items if item.number]
