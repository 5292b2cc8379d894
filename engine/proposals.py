"""Workings for the user to choose from: the learned reader's, compiled and put to the gate."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from engine.core.model import Candidate, Opinion
from engine.core.refusal import NotAWorking
from engine.explain.telling import Telling
from engine.gate.flaw import Grounds
from engine.gate.pool import Verdict, checked
from engine.gate.seconding import Bars, agrees, support
from engine.working.compiler import Compiler
from engine.working.tree import Guess, Working, values_of, written

# A guess that the gate rules out is shown falling only if the reader gave it this much weight.
_WORTH_ELIMINATING = 0.05


@dataclass(frozen=True, slots=True)
class Proposal:
    """`working` is as it could be typed, or "". `verdict` is the gate's, were it picked."""

    candidate: Candidate
    working: str
    verdict: Verdict
    weight: float


@dataclass(frozen=True)
class Proposals:
    """`readings` are the grounds of the grammar's chains."""

    compiler: Compiler
    guesses: Sequence[Guess]
    bars: Bars
    readings: Grounds

    @cached_property
    def grounds(self) -> Grounds:
        worth, read = self.compiler.sources.worth, self.readings.values_in
        return replace(self.readings, values_in=lambda words: worth(words) or read(words))

    @cached_property
    def opinions(self) -> list[Opinion]:
        return [Opinion(guess.values, guess.weight) for guess in self.guesses]

    @cached_property
    def favourite(self) -> Proposal | None:
        return self._of_guess(self.guesses[0]) if self.guesses else None

    def typed(self, typed: str) -> Proposal:
        """Raises `NotAWorking`."""
        candidate = self.compiler.chain(self.compiler.sources.working(typed), "working")
        return Proposal(candidate, typed, checked(candidate, self.grounds), 1)

    def of_reading(self, chain: Candidate) -> Proposal:
        working = Telling(self.readings.text, chain).whole_working()
        try:
            holds = agrees(chain, values_of(self.compiler.sources.working(working).result))
            holds = holds and self.typed(working).verdict.chain is not None
        except (NotAWorking, ArithmeticError):
            holds = False
        weight = support(chain, self.opinions)
        return Proposal(chain, working * holds, checked(chain, self.readings), weight)

    def others(self, readings: Sequence[Proposal]) -> Iterator[Proposal]:
        """The guesses that end where none of the readings does, likeliest first."""
        for guess in self.guesses:
            if not any(agrees(reading.candidate, guess.values) for reading in readings):
                proposal = self.favourite if guess is self.guesses[0] else self._of_guess(guess)
                if proposal and (proposal.verdict.chain or guess.weight >= _WORTH_ELIMINATING):
                    yield proposal

    def _of_guess(self, guess: Guess) -> Proposal | None:
        if (node := self.compiler.named(guess.node)) is None:
            return None
        candidate = self.compiler.chain(Working((node,)), "suggestion")
        return Proposal(candidate, written(node), checked(candidate, self.grounds), guess.weight)
