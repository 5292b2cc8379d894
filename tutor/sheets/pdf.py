"""PDF worksheets that have a text layer."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import pypdfium2 as pdfium  # type: ignore[import-untyped]

from tutor.sheets.records import SheetError, Worksheet
from tutor.sheets.split import split

MAX_PAGES = 200
# Lines further apart than this many times their height belong to different paragraphs.
_PARAGRAPH_GAP = 1.6


class _Line(NamedTuple):
    text: str
    bottom: float
    height: float


def read(data: bytes) -> Worksheet:
    try:
        with pdfium.PdfDocument(data) as document:
            if len(document) > MAX_PAGES:
                raise SheetError(f"the file is over the limit of {MAX_PAGES} pages; split it")
            pages = [_page(page, number) for number, page in enumerate(document, 1)]
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise SheetError("the PDF is encrypted; save a copy without a password") from error
        raise SheetError("this is not a PDF, or it is damaged") from error
    return split(line for page in pages for line in page)


def _page(page: pdfium.PdfPage, number: int) -> list[str]:
    lines = list(_lines(page.get_textpage()))
    if not lines and any(page.get_objects(filter=[pdfium.raw.FPDF_PAGEOBJ_IMAGE])):
        raise SheetError(
            f"page {number} is a scan with no text layer; run text recognition (OCR) on it first"
        )
    texts = [line.text for line in lines[:1]]
    for above, line in pairwise(lines):
        apart = above.bottom - line.bottom > _PARAGRAPH_GAP * min(above.height, line.height)
        texts += ["", line.text] if apart else [line.text]
    return [*texts, ""]


def _lines(page: pdfium.PdfTextPage) -> Iterator[_Line]:
    offset = 0
    for text in page.get_text_range().split("\r\n"):
        if text.strip():
            first = offset + len(text) - len(text.lstrip())
            index = pdfium.raw.FPDFText_GetCharIndexFromTextIndex(page, first)
            _, bottom, _, top = page.get_charbox(max(index, 0), loose=True)
            # PDFium joins a word that was broken at a line's end, and marks its hyphen so.
            yield _Line(text.replace("\ufffe", "-"), bottom, top - bottom)
        offset += len(text.encode("utf-16-le")) // 2 + 2
