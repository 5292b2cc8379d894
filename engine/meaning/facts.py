"""Turns a frame's amounts into described quantities."""

from engine.meaning import groups
from engine.meaning.cast import THEY
from engine.meaning.comparisons import at_time, compare, is_comparison
from engine.meaning.frames import Amounted, Frame, is_each
from engine.meaning.measures import is_measure
from engine.meaning.nouns import named_thing, of_attribute, thing_of, unit_of, with_mods
from engine.meaning.reader import Reader
from engine.meaning.shares import SHARES, ask_share
from engine.meaning.values import (
    VAGUE,
    is_part,
    is_rest,
    part_thing,
    single,
    state_value,
    take_part,
    whole_of,
)
from engine.refusal import CannotRead
from engine.story.entities import Entity, Mark, any_match, listed
from engine.story.prices import ADJUSTMENTS
from engine.story.quantity import GAINS, LOSSES, Quantity
from engine.story.story import Target, Var
from engine.story.things import Thing, related
from engine.syntax.tree import Phrase, has_amount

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
)
_POSTURES = ("be", "exist", "live", "sit", "stand", "lie", "remain", "stay", "grow")
_DIALS = ("thermometer", "odometer", "counter", "scale", "gauge", "meter", "pedometer", "it")
_MOVING = (*GAINS, *LOSSES, "put")


def read_facts(reader: Reader, frame: Frame) -> None:
    """Add a quantity for the frame's theme, and one for each other amount in it."""
    _settle_change(reader, frame)
    _settle_idiom(reader, frame)
    theme = _theme(reader, frame)
    _settle_roles(reader, frame, theme)
    if frame.verb == "be" and "away" in frame.flags and frame.inner:
        frame.flags.add("unread")
    if frame.flags & {"unread", "uncertain"} and frame.amounts:
        raise CannotRead(
            "uncertain_event" if "uncertain" in frame.flags else "unread_sentence", frame.span
        )
    for mark in (
        frame.marks
        if any(item.phrase.number for item in frame.amounts) and not reader.in_question
        else ()
    ):
        if (
            len(mark.entities) > 1
            and mark.slot in ("time", "to")
            and frame.sense != "share"
            and "total" not in frame.flags
        ):
            raise CannotRead(
                "unread_phrase",
                mark.span,
                "It is not clear whether the amount is for each of these or for all together.",
            )
    if (
        not frame.amounts
        and "more" in frame.flags
        and frame.sense in _MOVING
        and "negated" not in frame.flags
        and reader.told()
    ):
        reader.story.flaw = CannotRead("vague_amount", frame.span)
    groups.bind_each(reader, frame, theme)
    if (
        frame.than
        and not any(item.phrase.degree or "same" in item.phrase.mods for item in frame.amounts)
        and (frame.amounts or reader.told())
    ) and (
        has_amount(frame.than)
        or frame.than.verb
        or any(item.phrase.times for item in frame.amounts)
        or reader.story.quote(frame.than.span).lower().startswith("than")
    ):
        raise CannotRead("unread_phrase", frame.than.span)
    for item in sorted(
        frame.amounts, key=lambda item: item is not theme and item.prep != "subject"
    ):
        is_theme = item is theme or (
            theme is not None and item.prep == theme.prep and item.place == theme.place
        )
        for quantity in _described(reader, frame, item, theme if not is_theme else None, is_theme):
            item.quantity = _valued(reader, frame, item, quantity)
            groups.read_size(reader, frame, item)


