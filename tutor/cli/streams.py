"""What the commands read and write: standard streams and the user's data."""

import errno
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from tutor.errors import InputError
from tutor.safe import printable
from tutor.userdata import Confirmed, UserData, data_folder

# Far past the engine's limit on length, so that an endless stream still gets its refusal.
_MAX_INPUT_BYTES = 1_000_000


def stand_in_for_closed_streams() -> None:
    """Notes then go nowhere; input and output fail, but only if the command needs them."""
    for name, mode, access in (
        ("stdin", "r", os.O_WRONLY),
        ("stdout", "w", os.O_RDONLY),
        ("stderr", "w", os.O_WRONLY),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, access), mode, encoding="utf-8"))


def problem_text(argument: str) -> str:
    if argument != "-":
        return argument
    from tutor.sheets.decoding import decode

    try:
        return decode(sys.stdin.buffer.read(_MAX_INPUT_BYTES)).rstrip("\r\n")
    except OSError as error:
        raise InputError(f"cannot read standard input: {error.strerror}") from error


def emit(lines: str) -> None:
    """Writes text that is already safe, as UTF-8 whatever the locale, and never half of it."""
    rest = lines.encode()
    try:
        with _uninterrupted():
            while rest:  # An unbuffered stream may take only part.
                rest = rest[sys.stdout.buffer.write(rest) :]
            sys.stdout.buffer.flush()
    except OSError as error:
        _abandon(sys.stdout)
        # Windows reports a closed pipe as an invalid argument.
        if isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL:
            raise BrokenPipeError from error
        raise InputError(f"cannot write to standard output: {error.strerror}") from error


def say(*lines: str) -> None:
    emit("".join(f"{printable(line)}\n" for line in lines))


def note(line: str) -> None:
    try:
        print(printable(line), file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)


def _abandon(stream: TextIO) -> None:
    """Or Python would try the stream again at exit, and change the exit status."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def user_data() -> Iterator[UserData]:
    data = UserData(data_folder())
    try:
        yield data
    finally:
        for notice in data.take_notices():
            note(notice)


def taught_words() -> dict[str, str]:
    with user_data() as data:
        return data.taught_words()


def confirmed_workings() -> Confirmed:
    with user_data() as data:
        return data.workings()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds back Ctrl+C, or a request to terminate, until the block is done."""
    held: list[int] = []
    handlers = {
        stop: signal.signal(stop, lambda number, _: held.append(number))
        for stop in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
    if held:
        raise KeyboardInterrupt
