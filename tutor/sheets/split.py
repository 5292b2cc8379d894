"""Makes a worksheet of a document's lines, leaving none of them unaccounted for."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from tutor.sheets import wording
from tutor.sheets.answer_lists import with_answer_lists
from tutor.sheets.answers import Slot, attach, spread
from tutor.sheets.blocks import blocks
from tutor.sheets.budget import in_time
from tutor.sheets.doubts import doubt_about, labelled_answers
from tutor.sheets.entries import AnswerList
from tutor.sheets.gather import gather
from tutor.sheets.items import Item, Loose, Piece, with_parts
from tutor.sheets.lines import PICTURES, Line, tidied
from tutor.sheets.markers import number_of
from tutor.sheets.placing import leans_on
from tutor.sheets.questions import Questions, shown_lines, story_of
from tutor.sheets.records import Doubt, Question, Table, Task, Text, Worksheet
from tutor.sheets.wording import pattern

_MOST_MARKS = 6
_LONGEST_STORY = 8000
_RANGE = pattern(
    r"\b(?:questions|problems|q) ?(\d{1,4}) ?(?:-|–|to|and|&|through|,)"
    r" ?q?(?:\d+(?:,| and) )*(\d{1,4})"
)
_SCHOOL = pattern(
    r"\b(?:primary|elementary|junior|public|middle|infant|prep) school\b"
    r"|\bacademy\b|\bschool$|\belementary$|^(?:mrs?|ms|miss)\b.*\b(?:room|class)\b"
)
_CLASS_AT_END = pattern(
    r" ?[-–—,:|] ?(?:(?:grade|year|class|room) \w{1,3}|\d\w\w (?:grade|class))$"
)
_NAMES_ONE = pattern(
    r"\W*((?:super )?(?:bonus|challenge|extension)|(?:mon|tues|wednes|thurs|fri|satur|sun)day)"
    r"(?: (?:question|problem|task))?\W*"
)


def split(source: Iterable[Line], notices: Iterable[str] = ()) -> Worksheet:
    lines = tidied(source)
    pieces, aside = gather(with_answer_lists(blocks(lines)))
    pieces = _without_numbered_instructions(_or_one_story([*_without_empty_items(pieces)]))
    title = _take_title(pieces, [line for line in lines if line.role == "margin"])
    _take_marks(pieces)
    builder = _Builder(pieces)
    slots = builder.questions.slots
    aside += builder.aside + builder.questions.aside
    return Worksheet(
        title,
        tuple(slot.question for slot in slots),
        tuple(
            text for text in dict.fromkeys(aside) if text != title and any(map(str.isalnum, text))
        ),
        (*notices, *_numbering_notices(pieces), *builder.notices()),
        tuple(builder.page),
        (*labelled_answers(pieces), *builder.questions.doubts),
    )


def _or_one_story(pieces: list[Piece]) -> list[Piece]:
    """A file that holds only a story is one question, which is refused for asking nothing."""
    story = [piece.line for piece in pieces if isinstance(piece, Loose) and piece.kind == "story"]
    if len(story) < len(pieces) or not any(wording.amounts(line.words) for line in story):
        return pieces
    return [Item(None, story[0].place, body=[("story", line) for line in story])]


def _without_numbered_instructions(pieces: list[Piece]) -> list[Piece]:
    """A first list that asks nothing, before the numbers start again, is only instructions."""
    items = [(at, piece) for at, piece in enumerate(pieces) if isinstance(piece, Item)]
    length = next((n for n, (_, item) in enumerate(items) if item.label != str(n + 1)), 0)
    listed = items[:length]
    spoken = sum(wording.is_instruction(item.ending) for _, item in listed)
    if 2 * spoken < length or any(wording.is_question(i.ending) or i.parts for _, i in listed):
        return pieces
    notes = {
        at: [
            Loose("note", line if n else replace(line, marker=item.marker))
            for n, (_, line) in enumerate(item.body)
        ]
        for at, item in listed
        if not (item.answer or item.working or item.aside)
    }
    return [each for at, piece in enumerate(pieces) for each in notes.get(at, [piece])]


def _take_title(pieces: list[Piece], margins: list[Line]) -> str:
    """The most prominent heading above the questions, or else the page's header."""
    first = next((at for at, piece in enumerate(pieces) if isinstance(piece, Item)), len(pieces))
    headings = [p for p in pieces[:first] if isinstance(p, Loose) and p.kind == "heading"]
    named = [
        line
        for line in [*(heading.line for heading in headings), *margins[:3]]
        if line.words and line.rank >= 0 and not line.text.isdigit()
        if not wording.is_example(line.words)
        if not (wording.is_furniture(line.words) or wording.is_fields(line.words))
        if not re.match(
            r"(?:(?:section|part) \w{1,3}\b|[A-Z]\. |instructions\W*$)", line.words, re.I
        )
    ]
    if not named:
        return ""
    best = max(named, key=lambda line: (not _is_school(line.words), line.rank))
    for heading in headings:
        if heading.line is best:
            heading.line = replace(best, text="".join(PICTURES.findall(best.text)))
    return wording.without_fields(best.words)[0]


