"""An app that derives from fixed stories, and ways to drive and read it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from unittest.mock import patch

from textual import events
from textual._xterm_parser import XTermParser
from textual.geometry import Region
from textual.pilot import Pilot
from textual.widget import Widget

from engine.core.refusal import Span
from engine.core.trace import Trace
from engine.ledger import CROSS, SAME, Ledger, Pattern, Tally
from tests import stories
from tutor.app.backend import Backend, Confirmed, Taught
from tutor.app.shell import Workings
from tutor.sheets import Question, Worksheet

SMALL, LARGE = (80, 24), (120, 36)
NEVER = 60.0  # a pace at which nothing moves during a test
COMPARISON, THREE_STEPS = stories.COMPARISON.text, stories.THREE_STEPS.text
VAGUE, AMBIGUITY = stories.VAGUE.text, stories.AMBIGUITY.text
SHEET = Worksheet(
    "Friday [b]practice",
    (
        Question("1", COMPARISON, answer="17"),
        Question("2", THREE_STEPS, answer="24"),
        Question("3a", VAGUE),
        Question("3b", "Colour the largest shape."),
    ),
)


class Fixed(Backend):
    """Answers from `tests.stories`, so that the reader's wording cannot move a picture."""

    def solve(
        self, text: str, taught: Taught, pick: str | None = None, working: str | None = None
    ) -> Trace:
        if working:
            return super().solve(text, taught, working=working)
        return stories.solve(text, pick=pick)

    def solve_as_confirmed(self, text: str, taught: Taught, confirmed: Confirmed) -> Trace:
        return self.solve(text, taught, working=confirmed.get(text))

    def solve_question(self, question: Question, taught: Taught, confirmed: Confirmed) -> Trace:
        return self.solve_as_confirmed(question.text, taught, confirmed)

    def unknown_words(self, text: str, taught: Taught) -> tuple[Span, ...]:
        start = text.find("snaffle")
        return ((start, start + 7),) if start >= 0 and "snaffle" not in taught else ()

    def knows(self, word: str) -> bool:
        return word == "take"

    def vary(self, text: str, count: int, seed: int, taught: Taught) -> list[Trace]:
        return [stories.THREE_STEPS.trace()] if text == COMPARISON else []

    def ledger(self) -> Ledger:
        return Ledger(
            {
                Pattern("more", "add", SAME): Tally(40, 60),
                Pattern("each", "multiply", CROSS): Tally(95, 5),
                Pattern("twice", "multiply", SAME): Tally(38, 0),
                Pattern("lose", "subtract", SAME): Tally(9, 0),
            }
        )

    def replay(self, saved: Trace) -> tuple[Trace, tuple[str, ...]]:
        return saved, ()


def make(subject: str | Trace | Worksheet | None = None, **options: Any) -> Workings:
    app = Workings(subject, **{"pace": 0, "backend": Fixed(), **options})
    app.desk.box.cursor_blink = False
    return app


async def settle(pilot: Pilot[None]) -> None:
    """Waits until the engine's thread has nothing more to do, and the screen has caught up."""
    app = pilot.app
    assert isinstance(app, Workings)
    thread = app.desk.backend._thread
    with patch.object(thread, "submit", wraps=thread.submit) as submit:
        # 1: nothing was submitted but this loop's own marker
        while (submit.call_count != 1 or not app.keyboard.idle) and app.return_code is None:
            submit.reset_mock()
            await app.desk.backend.run(lambda: None)
            await pilot.pause()
            await pilot.pause()


async def press(pilot: Pilot[None], *keys: str) -> None:
    """A key such as "menu:p" opens the menu first."""
    for key in keys:
        await pilot.press(*(["escape", key[5:]] if key.startswith("menu:") else [key]))
        await settle(pilot)


async def paste(pilot: Pilot[None], text: str) -> None:
    pilot.app.post_message(events.Paste(text))
    await settle(pilot)


async def rush(pilot: Pilot[None], typed: str) -> None:
    """All at once, as a terminal sends a paste that it does not bracket."""
    for event in list(XTermParser().feed(typed)):
        pilot.app.post_message(event)
    await settle(pilot)


def post_click(pilot: Pilot[None], x: int, y: int) -> None:
    for kind in (events.MouseDown, events.MouseUp):
        pilot.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))


async def click(pilot: Pilot[None], *labels: str) -> None:
    """Clicks each label in turn, at the last place where the screen shows it."""
    for label in labels:
        rows = seen(pilot.app).splitlines()
        places = [(row.index(label), y) for y, row in enumerate(rows) if label in row]
        assert places, f"{label!r} is not on the screen:\n" + "\n".join(rows)
        post_click(pilot, *places[-1])
        await settle(pilot)


@asynccontextmanager
async def running(app: Workings, size: tuple[int, int] = LARGE) -> AsyncIterator[Pilot[None]]:
    async with app.run_test(size=size, notifications=True) as pilot:
        await settle(pilot)
        yield pilot


def seen(where: Workings | Widget) -> str:
    """The characters on the screen, or on one widget's part of it."""
    app = where if isinstance(where, Workings) else where.app
    region = Region(0, 0, *app.size) if isinstance(where, Workings) else where.region
    strips = app.screen._compositor.render_strips()[region.y : region.bottom]
    return "\n".join(strip.crop(region.x, region.right).text for strip in strips)


def words(where: Workings | Widget) -> str:
    """`seen` as one line without borders, so that wrapping does not matter."""
    return " ".join(seen(where).translate(dict.fromkeys(map(ord, "│┃"), " ")).split())


def marked(app: Workings, kind: str) -> list[str]:
    return [app.desk.box.text[start:end] for start, end in app.desk.box.marks(kind)]


def notices(app: Workings) -> str:
    return " ".join(notice.message for notice in app._notifications)
