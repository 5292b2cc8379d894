"""Pools every surviving reading: one answer or none, and never by order or by score."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from engine.core.model import Candidate, Dimension, Fault, Number, Opinion, Reading
from engine.core.refusal import BLAME
from engine.core.trace import Standing as ResultStanding
from engine.gate.flaw import Flaw, Grounds
from engine.gate.seconding import Bars, support, support_by_step
from engine.gate.verifier import left_out, verify

Standing = Literal[
    "verified",
    "exempt",  # it holds but skips a number: it can force a refusal, and never commits
    "blocked",  # it has no verified chain and is not ruled out: nothing commits past it
    "eliminated",
    "shortcut",  # it has no say
]
Outcome = tuple[tuple[Fraction | str, Dimension], ...]

_CODES = {
    "unread": "unread_sentence",
    "unearned": "unclear_reference",
    "zero_division": "impossible",
    "negative": "impossible",
    "fractional": "impossible",
    "contradiction": "contradiction",
}


@dataclass(frozen=True, slots=True)
class Ruling:
    """`fault` says why a blocked or exempt reading cannot commit."""

    candidate: Candidate
    standing: Standing
    outcome: Outcome | None = None
    fault: Fault | None = None
    flaw: Flaw | None = None

    @property
    def survives(self) -> bool:
        return self.standing in ("verified", "exempt", "blocked")


@dataclass(frozen=True, slots=True)
class Verdict:
    """Exactly one of `chain` and `fault` is set.

    standing  None until a second reader or the user stands behind the chain.
    culprit   the ruling that `fault` is about.
    withheld  the chain that the second reader did not support.
    disputed  the fault of the problem's that the second reader did not find.
    """

    chain: Candidate | None = None
    fault: Fault | None = None
    culprit: Ruling | None = None
    standing: ResultStanding | None = None
    withheld: Candidate | None = None
    disputed: Fault | None = None


def rule(candidate: Candidate, numbers: Collection[Number], grounds: Grounds) -> Ruling:
    if candidate.origin == "shortcut":
        return Ruling(candidate, "shortcut")
    if candidate.eliminated:
        return Ruling(candidate, "eliminated")
    if candidate.fault:
        return Ruling(candidate, "blocked", fault=candidate.fault)
    if flaw := verify(candidate, grounds):
        fault = Fault(_CODES.get(flaw.check, "unverified"), flaw.span)
        return Ruling(candidate, "blocked", fault=fault, flaw=flaw)
    if skipped := left_out(candidate, numbers):
        fault = Fault("unused_number", skipped[0].span)
        return Ruling(candidate, "exempt", _outcome(candidate), fault)
    return Ruling(candidate, "verified", _outcome(candidate))


def pool(reading: Reading, rulings: Sequence[Ruling]) -> Verdict:
    verdict = _pool(reading, rulings)
    if verdict.fault and BLAME[verdict.fault.code] == "problem":
        # The problem is blamed only when all of it was read.
        for clause in reading.clauses:
            if clause.role == "unread":
                return Verdict(fault=Fault("unread_sentence", clause.span))
    return verdict


def seconded(
    verdict: Verdict,
    opinions: Sequence[Opinion],
    bars: Bars,
    borne_out: Callable[[Candidate], bool],
) -> Verdict:
    """No reader is believed alone, neither for an answer nor for calling a problem faulty."""
    if chain := verdict.chain:
        weight = support_by_step(chain, opinions)
        if weight >= bars.unchecked or (weight >= bars.support and borne_out(chain)):
            return replace(verdict, standing="verified")
        span = chain.asked.span if chain.asked else None
        return Verdict(fault=Fault("readers_disagree", span), withheld=chain)
    fault = verdict.fault
    if fault and BLAME[fault.code] == "problem" and bars.are_confident(opinions):
        code = "rival_readings" if fault.code == "ambiguous" else "readers_disagree"
        return replace(verdict, fault=Fault(code, fault.span), disputed=fault)
    return verdict


def witnessed(ruling: Ruling, opinions: Sequence[Opinion], bars: Bars) -> Verdict | None:
    """A working of the second reader's that the grammar has checked has two witnesses too."""
    holds = ruling.standing == "verified" and support(ruling.candidate, opinions) >= bars.proposal
    return Verdict(ruling.candidate, standing="verified") if holds else None


def checked(candidate: Candidate, grounds: Grounds) -> Verdict:
    """A chain that the user may stand behind: its arithmetic, sources and units must hold."""
    if reason := candidate.eliminated:
        return Verdict(fault=Fault("working_fails", reason.span, reason.text))
    if flaw := verify(candidate, grounds):
        ruling = Ruling(candidate, "blocked", flaw=flaw)
        return Verdict(fault=Fault("working_fails", flaw.span), culprit=ruling)
    return Verdict(candidate, standing="checked")


def refused(fault: Fault) -> Verdict:
    return Verdict(fault=fault)


def _pool(reading: Reading, rulings: Sequence[Ruling]) -> Verdict:
    if reading.fault:
        return Verdict(fault=reading.fault)
    survivors = [ruling for ruling in rulings if ruling.survives]
    if not survivors:
        reason = next((r.candidate.eliminated for r in rulings if r.candidate.eliminated), None)
        fault = Fault("unlinked", reason.span, reason.text) if reason else Fault("unlinked", None)
        return Verdict(fault=fault)
    blocked = [ruling for ruling in survivors if ruling.standing == "blocked"]
    for ruling in blocked:
        if ruling.fault and BLAME[ruling.fault.code] == "reader":
            return Verdict(fault=ruling.fault, culprit=ruling)
    if len({ruling.outcome for ruling in survivors}) > 1:
        return Verdict(fault=_disagreement(survivors))
    verified = [ruling.candidate for ruling in survivors if ruling.standing == "verified"]
    if not verified:
        return Verdict(fault=survivors[0].fault, culprit=survivors[0])
    # They all give one answer, so this only chooses the plainest way to show it.
    return Verdict(min(verified, key=lambda c: (len(c.assumptions), len(c.steps))))


def _outcome(candidate: Candidate) -> Outcome:
    asked = candidate.asked
    assert asked is not None
    found = {step.result: step.value for step in candidate.steps}
    outcome: list[tuple[Fraction | str, Dimension]] = []
    for index in asked.amounts:
        amount = candidate.amounts[index]
        value = found[index] if amount.value is None else amount.value
        shown = asked.options[int(value)] if asked.form == "choice" else value
        outcome.append((shown, amount.dimension))
    return tuple(outcome)


def _disagreement(survivors: Sequence[Ruling]) -> Fault:
    """The problem is ambiguous only if the readings part over who or what some words refer to."""
    shared = set.intersection(*(set(ruling.candidate.choices) for ruling in survivors))
    # A choice is beside the point if every outcome can be reached with it.
    outcomes = {ruling.outcome for ruling in survivors}
    choices = [c for r in survivors for c in r.candidate.choices if c not in shared]
    telling = [
        choice
        for choice in dict.fromkeys(choices)
        if {r.outcome for r in survivors if choice in r.candidate.choices} != outcomes
    ]
    for choice in telling:
        if choice.rule.startswith(("pronoun", "reference")):
            return Fault("ambiguous", choice.span)
    asked = survivors[0].candidate.asked
    span = next((choice.span for choice in telling if choice.span), asked.span if asked else None)
    return Fault("rival_readings", span)
