"""One candidate's amounts and steps, written as its story writes them."""

import math
import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from engine.core.model import Amount, Asked, Candidate, Relation, Step
from engine.core.trace import Answer
from engine.explain.misnamed import true_nouns
from engine.explain.notation import (
    MINUTES_A_DAY,
    clock,
    exact,
    listed,
    printable,
    sentence,
    written,
)
from engine.explain.phrasing import CURRENCIES, GLUED, fill, with_noun, with_symbol
from engine.explain.spelling import Spelling
from engine.explain.vocabulary import lexicon, units_of

_MONEY = {"dollars", "cents", "pounds", "pence", "euros"}
_SPENT_FOR = re.compile(r"\b(spends?|spent) for(?= the )")
_SHARE = "the share for "
_FRACTION = re.compile(r"\d+/[1-9]\d*")
_DECIMAL = re.compile(r"\d*\.\d")
_PERCENT = re.compile(r"\s*(%|per ?cent)", re.IGNORECASE)
_CLOCK = re.compile(
    r"\d:\d\d|o['’]clock|\d ?[ap]\.?m\b|noon|midnight|\bpast\b|quarter to", re.IGNORECASE
)
_MERIDIEM = re.compile(r"(?<=\d) ?[ap]\.?m\b", re.IGNORECASE)
_DIAL_24 = re.compile(r"\b(0\d|1[3-9]|2[0-3]):[0-5]\d\b")
_HALF_OF_DAY = re.compile(
    rf"{_MERIDIEM.pattern}|{_DIAL_24.pattern}|\b(noon|midday|midnight)\b", re.IGNORECASE
)
_SENTENCE_OPENER = re.compile(
    r"(The|There|Each|Every|An?|One|It|They|He|She|We|You|Together|Altogether|In|At|Now|Then|"
    r"That|This|All|His|Her|Their|After|Before|On)\b(?!['’.])"
)
_CALLS = {
    "floor": "{} ÷ {}, rounded down",
    "ceil": "{} ÷ {}, rounded up",
    "remainder": "remainder of {} ÷ {}",
    "round": "{} to the nearest {}",
    "above": "{} > {}",
    "at_least": "{} ≥ {}",
}
_LISTS = {
    "gcd": "greatest common factor of",
    "lcm": "least common multiple of",
    "min": "smallest of",
    "max": "largest of",
    "which_min": "smallest of",
    "which_max": "largest of",
}


class UnknownStep(ValueError):
    """The realizer has no words for this kind of step."""


def expression(operation: str, numbers: Sequence[str], signs: Sequence[int] = ()) -> str:
    """ "31 − 14", from an operation of a step or the form of a relation."""
    numbers = [f"({n})" if at and n[:1] == "−" else n for at, n in enumerate(numbers)]
    if operation == "sum":
        signed = (f"{'+' if s > 0 else '−'} {n}" for s, n in zip(signs, numbers, strict=False))
        return " ".join(signed).removeprefix("+ ")
    if operation in ("multiply", "product"):
        return " × ".join(numbers)
    if operation == "divide":
        return " ÷ ".join(
            f"({n})" if at and "/" in n and not _is_bracketed(n) else n
            for at, n in enumerate(numbers)
        )
    if operation in _CALLS and len(numbers) == 2:
        return _CALLS[operation].format(*numbers)
    if operation in _LISTS:
        return f"{_LISTS[operation]} {listed(numbers)}"
    raise UnknownStep(f"no words for a step of kind {operation!r}")


def _is_bracketed(part: str) -> bool:
    return part[0] == "(" and part[-1] == ")"


def mid_sentence(words: str) -> str:
    """Lower the first letter, unless it may begin a name."""
    return words[0].lower() + words[1:] if _SENTENCE_OPENER.match(words) else words


