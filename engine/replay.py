"""Checks a saved trace: its arithmetic, its grounding, and a fresh reading of its problem."""

from dataclasses import dataclass, fields, replace
from fractions import Fraction
from itertools import zip_longest
from typing import Literal

from engine.core.model import Candidate, Remark
from engine.core.refusal import CannotRead, NotAWorking
from engine.core.trace import Answer, Trace
from engine.explain.marking import mark
from engine.explain.notation import printable
from engine.explain.refusals import flaw_detail
from engine.explain.telling import Telling
from engine.gate.flaw import Grounds
from engine.gate.verifier import left_out, verify
from engine.text.numerals import tokens_in

Status = Literal["holds", "fails", "not checked"]
_VETOED = (
    "This was verified when it was saved, and the grammar still agrees. Today's learned reader "
    "does not support it, so read the steps with care."
)


@dataclass(frozen=True, slots=True)
class Check:
    name: str
    status: Status
    detail: str


@dataclass(frozen=True, slots=True)
class Replay:
    """`trace` is what to show: the problem worked out afresh, with no word from the file."""

    checks: tuple[Check, ...]
    trace: Trace

    @property
    def holds(self) -> bool:
        return all(check.status != "fails" for check in self.checks)

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(f"{c.name}: {c.status}. {c.detail}" for c in self.checks)


def replay(saved: Trace) -> Replay:
    from engine import pipeline

    case = pipeline.case_of(saved.text, saved.taught)
    grounds = case.proposals.grounds if case.proposals else case.grounds
    same_engine = (saved.reader, saved.packs) == (case.setting.reader, case.setting.packs)
    # Another engine may letter its suggestions differently, but a working means the same to all.
    chosen = same_engine and bool(saved.pick or saved.given_answer)
    try:
        fresh = pipeline.solve(
            saved.text,
            taught=dict(saved.taught),
            pick=saved.pick,
            working=None if chosen else saved.working or None,
            answer=saved.given_answer,
        )
    except NotAWorking:
        fresh = pipeline.solve(saved.text, taught=dict(saved.taught))
    if saved.standing != "verified" or same_engine or case.verdict.chain or not case.unvetoed.chain:
        return compare(saved, fresh, grounds)
    fresh = replace(case.trace(case.unvetoed), taught=saved.taught)
    fresh = replace(fresh, rests_on=(Remark("replay.vetoed", _VETOED),))
    checks = (
        *compare(saved, fresh, grounds).checks,
        Check("Second reader", "not checked", _VETOED),
    )
    return Replay(checks, fresh)


def compare(saved: Trace, fresh: Trace, grounds: Grounds) -> Replay:
    """`fresh` is what this engine makes of the saved problem."""
    checks = []
    if saved.packs != fresh.packs:
        names = sorted({printable(name) for name, _ in set(saved.packs) ^ set(fresh.packs)})
        detail = (
            f"It was made with other packs ({', '.join(names)}), so its facts are taken as saved."
        )
        checks.append(Check("Packs", "not checked", detail))
        if saved.chain:
            facts = {a.fact: a.value for a in saved.chain.amounts if a.source == "pack"}
            defaults = frozenset(remark.rule for remark in saved.chain.assumptions)
            grounds = replace(grounds, fact=facts.get, defaults=defaults)
    if saved.reader != fresh.reader:
        detail = "It was made by another version of Workings, so its wording is not compared."
        checks.append(Check("Reader", "not checked", detail))
    same_engine = not checks
    if saved.chain:
        checks.append(_steps(saved, saved.chain, grounds))
        if checks[-1].status == "holds":
            checks.append(_answer(saved, saved.chain, fresh, same_engine))
    checks.append(_reread(saved, fresh) if same_engine else _reread_loosely(saved, fresh))
    return Replay(tuple(checks), fresh)


