"""Draws a problem's model as one `<svg>` that needs no style sheet."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from markupsafe import Markup

from engine.facade import BarModel, Brace, Line, Row, Shape

WIDTH = 400
_BAR = 22
_LINE = 14
_CHARACTER = 6.3  # A generous width for one character of the diagram's type.
_INK = "#234"
_FILLS = {"solid": "#b9d7f3", "light": "#edf4fb", "gap": "#fff", "more": "#fff"}
_SHAPE = (170, 90)  # the most room that a rectangle or a triangle takes


class _Words(NamedTuple):
    middle: float
    text: str
    asked: bool = False


def svg(model: BarModel, *, blank: bool = False) -> Markup:
    """`blank` draws it in outline with taller bars, for a pupil to write in."""
    page = _Page(blank)
    for shape in model.shapes:
        page.shape(shape)
    for line in model.lines:
        page.line(line)
    page.rows(model)
    words = ", ".join(dict.fromkeys(text.text or "" for text in page.root.iter("text")))
    page.root.attrib |= {
        "role": "img",
        "aria-label": f"{model.kind.capitalize()}: {words}",
        "viewBox": f"-2 -2 {WIDTH + 4} {page.y + 4:g}",
        "font-size": "11",
    }
    return Markup(tostring(page.root, encoding="unicode"))


def _length(text: str) -> float:
    return len(text) * _CHARACTER


class _Page:
    """`y` is how far down the drawing has come."""

    def __init__(self, blank: bool) -> None:
        self.root, self.blank, self.y = Element("svg"), blank, 0.0
        self.bar = _BAR + 8 * blank

    def add(self, tag: str, **attributes: float | str) -> Element:
        written = {
            name.replace("_", "-"): value if isinstance(value, str) else f"{round(value, 1):g}"
            for name, value in attributes.items()
        }
        return SubElement(self.root, tag, written)

    def path(self, moves: str, *numbers: float, fill: str = "none") -> None:
        self.add("path", d=moves.format(*(round(n, 1) for n in numbers)), fill=fill, stroke=_INK)

    def write(
        self, x: float, y: float, text: str, asked: bool = False, anchor: str = "middle"
    ) -> None:
        if text:
            weight = "bold" if asked else "normal"
            self.add("text", x=x, y=y, text_anchor=anchor, font_weight=weight).text = text

    def captions(self, captions: Iterable[_Words]) -> None:
        """Each under its place, on the first line that has room."""
        ends: list[float] = []
        for middle, text, asked in sorted(words for words in captions if words.text):
            start = max(min(middle - _length(text) / 2, WIDTH - _length(text)), 0)
            level = next((at for at, end in enumerate(ends) if end < start), len(ends))
            ends[level : level + 1] = [start + _length(text) + 4]
            self.write(start + _length(text) / 2, self.y + 11 + _LINE * level, text, asked)
        self.y += _LINE * max(len(ends), self.blank)

    def over(self, brace: Brace, left: float, scale: float) -> None:
        start, end = left + float(brace.start) * scale, left + float(brace.end) * scale
        self.captions([_Words((start + end) / 2, brace.text, brace.asked)])
        self.path("M{} {}v-4H{}v4", start + 1, self.y + 5, end - 1)
        self.y += 8

    def rows(self, model: BarModel) -> None:
        bracket, tops = model.bracket, []
        left = max((_length(row.label) + 10 for row in model.rows if row.label), default=0)
        right = WIDTH - (max(_length(bracket.text), 30) + 16 if bracket else 0)
        for row in model.rows:
            tops.append(self.row(row, left, right - left))
        if bracket:
            top, bottom = tops[bracket.first], tops[bracket.last] + self.bar
            self.path("M{} {}h5V{}h-5", right + 4, top, bottom)
            self.write(right + 14, (top + bottom) / 2 + 4, bracket.text, bracket.asked, "start")

    def row(self, row: Row, left: float, scale: float) -> float:
        """Gives the top of the bar."""
        if row.over:
            self.over(row.over, left, scale)
        top, spilled = self.y, dict[str, _Words]()
        self.write(0, top + self.bar / 2 + 4, row.label, anchor="start")
        edges = accumulate((cell.size for cell in row.cells), initial=row.start)
        for cell, edge in zip(row.cells, edges, strict=False):
            x, width = left + float(edge) * scale, max(float(cell.size) * scale, 2)
            fill = "#fff" if self.blank else _FILLS[cell.fill]
            box = self.add("rect", x=x, y=top, width=width, height=self.bar, fill=fill, stroke=_INK)
            if cell.fill in ("gap", "more"):
                box.set("stroke-dasharray", "3 2")
            if _length(cell.text) + 1 <= width:
                self.write(x + width / 2, top + self.bar / 2 + 4, cell.text, cell.asked)
            elif cell.fill != "more":
                text = cell.text + " each" * (row.cells.count(cell) > 1 and bool(cell.text))
                spilled.setdefault(text, _Words(x + width / 2, text, cell.asked))
        self.y += self.bar
        if spilled:
            self.captions(spilled.values())
        spans = [(left + float(b.start) * scale, left + float(b.end) * scale, b) for b in row.under]
        for start, end, _ in spans:
            self.path("M{} {}v4H{}v-4", start + 1, self.y + 3, end - 1)
        if spans:
            self.y += 7
            self.captions(_Words((start + end) / 2, b.text, b.asked) for start, end, b in spans)
        self.y += 5
        return top

    def line(self, line: Line) -> None:
        inset, length = 30, WIDTH - 60
        places = [inset + float(stop.place) * length for stop in line.stops]
        if line.over:
            self.over(line.over, inset, length)
        jumps = [(*ends, s.jump) for ends, s in zip(pairwise(places), line.stops[1:], strict=True)]
        self.captions(_Words((start + end) / 2, text) for start, end, text in jumps)
        self.y += 14
        self.path("M0 {}H{}", self.y, WIDTH)
        for start, end, text in jumps:
            if text:
                self.path(
                    "M{} {}Q{} {} {} {}", start, self.y, (start + end) / 2, self.y - 24, end, self.y
                )
        for place in places:
            self.path("M{} {}v8", place, self.y - 4)
        self.y += 5
        self.captions(_Words(x, s.text, s.asked) for x, s in zip(places, line.stops, strict=True))
        self.y += 5

    def shape(self, shape: Shape) -> None:
        ratio = float(min(max(shape.height, Fraction(1, 5)), Fraction(2)))
        width = min(_SHAPE[0], _SHAPE[1] / ratio)
        height, left, top = width * ratio, max(_length(shape.up), 40) + 6, self.y
        fill, bottom = "#fff" if self.blank else _FILLS["light"], top + height
        apex = left + width / 2 * (shape.kind == "triangle" and bool(shape.slant))
        if shape.kind == "rectangle":
            self.add("rect", x=left, y=top, width=width, height=height, fill=fill, stroke=_INK)
        else:
            self.path("M{} {}L{} {}H{}Z", apex, top, left, bottom, left + width, fill=fill)
        middle = top + height / 2 + 4
        self.write((left + apex) / 2 - 6, middle, shape.up, anchor="end")
        beside = shape.slant
        if shape.kind == "rectangle" and _length(shape.inside) < width:
            self.write(left + width / 2, middle, shape.inside)
        else:
            self.write(
                left + width + 8, middle + _LINE * bool(beside), shape.inside, anchor="start"
            )
        edge = left + width * (1 if shape.kind == "rectangle" else 0.75)
        self.write(edge + 8, middle, beside, anchor="start")
        self.y = bottom
        self.captions([_Words(left + width / 2, shape.across)])
        self.y += 5
