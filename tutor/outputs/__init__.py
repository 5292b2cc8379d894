"""Saving what Workings makes, over nothing but its own untouched output of the same kind."""

from collections.abc import Iterable
from pathlib import Path

from tutor.disk import is_read_only, write_atomically
from tutor.errors import InputError, NotReplaced
from tutor.outputs.kinds import NAMES, Kind, kind_of, sealed

__all__ = ["Kind", "check_place", "save"]

_LARGEST_OUTPUT = 200_000_000


def check_place(
    path: Path, kind: Kind, *, force: bool = False, sources: Iterable[Path] = ()
) -> None:
    """Raises `InputError` if saving at `path` would lose something."""
    if not path.is_file():
        return
    if any(source.exists() and path.samefile(source) for source in sources):
        raise InputError(f"{path}: this is the input file; choose another name to write to")
    if force:
        return
    if is_read_only(path):
        raise NotReplaced(f"{path} is read-only, so it is left alone")
    if not (size := path.stat().st_size):
        return
    found = kind_of(path.read_bytes()) if size <= _LARGEST_OUTPUT else None
    if found is None:
        raise NotReplaced(f"{path} is not {NAMES[kind]} as Workings wrote it, so it is left alone")
    if found != kind:
        raise NotReplaced(f"{path} is {NAMES[found]}, not {NAMES[kind]}, so it is left alone")


def save(
    path: Path, data: bytes, kind: Kind, *, force: bool = False, sources: Iterable[Path] = ()
) -> None:
    """Raises `InputError`, having changed nothing."""
    data = sealed(data, kind, path.suffix.lower())
    try:
        check_place(path, kind, force=force, sources=sources)
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A device or a pipe must not be replaced.
        else:
            write_atomically(path, data)
    except OSError as error:
        raise InputError(f"{path}: cannot write it: {error.strerror}") from error
