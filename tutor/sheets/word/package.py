"""The parts of a .docx file. Names are matched without their namespace, which Strict changes."""

import io
import posixpath
import zipfile

from lxml import etree
from lxml.etree import _Element as Element

from tutor.sheets.records import MEGABYTE, SheetError

MAX_XML_MEGABYTES = 20
MAX_NODES = 1_200_000  # Each costs about 130 bytes once parsed.
MAX_PICTURE_MEGABYTES = 25


def name_of(element: Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def attribute(element: Element | None, name: str = "val") -> str:
    if element is None:
        return ""
    return next((str(v) for k, v in element.items() if str(k).rpartition("}")[2] == name), "")


def children(element: Element | None) -> dict[str, Element]:
    return {} if element is None else {name_of(child): child for child in element}


def integer(text: str, default: int = 0) -> int:
    return int(text) if text.removeprefix("-").isdecimal() and len(text) < 10 else default


class Package:
    def __init__(self, data: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._xml_bytes = self._nodes = self._picture_bytes = 0
        roots = [path for kind, path in self.links("").values() if kind == "officeDocument"]
        self.main = roots[0] if roots else "word/document.xml"
        self.main_links = self.links(self.main)

    def links(self, part: str) -> dict[str, tuple[str, str]]:
        """By id, the kind and the path of each part inside the file that `part` refers to."""
        folder, name = posixpath.split(part)
        return {
            link.get("Id", ""): (
                link.get("Type", "").rpartition("/")[2],
                posixpath.normpath(posixpath.join("/", folder, link.get("Target", "")))[1:],
            )
            for link in self.xml(posixpath.join(folder, "_rels", f"{name}.rels"))
            if link.get("TargetMode") != "External"
        }

    def linked(self, kind: str) -> list[Element]:
        paths = dict.fromkeys(path for each, path in self.main_links.values() if each == kind)
        return [self.xml(path) for path in paths]

    def xml(self, path: str) -> Element:
        self._xml_bytes += self._size(path)
        if self._xml_bytes > MAX_XML_MEGABYTES * MEGABYTE:
            raise SheetError(f"its text unpacks to over the limit of {MAX_XML_MEGABYTES} MB")
        data = self._read(path)
        self._nodes += data.count(b"<") - data.count(b"</") + 2 * data.count(b"=")
        if self._nodes > MAX_NODES:
            raise SheetError("its text has more formatting than can be read at once; split it")
        return etree.fromstring(data, etree.XMLParser(resolve_entities=False, remove_comments=True))

    def picture(self, path: str) -> bytes | None:
        """None once the pictures together are over their limit."""
        self._picture_bytes += self._size(path)
        return None if self._picture_bytes > MAX_PICTURE_MEGABYTES * MEGABYTE else self._read(path)

    def _size(self, path: str) -> int:
        entry = self._archive.getinfo(path)
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile(path)
        return entry.file_size

    def _read(self, path: str) -> bytes:
        with self._archive.open(path) as file:
            return file.read(
                self._size(path)
            )  # A bare read() trusts the data, not its stated size.
