"""What the commands read and write: standard streams, output files and the user's data."""

import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor.errors import InputError
from tutor.safe import printable
from tutor.userdata import UserData, data_folder, write_atomically

# Far past the engine's limit on length, so that an endless stream still gets its refusal.
_MAX_INPUT_BYTES = 20_000_000


def problem_text(argument: str) -> str:
    if argument != "-":
        return argument
    from tutor.sheets.decoding import decode

    return decode(sys.stdin.buffer.read(_MAX_INPUT_BYTES)).rstrip("\r\n")


def emit(lines: str) -> None:
    """Writes text that is already safe, as UTF-8 whatever the locale, and never half of it."""
    rest = lines.encode()
    with _uninterrupted():
        while rest:  # An unbuffered stream may take only part.
            rest = rest[sys.stdout.buffer.write(rest) :]
        sys.stdout.buffer.flush()


def say(*lines: str) -> None:
    emit("".join(f"{printable(line)}\n" for line in lines))


def note(line: str) -> None:
    print(printable(line), file=sys.stderr)


def save(path: Path, data: bytes, *, sources: Iterable[Path] = ()) -> None:
    if path.exists() and any(source.exists() and path.samefile(source) for source in sources):
        raise InputError(f"{path}: this is the input file; choose another name to write to")
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A device or a pipe must not be replaced.
        else:
            write_atomically(path.resolve(), data)
    except OSError as error:
        raise InputError(f"{path}: cannot write it: {error.strerror}") from error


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
