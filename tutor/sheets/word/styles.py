"""What a paragraph or a run inherits from its styles, and the number that Word shows on it."""

from lxml.etree import _Element as Element

from tutor.sheets.markers import ROMAN, letter_at, marker_of
from tutor.sheets.word.package import Package, attribute, children, integer, name_of

_MAX_STYLE_DEPTH = 10
_LEVELS = 9

Properties = dict[str, Element]


def is_on(properties: Properties, name: str) -> bool:
    return name in properties and attribute(properties[name]) not in ("0", "false", "off")


def _by(parent: Element, tag: str, key: str) -> dict[str, Element]:
    return {attribute(child, key): child for child in parent if name_of(child) == tag}


def _flat(properties: Element | None) -> Properties:
    own = children(properties)
    return own | children(own.get("numPr"))


class Styles:
    def __init__(self, package: Package) -> None:
        self._styles: dict[str, Properties] = {}
        self._resolved: dict[tuple[str, str], Properties] = {}
        for root in package.linked("styles"):
            self._styles = {key: children(s) for key, s in _by(root, "style", "styleId").items()}

    def name(self, style: str) -> str:
        """The built-in name, such as "heading 1", which is the same in every language."""
        return (attribute(self._styles.get(style, {}).get("name")) or style).lower()

    def inherited(self, style: str, kind: str) -> Properties:
        """`kind` is "pPr" for paragraph properties and "rPr" for those of runs."""
        if (style, kind) not in self._resolved:
            found: Properties = {}
            ancestor = style
            for _ in range(_MAX_STYLE_DEPTH):
                own = self._styles.get(ancestor, {})
                found = _flat(own.get(kind)) | found
                ancestor = attribute(own.get("basedOn"))
            self._resolved[style, kind] = found
        return self._resolved[style, kind]

    def of_paragraph(self, properties: Element | None) -> Properties:
        own = _flat(properties)
        return self.inherited(attribute(own.get("pStyle")) or "Normal", "pPr") | own

    def of_run(self, properties: Element | None, paragraph_style: str) -> Properties:
        own = children(properties)
        styled = self.inherited(attribute(own["rStyle"]), "rPr") if "rStyle" in own else {}
        return self.inherited(paragraph_style or "Normal", "rPr") | styled | own


class Numbering:
    """Word stores which list a paragraph is in, not its number: this does the counting."""

    def __init__(self, package: Package, styles: Styles) -> None:
        self._styles = styles
        self._lists: dict[str, Element] = {}
        self._definitions: dict[str, Element] = {}
        for root in package.linked("numbering"):
            self._lists = _by(root, "num", "numId")
            self._definitions = _by(root, "abstractNum", "abstractNumId")
        self._read: dict[str, tuple[str, dict[int, Properties]]] = {}
        # Lists that share a definition share their counts, unless one restarts a level.
        self._counts: dict[str, dict[int, int]] = {}
        self._begun: set[tuple[str, int]] = set()

    def next_marker(self, paragraph: Properties) -> tuple[str, int]:
        """Counts the paragraph, and gives its number as typed text ("3.", "(b)") and its depth."""
        list_id = attribute(paragraph.get("numId"))
        depth = integer(attribute(paragraph.get("ilvl")))
        definition, levels = self._levels(list_id)
        if depth not in levels:
            return "", 0
        level, counts = levels[depth], self._counts.get(definition, {})
        number = counts.get(depth, _start(level) - 1) + 1
        if "startOverride" in level and (list_id, depth) not in self._begun:
            number = integer(attribute(level["startOverride"]), number)
        self._begun.add((list_id, depth))
        counts = {d: n for d, n in counts.items() if d < depth} | {depth: number}
        self._counts[definition] = counts
        form = attribute(level.get("numFmt"))
        if form in ("bullet", "none"):
            return "•" if form == "bullet" else "", depth
        shown = attribute(level.get("lvlText"))[:100] or f"%{depth + 1}."
        for each, own in levels.items():
            count = counts.get(each, _start(own))
            shown = shown.replace(f"%{each + 1}", _numeral(count, attribute(own.get("numFmt"))))
        shown = shown.strip()
        if marker_of(shown) is None and not shown.rstrip(".").replace(".", "", 1)[1:].isdigit():
            return f"{_numeral(number, form)})", depth
        return f"{shown}." if shown.isdigit() else shown, depth

    def _levels(self, list_id: str) -> tuple[str, dict[int, Properties]]:
        if list_id not in self._read:
            self._read[list_id] = self._read_levels(list_id)
        return self._read[list_id]

    def _read_levels(self, list_id: str) -> tuple[str, dict[int, Properties]]:
        name = attribute(children(self._lists.get(list_id)).get("abstractNumId"))
        if link := attribute(children(self._definitions.get(name)).get("numStyleLink")):
            linked = attribute(self._styles.inherited(link, "pPr").get("numId"))
            name = attribute(children(self._lists.get(linked)).get("abstractNumId"))
        if name not in self._definitions or list_id not in self._lists:
            return "", {}
        defined = _by(self._definitions[name], "lvl", "ilvl")
        overrides = _by(self._lists[list_id], "lvlOverride", "ilvl")
        levels = {}
        for depth in range(_LEVELS):
            override = children(overrides.get(str(depth)))
            if level := children(override.get("lvl", defined.get(str(depth)))):
                levels[depth] = level | override
        return name, levels


def _start(level: Properties) -> int:
    return integer(attribute(level.get("start")), 1)


def _numeral(number: int, form: str) -> str:
    if form.endswith("Letter"):
        numeral = letter_at(number - 1)
    elif form.endswith("Roman") and 0 < number <= len(ROMAN):
        numeral = ROMAN[number - 1]
    else:
        return str(number)
    return numeral.upper() if form.startswith("upper") else numeral
