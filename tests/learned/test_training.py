"""The bank's format and split, how the bars are chosen, and the shipped pack."""

from random import Random

import pytest

import packs
from engine.gate.seconding import agrees
from engine.pipeline import case_of
from engine.working.tree import values_of
from training import bank, scoring
from training.examples import example_of
from training.labels import Labelled
from training.plain import plain_entries

PLUMS = "Bea has 9 plums. She eats 4 of them."


def test_a_story_is_told_before_each_of_its_questions(tmp_path):
    path = tmp_path / "fruit.txt"
    path.write_text(f"{PLUMS}\n? How many are left? = 9-4\n? Who? = none\n\n-\n? 2 + 3 = ? = 2+3\n")
    assert list(bank.entries(path)) == [
        bank.Entry("fruit:2", f"{PLUMS} How many are left?", "9-4"),
        bank.Entry("fruit:3", f"{PLUMS} Who?", "none"),
        bank.Entry("fruit:6", "2 + 3 = ?", "2+3"),
    ]


def test_a_tenth_is_held_out_and_twins_stay_together(tmp_path, monkeypatch):
    for part in ("TRAINING", "HELD_OUT"):
        monkeypatch.setattr(bank, part, tmp_path / part)
    random = Random(1)
    words = [" ".join("".join(random.choices("abcdefgh", k=9)) for _ in "abc") for _ in range(400)]
    bank.add("".join(f"{w} {n}.\n? How many? = {n}\n\n" for w in words for n in (1, 2)), "twins")
    kept, held = (
        {entry.text[:29] for entry in bank.entries(folder)}
        for folder in (bank.TRAINING, bank.HELD_OUT)
    )
    assert kept | held == set(words) and not kept & held
    assert 25 <= len(held) <= 55


def test_no_held_out_problem_is_trained_on():
    trained = {entry.text for entry in bank.entries(bank.TRAINING)}
    assert sum(entry.text in trained for entry in bank.entries(bank.HELD_OUT)) == 0


@pytest.mark.parametrize(("working", "steps"), [("9-4", 1), ("none", 0), ("9-77", None)])
def test_only_a_working_over_the_storys_numbers_is_learned(working, steps):
    example = example_of(bank.Entry("", f"{PLUMS} How many are left?", working))
    assert (example and len(example.steps)) == steps


def test_a_bar_is_the_least_weight_that_earns_its_floor():
    trials = [(0.9, True)] * 400 + [(0.25, False)] * 30 + [(0.35, True)] * 50
    scores = [
        scoring.Score(Labelled("", "", "1"), "support", trial, None, True, False, 0, None)
        for trial in trials
    ]
    assert scoring.bars(scores)["support"] == 0.3


def test_the_pack_is_small():
    assert sum(map(len, packs.load("learned").files.values())) < 12_000_000


def test_the_grammar_agrees_with_the_plain_problems():
    agreed = 0
    for entry in plain_entries(150, Random(1)):
        example, case = example_of(entry), case_of(entry.text)
        assert example, entry
        if chain := case.pooled.chain:
            assert entry.working != "none", entry
            working = case.proposals.compiler.sources.working(entry.working)
            assert agrees(chain, values_of(working.result)), entry
            agreed += 1
    assert agreed > 100
