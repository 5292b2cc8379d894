"""The sentence that gives a working's answer."""

import pytest

import engine

BUNS = "There are 12 buns and 4 children."


@pytest.mark.parametrize(
    ("question", "sentence"),
    [
        ("How many buns does each child get?", "Each child gets 8 buns."),
        ("How many buns did the older one eat on Monday?", "The older one ate 8 buns on Monday."),
        ("How many more buns must she bake?", "She must bake 8 more buns."),
        ("How many buns stay on the tray?", "8 buns stay on the tray."),
        ("How many buns are not eaten?", "8 buns are not eaten."),
        ("How many buns are needed for the party?", "8 buns are needed for the party."),
        ("What is the difference?", "The difference is 8."),
        ("How many buns did he play with on Monday?", "The answer is 8 buns."),
        ("How many buns does the bus stop at the park sell?", "The answer is 8 buns."),
        ("How many buns do you need?", "The answer is 8 buns."),
        ("What is the tray worth?", "The answer is 8."),
    ],
)
def test_only_a_plain_question_is_turned_round(question: str, sentence: str) -> None:
    answer = engine.solve(f"{BUNS} {question}", working="12 - 4").answer
    assert answer
    assert answer.sentence == sentence


@pytest.mark.parametrize(
    ("text", "working", "sentence"),
    [
        ("Of 5 cats, 4 go out. How many cats stay in bed?", "5 - 4", "The answer is 1 cat."),
        ("Jo is 9. Al is 4 older. How old is Al?", "9 + 4", "Al is 13."),
        (
            "A hat is $9. Jo has $4. How many more dollars does she need?",
            "9 - 4",
            "She needs $5 more.",
        ),
        (
            "A path is 9 m. A lane is 4 m less. How long is the lane?",
            "9 - 4",
            "The lane is 5 m long.",
        ),
        (
            "A pie has 8 slices, and Jo eats 3. What fraction of the pie does she eat?",
            "3 ÷ 8",
            "She eats 3/8 of the pie.",
        ),
    ],
)
def test_the_sentence_suits_the_amount(text: str, working: str, sentence: str) -> None:
    answer = engine.solve(text, working=working).answer
    assert answer
    assert answer.sentence == sentence
