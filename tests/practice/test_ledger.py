from dataclasses import replace
from decimal import Decimal

import pytest

from engine.facade import keyword_shortcuts
from engine.ledger import (
    CROSS,
    SAME,
    Ledger,
    LedgerError,
    Pattern,
    Tally,
    default_pattern,
    load_ledger,
    step_pattern,
    wilson_floor,
)
from tests.stories import COMPARISON, THREE_STEPS

MORE, EACH = Pattern("more", "add", SAME), Pattern("each", "multiply", CROSS)


@pytest.mark.parametrize(
    ("right", "total", "floor"),
    [(9, 9, "0"), (10, 10, "0.601114129"), (38, 38, "0.851335037"), (95, 100, "0.860841620")],
)
def test_wilson_floor(right: int, total: int, floor: str) -> None:
    assert wilson_floor(right, total) == Decimal(floor)


def test_an_unseen_pattern_has_no_reliability() -> None:
    assert Ledger({MORE: Tally(50, 0)}).reliability(EACH) == 0


def test_the_ledger_is_sorted_and_keeps_its_own_copy() -> None:
    tallies = {MORE: Tally(1, 2), EACH: Tally(3, 4)}
    ledger = Ledger(tallies)
    tallies.clear()
    assert list(ledger) == [EACH, MORE]
    assert Ledger.from_lines(ledger.to_bytes().decode().split("\n")) == ledger
    with pytest.raises(TypeError):
        ledger[MORE] = Tally()  # type: ignore[index]


@pytest.mark.parametrize("row", ["more\tadd", "more\tadd\tsame-unit\t-1\t2", "a\tb\tc\t1\t2"])
def test_a_bad_row_is_an_error(row: str) -> None:
    with pytest.raises(LedgerError):
        Ledger.from_lines([row])


@pytest.mark.parametrize(
    ("right", "wrong", "licensed"),
    [(126, 0, False), (127, 0, True), (995, 5, True), (994, 6, False), (0, 0, False)],
)
def test_a_default_is_earned(right: int, wrong: int, licensed: bool) -> None:
    ledger = Ledger({default_pattern("default.x"): Tally(right, wrong), MORE: Tally(999, 0)})
    assert ledger.defaults == ({"default.x"} if licensed else set())


def test_a_plain_multiplier_counts_as_same_unit() -> None:
    chain = THREE_STEPS.candidate
    assert [step_pattern(chain, step) for step in chain.steps] == [
        ("of", "multiply", CROSS),
        ("give", "subtract", SAME),
        ("twice", "multiply", SAME),
    ]


def test_the_ledger_orders_shortcuts_and_gives_their_record() -> None:
    product = Pattern("(all numbers)", "multiply", SAME)
    trace = COMPARISON.trace()
    plain = keyword_shortcuts(trace, Ledger({MORE: Tally(40, 60)}))
    assert plain[0].track_record == (
        "Adding at the word “more” was tried 100 times in practice problems, and right 40 times."
    )
    reordered = keyword_shortcuts(trace, Ledger({product: Tally(20, 5)}))
    assert replace(reordered[0], letter="C", track_record="") == plain[2]


def test_the_shipped_ledger_knows_that_more_is_unreliable() -> None:
    assert load_ledger().tally(MORE).wrong > 100
