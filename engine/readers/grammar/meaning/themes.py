"""Finds the amount that a clause's verb is about."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.meaning.cast import THEY
from engine.readers.grammar.meaning.frames import Amounted, Frame, is_each
from engine.readers.grammar.meaning.nouns import named_thing
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.meaning.values import (
    VAGUE,
    is_rest,
)
from engine.readers.grammar.story.quantity import GAINS, LOSSES
from engine.readers.grammar.story.things import related
from engine.readers.grammar.syntax.tree import Phrase, has_amount

MOVING = (*GAINS, *LOSSES, "put")


def find_theme(reader: Reader, frame: Frame) -> Amounted | None:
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
        and not (frame.sense == "share" and any(map(is_rest, frame.objects)))
        and not (
            frame.objects
            and frame.sense in MOVING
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
    adding = frame.sense in ("put", "make") and not frame.objects and not frame.passive
    if (
        adding
        and len(others) == 1
        and others[0].prep in ("on", "in")
        and others[0].phrase.degree == "more"
    ):
        # In "she threads on 16 more", "on" belongs to the verb.
        others[0].prep, frame.sense = "", "put"
        return others[0]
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
        return frame.sense in MOVING and (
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
            and frame.sense in MOVING
            and any(
                not q.has("price") and (q.thing.measure != "money" or not frame.amounts)
                for q in reader.told()
            )
        )
    if (
        phrase.head
        in (
            "collection",
            "handful",
            "lot",
            "bunch",
            "couple",
            "load",
            "number",
            "amount",
            "part",
            "portion",
        )
        and not phrase.owner
        and phrase.det != "the"
    ):
        if "certain" in phrase.mods and phrase.of:
            return True
        if phrase.head == "collection" and not reader.told() and len(reader.upcoming) > 2:
            return False
        code = "vague_amount" if phrase.det in ("a", "an") else "unread_phrase"
        reader.story.flaw = CannotRead(code, phrase.span)
        return False
    if phrase.det in ("a", "an", "another") or (
        phrase.det == "the" and not phrase.plural and not told
    ):
        return frame.sense in (*MOVING, "have", "be", "need") and bool(phrase.head)
    return frame.sense in (*MOVING, "have", "be") or (
        bool(frame.amounts) and phrase.plural and not phrase.det and not phrase.owner
    )
