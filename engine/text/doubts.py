"""Words that say an event may not have happened, or did not."""

from dataclasses import replace
from itertools import pairwise

from engine.text.lexicon import Lexicon
from engine.text.token import Token

_KNOWING = ("remember", "know", "sure", "certain", "say", "tell", "recall")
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
_SUCCEEDING = ("managed", "remembered")
_INTENDING = (
    "tried", "decided", "meant", "planned", "wanted", "hoped", "promised", "intended", "asked",
    "allowed", "offered", "agreed", *_SUCCEEDING,
)  # fmt: skip
_FAILURES = (
    "forgot", "failed", "refused", "changed mind", "changed minds", "did not", "could not",
    "never did", "chose not to", "decided not to",
)  # fmt: skip
_PRONOUNS = ("he", "she", "they", "his", "her", "their", "then", "later")
_LONGEST_OPENING = 7


def plainly_doubted(sentence: list[Token]) -> list[Token]:
    """ "Ida cannot remember whether she ate 3" becomes "possibly she ate 3"."""
    words = [token.word for token in sentence]
    if {"perhaps", "maybe"} & {*words}:
        doubted = [
            replace(t, word="possibly") if t.word in ("perhaps", "maybe") else t for t in sentence
        ]
        shrugs = words[-4:-2] == ["but", "nobody"] or words[-3:-1] == ["but", "nobody"]
        return doubted[: words.index("but")] if shrugs else doubted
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


def plainly_settled(sentence: list[Token]) -> list[Token]:
    """ "She meant to sell 4, but forgot" is "she did not sell 4"; with "and did so" she did."""
    words = [token.word for token in sentence]
    to = next(
        (at for at in range(2, len(words)) if words[at] == "to" and words[at - 1] in _INTENDING), 0
    )
    turn = next(
        (
            at
            for at in range(len(words) - 1, to, -1)
            if words[at] in ("but", "and", "so") and at < len(words) - 1
        ),
        0,
    )
    if not to or words[:to].count("#") or "not" in words[:to]:
        return sentence
    start = to - 1 - (words[to - 2] in ("was", "were"))
    did = Token("did", sentence[to - 1].span)
    if words[to - 1] in _SUCCEEDING:
        return (
            sentence
            if turn and words[turn] == "but"
            else [*sentence[:start], did, *sentence[to + 1 :]]
        )
    outcome = " ".join(word for word in words[turn + 1 :] if word not in _PRONOUNS)
    deed = sentence[to + 1 : turn - (words[turn - 1] == ",")]
    if not turn or "#" not in words[to:turn]:
        return sentence
    if words[turn] == "but" and outcome in _FAILURES:
        return [*sentence[:start], did, Token("not", sentence[turn].span), *deed]
    if words[turn] != "but" and outcome in ("did", "did so", "succeeded"):
        return [*sentence[:start], did, *deed]
    return sentence
