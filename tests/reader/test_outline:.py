""""""

import pytest

from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "A trough had 20 litres in it. Gran ran the tap until it had 75 litres. How many "
            "litres did she add?",
            "55",
        ),
        (
            "Ivy had 200 tokens. She bought a cape and had 140 tokens left. How many tokens did "
            "the cape cost?",
            "60",
        ),
        (
            "After winning 12 points this week, the Owls have 42. How many points did they have "
            "last week?",
            "30",
        ),
    ],
)
def test_a_change_between_two_counts(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ola jumped 15 metres and Per jumped 12 metres. How much shorter was Per's jump, in "
            "metres?",
            "3",
        ),
    ],
)
def test_two_rivals_named_in_other_words(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "There are 26 pupils in a class, with 4 more girls than boys. How many girls are "
            "there?",
            "15",
        ),
    ],
)
def test_a_whole_of_two_compared_kinds(text: str, expected: str) -> None:
    assert outcome(text) == expected
