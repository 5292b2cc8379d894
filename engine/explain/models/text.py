"""A model drawn in characters. Each line is runs of text, with the ink that each is drawn in."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, groupby, pairwise
from typing import Literal, NamedTuple

from engine.explain.models.picture import UNKNOWN, BarModel, Brace, Line, Row, Shape

# "solid" and "light" are the body of a bar, whether its shading or a number written on it.
Ink = Literal["", "solid", "light", "rule", "words"]
_SHADES = {"solid": "█", "light": "▒", "gap": "┄", "more": "·"}
_DIVIDER = "│"
_NARROWEST_BAR = 16
_TALLEST_SHAPE = 5


class Run(NamedTuple):
    text: str
    ink: Ink
    asked: bool = False


class _Strip:
    """One line of characters."""

    def __init__(self, width: int) -> None:
        self.marks = [Run(" ", "")] * width

    def put(self, start: int, text: str, ink: Ink, asked: bool = False) -> None:
        for at, character in enumerate(text, start):
            if 0 <= at < len(self.marks):
                self.marks[at] = Run(character, ink, asked or character == UNKNOWN)

    def is_free(self, start: int, length: int) -> bool:
        return all(
            mark.text == " " and not mark.ink
            for mark in self.marks[max(start - 1, 0) : start + length + 1]
        )

    def runs(self) -> list[Run]:
        styles = groupby(self.marks, lambda mark: (mark.ink, mark.asked, mark.text in "█▒"))
        runs = [
            Run("".join(m.text for m in marks), ink, asked) for (ink, asked, _), marks in styles
        ]
        return runs[:-1] if runs and not runs[-1].ink else runs


class _Caption(NamedTuple):
    middle: int
    text: str
    asked: bool


def draw_text(model: BarModel, width: int) -> list[str]:
    """Lines of at most `width` characters."""
    return ["".join(run.text for run in line).rstrip() for line in draw_runs(model, width)]


def draw_runs(model: BarModel, width: int) -> list[list[Run]]:
    width = max(width, 1)
    strips = [strip for shape in model.shapes for strip in _shape(shape, width)]
    strips += [strip for line in model.lines for strip in _line(line, width)]
    return [strip.runs() for strip in (*strips, *_rows(model, width))]


def _captions(captions: Iterable[_Caption], width: int) -> list[_Strip]:
    """Each as near to its place as it can be, on the first line that has room."""
    strips: list[_Strip] = []
    for middle, text, asked in captions:
        start = max(min(middle - len(text) // 2, width - len(text)), 0)
        if not any(strip.is_free(start, len(text)) for strip in strips):
            strips.append(_Strip(width))
        next(s for s in strips if s.is_free(start, len(text))).put(start, text, "words", asked)
    return strips


def _braces(
    braces: Sequence[tuple[int, int, Brace]], ends: str, width: int
) -> tuple[_Strip, list[_Caption]]:
    strip, spilled = _Strip(width), []
    for start, end, brace in braces:
        room = end - start
        strip.put(start, ends[0] + "─" * (room - 2) + ends[1] if room > 1 else "│", "rule")
        text = f" {brace.text} " if len(brace.text) + 4 <= room else brace.text
        if brace.text and len(text) + 2 <= room:
            strip.put(start + (room - len(text)) // 2, text, "words", brace.asked)
        elif brace.text:
            spilled.append(_Caption((start + end) // 2, brace.text, brace.asked))
    return strip, spilled


def _rows(model: BarModel, width: int) -> Iterator[_Strip]:
    if not model.rows:
        return
    bracket = model.bracket
    right = max(len(bracket.text), 4) + 3 if bracket else 0
    margin = max(len(row.label) + 1 if row.label else 0 for row in model.rows)
    beside = width - right - margin >= max(_NARROWEST_BAR, width // 2)
    margin *= beside
    scale = _scale(model.rows, max(width - right - margin, 1))
    drawn = [_row(row, margin, scale, width, beside) for row in model.rows]
    if bracket:
        strips = [strip for each in drawn[bracket.first : bracket.last + 1] for strip in each]
        bars = [at for at, strip in enumerate(strips) if any(m.ink == "solid" for m in strip.marks)]
        strips = strips[bars[0] : bars[-1] + 1] if bars else strips
        column = margin + math.ceil(scale)
        for at, strip in enumerate(strips):
            strip.put(column, "╮" if at == 0 else "╯" if at == len(strips) - 1 else "│", "rule")
        middle = (len(strips) - 1) // 2
        strips[middle].put(column, "├" if middle else "╮", "rule")
        strips[middle].put(column + 2, bracket.text, "words", bracket.asked)
    yield from (strip for each in drawn for strip in each)


def _scale(rows: Sequence[Row], room: int) -> Fraction:
    """As wide as there is room for, with equal cells equally wide."""
    sizes = Counter((at, cell.size) for at, row in enumerate(rows) for cell in row.cells)
    repeated = [size for (_, size), count in sizes.items() if size and count > 1] or [Fraction(1)]
    bottom = math.lcm(*(size.denominator for size in repeated))
    for unit in (
        Fraction(math.gcd(*(int(size * bottom) for size in repeated)), bottom),
        min(repeated),
    ):
        if (scale := math.floor(unit * room) / unit) >= room * Fraction(2, 3):
            return scale
    return Fraction(room)


def _row(row: Row, margin: int, scale: Fraction, width: int, beside: bool) -> list[_Strip]:
    edges = list(accumulate((cell.size for cell in row.cells), initial=row.start))
    columns = [margin + math.floor(edge * scale + Fraction(1, 2)) for edge in edges]
    # Even a sliver gets two columns, taken from the widest cell.
    widths = [end - start for start, end in pairwise(columns)]
    for at in range(len(widths)):
        while widths[at] < 2 and max(widths) > 4:
            unequal = [
                i
                for i, cell in enumerate(row.cells)
                if row.cells.count(cell) == 1 and widths[i] > 4
            ]
            if unequal or columns[0] + sum(widths) >= width:
                widths[max(unequal or range(len(widths)), key=widths.__getitem__)] -= 1
            widths[at] += 1
    at_edge = dict(zip(edges, accumulate(widths, initial=columns[0]), strict=True))

    def spanned(brace: Brace) -> tuple[int, int, Brace]:
        start, end = (at_edge.get(e, margin + round(e * scale)) for e in (brace.start, brace.end))
        return start, max(end - 1, start + 1), brace

    bar, spilled = _Strip(width), dict[str, _Caption]()
    for cell, start, room in zip(
        row.cells, accumulate(widths, initial=columns[0]), widths, strict=False
    ):
        ink: Ink = "solid" if cell.fill == "solid" else "light" if cell.fill == "light" else "rule"
        bar.put(start, _SHADES[cell.fill] * room, ink)
        if room > 1:
            room -= 1
            bar.put(
                start + room, _DIVIDER if start + room + 1 < columns[0] + sum(widths) else " ", ""
            )
        text = f" {cell.text} " if len(cell.text) + 4 <= room else cell.text
        if cell.text and len(text) <= room:
            bar.put(
                start + (room - len(text)) // 2, text, "words" if ink == "rule" else ink, cell.asked
            )
        elif cell.text and cell.fill != "more":
            many = row.cells.count(cell) > 1
            spilled.setdefault(
                cell.text, _Caption(start + room // 2, cell.text + " each" * many, cell.asked)
            )
    bar.put(0, row.label * beside, "words")
    above = [] if beside else _captions([_Caption(0, row.label, False)] * bool(row.label), width)
    if row.over:
        over, captions = _braces([spanned(row.over)], "╭╮", width)
        above += [*_captions(captions, width), over]
    below = _captions(spilled.values(), width)
    if row.under:
        under, captions = _braces([spanned(brace) for brace in row.under], "╰╯", width)
        below += [under, *_captions(captions, width)]
    return [*above, bar, *below]


def _line(line: Line, width: int) -> Iterator[_Strip]:
    inset = min(max(len(stop.text) for stop in line.stops), 8, width // 3) // 2 + 1
    length = max(width - 2 * inset - 1, 1)
    columns = [inset + round(stop.place * length) for stop in line.stops]
    if over := line.over:
        span = (inset + round(over.start * length), inset + round(over.end * length) + 1, over)
        strip, captions = _braces([span], "╭╮", width)
        yield from (*_captions(captions, width), strip)
    middles = [(start + end + 1) // 2 for start, end in pairwise(columns)]
    jumps = zip(middles, line.stops[1:], strict=True)
    yield from _captions((_Caption(at, s.jump, False) for at, s in jumps if s.jump), width)[::-1]
    axis = _Strip(width)
    axis.put(inset, "━" * length, "rule")
    for column in columns:
        axis.put(column, "●", "words")
    yield axis
    stops = zip(columns, line.stops, strict=True)
    yield from _captions((_Caption(at, s.text, s.asked) for at, s in stops if s.text), width)


def _shape(shape: Shape, width: int) -> Iterator[_Strip]:
    """A character is about twice as tall as it is wide."""
    side = " ".join(filter(None, (shape.up, shape.slant * (shape.kind == "rectangle"))))
    across = max(
        len(shape.inside) + 4, round(2 * _TALLEST_SHAPE / max(shape.height, Fraction(1, 4)))
    )
    across = max(min(across, width - max(len(side), 8) - 2), 4)
    tall = max(min(round(across * shape.height / 2) - 1, _TALLEST_SHAPE), 1)
    if shape.kind == "triangle":
        yield from _triangle(shape, width)
        return
    strips = [_Strip(width) for _ in range(tall + 2)]
    for at, strip in enumerate(strips):
        left, fill, right = "┌─┐" if at == 0 else "└─┘" if at > tall else "│ │"
        strip.put(0, left + fill * (across - 2) + right, "rule")
    middle, fits = strips[(tall + 1) // 2], len(shape.inside) <= across - 2
    middle.put((across - len(shape.inside)) // 2, shape.inside * fits, "words")
    middle.put(across + 1, side, "words")
    strips[0].put(
        (across - len(shape.across)) // 2 - 1, f" {shape.across} " * bool(shape.across), "words"
    )
    yield from (*strips, *_captions([_Caption(0, shape.inside, False)] * (not fits), width))


def _triangle(shape: Shape, width: int) -> Iterator[_Strip]:
    """With three sides named it is any triangle; with two, they are its base and height."""
    left = len(shape.up) + 1
    for at in range(_TALLEST_SHAPE):
        strip, last = _Strip(width), at == _TALLEST_SHAPE - 1
        inner = ("_" if last else " ") * (2 * at if shape.slant else at)
        start = left + (_TALLEST_SHAPE - 1 - at) * bool(shape.slant)
        strip.put(start, f"{'╱' if shape.slant else '│'}{inner}╲", "rule")
        if at == _TALLEST_SHAPE // 2:
            strip.put(start - left, shape.up, "words")
            strip.put(start + len(inner) + 3, f"{shape.slant}   {shape.inside}", "words")
        yield strip
    middle = left + (_TALLEST_SHAPE if shape.slant else _TALLEST_SHAPE // 2 + 1)
    yield from _captions([_Caption(middle, shape.across, False)], width)
