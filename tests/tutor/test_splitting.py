"""Plain-text worksheets, as teachers lay them out."""

import json
from pathlib import Path

import pytest

from tutor.sheets import Worksheet, read_sheet
from tutor.sheets.text import split_text

SHEETS = Path(__file__).with_name("worksheets")
EXPECTED = json.loads((SHEETS / "expected.json").read_text())
PENS = "Ann has 5 pens. She buys 3 more. How many pens has she now?"
HENS = "There are 9 hens. 4 run off. How many hens are left?"


def sheet(text: str) -> Worksheet:
    return split_text(text)


def questions(text: str) -> list[tuple[str, str]]:
    return [(question.label, question.text) for question in sheet(text).questions]


@pytest.mark.parametrize("name", EXPECTED)
def test_sample_sheets_split_exactly(name: str) -> None:
    found = read_sheet(SHEETS / name).questions
    assert [q.label for q in found] == [str(n + 1) for n in range(len(EXPECTED[name]))]
    assert all(q.text.endswith("?") and q.text.count("?") == 1 for q in found)


def test_title_and_instructions_are_kept_apart() -> None:
    found = read_sheet(SHEETS / "ws2.txt")
    assert found.title == "Year 4 Maths Homework - Week 6"
    assert "Remember to show your working. Hand in by Friday 14 March." in found.set_aside


