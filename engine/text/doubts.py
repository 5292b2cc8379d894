"""Words that say an event may not have happened, or did not."""

from dataclasses import replace
from itertools import pairwise

from engine.lexicon import Lexicon
from engine.text.token import Token

_KNOWING = ("remember", "know", "sure", "certain", "say", "recall")
_WONDERING = (
    "wonders",
    "wondered",
    "unsure",
    "unclear",
    "unknown",
    "uncertain",
    "forgets",
    "forgot",
)
_NOT_DOING = ("refuse", "fail", "pretend", "decline")
_LONGEST_OPENING = 7


def plainly_doubted(sentence: list[Token]) -> list[Token]:
    """ "Ida cannot remember whether she ate 3" becomes "possibly she ate 3"."""
    words = [token.word for token in sentence]
    if words[0] in ("perhaps", "maybe"):
        return [replace(sentence[0], word="possibly"), *sentence[1:]]
    at = next(
        (n for n, word in enumerate(words[:_LONGEST_OPENING]) if word in ("whether", "if")), 0
    )
    opening = words[:at]
    if not opening or "#" in opening or "#" not in words:
        return sentence
    if opening[-1] in _WONDERING or (opening[-1] in _KNOWING and {"not", "nobody"} & {*opening}):
        return [Token("possibly", (sentence[0].span[0], sentence[at].span[1])), *sentence[at + 1 :]]
    return sentence


def plainly_denied(sentence: list[Token], lexicon: Lexicon) -> list[Token]:
    """ "Refused to sell 4" and "nearly dropped 4" become "did not sell 4" and "did not drop 4"."""
    for at, (token, following) in enumerate(pairwise(sentence[1:]), 1):
        if token.kind != "word" or following.kind != "word" or _is_qualified(sentence, at):
            continue
        verbs = lexicon.entry(token.word).verbs
        denial = [Token("did", token.span), Token("not", token.span)]
        if following.word == "to" and any("past" in verbs.get(verb, ()) for verb in _NOT_DOING):
            start = at - (sentence[at - 1].word in ("only", "just"))
            return [*sentence[:start], *denial, *sentence[at + 2 :]]
        deeds = [v for v, forms in lexicon.entry(following.word).verbs.items() if "past" in forms]
        mishap = deeds and lexicon.verbs.sense(deeds[0]) in ("use", "give", "get")
        if token.word in ("nearly", "almost") and mishap:
            return [*sentence[:at], *denial, replace(following, word=deeds[0]), *sentence[at + 2 :]]
    return sentence


def _is_qualified(sentence: list[Token], at: int) -> bool:
    return sentence[at - 1].word in ("not", "never", "has", "have", "had", "was", "were", "nearly")
