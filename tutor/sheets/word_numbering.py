"""Word stores which list a paragraph is in, not its number: this does the counting."""

from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from lxml.etree import _Element as Element

_MAX_STYLE_DEPTH = 10


def value(element: Element, path: str) -> str:
    """The `w:val` of the element at a path such as "pPr/pStyle", or ""."""
    found = element.find("/".join(qn(f"w:{name}") for name in path.split("/")))
    return "" if found is None else found.get(qn("w:val"), "")


def _by(parent: Element, tag: str, key: str) -> dict[str, Element]:
    return {child.get(qn(f"w:{key}"), ""): child for child in parent.iterfind(qn(f"w:{tag}"))}


class Numbering:
    def __init__(self, document: Document) -> None:
        self._styles = _by(document.styles.element, "style", "styleId")
        self._lists: dict[str, Element] = {}
        self._definitions: dict[str, Element] = {}
        if any(rel.reltype == RELATIONSHIP_TYPE.NUMBERING for rel in document.part.rels.values()):
            root = document.part.numbering_part.element
            self._lists = _by(root, "num", "numId")
            self._definitions = _by(root, "abstractNum", "abstractNumId")
        # Lists that share a definition share their counts, unless one restarts a level.
        self._counts: dict[str, dict[int, int]] = {}
        self._begun: set[tuple[str, str]] = set()

    def next_marker(self, paragraph: Element) -> str:
        """Counts the paragraph, and gives its number as typed text ("3. ", "(b) ", "• ") or ""."""
        list_id = self._inherited(paragraph, "pPr/numPr/numId")
        depth = self._inherited(paragraph, "pPr/numPr/ilvl") or "0"
        if list_id not in self._lists:
            return ""
        definition = value(self._lists[list_id], "abstractNumId")
        level = _by(self._definitions[definition], "lvl", "ilvl").get(depth)
        if level is None or value(level, "numFmt") == "none":
            return ""
        counts = self._counts.setdefault(definition, {})
        number = counts.get(int(depth), int(value(level, "start") or 1) - 1) + 1
        override = _by(self._lists[list_id], "lvlOverride", "ilvl").get(depth)
        if override is not None and (list_id, depth) not in self._begun:
            number = int(value(override, "startOverride") or number)
        self._begun.add((list_id, depth))
        self._counts[definition] = {d: n for d, n in counts.items() if d < int(depth)}
        self._counts[definition][int(depth)] = number
        form = value(level, "numFmt")
        if form == "bullet":
            return "    " * int(depth) + "• "
        if depth != "0" or form.endswith("Letter"):
            return f"({chr(ord('a') + (number - 1) % 26)}) "
        return f"{number}. "

    def _inherited(self, paragraph: Element, path: str) -> str:
        found, style = value(paragraph, path), value(paragraph, "pPr/pStyle")
        for _ in range(_MAX_STYLE_DEPTH):
            if found or style not in self._styles:
                break
            found, style = value(self._styles[style], path), value(self._styles[style], "basedOn")
        return found
