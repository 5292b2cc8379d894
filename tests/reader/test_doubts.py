"""Events that were only meant, nearly happened, or may have happened."""

import pytest

from engine.refusal import BLAME
from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Omar had 14 cups. He nearly broke 3 of them. How many cups does he have now?",
            "14",
        ),
        (
            "Lena had 20 stamps. She refused to sell 6 of them. How many stamps does she have now?",
            "20",
        ),
        (
            "Lena had 20 stamps. She decided to sell 6 of them but changed her mind. How many "
            "stamps does she have now?",
            "20",
        ),
        (
            "Lena had 20 stamps. She meant to sell 6 of them, but never did. How many stamps does"
            " she have now?",
            "20",
        ),
    ],
)
def test_what_did_not_happen_changes_nothing(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Lena had 20 stamps. She decided to sell 6 of them and did so. How many stamps does "
            "she have now?",
            "14",
        ),
        (
            "Lena had 20 stamps. She remembered to post 6 of them. How many stamps does she have "
            "now?",
            "14",
        ),
    ],
)
def test_what_was_carried_out_counts(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Lena had 20 stamps. She cannot remember whether she sold 6. How many stamps does she"
            " have now?",
            "missing_quantity",
        ),
        (
            "A shed held 9 rakes. Perhaps a gardener took 2. How many rakes are in the shed now?",
            "missing_quantity",
        ),
    ],
)
def test_a_doubt_is_the_problems_fault(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "A band had 9 players. Four more were invited to join, but none of them did. How many"
        " players are in the band now?",
        "Lena had 20 stamps. She sold 6 of them but changed her mind. How many stamps does "
        "she have now?",
    ],
)
def test_an_undoing_that_is_not_understood_refuses(text: str) -> None:
    assert outcome(text) in BLAME
