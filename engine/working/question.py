"""What a question says of its answer's form: its unit, its things, and a sentence to give it in."""

from dataclasses import dataclass
from fractions import Fraction

from engine.text.figures import things_at, unit_at
from engine.text.lexicon import Lexicon
from engine.text.problem import Problem

_BELOW_ZERO = {"temperature", "degrees", "°", "zero", "elevation", "overdrawn", "negative"}
_BELOW_ZERO |= {"integer", "integers", "balance", "sea"}
_START = {"originally", "initially", "begin", "beginning", "start", "first", "before", "original"}
_DOING = {"do": "base", "does": "s", "did": "past"}
_PRONOUNS = ("he", "she", "they", "we", "it")


@dataclass(frozen=True, slots=True)
class Question:
    """`saying` has "{}" for the answer. `compares` is its comparative, or "difference"."""

    unit: str
    things: str
    fraction: bool
    compares: str
    asks_for_start: bool
    saying: str


def may_be_negative(problem: Problem) -> bool:
    below_zero = any(figure.value < 0 for figure in problem.figures)
    return below_zero or any(token.word in _BELOW_ZERO for token in problem.tokens)


def question_of(problem: Problem, lexicon: Lexicon) -> Question:
    words = problem.words(range(problem.question.start, len(problem.tokens))) + [""] * 6
    asked = problem.words(problem.question)
    unit = things = ""
    end = 2
    if words[:2] == ["how", "many"]:
        end += words[2] in ("more", "fewer", "less")
        unit, after = unit_at(words, end, lexicon)
        things = "" if unit else things_at(words[end:], Fraction(2), lexicon)
        end = after + len(things.split())
    for at, word in enumerate(words[:-6]):
        named, after = unit_at(words, at + 1, lexicon)
        last = words[after] in ("", "?", ".", ",", ")", "of", "per", "/")
        if word in ("in", "into") and named and last and not (unit or things):
            unit = named
    if {"percent", "percentage"} & set(asked[:4]) or "as a percent" in " ".join(words):
        unit = "percent"
    gap = next((w for w in asked if w in lexicon.comparatives or w == "difference"), "")
    saying = _saying(problem, end, lexicon) if (unit or things) and not gap else ""
    return Question(unit, things, "fraction" in words, gap, not _START.isdisjoint(asked), saying)


def _saying(problem: Problem, at: int, lexicon: Lexicon) -> str:
    """The plainest questions turned into statements. Any other gets "", and a plain label."""
    tokens = range(problem.question.start + at, problem.question.stop)
    words = problem.words(tokens)
    if at < 3 or len(words) < 3 or words[-1] != "?" or {",", "if", "how", "and"} & set(words):
        return ""

    def rest(start: int) -> str:
        return problem.typed(tokens[start:-1])

    if words[0] in ("are", "were") and words[1] == "there":
        return f"There {words[0]} {{}} {rest(2)}".strip()
    if words[0] in ("are", "were") and words[1] in ("left", "in", "on", "at"):
        return f"There {words[0]} {{}} {rest(1)}"
    subject = problem.tokens[tokens[1]]
    named = words[1] in _PRONOUNS or problem.is_name(subject, lexicon)
    if not named or "base" not in lexicon.verbs.analyse(words[2]).get(words[2], ()):
        return ""
    stranded = words[-2] in lexicon.classes["preposition"] or words[3] == "to"
    if words[0] not in _DOING or stranded or problem.tokens[tokens[2]].capital:
        return ""
    follows = words[3] in ("?", "now", "left", "altogether") or lexicon.has("preposition", words[3])
    verb = lexicon.verbs.inflect(words[2], _DOING[words[0]])
    return f"{problem.typed(tokens[1:2])} {verb} {{}} {rest(3)}".strip() if follows else ""
