"""The cue ledger: how often each pattern led to the labelled answer in practice."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from decimal import ROUND_HALF_EVEN, Context, Decimal, localcontext
from functools import cache, lru_cache
from typing import NamedTuple

from engine.core.model import Candidate, Step

PACK = "ledger"
FILE = "ledger.tsv"
HEADER = "# cue\toperation\tunits\tright\twrong"
SAME, CROSS = "same-unit", "cross-unit"
ASSUME = "assume"

Z = Decimal("2.576")
FEWEST_OBSERVATIONS = 10
LICENCE_FLOOR = Decimal("0.95")
LICENCE_ONE_WRONG_IN = 200


class LedgerError(ValueError):
    """The bytes are not a ledger."""


class Pattern(NamedTuple):
    cue: str
    operation: str
    units: str


@dataclass(frozen=True, slots=True)
class Tally:
    right: int = 0
    wrong: int = 0

    @property
    def total(self) -> int:
        return self.right + self.wrong

    @property
    def reliability(self) -> Decimal:
        return wilson_floor(self.right, self.total)

    @property
    def earns_licence(self) -> bool:
        return self.reliability >= LICENCE_FLOOR and self.wrong * LICENCE_ONE_WRONG_IN <= self.total


@lru_cache(maxsize=4096)
def wilson_floor(right: int, total: int) -> Decimal:
    """The lower bound of the Wilson interval, to nine decimals; 0 below ten observations."""
    if total < FEWEST_OBSERVATIONS or not right:
        return Decimal(0)
    with localcontext(Context(prec=40, rounding=ROUND_HALF_EVEN)):
        spread = Z * (Decimal(right * (total - right)) / total + Z * Z / 4).sqrt()
        return ((right + Z * Z / 2 - spread) / (total + Z * Z)).quantize(Decimal("1e-9"))


class Ledger(Mapping[Pattern, Tally]):
    """An immutable map, sorted by pattern. `defaults` holds the ids that it licenses."""

    __slots__ = ("_defaults", "_tallies")

    def __init__(self, tallies: Mapping[Pattern, Tally] | None = None) -> None:
        self._tallies = dict(sorted((tallies or {}).items()))
        self._defaults = frozenset(
            pattern.cue
            for pattern, tally in self._tallies.items()
            if pattern == default_pattern(pattern.cue) and tally.earns_licence
        )

    def __getitem__(self, pattern: Pattern) -> Tally:
        return self._tallies[pattern]

    def __iter__(self) -> Iterator[Pattern]:
        return iter(self._tallies)

    def __len__(self) -> int:
        return len(self._tallies)

    @property
    def defaults(self) -> frozenset[str]:
        return self._defaults

    def tally(self, pattern: Pattern) -> Tally:
        return self._tallies.get(pattern, _UNSEEN)

    def reliability(self, pattern: Pattern) -> Decimal:
        return self.tally(pattern).reliability

    def to_bytes(self) -> bytes:
        rows = ("\t".join((*p, str(t.right), str(t.wrong))) for p, t in self._tallies.items())
        return "\n".join((HEADER, *rows, "")).encode()

    @classmethod
    def from_lines(cls, lines: Iterable[str]) -> "Ledger":
        tallies: dict[Pattern, Tally] = {}
        for line in lines:
            if not line or line.startswith("#"):
                continue
            match line.split("\t"):
                case [cue, operation, units, right, wrong] if (
                    units in (SAME, CROSS)
                    and right.isdecimal()
                    and wrong.isdecimal()
                    and (cue, operation, units) not in tallies
                ):
                    tallies[Pattern(cue, operation, units)] = Tally(int(right), int(wrong))
                case _:
                    raise LedgerError(f"not a ledger row: {line[:80]!r}")
        return cls(tallies)


_UNSEEN = Tally()


@cache
def load_ledger() -> Ledger:
    """The adopted ledger. Raises `packs.PackError` if its pack is damaged."""
    import packs

    try:
        return Ledger.from_lines(packs.load(PACK).lines(FILE))
    except (KeyError, LedgerError) as error:
        raise packs.PackError(f"pack '{PACK}' is damaged: {error}") from error


def default_pattern(rule: str) -> Pattern:
    return Pattern(rule, ASSUME, SAME)


def step_pattern(candidate: Candidate, step: Step) -> Pattern:
    """A bare number, such as the 2 of "twice", has no unit of its own to differ in."""
    relation = candidate.relations[step.relations[0]]
    operation: str = step.operation
    if operation == "sum":
        operation = "subtract" if -1 in step.signs else "add"
    operands = (candidate.amounts[index] for index in step.operands)
    units = {a.dimension or a.noun[1].rpartition(" ")[2] for a in operands} - {"", "times"}
    cue = " ".join(relation.cue.split()) or f"({relation.kind})"
    return Pattern(cue, operation, CROSS if len(units) > 1 else SAME)
