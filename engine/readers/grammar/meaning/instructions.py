"""What follows the question: "Round to the nearest cent", "Give your answer in metres"."""

from fractions import Fraction

from engine.core.refusal import CannotRead, Span
from engine.readers.grammar.meaning.nouns import unit_of
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.story.story import Var
from engine.text.numerals import DENOMINATORS, POWERS
from engine.text.token import Token

_OPENINGS = ("round", "write", "give", "express", "answer", "state")
_FILLERS = frozenset(
    {
        "your",
        "the",
        "answer",
        "it",
        "off",
        "to",
        "in",
        "as",
        "a",
        "if",
        "necessary",
        "please",
        "of",
        "an",
        ",",
        "(",
        ")",
    }
)


def read_instruction(reader: Reader, tokens: list[Token]) -> None:
    story = reader.story
    target = story.target
    assert target is not None
    span = (tokens[0].span[0], tokens[-1].span[1])
    words = [token for token in tokens if token.word not in _FILLERS]
    if words and words[0].word in _OPENINGS:
        words = words[1:]
    if not words:
        return  # all that is left of "Answer in simplest form"
    first = words[0].word
    unit = unit_of(reader, story.lexicon.units.named(first))
    if first == "nearest" and len(words) > 1:
        story.rounding = (words[1], span)
    elif len(words) == 1 and unit and len(target.vars) == 1:
        story.vars[target.vars[0]].unit = unit
    elif len(words) == 1 and first in ("fraction", "decimal"):
        target.form = "fraction" if first == "fraction" else "number"
    else:
        raise CannotRead("unread_sentence", span)


def round_target(reader: Reader, place: Token, span: Span) -> None:
    """Make the answer the asked amount to the nearest `place`."""
    story = reader.story
    target = story.target
    assert target is not None
    exact = story.vars[target.vars[0]]
    word, unit = place.word, unit_of(reader, story.lexicon.units.named(place.word))
    exact.divisible = True
    if word in DENOMINATORS or word[:-2] in POWERS:
        size = Fraction(1, DENOMINATORS.get(word) or POWERS[word[:-2]])
        step = Var(f"one {word}", None, None, size, place.span, "text")
    elif place.value is not None or word in POWERS:
        step = Var(
            "the place to round to",
            None,
            None,
            place.value or Fraction(POWERS[word]),
            place.span,
            "text",
        )
    elif unit or word == "whole":
        step = Var(f"one {word}", unit or None, None, Fraction(1), place.span, "counted")
    else:
        raise CannotRead("unread_phrase", span)
    rounded = story.new_var(
        Var(
            f"{story.label(target.vars[0])}, rounded",
            exact.unit,
            exact.per,
            quantity=exact.quantity,
            words=exact.words,
            divisible=True,
        )
    )
    story.apply("formula", "round", rounded, (target.vars[0], story.new_var(step)), span, "nearest")
    target.vars = (rounded,)
