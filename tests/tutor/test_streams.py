"""Pipes, closed streams, and cells that a spreadsheet would change."""

import io
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.tutor.samples import COMMAND, SHELLS, VAGUE, Workings, rows_file
from tutor.safe import spreadsheet_cell


@pytest.mark.parametrize(
    ("piped", "status", "said"),
    [(SHELLS, 0, "19 shells"), (VAGUE, 1, "Refused"), ("", 2, "needs a terminal")],
)
def test_a_piped_problem_is_solved_as_plain_text(
    workings: Workings, monkeypatch: pytest.MonkeyPatch, piped: str, status: int, said: str
) -> None:
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(f"{piped}\n".encode())))
    got, out, err = workings()
    assert got == status
    assert said in out + err


def test_without_a_keyboard_a_subject_is_printed(workings: Workings, tmp_path: Path) -> None:
    assert "12 + 7 = 19" in workings(SHELLS)[1]
    assert "19 shells" in workings(rows_file(tmp_path, {"question": SHELLS}))[1]


@pytest.mark.skipif(sys.platform != "linux", reason="needs sh and /dev/full")
@pytest.mark.parametrize(
    ("rest", "status", "said"),
    [
        ("--version >&-", 2, "cannot write to standard output"),
        ("--version >/dev/full", 2, "cannot write to standard output"),
        ("solve - <&-", 2, "cannot read standard input"),
        ("<&-", 2, "cannot read standard input"),
        ("batch - <&-", 2, "workings: "),
        ("slove 2>&-", 2, ""),
        ("slove 2>/dev/full", 2, ""),
        ("history clear <&- >&- 2>&-", 0, ""),
    ],
)
def test_a_closed_stream_is_at_most_one_line(rest: str, status: int, said: str) -> None:
    done = subprocess.run(f"{shlex.join(COMMAND)} {rest}", shell=True, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (status, b"", bool(said))
    assert said.encode() in done.stderr


@pytest.mark.parametrize(
    "text",
    ["3/4", "2:3", "4:05 pm", "1 1/2", "1-2", "3 March", "1.10", "007", "(2)", "1e5", "9" * 16],
)
def test_a_cell_that_would_be_retyped_is_marked_as_text(text: str) -> None:
    assert spreadsheet_cell(text) == f"'{text}"


@pytest.mark.parametrize("text", ["19", "-5", "0.25", "3a", "May", "12 marbles", "", SHELLS])
def test_other_cells_are_left_as_they_are(text: str) -> None:
    assert spreadsheet_cell(text) == text
