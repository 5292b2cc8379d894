from dataclasses import replace
from itertools import permutations

from engine.core.model import Reading, Remark
from engine.gate.flaw import Grounds
from engine.ledger import SAME, Pattern, Tally, default_pattern, load_ledger
from engine.practice import Report, Row, practise
from engine.practice.duplicates import distinct
from engine.practice.pronouns import takes_usual_pronoun
from engine.text.lexicon import load_lexicon
from tests import sketches
from tests.stories import AMBIGUITY, COMPARISON, THREE_STEPS, Story


def run(*labelled: tuple[Story, str | None]) -> Report:
    stories = {story.text: story for story, _ in labelled}

    def read(text: str) -> tuple[Reading, Grounds]:
        return stories[text].reading, replace(
            stories[text].grounds, defaults=frozenset(["default.x"])
        )

    return practise([Row(story.text, label) for story, label in labelled], read=read)


def test_every_chain_is_credited_by_its_value() -> None:
    report = run((COMPARISON, "17"))
    assert report.ledger[Pattern("more", "subtract", SAME)] == Tally(1, 0)
    assert report.ledger[Pattern("more", "add", SAME)] == Tally(0, 1)
    assert (report.chains, report.right, report.eliminated, report.misread) == (4, 1, 3, ())


def test_a_refused_problem_still_counts() -> None:
    assert run((AMBIGUITY, "6")).ledger[Pattern("lose", "subtract", SAME)] == Tally(2, 0)


def test_a_wrong_committed_answer_is_reported() -> None:
    assert run((COMPARISON, "45")).misread == (COMPARISON.text,)


def test_a_chain_that_divides_by_zero_is_skipped() -> None:
    ledger = run((sketches.groups("24 0 ?", "0"), "0")).ledger
    assert ledger and all(pattern.operation != "divide" for pattern in ledger)


def test_a_default_is_counted_once_a_problem_and_is_wrong_where_nothing_should_be_answered() -> (
    None
):
    guess = replace(COMPARISON.candidate, assumptions=(Remark("default.x", "A guess."),) * 2)
    story, pattern = COMPARISON.with_candidates(guess), default_pattern("default.x")
    assert run((story, "17")).ledger[pattern] == Tally(1, 0)
    assert dict(run((story, None)).ledger) == {pattern: Tally(0, 1)}


def test_row_order_and_repeats_change_no_byte() -> None:
    rows = [(COMPARISON, "17"), (COMPARISON, "45"), (THREE_STEPS, "30"), (AMBIGUITY, "6")]
    reports = {run(*order).ledger_bytes for order in permutations(rows)}
    assert reports == {run(rows[0], *rows[2:]).ledger_bytes}


def test_near_duplicates_count_once() -> None:
    text = COMPARISON.text
    twins = [text.upper(), text.replace("31", "52"), text.replace("Noor", "Asha")]
    assert distinct([text, *twins, THREE_STEPS.text]) == [0, 4]


def test_practice_leaves_the_served_ledger_alone() -> None:
    before = load_ledger().to_bytes()
    report = practise([Row("Jo has 4 pens. She buys 3 more pens. How many pens has she now?", "7")])
    assert report.right > 0
    load_ledger.cache_clear()
    assert load_ledger().to_bytes() == before != report.ledger_bytes


def test_a_name_is_tried_only_where_nobody_else_can_be_meant() -> None:
    lexicon = load_lexicon()
    assert takes_usual_pronoun("Alice has 3 pens. She loses 1.", lexicon) is True
    assert takes_usual_pronoun("Alice has 3 pens. He loses 1.", lexicon) is False
    assert takes_usual_pronoun("Alice gives a boy 3 pens. He loses 1.", lexicon) is None
    assert takes_usual_pronoun("Alice and Henry have 3 pens. He loses 1.", lexicon) is None
    assert takes_usual_pronoun("Alice has 3 pens.", lexicon) is None
