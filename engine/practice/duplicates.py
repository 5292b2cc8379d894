"""Keeps one of each family of near-duplicate problems, whatever order they come in."""

import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import ceil

ALIKE = Fraction(4, 5)  # the share of their distinct words that two near-duplicates have in common
_WORD = re.compile(r"[^\W\d_]+")


def distinct(texts: Sequence[str]) -> list[int]:
    """The indexes of the texts that are not near-duplicates of an earlier one.

    Digits, case and punctuation are ignored. Two texts that are alike must share one of their
    rarest few words, so only those are indexed.
    """
    bags = [frozenset(_WORD.findall(text.casefold())) or frozenset([text]) for text in texts]
    frequency = Counter(word for bag in bags for word in bag)
    holding: dict[str, list[int]] = {}
    kept = []
    for index, bag in enumerate(bags):
        rarest = sorted(bag, key=lambda word: (frequency[word], word))
        rarest = rarest[: len(bag) - ceil(ALIKE * len(bag)) + 1]
        near = {other for word in rarest for other in holding.get(word, ())}
        if not any(_alike(bag, bags[other]) for other in near):
            kept.append(index)
            for word in rarest:
                holding.setdefault(word, []).append(index)
    return kept


def _alike(a: frozenset[str], b: frozenset[str]) -> bool:
    shared = len(a & b)
    return shared * ALIKE.denominator >= (len(a) + len(b) - shared) * ALIKE.numerator
