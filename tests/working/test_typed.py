"""The teacher's own working: what she may type, and what the gate says of it."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import NotAWorking, solve
from engine.explain import realize

FERRY = "A ferry has 46 passengers and 5 crew. 19 passengers get off. How many passengers are left?"
BUNS = "A baker fills 3 trays with 28 buns each. A bag takes 16 buns. How many bags does she need?"
COAT = "A coat costs £80. In a sale it is reduced by 25%. What is the sale price?"
CLASS = "There are 30 pupils. 2/5 of them walk to school. How many pupils walk?"
ROPE = "A rope is 2 m long. Kit cuts off 50 cm. How many centimetres are left?"
PLAY = "A play starts at 11:40 am and lasts 1 hour 35 minutes. When does it end?"
TRAIN = "A train leaves at 11:40 and arrives at 1:15. How many minutes does it take?"
BEADS = "Ann has 12 beads and Raj has 18 beads. What is the ratio of Ann's beads to Raj's beads?"
COLD = "At night it was -4 degrees. By noon it had risen by 9 degrees. What was it at noon?"


@pytest.mark.parametrize(
    ("text", "working", "value", "unit"),
    [
        *(
            (FERRY, typed, "27", "passengers")
            for typed in (
                "46 - 19",
                "46−19=27",
                "46 – 19 = ?",
                "27 = 46 - 19",
                "46 passengers − 19 passengers = 27 passengers",
                "x = 46 - 19",
                "Left: 46 take away 19",
                "forty-six minus nineteen",
                "４６ － １９",
            )
        ),
        (BUNS, "3 x 28 = 84; 84 / 16 rounded up", "6", "bags"),
        (BUNS, "3x28=84\n84÷16=5 r 4\n5+1=6", "6", "bags"),
        (BUNS, "3 × 28 = 84, 84 ÷ 16 = 5.25, so 6", "6", "bags"),
        (BUNS, "up(3*28/16)", "6", "bags"),
        (BUNS, "round down (3 * 28 / 16)", "5", "bags"),
        (BUNS, "remainder of 3 × 28 ÷ 16", "4", "bags"),
        (BUNS, "3 × 28 ÷ 16 = 5 remainder 4", "5; 4", ""),
        (COAT, "25% of 80 = 20; 80 - 20", "60", "pounds"),
        (COAT, "£80 ÷ 4 = £20. £80 − £20 = £60", "60", "pounds"),
        (COAT, "80 - 0.25 * 80", "60", "pounds"),
        (COAT, "80 × (100 − 25) / 100", "60", "pounds"),
        (COAT, "100% - 25% = 75%; 75% of 80", "60", "pounds"),
        (CLASS, "2/5 of 30", "12", "pupils"),
        (CLASS, "30 ÷ 5 × 2", "12", "pupils"),
        (CLASS, "1/5 of 30 = 6; 6 x 2 = 12", "12", "pupils"),
        (ROPE, "2 × 100 − 50", "150", "centimeters"),
        (ROPE, "200 - 50", "150", "centimeters"),
        (ROPE, "2 m = 200 cm; 200 cm - 50 cm", "150", "centimeters"),
        (PLAY, "11:40 + 1 × 60 + 35", "1:15", ""),
        (TRAIN, "1:15 - 11:40", "95", "minutes"),
        (BEADS, "12:18 = 2:3", "2:3", ""),
        (BEADS, "hcf(12,18)", "6", "beads"),
        (BEADS, "lowest common multiple of 12 and 18", "36", "beads"),
        (BEADS, "most(Ann: 12, Raj: 18)", "Raj", ""),
        (COLD, "-4 + 9", "5", "degrees"),
    ],
)
def test_a_working_is_checked_and_taught(text, working, value, unit):
    trace = solve(text, working=working)
    assert trace.answer, trace.refusal
    assert (trace.answer.value, trace.answer.unit, trace.standing) == (value, unit, "checked")
    assert "your working" in trace.rests_on[0].text
    assert realize(trace).answer


@pytest.mark.parametrize(
    ("text", "working", "reason"),
    [
        (FERRY, "46 - 20", "20 is not in the story"),
        (FERRY, "46 - 19 + 7", "7 is not in the story"),
        (FERRY, "46 - 19 = 25", "is 27, not 25"),
        (FERRY, "46 + 5 = 50; 46 - 19", "is 51, not 50"),
        (FERRY, "46 + 5 = 51 - 19 = 32", "is 51, not 32"),
        (FERRY, "19 - 46", "less than nothing"),
        (FERRY, "46 / 5", "whole number"),
        (FERRY, "46 / (19 - 19)", "dividing by zero"),
        (FERRY, "1000", "no working that gives 1000"),
        (BUNS, "3 × 28 ÷ 16 = 5 r 3", "is 4, not 3"),
        (ROPE, "50 - 2", "units clash"),
        (ROPE, "50 ÷ 2", "units clash"),
        (ROPE, "2 - 50 ÷ 100", "does not give"),
        (BEADS, "12:18 = 3:4", "not"),
    ],
)
def test_the_gate_refuses_a_working_with_its_reason(text, working, reason):
    trace = solve(text, working=working)
    assert trace.refusal and (trace.refusal.code, trace.standing) == ("working_fails", None)
    assert reason in trace.refusal.message


@pytest.mark.parametrize(
    "working",
    [
        "",
        "subtract them",
        "46 -",
        "(46 - 19",
        "46 19",
        "9**9**9",
        "__import__('os')",
        "(" * 50 + "46" + ")" * 50,
        "46+" * 300 + "19",
        "*".join(["46"] * 60),
        "9" * 40 + "+1",
        ";".join(f"{46 * 2**n}+{46 * 2**n}" for n in range(25)),
    ],
    ids=lambda typed: typed[:14],
)
def test_what_is_no_working_or_is_huge_is_an_error(working):
    with pytest.raises(NotAWorking):
        solve(FERRY, working=working)


def test_unused_numbers_are_listed():
    assert "“5”" in solve(FERRY, working="46 - 19").rests_on[1].text


def test_a_working_that_differs_from_a_verified_answer_shows_both():
    text = "Mia has 12 shells. She finds 7 more shells. How many shells does Mia have now?"
    agreeing, differing = solve(text, working="7 + 12"), solve(text, working="12 - 7")
    assert (agreeing.standing, agreeing.verified_instead) == ("checked", None)
    assert (differing.answer.value, differing.verified_instead.value) == ("5", "19")
    assert "19" in differing.rests_on[-1].text


PIECES = (
    "46 19 5 2 100 1/2 25% 11:40 0 + - × ÷ / ( ) = ; , : r of up rem hcf most ratio pair round cm"
)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.sampled_from([FERRY, PLAY, BEADS]), st.lists(st.sampled_from(PIECES.split()), max_size=9))
def test_nothing_typed_crashes_or_is_verified(text, pieces):
    with contextlib.suppress(NotAWorking):
        trace = solve(text, working=" ".join([*pieces[:1], "+", *pieces[1:]]))
        assert trace.standing != "verified"