def _settle_change(reader: Reader, frame: Frame) -> None:
    """ "Grew by 3 cm" is a change of a measure, and "grew to 3 cm" its new value."""
    measures = reader.story.lexicon.units.measures
    for item in frame.amounts if frame.subject and not frame.subject.numbered else ():
        phrase = item.phrase
        measured = not (phrase.head or phrase.of) and (
            phrase.unit or phrase.wh == "much" or frame.sense in ("rise", "fall")
        )
        if frame.verb in ("grow", "gain", "drop", "change", "raise") and (
            item.prep in ("by", "to")
            or (item.prep == "" and measured and measures(phrase.unit) != "money")
        ):
            if frame.verb == "change" and item.prep == "by":
                reader.story.flaw = CannotRead(
                    "missing_quantity", frame.span, "We are not told whether it went up or down."
                )
            frame.sense = "fall" if frame.verb == "drop" else "rise"
        if frame.sense in ("rise", "fall") and item.prep in ("by", "to", ""):
            start = next((other for other in frame.amounts if other.prep == "from"), None)
            if item.prep == "to" and start:
                raise CannotRead("unread_phrase", start.phrase.span)
            if item.prep == "to":
                frame.verb, frame.sense, frame.verb_text = "be", "have", ""
                frame.flags.add("now")
            item.prep, item.phrase = "", phrase._replace(degree="")
            frame.passive, frame.objects = False, []
            subject = frame.subject
            if subject and (is_measure(reader, subject) or subject.head == "reading"):
                holder = subject.owner or subject.of
                frame.owners = (
                    reader.cast.entities(holder)
                    if holder and subject.head not in ("number", "amount")
                    else ()
                )


def _settle_idiom(reader: Reader, frame: Frame) -> None:
    """Turns of phrase that only say what someone has, or is given."""
    subject, lemma = frame.subject, frame.verb.partition("_")[0]
    by_prep = {item.prep: item for item in frame.amounts}
    holding: tuple[str, str] | None = None
    if lemma in ("start", "begin", "end", "finish") and "with" in by_prep and "" not in by_prep:
        holding = ("with", "start" if lemma in ("start", "begin") else "now")
    elif (
        lemma == "stand"
        and "at" in by_prep
        and by_prep["at"].phrase.unit not in ("foot", "inch", "meter", "centimeter")
    ):
        holding = ("at", "")
    elif (
        lemma == "make"
        and frame.passive
        and ("of" in by_prep or "from" in by_prep)
        and subject
        and not subject.numbered
    ):
        holding = ("of" if "of" in by_prep else "from", "")
    elif (
        lemma == "bring"
        and "to" in by_prep
        and frame.objects
        and frame.objects[0].head in ("total", "number", "collection", "score", "balance")
    ):
        holding = ("to", "now")
    elif (
        lemma in ("make", "leave", "give")
        and subject
        and subject.det in ("that", "this")
        and not subject.head
        and ("" in by_prep or "with" in by_prep)
    ):
        frame.owners = reader.cast.entities(frame.objects[0]) if frame.objects else ()
        holding = ("" if "" in by_prep else "with", "left" if lemma == "leave" else "now")
    elif (
        lemma in ("come", "amount")
        and "to" in by_prep
        and reader.story.lexicon.units.measures(by_prep["to"].phrase.unit) == "money"
    ):
        by_prep["to"].prep, frame.verb, frame.sense = "", "cost", "cost"
    elif lemma in ("present", "supply", "provide") and "with" in by_prep and frame.objects:
        by_prep["with"].prep, frame.verb, frame.sense, frame.verb_text = "", "give", "give", ""
    elif (lemma == "cut" and "from" in by_prep) or (
        lemma == "cut" and any(mark.slot == "from" for mark in frame.marks)
    ):
        frame.verb, frame.sense = "cut_off", "remove"
    elif (
        lemma in ("go", "come", "set", "leave", "arrive", "return")
        and "with" in by_prep
        and frame.owners
        and not frame.objects
        and "" not in by_prep
        and lemma != "leave"
    ):
        holding = ("with", "now" if lemma in ("come", "return") else "")
        frame.marks = []
    elif (
        lemma in ("read", "show", "know")
        and "" in by_prep
        and (lemma == "know" or (subject and subject.head in _DIALS))
    ):
        holding = ("", "")
    elif lemma == "leave" and frame.passive and "with" in by_prep:
        holding = ("with", "left")
    elif (lemma in ("price", "value") and "at" in by_prep) or (
        lemma == "be" and "worth" in by_prep and not frame.each
    ):
        by_prep["at" if "at" in by_prep else "worth"].prep = ""
        frame.verb, frame.sense, frame.passive, frame.verb_text = "cost", "cost", False, ""
    for item in frame.amounts:
        if (
            item.phrase.wh == "what"
            and not item.phrase.head
            and frame.verb in ("cost", "weigh", "pay", "spend", "earn", "measure")
        ):
            item.phrase = item.phrase._replace(wh="much")
    if holding:
        by_prep[holding[0]].prep = ""
        frame.verb = frame.sense = "have" if frame.owners else "be"
        frame.verb_text, frame.passive, frame.objects = "", False, []
        frame.flags |= {holding[1]} - {""}


