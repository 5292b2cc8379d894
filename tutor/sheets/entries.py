"""Reads the entries of a list of answers: one a line, many on a line, or in a table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from tutor.sheets import endings, wording
from tutor.sheets.budget import in_time
from tutor.sheets.lines import Line
from tutor.sheets.markers import ROMAN, follows, number_of
from tutor.sheets.wording import pattern

_LABEL = pattern(r"(?:q(?:uestion)? ?)?\(?(\d{1,4})?[. ]?\(?([a-h]|[ivx]{1,4})?[.):]{0,2}")
ENTRY = pattern(
    r"(?:^|(?<=[\s,;|]))(?:(?:q(?:uestion)? ?|#|\()?(?P<number>\d{1,4})(?P<part>[a-h])?"
    r"(?:\.?\)|[.:](?=\s|[$£€]|$)|(?=\([a-h]\)))"
    r"|q ?(?P<named>\d{1,4})(?P<named_part>[a-h])?(?: ?[=–-](?= ))?"
    r"|\(?(?P<letter>[a-h]|[ivx]{1,4})(?:\)|[.:](?=\s)))\s*"
)
BARE_ENTRY = pattern(r"(\d{1,4})([a-h]|\.\d\d?(?=\s[^a-z]))?(?: [-–—=→] |\t| )(?=\S)")
_PAIR = re.compile(r"\d{1,3}[a-h]? [$£€]?\d.*")
_NAME = pattern(r"(?:super )?(?:bonus|challenge|extension)|[a-z]{3,6}day")
_NAMED_ENTRY = re.compile(r"([A-Z][a-z]{2,12}(?: [A-Za-z]\w*)?) ?(?::| [-–—]) ?(?=\S)")


@dataclass(slots=True)
class Entry:
    """`number` and `part` are empty where the list does not give them."""

    number: str
    part: str
    section: str = ""
    lines: list[str] = field(default_factory=list)

    @property
    def label(self) -> str:
        return self.number + self.part


@dataclass(slots=True)
class AnswerList:
    entries: list[Entry]
    aside: list[str]


def read_entries(blocks: list[Line], heading: str = "") -> AnswerList:
    reader = _Reader(heading)
    for block in in_time(_rows_turned(blocks, reader.aside)):
        reader.take(block)
    return AnswerList(reader.entries, reader.aside)


def is_heading(block: Line) -> bool:
    return block.role == "heading" or wording.looks_like_heading(block.words)


def _rows_turned(blocks: list[Line], aside: list[str]) -> Iterator[Line]:
    """A row of question numbers over a row of answers, as a row for each question."""
    skip = False
    for block, below in pairwise([*blocks, Line("")]):
        labels, answers = block.cells, below.cells
        if skip:
            skip = False
        elif len(labels) == len(answers) > 2 and _count_up(labels):
            skip, named = True, not any(map(str.isdigit, labels[0]))
            aside += [labels[0], answers[0]] if named else []
            pairs = list(zip(labels, answers, strict=True))[named:]
            yield from (replace(block, text=" | ".join(pair), cells=pair) for pair in pairs)
        else:
            yield block


def _count_up(cells: tuple[str, ...]) -> bool:
    filled = [cell for cell in cells[1:] if cell]
    numbers = [int(m[1]) for cell in filled if (m := _LABEL.fullmatch(cell)) and m[1]]
    steps = {second - first for first, second in pairwise(numbers)}
    named = re.match(r"q|no\b|#", cells[0], re.IGNORECASE) and not wording.quantities(cells[0])
    rising = steps <= {0, 1} or (bool(named) and min(steps) >= 0)
    return len(numbers) == len(filled) == len(set(filled)) > 1 and rising


class _Reader:
    def __init__(self, heading: str) -> None:
        self.entries: list[Entry] = []
        self.aside: list[str] = []
        self._number = self._letter = self._roman = ""
        self._section = heading
        self._open: Entry | None = None
        self._header: list[str] = []

    def take(self, block: Line) -> None:
        if (
            self._header and not block.cells and "\t" in block.text
        ):  # A row that only looks like one.
            lead = [block.marker.label] if block.marker else []
            block = replace(block, cells=(*lead, *block.text.split("\t")))
        marker, text = block.marker, block.words
        first_cell = _LABEL.fullmatch(block.cells[0]) if block.cells else None
        if block.role == "margin" or (not marker and wording.is_furniture(text)):
            self.aside.append(block.whole)
        elif first_cell and (first_cell[1] or first_cell[2] or not block.cells[0]):
            self._row(block.cells)
        elif block.cells[1:] and _NAME.fullmatch(block.cells[0]) and wording.quantities(text):
            self._start(block.cells[0], "")
            self._row(("", *block.cells[1:]))
        elif marker and marker.style.endswith("A") and self._is_lettered_section(block):
            self._heading(block)
        elif marker and marker.kind == "number":
            self._start(*re.findall(r"([\d.]+)(.*)", marker.label)[0])
            self._text(text)
        elif marker and marker.label:
            self._start(*(("", marker.label) if marker.kind == "letter" else (marker.label, "")))
            self._text(text)
        elif len(pairs := block.text.split("\t")) > 1 and all(map(_PAIR.fullmatch, pairs)):
            for pair in pairs:
                self._row(tuple(pair.split(" ", 1)))
        elif (bare := BARE_ENTRY.match(block.text)) and self._is_next(bare[1], bare[2] or ""):
            self._start(bare[1], bare[2] or "")
            self._text(" ".join(block.text[bare.end() :].split()))
        elif self._is_section(block):
            self._heading(block)
        elif (named := _NAMED_ENTRY.match(text)) and self._names_a_question(named[1], text):
            self._start(named[1], "")
            self._text(text[named.end() :])
        else:
            if not self._number and not self._letter:
                self._open = None
            self._text(text)

    def _names_a_question(self, name: str, text: str) -> bool:
        """ "Monday: 9" is an entry where the questions have names and not numbers."""
        unnumbered = not self._number[:1].isdigit() or wording.names_a_section(name)
        return unnumbered and not endings.is_labelled(text)

    def _is_lettered_section(self, block: Line) -> bool:
        awaited = self._open is not None and not self._open.lines
        titled = bool(block.words) and is_heading(block) and not wording.quantities(block.words)
        return titled and not awaited and (self._open is None or len(block.words.split()) > 1)

    def _is_section(self, block: Line) -> bool:
        text = block.words
        if self._open and not self._open.lines and block.role == "body":
            return False
        if block.cells:
            return not wording.quantities(text)
        if re.match(r"\W*(?:answers|solutions)\b", text, re.IGNORECASE) and not wording.amounts(
            text
        ):
            return not re.search(r"\bvar(?:y|ies)", text)
        answered = bool(_NAMED_ENTRY.match(text)) and bool(wording.amounts(text))
        named = is_heading(block) and not answered and not endings.is_labelled(text)
        return named or wording.is_fields(text)

    def _heading(self, block: Line) -> None:
        self.aside.append(block.whole)
        self._open = None
        if block.cells:
            self._header = [cell.lower() for cell in block.cells]
        else:
            self._section = block.whole

    def _row(self, cells: tuple[str, ...]) -> None:
        """ "1 | 52", with any columns that the header names, or several pairs side by side."""
        labels = [_LABEL.fullmatch(cell) for cell in cells[::2]]
        header = self._header if len(self._header) >= len(cells) else []
        repeats = not header or header[:2] == header[2:4]
        paired = len(cells) % 2 == 0 and all(labels) and repeats
        for at in range(0, len(cells), 2) if paired else [0]:
            if (label := labels[at // 2]) and cells[at]:
                self._start(label[1] or "", (label[2] or "").lower())
            for column in [at + 1] if paired else range(1, len(cells)):
                name = header[column] if len(header) > 2 and not paired else "answer"
                if re.search("answer|solution|ans$|^$|part", name):
                    self._text(cells[column])
                elif "working" in name and cells[column]:
                    self._add(f"Working: {cells[column]}")
                else:
                    self.aside.append(cells[column])

    def _is_next(self, number: str, part: str) -> bool:
        step = int(number) - number_of(self._number)
        fresh = self._open is None or bool(self._open.lines)
        restarts = number == "1" and self._open is None
        return fresh and (step == 1 or (step == 0 and bool(part)) or restarts)

    def _start(self, number: str, part: str) -> None:
        if number:
            self._number, self._letter, self._roman = number, "", ""
        if part in ROMAN and self._letter != "h":
            self._roman = part
            part = f"{self._letter}({part})" if self._letter else part
        elif part:
            self._letter, self._roman = part, ""
        self._open = Entry(self._number, part, self._section)
        self.entries.append(self._open)

    def _text(self, text: str) -> None:
        start = 0
        for found in ENTRY.finditer(text):
            number = found["number"] or found["named"] or ""
            part = (found["part"] or found["named_part"] or found["letter"] or "").lower()
            before, last = text[start : found.start()], found.end() == len(text)
            if self._opens_entry(number, part, before, found.group().strip(), last=last):
                self._add(before)
                self._start(number, part)
                start = found.end()
        self._add(text[start:])

    def _opens_entry(self, number: str, part: str, before: str, typed: str, *, last: bool) -> bool:
        before = before[-200:]
        if re.search(r"[-+×*÷/=] ?$|\bx $", before) or before.count("(") > before.count(")"):
            return False
        if not number:
            in_order = follows(part, self._letter) or follows(part, self._roman)
            return not last and (part in ("a", "i") or in_order)
        if not before.strip():
            return not last and (self._open is None or bool(self._open.lines))
        # "He has 5. " ends a sentence, though 5 may be the next number.
        if typed.endswith(".") and not wording.quantities(before) and len(before.split()) > 1:
            return False
        if last and not endings.is_answer(before.strip(" ,;")):
            return False
        step = int(number) - number_of(self._number)
        return step == 1 or (step == 0 and bool(part)) or (step > 1 and typed[0] in "Qq")

    def _add(self, text: str) -> None:
        if text := text.strip(" ,;|"):
            if self._open is None:
                self._open = Entry("", "", self._section)
                self.entries.append(self._open)
            self._open.lines.append(text)
