"""Saved traces under both readers: those of the first release, and altered ones."""

import json
from pathlib import Path

import pytest

from engine import solve
from engine.explain import realize
from engine.readers.learned.reader import Reader
from engine.replay import replay
from engine.tracefile import dump_trace, load_trace

FIRST_RELEASE = Path(__file__).parents[1] / "saved-by-0.1"
SHELLS = "Mia has 12 shells. She finds 7 more shells. How many shells does Mia have now?"


@pytest.mark.parametrize(
    ("name", "standing", "holds"),
    [
        ("trace", "verified", True),
        ("traces/clock", "verified", True),
        ("traces/picked", "checked", True),
        ("traces/refused", None, True),
        ("traces/misread", "verified", False),
    ],
)
def test_a_first_release_trace_opens_whole(name, standing, holds):
    data = (FIRST_RELEASE / f"{name}.json").read_bytes()
    stored, trace = json.loads(data), load_trace(data)
    assert stored["version"] == 1
    assert (trace.standing, len(trace.events)) == (standing, len(stored["trace"]["events"]))
    assert (trace.answer and trace.answer.sentence) == (stored["trace"]["answer"] or {}).get(
        "sentence"
    )
    assert load_trace(dump_trace(trace)) == trace
    assert replay(trace).holds == holds


def from_another_version(*edits):
    saved = dump_trace(solve(SHELLS)).decode().replace(solve(SHELLS).reader, "0" * 16)
    for old, new in edits:
        assert old in saved
        saved = saved.replace(old, new)
    return replay(load_trace(saved.encode()))


def test_another_version_does_not_excuse_a_false_sentence():
    assert from_another_version().holds
    found = from_another_version(("Mia has 19 shells", "Mia has 99 shells"))
    assert not found.holds
    assert "99" not in realize(found.trace).answer


def test_a_story_that_now_gives_another_answer_fails():
    found = from_another_version(("finds", "loses"))
    assert not found.holds and "now gives 5, not 19" in " ".join(found.lines)


def test_a_trace_that_only_the_veto_withholds_holds_with_a_note(monkeypatch):
    saved = dump_trace(solve(SHELLS)).decode().replace(solve(SHELLS).reader, "0" * 16)
    monkeypatch.setattr(Reader, "guesses", lambda *_: [])
    assert solve(SHELLS).refusal.code == "readers_disagree"
    found = replay(load_trace(saved.encode()))
    assert found.holds and found.trace.answer.value == "19"
    assert "does not support it" in found.trace.rests_on[0].text


def test_a_checked_trace_keeps_its_working():
    trace = load_trace(dump_trace(solve(SHELLS, working="12 - 7")))
    assert (trace.standing, trace.working, trace.verified_instead.value) == (
        "checked",
        "12 - 7",
        "19",
    )
    assert replay(trace).holds
