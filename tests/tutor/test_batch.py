"""`batch` as a stream: in order, on several cores, and cut short."""

import json
import os
import pty
import signal
import subprocess
from contextlib import suppress
from functools import partial
from itertools import count, islice
from pathlib import Path
from subprocess import PIPE

import pytest

from tests.tutor.samples import COMMAND, SHELLS, VAGUE, Workings, rows_file
from tutor.parallel import ordered_map


def problems(folder: Path, rows: int) -> Path:
    texts = (SHELLS.replace("12", str(n + 2)) if n % 5 else VAGUE for n in range(rows))
    return rows_file(folder, *({"question": text} for text in texts))


def test_jobs_give_the_same_bytes_up_to_a_bad_row(workings: Workings, tmp_path: Path) -> None:
    path = problems(tmp_path, 200)
    path.write_text(path.read_text() + "oops\n")
    status, out, err = alone = workings("batch", path, "--json")
    assert [json.loads(line)["id"] for line in out.splitlines()] == [str(n + 1) for n in range(200)]
    assert status == 2 and "line 201" in err
    assert workings("batch", path, "--json", "--jobs", "2") == alone


@pytest.mark.parametrize("jobs", [1, 2])
def test_only_a_window_of_the_input_is_held(jobs: int) -> None:
    source = count()
    results = ordered_map(str, islice(source, 100_000), jobs)
    assert list(islice(results, 3)) == ["0", "1", "2"]
    results.close()
    assert next(source) < 500


def test_a_result_comes_before_the_next_row_is_read() -> None:
    with subprocess.Popen([*COMMAND, "batch", "-"], stdin=PIPE, stdout=PIPE, text=True) as process:
        print(json.dumps({"question": SHELLS}), file=process.stdin, flush=True)
        assert "19 shells" in process.stdout.readline()


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_closed_pipe_ends_it_quietly(tmp_path: Path, jobs: str) -> None:
    command = [*COMMAND, "batch", problems(tmp_path, 2000), "--json", "--jobs", jobs]
    with subprocess.Popen(command, stdout=PIPE, stderr=PIPE) as process:
        assert json.loads(process.stdout.readline())["id"] == "1"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_leaves_whole_lines(tmp_path: Path, jobs: str) -> None:
    command = [*COMMAND, "batch", problems(tmp_path, 2000), "--json", "--jobs", jobs]
    # A test run started in the background would pass on its deafness to Ctrl+C.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, stdout=PIPE, stderr=PIPE, start_new_session=True, preexec_fn=listen
    ) as process:
        out = process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        out += process.stdout.read()
        assert (process.stderr.read(), process.wait()) == (b"", 130)
    assert out.endswith(b"\n")
    assert 0 < len([json.loads(line) for line in out.splitlines()]) < 2000


def test_progress_shows_on_a_terminal(tmp_path: Path) -> None:
    screen, terminal = pty.openpty()
    command = [*COMMAND, "batch", problems(tmp_path, 7)]
    environment = {**os.environ, "TERM": "xterm"}
    shown = b""
    with subprocess.Popen(command, stdout=PIPE, stderr=terminal, env=environment) as process:
        os.close(terminal)
        with suppress(OSError), open(screen, "rb", buffering=0) as file:
            while chunk := file.read(4096):
                shown += chunk
        assert len(process.stdout.readlines()) == 7
    assert b"7/7" in shown


def test_a_pattern_that_the_shell_left_is_expanded(workings: Workings, tmp_path: Path) -> None:
    for name, text in (("b.txt", VAGUE), ("a.txt", SHELLS)):
        (tmp_path / name).write_text(text)
    status, out, _ = workings("batch", tmp_path / "*.txt", "--json")
    assert (status, [json.loads(row)["question"] for row in out.splitlines()]) == (
        0,
        [SHELLS, VAGUE],
    )
    assert workings("batch", tmp_path / "*.md")[0] == 2


def test_an_empty_file_is_an_error(workings: Workings, tmp_path: Path) -> None:
    status, _, err = workings("batch", rows_file(tmp_path))
    assert status == 2 and "no questions were found" in err


@pytest.mark.parametrize("name", ["a.jsonl", "a.csv", "a.txt"])
def test_a_working_is_used_and_a_bad_one_stops_nothing(
    workings: Workings, tmp_path: Path, name: str
) -> None:
    typed = ["count on", "12 + 8", "12 - 7", ""]
    text = {
        "a.jsonl": "".join(json.dumps({"question": SHELLS, "working": w}) + "\n" for w in typed),
        "a.csv": "question,working\n" + "".join(f"{SHELLS},{w}\n" for w in typed),
        "a.txt": "".join(f"{n}. {SHELLS}\nWorking: {w}\n" for n, w in enumerate(typed, 1)),
    }
    (tmp_path / name).write_text(text[name])
    status, out, _ = workings("batch", tmp_path / name, "--json")
    unread, failing, own, plain = map(json.loads, out.splitlines())
    assert (status, unread["refusal"]["code"], failing["refusal"]["code"]) == (
        0,
        *["working_fails"] * 2,
    )
    assert (own["answer"]["value"], plain["answer"]["value"], plain["rests_on"]) == ("5", "19", [])
    assert "rests on your working" in own["rests_on"][0] and "19 shells" in own["rests_on"][-1]
