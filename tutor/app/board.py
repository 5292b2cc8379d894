"""The five panels together, playing a derivation beat by beat."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.timer import Timer

from tutor.app.panel import PANELS, Panel

if TYPE_CHECKING:
    from engine.facade import Span
    from tutor.app.timeline import Derivation, Moment

SHORT_SCREEN = 32  # rows
# Each panel's share of its row: as a rule, and with suggestions to choose from but no chain.
_WIDTHS = ((1, 1, 1, 2, 3), (1, 2, 1, 1, 2))


class Board(Vertical):
    """`pace` is the seconds between beats; at 0 a derivation appears whole.

    `moved` is called with the words of the problem now in question, whenever what is shown changes.
    It is a call and not a message so that the problem box is redrawn in the same frame.
    """

    def __init__(self, pace: float, moved: Callable[[tuple[Span, ...]], None]) -> None:
        super().__init__()
        self._announce = moved
        self.pace = pace
        self.moment: Moment | None = None
        self.panels = {name: Panel(name) for name in PANELS}
        self._marked: Panel | None = None
        self.zoomed = False
        self._timer: Timer | None = None

    def compose(self) -> ComposeResult:
        panels = list(self.panels.values())
        yield Horizontal(*panels[:3], id="reading")
        yield Horizontal(*panels[3:], id="result")

    @property
    def active(self) -> Panel:
        """The panel being filled, or else the one that the user went to."""
        return self._marked or self.panels["clauses"]

    @property
    def playing(self) -> bool:
        return self._timer is not None

    def start(self, derivation: Derivation, play: bool = True, position: int = 1) -> None:
        self.pause()
        self._name_chain("Chain" if derivation.doubts else derivation.basis and "Checked chain")
        self._go(derivation.at(position))
        if play:
            self.play()

    def clear(self) -> None:
        self.pause()
        self.moment = None
        self._name_chain("")
        for panel in self.panels.values():
            panel.show(())
        self._unmark()
        self._share_room()
        self._announce(())

    def _name_chain(self, title: str) -> None:
        self.panels["chain"].rename(title or PANELS["chain"][0])

    def play(self) -> None:
        self.pause()
        if self.moment is None or self.moment.finished:
            return
        if not self.pace:
            self.skip()
            return
        self._timer = self.set_interval(self.moment.derivation.interval(self.pace), self._tick)
        self._announce(self.moment.beat.spans)

    def pause(self) -> None:
        if self._timer and self.moment:
            self._timer.stop()
            self._timer = None
            self._announce(self.moment.beat.spans)

    def step(self, beats: int) -> None:
        self.pause()
        if self.moment:
            self._go(self.moment.derivation.at(self.moment.position + beats))

    def skip(self) -> None:
        self.pause()
        if self.moment:
            self._go(self.moment.derivation.end)

    def _tick(self) -> None:
        if self.playing and self.moment:
            self._go(self.moment.derivation.at(self.moment.position + 1))
            if self.moment.finished:
                self.pause()

    def _go(self, moment: Moment) -> None:
        if isinstance(self.screen.focused, Panel):
            self.screen.focused.highlighted = None
            self.screen.set_focus(None)
        self._draw(moment)
        self._activate(self.panels[moment.beat.panel])
        self._announce(moment.beat.spans)

    def _draw(self, moment: Moment) -> None:
        from tutor.app.panels import contents

        self.moment = moment
        for name, entries in contents(moment).items():
            self.panels[name].show(entries, filling=name == moment.beat.panel)

    def zoom(self, zoomed: bool) -> None:
        self.zoomed = zoomed
        self._share_room()

    def _activate(self, panel: Panel) -> None:
        if panel is not self._marked:
            self._unmark()
            panel.set_active(True)
            self._marked = panel
        self._share_room()

    def _unmark(self) -> None:
        if self._marked:
            self._marked.set_active(False)
            self._marked = None

    def _share_room(self) -> None:
        """The active panel's row gets more of a short screen; zoomed, the panel gets it all.

        A class on the row would do this too, but restyles every panel in the middle of a step.
        """
        cramped = self.moment is not None and self.app.size.height < SHORT_SCREEN
        offering = bool(self.moment and self.moment.trace.suggestions)
        for row in self.children:
            holds_active = row is self.active.parent
            larger = row.id == "reading" if offering else holds_active
            row.styles.height = ("1.6fr" if offering else "2fr") if cramped and larger else "1fr"
            row.display = holds_active or not self.zoomed
        for panel, width in zip(self.panels.values(), _WIDTHS[offering], strict=True):
            panel.styles.width = f"{width}fr"
            panel.display = panel is self.active or not self.zoomed

    def on_resize(self) -> None:
        self._share_room()

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Panel) and event.widget.has_focus:
            self.pause()
            self._activate(event.widget)

    def on_panel_chosen(self, event: Panel.Chosen) -> None:
        if self.moment:
            if event.entry.step is not None:
                self._draw(self.moment.derivation.at(self.moment.position, event.entry.step))
            self._announce(event.entry.spans)
