"""Formulas: what a shape, a mean, a ratio or a common measure makes of the story's numbers.

Each gives the values that it expects and the facts that it takes. A working passes if it takes
the same facts to the same values.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from engine.readers.grammar.checking.contrast import apart
from engine.readers.grammar.checking.likeness import Likeness, mods_of, words_of
from engine.readers.grammar.facts.record import Fact

Expected = tuple[tuple[Fraction, ...], list[Fact]]
_SIDES = ("length", "width", "height", "depth", "side", "base", "")


@dataclass(frozen=True)
class Told:
    """`values` has each given fact's number, a percentage as its fraction."""

    like: Likeness
    asked: Fact
    values: Mapping[Fact, Fraction]
    ratio: tuple[Fraction, ...]

    def says(self, word_class: str, words: frozenset[str] | None = None) -> bool:
        return not self.like.lexicon.classes[word_class].isdisjoint(words or self.like.facts.words)

    def asks(self, word_class: str) -> bool:
        return self.says(word_class, self.like.facts.question_words)

    @property
    def numbers(self) -> list[Fact]:
        """Leaving out those that only name how many are meant, as in "the two ropes"."""
        return [
            f
            for f, v in self.values.items()
            if not (v <= 3 and f.has("definite", "one") and not f.measure)
        ]


def expected(told: Told) -> Iterator[Expected]:
    for formula in _FORMULAS:
        yield from formula(told)


def _shape(told: Told) -> Iterator[Expected]:
    asked, facts, words = told.asked, told.numbers, told.like.facts.words
    sides = [
        f
        for f in facts
        if f.measure == "length" and f.attribute in _SIDES and not f.degree and not f.per
    ]
    if told.says("other_shape") or len({side.unit for side in sides}) != 1 or asked.degree:
        return
    lengths, others = [told.values[side] for side in sides], [f for f in facts if f not in sides]
    if len(sides) == 1 and "square" in words_of(*facts, asked):
        lengths *= 2
    half = Fraction(1, 2) if {"triangle", "triangular"} & words else Fraction(1)
    around = asked.attribute == "perimeter" or (
        asked.measure in ("length", "") and told.says("perimeter_word")
    )
    if not others and len(lengths) == 2 and asked.measure == "area":
        yield (math.prod(lengths, start=half),), sides
    elif (
        not others
        and len(lengths) == 2
        and around
        and half == 1
        and not told.says("repeating_word")
    ):
        yield (2 * sum(lengths, Fraction(0)),), sides
    elif not others and len(lengths) == 3 and asked.attribute == "perimeter" and half != 1:
        if 2 * max(lengths) < sum(lengths) and not any(s.attribute == "height" for s in sides):
            yield (sum(lengths, Fraction(0)),), sides
    elif not others and len(lengths) == 3 and asked.measure == "volume" and half == 1:
        yield (math.prod(lengths, start=half),), sides
    elif (
        len(others) == len(lengths) == 1 and asked.measure == "length" and not around and lengths[0]
    ):
        whole = told.values[others[0]]
        if others[0].measure == "area":
            yield (whole / half / lengths[0],), facts
        elif others[0].attribute == "perimeter" and half == 1:
            yield (whole / 2 - lengths[0],), facts


def _common_measure(told: Told) -> Iterator[Expected]:
    facts = told.numbers
    values = [told.values[fact] for fact in facts]
    if (
        not 2 <= len(facts) <= 3
        or any(v.denominator != 1 for v in values)
        or len({f.unit for f in facts}) > 1
    ):
        return
    largest, smallest = told.says("largest_word"), told.asks("smallest_word")
    numbers = [value.numerator for value in values]
    # "How many in each of the most bags?" takes a further step.
    further = bool(told.asked.per or told.asked.generic) and not told.says(
        "largest_word", frozenset(mods_of(told.asked) | {"-"})
    )
    if (
        largest
        and not smallest
        and told.says("evenly_word")
        and not further
        and not any(f.per for f in facts)
    ):
        yield (Fraction(math.gcd(*numbers)),), facts
    groups = any(fact.per == told.asked.head for fact in facts if fact.per)
    recurs = all(f.per or f.has("size") or f.measure for f in facts) or told.says("multiple_word")
    if (
        smallest
        and not told.asks("largest_word")
        and recurs
        and not groups
        and "total" not in told.like.facts.question_words
        and not told.asked.kinds[1:]
        and told.says("coinciding_word")
    ):
        yield (Fraction(math.lcm(*numbers)),), facts


