"""The pieces that a sheet is gathered into: items with their parts, and loose text."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from tutor.sheets import endings, wording
from tutor.sheets.entries import AnswerList
from tutor.sheets.lines import PICTURES, Line, Marker
from tutor.sheets.records import TextKind

ENDING = 1500  # characters of a question that are looked at to place the next line


@dataclass(slots=True)
class Item:
    """A question, a stem or a part. Of its `body`, only the "story" lines are to be solved.

    lead     lines between the previous part and this one.
    aside    marks, labels and the teacher's notes, which neither the engine nor a pupil sees.
    follows  it has no number, and asks more about the story of the item before it.
    ending   the end of its story so far.
    awaits   the label, such as "answer", that the next lines may belong to.
    """

    marker: Marker | None
    place: str
    indent: int = 0
    body: list[tuple[TextKind, Line]] = field(default_factory=list)
    lead: list[Line] = field(default_factory=list)
    parts: list["Item"] = field(default_factory=list)
    answer: str = ""
    working: str = ""
    aside: list[str] = field(default_factory=list)
    doubts: list[Line] = field(default_factory=list)
    follows: bool = False
    ending: str = ""
    awaits: str = ""

    @property
    def label(self) -> str:
        return self.marker.label if self.marker else ""

    @property
    def style(self) -> str:
        return self.marker.style if self.marker else ""

    @property
    def last(self) -> "Item":
        return self.parts[-1].last if self.parts else self

    @property
    def said(self) -> str:
        return f"{self.ending} {self.last.ending}" if self.parts else self.ending

    def add(self, block: Line) -> None:
        """Makes the block a line of the question, less any answer or blank at its end."""
        if block.cells and not endings.is_labelled(block.words):
            self.body.append(("story", block))
            if wording.asks(self.ending) and endings.is_answer(" ".join(block.cells)):
                self.doubts.append(block)
            return
        ending = endings.take_apart(block.words, self.ending)
        if ending.text == block.words:
            self.body.append(("story", block))
        elif ending.text or (PICTURES.search(block.text) and not ending.answer):
            self.body.append(("story", replace(block, text=_with_pictures(ending.text, block))))
        if ending.blank:
            self.body.append(("blank", replace(block, text=ending.blank)))
        if ending.doubt:
            self.doubts.append(replace(block, text=ending.doubt))
        self.aside += ending.aside
        self._answer(ending.answer, stated=ending.labelled == "answer")
        self._work(ending.working)
        self.awaits = "" if ending.blank else ending.labelled or ("answer" if ending.answer else "")
        self.ending = f"{self.ending} {ending.text}".strip()[-ENDING:]

    def add_solution(self, text: str) -> None:
        """Takes a line that goes on from "Answer:" or "Working:"."""
        if self.awaits == "working" and endings.has_operation(text):
            self._work(text)
        elif self.awaits != "note" and (not self.answer or endings.is_answer(text)):
            self._answer(text)
        else:
            self.aside.append(text)

    def _answer(self, answer: str, *, stated: bool = False) -> None:
        """Of several lines, the answer is the one so labelled, or else the last calculation."""
        if answer and self.answer and not stated and "=" not in self.answer:
            self.aside.append(answer)
        elif answer:
            self.aside += [self.answer] if self.answer else []
            self.answer = answer

    def _work(self, working: str) -> None:
        if working and len(self.working) < ENDING:
            self.working = f"{self.working}; {working}" if self.working else working
        elif working:
            self.aside.append(working)


@dataclass(slots=True)
class Loose:
    """A block outside every question. A "story" may be shared by the questions under it."""

    kind: TextKind
    line: Line
    example: bool = False  # Part of a worked example, whose answer is meant to be seen.


Piece = Item | Loose | AnswerList


def with_parts(pieces: Iterable[Piece]) -> Iterator[Item]:
    """Every item among the pieces, each followed by its parts."""
    for piece in pieces:
        if isinstance(piece, Item):
            yield piece
            yield from with_parts(piece.parts)


def _with_pictures(kept: str, block: Line) -> str:
    """The start of the block that `kept` stands for, so that its pictures keep their place."""
    letters, end = len(kept.replace(" ", "")), 0
    while letters and end < len(block.text):
        letters -= not (block.text[end].isspace() or PICTURES.match(block.text, end))
        end += 1
    start = replace(block, text=block.text[:end])
    if start.words != kept:
        return kept + "".join(PICTURES.findall(block.text))
    return start.text + "".join(PICTURES.findall(block.text, end))
