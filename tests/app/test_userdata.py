import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tutor.disk import write_atomically
from tutor.userdata import HISTORY_LENGTH, Settings, UserData, data_folder


def test_everything_survives_a_restart(tmp_path: Path) -> None:
    data = UserData(tmp_path / "new")
    data.remember("one")
    data.teach("Snaffle", "take")
    data.set_theme("light")
    data.set_pace(0)
    again = UserData(tmp_path / "new")
    assert again.history() == ["one"]
    assert again.taught_words() == {"snaffle": "take"}
    assert again.settings() == Settings("light", 0)
    assert again.take_notices() == []
    assert {json.loads(f.read_text())["format"] for f in (tmp_path / "new").glob("*.json")} == {1}


def test_history_is_newest_first_without_repeats_and_bounded() -> None:
    data = UserData(None)
    for n in [*range(HISTORY_LENGTH + 5), 50]:
        data.remember(str(n))
    assert data.history()[:2] == ["50", str(HISTORY_LENGTH + 4)]
    assert len(set(data.history())) == len(data.history()) == HISTORY_LENGTH
    data.clear_history()
    assert data.history() == []


def test_two_windows_keep_each_others_words(tmp_path: Path) -> None:
    first, second = UserData(tmp_path), UserData(tmp_path)
    assert second.taught_words() == {}
    first.teach("snaffle", "take")
    second.teach("conker", "nut")
    assert list(first.taught_words()) == ["conker", "snaffle"]
    assert first.forget("Conker")
    assert not second.forget("conker")


@pytest.mark.parametrize(
    "damage", [b"", b'{"format": 1, "da', b"\xff\x00", b"[]", b'{"format": 1, "data": {"a": 3}}']
)
def test_a_damaged_file_gives_one_notice_and_is_kept(tmp_path: Path, damage: bytes) -> None:
    (tmp_path / "words.json").write_bytes(damage)
    (tmp_path / "words.json.damaged-1").write_bytes(b"earlier")
    data = UserData(tmp_path)
    assert data.taught_words() == {}
    data.teach("snaffle", "take")
    assert ["damaged" in notice for notice in data.take_notices()] == [True]
    assert (tmp_path / "words.json.damaged-1").read_bytes() == b"earlier"
    assert (tmp_path / "words.json.damaged-2").read_bytes() == damage
    assert UserData(tmp_path).taught_words() == {"snaffle": "take"}


def test_a_newer_format_is_left_alone(tmp_path: Path) -> None:
    newer = '{"format": 2, "data": 7}'
    (tmp_path / "history.json").write_text(newer)
    data = UserData(tmp_path)
    data.remember("one")
    assert data.history() == ["one"]
    assert "newer" in data.take_notices()[0]
    assert (tmp_path / "history.json").read_text() == newer


def test_a_failed_write_loses_nothing(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    def fail(_: int) -> None:
        raise OSError(errno.EROFS, "Read-only file system")

    data = UserData(tmp_path)
    data.remember("one")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        data.remember("two")
        with pytest.raises(OSError):
            write_atomically(tmp_path / "history.json", b"half")
    assert "Read-only" in data.take_notices()[0]
    assert {file.name for file in tmp_path.iterdir()} - {".lock"} == {"history.json"}
    assert UserData(tmp_path).history() == ["one"]
    UserData(tmp_path).remember("elsewhere")
    data.remember("three")
    assert UserData(tmp_path).history() == ["three", "two", "elsewhere", "one"]


def test_settings_out_of_range_fall_back(tmp_path: Path) -> None:
    (tmp_path / "settings.json").write_text('{"format": 1, "data": {"theme": 3, "pace": NaN}}')
    assert UserData(tmp_path).settings() == Settings()


def test_the_folder_can_be_moved(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("WORKINGS_DATA_DIR", str(tmp_path))
    assert data_folder() == tmp_path


def test_two_processes_saving_at_once_lose_nothing(tmp_path: Path) -> None:
    code = """
import pathlib, sys
from tutor.userdata import UserData
data = UserData(pathlib.Path(sys.argv[1]))
data.remember("ready")
print(flush=True)
input()
for n in range(100):
    data.teach(f"{sys.argv[2]}{n}", "take")
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with (
        subprocess.Popen([sys.executable, "-c", code, tmp_path, "a"], **pipes) as first,
        subprocess.Popen([sys.executable, "-c", code, tmp_path, "b"], **pipes) as second,
    ):
        for process in (first, second):
            process.stdout.readline()
        for process in (first, second):
            process.stdin.write(b"\n")
    assert len(UserData(tmp_path).taught_words()) == 200


def test_clearing_a_damaged_history_leaves_no_problem_on_disk(tmp_path: Path) -> None:
    for name in ("history.json", "history.json.damaged-1"):
        (tmp_path / name).write_text('{"format": 1, "data": ["Private')
    data = UserData(tmp_path)
    data.clear_history()
    assert data.take_notices() == []
    assert not [file for file in tmp_path.iterdir() if "Private" in file.read_text()]


def test_a_private_file_stays_private_and_a_read_only_one_is_left(tmp_path: Path) -> None:
    data, file = UserData(tmp_path), tmp_path / "history.json"
    data.remember("one")
    file.chmod(0o600)
    data.remember("two")
    assert file.stat().st_mode & 0o777 == 0o600
    file.chmod(0o400)
    data.remember("three")
    assert "read-only" in data.take_notices()[0]
    assert UserData(tmp_path).history() == ["two", "one"]


def test_a_working_is_found_however_its_problem_is_laid_out(tmp_path: Path) -> None:
    UserData(tmp_path).confirm("Jo's 5 pens.\nHow many?", "5 + 1")
    data = UserData(tmp_path)
    assert data.workings().get(" Jo’s 5\u00a0pens. How  many?") == "5 + 1"
    assert data.workings().get("Jo's 6 pens. How many?") is None
    data.forget_working("Jo’s 5 pens. How many?")
    assert not UserData(tmp_path).workings()


def test_data_saved_by_the_first_release_opens_whole(tmp_path: Path) -> None:
    shutil.copytree(Path(__file__).parents[1] / "saved-by-0.1" / "data", tmp_path / "old")
    data = UserData(tmp_path / "old")
    data.teach("conker", "nut")
    data.confirm("A problem", "1 + 1")
    assert data.history() == [
        "Mia has 12 shells. She finds 7 more shells. How many shells does Mia have now?",
        "Zoë has £12. She zorbs £5. How much money does Zoë have now?",
    ]
    assert data.taught_words() == {"conker": "nut", "zorb": "lose"}
    assert data.settings() == Settings("light", 1)
    assert data.take_notices() == []
