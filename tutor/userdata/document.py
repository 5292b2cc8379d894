"""One versioned JSON file that is never left half-written and never overwritten unread."""

import errno
import json
import os
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import reduce
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from tutor.disk import is_read_only, write_atomically

FORMAT = 1
LOCK = ".lock"
_PATIENCE = 30  # seconds
_UNTIL_CLOSED = "Changes last only until Workings closes."
_DAMAGED = "is damaged, so it is not used. A copy of it will be kept."
T = TypeVar("T")


class Document(Generic[T]):
    """A value kept at `path`, or in memory alone when there is no path or it cannot be used.

    `parse` turns the stored JSON into the value, and raises ValueError if it has the wrong shape.
    Trouble is passed to `report` as a sentence, and never raised.
    """

    def __init__(
        self,
        path: Path | None,
        empty: T,
        parse: Callable[[object], T],
        report: Callable[[str], None],
    ) -> None:
        self._path = path
        self._empty = empty
        self._parse = parse
        self._report = report
        self._stored = empty
        self._damaged = False
        # Kept as edits, so that saving them later undoes nothing that another window has saved.
        self._unsaved: list[Callable[[T], T]] = []

    def read(self) -> T:
        """Reads the file afresh, because another window may have changed it."""
        if self._path:
            try:
                # Windows cannot replace a file while it is being read.
                shared = sys.platform == "win32" and os.access(self._path, os.W_OK)
                with _lock(self._path) if shared else nullcontext():
                    self._load(self._path)
            except OSError as error:
                self._report(f"Cannot read {self._path}: {_cause(error)}. {_UNTIL_CLOSED}")
        if self._damaged:
            self._report(f"{self._path} {_DAMAGED}")
        return self._value

    def change(self, edit: Callable[[T], T]) -> None:
        self._unsaved.append(edit)
        self._save(erasing=False)

    def erase(self) -> None:
        """Empties it, and removes the damaged copies that were kept of it."""
        self._unsaved = [lambda _: self._empty]
        self._save(erasing=True)

    @property
    def _value(self) -> T:
        return reduce(lambda value, edit: edit(value), self._unsaved, self._stored)

    def _load(self, path: Path) -> None:
        self._damaged = False
        try:
            stored = json.loads(path.read_bytes())
            if stored["format"] > FORMAT:
                self._path = None
                self._report(
                    f"{path} was written by a newer Workings and is left alone. {_UNTIL_CLOSED}"
                )
            else:
                self._stored = self._parse(stored["data"])
        except FileNotFoundError:
            self._stored = self._empty
        except (ValueError, KeyError, TypeError, RecursionError):
            self._damaged = True

    def _save(self, erasing: bool) -> None:
        if path := self._path:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                with _lock(path):
                    self._load(path)
                    if self._path:
                        self._write(path, erasing)
            except OSError as error:
                self._report(f"Cannot save {path}: {_cause(error)}. {_UNTIL_CLOSED}")
                return
        self._stored, self._unsaved = self._value, []

    def _write(self, path: Path, erasing: bool) -> None:
        if is_read_only(path):
            raise PermissionError(errno.EACCES, "it is read-only")
        if erasing:
            for copy in path.parent.glob(f"{path.name}.damaged-*"):
                copy.unlink()
        elif self._damaged:
            self._report(f"{path} {_DAMAGED}")
            names = (path.with_name(f"{path.name}.damaged-{n}") for n in count(1))
            path.rename(next(name for name in names if not name.exists()))
        data = json.dumps({"format": FORMAT, "data": self._value}, indent=1)
        write_atomically(path, f"{data}\n".encode())
        self._damaged = False


def _lock(path: Path) -> AbstractContextManager[object]:
    from filelock import FileLock  # slow to import, and the first frame only reads

    return FileLock(path.with_name(LOCK), timeout=_PATIENCE)


def _cause(error: OSError) -> str:
    return error.strerror or "another Workings is using it"
