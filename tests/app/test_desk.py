"""Typing, watching and selecting on the main screen."""

import asyncio
import subprocess
import sys

import pytest
from textual import events

from engine.core.trace import Trace
from packs import PackError
from tests import stories
from tests.app.support import (
    COMPARISON,
    LARGE,
    NEVER,
    SMALL,
    THREE_STEPS,
    VAGUE,
    Fixed,
    make,
    marked,
    notices,
    press,
    running,
    seen,
    settle,
    words,
)
from tutor.app.backend import Backend, Taught
from tutor.app.panel import PANELS
from tutor.app.problem_box import CAPACITY
from tutor.app.screens import desk
from tutor.app.timeline import derive
from tutor.userdata import Settings


async def test_typing_a_problem_solves_it_with_the_real_engine() -> None:
    app = make(backend=Backend())
    async with running(app) as pilot:
        assert app.focused is app.desk.box
        assert app.desk.box.text == ""
        app.post_message(events.Paste("Sam has 7 pens.\r\nHe buys 5 pens.\rHow many pens does Sam"))
        await pilot.press(*" have?")
        assert app.desk.box.text.count("\n") == 2
        await press(pilot, "enter")
        assert "VERIFIED Sam has 12 pens" in words(app)


async def test_enter_does_not_overtake_what_was_typed_before_it() -> None:
    app = make()
    async with running(app) as pilot:
        app.post_message(events.Paste(COMPARISON[:-1]))
        app.post_message(events.Key("question_mark", "?"))
        app.post_message(events.Key("enter", "\r"))
        await settle(pilot)
        await settle(pilot)
        assert "VERIFIED Eli has 17 beads." in words(app)


async def test_the_panels_fill_in_turn_unattended() -> None:
    app = make(COMPARISON, pace=NEVER)
    async with running(app) as pilot:
        board, order = app.desk.board, []
        for _ in range(20):
            order += [n for n, panel in board.panels.items() if panel.entries and n not in order]
            assert order[-1] == board.active.id
            board.step(1)
        assert order == list(PANELS)
        board.pace = 0.001
        await press(pilot, "home")
        async with asyncio.timeout(60):
            while board.playing:
                await pilot.pause()
        await settle(pilot)
        assert "VERIFIED Eli has 17 beads." in words(app)


def test_a_one_step_problem_plays_in_under_ten_seconds() -> None:
    for trace in (stories.COMPARISON.trace(), stories.AMBIGUITY.trace(pick="A")):
        derivation = derive(trace)
        assert len(derivation.beats) * derivation.interval(Settings().pace) < 10


async def test_pause_step_and_skip() -> None:
    app = make(COMPARISON, pace=NEVER)
    async with running(app) as pilot:
        assert "Reading 1/" in words(app.desk.status)
        await press(pilot, "space")
        assert "Paused 1/" in words(app.desk.status)
        first = seen(app)
        await press(pilot, "right")
        assert "Noor's = Eli's + 14" in words(app)
        assert marked(app, "linked") == ["She has 14 more beads than Eli"]
        await press(pilot, "left", "left")
        assert seen(app) == first
        await press(pilot, "space")
        assert app.desk.board.playing
        await press(pilot, "end")
        assert "VERIFIED" in words(app)
        assert not app.desk.board.playing


async def test_the_unknown_is_marked_until_its_step_is_told() -> None:
    app = make(COMPARISON)
    async with running(app) as pilot:
        panel = app.desk.board.panels["explanation"]
        await press(pilot, "left")
        assert "█ 17 █" in seen(panel)
        await press(pilot, "left")
        assert "█ ? █" in seen(panel)
        assert "17" not in seen(panel)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("menu:1 down down", ["Eli is 9"]),
        ("menu:2", ["How many beads"]),
        ("menu:4 down", ["14 more beads", "31", "14"]),
        ("menu:4 down down", ["9"]),
        ("menu:1 escape", []),
    ],
)
async def test_selecting_by_key_highlights_the_words(keys: str, expected: list[str]) -> None:
    app = make(COMPARISON)
    async with running(app) as pilot:
        await press(pilot, *keys.split())
        assert marked(app, "linked") == expected


async def test_clicking_highlights_the_words_on_the_screen() -> None:
    app = make(COMPARISON)
    async with running(app) as pilot:
        await pilot.click("#clauses", offset=(6, 5))
        await settle(pilot)
        row = app.desk.box.render_line(0)
        assert "".join(s.text for s in row if s.style and s.style.reverse) == "Eli is 9"
        await pilot.click("#eliminations", offset=(8, 1))
        await settle(pilot)
        assert "31" in marked(app, "linked")


async def test_selecting_a_step_shows_its_model_and_its_reuse() -> None:
    app = make(THREE_STEPS)
    async with running(app) as pilot:
        explanation = app.desk.board.panels["explanation"]
        assert "─ 30 stickers ─" in seen(explanation)
        await press(pilot, "menu:4", "down")
        assert "─ 24 stickers ─" in seen(explanation)
        assert "─ 30 stickers ─" not in seen(explanation)
        assert "→ step 2" in words(app.desk.board.panels["chain"])


