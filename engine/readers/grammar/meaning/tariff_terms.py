"""Gives each number of a tariff its part: a rate, a limit, a cap, an extra or the count."""

from typing import NamedTuple

from engine.core.refusal import Span
from engine.text.lexicon import Lexicon
from engine.text.token import Token

# The test, and whether it is the amount that must be the greater.
TESTS = {
    ("over",): ("above", True),
    ("more", "than"): ("above", True),
    ("at", "least"): ("at_least", True),
    ("above",): ("above", True),
    ("under",): ("above", False),
    ("below",): ("above", False),
    ("less", "than"): ("above", False),
    ("fewer", "than"): ("above", False),
    ("at", "most"): ("at_least", False),
}
_EACH = ("each", "per", "a", "an", "every", "apiece")
_CAPS = frozenset({"maximum", "capped", "cap", "limit", "most"})
_DENIALS = frozenset({"never", "no", "nobody", "not"})


class Term(NamedTuple):
    role: str
    token: Token
    sentence: int
    unit: str  # a currency, "point" or "star"; "" for the things that are counted
    noun: str  # what is counted, or what a rate or a cap is for
    hedge: tuple[str, ...]
    span: Span


def terms_of(sentences: list[list[Token]], lexicon: Lexicon) -> list[Term]:
    return [
        _term(sentence, number, at, lexicon)
        for number, sentence in enumerate(sentences)
        for at, token in enumerate(sentence)
        if token.kind != "word" and token.kind != "mark"
    ]


def _term(sentence: list[Token], number: int, at: int, lexicon: Lexicon) -> Term:
    before = [token.word for token in sentence[:at]]
    after = [token.word for token in sentence[at + 1 :] if token.word not in ("extra", "bonus")] + [
        ".",
        ".",
        ".",
    ]
    unit = _unit(after[0], lexicon)
    hedge = next((words for words in TESTS if tuple(before[-len(words) :]) == words), ())
    span = sentence[at - len(hedge)].span[0], sentence[at].span[1]
    following = after[1 + (after[1] == "for") :]
    each = bool(unit) and following[0] in _EACH and (after[1] != "for" or following[0][0] == "e")
    noun = _noun(following[1], lexicon) if each else "" if unit else _counted(after, lexicon)
    if unit and (
        (_CAPS & {*before[-8:]} and not hedge)
        or (hedge == ("more", "than") and _DENIALS & {*before[-6:]})
    ):
        role = "cap"
    elif hedge:
        role = "limit"
    elif unit and not each and before[-3:-2] == ["each"]:
        role, noun = "rate", _noun(before[-2], lexicon)
    else:
        role = "rate" if each else "extra" if unit else "count"
    noun = "" if before[-2:] == ["group", "of"] else noun  # the word after it may be the verb
    return Term(role, sentence[at], number, unit, noun, hedge, span)


def _unit(word: str, lexicon: Lexicon) -> str:
    unit = lexicon.units.named(word)
    if lexicon.units.measures(unit) == "money":
        return unit
    return word[:-1] if word in ("points", "stars") else ""


def _noun(word: str, lexicon: Lexicon) -> str:
    return lexicon.entry(word).noun if word.isalpha() and word not in lexicon.closed else ""


def _counted(after: list[str], lexicon: Lexicon) -> str:
    """The plural noun after a number, perhaps with one word before it."""
    for word in after[:2]:
        if not _noun(word, lexicon) and not lexicon.entry(word).adjective:
            break
        if lexicon.entry(word).plural:
            return lexicon.entry(word).noun
    return ""
