"""Loads a pack, checking each file against the pack's manifest."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

ROOT = Path(__file__).parent
MANIFEST = "manifest.json"
_DATA = (".tsv", ".txt", ".npy", ".npz")


class PackError(Exception):
    """A pack is missing or damaged."""


class FileEntry(BaseModel):
    entries: int
    sha256: str


class Manifest(BaseModel):
    id: str
    schema_version: Literal[1]
    files: dict[str, FileEntry]


@dataclass(frozen=True)
class Pack:
    id: str
    sha256: str
    files: Mapping[str, bytes]

    def lines(self, name: str) -> list[str]:
        return _entries(self.files[name].decode())

    def rows(self, name: str) -> list[list[str]]:
        return [line.split("\t") for line in self.lines(name)]


def _entries(text: str) -> list[str]:
    return [line for line in text.split("\n") if line and not line.startswith("#")]


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@cache
def load(name: str, root: Path = ROOT) -> Pack:
    folder = root / name
    try:
        raw = (folder / MANIFEST).read_bytes()
        manifest = Manifest.model_validate_json(raw)
        contents = {file: (folder / file).read_bytes() for file in manifest.files}
    except OSError as error:
        raise PackError(f"pack '{name}' is damaged: cannot read {error.filename}") from error
    except ValidationError as error:
        raise PackError(f"pack '{name}' is damaged: its manifest is not valid") from error
    for file, data in contents.items():
        if _digest(data) != manifest.files[file].sha256:
            raise PackError(f"pack '{name}' is damaged: {file} does not match its checksum")
    return Pack(manifest.id, _digest(raw), contents)


def seal(folder: Path) -> None:
    """Write the manifest for the data files now in `folder`."""
    files = {}
    for path in sorted(folder.iterdir()):
        if path.suffix in _DATA:
            data = path.read_bytes()
            entries = len(_entries(data.decode())) if path.suffix == ".tsv" else 1
            files[path.name] = FileEntry(entries=entries, sha256=_digest(data))
    manifest = Manifest(id=folder.name, schema_version=1, files=files)
    (folder / MANIFEST).write_bytes(manifest.model_dump_json(indent=1).encode() + b"\n")
