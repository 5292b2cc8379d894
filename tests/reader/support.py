"""What the reader's tests compare, and the cases that are kept as data."""

from pathlib import Path
from typing import NamedTuple

import engine
from engine.core.refusal import BLAME
from engine.pipeline import BUG


def outcome(text: str) -> str:
    """The value of the answer, or the code of the refusal."""
    trace = engine.solve(text)
    if trace.refusal:
        assert BUG not in trace.refusal.message
        return trace.refusal.code
    assert trace.answer
    return trace.answer.value


class Case(NamedTuple):
    """A line of `cases/*.tsv`: a result, a tab and a problem.

    The result is a value, a refusal's code, "refused" for any refusal, or "27 or refused".
    """

    place: str
    result: str
    text: str

    @property
    def value(self) -> str | None:
        value = self.result.removesuffix(" or refused")
        return None if value == "refused" or value in BLAME else value

    def allows(self, found: str) -> bool:
        return found in (self.result, self.value) or (
            self.result.endswith("refused") and found in BLAME
        )


CASES = [
    Case(f"{path.stem}:{number}", *line.split("\t"))
    for path in sorted(Path(__file__).with_name("cases").glob("*.tsv"))
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
    if line and not line.startswith("#")
]
