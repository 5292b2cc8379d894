"""Finds each line's marker, joins lines that wrap, and cuts lines that hold several items."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tutor.sheets import endings, wording
from tutor.sheets.answer_lists import names_answers
from tutor.sheets.budget import in_time
from tutor.sheets.lines import MAX_LINE_LENGTH, MAX_LINES, Line, Marker
from tutor.sheets.markers import follows, marker_of, number_of
from tutor.sheets.records import SheetError

_LOOK_AHEAD = 30
_SHORT_LINE = 40
_BARE_NUMBER = re.compile(
    r"(\d{1,4})(?:\t|$| (?=[A-Z“\"‘$£€₹]|\d[\d,.]* [a-z]|\(?[a-h][.)] |a [A-Z]))"
)
_TOUCHING = re.compile(r"(\d{1,3})\.(?=\d)")
_SUBNUMBER = re.compile(r"(\d{1,3})\.(\d\d?)\.?(?:\t| (?=[A-Z]))")
_BARE_LETTER = re.compile(
    r"([a-hA-H])(?:\t|(?<=[a-h]) (?=[A-Z\d$£€])|(?<=[A-H]) (?=[\d$£€]\S*(?: \w+)?$))"
)
_INLINE_LETTER = re.compile(r"(?<=\s)\(?([a-hA-H])(\)|\.(?=\s))")
_INLINE_NUMBER = re.compile(r"(?<=\s)(?:Q|\()?(\d{1,3})[.)]\s+(?=\S)")
_REFERS = re.compile(r"\b(?:parts?|questions?|answers? (?:to|from|in|for)|\(?[a-h]\) (?:and|or)) $")


def blocks(lines: list[Line]) -> list[Line]:
    """Each block is an item's opening, a run of whole sentences, or a row of a table."""
    joined = _Joiner(lines).joined()
    cut: list[Line] = []
    for at, block in enumerate(in_time(joined)):
        cut += _cut(block, joined[at + 1].marker if at + 1 < len(joined) else None)
        if len(cut) > 2 * MAX_LINES:
            raise SheetError(f"the text is over the limit of {2 * MAX_LINES:,} items; split it")
    return cut


