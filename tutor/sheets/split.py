"""Gathers a worksheet's blocks into questions, and sets the rest aside."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from tutor.sheets import wording
from tutor.sheets.answers import attach_answers
from tutor.sheets.blocks import Block, blocks
from tutor.sheets.records import Question, SheetError, Worksheet

MAX_PARTS = 26
_ENDING = 1000
_INLINE_PART = re.compile(r"(?:^|(?<=[.?!:_\]] ))\(?([a-h])\) ")
_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\bMr\.)(?<!\bMs\.)(?<!\bDr\.)(?<!\bMrs\.) ")
_SHARED = re.compile(
    r"[^.:]{0,80}\b(?:questions|problems) (\d+) ?(?:-|–|to|and|&|through) ?(\d+)[^.:]{0,40}[.:] ?",
    re.IGNORECASE,
)
_NO_ANSWER = re.compile(r"(cannot|can['’]t) be|not enough|no answer|impossible", re.IGNORECASE)


@dataclass(slots=True)
class _Item:
    """A question or a stem, with its parts."""

    label: str
    text: str
    picture: bool = False
    marked: bool = True
    indent: int = 0
    answer: str = ""
    parts: list["_Item"] = field(default_factory=list)

    @property
    def last(self) -> "_Item":
        return self.parts[-1] if self.parts else self

    @property
    def asks(self) -> bool:
        """Text is added only until it asks, so its end is enough to look at."""
        return wording.asks(self.text[-_ENDING:])

    def extend(self, block: Block) -> None:
        self.last.text = f"{self.last.text} {block.text}".strip()
        self.picture |= block.picture


class _Gatherer:
    def __init__(self) -> None:
        self.items: list[_Item] = []
        self.aside: list[str] = []
        self.headings: list[str] = []
        self._open: _Item | None = None
        self._story: list[Block] = []  # Loose paragraphs, until it is known whether one is a stem.
        self._shared: tuple[range, str] = (range(0), "")
        self._above = ""  # The last loose story, for bare questions under it.
        self._picture = False

    def take(self, block: Block) -> None:
        if block.kind == "answer":
            if self.items and block.text:
                self.items[-1].last.answer = block.text
        elif block.kind == "caption" or (block.kind == "heading" and self._awaits_text()):
            self.aside.append(block.text)
        elif block.kind == "heading":
            self._heading(block)
        elif block.kind == "paragraph":
            self._paragraph(block)
        elif block.kind == "letter":
            self._part(block)
        elif block.kind == "number":
            self._numbered(block)
        else:
            self._bullet(block)

    def close(self) -> None:
        told = " ".join(block.text for block in self._story)
        if shared := _SHARED.match(told):
            self._shared = range(int(shared[1]), int(shared[2]) + 1), told[shared.end() :]
        elif told:
            self._above = told if wording.has_quantity(told) else ""
        self.aside += [block.text for block in self._story if block.text]
        self._story, self._open = [], None

    def _awaits_text(self) -> bool:
        return self._open is not None and not self._open.last.text

    def _heading(self, block: Block) -> None:
        if block.text in self.headings:  # It heads every page, and may fall inside a question.
            return
        self.close()
        self._picture, self._above = False, ""
        self.aside.append(block.text)
        if not self.items:
            self.headings.append(block.text)

    def _start(self, block: Block, *, with_story: bool = False) -> _Item:
        story = self._story if with_story else []
        self._story = [] if with_story else self._story
        self.close()
        covered, stem = self._shared
        if not (block.label.isdigit() and int(block.label) in covered):
            bare = block.asks and not story and not _statements(block.text)
            stem = self._above if bare and len(re.findall(r"\d+", block.text)) < 2 else ""
        self._open = _Item(
            block.label,
            " ".join(filter(None, [stem, *(each.text for each in [*story, block])])),
            self._picture or any(each.picture for each in [*story, block]),
            block.kind != "paragraph",
            block.indent,
        )
        self.items.append(self._open)
        return self._open

    def _numbered(self, block: Block) -> None:
        number, letter = block.label.rstrip("abcdefgh"), block.label.lstrip("0123456789")
        if wording.is_instruction(block.text) and not (
            self.items or wording.has_quantity(block.text)
        ):
            self.aside.append(block.text)
            return
        if not letter:
            self._start(block)
            return
        if not (self._open and self._open.label == number):
            self._start(Block("number", label=number))
        self._part(replace(block, label=letter))

    def _part(self, block: Block) -> None:
        item = self._open
        if item is None or (self._story and block.label == "a"):
            item = self._start(Block("paragraph"), with_story=True)
        if item.text and len(item.parts) == MAX_PARTS:
            raise SheetError(f"a question has over {MAX_PARTS} parts: “{item.text[:40]}…”")
        told = [each.text for each in self._story]
        self._story = []
        item.parts.append(_Item(block.label, " ".join([*told, block.text])))
        item.picture |= block.picture

    def _bullet(self, block: Block) -> None:
        item = self._open
        inside = item and (item.label or block.indent > item.indent)
        if item and inside and block.asks and not item.asks:
            self._part(replace(block, label=chr(ord("a") + len(item.parts) % 26)))
        elif item and inside and not item.last.asks:
            item.extend(block)
        elif wording.is_instruction(block.text) or not (
            block.asks or wording.has_quantity(block.text)
        ):
            self.aside.append(block.text)
        elif not block.asks and any(each.text.endswith(":") for each in self._story):
            self._story.append(block)
        else:
            self._start(block)

    def _paragraph(self, block: Block) -> None:
        item, text = self._open, block.text
        if _SHARED.match(text):
            self.close()
            self._picture = wording.mentions_picture(text)
            self._story.append(block)
        elif wording.is_instruction(text):
            self.aside.append(text)
            self._picture |= wording.mentions_picture(text)
        elif item and not self._story and self._belongs(item, block):
            item.extend(block)
        elif wording.is_question(text) or (block.asks and self._tells(block)):
            self._start(block, with_story=self._tells(block))
        elif self._story or wording.is_finished(text) or not text or _is_told(text):
            self._story.append(block)
        else:
            self._heading(block)

    def _tells(self, question: Block) -> bool:
        """Whether the loose paragraphs are the question's story, and not a remark to the class."""
        bare = not _statements(question.text)
        return any(
            wording.has_quantity(block.text) or (bare and block.text.endswith("."))
            for block in self._story
        )

    @staticmethod
    def _belongs(item: _Item, block: Block) -> bool:
        if not block.text or wording.sets_form(block.text):
            return True
        if not item.last.asks:
            whole_problem = block.asks and wording.has_quantity(block.text)
            return not (whole_problem and item.last.text.endswith(("=", "_")))
        indented = item.marked and block.indent > item.indent
        return indented and not item.parts and wording.is_question(block.text)


