"""The last resort, for kinds of problem that are known by the words beside their numbers."""

from engine.meaning.cast import Cast
from engine.meaning.problem import Sentence
from engine.meaning.reader import Reader
from engine.meaning.tariffs import ask_tariff
from engine.meaning.two_numbers import ask_two_numbers
from engine.refusal import CannotRead, Span
from engine.story.story import Story


def read_by_words(
    story: Story, sentences: list[Sentence], names: frozenset[str], spans: list[Span]
) -> None:
    reader, tokens = Reader(story, Cast(story), names), [s.tokens for s in sentences]
    if not any(ask(reader, tokens, sentences[-1].span) for ask in (ask_two_numbers, ask_tariff)):
        raise CannotRead("unlinked", None)
    spans += [sentence.span for sentence in sentences]
