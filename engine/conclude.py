"""From what the readers made of a problem to a trace: the gate decides, and we word it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from engine.core.model import Candidate, Reading, Remark
from engine.core.refusal import BLAME, Refusal
from engine.core.trace import Hypothesis, Suggestion, Trace
from engine.explain.events import events
from engine.explain.hypotheses import (
    Group,
    group_readings,
    letter,
    reading_hypotheses,
    with_rivals,
    working_hypothesis,
)
from engine.explain.lesson import Plan
from engine.explain.refusals import Suggest, word_refusal
from engine.explain.telling import Telling
from engine.gate.flaw import Grounds
from engine.gate.pool import Ruling, Verdict, pool, rule, seconded, witnessed
from engine.gate.seconding import NO_SECOND_READER, NO_VETO, Bars
from engine.ledger import Ledger
from engine.proposals import Proposal, Proposals

MOST_SUGGESTIONS = 3
MOST_RULED_OUT = 2
_DISAGREEMENTS = ("ambiguous", "rival_readings")
_NOTHING_TO_SUGGEST = ("too_large", "needs_picture")
_PAST_CHECKING = (*_NOTHING_TO_SUGGEST, "rival_readings", "uncertain_event")


@dataclass(frozen=True, slots=True)
class Setting:
    """What a trace takes from the packs, apart from the grounds that the gate checks against."""

    ledger: Ledger = field(default_factory=Ledger)
    packs: tuple[tuple[str, str], ...] = ()
    suggest: Suggest = lambda word: None
    reader: str = ""


@dataclass(frozen=True)
class Case:
    """One problem before the gate. `proposals` is None if its numbers could not be read."""

    reading: Reading
    grounds: Grounds
    setting: Setting
    proposals: Proposals | None

    @cached_property
    def rulings(self) -> tuple[Ruling, ...]:
        return tuple(rule(c, self.reading.numbers, self.grounds) for c in self.reading.candidates)

    @cached_property
    def pooled(self) -> Verdict:
        """The grammar's word alone."""
        return pool(self.reading, self.rulings)

    @cached_property
    def verdict(self) -> Verdict:
        return self._judged(self.proposals.bars if self.proposals else NO_SECOND_READER)

    @property
    def unvetoed(self) -> Verdict:
        """For replaying what was verified when another second reader, or none, had its say."""
        return self._judged(NO_VETO)

    def _judged(self, bars: Bars) -> Verdict:
        pooled, proposals = self.pooled, self.proposals
        if proposals is None:
            return seconded(pooled, (), bars, lambda _: False)
        if pooled.fault is None:
            return seconded(pooled, proposals.opinions, bars, proposals.bears_out)
        if BLAME[pooled.fault.code] == "problem":
            # A confident guess disputes a fault only if the gate lets that guess stand.
            stands = proposals.favourite and proposals.favourite.verdict.chain
            return seconded(pooled, proposals.opinions if stands else (), bars, proposals.bears_out)
        likely = proposals.guesses and proposals.guesses[0].weight >= bars.proposal
        # An answer that the grammar reached and then doubted is not let in by another door.
        doubted = [(c.fault.value,) for c in self.reading.candidates if c.fault]
        likely = likely and proposals.guesses[0].values not in doubted
        if likely and pooled.fault.code not in _PAST_CHECKING and (chain := proposals.confirmed):
            ruling = rule(chain, self.reading.numbers, proposals.grounds)
            return witnessed(ruling, proposals.opinions, bars) or pooled
        return pooled

    @cached_property
    def rivals(self) -> dict[str, Candidate]:
        """By letter, the readings that hold but disagree."""
        fault = self.pooled.fault
        if self.reading.fault or not fault or fault.code not in _DISAGREEMENTS:
            return {}
        chains = {name: pool(self.reading, group).chain for name, group in self._groups.items()}
        return {name: chain for name, chain in chains.items() if chain}

    @cached_property
    def offers(self) -> dict[str, Proposal]:
        """By letter and likeliest first: the suggestions, and the guesses that fell among them."""
        fault, proposals = self.verdict.fault, self.proposals
        if not (fault and proposals) or BLAME[fault.code] != "reader":
            return {}
        if fault.code in _NOTHING_TO_SUGGEST:
            return {}
        named = {name: proposals.of_reading(chain) for name, chain in self.rivals.items()}
        withheld = [proposals.of_reading(chain) for chain in (self.verdict.withheld,) if chain]
        readings = [*named.values(), *withheld]
        ranked = [*readings[:MOST_SUGGESTIONS], *_best(proposals.others(readings), len(readings))]
        ranked.sort(key=lambda proposal: (proposal.verdict.chain is None, -proposal.weight))
        letters = {id(proposal): name for name, proposal in named.items()}
        fresh = map(letter, range(len(self._groups) if named else 0, len(self._groups) + 9))
        return {letters.get(id(proposal)) or next(fresh): proposal for proposal in ranked}

    @cached_property
    def _groups(self) -> dict[str, Group]:
        return group_readings(self.rulings, self.setting.ledger)

    def trace(self, verdict: Verdict, own: Proposal | None = None) -> Trace:
        """`own` is the user's working, if `verdict` is about that."""
        text, chain = self.grounds.text, verdict.chain
        story = Telling(text, chain) if chain else None
        shown = chain or verdict.withheld or (verdict.culprit and verdict.culprit.candidate)
        clauses = (shown.clauses if shown else ()) or self.reading.clauses
        held = (
            [working_hypothesis("A", text, own.candidate, own.verdict)]
            if own
            else self._held(chain)
        )
        if chain:
            held = with_rivals(held, Plan(text, chain), self.reading.numbers)
        answer = story.answer() if story else None
        refusal = self._refusal(verdict, held)
        return Trace(
            text,
            self.reading.numbers,
            clauses,
            tuple(held),
            tuple(events(clauses, held, story, answer, refusal)),
            chain,
            answer,
            refusal,
            self.setting.packs,
            self.reading.promotions,
            reader=self.setting.reader,
            standing=verdict.standing,
            suggestions=() if chain or own else tuple(self._suggestions()),
        )

    def _held(self, chain: Candidate | None) -> list[Hypothesis]:
        """Suggestions come first, unless there are rival readings, which keep their letters."""
        text, groups = self.grounds.text, self._groups
        if self.proposals and chain and not self.pooled.chain and chain is self.proposals.confirmed:
            groups = {"A": [rule(chain, self.reading.numbers, self.proposals.grounds)]}
            return reading_hypotheses(text, groups, chain, self.setting.ledger, offer=False)
        aside = Remark("pick.set-aside", "You chose another working.") if chain else None
        offered = [
            working_hypothesis(
                name,
                text,
                offer.candidate,
                offer.verdict,
                (offer.candidate is not chain and aside) or None,
            )
            for name, offer in self.offers.items()
            if name not in self.rivals
        ]
        if not self.rivals:
            # A reading that got nowhere says nothing beside a suggestion.
            rest = [g for g in groups.values() if not (offered and g[0].survives)]
            groups = {letter(at): group for at, group in enumerate(rest, len(offered))}
        read = reading_hypotheses(text, groups, chain, self.setting.ledger, bool(self.rivals))
        return read + offered if self.rivals else offered + read

    def _suggestions(self) -> Iterator[Suggestion]:
        for name, offer in self.offers.items():
            if offer.verdict.chain:
                telling = Telling(self.grounds.text, offer.candidate)
                answer = telling.answer()
                yield Suggestion(
                    name, offer.working or telling.whole_working(), answer.value, answer.unit
                )

    def _refusal(self, verdict: Verdict, held: Sequence[Hypothesis]) -> Refusal | None:
        text, clauses, suggest = self.grounds.text, self.reading.clauses, self.setting.suggest
        if not verdict.fault:
            return None
        if verdict.fault.code == "working_fails":
            # The reason names the working's own numbers; the story's words are only marked.
            unplaced = replace(verdict.fault, span=None)
            refusal = word_refusal(text, unplaced, verdict.culprit, clauses, held, suggest)
            return replace(refusal, span=verdict.fault.span)
        refusal = word_refusal(text, verdict.fault, verdict.culprit, clauses, held, suggest)
        if verdict.fault.code != "readers_disagree":
            return refusal
        if verdict.disputed:
            found = word_refusal(text, verdict.disputed, verdict.culprit, clauses, held, suggest)
            first = f"The grammar finds a fault. {found.message}"
        else:
            first = f"The grammar reads it as {self._working(verdict.withheld)}."
        others = (o.candidate for o in self.offers.values() if o.candidate.origin == "suggestion")
        second = (
            f"reads it as {self._working(other)}"
            if (other := next(others, None))
            else "finds no working that holds"
        )
        message = f"Workings' two readers do not agree. {first} The learned reader {second}."
        return replace(refusal, message=message)

    def _working(self, candidate: Candidate | None) -> str:
        assert candidate is not None
        return Telling(self.grounds.text, candidate).whole_working()


def _best(proposals: Iterator[Proposal], taken: int) -> Iterator[Proposal]:
    """Enough to fill the suggestions, with a few of those that fall on the way."""
    fallen = 0
    while taken < MOST_SUGGESTIONS and (proposal := next(proposals, None)):
        holds = proposal.verdict.chain is not None
        taken, fallen = taken + holds, fallen + (not holds)
        if holds or fallen <= MOST_RULED_OUT:
            yield proposal