class _Joiner:
    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        self._marks = [None if line.role == "margin" else marker_of(line.text) for line in lines]
        self._blocks: list[Line] = []
        self._open: int | None = None  # The block that a wrapped line would go on from.
        self._tail = ""  # Its last line.
        self._number: Marker | None = None
        self._indent = 0
        self._letter = ""
        self._asked = False

    def joined(self) -> list[Line]:
        for at, line in enumerate(in_time(self._lines)):
            found = self._marker(at)
            if line.role == "margin" or (not found and self._interrupts(line)):
                self._blocks.append(line)
                continue
            if found:
                marker, text = found
                nested = self._number is not None and line.indent > self._indent + 2
                if marker.kind == "number" and (not nested or marker.label == str(self._next())):
                    self._number, self._indent = marker, line.indent
                inner = marker_of(text) if marker.kind == "number" else found
                self._letter = inner[0].label if inner and inner[0].kind == "letter" else ""
                self._asked = False
                line = replace(line, text=text, marker=marker, cells=())
            if self._open is not None and not found and self._goes_on(line):
                block = self._blocks[self._open]
                self._blocks[self._open] = replace(block, text=f"{block.text} {line.text}")
            else:
                self._open = len(self._blocks)
                self._blocks.append(line)
            self._tail = line.words
            self._asked = self._asked or wording.sets_a_task(self._tail)
        return self._blocks

    def _interrupts(self, line: Line) -> bool:
        """Whether it is a page number or the like, past which a sentence may go on."""
        wraps = self._mid_sentence() and line.text[0].islower()
        return not wraps and not line.cells and wording.is_furniture(line.words)

    def _mid_sentence(self) -> bool:
        if self._open is None or not self._tail or wording.is_finished(self._tail):
            return False
        block = self._blocks[self._open]
        return not block.cells and len(block.text) < MAX_LINE_LENGTH

    def _goes_on(self, line: Line) -> bool:
        assert self._open is not None
        block, text = self._blocks[self._open], line.words
        if not self._mid_sentence() or line.cells or not text or block.role != line.role:
            return False
        if endings.is_labelled(text) and not text[0].islower():
            return False
        if wording.breaks_off(self._tail) and block.role == "body":
            return True
        if text[0].islower():  # Across a gap, only if the sheet starts its sentences with capitals.
            proper = block.text[0].isupper() or (block.marker and not block.text[0].islower())
            return not line.gap or (block.role == "body" and bool(proper))
        if names_answers(text) and wording.looks_like_heading(text):
            return False
        if endings.is_labelled(block.text) or wording.is_fields(block.words):
            return False
        if "?" in self._tail or wording.looks_like_heading(block.words):
            return False
        if wording.asks(wording.sentences(block.words[-300:])[-1]):
            return text.endswith("?") if line.gap else not wording.looks_like_heading(text)
        return not line.gap and len(self._tail) >= _SHORT_LINE and block.role == "body"

    def _marker(self, at: int) -> tuple[Marker, str] | None:
        line, found = self._lines[at], self._marks[at]
        if line.role == "margin" or (line.cells and ("|" in line.text or not found)):
            return None
        if found is None:
            return None if self._in_prose() and not line.gap else self._bare_marker(at)
        if line.listed:
            return found
        marks_only = found[0].style in ("()", "[]") and not found[1] and self._asked
        if marks_only or (found[0].style == "." and not found[1] and self._is_result(at)):
            return None
        return None if self._in_prose() and self._wrapped(at, *found) else found

    def _is_result(self, at: int) -> bool:
        """ "19." under a question is its answer, unless it is the next number."""
        found = self._marks[at]
        return bool(found and self._asked and number_of(found[0].label) not in (1, self._next()))

    def _next(self) -> int:
        return number_of(self._number.label) + 1 if self._number else 1

    def _in_prose(self) -> bool:
        if not self._mid_sentence() or self._open is None:
            return False
        block = self._blocks[self._open]
        if wording.breaks_off(self._tail):
            return True
        plain = block.role == "body" and not wording.looks_like_heading(block.words)
        apart = (
            "?" in self._tail or endings.is_labelled(block.text) or endings.is_answer(self._tail)
        )
        return plain and not apart and block.text.count(" ") > 1

    def _wrapped(self, at: int, marker: Marker, rest: str) -> bool:
        """Whether a line such as "6. How many tents…" only ends the sentence above it."""
        if marker.kind == "letter":  # "…weighs 380", then "g. How much…"
            return marker.label not in ("a", "i") and not follows(marker.label, self._letter)
        if marker.kind == "bullet":  # "…what is 12", then "- 5?"
            return marker.typed in "-+–*" and self._tail[-1].isdigit() and rest[:1].isdigit()
        if marker.style not in (".", ":", ")") or self._tail[-1].isdigit():
            return False
        number, last = number_of(marker.label), self._number
        lacks_story = not self._asked and wording.asks(rest) and not wording.quantities(rest)
        if last is None:
            return number != 1 and not self._asked and wording.amounts(self._tail) + lacks_story > 0
        following = next((m for m in self._ahead(at) if m.kind == "number"), None)
        if marker.style == last.style and number in (1, self._next()):
            again = following is not None and following.label == marker.label
            return again or (lacks_story and self._blocks[-1].marker is not None)
        if not marker.label.isdigit() or (following and number_of(following.label) == number + 1):
            return bool(following and number_of(following.label) == self._next() and lacks_story)
        return not (self._asked and wording.amounts(rest) > 1) and not endings.is_answer(rest)

    def _ahead(self, at: int) -> Iterator[Marker]:
        return (found[0] for found in self._marks[at + 1 : at + _LOOK_AHEAD] if found)

    def _bare_marker(self, at: int) -> tuple[Marker, str] | None:
        """In "1 Tom has…", "2 There are…", the numbers are numbering because they count up."""
        text = self._lines[at].text
        if (
            (found := _TOUCHING.match(text))
            and not _SUBNUMBER.match(text)
            and self._is_crowded(at, int(found[1]))
        ):
            return Marker("number", found[1], ".", found.group()), text[found.end() :]
        if found := _SUBNUMBER.match(text):
            label, last = f"{found[1]}.{found[2]}", self._number
            if found[2] == "1" or (last and last.label == f"{found[1]}.{int(found[2]) - 1}"):
                return Marker("number", label, "1.1", label), text[found.end() :]
        elif (found := _BARE_NUMBER.match(text)) and self._counts_up(at, int(found[1])):
            return Marker("number", found[1].lstrip("0"), "", found[1]), text[found.end() :]
        elif found := _BARE_LETTER.match(text):
            letter, second = found[1].lower(), "b" if found[1].islower() else "B"
            ahead = (_BARE_LETTER.match(line.text) for line in self._lines[at + 1 : at + 8])
            opens = letter == "a" and any(each and each[1] == second for each in ahead)
            if opens or follows(letter, self._letter):
                style = "a" if found[1].islower() else "A"
                return Marker("letter", letter, style, found[1]), text[found.end() :]
        return None

    def _is_crowded(self, at: int, number: int) -> bool:
        """Whether "11.10 pens" is item 11, whose number has left no room for a space."""
        if not self._number or self._number.style != "." or number != self._next():
            return False
        if str(number) in [marker.label for marker in self._ahead(at)][:3]:
            return False
        in_answers = not self._asked and self._blocks[-1].marker and endings.is_answer(self._tail)
        return bool(in_answers) or (self._asked and len(self._lines[at].text.split()) > 5)

    def _counts_up(self, at: int, number: int) -> bool:
        line, later = self._lines[at], self._lines[at + 1 : at + _LOOK_AHEAD]
        alone = line.text.isdigit()
        opening = "".join(each.text for each in later[:1]) if alone else line.text
        if len(opening.split()) < 4 and not re.search(r"[?=]", opening):
            return False  # A row of figures, or an answer.
        if alone and (self._marks[at + 1] or _BARE_NUMBER.match(opening)):
            return False
        following = (_BARE_NUMBER.match(each.text) for each in later)
        counted = any(each and int(each[1]) == number + 1 for each in following)
        if not counted and [m.label for m in self._ahead(at) if m.kind == "number"][:1] == [
            str(number)
        ]:
            return False
        if self._number and number == self._next():
            return self._asked or self._number.style == ""
        if self._number and self._number.style == "" and number == self._next() + 1:
            return self._asked and opening.partition(" ")[2][:1].isupper()
        counted |= [m.label for m in self._ahead(at) if m.kind == "number"][:1] == [str(number + 1)]
        return counted and (self._number is None or (number == 1 and self._asked))


