"""The one way by which a candidate, reading or shortcut, reaches the gate."""

from engine.core.model import Reading
from engine.gate.flaw import Grounds
from engine.gate.pool import Ruling, rule
from engine.readers.shortcuts import shortcuts


def submit(
    reading: Reading, grounds: Grounds, *, with_shortcuts: bool = True
) -> tuple[Ruling, ...]:
    """The gate's ruling on every candidate: the readings, then the shortcuts."""
    cut_short = reading.fault is not None and reading.fault.code == "too_large"
    rivals = () if cut_short or not with_shortcuts else shortcuts(grounds.text, reading)
    return tuple(rule(c, reading.numbers, grounds) for c in (*reading.candidates, *rivals))
