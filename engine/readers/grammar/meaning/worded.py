"""The last resort, for kinds of problem that are known by the words beside their numbers."""

from engine.core.refusal import CannotRead, Span
from engine.readers.grammar.meaning.cast import Cast
from engine.readers.grammar.meaning.overlaps import ask_union
from engine.readers.grammar.meaning.positions import ask_position
from engine.readers.grammar.meaning.problem import Sentence
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.meaning.tariffs import ask_tariff
from engine.readers.grammar.meaning.two_numbers import ask_two_numbers
from engine.readers.grammar.meaning.unequal_shares import ask_share_by_size
from engine.readers.grammar.story.story import Story


def read_by_words(
    story: Story, sentences: list[Sentence], names: frozenset[str], spans: list[Span]
) -> None:
    reader, tokens = Reader(story, Cast(story), names), [s.tokens for s in sentences]
    spans += [sentence.span for sentence in sentences]
    kinds = ask_two_numbers, ask_tariff, ask_position, ask_union, ask_share_by_size
    if not any(ask(reader, tokens, sentences[-1].span) for ask in kinds):
        raise CannotRead("unlinked", None)
