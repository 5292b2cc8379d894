"""Replaces set phrases, such as "go missing", by the plain words that they stand for."""

from dataclasses import replace
from fractions import Fraction
from itertools import takewhile

from engine.text.lexicon import Lexicon
from engine.text.numerals import group_size
from engine.text.token import Token

_CLAUSE_ENDS = frozenset({".", "?", "!", ",", ";", "and", "but", "if"})
_PAST_THE_HOUR = {("half", "past"): 30, ("quarter", "past"): 15, ("quarter", "to"): -15}
_TIMES_OF_DAY = ("morning", "afternoon", "evening", "night")
_MOVING = ("get", "make", "give", "use", "put", "remove")
_ABLE = frozenset({"can", "could"})


def plainly(tokens: list[Token], lexicon: Lexicon) -> list[Token]:
    plain: list[Token] = []
    at = 0
    while at < len(tokens):
        length, words = (
            _set_phrase(tokens, at, lexicon)
            or clock_in_words(tokens, at)
            or _hour_of_the_day(tokens, at)
            or _inexact(tokens, at, lexicon)
            or _in_groups(tokens, at)
            or _part_of_a_unit(tokens, at, lexicon)
            or _as_many_as_can_be(tokens, at)
            or _one_fine_day(tokens, at, lexicon)
            or _one_day_and_the_next(tokens, at)
            or _up_to_a_level(tokens, at, lexicon)
            or _counted_and_named(tokens, at)
            or (1, [tokens[at]])
        )
        plain += words
        at += length
    return plain


def _word(tokens: list[Token], at: int) -> str:
    return tokens[at].word if 0 <= at < len(tokens) else "."


def _set_phrase(tokens: list[Token], at: int, lexicon: Lexicon) -> tuple[int, list[Token]] | None:
    first = tokens[at].word
    verbs = lexicon.entry(first).verbs if first.isalpha() else {}
    for key in (first, *(f"~{verb}" for verb in verbs)):
        for rest, meaning in lexicon.set_phrases.get(key, ()):
            if all(_fits(want, _word(tokens, at + n)) for n, want in enumerate(rest, 1)):
                typed = tokens[at : at + 1 + len(rest) - (rest[-1:] == ["."])]
                form = max(
                    verbs.get(key[1:], ("",)), key=("", "ing", "base", "s", "done", "past").index
                )
                if form != "ing":
                    return len(typed), [
                        _token(w, typed, form, lexicon) for w in meaning if w != "-"
                    ]
    return None


def _fits(wanted: str, word: str) -> bool:
    if wanted == "*":
        return word.isalpha()
    return word in _CLAUSE_ENDS if wanted == "." else word in wanted.split("|")


def _token(word: str, typed: list[Token], form: str, lexicon: Lexicon) -> Token:
    if word.isdigit():
        return typed[int(word) - 1]
    span = (typed[0].span[0], typed[-1].span[1])
    word = lexicon.verbs.inflect(word[1:], form) if word[0] == "~" else word
    return Token(word, span, "word" if word.isalpha() else "mark")


def clock_in_words(tokens: list[Token], at: int) -> tuple[int, list[Token]] | None:
    """ "Half past eight" and "quarter to nine"."""
    minutes = _PAST_THE_HOUR.get((_word(tokens, at), _word(tokens, at + 1)))
    hour = tokens[at + 2].value if minutes and _word(tokens, at + 2) == "#" else None
    if minutes is None or hour is None or hour not in range(1, 13):
        return None
    span = (tokens[at].span[0], tokens[at + 2].span[1])
    return 3, [Token("#:", span, "clock", hour * 60 + minutes)]


def _hour_of_the_day(tokens: list[Token], at: int) -> tuple[int, list[Token]] | None:
    """ "At six every morning" tells the time, and counts nothing."""
    hour = tokens[at].value
    if _word(tokens, at - 1) != "at" or tokens[at].kind != "number" or hour not in range(1, 13):
        return None
    following = (_word(tokens, at + 1), _word(tokens, at + 2))
    if hour is None or following[0] not in ("every", "each") or following[1] not in _TIMES_OF_DAY:
        return None
    return 1, [Token("#:", tokens[at].span, "clock", hour * 60)]


def _inexact(tokens: list[Token], at: int, lexicon: Lexicon) -> tuple[int, list[Token]] | None:
    """After a verb of gain or loss, "between 15 and 20" and "more than half" are "several"."""
    if tokens[at].word not in ("between", "more", "less", "over", "dozens", "hundreds"):
        return None
    before = _word(tokens, at - 1 - (_word(tokens, at - 1) in ("out", "away", "up")))
    verbs = lexicon.entry(before).verbs if before.isalpha() else {}
    moves = any(lexicon.verbs.sense(verb) in _MOVING for verb in verbs)
    words = [_word(tokens, at + n) for n in range(5)]
    ranged = words[:4] == ["between", "#", "and", "#"] and words[4] not in ("am", "pm", "o'clock")
    half = (
        words[1] == "than" and tokens[at + 2 :][:1] and tokens[at + 2].fraction and words[3] == "of"
    )
    heaps = words[0] in ("dozens", "hundreds") and words[1] == "of" and before == "and"
    length = 4 * (ranged and moves) or 3 * bool(half and (moves or before == ".")) or 2 * heaps
    if not length:
        return None
    return length, [Token("several", (tokens[at].span[0], tokens[at + length - 1].span[1]))]


