"""The numbers, letters and bullets that open the items of a sheet."""

import re

from tutor.sheets.lines import Marker

ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")
_NUMBERED = re.compile(
    r"(?:(?P<word>q|qn|ques|question|(?:word )?problem|exercise|task|card|no|#)\.? ?#?"
    r"(?P<named>\d{1,6}(?:[a-h]\b)?)(?: ?[.):–—-]+(?!\d)|(?=\s|$|\())"
    r"|(?P<open>[(\[])?(?P<number>\d{1,6}(?:[a-h]|\.[a-h](?=[.)]))?)"
    r"(?P<close>\.\)|\.-|[)\]\u20e3]|[.:](?![\d.])|(?=\([a-h]\))| [-–—](?= [a-z])))\s*",
    re.IGNORECASE,
)
_CIRCLED = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳", "❶❷❸❹❺❻❼❽❾❿", "➀➁➂➃➄➅➆➇➈➉"
_LETTERED = re.compile(
    r"(?:(?P<open>\()(?P<any>[a-z]|[ivx]{2,4})\)|(?P<part>part) (?P<named>[a-h]) ?[:.)](?=\s+\S)"
    r"|(?P<letter>[a-z](?=\))|[a-l]|[ivx]{1,4})(?P<close>\.?\)|\.(?=\s|$)))\s*",
    re.IGNORECASE,
)
_TICKED = re.compile(r"(?:[✓✔✅] ?|\*)(?=\(?[a-hA-H][.)])")
_NAMED = re.compile(
    r"[★☆⭐*\s]{0,6}(?P<name>(?:super )?(?:bonus|challenge|extension|extra credit|brain ?teaser))"
    r"(?: (?:question|problem|task))?(?: ?\(\+?\d \w+\))?(?: ?[:!.]| [-–—])\s+"
    r"|(?:q|question|problem) ?[:.)]\s+",
    re.IGNORECASE,
)
_BULLET = re.compile(r"(?:[•◦▪■●○‣★➢➤►▶·❖◆♦\uf0b7\uf0a7]|[-*+–☐□☑☒](?=\s+[^\s+=×÷−-]))\s*")


def marker_of(text: str) -> tuple[Marker, str] | None:
    """What would be the line's marker, and the text after it."""
    if (tick := _TICKED.match(text)) and (option := marker_of(text[tick.end() :])):
        return option[0], f"{option[1]} ✓"
    if found := _NUMBERED.match(text):
        label = (found["named"] or found["number"]).lower().replace(".", "").lstrip("0") or "0"
        style = found["word"] or f"{found['open'] or ''}{found['close']}"
        marker = Marker("number", label, style.lower(), found.group().strip())
    elif found := _LETTERED.match(text):
        letter = found["any"] or found["named"] or found["letter"]
        style = f"{found['open'] or found['part'] or ''}{found['close'] or ''}"
        style += "A" if letter.isupper() else "a"
        marker = Marker("letter", letter.lower(), style, found.group().strip())
    elif found := _NAMED.match(text):
        marker = Marker("bullet", (found["name"] or "").capitalize(), "name", found.group().strip())
    elif (found := _BULLET.match(text)) and not re.fullmatch(r"[-–] \d+ [-–]", text):
        marker = Marker("bullet", "", "•", found.group().strip())
    elif text and (row := next((row for row in _CIRCLED if text[0] in row), None)):
        return Marker("number", str(row.index(text[0]) + 1), "①", text[0]), text[1:].lstrip(" .\t")
    else:
        return None
    return marker, text[found.end() :]


def number_of(label: str) -> int:
    """4 for "4", "4b" and "4.2"; 0 for a label with no number."""
    digits = re.match(r"\d{1,9}", label)
    return int(digits.group()) if digits else 0


def letter_at(position: int) -> str:
    return chr(ord("a") + position % 26)


def follows(label: str, previous: str) -> bool:
    """Whether one letter or Roman numeral comes straight after another."""
    if previous in ROMAN[:-1] and label == ROMAN[ROMAN.index(previous) + 1]:
        return True
    return len(label) == len(previous) == 1 and ord(label) == ord(previous) + 1
