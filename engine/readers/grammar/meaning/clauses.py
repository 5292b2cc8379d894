"""Reads one clause, and the small clauses inside it, into the story."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.meaning.choices import ask_which
from engine.readers.grammar.meaning.clocks import ask_clock
from engine.readers.grammar.meaning.comparisons import compare
from engine.readers.grammar.meaning.copula import read_copula
from engine.readers.grammar.meaning.facts import read_facts
from engine.readers.grammar.meaning.frames import Frame, is_each
from engine.readers.grammar.meaning.framing import open_frame
from engine.readers.grammar.meaning.measured import is_measure
from engine.readers.grammar.meaning.measures import value_of
from engine.readers.grammar.meaning.nouns import named_thing
from engine.readers.grammar.meaning.puzzles import read_puzzle
from engine.readers.grammar.meaning.ratios import share_in_ratio, take_ratio
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.meaning.values import factor_var, is_part
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Target
from engine.readers.grammar.syntax.tree import Clause, Phrase, Word, phrases_in

# Verbs after which "to buy 3" or "buying 3" really happens.
_FACTUAL = (
    "go",
    "stop",
    "help",
    "work",
    "finish",
    "start",
    "begin",
    "continue",
    "keep",
    "proceed",
    "happen",
    "end_up",
    "end",
    "travel",
    "drive",
    "walk",
    "run",
    "ride",
)


def read_clause(reader: Reader, clause: Clause, outer: Frame | None = None) -> Frame | None:
    story = reader.story
    reader.in_question |= clause.question
    frame = None
    for phrase in phrases_in(clause):
        if (
            phrase.plural
            and not phrase.name
            and not phrase.wh
            and (thing := named_thing(reader, phrase))
        ):
            reader.nouns.append(thing)
        if phrase.items and not phrase.numbered:
            story.lists.append([frozenset((item.head, *item.mods)) for item in phrase.items])
    if clause.verb and clause.verb.lemma == "let" and not clause.question and reader.told():
        raise CannotRead("unread_sentence", clause.span)
    if read_puzzle(reader, clause) or _restates(reader, clause) or ask_which(reader, clause):
        return None
    if not ask_clock(reader, clause) and not read_copula(reader, clause):
        frame = open_frame(reader, clause, outer)
        if outer:
            _place_in_time(frame, outer)
        ratio = take_ratio(frame)
        early = [
            entry
            for entry in frame.inner
            if entry[0].span[0] < (clause.verb.span[0] if clause.verb else 0)
            and entry[0].link in ("after", "ing", "which", "done")
        ]
        for inner, before in early:
            _read_inner(reader, frame, inner, before)
        read_facts(reader, frame)
        if ratio:
            share_in_ratio(reader, frame, ratio)
        for inner, before in frame.inner:
            if inner.span == clause.span:
                raise CannotRead("unread_phrase", inner.span)
            if (inner, before) not in early:
                _read_inner(reader, frame, inner, before)
        asked = [item.quantity for item in frame.amounts if item.phrase.wh and item.quantity]
        if asked and asked[0].has("asked"):
            if (
                story.target
                or len(asked) > 1
                or any(
                    item.phrase.wh in ("what", "which", "who")
                    and item.phrase.head not in ("amount", "number", "distance", "rate", "change")
                    for item in frame.amounts
                )
            ):
                raise CannotRead("unread_question", clause.span)
            asked[0].purpose = frame.purpose
            story.target = Target((asked[0].var,), clause.span)
    return frame


def _restates(reader: Reader, clause: Clause) -> bool:
    """ "That is 6 fewer than Yasmin has" and "That was half" are about the last amount."""
    subject, told = clause.subject, [q for q in reader.told() if not q.has("bare", "echo")]
    if (
        not (
            subject
            and subject.det in ("that", "this")
            and not subject.head
            and clause.verb
            and clause.verb.lemma == "be"
            and told
        )
        or clause.question
    ):
        return False
    _describe_again(reader, None, clause, told[-1])
    return True


def _place_in_time(frame: Frame, outer: Frame) -> None:
    """What comes "after" in the words came before in the story."""
    if (
        (frame.link in ("after", "ing") and outer.sense in ("have", "be"))
        or outer.order > frame.order
        or (outer.subject and frame.span[1] <= outer.subject.span[1] and frame.link != "before")
    ):
        frame.order = outer.order - 0.25
    if (
        not outer.amounts
        and outer.sense in ("", "do")
        and outer.verb not in _FACTUAL
        and not outer.objects
        and not outer.marks
        and frame.link == "to"
    ):
        frame.flags.add("uncertain")
    if frame.link == "to" and outer.verb not in ("take", "use", "spend"):
        frame.flags.add("goal")
        frame.flags |= outer.flags & {"planned"}
        if outer.sense in ("have", "be", "need") or "goal" in outer.flags:
            frame.flags.add("planned")


def _read_inner(reader: Reader, frame: Frame, inner: Clause, before: Phrase | None) -> None:
    assert inner.verb is not None
    lemma = inner.verb.lemma
    describes = inner.link in ("which", "done") or (
        inner.link == "ing"
        and before is not None
        and before is not frame.subject
        and reader.story.lexicon.verbs.sense(lemma) in ("have", "cost", "weigh", "measure")
    )
    if inner.subject and is_each(inner.subject) and not inner.subject.head and before is not None:
        before = next(
            (item.phrase for item in reversed(frame.amounts) if item.phrase.plural), before
        )
        inner = inner._replace(
            subject=inner.subject._replace(head=before.head, mods=before.mods, unit=before.unit)
        )
    elif (
        inner.link == "ing"
        and lemma in ("make", "leave")
        and reader.story.text[: inner.span[0]].rstrip().endswith(",")
        and (lemma == "leave" or _gives_the_total(frame, inner))
    ):
        read_clause(reader, inner._replace(subject=Phrase(inner.span, det="that"), link=""))
        return
    elif describes and inner.subject is None and before is not None:
        item = next((item for item in frame.amounts if item.phrase is before), None)
        comparing = (
            any(
                isinstance(part, Phrase) and (part.degree or part.times or is_part(part))
                for part in inner.parts
            )
            and lemma == "be"
        )
        if comparing and item and item.quantity and before.number:
            _describe_again(reader, frame, inner, item.quantity)
            return
        if before.name and frame.than and not before.numbered:
            reader.story.leap("any one", inner.span)
        if (
            inner.link == "which"
            and lemma in ("leave", "make")
            and reader.story.text[: inner.span[0]].rstrip().endswith(",")
        ):
            read_clause(reader, inner._replace(subject=Phrase(inner.span, det="that")))
            return
        plain = (
            before._replace(posts=())
            if before.name
            else before._replace(
                number=None, dozen=None, size=None, wh="", degree="", posts=(), det="the"
            )
        )
        if not plain.head and item and item.quantity:
            plain = plain._replace(head=item.quantity.thing.head, unit="", of=None)
        inner = inner._replace(subject=plain)
    known = len(reader.story.quantities)
    read_clause(reader, inner, frame if inner.link not in ("and",) else None)
    ends = (mark.span for mark in frame.marks if mark.slot in ("from", "to", "place"))
    if describes and before and any(start <= before.span[0] < end for start, end in ends):
        # "Into a box that holds 12" tells what was there before anything went in.
        for held in reader.story.quantities[known:]:
            if (
                held.is_state
                and not held.has("now", "left")
                and not held.per
                and frame.sense not in ("have", "be")
            ):
                held.order, held.frame = frame.order - 0.25, -1


def _describe_again(reader: Reader, frame: Frame | None, inner: Clause, quantity: Quantity) -> None:
    """ "24 plums, which is 9 fewer than Bea picked" says more of the amount just stated."""
    own = open_frame(reader, inner._replace(subject=None), frame)
    own.subject = frame.subject if frame else None
    if len(own.amounts) != 1 or not (
        own.amounts[0].phrase.degree
        or own.amounts[0].phrase.times
        or is_part(own.amounts[0].phrase)
    ):
        raise CannotRead("unread_sentence", inner.span)
    phrase = own.amounts[0].phrase
    if is_part(phrase) and phrase.of and is_measure(reader, phrase.of):
        reader.story.equate(quantity.var, value_of(reader, phrase, quantity), inner.span)
        reader.story.retire(quantity)
        return
    if is_part(phrase):
        group = phrase.of if phrase.of and not phrase.of.plural and not phrase.of.pronoun else None
        whole = Quantity(
            quantity.thing._replace(unit=""),
            phrase.span,
            "open",
            order=-1,
            flags=frozenset({"start", "total"}),
        )
        whole.owners, whole.verb, whole.sense = (
            reader.cast.entities(group) if group else quantity.owners,
            "have",
            "have",
        )
        reader.story.product(
            "scale",
            quantity.var,
            (factor_var(reader, phrase), reader.add(whole).var),
            phrase.span,
            "of",
        )
        reader.story.leap("whole described", phrase.span)
        reader.story.retire(quantity)
        return
    again = compare(reader, own, phrase, quantity.but())
    reader.story.quantities.remove(again)
    reader.story.equate(again.var, quantity.var, inner.span)


def _gives_the_total(frame: Frame, making: Clause) -> bool:
    """ "…, making 31" after some more have come is the new count, and nothing that is made."""
    if any(isinstance(part, Word) and part.word == "total" for part in making.parts):
        return True
    heads = {"", *(item.quantity.thing.head for item in frame.amounts if item.quantity)}
    alone = making.parts[0] if len(making.parts) == 1 else None
    counts = isinstance(alone, Phrase) and not (alone.unit or alone.of) and alone.head in heads
    return counts and frame.sense in ("come", "get", "put")
