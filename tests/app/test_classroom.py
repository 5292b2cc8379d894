"""Presenting, a pupil's answer, the gallery, the ledger, themes and help."""

import re
from pathlib import Path

import pytest
from textual.content import Content

import engine
from engine.core.trace import Trace
from tests import stories
from tests.app.support import (
    COMPARISON,
    NEVER,
    SHEET,
    SMALL,
    VAGUE,
    click,
    make,
    notices,
    press,
    running,
    seen,
    words,
)
from tutor.app import pictures
from tutor.app.backend import Backend
from tutor.app.commands import COMMANDS, MOVING, PICKING
from tutor.app.examples import EXAMPLES, PAIRS, Example
from tutor.app.screens.gallery import differences
from tutor.app.slides import Showing, slides
from tutor.app.story import COVER, sentences
from tutor.app.timeline import derive
from tutor.userdata import Settings, UserData


@pytest.fixture
def legible(monkeypatch: pytest.MonkeyPatch) -> None:
    """Large figures as plain characters, so that they can be searched."""
    monkeypatch.setattr(pictures.Large, "draw", lambda self, width: [Content(self.text)])


def deck(trace: Trace, showing: Showing) -> str:
    blocks = (block for slide in slides(derive(trace), showing) for block in slide.blocks)
    return " ".join(row.plain.strip() for block in blocks for row in block.draw(200))


@pytest.mark.usefixtures("legible")
@pytest.mark.parametrize(
    ("story", "answer"), [(stories.COMPARISON, "17"), (stories.THREE_STEPS, "30")]
)
def test_no_slide_gives_the_answer_until_it_is_asked_for(story: stories.Story, answer: str) -> None:
    assert answer not in deck(story.trace(), Showing())
    assert f"= {answer}" in deck(story.trace(), Showing(answer=True))


@pytest.mark.usefixtures("legible")
def test_an_answer_equal_to_a_given_is_hidden_without_hiding_the_given() -> None:
    trace = engine.solve("Al has 10 pens. He loses 5 pens. How many pens does Al have now?")
    shown = deck(trace, Showing())
    assert "10 − 5 = ?" in shown
    assert "10 − 5 = 5" not in shown
    assert "10 − ?" not in shown


def test_numbers_and_question_can_be_hidden() -> None:
    trace = stories.THREE_STEPS.trace()
    numberless = deck(trace, Showing(numbers=False))
    assert not re.search(r"\d|twice", numberless)
    assert f"Mia buys {COVER} packs" in numberless
    assert "How many" in numberless
    unasked = deck(trace, Showing(question=False))
    assert "4 packs" in unasked
    assert "How many" not in unasked


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Al has a dozen pens. How many pens has Al?", "Al has ▢ pens."),
        ("Al has two dozen. Bo has twice as many. Why?", "Al has ▢.|Bo has ▢ times as many."),
        ("Al has 9 pens. If he loses 3, how many are left?", "Al has ▢ pens.|He loses ▢."),
        ("Al has 9 pens. How many will he have if he loses 3?", "Al has ▢ pens.|He loses ▢."),
        ("Al has 9 pens, and loses 3 pens, how many are left?", "Al has ▢ pens, and loses ▢ pens."),
    ],
)
def test_the_bare_story_is_whole_sentences_with_no_number(text: str, shown: str) -> None:
    assert "|".join(sentences(engine.solve(text), numbers=False, question=False)) == shown


async def test_presenting_from_the_box_never_shows_the_answer_unasked() -> None:
    app = make()
    async with running(app, SMALL) as pilot:
        app.desk.box.insert(COMPARISON)
        await press(pilot, "f9")
        story = seen(app)
        assert "31" not in story
        await press(pilot, "pagedown")
        assert "31" in seen(app)
        assert "How many" not in seen(app)
        await press(pilot, "pagedown")
        assert "How many" in seen(app)
        await press(pilot, "pageup", "pageup")
        assert seen(app) == story
        await press(pilot, "n", "q", *["right"] * 12)
        assert "What is the answer?" in words(app)
        assert "17" not in seen(app)
        await press(pilot, "a")
        assert "Eli has 17 beads." in words(app)
        await press(pilot, "escape")
        assert app.screen is app.desk
        assert "17" not in seen(app)


