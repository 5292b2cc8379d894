"""One versioned JSON file that is never left half-written and never overwritten unread."""

import json
import os
import tempfile
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

FORMAT = 1
T = TypeVar("T")


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards `path` holds either all of `data` or what it held before."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".workings-") as scratch:
        draft = Path(scratch, "draft")
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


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
        self._value = empty
        self._empty = empty
        self._parse = parse
        self._report = report
        self._damaged = False
        self._unsaved = False

    def read(self) -> T:
        """Reads the file afresh, because another window may have changed it."""
        if self._path is None or self._unsaved:
            return self._value
        self._damaged = False
        try:
            stored = json.loads(self._path.read_bytes())
            if stored["format"] > FORMAT:
                self._give_up(f"{self._path} was written by a newer Workings and is left alone.")
            else:
                self._value = self._parse(stored["data"])
        except FileNotFoundError:
            self._value = self._empty
        except OSError as error:
            self._give_up(f"Cannot read {self._path}: {error.strerror}.")
        except (ValueError, KeyError, TypeError, RecursionError):
            self._damaged = True
            self._report(f"{self._path} is damaged, so it is not used. A copy of it will be kept.")
        return self._value

    def change(self, edit: Callable[[T], T]) -> None:
        self._value = edit(self.read())
        if self._path is None:
            return
        data = json.dumps({"format": FORMAT, "data": self._value}, indent=1)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if self._damaged:
                _set_aside(self._path)
                self._damaged = False
            write_atomically(self._path, f"{data}\n".encode())
            self._unsaved = False
        except OSError as error:
            self._unsaved = True
            self._report(
                f"Cannot save to {self._path.parent}: {error.strerror}. "
                "Changes last only until Workings closes."
            )

    def _give_up(self, reason: str) -> None:
        self._path = None
        self._report(f"{reason} Changes last only until Workings closes.")


def _set_aside(path: Path) -> None:
    names = (path.with_name(f"{path.name}.damaged-{n}") for n in count(1))
    path.rename(next(name for name in names if not name.exists()))
