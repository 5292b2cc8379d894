"""The grammar's check of a working, with no learned reader to choose the working for it."""

from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from engine import pipeline
from engine.core.refusal import NotAWorking
from engine.text.lexicon import load_lexicon
from engine.working.tree import Operation, value_of, values_of, walk
from training import bank

BORNE_OUT = list(bank.entries(Path(__file__).with_name("borne_out.txt")))


def checker_of(text):
    return pipeline.read(text, load_lexicon(), frozenset()).checker


def short_workings(checker):
    """Every working of one or two steps that stays above zero."""
    given = checker.sources.given[:4]
    steps = [
        Operation(sign, pair)
        for pair in permutations(given, 2)
        for sign in ("+", "-", "*", "/", "up", "down", "rem")
    ]
    later = (
        Operation(sign, pair)
        for step in steps
        if step.operator in "+-*/"
        for leaf in given
        if leaf not in step.operands
        for sign in "+-*/"
        for pair in ((step, leaf), (leaf, step))
    )
    for node in (*steps, *later):
        try:
            if all(value_of(part) > 0 for part in walk(node)):
                yield node
        except ArithmeticError:
            continue


def passed(entries):
    """How many wrong workings the check lets through, and how many it was given."""
    wrong = tried = 0
    for entry in entries:
        if (checker := checker_of(entry.text)) is None:
            continue
        try:
            right = entry.working != bank.NO_ANSWER and values_of(
                checker.sources.working(entry.working).result
            )
        except NotAWorking:
            continue
        for node in short_workings(checker):
            if values_of(node) != right:
                tried += 1
                wrong += checker.confirms(node, ()) is not None
    return wrong, tried


@pytest.mark.parametrize("entry", BORNE_OUT, ids=lambda entry: entry.id)
def test_a_right_working_is_borne_out(entry):
    checker = checker_of(entry.text)
    assert checker.confirms(checker.sources.working(entry.working).result, ()), entry.text


def test_no_wrong_working_of_those_problems_is():
    wrong, tried = passed(BORNE_OUT)
    assert wrong == 0 and tried > 500


@pytest.mark.parametrize("answerable", [True, False])
def test_nearly_every_wrong_working_of_the_bank_is_rejected(answerable):
    entries = [
        e for e in bank.entries(bank.TRAINING) if (e.working != bank.NO_ANSWER) == answerable
    ]
    wrong, tried = passed(Random(1).sample(entries, 60))
    assert tried > 500 and wrong < tried / 100


@pytest.mark.parametrize(
    ("text", "working", "words"),
    [
        (
            "Ann has 10 sweets. She eats 3 of Tom's sweets. How many has Ann now?",
            "10 - 3",
            "3 of Tom's sweets",
        ),
        (
            "A bus holds 50 people. 20 people get on. How many people are on the bus?",
            "50 + 20",
            "50 people",
        ),
        ("A coat costs £80. It is reduced by 25%. What is the sale price?", "25% of 80", "25%"),
        ("Ivy earns $6 a week. How much does she spend in 3 weeks?", "6 × 3", "$6"),
        ("Sara and her 3 friends share 24 sweets. How many does each get?", "24 ÷ 3", "Sara"),
    ],
)
def test_a_contradiction_points_at_its_words(text, working, words):
    checker = checker_of(text)
    start, end = checker.contradiction(checker.sources.working(working).result).span
    assert text[start:end] in (words, words.lstrip("$"))
