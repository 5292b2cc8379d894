"""Workings for the user to choose from: the learned reader's, compiled and put to the gate."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from engine.core.model import Candidate, Opinion, Remark
from engine.core.refusal import NotAWorking
from engine.gate.flaw import Grounds
from engine.gate.pool import Verdict, checked
from engine.gate.seconding import Bars, agrees, support
from engine.readers.grammar.checking.check import Checker
from engine.working.compiler import Compiler
from engine.working.of_chain import working_of
from engine.working.tree import Guess, Working, values_of, written

# A guess that the gate rules out is shown falling only if the reader gave it this much weight.
_WORTH_ELIMINATING = 0.05
_RIVALS = 3
_SAME_THINGS = Remark(
    "convention.same-things",
    "The question is about the amounts in the story, although it may word them differently.",
)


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
    checker: Checker | None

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

    @cached_property
    def confirmed(self) -> Candidate | None:
        """The learned reader's likeliest working, if the grammar's facts bear it out."""
        if not (self.checker and self.favourite and self.favourite.verdict.chain):
            return None
        node, *rivals = (guess.node for guess in self.guesses[: 1 + _RIVALS])
        if (borne_out := self.checker.confirms(node, rivals)) is None:
            return None
        chain = self.compiler.chain(Working((borne_out.node,)), "suggestion")
        return replace(
            chain, origin="reading", unneeded=borne_out.unneeded, assumptions=(_SAME_THINGS,)
        )

    def typed(self, typed: str) -> Proposal:
        """Raises `NotAWorking`."""
        candidate = self.compiler.chain(self.compiler.sources.working(typed), "working")
        return Proposal(candidate, typed, checked(candidate, self.grounds), 1)

    def bears_out(self, chain: Candidate) -> bool:
        return self.checker is not None and self.checker.bears_out(chain)

    def of_reading(self, chain: Candidate) -> Proposal:
        node = working_of(chain, self.compiler.sources)
        working = written(node) if node else ""
        try:
            typed = self.typed(working).verdict.chain
        except NotAWorking:
            typed = None
        same = typed and node and agrees(typed, values_of(node))
        weight = support(chain, self.opinions)
        return Proposal(chain, working if same else "", checked(chain, self.readings), weight)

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
        if self.checker and (doubt := self.checker.contradiction(node)):
            candidate = replace(candidate, eliminated=doubt)
        return Proposal(candidate, written(node), checked(candidate, self.grounds), guess.weight)
