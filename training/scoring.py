"""Scores both readers on labelled problems, and sets the learned reader's bars."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from engine import pipeline
from engine.choices import worked
from engine.conclude import Case
from engine.core.refusal import BLAME, NotAWorking
from engine.explain import realize
from engine.explain.telling import Telling
from engine.gate.seconding import support, support_by_step
from engine.ledger import wilson_floor
from training.labels import Labelled

# By the ledger's floor, how often a verified answer must be right, and a disputed problem sound.
ANSWER_FLOOR, DISPUTE_FLOOR = 0.975, 0.7
ANSWER_BARS = ("support", "unchecked", "proposal")
WEIGHTS = (
    0.002, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99, 0.999,
)  # fmt: skip
Trial = tuple[float, bool]  # a weight, and whether the answer that had it was right


@dataclass(frozen=True, slots=True)
class Score:
    """One problem.

    bar         which of the bars the grammar's answer, or the working that it confirms, must reach.
    answer      that answer, with the learned reader's weight for it.
    confidence  if the grammar calls the problem faulty, the weight of the learned reader's
                likeliest answer, and whether the problem is sound after all.
    suggested   the place of the right suggestion, from 1; 0 if none is right.
    teaches     whether the bank's working compiles, passes the gate and is realised.
    """

    problem: Labelled
    bar: str
    answer: Trial | None
    confidence: Trial | None
    verified: bool
    blamed: bool
    suggested: int
    teaches: bool | None

    def trial(self, bar: str) -> Trial | None:
        return self.confidence if bar == "confidence" else self.answer if bar == self.bar else None

    @property
    def right(self) -> bool:
        return self.answer is not None and self.answer[1]


def score(problem: Labelled) -> Score:
    case = pipeline.case_of(problem.text)
    trace, proposals = case.trace(case.verdict), case.proposals
    bar, supported, favourite = "", None, None
    if proposals and (chain := case.unvetoed.chain):
        answer = Telling(problem.text, chain).answer()
        weigh = support_by_step if case.pooled.chain else support
        supported = weigh(chain, proposals.opinions), problem.is_met_by(answer.value, answer.unit)
        bar = (
            "proposal"
            if not case.pooled.chain
            else "support"
            if proposals.bears_out(chain)
            else "unchecked"
        )
    faulty = case.pooled.fault and BLAME[case.pooled.fault.code] == "problem"
    if faulty and proposals and (first := proposals.favourite) and first.verdict.chain:
        favourite = first.weight, problem.label is not None
    right = [problem.is_met_by(offer.value, offer.unit) for offer in trace.suggestions]
    return Score(
        problem,
        bar,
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
    trials = [trial for each in scores if (trial := each.trial(bar))]
    for least in (0, *WEIGHTS):
        kept = [right for weight, right in trials if weight >= least]
        yield least, sum(kept), len(kept) - sum(kept), float(wilson_floor(sum(kept), len(kept)))


def bars(scores: Sequence[Score]) -> dict[str, float]:
    return _best(scores, ANSWER_BARS, ANSWER_FLOOR) | _best(scores, ("confidence",), DISPUTE_FLOOR)


def _best(scores: Sequence[Score], names: Sequence[str], floor: float) -> dict[str, float]:
    """The weights that keep most right and together earn the floor, or else come nearest to it."""

    def merit(rows: Sequence[tuple[float, int, int, float]]) -> tuple[float, int]:
        right, wrong = sum(row[1] for row in rows), sum(row[2] for row in rows)
        return min(float(wilson_floor(right, right + wrong)), floor), right

    best = max(product(*(list(curve(scores, name))[1:] for name in names)), key=merit)
    return {name: row[0] for name, row in zip(names, best, strict=True)}


def summary(scores: Sequence[Score]) -> dict[str, tuple[int, int]]:
    """Each figure as a count, and what it is a share of."""
    sound = [each for each in scores if each.problem.label is not None]
    verified = [each for each in scores if each.verified]
    right = sum(each.right for each in verified)
    refused = [each for each in sound if not each.verified]
    found = [each for each in scores if each.bar != "proposal"]
    taught = [each.teaches for each in scores if each.teaches is not None]
    return {
        "verified and right": (right, len(sound)),
        "verified answers that are wrong": (len(verified) - right, len(verified)),
        "the grammar's right answers kept": (
            sum(s.right and s.verified for s in found),
            sum(s.right for s in found),
        ),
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
