"""Joins a worksheet's lines into blocks: a numbered item, a part, a paragraph or a heading."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from tutor.sheets import wording
from tutor.sheets.records import PICTURE

Kind = Literal["number", "letter", "bullet", "paragraph", "heading", "caption", "answer", "answers"]
_LOOK_AHEAD = 12
_BARE_NUMBER = re.compile(r"\s*(\d{1,4}) (?=[A-Z]|\d+ [a-z])")


@dataclass(slots=True)
class Block:
    kind: Kind
    lines: list[str] = field(default_factory=list)
    label: str = ""
    indent: int = 0
    asks: bool = False

    @property
    def text(self) -> str:
        return " ".join(" ".join(self.lines).replace(PICTURE, " ").split())

    @property
    def picture(self) -> bool:
        return any(PICTURE in line for line in self.lines)

    def add(self, line: str) -> None:
        if line:
            self.asks = self.asks or wording.asks(" ".join([*self.lines[-1:], line]))
            self.lines.append(line)


def blocks(source: Iterable[str]) -> list[Block]:
    lines = _with_full_stops([_tidy(line) for line in source])
    found: list[Block] = []
    current: Block | None = None
    numbered: wording.Marker | None = None
    asked = False
    for index, raw in enumerate(lines):
        line = raw.lstrip()
        indent = len(raw[: len(raw) - len(line)].expandtabs(4))
        asked = asked or bool(current and current.asks)
        mark = wording.marker(line)
        if mark and current and _wrapped(mark, current, numbered, lines, index):
            mark = None
        if asked and (rest := wording.answers_heading(line)) is not None and _lists(lines, index):
            return [*found, Block("answers", [rest, *lines[index + 1 :]])]
        if (answer := wording.answer_line(mark.rest if mark else line)) is not None:
            found.append(Block("answer", [answer]))
            current = None
        elif (title := wording.heading(line)) is not None:
            found.append(Block("heading", [title]))
            current = None
        elif mark:
            current = Block(mark.kind, label=mark.label, indent=indent)
            found.append(current)
            if _titles(mark) and not _runs_on(lines, index):
                found.append(Block("caption", [mark.rest]))
            else:
                current.add(mark.rest)
            numbered = mark if mark.kind == "number" else numbered
        elif _is_gap(line, current):
            current = current if _resumes(current, lines, index) else None
        elif current and _continues(current, line):
            current.add(line)
        elif wording.looks_like_heading(wording.without_fields(line)) and not _runs_on(
            lines, index
        ):
            found.append(Block("heading", [wording.without_fields(line)]))
            current = None
        else:
            current = Block("paragraph", indent=indent)
            current.add(line)
            found.append(current)
    return found


def _tidy(line: str) -> str:
    line = re.sub("[\u00ad\u200b\ufeff]", "", line.replace("\u00a0", " ")).rstrip()
    body = line.lstrip()
    return line[: len(line) - len(body)] + re.sub(" {2,}", " ", body)


def _with_full_stops(lines: list[str]) -> list[str]:
    """In "1 Tom has…", "2 There are…", the numbers are numbering because they count up."""
    if any((mark := wording.marker(line.lstrip())) and mark.kind == "number" for line in lines):
        return lines
    marked, expected = list(lines), 1
    for index, line in enumerate(lines):
        found = _BARE_NUMBER.match(line)
        if found and int(found[1]) == expected:
            marked[index] = f"{expected}. {line[found.end() :]}"
            expected += 1
    return marked if expected > 2 else lines


def _titles(mark: wording.Marker) -> bool:
    """Whether the line is like "Problem 1: The Bake Sale"."""
    named = mark.kind == "number" and len(mark.rest.split()) > 1 and mark.rest.istitle()
    return named and not wording.has_quantity(mark.rest) and wording.looks_like_heading(mark.rest)


def _mid_sentence(block: Block | None) -> bool:
    return bool(block and block.lines and not wording.is_finished(block.lines[-1]))


def _is_gap(line: str, current: Block | None) -> bool:
    if line[:1].islower() and _mid_sentence(current):
        return False
    blank = wording.is_answer_blank(line) and (current is None or current.asks)
    return wording.is_furniture(line) or (blank and not wording.asks(line))


def _resumes(block: Block | None, lines: list[str], index: int) -> bool:
    """Whether a sentence goes on past a gap, as with double spacing or a page break."""
    if not (block and _mid_sentence(block)):
        return False
    ahead = (line.lstrip() for line in lines[index + 1 : index + _LOOK_AHEAD])
    following = next((line for line in ahead if not wording.is_furniture(line)), "")
    if block.kind == "paragraph":
        return following[:1].islower() and block.lines[0][0].isupper()
    if following[:1].islower():
        return True
    return not (wording.is_instruction(following) or wording.looks_like_heading(following))


def _runs_on(lines: list[str], index: int) -> bool:
    following = "".join(lines[index + 1 : index + 2]).lstrip()
    return following[:1].islower() and not wording.marker(following)


def _lists(lines: list[str], index: int) -> bool:
    """Whether numbered answers follow, so that "Answers:" is not just room for a pupil's own."""
    rest = wording.answers_heading(lines[index].lstrip())
    following = (line.strip() for line in lines[index + 1 : index + _LOOK_AHEAD] if line.strip())
    listed = (line for line in following if line[0].isdigit() or wording.marker(line))
    first = rest or next(listed, "")
    return bool(first) and "?" not in first


def _wrapped(
    mark: wording.Marker, current: Block, last: wording.Marker | None, lines: list[str], index: int
) -> bool:
    """Whether a line such as "6. How many tents…" only ends the sentence above it."""
    if not _mid_sentence(current):
        return False
    if mark.kind == "letter":  # "…weighs 380", then "g. How much…"
        return mark.label[0] not in "ai" and current.kind != "letter"
    if mark.kind != "number" or mark.style not in (".", ":", ")"):
        return False
    if last is None:
        return mark.label != "1" and not wording.is_instruction(current.lines[0])
    if mark.style != last.style or _whole(mark.label) - _whole(last.label) not in (0, 1):
        return mark.label != "1" or not current.asks
    if current.kind == "paragraph":
        return False
    ahead = (wording.marker(line.lstrip()) for line in lines[index + 1 : index + _LOOK_AHEAD])
    following = next((m for m in ahead if m and m.kind == "number"), None)
    if mark.label == last.label or (following and following.label == mark.label):
        return True
    # It has the next number. It is an item unless it is a bare question that the story lacks.
    return not current.asks and wording.asks(mark.rest) and not wording.has_quantity(mark.rest)


def _whole(label: str) -> int:
    return int(label.rstrip("abcdefgh"))


def _continues(block: Block, line: str) -> bool:
    """Whether a line with no marker and no gap above it belongs to the block."""
    if not block.lines or line[0].islower():
        return True
    if block.kind == "paragraph" and wording.is_instruction(block.lines[0]) and not block.asks:
        return _mid_sentence(block) and not wording.asks(line)
    if not block.asks or _mid_sentence(block):
        return True
    if wording.is_instruction(line) or wording.looks_like_heading(line):
        return False
    # Problems with no numbering may simply stand one to a line.
    closed = len(block.lines) == 1 or "?" in block.lines[-1]
    return block.kind != "paragraph" or not closed or wording.sets_form(line)
