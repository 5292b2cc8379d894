"""Ratios, told ("in the ratio 3:5") and asked."""

from engine.core.refusal import CannotRead, Span
from engine.readers.grammar.meaning.frames import Frame
from engine.readers.grammar.meaning.measured import is_measure, measure_of
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.story.quantity import END, Quantity
from engine.readers.grammar.story.story import Target, Var
from engine.readers.grammar.syntax.tree import Clause, Part, Phrase, Prep, phrases_in
from engine.text.token import Token


def _terms(value: Phrase, rest: tuple[Part, ...]) -> tuple[Token, ...]:
    if value.number and value.number.terms:
        return value.number.terms
    second = next(
        (p.obj for p in rest if isinstance(p, Prep) and p.prep == "to" and p.obj and p.obj.number),
        None,
    )
    return (value.number, second.number) if value.number and second and second.number else ()


def _in_ratio(reader: Reader, parts: list[Quantity], terms: tuple[Token, ...], span: Span) -> None:
    story = reader.story
    if len(parts) != len(terms):
        raise CannotRead("unread_phrase", span)
    one = story.new_var(Var("one part", words=parts[0].thing.words, divisible=True))
    for part, term in zip(parts, terms, strict=True):
        count = story.number(term.value, term.span, "the number of parts")
        story.vars[count].words = ("part", "parts")
        story.product("scale", part.var, (count, one), span, "ratio")


def read_ratio(
    reader: Reader, clause: Clause, subject: Phrase, value: Phrase, rest: tuple[Part, ...]
) -> None:
    """ "The ratio of cats to dogs is 2:3", or the question of what it is."""
    story = reader.story
    posts = (*subject.posts, *(rest if value.wh else ()))
    split = next(
        (at for at, p in enumerate(posts) if isinstance(p, Prep) and p.prep == "to" and p.obj), None
    )
    inner = next(
        (
            at
            for at, p in enumerate(posts)
            if isinstance(p, Clause)
            and p.link == "done"
            and any(isinstance(q, Prep) and q.prep == "to" for q in p.parts)
        ),
        None,
    )
    if split is None and inner is not None and isinstance(done := posts[inner], Clause):
        # In "cones sold to tubs sold", "to" belongs to the ratio and not to "sold".
        posts, split = (
            (*posts[:inner], done._replace(parts=()), *done.parts, *posts[inner + 1 :]),
            inner + 1,
        )
    if subject.of is None or split is None:
        raise CannotRead("unread_phrase", subject.span)
    to = posts[split]
    assert isinstance(to, Prep) and to.obj is not None
    first, second = (
        subject.of._replace(posts=posts[:split]),
        to.obj._replace(posts=posts[split + 1 :]),
    )
    if is_measure(reader, first) and first.of and not is_measure(reader, second):
        second = first._replace(of=second._replace(posts=()), posts=second.posts)
    parts = []
    for phrase in (first, second):
        quantity, _ = measure_of(reader, phrase)
        quantity.order = END if value.wh else quantity.order
        quantity.marks = quantity.marks if quantity.verb != "be" or value.wh else ()
        quantity.status = "mention" if value.wh else "defined"
        parts.append(reader.add(quantity))
        reader.row += 1
    if value.wh:
        story.target = Target(
            tuple(part.var for part in parts), clause.span, "The ratio is {}", "ratio"
        )
    else:
        _in_ratio(reader, parts, _terms(value, rest), clause.span)


def take_ratio(frame: Frame) -> Phrase | None:
    """Remove "in the ratio 3:5" from a frame, to be read once the shared amount is."""
    for item in frame.amounts:
        found = next((p for p in phrases_in(item.phrase) if p.number and p.number.terms), None)
        if found and (item.phrase.head == "ratio" or (item.before and item.before.head == "ratio")):
            frame.amounts.remove(item)
            frame.marks = [mark for mark in frame.marks if mark.entities[0].head != "ratio"]
            return found
    return None


def share_in_ratio(reader: Reader, frame: Frame, ratio: Phrase) -> None:
    wholes = [
        item.quantity for item in frame.amounts if item.quantity and not item.quantity.has("aside")
    ]
    sharers = next((mark.entities for mark in frame.marks if mark.slot == "to"), frame.owners)
    if (
        frame.subject
        and frame.verb == "be"
        and len(frame.owners) == 1
        and (of := frame.subject.of)
        and of.items
        and is_measure(reader, frame.subject)
    ):
        measures = [
            measure_of(reader, frame.subject._replace(of=item))[0].but(status="defined")
            for item in of.items
        ]
        _in_ratio(
            reader, [reader.add(measure) for measure in measures], _terms(ratio, ()), ratio.span
        )
        return
    if len(wholes) != 1 or frame.sense != "share":
        raise CannotRead("unread_phrase", ratio.span)
    whole = wholes[0]
    parts = [
        reader.add(
            whole.but(
                owners=(who,), verb="get", sense="get", verb_text="", marks=(), status="defined"
            )
        )
        for who in sharers
    ]
    _in_ratio(reader, parts, _terms(ratio, ()), ratio.span)
    reader.story.total("partition", whole, [(1, part) for part in parts])
    reader.story.retire(whole)
