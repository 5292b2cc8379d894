"""Suggestions and the teacher's own working, on the command line."""

import csv
import io
import json
from pathlib import Path

import pytest

from tests.guessing import BUS, fix_guesses
from tests.tutor.samples import SHELLS, Workings, rows_file
from tutor.userdata import UserData


@pytest.fixture(autouse=True)
def guesses(monkeypatch: pytest.MonkeyPatch) -> None:
    fix_guesses(monkeypatch)


def result(workings: Workings, *arguments: object) -> dict:
    return json.loads(workings(*arguments, "--json")[1])


def test_a_suggestion_is_offered_but_is_no_answer(workings: Workings, tmp_path: Path) -> None:
    found = result(workings, "solve", BUS)
    assert (found["status"], found["standing"], found["answer"]) == ("refused", None, None)
    first, second = found["suggestions"]
    assert first == {"letter": "A", "working": "46 − 19", "value": "27", "unit": "passengers"}
    assert second["value"] == "65"
    for form in ((), ("--markdown",)):
        status, out, _ = workings("solve", BUS, *form)
        assert status == 1
        assert "Suggestions, not verified" in out and "--pick B" in out and "Answer" not in out
    out = workings("batch", rows_file(tmp_path, {"question": BUS, "answer": "27"}), "--csv")[1]
    [row] = csv.DictReader(io.StringIO(out))
    assert (row["status"], row["answer"], row["standing"]) == ("refused", "", "")
    assert row["suggestions"] == "A: 46 − 19 | B: 46 + 19"


@pytest.mark.parametrize("say", [("--working", "46 - 19"), ("--working", "27"), ("--pick", "a")])
def test_her_say_is_checked_and_never_verified(workings: Workings, say: tuple[str, str]) -> None:
    found = result(workings, "solve", BUS, *say)
    assert (found["status"], found["standing"], found["suggestions"]) == ("solved", "checked", [])
    assert found["answer"]["value"] == "27"
    assert "does not use “4”" in " ".join(found["rests_on"])
    for command in (("solve", BUS), ("solve", BUS, "--markdown"), ("diagnose", BUS, "65")):
        status, out, _ = workings(*command, *say)
        assert status == 0
        assert "rests on" in out and "verified" not in out.lower()


@pytest.mark.parametrize(
    ("working", "status"), [("46 - 20", 1), ("46 - 19 = 28", 1), ("banana +", 2), ("", 2)]
)
@pytest.mark.parametrize("command", [("solve", BUS), ("diagnose", BUS, "27")])
def test_a_working_that_fails_is_not_kept(
    workings: Workings, data_folder: Path, command: tuple[str, ...], working: str, status: int
) -> None:
    got, out, err = workings(*command, "--working", working)
    assert got == status
    assert ("does not hold" in out) if status == 1 else (out, err.count("\n")) == ("", 1)
    assert not UserData(data_folder).workings()


def test_both_answers_show_when_hers_differs(workings: Workings) -> None:
    found = result(workings, "solve", SHELLS, "--working", "12 - 7")
    assert (found["answer"]["value"], found["verified_instead"]["value"]) == ("5", "19")
    for working in ("12 - 7", "12 - 8"):
        assert "19 shells" in workings("solve", SHELLS, "--working", working)[1]


def test_a_working_is_remembered_until_removed_but_never_scored(
    workings: Workings, tmp_path: Path
) -> None:
    sheet, key = rows_file(tmp_path, {"question": BUS, "answer": "27"}), tmp_path / "key.html"
    workings("solve", BUS, "--pick", "B", "--no-memory")
    assert workings("remembered")[1] == ""
    workings("solve", BUS, "--working", "46-19")
    for command in (("solve", BUS), ("diagnose", BUS, "27"), ("batch", sheet)):
        assert result(workings, *command)["standing"] == "checked"
    workings("key", sheet, "--out", key)
    assert "46-19" in key.read_text("utf-8")
    assert result(workings, "eval", sheet)["refused"] == 1
    assert workings("solve", BUS, "--no-memory")[0] == 1
    assert workings("remembered")[1] == f"1. {BUS}\n   Working: 46-19\n"
    assert workings("remembered", "remove", "2")[0] == 2
    assert workings("remembered", "remove", "1")[0] == 0
    assert workings("solve", BUS)[0] == 1


def test_eval_takes_no_working_from_the_sheet(workings: Workings, tmp_path: Path) -> None:
    sheet = rows_file(tmp_path, {"question": BUS, "answer": "27", "working": "46 - 19"})
    assert result(workings, "eval", sheet)["refused"] == 1


@pytest.mark.parametrize("stale", ["12 + 99", "not a working ("])
def test_a_remembered_working_that_no_longer_holds_is_passed_over(
    workings: Workings, data_folder: Path, stale: str
) -> None:
    UserData(data_folder).confirm(SHELLS, stale)
    assert result(workings, "solve", SHELLS)["standing"] == "verified"
