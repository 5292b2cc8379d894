"""Which runs of words a story really has, so that a label can keep to them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.readers.grammar.story.entities import Entity

_IDLE = re.compile(r"\b(?:the|an?|his|her|their|its|my|our|your|some|more|\w+['’]s)\b")
_WORD = re.compile(r"[^\W_]+|[#.?]")
_NUMBER = re.compile(r"\d[\d.,/]*")


def _bare(words: str) -> str:
    """In lower case, with no articles or owners, and "#" for each number."""
    plain = _NUMBER.sub("#", _IDLE.sub("", words.lower()))
    return f" {' '.join(_WORD.findall(plain))} "


@dataclass(frozen=True, slots=True)
class Told:
    words: str
    bare: str

    def has(self, phrase: str) -> bool:
        return _bare(phrase) in self.bare

    def names(self, owners: Sequence[Entity]) -> bool:
        """Whether each is written as the story has it. A name that lost its capital is not."""
        return all(
            owner.text in self.words
            or (owner.text.capitalize() in self.words and not owner.person)
            or (" " in owner.text and self.has(owner.text))
            for owner in owners
        )


@lru_cache(maxsize=4)
def told_by(text: str) -> Told:
    return Told(text, _bare(text))