def _mean(told: Told) -> Iterator[Expected]:
    asked, like = told.asked, told.like
    if {"average", "mean"}.isdisjoint(like.facts.question_words) or asked.attribute == "speed":
        return
    listed = [
        f
        for f in told.values
        if not f.per and not f.has("factor", "total", "average") and not f.degree
    ]
    entries = [
        f
        for f in listed
        if told.values[f] != len(listed) - 1
        or (f.head == listed[-1].head and f.unit == listed[-1].unit)
    ]
    if (
        len(listed) == len(told.values)
        and len(entries) > 1
        and all(like.alike(entries[0], f) for f in entries)
    ):
        yield (sum((told.values[f] for f in entries), Fraction(0)) / len(entries),), listed


def _interest(told: Told) -> Iterator[Expected]:
    facts, asked = list(told.values), told.asked
    if (
        "interest" not in told.like.facts.words
        or "compound" in told.like.facts.words
        or len(facts) != 3
    ):
        return
    kinds = sorted(
        "rate" if f.has("factor") else f.unit if f.measure == "time" else f.measure for f in facts
    )
    if (
        kinds == ["money", "rate", "year"]
        and asked.head == "interest"
        and "month" not in told.like.facts.words
    ):
        yield (math.prod(told.values.values(), start=Fraction(1)),), facts


def _ratio_asked(told: Told) -> Iterator[Expected]:
    asked, facts = told.asked, told.numbers
    if asked.head != "ratio" or len(facts) != 2:
        return
    first = {word for kind in asked.kinds for word in kind.mods}
    second = words_of(replace(asked, kinds=(), verb="be"))
    for a, b in (facts, facts[::-1]):
        own, other = words_of(a) - words_of(b), words_of(b) - words_of(a)
        whole = (
            any(fact.has("total", "part", "negated") for fact in facts)
            or "total" in told.like.facts.question_words
        )
        if (
            own & first
            and other & second
            and not other & first
            and not own & second - first
            and not whole
        ):
            yield (told.values[a], told.values[b]), facts


def _ratio_shared(told: Told) -> Iterator[Expected]:
    """One amount is told beside a ratio of two named sides; another amount is asked."""
    ratios = [fact for fact in told.like.facts.told if fact.has("ratio", "clock")]
    amounts = [fact for fact in told.numbers if fact not in ratios]
    if len(told.ratio) != 2 or len(ratios) != 1 or len(amounts) != 1 or not all(told.ratio):
        return
    if (sides := ratios[0].sides) and len(sides) == 2:
        known, wanted = (_parts(fact, sides, told.ratio) for fact in (amounts[0], told.asked))
        if known and wanted and known != wanted:
            yield (told.values[amounts[0]] / known * wanted,), [*ratios, *amounts]


def _parts(
    fact: Fact, sides: tuple[frozenset[str], ...], terms: tuple[Fraction, ...]
) -> Fraction | None:
    named = [bool((own - other) & words_of(fact)) for own, other in (sides, sides[::-1])]
    if fact.degree:
        return abs(terms[0] - terms[1]) if fact.standard else None
    return terms[named.index(True)] if sum(named) == 1 else sum(terms, Fraction(0))


def _sum_and_gap(told: Told) -> Iterator[Expected]:
    """Two amounts make a total, and one is so much more, or so many times, the other."""
    facts, like = told.numbers, told.like
    compared = [fact for fact in facts if fact.has("compares") and fact.standard]
    totals = [fact for fact in facts if fact.has("total") and fact not in compared]
    if not len(facts) == 2 == len(compared) + len(totals) or len(totals) != 1 or told.asked.degree:
        return
    gap, total = compared[0], told.values[totals[0]]
    assert gap.standard is not None
    amount = told.values[gap]
    if gap.has("factor") and gap.degree:
        return
    standard = total / (1 + amount) if gap.has("factor") else (total - gap.degree * amount) / 2
    sides = [
        not apart(side, told.asked, like)
        and bool(words_of(told.asked) & words_of(side) - words_of(other))
        for side, other in ((gap, gap.standard), (gap.standard, gap))
    ]
    if sum(sides) == 1:
        yield (total - standard if sides[0] else standard,), facts


_FORMULAS: tuple[Callable[[Told], Iterator[Expected]], ...] = (
    _shape, _common_measure, _mean, _interest, _ratio_asked, _ratio_shared, _sum_and_gap,
)  # fmt: skip
