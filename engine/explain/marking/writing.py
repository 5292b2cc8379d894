"""Finds the answer in what was written, apart from the working and remarks around it."""

import re
from decimal import Decimal

from engine.text.scan import plain

LONGEST_ANSWER = 200
_CALCULATION = re.compile(r"[\d½¼¾%)] ?[a-z]{0,2} ?(?:[+×÷*x]|- |(?<! )-(?!\d+/)| / ) ?[\d($£€]")
_BRACKETS = re.compile(r"\(([^()]*)\)")
_SCIENTIFIC = re.compile(r"-?\d(?:\.\d+)?e[-+]?\d\d?")
_DECIMAL_COMMA = re.compile(r"^(\D*\d+),(\d\d?\D*)$")
_BECAUSE = re.compile(r",? (?:because|since) ")


def versions(typed: str) -> list[str]:
    """Each way in which the answer is given, in lower case: "1.6 m (160 cm)" gives two."""
    if len(typed) > LONGEST_ANSWER:
        return []
    text = " ".join(plain(typed).lower().replace("…", "...").split())
    if _SCIENTIFIC.fullmatch(text):
        return [format(Decimal(text), "f")]
    text = _BECAUSE.split(text)[0]
    asides: list[str] = _BRACKETS.findall(text)
    outside = _BRACKETS.sub(" ", text)
    if re.search(r"\w", outside) and "=" not in outside and not _CALCULATION.search(outside):
        text = outside
        restated = [a for a in asides if re.search(r"\d", a) and not _is_working(a)]
        # "40 (cm)" has its unit in the brackets.
        text += "".join(f" {aside}" for aside in asides if not re.search(r"\d", aside))
        text = " or ".join([text, *(aside.removeprefix("or ") for aside in restated)])
    sides = [side.strip() for side in re.split("=|→|≈", text) if side.strip()]
    result = next((side for side in reversed(sides) if not _CALCULATION.search(side)), "")
    return [_DECIMAL_COMMA.sub(r"\1.\2", part).strip() for part in result.split(" or ") if part]


def _is_working(aside: str) -> bool:
    return bool(_CALCULATION.search(aside)) or bool(re.search(r"=|\d ?(r|remainder) ?\d", aside))
