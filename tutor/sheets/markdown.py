"""Markdown worksheets, read as they would be rendered, inline HTML and all."""

import re
from collections.abc import Iterator
from dataclasses import replace

from lxml import etree
from lxml.etree import _Element as Element
from markdown_it import MarkdownIt

from tutor.sheets import notation
from tutor.sheets.decoding import decode
from tutor.sheets.lines import MAX_LINES, PICTURE, TITLE_RANK, Line, typed_lines
from tutor.sheets.markers import letter_at, marker_of
from tutor.sheets.records import SheetError, Worksheet
from tutor.sheets.split import split
from tutor.sheets.tables import Cell, table_lines

_MOST_SIGNS = 60_000
_WIDEST_SPAN = 20
_FRONT_MATTER = re.compile(
    r"\A(---|\+\+\+)[ \t]*\n(?=[\w#-]+ ?[:= ])(.*?\n)(?:\1|\.\.\.)[ \t]*\n", re.S
)
_FRONT_TITLE = re.compile(r"^title ?[:=] *[\"']?(.*?)[\"']? *$", re.MULTILINE)
_TIMES = re.compile(r"(?<=[\d)])\*(?=[$£€]?[\d(])")
_TEX = re.compile(r"\$\$?([^$\n]{0,80}\\[a-z]{3}[^$\n]{0,80})\$\$?")
_TEX_SIGNS = {r"\times": "×", r"\div": "÷", r"\cdot": "×", r"\sqrt": "√", r"\%": "%", r"\,": " "}
_UNSEEN = {"del", "s", "strike", "script", "style", "template", "head"}
_HIDDEN_STYLE = re.compile(r"display: ?none|visibility: ?hidden|line-through")
_HEADINGS = {f"h{level}": 100.0 - level for level in range(1, 7)}
_BLOCKS = {"p", "div", "blockquote", "pre", "hr", "details", "summary", "center", "section", "li"}
_BLOCKS |= {"ol", "ul", "table", "dl", "dt", "dd", "figure", "figcaption", "caption", *_HEADINGS}


def read(data: bytes) -> Worksheet:
    text = decode(data).replace("\r\n", "\n").replace("\r", "\n")
    signs = sum(map(text.count, "*[<>|`~&")) + len(re.findall("_+", text))
    if text.count("\n") > MAX_LINES or signs > _MOST_SIGNS:
        raise SheetError("the text is over the limit of lines and markup for Markdown; split it")
    lines: list[Line] = []
    if (front := _FRONT_MATTER.match(text)) and not re.search(r"\?\s*\n\s*\n", front[2]):
        text = "\n" * front.group().count("\n") + text[front.end() :]
        if title := _FRONT_TITLE.search(front[2]):
            lines.append(Line(title[1], "line 1", role="margin", rank=TITLE_RANK / 20))
    body = etree.HTML(f"<body><div>{_html(text)}</div></body>".encode(), _parser())
    return split([*lines, *_blocks(body, Line("", "line 1"))])


def _parser() -> etree.HTMLParser:
    return etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)


def _html(text: str) -> str:
    # Underscores are answer blanks, and a star between numbers multiplies them.
    text = re.sub(r"_{3,}", "&#95;" * 4, _TIMES.sub("&#42;", _TEX.sub(_from_tex, text)))
    markdown = MarkdownIt().enable(["table", "strikethrough"]).disable("code")
    tokens = markdown.parse(text)
    for token in tokens:
        if token.map and token.nesting == 1:
            token.attrSet("data-line", token.map[0] + 1)
            token.hidden = False
        elif token.type == "paragraph_close":
            token.hidden = False
        if token.type == "list_item_open" and token.info:
            token.attrSet("value", token.info)
    html: str = markdown.renderer.render(tokens, markdown.options, {})
    return html


def _from_tex(found: re.Match[str]) -> str:
    if found[1] != found[1].strip():
        return found.group()  # Two prices, with a formula between them.
    text = re.sub(
        r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", lambda m: notation.fraction(m[1], m[2]), found[1]
    )
    text = re.sub(r"\\text\{([^{}]*)\}", r"\1", text)
    for command, sign in _TEX_SIGNS.items():
        text = text.replace(command, sign)
    return text


def _is_unseen(element: Element) -> bool:
    hidden = element.get("hidden") is not None or _HIDDEN_STYLE.search(element.get("style", ""))
    return element.tag in _UNSEEN or bool(hidden)


def _blocks(parent: Element, first: Line) -> Iterator[Line]:
    """The lines of a block. `first` holds the place, indent and role that they share."""
    if number := parent.get("data-line"):
        first = replace(first, place=f"line {number}")
    if parent.tag in _HEADINGS:
        first = replace(first, role="heading", rank=_HEADINGS[parent.tag])
    pending = [parent.text or ""]
    for child in parent:
        if _is_unseen(child):
            pass
        elif child.tag in _BLOCKS or any(each.tag in _BLOCKS for each in child.iterdescendants()):
            yield from typed_lines(notation.settled("".join(pending)), first)
            pending = []
            read = {"ol": _list, "ul": _list, "table": _table}.get(child.tag, _blocks)
            yield from read(child, first)
        else:
            pending.append(_inline(child))
        pending.append(child.tail or "")
    yield from typed_lines(notation.settled("".join(pending)), first)


def _inline(element: Element) -> str:
    if _is_unseen(element):
        return ""
    inner = (element.text or "") + "".join(_inline(each) + (each.tail or "") for each in element)
    if element.tag == "sup":
        return notation.raised(inner)
    if element.tag == "sub":
        return notation.lowered(inner)
    if element.tag == "math":
        return "[equation]"
    return {"br": "\n", "img": PICTURE, "svg": PICTURE}.get(element.tag, inner)


def _list(element: Element, first: Line) -> Iterator[Line]:
    items = [item for item in element if not _is_unseen(item)]
    typed = [_integer(item.get("value"), 0) for item in items]
    start = (typed[0] if typed else 0) or _integer(element.get("start"), 1)
    for position, item in enumerate(items):
        lines = list(_blocks(item, replace(first, indent=first.indent + 4)))
        number = typed[position] if len(set(typed)) > 1 and typed[position] else start + position
        if element.tag == "ul":
            lead = "" if not lines or marker_of(lines[0].text) else "• "
        elif element.get("type", "1") in "aA":
            lead = f"({letter_at(number - 1)}) "
        else:
            lead = f"{number}. "
        opening = lines.pop(0) if lines and not lines[0].cells else replace(first, text="")
        yield replace(opening, text=lead + opening.text, indent=first.indent)
        yield from lines


def _table(element: Element, first: Line) -> Iterator[Line]:
    for caption in element.iterfind("caption"):
        yield from _blocks(caption, first)
    rows: list[list[Cell]] = []
    for row in [*element.iterfind("tr"), *element.iterfind("*/tr")]:
        place = replace(first, place=f"line {n}") if (n := row.get("data-line")) else first
        rows.append([])
        for cell in row:
            span = min(_integer(cell.get("colspan"), 1), _WIDEST_SPAN)
            rows[-1] += [list(_blocks(cell, place)), *([] for _ in range(span - 1))]
    yield from table_lines(rows)


def _integer(text: str | None, default: int) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 10 else default
