"""Blocks that are drawn rather than written: bar models, and arithmetic in large figures."""

import re
from dataclasses import dataclass

from textual.content import Content
from textual.renderables.digits import DIGITS, DIGITS3X3_BOLD

from engine.facade import BarModel, draw_text
from tutor.app.drawing import line, plain
from tutor.app.themes import KEY, QUIET

_BAR = re.compile(r"[█▒┄].*")
_NUMBER_ON_INK = re.compile(r"(?<=([█▒]))[^█▒┄·│]+(?=\1)")
_LONGEST_BARS = 110


@dataclass(frozen=True, slots=True)
class Bars:
    """A bar model, to scale. `thick` bars are three rows deep, to be seen across a room."""

    model: BarModel
    revealed: bool
    thick: bool = False

    def draw(self, width: int) -> list[Content]:
        rows: list[Content] = []
        colour, other = "$primary", "$secondary"
        for text in draw_text(self.model, min(width, _LONGEST_BARS), self.revealed):
            bar = _BAR.search(text)
            if bar is None:
                rows.append(plain(text, QUIET).highlight_regex(r"\?", style=KEY))
                continue
            row = _paint(text, bar.start(), colour)
            if self.thick:
                ink = _NUMBER_ON_INK.sub(lambda number: number[1] * len(number[0]), bar[0])
                edge = _paint(" " * bar.start() + re.sub("[^█▒│]", " ", ink), bar.start(), colour)
                rows += [edge, row, edge]
            else:
                rows.append(row)
            colour, other = other, colour
        return rows


def _paint(text: str, start: int, colour: str) -> Content:
    row = plain(text.replace("│", " ")).stylize(colour, start).highlight_regex("┄+", style=QUIET)
    # Many fonts leave hairlines between blocks, which a background of the same colour fills.
    row = row.highlight_regex("█+", style=f"on {colour}")
    row = row.highlight_regex("▒+(?:[^█▒┄·│]+▒+)?", style=f"on {colour} 25%")
    for number in _NUMBER_ON_INK.finditer(text, start):
        style = KEY if "?" in number[0] else f"bold {colour}"
        row = row.stylize(f"{style} reverse" if number[1] == "█" else style, *number.span())
    return row.highlight_regex(r"(?<=┄) ?\? ?(?=┄)", style=KEY)


_GLYPHS = {
    **{c: tuple(DIGITS3X3_BOLD[3 * n : 3 * n + 3]) for n, c in enumerate(DIGITS) if c != "^"},
    "−": ("", "╺━╸", ""),
    "=": ("▁▁▁", "▁▁▁", ""),
    "×": ("", " ╳ ", ""),
    "÷": (" • ", "╺━╸", " • "),
    "?": ("╺━┓", " ┏┛", " • "),
    "/": ("  ╱", " ╱ ", "╱  "),
    "%": ("o ╱", " ╱ ", "╱ o"),
}
_THIN_GLYPHS = {" ": "   ", ".": "  •", ",": "  ,", ":": " : "}


@dataclass(frozen=True, slots=True)
class Large:
    """Arithmetic three rows high; in ordinary bold type if it has words or will not fit."""

    text: str
    style: str = ""

    def draw(self, width: int) -> list[Content]:
        if set(self.text) <= {*_GLYPHS, *_THIN_GLYPHS}:
            rows = ["".join(_slice(c, row) for c in self.text) for row in range(3)]
            if len(rows[0]) <= width:
                return [plain(row, self.style) for row in rows]
        return line((self.text, f"bold {self.style}")).draw(width)


def _slice(character: str, row: int) -> str:
    if character in _THIN_GLYPHS:
        return _THIN_GLYPHS[character][row]
    return _GLYPHS[character][row].ljust(3)
