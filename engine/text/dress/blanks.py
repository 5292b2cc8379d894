"""An answer sentence with a blank: "There are ___ birds left." asks, or says a question again."""

import re

from engine.core.refusal import CannotRead
from engine.text.dress.words import asks, words_of
from engine.text.lexicon import Lexicon
from engine.text.numerals import tokens_in
from engine.text.problem import Problem
from engine.text.signs import CURRENCY_SIGNS
from engine.text.token import Token

# The word after a blank at the end of a line is furniture too, and so is not among the tokens.
_BLANK = re.compile(
    rf"(?P<sign>[{''.join(CURRENCY_SIGNS)}])? ?(?:_{{2,}}|\[[ _]*\])(?P<noun> ?[A-Za-z]+)?"
)


def with_blank_read(problem: Problem, lexicon: Lexicon) -> list[Token]:
    tokens, blanks = list(problem.tokens), list(_BLANK.finditer(problem.text))
    if not blanks or not tokens:
        return tokens
    asking = [s for s in problem.sentences if asks(tokens[s.start : s.stop], lexicon)]
    if asking:
        question, end = tokens[asking[-1].start : asking[-1].stop], asking[-1].stop
        follows = blanks[0].start() >= question[-1].span[1]
        echoes = follows and _only_echoes(tokens[end:], question, tokens[:end], lexicon)
        if echoes:
            return tokens[:end]
        if follows and tokens[end:] and lexicon.units.named((blanks[0]["noun"] or "").strip()):
            raise CannotRead("unread_phrase", blanks[0].span(), "It may ask for another unit.")
        return tokens
    if len(blanks) > 1 or {"?", "="} & {*words_of(tokens)}:
        return tokens
    return _asked(blanks[0], problem)


def _asked(blank: re.Match[str], problem: Problem) -> list[Token]:
    """The blank is read as "how many", if it is in the last sentence."""
    before = [token for token in problem.tokens if token.span[0] < blank.start()]
    after = list(problem.tokens[len(before) :])
    noun = blank["noun"]
    if noun and not problem.cleaned[slice(*blank.span("noun"))].strip():
        after = tokens_in(" " * blank.start("noun") + noun) + after
    alone = not before or before[-1].kind == "mark"
    if "." in words_of(after[:-1]) or (alone and not noun):
        return list(problem.tokens)
    typed = problem.text[blank.start() : blank.start("noun") if noun else blank.end()]
    span = (blank.start() + len(typed) - len(typed.lstrip()), blank.start() + len(typed))
    words = ("how", "many", *filter(None, [blank["sign"]]))
    return [*before, *(Token(word, span) for word in words), *after]


def _only_echoes(
    echo: list[Token], question: list[Token], told: list[Token], lexicon: Lexicon
) -> bool:
    """It has no number, no word of its own, and no unit that the answer might not be in."""
    met = {form for token in told for form in _forms(token.word, lexicon)}
    units = lexicon.units
    asked_in = {units.named(token.word) for token in question}
    told_in = {units.named(token.word) for token in told} - {""}
    for token in echo:
        if token.kind not in ("word", "mark"):
            return False
        if (unit := units.named(token.word)) and unit not in asked_in:
            if {u for u in told_in if units.measures(u) == units.measures(unit)} != {unit}:
                return False
        elif len(token.word) > 1 and not (
            lexicon.has("echo_word", token.word) or met & _forms(token.word, lexicon)
        ):
            return False
    return True


def _forms(word: str, lexicon: Lexicon) -> set[str]:
    entry = lexicon.entry(word)
    return {word, entry.noun, *entry.verbs} - {""}
