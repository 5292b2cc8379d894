"""What a keyword reader would do with the numbers, without reading the story."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from engine.core.model import Amount, Asked, Candidate, Number, Reading, Relation, Remark, Step
from engine.core.refusal import Span

PACK = "shortcuts"
MOST_NUMBERS = 12  # beyond this nobody is tempted, and products grow without use
_WORD = re.compile(r"[A-Za-z]+")
_OPERATIONS = ("add", "subtract", "multiply", "divide")


class Cue(NamedTuple):
    lemma: str
    habit: str
    span: Span


@cache
def _keywords() -> Mapping[str, Sequence[tuple[str, str]]]:
    import packs

    table: dict[str, list[tuple[str, str]]] = {}
    for word, lemma, habit in packs.load(PACK).rows("keywords.tsv"):
        table.setdefault(word, []).append((lemma, habit))
    return table


@dataclass
class _Chain:
    """Builds one shortcut. The first amounts are the problem's numbers, in order."""

    amounts: list[Amount]
    relations: list[Relation] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)

    def value(self, index: int) -> Fraction:
        given = self.amounts[index].value
        return next(s.value for s in self.steps if s.result == index) if given is None else given

    def add(self, terms: Sequence[int], signs: Sequence[int], cue: Cue) -> int:
        terms, signs, result = tuple(terms), tuple(signs), len(self.amounts)
        value = self.value(terms[0])
        for term, sign in zip(terms[1:], signs[1:], strict=True):
            value = value + self.value(term) if sign > 0 else value - self.value(term)
        relation = Relation("formula", "sum", result, terms, cue.span, signs, cue.lemma)
        return self._take(relation, Step("sum", terms, result, value, self._next(), signs))

    def multiply(self, terms: Sequence[int], cue: Cue) -> int:
        terms, result = tuple(terms), len(self.amounts)
        value = math.prod(map(self.value, terms[1:]), start=self.value(terms[0]))
        relation = Relation("formula", "product", result, terms, cue.span, cue=cue.lemma)
        return self._take(relation, Step("multiply", terms, result, value, self._next()))

    def divide(self, total: int, by: int, cue: Cue) -> int:
        result, value = len(self.amounts), self.value(total) / self.value(by)
        relation = Relation("formula", "product", total, (result, by), cue.span, cue=cue.lemma)
        return self._take(relation, Step("divide", (total, by), result, value, self._next()))

    def finish(self, rule: str, habit: str, span: Span) -> Candidate:
        return Candidate(
            "shortcut",
            tuple(self.amounts),
            tuple(self.relations),
            tuple(self.steps),
            Asked((self.steps[-1].result,), span, ""),
            choices=(Remark(f"shortcut.{rule}", habit, span),),
        )

    def _next(self) -> tuple[int]:
        return (len(self.relations),)

    def _take(self, relation: Relation, step: Step) -> int:
        self.amounts.append(_RESULT)
        self.relations.append(relation)
        self.steps.append(step)
        return step.result


_RESULT = Amount("the result", "unknown", signed=True)


def shortcuts(text: str, reading: Reading) -> tuple[Candidate, ...]:
    if not 2 <= len(reading.numbers) <= MOST_NUMBERS:
        return ()
    skim = _Skim(text, reading)
    return (*skim.keywords(), *skim.within_clause(), *skim.gains_and_losses(), *skim.everything())