def _is_school(text: str) -> bool:
    text = _CLASS_AT_END.sub("", text)
    return bool(_SCHOOL.search(text)) and not re.search(
        r"\b(?:to|at|our|my) school|[:|–]", text, re.I
    )


class _Builder:
    def __init__(self, pieces: list[Piece]) -> None:
        self.questions = Questions()
        self.page: list[Text | Table | Task] = []
        self.aside: list[str] = []
        self._stray: list[str] = []
        self._section = self._heading = self._story = self._command = self._told = ""
        self._covered: range | None = None
        self._picture = False
        self._answered = self._unnumbered = 0
        self._doubts: list[Doubt] = []  # About the loose text since the last question.
        self._unused: dict[str, list[str]] = {}  # The lines of each story that nothing leans on.
        self._early: list[AnswerList] = []
        numbered = any(isinstance(p, Item) and p.label[:1].isdigit() for p in pieces)
        self._prefix = "extra " if numbered else ""
        for is_loose, group in groupby(pieces, key=lambda piece: isinstance(piece, Loose)):
            if is_loose:
                self._loose([piece for piece in group if isinstance(piece, Loose)])
                continue
            run = list(group)
            alone = sum(isinstance(piece, Item) for piece in run) == 1
            for piece in in_time(run):
                if isinstance(piece, Item):
                    self._item(piece, alone=alone)
                elif isinstance(piece, AnswerList):
                    self._answers(piece)
        self.questions.doubts += self._doubts
        self.aside += [text for lines in self._unused.values() for text in lines]
        spread(self.questions.slots)
        for listed in self._early:
            self._attach(listed, self.questions.slots)

    def notices(self) -> Iterator[str]:
        if self._stray:
            shown = "; ".join(f"“{text[:40]}”" for text in self._stray[:5])
            more = f", and {len(self._stray) - 5} more" if len(self._stray) > 5 else ""
            yield f"Among the answers, no question was found for {shown}{more}."

    def _loose(self, group: list[Loose]) -> None:
        self.page += shown_lines((each.kind, each.line) for each in group if each.line.text)
        story: list[Line] = []
        begun = bool(self.questions.slots)
        for each in in_time(group):
            line, text = each.line, each.line.words
            self.aside += [] if each.kind == "story" else [line.whole]
            if each.kind == "heading" and text:
                self._section, self._command = (
                    text if begun or wording.names_a_section(text) or text[1:3] == ". " else "",
                    "",
                )
                self._heading = text
                if begun:
                    self._story, self._covered, self._picture = "", None, False
            if covers := _RANGE.search(text):
                self._covered = range(int(covers[1]), int(covers[2]) + 1)
            if wording.mentions_picture(text) or (each.kind == "story" and not text):
                self._picture = self._picture or bool(text) or begun or bool(story)
            if each.kind == "story":
                story.append(line)
            if wording.sets_a_task(text) and not wording.is_remark(text) and "?" not in text:
                self._command = "" if wording.is_example(text) or each.kind == "heading" else text
            if begun and (doubt := doubt_about(each, self._heading)):
                self._doubts.append(doubt)
        told = _without_instructions(story_of(story)[:_LONGEST_STORY])
        for line in story:
            within = story_of([line]).removesuffix(".") in told and not line.marker
            (self._unused.setdefault(told, []) if within else self.aside).append(line.whole)
        if wording.amounts(told) or any(line.cells for line in story):
            self._story = told
            if not any(_RANGE.search(each.line.words) for each in group):
                self._covered = None

    def _item(self, item: Item, *, alone: bool) -> None:
        """If it is `alone` under "Monday" or "Challenge", and has no number, that is its label."""
        named = _NAMES_ONE.fullmatch(self._heading) if alone and not item.label else None
        self._unnumbered += not item.label
        label = item.label or f"{self._prefix}{self._unnumbered}"
        label = named[1].capitalize() if named and not item.parts else label
        own = " ".join([item.ending, *(part.ending for part in item.parts)]).strip()
        if item.follows:
            shared = self._told
        elif self._covered is not None:
            shared = self._story if number_of(label) in self._covered else ""
        else:
            shared = self._story if own and self._story and leans_on(own, self._story) else ""
        if own and not shared and not wording.sets_a_task(own) and len(own.split()) < 6:
            shared = self._command
        if shared and not item.follows:
            self._unused.pop(shared, None)
        above = len(self.questions.slots) - 1
        doubts, self._doubts = [d for d in self._doubts if d.likely or not shared], []
        self.questions.doubts += [replace(doubt, position=above) for doubt in doubts]
        blank = Question(label, "", picture=self._picture, section=self._section)
        task = self.questions.add(item, blank, shared)
        self.page.append(replace(task, label="") if named and not item.parts else task)
        for slot in self.questions.slots[above + 1 :]:
            slot.heading = self._heading
        self._heading = ""
        if not item.follows:
            self._told = " ".join([shared, *wording.statements(item.ending)]).strip()

    def _answers(self, listed: AnswerList) -> None:
        slots = self.questions.slots
        if not slots:
            self._early.append(listed)
            return
        self._attach(listed, slots[self._answered :] or slots[-500:])
        self._answered = len(slots)

    def _attach(self, listed: AnswerList, slots: list[Slot]) -> None:
        aside, stray = attach(listed, slots)
        self.aside += aside
        self._stray += stray


