"""Words that a PDF breaks at the end of a line."""

import re
from collections.abc import Iterator
from dataclasses import replace

from engine.facade import CARDINALS, knows
from tutor.sheets.lines import Line
from tutor.sheets.markers import marker_of

_BROKEN_WORD = re.compile(r"(?<![^\W\d_])([^\W\d_]+)[-‐]$")


def unbroken(lines: list[Line]) -> Iterator[Line]:
    """Joins each word that is broken at the end of a line."""
    text = " ".join(line.text for line in lines).lower()
    whole = set(re.findall(r"[^\W\d_]+(?:-[^\W\d_]+)?", text))
    held: Line | None = None
    for line in lines:
        if line.role == "margin":
            yield line
            continue
        start = held and line.text[0].isalpha() and _BROKEN_WORD.search(held.text[-40:])
        if held and start and not marker_of(line.text):
            front, back = start[1].lower(), re.split(r"\W", line.text)[0].lower()
            hyphen = "-" if _keeps_hyphen(front, back, whole) else ""
            held = replace(held, text=f"{held.text[:-1]}{hyphen}{line.text}")
        elif held and re.search(r"\d[-/]$", held.text[-2:]) and not marker_of(line.text):
            held = replace(held, text=held.text + line.text)
        else:
            yield from [held] if held else []
            held = line
    yield from [held] if held else []


def _keeps_hyphen(front: str, back: str, whole: set[str]) -> bool:
    """ "twenty-five" has a hyphen of its own, and "six-teen" has not."""
    if f"{front}-{back}" in whole:
        return True
    if front + back in whole or front + back in CARDINALS or knows(front + back):
        return False
    return front in CARDINALS or (knows(front) and knows(back) and len(back) > 2)
