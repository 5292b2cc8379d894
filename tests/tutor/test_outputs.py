"""Saving replaces nothing but Workings' own untouched output of the same kind."""

import json
import os
import shutil
from pathlib import Path

import pytest

from tests.tutor.samples import HENS, SHELLS, Workings
from tutor.errors import NotReplaced
from tutor.outputs import save
from tutor.outputs.kinds import NAMES, kind_of

FIRST_RELEASE = Path(__file__).parents[1] / "saved-by-0.1"
# The file that a command writes, and the command up to that file's name.
COMMANDS = {
    "key.html": ("key", "in.jsonl", "--out"),
    "pupils.html": ("key", "in.jsonl", "--pupils", "--out"),
    "trace.json": ("solve", HENS, "--trace"),
    "ledger.tsv": ("practice", "in.jsonl", "--out"),
    **{
        f"variants.{suffix}": ("vary", HENS, "--count", "2", "--out")
        for suffix in ("txt", "md", "csv", "jsonl")
    },
}
HER_OWN = {
    "txt": f"Word problems\n\n1. {SHELLS}\n\n2. {HENS}\n",
    "md": f"# Word problems\n\n1. {SHELLS}\n",
    "csv": f"\ufeffid,question,answer\r\n1,{SHELLS},19\r\n2,{HENS},5\r\n",
    "jsonl": json.dumps({"id": "1", "question": SHELLS, "answer": "19"}) + "\n",
    "html": "<!DOCTYPE html><title>Answer key: mine</title><p>Workings set ABCDEFGH</p>",
    "json": '{"notes": "workings-trace"}',
    "tsv": "name\tmark\nAl\t3\n",
}


@pytest.fixture(autouse=True)
def here(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    Path("in.jsonl").write_text(json.dumps({"question": HENS, "answer": "5"}))


@pytest.mark.parametrize("name", COMMANDS)
def test_her_own_file_is_replaced_only_by_force(workings: Workings, name: str) -> None:
    hers = HER_OWN[name.partition(".")[2]].encode()
    Path(name).write_bytes(hers)
    status, out, err = workings(*COMMANDS[name], name)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert name in err and "--force" in err
    assert Path(name).read_bytes() == hers
    assert workings(*COMMANDS[name], name, "--force")[0] == 0
    assert Path(name).read_bytes() != hers
    assert workings(*COMMANDS[name], name)[0] == 0


@pytest.mark.parametrize("name", COMMANDS)
def test_what_the_first_release_wrote_is_replaced(workings: Workings, name: str) -> None:
    shutil.copy(FIRST_RELEASE / name, name)
    assert workings(*COMMANDS[name], name)[0] == 0
    assert Path(name).read_bytes() != (FIRST_RELEASE / name).read_bytes()


@pytest.mark.parametrize(
    ("name", "kind"), [("derivation.md", "markdown"), ("workings.svg", "picture")]
)
def test_what_its_app_saved_is_known_until_it_is_added_to(name: str, kind: str) -> None:
    data = (FIRST_RELEASE / name).read_bytes()
    assert kind_of(data) == kind
    assert kind_of(data + b"\nFor Friday.\n") is None


@pytest.mark.parametrize("name", [name for name in COMMANDS if name.startswith(("var", "key"))])
def test_an_output_that_she_has_edited_is_hers(workings: Workings, name: str) -> None:
    workings(*COMMANDS[name], name)
    edited = Path(name).read_bytes().replace(b"hens", b"ducks")
    Path(name).write_bytes(edited)
    assert workings(*COMMANDS[name], name)[0] == 2
    assert Path(name).read_bytes() == edited


@pytest.mark.parametrize("name", [name for name in COMMANDS if name.startswith("variants")])
def test_the_seal_does_not_join_a_question(workings: Workings, name: str) -> None:
    def questions(output: str) -> list[str]:
        return [json.loads(line)["question"] for line in output.splitlines()]

    made = questions(workings(*COMMANDS[name], name, "--json")[1])
    assert questions(workings("batch", name, "--json")[1]) == made
    for _ in range(2):  # The key quotes the sheet's seal beside its own.
        assert workings("key", name, "--out", "key.html")[0] == 0


def test_one_kind_does_not_replace_another(workings: Workings) -> None:
    workings(*COMMANDS["key.html"], "page.html")
    status, _, err = workings(*COMMANDS["pupils.html"], "page.html")
    assert status == 2
    assert f"is {NAMES['key']}, not {NAMES['pupils']}" in err


def test_not_even_force_replaces_the_input(workings: Workings) -> None:
    status, _, err = workings(*COMMANDS["ledger.tsv"], "in.jsonl", "--force")
    assert status == 2
    assert "input file" in err


@pytest.mark.skipif(os.name == "nt", reason="modes are POSIX's")
def test_permissions_are_the_folders_at_first_and_then_are_kept() -> None:
    path, link = Path("a.md"), Path("link.md")
    usual = os.umask(0o027)
    try:
        save(path, b"one\n", "markdown")
    finally:
        os.umask(usual)
    assert path.stat().st_mode & 0o777 == 0o640
    path.chmod(0o600)
    link.symlink_to(path)
    save(link, b"two\n", "markdown")
    assert (link.is_symlink(), path.stat().st_mode & 0o777) == (True, 0o600)
    path.chmod(0o444)
    with pytest.raises(NotReplaced, match="read-only"):
        save(path, b"three\n", "markdown")
    assert path.read_bytes().startswith(b"two")
    save(path, b"three\n", "markdown", force=True)
    assert (path.read_bytes()[:5], path.stat().st_mode & 0o777) == (b"three", 0o444)
    assert sorted(os.listdir()) == ["a.md", "in.jsonl", "link.md"]
