"""People, places and times that a quantity belongs to."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.core.refusal import Span

# Words that set a thing apart from an earlier one of the same name.
_CONTRASTS = frozenset(
    {
        "other",
        "second",
        "third",
        "fourth",
        "last",
        "next",
        "previous",
        "following",
    }
)


@dataclass(frozen=True, slots=True)
class Entity:
    head: str
    mods: frozenset[str] = frozenset()
    owner: str = ""
    name: bool = field(default=False, compare=False)
    person: bool = field(default=False, compare=False)
    plural: bool = field(default=False, compare=False)
    sex: str = field(default="", compare=False)
    text: str = field(default="", compare=False)

    def matches(self, other: "Entity") -> bool:
        """Whether the two can be the same: one may only say less than the other."""
        if self.head != other.head or (self.owner and other.owner and self.owner != other.owner):
            return False
        nested = self.mods <= other.mods or other.mods <= self.mods
        if self.plural and not self.mods and not other.plural:
            return True
        return nested and not (self.mods ^ other.mods) & _CONTRASTS

    @property
    def words(self) -> frozenset[str]:
        return self.mods | {self.head}


class Mark(NamedTuple):
    """A circumstance of a quantity. Several entities are a list: "in March and April".

    slot  time, place, to, from, for, with, outside, doing (a counted subject's verb) or object.
    """

    slot: str
    entities: tuple[Entity, ...]
    text: str
    span: Span


def any_match(these: tuple[Entity, ...], those: tuple[Entity, ...]) -> bool:
    return any(one.matches(other) for one in these for other in those)


def listed(entities: tuple[Entity, ...]) -> str:
    texts = [entity.text for entity in entities]
    return " and ".join(filter(None, (", ".join(texts[:-1]), *texts[-1:])))
