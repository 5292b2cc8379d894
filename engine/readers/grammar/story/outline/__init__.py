"""Links a short story by its outline, where matching its descriptions word for word failed.

A short problem has few amounts, and its question is about them. So each amount is given a part to
play (a stock, a change, a later count, a rate), and two descriptions are taken to be of the same
things unless the words set them apart. Any doubt gives the outline up.
"""

from engine.readers.grammar.story.outline.linking import link_outline

__all__ = ["link_outline"]
