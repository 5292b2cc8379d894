"""Soundness rules 1 and 7, and the promises that hold for any text, through the real reader."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine import pipeline
from engine.explain import realize
from engine.explain.diagnose import diagnose
from engine.explain.models.text import draw_text
from engine.explain.summary import summarize
from engine.explain.views import bar_model
from engine.replay import replay
from engine.tracefile import dump_trace, load_trace
from tests.stories import AMBIGUITY, STORIES, Story

PLUMS = "Ava has 12 plums. {} How many plums does Ava have now?"
SEEDED = settings(derandomize=True, max_examples=200, deadline=None, database=None)


def value(text: str) -> str | None:
    answer = engine.solve(text).answer
    return answer.value if answer else None


@pytest.mark.parametrize(
    "middle",
    [
        "She eats 5 plums. She eats some more plums.",
        "She eats 5 plums. She gives a few plums to Ben.",
        "She eats 5 plums. Plums of the the gone are.",
        "She eats 5 plums. The rest are stolen.",
        "She does not eat 5 plums.",
        "She might eat 5 plums.",
        "She eats almost 5 plums.",
        "She eats at least 5 plums.",
        "She glorps 5 plums.",
    ],
)
def test_no_word_that_bears_on_the_answer_is_passed_over(middle: str) -> None:
    assert value(PLUMS.format("She eats 5 plums.")) == "7"
    assert value(PLUMS.format(middle)) != "7"


def test_the_same_text_gives_the_same_bytes_whatever_the_hash_seed_or_locale() -> None:
    script = (
        "import sys, engine\n"
        "from engine.tracefile import dump_trace\n"
        "for text in sys.argv[1:]: sys.stdout.buffer.write(dump_trace(engine.solve(text)))"
    )
    texts = [story.text for story in STORIES]
    for seed, locale in (("1", "C"), ("2", "tr_TR.UTF-8"), ("3", "C.UTF-8")):
        output = subprocess.check_output(
            [sys.executable, "-c", script, *texts],
            env={**os.environ, "PYTHONHASHSEED": seed, "LC_ALL": locale},
            cwd=Path(__file__).parent.parent,
        )
        assert output == b"".join(dump_trace(engine.solve(text)) for text in texts)


def test_a_taught_word_is_recorded_only_where_it_matters() -> None:
    taught = {"glorp": "eat", "zib": "buy"}
    trace = engine.solve(PLUMS.format("She glorps 5 plums."), taught=taught)
    assert trace.answer and trace.answer.value == "7"
    assert [r.text for r in trace.rests_on] == ["You said that “glorp” works like “eat”."]
    assert replay(load_trace(dump_trace(trace))).holds
    plain = PLUMS.format("She eats 5 plums.")
    assert engine.solve(plain, taught=taught) == engine.solve(plain)


def test_a_picked_reading_replays() -> None:
    offered = [h for h in engine.solve(AMBIGUITY.text).hypotheses if h.pickable]
    assert {h.value for h in offered} == {"6", "8"}
    for hypothesis in offered:
        trace = engine.solve(AMBIGUITY.text, pick=hypothesis.letter)
        assert trace.answer and trace.answer.value == hypothesis.value
        assert replay(load_trace(dump_trace(trace))).holds


def test_a_trace_whose_problem_was_reworded_does_not_replay() -> None:
    saved = dump_trace(engine.solve(PLUMS.format("She eats 5 plums.")))
    report = replay(load_trace(saved.replace(b"She eats", b"She buys")))
    assert not report.holds and "Step 1" in report.lines[-1]


def test_a_bug_in_the_reader_becomes_a_refusal(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(pipeline, "read_problem", lambda *_: [][0])
    refusal = engine.solve(AMBIGUITY.text).refusal
    assert refusal and refusal.blame == "reader" and pipeline.BUG in refusal.message


def survives(text: str) -> None:
    trace = engine.solve(text)
    assert (trace.answer is None) != (trace.refusal is None)
    shown = [event.text for event in trace.events]
    assert pipeline.BUG not in shown[-1]
    if trace.refusal:
        shown.append(trace.refusal.mend)
    else:
        shown += [realize(trace).prose, diagnose(trace, "3").message]
        assert summarize(trace)
        if model := bar_model(trace, 0):
            shown += draw_text(model, 40)
    assert all(line.isprintable() for line in shown)
    for event in trace.events:
        assert event.span is None or 0 <= event.span[0] <= event.span[1] <= len(text)


@SEEDED
@given(st.text(st.characters(exclude_categories=())))
def test_no_text_makes_the_engine_raise(text: str) -> None:
    survives(text)


WORDS = sorted({word for story in STORIES for word in story.text.split()})
ODDITIES = ["0", "1/0", "2½", "$3.50", "25%", "-4", "half", "each", "\x1b[31m", "[/]", "(", ",", ""]


@SEEDED
@given(st.sampled_from(STORIES), st.data())
def test_no_garbled_problem_makes_the_engine_raise(story: Story, data: st.DataObject) -> None:
    words = story.text.split()
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(words) - 1))
        words[at] = data.draw(st.sampled_from(ODDITIES) | st.sampled_from(WORDS))
    survives(" ".join(words))
