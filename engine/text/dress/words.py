"""What the rules of this package ask about a word, and how they supply one."""

from collections.abc import Sequence

from engine.text.lexicon import Lexicon
from engine.text.token import Token

Sentences = list[list[Token]]


def supplied(words: str, beside: Token) -> list[Token]:
    """Words that were left out take the place in the text of their neighbour."""
    return [Token(word, beside.span) for word in words.split()]


def words_of(tokens: Sequence[Token]) -> list[str]:
    return [token.word for token in tokens]


def asks(tokens: Sequence[Token], lexicon: Lexicon) -> bool:
    words = words_of(tokens)
    return not {"how", "what", "which"}.isdisjoint(words) or any(
        lexicon.has("asking_opener", word) for word in words[:1]
    )


def is_open(token: Token, lexicon: Lexicon) -> bool:
    """Whether it could be a noun, or a word that describes one."""
    entry = lexicon.entry(token.word)
    return (
        token.kind == "word"
        and token.word not in lexicon.closed
        and not lexicon.has("adverb", token.word)
        and bool(entry.noun or entry.adjective)
    )


def may_act(token: Token, lexicon: Lexicon) -> bool:
    """Whether it is commonly a verb."""
    entry = lexicon.entry(token.word)
    return lexicon.has("auxiliary", token.word) or (bool(entry.verbs) and not entry.rare_verb)


def tells_a_time(word: str, lexicon: Lexicon) -> bool:
    noun = lexicon.entry(word).noun or word
    return any(
        lexicon.has(kind, noun)
        for kind in ("time_noun", "weekday", "month", "season", "part_of_day", "dated_word")
    )
