"""Parts, options, shared stories and lists of answers, in the layouts that teachers use."""

import pytest

from tutor.sheets.text import split_text

PENS = "Ann has 5 pens. She buys 3 more. How many pens has she now?"
HENS = "There are 9 hens. 4 run off. How many hens are left?"
TWO = f"1. {PENS}\n2. {HENS}\n\n"
PARTS = "1. Bo has 9 cars.\na) He loses 2. How many are left?\nb) He finds 4 more. How many now?\n"


def texts(text: str) -> dict[str, str]:
    return {question.label: question.text for question in split_text(text).questions}


def answers(text: str) -> list[str | None]:
    return [question.answer for question in split_text(text).questions]


@pytest.mark.parametrize(
    ("stem", "first", "second", "carried"),
    [
        (
            "A cap costs £4.",
            "Al buys 3 caps. What does he pay?",
            "He buys 7 caps. What does he pay?",
            "",
        ),
        ("Al has 20 nuts.", "He eats 5. How many are left?", "He eats 8. How many are left?", ""),
        (
            "Al has 20 nuts.",
            "He eats 5. How many are left?",
            "Instead he loses 8. How many are left?",
            "",
        ),
        (
            "Al has 20 nuts.",
            "Suppose he eats 5. How many are left?",
            "He loses 8. How many now?",
            "",
        ),
        (
            "Al has 20 nuts.",
            "He eats 5. How many are left?",
            "He gives 3 to Jo. How many are left?",
            "He eats 5.",
        ),
        (
            "Al has 20 nuts.",
            "If he eats 5, how many are left?",
            "If he then eats 3, how many are left?",
            "He eats 5.",
        ),
        (
            "A cap costs £4.",
            "Al buys 3 caps. What does he pay?",
            "Jo buys 2 caps. How many do they buy altogether?",
            "Al buys 3 caps.",
        ),
        (
            "A cap costs £4.",
            "How much do 3 caps cost?",
            "What is the change from £20?",
            "How much do 3 caps cost?",
        ),
    ],
)
def test_a_part_keeps_events_but_not_alternatives(
    stem: str, first: str, second: str, carried: str
) -> None:
    whole = texts(f"1. {stem}\na) {first}\nb) {second}")["1b"]
    assert whole == " ".join(filter(None, [stem, carried, second]))


def test_parts_of_parts_and_lines_between_parts() -> None:
    text = "3. Al has 45 l.\n(a) He uses 9 l.\n(i) What is left?\n(ii) What is used?\n\n"
    assert texts(text + "A pail holds 5 l.\n(b) How many pails?") == {
        "3a(i)": "Al has 45 l. He uses 9 l. What is left?",
        "3a(ii)": "Al has 45 l. He uses 9 l. What is used?",
        "3b": "Al has 45 l. A pail holds 5 l. How many pails?",
    }


def test_short_parts_finish_their_stem() -> None:
    assert texts("2. Find:\n  a. 1/2 of 30\n  b. 10% of 70") == {
        "2a": "Find 1/2 of 30.",
        "2b": "Find 10% of 70.",
    }


@pytest.mark.parametrize(
    ("options", "answer"),
    [
        ("A. 2    B. 8\nC. 15\nAnswer: B", "8"),
        ("(1) 2 (2) 8 (3) 15\n\nAnswers\nQ1 (2)", "8"),
        ("a) 2\nb) 8 ✓\nc) 15", "8"),
        ("a) 2\n✓ b) 8\nc) 15", "8"),
        ("- 2\n- 8 (correct)\n- 15", "8"),
        ("A) 2\nB) 8\nC) 15\n\nKey\n1. b) 8", "8"),
        ("(a) 2 (b) 8 (c) 15", None),
    ],
)
def test_options_are_kept_without_their_tick(options: str, answer: str | None) -> None:
    (question,) = split_text(f"1. {PENS}\n{options}").questions
    assert (question.text, question.options, question.answer) == (PENS, ("2", "8", "15"), answer)


