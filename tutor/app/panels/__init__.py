"""What the five panels hold. Each is a pure function from a moment to a list of entries."""

from tutor.app.drawing import Entry
from tutor.app.panels import chain, clauses, eliminations, explanation, hypotheses
from tutor.app.timeline import Moment


def contents(moment: Moment) -> dict[str, list[Entry]]:
    return {
        "clauses": clauses.entries(moment),
        "hypotheses": hypotheses.entries(moment),
        "eliminations": eliminations.entries(moment),
        "chain": chain.entries(moment),
        "explanation": explanation.entries(moment),
    }
