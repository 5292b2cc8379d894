"""Tables, whether they list questions, lay out a page or hold a question's data."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from tutor.sheets import wording
from tutor.sheets.budget import in_time
from tutor.sheets.lines import Line
from tutor.sheets.markers import marker_of

_QUESTION = re.compile(r"((word |story |maths? )?problems?|questions?)( text)?|text|prompt|task")
_LABEL = re.compile(r"id|#|(q|question|problem) ?(no|num|number|id|#)?|no|nr|num|number|item|label")
_ANSWER = re.compile(
    r"((correct|expected|final|your|my|model) )?(answers?|solutions?|ans)( key)?|expected|key"
)
_WORKING = re.compile(r"((my|your|show your) )?workings?( out)?")
_BARE_LABEL = re.compile(r"(?:Q(?:uestion)? ?)?\(?(\d{1,4}[a-z]?|[a-h])[.):]?", re.IGNORECASE)
_HEADER_WITHIN = 4

Cell = list[Line]


@dataclass(frozen=True, slots=True)
class Columns:
    question: int
    label: int | None = None
    answer: int | None = None
    working: int | None = None

    @classmethod
    def of(cls, header: Sequence[str]) -> "Columns | None":
        """The columns that a header row names, or None if the row is no header."""
        if not (questions := _named(header, _QUESTION)):
            return None
        # In "Question | Problem", the first column holds the numbers.
        labels = [index for index in _named(header, _LABEL) if index != questions[-1]]
        answers, workings = _named(header, _ANSWER), _named(header, _WORKING)
        return cls(
            questions[-1], *(min(each, default=None) for each in (labels, answers, workings))
        )

    @property
    def indexes(self) -> tuple[int | None, ...]:
        return self.label, self.question, self.answer, self.working

    def pick(self, row: Sequence[str]) -> list[str]:
        """A row's label, question, answer and working, each "" if absent."""
        return [row[at].strip() if at is not None and at < len(row) else "" for at in self.indexes]


def _named(header: Sequence[str], pattern: re.Pattern[str]) -> list[int]:
    names = (" ".join(re.findall(r"[a-z0-9#]+", cell[:40].lower())) for cell in header)
    return [index for index, name in enumerate(names) if pattern.fullmatch(name)]


def table_lines(rows: Sequence[Sequence[Cell]]) -> Iterator[Line]:
    """A table as lines. A cell that spans columns is followed by an empty one for each extra."""
    rows = [row for row in rows if any(row)]
    texts = [[" ".join(line.text for line in cell) for cell in row] for row in rows]
    for at, header in enumerate(texts[:_HEADER_WITHIN]):
        # A header with too few cells has its first one across the extra columns.
        missing = len(texts[-1]) - len(header) if len(header) > 1 else 0
        if columns := _columns([header[0], *[""] * missing, *header[1:]], texts[at + 1 :]):
            yield from (line for row in rows[:at] for line in _laid_out(row))
            for row, words in zip(rows[at:], texts[at:], strict=True):
                yield from _set_aside(row) if words == header else _listed(row, columns)
            return
    prose = any(_is_prose(text) for row in texts for text in row) and not _is_mark_scheme(texts)
    if max(map(len, rows), default=0) == 1 or prose:
        yield from (line for row in rows for line in _laid_out(row))
        return
    for at, (row, words) in enumerate(zip(rows, texts, strict=True)):
        first = next(cell for cell in row if cell)[0]
        cells = tuple(" ".join(text.split()) for text in words)
        yield Line(" | ".join(filter(None, cells)), first.place, gap=not at, cells=cells)


def _columns(header: list[str], below: list[list[str]]) -> Columns | None:
    """The columns of a table of questions. What they hold decides, as headers may be merged."""
    answers, workings = _named(header, _ANSWER), _named(header, _WORKING)
    if not below or not (answers or _named(header, _QUESTION)):
        return None
    columns = [[row[at] for row in below if at < len(row) and row[at]] for at in range(len(header))]
    others = [at for at, cells in enumerate(columns) if cells and at not in answers + workings]
    labels = [at for at in others if 2 * sum(map(_is_label, columns[at])) > len(columns[at])]
    worded = [at for at in others if at not in labels]
    if not worded or (answers and answers[0] == 0):
        return None  # Only answers, which are read with the other lists of answers.
    question = max(worded, key=lambda at: sum(map(len, columns[at])))
    remarks = not answers or question > answers[0]
    if labels and remarks and not any(map(wording.sets_a_task, columns[question])):
        return None
    label = next((at for at in labels if at < question), None)
    return Columns(question, label, min(answers, default=None), min(workings, default=None))