async def test_a_refusal_shows_blame_words_mend_and_what_was_understood() -> None:
    app = make(VAGUE)
    async with running(app):
        told = words(app.desk.board.panels["explanation"])
        assert marked(app, "fault") == ["a few"]
        for part in ("REFUSED", "problem itself", "To mend it", "Ava's plums = 12"):
            assert part in told


async def test_editing_keeps_the_panels_but_unlinks_them() -> None:
    app = make(VAGUE)
    async with running(app) as pilot:
        await press(pilot, "ctrl+e", "x", "menu:1")
        assert app.desk.box.text == VAGUE + "x"
        assert "Edited" in words(app.desk.status)
        assert marked(app, "fault") == marked(app, "linked") == []
        await press(pilot, "ctrl+n")
        assert (app.desk.box.text, app.focused) == ("", app.desk.box)
        assert "REFUSED" not in words(app)
        await press(pilot, "a", "ctrl+j", "b")
        assert app.desk.box.text == "a\nb"


async def test_unknown_words_are_marked_while_typing(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(desk, "TYPING_PAUSE", 0)
    app = make()
    async with running(app) as pilot:
        app.post_message(events.Paste("One.\nI snaffl"))
        await press(pilot, "e")
        assert marked(app, "unknown") == ["snaffle"]
        assert "underlined" in words(app.desk.status)
        row = app.desk.box.render_line(1)
        assert "".join(s.text for s in row if s.style and s.style.underline) == "snaffle"
        await press(pilot, "backspace")
        assert marked(app, "unknown") == []


@pytest.mark.parametrize("pasted", [True, False])
async def test_markup_and_control_characters_stay_inert(pasted: bool) -> None:
    text = "Al has [/] 3 [x] [b]pens\x1b[2J\x07\x9b\u202e. How many?"
    app = make(None if pasted else text)
    async with running(app) as pilot:
        if pasted:
            app.post_message(events.Paste(text))
            await settle(pilot)
            await press(pilot, "enter")
        for keys in ("", "f3", "escape f5", "a"):
            await press(pilot, *keys.split())
            assert "[/] 3 [x] [b]pens" in words(app)
            assert not set(seen(app)) & set("\x1b\x07\x9b\u202e")


async def test_a_huge_paste_is_turned_away_whole() -> None:
    app = make()
    async with running(app) as pilot:
        app.post_message(events.Paste("a " * CAPACITY))
        await settle(pilot)
        assert app.desk.box.text == ""
        assert "too long" in notices(app)


async def test_resizing_keeps_every_title_and_the_answer_in_view() -> None:
    app = make(THREE_STEPS)
    async with running(app) as pilot:
        for size in ((3, 3), SMALL, (20, 8), (200, 50), LARGE):
            await pilot.resize_terminal(*size)
            await settle(pilot)
            if size >= SMALL:
                for part in (*(title for title, _ in PANELS.values()), "Zoe has 30", "? Help"):
                    assert part in words(app)


async def test_hasty_keys_in_a_tiny_window_do_no_harm() -> None:
    app = make()
    async with running(app, (4, 3)) as pilot:
        await press(pilot, "f2", "pagedown")
        dialog = app.screen
        for _ in range(2):
            await dialog.run_action("close")
        await settle(pilot)
        assert app.screen is app.desk


async def test_a_full_panel_says_so_and_scrolls_by_wheel_and_key() -> None:
    app = make(COMPARISON)
    async with running(app, SMALL) as pilot:
        panel = app.desk.board.panels["clauses"]
        assert " ▼ more" in seen(panel)
        panel.post_message(events.MouseScrollDown(panel, 2, 2, 0, 0, 0, False, False, False))
        await settle(pilot)
        assert "▲▼ more" in seen(panel)
        await press(pilot, "menu:1", "pagedown", "pagedown")
        assert "Asked" in seen(panel)
        assert "▲ more" in seen(panel)


async def test_zoom_gives_one_panel_the_room() -> None:
    app = make(COMPARISON)
    async with running(app, SMALL) as pilot:
        await press(pilot, "menu:z", "menu:2")
        assert "31 + 14 = 45" in words(app)
        assert "Clauses" not in words(app)
        await press(pilot, "ctrl+f")
        assert "Clauses" in words(app)


async def test_a_damaged_pack_is_a_notice_not_a_crash() -> None:
    class Damaged(Fixed):
        def solve(self, text: str, taught: Taught, **say: str | None) -> Trace:
            raise PackError("pack 'words' is damaged [/]")

    app = make(COMPARISON, backend=Damaged())
    async with running(app):
        assert notices(app) == "pack 'words' is damaged [/]"


def test_the_first_frame_does_not_wait_for_the_engine() -> None:
    code = "import sys, tutor.app.shell; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "tutor.app.screens.desk" in loaded
    assert not {"pydantic", "packs", "engine"} & set(loaded)
