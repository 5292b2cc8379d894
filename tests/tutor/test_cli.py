"""The commands as scripts rely on them: output, exit status and one-line errors."""

import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

import engine
import packs
from tests.tutor.samples import HENS, SHELLS, VAGUE, Workings, rows_file
from tutor import app
from tutor.userdata import UserData

TAUGHT = "Mia has 12 shells. She zorbs 5 shells. How many shells does Mia have now?"


def objects(output: str) -> list[dict]:
    return [json.loads(line) for line in output.splitlines()]


def test_solve_prints_steps_and_ends_with_the_answer(workings: Workings) -> None:
    status, out, err = workings("solve", SHELLS)
    assert (status, err) == (0, "")
    assert "12 + 7 = 19" in out
    assert "19 shells" in out.splitlines()[-1]


def test_solve_json_from_standard_input(workings: Workings, monkeypatch) -> None:
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(f"{SHELLS}\r\n".encode())))
    [result] = objects(workings("solve", "-", "--json")[1])
    assert (result["question"], result["status"], result["refusal"]) == (SHELLS, "solved", None)
    assert (result["answer"]["value"], result["answer"]["unit"]) == ("19", "shells")
    assert len(result["steps"]) == 1


def test_a_refusal_blames_and_points(workings: Workings) -> None:
    status, out, _ = workings("solve", VAGUE, "--json")
    [result] = objects(out)
    assert (status, result["status"], result["answer"], result["steps"]) == (1, "refused", None, [])
    assert result["refusal"]["blame"] == "problem"
    assert "some" in VAGUE[slice(*result["refusal"]["span"])]


@pytest.mark.parametrize("text", ["", "qwerty", "Mia \x1b]0;x\x07 has \x9b2J \udcff [/] 3?"])
@pytest.mark.parametrize("form", [(), ("--json",), ("--markdown",)])
def test_nonsense_is_refused_in_printable_text(workings: Workings, text: str, form) -> None:
    status, out, _ = workings("solve", text, *form)
    assert status == 1
    assert out.strip() and out.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["slove"], "slove"),
        (["slove", "a b"], "slove"),
        (["my sheet.docx"], "my sheet.docx"),
        (["--pace", "nan"], "--pace"),
        (["--colour"], "--colour"),
        (["solve"], "TEXT"),
        (["solve", SHELLS, "--trace", "nowhere/t.json"], "nowhere"),
        (["solve", SHELLS, "--pick", "Q"], "reading Q"),
        (["batch", "missing.jsonl"], "missing.jsonl"),
        (["batch", "."], "directory"),
        (["batch", "a.jsonl", "--jobs", "0"], "--jobs"),
        (["eval", "a.jsonl"], "no answers"),
        (["eval", "a.jsonl", "--errata", "a.jsonl"], "line 1"),
        (["practice", "a.jsonl", "--out", "ledger.tsv"], "has an answer"),
        (["verify", "a.jsonl"], "not a Workings trace"),
        (["verify", "missing.json"], "missing.json"),
        (["key", "a.jsonl", "--out", "a.jsonl"], "input file"),
        (["vary", SHELLS, "--out", "a.docx"], ".txt"),
        (["words", "remove", "zorb"], "zorb"),
    ],
)
def test_wrong_usage_is_one_line(
    workings: Workings, tmp_path, monkeypatch, arguments, named
) -> None:
    monkeypatch.chdir(tmp_path)
    rows_file(tmp_path, {"question": SHELLS})
    status, out, err = workings(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert named in err


def test_a_damaged_pack_is_one_line(workings: Workings, monkeypatch, tmp_path: Path) -> None:
    monkeypatch.setattr("engine.pipeline.solve", lambda *_, **__: packs.load("words", tmp_path))
    status, out, err = workings("solve", SHELLS)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "words" in err


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [(["--version"], {"textual", "pydantic", "engine"}), (["solve", SHELLS], {"textual", "bs4"})],
)
def test_commands_load_only_what_they_need(arguments: list[str], unwanted: set[str]) -> None:
    code = f"import sys, tutor.cli; assert tutor.cli.main({arguments!r}) == 0; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "tutor.cli" in loaded
    assert not unwanted.intersection(loaded)


def test_the_app_opens_text_a_sheet_or_a_trace(workings: Workings, tmp_path, monkeypatch) -> None:
    calls = []
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr(app, "run", lambda text, **rest: calls.append({"text": text, **rest}))
    workings("solve", SHELLS, "--trace", tmp_path / "t.json")
    workings(SHELLS, "--pace", "0", "--theme", "light")
    workings(rows_file(tmp_path, {"question": HENS}))
    workings(tmp_path / "t.json")
    assert calls[0] == {"text": SHELLS, "trace": None, "sheet": None, "pace": 0, "theme": "light"}
    assert calls[1]["sheet"].questions[0].text == HENS
    assert calls[2]["trace"] == engine.solve(SHELLS)


