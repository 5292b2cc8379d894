"""Blocks that are drawn rather than written: bar models, and arithmetic in large figures."""

from dataclasses import dataclass

from textual.content import Content
from textual.renderables.digits import DIGITS, DIGITS3X3_BOLD

from engine.facade import BarModel, Run, draw_runs
from tutor.app.drawing import line, plain
from tutor.app.themes import KEY, QUIET

_LONGEST_BARS = 110
_BODY = {"solid": "█", "light": "▒"}


@dataclass(frozen=True, slots=True)
class Bars:
    """A bar model, to scale. `thick` bars are three rows deep, to be seen across a room."""

    model: BarModel
    thick: bool = False

    def draw(self, width: int) -> list[Content]:
        rows: list[Content] = []
        colour, other = "$primary", "$secondary"  # so that bars which touch stay apart
        for runs in draw_runs(self.model, min(width, _LONGEST_BARS)):
            drawn = [runs]
            is_bar = any(run.ink in _BODY for run in runs)
            if is_bar and self.thick and len(self.model.rows) < 3:
                edge = list(map(_edge, runs))
                drawn = [edge, runs, edge]
            rows += [Content("").join(_paint(run, colour) for run in each) for each in drawn]
            if is_bar:
                colour, other = other, colour
        return rows


def _edge(run: Run) -> Run:
    """The same run with nothing written on it. A bracket beside the bar is carried on."""
    if run.ink == "rule" and run.text in "│├":
        return Run("│", "rule")
    return Run(_BODY.get(run.ink, " ") * len(run.text), run.ink if run.ink in _BODY else "")


def _paint(run: Run, colour: str) -> Content:
    if not run.ink:
        return plain(" " * len(run.text))
    if run.ink not in _BODY:
        return plain(run.text, KEY if run.asked else QUIET if run.ink == "rule" else "")
    # Many fonts leave hairlines between blocks, which a background of the same colour fills.
    shade = colour if run.ink == "solid" else f"{colour} 30%"
    if run.text[0] == _BODY[run.ink]:
        return plain(run.text.replace(_BODY["light"], " "), f"{colour} on {shade}")
    if run.ink == "solid":
        return plain(run.text, f"{KEY if run.asked else f'bold {colour}'} reverse")
    return plain(run.text, f"{KEY if run.asked else 'bold'} on {shade}")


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