@pytest.mark.parametrize(
    "mark",
    ["{}. ", "{}) ", "({}) ", "Q{} ", "Q{}. ", "Question {}: ", "Problem {}\n", "#{} ", "{}\t"],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n", "\nAnswer: ______\n", "\n______ pens\n"])
def test_numbering_is_kept(mark: str, gap: str) -> None:
    text = f"Name: ____\nSolve these.\n{mark.format(7)}{PENS}{gap}{mark.format(8)}{HENS}{gap}"
    assert questions(text + "Well done!") == [("7", PENS), ("8", HENS)]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("top", ["", "Word Problems\n", "Year 2 Homework\nRead each story.\n"])
def test_problems_with_no_numbering(top: str, gap: str) -> None:
    assert questions(f"{top}{PENS}{gap}{HENS}") == [("1", PENS), ("2", HENS)]


@pytest.mark.parametrize("after", ["", f"\n2. {HENS}"])
def test_a_wrapped_line_that_starts_with_the_next_number(after: str) -> None:
    found = questions(f"1. There are 8 socks. Each pair has\n2. How many pairs are there?{after}")
    assert found[0] == ("1", "There are 8 socks. Each pair has 2. How many pairs are there?")
    assert len(found) == 1 + bool(after)


def test_a_wrapped_line_that_starts_with_a_decimal_or_a_time() -> None:
    text = "1. A jug holds\n2.5 litres at\n3:15. How much is that?"
    assert questions(text) == [("1", "A jug holds 2.5 litres at 3:15. How much is that?")]


def test_items_with_no_punctuation_stay_apart() -> None:
    assert questions("1. add 4 and 5\n2. add 6 and 7") == [
        ("1", "add 4 and 5"),
        ("2", "add 6 and 7"),
    ]


@pytest.mark.parametrize(
    "parts",
    [
        "\n(a) How many are red?\n(b) How many are blue?",
        "\n\n  a) How many are red? ____\n\n  b) How many are blue? ____",
        " (a) How many are red? (b) How many are blue?",
        "\n3a. How many are red?\n3b. How many are blue?",
        "\n  - How many are red?\n  - How many are blue?",
    ],
)
def test_parts_share_their_stem(parts: str) -> None:
    assert questions(f"3. Bo has 6 cars.{parts}\n4. {HENS}") == [
        ("3a", "Bo has 6 cars. How many are red?"),
        ("3b", "Bo has 6 cars. How many are blue?"),
        ("4", HENS),
    ]


def test_what_happens_in_one_part_carries_to_the_next() -> None:
    text = "1. Bo has 9 cars.\na) He loses 2. How many are left?\nb) He loses 3. How many now?"
    assert questions(text)[1] == ("1b", "Bo has 9 cars. He loses 2. He loses 3. How many now?")


def test_a_supposition_does_not_carry() -> None:
    text = "1. Bo has 9 cars.\na) If he loses 2, how many are left?\nb) How many has he?"
    assert questions(text)[1] == ("1b", "Bo has 9 cars. How many has he?")


def test_lettered_problems_stand_alone() -> None:
    assert questions(f"a) {PENS}\nb) {HENS}") == [("a", PENS), ("b", HENS)]


def test_a_stem_for_several_numbers() -> None:
    text = f"Use this for questions 1 and 2. Bo has 6 cars.\n\n1. Why?\n2. How?\n3. {HENS}"
    assert [text for _, text in questions(text)] == [
        "Bo has 6 cars. Why?",
        "Bo has 6 cars. How?",
        HENS,
    ]


def test_choices_are_not_parts() -> None:
    assert questions(f"1. {PENS}\nA) 2\nB) 8 pens\nC) 15") == [("1", PENS)]


def test_an_instruction_that_changes_the_answer_stays() -> None:
    asked = "A rope is 2 m long. How long is half of it?"
    for gap in ("\n", "\n\n"):
        assert questions(f"1. {asked}{gap}Write your answer in cm.") == [
            ("1", f"{asked} Write your answer in cm.")
        ]


def test_no_question_is_dropped() -> None:
    text = f"1. Bo has 6 cars.\n2. {PENS}\n\nChallenge\n\n{HENS}\n\nHow did you get on?"
    assert questions(text) == [("1", "Bo has 6 cars."), ("2", PENS), ("Challenge", HENS)]


def test_a_story_and_its_question_may_be_paragraphs_apart() -> None:
    apart = PENS.replace(" How", "\n\nHow")
    assert questions(f"1. {apart}\n\n2. {HENS}") == [("1", PENS), ("2", HENS)]
    assert questions(f"{apart}\n\n{HENS}") == [("1", PENS), ("2", HENS)]


@pytest.mark.parametrize(
    "text",
    [
        f"1. {PENS}\nAnswer: 8\n2. {HENS}\nAnswer: 5 hens",
        f"1. {PENS} (Answer: 8)\n2. {HENS} Answer: 5 hens",
        f"1. {PENS}\n2. {HENS}\n\nAnswer Key\n1. 8\n2. 5 hens",
        f"1. {PENS}\n2. {HENS}\n\nAnswers: 1) 8, 2) 5 hens",
    ],
)
def test_a_sheets_own_answers(text: str) -> None:
    assert [(q.text, q.answer) for q in sheet(text).questions] == [(PENS, "8"), (HENS, "5 hens")]


def test_a_chart_that_the_questions_rest_on() -> None:
    found = sheet("Use the bar chart to answer these.\n\n1. How many like red?").questions
    assert [question.picture for question in found] == [True]
    assert not sheet(f"Draw a picture to help.\n\n1. {PENS}").questions[0].picture


def test_numbers_with_no_full_stop_are_numbering_if_they_count_up() -> None:
    wrapped = HENS.replace(" 4", "\n4")
    assert questions(f"1 {PENS}\n2 {wrapped}") == [("1", PENS), ("2", HENS)]


@pytest.mark.parametrize(
    "top",
    [
        "Instructions\n1. Read each question.\n2. Do not use a calculator.",
        "Directions: Use 2 methods. How many can you do in 20 minutes?",
        "Example: Al has 2 pens and gets 3. How many now? 2 + 3 = 5",
        "Room 12\nStudent: _____ Teacher: Ms. Lopez Score: ___ / 10",
        "This week we are learning about 2-digit numbers.",
        "Our class loves the farm.",
    ],
)
@pytest.mark.parametrize("mark", ["", "1. "])
def test_what_comes_before_the_questions(top: str, mark: str) -> None:
    assert questions(f"{top}\n\n{mark}{PENS}") == [("1", PENS)]


@pytest.mark.parametrize(
    "tail", [" [2 marks]", "\n   £ .......... (2)", "\n__ + __ = __", "\n- 1 -"]
)
def test_what_comes_after_a_question(tail: str) -> None:
    assert questions(f"1. {PENS}{tail}\nBonus: {HENS}") == [("1", PENS), ("Bonus", HENS)]


def test_a_title_is_no_part_of_a_question() -> None:
    broken = PENS.replace(" How", "\n\nPage 1\nYear 2 Quiz\n\nHow")
    text = f"Year 2 Quiz     Name: ____\n\nProblem 1: At The Shop\n{broken}"
    assert (sheet(text).title, questions(text)) == ("Year 2 Quiz", [("1", PENS)])


@pytest.mark.parametrize("mark", ["", "1. "])
@pytest.mark.parametrize(
    "wrapped",
    [
        "A bag weighs 380\ng. How much do 2 bags weigh?",
        "Mrs. Li has 6 pens. How many has Mrs.\nLi got?",
        "A hat is $9, which is 3 times a cap's price.\nHow much is a cap?",
        "At the Grand Hotel near the River Thames, in\nLondon, 6 of 9 are full. How many not?",
    ],
)
def test_line_breaks_in_awkward_places(mark: str, wrapped: str) -> None:
    assert questions(mark + wrapped) == [("1", wrapped.replace("\n", " "))]


def test_bare_questions_take_the_story_above_them() -> None:
    assert questions(f"Bo has 6 cars and 2 vans.\n\n1. How many in all?\n2. {HENS}") == [
        ("1", "Bo has 6 cars and 2 vans. How many in all?"),
        ("2", HENS),
    ]


@pytest.mark.parametrize("name", EXPECTED)
def test_double_spacing_changes_nothing(name: str) -> None:
    lines = [line.strip() for line in (SHEETS / name).read_text(encoding="utf-8").splitlines()]
    assert sheet("\n\n".join(lines)).questions == read_sheet(SHEETS / name).questions
