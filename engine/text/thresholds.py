"""Promotes a threshold-shaped sentence to a condition, before it is parsed.

"Sales exceed $75,000: Al gets $500" becomes "if sales are over $75,000, Al gets $500".
"""

from dataclasses import replace

from engine.text.lexicon import Lexicon
from engine.text.token import Token

_VERBS = {"exceed": "over", "surpass": "over", "breach": "over", "reach": "at least"}
_MOVES = ("rise", "go", "climb", "fall", "drop")
_SIDES = {"above": "over", "over": "over", "below": "under", "under": "under"}
_THANS = {"greater": "over", "higher": "over", "lower": "under"}
_CAUSAL = frozenset(
    {
        "because",
        "since",
        "so",
        "therefore",
        "causes",
        "caused",
        "causing",
        "leads",
        "led",
        "but",
        "and",
        "which",
        "how",
        "what",
    }
)
_IF = ("if", "when", "whenever", "once")


def promoted(tokens: list[Token], lexicon: Lexicon) -> list[Token]:
    tokens = _or_more(tokens)
    found = _comparison(tokens, lexicon)
    if found is None:
        return tokens
    start, number, words = found
    split = next(
        (at for at in range(number, len(tokens) - 1) if tokens[at].word in (",", ":", "then")), None
    )
    marked = any(token.word in _IF for token in tokens[:start])
    if not marked and (
        split is None
        or start == 0
        or _CAUSAL & {t.word for t in (*tokens[:start], *tokens[number : split + 2])}
        or any(t.kind == "number" or t.word == "," for t in tokens[:start])
    ):
        return tokens
    span = (tokens[start].span[0], tokens[number - 1].span[1])
    opening = [] if marked else [Token("if", (tokens[0].span[0], tokens[0].span[0]))]
    rest = [replace(t, word=",") if t.word == ":" else t for t in tokens[number:]]
    return [*opening, *tokens[:start], *(Token(word, span) for word in words), *rest]


def _comparison(tokens: list[Token], lexicon: Lexicon) -> tuple[int, int, list[str]] | None:
    """Where a comparison starts, where its number is, and the words to put between."""
    for at, token in enumerate(tokens):
        if token.kind != "number":
            continue
        before = [t.word for t in tokens[max(0, at - 3) : at]]
        verbs = [
            next(iter(lexicon.entry(word).verbs), "") if word.isalpha() else "" for word in before
        ]
        if verbs[-1:] and verbs[-1] in _VERBS:
            return at - 1, at, ["is", *_VERBS[verbs[-1]].split()]
        if len(before) > 1 and before[-1] in _SIDES and verbs[-2] in (*_MOVES, "be"):
            return at - 2, at, ["is", _SIDES[before[-1]]]
        if (
            len(before) > 2
            and before[-1] == "than"
            and verbs[-3] == "be"
            and before[-2] in (*_THANS, "more", "less", "fewer")
        ):
            return (
                at - 3,
                at,
                ["is", *([_THANS[before[-2]]] if before[-2] in _THANS else before[-2:])],
            )
    return None


def _or_more(tokens: list[Token]) -> list[Token]:
    """ "£20 or more" is "at least £20"."""
    for at, token in enumerate(tokens[:-1]):
        side = {"more": "least", "over": "least", "less": "most", "fewer": "most"}.get(
            tokens[at + 1].word
        )
        number = next(
            (n for n in range(at - 1, max(-1, at - 4), -1) if tokens[n].kind == "number"), None
        )
        if token.word == "or" and side and number is not None:
            place = (tokens[number].span[0], tokens[number].span[0])
            return [
                *tokens[:number],
                Token("at", place),
                Token(side, place),
                *tokens[number:at],
                *tokens[at + 2 :],
            ]
    return tokens
