"""Checks a saved trace: its arithmetic, its grounding, and a fresh reading of its problem."""

from dataclasses import dataclass, fields, replace
from itertools import zip_longest
from typing import Literal

from engine.core.model import Candidate
from engine.core.trace import Trace
from engine.explain.notation import printable
from engine.explain.refusals import flaw_detail
from engine.explain.telling import Telling
from engine.gate.flaw import Grounds
from engine.gate.verifier import left_out, verify

Status = Literal["holds", "fails", "not checked"]


@dataclass(frozen=True, slots=True)
class Check:
    name: str
    status: Status
    detail: str


@dataclass(frozen=True, slots=True)
class Replay:
    checks: tuple[Check, ...]

    @property
    def holds(self) -> bool:
        return all(check.status != "fails" for check in self.checks)

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(f"{c.name}: {c.status}. {c.detail}" for c in self.checks)


def replay(trace: Trace) -> Replay:
    from engine import pipeline

    fresh = pipeline.solve(trace.text, taught=dict(trace.taught), pick=trace.pick or None)
    lexicon, setting = pipeline.serving(fresh.taught)
    return compare(trace, fresh, pipeline.grounds_for(trace.text, lexicon, setting.ledger.defaults))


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
            checks.append(_answer(saved, saved.chain, same_engine))
    checks.append(_reread(saved, fresh) if same_engine else _reread_loosely(saved, fresh))
    return Replay(tuple(checks))


def _steps(trace: Trace, chain: Candidate, grounds: Grounds) -> Check:
    name = "Arithmetic and grounding"
    if flaw := verify(chain, grounds):
        where = "The chain" if flaw.step is None else f"Step {flaw.step + 1}"
        detail = flaw_detail(Telling(trace.text, chain), flaw) or "part of the problem is unread"
        return Check(name, "fails", f"{where} does not hold: {detail}.")
    if left_out(chain, trace.numbers):
        return Check(name, "fails", "The chain leaves out a number of the problem.")
    return Check(name, "holds", "Every step was redone from the numbers in the problem.")


def _answer(trace: Trace, chain: Candidate, same_engine: bool) -> Check:
    derived, saved = Telling(trace.text, chain).answer(), trace.answer
    assert saved is not None
    source = f"Step {len(chain.steps)}" if chain.steps else "The problem"
    if (derived.value, derived.unit) != (saved.value, saved.unit):
        gives, says = (printable(f"{a.value} {a.unit}") for a in (derived, saved))
        return Check("Answer", "fails", f"{source} gives {gives}, but the answer says {says}.")
    if same_engine and derived != saved:
        return Check("Answer", "fails", f"The answer sentence is not what {source.lower()} gives.")
    return Check("Answer", "holds", f"{source} gives {derived.value}.")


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
    """Another engine may read more or less than this one, but never to another answer."""
    name = "Reading again"
    if _outcome(saved) == _outcome(fresh):
        return Check(name, "holds", f"The problem still gives {_outcome(fresh)}.")
    detail = f"The problem now gives {_outcome(fresh)}, not {_outcome(saved)}."
    return Check(name, "fails" if saved.answer and fresh.answer else "not checked", detail)