async def test_presenting_solves_what_is_in_the_box() -> None:
    app = make(VAGUE)
    async with running(app) as pilot:
        await press(pilot, "ctrl+n")
        app.desk.box.insert(COMPARISON)
        await press(pilot, "f5")
        assert "The story" in words(app)
        assert "Noor has 31 beads." in words(app)


async def test_a_pupils_answer() -> None:
    app = make(COMPARISON)
    async with running(app) as pilot:
        await press(pilot, "ctrl+g", "4", "5", "enter")
        assert "1. 31 + 14" in words(app)
        assert "Ask:" in words(app)
        await press(pilot, *"999", "enter")
        assert "no common slip" in words(app)
        assert "Ask:" not in words(app)
        await press(pilot, *"34/2", "enter")
        assert "✓ That is right." in words(app)


async def test_a_pupil_tries_with_hints_and_is_never_shown_the_answer() -> None:
    app = make(COMPARISON)
    async with running(app) as pilot:
        await press(pilot, "ctrl+l")
        for keys, shown in [
            ("4 5 enter", "✗ Not yet."),
            ("x enter", "could not be read"),
            ("tab", "What are you asked to find?"),
            ("tab", "█"),
            ("tab tab tab", "last hint"),
            ("escape", "Paused 1/"),
            ("ctrl+l", "0 of"),
        ]:
            await press(pilot, *keys.split())
            assert shown in words(app)
            assert "17" not in seen(app)
        await click(pilot, "Get a hint")
        assert "1 of" in words(app)
        await press(pilot, "1", "7", "enter")
        assert "✓ That is right." in words(app)


async def test_a_refused_problem_has_no_pupil_screen_or_variants() -> None:
    app = make(VAGUE)
    async with running(app) as pilot:
        await press(pilot, "ctrl+g", "menu:v", "ctrl+l")
        assert app.screen is app.desk
        assert "no answer yet to compare" in notices(app)
        assert "Variants need" in notices(app)


@pytest.mark.parametrize(
    "example",
    [*EXAMPLES, *(side for pair in PAIRS for side in (pair.first, pair.second))],
    ids=lambda example: f"{example.title}: {example.answer}",
)
def test_every_example_comes_to_what_it_claims(example: Example) -> None:
    trace = engine.solve(example.text)
    assert (trace.answer and trace.answer.value) == example.answer
    assert trace.refusal is None or example not in EXAMPLES or trace.refusal.blame == "problem"
    if example.title == "A veto" and trace.refusal:
        assert trace.refusal.code == "readers_disagree"


async def test_an_example_and_a_gallery_twin_open_on_the_desk() -> None:
    app = make(backend=Backend())
    async with running(app) as pilot:
        await press(pilot, "f2", "down", "enter")
        assert app.desk.box.text == EXAMPLES[1].text
        await press(pilot, "f4")
        left, right = map(words, app.screen.query(".card"))
        assert "VERIFIED" in left
        assert "REFUSED" in right
        await press(pilot, "down", "2")
        assert app.desk.box.text == PAIRS[1].second.text


def test_only_the_differing_words_of_a_pair_are_marked() -> None:
    first, second = "She buys 4 pens.", "She might buy 4 pens."
    ours, theirs = differences(first, second)
    assert [first[a:b] for a, b in ours] == ["buys"]
    assert [second[a:b] for a, b in theirs] == ["might buy"]


async def test_the_ledger_sorts_by_key_and_by_click() -> None:
    def order() -> list[str]:
        return re.findall(r"\b(each|more|twice|lose) +(?:multiply|add|subtract)", seen(app))

    app = make(COMPARISON)
    async with running(app) as pilot:
        await press(pilot, "menu:l")
        assert order() == ["each", "more", "twice", "lose"]
        await press(pilot, "s", "s")
        assert order() == ["each", "twice", "more", "lose"]
        assert "86.1%" in seen(app)
        await press(pilot, "r")
        assert order() == ["lose", "more", "twice", "each"]
        await pilot.click("DataTable", offset=(2, 0))
        await pilot.pause()
        assert order() == ["each", "lose", "more", "twice"]


