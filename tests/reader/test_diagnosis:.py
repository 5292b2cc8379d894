""""""

import pytest

from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "The red tin has 20 pins and the blue tin has 15. Al drops 4 more into one of the "
            "tins. How many pins are in the red tin now?",
            "ambiguous",
        ),
        (
            "Tia has 9 balloons and Raj has 7. Two of the balloons burst. How many balloons does "
            "Raj have left?",
            "ambiguous",
        ),
        (
            "A vat held 50 litres of oil. Bo scooped out 4 jugfuls. How many litres are left in "
            "the vat?",
            "unit_clash",
        ),
        (
            "A tile weighs 2 kg and a slab weighs 9 kg. How many kilograms do 5 planks weigh?",
            "missing_quantity",
        ),
        (
            "Ann paid for a cake with a $10 note. How many dollars did she get in change?",
            "missing_quantity",
        ),
    ],
)
def test_a_gap_in_the_story_is_named(text: str, expected: str) -> None:
    assert outcome(text) == expected
