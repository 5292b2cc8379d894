"""Reads a word problem and returns its trace."""

from collections.abc import Mapping

from engine.core.refusal import NotAWorking
from engine.core.trace import Trace

__all__ = ["NotAWorking", "Trace", "solve"]


def solve(
    text: str,
    *,
    taught: Mapping[str, str] | None = None,
    pick: str | None = None,
    working: str | None = None,
    answer: str | None = None,
) -> Trace:
    """Derive a verified answer to `text`, or a refusal. The readers and packs load on first use.

    `taught` maps an unknown word to a known word that it works like. The others make the result a
    checked one, and the first that is given applies:

    working  the user's own, such as "46 - 19". Raises `NotAWorking` if it cannot be read as one.
    pick     the letter of a suggestion, or of one of several readings.
    answer   a bare answer. If the problem is refused, a suggestion that gives it is taken.
    """
    from engine import pipeline

    return pipeline.solve(text, taught=taught, pick=pick, working=working, answer=answer)
