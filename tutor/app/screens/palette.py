"""Textual's search of all commands."""

from textual import events
from textual.await_complete import AwaitComplete
from textual.command import CommandPalette


class Palette(CommandPalette):
    """The second click of a double one reaches a palette that the first has closed."""

    def on_click(self, event: events.Click) -> None:
        if not (self.is_active and self.size.contains(event.screen_x, event.screen_y)):
            event.prevent_default()

    def dismiss(self, result: None = None) -> AwaitComplete:
        return super().dismiss(result) if self.is_active else AwaitComplete()
