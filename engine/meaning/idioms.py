"""Clauses whose verb and preposition together set the sense, such as "grew by" and "grew to"."""

from engine.meaning.frames import Frame
from engine.meaning.measured import is_measure
from engine.meaning.reader import Reader
from engine.refusal import CannotRead

_DIALS = ("thermometer", "odometer", "counter", "scale", "gauge", "meter", "pedometer", "it")


def settle_change(reader: Reader, frame: Frame) -> None:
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


def settle_idiom(reader: Reader, frame: Frame) -> None:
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
