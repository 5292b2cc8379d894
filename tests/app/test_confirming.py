"""Suggestions and the teacher's own working, in the app."""

import re
from pathlib import Path

import pytest

import engine
from tests.app.support import (
    NEVER,
    SMALL,
    click,
    make,
    paste,
    press,
    running,
    rush,
    seen,
    words,
)
from tests.guessing import BUS, fix_guesses
from tests.tutor.samples import SHELLS
from tutor.app.backend import Backend
from tutor.sheets import Question, Worksheet
from tutor.userdata import UserData

RESTS = "rests on your working"


@pytest.fixture(autouse=True)
def guesses(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    fix_guesses(monkeypatch)
    monkeypatch.chdir(tmp_path)


async def test_suggestions_are_hypotheses_and_never_an_answer() -> None:
    app = make(BUS, backend=Backend())
    async with running(app, SMALL) as pilot:
        panels = app.desk.board.panels
        offered = words(panels["hypotheses"])
        assert "f6 A Take the 19 passengers" in offered and "f7 B Add" in offered
        assert "46 − 19 = 27 not verified" in offered and "46 + 19 = 65 not verified" in offered
        assert "✗ C" in words(panels["eliminations"])
        assert "27" not in seen(panels["explanation"])
        await press(pilot, "f5")
        for key in ["right"] * 6 + ["a"]:
            await press(pilot, key)
            assert not re.search(r"(?<!−)27", seen(app))
        assert "No answer is given" in words(app)


@pytest.mark.parametrize("way", ["key", "click", "menu", "working", "answer"])
async def test_each_way_to_confirm_goes_on_as_checked(way: str, folder: Path) -> None:
    app = make(BUS, backend=Backend())
    async with running(app) as pilot:
        if way == "click":
            await click(pilot, "46 + 19")
        elif way in ("key", "menu"):
            await press(pilot, *(["f7"] if way == "key" else ["menu:r", "down", "enter"]))
        else:
            await rush(pilot, "=46 + 19\r" if way == "working" else "=65\r")
        told = words(app.desk.board.panels["explanation"])
        assert "CHECKED" in told and "65" in told and "does not use “4”" in told
    assert UserData(folder).workings() == {BUS: "46 + 19"}


async def test_a_checked_result_says_so_on_every_screen_and_never_verified() -> None:
    app = make(BUS, backend=Backend(), pace=NEVER)
    async with running(app) as pilot:
        await press(pilot, "f6")
        assert app.desk.derivation.trace.refusal, "nothing is picked before it has been shown"
        await press(pilot, "end", "f6")
        for keys in (
            "",
            "home",
            "end",
            "f12",
            "escape ctrl+g",
            "escape f5",
            *["right"] * 7,
            "a",
            "escape end",
        ):
            await press(pilot, *keys.split())
            assert RESTS in words(app)
            assert "verified" not in words(app).lower()
        await press(pilot, "menu:c", "ctrl+s", "enter", "enter", "ctrl+s", "up", "enter", "enter")
        await press(pilot, "ctrl+l")
        assert "rests on your teacher's working" in words(app)
    page, picture = (Path(f"workings.{suffix}").read_text("utf-8") for suffix in ("md", "svg"))
    for text in (app.clipboard, page):
        assert "rests on the working that you picked" in text
    assert RESTS in picture.replace("&#160;", " ")
    assert "verified" not in f"{app.clipboard}{page}{picture}".lower()


async def test_a_working_that_fails_can_be_corrected_and_a_differing_one_shows_both() -> None:
    app = make(SHELLS, backend=Backend())
    async with running(app) as pilot:
        await rush(pilot, "=12 - 8\r")
        assert "8 is not in the story" in words(app)
        assert not app.data.workings()
        await press(pilot, "ctrl+u")
        await paste(pilot, "12 + 7 = 19\n19 - 7\n")
        await press(pilot, "enter")
        told = words(app.desk.board.panels["explanation"])
        assert "CHECKED" in told and "12 shells" in told and "19 shells" in told


async def test_a_remembered_working_is_used_listed_and_removed(folder: Path) -> None:
    for text, working in ((SHELLS, "7 + 12"), (BUS, "46 - 19")):
        UserData(folder).confirm(text, working)
    app = make(Worksheet("Friday", (Question("1", BUS), Question("2", SHELLS))), backend=Backend())
    async with running(app) as pilot:
        assert "2 checked" in words(app)
        await press(pilot, "enter", "menu:m")
        assert "46 - 19 A bus has" in words(app)
        await press(pilot, "delete", "escape")
        assert "REFUSED" in words(app)
        await paste(pilot, SHELLS)
        await press(pilot, "enter")
        await click(pilot, "forget it")
        assert "VERIFIED" in words(app)
    assert not UserData(folder).workings()


async def test_a_suggestion_for_an_edited_problem_is_not_taken() -> None:
    app = make(BUS, backend=Backend())
    async with running(app) as pilot:
        await press(pilot, "ctrl+e", "x")
        await click(pilot, "46 + 19")
        assert app.desk.edited and not app.data.workings()


async def test_a_saved_checked_trace_opens_as_checked() -> None:
    app = make(engine.solve(BUS, working="46 - 19"), backend=Backend())
    async with running(app):
        assert "CHECKED" in words(app) and RESTS in words(app)
        assert not app.data.workings()
