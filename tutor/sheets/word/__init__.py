"""Word worksheets, read as a person sees them on the page."""

import zipfile
import zlib

from lxml import etree

from tutor.sheets.records import SheetError, Worksheet
from tutor.sheets.word.body import read_package
from tutor.sheets.word.package import Package

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_DAMAGE = (zipfile.BadZipFile, zlib.error, etree.XMLSyntaxError, EOFError, KeyError, ValueError)


def read(data: bytes) -> Worksheet:
    if data.startswith(_COMPOUND_FILE):
        raise SheetError("it is encrypted, or an old .doc; save it as .docx without a password")
    try:
        return read_package(Package(data))
    except (*_DAMAGE, RuntimeError) as error:  # A zip's own encryption raises the last.
        raise SheetError("this is not a Word document, or it is damaged") from error