class Telling:
    def __init__(self, text: str, candidate: Candidate) -> None:
        self.text = text
        self.candidate = candidate
        self.amounts = candidate.amounts
        self.values = {i: a.value for i, a in enumerate(self.amounts) if a.value is not None}
        self.values.update((step.result, step.value) for step in candidate.steps)
        self._numbers: dict[int, str] = {}
        self._fractions: bool | None = None
        self._givens: list[int] | None = None

    def typed(self, index: int) -> str:
        span = self.amounts[index].span
        return self.text[span[0] : span[1]] if span else ""

    def label(self, index: int) -> str:
        amount = self.amounts[index]
        label = self._worded(index, printable(amount.label)) or "the amount"
        label = _SPENT_FOR.sub(r"\1 on", label)
        if index in self.renamed and amount.noun[1] in label:
            return "the rest" if self.renamed[index][1] else "the amount"
        if label.startswith(_SHARE) and label.removeprefix(_SHARE) not in self.text:
            last = label.rpartition(" ")[2]  # "Paint yellow" is not the story's.
            label = _SHARE + last if last in self.text else label
        return self.spelling.stuff(label) if amount.dimension else label

    def _worded(self, index: int, words: str) -> str:
        """In the story's spelling, and with the unit that "how fast" turned out to be per."""
        if "unit of time" in words:
            units = (unit for unit, power in self.amounts[index].dimension if power < 0)
            words = words.replace("unit of time", next(units, "unit of time"))
        return self.spelling.follow(words)

    def noun(self, index: int) -> tuple[str, str]:
        """Singular and plural, with a unit written as the story writes it: "cm", "p"."""
        amount = self.amounts[index]
        return self._as_in_story(self.renamed.get(index, amount.noun), amount)

    @cached_property
    def renamed(self) -> dict[int, tuple[str, str]]:
        return true_nouns(self.text, self.candidate)

    def _asked_noun(self, asked: Asked) -> tuple[str, str]:
        """The question's noun, put right if it is that of a misnamed amount."""
        index = asked.amounts[0]
        for step in self.candidate.steps:  # The asked amount may be only a copy.
            index = step.operands[0] if step.result == index and not step.operands[1:] else index
        own = self.amounts[index].noun == asked.noun
        return self.renamed.get(index, asked.noun) if own else asked.noun

    def _as_in_story(self, noun: tuple[str, str], amount: Amount) -> tuple[str, str]:
        short = self.spelling.symbol(noun[1]) if amount.dimension else ""
        return (
            (short, short)
            if short
            else self._spelled(noun if amount.dimension else self.spelling.told(noun))
        )

    def full_noun(self, index: int) -> tuple[str, str]:
        """As `noun`, but "pence" for "p", which cannot stand without a number."""
        noun = self.noun(index)
        return self._spelled(self.amounts[index].noun) if noun[0] in GLUED else noun

    def _spelled(self, noun: tuple[str, str]) -> tuple[str, str]:
        return self.spelling.follow(noun[0]), self.spelling.follow(noun[1])

    @cached_property
    def spelling(self) -> Spelling:
        return Spelling(self.text)

    def unit_name(self, unit: str) -> str:
        """The plural of one of the packs' units, in the story's spelling."""
        return self.spelling.follow(lexicon().units[unit].plural)

    @cached_property
    def knows_half_of_day(self) -> bool:
        """Whether the story's times say am or pm, or are on the 24-hour clock."""
        return bool(_HALF_OF_DAY.search(self.text))

    def time(self, minutes: Fraction) -> str:
        """A time of day, on the story's own dial and with its own "pm" or "p.m."."""
        asked, mark = self.candidate.asked, _MERIDIEM.search(self.text)
        if (asked and asked.form == "clock24") or (not mark and _DIAL_24.search(self.text)):
            return clock(minutes, dial=24)
        if not self.knows_half_of_day:
            return clock(minutes)
        half = "a" if minutes % MINUTES_A_DAY < MINUTES_A_DAY // 2 else "p"
        return f"{clock(minutes)} {half}{'.m.' if mark and '.' in mark[0] else 'm'}"

    def relation(self, step: Step) -> Relation:
        return self.candidate.relations[step.relations[0]]

    def givens(self) -> list[int]:
        """The given amounts that the chain uses: in the story's order, then the pack facts."""
        if self._givens is None:
            used = {index for step in self.candidate.steps for index in step.operands}
            used.update(self.candidate.asked.amounts if self.candidate.asked else ())
            given = [index for index in used if self.amounts[index].value is not None]
            self._givens = sorted(given, key=lambda i: (self._place(self.amounts[i]), i))
        return self._givens

    def _place(self, amount: Amount) -> int:
        return amount.span[0] if amount.span and amount.source != "pack" else len(self.text)

    @property
    def in_fractions(self) -> bool:
        """Whether results are written as fractions: the story has fractions, and no decimals."""
        if self._fractions is None:
            # "To the nearest tenth" asks for a decimal.
            places = {s.operands[1] for s in self.candidate.steps if s.operation == "round"}
            given = (index for index in self.givens() if index not in places)
            parts = [index for index in given if self.values[index].denominator != 1]
            self._fractions = bool(parts) and all(self._typed_as_fraction(i) for i in parts)
        return self._fractions

    def _typed_as_fraction(self, index: int) -> bool:
        amount = self.amounts[index]
        plain = amount.source == "text" and not amount.symbol and not self.is_percent(index)
        return plain and not _DECIMAL.search(self.typed(index))

    def is_percent(self, index: int) -> bool:
        """Whether a given is typed as a percentage but held as its fraction of the whole."""
        amount = self.amounts[index]
        if amount.source != "text" or amount.span is None or amount.value is None:
            return False
        if "%" not in self.text and "cent" not in self.text:
            return False
        typed = self.typed(index)
        if not (_PERCENT.search(typed) or _PERCENT.match(self.text, amount.span[1])):
            return False
        digits = re.match(r"\d+(\.\d+)?", typed)
        return Fraction(digits[0]) != amount.value if digits else amount.noun[1] != "percent"

    def number(self, index: int) -> str:
        """The amount's value as it stands in an equation; "?" if nothing finds it."""
        if index not in self._numbers:
            self._numbers[index] = self._number(index) if index in self.values else "?"
        return self._numbers[index]

    def _number(self, index: int) -> str:
        amount, value, asked = self.amounts[index], self.values[index], self.candidate.asked
        if self.is_percent(index):
            return f"{written(value * 100)}%"
        if asked and index in asked.amounts:
            if asked.form in ("clock", "clock24"):
                return self.time(value)
            if asked.form == "fraction":
                return written(value, as_fraction=True)
        typed = self.typed(index)
        if self.is_clock(index):
            return printable(typed)
        if _FRACTION.fullmatch(typed) and not amount.symbol and Fraction(typed) == value:
            return typed
        return self.like(index, value)

    def is_clock(self, index: int) -> bool:
        """Whether a given is typed as a time of day."""
        amount, typed = self.amounts[index], self.typed(index)
        return amount.source == "text" and not typed.isdigit() and bool(_CLOCK.search(typed))

    def like(self, index: int, value: Fraction) -> str:
        """Any value, written in the style of this amount."""
        amount = self.amounts[index]
        typed = amount.source == "text" and amount.value and amount.value.denominator != 1
        as_fraction = value.denominator != 1 and (
            self._typed_as_fraction(index) if typed else self.in_fractions
        )
        return with_symbol(value, amount.symbol, as_fraction)

    def quantity(self, index: int, value: Fraction | None = None) -> str:
        """The value with its noun: "17 beads", "1 box", "$2.50"."""
        amount = self.amounts[index]
        if value is None and index not in self.values:
            return f"some {amount.noun[1]}".strip()
        number = self.number(index) if value is None else self.like(index, value)
        return with_noun(number, self.values[index] if value is None else value, self.noun(index))

    def is_bare(self, index: int) -> bool:
        """Whether a given has no name but its own number, like the "seven" of a number puzzle."""
        amount = self.amounts[index]
        if amount.value is None:
            return False
        label, typed = amount.label, self.typed(index)
        unnamed = label in ("two", "one whole", "a number")
        return unnamed or (bool(typed) and (label == typed or label.startswith(f"{typed} ")))

    def working(self, step: Step) -> str:
        """The left side of the step's equation."""
        if step.operation == "system" and step.linear:
            weight, total = step.linear if step.linear[0] > 0 else (-n for n in step.linear)
            by = written(weight, as_fraction=True)
            return expression("divide", [self.like(step.result, total), by])
        operation = "divide" if self.divides_exactly(step) else step.operation
        return expression(operation, [self.number(i) for i in step.operands], step.signs)

    def divides_exactly(self, step: Step) -> bool:
        """Whether a step that would round a quotient has nothing to round."""
        if step.operation not in ("floor", "ceil"):
            return False
        return self.values[step.operands[0]] == step.value * self.values[step.operands[1]]

    def result(self, step: Step) -> str:
        if step.operation in ("above", "at_least"):
            return "yes" if step.value else "no"
        if step.operation in ("which_min", "which_max"):
            return self.number(step.operands[int(step.value)])
        return self.number(step.result)

    def equation(self, step: Step) -> str:
        working, result = self.working(step), self.result(step)
        if step.operation in ("above", "at_least"):
            return f"{working}? {result.capitalize()}"
        return result if working == result else f"{working} = {result}"

    def whole_working(self, only: Sequence[Step] = ()) -> str:
        """The chain as one expression, "(12 + 5) × 3", or as its steps if that would not read."""
        steps, asked = only or self.candidate.steps, self.candidate.asked
        if not steps:
            return listed([self.number(index) for index in asked.amounts]) if asked else ""
        uses = [index for step in steps for index in step.operands]
        nested = all(s.operation in ("sum", "multiply", "divide") for s in steps) and all(
            uses.count(step.result) == 1 for step in steps[:-1]
        )
        if not nested:
            return "; ".join([*map(self.equation, steps[:-1]), self.working(steps[-1])])
        parts: dict[int, tuple[str, str]] = {}
        for step in steps:
            numbers = []
            for at, index in enumerate(step.operands):
                part, made_by = parts.get(index) or (self.number(index), "")
                flows = at == 0 and made_by == step.operation
                numbers.append(f"({part})" if made_by and not flows else part)
            if len(numbers) == 1 and step.operands[0] in parts and -1 not in step.signs:
                parts[step.result] = parts[step.operands[0]]
                continue
            made_by = step.operation if len(numbers) > 1 else ""
            parts[step.result] = expression(step.operation, numbers, step.signs), made_by
        return parts[steps[-1].result][0]

    def reaches_answer(self) -> bool:
        asked = self.candidate.asked
        return bool(asked and asked.amounts and all(i in self.values for i in asked.amounts))

    def answer(self) -> Answer:
        value, shown = self.answer_forms()
        asked = self.candidate.asked
        assert asked is not None
        unit = ""
        if asked.form in ("number", "fraction"):
            unit = asked.noun[1] if asked.noun[1] in _MONEY else CURRENCIES.get(asked.symbol, "")
            measured = self.amounts[asked.amounts[0]].dimension
            noun = self._asked_noun(asked)
            unit = unit or (noun if measured else self.spelling.told(noun))[1]
        misread = any(self.spelling.misjoined(amount.noun[1]) for amount in self.amounts)
        saying = "" if misread else self._worded(asked.amounts[0], asked.saying)
        single = value == "1" or " of a" in shown
        per = units_of(self.amounts[asked.amounts[0]].dimension)[1]
        if per and "speed" in saying:
            stated = " per " in saying or "/" in saying
            saying = saying.replace("{}", "{n}" if stated else f"{{}} per {per}")
        if "{n}" in saying:
            saying = saying.replace("{n}", self.answer_forms(bare=True)[1])
        else:
            saying = fill(saying if "{}" in saying else "The answer is {}", shown, single)
        return Answer(value, printable(unit), sentence(saying))

    def answer_forms(self, *, bare: bool = False) -> tuple[str, str]:
        """The answer for machines and for people; if `bare`, without its noun."""
        asked = self.candidate.asked
        assert asked is not None
        values = [self.values[index] for index in asked.amounts]
        if asked.form == "choice":
            names = [printable(asked.options[int(value)]) for value in values]
            return "; ".join(names), listed(names)
        if asked.form in ("clock", "clock24"):
            times = [clock(value, dial=12 if asked.form == "clock" else 24) for value in values]
            return "; ".join(times), listed([self.time(value) for value in values])
        if asked.form == "ratio":
            scale = math.lcm(*(value.denominator for value in values))
            terms = [int(value * scale) for value in values]
            ratio = ":".join(str(term // (math.gcd(*terms) or 1)) for term in terms)
            return ratio, ratio
        as_fraction = asked.form == "fraction" or (
            not asked.symbol and any(v.denominator != 1 for v in values) and self.in_fractions
        )
        noun = self._as_in_story(self._asked_noun(asked), self.amounts[asked.amounts[0]])
        noun = ("", "") if bare else noun
        shown = [with_noun(with_symbol(v, asked.symbol, as_fraction), v, noun) for v in values]
        return "; ".join(exact(v, as_fraction=as_fraction) for v in values), listed(shown)
