"""The lines of a document, as each format's reader hands them to the splitter."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from tutor.sheets.budget import in_time
from tutor.sheets.records import SheetError

MAX_LINES = 25_000
MAX_CHARACTERS = 1_500_000
MAX_LINE_LENGTH = 20_000
TITLE_RANK = 1000.0
# A picture stands in a line as one character: this one, or `picture_sign` if its data is kept.
PICTURE = "\ufffc"
_FIRST_SIGN = 0xF0000
PICTURES = re.compile("[\ufffc\U000f0000-\U000ffffd]")
_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u2060-\u2064\ufeff\ufe0f]")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\xa0": " "})
_LEADER = re.compile(r"(?<=[A-Za-z]) ?\.{4,80} ?(?=[$£€₹]?\d\S*$)")  # "Burger ...... $4"
_SPACES = re.compile(r"[ \t\u2002\u2003\u3000]+")


class Marker(NamedTuple):
    """What opens an item. `style` tells "1." from "1)" and "a." from "A."."""

    kind: Literal["number", "letter", "bullet"]
    label: str
    style: str
    typed: str


@dataclass(frozen=True, slots=True)
class Line:
    """A tab in `text` is a wide space. `place` is for messages: "line 12", "page 2".

    gap     a new paragraph starts here.
    role    a "heading" by its style, or in the "margin" of the page.
    rank    how prominent it is, such as the size of its type. The title has the highest.
    cells   its cells, if it is a row of a table of data.
    listed  the document itself numbers it, so its number cannot be the end of a sentence.
    marker  its number, letter or bullet, once that has been taken off `text`.
    """

    text: str
    place: str = ""
    indent: int = 0
    gap: bool = True
    role: Literal["body", "heading", "margin"] = "body"
    rank: float = 0
    cells: tuple[str, ...] = ()
    listed: bool = False
    marker: Marker | None = None

    @property
    def words(self) -> str:
        """The text on one line, without its pictures."""
        return " ".join(PICTURES.sub(" ", self.text).split())

    @property
    def whole(self) -> str:
        return f"{self.marker.typed} {self.words}".strip() if self.marker else self.words


def picture_sign(index: int) -> str:
    return chr(_FIRST_SIGN + index)


def picture_index(sign: str) -> int | None:
    return None if sign == PICTURE else ord(sign) - _FIRST_SIGN


def typed_lines(text: str, first: Line) -> Iterator[Line]:
    """The lines of one paragraph, of which `first` gives all but the text."""
    for typed in text.split("\n"):
        if typed.strip():
            lead = typed[: len(typed) - len(typed.lstrip())]
            yield replace(first, text=typed.strip(), indent=first.indent + len(lead.expandtabs(4)))
            first = replace(first, gap=False, listed=False)


def tidied(lines: Iterable[Line]) -> list[Line]:
    """The lines that show anything, with one kind of space. Raises if there are too many."""
    tidy: list[Line] = []
    characters = 0
    for line in in_time(lines):
        characters += len(line.text)
        if len(tidy) == MAX_LINES or characters > MAX_CHARACTERS:
            limit = f"{MAX_LINES:,} lines or {MAX_CHARACTERS:,} characters"
            raise SheetError(f"the text is over the limit of {limit}; split it")
        if len(line.text) > MAX_LINE_LENGTH:
            raise SheetError(f"{line.place} is over the limit of {MAX_LINE_LENGTH:,} characters")
        text = line.text if line.text.isascii() else _UNSEEN.sub("", line.text)
        text = _LEADER.sub(": ", text) if "...." in text else text
        if text := _SPACES.sub(_one_space, text.translate(_LIGATURES)).strip():
            tidy.append(line if text == line.text else replace(line, text=text))
    return tidy


def _one_space(spaces: re.Match[str]) -> str:
    return " " if spaces.group() in (" ", "  ") else "\t"