def _theme(reader: Reader, frame: Frame) -> Amounted | None:
    """The amount that the verb is about. A phrase with no number will do if it hints at one."""
    if frame.verb == "come_in" and frame.objects and has_amount(frame.objects[0]):
        # "Eggs come in boxes of 6" tells of a box, not of an arrival.
        frame.verb, frame.sense, frame.owners, frame.verb_text = "be", "be", (), ""
        frame.amounts.append(Amounted(frame.objects.pop(0), "in", 1, None))
        return None
    stated = [item for item in frame.amounts if item.prep == ""]
    if stated:
        measured = [item for item in stated if not (item.phrase.head == "time" and len(stated) > 1)]
        return measured[0]
    subject = frame.subject
    counted = [item for item in frame.amounts if item.prep == "subject"]
    changing = frame.sense in ("rise", "fall") or frame.verb in ("grow", "drop", "change")
    if (
        counted
        and not any(map(has_amount, frame.objects))
        and not (
            frame.objects
            and frame.sense in _MOVING
            and frame.sense not in ("come", "go")
            and any(i.prep != "subject" for i in frame.amounts)
        )
    ):
        return counted[0]
    hinted: list[Amounted] = []
    things_act = frame.passive or frame.sense in ("come", "go", "be") or not frame.objects
    if (
        subject
        and not changing
        and (
            is_rest(subject)
            or (things_act and _hints(reader, frame, subject, True))
            or (subject.det in VAGUE and not subject.numbered)
        )
    ):
        hinted = [Amounted(subject, "subject", 0, None)]
    elif (
        frame.objects
        and (frame.sense not in ("come", "go") or has_amount(frame.objects[-1]))
        and not (frame.verb == "be" and subject and subject.pronoun != "there")
    ):
        obj = frame.objects[-1]
        items = obj.items if obj.items and obj.det != "or" else (obj,)
        hinted = [
            Amounted(item, "", 1, None) for item in items if _hints(reader, frame, item, False)
        ]
        if hinted:
            frame.objects.pop()
    if hinted:
        frame.amounts += hinted
        return hinted[0]
    others = [
        item
        for item in frame.amounts
        if item.prep not in ("of", "ago", "later") and item.phrase.numbered
    ]
    if (
        len(others) == 1
        and not frame.objects
        and frame.sense in ("do", "be", "")
        and not frame.passive
        and others[0].prep in ("to", "for", "at", "on", "through")
        and others[0].phrase.unit not in ("dollar", "sterling")
    ):
        return others[0]
    return None


