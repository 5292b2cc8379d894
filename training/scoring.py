"""Scores both readers on labelled problems, and sets the learned reader's bars."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine import pipeline
from engine.choices import worked
from engine.conclude import Case
from engine.core.refusal import NotAWorking
from engine.explain import realize
from engine.explain.telling import Telling
from engine.gate.seconding import support
from engine.ledger import wilson_floor
from training.labels import Labelled

# By the ledger's floor, a verified answer must be right this often, and a confident guess this.
FLOORS = {"support": 0.98, "confidence": 0.95}
WEIGHTS = (
    0.002,
    0.01,
    0.02,
    0.05,
    0.1,
    0.15,
    0.2,
    0.3,
    0.4,
    0.5,
    0.6,
    0.7,
    0.8,
    0.9,
    0.95,
    0.99,
    0.999,
)
Trial = tuple[float, bool]  # a weight, and whether the answer that had it was right


@dataclass(frozen=True, slots=True)
class Score:
    """One problem.

    support     the grammar's answer, if it has one, with the learned reader's weight for it.
    confidence  the learned reader's likeliest answer, if the gate lets it stand.
    suggested   the place of the right suggestion, from 1; 0 if none is right.
    teaches     whether the bank's working compiles, passes the gate and is realised.
    """

    problem: Labelled
    support: Trial | None
    confidence: Trial | None
    verified: bool
    blamed: bool
    suggested: int
    teaches: bool | None


def score(problem: Labelled) -> Score:
    case = pipeline.case_of(problem.text)
    trace, proposals = case.trace(case.verdict), case.proposals
    supported = favourite = None
    if proposals and (chain := case.pooled.chain):
        answer = Telling(problem.text, chain).answer()
        supported = support(chain, proposals.opinions), problem.is_met_by(answer.value, answer.unit)
    if proposals and (first := proposals.favourite) and first.verdict.chain:
        answer = Telling(problem.text, first.candidate).answer()
        favourite = first.weight, problem.is_met_by(answer.value, answer.unit)
    right = [problem.is_met_by(offer.value, offer.unit) for offer in trace.suggestions]
    return Score(
        problem,
        supported,
        favourite,
        trace.standing == "verified",
        trace.refusal is not None and trace.refusal.blame == "problem",
        right.index(True) + 1 if any(right) else 0,
        _teaches(case, problem.working) if problem.working and problem.label else None,
    )


def _teaches(case: Case, working: str) -> bool:
    try:
        trace = worked(case, f"({working})" if working.isdecimal() else working)
    except NotAWorking:
        return False
    return trace.standing == "checked" and bool(realize(trace).answer)


def curve(scores: Sequence[Score], bar: str) -> Iterator[tuple[float, int, int, float]]:
    """For each weight: the right and wrong answers that reach it, and their floor."""
    trials = [trial for each in scores if (trial := getattr(each, bar))]
    for least in (0, *WEIGHTS):
        kept = [right for weight, right in trials if weight >= least]
        yield least, sum(kept), len(kept) - sum(kept), float(wilson_floor(sum(kept), len(kept)))


def bars(scores: Sequence[Score]) -> dict[str, float]:
    """The least weight that earns each floor; or, if none does, the one that comes nearest."""
    return {
        bar: max(list(curve(scores, bar))[1:], key=lambda row: min(row[3], floor))[0]
        for bar, floor in FLOORS.items()
    }


def summary(scores: Sequence[Score]) -> dict[str, tuple[int, int]]:
    """Each figure as a count, and what it is a share of."""
    sound = [each for each in scores if each.problem.label is not None]
    verified = [each for each in scores if each.verified]
    right = sum(bool(each.support and each.support[1]) for each in verified)
    refused = [each for each in sound if not each.verified]
    taught = [each.teaches for each in scores if each.teaches is not None]
    return {
        "verified and right": (right, len(sound)),
        "verified answers that are wrong": (len(verified) - right, len(verified)),
        "the grammar's right answers kept": (right, sum(s.support[1] for s in sound if s.support)),
        "refused: first suggestion right": (sum(s.suggested == 1 for s in refused), len(refused)),
        "refused: one of three right": (sum(s.suggested > 0 for s in refused), len(refused)),
        "verified, or right among the suggestions": (
            right + sum(s.suggested > 0 for s in refused),
            len(sound),
        ),
        "sound but called faulty": (sum(each.blamed for each in sound), len(sound)),
        "unanswerable but answered": (
            sum(s.problem.label is None for s in verified),
            len(scores) - len(sound),
        ),
        "workings that pass the gate and are realised": (sum(taught), len(taught)),
    }
