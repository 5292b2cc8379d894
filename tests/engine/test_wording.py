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
    ("text", "garbled"),
    [
        (
            "In our class, 13 children walk to school and 6 come by bus. "
            "How many more children walk than come by bus?",
            "walk by bus",
        ),
        ("Ali had £60. He spent 1/3 of it on a game. How much did he have left?", "Ali' "),
        (
            "A recipe for 4 people uses 300 g of flour. How much flour is needed for 6 people?",
            "flour that are",
        ),
        ("A ticket costs £20. The price goes up by 15%. What is the new price?", "that goes up"),
        (
            "A baker bakes 7 trays of 9 muffins. The baker puts the muffins in boxes of 4. "
            "How many boxes can the baker fill?",
            "that the baker puts",
        ),
        (
            "126 pupils and 9 teachers are going to the museum. Each coach holds 50 people. "
            "How many coaches does the school need to book?",
            "coaches to book",
        ),
    ],
)
def test_words_are_not_put_together_as_the_story_never_has_them(text: str, garbled: str) -> None:
    trace = engine.solve(text)
    assert trace.chain
    labels = [amount.label for amount in trace.chain.amounts]
    assert garbled not in " ".join([realize(trace).prose, *labels])


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (STAMPS, "Amy's stamps = Ben's stamps − 5"),
        (OXYGEN, "the oxygen in each tank = 10 litres"),
        (PLANK, "the length that Ida cuts off = 35 centimetres"),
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
