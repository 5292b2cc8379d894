"""Variants keep the story, its grammar and its kind of answer."""

import json
import re
from fractions import Fraction
from pathlib import Path

import pytest

from tests.tutor.samples import HENS, SHELLS, VAGUE, Workings
from tutor.variants import vary
from tutor.variants.slots import Slot, rewrite

SHARING = "Ben shares 24 sweets equally among 4 friends. How many sweets does each friend get?"


def numbers(text: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", text)]


def test_a_seed_gives_the_same_distinct_variants() -> None:
    texts = [trace.text for trace in vary(SHELLS, 12, 1)]
    assert len({SHELLS, *texts}) == 13
    assert {re.sub(r"\d+", "", text) for text in texts} == {re.sub(r"\d+", "", SHELLS)}
    assert texts == [trace.text for trace in vary(SHELLS, 12, 1)]
    assert texts != [trace.text for trace in vary(SHELLS, 12, 2)]


def test_divisions_stay_exact_and_sizes_similar() -> None:
    variants = vary(SHARING, 20, 0)
    assert len(variants) == 20
    for trace in variants:
        sweets, friends = numbers(trace.text)
        assert 12 <= sweets <= 48 and 2 <= friends <= 9
        assert int(trace.answer.value) * friends == sweets


def test_too_few_is_said_and_counts_stay_positive(workings: Workings) -> None:
    status, out, err = workings("vary", HENS, "--count", 100, "--json")
    results = [json.loads(line) for line in out.splitlines()]
    # Every pair of different numbers from 2 to 9, but for the original's.
    assert (status, len(results)) == (0, 27)
    assert "only 27 of the 100" in err
    for result in results:
        had, sold = numbers(result["question"])
        assert int(result["answer"]["value"]) == had - sold > 0


def test_a_refused_problem_has_no_variants(workings: Workings) -> None:
    assert vary(VAGUE, 3, 0) == []
    assert workings("vary", VAGUE)[0] == 1


@pytest.mark.parametrize(
    ("text", "old", "value", "new"),
    [
        ("Nine hens", "Nine", "4", "Four hens"),
        ("has twenty-one hens", "twenty-one", "30", "has thirty hens"),
        ("a 6-metre rope", "6", "8", "an 8-metre rope"),
        ("An $18 hat", "18", "25", "A $25 hat"),
        ("a 150 g bar", "150", "110", "a 110 g bar"),
        ("£2.50 each", "2.50", "3.05", "£3.05 each"),
        ("1,200 fans", "1,200", "2100", "2,100 fans"),
    ],
)
def test_a_new_number_is_written_like_the_old(text: str, old: str, value: str, new: str) -> None:
    span = text.index(old), text.index(old) + len(old)
    slot = Slot(Fraction(0), (span,), (), range(0), Fraction(1))
    assert rewrite(text, [slot], (Fraction(value),)) == new


@pytest.mark.parametrize("suffix", [".txt", ".md", ".csv", ".jsonl"])
def test_variants_make_a_worksheet(workings: Workings, tmp_path: Path, suffix: str) -> None:
    sheet = tmp_path / f"variants{suffix}"
    made = workings("vary", SHELLS, "--count", 4, "--json", "--out", sheet)[1]
    assert len(made.splitlines()) == 4
    assert workings("batch", sheet, "--json")[1] == made
    status, _, err = workings("key", sheet, "--out", tmp_path / "key.html")
    assert status == 0 and "4 questions found" in err


def test_a_fact_of_the_world_stays() -> None:
    variants = vary("Each dog has 4 legs. How many legs do 6 dogs have?", 5, 0)
    assert [numbers(trace.text)[0] for trace in variants] == [4] * 5


def test_round_numbers_come_first() -> None:
    text = SHELLS.replace("12", "400").replace("7", "60")
    assert all(n % 5 == 0 for trace in vary(text, 20, 0) for n in numbers(trace.text))
    assert len(vary(SHARING.replace("24", "40").replace(" 4 ", " 8 "), 30, 0)) == 30


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        (
            "There are 100 cm in a metre. A rope is 4 metres long. How many cm long is the rope?",
            "100 cm",
        ),
        ("A nickel is worth 5 cents. Ann has 7 nickels. How many cents does she have?", "worth 5 "),
        (
            "There are 2 socks in a pair. Ben has 6 pairs. How many socks does he have?",
            "are 2 socks",
        ),
        (
            "Mia reads 5 pages a day for the 30 days of June. How many pages does she read?",
            "30 days",
        ),
        (
            "Lucy buys a book for £6. She pays with a £10 note. How much change does she get?",
            "£(5|10|20|50) note",
        ),
        ("Tom has six 20p coins. How much money does he have?", " (2|5|10|20|50)p coins"),
        (
            "A shop has 12345678901234567890 pens. It sells 25 pens. How many pens are left?",
            "67890 pens",
        ),
    ],
)
def test_facts_and_real_money_are_kept(text: str, kept: str) -> None:
    variants = vary(text, 5, 1)
    assert variants and all(re.search(kept, trace.text) for trace in variants)


def test_ages_and_shapes_stay_possible() -> None:
    family = "A father is 4 times as old as his son. The son is 8 years old. How old is the father?"
    ages = [(int(trace.answer.value), numbers(trace.text)[1]) for trace in vary(family, 10, 1)]
    assert ages and all(father - son >= 18 and son < 12 for father, son in ages)
    triangle = "A triangle has sides of 5 cm, 6 cm and 7 cm. What is its perimeter?"
    sides = [sorted(numbers(trace.text)) for trace in vary(triangle, 10, 1)]
    assert len(sides) == 10 and all(a + b > c for a, b, c in sides)


def test_the_unknown_can_move(workings: Workings) -> None:
    text = (
        "Leo had 48 marbles. He gave 13 marbles to his brother. How many marbles does he have left?"
    )
    start, change, result = vary(text, 3, 1, unknown="each")
    assert start.text.startswith("Leo had some marbles.")
    assert int(start.answer.value) == sum(numbers(start.text))
    assert change.text.endswith("How many marbles did he give to his brother?")
    assert re.sub(r"\d+", "", result.text) == re.sub(r"\d+", "", text)
    _, out, err = workings("vary", SHARING, "--unknown", "start")
    assert out == "" and "could not be moved" in err
