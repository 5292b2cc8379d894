"""Loads a pack, checking each file against the pack's manifest."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent
MANIFEST = "manifest.json"
_SCHEMA_VERSION = 1
_DATA = (".tsv", ".txt", ".npy", ".npz")


class PackError(Exception):
    """A pack is missing or damaged."""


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


def _manifest(raw: bytes) -> tuple[str, dict[str, object]]:
    """The pack's id and its files' checksums. Importing pydantic would slow every start."""
    match json.loads(raw):
        case {"id": str(pack_id), "schema_version": version, "files": dict(files)} if (
            version == _SCHEMA_VERSION and all(isinstance(entry, dict) for entry in files.values())
        ):
            return pack_id, {file: entry.get("sha256") for file, entry in files.items()}
    raise ValueError("not a manifest")


@cache
def load(name: str, root: Path = ROOT) -> Pack:
    folder = root / name
    try:
        raw = (folder / MANIFEST).read_bytes()
        pack_id, checksums = _manifest(raw)
        contents = {file: (folder / file).read_bytes() for file in checksums}
    except OSError as error:
        raise PackError(f"pack '{name}' is damaged: cannot read {error.filename}") from error
    except ValueError as error:
        raise PackError(f"pack '{name}' is damaged: its manifest is not valid") from error
    for file, data in contents.items():
        if _digest(data) != checksums[file]:
            raise PackError(f"pack '{name}' is damaged: {file} does not match its checksum")
    return Pack(pack_id, _digest(raw), contents)


def seal(folder: Path) -> None:
    """Write the manifest for the data files now in `folder`."""
    files = {}
    for path in sorted(folder.iterdir()):
        if path.suffix in _DATA:
            data = path.read_bytes()
            entries = len(_entries(data.decode())) if path.suffix == ".tsv" else 1
            files[path.name] = {"entries": entries, "sha256": _digest(data)}
    manifest = {"id": folder.name, "schema_version": _SCHEMA_VERSION, "files": files}
    (folder / MANIFEST).write_bytes(json.dumps(manifest, indent=1).encode() + b"\n")
