"""A damaged pack is an error that names the pack and the damage."""

import shutil
from pathlib import Path

import pytest

import packs
from packs.loader import MANIFEST, ROOT


@pytest.fixture
def folder(tmp_path: Path) -> Path:
    return Path(shutil.copytree(ROOT / "comparatives", tmp_path / "comparatives"))


def test_an_intact_copy_loads(folder: Path) -> None:
    assert packs.load(folder.name, folder.parent) == packs.load(folder.name)


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ("multipliers.tsv", "multipliers.tsv does not match its checksum"),
        (MANIFEST, "its manifest is not valid"),
    ],
)
def test_a_cut_off_file(folder: Path, file: str, message: str) -> None:
    (folder / file).write_bytes((folder / file).read_bytes()[:-10])
    with pytest.raises(packs.PackError, match=f"pack 'comparatives' is damaged: {message}"):
        packs.load(folder.name, folder.parent)


@pytest.mark.parametrize("file", ["multipliers.tsv", MANIFEST])
def test_a_missing_file(folder: Path, file: str) -> None:
    (folder / file).unlink()
    with pytest.raises(packs.PackError, match=f"cannot read .*{file}"):
        packs.load(folder.name, folder.parent)
