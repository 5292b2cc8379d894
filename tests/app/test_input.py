"""Typing, pasting and clicking: nothing runs by accident, and nothing crashes."""

import random
from pathlib import Path

import pytest
from textual import events

from engine.tracefile import load_trace
from tests.app.support import (
    AMBIGUITY,
    COMPARISON,
    LARGE,
    SHEET,
    SMALL,
    THREE_STEPS,
    VAGUE,
    click,
    make,
    paste,
    post_click,
    press,
    running,
    rush,
    seen,
    settle,
    words,
)
from tutor.app.commands import COMMANDS


@pytest.fixture(autouse=True)
def here(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("before", ["", "tab tab down", "f3 escape", "home"])
@pytest.mark.parametrize("typed", ["queenie has 3 pens", "12 birds + 1", "- a Pen?"])
async def test_typing_after_a_solve_begins_a_new_problem(before: str, typed: str) -> None:
    app = make(COMPARISON)
    async with running(app) as pilot:
        await press(pilot, *before.split())
        await rush(pilot, typed)
        assert (app.desk.box.text, app.screen, app.return_code) == (typed, app.desk, None)


async def test_a_stray_letter_is_undone_and_a_paste_replaces_the_problem() -> None:
    app = make(COMPARISON)
    async with running(app) as pilot:
        await press(pilot, "q", "ctrl+z")
        assert (app.desk.box.text, app.desk.edited) == (COMPARISON, False)
        await press(pilot, "escape", "escape")
        await paste(pilot, VAGUE)
        assert app.desk.box.text == VAGUE


async def test_a_problem_typed_into_the_menu_goes_to_the_box() -> None:
    app = make(COMPARISON)
    async with running(app) as pilot:
        await press(pilot, "escape")
        await rush(pilot, "Quinn has")
        assert app.desk.box.text == "Quinn has"


@pytest.mark.parametrize("line_end", ["\r", "\r\n", "\n"])
async def test_lines_pasted_without_brackets_stay_one_problem(line_end: str) -> None:
    app = make(VAGUE)
    async with running(app) as pilot:
        await rush(pilot, line_end.join(["Al has\t3 pens.", "", "q is next.", "How many?"]))
        assert app.desk.box.text == "Al has 3 pens.\n\nq is next.\nHow many?"
        assert app.data.history() == [VAGUE]


async def test_keys_typed_ahead_of_a_dialog_reach_it() -> None:
    app = make(COMPARISON)
    async with running(app) as pilot:
        await rush(pilot, "\x0745\r")  # ctrl+g
        assert "31 + 14" in words(app)
        assert app.desk.box.text == COMPARISON


async def test_undoing_a_paste_taller_than_the_box() -> None:
    app = make()
    async with running(app, SMALL) as pilot:
        await paste(pilot, "a\nb\nc\nd\ne")
        await press(pilot, "ctrl+z")
        assert app.desk.box.text == ""
        await press(pilot, "ctrl+y")
        assert app.desk.box.text == "a\nb\nc\nd\ne"


async def test_a_double_click_outside_the_palette_closes_it_once() -> None:
    app = make()
    async with running(app, SMALL) as pilot:
        await press(pilot, "ctrl+p")
        for _ in range(2):
            post_click(pilot, 1, 22)
        await settle(pilot)
        assert app.screen is app.desk


async def test_the_footer_survives_losing_the_window_and_always_fits() -> None:
    app = make(SHEET)
    async with running(app) as pilot:
        app.post_message(events.AppBlur())
        await press(pilot, "enter")
        for size in (SMALL, (100, 30), LARGE):
            await pilot.resize_terminal(*size)
            await settle(pilot)
            footer = seen(app).splitlines()[-1].strip()
            assert footer.startswith("esc Menu") and footer.endswith("? Help")


@pytest.mark.parametrize(
    ("keys", "shown"), [("ctrl+g 3 0 enter", "✓"), ("f5", "The story"), ("menu:v", "No other")]
)
async def test_an_edited_problem_is_solved_before_it_is_used(keys: str, shown: str) -> None:
    app = make(COMPARISON)
    async with running(app) as pilot:
        await paste(pilot, THREE_STEPS)
        await press(pilot, *keys.split())
        assert app.desk.derivation.trace.text == THREE_STEPS
        assert shown in words(app)


async def test_what_is_saved_is_the_edited_problem() -> None:
    app = make(COMPARISON)
    async with running(app) as pilot:
        await paste(pilot, THREE_STEPS)
        await press(pilot, "ctrl+s", "down", "enter", "enter")
    assert load_trace(Path("workings.json").read_bytes()).text == THREE_STEPS


async def test_the_mouse_alone_reaches_every_command() -> None:
    app = make(AMBIGUITY)
    async with running(app, SMALL) as pilot:
        await click(pilot, "is Tom")
        assert "Tom has 6 cards" in words(app)
        await click(pilot, "Menu")
        assert [each.title for each in COMMANDS if each.title not in seen(app)] == []
        await click(pilot, "Save the", "Markdown", "OK")
        assert Path("workings.md").exists()
        await click(pilot, "Menu", "Teach a word")
        assert "Which word" in words(app)
        await click(pilot, "Close", "Present", "Tom has 8", "Tom has 8")
        assert app.screen.page == 2
        await click(pilot, "Leave", "Menu", "Gallery", "Ava has 12")
        assert app.desk.box.text.startswith("Ava has 12")
        await click(pilot, "Menu", "New problem")
        assert (app.desk.box.text, app.focused) == ("", app.desk.box)


_KEYS = [
    *sorted({key for command in COMMANDS for key in command.keys} - {"ctrl+q"}),
    *["escape", "enter", "down"] * 6,
    *["tab", "shift+tab", "up", "pageup", "pagedown", "delete"],
    *(f"ctrl+{letter}" for letter in "ajpvxyz"),
    *sorted({command.letter for command in COMMANDS} - {"", "q"}),
    *"12345é½[\\\ufffd",
]
_PASTES = [
    COMPARISON,
    THREE_STEPS,
    AMBIGUITY,
    VAGUE,
    "a\nb\nc\nd\ne\nf",
    "[/]\x1b\0",
    "46 - 19",
    "",
]


@pytest.mark.parametrize("seed", range(4))
async def test_no_run_of_keys_clicks_and_pastes_crashes(seed: int) -> None:
    """A visitor, so that a random name is never saved to."""
    dice = random.Random(seed)
    app = make(dice.choice([COMPARISON, SHEET, AMBIGUITY, None]), visitor=True)
    app.deliver_binary = app.exit = lambda *_, **__: None
    async with running(app, SMALL) as pilot:
        for _ in range(150):
            roll = dice.random()
            if roll < 0.62:
                app.post_message(events.Key(dice.choice(_KEYS), None))
            elif roll < 0.88:
                x, y = (dice.randrange(extent + 2) for extent in app.size)
                for _ in range(dice.choice([1, 1, 2, 3])):
                    post_click(pilot, x, dice.choice([y, y, app.size.height - 1]))
            elif roll < 0.96:
                app.post_message(events.Paste(dice.choice(_PASTES)))
            else:
                await pilot.resize_terminal(*dice.choice([SMALL, SMALL, LARGE, (30, 8), (2, 2)]))
            if dice.random() < 0.4:
                await pilot.pause(0.01)
        await settle(pilot)
        assert app.return_code is None
        assert not [each for each in app._notifications if "fault of its own" in each.message]
