"""The amounts that a question names."""

from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Story


def amounts_asked(story: Story) -> list[Quantity]:
    """The amount asked for, or the two that the question compares."""
    assert story.target is not None
    start, end = story.target.span
    return [
        q
        for q in story.quantities
        if start <= q.span[0] < end and q.status in ("mention", "matched", "open")
    ]
