"""The chart, and the decorator that makes a function a named rule on it.

A rule yields (end, node, strain). Strain counts how far a parse departs from plain English, such
as a rare use of a word or a missing comma. Of the parses of the same words, a rule keeps all the
least strained; they go on as rival readings.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, TypeVar

from engine.core import limits
from engine.core.refusal import CannotRead, Span
from engine.text.lexicon import Lexicon
from engine.text.token import Token

Node = TypeVar("Node")
Options = ParamSpec("Options")
Found = Iterator[tuple[int, Node, int]]
# One more tie than may be held, so that a crowded parse is seen to be crowded.
TIES_KEPT = 7
_PADDING = 6


class Chart:
    def __init__(self, tokens: list[Token], lexicon: Lexicon, names: frozenset[str]) -> None:
        self.size = len(tokens)
        end = tokens[-1].span[1]
        self.tokens = tokens + [Token(".", (end, end), "mark")] * _PADDING
        self.words = [token.word for token in self.tokens]
        self.entries = [lexicon.entry(t.word if t.kind == "word" else "the") for t in self.tokens]
        self.lexicon = lexicon
        self.classes = lexicon.classes
        self.names = names
        self.cells: dict[tuple[object, ...], list[Any]] = {}
        self.asks_in_place = False
        self.furthest = 0
        self.work = 0
        self.depth = 0

    def span(self, start: int, end: int) -> Span:
        return self.tokens[start].span[0], self.tokens[max(start, end - 1)].span[1]

    def says(self, at: int, *words: str) -> bool:
        return self.words[at] == words[0] and tuple(self.words[at : at + len(words)]) == words

    def lemmas_before(self, at: int) -> set[str]:
        return {lemma for entry in self.entries[:at] for lemma in entry.verbs}

    def skip(self, at: int, *words: str) -> int:
        return at + 1 if self.words[at] in words else at


@dataclass(frozen=True)
class RuleInfo:
    id: str
    examples: tuple[str, ...]
    apply: Callable[..., list[Any]]


RULES: list[RuleInfo] = []


def rule(
    rule_id: str, *examples: str
) -> Callable[
    [Callable[Concatenate[Chart, int, Options], Found[Node]]],
    Callable[Concatenate[Chart, int, Options], list[tuple[int, Node, int]]],
]:
    """Name a rule. The tests check that it gives each example exactly one parse."""

    def register(
        body: Callable[Concatenate[Chart, int, Options], Found[Node]],
    ) -> Callable[Concatenate[Chart, int, Options], list[tuple[int, Node, int]]]:
        def apply(
            chart: Chart, at: int, /, *options: Options.args, **named: Options.kwargs
        ) -> list[tuple[int, Node, int]]:
            key = (rule_id, at, options)
            cell = chart.cells.get(key)
            if cell is None:
                chart.depth += 1
                if chart.depth > limits.MAX_PHRASE_DEPTH or chart.work > limits.MAX_PARSE_WORK:
                    detail = "This sentence has too many phrases inside one another."
                    raise CannotRead("too_large", chart.span(0, chart.size), detail)
                cell = list(body(chart, at, *options, **named)) if at <= chart.size else []
                chart.work += len(cell) + 1
                chart.depth -= 1
                chart.cells[key] = cell = _least_strained(cell) if len(cell) > 1 else cell
            return cell

        RULES.append(RuleInfo(rule_id, examples, apply))
        return apply

    return register


def _least_strained(found: list[tuple[int, Node, int]]) -> list[tuple[int, Node, int]]:
    best: dict[int, list[tuple[int, Node, int]]] = {}
    if len({parse[0] for parse in found}) == len(found):
        return found
    for parse in found:
        ties = best.get(parse[0])
        if ties is None or parse[2] < ties[0][2]:
            best[parse[0]] = [parse]
        elif parse[2] == ties[0][2] and len(ties) < TIES_KEPT and parse not in ties:
            ties.append(parse)
    return [parse for ties in best.values() for parse in ties]
