"""A progress bar on standard error, and only on a terminal."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int | None], None]]:
    """Gives a function to call with how many are done, and of how many if that is known."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich import progress
    from rich.console import Console

    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    with progress.Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def tracked(items: Iterable[T], files: Sequence[Path]) -> Iterator[T]:
    """Passes on the results for the questions of `files`, under a progress bar."""
    total = _rows(files) if sys.stderr.isatty() else None
    with progress_bar() as show:
        for done, item in enumerate(items, 1):
            yield item
            show(done, total)


def _rows(files: Sequence[Path]) -> int | None:
    """Only JSON Lines on disk can be counted without reading it as a worksheet."""
    if not all(path.suffix == ".jsonl" and path.is_file() for path in files):
        return None
    total = 0
    for path in files:
        with path.open("rb") as file:
            total += sum(1 for line in file if line.strip())
    return total
