"""What a question says of its answer's form: its unit, its things, and a sentence to give it in."""

from dataclasses import dataclass
from fractions import Fraction

from engine.text.figures import things_at, unit_at
from engine.text.lexicon import Lexicon
from engine.text.problem import Problem
from engine.working.sayings import Saying, saying_of

_BELOW_ZERO = {"temperature", "degrees", "°", "zero", "elevation", "overdrawn", "negative"}
_BELOW_ZERO |= {"integer", "integers", "balance", "sea"}
_START = {"originally", "initially", "begin", "beginning", "start", "first", "before", "original"}


@dataclass(frozen=True, slots=True)
class Question:
    """`compares` is its comparative, or "difference"."""

    unit: str
    things: str
    fraction: bool
    compares: str
    asks_for_start: bool
    saying: Saying


def may_be_negative(problem: Problem) -> bool:
    below_zero = any(figure.value < 0 for figure in problem.figures)
    return below_zero or any(token.word in _BELOW_ZERO for token in problem.tokens)


def question_of(problem: Problem, lexicon: Lexicon) -> Question:
    words = problem.words(range(problem.question.start, len(problem.tokens))) + [""] * 6
    asked = problem.words(problem.question)
    unit = things = ""
    counted = 0
    if words[:2] == ["how", "many"]:
        end = 2 + (words[2] in ("more", "fewer", "less"))
        unit, after = unit_at(words, end, lexicon)
        things = "" if unit else things_at(words[end:], Fraction(2), lexicon)
        counted = after + len(things.split())
    for at, word in enumerate(words[:-6]):
        named, after = unit_at(words, at + 1, lexicon)
        last = words[after] in ("", "?", ".", ",", ")", "of", "per", "/")
        if word in ("in", "into") and named and last and not (unit or things):
            unit = named
    if {"percent", "percentage"} & set(asked[:4]) or "as a percent" in " ".join(words):
        unit = "percent"
    gap = next((w for w in asked if w in lexicon.comparatives or w == "difference"), "")
    saying = saying_of(problem, lexicon, counted)
    return Question(unit, things, "fraction" in words, gap, not _START.isdisjoint(asked), saying)