def split(lines: Iterable[str]) -> Worksheet:
    """The questions in the lines of a worksheet, where a blank line ends a paragraph."""
    found = blocks(lines)
    answers = found.pop().lines if found and found[-1].kind == "answers" else []
    gatherer = _Gatherer()
    for block in found:
        gatherer.take(block)
    gatherer.close()
    items, aside = gatherer.items, gatherer.aside
    if not items and not gatherer.headings and wording.has_quantity(" ".join(aside)):
        items, aside = [_Item("", " ".join(aside))], []  # One story, which asks nothing.
    questions = [
        question
        for item, label in zip(items, _labels(items), strict=True)
        for question in _questions(item, label, aside)
    ]
    questions, unmatched = attach_answers(questions, answers)
    titles = sorted(gatherer.headings, key=lambda text: not wording.names_a_sheet(text))
    title = titles[0] if titles else ""
    return Worksheet(
        title,
        tuple(
            replace(each, answer=None, unanswerable=True)
            if each.answer and _NO_ANSWER.match(each.answer)
            else each
            for each in questions
        ),
        tuple(text for text in [*aside, *unmatched] if text != title),
    )


def _is_told(text: str) -> bool:
    """Whether a line with no full stop is part of a story: "Tom has 5 pens", not "Room 12"."""
    return wording.has_quantity(text) and not text.istitle()


def _labels(items: list[_Item]) -> Iterator[str]:
    """An item with no number of its own gets one that none of the sheet's has."""
    prefix = "extra " if any(item.label[:1].isdigit() for item in items) else ""
    count = 0
    for item in items:
        count += not item.label
        yield item.label or f"{prefix}{count}"


def _questions(item: _Item, label: str, aside: list[str]) -> Iterator[Question]:
    stem, parts = _inline_parts(item.text, "a")
    for part in item.parts:
        part.text, later = _inline_parts(part.text, chr(ord(part.label[0]) + 1))
        parts += [part, *later]
    if parts and wording.asks(stem) and all(len(part.text.split()) <= 2 for part in parts):
        aside.append(" ".join(f"({part.label}) {part.text}" for part in parts))  # Multiple choice.
        item.answer, parts = item.last.answer, []
    if not parts or ("?" in stem and any(wording.asks(part.text) for part in parts)):
        text, answer = wording.without_answer(stem)
        yield Question(label, text, item.answer or answer or None, picture=item.picture)
        stem = _statements(text)
    for part in parts:
        text, answer = wording.without_answer(part.text)
        own = part.label if not item.marked and not item.text else label + part.label
        yield Question(
            own, f"{stem} {text}".strip(), part.answer or answer or None, picture=item.picture
        )
        # What happens in one part has happened by the next. Parts with no stem stand alone.
        if stem and wording.asks(text):
            stem = f"{stem} {_statements(text)}".strip()


def _inline_parts(text: str, first: str) -> tuple[str, list[_Item]]:
    """Cuts "Stem. (a) … (b) …" at its letters, if they run in order from `first`."""
    head, *pieces = _INLINE_PART.split(text)
    letters = "".join(pieces[::2])
    if not letters.startswith(first) or letters not in "abcdefgh":
        return text, []
    return head.strip(), [_Item(a, b.strip()) for a, b in zip(letters, pieces[1::2], strict=True)]


def _statements(text: str) -> str:
    """The sentences before the first that asks."""
    told = []
    for sentence in _SENTENCE_END.split(text):
        if wording.asks(sentence):
            break
        told.append(sentence)
    return " ".join(told)
