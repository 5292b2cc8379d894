"""Compares what was written with the verified answer, quantity by quantity."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from engine.core.trace import Trace
from engine.explain.marking.expected import Expected
from engine.explain.marking.quantities import Written
from engine.explain.marking.times import HALF_DAY, time_in
from engine.explain.marking.writing import versions
from engine.explain.telling import Telling
from engine.explain.vocabulary import lexicon

Fault = Literal["", "unit", "form", "half_of_day", "not_a_time", "incomplete"]
_REMAINDER = ("r", "rem", "remainder")
_DURATION = re.compile(r"(\d\d?):([0-5]\d)(?: ?(?:hours?|hrs?|h))?")
_POINT_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_COMPARING = re.compile(r"\b(?:more|fewer|less|\w+er(?= than|\?|,))\b")


@dataclass(frozen=True, slots=True)
class Mark:
    """What cannot be read, or has no verified answer to be compared with, is "unread".

    note       a sentence for the teacher, when the amount is right but its unit or form is not.
    fault      why a wrong answer is wrong though its number may be right.
    written    the amounts that were read, and `values` the same in the answer's unit; a time of
               day is in minutes after midnight.
    remainder  the 2 of "3 r 2".
    """

    verdict: Literal["right", "wrong", "unread"]
    note: str = ""
    fault: Fault = ""
    written: tuple[Written, ...] = ()
    values: tuple[Fraction, ...] = ()
    remainder: Fraction | None = None


_UNREAD = Mark("unread")


def mark(trace: Trace, typed: str) -> Mark:
    """Marks an answer as a pupil or an answer sheet would write it."""
    if trace.chain is None or trace.chain.asked is None:
        return _UNREAD
    expected = Expected(Telling(trace.text, trace.chain), trace.chain.asked)
    by_form = {"choice": _choice, "clock": _time, "clock24": _time, "ratio": _ratio}
    marks = [by_form.get(expected.asked.form, _amounts)(text, expected) for text in versions(typed)]
    return marks[0] if len({each.verdict for each in marks}) == 1 else _UNREAD


def _choice(text: str, expected: Expected) -> Mark:
    options = [option.lower().removeprefix("the ") for option in expected.asked.options]
    # "Sam has fewer than Tom" does not answer "Who has more?" in so many words.
    asked, said = (set(_COMPARING.findall(words)) for words in (expected.question, text))
    if said and asked and not said & asked:
        return _UNREAD
    text = text.partition(" than ")[0]
    named = [at for at, option in enumerate(options) if _names(text, option, options)]
    if not named or re.search(r"\bnot\b|n't", text):
        return _UNREAD
    values = tuple(map(Fraction, named))
    return Mark("right" if values == tuple(sorted(expected.values)) else "wrong", values=values)


def _names(text: str, option: str, options: Sequence[str]) -> bool:
    """By all its words, or by one that no other option has: "red" names "the red ribbon"."""
    others = {word for other in options if other != option for word in re.findall(r"\w+", other)}
    own = set(re.findall(r"\w+", option)) - others - {"s", "of", "a"}
    singular = lexicon().singular
    typed = {singular(word) for word in re.findall(r"\w+", text)}
    return text == option or any(singular(word) in typed for word in own)


def _time(text: str, expected: Expected) -> Mark:
    time = time_in(text)
    if time is None or re.search(r"\bnot\b", text):
        return _UNREAD
    wrong = Mark("wrong", values=(Fraction(time.value),))
    gap = time.value - expected.values[0]
    if time.minutes >= 60 or time.hour > 24:
        return replace(wrong, note="There is no such time on a clock.", fault="not_a_time")
    if gap % HALF_DAY:
        return wrong
    if not expected.telling.knows_half_of_day:
        return Mark("right")
    if time.sure and gap % (2 * HALF_DAY):
        note = "The hour and minutes are right, but it is in the wrong half of the day."
        return replace(wrong, note=note, fault="half_of_day")
    return Mark("right", "" if time.sure else "It does not say whether that is am or pm.")


def _ratio(text: str, expected: Expected) -> Mark:
    over = re.sub(r"^(\d+) ?/ ?(\d+)$", r"\1:\2", text)
    written, right = tuple(expected.read(over)), expected.values
    if not written:
        return _UNREAD
    terms = tuple(amount.value for amount in written)
    wrong = Mark("wrong", written=written, values=terms)
    if len(terms) != len(right) or not any(terms) or written[0].hedged:
        return wrong
    if any(a * right[0] != b * terms[0] for a, b in zip(terms, right, strict=True)):
        return wrong
    simplest = all(t.denominator == 1 for t in terms) and math.gcd(*map(int, terms)) == 1
    if expected.wants_simplest and not simplest:
        note = "The ratio is equal to the right one, but it is not in its simplest form."
        return replace(wrong, note=note, fault="form")
    return Mark("right")


def _amounts(text: str, expected: Expected) -> Mark:
    if expected.measure == "time" and (duration := _DURATION.fullmatch(text)):
        seconds = expected.units()[0] == "second"
        text = duration.expand(r"\1 minutes \2" if seconds else r"\1 hours \2")
    written, wanted = expected.read(text), len(expected.values)
    if len(written) == 2 and wanted == 1 and _is_remainder(*written):
        return _with_remainder(written[0], written[1], expected)
    if len(written) > wanted:
        written = [a for a in written if not _repeats_story(a, expected)] or written
    if not written or len(written) > wanted:
        return _UNREAD
    if len(written) < wanted:
        return Mark(
            "wrong",
            f"The question asks for {wanted} answers.",
            "incomplete",
            written=tuple(written),
        )
    if wanted == 1:
        return _amount(written[0], expected)
    marks = [
        _amount(each, expected, at) for at, each in enumerate(_paired(text, written, expected))
    ]
    right = all(each.verdict == "right" for each in marks)
    values = tuple(each.value for each in written)
    return Mark("right" if right else "wrong", written=tuple(written), values=values)


def _repeats_story(amount: Written, expected: Expected) -> bool:
    """The 8 of "8 pens cost £5.60" only says the question again."""
    return any(
        given.value == amount.value
        and (given.after[:1] == amount.after[:1] != () or given.before == amount.before != "")
        for given in expected.given
    )


def _paired(text: str, written: list[Written], expected: Expected) -> list[Written]:
    """In the order of the answers: by the names given, or by size where the order is free."""
    amounts = [expected.telling.amounts[index] for index in expected.asked.amounts]
    places = [text.find(amount.owner.lower()) if amount.owner else -1 for amount in amounts]
    if -1 not in places and len(set(places)) == len(places):
        return [written[sorted(places).index(place)] for place in places]
    divided = any(step.operation == "remainder" for step in expected.telling.candidate.steps)
    if divided or any(amount.owner or amount.noun != amounts[0].noun for amount in amounts):
        return written
    by_size = sorted(written, key=lambda amount: amount.value)
    return [by_size[sorted(expected.values).index(value)] for value in expected.values]


def _amount(written: Written, expected: Expected, place: int = 0) -> Mark:
    right, value = expected.values[place], expected.in_unit(written, place)
    wrong = Mark("wrong", written=(written,), values=(written.value if value is None else value,))
    equal = value is not None and written.stands_for(value, right)
    if written.hedged:
        return replace(wrong, values=()) if equal else _UNREAD
    unit = expected.units(place)[0]
    if equal:
        if form := expected.form_missed(written):
            note = f"The amount is right, but the question asks for {form}."
            return replace(wrong, note=note, fault="form")
        if written.unit not in ("", unit) and expected.names_unit:
            asked = expected.telling.unit_name(unit)
            return Mark("right", f"The amount is right, but the question asks for it in {asked}.")
        return Mark("right")
    if other := expected.unit_left_out(written):
        return Mark("right", f"It needs its unit: {expected.telling.unit_name(other)}.")
    if _POINT_THOUSANDS.fullmatch(written.numeral) and value and value * 1000 == right:
        return _UNREAD  # Much of the world writes 1,500 as 1.500.
    if written.unit and written.value == right:
        return replace(wrong, note="The number is right, but its unit is not.", fault="unit")
    if unit == "percent" and not written.unit and written.value * 100 == right:
        note = "The amount is right, but the question asks for a percentage."
        return replace(wrong, note=note, fault="form")
    return wrong


def _is_remainder(whole: Written, rest: Written) -> bool:
    return bool({*_REMAINDER} & {*whole.after} or {"left", "over", "spare"} & {*rest.after})


def _with_remainder(whole: Written, rest: Written, expected: Expected) -> Mark:
    """ "3 r 2" is the answer if that is the exact quotient; "3 boxes r 2" also answers "how many
    full boxes?", which a bare "3 r 2" does not yet."""
    wrong = Mark("wrong", written=(whole,), values=(whole.value,), remainder=rest.value)
    telling = expected.telling
    if not rest.value:
        return _amount(whole, expected)
    last = next(iter(telling.candidate.steps[::-1]), None)
    if last is None or last.operation not in ("divide", "floor", "remainder"):
        return wrong
    total, size, *_ = (telling.values[index] for index in last.operands)
    if (Fraction(total // size), total % size) != (whole.value, rest.value) or whole.unit not in (
        "",
        *expected.units(),
    ):
        return wrong
    named = bool({*whole.after[:1]} - {*_REMAINDER, ","})
    exact = last.operation == "divide" and expected.measure != "money"
    return Mark("right") if exact or (named and last.operation != "divide") else wrong
