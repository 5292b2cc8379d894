"""An amount with no number is never left out of a total that it belongs in."""

import pytest

import engine
from engine.core.refusal import BLAME
from tests.reader.support import outcome


@pytest.mark.parametrize(
    "text",
    [
        "Ines planted a few bulbs last year. This year she planted 40 bulbs. How many bulbs "
        "did she plant in all?",
        "There were cadets and 14 sailors on the deck. How many people were on the deck?",
        "A zoo had otters. In May it got 4 more. In June it got 2 more. How many otters does "
        "the zoo have now?",
        "Ravi bought a few stamps, but he already had 6 stamps. How many stamps does he have "
        "in total?",
        "A stall sold 4 jars of plum jam, 3 jars of fig jam and several jars of pear jam. How"
        " many jars of jam did it sell?",
        "An ant has 6 legs. How many legs do some ants have?",
        "Ed went to some concerts this month. He went to 3 concerts last month. How many "
        "concerts did he go to in all?",
        "Adults pay $9 to swim and children pay less. How many dollars do 3 children pay to swim?",
        "In a hostel, 12 guests have a bike and 5 have a car. Some guests have both. How many"
        " guests have a bike or a car?",
        "Ona can fold 4 boats per hour while Ben can fold a few boats per hour. If Ona and Ben "
        "have been folding boats for 5 hours now, how many boats have they folded?",
        "Ben starts a diet when he weighs a few pounds. For the first 5 weeks, he loses 2 pounds "
        "a week. After that, he loses 1 pound a week for 3 weeks. How much does Ben now weigh?",
    ],
)
def test_an_uncounted_part_refuses(text: str) -> None:
    assert outcome(text) in BLAME


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Nora was drawing robots on a card. She drew 4 robots on the front and 7 robots on "
            "the back. How many robots did she draw in all?",
            "11",
        ),
    ],
)
def test_scene_setting_is_no_part(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ann swam 4 miles on Monday, miles on Tuesday, and 6 miles on Friday. How many miles "
            "did she swim in all?",
            "missing_quantity",
        ),
        (
            "Omar found 9 shells by the pier, 5 shells by the rocks and shells in the cave. How "
            "many shells did Omar find?",
            "missing_quantity",
        ),
        (
            "Ida wrote poems in March, 6 in April and 10 in June. How many poems did Ida write?",
            "missing_quantity",
        ),
        (
            "Ida had 9 stamps. She lost 2 stamps and got another stamps. How many stamps does she"
            " have now?",
            "missing_quantity",
        ),
        (
            "Omar went to concerts this year. He went to 7 concerts last year. How many concerts "
            "did Omar go to in all?",
            "missing_quantity",
        ),
        (
            "There are elm trees in the square. Workers will plant 4 elm trees today and 3 elm "
            "trees tomorrow. How many elm trees will the square have?",
            "missing_quantity",
        ),
        (
            "A vet sees 9 cats each day. Last week she worked a few days. How many cats did she "
            "see last week?",
            "vague_amount",
        ),
    ],
)
def test_a_number_that_has_dropped_out_is_missed(text, expected):
    assert outcome(text) == expected


def test_an_unsaid_number_of_groups_leaves_no_known_remainder():
    story = (
        "Ona has 50 beads. In each necklace, 8 beads will be used. {}How many beads will remain?"
    )
    assert outcome(story.format("")) == "2"
    assert engine.solve(story.format("She will buy a few necklaces. ")).refusal
