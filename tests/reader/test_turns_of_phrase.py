"""Set phrases, and clauses that are rewritten into plain ones before they are read."""

import pytest

from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "There were 39 seals on the sandbank at low tide. Then 14 more seals came ashore "
            "and none swam off. How many seals were on the sandbank then?",
            "53",
        ),
        ("The summer holiday lasts 42 days. How many weeks is that?", "6"),
        ("The bakery has 144 bagels to bag by the dozen. How many bags will there be?", "12"),
        ("The sponsored walk is 3.5 km long. Write this distance in metres.", "3500"),
        ("A bottle holds 1,750 milliliters of vinegar. Convert this to liters.", "1.75"),
        (
            "The Blue team has 88 points and is 24 points behind the Green team. How many "
            "points does the Green team have?",
            "112",
        ),
        ("Mo has 12 pens. 3 go missing. How many pens does Mo have now?", "9"),
        ("A show starts at half past two and ends at 3:15. How many minutes long is it?", "45"),
    ],
)
def test_set_phrases(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "The Owls scored 42 points. They beat the Foxes by 9 points. How many points did "
            "the Foxes score?",
            "33",
        ),
        (
            "A rope is 3 centimetres longer than a 50 cm stick. How many centimetres long is "
            "the rope?",
            "53",
        ),
        (
            "How many fish did Greta catch if she caught 6 more than Sanjay and Sanjay caught 15?",
            "21",
        ),
    ],
)
def test_comparisons_turned_about(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Esme has read 45 pages of a 120-page book. How many pages does she still have to "
            "read?",
            "75",
        ),
        ("A chef uses 650 g of a 2 kg block of cheese. How many grams remain?", "1350"),
        (
            "From a full 5-litre can, Alistair pours 1,250 ml of water on his tomatoes. How "
            "many millilitres are left in the can?",
            "3750",
        ),
        (
            "In a class of 30 pupils, 12 wear glasses. What fraction of the pupils wear "
            "glasses? Give your answer in its simplest form.",
            "2/5",
        ),
        ("A 24-ounce jar of salsa costs $4.32. Find the price per ounce in dollars.", "0.18"),
        ("A $160 parka is marked 35% off. Find the amount of the discount.", "56"),
        ("A garden hose is 27 feet long. One yard is 3 feet. How long is the hose in yards?", "9"),
    ],
)
def test_sizes_told_in_passing(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "A sunflower is 154 cm tall. It has grown 17 cm since last Sunday. What was its "
            "height last Sunday, in centimetres?",
            "137",
        ),
        (
            "Nolan spent $34 on a fishing rod. He had saved $80. How many dollars does he have "
            "left?",
            "46",
        ),
        (
            "Coach Rivera bought 18 new cones to go with the 35 she already owned. How many "
            "cones does she own now?",
            "53",
        ),
    ],
)
def test_flashbacks(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Shauna bought an old desk for $38, and later sold it for $71. How many dollars of "
            "profit did she make?",
            "33",
        ),
        (
            "Gareth bought a guitar for £90, and later sold it for £64. How many pounds did he "
            "lose?",
            "26",
        ),
        ("Selma was paid $817 for 38 hours of work. What is her hourly rate?", "21.5"),
        (
            "A gallery received a $630 commission on a $4,200 sculpture. What was the "
            "commission rate in percent?",
            "15",
        ),
        ("Find the simple interest on $3,600 invested at 4% per year for 5 years.", "720"),
        ("Find the simple interest on a $1,800 loan at 8% per year for 9 months.", "108"),
    ],
)
def test_money(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("One number is 12 more than another. Their sum is 74. Find the smaller number.", "31"),
        ("When 67 is taken away from a number, the result is 158. What is the number?", "225"),
        ("Twice the sum of a number and 4 is 38. Find the number.", "15"),
        ("Three-fourths of a number is 51. Find the number.", "68"),
        (
            "A bell rings every 6 minutes and a horn sounds every 8 minutes. They have just "
            "sounded together. In how many minutes will they next sound together?",
            "24",
        ),
    ],
)
def test_numbers(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ada has 9 plums. Kofi has 12 plums. Who has more plums?", "Kofi"),
        ("Ada has 9 plums. Kofi has 12 plums. Who has more pears?", "unread_question"),
        ("Ada has 9 plums. Kofi has 12 plums. Kofi eats 5. Who has more plums?", "unread_question"),
    ],
)
def test_who_or_which(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "A leader shares 36 badges and 60 pins equally among 12 scouts. How many pins does "
            "each scout get?",
            "5",
        ),
        (
            "A fence has 130 boards. Gus paints 48 boards and Polly paints 55. How many boards "
            "have been painted?",
            "103",
        ),
        (
            "An orchard has 8 rows of pear trees with 12 trees in each row. It also has 40 "
            "cherry trees. How many pear trees are in the orchard?",
            "96",
        ),
        (
            "A notebook costs $2.49, a binder costs $5.25, and a calculator costs $11.99. Ezra "
            "buys a notebook and a calculator. How many dollars does he spend?",
            "14.48",
        ),
        (
            "A large box holds 24 crayons and a small box holds 8. How many crayons are in 3 "
            "small boxes?",
            "24",
        ),
        (
            "Kit had $50. He bought 2 shirts for $16 altogether. How many dollars does he have "
            "left?",
            "34",
        ),
    ],
)
def test_spare_numbers(text: str, expected: str) -> None:
    assert outcome(text) == expected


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
            "There were 12 tarts on a tray. Ida ate all but 4. How many tarts did she eat?",
            "8",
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


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Some swans were resting on the river. When 20 flew north, 35 remained. How many "
            "swans were on the river to begin with?",
            "55",
        ),
        (
            "Nine otters were swimming in the pool. Three more slid in from the rocks. How many "
            "otters are in the pool now?",
            "12",
        ),
        (
            "There were 60 people in the hall at noon. More people came and no one left. At night"
            " there were 90. How many people came?",
            "30",
        ),
        (
            "Room 1 has 30 chairs and Room 2 has 20. The caretaker carries 6 chairs from Room 1 "
            "to Room 2. How many chairs are in Room 1 now?",
            "24",
        ),
        (
            "A farm had 12 stables. Builders added a block, bringing the total to 19 stables. How"
            " many stables does the farm have now?",
            "19",
        ),
        (
            "Four melons cost £12. At the same price each, how many pounds would 7 melons cost?",
            "21",
        ),
        ("A lamp uses 2 bulbs. How many bulbs do 18 lamps use?", "36"),
        (
            "A stall opens at six every morning. Today the baker fried 96 doughnuts, and people "
            "bought 71. How many doughnuts are left?",
            "25",
        ),
    ],
)
def test_comings_goings_and_holders(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ines has knitted 14 scarves and Omar has knitted 19. Omar knits 6 more. How many "
            "scarves has Omar knitted now?",
            "25",
        ),
        (
            "Elm Road has 24 shops and Ash Road has 31. Oak Road has 4 fewer shops than Elm Road."
            " How many shops does Oak Road have?",
            "20",
        ),
        (
            "There were 300 melons in the field. Families took home 190 over the weekend. How "
            "many melons are still in the field?",
            "110",
        ),
        (
            "A hockey team has 11 players. Eight teams enter a contest. How many players take "
            "part?",
            "88",
        ),
        (
            "Gran handed out 36 coins to her 3 grandchildren, giving each the same number. How "
            "many coins did each child get?",
            "12",
        ),
    ],
)
def test_bystanders_and_set_phrases(text, expected):
    assert outcome(text) == expected