async def test_theme_and_pace_are_kept(folder: Path) -> None:
    app = make(COMPARISON, pace=None)
    async with running(app) as pilot:
        await press(pilot, "menu:d", *["menu:plus"] * 4)
        assert "VERIFIED" in words(app)
    assert UserData(folder).settings() == Settings("light", 0)
    assert make().theme == "light"
    assert make(theme="high-contrast").theme == "high-contrast"


async def test_a_new_theme_repaints_everything() -> None:
    pictures = []
    for theme, keys in (("dark", ["menu:d"]), ("light", [])):
        app = make(COMPARISON, theme=theme)
        async with running(app) as pilot:
            await press(pilot, *keys)
            pictures.append(app.export_screenshot(simplify=True))
    assert pictures[0] == pictures[1]


async def test_no_color_draws_no_colour(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("NO_COLOR", "1")
    app = make(COMPARISON)
    async with running(app) as pilot:
        await press(pilot, "menu:d", "menu:1")
        styles = [s.style for row in app.screen._compositor.render_strips() for s in row if s.style]
        colours = {colour for style in styles for colour in (style.color, style.bgcolor) if colour}
        assert all(colour.is_default for colour in colours)
        selected = app.desk.board.panels["clauses"].render_line(0)
        assert any(segment.style and segment.style.underline for segment in selected)


async def test_every_command_is_in_the_help_and_the_palette() -> None:
    app = make(COMPARISON, pace=NEVER)
    async with running(app) as pilot:
        await press(pilot, "question_mark")
        assert all(command.title in words(app) for command in COMMANDS)
        offered = {command.title for command in app.get_system_commands(app.screen)}
        assert {command.title for command in COMMANDS} - offered == {
            "Back to the worksheet",
            "Forget your working",
        }
        await pilot.resize_terminal(*SMALL)
        await press(pilot, "end")
        assert "Quit" in words(app)
        await press(pilot, "escape", "ctrl+p", *"skip")
        await app.workers.wait_for_complete()
        await press(pilot, "enter")
        assert "VERIFIED" in words(app)


async def test_the_keys_for_use_while_typing_are_not_taken_by_the_box() -> None:
    app = make(SHEET)
    async with running(app) as pilot:
        await press(pilot, "enter", "ctrl+e")
        active = app.active_bindings
        for command in COMMANDS:
            for key in filter(re.compile(r"f\d+|ctrl\+[^e]").fullmatch, command.keys):
                assert active[key].node in (app.desk, app), key


def test_no_key_or_letter_does_two_things() -> None:
    keys = [*PICKING, *(key for command in COMMANDS for key in command.keys)]
    letters = [command.letter for command in COMMANDS if command.letter]
    assert (len(set(keys)), len(set(letters))) == (len(keys), len(letters))


def test_the_teachers_page_lists_every_key() -> None:
    page = (Path(__file__).parents[2] / "docs" / "teachers.md").read_text("utf-8")
    keys = " ".join(
        [*(f"{c.key_names} {c.letter}" for c in COMMANDS), *(key for key, _ in MOVING)]
    ).split()
    assert [key for key in keys if key != "click" and f"`{key}`" not in page] == []


async def test_keyword_shortcuts_and_their_records_are_one_key_away() -> None:
    app = make(COMPARISON)
    async with running(app) as pilot:
        assert "9 × (31 × 14)" not in words(app)
        await press(pilot, "f12")
        assert "9 × (31 × 14)" in words(app)
        assert "Adding at the word “more” was tried 100 times" in words(app)


def test_present_gives_no_step_of_a_longer_problem_away_early() -> None:
    deck = slides(derive(stories.THREE_STEPS.trace()), Showing())
    titles = [slide.title for slide in deck]
    assert "Which way is right?" not in titles
    assert titles[-2:] == ["What went wrong here?", "What is the answer?"]
