"""A command tells a deed ("Eat 4."), or asks for a result ("Multiply 306 by 27.")."""

from dataclasses import replace
from fractions import Fraction

from engine.text.dress.words import Sentences, asks, may_act, supplied, words_of
from engine.text.lexicon import Lexicon
from engine.text.signs import token_at
from engine.text.token import Token

_SUMS = {
    "add # and #": "sum",
    "add # to #": "sum",
    "add # , # and #": "sum",
    "what is # plus #": "sum",
    "multiply # by #": "product",
    "what is # multiplied by #": "product",
    "divide # by #": "quotient",
    "what is # divided by #": "quotient",
}
# For each, which of the two numbers is taken from.
_DIFFERENCES = {
    "subtract # from #": 1,
    "take # from #": 1,
    "take # away from #": 1,
    "what is # minus #": 0,
    "what is # take away #": 0,
}


def commands_told(sentences: Sentences, lexicon: Lexicon) -> Sentences:
    *story, last = sentences
    if not story and (asked := _sum_asked(last)):
        return [asked]
    unasked = not any(asks(each, lexicon) for each in sentences)
    if unasked and _shares_out(last, lexicon):
        story, last = sentences, supplied("how many does each get", last[-1])
    elif unasked and words_of(last[:3]) in (["write", "the", "number"], ["give", "the", "number"]):
        wanted = token_at(last, 3).word in ("of", "that")
        last = supplied("find", last[0]) + last[1:] if wanted else last
    return [*(_done(each) if _is_a_deed(each, lexicon) else each for each in story), last]


def _sum_asked(sentence: list[Token]) -> list[Token] | None:
    shape = " ".join(word for word in words_of(sentence) if word != "together")
    numbers = [token for token in sentence if token.kind == "number"]
    result = _SUMS.get(shape)
    values = [number.value or Fraction(0) for number in numbers]
    if result == "quotient" and not (values[1] and (values[0] * 1000 / values[1]).denominator == 1):
        return None  # it may be meant to leave a remainder
    if shape in _DIFFERENCES:
        result = "difference" if values[_DIFFERENCES[shape]] == max(values) else None
    if result is None:
        return None
    of = "between" if result == "difference" else "of"
    asked = supplied(f"find the {result} {of}", sentence[0]) + numbers[:1]
    for number in numbers[1:]:
        joint = (
            Token("and", number.span) if number is numbers[-1] else Token(",", number.span, "mark")
        )
        asked += [joint, number]
    return asked


def _is_a_deed(sentence: list[Token], lexicon: Lexicon) -> bool:
    """ "Box 3 has…" and "Mark 5…" open with no verb."""
    verb = sentence[0].word
    if "base" not in lexicon.entry(verb).verbs.get(verb, ()) or not lexicon.verbs.sense(verb):
        return False
    at = 1 + lexicon.has("particle", token_at(sentence, 1).word)
    following = token_at(sentence, at + 1)
    acts = may_act(following, lexicon) and not lexicon.entry(following.word).noun
    return (
        token_at(sentence, at).word in ("#", "them")
        and not (acts or asks(sentence, lexicon))
        and not (verb in lexicon.names or lexicon.has("label_noun", verb))
    )


def _done(command: list[Token]) -> list[Token]:
    return [*supplied("you", command[0]), replace(command[0], capital=False), *command[1:]]


def _shares_out(sentence: list[Token], lexicon: Lexicon) -> bool:
    words = words_of(sentence)
    among = any(word in ("among", "amongst", "between") for word in words)
    shares = _is_a_deed(sentence, lexicon) and lexicon.verbs.sense(words[0]) == "share"
    return shares and among and words.count("#") == 2 and not {"ratio", "so", "and"} & {*words}
