"""Tables, whether they list questions, lay out a page or hold a question's data."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tutor.sheets import wording

_QUESTION = re.compile(r"((word |story )?problems?|questions?)( text)?|text|prompt|task")
_LABEL = re.compile(r"id|#|(q|question|problem) ?(no|num|number|id|#)?|no|nr|num|number|item|label")
_ANSWER = re.compile(r"((correct|expected|final) )?(answers?|solutions?|ans)( key)?|expected|key")
_BARE_LABEL = re.compile(r"(?:Q ?)?\(?(\d{1,4}[a-z]?|[a-h])[.)]?")


@dataclass(frozen=True, slots=True)
class Columns:
    question: int
    label: int | None
    answer: int | None

    @classmethod
    def of(cls, header: Sequence[str]) -> "Columns | None":
        """The columns that a header row names, or None if the row is no header."""
        names = [" ".join(re.findall(r"[a-z0-9#]+", cell.lower())) for cell in header]

        def named(pattern: re.Pattern[str]) -> list[int]:
            return [index for index, name in enumerate(names) if pattern.fullmatch(name)]

        if not (questions := named(_QUESTION)):
            return None
        # In "Question | Problem", the first column holds the numbers.
        labels = [index for index in named(_LABEL) if index != questions[-1]]
        return cls(questions[-1], min(labels, default=None), min(named(_ANSWER), default=None))

    def pick(self, row: Sequence[str]) -> tuple[str, str, str]:
        """A row's label, question and answer, each "" if absent."""
        label, text, answer = (
            row[index].strip() if index is not None and index < len(row) else ""
            for index in (self.label, self.question, self.answer)
        )
        return label, text, answer


def table_lines(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """A document's table as the lines of a plain-text worksheet."""
    columns = None
    for row in rows:
        if columns:
            yield from _listed(*columns.pick(row))
        elif (columns := Columns.of(row)) is None:
            yield from _laid_out([cell.strip() for cell in row if cell.strip()])


def _listed(label: str, text: str, answer: str) -> Iterator[str]:
    if not text:
        return
    if number := _BARE_LABEL.fullmatch(label):
        text = f"{number[1]}) {text}"
    elif not wording.marker(text):
        text = f"• {text}"
    yield from text.splitlines()
    yield f"Answer: {' '.join(answer.split())}"
    yield ""


def _laid_out(cells: list[str]) -> Iterator[str]:
    if not any(wording.asks(cell) or len(cell.split()) > 5 for cell in cells):
        yield " | ".join(" ".join(cell.split()) for cell in cells)
        return
    lead = ""
    for cell in cells:
        if number := _BARE_LABEL.fullmatch(cell):
            lead = f"{number[1]}) "
        else:
            yield from (lead + cell).splitlines()
            yield ""
            lead = ""
