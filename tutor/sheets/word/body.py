"""Walks a Word document's paragraphs, tables and text boxes, leaving out what is not seen."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import PurePosixPath

from lxml.etree import _Element as Element

from tutor.sheets import notation
from tutor.sheets.budget import check_time
from tutor.sheets.lines import PICTURE, TITLE_RANK, Line, picture_sign, tidied, typed_lines
from tutor.sheets.records import Picture, SheetError, Worksheet
from tutor.sheets.split import split
from tutor.sheets.tables import Cell, table_lines, with_typed_tables
from tutor.sheets.word.equations import UNREAD, equation, field_text
from tutor.sheets.word.package import Package, attribute, children, integer, name_of
from tutor.sheets.word.styles import Numbering, Properties, Styles, is_on

MAX_PARAGRAPHS = 60_000
MAX_RUNS = 250_000
_MAX_PICTURES = 5000
_WIDEST_SPAN = 20
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Formatting, deleted revisions, and the spare copy that Word keeps of each drawing.
_UNSEEN = {"pPr", "rPr", "sdtPr", "sectPr", "del", "moveFrom", "Fallback", "rt"}
_SYMBOLS = {"B4": "×", "B8": "÷", "B0": "°", "2D": "−", "2B": "+", "3D": "=", "B7": "•", "AE": "→"}
_DINGBATS = {"FC": "✓", "FE": "☑", "A8": "☐", "6F": "☐", "71": "☐", "E0": "→", "4A": "☺"}
# Other programs save an empty content control as its prompt.
_PROMPT = re.compile(r"Click (?:or tap )?(?:here )?to enter (?:text|a date)\.")
_MEDIA = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".bmp": "bmp"}
_MEDIA |= {".webp": "webp", ".svg": "svg+xml"}
_EMUS_IN_A_MILLIMETRE = 36_000
_TWIPS_IN_A_CHARACTER = 180
_RAISED_BY = 4  # half-points


@dataclass(slots=True)
class _Paragraph:
    """`pieces` pairs each bit of text with its height: 1 raised, -1 lowered, 0 level."""

    style: str
    pieces: list[tuple[int, str]] = field(default_factory=list)
    floating: str = ""
    boxes: list[Element] = field(default_factory=list)
    size: int = 0
    code: str = ""


def read_package(package: Package) -> Worksheet:
    reader = _Reader(package)
    body = list(reader.blocks(package.xml(package.main)))
    reader.in_margin = True
    margins = [
        replace(line, role="margin", rank=0 if kind == "header" else -1, place=f"the {kind}")
        for kind in ("header", "footer", "footnotes")
        for root in package.linked(kind)
        for line in reader.blocks(root)
    ]
    sheet = split([*with_typed_tables(tidied(body)), *margins])
    return replace(sheet, pictures=tuple(reader.pictures))


def _is_placeholder(element: Element) -> bool:
    return is_on(children(element.find("{*}sdtPr")), "showingPlcHdr")


def _within(parent: Element, name: str) -> Iterator[Element]:
    """Rows or cells, through the content controls that may wrap them."""
    for child in parent:
        if name_of(child) == name:
            yield child
        elif name_of(child) in ("sdt", "sdtContent", "customXml", "ins", "moveTo"):
            yield from _within(child, name)


class _Reader:
    def __init__(self, package: Package) -> None:
        self.pictures: list[Picture] = []
        self.in_margin = False
        self._package = package
        self._styles = Styles(package)
        self._numbering = Numbering(package, self._styles)
        self._paragraphs = self._runs = 0

    def blocks(self, parent: Element) -> Iterator[Line]:
        carried: _Paragraph | None = None
        for element in parent:
            name = name_of(element)
            if name == "p":
                paragraph, properties = self._paragraph(element, carried)
                # Where a paragraph's end is deleted, its words open the next one.
                mark = children(properties.get("rPr"))
                carried = paragraph if {"del", "moveFrom"} & mark.keys() else None
                empty = not any(text.strip() for _, text in paragraph.pieces)
                if empty and is_on(
                    self._styles.of_run(properties.get("rPr"), paragraph.style), "vanish"
                ):
                    continue
                if carried is None:
                    yield from self._lines(paragraph, properties)
            elif name == "tbl":
                yield from table_lines([self._row(row) for row in _within(element, "tr")])
            elif (
                name not in _UNSEEN
                and len(element)
                and not (name == "sdt" and self._is_blank(element))
            ):
                yield from self.blocks(element)
        if carried:
            yield from self._lines(carried, {})

    @staticmethod
    def _is_blank(control: Element) -> bool:
        return _is_placeholder(control) and control.find(".//{*}tbl") is None

    def _row(self, row: Element) -> list[Cell]:
        settings = children(row.find("{*}trPr"))
        self._count()
        if "del" in settings:
            return []
        before = min(integer(attribute(settings.get("gridBefore"))), _WIDEST_SPAN)
        cells: list[Cell] = [[] for _ in range(before)]
        for cell in _within(row, "tc"):
            span = integer(attribute(children(cell.find("{*}tcPr")).get("gridSpan")), 1)
            control = next(cell.iterancestors("{*}sdt", "{*}tr"))
            blank = name_of(control) == "sdt" and _is_placeholder(control)
            self._count(0 if len(cell) else 1)
            cells.append([] if blank else list(self.blocks(cell)))
            cells += [[] for _ in range(min(span, _WIDEST_SPAN) - 1)]
        return cells

    def _count(self, paragraphs: int = 1) -> None:
        check_time()
        self._paragraphs += paragraphs
        if self._paragraphs > MAX_PARAGRAPHS or self._runs > MAX_RUNS:
            raise SheetError(f"it is over the limit of {MAX_PARAGRAPHS:,} paragraphs; split it")

    def _paragraph(
        self, element: Element, carried: _Paragraph | None
    ) -> tuple[_Paragraph, Properties]:
        self._count()
        properties = self._styles.of_paragraph(element.find("{*}pPr"))
        paragraph = carried or _Paragraph("")
        paragraph.style = attribute(properties.get("pStyle"))
        self._inline(element, paragraph)
        return paragraph, properties

    def _lines(self, paragraph: _Paragraph, properties: Properties) -> Iterator[Line]:
        lead, depth = self._numbering.next_marker(properties)
        heights: dict[int, Callable[[str], str]] = {
            1: notation.raised,
            -1: notation.lowered,
            0: "".join,
        }
        text = "".join(
            heights[height]("".join(text for _, text in group))
            for height, group in groupby(paragraph.pieces, key=lambda piece: piece[0])
        )
        text = _PROMPT.sub("______", text)
        text = f"{lead} {text.lstrip()}" if lead else text
        indent = properties.get("ind")
        twips = integer(attribute(indent, "left") or attribute(indent, "start"))
        first = Line(
            "",
            f"paragraph {self._paragraphs}",
            indent=4 * depth if lead else twips // _TWIPS_IN_A_CHARACTER,
            rank=paragraph.size / 2,
            listed=bool(lead),
        )
        style = self._styles.name(paragraph.style)
        if style in ("title", "subtitle") or style.startswith("heading"):
            rank = TITLE_RANK if style == "title" else first.rank + 1
            first = replace(first, role="heading", rank=rank)
        yield from typed_lines(notation.settled(text), first)
        yield from typed_lines(paragraph.floating, Line("", first.place))
        for box in paragraph.boxes:
            yield from self.blocks(box)

    def _inline(self, parent: Element, paragraph: _Paragraph) -> None:
        for element in parent:
            name = name_of(element)
            if name == "r":
                self._run(element, paragraph)
            elif name in ("oMath", "oMathPara"):
                paragraph.pieces.append((0, equation(element)))
            elif name == "sdt" and _is_placeholder(element):
                paragraph.pieces.append((0, " ______ "))
            elif name == "fldSimple" and (shown := field_text(attribute(element, "instr"))):
                paragraph.pieces.append((0, shown))
            elif name not in _UNSEEN:
                self._inline(element, paragraph)

    def _run(self, run: Element, paragraph: _Paragraph) -> None:
        self._runs += 1
        self._count(0)
        look = self._styles.of_run(run.find("{*}rPr"), paragraph.style)
        if any(is_on(look, name) for name in ("vanish", "strike", "dstrike")):
            return
        height = _height(look)
        for element in run:
            name, text = name_of(element), ""
            if name == "t":
                text = element.text or ""
                if text.strip():
                    paragraph.size = max(paragraph.size, integer(attribute(look.get("sz")), 22))
            elif name in _CHARACTERS:
                text = _CHARACTERS[name]
            elif name == "sym":
                table = _SYMBOLS if attribute(element, "font") == "Symbol" else _DINGBATS
                text = table.get(attribute(element, "char")[-2:].upper(), " [symbol] ")
            elif name == "instrText":
                paragraph.code = (paragraph.code + (element.text or ""))[:200]
            elif name == "fldChar":
                text, paragraph.code = field_text(paragraph.code), ""
            elif name in ("drawing", "pict", "object", "AlternateContent"):
                text = self._drawing(element, paragraph)
            elif name == "ruby":
                self._inline(element, paragraph)
            if text:
                blank = (
                    text.isspace() and text != "\n" and attribute(look.get("u")) not in ("", "none")
                )
                long = len(text) > 2 or text == "\t"
                paragraph.pieces.append((height, "____" if blank and long else text))

    def _drawing(self, element: Element, paragraph: _Paragraph) -> str:
        """What stands for it in the line. What floats is put after the paragraph."""
        if name_of(element) == "AlternateContent" and len(element):
            element = element[0]
        boxes = [
            box
            for box in element.iter("{*}txbxContent")
            if not any(a.tag == box.tag for a in _ancestors_within(box, element))
        ]
        paragraph.boxes += boxes
        if any("Equation" in attribute(each, "ProgID") for each in element.iter("{*}OLEObject")):
            return UNREAD
        images = [
            image
            for image in element.iter("{*}blip", "{*}imagedata")
            if not any(a in boxes for a in _ancestors_within(image, element))
        ]
        extent = next(element.iter("{*}extent"), None) if len(images) == 1 else None
        width = integer(attribute(extent, "cx")) // _EMUS_IN_A_MILLIMETRE
        signs = "".join(self._picture(image, width) for image in images)
        floats = next(element.iter("{*}anchor"), None) is not None
        if floats:  # A floating shape with no picture in it is a border or a box to write in.
            paragraph.floating += signs
            return ""
        return signs or ("" if boxes else PICTURE)

    def _picture(self, image: Element, millimetres: int) -> str:
        link = attribute(image, "embed") or attribute(image, "id")
        _, path = self._package.main_links.get(link, ("", ""))
        kind = _MEDIA.get(PurePosixPath(path).suffix.lower())
        if self.in_margin or not kind or len(self.pictures) == _MAX_PICTURES:
            return PICTURE
        if (data := self._package.picture(path)) is None:
            return PICTURE
        self.pictures.append(Picture(f"image/{kind}", data, millimetres or None))
        return picture_sign(len(self.pictures) - 1)


def _ancestors_within(element: Element, top: Element) -> Iterator[Element]:
    for ancestor in element.iterancestors():
        if ancestor is top:
            return
        yield ancestor


def _height(look: Properties) -> int:
    aligned = {"superscript": 1, "subscript": -1}.get(attribute(look.get("vertAlign")), 0)
    position = integer(attribute(look.get("position")))
    return aligned or (position >= _RAISED_BY) - (position <= -_RAISED_BY)
