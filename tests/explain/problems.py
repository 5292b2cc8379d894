"""Problems solved once for all the tests that look at them."""

from functools import cache

import engine
from engine.core.trace import Trace


@cache
def solved(text: str) -> Trace:
    trace = engine.solve(text)
    assert trace.answer, trace.refusal
    return trace
