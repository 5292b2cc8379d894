"""Turns one item, with its parts or options, into whole questions and a task for the pupils."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from tutor.sheets import endings, wording
from tutor.sheets.answers import Slot, with_answer
from tutor.sheets.entries import read_entries
from tutor.sheets.items import Item
from tutor.sheets.lines import PICTURES, Line
from tutor.sheets.parts import Story, is_lead_in
from tutor.sheets.records import Doubt, Question, SheetError, Table, Task, Text, TextKind
from tutor.sheets.wording import pattern

MAX_QUESTION_CHARACTERS = 5_000_000  # in all: a long stem is repeated in each of its parts
_CHOOSES = pattern(
    r"\b(?:which|choose|circle|tick|select|shade|the (?:correct |best )?answer is)\b"
)
_LISTS_CASES = pattern(r"\b(?:these|following|each of)\b")
_MID_SENTENCE = re.compile(
    rf"(?<=[\w,]) ?(?:{PICTURES.pattern} ?)+(?=[a-z\d?.,])|(?<=\d){PICTURES.pattern}"
)


class Questions:
    def __init__(self) -> None:
        self.slots: list[Slot] = []
        self.doubts: list[Doubt] = []
        self.aside: list[str] = []
        self._items = self._characters = 0
        self._number = ""

    def add(self, item: Item, blank: Question, shared: str) -> Task:
        """`blank` has the item's label and section, and `shared` is a story told above it."""
        self._items, self._number = self._items + 1, blank.label
        if not item.marker and not item.ending and item.parts:
            blank = replace(blank, label="")  # Problems that are lettered instead of numbered.
        return self._task(item, blank, Story(shared), blank.label)

    def _task(self, item: Item, blank: Question, outer: Story, shown: str) -> Task:
        options = self._options(item)
        _hand_down_answers(item)
        text = story_of(line for kind, line in item.body if kind == "story")
        self.aside += [line.whole for kind, line in item.body if kind != "story"] + item.aside
        pictured = any(PICTURES.search(line.text) for _, line in item.body)
        blank = replace(blank, picture=blank.picture or pictured or wording.mentions_picture(text))
        asks_too = "?" in text and any("?" in part.ending for part in item.parts)
        asks_too = asks_too and not _LISTS_CASES.search(text) and text.rstrip().endswith("?")
        position = None
        story = Story(outer.stem(" ".join(wording.statements(text)) if asks_too else text))
        if not item.parts or asks_too:
            position = len(self.slots)
            self._question(item, replace(blank, text=outer.whole(text), options=options))
        else:
            self.aside += filter(None, [item.answer, item.working])
            self.aside += filter(is_lead_in, wording.sentences(text)[-1:])
        self.doubts += [
            Doubt(line.place, line.words, position, inside=True) for line in item.doubts
        ]
        notes = [line for kind, line in item.body if kind == "note" and wording.amounts(line.words)]
        self.doubts += [Doubt(line.place, line.words, position) for line in notes]
        parts = []
        for part in item.parts:
            if part.lead:
                story.add(story_of(part.lead))
            nested = shown != blank.label
            label = f"{blank.label}({part.label})" if nested else blank.label + part.label
            own = blank.label + part.label if part.label.startswith(".") else f"({part.label})"
            parts.append(self._task(part, replace(blank, label=label), story, own))
        lead = shown_lines(("story", line) for line in item.lead)
        return Task(shown, tuple(shown_lines(item.body)), position, tuple(parts), tuple(lead))

    def _question(self, item: Item, question: Question) -> None:
        self._characters += len(question.text)
        if self._characters > MAX_QUESTION_CHARACTERS:
            limit = f"{MAX_QUESTION_CHARACTERS:,} characters"
            raise SheetError(f"its questions, each with its stem, are over the limit of {limit}")
        question = with_answer(replace(question, working=item.working or None), item.answer)
        self.aside += [item.answer] if item.answer and question.answer != item.answer else []
        stray = (
            item.marker and item.marker.kind == "letter" and not wording.sets_a_task(question.text)
        )
        if (
            _may_be_filled_in(question) or (stray and endings.is_answer(item.ending))
        ) and not wording.is_instruction(item.ending):
            self.doubts.append(Doubt(item.place, item.ending, likely=True))
        elif not (question.options or wording.sets_a_task(question.text)) and item.ending.endswith(
            "."
        ):
            stated = wording.amounts(item.ending) and not wording.is_instruction(item.ending)
            self.doubts += [Doubt(item.place, item.ending)] if stated else []
        number = self._number if question.label.startswith(self._number) else question.label
        self.slots.append(Slot(question, number, self._items))

    def _options(self, item: Item) -> tuple[str, ...]:
        """Takes the parts away if they are no questions: options, an answer, or a list of facts."""
        parts, stem = item.parts, item.ending
        asked = "".join(
            [each for each in wording.sentences(stem) if wording.sets_a_task(each)][-1:]
        )
        if not parts or any(part.parts or wording.asks(part.ending) for part in parts):
            return ()
        choice = bool(_CHOOSES.search(stem))
        closed = asked.endswith(("?", "=")) or bool(wording.BLANK.search(asked))
        if not choice and (not closed or _LISTS_CASES.search(asked)):
            return ()
        item.parts = []
        for part in parts:
            self.aside += filter(None, [part.working, item.answer and part.answer, *part.aside])
            item.answer = item.answer or part.answer
            item.doubts += part.doubts
        lines = [
            [*part.lead, *(line for kind, line in part.body if kind == "story")] for part in parts
        ]
        notes = [(kind, line) for part in parts for kind, line in part.body if kind != "story"]
        bullets = parts[0].marker is not None and parts[0].marker.style == "•"
        if (
            len(parts) == 1
            and endings.is_answer(parts[0].ending)
            and not (item.answer or parts[0].lead)
        ):
            item.answer, item.body = parts[0].ending, item.body + notes
            return ()
        if len(parts) == 1 or (bullets and not choice and wording.amounts(stem) < 2):
            item.body += [("story", line) for each in lines for line in each] + notes
            item.doubts += [line for each in lines for line in each] if len(parts) == 1 else []
            return ()
        item.body += notes
        ordered = sorted(zip(parts, lines, strict=True), key=lambda pair: pair[0].label)
        options = []
        for part, each in ordered:
            typed = " ".join(" ".join(line.text for line in each).split())
            option, ticked = endings.without_tick(typed)
            option = re.sub(r" (?:\( \)|_+)$", "", option)  # The box for the pupil's choice.
            if ticked or (part.marker and part.marker.typed in "☑☒"):
                self.aside += [typed, item.answer] if item.answer else [typed]
                item.answer = option
            options.append(option)
        return tuple(options)


