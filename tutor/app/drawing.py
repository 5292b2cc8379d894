"""What panels are made of: entries of wrapped lines, laid out at whatever width they are given."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from rich.cells import cell_len
from textual.content import Content
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual

from tutor.app.themes import KEY
from tutor.safe import printable

if TYPE_CHECKING:
    from engine.facade import Span

Part = tuple[str, str]  # text, style

_ARITHMETIC = re.compile(r"[$£€]?\d[\d.,/%]*(?: [-+−×÷=] [$£€]?(?:\d[\d.,/%]*|\?))+|→ step \d+")
_ROOMY = 56
_GLUE = "\ue000"  # a private-use character, one cell wide, that stands for a space while wrapping


class Block(Protocol):
    def draw(self, width: int) -> list[Content]: ...


def plain(text: str, style: str = "") -> Content:
    """Anyone's text on one line, as typed: never markup, and no control characters."""
    return Content.styled(printable(text).replace("\n", " "), style)


@dataclass(frozen=True, slots=True)
class Line:
    """A paragraph that wraps under its first word, clear of `mark`."""

    parts: tuple[Part, ...]
    mark: Part = ("", "")

    def draw(self, width: int) -> list[Content]:
        gap = " " if "reverse" in self.mark[1] else ""  # a badge needs clear space after it
        indent = cell_len(self.mark[0] + gap)
        rows = _wrap(Content("").join(plain(*part) for part in self.parts), max(width - indent, 1))
        first, rest = plain(*self.mark) + gap, Content(" " * indent)
        return [(rest if n else first) + row for n, row in enumerate(rows)]


def line(*parts: str | Part, mark: str | Part = "") -> Line:
    def styled(part: str | Part) -> Part:
        return (part, "") if isinstance(part, str) else part

    return Line(tuple(map(styled, parts)), styled(mark))


def button(key: str, label: str, action: str) -> Line:
    """A key with what it does. A click on either runs the screen's `action`."""
    click = f"@click=screen.{action}"
    return line((label, f"underline {click}"), mark=(f"{key} ", f"{KEY} {click}"))


BLANK = line("")


@dataclass(frozen=True, slots=True)
class Gap:
    """A blank row, except in a panel so narrow that its text needs every row."""

    def draw(self, width: int) -> list[Content]:
        return [Content("")] if width >= _ROOMY else []


@dataclass(frozen=True, slots=True)
class Row:
    """Short lines side by side, as many to a row as fit."""

    lines: tuple[Line, ...]
    indent: int = 0

    def draw(self, width: int) -> list[Content]:
        room, rows = width - self.indent, list[Content]()
        for each in self.lines:
            drawn = each.draw(room)
            if rows and len(drawn) == 1 and rows[-1].cell_length + drawn[0].cell_length + 2 <= room:
                rows[-1] += Content("  ") + drawn[0]
            else:
                rows += drawn
        return [Content(" " * self.indent) + row for row in rows]


@dataclass(frozen=True, slots=True)
class Centred:
    """Blocks that keep their common left edge, in the middle of the width."""

    blocks: tuple[Block, ...]

    def draw(self, width: int) -> list[Content]:
        rows = [row for block in self.blocks for row in block.draw(width)]
        margin = (width - max((row.cell_length for row in rows), default=0)) // 2
        return [Content(" " * margin) + row for row in rows]


def marked(text: str, spans: Iterable[Span], style: str, base: str = "") -> list[Part]:
    """`text` cut into parts, with `style` on the spans."""
    parts: list[Part] = []
    done = 0
    for start, end in sorted(spans):
        start = max(start, done)
        parts += [(text[done:start], base), (text[start:end], style)]
        done = max(end, done)
    return [*parts, (text[done:], base)]


def _wrap(content: Content, width: int) -> list[Content]:
    """Wraps at spaces, but keeps a piece of arithmetic on one row if it fits on one."""

    def glue(match: re.Match[str]) -> str:
        return match[0].replace(" ", _GLUE) if len(match[0]) < width else match[0]

    if content.cell_length <= width:
        return [content]
    glued = Content(_ARITHMETIC.sub(glue, content.plain), list(content.spans))
    return [
        Content(row.plain.replace(_GLUE, " "), list(row.spans)).rstrip()
        for row in glued.wrap(width)
    ]


@dataclass(frozen=True, slots=True)
class Entry:
    """One selectable item of a panel, with the words of the problem that it is about.

    step   the step of the chain whose bar model to show while this is selected.
    leads  the panel scrolls to keep this in view, rather than its first or newest entry.
    action what the screen does when it is clicked, or chosen with Enter.
    """

    blocks: tuple[Block, ...]
    spans: tuple[Span, ...] = ()
    step: int | None = None
    leads: bool = False
    action: str = ""


def entry(
    *blocks: Block | None,
    spans: Iterable[Span | None] = (),
    step: int | None = None,
    leads: bool = False,
) -> Entry:
    """An entry of the blocks and spans that are not None."""
    return Entry(tuple(filter(None, blocks)), tuple(filter(None, spans)), step, leads)


class Drawing(Visual):
    """Blocks, one under another, as something a widget can show."""

    def __init__(self, *blocks: Block) -> None:
        self._blocks = blocks
        self._drawn: tuple[int, list[Content]] = (-1, [])
        self._strips: tuple[object, list[Strip]] = (None, [])

    def rows(self, width: int) -> list[Content]:
        if self._drawn[0] != width:
            rows = [row for block in self._blocks for row in block.draw(width)]
            self._drawn = (width, [row.truncate(width) for row in rows] or [Content("")])
        return self._drawn[1]

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        if options.selection or options.post_style:
            return self._render(width, height, style, options)
        key = (width, height, style)  # every theme has a background, and so a style, of its own
        if self._strips[0] != key:
            self._strips = (key, self._render(width, height, style, options))
        return list(self._strips[1])

    def _render(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        return Content("\n").join(self.rows(width)).render_strips(width, height, style, options)

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return len(self.rows(max(width, 1)))
