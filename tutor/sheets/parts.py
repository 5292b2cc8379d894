"""Makes each part of a question whole: its stem, and what earlier parts have made true."""

import re

from tutor.sheets import wording
from tutor.sheets.wording import pattern

_GOES_ON = pattern(
    r"\b(?:then|another|next|later|afterwards|after (?:that|this)|the rest|remaining|also|again"
    r"|a further|\d+ more\b(?![^.?]*\bthan\b))"
)
_INSTEAD = pattern(r"\b(?:instead|what if)\b")
_SUPPOSES = pattern(r"(?:suppose|imagine|assume|pretend|what if|if)(?: that)? ")
_CONDITION = pattern(r"^if ([^,?]+),|\b(?:if|after|when) ([^,?]+)\?")
_STOCK = pattern(r"\b(?:left|now|remains?|still|have|has)\b")
_SUMS_UP = pattern(r"\b(?:altogether|total|in all|they|both|than|difference)\b")
PRONOUN = pattern(r"\b(?:he|she|they|it|his|her|their|them|him)\b")
_BEFORE_NUMBER = pattern(r"([^\W\d]+) [$£€₹]?\d")
_OPEN_END = re.compile(r"\s*(?::|\.{3}|…|[-–—])$")
_POINTS_ON = pattern(r"\b(?:these|following|below|each)\b")


class Story:
    """The parts of one question, told in order."""

    def __init__(self, stem: str) -> None:
        self._stem = stem
        self._facts: list[str] = []  # What the earlier parts state.
        self._latest: list[str] = []  # Those that the last part added.
        self._supposed: list[str] = []
        self._asked = ""

    def add(self, text: str) -> None:
        """Sentences that stand between two parts hold for all that follow."""
        self._stem, self._facts, self._latest = self.stem(text), [], []

    def stem(self, text: str) -> str:
        """The stem for the parts of a part."""
        return " ".join(filter(None, [self._stem, *self._facts, text]))

    def whole(self, part: str) -> str:
        told = wording.statements(part)
        asked = " ".join(wording.sentences(part)[len(told) :])
        if not asked or _is_unfinished(self._stem):
            return _completed(self._stem, part)
        condition = _CONDITION.search(asked)
        supposed = [_SUPPOSES.sub("", each, 1) for each in told if _SUPPOSES.match(each)]
        if condition and wording.quantities(clause := condition[1] or condition[2]):
            supposed.append(f"{clause}.")
        stated = [each for each in told if not _SUPPOSES.match(each)]
        facts = self._holding(part, [*stated, *supposed], asked)
        earlier = [self._asked] if self._needs_last_question(part, asked) else []
        whole = " ".join(filter(None, [_without_lead_in(self._stem), *facts, *earlier, part]))
        if stated or not supposed or _GOES_ON.search(part):
            self._facts, self._latest = [*facts, *stated], stated
        self._supposed = [each[0].upper() + each[1:] for each in supposed]
        self._asked = asked
        return whole

    def _holding(self, part: str, claims: list[str], asked: str) -> list[str]:
        """The earlier parts' statements that are still true in this one."""
        has_stem = bool(wording.quantities(self._stem))
        if not has_stem and self._stands_alone(part, claims):
            return []
        claims = [claim for claim in claims if wording.quantities(claim)]
        rivals = [fact for fact in self._facts if _verb(fact) in map(_verb, claims)]
        again = _outline(asked) == _outline(self._asked)
        if _INSTEAD.search(part) or (claims and again and not _keeps_count(asked)):
            dropped = rivals or (self._latest if has_stem else [])
        elif _GOES_ON.search(part):
            return [*self._facts, *self._supposed]
        elif re.search(r"\bnow\b", asked) or (_SUMS_UP.search(asked) and not again):
            dropped = []
        elif _STOCK.search(asked):
            dropped = [fact for fact in rivals if _event(fact) in map(_event, claims)]
        else:
            dropped = [fact for fact in rivals if not _is_named_in(fact, part, claims)]
        return [fact for fact in self._facts if fact not in dropped]

    def _stands_alone(self, part: str, claims: list[str]) -> bool:
        opening = wording.sentences(part)[0]
        if not self._facts or not wording.quantities(part):
            return False
        if PRONOUN.match(opening) or _GOES_ON.search(opening):
            return False
        earlier = " ".join(self._facts)
        if not wording.topics(part) & wording.topics(earlier):
            return wording.amounts(part) > 1 or not PRONOUN.search(opening)
        starts_again = _verb(opening) == _verb(self._facts[0]) and "than" not in opening
        told_in_full = sum(bool(wording.quantities(claim)) for claim in claims) > 1
        fresh = told_in_full and not _names(part) & _names(earlier)
        return fresh or (starts_again and wording.amounts(part) >= max(2, wording.amounts(earlier)))

    def _needs_last_question(self, part: str, asked: str) -> bool:
        """After "How much do 4 tickets cost?", the change is not the change from one ticket."""
        if self._supposed or not wording.quantities(self._asked) or wording.statements(part)[1:]:
            return False
        leans = re.search(r"\bchange\b", asked) and wording.amounts(part) < 2
        return bool(leans or _GOES_ON.search(part)) and _outline(asked) != _outline(self._asked)


