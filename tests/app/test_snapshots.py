"""Pictures of every screen, from fixed stories. Renew them with `pytest --snapshot-update`."""

from collections.abc import Callable
from pathlib import Path

import pytest
from textual.pilot import Pilot
from textual.widgets import Input

from tests.app.support import (
    AMBIGUITY,
    COMPARISON,
    LARGE,
    NEVER,
    SHEET,
    SMALL,
    THREE_STEPS,
    VAGUE,
    make,
    press,
    settle,
)
from tests.guessing import BUS, fix_guesses
from tutor.app.backend import Backend
from tutor.app.examples import Example, Pair
from tutor.app.screens import gallery
from tutor.app.shell import Workings
from tutor.userdata import UserData

Compare = Callable[..., bool]
Scene = tuple[Callable[[], Workings], str]

AT_BOTH_SIZES: dict[str, Scene] = {
    "empty": (make, ""),
    "mid-stream": (lambda: make(COMPARISON, pace=NEVER), "right " * 8),
    "solved": (lambda: make(COMPARISON), ""),
    "refused": (lambda: make(VAGUE), ""),
    "step-selected": (lambda: make(THREE_STEPS), "menu:4 down"),
    "present-step": (lambda: make(COMPARISON), "f5 a left"),
    "gallery": (make, "f4"),
    "worksheet": (lambda: make(SHEET), ""),
    "menu": (lambda: make(COMPARISON), "escape"),
    "trying": (lambda: make(COMPARISON), "ctrl+l tab tab 4 5 enter"),
    "suggested": (lambda: make(BUS, backend=Backend()), ""),
    "checked": (lambda: make(BUS, backend=Backend()), "f6"),
    "help": (make, "f1"),
}
AT_THE_SMALL_SIZE: dict[str, Scene] = {
    "light": (lambda: make(COMPARISON, theme="light"), "menu:1"),
    "high-contrast": (lambda: make(AMBIGUITY, theme="high-contrast"), ""),
    "present-numberless": (lambda: make(COMPARISON), "f5 n q"),
    "pupil": (lambda: make(COMPARISON), "ctrl+g 4 5 enter"),
    "pick": (lambda: make(AMBIGUITY), "menu:r"),
    "picked": (lambda: make(AMBIGUITY), "menu:r enter"),
    "teach": (lambda: make("I snaffle 3 pens."), "ctrl+t enter"),
    "taught-words": (make, "escape w"),
    "examples": (make, "f2"),
    "history": (lambda: make(COMPARISON), "f3"),
    "ledger": (make, "escape l"),
    "save": (lambda: make(COMPARISON), "ctrl+s"),
    "variants": (lambda: make(COMPARISON), "menu:v"),
}


def matches(snap_compare: Compare, scene: Scene, size: tuple[int, int]) -> bool:
    build, keys = scene

    async def play(pilot: Pilot[None]) -> None:
        await settle(pilot)
        await press(pilot, *keys.split())
        for field in pilot.app.screen.query(Input):
            field.cursor_blink = False

    return snap_compare(build(), terminal_size=size, run_before=play)


@pytest.fixture(autouse=True)
def fixed_lists(folder: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    solved, refused = Example("", COMPARISON, "17"), Example("", VAGUE, None)
    monkeypatch.setattr(gallery, "PAIRS", (Pair("A pair", "What it shows.", solved, refused),))
    fix_guesses(monkeypatch)
    UserData(folder).teach("conker", "nut")


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=["80x24", "120x36"])
@pytest.mark.parametrize("name", AT_BOTH_SIZES)
def test_screen(snap_compare: Compare, name: str, size: tuple[int, int]) -> None:
    assert matches(snap_compare, AT_BOTH_SIZES[name], size)


@pytest.mark.parametrize("name", AT_THE_SMALL_SIZE)
def test_small_screen(snap_compare: Compare, name: str) -> None:
    assert matches(snap_compare, AT_THE_SMALL_SIZE[name], SMALL)
