"""Word's equations, and its older EQ fields, as one line of text."""

import re

from lxml.etree import _Element as Element

from tutor.sheets import notation
from tutor.sheets.word.package import attribute, children, name_of

UNREAD = " [equation] "
_PLAIN = {"oMath", "oMathPara", "r", "e", "num", "den", "sup", "sub", "deg", "box", "borderBox"}
_PLAIN |= {"ins", "moveTo"}
_FIELD_FRACTION = re.compile(r"\s*EQ\s+(\d*)\s*\\f\s*\(([^()\\,;]+)[,;]([^()\\,;]+)\)\s*", re.I)


def equation(element: Element) -> str:
    name = name_of(element)
    if name == "t":
        return element.text or ""
    if name.endswith("Pr") or name in ("del", "moveFrom", "br") or len(element) == 0:
        return ""
    if name in _PLAIN:
        return "".join(map(equation, element))
    parts = children(element)
    settings = children(parts.get(f"{name}Pr"))
    text = {key: equation(part) for key, part in parts.items() if name != "d"}
    base = text.get("e", "")
    if name == "f" and attribute(settings.get("type")) != "noBar":
        return notation.fraction(text.get("num", ""), text.get("den", ""))
    if name == "rad":
        return f"{notation.raised(text.get('deg', ''))}√{notation.grouped(base)}"
    if name in ("sSup", "sSub", "sSubSup"):
        return base + notation.lowered(text.get("sub", "")) + notation.raised(text.get("sup", ""))
    if name == "d":
        left = attribute(settings["begChr"]) if "begChr" in settings else "("
        right = attribute(settings["endChr"]) if "endChr" in settings else ")"
        return left + ", ".join(map(equation, element.iterfind("{*}e"))) + right
    if name in ("bar", "acc"):
        mark = attribute(settings.get("chr")) or "\u0305"
        return "".join(character + mark for character in base)
    return UNREAD


def field_text(code: str) -> str:
    """What a field shows that it keeps no text for."""
    if found := _FIELD_FRACTION.fullmatch(code):
        return found[1] + notation.fraction(found[2], found[3])
    return UNREAD if re.match(r"\s*EQ\b", code, re.IGNORECASE) else ""
