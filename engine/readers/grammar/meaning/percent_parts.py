"""Percentages of one whole that is never counted, where the rest of it is asked for."""

from itertools import pairwise, takewhile

from engine.core.refusal import Span
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.story.story import Target, Var
from engine.text.token import Token

_REST = ("rest", "remainder", "others")
_COMPLICATING = frozenset(
    {"not", "or", "both", "also", "some", "those", "remaining", "more", "each", "if", "either"}
)


def ask_other_percent(reader: Reader, sentences: list[list[Token]], span: Span) -> bool:
    """False unless the question names what "the rest" are, and nothing else."""
    story, lexicon = reader.story, reader.story.lexicon
    told, asking = [token for sentence in sentences[:-1] for token in sentence], sentences[-1]
    words, asked = [token.word for token in told], [token.word for token in asking]
    places = [at for at, token in enumerate(told) if token.kind == "number"]
    rests = [at for at, word in enumerate(words) if word in _REST]
    if asked[:1] != ["what"] or asked[1:2] not in (["percent"], ["percentage"]) or "#" in asked:
        return False
    if len(rests) != 1 or not places or rests[0] < places[-1] or words[rests[0] - 2] == "of":
        return False
    if any(words[at + 1] not in ("%", "percent") or _is_nested(words, at, places) for at in places):
        return False
    others = story.words - {*_REST, "percent"}
    if others & _COMPLICATING or any(lexicon.has("amount_word", word) for word in others):
        return False
    start = max(at for at, word in enumerate(words[: rests[0]]) if word in ("#", ",", "and"))
    start = start if words[start] != "#" else rests[0]
    rest, before = _content(reader, words[start + 1 :]), _content(reader, words[:start])
    named = _content(reader, asked[2:])
    if "and" in (*words[rests[0] :], *asked) or not named & rest - before:
        return False
    if (
        named - rest - _content(reader, words[: places[0] + 5])
        or named & _parts(reader, words, places) - rest
    ):
        return False
    parts = [
        story.number(told[at].value, told[at].span, _label(words, at), "percent") for at in places
    ]
    answer = story.new_var(Var("the rest", "percent", divisible=True))
    whole = story.fact("percent", "whole", "percent")
    story.vars[whole].label = "the whole"
    story.sum("partition", whole, ((1, at) for at in (*parts, answer)), told[rests[0]].span, "rest")
    story.spent |= {told[rests[0]].span}
    story.target = Target((answer,), span, "The rest is {}")
    return True


def _is_nested(words: list[str], at: int, places: list[int]) -> bool:
    """A later "of" may name some other whole."""
    return at != places[0] and words[at + 2 : at + 3] == ["of"]


def _content(reader: Reader, words: list[str]) -> frozenset[str]:
    lexicon = reader.story.lexicon
    kept = (w for w in words if w.isalpha() and w not in lexicon.closed)
    stems = (min(lexicon.entry(word).verbs, default=word) for word in kept)
    return frozenset(stems) - {"be", "do", "have"}


def _parts(reader: Reader, words: list[str], places: list[int]) -> frozenset[str]:
    """The last word of each part, which says what it is."""
    ends = (
        word
        for at, (word, following) in enumerate(pairwise(words))
        if places[0] < at and following in (",", "and", "the")
    )
    return _content(reader, list(ends))


def _label(words: list[str], at: int) -> str:
    """A part is named by its last word: "the wool" in "60% wool and…"."""
    part = list(takewhile(lambda word: word not in (",", "and", "#"), [*words[at + 2 :], ","]))
    named = len(part) in (1, 2) and (len(part) == 1 or part[0] in ("is", "are"))
    return f"the {part[-1]}" if named else "one part"
