import json
from dataclasses import replace
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.replay import Replay, compare
from engine.tracefile import TraceError, dump_trace, load_trace
from tests.sketches import SKETCHES
from tests.stories import STORIES, THREE_STEPS, VAGUE, Story

TRACE = THREE_STEPS.trace()
SAVED = dump_trace(TRACE)


def edited(changes: dict[tuple[str | int, ...], Any]) -> bytes:
    document = json.loads(SAVED)
    for path, value in changes.items():
        node = document["trace"]
        for key in path[:-1]:
            node = node[key]
        node[path[-1]] = value
    return json.dumps(document).encode()


def replayed(data: bytes) -> Replay:
    saved = load_trace(data)
    return compare(saved, TRACE, replace(THREE_STEPS.grounds, text=saved.text))


@pytest.mark.parametrize("story", [*STORIES, *SKETCHES], ids=lambda story: story.text[:24])
def test_a_trace_survives_saving(story: Story) -> None:
    assert load_trace(dump_trace(story.trace())) == story.trace()


def test_any_text_can_be_saved_and_no_control_character_is_written() -> None:
    trace = replace(VAGUE.trace(), text="\x1b[2J \ud800 é")
    assert dump_trace(trace).isascii() and b"\x1b" not in dump_trace(trace)
    assert load_trace(dump_trace(trace)) == trace


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (SAVED[:900], "cut off"),
        (b"", "not a Workings trace"),
        (b"\xff\xfe\x00", "not a Workings trace"),
        (b'{"name": "other"}', "not a Workings trace"),
        (b"[" * 100_000, "not a Workings trace"),
        (SAVED.replace(b'"version": 2', b'"version": 3'), "version"),
        (edited({("chain", "steps", 0, "value"): "1e999999999"}), "exact number"),
        (edited({("chain", "steps", 0, "value"): "1/0"}), "exact number"),
        (edited({("chain", "steps", 0, "operands"): "x"}), "chain.steps.0.operands"),
        (edited({("answer",): None}), "either an answer or a refusal"),
    ],
    ids=range(10),
)
def test_a_damaged_or_foreign_file_is_a_clear_error(data: bytes, message: str) -> None:
    with pytest.raises(TraceError, match=message):
        load_trace(data)


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        (("answer", "value"), "31", "Step 3 gives 30"),
        (("answer", "sentence"), "Zoe has 31 stickers.", "step 3"),
        (("chain", "steps", 1, "value"), "16", "Step 2 does not hold"),
        (("text",), TRACE.text.replace("9", "8"), "Step 2 does not hold"),
        (("hypotheses", 1, "value"), "0", "hypotheses"),
    ],
)
def test_an_altered_trace_fails_and_names_the_place(path: Any, value: str, said: str) -> None:
    report = replayed(edited({path: value}))
    assert replayed(SAVED).holds and not report.holds
    assert said in " ".join(report.lines)


@pytest.mark.parametrize("older", [{("reader",): "older"}, {("packs", 0, 1): "1" * 64}])
def test_a_trace_from_another_engine_says_what_could_be_checked(older: Any) -> None:
    report = replayed(edited({**older, ("answer", "sentence"): "Zoe owns 30 stickers."}))
    assert report.holds
    assert [check.status for check in report.checks] == ["not checked", "holds", "holds", "holds"]
    assert not replayed(edited({**older, ("answer", "value"): "31"})).holds


def leaves(node: Any, path: tuple[str | int, ...] = ()) -> list[tuple[str | int, ...]]:
    if isinstance(node, dict | list) and node:
        items = node.items() if isinstance(node, dict) else enumerate(node)
        return [leaf for key, child in items for leaf in leaves(child, (*path, key))]
    return [path]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.sampled_from(
        [p for p in leaves(json.loads(SAVED)["trace"]) if p[0] not in ("packs", "reader")]
    ),
    st.sampled_from([None, -1, 3, 99, "7", "", "sum", [], [0], 1.5]),
)
def test_no_edit_goes_unnoticed_or_crashes(path: tuple[str | int, ...], value: object) -> None:
    data = edited({path: value})
    try:
        same = load_trace(data) == TRACE
    except TraceError:
        return
    assert replayed(data).holds == same
