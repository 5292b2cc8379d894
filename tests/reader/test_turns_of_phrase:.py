""""""

import pytest

from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Kit had $40. He bought 3 ferns at $15 for the lot. How many dollars does he have "
            "left?",
            "25",
        ),
        (
            "Before giving away 4 badges, Noor had 19. How many badges did she have to begin with?",
            "19",
        ),
        (
            "Eve had $50. She made a withdrawal of $15. How many dollars does she have now?",
            "35",
        ),
        (
            "Max had 9 comics. His 7-year-old sister gave him 4 more. How many comics does Max "
            "have now?",
            "13",
        ),
        (
            "A crew made 12 rescues in 2019 and 18 in 2020. How many rescues did it make in 2019 "
            "and 2020 together?",
            "30",
        ),
        (
            "Out of 25 campers, 19 can swim. How many cannot?",
            "6",
        ),
        (
            "There are 34 gloves in a box. How many pairs is that?",
            "17",
        ),
        (
            "A tub held 60 litres. On Monday 20 litres were used, and on Wednesday 5 litres were "
            "added. How many litres did it hold on Tuesday?",
            "40",
        ),
        (
            "A cook mixes 300 grams of rice with 40 grams of peas. How many grams does the "
            "mixture weigh?",
            "340",
        ),
        (
            "Uma has saved $22 towards a $40 kite. How many more dollars does she need?",
            "18",
        ),
        (
            "A runner covers 6 miles an hour. How many hours will a 24-mile race take her?",
            "4",
        ),
        (
            "The left shelf holds 30 books and the right shelf holds 20. How many books must be "
            "moved so that the two shelves hold the same number?",
            "5",
        ),
        (
            "A beetle has 6 legs and a spider has 8 legs. How many legs do 3 beetles have?",
            "18",
        ),
        (
            "Al swam 21 laps. Bo swam 12 laps. How many more laps must Bo swim to match Al?",
            "9",
        ),
        (
            "There were 12 tarts on a tray. Ida ate all but 4. How many tarts are left?",
            "4",
        ),
        (
            "A group of 9 walkers set off. Then 3 walkers went home. How many walkers are left?",
            "6",
        ),
        (
            "Henry and Alice had 16 beads each. A teacher gave him 5 more. How many beads does "
            "Henry have now?",
            "21",
        ),
    ],
)
def test_everyday_wordings(text: str, expected: str) -> None:
    assert outcome(text) == expected