def _hints(reader: Reader, frame: Frame, phrase: Phrase, as_subject: bool) -> bool:
    lexicon = reader.story.lexicon
    if (
        is_rest(phrase)
        or phrase.det in VAGUE
        or has_amount(phrase.of)
        or (phrase.size and not phrase.name)
    ):
        return True
    if phrase.pronoun in ("none", "nothing") and "left" in frame.flags and not as_subject:
        return True
    if is_each(phrase) or phrase.name or phrase.pronoun in ("nobody", "none", "nothing"):
        return False
    if "equal" in phrase.mods and phrase.head in ("number", "amount"):
        return False
    if "same" in phrase.mods and phrase.head in ("number", "amount"):
        return (not frame.each and frame.sense != "have") or frame.than is not None
    thing = named_thing(reader, phrase)
    told = thing is not None and any(related(lexicon, q.thing, thing) for q in reader.told())
    if as_subject:
        return frame.sense in _MOVING and (
            (
                told
                and not (
                    thing and lexicon.nouns.class_of(thing.head) == "person" and not phrase.plural
                )
            )
            or (frame.passive and phrase.pronoun in THEY)
        )
    if phrase.pronoun or (phrase.det in ("all", "both") and thing is None):
        return (
            phrase.pronoun in ("", "them", "it", "everything")
            and frame.sense in _MOVING
            and bool(reader.told())
        )
    if (
        phrase.head
        in ("handful", "lot", "bunch", "couple", "load", "number", "amount", "part", "portion")
        and not phrase.owner
        and phrase.det != "the"
    ):
        reader.story.flaw = CannotRead("vague_amount", phrase.span)
        return False
    if phrase.det in ("a", "an", "another") or (
        phrase.det == "the" and not phrase.plural and not told
    ):
        return frame.sense in (*_MOVING, "have", "be", "need") and bool(phrase.head)
    return frame.sense in (*_MOVING, "have", "be") or (
        bool(frame.amounts) and phrase.plural and not phrase.det and not phrase.owner
    )


def _settle_roles(reader: Reader, frame: Frame, theme: Amounted | None) -> None:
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


def _takes_as_need(reader: Reader, frame: Frame, theme: Amounted) -> bool:
    timed = (
        reader.story.lexicon.units.measures(theme.phrase.unit) == "time"
        or theme.phrase.adjective == "long"
        or theme.phrase.head == "time"
    )
    return (
        timed
        or (frame.subject is not None and frame.subject.pronoun == "it")
        or not (frame.owners and frame.owners[0].person)
    )


def _settle_counted_subject(reader: Reader, frame: Frame) -> None:
    """The things counted come, go, or are sorted by what they are or do."""
    frame.flags.add("subject")
    intransitive = not frame.objects and not frame.passive
    if frame.verb in _HAPPEN_TO_THINGS and intransitive:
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
        changing = reader.story.words & {"now", "still", "left", "remain"}
        if any(mark.slot == "from" for mark in frame.marks) or frame.flags & {"off", "out"}:
            frame.sense = "go"
        elif frame.flags & {"more", "in"} or (
            any(item.phrase.degree == "more" for item in frame.amounts) and not frame.than
        ):
            frame.sense = "come"
        elif places and goals and changing:
            frame.sense = "come" if any_match(places, goals) else "go"
            frame.marks = [
                mark._replace(slot="to") if mark.slot == "place" else mark for mark in frame.marks
            ]
        if frame.sense == "go" and goals and any(mark.slot == "from" for mark in frame.marks):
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
        or (frame.passive and frame.sense in (*_MOVING, "need", "share"))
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


