"""Reads a word problem and returns its trace."""

from collections.abc import Mapping

from engine.core.trace import Trace

__all__ = ["Trace", "solve"]


def solve(text: str, *, taught: Mapping[str, str] | None = None, pick: str | None = None) -> Trace:
    """Derive a verified answer to `text`, or a refusal.

    `taught` maps an unknown word to a known word that it works like. `pick` is the letter of the
    hypothesis to follow when readings disagree. The reader and its packs load on first use.
    """
    from engine import pipeline

    return pipeline.solve(text, taught=taught, pick=pick)
