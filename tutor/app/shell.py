"""The application: themes, settings and the command palette, around the desk."""

from __future__ import annotations

import os
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

from textual import events
from textual.app import App, SystemCommand
from textual.driver import Driver
from textual.screen import Screen

from tutor.app import collector
from tutor.app.backend import Backend
from tutor.app.board import SHORT_SCREEN
from tutor.app.commands import COMMANDS
from tutor.app.keyboard import Keyboard
from tutor.app.screens.desk import Desk
from tutor.app.themes import NO_COLOUR, THEME_NAMES, THEMES
from tutor.userdata import UserData, data_folder

if TYPE_CHECKING:
    from engine.facade import Trace
    from tutor.sheets import Worksheet


class Workings(App[None]):
    TITLE = "Workings"
    CSS_PATH = "style.tcss"
    ALLOW_SELECT = False  # Textual crashes if a drag starts on a notice that has just gone.
    VERTICAL_BREAKPOINTS = [(0, "-short"), (SHORT_SCREEN, "-tall")]  # noqa: RUF012

    def __init__(
        self,
        subject: str | Trace | Worksheet | None = None,
        *,
        visitor: bool = False,
        pace: float | None = None,
        theme: str | None = None,
        backend: Backend | None = None,
    ) -> None:
        self._colourless = "NO_COLOR" in os.environ
        super().__init__(ansi_color=self._colourless or None)
        self.animation_level = "none"
        self.data = UserData(None if visitor else data_folder())
        settings = self.data.settings()
        for each in (*THEMES, NO_COLOUR):
            self.register_theme(each)
        wanted = next((t for t in (theme, settings.theme) if t in THEME_NAMES), THEME_NAMES[0])
        # Assigning to `theme` would parse and apply every stylesheet twice before the first frame.
        self.set_reactive(App.theme, NO_COLOUR.name if self._colourless else wanted)
        self.stylesheet.set_variables(self.get_css_variables())
        self.desk = Desk(
            subject,
            backend=backend or Backend(),
            data=self.data,
            visitor=visitor,
            pace=settings.pace if pace is None else pace,
        )
        self.keyboard = Keyboard(self, super().on_event, lambda: self.desk.busy)

    def get_driver_class(self) -> type[Driver]:
        usual = super().get_driver_class()
        if usual.__name__ != "LinuxDriver":
            return usual
        from tutor.app.terminal import Terminal

        return Terminal

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.AppBlur):
            return  # Textual would drop the focus and stop drawing the footer; a browser starts so.
        quitting = isinstance(event, events.Key) and event.key == "ctrl+q"
        if isinstance(event, events.Key | events.Paste) and not (event.is_forwarded or quitting):
            self.keyboard.take(event)
        else:
            await super().on_event(event)

    def on_ready(self) -> None:
        collector.settle()

    def get_default_screen(self) -> Screen[Any]:
        return self.desk

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        """Replaces Textual's own commands, one of which writes a file."""
        for command in COMMANDS:
            if self.desk.allows(command.action):
                run = partial(self._run_on_desk, command.action)
                yield SystemCommand(command.title, f"Key: {command.shortest_way}", run)

    def action_command_palette(self) -> None:
        from tutor.app.screens.palette import Palette

        if not Palette.is_open(self):  # type: ignore[arg-type]
            self.push_screen(Palette())

    async def _run_on_desk(self, action: str) -> None:
        while len(self.screen_stack) > 1:
            await self.screen.dismiss(None)
        await self.run_action(action, self.desk)

    def action_next_theme(self) -> None:
        if self._colourless:
            self.notify("Colours are off, because NO_COLOR is set.")
            return
        self.theme = THEME_NAMES[(THEME_NAMES.index(self.theme) + 1) % len(THEME_NAMES)]
        self.data.set_theme(self.theme)
        self.desk.report_notices()
