"""Labelled problems from the bank or from JSON Lines, and whether an answer meets its label."""

import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from engine.core.refusal import CannotRead, NotAWorking
from engine.explain.notation import clock, decimal_places
from engine.text.lexicon import load_lexicon
from engine.text.problem import problem_of
from engine.working.sources import Sources
from engine.working.tree import Operation, is_clock, value_of, values_of
from training import bank

_NUMBER = re.compile(r"-?(\d*\.?\d+|\d+/[1-9]\d*)")
_CLOCK = re.compile(r"(\d\d?):(\d\d)(?: ?[ap]\.?m\.?)?")
_NAMES_COINS = re.compile(r"(many|in) (more )?(dollars|cents|pence|pennies|pounds)", re.IGNORECASE)
_IN_THE_OTHER_UNIT = {"cents": "1/100", "pence": "1/100", "dollars": "100", "pounds": "100"}


@dataclass(frozen=True, slots=True)
class Labelled:
    """`label` is None if the problem must be refused. `working` is the bank's, or ""."""

    id: str
    text: str
    label: str | None
    working: str = ""

    def is_met_by(self, value: str, unit: str) -> bool:
        """As the independent scorer judges: money may be in either unit unless one is named."""
        if self.label is None:
            return False
        label = self.label.removesuffix("%")
        if not (_NUMBER.fullmatch(label) and _NUMBER.fullmatch(value)):
            return _plain(value) == _plain(label)
        values = [Fraction(value)]
        if unit in _IN_THE_OTHER_UNIT and not _NAMES_COINS.search(self.text):
            values.append(values[0] * Fraction(_IN_THE_OTHER_UNIT[unit]))
        places, gold = len(label.partition(".")[2]), Fraction(label)
        # The bank's workings leave out a rounding that the question asks for.
        rounded = self.working and re.search("nearest|decimal place", self.text)
        return any(
            abs(v - gold) <= abs(gold) / 10**9
            or (places > 0 and decimal_places(v) is None and round(v, places) == gold)
            or (rounded and abs(v - gold) <= Fraction(1, 2 * 10 ** (decimal_places(v) or 0)))
            for v in values
        )


def labelled(path: Path) -> Iterator[Labelled]:
    if path.suffix == ".jsonl":
        rows = map(json.loads, path.read_bytes().splitlines())
        yield from (Labelled(row["id"], row["question"], row["answer"]) for row in rows)
    else:
        yield from (Labelled(e.id, e.text, _label(e), e.working) for e in bank.entries(path))


def _label(entry: bank.Entry) -> str | None:
    if entry.working == bank.NO_ANSWER:
        return None
    lexicon = load_lexicon()
    try:
        result = Sources(problem_of(entry.text, lexicon), lexicon).working(entry.working).result
        values = values_of(result)
    except (CannotRead, NotAWorking, ArithmeticError):
        return "unreadable"
    if isinstance(result, Operation) and result.names:
        return result.names[list(map(value_of, result.operands)).index(values[0])]
    if isinstance(result, Operation) and result.operator == "ratio":
        terms = [int(value * math.lcm(*(v.denominator for v in values))) for value in values]
        return ":".join(str(term // (math.gcd(*terms) or 1)) for term in terms)
    return clock(values[0]) if is_clock(result) else "; ".join(map(str, values))


def _plain(answer: str) -> list[str]:
    if time := _CLOCK.fullmatch(answer):
        return [f"{int(time[1]) % 12}:{time[2]}"]
    parts = answer.casefold().removeprefix("the ").split("; ")
    return sorted(str(Fraction(part)) if _NUMBER.fullmatch(part) else part for part in parts)
