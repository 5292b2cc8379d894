"""A threshold is promoted to a condition, shown as "If …, then …" and evaluated in the chain."""

import pytest

import engine
from tests.reader.support import outcome

ABOVE = [
    "exceeds",
    "surpasses",
    "breaches",
    "rises above",
    "is above",
    "is greater than",
    "is more than",
]
BELOW = ["falls below", "drops below", "is below", "is less than"]
# Whether each comparison holds just under its limit, at it, and just over it.
HOLDS = {
    **dict.fromkeys(ABOVE, (False, False, True)),
    **dict.fromkeys(BELOW, (True, False, False)),
    "reaches": (False, True, True),
}
FORMS = [
    "If her score {} 50, then she gets 5 stamps.",
    "Her score {} 50, she gets 5 stamps.",
    "Her score {} 50: she gets 5 stamps.",
]
RULE = "If her score exceeds 50, then she gets 5 stamps."


def story(middle: str) -> str:
    return f"Ada has 12 stamps. {middle} How many stamps does Ada have now?"


def conditions(trace: engine.Trace) -> list[str]:
    return [clause.rewritten for clause in trace.clauses if clause.role == "condition"]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("comparison", HOLDS)
def test_each_comparison_about_its_boundary(comparison: str, form: str) -> None:
    for score, holds in zip((49, 50, 51), HOLDS[comparison], strict=True):
        trace = engine.solve(story(f"Her score is {score}. {form.format(comparison)}"))
        assert trace.answer and trace.answer.value == ("17" if holds else "12")
        assert conditions(trace) == [f"If her score {comparison} 50, then she gets 5 stamps"]
        assert trace.promotions == 1


def test_the_clause_is_moved_not_copied() -> None:
    text = story(f"Her score is 60. {RULE}")
    at = text.index("exceeds")
    clauses = engine.solve(text).clauses
    assert [c.role for c in clauses if c.span[0] <= at < c.span[1]] == ["condition"]


def test_the_comparison_is_a_step_of_the_chain() -> None:
    chain = engine.solve(story(f"Her score is 60. {RULE}")).chain
    assert chain and [step.value for step in chain.steps if step.operation == "above"] == [1]


def test_an_acronym_keeps_its_capitals() -> None:
    trace = engine.solve(story("GPA exceeds 3: Ada gets 5 stamps."))
    assert conditions(trace) == ["If GPA exceeds 3, then Ada gets 5 stamps"]


@pytest.mark.parametrize(("salary", "expected"), [("$80,000", "17"), ("$75,000", "12")])
def test_a_thousands_comma_splits_nothing(salary: str, expected: str) -> None:
    text = story(f"Her salary is {salary}. Her salary exceeds $75,000, she gets 5 stamps.")
    assert conditions(engine.solve(text)) == [
        "If her salary exceeds $75,000, then she gets 5 stamps"
    ]
    assert outcome(text) == expected


@pytest.mark.parametrize("form", FORMS)
def test_a_repeat_is_not_added_again(form: str) -> None:
    text = story(f"Her score is 60. {RULE} {form.format('exceeds')}")
    assert (outcome(text), engine.solve(text).promotions) == ("17", 1)


def test_each_different_condition_is_counted() -> None:
    text = story(f"Her score is 60. {RULE} If her score exceeds 55, then she gets 3 stamps.")
    assert (outcome(text), engine.solve(text).promotions) == ("20", 2)


@pytest.mark.parametrize(
    "text",
    [
        story("Rain causes floods. She buys 5 stamps."),
        story("She buys 5 stamps because she likes them."),
        story("If it rains, then she stays at home. She buys 5 stamps."),
        "Ada has 12 stamps. If she buys 5 stamps, then how many stamps will she have?",
    ],
)
def test_a_cause_a_numberless_rule_or_a_supposed_fact_is_not_promoted(text: str) -> None:
    trace = engine.solve(text)
    assert (outcome(text), trace.promotions, conditions(trace)) == ("17", 0, [])


def test_a_condition_that_cannot_be_decided_refuses() -> None:
    assert outcome(story(RULE)) == "undecided_condition"


def test_an_undecided_condition_that_does_not_matter_is_passed_over() -> None:
    assert outcome(story("If her score exceeds 50, then she smiles. She buys 5 stamps.")) == "17"
