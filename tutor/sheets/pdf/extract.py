"""A program of its own: a PDF on standard input, and each page's words and pictures as JSON.

A few kilobytes of PDF can unpack to gigabytes inside PDFium, where nothing can interrupt it. Only
a separate process can be held to a limit of time and memory.
"""

import ctypes
import json
import math
import re
import sys
from contextlib import suppress
from itertools import islice

import pypdfium2 as pdfium  # type: ignore[import-untyped]

Box = tuple[float, ...]

MAX_PAGES = 500
MAX_CHARACTERS = 1_000_000
_MAX_SECONDS = 4
_MAX_MEGABYTES = 200
_MOST_OBJECTS = 5000
_SMALLEST_TYPE = 2  # A font of bitmaps may call its size 1.
_WORD = re.compile(r"[^\W\d_²³¹¼-¾]+|_+|\.{2,}|\S")
_LINE_END_HYPHEN = {2: "-", 0xAD: "-", 0xFFFE: "-"}


def _words(page: pdfium.PdfTextPage) -> list[tuple[str, bool, float, float, float, float]]:
    """Each word, digit or mark: whether a space is before it, its ends, baseline and size."""
    raw, handle = pdfium.raw, page.raw
    codes = (raw.FPDFText_GetUnicode(handle, at) for at in range(page.count_chars()))
    text = "".join(chr(code) if 0 < code < 0x110000 else "\ufffd" for code in codes)
    text = text.translate(_LINE_END_HYPHEN)
    box, x, y = raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    matrix, words = raw.FS_MATRIX(), []
    for word in _WORD.finditer(text):
        start, last = word.start(), word.end() - 1
        raw.FPDFText_GetCharOrigin(handle, start, x, y)
        raw.FPDFText_GetLooseCharBox(handle, last, box)
        spaced = text[start - 1 : start] in (" ", "\xa0", "\t")
        raw.FPDFText_GetMatrix(handle, start, matrix)
        size = raw.FPDFText_GetFontSize(handle, start) * math.hypot(matrix.c, matrix.d)
        size = size if size > _SMALLEST_TYPE else box.top - box.bottom
        ends = round(x.value, 1), round(box.right, 1)
        words.append((word.group(), spaced, *ends, round(y.value, 1), round(size, 1)))
    return words


def _drawings(page: pdfium.PdfPage) -> tuple[list[Box], list[Box]]:
    """The bounds of the pictures, and of the straight lines and the sides of outlined boxes."""
    raw, images, lines = pdfium.raw, [], []
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    found = page.get_objects([raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH], max_depth=2)
    for each in islice(found, _MOST_OBJECTS):
        left, bottom, right, top = box = tuple(round(edge, 1) for edge in each.get_bounds())
        if each.type == raw.FPDF_PAGEOBJ_IMAGE:
            images.append(box)
        elif each.level or raw.FPDFPath_CountSegments(each) > 5:
            continue
        elif min(right - left, top - bottom) < 4:
            lines.append(box)
        elif raw.FPDFPath_GetDrawMode(each, fill, stroke) and stroke.value:
            lines += [(x, bottom, x, top) for x in (left + 1, right - 1)]
            lines += [(left, y, right, y) for y in (bottom + 1, top - 1)]
    return images, lines


def _pages(data: bytes) -> None:
    document = pdfium.PdfDocument(data)
    if len(document) > MAX_PAGES:
        sys.exit(f"!the file is over the limit of {MAX_PAGES} pages; split it")
    characters = 0
    for page in document:
        text = page.get_textpage()
        characters += text.count_chars()
        if characters > MAX_CHARACTERS:
            sys.exit(f"!the text is over the limit of {MAX_CHARACTERS:,} characters; split it")
        objects = pdfium.raw.FPDFPage_CountObjects(page)
        images, lines = _drawings(page) if objects < _MOST_OBJECTS else ([], [])
        found = {
            "box": page.get_cropbox(),
            "words": _words(text),
            "images": images,
            "lines": lines,
            "objects": objects,
        }
        print(json.dumps(found))
        page.close()


def main() -> None:
    with suppress(ImportError, ValueError, OSError):  # Not every system has these limits.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (_MAX_SECONDS,) * 2)
        resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEGABYTES * 10**6,) * 2)
    try:
        _pages(sys.stdin.buffer.read())
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            sys.exit("!the PDF is encrypted; save a copy without a password")
        sys.exit("!this is not a PDF, or it is damaged")


if __name__ == "__main__":
    main()