def _steps(trace: Trace, chain: Candidate, grounds: Grounds) -> Check:
    name = "Arithmetic and grounding"
    if flaw := verify(chain, grounds):
        where = "The chain" if flaw.step is None else f"Step {flaw.step + 1}"
        detail = flaw_detail(Telling(trace.text, chain), flaw) or "part of the problem is unread"
        return Check(name, "fails", f"{where} does not hold: {detail}.")
    if trace.standing == "verified" and left_out(chain, trace.numbers):
        return Check(name, "fails", "The chain leaves out a number of the problem.")
    return Check(name, "holds", "Every step was redone from the numbers in the problem.")


def _answer(trace: Trace, chain: Candidate, fresh: Trace, same_engine: bool) -> Check:
    derived, saved = Telling(trace.text, chain).answer(), trace.answer
    assert saved is not None
    source = f"Step {len(chain.steps)}" if chain.steps else "The problem"
    if not _gives(replace(trace, answer=derived), saved, strictly=same_engine):
        gives, says = (printable(f"{a.value} {a.unit}") for a in (derived, saved))
        return Check("Answer", "fails", f"{source} gives {gives}, but the answer says {says}.")
    if derived != saved if same_engine else not _says_the_same(saved, fresh):
        return Check("Answer", "fails", f"The answer sentence is not what {source.lower()} gives.")
    return Check("Answer", "holds", f"{source} gives {derived.value}.")


def _gives(trace: Trace, answer: Answer, *, strictly: bool = False) -> bool:
    """Versions may write one answer differently: 2.5 or 5/2, "meters" or "metres"."""
    if trace.answer and (trace.answer.value, trace.answer.unit) == (answer.value, answer.unit):
        return True
    return not strictly and mark(trace, f"{answer.value} {answer.unit}").verdict == "right"


def _says_the_same(saved: Answer, fresh: Trace) -> bool:
    """Whether a sentence in another version's words has the answer in it, and no other number."""
    if fresh.answer is None or not _gives(fresh, saved):
        return True  # reading again will fail, and say why
    said, told = _numbers(saved.sentence), _numbers(fresh.text)
    due = _numbers(fresh.answer.sentence)
    return (due - told or due & _numbers(fresh.answer.value)) <= said <= due | told


def _numbers(words: str) -> set[Fraction]:
    try:
        return {token.value for token in tokens_in(words) if token.value is not None}
    except CannotRead:
        return set()


def _outcome(trace: Trace) -> str:
    if trace.refusal:
        return f"a refusal ({trace.refusal.code.replace('_', ' ')})"
    return printable(trace.answer.value) if trace.answer else "nothing"


def _reread(saved: Trace, fresh: Trace) -> Check:
    name = "Reading again"
    if saved == fresh:
        return Check(name, "holds", "The problem gives the same trace.")
    detail = ""
    if _outcome(saved) != _outcome(fresh):
        detail = f"The problem gives {_outcome(fresh)}, not {_outcome(saved)}. "
    if saved.chain:
        steps = zip_longest(saved.chain.steps, fresh.chain.steps if fresh.chain else ())
        for number, (then, now) in enumerate(steps, 1):
            if then != now:
                return Check(name, "fails", f"{detail}Step {number} is not what the problem gives.")
    changed = [f.name for f in fields(Trace) if getattr(saved, f.name) != getattr(fresh, f.name)]
    return Check(name, "fails", f"{detail}The trace differs from it in: {', '.join(changed)}.")


def _reread_loosely(saved: Trace, fresh: Trace) -> Check:
    """Another engine may read more than this one did, but an answer must still stand."""
    name = "Reading again"
    if _gives(fresh, saved.answer) if saved.answer else _outcome(saved) == _outcome(fresh):
        if saved.standing == "verified" and fresh.standing != "verified":
            return Check(name, "fails", "It is saved as verified, but rests on someone's choice.")
        return Check(name, "holds", f"The problem still gives {_outcome(fresh)}.")
    detail = f"The problem now gives {_outcome(fresh)}, not {_outcome(saved)}."
    if saved.answer and fresh.refusal:
        detail += f" {fresh.refusal.message}"
    return Check(name, "fails" if saved.answer else "not checked", detail)
