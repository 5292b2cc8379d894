"""Clauses whose verb and preposition together set the sense, such as "grew by" and "grew to"."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.meaning.frames import Amounted, Frame
from engine.readers.grammar.meaning.measured import is_measure
from engine.readers.grammar.meaning.reader import Reader

_TALLIES = ("total", "count", "tally")
_LEVELS = ("reading", "membership", "enrollment", "enrolment", "attendance", "level", "setting")
_EITHER_WAY = ("change", "alter", "adjust", "vary", "shift")
_DIALS = ("thermometer", "odometer", "counter", "scale", "gauge", "meter", "pedometer", "it")


def settle_change(reader: Reader, frame: Frame) -> None:
    """ "Grew by 3 cm" is a change of a measure, and "grew to 3 cm" its new value."""
    for item in frame.amounts if frame.subject and not frame.subject.numbered else ():
        frame.sense = _way_of_change(reader, frame, item) or frame.sense
        if frame.sense not in ("rise", "fall") or item.prep not in ("by", "to", ""):
            continue
        start = next((other for other in frame.amounts if other.prep == "from"), None)
        if item.prep == "to" and start:
            raise CannotRead("unread_phrase", start.phrase.span)
        changed = frame.objects[0] if frame.objects and item.prep else frame.subject
        if item.prep == "to":
            frame.verb, frame.sense, frame.verb_text = "be", "have", ""
            frame.flags |= {"now", "running"} if changed and changed.head in _TALLIES else {"now"}
        item.prep, item.phrase = "", item.phrase._replace(degree="")
        frame.passive, frame.objects = False, []
        if changed and (is_measure(reader, changed) or changed.head in (*_LEVELS, *_TALLIES)):
            holder = changed.owner or changed.of
            named = holder and changed.head not in ("number", "amount", *_TALLIES)
            frame.owners = reader.cast.entities(holder) if holder and named else ()
        elif changed and changed is not frame.subject:
            frame.owners = reader.cast.entities(changed.owner or changed, frame.owners)
            frame.verb_text = ""


def settle_idiom(reader: Reader, frame: Frame) -> None:
    """Turns of phrase that only say what someone has, or is given."""
    subject, lemma = frame.subject, frame.verb.partition("_")[0]
    by_prep = {item.prep: item for item in frame.amounts}
    holding: tuple[str, str] | None = None
    if lemma in ("start", "begin", "end", "finish") and "with" in by_prep and "" not in by_prep:
        holding = ("with", "start" if lemma in ("start", "begin") else "now")
    elif lemma in ("start", "begin") and "at" in by_prep and by_prep["at"].phrase.unit == "degree":
        holding = ("at", "start")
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
        if not frame.objects[0].owner:
            frame.owners = ()  # whoever changes "the total" need not own it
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
        if frame.link == "to":
            # "She buys 9 to go with the 35" tells what she had before.
            holding, frame.flags = ("with", "start"), frame.flags - {"goal", "planned"}
    elif lemma == "walk" and "with" in by_prep and "" not in by_prep and frame.verb != "walk":
        holding, frame.marks = ("with", "start" if frame.verb == "walk_in" else "left"), []
    elif lemma == "make" and frame.link == "to" and _only_a_number(frame) and reader.told():
        # "She adds some more to make twelve."
        holding, frame.owners = ("", "now"), ()
        frame.flags -= {"goal", "planned"}
    elif (
        lemma in ("read", "show", "know")
        and "" in by_prep
        and (lemma == "know" or (subject and subject.head in _DIALS))
    ):
        holding = ("", "")
    elif (
        lemma in ("take", "bring")
        and "" in by_prep
        and {"already", "past"} <= frame.flags
        and [m.slot for m in frame.marks] == ["to"]
        and frame.owners
    ):
        # "She had taken $65 to the store" tells what she had with her.
        holding, frame.marks = ("", "start"), []
    elif (
        lemma == "count"
        and "" in by_prep
        and "then" in (*frame.flags, frame.link)
        and frame.marks
        and any(q.has("echo") for q in reader.story.quantities)
    ):
        holding, frame.owners = ("", "now"), ()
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
            and frame.verb
            in ("cost", "weigh", "pay", "spend", "earn", "measure", "score", "charge", "save")
        ):
            item.phrase = item.phrase._replace(wh="many" if frame.verb == "score" else "much")
        elif (
            item.phrase.wh == "what"
            and item.phrase.head in ("length", "mass", "weight", "volume")
            and frame.verb != "be"
        ):
            item.phrase = item.phrase._replace(wh="much", head="")
    if holding:
        for item in frame.amounts:
            item.prep = "" if item.prep == holding[0] else item.prep
        frame.verb = frame.sense = "have" if frame.owners else "be"
        frame.verb_text, frame.passive, frame.objects = "", False, []
        frame.flags |= {holding[1]} - {""}


def _way_of_change(reader: Reader, frame: Frame, item: Amounted) -> str:
    """ "rise" or "fall", for a verb that is not always one of those."""
    phrase, verb = item.phrase, frame.verb.partition("_")[0]
    measure = reader.story.lexicon.units.measures(phrase.unit)
    measured = not (phrase.head or phrase.of) and (phrase.unit or phrase.wh == "much")
    if frame.verb in _EITHER_WAY and item.prep == "by":
        detail = "We are not told whether it went up or down."
        reader.story.flaw = CannotRead("missing_quantity", frame.span, detail)
    if frame.verb in ("grow", "gain", "drop", "raise", *_EITHER_WAY) and (
        item.prep in ("by", "to") or (item.prep == "" and measured and measure != "money")
    ):
        return "fall" if frame.verb == "drop" else "rise"
    scale = reader.story.lexicon.comparatives.get(phrase.degree)
    if (
        scale
        and scale.attribute
        and measured
        and not frame.than
        and verb in ("get", "become", "make")
    ):
        if verb == "make" and frame.objects:
            item.prep = "by"
        return "rise" if scale.sign > 0 else "fall"
    totalled = frame.subject is not None and frame.subject.head in _TALLIES
    if (
        verb == "reach"
        and item.prep == ""
        and (totalled or measure == "money")
        and frame.flags & {"past", "already"}
    ):
        item.prep = "to"
        return "rise"
    if len(frame.amounts) > 1 or not (measured or totalled):
        return ""
    if (
        item.prep == "to"
        and reader.story.lexicon.has("adjusting_verb", verb)
        and measure != "percent"
    ):
        return "rise"
    if item.prep == "by" and (frame.flags & {"up", "down"} or verb in ("climb", "cut", "trim")):
        return "rise" if "up" in frame.flags or verb == "climb" else "fall"
    gains_weight = frame.verb == "put_on" and measure == "weight" and not frame.objects
    return "rise" if gains_weight and not any(m.slot == "place" for m in frame.marks) else ""


def _only_a_number(frame: Frame) -> bool:
    phrase = frame.amounts[0].phrase if len(frame.amounts) == 1 else None
    return bool(
        phrase and phrase.number and not (phrase.head or phrase.unit or phrase.of or phrase.degree)
    )
