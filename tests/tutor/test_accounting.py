"""Properties of the splitter: no word is lost, and no answer reaches the pupils."""

import re
from collections.abc import Iterable, Iterator
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.sheets import Worksheet
from tutor.sheets.records import Table, Task, Text
from tutor.sheets.text import split_text

SEEDED = settings(max_examples=300, derandomize=True, deadline=None, database=None)
# Each N becomes a number, and each W a word, that is nowhere else on the sheet.
LINES = (
    "", "", "W Problems", "Section B", "Name: ____ W", "Page 2", "Read each W carefully.",
    "Well done, W!", "Example: N + N = N", "W has N pens.", "Hand N sweets to W.", "Total: N",
    "He gives N to", "W and N more.", "How many has W now?", "W has N. She eats N. How many now?",
    "Find the cost of N W. N", "How many are in:", "N packs?", "Who has more? W", "N", "N W",
    "Answer: N", "Answer: ____", "Working: N - N", "Solution:", "A: N", "(N W)", "____ W",
    "Why? Answer: N W", "Hint: think of N.", "Answers", "Answers: 1) N 2) N", "Key: N W = N",
    "Question | Answer", "1 | N", "2 | W has N. How many? | N", "W\tN", "(a) N (b) N", "[2 marks]",
    "Challenge: W has N. How many?", "Teacher's note: W N", "N ✓", "Use this for questions 1 to 2.",
)  # fmt: skip
MARKERS = ("", "", "", "", "1. ", "2. ", "3) ", "a) ", "b) ", "(i) ", "A. ", "- ", "    ", "2b. ")


def filled(text: str) -> str:
    serial = count(10_001)
    letters = str.maketrans("0123456789", "bcdfghjklm")
    text = re.sub(r"\bN\b", lambda _: str(next(serial)), text)
    return re.sub(r"\bW\b", lambda _: f"Zo{str(next(serial)).translate(letters)}", text)


def unique_words(text: str) -> set[str]:
    return set(re.findall(r"\b1\d{4}\b|\bZo[b-m]{5}\b", text))


def accounted(sheet: Worksheet) -> str:
    kept = [sheet.title, *sheet.set_aside]
    for each in sheet.questions:
        kept += [each.label, each.text, each.answer or "", each.working or "", *each.options]
    return " ".join(kept)


def shown(pieces: Iterable[Text | Table | Task]) -> Iterator[str]:
    for piece in pieces:
        if isinstance(piece, Task):
            yield from shown([*piece.lead, *piece.body, *piece.parts])
        else:
            yield piece.text if isinstance(piece, Text) else str(piece.rows)


@SEEDED
@given(st.lists(st.tuples(st.sampled_from(MARKERS), st.sampled_from(LINES)), max_size=14))
def test_no_word_is_lost_in_any_order_of_lines(lines: list[tuple[str, str]]) -> None:
    text = filled("\n".join(marker + line for marker, line in lines))
    assert unique_words(accounted(split_text(text))) >= unique_words(text)


STORY = (
    "She buys N more.", "Use N pens for each box.", "Hand N pens to W.", "Total: N",
    "When you get home, you lose N pens.", "Remember that N are blue.", "Due to rain, N are lost.",
)  # fmt: skip
INLINE = (
    " Answer: {}", " ({} pens)", " = {}", " {}", " [Ans: {}]", " → {}", " ___{}___ pens",
    "\nA: {}", "\nAnswer - {} pens", "\n{} pens", "\nAns. {}", "\nSolution:\n5 + 6 = {}",
    "\nShe has {} pens now.", "\nThe answer is {}.",
)  # fmt: skip
HEADINGS = ("Answers", "ANSWER KEY", "Week 6 answers", "Mark scheme", "For the teacher:", "")
ENTRIES = ("{n}. {a}\n", "{n}) {a} pens  ", "Q{n}: {a}\n", "{n}. 5 + 6 = {a}\n")


@SEEDED
@given(
    stories=st.lists(
        st.lists(st.sampled_from(STORY), min_size=1, max_size=3), min_size=2, max_size=4
    ),
    number=st.sampled_from(["{}. ", "{}) ", "Q{} ", "Question {}\n", "{} ", "({}) "]),
    within=st.sampled_from([" ", "\n", "\n\n", "\n   "]),
    between=st.sampled_from(["\n", "\n\n", "\n\nShow your working.\n\n", "\n[2 marks]\n"]),
    inline=st.none() | st.sampled_from(INLINE),
    heading=st.sampled_from(HEADINGS),
    entry=st.sampled_from(ENTRIES),
)
def test_questions_are_whole_and_answers_are_kept_from_pupils(
    stories: list[list[str]],
    number: str,
    within: str,
    between: str,
    inline: str | None,
    heading: str,
    entry: str,
) -> None:
    told = filled(
        "@".join(within.join(["W has N pens.", *s, "How many pens has she now?"]) for s in stories)
    ).split("@")
    answers = [str(70_001 + at) for at in range(len(told))]
    text = "Pens Homework\nName: ______\n\n"
    for at, (question, answer) in enumerate(zip(told, answers, strict=True), 1):
        text += number.format(at) + question + (inline or "").format(answer) + between
    if inline is None:
        text += f"\n{heading}\n"
        text += "".join(entry.format(n=at, a=answer) for at, answer in enumerate(answers, 1))
    sheet = split_text(text)
    assert [each.text for each in sheet.questions] == [" ".join(each.split()) for each in told]
    assert [re.findall(r"7000\d", each.answer or "") for each in sheet.questions] == [
        [answer] for answer in answers
    ]
    assert "7000" not in " ".join(shown(sheet.page))
    assert (sheet.title, sheet.notices, sheet.doubts) == ("Pens Homework", (), ())
