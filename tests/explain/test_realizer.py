import json
from dataclasses import replace
from fractions import Fraction
from typing import Any

import pytest

from engine.explain import NotSolved, UnknownStep, realize
from engine.explain.notation import exact, quote, written
from engine.explain.summary import summarize
from tests.sketches import described, groups, one_step
from tests.stories import COMPARISON, THREE_STEPS, VAGUE, Story


def test_a_whole_explanation() -> None:
    explanation = realize(COMPARISON.trace())
    assert explanation.prose == (
        "Noor has 31 beads. She has 14 more beads than Eli. "
        "“She has 14 more beads than Eli”, so Eli has fewer. Take away 14: 31 − 14 = 17 beads. "
        "Eli has 17 beads."
    )
    saved = json.loads(explanation.canonical_bytes)
    assert (saved["equations"], saved["packs"][0][0]) == (["31 − 14 = 17"], "words")


def test_one_thing_is_singular() -> None:
    assert realize(groups("6 ? 6", "1").trace()).answer == "There is 1 jar."


def total(typed: str, answer: str, noun: str, **fields: Any) -> Story:
    amount = described("the amount", noun, "Jo has {}", whole=False, **fields)
    return one_step("partition", "sum", [amount] * 3, typed, answer, signs=(1, 1))


@pytest.mark.parametrize(
    ("story", "equation", "value", "unit", "said"),
    [
        (
            total("? $2 $1.5", "3.5", "dollar", symbol="$"),
            "$2 + $1.50 = $3.50",
            "3.5",
            "dollars",
            "$3.50",
        ),
        (total("? 1/2 1/4", "3/4", "cup"), "2/4 + 1/4 = 3/4", "3/4", "cups", "3/4 of a cup"),
        (total("? 3/4 3/4", "3/2", "cup"), "1 2/4 = 1 1/2", "3/2", "cups", "1 1/2 cups"),
        (total("? 0.5 0.25", "3/4", "cup"), "0.5 + 0.25 = 0.75", "0.75", "cups", "0.75 cups"),
        (
            total("? 9000 3500", "12500", "ant"),
            "9000 + 3500 = 12,500",
            "12500",
            "ants",
            "12,500 ants",
        ),
    ],
)
def test_numbers_are_written_as_the_story_writes_them(
    story: Story, equation: str, value: str, unit: str, said: str
) -> None:
    trace = story.trace()
    assert trace.answer and (trace.answer.value, trace.answer.unit) == (value, unit)
    assert (realize(trace).equations[-1], trace.answer.sentence) == (equation, f"Jo has {said}.")


@pytest.mark.parametrize(
    ("value", "machine", "person"),
    [
        ("7/3", "7/3", "2 1/3"),
        ("-5/2", "-2.5", "−2.5"),
        ("1/80", "0.0125", "0.0125"),
        ("0", "0", "0"),
    ],
)
def test_notation(value: str, machine: str, person: str) -> None:
    assert (exact(Fraction(value)), written(Fraction(value))) == (machine, person)


def test_a_quotation_is_short_and_safe_to_print() -> None:
    assert quote("a\x1b[2J\nb.", (0, 8)) == "“a[2J b”"
    assert len(quote("word " * 10**5, (0, 10**5))) < 100


def test_an_unknown_step_and_a_refusal_are_typed_errors() -> None:
    trace = COMPARISON.trace()
    assert trace.chain
    step = replace(trace.chain.steps[0], operation="root")  # type: ignore[arg-type]
    with pytest.raises(UnknownStep):
        realize(replace(trace, chain=replace(trace.chain, steps=(step,))))
    with pytest.raises(NotSolved):
        realize(VAGUE.trace())


def test_the_summary_sets_the_situation_beside_the_solution() -> None:
    summary = summarize(COMPARISON.trace())
    assert summary and summary.problem_type == "compare, smaller amount unknown"
    assert (summary.situation, summary.solution) == ("? + 14 = 31", "31 − 14 = 17")
    assert summary.unneeded == COMPARISON.candidate.unneeded


def test_the_summary_shows_where_a_result_is_used_again() -> None:
    summary = summarize(THREE_STEPS.trace())
    assert summary and [step.used_in for step in summary.steps] == [(1,), (2,), ()]
    assert summary.assumptions == THREE_STEPS.candidate.assumptions
    assert summarize(VAGUE.trace()) is None
