"""Gathers blocks into items. Text stays with its question unless it is shown to be furniture."""

from dataclasses import replace

from tutor.sheets import endings, placing, wording
from tutor.sheets.budget import in_time
from tutor.sheets.entries import AnswerList
from tutor.sheets.items import ENDING, Item, Loose, Piece
from tutor.sheets.lines import Line, Marker
from tutor.sheets.markers import ROMAN, follows, letter_at, number_of
from tutor.sheets.placing import Ahead
from tutor.sheets.records import SheetError, TextKind

MAX_PARTS = 26


def gather(blocks: list[Line | AnswerList]) -> tuple[list[Piece], list[str]]:
    """The pieces of the sheet in order, and its furniture."""
    gatherer = _Gatherer(blocks)
    for at, block in enumerate(in_time(blocks)):
        gatherer.take(at, block)
    gatherer.close()
    return gatherer.pieces, gatherer.furniture


class _Gatherer:
    def __init__(self, blocks: list[Line | AnswerList]) -> None:
        self.pieces: list[Piece] = []
        self.furniture: list[str] = []
        self._blocks, self._at = blocks, 0
        self._open: Item | None = None
        self._story: list[Line] = []  # Loose lines, until it is known whose story they are.
        self._titles: set[str] = set()
        self._example: str | None = None  # What a worked example has said so far.
        self._steps: str | None = None  # The style of a method's list; "" before its first step.
        self._begun = False

    def take(self, at: int, block: Line | AnswerList) -> None:
        self._at = at
        if isinstance(block, Line) and self._is_a_step(block):
            self._loose("note", block)
        elif isinstance(block, AnswerList):
            self.close()
            self.pieces.append(block)
        elif block.role == "margin":
            self.furniture.append(block.whole)
        elif block.marker is None:
            self._unmarked(block)
        elif block.marker.kind == "number":
            self._numbered(block, block.marker)
        elif block.marker.kind == "letter":
            self._lettered(block, block.marker)
        elif block.marker.style == "name":
            self._named(block, block.marker)
        else:
            self._bulleted(block)

    def _is_a_step(self, block: Line) -> bool:
        """Whether it is in the list under "Steps to success", and so no question."""
        text, marker = block.words, block.marker
        if marker is None:
            self._steps = "" if wording.heads_a_method(text) and not self._open else None
            return False
        listed = self._steps == "" or (self._steps == marker.style and marker.label != "1")
        step = listed and wording.may_be_a_step(text) and not self._ahead().asks_within(3)
        self._steps = marker.style if step else None
        return step

    def close(self) -> None:
        self.pieces += [Loose("story", line) for line in self._take_story()]
        self._open = self._example = None

    def _ahead(self) -> Ahead:
        return Ahead.of(self._blocks, self._at)

    def _take_story(self) -> list[Line]:
        story, self._story = self._story, []
        return story

    def _start(self, block: Line, story: list[Line] | None = None) -> Item:
        self.close()
        self._open, self._begun = Item(block.marker, block.place, block.indent), True
        self.pieces.append(self._open)
        for line in story or ():
            self._open.add(line)
        return self._open

    def _opening(self, item: Item, block: Line) -> None:
        """An item's first line may only name it: "Problem 1: The Bake Sale"."""
        text = block.words
        named = item is self._open and (block.role == "heading" or wording.looks_like_heading(text))
        if named and not (wording.amounts(text) or wording.asks(text) or wording.breaks_off(text)):
            ahead = self._ahead()
            if text and (ahead.run or ahead.kind in ("letter", "bullet")):
                item.body.append(("heading", replace(block, marker=None)))
                return
        if block.text:
            item.add(replace(block, marker=None))

    def _part(self, item: Item, block: Line, label: str) -> None:
        if len(item.parts) == MAX_PARTS:
            raise SheetError(f"{block.place}: a question has over {MAX_PARTS} parts")
        marker = block.marker and block.marker._replace(label=label)
        item.parts.append(Item(marker, block.place, block.indent, lead=self._take_story()))
        self._opening(item.parts[-1], block)

    def _numbered(self, block: Line, marker: Marker) -> None:
        item, number = self._open, str(number_of(marker.label))
        if item and _numbers_a_part(item, block, marker):
            self._part(item, block, letter_at(len(item.parts)))
        elif marker.label == number:
            self._opening(self._start(block), block)
        else:  # "4b" or "4.2"
            if item is None or item.label != number:
                item = self._start(replace(block, marker=marker._replace(label=number)))
            self._part(item, block, marker.label.removeprefix(number))

    def _lettered(self, block: Line, marker: Marker) -> None:
        item, ahead, label = self._open, self._ahead(), marker.label
        previous = [item.parts[-1].label, item.last.label] if item and item.parts else []
        in_series = any(follows(label, each) for each in previous) or (
            ahead.kind == "letter" and label in ("a", "i")
        )
        alone = marker.style.endswith("A") and not in_series
        titles = block.role == "heading" or marker.style.startswith("part") or alone
        heads = titles and (ahead.kind == "number" or block.role == "heading")
        again = next((part for part in item.parts if part.label == label), None) if item else None
        if again and wording.sets_a_task(again.ending) and endings.is_answer(block.words):
            again.add(replace(block, marker=None))
        elif item and alone and endings.is_answer(block.words):
            item.last.add(replace(block, text=f"A: {block.text}", marker=None))
        elif heads and not wording.is_question(block.words) and not (item and not item.said):
            self._heading(replace(block, text=block.whole, marker=None))
        elif self._example is not None and not placing.is_a_whole_problem(block.words):
            self.pieces.append(Loose("note", block, example=True))
        else:
            if item is None or (label == "a" and item.parts and not item.label):
                item = self._start(Line("", block.place), self._take_story())
            nests = label in ROMAN and item.parts and item.parts[-1].label not in (*ROMAN, "h", "u")
            self._part(item.parts[-1] if nests else item, block, label)

    def _named(self, block: Line, marker: Marker) -> None:
        """ "Bonus: …" is a question if it, or what follows it, asks."""
        text = block.words
        below = any(wording.is_question(line.words) for line in self._ahead().run[:3])
        asks = wording.is_question(text) or (wording.asks(text) and not marker.label)
        if asks or (below and not wording.is_instruction(text)):
            self._opening(self._start(block), block)
        else:
            self._loose("note", block)

    def _bulleted(self, block: Line) -> None:
        item, text = self._open, block.words
        if placing.heads_a_section(text):
            self._heading(replace(block, marker=None))
            return
        inside = item is not None and (item.style != "•" or block.indent > item.indent + 1)
        if item and (endings.is_labelled(text) or (inside and wording.is_instruction(text))):
            self._inside(item, block)
        elif item and inside and (item.label or not placing.is_a_whole_problem(text)):
            lettered = item.parts and item.parts[0].style != "•"
            answers = item.parts and wording.asks(item.last.ending) and endings.is_answer(text)
            if lettered or answers or not (wording.asks(text) or wording.asks(item.ending)):
                item.last.add(block)
            else:
                self._part(item, block, letter_at(len(item.parts)))
        elif wording.is_instruction(text) or self._example is not None:
            self._loose("note", block)
        elif wording.sets_a_task(text) or block.listed or self._asks_below(block):
            self._opening(self._start(block), block)
        else:
            self._loose("story", block)

    def _asks_below(self, block: Line) -> bool:
        """Whether a bullet's question is on the lines that go on from it."""
        run, marked = self._ahead()
        if marked and marked.indent > block.indent + 1 and wording.asks(marked.words):
            return True
        own = [line for line in run[:3] if not (line.gap and wording.statements(line.words))]
        return not placing.tells_amounts(self._story) and any(wording.asks(e.words) for e in own)

    def _unmarked(self, block: Line) -> None:
        item, text = self._open, block.words
        if not text and item and not self._story:
            item.last.body.append(("story", block))  # Only a picture.
        elif not text:
            self._loose("story", block)
        elif wording.is_furniture(text):
            self.furniture.append(text)
            if item and endings.is_labelled(text) and not wording.BLANK.search(text):
                item.last.awaits = endings.take_apart(text, item.last.ending).labelled
        elif wording.is_fields(text) and not self._is_data(block):
            self.furniture.append(text)
        elif wording.without_fields(text)[0] in self._titles and not wording.amounts(text):
            self.furniture.append(text)  # It heads every page, and may fall inside a question.
        elif item and not self._story:
            self._inside(item, block)
        else:
            self._outside(block)

    def _is_data(self, block: Line) -> bool:
        if self._open:
            return placing.is_data(self._open, block)
        below = self._ahead().run[:1]
        heads_a_table = bool(block.cells and below and wording.amounts(below[0].words))
        in_a_story = placing.tells_amounts(self._story) and wording.amounts(block.words) > 0
        return (heads_a_table or in_a_story) and not wording.BLANK.search(block.words)

    def _inside(self, item: Item, block: Line) -> None:
        last, text = item.last, block.words
        chosen = last is not item and not wording.sets_a_task(last.ending) and "?" in item.ending
        heading = block.role == "heading" and not wording.is_question(text)
        if endings.is_labelled(text) and not wording.is_question(text):
            (item if chosen else last).add(block)
        elif not last.ending and not last.parts and (heading or wording.looks_like_heading(text)):
            self._opening(last, block)
        elif heading or placing.heads_a_section(text) or self._ends_instructions(item, block):
            self._outside(block)
        elif chosen or wording.sets_a_task(last.ending) or _completes_stem(item):
            self._after_asking(item, block)
        elif wording.is_remark(text) and not wording.amounts(text):
            last.body.append(("note", block))
        else:
            last.add(block)

    def _ends_instructions(self, item: Item, block: Line) -> bool:
        """Whether the line comes after a numbered list of instructions, and not in its last."""
        listed = [each for each in self.pieces[-2:] if isinstance(each, Item)]
        spoken = [
            e for e in listed if wording.is_instruction(e.ending) and not wording.asks(e.said)
        ]
        return len(spoken) == 2 and block.gap and not wording.amounts(item.ending)

    def _after_asking(self, item: Item, block: Line) -> None:
        last, text, ahead = item.last, block.words, self._ahead()
        part_follows = ahead.goes_on_with_a_part(item)
        tells = text.endswith(".") and len(text.split()) > 2 and "=" not in text
        new_story = tells and not item.marker and ahead.asks_within(2) and block.gap
        if placing.goes_on_from_label(last, block, ahead):
            last.add_solution(text)
        elif not (block.cells or new_story or endings.take_apart(text, item.said).text):
            _end(last, block)
        elif wording.sets_form(text) or (wording.is_hint(text) and wording.amounts(text)):
            (last if wording.sets_a_task(last.ending) else item).add(block)
        elif wording.is_example(text) or (wording.looks_like_heading(text) and not block.cells):
            self._outside(block)
        elif wording.is_instruction(text) and not placing.bears_on(item, block):
            if part_follows or not wording.points_ahead(text):
                last.body.append(("note", block))
            else:
                self._outside(block)
        elif part_follows and wording.is_finished(last.ending) and not wording.asks(text):
            self._story.append(block)
        elif not item.marker and not item.parts:
            self._after_unnumbered(item, block, ahead)
        elif placing.starts_afresh(item, block, ahead):
            self._outside(block)
        else:
            last.add(block)

    def _after_unnumbered(self, item: Item, block: Line, ahead: Ahead) -> None:
        text = block.words
        bare = wording.asks(text) and not wording.statements(text) and wording.amounts(text) < 2
        if bare and not wording.asks(item.ending):
            item.add(block)  # "Share 12 sweets among 3." has only now asked.
        elif wording.is_question(text) and placing.leans_on(text, item.ending) and bare:
            follower = self._start(block)
            follower.follows = True
            follower.add(block)
        elif block.gap or wording.sets_a_task(text) or ahead.asks_within(4):
            self._outside(block)
        else:
            item.add(block)

    def _outside(self, block: Line) -> None:
        text, ahead = block.words, self._ahead()
        if self._open and self._story and ahead.goes_on_with_a_part(self._open):
            self._story.append(block)
        elif wording.is_example(text):
            self._loose("heading" if wording.looks_like_heading(text) else "note", block)
            self._example = text
        elif self._is_heading(block, ahead):
            self._heading(block)
        elif self._example is not None and not placing.ends_example(self._example, block, ahead):
            self._example = f"{self._example} {text}"[:ENDING]
            self.pieces.append(Loose("note", block, example=True))
        elif endings.is_labelled(text) and "?" not in text and not wording.points_ahead(text):
            self.furniture.append(text)
        elif not block.cells and (wording.is_question(text) or self._ends_story(text)):
            story = self._take_story() if placing.needs_story(block, self._story) else []
            self._start(block, story).add(block)
        else:
            note = not block.cells and placing.is_note(text, self._story)
            self._loose("note" if note else "story", block)

    def _ends_story(self, text: str) -> bool:
        asks = wording.sets_a_task(text) and not wording.is_instruction(text)
        return asks and placing.tells_amounts(self._story)

    def _is_heading(self, block: Line, ahead: Ahead) -> bool:
        text = wording.without_fields(block.words)[0]
        if endings.is_labelled(text) and wording.quantities(text):
            return False
        if block.role == "heading":
            return not (
                wording.is_question(text) and wording.is_finished(text) and wording.amounts(text)
            )
        if block.cells or (placing.tells_amounts(self._story) and not block.gap):
            return False
        first = not self._begun and not self._titles and not any(s.words for s in self._story[-3:])
        return wording.looks_like_heading(text) or (first and placing.is_a_title(block, ahead))

    def _heading(self, block: Line) -> None:
        text, fields = wording.without_fields(block.text)
        self.furniture += [fields] if fields else []
        self._loose("heading", replace(block, text=text))
        if not self._begun:
            self._titles.add(replace(block, text=text).words)

    def _loose(self, kind: TextKind, block: Line) -> None:
        if kind == "story":
            self._open = self._example = None
            self._story.append(block)
        else:
            example = self._example if kind == "note" else None
            self.close()
            self._example = example
            self.pieces.append(
                Loose(kind, block, example is not None or wording.is_example(block.words))
            )


def _numbers_a_part(item: Item, block: Line, marker: Marker) -> bool:
    """Whether it is "(1)" or an indented "1." under a question, and not a new section's first."""
    if not item.label.isdigit() or marker.label != str(len(item.parts) + 1):
        return False
    nested = block.indent > item.indent + 1 or marker.style != item.style
    first = item.parts[0].marker if item.parts else marker
    return nested and first is not None and (first.kind, first.style) == ("number", marker.style)


def _completes_stem(item: Item) -> bool:
    """Whether its last part is like the "4 packs" under "How many cans are in:"."""
    short = 0 < len(item.last.ending.split()) < 6 and not item.last.ending.endswith(".")
    return bool(item.parts) and short and wording.sets_a_task(item.ending)


def _end(part: Item, block: Line) -> None:
    """Adds an answer or a blank, even to a part that leaves the asking to its stem."""
    if wording.sets_a_task(part.ending):
        part.add(block)
    elif endings.is_blank(block.words):
        part.body.append(("blank", block))
    else:
        part.add(replace(block, text=f"Answer: {block.words}"))
