"""Mending a refusal, history, files, worksheets, variants, and the visitor."""

from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO

import pytest
from textual import events

import engine
from engine import tracefile
from tests import stories
from tests.app.support import (
    AMBIGUITY,
    COMPARISON,
    SHEET,
    THREE_STEPS,
    VAGUE,
    make,
    marked,
    notices,
    paste,
    press,
    running,
    seen,
    settle,
    words,
)
from tutor.app.backend import Backend
from tutor.userdata import UserData

SIMPLE = "Sam has 7 pens. He buys 5 pens. How many pens does Sam have?"


@pytest.fixture(autouse=True)
def here(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    return tmp_path / "here"


async def test_a_picked_reading_is_labelled() -> None:
    app = make(AMBIGUITY)
    async with running(app) as pilot:
        await press(pilot, "menu:r", "down", "enter")
        told = words(app.desk.board.panels["explanation"])
        assert "CHECKED Tom has 8 cards." in told
        assert "You chose reading B" in told


async def test_a_taught_word_solves_the_problem_until_it_is_removed(folder: Path) -> None:
    app = make("Sam has 7 pens. He zorbs 5 pens. How many pens does Sam have?", backend=Backend())
    async with running(app) as pilot:
        assert "REFUSED" in words(app)
        await press(pilot, "ctrl+t")
        await press(pilot, *"zorb", "enter", *"qzx", "enter")
        assert "does not know “qzx”" in words(app)
        await press(pilot, "ctrl+u", *"lose", "enter")
        told = words(app.desk.board.panels["explanation"])
        assert "Sam has 2 pens" in told
        assert "Rests on your choice" in told
        assert UserData(folder).taught_words() == {"zorb": "lose"}
        await press(pilot, "menu:w")
        assert "zorb works like lose" in words(app)
        await press(pilot, "delete", "escape")
        assert "REFUSED" in words(app)
        assert UserData(folder).taught_words() == {}


@pytest.mark.parametrize("taught", ["zibble", "zibbles", "zibbled", "zibbling"])
@pytest.mark.parametrize("event", ["She zibbles 5", "She zibbled 5", "She is zibbling 5"])
def test_one_taught_form_of_a_verb_teaches_the_others(taught: str, event: str) -> None:
    text = f"Mia has 12 pens. {event} pens. How many pens does Mia have now?"
    trace = engine.solve(text, taught={taught: "lose"})
    assert trace.answer and trace.answer.value == "7"


async def test_the_word_to_teach_is_filled_in() -> None:
    app = make("I snaffle 3 pens.")
    async with running(app) as pilot:
        await press(pilot, "ctrl+t", "enter", *"take", "enter")
        assert app.data.taught_words() == {"snaffle": "take"}
        assert "does not change this problem" in notices(app)


async def test_recent_problems_reopen_and_clear(folder: Path) -> None:
    UserData(folder).remember(VAGUE)
    app = make(COMPARISON)
    async with running(app) as pilot:
        await press(pilot, "f3", "down", "enter")
        assert app.desk.box.text == VAGUE
        await press(pilot, "f3", "delete", "escape")
        assert UserData(folder).history() == [VAGUE, COMPARISON]
        await press(pilot, "delete", "enter")
        assert UserData(folder).history() == []


async def test_an_unusable_data_folder_is_a_notice(folder: Path) -> None:
    folder.write_text("not a folder")
    app = make(COMPARISON)
    async with running(app):
        assert "only until Workings closes" in notices(app)
        assert app.desk.derivation
        assert app.data.history() == [COMPARISON]
    assert folder.read_text() == "not a folder"


async def test_copying_and_saving(here: Path) -> None:
    app = make(COMPARISON)
    async with running(app) as pilot:
        await press(pilot, "menu:c")
        assert "Eli has 17 beads." in app.clipboard
        await press(pilot, "home")
        for downs in range(3):
            await press(pilot, "ctrl+s", *["down"] * downs, "enter", "enter")
    assert "## Problem" in (here / "workings.md").read_text("utf-8")
    assert tracefile.load_trace((here / "workings.json").read_bytes()) == stories.COMPARISON.trace()
    picture = (here / "workings.svg").read_text("utf-8")
    assert "VERIFIED" in picture
    assert "Markdown" not in picture


async def test_saving_replaces_only_its_own_file_and_reports_a_bad_path(here: Path) -> None:
    (here / "workings.md").write_text("mine")
    app = make(COMPARISON)
    async with running(app) as pilot:
        await press(pilot, "ctrl+s", "enter", "enter", "enter")
        assert "left alone. Choose another name." in words(app)
        assert (here / "workings.md").read_text() == "mine"
        await press(pilot, "ctrl+u", "a", "enter", "ctrl+s", "enter", "a", "enter")
        assert "a.md was saved earlier" in words(app)
        await press(pilot, "enter")
        assert app.screen is app.desk
        await press(pilot, "ctrl+s", "enter", *"no/a", "enter")
        assert "no/a.md: cannot write it" in words(app)


@pytest.mark.parametrize("dragged", ["Lesson\\ 3.2.json ", "'Lesson 3.2.json'", "file://{}"])
async def test_a_name_with_a_dot_gets_its_suffix_and_can_be_dragged_in(
    here: Path, dragged: str
) -> None:
    app = make(COMPARISON)
    async with running(app) as pilot:
        await press(pilot, "ctrl+s", "down", "enter")
        await paste(pilot, "Lesson 3.2")
        await press(pilot, "enter", "ctrl+n", "ctrl+o")
        await paste(pilot, dragged.format(here / "Lesson%203.2.json"))
        await press(pilot, "enter")
        assert app.desk.box.text == COMPARISON


async def test_a_saved_trace_opens_for_stepping_and_a_cut_one_does_not(here: Path) -> None:
    data = tracefile.dump_trace(engine.solve(SIMPLE))
    (here / "a.json").write_bytes(data)
    (here / "b.json").write_bytes(data[:200])
    app = make(backend=Backend())
    async with running(app) as pilot:
        await press(pilot, "ctrl+o", "b", "right", "enter")
        assert "b.json: the trace is cut off" in words(app)
        await press(pilot, "ctrl+u", "a", "right", "enter")
        assert "VERIFIED Sam has 12" in words(app)
        await press(pilot, "home")
        assert marked(app, "linked")[0].startswith("Sam has 7 pens")


async def test_an_altered_trace_is_never_called_verified() -> None:
    trace = engine.solve(SIMPLE)
    assert trace.answer
    forged = replace(trace, answer=replace(trace.answer, value="13", sentence="Sam has 13 pens."))
    app = make(forged, backend=Backend())
    async with running(app) as pilot:
        assert "NOT VERIFIED" in words(app)
        assert "✓ from the text" not in words(app)
        assert "Sam has 13" not in words(app)
        await press(pilot, "f5", "ctrl+g", "menu:c", "ctrl+s")
        assert app.screen is app.desk
        assert app.clipboard == ""


async def test_a_saved_sentence_is_never_shown() -> None:
    trace = engine.solve(SIMPLE)
    assert trace.answer
    reworded = replace(trace.answer, sentence="Sam stole 12 pens.")
    app = make(replace(trace, answer=reworded, reader="another"), backend=Backend())
    async with running(app):
        assert "stole" not in words(app)
        assert "Sam has 12 pens" in words(app)


async def test_a_trace_too_altered_to_draw_does_not_hold() -> None:
    trace = engine.solve(SIMPLE)
    assert trace.chain
    steps = (replace(trace.chain.steps[0], operands=(70, 80)),)
    app = make(replace(trace, chain=replace(trace.chain, steps=steps)), backend=Backend())
    async with running(app):
        assert "NOT VERIFIED This saved trace does not hold" in words(app)


async def test_a_worksheet_lists_statuses_and_opens_a_question() -> None:
    app = make(SHEET)
    async with running(app) as pilot:
        assert "4 questions ✓ 1 solved ≠ 1 differs ✗ 1 faulty ? 1 not read" in words(app)
        assert "Friday [b]practice" in words(app)
        await press(pilot, "down", "enter")
        assert "VERIFIED Zoe has 30" in words(app)
        await press(pilot, "f8", "down", "enter")
        assert app.desk.box.text == VAGUE


async def test_a_worksheet_opens_from_a_file(here: Path) -> None:
    (here / "s.txt").write_text(f"1. {COMPARISON}\n2. {VAGUE}\n")
    app = make()
    async with running(app) as pilot:
        await press(pilot, "ctrl+o")
        app.post_message(events.Paste("\x1b[2Jx.txt"))
        await settle(pilot)
        await press(pilot, "enter")
        assert "No such file" in words(app)
        assert "\x1b" not in seen(app)
        await press(pilot, "ctrl+u", *"s.txt", "enter")
        assert "2 questions ✓ 1 solved ✗ 1 faulty" in words(app)


async def test_variants_are_offered_and_their_scarcity_is_said() -> None:
    app = make(COMPARISON)
    async with running(app) as pilot:
        await press(pilot, "menu:v")
        assert "Only 1 could be found" in words(app)
        await press(pilot, "enter")
        assert app.desk.box.text == THREE_STEPS
        await press(pilot, "menu:v")
        assert "No other numbers" in notices(app)


async def test_a_visitor_reaches_no_file_and_saves_by_download(
    folder: Path, here: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    def deliver(file: BinaryIO, **options: Any) -> None:
        downloads[options["save_filename"]] = file.read()

    host = UserData(folder)
    host.remember("a private problem")
    host.teach("secret", "take")
    before = {file: file.read_bytes() for file in folder.iterdir()}
    downloads: dict[str, bytes] = {}
    app = make(COMPARISON, visitor=True)
    monkeypatch.setattr(app, "deliver_binary", deliver)
    async with running(app) as pilot:
        await press(pilot, "menu:o", "ctrl+o")
        assert app.screen is app.desk
        assert not any("Open" in command.title for command in app.get_system_commands(app.desk))
        await press(pilot, "f3")
        assert "private" not in words(app)
        await press(pilot, "delete", "enter", "escape", "menu:w")
        assert "secret" not in words(app)
        await press(
            pilot, "escape", "menu:d", "menu:minus", "ctrl+t", "x", "enter", *"take", "enter", "end"
        )
        assert app.data.taught_words() == {"x": "take"}
        await press(pilot, "ctrl+s", "enter")
    assert b"Eli has 17 beads" in downloads["workings.md"]
    assert {file: file.read_bytes() for file in folder.iterdir()} == before
    assert list(here.iterdir()) == []