def _in_groups(tokens: list[Token], at: int) -> tuple[int, list[Token]] | None:
    """ "Into threes" and "by the dozen" are "in groups of" so many."""
    by_the = (_word(tokens, at), _word(tokens, at + 1), _word(tokens, at + 2)) == (
        "by",
        "the",
        "dozen",
    )
    named = at + 1 + by_the
    if not (by_the or tokens[at].word in ("in", "into")) or _word(tokens, named + 1) == "of":
        return None
    size = group_size(_word(tokens, named) + "s" * by_the)
    if size is None:
        return None
    span = tokens[named].span
    number = Token("#", span, "number", Fraction(size), spelled=True)
    opening = replace(tokens[at], word="in") if by_the else tokens[at]
    return named + 1 - at, [opening, Token("groups", span), Token("of", span), number]


def _as_many_as_can_be(tokens: list[Token], at: int) -> tuple[int, list[Token]] | None:
    """ "As many boxes as she can" only says that no whole box is left unfilled."""
    if (_word(tokens, at), _word(tokens, at + 1)) != ("as", "many"):
        return None
    for end in range(at + 3, at + 8):
        if _word(tokens, end) == "as":
            possible = _word(tokens, end + 1) == "possible"
            able = _word(tokens, end + 2) in _ABLE and _word(tokens, end + 3) in (
                *_CLAUSE_ENDS,
                "with",
                "from",
            )
            if possible or able:
                return end + 2 + able - at, tokens[at + 2 : end]
    return None


def _one_fine_day(tokens: list[Token], at: int, lexicon: Lexicon) -> tuple[int, list[Token]] | None:
    """ "One sunny morning," opens a story and counts nothing."""
    if not (tokens[at].spelled and tokens[at].value == 1 and _word(tokens, at - 1) == "."):
        return None
    for end in range(at + 2, at + 5):
        if _word(tokens, end + 1) == "," and lexicon.has("time_noun", _word(tokens, end)):
            return end - at, [Token("this", tokens[at].span)]
    return None


def _one_day_and_the_next(tokens: list[Token], at: int) -> tuple[int, list[Token]] | None:
    """ "One day", before "the next day", is the first of two and no length of time."""
    period = _word(tokens, at + 1)
    if not (
        tokens[at].spelled
        and tokens[at].value == 1
        and period in ("day", "week", "month", "year", "night")
    ):
        return None
    after = [token.word for token in tokens[at + 2 : at + 14]]
    if _word(tokens, at - 1) in ("in", "for", "after", "every", "per") or not {
        "next",
        "another",
    } & {*after}:
        return None
    return 1, [Token("the", tokens[at].span), Token("first", tokens[at].span)]


def _up_to_a_level(
    tokens: list[Token], at: int, lexicon: Lexicon
) -> tuple[int, list[Token]] | None:
    """In "turned it up to 215 degrees", "up to" sets a level and is no hedge."""
    if (_word(tokens, at), _word(tokens, at + 1), _word(tokens, at + 2)) != ("up", "to", "#"):
        return None
    before = [_word(tokens, at - n) for n in (1, 2, 3)]
    verbs = {verb for word in before if word.isalpha() for verb in lexicon.entry(word).verbs}
    return (1, []) if verbs & {"turn", "top", "heat", "warm", "bring", "go", "climb"} else None


def _part_of_a_unit(
    tokens: list[Token], at: int, lexicon: Lexicon
) -> tuple[int, list[Token]] | None:
    """ "0.4 of a mile" is "0.4 mile"."""
    value, unit = tokens[at].value, _word(tokens, at + 3)
    if not (
        value
        and value < 1
        and _word(tokens, at + 1) == "of"
        and _word(tokens, at + 2) in ("a", "an")
    ):
        return None
    measures = lexicon.units.measures(lexicon.units.named(unit)) in ("length", "weight", "volume")
    return (3, [tokens[at]]) if measures and _word(tokens, at + 4) != "'s" else None


def _counted_and_named(tokens: list[Token], at: int) -> tuple[int, list[Token]] | None:
    """ "Two brothers, Al and Bo," is "Al and Bo", if the names are as many as it says."""
    count = tokens[at].value
    if not (
        count
        and tokens[at].spelled
        and _word(tokens, at - 1) == "."
        and _word(tokens, at + 2) == ","
    ):
        return None
    names = list(takewhile(lambda t: t.capital or t.word in (",", "and"), tokens[at + 3 :]))
    if sum(token.capital for token in names) != count or names[-1].word != ",":
        return None
    return 3 + len(names), names[:-1]
