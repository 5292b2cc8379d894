from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.explain.diagnose import diagnose, reply
from tests import sketches
from tests.explain import problems as p
from tests.explain.problems import solved
from tests.stories import COMPARISON, THREE_STEPS, VAGUE, Story

CASH = sketches.described("the money", "dollar", symbol="$", whole=False)
MONEY = sketches.one_step("change", "sum", [CASH] * 3, "? $5 $3.50", "1.5", signs=(1, -1))
FLOUR = sketches.described("the flour", "cup", whole=False)
THIRDS = sketches.one_step("partition", "sum", [FLOUR] * 3, "? 2/3 2/3", "4/3", signs=(1, 1))


def asking(story: Story, **changes: object) -> Story:
    asked = replace(story.candidate.asked, **changes)  # type: ignore[type-var]
    return story.with_candidates(replace(story.candidate, asked=asked))


@pytest.mark.parametrize(
    ("story", "answer", "kind", "working"),
    [
        (COMPARISON, "45", "comparison_reversed", "31 + 14"),
        (sketches.scale("21 3 ?", "7"), "63", "comparison_reversed", "21 × 3"),
        (COMPARISON, "434", "wrong_operation", "31 × 14"),
        (THREE_STEPS, "66", "wrong_operation", "24 + 9 = 33; 2 × 33"),
        (COMPARISON, "54", "all_numbers_added", "31 + 14 + 9"),
        (COMPARISON, "22", "irrelevant_number", "31 − 9"),
        (THREE_STEPS, "15", "stopped_early", "24 − 9"),
        (COMPARISON, "31", "given_repeated", "31"),
        (
            sketches.leftover("ceil", "? 26 6", "5"),
            "4",
            "remainder_dropped",
            "26 ÷ 6, rounded down",
        ),
        (
            sketches.leftover("ceil", "? 26 6", "5"),
            "2",
            "remainder_as_answer",
            "remainder of 26 ÷ 6",
        ),
        (sketches.leftover("ceil", "? 26 6", "5"), "4 r 2", "remainder_kept", "26 ÷ 6"),
        (sketches.to_minutes("3", "180"), "3", "unit_not_converted", "3"),
        (COMPARISON, "23", "smaller_from_larger", "31 − 14"),
        (MONEY, "$2.50", "smaller_from_larger", "$5 − $3.50"),
    ],
)
def test_the_likeliest_cause(story: Story, answer: str, kind: str, working: str) -> None:
    diagnosis = diagnose(story.trace(), answer)
    cause = diagnosis.causes[0]
    assert (diagnosis.correct, cause.kind, cause.working) == (False, kind, working)
    assert cause.question.endswith("?")


@pytest.mark.parametrize(
    ("story", "right", "wrong"),
    [
        (
            COMPARISON,
            ["17", "17.0", "34/2", "17 beads", "Seventeen", "31 - 14 = 17"],
            ["-17", "1 7"],
        ),
        (MONEY, ["1.5", "$1.50", "150 cents", "1½", "1 dollar 50 cents"], ["150", "1.50 cents"]),
        (THIRDS, ["4/3", "1 1/3", "8/6", "1.33", "one and a third"], ["1.3", "11/3", "1/0"]),
        (asking(COMPARISON, form="ratio", amounts=(0, 2)), ["31:17", "62 to 34"], ["17:31", "0:0"]),
        (
            asking(sketches.change("? 1020 45", "1065", 1), form="clock"),
            ["5:45", "17:45"],
            ["5:15"],
        ),
        (
            asking(sketches.change("? 3 2", "1", -1), form="choice", options=("Kit", "Lu")),
            ["lu", "Lu has more"],
            ["Kit", "Kit and Lu", "1"],
        ),
    ],
)
def test_an_equivalent_form_is_right(story: Story, right: list[str], wrong: list[str]) -> None:
    trace = story.trace()
    assert [answer for answer in right + wrong if diagnose(trace, answer).correct] == right


BOXES = "A box holds 23 pencils. How many pencils are in 14 boxes?"
BOOKS = "A school shares 420 books equally among 4 classes. How many books does each class get?"
BEADS = "Ben has 38 red beads and 25 blue beads. How many beads does he have?"


@pytest.mark.parametrize(
    ("text", "answer", "kind"),
    [
        (p.TOYS, "16", "off_by_one"),
        (p.TOYS, "71", "reversed_digits"),
        (p.BAGS, "45", "regrouping"),
        (BEADS, "53", "regrouping"),
        (BEADS, "513", "regrouping"),
        (BOXES, "115", "missing_zero"),
        (BOOKS, "15", "missing_zero"),
        (p.RUNS, "3 4/6", "added_denominators"),
        (p.FILM, "3:25", "hundred_minutes"),
        (p.FILM, "3:65", "hundred_minutes"),
        (p.FILM, "4:05 am", "half_of_day"),
        (p.RIBBON, "160 m", "wrong_unit"),
        (p.RIBBON, "38", "unit_not_converted"),
        (p.SPARE, "8", "groups_for_remainder"),
        (p.GIRLS, "6", "stopped_early"),
        (p.BEADS, "24", "parts_miscounted"),
        (p.FLOUR, "302", "added_not_scaled"),
        (p.RED, "8/12", "part_for_whole"),
        (p.CLASS, "12:18", "wrong_form"),
    ],
)
def test_misconceptions_and_slips_of_method(text: str, answer: str, kind: str) -> None:
    assert diagnose(solved(text), answer).causes[0].kind == kind


def test_a_pupil_gets_a_question_and_not_the_answer() -> None:
    trace = solved(p.CARS)
    assert [reply(trace, typed).verdict for typed in ("8", "7", "?")] == [
        "right",
        "wrong",
        "unread",
    ]
    assert reply(trace, "7").text == (
        "Not yet. What happens in the story to the ones that are left over?"
    )


def test_no_cause_is_invented() -> None:
    diagnosis = diagnose(COMPARISON.trace(), "1000")
    assert (diagnosis.correct, diagnosis.causes, diagnosis.readable) == (False, (), True)


def test_nothing_to_compare() -> None:
    assert not diagnose(COMPARISON.trace(), "dunno").readable
    assert "refused" in diagnose(VAGUE.trace(), "12").message


@settings(derandomize=True, deadline=None, database=None)
@given(st.sampled_from([MONEY, *sketches.SKETCHES]), st.text() | st.text("0129/.,:-r ½²$"))
def test_no_answer_makes_it_raise(story: Story, answer: str) -> None:
    assert diagnose(story.trace(), answer).message
