"""No reader is believed alone: a chain is verified only if the second reader supports it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine.core.model import Candidate, Opinion

_HALF_DAY = 720
# Amounts of these are the same answer in hundredths: 150 cents is $1.50, and 25% is 0.25.
_HUNDREDTHS = {"cent": Fraction(1, 100), "pence": Fraction(1, 100), "percent": Fraction(1, 100)}
_HUNDREDTHS |= dict.fromkeys(("dollar", "sterling", "euro"), Fraction(100))


@dataclass(frozen=True, slots=True)
class Bars:
    """The weights that the learned reader must give.

    support     for each step, to second a chain of the grammar's that its facts bear out.
    unchecked   for each step, to second one of the grammar's where its facts settle nothing.
    proposal    for a working of its own to stand, once the grammar has checked it.
    confidence  to dispute that a problem is faulty.
    """

    support: float
    unchecked: float
    proposal: float
    confidence: float

    def are_confident(self, opinions: Sequence[Opinion]) -> bool:
        return any(opinion.weight >= self.confidence for opinion in opinions)


NO_SECOND_READER = Bars(support=1, unchecked=1, proposal=1, confidence=1)
NO_VETO = Bars(support=0, unchecked=0, proposal=0, confidence=2)


def support(chain: Candidate, opinions: Sequence[Opinion]) -> float:
    """The weight of the opinions that end where this chain does."""
    return sum(opinion.weight for opinion in opinions if agrees(chain, opinion.values))


def support_by_step(chain: Candidate, opinions: Sequence[Opinion]) -> float:
    """A weight is a product over steps, so a long chain is judged by its geometric mean."""
    return math.pow(support(chain, opinions), 1 / max(len(chain.steps), 1))


def agrees(chain: Candidate, values: Sequence[Fraction]) -> bool:
    asked = chain.asked
    assert asked is not None
    known = {at: a.value for at, a in enumerate(chain.amounts) if a.value is not None}
    known |= {step.result: step.value for step in chain.steps}
    own = [known[index] for index in asked.amounts]
    if len(own) != len(values):
        # Of "find the two numbers", finding either is the whole difficulty.
        return asked.form == "number" and len(values) == 1 and values[0] in own
    if asked.form == "ratio":
        return all(a * values[0] == b * own[0] for a, b in zip(own, values, strict=True))
    if len(own) > 1:
        return sorted(own) == sorted(values)
    if asked.form in ("clock", "clock24"):
        return (own[0] - values[0]) % _HALF_DAY == 0
    return values[0] in _forms(chain, asked.amounts[0], known)


def _forms(chain: Candidate, index: int, known: dict[int, Fraction]) -> Iterator[Fraction]:
    step = next((step for step in chain.steps if step.result == index), None)
    if step and step.operation in ("which_max", "which_min"):
        yield known[step.operands[int(step.value)]]
        return
    yield known[index]
    if step and step.operation == "round":
        yield known[step.operands[0]]
    for unit, power in chain.amounts[index].dimension:
        if power == 1 and unit in _HUNDREDTHS:
            yield known[index] * _HUNDREDTHS[unit]
