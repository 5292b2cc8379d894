"""What the two readers do together: the veto, suggestions and picks."""

from fractions import Fraction

import pytest

from engine import solve
from engine.readers.learned.reader import Reader
from engine.working.tree import Guess, values_of
from tests.reader.support import CASES

SHELLS = "Mia has 12 shells. She finds 7 more shells. How many shells does Mia have now?"
UNREAD = "A zorp has 12 shells, and then, whoosh, 7 more! How many shells now, eh?"
VAGUE = "Mia has 12 shells. She finds a few more. How many shells does Mia have now?"
IMPOSSIBLE = "Mia has 7 shells. She loses 12 shells. How many shells does Mia have now?"


@pytest.fixture
def believes(monkeypatch):
    """Makes the learned reader hold these workings, with these weights."""

    def install(**weights):
        def guesses(_, sources):
            nodes = {sources.working(typed).result: weight for typed, weight in weights.items()}
            return [Guess(node, values_of(node), weight) for node, weight in nodes.items()]

        monkeypatch.setattr(Reader, "guesses", guesses)

    return lambda weights: install(**weights)


def test_an_answer_needs_both_readers(believes):
    believes({"12 + 7": 0.99})
    assert (solve(SHELLS).standing, solve(SHELLS).suggestions) == ("verified", ())
    believes({"12 - 7": 0.999})
    trace = solve(SHELLS)
    assert (trace.answer, trace.refusal.code, trace.refusal.blame) == (
        None,
        "readers_disagree",
        "reader",
    )
    assert "12 + 7" in trace.refusal.message and "12 − 7" in trace.refusal.message
    assert [(s.letter, s.value) for s in trace.suggestions] == [("A", "5"), ("B", "19")]


def test_the_learned_reader_alone_never_answers(believes):
    believes({"12 + 7": 1.0})
    trace = solve(UNREAD)
    assert (trace.standing, trace.answer, trace.chain) == (None, None, None)
    assert [(s.working, s.value, s.unit) for s in trace.suggestions] == [("12 + 7", "19", "shells")]


def test_a_working_that_the_facts_bear_out_has_two_witnesses(believes):
    text = "A coat costs £80. In a sale it is reduced by 25%. What is the sale price?"
    believes({"80 - 25% of 80": 1.0})
    assert (solve(text).standing, solve(text).answer.value) == ("verified", "60")
    believes({"25% of 80": 0.9, "80 - 25% of 80": 0.1})
    trace = solve(text)
    assert trace.answer is None and [s.value for s in trace.suggestions] == ["60"]
    (fallen,) = [h for h in trace.hypotheses if h.elimination]
    assert text[slice(*fallen.elimination.span)] == "25%" and not fallen.pickable


def test_what_the_gate_rules_out_is_eliminated_and_three_are_left(believes):
    believes({"12 ÷ 7": 0.4, "12 + 7": 0.3, "12 - 7": 0.1, "12 × 7": 0.1, "12": 0.05})
    trace = solve(UNREAD)
    assert [s.value for s in trace.suggestions] == ["19", "5", "84"]
    assert ["whole number" in h.elimination.text for h in trace.hypotheses if h.elimination] == [
        True
    ]


def test_a_pick_or_an_answer_gives_a_checked_result(believes):
    believes({"12 + 7": 0.8, "12 - 7": 0.1})
    for choice in ({"pick": "b"}, {"answer": "5 shells"}, {"working": "5"}):
        trace = solve(UNREAD, **choice)
        assert (trace.standing, trace.answer.value, trace.working) == ("checked", "5", "12 − 7")
        assert trace.rests_on and not trace.suggestions
    assert solve(UNREAD, pick="Z") == solve(UNREAD, answer="6") == solve(UNREAD)


def test_a_faulty_problem_gets_no_suggestion_unless_the_learned_reader_is_sure(believes):
    believes({"12": 0.5})
    assert (solve(VAGUE).refusal.blame, solve(VAGUE).suggestions) == ("problem", ())
    assert solve(VAGUE, pick="A").answer is None
    believes({"12 - 7": 1.0})
    assert (solve(IMPOSSIBLE).refusal.code, solve(IMPOSSIBLE).refusal.blame) == (
        "readers_disagree",
        "reader",
    )


def test_no_probability_reaches_a_trace(believes):
    believes({"12 + 7": 0.8, "12 - 7": 0.1})
    first = solve(UNREAD)
    believes({"12 + 7": 0.80001, "12 - 7": 0.09999})
    assert solve(UNREAD) == first


@pytest.mark.parametrize("topic", sorted({case.place.partition(":")[0] for case in CASES}))
def test_with_the_shipped_reader_no_case_is_answered_wrongly(topic):
    def same(a, b):
        return a == b or (
            b is not None and ":" not in a + b and ";" not in a + b and Fraction(a) == Fraction(b)
        )

    cases = [c for c in CASES if c.place.startswith(f"{topic}:") and c.result != c.value]
    answers = {case: solve(case.text).answer for case in cases}
    assert [c.text for c, a in answers.items() if a and not same(a.value, c.value)] == []


def test_a_bug_in_checking_costs_one_refusal(believes, monkeypatch):
    believes({"12 + 7": 1.0})
    monkeypatch.setattr("engine.proposals.Proposals.others", lambda *_: 1 / 0)
    assert "a fault in Workings" in solve(UNREAD).refusal.message


def test_words_with_no_number_withhold_an_answer_but_not_a_suggestion(believes):
    believes({"12 - 7": 1.0})
    trace = solve("Mia has $12. She spends $7. She also buys a kite. How much does she have left?")
    assert trace.text[slice(*trace.refusal.span)] == "a kite"
    assert [suggestion.value for suggestion in trace.suggestions] == ["5"]
