"""The app's one door to the engine, which it loads and runs away from the screen's thread."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, TypeVar

from tutor.errors import InputError

if TYPE_CHECKING:
    from engine.facade import Ledger, Span, Trace
    from tutor.sheets import Question

T = TypeVar("T")
Taught = Mapping[str, str]
Confirmed = Mapping[str, str]


class Trouble(Exception):
    """A job failed. The message is for the user."""


class Backend:
    """The methods block, so call them inside `run`. Tests override them with fixed traces."""

    def __init__(self) -> None:
        # One thread, so that the engine's imports and caches are never raced for.
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="engine")

    async def run(self, job: Callable[[], T]) -> T:
        """Raises `Trouble` for any failure: a lesson should outlive a fault in the engine."""
        try:
            return await asyncio.wrap_future(self._thread.submit(job))
        except Trouble:
            raise
        except Exception as error:
            from packs import PackError

            if isinstance(error, InputError | PackError):
                raise Trouble(str(error)) from error
            raise Trouble(f"Workings met a fault of its own: {error!r}") from error

    def solve(
        self, text: str, taught: Taught, pick: str | None = None, working: str | None = None
    ) -> Trace:
        from engine.facade import NotAWorking, solve

        try:
            return solve(text, taught=taught, pick=pick, working=working)
        except NotAWorking as error:
            raise Trouble(str(error)) from error

    def solve_as_confirmed(self, text: str, taught: Taught, confirmed: Confirmed) -> Trace:
        from tutor.confirming import solve_as_confirmed

        return solve_as_confirmed(text, taught, confirmed)

    def solve_question(self, question: Question, taught: Taught, confirmed: Confirmed) -> Trace:
        from tutor.results import solve_with_her_say

        return solve_with_her_say(question, taught, confirmed)

    def unknown_words(self, text: str, taught: Taught) -> tuple[Span, ...]:
        from engine.facade import unknown_words

        return unknown_words(text, taught)

    def knows(self, word: str) -> bool:
        from engine.facade import knows

        return knows(word)

    def vary(self, text: str, count: int, seed: int, taught: Taught) -> list[Trace]:
        from tutor.variants import vary

        return vary(text, count, seed, taught=taught)

    def ledger(self) -> Ledger:
        from engine.facade import load_ledger

        return load_ledger()

    def replay(self, saved: Trace) -> tuple[Trace, tuple[str, ...]]:
        """A saved trace with its words realised again, and what in the file does not hold."""
        from engine.facade import replay

        outcome = replay(saved)
        return outcome.trace, tuple(
            each.detail for each in outcome.checks if each.status == "fails"
        )
