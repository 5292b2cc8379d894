"""A problem as it was typed: what every reader starts from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.core import limits
from engine.core.refusal import CannotRead, Span
from engine.text.figures import Figure, figures_in
from engine.text.furniture import without_furniture
from engine.text.lexicon import Lexicon
from engine.text.numerals import tokens_in
from engine.text.scan import plain
from engine.text.signs import CURRENCY_SIGNS
from engine.text.token import Token

_SIGNS = "".join(CURRENCY_SIGNS)
_POINT_THOUSANDS = re.compile(rf"(?<![0-9.,{_SIGNS}])[1-9][0-9]?\.[0-9]{{2}}0(?![0-9])")
_ASKING = ("how", "what", "which", "who", "whose")
_COMMANDS = ("find", "calculate", "work", "determine", "express", "estimate", "compute", "when")


@dataclass(frozen=True)
class Problem:
    """`cleaned` is `text`, character for character, with a worksheet's furniture blanked out.

    `sentences` and `question` are ranges of `tokens`. The question runs from its asking word to
    the end of that sentence; if there is no such word, it is the last sentence.
    """

    text: str
    cleaned: str
    tokens: tuple[Token, ...]
    sentences: tuple[range, ...]
    question: range
    figures: tuple[Figure, ...]

    def words(self, tokens: range) -> list[str]:
        return [token.word for token in self.tokens[max(tokens.start, 0) : tokens.stop]]

    def span(self, tokens: range) -> Span:
        if not tokens:
            return 0, len(self.text)
        spans = [token.span for token in self.tokens[tokens.start : tokens.stop]]
        return min(start for start, _ in spans), max(end for _, end in spans)

    def typed(self, tokens: range) -> str:
        return " ".join(self.text[slice(*self.span(tokens))].split()) if tokens else ""

    def is_name(self, token: Token, lexicon: Lexicon) -> bool:
        """A listed given name, or a capitalised word that no opening of a sentence explains."""
        word = token.word
        if token.kind != "word" or word in lexicon.closed or lexicon.has("weekday", word):
            return False
        if word in lexicon.names:
            return token.capital or not lexicon.entry(word).noun
        if not token.capital or lexicon.has("month", word) or lexicon.has("title", word):
            return False
        return not lexicon.entry(word).known or word in self._capitalised_within

    @cached_property
    def _capitalised_within(self) -> frozenset[str]:
        inner = (self.tokens[at] for sentence in self.sentences for at in sentence[1:])
        shouted = not any(map(str.islower, self.cleaned))
        return frozenset(token.word for token in inner if token.capital and not shouted)

    def sentence_of(self, token: int) -> range:
        return next(sentence for sentence in self.sentences if token in sentence)


def problem_of(text: str, lexicon: Lexicon) -> Problem:
    """Raises `CannotRead` if the text is too long, or a number in it cannot be read whole."""
    if len(text) > limits.MAX_CHARACTERS:
        detail = f"A problem may have up to {limits.MAX_CHARACTERS:,} characters."
        raise CannotRead("too_large", None, detail)
    cleaned = without_furniture(plain(text))
    if doubtful := _POINT_THOUSANDS.search(cleaned):
        typed = doubtful.group()
        detail = f"It could mean {typed.replace('.', ',')} or {typed.rstrip('0').rstrip('.')}."
        raise CannotRead("ambiguous_number", doubtful.span(), detail)
    tokens = tuple(tokens_in(cleaned))
    sentences = tuple(_sentences(tokens, cleaned, lexicon))
    figures = tuple(figures_in(cleaned, tokens, lexicon))
    return Problem(text, cleaned, tokens, sentences, _question(tokens, sentences), figures)


def _sentences(tokens: Sequence[Token], cleaned: str, lexicon: Lexicon) -> Iterator[range]:
    start = 0
    for at in range(1, len(tokens)):
        last, token = tokens[at - 1], tokens[at]
        before = tokens[at - 2].word if at > 1 else ""
        if last.word == ".":
            title = before in ("mr", "mrs", "ms", "dr", "st", "mt", "sq")
            short_unit = len(before) <= 3 and lexicon.units.named(before) not in ("", before)
            runs_on = token.kind != "number" and not token.capital and token.word not in _ASKING
            ends = not title and not (short_unit and runs_on and before.isalpha())
        else:
            new_line = "\n" in cleaned[last.span[1] : token.span[0]]
            unstopped = token.capital and last.word != "," and (new_line or token.word == "how")
            ends = last.word in ("?", "!") or unstopped
        if ends:
            yield range(start, at)
            start = at
    if tokens:
        yield range(start, len(tokens))


def _question(tokens: Sequence[Token], sentences: Sequence[range]) -> range:
    marked = [sentence for sentence in sentences if tokens[sentence[-1]].word == "?"]
    for sentence in (*marked[-1:], *reversed(sentences)):
        for words in (_ASKING[:2], _COMMANDS[:-1], _ASKING, _COMMANDS):
            for at in sentence:
                opens = at == sentence.start or tokens[at - 1].word in (",", "then", ":")
                if tokens[at].word in words and (opens or words == _ASKING[:2]):
                    return range(at, sentence.stop)
        if sentence in marked:
            return sentence
    return sentences[-1] if sentences else range(0)
