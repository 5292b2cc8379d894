"""Settles who holds, gains or loses the amount of a clause."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.meaning.cast import THEY
from engine.readers.grammar.meaning.frames import Amounted, Frame, is_each
from engine.readers.grammar.meaning.nouns import unit_of
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.meaning.themes import MOVING
from engine.readers.grammar.story.entities import Entity, Mark, any_match, listed
from engine.readers.grammar.story.quantity import LOSSES
from engine.readers.grammar.syntax.tree import phrases_in

_HAPPEN_TO_THINGS = (
    "pop",
    "break",
    "burst",
    "spill",
    "burn",
    "leak",
    "shatter",
    "crack",
    "drop",
    "fall",
    "sell",
    "check_out",
)


_POSTURES = ("be", "exist", "live", "sit", "stand", "lie", "remain", "stay", "grow", "hang")


def settle_roles(reader: Reader, frame: Frame, theme: Amounted | None) -> None:
    """Work out who holds, gives and receives, whichever way the sentence is turned."""
    lexicon, subject = reader.story.lexicon, frame.subject
    counted_subject = theme is not None and theme.prep == "subject"
    if frame.passive:
        if (
            subject
            and not counted_subject
            and not is_each(subject)
            and not subject.numbered
            and theme
            and theme.prep == ""
        ):
            receiver = reader.cast.entities(subject)
            if frame.verb == "leave":
                frame.verb, frame.sense = "have", "have"
            elif frame.sense == "give" or frame.verb == "pay":
                giver = (
                    [Mark("from", frame.owners, f"from {listed(frame.owners)}", frame.span)]
                    if "agent" in frame.flags
                    else []
                )
                frame.marks += giver
                frame.verb, frame.sense, frame.owners = (
                    "earn" if frame.verb == "pay" else "get",
                    "get",
                    receiver,
                )
        elif "agent" not in frame.flags and not (subject and is_each(subject)):
            frame.owners = ()
        if frame.verb == "leave":
            holder = subject is not None and not counted_subject and not subject.numbered
            frame.verb = frame.sense = "have" if holder else "be"
            frame.owners = reader.cast.entities(subject) if subject and holder else ()
            frame.flags.add("left")
            frame.verb_text = ""
            for item in frame.amounts:
                item.prep = "" if item.prep == "with" else item.prep
    elif counted_subject:
        frame.owners = ()
    if (
        frame.verb == "have"
        and counted_subject
        and "left" in frame.flags
        and not frame.objects
        and not frame.purpose
    ):
        frame.verb, frame.sense = "leave", "go"
        frame.flags.remove("left")
    for item in frame.amounts:
        if (
            item.prep == "with"
            and item.phrase.degree
            and frame.than
            and frame.sense in ("be", "have")
        ):
            item.prep, item.place = "", theme.place if theme else 0
    if (
        frame.passive
        and len(frame.owners) > 1
        and "agent" not in frame.flags
        and not frame.each
        and "total" not in frame.flags
        and frame.sense == "get"
    ):
        raise CannotRead("unclear_reference", frame.span)
    if (
        theme
        and subject
        and subject.head in ("side", "edge")
        and is_each(subject)
        and not any(q.per and q.per.head == subject.head for q in reader.told())
        and reader.story.words & {"area", "perimeter", "volume"}
    ):
        theme.phrase, frame.each, frame.owners = theme.phrase._replace(attribute="side"), [], ()
    sides = [each for _, each in frame.each if each and (each.of or each).head in ("side", "edge")]
    if theme and theme.phrase.wh and sides and reader.story.words & {"area", "perimeter"}:
        theme.phrase, frame.each, frame.owners = theme.phrase._replace(attribute="side"), [], ()
    if frame.verb == "stand" and theme and not counted_subject:
        theme.phrase = theme.phrase._replace(attribute="height")
    if (
        frame.passive
        and frame.sense == "make"
        and any(mark.text.startswith("into") for mark in frame.marks)
    ):
        frame.verb, frame.sense = "use", "use"
    if frame.verb in ("remain", "stay") and (
        not frame.marks
        or frame.verb == "remain"
        or (reader.in_question and any(q.sense in LOSSES for q in reader.told()))
    ):
        frame.flags.add("left")
    if frame.sense == "have" and "_with" in frame.verb:
        frame.flags.add("start" if frame.verb.startswith(("start", "begin")) else "now")
    if frame.verb in ("drop", "pop", "throw", "toss") and any(
        m.text.startswith("into") and lexicon.has("container", m.entities[0].head)
        for m in frame.marks
    ):
        frame.sense = "put"
    if (
        frame.verb == "fit"
        and not counted_subject
        and frame.owners
        and frame.owners[0].person
        and "can" not in frame.flags
    ):
        frame.sense = "do"
    if frame.verb == "carry" and {"from", "to"} <= {mark.slot for mark in frame.marks}:
        frame.sense = "do" if frame.each else "put"
    if frame.verb == "pay" and any(m.text.startswith("into") for m in frame.marks):
        frame.verb, frame.sense = "deposit", "put"
    if counted_subject:
        _settle_counted_subject(reader, frame)
        return
    if frame.sense in ("come", "go") and theme and theme.prep == "":
        frame.sense = "give" if frame.verb == "leave" and frame.link != "ing" else "do"
        if frame.verb == "leave" and frame.link == "ing":
            frame.verb, frame.sense, frame.verb_text, frame.owners = "be", "be", "", ()
            frame.flags.add("left")
    if (
        frame.sense == ""
        and theme
        and theme.prep == ""
        and (theme.phrase.degree == "more" or theme.phrase.det == "another")
        and not frame.than
        and frame.flags & {"in", "on"}
    ):
        frame.sense = "put"
    if (
        frame.sense == "be"
        and frame.verb != "be"
        and theme
        and frame.subject
        and frame.subject.pronoun != "there"
    ):
        frame.sense = "do"
    if theme and theme.prep == "" and not theme.phrase.unit and _conveys(reader, frame):
        frame.sense = "put"
    if [obj.pronoun for obj in frame.objects] in (["none"], ["nothing"]) and not frame.amounts:
        frame.objects, frame.sense = [], "do"
    for obj in frame.objects:
        entities = (
            reader.cast.entities(obj, frame.owners) if obj.head or obj.pronoun or obj.items else ()
        )
        if not entities or frame.verb == "be":
            continue
        if theme and theme.prep == "" and frame.verb in ("take", "cost") and entities[0].person:
            frame.owners = (
                entities
                if frame.verb == "take" or (subject and subject.pronoun == "it")
                else frame.owners
            )
        elif (
            theme
            and theme.prep == ""
            and (
                entities[0].person or frame.sense in ("give", "get", "make") or frame.verb == "pay"
            )
            and "_" not in frame.verb.replace("give_", "")
        ):
            frame.marks.append(Mark("to", entities, f"to {listed(entities)}", obj.span))
        elif obj.pronoun not in ("it", *THEY):
            frame.marks.append(
                Mark("place" if frame.sense == "put" else "object", entities, "", obj.span)
            )
    if frame.verb == "take" and theme and _takes_as_need(reader, frame, theme):
        frame.sense = "need"
        if (frame.owners and frame.owners[0].head == "it") or (
            subject and subject.pronoun == "it" and not frame.owners[0].person
        ):
            frame.owners = ()
    if (
        theme
        and theme.prep == ""
        and lexicon.units.measures(unit_of(reader, theme.phrase.unit)) == "money"
        and frame.verb in ("buy", "purchase", "order", "sell")
    ):
        # "$50 of shirts" that are bought is money spent, not money gained.
        frame.verb, frame.sense, frame.verb_text = (
            ("earn", "get", "") if frame.verb == "sell" else ("spend", "use", "")
        )
    if sum(mark.slot == "to" and mark.entities[0].person for mark in frame.marks) > 1:
        raise CannotRead("unread_sentence", frame.span)
    if (
        lexicon.verbs.same(frame.verb, "spend")
        and theme
        and theme.prep == ""
        and lexicon.units.measures(theme.phrase.unit) == "time"
    ):
        frame.sense = "do"


def _conveys(reader: Reader, frame: Frame) -> bool:
    """Whatever is led "into" a place or chased "out of" it has moved."""
    moves = any(m.slot == "from" or m.text.startswith(("into", "onto")) for m in frame.marks)
    return (
        moves
        and frame.sense in ("", "do")
        and reader.story.lexicon.has("conveying_verb", frame.verb)
    )


def _takes_as_need(reader: Reader, frame: Frame, theme: Amounted) -> bool:
    timed = (
        reader.story.lexicon.units.measures(theme.phrase.unit) == "time"
        or theme.phrase.adjective == "long"
        or theme.phrase.head == "time"
    )
    return (
        timed
        or (frame.subject is not None and frame.subject.pronoun == "it")
        or not (
            frame.owners
            and (
                frame.owners[0].person
                or any(e.head == "home" for mark in frame.marks for e in mark.entities)
                or reader.story.lexicon.nouns.class_of(frame.owners[0].head) == "animal"
            )
        )
    )


def _settle_counted_subject(reader: Reader, frame: Frame) -> None:
    """The things counted come, go, or are sorted by what they are or do."""
    frame.flags.add("subject")
    intransitive = not frame.objects and not frame.passive
    if frame.sense == "remove" and not frame.passive and (intransitive or frame.verb == "drop_off"):
        frame.sense = "go"
    if frame.verb == "blow" and intransitive and "off" in frame.flags:
        frame.sense = "go"
    if frame.verb == "go" and intransitive and "already" in frame.flags and not frame.marks:
        frame.sense = "go"
    if frame.verb in ("enrol", "enroll", "register") and intransitive:
        frame.sense = "come"
    if frame.verb == "hang" and intransitive:
        frame.sense = "be"
    if frame.verb == "fall" and frame.adjectives:
        frame.sense = "do"  # "fall asleep", "fall ill"
    elif frame.verb == "fall" and _is_weather(frame):
        frame.sense = "come"
    elif frame.verb in _HAPPEN_TO_THINGS and intransitive:
        frame.sense = "go"
    if (
        reader.story.lexicon.has("motion_verb", frame.verb.partition("_")[0])
        and frame.sense in ("do", "put", "")
        and intransitive
        and "ongoing" not in frame.flags
    ):
        places = tuple(e for q in reader.told() if q.is_state for e in q.in_slot("place"))
        goals = tuple(
            e for mark in frame.marks if mark.slot in ("place", "to") for e in mark.entities
        )
        changing = reader.story.words & {"now", "still", "left", "remain", "remained"}
        leaves = frame.flags & {"off", "out"} or any(e.head in ("indoors", "home") for e in goals)
        # "The children from Leeds" have not left it.
        sources = [
            m
            for m in frame.marks
            if m.slot == "from" and not (frame.subject and m.span[1] <= frame.subject.span[1])
        ]
        from_here = any(any_match(places, mark.entities) for mark in sources)
        if sources and "in" in frame.flags and not from_here:
            frame.sense = "come"
        elif sources or (leaves and "more" not in frame.flags):
            frame.sense = "go"
        elif frame.flags & {"more", "in"} or (
            any(item.phrase.degree == "more" for item in frame.amounts) and not frame.than
        ):
            frame.sense = "come"
        elif any(_may_be_within(goal, places) for goal in goals):
            frame.sense = ""
        elif places and goals and changing:
            frame.sense = "come" if any_match(places, goals) else "go"
            frame.marks = [
                mark._replace(slot="to") if mark.slot == "place" else mark for mark in frame.marks
            ]
        if frame.sense == "go" and goals and sources:
            frame.sense = "put"
    if (
        frame.passive
        and frame.verb in ("fill", "occupy")
        and not frame.each
        and any(
            q.thing.head == item.phrase.head and q.is_state
            for q in reader.told()
            for item in frame.amounts
        )
    ):
        frame.sense, frame.verb = "be", "be"
        frame.adjectives.append("taken")
    if (
        frame.passive
        and frame.verb == "take"
        and not frame.flags & {"agent", "past", "already"}
        and not any(m.slot == "from" for m in frame.marks)
    ):
        frame.sense, frame.verb = "be", "be"
        frame.adjectives.append("taken")
    moves = (
        frame.sense in ("come", "go")
        or (frame.passive and frame.sense in (*MOVING, "need", "share"))
        or (frame.sense == "put" and intransitive)
    )
    for obj in frame.objects if frame.verb != "be" else ():
        if obj.pronoun not in ("it", *THEY) and (obj.head or obj.items or obj.pronoun):
            entities = reader.cast.entities(obj)
            slot = "from" if frame.sense == "go" else "place" if frame.sense == "come" else "object"
            frame.marks.append(Mark(slot, entities, listed(entities), obj.span))
    if not moves:
        if frame.verb not in _POSTURES:
            text = frame.verb_text or reader.story.lexicon.verbs.inflect(
                frame.verb.partition("_")[0], "past" if "past" in frame.flags else "base"
            )
            frame.marks.insert(0, Mark("doing", (Entity(frame.verb, text=text),), text, frame.span))
        frame.sense = "be"
        frame.flags -= {"planned", "goal"}


def _is_weather(frame: Frame) -> bool:
    """Snow that falls adds to what is there, unless it falls from somewhere."""
    stuff = {p.head for p in phrases_in(frame.subject)} if frame.subject else set()
    return bool(stuff & {"snow", "rain", "hail"}) and not any(m.slot == "from" for m in frame.marks)


def _may_be_within(goal: Entity, places: tuple[Entity, ...]) -> bool:
    """ "Another branch" and "upstairs" may well be in the tree, or on the bus."""
    heads = {place.head for place in places}
    storey = goal.head in ("upstairs", "downstairs") and not heads & {"upstairs", "downstairs"}
    return bool(places) and (storey or ("other" in goal.mods and goal.head not in heads))
