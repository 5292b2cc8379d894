"""A problem that is refused with suggestions, with both readers' parts fixed."""

from dataclasses import replace

import pytest

from engine import pipeline
from engine.core.model import Fault
from engine.readers.learned.reader import Reader
from engine.working.sources import Sources
from engine.working.tree import Guess, values_of

BUS = "A bus has 46 passengers. It has 4 doors. 19 passengers get off. How many are left?"
_GUESSES = {"46 - 19": 0.6, "46 + 19": 0.2, "19 - 46": 0.1}  # the last is impossible


def fix_guesses(monkeypatch: pytest.MonkeyPatch) -> None:
    trained, grammar = Reader.guesses, pipeline.read

    def read(text: str, *rest: object) -> pipeline.Readings:
        found = grammar(text, *rest)
        unlinked = replace(found.reading, candidates=(), fault=Fault("unlinked", None))
        return found._replace(reading=unlinked, checker=None) if text == BUS else found

    def guesses(reader: Reader, sources: Sources) -> object:
        if sources.problem.text != BUS:
            return trained(reader, sources)
        nodes = {sources.working(typed).result: weight for typed, weight in _GUESSES.items()}
        return [Guess(node, values_of(node), weight) for node, weight in nodes.items()]

    monkeypatch.setattr(pipeline, "read", read)
    monkeypatch.setattr(Reader, "guesses", guesses)