def _described(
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
            and frame.sense not in _MOVING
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
        thing = thing_of(reader, phrase, verb, group if isinstance(group, Thing) else None)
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
    quantity.thing = with_mods(lexicon, before, tuple(frame.adjectives))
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
    if money and item.prep in ("for", "at", "worth") and not verbs.same(frame.verb, "spend"):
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
            if item.prep == "at" and quantity.per is None and not goods.has("single"):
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


def _repeats(reader: Reader, phrase: Phrase, quantity: Quantity) -> bool:
    """ "The 9 boxes" only points back at boxes that the story has counted."""
    story = reader.story
    if (
        not phrase.number
        or phrase.det not in ("the", "those", "these", "all")
        or (phrase.mods and phrase.mods[0] in ("other", "remaining", "first", "last", "next"))
        or not (quantity.has("aside") or reader.in_question)
    ):
        return False
    if not any(
        story.vars[q.var].value == phrase.number.value
        and related(story.lexicon, q.thing, quantity.thing)
        for q in reader.told()
    ):
        return False
    story.name_only(phrase.number.span, "it repeats an amount already told")
    return True


def _valued(reader: Reader, frame: Frame, item: Amounted, quantity: Quantity) -> Quantity:
    phrase, story = item.phrase, reader.story
    quantity.words = frozenset(
        word
        for p in (phrase, phrase.of, frame.subject, item.before)
        if p
        for word in (p.head, *p.mods)
    )
    if is_comparison(reader, frame, phrase, quantity):
        return compare(reader, frame, phrase, quantity)
    sorted_from, quantity.whole = quantity.whole, None
    quantity.among = sorted_from.thing if sorted_from else None
    if _repeats(reader, phrase, quantity):
        return quantity
    at_time(reader, frame, quantity)
    if phrase.wh in ("what", "which") and phrase.head in SHARES:
        ask_share(reader, frame, quantity, phrase, sorted_from)
        return quantity
    if phrase.wh:
        quantity.flags |= {"others"} if "other" in phrase.mods else set()
        quantity.flags |= {"asked"} | (
            {"they"} if frame.subject and frame.subject.pronoun in THEY else set()
        )
    elif is_part(phrase) and quantity.thing.unit != "percent":
        if sorted_from and (phrase.of is None or phrase.of.pronoun):
            thing, quantity.thing = quantity.thing, sorted_from.thing
            take_part(reader, quantity, phrase)
            quantity.thing = thing
        else:
            take_part(reader, quantity, phrase)
        return quantity
    elif phrase.number or phrase.dozen:
        state_value(reader, quantity, phrase)
    elif phrase.pronoun in ("none", "nothing"):
        quantity.status, quantity.flags = "given", quantity.flags | {"none"}
        story.equate(quantity.var, story.fact("none", "whole", quantity.thing.unit), phrase.span)
    elif is_rest(phrase):
        quantity.status, quantity.flags = "defined", quantity.flags | {"rest"}
    elif phrase.det in ("a", "an", "another") or (
        phrase.det == "the"
        and not phrase.plural
        and phrase.head
        and not story.lexicon.has("mass_noun", phrase.head)
    ):
        single(reader, quantity, phrase)
        counts = quantity.per or story.lexicon.fact(f"cent:{quantity.thing.head}")
        quantity.flags |= set() if counts else {"single"}
    elif phrase.det in VAGUE or not (phrase.det or phrase.pronoun or phrase.owner):
        quantity.status = "vague"
        quantity.flags |= set() if phrase.det in VAGUE else {"bare"}
    else:
        quantity.status, quantity.flags = "defined", quantity.flags | {"echo", "all"}
        quantity.flags |= {"own"} if phrase.owner or (phrase.of and phrase.of.owner) else set()
    inner = phrase.of
    if (inner is not None and is_each(inner)) or (
        set(phrase.mods) & {"daily", "weekly", "monthly", "yearly", "annual", "hourly"}
        and not quantity.has("aside")
    ):
        raise CannotRead("unread_phrase", phrase.span)
    if phrase.wh and phrase.dozen:
        dozens = story.new_var(Var("the dozens", "", words=("dozen", "dozen"), divisible=True))
        story.product(
            "conversion", quantity.var, (dozens, story.fact("item", "dozen")), phrase.span, "dozen"
        )
        story.last_steps.append(
            lambda: setattr(story, "target", Target((dozens,), frame.span, "That is {}"))
        )
    partitive = (
        inner is not None and not phrase.head and not phrase.unit and inner.det not in ("a", "an")
    )
    if partitive and inner is not None and inner.number:
        quantity.whole = whole_of(reader, quantity, inner)
    elif partitive or sorted_from:
        quantity.flags |= {"some of"}
        if inner is not None and inner.owner and not quantity.in_slot("from"):
            holder = reader.cast.entities(inner.owner)
            if holder != quantity.owners:
                quantity.marks += (Mark("from", holder, f"from {listed(holder)}", inner.span),)
    if sorted_from and quantity.whole is None:
        kin = [
            q
            for q in reader.told()
            if q is not quantity
            and related(story.lexicon, q.thing, sorted_from.thing)
            and not q.has("sorted")
            and q.per is None
        ]
        quantity.whole = kin[-1] if len(kin) == 1 else None
    return quantity
