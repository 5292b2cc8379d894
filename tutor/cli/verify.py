"""`workings verify`: replays a saved trace."""

from argparse import Namespace
from pathlib import Path

from engine.facade import Trace, TraceError, load_trace, replay
from tutor.cli.streams import say
from tutor.errors import InputError

MAX_MEGABYTES = 50


def read_trace(path: Path) -> Trace:
    with path.open("rb") as file:
        data = file.read(MAX_MEGABYTES * 1_000_000)
        if file.read(1):
            raise InputError(f"{path}: the file is over the limit of {MAX_MEGABYTES} MB")
    try:
        return load_trace(data)
    except TraceError as error:
        raise InputError(f"{path}: {error}") from error


def run(options: Namespace) -> int:
    outcome = replay(read_trace(options.file))
    say(*outcome.lines, "The trace holds." if outcome.holds else "The trace does not hold.")
    return 0 if outcome.holds else 1