def _without_instructions(story: str) -> str:
    """ "Use this for questions 3 to 5: A pen costs 40p" tells only the price."""
    told = wording.sentences(story)
    while told:
        head, colon, rest = told[0].partition(": ")
        if wording.amounts(head) or not (wording.is_instruction(head) or _RANGE.search(head)):
            break
        told[:1] = [rest] if colon else []
    return " ".join(told)


def _take_marks(pieces: list[Piece]) -> None:
    """A bare "(2)" after a question is its marks, if every such number on the sheet is small."""
    found = [
        (item, int(bare[1]))
        for item in with_parts(pieces)
        if (bare := re.fullmatch(r"[(\[] ?(\d{1,9}) ?[)\]]", item.answer))
    ]
    marks = all(number <= _MOST_MARKS for _, number in found)
    for item, number in found:
        item.aside += [item.answer] if marks else []
        item.answer = "" if marks else str(number)


def _without_empty_items(pieces: list[Piece]) -> Iterator[Piece]:
    """ "1. ______" in a grid for the pupils' answers is no question."""
    for piece in pieces:
        if not isinstance(piece, Item) or not all(map(_is_empty, with_parts([piece]))):
            yield piece
        elif text := " ".join(line.text for item in with_parts([piece]) for _, line in item.body):
            yield Loose("note", Line(text, piece.place, marker=piece.marker))


def _is_empty(item: Item) -> bool:
    text = "".join(line.text for _, line in item.body)
    held = item.answer or item.working or item.aside or item.lead
    return not (held or re.search(r"\d|[^\W_]{3}|\?", text) or PICTURES.search(text))


def _numbering_notices(pieces: list[Piece]) -> Iterator[str]:
    """Numbers that are skipped or used twice, in each run that counts up from 1."""
    runs: list[list[int]] = [[]]
    for above, item in pairwise([None, *pieces]):
        if not isinstance(item, Item):
            continue
        if item.label == "1" and (runs[-1] != [1] or not isinstance(above, Item)):
            runs.append([])
        runs[-1] += [int(item.label)] if item.label.isdigit() else []
        letters = sorted(part.label for part in item.parts if len(part.label) == 1)
        if len(set(letters)) < len(letters):
            yield f"Question {item.label} has two parts with the same letter."
        if letters and letters[0] < "i":
            expected = map(chr, range(ord("a"), ord(letters[-1])))
            if skipped := [f"{item.label}{each}" for each in expected if each not in letters]:
                yield f"The numbering skips {', '.join(skipped)}."
    for run in filter(None, runs):
        numbers = sorted(set(run))
        if numbers[0] > 1:
            yield f"The numbering starts at {numbers[0]}."
        gaps = [(a + 1, b - 1) for a, b in pairwise(numbers) if b > a + 1]
        if gaps:
            named = (str(low) if low == high else f"{low} to {high}" for low, high in gaps[:20])
            yield f"The numbering skips {', '.join(named)}."
        if twice := [str(number) for number, times in Counter(run).items() if times > 1]:
            yield f"More than one question is numbered {', '.join(twice[:20])}."
