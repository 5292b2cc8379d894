"""The numbers of a problem, each with the unit and the things that stand beside it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from engine.core.refusal import Span
from engine.text.clocks import clock_at
from engine.text.lexicon import Lexicon
from engine.text.numerals import group_size
from engine.text.token import Token

FigureKind = Literal["number", "fraction", "percent", "clock", "term", "worded", "ordinal"]
_DEGREE = ("more", "fewer", "less", "extra", "additional", "other")
_PER = ("per", "/", "each", "every", "a", "an")
_POWERS = {"square": "square", "sq": "square", "²": "square", "cubic": "cubic", "³": "cubic"}
_RATES = {"mph": ("mile", "hour"), "kph": ("kilometer", "hour"), "mpg": ("mile", "gallon")}
_ORDINAL = re.compile(r"([0-9]+)(?:st|nd|rd|th)", re.IGNORECASE)
_DOZEN = Fraction(12)
_LONGEST_PHRASE = 4


@dataclass(frozen=True, slots=True)
class Figure:
    """`tokens` is where it stands among the problem's tokens.

    kind    percent: `value` is 25 for "25%". clock: minutes after midnight. term: of a ratio.
            worded: "twice", "dozen", "threes". ordinal: "5th".
    unit    the unit's name in the packs; `per` is the unit that it is stated per, if any.
    things  what it counts, as typed but in lower case: "red beads".
    """

    value: Fraction
    span: Span
    tokens: range
    kind: FigureKind
    unit: str = ""
    per: str = ""
    things: str = ""


def figures_in(text: str, tokens: Sequence[Token], lexicon: Lexicon) -> Iterator[Figure]:
    ratios = any(token.word.startswith("ratio") for token in tokens)
    at = 0
    while at < len(tokens):
        token, here = tokens[at], range(at, at + 1)
        if token.terms and (ratios or token.kind == "ratio"):
            yield from (Figure(t.value or Fraction(0), t.span, here, "term") for t in token.terms)
        elif clock := clock_at(tokens, at):
            minutes, here = clock
            yield Figure(minutes, (token.span[0], tokens[here[-1]].span[1]), here, "clock")
        elif token.value is not None:
            kind: FigureKind = "fraction" if token.fraction else "number"
            yield _described(Figure(token.value, token.span, here, kind), tokens, lexicon)
        elif ordinal := _ORDINAL.fullmatch(text, *token.span):
            yield Figure(Fraction(ordinal[1]), token.span, here, "ordinal")
        elif token.kind == "word" and (value := _worth(token.word, lexicon)):
            yield _described(Figure(value, token.span, here, "worded"), tokens, lexicon)
        at = here.stop


def _worth(word: str, lexicon: Lexicon) -> Fraction | None:
    if word.startswith("dozen"):
        return _DOZEN
    if word != "pairs" and (size := group_size(word)):
        return Fraction(size)
    stems = (word, word[:-1], "half" if word == "halved" else "") if word[-1] in "sd" else (word,)
    return next((lexicon.multipliers[s] for s in stems if s in lexicon.multipliers), None)


def _described(figure: Figure, tokens: Sequence[Token], lexicon: Lexicon) -> Figure:
    words = [token.word for token in tokens[figure.tokens.stop : figure.tokens.stop + 9]]
    words += [""] * (12 - len(words))
    if words[0] in ("%", "percent") or words[:2] == ["per", "cent"]:
        sign = tokens[figure.tokens.stop + (words[0] == "per")]
        return replace(figure, kind="percent", span=(figure.span[0], sign.span[1]))
    if words[0] in _RATES:
        return replace(figure, unit=_RATES[words[0]][0], per=_RATES[words[0]][1])
    at = int(words[0] in _DEGREE)
    if figure.kind == "fraction":
        at += words[at] == "of" and words[at + 1] in ("a", "an")
        at += words[at] in ("a", "an")
    unit, after = unit_at(words, at, lexicon)
    things = "" if unit else things_at(words[at:], figure.value, lexicon)
    after += len(things.split())
    if unit and words[after] == "of":
        after += 2
    per = ""
    if words[after] in _PER:
        per = unit_at(words, after + 1, lexicon)[0]
    return replace(figure, unit=unit, per=per, things=things)


def unit_at(words: Sequence[str], at: int, lexicon: Lexicon) -> tuple[str, int]:
    """The unit that starts at this word, or "", and where the words after it start."""
    word, following, last = (*words[at : at + 3], "", "", "")[:3]
    units = lexicon.units
    if word == "sq" and following == ".":
        following, at = last, at + 1
    for power, unit in ((word, following), (following, word)):
        trailing = power == following and power.isalpha()
        if power in _POWERS and not trailing and units.measures(units.named(unit)) == "length":
            return f"{_POWERS[power]} {units.named(unit)}", at + 2
    unit = units.named(word.partition("-")[0])
    return unit, at + bool(unit)


def things_at(words: Sequence[str], value: Fraction, lexicon: Lexicon) -> str:
    """The words up to the first plural noun; for a single thing, up to the last noun."""
    found = 0
    for at, word in enumerate(words[:_LONGEST_PHRASE]):
        entry = lexicon.entry(word) if word[:1].isalpha() else None
        if not entry or word == "times" or lexicon.has("adverb", word):
            break
        forms = frozenset().union(*entry.verbs.values())
        same_plural = lexicon.has("same_plural", word) or word in ("people", "children")
        if entry.noun and (entry.plural or same_plural) and not (found and value == 1):
            return " ".join(words[: at + 1])
        if not (entry.adjective or entry.noun) or (forms & {"past", "s"} and at):
            break
        if entry.noun and not entry.rare_noun and value == 1:
            found = at + 1
    return " ".join(words[:found])
