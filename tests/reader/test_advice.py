"""A refusal that blames the reader advises only what is sure to work."""

import engine


def test_a_respelling_is_offered_only_if_it_solves() -> None:
    solvable = engine.solve("Tom has 9 apples. He eats 4. How many aples does he have left?")
    unsolvable = engine.solve("Tom has 9 apples. Why are the aples so sour?")
    assert solvable.refusal and "Did you mean “apples”?" in solvable.refusal.mend
    assert unsolvable.refusal and "Did you mean" not in unsolvable.refusal.mend


def test_the_advice_to_pick_or_type_a_working_can_be_followed() -> None:
    text = "There are 9 goats and 4 hats. How many goats go hatless, would you say?"
    trace = engine.solve(text)
    assert trace.refusal and "working" in trace.refusal.mend
    assert ("Pick" in trace.refusal.mend) == bool(trace.suggestions)
    answer = engine.solve(text, working="9 - 4").answer
    assert answer and answer.value == "5"
