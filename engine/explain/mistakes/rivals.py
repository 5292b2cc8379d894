"""The few wrong answers that are worth a class's time, as rivals and as multiple-choice options."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from engine.core.model import Number, Remark
from engine.core.trace import Trace
from engine.explain.lesson import Plan
from engine.explain.marking import mark
from engine.explain.mistakes import Mistake, misconceptions, mistakes
from engine.explain.mistakes.checking import RULE, put_back
from engine.explain.notation import decimal_places, listed, sentence, written
from engine.explain.realizer import plan_of

MOST_RIVALS = 3
_ANY_SIZE = ("unit_not_converted", "stopped_early", "remainder_as_answer")
_FILLERS = ("given_repeated", "wrong_operation", "place_value", "keyword_shortcut")
_FAR = 30  # times too large or too small to tempt anyone


@dataclass(frozen=True, slots=True)
class Option:
    """`cause` says how a pupil reaches this wrong answer; it is "" for the right one."""

    text: str
    right: bool
    cause: str = ""


def rivals(plan: Plan, numbers: tuple[Number, ...]) -> Iterator[tuple[Mistake, Remark]]:
    """At most three, likeliest first, each with what breaks when it is put back in the story."""
    seen: dict[str, tuple[Fraction, ...]] = {}
    for mistake in misconceptions(plan, numbers):
        belief = mistake.idea.belief
        if not belief or belief in seen or mistake.values in seen.values():
            continue
        if not _is_tempting(plan, mistake):
            continue
        reason = None
        if mistake.breaks:
            tried = answer_text(plan, mistake.values, bare=True)
            reason = Remark(RULE, sentence(f"try {tried}") + f" {mistake.breaks}", plan.asked.span)
        if len(mistake.values) == 1 and not reason:
            reason = put_back(plan, mistake.values[0])
        if reason:
            seen[belief] = mistake.values
            yield mistake, reason
        if len(seen) == MOST_RIVALS:
            return


def options(trace: Trace, count: int = 4) -> tuple[Option, ...]:
    """Up to `count` multiple-choice options for a solved problem, of which exactly one is right.

    The wrong ones are this problem's likeliest mistakes. They are in order of size, so that the
    right one has no fixed place. There are none for a refusal.
    """
    if trace.chain is None:
        return ()
    plan = plan_of(trace)
    right = tuple(plan.values[index] for index in plan.asked.amounts)
    found = {right: Option(plan.answer_forms()[1], True)}
    tempting = [m for m in mistakes(plan, trace.numbers) if _is_tempting(plan, m)]
    tempting.sort(key=lambda m: (not m.idea.belief, m.idea.kind in _FILLERS))
    for mistake in tempting:
        text = answer_text(plan, mistake.values)
        fresh = all(text != option.text for option in found.values())
        if len(found) < count and fresh and mark(trace, text).verdict == "wrong":
            found[mistake.values] = Option(text, False, mistake.idea.message)
    return tuple(found[values] for values in sorted(found))


def answer_text(plan: Plan, values: tuple[Fraction, ...], *, bare: bool = False) -> str:
    """Any values, written as the answer is; without its noun if `bare`."""
    asked = plan.asked
    if asked.form == "choice":
        return listed([asked.options[int(value)] for value in values])
    if asked.form == "ratio":
        factor = math.gcd(*(int(value) for value in values if value.denominator == 1)) or 1
        return ":".join(written(value / factor) for value in values)
    plain = bare or asked.form != "number"
    pairs = zip(asked.amounts, values, strict=True)
    return listed([plan.styled(*pair) if plain else plan.quantity(*pair) for pair in pairs])


def _is_tempting(plan: Plan, mistake: Mistake) -> bool:
    """Whether a pupil could believe it: about the right size, and no messier than the answer."""
    kind, fraction = mistake.idea.kind, plan.asked.form == "fraction"
    for index, value in zip(plan.asked.amounts, mistake.values, strict=True):
        right, amount = plan.values[index], plan.amounts[index]
        if plan.asked.form == "choice" or right <= 0:
            continue
        most = 1 if fraction else 100 if amount.noun[1] == "percent" else 0
        far = kind not in _ANY_SIZE and not right / _FAR <= value <= right * _FAR
        if value <= 0 or far or value >= most > right:
            return False
        places, splits = decimal_places(value), amount.symbol or not amount.noun[1]
        if fraction or (
            plan.in_fractions and not amount.symbol and (right % 1 or amount.dimension)
        ):
            neat = value.denominator <= 100
        else:
            allowed = 2 if splits or kind == "remainder_as_fraction" else decimal_places(right) or 0
            neat = places is not None and places <= allowed
        if not neat:
            return False
    return True
