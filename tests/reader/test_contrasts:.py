""""""

import pytest

from engine.refusal import BLAME
from tests.reader.support import outcome


@pytest.mark.parametrize(
    "text",
    [
        "A hall has 5 tables. The corner table has 8 chairs. How many chairs does the hall have?",
        "There are 6 ponds in a park. One pond has 3 swans. How many swans are in all the ponds?",
        "A tank took 12 litres yesterday and 7 litres today. How many litres did it take over"
        " the whole month?",
        "A scout walks 40 metres and then 15 strides. How many metres does he walk in all?",
        "A ferry has 30 people upstairs and 12 downstairs. Five people get off. How many "
        "people are upstairs now?",
        "A coach left Leeds with 40 passengers. In York 9 got off, and in Hull 4 got on. How "
        "many were aboard between York and Hull?",
        "Ned read 8 comics in May. In June he read 2 of them again. How many different comics"
        " did he read?",
        "A coop has 30 birds, all hens or geese. For every goose there are four hens. How "
        "many hens are there?",
        "The shed has 20 pots. The gardener throws out 4 old pots and buys 6 new ones. How "
        "many pots are there now?",
        "Ida spent $9 on glue, $4 on card and $5 on lunch. How much did she spend on craft "
        "supplies?",
        "Ida saw 4 dogs, 5 cats and 2 finches. How many animals with fur did she see?",
        "Today there are 10 days to go until the trip. How many days will there be to go 4 "
        "days from now?",
        "Jon has 4 boxes of 6 chalk sticks and 3 loose sticks. How many sticks of chalk does "
        "he have?",
        "Ian found 9 shells but 2 were broken. How many unbroken shells did Zoe find?",
        "There are 3 goats and 2 hens. Each goat butts Al 4 times and each hen pecks him "
        "once, how many times is he hit?",
        "Ida has $30. She wants a $45 coat and has already bought a $5 hat. How much more "
        "money does she need for the coat?",
    ],
)
def test_a_lookalike_question_is_not_answered(text: str) -> None:
    assert outcome(text) in BLAME