@pytest.mark.parametrize(
    "listed",
    [
        "MEMORANDUM\n1 8\n2 5",
        "Check your answers below!\n1 - 8\n2 - 5",
        "Answers\n8\n5",
        "Ans: 8, 5",
        "Note to parents: the answers are 8 and 5",
        "Question | 1 | 2\nAnswer | 8 | 5",
        "Q | Working | Answer\n1 | | 8\n2 | | 5",
        "Q    Answer    Marks\n1    8    1\n2    5    2",
        "Solutions\nQuestion 1\n5 + 3 = 8\nAnswer: 8\nQuestion 2\nAnswer: 5",
        f"Teacher copy\n1. {PENS}   8\n2. {HENS}\nAnswer: 5",
        f"1. {PENS} 8\n2. {HENS} 5",
    ],
)
def test_lists_of_answers(listed: str) -> None:
    sheet = split_text(TWO + listed)
    assert [(each.text, each.answer) for each in sheet.questions] == [(PENS, "8"), (HENS, "5")]
    assert (len(sheet.page), sheet.notices) == (2, ())


@pytest.mark.parametrize(
    "listed", ["Answers: a) 7 b) 11", "Answers\n1a. 7\n1b. 11", "Answers\n1. 7, 11", "a) 7\nb) 11"]
)
def test_answers_to_parts(listed: str) -> None:
    assert answers(PARTS + listed) == ["7", "11"]


def test_sections_that_number_from_one_get_their_own_answers() -> None:
    sections = f"Section A\n1. {PENS}\nSection B\n1. {HENS}\n\n"
    assert answers(sections + "Answers – Section B\n1. 5") == [None, "5"]
    assert answers(sections + "Answers\n1. 8\n1. 5") == ["8", "5"]
    assert "“1 5”" in split_text(sections + "Answers\n1. 5").notices[0]


def test_questions_may_go_on_after_a_list_of_answers() -> None:
    assert answers(f"1. {PENS}\n\nAnswers\n1. 8\n\nNow try this\n2. {HENS}") == ["8", None]


def test_a_story_may_speak_of_answers() -> None:
    story = "I think of a number. I add 7.\nThe answer is 15.\nWhat is my number?"
    quiz = "A quiz gives 5 points for correct answers.\n6 are right.\nHow many points is that?"
    found = texts(f"1. {story}\n2. {quiz}")
    assert found == {"1": story.replace("\n", " "), "2": quiz.replace("\n", " ")}


def test_a_shared_story_goes_only_to_questions_about_it() -> None:
    story = "Adult tickets cost £12."
    own = "Al buys 2 adult tickets. What does he pay?"
    assert texts(f"{story}\n\n1. {own}\n2. {HENS}") == {"1": f"{story} {own}", "2": HENS}


def test_a_column_of_answers_is_never_printed() -> None:
    assert answers("No. | Sum | Answer\n1 | 3 + 4 | 7\n2 | 9 - 4 | 5") == ["7", "5"]
    sheet = split_text("1. Double each number.\nStart    Answer\n4    8\n6    12")
    assert any(doubt.likely and "12" in doubt.text for doubt in sheet.doubts)


def test_a_worked_example_is_no_question() -> None:
    example = "Worked example\nSam has £5. He spends £2.\nHow much is left?\nAnswer: £3\n\n"
    sheet = split_text(f"{example}1. {PENS}")
    assert ([each.text for each in sheet.questions], sheet.doubts) == ([PENS], ())


def test_a_working_is_kept_apart() -> None:
    for working in (
        "\nWorking: 5 + 3\nAnswer: 8",
        " Working: 5 + 3 Answer: 8",
        "\nWorking:\n5 + 3\n8",
    ):
        (question,) = split_text(f"1. {PENS}{working}").questions
        assert (question.text, question.working, question.answer) == (PENS, "5 + 3", "8")


def test_gaps_in_the_numbering_are_reported() -> None:
    sheet = split_text(f"1. {PENS}\n2. {HENS}\n5. {PENS}\n5. Bo has 6.\na) Why?\nc) How?")
    assert set(sheet.notices) == {
        "The numbering skips 3 to 4.",
        "The numbering skips 5b.",
        "More than one question is numbered 5.",
    }


@pytest.mark.parametrize("title", ["Add and subtract to 100", "How Many Are Left?", "Zoo trip"])
def test_the_title(title: str) -> None:
    assert split_text(f"{title}\n\n{TWO}").title == title
    assert split_text(f"Oak Primary School\nWeek 3 Homework\n{TWO}").title == "Week 3 Homework"
