"""A result against the answer that a file gives."""

import pytest

from tests.stories import COMPARISON, VAGUE
from tutor.marking import clearly_differs, judge
from tutor.sheets import Question


@pytest.mark.parametrize(
    ("label", "verdict"),
    [("31 - 14 = 17 beads", "right"), ("17 cm", "wrong"), ("n/a", "unscored"), (None, "unscored")],
)
def test_judge(label: str | None, verdict: str) -> None:
    question = Question("1", COMPARISON.text, label)
    assert judge(question, COMPARISON.trace()) == verdict
    assert clearly_differs(question, COMPARISON.trace()) == (verdict == "wrong")


def test_a_question_with_no_answer() -> None:
    question = Question("1", "", unanswerable=True)
    assert [judge(question, s.trace()) for s in (COMPARISON, VAGUE)] == ["wrong", "refused"]