def _keeps_count(asked: str) -> bool:
    return bool(re.search(r"\b(?:left|now|remains?|still|so far)\b", asked))


def _verb(sentence: str) -> str:
    """The word before the first number, which two versions of one event have in common."""
    found = _BEFORE_NUMBER.search(sentence)
    return found[1].lower() if found else sentence


def _outline(sentence: str) -> str:
    return re.sub(r"[\d.,]+|s\b|^if [^,]*,|\W", "", PRONOUN.sub("", sentence.lower()))


def _event(sentence: str) -> str:
    """A sentence without its numbers, and without its subject if that is only a name."""
    return _outline(re.sub(r"^(?:(?!On |In |At )[A-Z][a-z]+\.? ){1,2}", "", sentence))


def _names(text: str) -> set[str]:
    return {word.lower() for word in re.findall(r"\b[A-Z][a-z]+", text)} & wording.topics(text)


def _is_named_in(fact: str, part: str, claims: list[str]) -> bool:
    """Whether the part speaks of something that only this earlier statement brings in."""
    own = wording.topics(fact) - wording.topics(" ".join(claims))
    return bool(own & wording.topics(part)) or "than" in part or " as many" in part


def _is_unfinished(stem: str) -> bool:
    """ "How many cans are in:" is finished by each of its parts."""
    last = "".join(wording.sentences(stem)[-1:])
    open_ended = bool(_OPEN_END.search(last)) or not wording.is_finished(last)
    return open_ended and wording.asks(last) and not _POINTS_ON.search(last)


def _completed(stem: str, part: str) -> str:
    if not _is_unfinished(stem) or (wording.asks(part) and part[0].isupper() and len(part) > 25):
        return f"{stem} {part}".strip()
    part = re.sub(r"(?:[,;]? (?:and|or)|[,;])$", "", part)
    end = "?" if wording.asks_amount(stem) else "."
    return f"{_OPEN_END.sub('', stem)} {part}{'' if wording.is_finished(part) else end}"


def _without_lead_in(stem: str) -> str:
    """The stem without a last "Answer these questions:"."""
    told = wording.sentences(stem)
    if told and is_lead_in(told[-1]):
        told.pop()
    return " ".join(told)


def is_lead_in(sentence: str) -> bool:
    about_parts = re.search(
        r"\b(?:questions?|problems?|following|parts)\b|^solve\W*$", sentence, re.I
    )
    return bool(about_parts) and wording.is_instruction(sentence) and not wording.amounts(sentence)
