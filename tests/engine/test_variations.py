"""Changes that keep a problem's meaning keep its answer; changes that break it never do."""

import random
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from benchmarks.variations import measure, table
from engine.core.trace import Trace
from tests import changes
from tests.changes import BREAKING, KEEPING, Change, is_fault, outcome

POOL = {
    "Maya had 24 marbles. She lost 9 marbles. How many marbles does Maya have now?": "15",
    "Tom had 13 stamps. He sold 8 stamps. How many stamps does he have left?": "5",
    "Anna had 40 crayons. Anna gave 12 crayons to Ben. How many crayons does Anna have left?": "28",
    "Adam has 17 beads. Lucy has 14 more beads than Adam. How many beads does Lucy have?": "31",
    "Ben has 12 stamps. Amy has 5 fewer stamps than Ben. How many stamps does Amy have?": "7",
    "Emma has 19 kites. Paul has 11 kites. How many more kites does Emma have than Paul?": "8",
    "Sara has 7 balloons. Mark has 26 balloons. Jane has 4 pencils. "
    "How many fewer balloons does Sara have than Mark?": "19",
    "Peter is 9 years old. Alice is 4 years older than Peter. How old is Alice?": "13",
    "Grace buys 4 packs of stickers. Each pack has 6 stickers. "
    "How many stickers does Grace buy?": "24",
    "Henry had $50. He spent $18. How much money does Henry have left?": "32",
    "There were 35 ducks on a pond. 8 ducks flew away. How many ducks are left?": "27",
}
seeded = settings(max_examples=25, derandomize=True, deadline=None, database=None)


@cache
def trace_of(text: str) -> Trace:
    return engine.solve(text)


@cache
def problems_for(change: Change) -> list[str]:
    def applies(text: str) -> bool:
        variation = change(trace_of(text), random.Random(0))
        return variation is not None and variation.text != text

    return [text for text in POOL if trace_of(text).answer and applies(text)]


@pytest.mark.parametrize(("text", "value"), POOL.items())
def test_the_pool_is_solved(text: str, value: str) -> None:
    answer = trace_of(text).answer
    assert answer is not None and answer.value == value


@pytest.mark.parametrize("change", KEEPING)
@seeded
@given(data=st.data(), seed=st.integers(0, 999))
def test_a_change_of_words_alone_keeps_the_right_answer(
    change: Change, data: st.DataObject, seed: int
) -> None:
    trace = trace_of(data.draw(st.sampled_from(problems_for(change))))
    result, text = outcome(change, trace, random.Random(seed))
    assert result in ("kept", "skipped"), text


@pytest.mark.parametrize("change", BREAKING)
@seeded
@given(data=st.data(), seed=st.integers(0, 999))
def test_a_change_of_meaning_never_keeps_the_old_answer(
    change: Change, data: st.DataObject, seed: int
) -> None:
    trace = trace_of(data.draw(st.sampled_from(problems_for(change))))
    result, text = outcome(change, trace, random.Random(seed))
    assert not is_fault(change, result), text


def test_the_measurement_finds_a_reader_that_ignores_a_change(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    trace = trace_of(next(iter(POOL)))
    monkeypatch.setattr("engine.pipeline.solve", lambda text, **_: trace)
    counts, faults = measure([trace], seed=0)
    found = {change for change, _ in faults}
    assert {changes.negated_fact, changes.reversed_verb, changes.other_numbers} <= found
    assert changes.unfamiliar_name not in found
    assert list(table(counts))[-1] == "100.0% of 1 stay solved under an unfamiliar name."
