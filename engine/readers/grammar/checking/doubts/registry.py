"""What a doubt is given, and the list of them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from engine.core.model import Remark
from engine.readers.grammar.checking.likeness import Likeness
from engine.readers.grammar.facts.record import Fact
from engine.working.tree import Node, Operation, leaves, walk


@dataclass(frozen=True)
class Use:
    """`figures` has the fact of each number that `node` uses, in the story's order."""

    node: Node
    figures: Mapping[int, Fact]
    asked: Fact
    like: Likeness

    @cached_property
    def facts(self) -> list[Fact]:
        return list(dict.fromkeys(self.figures.values()))

    def behind(self, part: Node) -> list[Fact]:
        used = {leaf.figure for leaf in leaves(part)}
        return [fact for at, fact in self.figures.items() if at in used]

    @cached_property
    def operators(self) -> set[str]:
        return {part.operator for part in walk(self.node) if isinstance(part, Operation)}

    @property
    def only_adds_up(self) -> bool:
        return (
            self.operators <= {"+", "-"}
            and not self.asked.degree
            and self.asked.head != "difference"
        )

    def brings_in(self, value: int) -> bool:
        return any(leaf.fact and leaf.value == value for leaf in leaves(self.node))


Finding = tuple[Fact, str]
_REGISTRY: list[Callable[[Use], Iterator[Finding]]] = []


def doubt(check: Callable[[Use], Iterator[Finding]]) -> Callable[[Use], Iterator[Finding]]:
    _REGISTRY.append(check)
    return check


def doubts(use: Use) -> Iterator[Remark]:
    for check in _REGISTRY:
        for fact, reason in check(use):
            yield Remark(f"doubt.{check.__name__.replace('_', '-')}", reason, fact.span)