def _is_mark_scheme(texts: list[list[str]]) -> bool:
    """Numbered rows with a column of answers keep their cells, whatever guidance is beside them."""
    numbered = sum(bool(re.match(r"(?:Q ?)?\d\S{0,8}$", row[0])) for row in texts[1:])
    return any(_named(texts[0], _ANSWER)) and 2 * numbered >= len(texts)


def _is_label(text: str) -> bool:
    return bool(_BARE_LABEL.fullmatch(text))


def _is_prose(text: str) -> bool:
    words = len(text.split())
    if wording.is_fields(text) or text == "?":
        return False
    if marker_of(text) and words > 1:
        return True
    return (wording.asks(text) and words > 2) or (words > 5 and wording.is_finished(text))


def _set_aside(cells: Sequence[Cell]) -> Iterator[Line]:
    return (replace(line, role="margin", rank=-1) for cell in cells for line in cell)


def _listed(row: Sequence[Cell], columns: Columns) -> Iterator[Line]:
    label, question, answer, working = (
        row[at] if at is not None and at < len(row) else [] for at in columns.indexes
    )
    if not question:  # A heading across the table, or more of the answer above.
        yield from _laid_out([label])
    else:
        number = _BARE_LABEL.fullmatch(" ".join(line.text for line in label))
        yield from _set_aside([] if number else [label])
        lead = f"{number[1]}) " if number else "" if marker_of(question[0].text) else "• "
        if question[0].text[0].islower() and not number:
            lead = ""  # The rest of a row that a page break has cut.
        yield replace(question[0], text=lead + question[0].text, indent=0, gap=True, listed=True)
        yield from (replace(line, indent=line.indent + 4) for line in question[1:])
    for name, cell, joint in (("Working", working, "; "), ("Answer", answer, " ")):
        if cell:
            text = joint.join(line.text for line in cell)
            text = re.sub(rf"^{name}s? ?: ?", "", text, flags=re.IGNORECASE)
            yield Line(f"{name}: {text}", cell[0].place, indent=4)
    yield from _set_aside([cell for at, cell in enumerate(row) if at not in columns.indexes])


def _laid_out(row: Sequence[Cell]) -> Iterator[Line]:
    cells = [cell for cell in row if cell]
    lead = ""
    for at, cell in enumerate(cells):
        number = _BARE_LABEL.fullmatch(cell[0].text) if len(cell) == 1 else None
        following = cells[at + 1][0].text if at + 1 < len(cells) else ""
        if number and not lead and following and not _is_label(following):
            lead = f"{number[1]}) "
            continue
        yield replace(
            cell[0], text=lead + cell[0].text, gap=True, listed=cell[0].listed or bool(lead)
        )
        yield from cell[1:]
        lead = ""


def with_typed_tables(lines: list[Line]) -> Iterator[Line]:
    """Finds the tables that are drawn with bars, or lined up with wide spaces."""
    for kind, group in groupby(in_time(lines), key=_drawn_with):
        rows = list(group)
        if not kind or len(rows) < 2:
            yield from rows
        elif kind == "|":
            yield from table_lines([_cells(row) for row in rows if any(map(str.isalnum, row.text))])
        else:
            yield from (replace(row, cells=tuple(row.text.split("\t"))) for row in rows)


def _drawn_with(line: Line) -> str:
    text = line.text
    if line.role != "body":
        return ""
    if "|" in text or re.fullmatch(r"\+[-=+]+", text):
        return "|"
    if "\t" not in text or marker_of(text) or wording.BLANK.search(text) or "?" in text:
        return ""
    return "\t" if all(len(cell.split()) < 5 for cell in text.split("\t")) else ""


def _cells(row: Line) -> list[Cell]:
    texts = (text.strip() for text in row.text.strip("|").split("|"))
    return [[replace(row, text=text)] if text else [] for text in texts]
