"""The workings that a teacher has confirmed, each for its own problem."""

import unicodedata
from collections.abc import Iterator, Mapping

_TYPOGRAPHY = str.maketrans("‘’“”", "''\"\"")


def same_problem(text: str) -> str:
    """Equal for one problem, whether it was typed, or set by a word processor."""
    return " ".join(unicodedata.normalize("NFC", text).translate(_TYPOGRAPHY).split())


class Confirmed(Mapping[str, str]):
    """From a problem to its working. A lookup ignores line breaks and the style of quotes."""

    def __init__(self, workings: Mapping[str, str]) -> None:
        self._workings = {same_problem(text): working for text, working in workings.items()}

    def __getitem__(self, problem: str) -> str:
        return self._workings[same_problem(problem)]

    def __iter__(self) -> Iterator[str]:
        return iter(self._workings)

    def __len__(self) -> int:
        return len(self._workings)
