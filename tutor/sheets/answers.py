"""A worksheet's own list of answers, matched to its questions by number."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import replace

from tutor.sheets import wording
from tutor.sheets.records import Question

# "1. 23  2. 14" on one line. The space after the full stop tells a number from a decimal.
_NEXT_ENTRY = re.compile(r"(?<=\S)[,;]?\s+(?=(?:Q?\d{1,4}[a-h]?[.):]|\(?[a-h]\))\s+\S)")


def attach_answers(questions: list[Question], lines: list[str]) -> tuple[list[Question], list[str]]:
    """The questions with their answers, and the lines that answer no question."""
    # Sections may each start again from 1, so a label's answers are handed out in order.
    listed: defaultdict[str, deque[str]] = defaultdict(deque)
    for label, answer in _entries(lines):
        listed[label].append(answer)
    answered = [
        replace(question, answer=listed[question.label].popleft())
        if listed.get(question.label)
        else question
        for question in questions
    ]
    left = [f"{label} {text}".strip() for label, texts in listed.items() for text in texts]
    return answered, left


def _entries(lines: list[str]) -> Iterator[tuple[str, str]]:
    number = ""
    for line in lines:
        for piece in _NEXT_ENTRY.split(re.sub(r"^(\d+[a-h]?) \| ", r"\1) ", line.strip())):
            label = ""
            while (mark := wording.marker(piece)) and not (label and mark.kind != "letter"):
                number = mark.label.rstrip("abcdefgh") if mark.kind == "number" else number
                label = number + mark.label if mark.kind == "letter" else mark.label
                piece = mark.rest
            if piece and not wording.is_furniture(piece):
                yield label, wording.heading(piece) or piece
