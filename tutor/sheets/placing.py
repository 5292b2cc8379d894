"""Where a line with no number or bullet belongs, judged by the lines around it."""

from typing import NamedTuple

from tutor.sheets import endings, wording
from tutor.sheets.entries import AnswerList
from tutor.sheets.items import Item
from tutor.sheets.lines import Line
from tutor.sheets.parts import PRONOUN

_LOOK_AHEAD = 8


class Ahead(NamedTuple):
    """The unmarked lines that come next, and the marked one that ends them, if one does."""

    run: list[Line]
    marked: Line | None

    @classmethod
    def of(cls, blocks: list[Line | AnswerList], at: int) -> "Ahead":
        run: list[Line] = []
        for block in blocks[at + 1 : at + _LOOK_AHEAD]:
            if isinstance(block, AnswerList) or (block.role == "heading" and not block.marker):
                break
            if block.marker:
                return cls(run, block)
            if heads_a_section(block.words):
                break
            if block.role != "margin":
                run.append(block)
        return cls(run, None)

    @property
    def kind(self) -> str:
        """That of the next marker."""
        return self.marked.marker.kind if self.marked and self.marked.marker else ""

    def asks_within(self, lines: int) -> bool:
        return any(wording.asks(line.words) for line in self.run[:lines])

    def goes_on_with_a_part(self, item: Item) -> bool:
        label = self.marked.marker.label if self.marked and self.marked.marker else ""
        numbered = self.kind == "number" and label.rstrip("bcdefgh") == item.label != label
        return bool(item.parts) and (numbered or (self.kind == "letter" and label != "a"))


def heads_a_section(text: str) -> bool:
    return wording.names_a_section(text) and wording.looks_like_heading(text)


def leans_on(question: str, story: str) -> bool:
    """Whether a question speaks of a story that is told elsewhere."""
    if not wording.quantities(question):
        return True
    told = [each for each in wording.statements(question) if wording.amounts(each)]
    shared = wording.topics(question) & wording.topics(story)
    if shared:  # One word in common is chance, if the question has a whole story of its own.
        return len(told) < 2 or len(shared) > 1
    return bool(PRONOUN.match(question) or (not told and PRONOUN.search(question)))


def is_a_whole_problem(text: str) -> bool:
    return wording.is_question(text) and wording.amounts(text) > 1 and not PRONOUN.match(text)


def is_data(item: Item, block: Line) -> bool:
    """ "Total: 25" and "Name | Age" are part of a question that has yet to ask."""
    waiting = not wording.asks(item.last.ending) and not wording.BLANK.search(block.words)
    return waiting and bool(block.cells or wording.quantities(block.words))


def goes_on_from_label(item: Item, block: Line, ahead: Ahead) -> bool:
    """Whether the line is more of the solution, and so is never for the pupils."""
    text = block.words
    if not item.awaits or "?" in text or endings.is_blank(text) or block.cells:
        return False
    if endings.is_answer(text) and not (text.endswith(".") and "=" not in text):
        return True
    if wording.looks_like_heading(text) and (item.answer or block.gap):
        return False
    opens_a_story = text.endswith(".") and ahead.asks_within(3)
    leads_a_part = text.endswith(".") and item.answer and ahead.kind == "letter"
    if opens_a_story or wording.is_instruction(text) or wording.asks(text):
        return False
    if leads_a_part:
        return bool(set(wording.quantities(text)) & set(wording.quantities(item.answer)[-1:]))
    related = wording.topics(text) & wording.topics(item.ending)
    return not block.gap or bool(related) or not (item.answer or text.endswith("."))


def bears_on(item: Item, block: Line) -> bool:
    """ "Use 6 eggs for each box" is a line of the story, though it starts like an instruction."""
    text = block.words
    related = wording.topics(text) & wording.topics(item.said)
    return bool(wording.amounts(text) and (related or not block.gap)) and not (
        wording.points_ahead(text)
    )


def starts_afresh(item: Item, block: Line, ahead: Ahead) -> bool:
    """Whether a line after a numbered question belongs to something else."""
    if not block.gap or (block.indent > item.indent + 1 and not block.cells and not ahead.run):
        return False
    lines = [block, *ahead.run[:4]]
    asking = next((at for at, line in enumerate(lines) if wording.is_question(line.words)), None)
    if asking is not None:
        problem = " ".join(line.words for line in lines[: asking + 1])
        before = wording.topics(problem) & wording.topics(item.said)
        return wording.asks(item.said) and is_a_whole_problem(problem) and len(before) < 3
    own = wording.topics(" ".join(line.words for line in lines))
    behind = len(own & wording.topics(item.said))
    complete = wording.amounts(item.said) > 1
    if not any(wording.amounts(line.words) for line in lines):
        return not behind or ahead.kind == "number"
    if ahead.marked is None:
        return not behind and complete
    in_front = len(own & wording.topics(ahead.marked.words))
    needed = wording.amounts(ahead.marked.words) < 2 and bool(ahead.marked.words)
    return in_front > behind or (complete and needed and in_front == behind)


def is_note(text: str, story: list[Line]) -> bool:
    """An instruction, unless it is in the middle of a story or goes on to tell one."""
    if wording.is_remark(text) or wording.asks(text):
        return True
    if not wording.is_instruction(text) and not wording.sets_form(text):
        return False
    told = [each for each in wording.sentences(text) if not wording.is_instruction(each)]
    if wording.amounts(" ".join(told)) or wording.amounts(text.partition(": ")[2]):
        return wording.is_hint(text)
    return not (wording.amounts(text) and tells_amounts(story))


def tells_amounts(story: list[Line]) -> bool:
    return any(wording.amounts(line.words) for line in story[-6:])


def needs_story(question: Line, story: list[Line]) -> bool:
    """Whether the loose lines are the question's story, and not a remark to the class."""
    bare = not wording.statements(question.words) or bool(PRONOUN.match(question.words))
    return not question.gap or any(
        wording.amounts(line.words) or (bare and line.words.endswith(".")) or not line.words
        for line in story
    )


def ends_example(example: str, block: Line, ahead: Ahead) -> bool:
    """Whether a problem for the pupils starts here, after a worked one."""
    text = block.words
    if not wording.asks(example) or endings.is_labelled(text) or endings.is_answer(text):
        return False
    following = ahead.run[0].words if ahead.run and not wording.is_question(text) else ""
    apart = bool(following) and len(wording.statements(following)) > 1
    return block.gap and not apart and is_a_whole_problem(f"{text} {following}".strip())


def is_a_title(block: Line, ahead: Ahead) -> bool:
    """The first line may be a title whatever it says: "Add and subtract to 100"."""
    text = wording.without_fields(block.words)[0]
    if len(text.split()) > 12 or (wording.is_instruction(text) and wording.is_finished(text)):
        return False
    if wording.is_title_case(text) and len(text.split()) > 1 and not text.endswith("."):
        return not (wording.amounts(text) and "?" in text)
    below = ahead.run[0] if ahead.run else None
    opening = below.words if below else ""
    apart = below is None or below.gap or wording.is_fields(opening) or not wording.amounts(text)
    continued = PRONOUN.match(opening) or wording.asks("".join(wording.sentences(opening)[:1]))
    ended = text.endswith((".", "?", ":", "=", "_")) or "?" in text
    return bool(below or ahead.marked) and apart and not (ended or continued)