def test_verify_holds_until_the_trace_is_altered(workings: Workings, tmp_path: Path) -> None:
    path = tmp_path / "t.json"
    workings("solve", SHELLS, "--trace", path)
    assert workings("verify", path)[0] == 0
    path.write_text(path.read_text().replace('"19"', '"20"'))
    status, out, _ = workings("verify", path)
    assert status == 1
    assert "Step 1" in out


def test_diagnose(workings: Workings) -> None:
    [wrong] = objects(workings("diagnose", SHELLS, "5", "--json")[1])
    assert not wrong["correct"]
    assert "12 − 7" in wrong["causes"][0]["working"]
    assert objects(workings("diagnose", SHELLS, "19", "--json")[1])[0]["correct"]
    assert "Ask: " in workings("diagnose", SHELLS, "5")[1]
    assert workings("diagnose", VAGUE, "5")[0] == 1


def test_an_answer_with_a_minus_sign_is_not_an_option(workings: Workings) -> None:
    cold = "The temperature is 3°C. It falls by 8°C. What is the temperature now?"
    assert objects(workings("diagnose", cold, "-5°C", "--json")[1])[0]["correct"]


def test_batch_csv_keeps_text_from_running(workings: Workings, tmp_path: Path) -> None:
    path = rows_file(tmp_path, {"id": "@a", "question": SHELLS}, {"question": '\t=1+1,"x"\n2'})
    status, out, _ = workings("batch", path, "--csv")
    first, second = csv.DictReader(io.StringIO(out.removeprefix("\ufeff")))
    assert (status, first["id"], first["answer"]) == (0, "'@a", "19")
    assert (second["question"], second["status"]) == ('\'=1+1,"x" 2', "refused")


def test_a_problem_is_not_blamed_for_what_its_picture_shows(workings: Workings, tmp_path) -> None:
    problem = "Mia has 12 shells. How many shells does Ben have?"
    (tmp_path / "a.md").write_text(f"1. {problem} ![](a.png)\n2. {problem}\n3. {SHELLS} ![](b.png)")
    pictured, bare, decorated = objects(workings("batch", tmp_path / "a.md", "--json")[1])
    assert pictured["refusal"]["code"] == "needs_picture" != bare["refusal"]["code"]
    assert decorated["status"] == "solved"


def test_eval_counts_and_errata(workings: Workings, tmp_path: Path) -> None:
    path = rows_file(
        tmp_path,
        {"id": "a", "question": SHELLS, "answer": "19", "grade": 1},
        {"id": "b", "question": HENS, "answer": "6"},
        {"id": "c", "question": SHELLS, "answer": None},
        {"id": "d", "question": VAGUE, "answer": "3"},
    )
    status, out, _ = workings("eval", path, "--causes")
    assert status == 1
    assert "1 right (25.0%), 2 wrong, 1 refused" in out
    assert "grades 1-4: 1 right (100.0%)" in out
    assert "wrong b: said 5, label 6" in out
    assert "100.0% blame the problem, 0.0% blame the reader, and 100.0% carry a span" in out
    errata = tmp_path / "errata.tsv"
    errata.write_text("# id, answer, reason\nb\t5\ta slip\nc\t19\tsound\nd\trefuse\tvague\n")
    status, out, _ = workings("eval", path, "--errata", errata, "--json")
    [score] = objects(out)
    assert (status, score["right"], score["rightly_refused"], score["called_faulty"]) == (
        0,
        3,
        1,
        0,
    )


def test_practice_writes_the_same_ledger_in_any_order(workings: Workings, tmp_path: Path) -> None:
    rows = [{"question": SHELLS, "answer": "19"}, {"question": HENS, "answer": "5"}]
    ledgers = []
    for order in (rows, rows[::-1]):
        status, out, _ = workings("practice", rows_file(tmp_path, *order), "--out", tmp_path / "l")
        assert status == 0 and "Problems: 2" in out
        ledgers.append((tmp_path / "l").read_bytes())
    assert ledgers[0] == ledgers[1]


def test_taught_words_apply_to_solve_but_never_to_eval(workings: Workings, data_folder) -> None:
    UserData(data_folder).teach("zorb", "lose")
    [result] = objects(workings("solve", TAUGHT, "--json")[1])
    assert result["answer"]["value"] == "7"
    assert "zorb" in result["rests_on"][0]
    path = rows_file(data_folder, {"question": TAUGHT, "answer": "7"})
    assert objects(workings("eval", path, "--json")[1])[0]["refused"] == 1
    assert workings("words")[1] == "zorb works like lose\n"
    assert workings("words", "remove", "Zorb")[0] == 0
    assert workings("solve", TAUGHT)[0] == 1


def test_history_is_listed_and_cleared(workings: Workings, data_folder: Path) -> None:
    for problem in (SHELLS, "two\nlines\x1b"):
        UserData(data_folder).remember(problem)
    assert workings("history")[1] == f"two lines\ufffd\n{SHELLS}\n"
    assert workings("history", "clear")[0] == 0
    assert workings("history")[1] == ""