def _cut(block: Line, following: Marker | None) -> Iterator[Line]:
    """ "3. a) …" and "(a) … (b) …" as a block for each marker."""
    rest: Line | None = block
    while rest is not None:
        block, rest = _first_item(rest, following)
        yield block


def _first_item(block: Line, following: Marker | None) -> tuple[Line, Line | None]:
    if block.role == "margin" or block.cells or endings.is_labelled(block.text):
        return block, None
    starts = [at for at in (_next_letter(block, following), _next_number(block)) if at is not None]
    if not starts or not (found := marker_of(block.text[min(starts) :])):
        return block, None
    first = replace(block, text=block.text[: min(starts)].strip())
    indent = block.indent + (found[0].kind == "letter" and not _is_letter(block.marker))
    return first, Line(found[1], block.place, indent, gap=False, marker=found[0])


def _is_letter(marker: Marker | None) -> bool:
    return marker is not None and marker.kind == "letter"


def _next_letter(block: Line, following: Marker | None) -> int | None:
    own, text = block.marker, block.text
    if own and (inner := marker_of(text)) and inner[0].kind == "letter":
        if inner[0].style.endswith("A") and not inner[1]:
            return None  # "2. C." is an answer.
        initial = inner[0].style == ".A" and not (_is_letter(following) or " B. " in text)
        return None if initial and len(inner[1].split()) > 3 else 0
    found = [
        each
        for each in _INLINE_LETTER.finditer(text[:3000])
        if not _REFERS.search(text[max(0, each.start() - 20) : each.start()])
    ]
    for at, each in enumerate(found):
        letter, before = each[1].lower(), text[: each.start()]
        apart = before.endswith("\t") or wording.is_finished(before.rstrip())
        if own and own.kind == "letter":
            alike = own.style[-1].isupper() == each[1].isupper() and (each[2] == ".") == (
                own.style[0] == "."
            )
            later = before.endswith("\t") and letter > own.label  # Options set in two columns.
            if alike and (later or follows(letter, own.label)):
                return each.start()
        elif letter == "a" and (apart or each[2] == ")"):
            second = any(later[1] == chr(ord(each[1]) + 1) for later in found[at + 1 :])
            if second or (following and following.label == "b"):
                return None if _follows_a_label(before) else each.start()
    return None


def _follows_a_label(before: str) -> bool:
    return bool(
        re.search(r"\b(?:answers?|ans|solutions?|key)\W{1,3}$", before[-16:], re.IGNORECASE)
    )


def _next_number(block: Line) -> int | None:
    own = block.marker
    if own is None or own.kind != "number":
        return None
    for each in _INLINE_NUMBER.finditer(block.text[:3000]):
        before = block.text[: each.start()]
        next_in_order = int(each[1]) == number_of(own.label) + 1
        if before.endswith("\t") and (wording.is_finished(before.rstrip()) or len(before) < 25):
            return each.start()
        if next_in_order and own.style == "()" and each.group()[0] == "(":
            return each.start()
        if next_in_order and before.rstrip().endswith(("?", "_")):
            return each.start()
    return None
