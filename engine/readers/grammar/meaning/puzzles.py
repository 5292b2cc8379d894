"""Think-of-a-number puzzles: a run of operations on one unknown, ending in a known result."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.meaning.measures import value_of
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.story.story import Target, Var
from engine.readers.grammar.syntax.tree import Clause, Phrase, Prep, phrases_in

_OPERATIONS = {
    "add": 1,
    "add_in": 1,
    "increase": 1,
    "subtract": -1,
    "take_away": -1,
    "take": -1,
    "decrease": -1,
    "multiply": 2,
    "divide": -2,
    "double": 2,
    "triple": 2,
    "halve": -2,
}
_RESULTS = ("answer", "result", "sum", "total", "product", "quotient", "difference")


def read_puzzle(reader: Reader, clause: Clause) -> bool:
    """Read one clause of a puzzle, if one has been set."""
    story, verb = reader.story, clause.verb
    phrases = list(phrases_in(clause))
    if verb is None:
        return False
    if reader.running is None and _opens_with_an_operation(reader, clause):
        return True
    if reader.running is None:
        if (
            clause.question
            or verb.lemma not in ("think", "choose", "pick")
            or not any(p.head == "number" and p.det == "a" and not p.of for p in phrases)
        ):
            return False
        reader.unknowns[""] = reader.running = story.new_var(
            Var("the number", "", divisible=True, signed=True)
        )
        return True
    numbers = [p for p in phrases if p.number]
    if clause.question:
        asks_number = any(p.head == "number" for p in phrases) and not numbers
        return asks_number and _ask(reader, clause)
    if (
        any(p.head or p.unit or p.of or p.degree or p.times for p in numbers)
        or len(numbers) > 1
        or verb.negated
    ):
        raise CannotRead("unread_sentence", clause.span)
    given = (
        story.number(numbers[0].number.value, numbers[0].span, story.quote(numbers[0].span))
        if numbers and numbers[0].number
        else None
    )
    if verb.lemma in _OPERATIONS:
        _operate(reader, clause, verb.lemma, given)
    elif given is not None and (
        verb.lemma in ("get", "end_with", "end_up_with")
        or (clause.subject and clause.subject.head in _RESULTS)
    ):
        story.equate(reader.running, given, clause.span)
    else:
        raise CannotRead("unread_sentence", clause.span)
    return True


def _opens_with_an_operation(reader: Reader, clause: Clause) -> bool:
    """ "When 7 is taken from twice a number" and "if a number is multiplied by 4"."""
    verb, subject = clause.verb, clause.subject
    assert verb is not None
    preps = [p for p in clause.parts if isinstance(p, Prep) and p.obj]
    unknown = any(p.head == "number" and p.det == "a" and not p.of for p in phrases_in(clause))
    if not (
        verb.passive
        and subject
        and unknown
        and verb.lemma in _OPERATIONS
        and len(preps) == 1 == len(clause.parts)
    ):
        return False
    assert preps[0].obj is not None
    if preps[0].prep not in ("by", "to", "from") or (
        preps[0].prep != "by" and abs(_OPERATIONS[verb.lemma]) != 1
    ):
        raise CannotRead("unread_sentence", clause.span)
    base, other = (subject, preps[0].obj) if preps[0].prep == "by" else (preps[0].obj, subject)
    reader.running = value_of(reader, base)
    _apply(reader, clause, verb.lemma, value_of(reader, other))
    return True


def _ask(reader: Reader, clause: Clause) -> bool:
    if "" not in reader.unknowns:
        raise CannotRead("unclear_reference", clause.span)
    reader.story.target = Target((reader.unknowns[""],), clause.span, "The number is {}")
    return True


def _operate(reader: Reader, clause: Clause, verb: str, given: int | None) -> None:
    story = reader.story
    assert reader.running is not None and clause.verb is not None
    reversed_ = any(
        isinstance(part, Prep)
        and part.prep in ("from", "into")
        and isinstance(part.obj, Phrase)
        and part.obj.number
        for part in clause.parts
    )
    if given is None and verb in story.lexicon.multipliers:
        given = story.number(story.lexicon.multipliers[verb], clause.verb.span, "how many times")
    elif given is None and verb == "halve":
        given = story.fact("half", "whole")
    by_it = any(
        isinstance(p, Prep) and p.prep == "by" and p.obj and not p.obj.number for p in clause.parts
    )
    if given is None or reversed_ or (by_it and verb == "divide"):
        raise CannotRead("unread_sentence", clause.span)
    _apply(reader, clause, verb, given)


def _apply(reader: Reader, clause: Clause, verb: str, given: int) -> None:
    story = reader.story
    assert reader.running is not None and clause.verb is not None
    result = story.new_var(
        Var(
            f"the result after “{story.quote((clause.verb.span[0], clause.span[1]))}”",
            "",
            divisible=True,
            signed=True,
        )
    )
    way = _OPERATIONS[verb]
    if abs(way) == 1:
        story.sum("formula", result, ((1, reader.running), (way, given)), clause.span, verb)
    else:
        larger, smaller = (result, reader.running) if way > 0 else (reader.running, result)
        story.product("formula", larger, (given, smaller), clause.span, verb)
    story.spent.add(clause.verb.span)
    reader.running = result
