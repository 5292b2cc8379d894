"""Clauses that say or ask what a measure is: "The price is $9", "What is the total weight?"."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.meaning.averages import AVERAGES, ask_average
from engine.readers.grammar.meaning.comparisons import compare
from engine.readers.grammar.meaning.frames import is_amount
from engine.readers.grammar.meaning.measured import is_measure, measure_of
from engine.readers.grammar.meaning.measures import is_total, two_numbers, value_of
from engine.readers.grammar.meaning.nouns import named_thing
from engine.readers.grammar.meaning.ratios import read_ratio
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.meaning.standards import at_time
from engine.readers.grammar.meaning.values import factor_var, is_part, state_value
from engine.readers.grammar.story.entities import listed
from engine.readers.grammar.story.story import Target
from engine.readers.grammar.syntax.tree import Clause, Part, Phrase, Prep, phrases_in

_EXPRESSIONS = ("sum", "difference", "product", "quotient")


def _is_expression(phrase: Phrase) -> bool:
    abstract = phrase.head in ("number", "integer") and not phrase.of and not phrase.posts
    scaled = bool(
        phrase.number
        and phrase.of
        and (phrase.times or is_part(phrase))
        and (
            phrase.of.head in ("number", *_EXPRESSIONS)
            or (phrase.of.number and not phrase.of.head and not phrase.of.of)
        )
    )
    shifted = bool(phrase.number and phrase.degree and phrase.posts and not phrase.head)
    return phrase.head in _EXPRESSIONS or abstract or scaled or shifted


def read_copula(reader: Reader, clause: Clause) -> bool:
    """Read the clause if it is of this kind."""
    subject, verb = clause.subject, clause.verb
    if (
        subject is None
        or verb is None
        or verb.lemma not in ("be", "equal", "add_up_to")
        or verb.negated
    ):
        return False
    objects = [part for part in clause.parts if isinstance(part, Phrase)]
    if verb.lemma == "add_up_to":
        subject = Phrase(subject.span, "sum", of=subject)
    if (
        subject.wh
        and not (subject.head or subject.degree or subject.of)
        and len(objects) == 1
        and (subject.wh != "many" or subject.unit)
    ):
        subject, value = objects[0], subject
    elif len(objects) == 1:
        value = objects[0]
    else:
        return False
    rest = (
        *clause.openers,
        *verb.adverbs,
        *(part for part in clause.parts if part is not objects[0]),
    )
    if ("smaller" in reader.unknowns or subject.head == "number") and _is_one_against_the_other(
        subject, value, rest
    ):
        _order_the_two_numbers(reader, subject, value)
    elif subject.head == "ratio":
        read_ratio(reader, clause, subject, value, rest)
    elif (
        value.wh
        and (subject.head in AVERAGES or set(subject.mods) & set(AVERAGES))
        and subject.head != "speed"
        and not any(isinstance(p, Prep) and p.prep == "per" for p in (*subject.posts, *rest))
    ):
        ask_average(reader, clause, subject)
    elif _is_expression(subject) and not is_total(reader, subject):
        _read_expression(reader, clause, subject, value, rest)
    elif is_measure(reader, subject) and (is_amount(value) or is_measure(reader, value)):
        _read_measure(reader, clause, subject, value, rest)
    else:
        return False
    return True


def _is_one_against_the_other(subject: Phrase, value: Phrase, rest: tuple[Part, ...]) -> bool:
    others = [p for part in rest for p in phrases_in(part)]
    one = bool(subject.number and subject.number.value == 1) and subject.head in ("", "number")
    return (
        one
        and bool(value.degree and value.number)
        and len(others) == 1
        and bool({"other", "another"} & {others[0].head, others[0].det, *others[0].mods})
    )


def _order_the_two_numbers(reader: Reader, subject: Phrase, value: Phrase) -> None:
    """ "One is 6 more than the other" gives the gap, whichever of them is meant."""
    if reader.unknowns and "smaller" not in reader.unknowns:
        raise CannotRead("unclear_reference", subject.span)
    story, (larger, smaller) = reader.story, two_numbers(reader, Phrase(subject.span))
    assert subject.number is not None and value.number is not None
    story.name_only(subject.number.span, "it only picks out one of them")
    if value.times and (value.degree != "as" or (value.number.value or 0) < 1):
        raise CannotRead("unread_phrase", value.span)
    if value.times:
        story.product("scale", larger, (factor_var(reader, value), smaller), value.span, "times")
    else:
        gap = story.number(value.number.value, value.number.span, "the difference")
        story.sum("difference", larger, ((1, smaller), (1, gap)), value.span, value.degree)


def _read_expression(
    reader: Reader, clause: Clause, subject: Phrase, value: Phrase, rest: tuple[Part, ...]
) -> None:
    story = reader.story
    if value.wh and subject.plural and len(reader.unknowns) > 1:
        story.target = Target(tuple(reader.unknowns.values()), clause.span, "The numbers are {}")
        return
    left = value_of(
        reader, subject if not value.wh else subject._replace(posts=(*subject.posts, *rest))
    )
    if value.wh:
        label = story.vars[left].label
        story.target = Target((left,), clause.span, f"{label[:1].upper()}{label[1:]} is {{}}")
    else:
        story.equate(
            left, value_of(reader, value._replace(posts=(*value.posts, *rest))), clause.span
        )


def _read_measure(
    reader: Reader, clause: Clause, subject: Phrase, value: Phrase, rest: tuple[Part, ...]
) -> None:
    story = reader.story
    assert clause.verb is not None
    than = [part for part in rest if isinstance(part, Clause) and part.link == "than"]
    quantity, frame = measure_of(
        reader, subject, None, tuple(part for part in rest if part not in than)
    )
    quantity.flags |= {clause.verb.tense} - {"present"}
    if (value.unit or value.head) and (stated := named_thing(reader, value)):
        if stated.measure and (stated.unit != "percent" or (not value.of and not value.degree)):
            quantity.thing = quantity.thing._replace(unit=stated.unit, measure=stated.measure)
        elif quantity.thing.measure and stated.unit != "percent":
            quantity.thing = stated._replace(attribute=quantity.thing.attribute)
    elif quantity.thing.attribute == "age" and value.number:
        quantity.thing = quantity.thing._replace(unit="year")
    for post in value.posts:
        raise CannotRead("unread_phrase", post.span)
    if value.degree or value.times:
        frame.than, frame.subject = than[0] if than else None, subject
        compare(reader, frame, value, quantity)
    elif than:
        raise CannotRead("unread_phrase", than[0].span)
    elif value.wh:
        quantity.flags |= {"asked"}
        each = (
            subject.plural
            and len(quantity.owners) > 1
            and not quantity.has("total")
            and quantity.thing.attribute
        )
        asked = [quantity.but(owners=(owner,)) for owner in quantity.owners] if each else [quantity]
        saying = f"The {subject.head}s of {listed(quantity.owners)} are {{}}" if each else ""
        story.target = Target(
            tuple(at_time(reader, frame, one).var for one in asked), clause.span, saying
        )
    elif (is_part(value) and quantity.thing.unit != "percent") or not value.numbered:
        quantity.status = "defined"
        story.equate(
            at_time(reader, frame, quantity).var, value_of(reader, value, quantity), clause.span
        )
    else:
        state_value(reader, at_time(reader, frame, quantity), value)
