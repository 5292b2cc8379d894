"""Past any limit, the refusal is `too_large` and says which limit."""

import pytest

import engine
from engine.core import limits
from tests.reader.support import outcome

QUESTION = " How many pens does Ada have?"
SMALL = "Ada has 9 pens. She buys 4 pens." + QUESTION
TWO_READINGS = "Tom has 9 pens. Sam has 7 pens. He loses 2 pens. How many pens does Sam have?"


def too_large(text: str) -> str:
    refusal = engine.solve(text).refusal
    assert refusal and refusal.code == "too_large"
    return refusal.message


def nested(depth: int) -> str:
    return f"Ada has {'(' * depth}9{')' * depth} pens." + QUESTION


PAST = {
    f"{limits.MAX_CHARACTERS:,} characters": SMALL.ljust(limits.MAX_CHARACTERS + 1),
    f"{limits.MAX_SENTENCES} sentences": "Ada sings. " * limits.MAX_SENTENCES + QUESTION,
    f"{limits.MAX_SENTENCE_WORDS} words in one sentence": "very " * (limits.MAX_SENTENCE_WORDS + 1),
    f"{limits.MAX_NUMBERS} numbers": "Ada buys 2 pens and 3 hats. " * (limits.MAX_NUMBERS // 2 + 1),
    f"{limits.MAX_SENTENCE_NUMBERS} numbers in one sentence": "2 pens, "
    * (limits.MAX_SENTENCE_NUMBERS + 1),
    f"{limits.MAX_DIGITS} digits": f"Ada has {'7' * (limits.MAX_DIGITS + 1)} pens." + QUESTION,
    f"{limits.MAX_BRACKET_DEPTH} brackets": nested(limits.MAX_BRACKET_DEPTH + 1),
    "phrases inside one another": "Ada has 3 pens" + " of boxes" * 55 + "." + QUESTION,
}


@pytest.mark.parametrize("limit", PAST)
def test_just_past_a_limit(limit: str) -> None:
    assert limit in too_large(PAST[limit])


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("MAX_PARSE_WORK", SMALL, "phrases inside one another"),
        ("MAX_READINGS", TWO_READINGS, "more than 1 ways"),
        ("MAX_AMOUNTS", SMALL, "up to 1 amounts"),
    ],
)
def test_a_limit_on_the_readers_own_work(
    monkeypatch: pytest.MonkeyPatch, name: str, text: str, message: str
) -> None:
    monkeypatch.setattr(limits, name, 1)
    assert message in too_large(text)


def test_a_problem_at_a_limit_is_solved() -> None:
    assert outcome(SMALL.ljust(limits.MAX_CHARACTERS)) == "13"
    digits = "7" * (limits.MAX_DIGITS - 1)
    assert outcome(f"Ada has {digits}1 pens. She buys 4 pens." + QUESTION) == digits + "5"


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(SMALL * 80_000, id="megabytes"),
        pytest.param(f"Ada has {'7' * 5000} pens." + QUESTION, id="digits"),
        pytest.param("Tom and Sam have 9 pens. " + "He gives him a pen. " * 60, id="pronouns"),
        pytest.param("Ada has " + "2 pens, " * 100 + "and a hat." + QUESTION, id="numbers"),
        pytest.param(nested(900), id="brackets"),
    ],
)
def test_far_past_a_limit(text: str) -> None:
    assert outcome(text) == "too_large"