def _hand_down_answers(item: Item) -> None:
    """ "Answers: a) 84 b) 34" under the last part answers them all."""
    owner = item if item.answer else item.last
    entries = read_entries([Line(owner.answer)]).entries if item.parts and owner.answer else []
    by_label = {part.label: part for part in item.parts}
    if entries and all(entry.part in by_label and entry.lines for entry in entries):
        owner.answer = ""
        for entry in entries:
            by_label[entry.part].answer = " ".join(
                [by_label[entry.part].answer, *entry.lines]
            ).strip()


def _may_be_filled_in(question: Question) -> bool:
    """A "question" that asks nothing may be an answer, or have its answer written into it."""
    text = question.text
    if question.options or wording.sets_a_task(text) or wording.is_instruction(text):
        return False
    return endings.is_answer(text) or (text.endswith(".") and wording.amounts(text) > 2)


def story_of(lines: Iterable[Line]) -> str:
    """Lines as one text for the engine. A picture inside a sentence stays there, as a word."""
    told = []
    for is_table, group in groupby(lines, key=lambda line: bool(line.cells)):
        if is_table:
            told.append("; ".join(" | ".join(line.cells) for line in group) + ".")
        else:
            told += [_MID_SENTENCE.sub(" [picture] ", line.text) for line in group]
    return Line(" ".join(told)).words


def shown_lines(lines: Iterable[tuple[TextKind, Line]]) -> Iterator[Text | Table]:
    for is_table, group in groupby(lines, key=lambda pair: bool(pair[1].cells)):
        if is_table:
            yield Table(tuple(line.cells for _, line in group))
            continue
        for kind, line in group:
            lead = "" if not line.marker else "•" if line.marker.style == "•" else line.marker.typed
            yield Text(kind, f"{lead} {line.text}".strip())
