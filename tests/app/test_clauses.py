"""What the clauses panel says of each clause."""

from tests.explain.problems import solved
from tutor.app.panels.clauses import _is_unneeded


def test_a_time_that_the_chain_uses_is_not_called_unneeded() -> None:
    trace = solved("A train leaves at 09:15 and arrives at 10:05. How many minutes does it take?")
    assert trace.clauses
    assert not any(_is_unneeded(trace, clause) for clause in trace.clauses)
