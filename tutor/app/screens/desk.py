"""The main screen: the problem above the five panels."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding, BindingType
from textual.screen import Screen
from textual.widgets import Footer, TextArea

from tutor.app import collector
from tutor.app.backend import Backend, Trouble
from tutor.app.board import Board
from tutor.app.commands import COMMANDS, PICKING
from tutor.app.footer import fitted
from tutor.app.panel import Panel
from tutor.app.problem_box import CAPACITY, ProblemBox
from tutor.app.status import Status
from tutor.safe import printable
from tutor.userdata import UserData

if TYPE_CHECKING:
    from textual.notifications import SeverityLevel

    from engine.facade import Span, Trace
    from tutor.app.timeline import Derivation
    from tutor.sheets import Worksheet

T = TypeVar("T")
Errand = Callable[..., Awaitable[None]]  # takes the desk first

PACES = (0, 0.15, 0.3, 0.6, 1, 1.5, 2.5, 4)
TYPING_PAUSE = 0.3
_TAGLINE = "reads a word problem, and shows verified steps or says why not"
_WARM_UP = "Ann has 3 pens. She gets 2 more. How many pens does she have?"
_IN_THE_BACKGROUND = ("warm-up", "loading", "marking")
_NEEDS_DERIVATION = {"pause", "step", "skip", "replay", "zoom"}
_NEEDS_DERIVATION |= {"pupil", "variants", "copy", "save", "pick", "working"}


class Desk(Screen[None]):
    AUTO_FOCUS = ""  # no focus means "watching", and must survive a dialog
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "menu", "Menu"),
        *(binding for command in COMMANDS for binding in command.bindings),
        *(Binding(key, f"take({place})", show=False) for place, key in enumerate(PICKING)),
        Binding("up,down", "panel('')", show=False),
        Binding("enter", "solve", show=False),
    ]

    def __init__(
        self,
        subject: str | Trace | Worksheet | None,
        *,
        backend: Backend,
        data: UserData,
        visitor: bool,
        pace: float,
    ) -> None:
        super().__init__()
        self._subject = subject
        self.backend, self.data, self.visitor = backend, data, visitor
        self.status, self.box, self.board = Status(), ProblemBox(), Board(pace, self._follow_board)
        self.source = ""  # where the problem on show came from
        self.sheet: Worksheet | None = None
        self.sheet_position = 0
        self.variant_seed = 0
        self._solving: object = None  # the job whose trace is awaited
        self._loaded_errands: dict[str, Errand] = {}

    def compose(self) -> ComposeResult:
        yield self.status
        yield self.box
        yield self.board
        yield Footer(show_command_palette=False)

    def on_mount(self) -> None:
        self.set_focus(self.box)
        self._update_status()
        self.call_after_refresh(self._begin)

    def _begin(self) -> None:
        """Runs after the first frame, which the engine's loading must not hold up."""
        from engine.facade import Trace

        self.report_notices()
        subject = self._subject
        if subject is None:
            self.start(partial(self._derive, partial(self.backend.solve, _WARM_UP, {})), "warm-up")
        elif isinstance(subject, str):
            self.start(partial(self.solve, subject))
        elif isinstance(subject, Trace):
            self.start(partial(self.open_trace, subject, "Saved trace"))
        else:
            self.sheet = subject
            self.action_errand("worksheet")
        self.start(self._errands, "loading")

    # What errands use

    @property
    def derivation(self) -> Derivation | None:
        return self.board.moment.derivation if self.board.moment else None

    @property
    def edited(self) -> bool:
        """The box no longer holds the problem that the panels are about."""
        return self.derivation is not None and not self.box.holds(self.derivation.trace.text)

    @property
    def busy(self) -> bool:
        """A problem is being read, or a dialog is on its way."""
        return self.is_active and any(
            worker.node is self
            and worker.group not in _IN_THE_BACKGROUND
            and not worker.is_finished
            for worker in self.workers
        )

    def start(self, job: Callable[[], Awaitable[object]], group: str = "solving") -> None:
        """Runs `job` in the background, in place of any earlier job of its group."""

        async def guarded() -> None:
            try:
                await job()
            except Trouble as trouble:
                self.say(str(trouble), "error")
            self.report_notices()

        self.run_worker(guarded, group=group, exclusive=True)  # type: ignore[arg-type]

    async def ask(self, screen: Screen[T]) -> T | None:
        """The screen's result; None at once if the user has opened something else meanwhile."""
        return await self.app.push_screen_wait(screen) if self.is_active else None

    def say(self, message: str, severity: SeverityLevel = "information") -> None:
        timeout = 4 if severity == "information" else 10
        self.notify(printable(message), severity=severity, timeout=timeout, markup=False)

    def report_notices(self) -> None:
        for notice in self.data.take_notices():
            self.say(notice, "warning")

    async def solve(self, text: str, source: str = "", play: bool = True) -> Derivation:
        taught, confirmed = self.data.taught_words(), self.data.workings()
        job = partial(self.backend.solve_as_confirmed, text, taught, confirmed)
        derivation = await self.show(text, job, source, play=play)
        if text.strip() and len(text) <= CAPACITY:
            self.data.remember(text)
        return derivation

    async def open_trace(self, trace: Trace, source: str) -> None:
        await self.show(trace.text, lambda: trace, source, recheck=True)

    async def show(
        self,
        text: str,
        job: Callable[[], Trace],
        source: str,
        *,
        recheck: bool = False,
        play: bool = True,
        from_the_steps: bool = False,
    ) -> Derivation:
        """Puts `text` in the box, and plays the trace that `job` makes of it."""
        self.board.clear()
        self.refresh_bindings()
        self.workers.cancel_group(self, "marking")
        with self.box.prevent(TextArea.Changed):
            self.box.put(text)
        self.set_focus(None)
        self.source, self._solving = source, job
        self._update_status()
        try:
            derivation = await self._derive(job, recheck)
        finally:
            if wanted := self._solving is job:
                self._solving = None
                self._update_status()
        if wanted:
            self.board.start(derivation, play, derivation.first_step if from_the_steps else 1)
            self.refresh_bindings()
        return derivation

    async def _derive(self, job: Callable[[], Trace], recheck: bool = False) -> Derivation:
        def work() -> Derivation:
            from tutor.app.rehearsal import rehearse

            return rehearse(*self.backend.replay(job())) if recheck else rehearse(job())

        return await self.backend.run(work)

    # Keeping the box and the top line in step with the panels

    def _follow_board(self, spans: tuple[Span, ...]) -> None:
        moment, current = self.board.moment, not self.edited
        refusal = moment.trace.refusal if moment and moment.finished and current else None
        self.box.mark("fault", [refusal.span] if refusal and refusal.span else [])
        self.box.mark("linked", spans if current else ())
        self._update_status()

    def _update_status(self) -> None:
        moment = self.board.moment
        self.board.set_class(self.edited, "stale")
        self.box.say_basis(moment.derivation.basis if moment and not self.edited else "")
        if self.box.marks("unknown"):
            self.status.show("", "Workings does not know the underlined words")
        elif moment is None:
            self.status.show(*((self.source, "Reading…") if self._solving else (_TAGLINE, "")))
        elif self.edited:
            self.status.show("", "Edited: press Enter to solve it")
        elif moment.finished:
            self.status.show(self.source, "↑↓ see the words · type a new problem")
        else:
            progress = (moment.position, len(moment.derivation.beats))
            self.status.show(self.source, "Reading" if self.board.playing else "Paused", progress)

    def on_problem_box_submitted(self) -> None:
        self.action_solve()

    def on_key(self, event: events.Key) -> None:
        """Typing goes to the box, wherever the focus is."""
        if event.is_printable and event.character and event.key not in self.active_bindings:
            event.stop()
            self.action_type(event.character)

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self.action_type(event.text)

    def on_resize(self) -> None:
        self.refresh_bindings()

    def on_text_area_changed(self) -> None:
        self.box.clear_marks()
        self._update_status()
        self.start(self._mark_unknown_words, "marking")

    async def _mark_unknown_words(self) -> None:
        await asyncio.sleep(TYPING_PAUSE)
        text, taught = self.box.text, self.data.taught_words()
        spans = await self.backend.run(partial(self.backend.unknown_words, text, taught))
        if text == self.box.text:
            self.box.mark("unknown", spans)
            self._update_status()

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if self.box.has_focus:
            self.board.pause()

    # Actions

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        return fitted(super().active_bindings, self.app.size.width)

    def allows(self, action: str) -> bool:
        """Whether a command's action, such as "step(1)" or "errand('copy')", applies now."""
        name, _, argument = action.partition("(")
        name = argument.strip("')") if name == "errand" else name
        if name == "worksheet":
            return self.sheet is not None
        if name == "open":
            return not self.visitor
        if name == "forget":
            return bool(self.derivation and self.derivation.basis)
        if name == "take":  # only what is on the screen
            return bool(self.board.moment and self.board.moment.finished)
        if name == "solve":
            return self.edited or self.derivation is None
        return name not in _NEEDS_DERIVATION or self.derivation is not None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "errand":
            return self.allows(str(parameters[0]))
        return self.allows(action)

    def action_errand(self, name: str, *arguments: object) -> None:
        async def errand() -> None:
            await (await self._errands())[name](self, *arguments)

        if name != "menu":  # which carries on afterwards
            self.board.pause()
        if not any(worker.group == name and not worker.is_finished for worker in self.workers):
            self.start(errand, name)

    async def _errands(self) -> dict[str, Errand]:
        """They import the engine, which only its own thread may load."""
        if not self._loaded_errands:
            module = await self.backend.run(partial(import_module, "tutor.app.errands"))
            self._loaded_errands = module.ERRANDS
            collector.settle()
        return self._loaded_errands

    def action_solve(self) -> None:
        if self.box.text.strip():
            self.start(partial(self.solve, self.box.text))
        else:
            self.say("Type a problem first, or press F2 for examples.")

    def action_type(self, text: str) -> None:
        """Begins a new problem, unless she was in the middle of one."""
        afresh = self.focused is not self.box and self.derivation is not None and not self.edited
        self.set_focus(self.box)
        self.box.write(text, afresh=afresh)

    def action_take(self, place: int) -> None:
        self.action_errand("take", place)

    async def on_panel_pressed(self, event: Panel.Pressed) -> None:
        await self.run_action(event.action)

    def action_pause(self) -> None:
        if self.board.playing:
            self.board.pause()
        else:
            self.board.play()

    def action_step(self, beats: int) -> None:
        self.board.step(beats)

    def action_skip(self) -> None:
        self.board.skip()

    def action_replay(self) -> None:
        if self.derivation:
            self.board.start(self.derivation, play=self.board.pace > 0)

    def action_pace(self, slower: int) -> None:
        now = self.board.pace
        if slower > 0:
            pace = min((pace for pace in PACES if pace > now), default=now)
        else:
            pace = max((pace for pace in PACES if pace < now), default=now)
        self.board.pace = pace
        self.data.set_pace(pace)
        if self.board.playing:
            self.board.play()
        self.app.clear_notifications()
        self.say(f"Pace: {pace:g} s a step." if pace else "Pace off: everything shows at once.")
        self.report_notices()

    def action_zoom(self) -> None:
        self.board.zoom(not self.board.zoomed)

    def action_panel(self, name: str) -> None:
        panel = self.board.panels.get(name, self.board.active)
        if panel.entries:
            self.set_focus(panel)
            panel.action_first()

    def action_menu(self) -> None:
        self.box.mark("linked", ())
        self.action_errand("menu")
        if self.derivation and not self.edited:
            self.set_focus(None)

    def action_edit(self) -> None:
        self.set_focus(self.box)
        self.box.move_cursor(self.box.document.end)

    def action_new(self) -> None:
        self.source, self._solving = "", None
        self.board.clear()
        self.board.zoom(False)
        self.box.put("")
        self.set_focus(self.box)
        self.refresh_bindings()
