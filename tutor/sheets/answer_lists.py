"""Finds a sheet's lists of answers, by what they hold as well as by what they are called."""

import re

from tutor.sheets import endings, wording
from tutor.sheets.budget import check_time, in_time
from tutor.sheets.entries import BARE_ENTRY, ENTRY, AnswerList, is_heading, read_entries
from tutor.sheets.lines import Line
from tutor.sheets.markers import number_of
from tutor.sheets.wording import pattern

_LOOK_AHEAD = 20
_NAMES_ANSWERS = pattern(
    r"\b(?:answers|answer[ -]?(?:key|sheet|page|guide|list)|solutions|memo(?:randum)?"
    r"|mark(?:ing)? (?:scheme|guide|key)|solution key|teacher['’]?s?['’]? (?:copy|key|notes?"
    r"|page|only|use|version|edition|guide)|for (?:the )?(?:teachers?|parents?|grown-ups))\b"
    r"|^\W*(?:key|ans|answer)\W*(?=$|\(?(?:Q ?)?1[.)]\s)|[-–—:(] ?key\W*$"
    r"|^(?:q\w*\.?|no\.?|#)[ |]+(?:working(?: out)?[ |]+)?(?:correct )?answer\b"
)
_FIRST_ENTRY = re.compile(r"(?:[:–—-]\s*|\s(?=\(?(?:Q ?)?1[.)]\s))(?=\(?(?:Q ?)?[\d$£€]|\(?a[.)])")


def with_answer_lists(blocks: list[Line]) -> list[Line | AnswerList]:
    """The same blocks, with each list of answers gathered into one value."""
    return _Finder(blocks).found()


def names_answers(text: str) -> bool:
    head = text[:200].removesuffix(_listed_after(text[:200]))
    if len(head.split()) > 14 or "?" in head or not _NAMES_ANSWERS.search(head):
        return False
    return not (wording.amounts(head) and head.endswith("."))


def _listed_after(heading: str) -> str:
    """The answers that share a line with their heading."""
    named = _NAMES_ANSWERS.search(heading[:200])
    found = named and _FIRST_ENTRY.search(heading, max(0, named.end() - 2))
    return heading[found.end() :] if found else ""


def _opening(block: Line) -> str:
    return re.sub(r"\W", "", block.words[:200].partition("?")[0].lower())[:80]


def _number(block: Line) -> int:
    return number_of(block.marker.label) if block.marker and block.marker.kind == "number" else 0


def _is_entry(line: Line) -> bool:
    if wording.BLANK.search(line.words):
        return False
    listed = line.cells or BARE_ENTRY.match(line.text)
    return endings.is_answer(line.words) or bool(listed and wording.quantities(line.words))


def _only_states(text: str) -> bool:
    """ "Tom has 8 pens now." gives a pupil nothing to do."""
    task = wording.sets_a_task(text) or wording.is_instruction(text)
    return not task and text.endswith(".") and bool(wording.quantities(text))


