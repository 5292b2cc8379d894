from pathlib import Path

import pytest

from engine.core.model import Fault
from engine.core.refusal import BLAME, Refusal
from engine.explain.refusals import word_refusal
from tests import sketches
from tests.stories import VAGUE, Page

PAGE = Page(VAGUE.text)


def worded(fault: Fault) -> Refusal:
    return word_refusal(PAGE.text, fault, None, VAGUE.reading.clauses, (), {"plums": "plumes"}.get)


@pytest.mark.parametrize("code", BLAME)
def test_every_code_quotes_its_words_says_what_mends_it_and_is_documented(code: str) -> None:
    refusal = worded(Fault(code, PAGE.at("a few"), "some detail"))
    assert "“a few”" in refusal.message and refusal.message.endswith(" Some detail.")
    assert refusal.mend and "{" not in worded(Fault(code, None)).message
    assert f"`{code}`" in (Path(__file__).parents[2] / "docs/verified.md").read_text("utf-8")


def test_a_short_span_is_shown_in_its_clause() -> None:
    refusal = VAGUE.trace().refusal
    assert (
        refusal and refusal.message == "“a few” in “She eats a few of them” is not an exact amount."
    )


def test_a_likely_spelling_is_suggested() -> None:
    assert "Did you mean “plumes”?" in worded(Fault("unknown_word", PAGE.at("plums"))).mend


def test_an_impossible_story_says_what_would_follow() -> None:
    refusal = sketches.change("? 3 5", "-2", -1).trace().refusal
    assert refusal and refusal.blame == "problem"
    assert "Kit's shells gives −2 shells, which is less than nothing" in refusal.message