class _Skim:
    """A problem as a keyword reader sees it: numbers, cue words and little else."""

    def __init__(self, text: str, reading: Reading) -> None:
        table = _keywords()
        self.text = text
        self.numbers = reading.numbers
        self.givens = [_given(text, number) for number in reading.numbers]
        self.cues = [
            Cue(lemma, habit, word.span())
            for word in _WORD.finditer(text)
            for lemma, habit in table.get(word[0].lower(), ())
        ]
        self.clauses = [clause.span for clause in reading.clauses]

    def keywords(self) -> Iterator[Candidate]:
        """One word picks the operation, for the two numbers nearest to it."""
        seen = set()
        for cue in self.cues:
            if cue.habit not in _OPERATIONS or cue.lemma in seen:
                continue
            seen.add(cue.lemma)
            pair = self._pair_near(cue)
            small, large = sorted(pair, key=lambda index: self.numbers[index].value)
            chain = self._chain()
            if cue.habit == "add":
                chain.add(pair, (1, 1), cue)
            elif cue.habit == "subtract":
                chain.add((large, small), (1, -1), cue)
            elif cue.habit == "multiply":
                chain.multiply(pair, cue)
            elif self.numbers[small].value:
                chain.divide(large, small, cue)
            else:
                continue
            yield chain.finish("keyword", f"“{self._typed(cue)}” means {cue.habit}", cue.span)

    def within_clause(self) -> Iterator[Candidate]:
        seen = set()
        for cue in self.cues:
            if cue.habit != "within":
                continue
            beside = tuple(self._beside(cue))
            multiplied_already = len(beside) == 2 and cue.lemma != "for"
            if len(beside) >= 2 and beside not in seen and not multiplied_already:
                seen.add(beside)
                chain = self._chain()
                chain.multiply(beside, cue)
                habit = f"multiply the numbers around “{self._typed(cue)}”"
                yield chain.finish("clause-product", habit, cue.span)

    def gains_and_losses(self) -> Iterator[Candidate]:
        """Start from the first number; each verb adds or takes away, whoever does it."""
        verbs = [cue for cue in self.cues if cue.habit in ("gain", "loss")]
        chain, total, first = self._chain(), 0, None
        for index in range(1, len(self.numbers)):
            start, end = self.numbers[index - 1].span[1], self.numbers[index].span[0]
            if before := [verb for verb in verbs if start <= verb.span[0] < end]:
                verb = before[-1]
                total = chain.add((total, index), (1, 1 if verb.habit == "gain" else -1), verb)
                first = first or verb
        if first:
            habit = "add each gain and take away each loss"
            if len(chain.steps) == 1:
                meaning = "add" if first.habit == "gain" else "subtract"
                habit = f"“{self._typed(first)}” means {meaning}"
            yield chain.finish("gains-and-losses", habit, first.span)

    def everything(self) -> Iterator[Candidate]:
        every = range(len(self.numbers))
        cue = Cue("(all numbers)", "", (self.numbers[0].span[0], self.numbers[-1].span[1]))
        scales = {index: scale for index in every if (scale := self._scale(index))}
        plain = [index for index in every if index not in scales]
        if scales and len(plain) > 1:
            chain = self._chain()
            total = chain.add(plain, [1] * len(plain), cue)
            chain.multiply((total, *scales), next(iter(scales.values())))
            yield chain.finish("sum-then-scale", "add the numbers, then multiply", cue.span)
        chain = self._chain()
        chain.add(every, [1] * len(every), cue)
        yield chain.finish("sum-all", "add every number", cue.span)
        chain = self._chain()
        chain.multiply(every, cue)
        yield chain.finish("product-all", "multiply every number", cue.span)

    def _chain(self) -> _Chain:
        return _Chain(list(self.givens))

    def _typed(self, cue: Cue) -> str:
        return self.text[cue.span[0] : cue.span[1]].lower()

    def _beside(self, cue: Cue) -> list[int]:
        """The numbers in the cue's clause."""
        start, end = next((c for c in self.clauses if c[0] <= cue.span[0] < c[1]), cue.span)
        return [index for index, n in enumerate(self.numbers) if start <= n.span[0] < end]

    def _pair_near(self, cue: Cue) -> tuple[int, int]:
        beside = self._beside(cue)
        if len(beside) == 2:
            return beside[0], beside[1]
        nearest = min(beside, key=lambda i: abs(self.numbers[i].span[0] - cue.span[0]), default=0)
        return (nearest - 1, nearest) if nearest else (0, 1)

    def _scale(self, index: int) -> Cue | None:
        """The cue that makes this number a multiplier: "twice", or the "times" of "3 times"."""
        start, end = self.numbers[index].span
        for cue in self.cues:
            if (cue.habit == "scale" and start <= cue.span[0] < end) or (
                cue.lemma == "times" and start <= cue.span[0] <= end + 1
            ):
                return cue
        return None


def _given(text: str, number: Number) -> Amount:
    counted = (number.unit or number.noun).lower()
    typed = text[number.span[0] : number.span[1]]
    return Amount(typed, "text", number.value, number.span, noun=(counted, counted), signed=True)
