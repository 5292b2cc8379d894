"""Word worksheets: paragraphs, automatic numbering, tables, text boxes and equations."""

import io
import zipfile
from collections.abc import Iterator

import docx
from docx.opc.exceptions import OpcError
from lxml import etree
from lxml.etree import _Element as Element

from tutor.sheets import wording
from tutor.sheets.files import MEGABYTE
from tutor.sheets.records import PICTURE, SheetError, Worksheet
from tutor.sheets.split import split
from tutor.sheets.tables import table_lines
from tutor.sheets.word_numbering import Numbering, value

MAX_UNPACKED_MEGABYTES = 100
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "sym": "\ufffd"}
# Formatting, deleted revisions, and the spare copy that Word keeps of each drawing.
_UNSEEN = {"pPr", "rPr", "del", "moveFrom", "Fallback"}
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def read(data: bytes) -> Worksheet:
    if data.startswith(_COMPOUND_FILE):
        raise SheetError("it is encrypted, or an old .doc; save it as .docx without a password")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(entry.file_size for entry in archive.infolist())
        if unpacked > MAX_UNPACKED_MEGABYTES * MEGABYTE:
            raise SheetError(f"it unpacks to over the limit of {MAX_UNPACKED_MEGABYTES} MB")
        document = docx.Document(io.BytesIO(data))
        lines = list(_blocks(document.element.body, Numbering(document)))
    except (zipfile.BadZipFile, OpcError, etree.XMLSyntaxError, KeyError, ValueError) as error:
        raise SheetError("this is not a Word document, or it is damaged") from error
    return split(lines)


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def _blocks(parent: Element, numbering: Numbering) -> Iterator[str]:
    for element in parent:
        name = _name(element)
        if name == "p":
            yield from _paragraph(element, numbering)
        elif name == "tbl":
            rows = [
                ["\n".join(_blocks(cell, numbering)) for cell in row.iterfind("{*}tc")]
                for row in element.iterfind("{*}tr")
            ]
            yield from table_lines(rows)
            yield ""
        elif name not in _UNSEEN:
            yield from _blocks(element, numbering)


def _paragraph(element: Element, numbering: Numbering) -> Iterator[str]:
    lead, text = numbering.next_marker(element), _text(element)
    if value(element, "pPr/pStyle").startswith(("Title", "Heading")):
        text = wording.as_heading(text)
    yield from (lead + text).splitlines()
    yield ""
    yield from _blocks(element, numbering)  # The paragraphs of its text boxes.


def _text(element: Element) -> str:
    name = _name(element)
    if name in _UNSEEN or (name == "r" and element.find("{*}rPr/{*}vanish") is not None):
        return ""
    if name == "t":
        return element.text or ""
    if name in _CHARACTERS:
        return _CHARACTERS[name]
    if name in ("drawing", "pict", "object"):
        return "" if element.find(".//{*}txbxContent") is not None else PICTURE
    inner = "".join(map(_text, element))
    if name == "num":  # An equation's fraction: "2" then a half must not read as 21/2.
        return f" {inner}/"
    if name == "sup" or (name == "r" and value(element, "rPr/vertAlign") == "superscript"):
        return inner.translate(_RAISED)
    return inner
