"""Soundness rules 2 and 5: every step is verified, and the story must be possible."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from engine.core.model import Candidate, Relation
from engine.gate.arithmetic import Undefined, evaluate
from engine.gate.verifier import verify
from tests import sketches
from tests.stories import COMPARISON, THREE_STEPS, Story

SOLVED = (COMPARISON, THREE_STEPS, *sketches.SKETCHES)


def altered(candidate: Candidate, part: str, index: int, **changes: Any) -> Candidate:
    items = list(getattr(candidate, part))
    items[index] = replace(items[index], **changes)
    return replace(candidate, **{part: tuple(items)})


def check(story: Story, candidate: Candidate | None = None) -> str | None:
    """The check that fails, having made sure that the pool then commits nothing."""
    candidate = candidate or story.candidate
    flaw = verify(candidate, story.grounds)
    assert (story.with_candidates(candidate).trace().answer is None) == (flaw is not None)
    return flaw.check if flaw else None


@pytest.mark.parametrize("story", SOLVED, ids=lambda story: story.text[:24])
def test_a_sound_chain_verifies(story: Story) -> None:
    assert check(story) is None


def test_an_operand_must_be_in_the_text() -> None:
    invented = altered(COMPARISON.candidate, "amounts", 0, value=Fraction(32))
    assert check(COMPARISON, altered(invented, "steps", 0, value=Fraction(18))) == "ungrounded"


def test_a_fact_must_be_in_a_pack() -> None:
    story = sketches.to_minutes("3", "300")
    wrong = altered(story.candidate, "amounts", 2, value=Fraction(100))
    assert check(story, wrong) == "ungrounded"


def test_counted_things_must_fit_their_words() -> None:
    assert check(COMPARISON, altered(COMPARISON.candidate, "amounts", 0, source="counted")) == (
        "ungrounded"
    )


def test_a_step_cannot_use_a_later_result() -> None:
    chain = THREE_STEPS.candidate
    assert check(THREE_STEPS, replace(chain, steps=chain.steps[::-1])) == "ungrounded"


@pytest.mark.parametrize("span", [(0, 0), (4, 5), (500, 510)])
def test_an_operation_needs_words_to_license_it(span: tuple[int, int]) -> None:
    unlicensed = altered(COMPARISON.candidate, "relations", 0, span=span)
    assert check(COMPARISON, unlicensed) == "unlicensed"


def test_units_must_agree() -> None:
    mixed = altered(COMPARISON.candidate, "amounts", 1, dimension=(("year", 1),))
    assert check(COMPARISON, mixed) == "units"
    story = sketches.to_minutes("3", "180")
    upside_down = altered(story.candidate, "amounts", 2, dimension=(("hour", 1), ("minute", -1)))
    assert check(story, upside_down) == "units"


def test_no_division_by_zero() -> None:
    assert check(sketches.groups("24 0 ?", "0")) == "zero_division"


def test_the_right_value_by_luck_does_not_verify() -> None:
    story = sketches.change("? 2 2", "4", 1)
    lucky = altered(story.candidate, "steps", 0, operation="multiply", signs=())
    assert check(story, lucky) == "not_following"


def test_a_system_is_solved_again() -> None:
    story = sketches.sum_and_difference(30, 4)
    consistent_but_wrong = {"value": Fraction(17), "linear": (Fraction(2), Fraction(34))}
    assert (
        check(story, altered(story.candidate, "steps", 0, **consistent_but_wrong)) == "arithmetic"
    )


def test_no_negative_stock_unless_signed() -> None:
    story = sketches.change("? 3 5", "-2", -1)
    assert check(story) == "negative"
    assert check(story, altered(story.candidate, "amounts", 0, signed=True)) is None


def test_no_negative_stock_on_the_way() -> None:
    amounts = [sketches.owned("Kit") for _ in range(4)]
    story = sketches.one_step("change", "sum", amounts, "? 3 5 9", "7", signs=(1, -1, 1))
    assert check(story) == "negative"


def test_no_fraction_of_a_whole_thing() -> None:
    story = sketches.groups("25 4 ?", "25/4")
    assert check(story) == "fractional"
    assert check(story, altered(story.candidate, "amounts", 2, whole=False)) is None


def test_an_amount_that_is_only_implied_must_be_possible_too() -> None:
    assert check(sketches.sum_and_difference(31, 4)) == "fractional"


def test_every_relation_must_hold() -> None:
    chain = COMPARISON.candidate
    same = Relation("difference", "sum", 0, (2,), (0, 4), (1,))
    assert check(COMPARISON, replace(chain, relations=(*chain.relations, same))) == "contradiction"


@pytest.mark.parametrize(
    ("form", "values", "result"),
    [
        ("floor", (26, 6), 4),
        ("ceil", (26, 6), 5),
        ("ceil", (24, 6), 4),
        ("remainder", (26, 6), 2),
        ("round", (25, 10), 30),
        ("round", (24, 10), 20),
        ("gcd", (12, 18), 6),
        ("lcm", (4, 6), 12),
        ("min", (4, 2, 6), 2),
        ("max", (4, 2, 6), 6),
        ("above", (5, 5), 0),
        ("at_least", (5, 5), 1),
        ("which_max", (4, 9, 6), 1),
        ("which_min", (4, 9, 6), 0),
    ],
)
def test_functions(form: str, values: tuple[int, ...], result: int) -> None:
    assert evaluate(form, [Fraction(value) for value in values]) == result


def test_a_tie_has_no_largest() -> None:
    with pytest.raises(Undefined):
        evaluate("which_max", [Fraction(3), Fraction(3)])


IDS = st.integers(-1, 8)
VALUES = st.fractions(-50, 400, max_denominator=4)
SIGNS = st.lists(st.sampled_from([1, -1, 0, 2]), max_size=3).map(tuple)
ALTERATIONS: dict[tuple[str, str], st.SearchStrategy[Any]] = {
    ("steps", "value"): VALUES,
    ("steps", "result"): IDS,
    ("steps", "operands"): st.lists(IDS, max_size=3).map(tuple),
    ("steps", "relations"): st.lists(IDS, max_size=2).map(tuple),
    ("steps", "signs"): SIGNS,
    ("steps", "operation"): st.sampled_from(["sum", "multiply", "divide", "floor", "system"]),
    ("amounts", "value"): st.none() | VALUES,
    ("amounts", "source"): st.sampled_from(["text", "pack", "unknown"]),
    ("amounts", "dimension"): st.just((("litre", 1),)),
    ("relations", "left"): IDS,
    ("relations", "terms"): st.lists(IDS, max_size=3).map(tuple),
    ("relations", "signs"): SIGNS,
    ("relations", "form"): st.sampled_from(["sum", "product", "floor", "max"]),
}


@settings(derandomize=True, max_examples=600, deadline=None, database=None)
@given(st.sampled_from(SOLVED[1:]), st.sampled_from(sorted(ALTERATIONS)), st.data())
def test_altering_any_part_of_a_chain_is_rejected(
    story: Story, place: tuple[str, str], data: st.DataObject
) -> None:
    part, field = place
    items = getattr(story.candidate, part)
    index = data.draw(st.integers(0, len(items) - 1))
    old, new = getattr(items[index], field), data.draw(ALTERATIONS[place])
    reordered = field in ("operands", "terms", "relations") and sorted(old) == sorted(new)
    assume((new != old and not reordered and old != ()) or (field == "dimension" and new != old))
    assert verify(altered(story.candidate, part, index, **{field: new}), story.grounds)


def test_dropping_a_step_or_swapping_its_operands_is_rejected() -> None:
    chain = THREE_STEPS.candidate
    for index in range(len(chain.steps)):
        assert check(
            THREE_STEPS, replace(chain, steps=chain.steps[:index] + chain.steps[index + 1 :])
        )
    assert check(THREE_STEPS, altered(chain, "steps", 1, operands=(3, 2))) == "not_following"
