"""Soundness rules 1, 3, 4 and 8 as the pool keeps them."""

from dataclasses import replace
from fractions import Fraction
from itertools import permutations

import pytest

from engine.conclude import Setting
from engine.core.model import Candidate, Clause, Fault, Remark
from engine.facade import keyword_shortcuts
from engine.ledger import CROSS, SAME, Ledger, Pattern, Tally
from tests.stories import AMBIGUITY, COMPARISON, VAGUE, Story, Unopposed

SOUND = COMPARISON.candidate
TOM, SAM = AMBIGUITY.reading.candidates


def outcome(story: Story, *candidates: Candidate, pick: str | None = None) -> str:
    """The answer or the refusal's code, which must not depend on the candidates' order."""
    traces = [story.with_candidates(*order).trace(pick) for order in permutations(candidates)]
    results = {t.answer.value if t.answer else t.refusal and t.refusal.code for t in traces}
    assert len(results) == 1
    return str(results.pop())


def test_an_unread_clause_stops_the_answer() -> None:
    unread = replace(SOUND, clauses=(*SOUND.clauses, Clause((0, 4), "unread")))
    assert outcome(COMPARISON, unread) == "unread_sentence"


def test_the_problem_is_blamed_only_when_all_of_it_was_read() -> None:
    reading = replace(VAGUE.reading, clauses=(Clause((0, 16), "unread"),))
    blames = [s.trace().refusal for s in (VAGUE, Story(VAGUE.text, reading))]
    assert [refusal and refusal.blame for refusal in blames] == ["problem", "reader"]


def test_a_chain_that_skips_a_number_never_commits() -> None:
    refusal = COMPARISON.with_candidates(replace(SOUND, unneeded=())).trace().refusal
    assert refusal and refusal.code == "unused_number"
    assert refusal.span and COMPARISON.text[slice(*refusal.span)] == "9"


def test_a_step_that_does_not_feed_the_answer_does_not_use_its_numbers() -> None:
    assert outcome(AMBIGUITY, replace(TOM, asked=SAM.asked)) == "unused_number"


def test_an_exempt_chain_can_force_a_refusal_but_need_not() -> None:
    assert outcome(AMBIGUITY, TOM, replace(SAM, unneeded=())) == "ambiguous"
    assert outcome(AMBIGUITY, TOM, replace(TOM, unneeded=())) == "6"


def test_readings_that_disagree_refuse_and_show_each_answer() -> None:
    assert outcome(AMBIGUITY, TOM, SAM) == "ambiguous"
    refusal = AMBIGUITY.trace().refusal
    assert refusal and "is Tom) gives 6" in refusal.message and "is Sam) gives 8" in refusal.message


def test_a_disagreement_that_is_not_over_a_reference_is_the_readers() -> None:
    senses = [replace(c, choices=(replace(c.choices[0], rule="verb.sense"),)) for c in (TOM, SAM)]
    assert outcome(AMBIGUITY, *senses) == "rival_readings"


def test_a_pronoun_that_changes_nothing_is_not_blamed() -> None:
    pronouns = TOM.choices[0], SAM.choices[0]
    readings = [
        replace(reading, choices=(pronoun, Remark("verb.sense", sense, (37, 42))))
        for reading, sense in ((TOM, "one"), (SAM, "another"))
        for pronoun in pronouns
    ]
    assert outcome(AMBIGUITY, *readings) == "rival_readings"


def test_readings_that_agree_commit_and_are_shown_once() -> None:
    trace = AMBIGUITY.with_candidates(TOM, replace(TOM, choices=SAM.choices)).trace()
    assert trace.answer and trace.answer.value == "6"
    assert [h.candidate.origin for h in trace.hypotheses].count("reading") == 1


def test_an_eliminated_reading_has_no_say() -> None:
    ruled_out = replace(SAM, eliminated=Remark("lookback", "Sam had left."))
    assert outcome(AMBIGUITY, TOM, ruled_out) == "6"
    assert outcome(AMBIGUITY, ruled_out) == "unlinked"


def test_a_reading_with_a_fault_blocks() -> None:
    stuck = replace(SAM, fault=Fault("unknown_effect", (37, 42)))
    assert outcome(AMBIGUITY, TOM, stuck) == "unknown_effect"
    assert outcome(AMBIGUITY, TOM, stuck, pick="A") == "unknown_effect"


def test_a_reading_that_fails_its_checks_blocks() -> None:
    wrong = replace(TOM, steps=(replace(TOM.steps[0], value=Fraction(7)),))
    assert outcome(AMBIGUITY, TOM, wrong) == "unverified"


def test_an_impossible_reading_is_not_passed_over_for_one_that_works() -> None:
    impossible = replace(SAM, fault=Fault("impossible", None))
    assert outcome(AMBIGUITY, TOM, impossible) == "ambiguous"


def test_a_search_cut_short_refuses() -> None:
    reading = replace(COMPARISON.reading, fault=Fault("too_large", None))
    assert Story(COMPARISON.text, reading).trace().answer is None


def test_a_shortcut_never_commits_however_good_its_record() -> None:
    perfect = Ledger({Pattern("more", "add", units): Tally(9999, 0) for units in (SAME, CROSS)})
    alone = COMPARISON.with_candidates().trace(ledger=perfect)
    assert keyword_shortcuts(alone, perfect) and alone.answer is None
    assert COMPARISON.trace(ledger=perfect).answer == COMPARISON.trace(ledger=Ledger()).answer


@pytest.mark.parametrize(("licensed", "solved"), [((), False), (("default.name-gender",), True)])
def test_a_default_needs_a_licence(licensed: tuple[str, ...], solved: bool) -> None:
    guess = replace(SOUND, assumptions=(Remark("default.name-gender", "Noor is a girl."),))
    grounds = replace(COMPARISON.grounds, defaults=frozenset(licensed))
    case = Unopposed(COMPARISON.with_candidates(guess).reading, grounds, Setting(), None)
    trace = case.trace(case.verdict)
    assert (trace.answer is not None) == solved


def test_a_picked_reading_commits_and_says_so() -> None:
    offered = {h.letter: h.value for h in AMBIGUITY.trace().hypotheses if h.pickable}
    assert offered == {"A": "6", "B": "8"}
    for letter, value in offered.items():
        trace = AMBIGUITY.trace(letter)
        assert trace.answer and trace.answer.value == value
        assert [remark.rule for remark in trace.rests_on] == ["pick"]


@pytest.mark.parametrize("pick", ["C", "Z", ""])
def test_a_shortcut_cannot_be_picked(pick: str) -> None:
    assert AMBIGUITY.trace(pick) == AMBIGUITY.trace()
    assert COMPARISON.trace("B") == COMPARISON.trace()