class _Finder:
    def __init__(self, blocks: list[Line]) -> None:
        self._blocks = blocks
        self._said: set[str] = set()
        self._last = 0  # The number of the last question.
        self._questions = 0

    def found(self) -> list[Line | AnswerList]:
        found: list[Line | AnswerList] = []
        at = 0
        while at < len(self._blocks):
            check_time()
            block = self._blocks[at]
            headed = self._heads_answers(at)
            if headed or (self._questions and self._starts_answers(at)):
                end = self._end(at + 1)
                found.append(_read(self._blocks[at:end], headed))
                at = end
                continue
            self._last = _number(block) or self._last
            self._questions += wording.sets_a_task(block.words) and (
                bool(block.marker) or wording.is_question(block.words)
            )
            self._said.add(_opening(block))
            found.append(block)
            at += 1
        return found

    def _repeats(self, block: Line) -> bool:
        return len(opening := _opening(block)) > 15 and opening in self._said

    def _heads_answers(self, at: int) -> bool:
        block = self._blocks[at]
        if block.role == "margin" or (block.marker and block.marker.style[-1:] not in ("A", "•")):
            return False
        names = [line.cells[0].lower() for line in self._blocks[at : at + 2] if line.cells]
        if len(names) == 2 and re.match(r"q|no\b|#", names[0]) and names[1].startswith("ans"):
            return any(self._blocks[at + 1].cells[1:])  # Numbers in one row, answers in the next.
        if not names_answers(block.words):
            return False
        if rest := _listed_after(block.words):
            first = ENTRY.match(rest)  # "Answers: a) 4 b) 5" belongs to the question above it.
            own = endings.is_labelled(block.words) and not (first and not first["letter"])
            return not own and not wording.BLANK.search(rest) and self._questions > 0
        # "Answer" and "Check your answers" head a list only if it starts from the first question.
        weak = re.fullmatch(r"\W*(?:key|ans|answer)\W*", block.words, re.IGNORECASE) or re.search(
            r"\b(?:your|all|the) answers", block.words, re.IGNORECASE
        )
        for ahead in range(at + 1, min(at + _LOOK_AHEAD, len(self._blocks))):
            line = self._blocks[ahead]
            if _number(line):
                restarts = _number(line) <= self._last
                return (restarts or not weak) and self._is_an_answer(ahead)
            if line.role == "margin" or wording.is_fields(line.words) or self._repeats(line):
                continue
            if wording.is_question(line.words) or (line.marker and wording.asks(line.words)):
                return False
            if _is_entry(line) and weak:
                bare = BARE_ENTRY.match(line.text)
                return bare is not None and bare[1] == "1" and "=" not in line.words[4:]
            if _is_entry(line) or (wording.amounts(line.words) and not weak):
                return self._questions > 0 and not self._tells_a_story(ahead)
        return False

    def _tells_a_story(self, at: int) -> bool:
        lines = self._blocks[at : at + 3]
        asks = any(wording.is_question(line.words) and not self._repeats(line) for line in lines)
        return lines[0].words.endswith(".") and asks

    def _is_an_answer(self, at: int) -> bool:
        """Under a title such as "Answer Key", the questions themselves may follow."""
        text = self._item_text(at)
        if endings.is_blank(text) or self._is_new_question(at):
            return False
        return self._questions > 0 or not wording.sets_a_task(text)

    def _item_text(self, at: int) -> str:
        """The words from one number to the next."""
        words = [self._blocks[at].words[:2000]]
        for block in self._blocks[at + 1 : at + 8]:
            if _number(block) or block.role == "heading" or wording.names_a_section(block.words):
                break
            if block.role != "margin" and not wording.is_instruction(block.words):
                words.append(block.words[:500])
        return " ".join(words).strip()

    def _is_new_question(self, at: int) -> bool:
        block = self._blocks[at]
        if self._repeats(block) or endings.is_answer(block.words):
            return False
        text = self._item_text(at)
        if not wording.asks(text):
            return False
        story = text.rpartition("?")[0]
        ending = endings.take_apart(text)
        if not (ending.answer or ending.working):
            return "?" in text or wording.asks_amount(text) or bool(wording.BLANK.search(text))
        return _number(block) > self._last and wording.amounts(story) > 1

    def _starts_answers(self, at: int) -> bool:
        """With no heading, numbers that start again are answers if they hold only results."""
        block, above = self._blocks[at], self._blocks[at - 1]
        if _number(block) != 1 or not block.marker:
            return False
        if (block.marker.style == "()" and "?" in above.words) or (
            block.indent > above.indent + 1 and above.marker and not block.gap
        ):
            return False  # Options.
        if above.marker and not wording.is_finished(above.words.rstrip(":")):
            return False  # Parts of "How many are in:".
        if not above.marker and "?" not in above.words and wording.sets_a_task(above.words):
            return False  # "Convert these to metres."
        later = range(at, min(at + _LOOK_AHEAD, len(self._blocks)))
        items = [each for each in later if _number(self._blocks[each])][:3]
        if all(self._repeats(self._blocks[each]) for each in items):
            return bool(endings.take_apart(self._item_text(at)).answer)
        texts = [self._item_text(each) for each in items]
        firsts = (self._blocks[each].words or text for each, text in zip(items, texts, strict=True))
        results = [endings.is_answer(ENTRY.split(text)[0].strip(" ,;") or text) for text in firsts]
        if any(map(wording.asks, texts[:2])):
            return False
        set_by_the_line_above = wording.is_instruction(above.words) and not above.marker
        stated = all(map(_only_states, texts)) and not (
            set_by_the_line_above and above.words[-1] == ":"
        )
        return stated or 2 * sum(results) > len(results)

    def _end(self, start: int) -> int:
        """Where questions start again, with the headings and the story above them."""
        after_entries = start
        for at in in_time(range(start, len(self._blocks))):
            block = self._blocks[at]
            if self._resumes(at):
                loose = range(after_entries, at)
                return next((each for each in loose if _leads_in(self._blocks[each])), at)
            if block.marker or _is_entry(block) or names_answers(block.words):
                after_entries = at + 1
        return len(self._blocks)

    def _resumes(self, at: int) -> bool:
        block = self._blocks[at]
        if number := _number(block):
            return (number > self._last or number == 1) and self._is_new_question(at)
        if (
            block.role == "margin"
            or block.cells
            or (block.marker and block.marker.kind == "letter")
        ):
            return False
        whole = wording.is_question(block.words) and wording.amounts(block.words) > 1
        return whole and block.gap and block.words.endswith("?") and not self._repeats(block)


def _leads_in(block: Line) -> bool:
    return is_heading(block) or wording.is_instruction(block.words)


def _read(blocks: list[Line], headed: bool) -> AnswerList:
    if not headed or blocks[0].cells:
        return read_entries(blocks)
    heading = blocks[0].whole
    rest = _listed_after(heading)
    listed = read_entries([Line(rest), *blocks[1:]] if rest else blocks[1:], heading[:80])
    listed.aside.insert(0, heading.removesuffix(rest).strip())
    return listed
