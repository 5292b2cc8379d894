"""A worksheet as a list of its questions, each with its status."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from engine.facade import Trace
from tutor.app.backend import Backend, Trouble
from tutor.app.drawing import BLANK, Drawing, Row, line
from tutor.app.screens.dialog import Dialog, Menu
from tutor.app.themes import BAD, GOOD, NOTE, QUIET
from tutor.marking import clearly_differs
from tutor.safe import one_line
from tutor.sheets import Question, Worksheet

MOST_LISTED = 500
_BATCH = 10
_PREVIEW = 400
_LABEL_WIDTH = 12
_STATUSES = {
    "solved": ("✓", GOOD),
    "checked": ("✓", NOTE),
    "differs": ("≠", NOTE),
    "faulty": ("✗", BAD),
    "not read": ("?", NOTE),
    "working": ("✗", BAD),
}
_BLAMED = {"problem": "faulty", "reader": "not read", "working": "working"}


class SheetList(Dialog[int]):
    """Closes with the position of the question to open."""

    def __init__(
        self, sheet: Worksheet, position: int, backend: Backend, solve: Callable[[Question], Trace]
    ) -> None:
        super().__init__(sheet.title or "Worksheet")
        self.total, self.questions = len(sheet.questions), sheet.questions[:MOST_LISTED]
        self.position, self.backend, self.solve = position, backend, solve
        self.margin = min(max((len(q.label) for q in self.questions), default=0), _LABEL_WIDTH)
        self.counts = Counter[str]()
        self.tally = Static(classes="caption")
        self.menu = Menu(*(Option(self._drawing(question, None)) for question in self.questions))

    def body(self) -> ComposeResult:
        yield self.tally
        yield self.menu

    def on_mount(self) -> None:
        self.menu.highlighted = self.position
        self._show_tally()
        self.run_worker(self._solve_all())

    async def _solve_all(self) -> None:
        def solve(questions: tuple[Question, ...]) -> list[Trace]:
            return list(map(self.solve, questions))

        for first in range(0, len(self.questions), _BATCH):
            batch = self.questions[first : first + _BATCH]
            try:
                traces = await self.backend.run(partial(solve, batch))
            except Trouble as trouble:
                self.tally.update(Drawing(line((str(trouble), BAD))))
                return
            for index, (question, trace) in enumerate(zip(batch, traces, strict=True), first):
                self.counts[_status(question, trace)] += 1
                self.menu.replace_option_prompt_at_index(index, self._drawing(question, trace))
            self._show_tally()
        self.menu.scroll_to_highlight()

    def _show_tally(self) -> None:
        lines = [line((f"{self.total:,} question{'' if self.total == 1 else 's'}", "bold"))]
        lines += [
            line((f"{sign} {self.counts[status]} {status}", colour))
            for status, (sign, colour) in _STATUSES.items()
            if self.counts[status]
        ]
        if self.total > MOST_LISTED:
            lines.append(line(f"The first {MOST_LISTED} are listed; “workings batch” does all."))
        self.tally.update(Drawing(Row(tuple(lines))))

    def _drawing(self, question: Question, trace: Trace | None) -> Drawing:
        label, indent = f"{question.label[: self.margin]:>{self.margin}}  ", " " * (self.margin + 2)
        text = one_line(question.text[:_PREVIEW]) + ("…" if len(question.text) > _PREVIEW else "")
        result = line(("reading…", QUIET), mark=indent)
        if trace:
            status = _status(question, trace)
            sign, colour = _STATUSES[status]
            mark = (f"{indent}{sign} {status:<9}", f"bold {colour}")
            result = line((_outcome(question, trace, status), colour), mark=mark)
        return Drawing(line(text, mark=(label, "bold")), result, BLANK)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.close(event.option_index)


def _status(question: Question, trace: Trace) -> str:
    if trace.refusal:
        return _BLAMED[trace.refusal.blame]
    held = "checked" if trace.standing == "checked" else "solved"
    return "differs" if clearly_differs(question, trace) else held


def _outcome(question: Question, trace: Trace, status: str) -> str:
    if trace.refusal:
        more = " Open it to pick a working." if trace.suggestions else ""
        return trace.refusal.message + more
    assert trace.answer
    sentences = [trace.answer.sentence, *(remark.text for remark in trace.rests_on)]
    if status == "differs":
        sentences.append(f"The sheet says {question.answer or 'that there is no answer'}.")
    return " ".join(sentences)
