"""What a variant must leave true of the world: facts, real money, ages and shapes."""

import math
import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations

from engine.facade import Amount, Candidate, Number, Span, Trace, count_in

Values = Mapping[int, Fraction]
_BODY_PARTS = {"legs", "wheels", "wings", "paws", "eyes", "ears", "arms", "sides", "corners"}
_BODY_PARTS |= {"fingers", "toes", "faces", "edges", "vertices", "tentacles"}
_PERIODS = {"second", "minute", "hour", "day", "week", "month", "year"}
_MONTHS = "january|february|march|april|may|june|july|august|september|october|november|december"
# Values that the packs do not pair with these words, and that no story may change.
_WELL_KNOWN = (
    (rf"(?=.*\bdays\b).*\b({_MONTHS}|month)\b", (28, 29, 30, 31)),
    (r"\b(pairs?|couples?|twins)\b", (2,)),
    (r"\bdozens?\b", (6, 12, 13)),
    (r"\b(years?)\b.*\bdays\b|\bdays\b.*\byears?\b", (365, 366)),
    (r"\b(angles?|turn|triangle)\b", (90, 180, 360)),
    (r"\b(deck|pack) of (playing )?cards\b|\bplaying cards\b", (52,)),
    (r"\balphabet\b", (26,)),
    (r"\b(football|soccer|cricket) team\b", (11,)),
)
_PIECE = re.compile(
    r"[ -]?(?:p|¢|c|cents?|pence|pounds?|dollars?|euros?|rupees?)?"
    r"[ -](note|bill|coin|piece)s?\b(?! of)"
)
_TENDERED = re.compile(
    r"\b(?:pays?|paid|paying) (?:\w+ ){0,3}with (?:an? )?[$£€₹]?$|\bchange from (?:an? )?[$£€₹]?$"
)
_NOTES = {"£": (5, 10, 20, 50), "$": (5, 10, 20, 50, 100), "€": (5, 10, 20, 50, 100)}
_NOTES |= {"₹": (10, 20, 50, 100, 200, 500)}
_COINS = {"p": (2, 5, 10, 20, 50), "c": (5, 10), "₹": (2, 5, 10)}
_CURRENCIES = {"pound": "£", "dollar": "$", "euro": "€", "rupee": "₹", "pence": "p", "p": "p"}
_CURRENCIES |= {"cent": "c", "c": "c", "¢": "c"}
_GROWN_UP = 18
_GENERATION = 18  # the fewest years between a parent and a child


def is_fact(trace: Trace, number: Number, amounts: Sequence[int]) -> bool:
    """Whether the story is stating a fact of the world: a spider with 5 legs is a poor variant."""
    chain = trace.chain
    assert chain
    start = max(trace.text.rfind(mark, 0, number.span[0]) for mark in (". ", "? ", "! ")) + 1
    sentence = re.split(r"[.?!](?:\s|$)", trace.text[start:].lower())[0]
    counted = re.findall(r"[^\W\d]+|¢", trace.text[number.span[1] :].lower())[:2]
    words = re.findall(r"[^\W\d]+", sentence.replace("£1", "pound").replace("$1", "dollar"))
    if any(count_in(part, whole) == number.value for part in counted for whole in words):
        return True
    if any(number.value in values and re.search(cue, sentence) for cue, values in _WELL_KNOWN):
        return True
    factors = {r.terms[-1] for r in chain.relations if r.kind == "conversion"}
    return any(index in factors or _never_varies(chain.amounts[index]) for index in amounts)


def _never_varies(amount: Amount) -> bool:
    of_one_body = amount.noun[1] in _BODY_PARTS and bool(amount.per or (amount.value or 0) <= 12)
    return of_one_body or (amount.noun[0] in _PERIODS and amount.per in _PERIODS)


def denominations(text: str, span: Span) -> tuple[int, ...] | None:
    """The values that a coin or a note may take, if the number is one; () if it must stay."""
    before, typed, after = text[: span[0]], text[slice(*span)], text[span[1] :].lower()
    piece = _PIECE.match(after)
    sign = re.search(r"[$£€₹₱₦¥]", before[-2:] + typed)
    named = re.match(r"[ -]?(pound|dollar|euro|rupee|pence|cent|[pc]\b|¢)", after)
    currency = sign[0] if sign else _CURRENCIES[named[1]] if named else ""
    if not currency or not (piece or _TENDERED.search(before)):
        return None
    real = (_COINS if piece and piece[1] in ("coin", "piece") else _NOTES).get(currency, ())
    digits = typed.lstrip("$£€₹ ")
    return real if digits.isdigit() and int(digits) in real else () if piece else None


def is_plausible(original: Trace, old: Values, new: Values) -> bool:
    """Compares the amounts that both have: `new` may hold only those that the story gives."""
    chain = original.chain
    assert chain
    both = {index: (value, new[index]) for index, value in old.items() if index in new}
    return _people_fit(original.text, chain, both) and _shapes_fit(original.text, chain, both)


def _people_fit(text: str, chain: Candidate, both: Mapping[int, tuple[Fraction, Fraction]]) -> bool:
    """A child stays a child of about that age and size, and a parent stays old enough."""
    ages = []
    for index, (old, new) in both.items():
        amount = chain.amounts[index]
        aged = re.search(r"\bage\b", amount.label) and "in all" not in amount.label
        if aged or (amount.noun[1] == "years" and re.search(r"\bold\b", text) and amount.owner):
            ages.append((old, new))
            if abs(new - old) > max(old / 4, Fraction(3)) or (old < _GROWN_UP) != (new < _GROWN_UP):
                return False
        elif re.search(r"'s (height|weight)", amount.label) and abs(new - old) > old / 5:
            return False
    return all(
        abs(a[1] - b[1]) >= _GENERATION
        for a, b in combinations(ages, 2)
        if abs(a[0] - b[0]) >= _GENERATION
    )


def _shapes_fit(text: str, chain: Candidate, both: Mapping[int, tuple[Fraction, Fraction]]) -> bool:
    """The sides still close up, the length is still the longer, and a ratio is still simplest."""
    for relation in chain.relations:
        sides = [both[index] for index in relation.terms if index in both]
        round_it = relation.cue == "perimeter" or "triang" in text.lower()
        if relation.form == "sum" and round_it and len(sides) == len(relation.terms) > 2:
            old, new = (sorted(side[at] for side in sides) for at in (0, 1))
            if sum(old[:-1]) > old[-1] and sum(new[:-1]) <= new[-1]:
                return False
            if len(set(old)) != len(set(new)) or (
                _is_right_angled(old) and "right" in text and not _is_right_angled(new)
            ):
                return False
    length, width = (
        [both[i] for i in both if re.match(rf"the {name}\b", chain.amounts[i].label)]
        for name in ("length", "width")
    )
    if any((a[0] > b[0]) != (a[1] > b[1]) for a in length for b in width):
        return False
    terms = [
        both[r.terms[0]]
        for r in chain.relations
        if r.cue == "ratio" and r.form == "product" and r.terms[0] in both
    ]
    old_factor, new_factor = (math.gcd(*(int(term[at]) for term in terms)) for at in (0, 1))
    return old_factor != 1 or new_factor == 1


def _is_right_angled(sides: Sequence[Fraction]) -> bool:
    return len(sides) == 3 and sides[0] ** 2 + sides[1] ** 2 == sides[2] ** 2
