"""Finds the amount that a comparison is measured against."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.meaning.frames import Frame, is_each
from engine.readers.grammar.meaning.framing import open_frame
from engine.readers.grammar.meaning.measured import is_measure
from engine.readers.grammar.meaning.measures import value_of
from engine.readers.grammar.meaning.nouns import named_thing
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.story import wording
from engine.readers.grammar.story.entities import Entity, Mark
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.things import Thing, covers, related
from engine.readers.grammar.syntax.tree import Clause, Phrase, Prep, Verb

_DUMMY_VERBS = ("do", "be", "have", "manage", "combine")


def previous_amount(reader: Reader, quantity: Quantity) -> Quantity | None:
    lexicon = reader.story.lexicon
    told = [q for q in reader.told() if q is not quantity and not q.has("aside", "bare")]
    kin = [q for q in told if related(lexicon, quantity.thing, q.thing)]
    alike = kin or [q for q in told if q.thing.measure == quantity.thing.measure]
    return alike[-1] if alike else None


def at_time(reader: Reader, frame: Frame, quantity: Quantity) -> Quantity:
    """Add a quantity. An age at another time is the age now, moved on or back."""
    story = reader.story
    if frame.shift is None or quantity.thing.attribute != "age":
        return reader.add(quantity)
    sign, years = frame.shift
    now = reader.add(quantity.but(status="mention", marks=(), flags=frozenset(), verb_text=""))
    quantity.flags |= {"shifted"}
    story.retired.append(quantity)
    quantity.var = story.var_for(
        quantity.thing, f"{wording.label(story.lexicon, now, story.text)} then"
    )
    story.vars[quantity.var].quantity = quantity
    story.sum("change", quantity.var, ((1, now.var), (sign, years)), frame.span, "age")
    return quantity


def standard_of(reader: Reader, frame: Frame, quantity: Quantity, than: Clause) -> int:
    """The other side of a comparison: the first side, with what follows "than" put in its place."""

    lexicon = reader.story.lexicon
    first = than.subject or next((part for part in than.parts if isinstance(part, Phrase)), None)
    if (
        frame.shift
        and (than.verb or len(than.parts) > 1)
        and any(isinstance(p, Prep) for p in than.parts)
    ):
        raise CannotRead("unread_phrase", than.span)
    if first and first.size and first.size.unit and not first.name and len(than.parts) == 1:
        return value_of(reader, first.size._replace(adjective=""), quantity)
    if (
        first
        and than.verb is None
        and (first.numbered or (is_measure(reader, first) and first.head not in ("side", "base")))
    ):
        return value_of(
            reader,
            first._replace(posts=(*first.posts, *(p for p in than.parts if p is not first))),
            quantity,
        )
    if (
        first
        and first.det in ("that", "this")
        and not first.head
        and (last := previous_amount(reader, quantity))
    ):
        if len(than.parts) > 1:
            quantity.marks += tuple(
                open_frame(
                    reader, Clause(than.span, None, Verb(than.span, "be", "base"), than.parts[1:])
                ).marks
            )
        return last.var
    rest = tuple(part for part in than.parts if part is not first)
    those = (
        rest[0] if first and first.det == "those" and rest and isinstance(rest[0], Clause) else None
    )
    if those:
        than, rest = those, those.parts
    inner = open_frame(
        reader, Clause(than.span, None, than.verb or Verb(than.span, frame.verb, "base"), rest)
    )
    frame.inner += [(clause, first) for clause, _ in inner.inner]
    if (
        inner.amounts
        or inner.than
        or "unread" in inner.flags
        or any(clause.link != "which" for clause, _ in inner.inner)
    ):
        raise CannotRead("unread_phrase", than.span)
    other = quantity.but(status="mention", span=than.span, verb_text="")
    if (
        than.verb
        and inner.verb not in _DUMMY_VERBS
        and not lexicon.verbs.same(inner.verb, quantity.verb)
    ):
        other.verb, other.sense = inner.verb, inner.sense
        other.marks = ()
        if quantity.has("subject") and inner.sense not in ("come", "go", "be"):
            other.sense, other.marks = "be", (Mark("doing", (Entity(inner.verb),), "", than.span),)
        other.flags = other.flags - {"left", "now"} | (inner.flags & {"goal", "planned"})
    elif than.verb and inner.verb == "have" and not quantity.is_state:
        other.verb, other.sense, other.marks = "have", "have", ()
    changed = bool(than.verb and other.verb != quantity.verb)
    for phrase in (first, *inner.objects):
        if phrase is not None and not (phrase.det in ("those", "that") and not phrase.head):
            changed |= _put_in_place(reader, frame, other, phrase)
    for mark in inner.marks:
        if any(own.slot == mark.slot for own in quantity.marks) or not changed:
            other.marks = (*(own for own in other.marks if own.slot != mark.slot), mark)
            changed = True
        elif not other.thing.attribute or mark.slot == "time":
            quantity.marks, other.marks = (*quantity.marks, mark), (*other.marks, mark)
    if inner.adjectives and other.thing.attribute:
        scale = lexicon.scales.get(inner.adjectives[0])
        if scale is None:
            raise CannotRead("unread_phrase", than.span)
        other.thing, changed = other.thing._replace(attribute=scale.attribute), True
    elif inner.adjectives:
        other.thing = other.thing._replace(mods=frozenset(inner.adjectives))
        changed = True
    if inner.flags & {"start", "now", "left"}:
        moment = inner.flags & {"start", "now", "left"}
        if changed and other.sense == quantity.sense:
            quantity.flags |= moment - {"start"} if than.verb else moment
        other.flags = other.flags - {"start", "now", "left"} | moment
        changed = True
    if inner.each and not quantity.per:
        raise CannotRead("unread_phrase", than.span)
    if not changed and not (frame.shift and inner.flags & {"now"}):
        raise CannotRead("unclear_reference", than.span)
    if frame.shift and (
        inner.flags & {"now"} or any(m.entities[0].head == "today" for m in inner.marks)
    ):
        other.marks, other.flags = (), frozenset()
        return reader.add(other).var
    return at_time(reader, frame, other).var


def _put_in_place(reader: Reader, frame: Frame, other: Quantity, phrase: Phrase) -> bool:
    """Put one phrase in the place of its like. False if it only repeats what is there."""
    lexicon = reader.story.lexicon
    thing = named_thing(reader, phrase) if not phrase.name else None
    subject = frame.subject
    bare = thing is not None and not (phrase.det or phrase.owner)
    same_head = (
        thing is not None
        and bool(thing.head)
        and (thing.head == other.thing.head or thing.head in other.thing.mods)
    )
    like_subject = (
        subject is not None
        and bool(other.owners)
        and not subject.numbered
        and (subject.plural or other.thing.attribute != "")
        and not subject.name
    )
    if other.per and thing and (is_each(phrase) or (subject and is_each(subject))):
        other.per, other.owners = thing, reader.cast.entities(phrase)
        return True
    if (
        other.has("subject")
        and other.in_slot("object")
        and not same_head
        and thing
        and lexicon.nouns.class_of(thing.head) != "person"
        and not related(lexicon, thing, other.thing)
    ):
        entities = reader.cast.entities(phrase)
        other.marks = tuple(
            m._replace(entities=entities, text=entities[0].text) if m.slot == "object" else m
            for m in other.marks
        )
        return True
    if phrase.owner and not phrase.head and other.owners and other.owners[0].owner:
        thing = None
    if (
        thing
        and (same_head or (bare and not like_subject))
        and not (other.thing.attribute or other.thing.measure == "money")
    ):
        other.thing = _varied(reader, other.thing, thing)
        if phrase.owner:
            other.owners = reader.cast.entities(phrase.owner)
        return True
    if phrase.mods and phrase.head in ("", "one") and not phrase.det:
        other.thing = other.thing._replace(
            mods=frozenset(phrase.mods),
            words=(
                f"{phrase.mods[0]} {other.thing.head}",
                f"{phrase.mods[0]} {lexicon.plural(other.thing.head)}",
            ),
        )
        return True
    entities = reader.cast.entities(
        phrase,
        other.owners
        if phrase.pronoun in ("him", "her", "them")
        or (phrase.pronoun == "it" and frame.than and frame.than.verb is None)
        else (),
    )
    if phrase.pronoun in ("he", "she", "they", "it") and entities == other.owners:
        return False
    timed = not entities[0].name and any(
        lexicon.has(kind, entities[0].head) for kind in ("time_noun", "weekday", "month")
    )
    for mark in other.marks:
        alike = (
            mark.slot == "time"
            if timed
            else mark.entities[0].head == entities[0].head
            or (
                mark.slot != "time"
                and (not other.owners or other.owners[0].person != entities[0].person)
            )
        )
        if alike:
            other.marks = tuple(
                m._replace(
                    entities=entities, text=m.text.replace(mark.entities[0].text, entities[0].text)
                )
                if m is mark
                else m
                for m in other.marks
            )
            return True
    if other.in_slot("to") and entities[0].person and frame.than and frame.than.verb is None:
        raise CannotRead("unclear_reference", phrase.span)
    if not other.owners and not (other.is_state and entities[0].person):
        raise CannotRead("unclear_reference", phrase.span)
    other.owners = entities
    return True


def _varied(reader: Reader, first: Thing, thing: Thing) -> Thing:
    """ "More bags of rice than beans" compares bags; "more bottles than apples" does not."""
    if first.measure and not thing.measure:
        return thing._replace(measure=first.measure)
    lexicon = reader.story.lexicon
    held = first._replace(
        mods=thing.mods | {thing.head},
        words=(
            f"{first.head} of {thing.words[1]}",
            f"{lexicon.plural(first.head)} of {thing.words[1]}",
        ),
    )
    told = [q.thing for q in reader.told()]
    if (
        first.head != thing.head
        and first.mods
        and (any(covers(lexicon, held, t) for t in told) or thing.head in first.mods)
    ):
        return held
    return thing
