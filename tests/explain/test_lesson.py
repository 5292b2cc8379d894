"""The school method, step by step, and the hints that lead to it."""

import re

import pytest

from benchmarks.teaching import from_nowhere
from engine.explain import realize
from engine.explain.hints import hint_ladder, hints
from engine.explain.views import lesson
from tests import sketches
from tests.explain import problems as p
from tests.explain.problems import solved
from tests.stories import VAGUE, Story


@pytest.mark.parametrize(
    ("text", "equations"),
    [
        (p.CARS, "29 ÷ 4 = 7 remainder 1; 7 + 1 = 8"),
        (p.SPARE, "50 ÷ 6 = 8 remainder 2; 2"),
        (p.GIRLS, "30 ÷ 5 = 6; 2 × 6 = 12; 30 − 12 = 18"),
        (p.LUNCH, "£60 ÷ 3 = £20; £60 − £20 = £40; £40 ÷ 4 = £10; £40 − £10 = £30"),
        (p.BOOK, "£12 ÷ 3 = £4; 8 × £4 = £32"),
        (p.PEN, "4 − 1 = 3; 3 − 1 = 2; £12 ÷ 2 = £6; 4 × £6 = £24"),
        (p.BEADS, "3 + 5 = 8; 40 ÷ 8 = 5; 5 × 5 = 25"),
        (p.DOGS, "7 − 4 = 3; 15 ÷ 3 = 5; 4 × 5 = 20"),
        (p.CHOIR, "12 ÷ 2 = 6; 6 × 3 = 18"),
        (
            "For every 4 girls in the choir there are 6 boys. There are 10 girls. "
            "How many boys are there?",
            "4 ÷ 2 = 2; 6 ÷ 2 = 3; 10 ÷ 2 = 5; 5 × 3 = 15",
        ),
        (p.FLOUR, "300 ÷ 4 = 75; 6 × 75 = 450"),
        (p.WALKERS, "240 ÷ 10 = 24; 3 × 24 = 72; 24 ÷ 2 = 12; 72 + 12 = 84"),
        ("What is 75% of 48?", "48 ÷ 4 = 12; 3 × 12 = 36"),
        ("What is 7% of 300?", "300 ÷ 100 = 3; 7 × 3 = 21"),
        ("20% of a number is 14. What is the number?", "5 × 14 = 70"),
        (p.SPELLING, "18/24; 18/24 = 3/4; 100% ÷ 4 = 25%; 3 × 25% = 75%"),
        (p.BIKE, "100% − 10% = 90%; £180 ÷ 9 = £20; 10 × £20 = £200"),
        (p.CLASS, "12:18; 12:18 = 2:3"),
        (p.RED, "8/20; 8/20 = 2/5"),
        (p.STAMPS, "3 + 1 = 4; 48 ÷ 4 = 12; 3 × 12 = 36"),
        (p.MARBLES, "1 + 1 = 2; 50 − 10 = 40; 40 ÷ 2 = 20"),
        (p.RUNS, "2 1/2 = 2 2/4; 2 2/4 + 1 3/4 = 3 5/4; 3 5/4 = 4 1/4"),
        (
            "Ann ran 3 1/4 km and Bo ran 1 3/4 km. How much further did Ann run than Bo?",
            "3 1/4 = 2 5/4; 2 5/4 − 1 3/4 = 1 2/4; 1 2/4 = 1 1/2",
        ),
        (p.GLASSES, "3/4 = 6/8; 6 ÷ 1 = 6"),
        (
            p.FILM,
            "90 minutes = 1 hour 30 minutes; 2:35 pm + 1 hour = 3:35 pm; "
            "3:35 pm + 25 minutes = 4:00 pm; 4:00 pm + 5 minutes = 4:05 pm",
        ),
        (
            p.JOURNEY,
            "14:20 to 15:00 = 40; 15:00 to 16:00 = 60; 16:00 to 16:05 = 5; 40 + 60 + 5 = 105",
        ),
    ],
)
def test_the_school_method(text: str, equations: str) -> None:
    assert "; ".join(realize(solved(text)).equations) == equations


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (p.CARS, "We need one more car for the 1 left over"),
        (p.BOXES, "The 8 full boxes use 8 × 6 = 48, which leaves 2."),
        (p.TOYS, "“He has 5 fewer toy cars than Priya”, so Priya has more."),
        (p.SHELLS, "Find Tom's shells."),
        (p.RIBBON, "1 m is 100 cm."),
        (p.FENCE, "There are 2 lengths and 2 widths, so double it: 2 × 13 = 26 cm."),
        ("A pencil costs 45p. How much do 2 pencils cost?", "2 lots of 45p"),
    ],
)
def test_it_reads_aloud_in_the_storys_words(text: str, words: str) -> None:
    assert words in " ".join(realize(solved(text)).steps)


@pytest.mark.parametrize("story", sketches.SKETCHES)
def test_any_chain_is_taught_to_its_own_answer(story: Story) -> None:
    trace = story.trace()
    assert trace.chain
    last = [step for step in lesson(trace).steps if step.value is not None][-1:]
    if trace.chain.steps[-1].operation in ("sum", "multiply", "divide", "floor", "ceil", "system"):
        assert [step.value for step in last] == [trace.chain.steps[-1].value]


@pytest.mark.parametrize("text", p.LESSONS)
def test_no_hint_gives_the_answer_away(text: str) -> None:
    trace = solved(text)
    assert trace.answer and len(hints(trace)) >= 3
    assert trace.answer.value not in re.findall(r"\d+(?:[.:/]\d+)?", " ".join(hints(trace)))


def test_the_ladder_of_hints() -> None:
    ladder = hint_ladder(solved(p.BEADS))
    assert [hint.model is not None for hint in ladder] == [False, True, False, False]
    assert "How many are blue?" in ladder[0].text
    assert ladder[2].text == "How many equal parts are there?"
    assert hints(VAGUE.trace()) == ()


@pytest.mark.parametrize(
    ("text", "working"),
    [
        (p.BEADS, "40 / (3 + 5) * 5"),
        (p.DOGS, "15 / (7 - 4) * 4"),
        (p.GIRLS, "30 ÷ 5 × 2 = 12; 30 - 12"),
        (p.BOOK, "12 ÷ 3 × 8"),
        (p.WALKERS, "240 * 35 / 100"),
        (p.SPELLING, "18 ÷ 24 × 100"),
        (p.MARBLES, "(50 - 10) / 2"),
        (p.FENCE, "2 × (8 + 5)"),
        (p.CARS, "29 ÷ 4 rounded up"),
    ],
)
def test_a_teachers_working_gets_the_same_lesson(text: str, working: str) -> None:
    own, read = lesson(solved(text, working)), lesson(solved(text))
    assert [step.equation for step in own.steps] == [step.equation for step in read.steps]
    own_cells, read_cells = (
        [[cell.size for cell in row.cells] for row in each.models[-1].rows] for each in (own, read)
    )
    assert own_cells == read_cells


@pytest.mark.parametrize("text", p.LESSONS)
def test_no_number_comes_from_nowhere(text: str) -> None:
    trace = solved(text)
    assert list(from_nowhere(trace, lesson(trace).steps)) == []


def test_a_number_from_nowhere_would_be_noticed() -> None:
    trace = solved(p.BEADS)
    assert [number for number, _ in from_nowhere(trace, lesson(trace).steps[1:])] == ["8"]
