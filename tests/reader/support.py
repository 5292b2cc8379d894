"""What the reader's tests compare."""

import engine


def outcome(text: str) -> str:
    """The value of the answer, or the code of the refusal."""
    trace = engine.solve(text)
    if trace.refusal:
        return trace.refusal.code
    assert trace.answer
    return trace.answer.value
