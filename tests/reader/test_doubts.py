"""Events that were only meant, nearly happened, or may have happened."""

import pytest

import engine
from engine.core.refusal import BLAME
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


@pytest.mark.parametrize(
    "text",
    [
        "There were 29 boats in the harbour. Tom thinks that 7 of them sailed away. How many "
        "boats are in the harbour now?",
        "There were 29 boats in the harbour. Tom dreamt that 7 of them sailed away. How many "
        "boats are in the harbour now?",
        "There were 29 boats in the harbour. Tom denies that 7 of them sailed away. How many "
        "boats are in the harbour now?",
        "There were 29 boats in the harbour. Nobody knows that 7 of them sailed away. How "
        "many boats are in the harbour now?",
        "There were 29 boats in the harbour. Tom hopes that 7 boats sail away. How many boats"
        " are in the harbour now?",
        "There were 29 boats in the harbour. Tom wrongly said that 7 of them sailed away. How"
        " many boats are in the harbour now?",
        "There were 29 boats in the harbour. Tom did not say that 7 of them sailed away. How "
        "many boats are in the harbour now?",
        "There were 29 boats in the harbour. There is a rumour that 7 of them sailed away. "
        "How many boats are in the harbour now?",
        "There were 29 boats in the harbour. It seems that 7 of them sailed away. How many "
        "boats are in the harbour now?",
        "There were 29 boats in the harbour. It is false that 7 of them sailed away. How many"
        " boats are in the harbour now?",
        "There were 29 boats in the harbour. It is not true that 7 of them sailed away. How "
        "many boats are in the harbour now?",
        "There were 29 boats in the harbour. It is possible that 7 of them sailed away. How "
        "many boats are in the harbour now?",
    ],
)
def test_what_is_only_claimed_is_not_counted(text):
    assert engine.solve(text).refusal


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "There were 29 boats in the harbour. Tom saw that 7 of them sailed away. How many "
            "boats are in the harbour now?",
            "22",
        ),
        (
            "There were 29 boats in the harbour. It is true that 7 of them sailed away. How many "
            "boats are in the harbour now?",
            "22",
        ),
    ],
)
def test_what_is_vouched_for_is_counted(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("opening", "expected"),
    [
        ("Ada has a jar that contains 20 beads. She buys", "unknown_effect"),
        ("Ada's jar contains 20 beads. She buys", "unknown_effect"),
        ("Ada has a jar that contains 20 beads. She takes", "15"),
        ("A shop has 20 beads. Ada buys", "15"),
    ],
)
@pytest.mark.parametrize("ending", ["are there now", "will remain"])
def test_an_owner_does_not_buy_from_her_own_store(opening, ending, expected):
    assert outcome(f"{opening} 5 beads. How many beads {ending}?") == expected
