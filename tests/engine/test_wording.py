"""What is said of a solved problem, from its clause notes to its answer."""

from fractions import Fraction

import pytest

import engine
from engine.core.model import Candidate
from engine.explain import realize
from engine.readers.grammar import readings
from engine.readers.grammar.derive import chain
from engine.readers.grammar.story import wording
from engine.readers.grammar.story.story import Story

BALLOONS = "Ida blew up 30 balloons. 5 of them popped. How many balloons did not pop?"
BISCUITS = "There were 50 biscuits in a tin. Now there are 12. How many biscuits were taken?"
TENTS = "Each tent holds 4 campers. There are 30 campers. How many tents are needed?"
CONCERTS = (
    "Ben went to 4 concerts in May. He went to 3 concerts in June. "
    "How many concerts did he go to in all?"
)
CAPS = "Ben bought 3 caps for $4 each and a scarf for $6. How much did he spend?"
OXYGEN = (
    "Ida has 12 tanks. Each tank holds 10 litres of oxygen. "
    "How many litres of oxygen does she have?"
)
PLANK = (
    "A plank is 2 metres long. Ida cuts off 35 centimetres. "
    "How many centimetres long is the plank now?"
)
STAMPS = "Ben has 20 stamps. Amy has 5 fewer stamps than Ben. How many stamps does Amy have?"
SHELLS = (
    "Ida has 17 shells. She wants to put them into 5 equal piles. "
    "How many more shells does she need?"
)


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        (BALLOONS, "25 balloons did not pop."),
        (BISCUITS, "38 biscuits were taken."),
        (TENTS, "8 tents are needed."),
        (CONCERTS, "Ben went to 7 concerts in all."),
        (OXYGEN, "Ida has 120 litres of oxygen."),
        (SHELLS, "Ida needs 3 more shells."),
    ],
)
def test_the_answer_sentence_is_true(text: str, sentence: str) -> None:
    assert realize(engine.solve(text)).answer == sentence


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "He had 9 pens. Ann gave him 4 pens. How many pens does he have now?",
            "Ann gave 4 pens to him.",
        ),
        (CAPS, "Ben spent $4 for each cap. "),
        (CAPS, "which means Ben spent $12 for the caps. "),
        (OXYGEN, "Each tank holds 10 litres of oxygen."),
        (PLANK, "There are 100 centimetres in a metre."),
        (STAMPS, "Amy has 5 fewer stamps than Ben."),
        (SHELLS, "See how many more will bring the 2 left over up to 5"),
        (
            "A tailor cut 3 inches off a skirt and 2 inches off a coat. "
            "How many inches did the tailor cut off in all?",
            "The tailor cut 3 inches off the skirt.",
        ),
        (
            "Tom has 14 DVDs in his bag. He buys 2 DVDs. How many DVDs does he have now?",
            "Tom has 14 DVDs in his bag.",
        ),
        (
            "A film starts at 3:40 pm and lasts 50 minutes. What time does it end?",
            "Start at 3:40 pm and count on 50 minutes",
        ),
        (
            "Ida ran 3 laps on Monday, 5 laps on Tuesday and 7 laps on Wednesday. "
            "If this pattern continues, how many laps will she run on Thursday?",
            "The pattern goes up by 2 each time",
        ),
        (
            "The ratio of cats to dogs is 2:3. There are 12 dogs. How many cats are there?",
            "The ratio gives 3 parts to the 12 dogs",
        ),
        ("A coat costs $60. It is 25% off. What is the sale price?", "Find 25% of the price ($60)"),
        (
            "A ticket costs $8. If you spend more than $20, you get $5 off. "
            "Ida buys 3 tickets. How much does she pay?",
            "Check whether $24 is more than $20",
        ),
        (
            "A garden is 7 metres long and 4 metres wide. What is the perimeter of the garden?",
            "4 metres wide. To find the length and width together",
        ),
    ],
)
def test_the_working_reads_aloud(text: str, words: str) -> None:
    assert words in realize(engine.solve(text)).prose


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (STAMPS, "Amy's stamps = Ben's stamps − 5"),
        (OXYGEN, "the oxygen in each tank = 10 litres"),
        (PLANK, "the centimetres that Ida cuts off = 35"),
        (BALLOONS, "Asked: the balloons that did not pop"),
    ],
)
def test_a_clause_note(text: str, note: str) -> None:
    assert note in [clause.note for clause in engine.solve(text).clauses]


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        (CONCERTS, "Ben went to {n} concerts in all"),
        (PLANK, "The plank is {n} centimetres long now"),
        (
            "Ben has 9 pens after he bought 4 pens. "
            "How many pens did he have before he bought them?",
            "Ben had {n} pens before he bought them",
        ),
    ],
)
def test_a_story_answers_in_the_words_of_its_question(
    text: str, saying: str, monkeypatch: pytest.MonkeyPatch
) -> None:
    sayings = []

    def noted(story: Story) -> Candidate:
        candidate = chain.chain_of(story)
        sayings.append(wording.answer(story, Fraction(5)))
        return candidate

    monkeypatch.setattr(readings, "chain_of", noted)
    engine.solve(text)
    assert set(sayings) == {saying}
