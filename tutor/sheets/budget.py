"""A limit on the processor time for one file, for text that is small and yet slow to split."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import thread_time
from typing import TypeVar

from tutor.sheets.records import SheetError

T = TypeVar("T")
MAX_SECONDS = 5.5
_deadline = ContextVar("deadline", default=float("inf"))


@contextmanager
def time_limit(seconds: float = MAX_SECONDS) -> Iterator[None]:
    token = _deadline.set(thread_time() + seconds)
    try:
        yield
    finally:
        _deadline.reset(token)


def check_time() -> None:
    if thread_time() > _deadline.get():
        raise SheetError("it takes too long to read; split it")


def in_time(items: Iterable[T]) -> Iterator[T]:
    for item in items:
        check_time()
        yield item
