"""Maps a function over a stream on several cores, in order and in flat memory."""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import TypeVar

from tutor.errors import InputError

T = TypeVar("T")
R = TypeVar("R")
_CHUNK = 32


def ordered_map(work: Callable[[T], R], items: Iterable[T], jobs: int) -> Generator[R, None, None]:
    """As `map`. If `items` raises, the results of the items before it still come first."""
    if jobs == 1:
        yield from map(work, items)
        return
    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing import get_context

    pending: deque[Future[list[R]]] = deque()
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), initializer=_serve_parent)
    try:
        for chunk, error in _chunks(items):
            pending.append(pool.submit(_each, work, chunk))
            while pending and (error or len(pending) > 2 * jobs):
                yield from pending.popleft().result()
            if error:
                raise error
        while pending:
            yield from pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _chunks(items: Iterable[T]) -> Iterator[tuple[list[T], InputError | None]]:
    chunk: list[T] = []
    try:
        for item in items:
            chunk.append(item)
            if len(chunk) == _CHUNK:
                yield chunk, None
                chunk = []
    except InputError as error:
        yield chunk, error
    else:
        yield chunk, None


def _each(work: Callable[[T], R], chunk: list[T]) -> list[R]:
    return [work(item) for item in chunk]


def _serve_parent() -> None:
    """A worker leaves Ctrl+C to its parent, and ends when the parent does, however that is."""
    from multiprocessing import parent_process
    from threading import Thread

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_parent, daemon=True).start()
