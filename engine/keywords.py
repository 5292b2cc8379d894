"""What a keyword reader would make of a problem. It is worked out only when someone asks."""

from engine.core.trace import Hypothesis, Trace
from engine.explain.hypotheses import shortcut_hypotheses
from engine.explain.lesson import Plan
from engine.ledger import Ledger
from engine.readers.shortcuts import shortcuts


def keyword_shortcuts(trace: Trace, ledger: Ledger) -> tuple[Hypothesis, ...]:
    candidates = shortcuts(trace.text, trace.clauses)
    story = Plan(trace.text, trace.chain) if trace.chain else None
    return tuple(shortcut_hypotheses(trace.text, candidates, story, ledger))
