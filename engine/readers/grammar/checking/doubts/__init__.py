"""Read-only checks on the numbers that a chain uses, whoever found it.

Each looks for one way in which the story's facts say otherwise, and points at the words.
"""

from engine.readers.grammar.checking.doubts import amounts, events, measures, rates
from engine.readers.grammar.checking.doubts.registry import Use, doubts

__all__ = ["Use", "amounts", "doubts", "events", "measures", "rates"]
