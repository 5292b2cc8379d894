"""What a keyword reader would do with the numbers, without reading the story."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, reduce
from typing import NamedTuple

import packs
from engine.core.model import Candidate, Clause, Remark
from engine.core.refusal import CannotRead, Span
from engine.text.lexicon import load_lexicon
from engine.text.problem import problem_of
from engine.working.compiler import Compiler
from engine.working.sources import Sources
from engine.working.tree import Leaf, Node, Operation, Operator, Working

PACK = "shortcuts"
MOST_NUMBERS = 12  # beyond this nobody is tempted, and products grow without use
_WORD = re.compile(r"[A-Za-z]+")
_OPERATORS: dict[str, Operator] = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/"}


class Cue(NamedTuple):
    lemma: str
    habit: str
    span: Span


@cache
def _keywords() -> Mapping[str, Sequence[tuple[str, str]]]:
    table: dict[str, list[tuple[str, str]]] = {}
    for word, lemma, habit in packs.load(PACK).rows("keywords.tsv"):
        table.setdefault(word, []).append((lemma, habit))
    return table


class Shortcut(NamedTuple):
    """`cues` are the words behind its steps; the last is behind any further ones."""

    working: Working
    rule: str
    habit: str
    cues: tuple[Cue, ...]


def shortcuts(text: str, clauses: Sequence[Clause]) -> tuple[Candidate, ...]:
    lexicon = load_lexicon()
    try:
        sources = Sources(problem_of(text, lexicon), lexicon)
    except CannotRead:
        return ()
    skim, compiler = _Skim(sources, clauses), Compiler(sources)
    if not 2 <= len(skim.numbers) <= MOST_NUMBERS:
        return ()
    found = (*skim.keywords(), *skim.within_clause(), *skim.gains_and_losses(), *skim.everything())
    return tuple(_chain(shortcut, compiler) for shortcut in found)


def _chain(shortcut: Shortcut, compiler: Compiler) -> Candidate:
    """The ledger counts each step under the word that called for it."""
    chain, cues = compiler.chain(shortcut.working, "shortcut"), shortcut.cues
    relations = (
        replace(relation, cue=cue.lemma, span=cue.span)
        for at, relation in enumerate(chain.relations)
        for cue in (cues[min(at, len(cues) - 1)],)
    )
    habit = Remark(f"shortcut.{shortcut.rule}", shortcut.habit, cues[0].span)
    return replace(chain, relations=tuple(relations), choices=(habit,), unneeded=())


def _joined(operator: Operator, operands: Sequence[Node]) -> Node:
    return reduce(lambda a, b: Operation(operator, (a, b)), operands)


class _Skim:
    """A problem as a keyword reader sees it: numbers, cue words and little else."""

    def __init__(self, sources: Sources, clauses: Sequence[Clause]) -> None:
        table, figures = _keywords(), sources.problem.figures
        self.text = sources.problem.text
        counted = [at for at, f in enumerate(figures) if f.kind not in ("clock", "ordinal")]
        self.numbers = [Leaf(figures[at].value, figure=at) for at in counted]
        self.spans = [figures[at].span for at in counted]
        self.cues = [
            Cue(lemma, habit, word.span())
            for word in _WORD.finditer(self.text)
            for lemma, habit in table.get(word[0].lower(), ())
        ]
        self.clauses = [clause.span for clause in clauses]

    def keywords(self) -> Iterator[Shortcut]:
        """One word picks the operation, for the two numbers nearest to it."""
        seen = set()
        for cue in self.cues:
            if cue.habit not in _OPERATORS or cue.lemma in seen:
                continue
            seen.add(cue.lemma)
            operator, pair = _OPERATORS[cue.habit], [self.numbers[i] for i in self._pair_near(cue)]
            if operator in "-/":
                pair.sort(key=lambda leaf: -leaf.value)
            if operator != "/" or pair[1].value:
                habit = f"“{self._typed(cue)}” means {cue.habit}"
                yield Shortcut(Working((_joined(operator, pair),)), "keyword", habit, (cue,))

    def within_clause(self) -> Iterator[Shortcut]:
        seen = set()
        for cue in (cue for cue in self.cues if cue.habit == "within"):
            beside = tuple(self.numbers[index] for index in self._beside(cue))
            multiplied_already = len(beside) == 2 and cue.lemma != "for"
            if len(beside) >= 2 and beside not in seen and not multiplied_already:
                seen.add(beside)
                habit = f"multiply the numbers around “{self._typed(cue)}”"
                yield Shortcut(Working((_joined("*", beside),)), "clause-product", habit, (cue,))

    def gains_and_losses(self) -> Iterator[Shortcut]:
        """Start from the first number; each verb adds or takes away, whoever does it."""
        verbs = [cue for cue in self.cues if cue.habit in ("gain", "loss")]
        lines: list[Node] = [self.numbers[0]]
        cues = []
        for index in range(1, len(self.numbers)):
            start, end = self.spans[index - 1][1], self.spans[index][0]
            if before := [verb for verb in verbs if start <= verb.span[0] < end]:
                cues.append(before[-1])
                operator: Operator = "+" if before[-1].habit == "gain" else "-"
                lines.append(Operation(operator, (lines[-1], self.numbers[index])))
        if cues:
            habit = "add each gain and take away each loss"
            if len(cues) == 1:
                meaning = "add" if cues[0].habit == "gain" else "subtract"
                habit = f"“{self._typed(cues[0])}” means {meaning}"
            yield Shortcut(Working(tuple(lines[1:])), "gains-and-losses", habit, tuple(cues))

    def everything(self) -> Iterator[Shortcut]:
        cue = Cue("(all numbers)", "", (self.spans[0][0], self.spans[-1][1]))
        scales = {self.numbers[i]: c for i in range(len(self.numbers)) if (c := self._scale(i))}
        plain = [number for number in self.numbers if number not in scales]
        if scales and len(plain) > 1:
            working = Working((_joined("*", (_joined("+", plain), *scales)),))
            cues = (cue, next(iter(scales.values())))
            yield Shortcut(working, "sum-then-scale", "add the numbers, then multiply", cues)
        yield Shortcut(
            Working((_joined("+", self.numbers),)), "sum-all", "add every number", (cue,)
        )
        product = Working((_joined("*", self.numbers),))
        yield Shortcut(product, "product-all", "multiply every number", (cue,))

    def _typed(self, cue: Cue) -> str:
        return self.text[cue.span[0] : cue.span[1]].lower()

    def _beside(self, cue: Cue) -> list[int]:
        """The numbers in the cue's clause."""
        start, end = next((c for c in self.clauses if c[0] <= cue.span[0] < c[1]), cue.span)
        return [index for index, span in enumerate(self.spans) if start <= span[0] < end]

    def _pair_near(self, cue: Cue) -> tuple[int, int]:
        beside = self._beside(cue)
        if len(beside) == 2:
            return beside[0], beside[1]
        nearest = min(beside, key=lambda i: abs(self.spans[i][0] - cue.span[0]), default=0)
        return (nearest - 1, nearest) if nearest else (0, 1)

    def _scale(self, index: int) -> Cue | None:
        """The cue that makes this number a multiplier: "twice", or the "times" of "3 times"."""
        start, end = self.spans[index]
        for cue in self.cues:
            if (cue.habit == "scale" and start <= cue.span[0] < end) or (
                cue.lemma == "times" and start <= cue.span[0] <= end + 1
            ):
                return cue
        return None
