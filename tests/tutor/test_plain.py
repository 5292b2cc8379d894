"""Linear views of a trace, and text kept inert."""

import pytest
from markdown_it import MarkdownIt

import engine
from tests.stories import AMBIGUITY, COMPARISON, VAGUE
from tutor.plain import as_markdown, as_text, escape_markdown, result_line
from tutor.safe import printable, spreadsheet_cell


@pytest.mark.parametrize("view", [as_text, as_markdown])
def test_a_solution_shows_rivals_bars_and_the_answer(view) -> None:
    shown = view(COMPARISON.trace())
    for part in ("31 + 14", "Eliminated: ", "31 − 14 = 17", "█", "Not needed: 9"):
        assert part in shown
    assert shown.rstrip().endswith("Eli has 17 beads.")


def test_a_refusal_keeps_what_was_understood() -> None:
    shown = as_text(VAGUE.trace())
    assert "Ava's plums = 12" in shown and "The problem is faulty" in shown
    assert "Answer" not in shown


def test_a_picked_reading_is_labelled() -> None:
    assert "--pick A" in as_text(AMBIGUITY.trace())
    assert "You chose reading A" in as_text(AMBIGUITY.trace(pick="A"))


@pytest.mark.parametrize(
    "text", ["# a", "1. b", "- c", "<b>d</b> &amp;", "![e](f) *g* _h_ `i` \\", "> $3 | $4 ~~j~~"]
)
def test_markdown_shows_text_as_typed(text: str) -> None:
    opening, inline, _ = MarkdownIt().parse(escape_markdown(text))
    assert opening.type == "paragraph_open"
    assert [(token.type, token.content) for token in inline.children] == [("text", text)]


def test_printable_keeps_offsets() -> None:
    assert printable("a\x1b[2J\t£\r\n\x9b\u202e\ud800") == "a\ufffd[2J £ \n\ufffd\ufffd\ufffd"


@pytest.mark.parametrize(
    ("text", "cell"), [(" =A1", "'=A1"), ("-1+A1", "'-1+A1"), ("-4.5", "-4.5"), ("a=b", "a=b")]
)
def test_spreadsheet_cell(text: str, cell: str) -> None:
    assert spreadsheet_cell(text) == cell


def test_a_failing_working_is_blamed_once() -> None:
    trace = engine.solve("Jo has 9 pens and buys 4. How many has she now?", working="9 + 4 = 12")
    assert result_line("1", trace).count("does not hold") == 1
    assert as_text(trace).count("The working does not hold") == 1
