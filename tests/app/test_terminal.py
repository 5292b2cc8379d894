"""The real command in a pseudo-terminal, where input is bytes."""

import os
import random
import sys
from time import monotonic

import pytest

if sys.platform == "win32":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

from benchmarks.screen import APP, PATIENCE, Terminal, terminal

CRASHING = """
from tutor.app.screens.desk import Desk
from tutor.cli import main
Desk.action_new = lambda self: 1 / 0
raise SystemExit(main([]))
"""


def status(screen: Terminal) -> int | None:
    deadline = monotonic() + PATIENCE
    while screen.process.poll() is None and monotonic() < deadline:
        screen.read(0.1)
    return screen.process.poll()


def test_no_bytes_crash_it() -> None:
    dice = random.Random(1)
    # With no control key among them, these can neither quit nor save.
    noise = bytes(dice.choice([*range(32, 127), *range(128, 256)]) for _ in range(300))
    with terminal(*APP) as screen:
        screen.wait_for("Problem")
        for data in (b"\xa3", b"\xe2\x82", noise, b"\x1b[99999999999u", b"\x1b[97;1;9999999u"):
            os.write(screen.descriptor, data)
            screen.read(0.2)
        screen.send("\x0eStill here")
        screen.wait_for("Still here")
        screen.send("\x11")
        assert status(screen) == 0


def test_a_crash_exits_non_zero() -> None:
    with terminal("-c", CRASHING) as screen:
        screen.wait_for("Problem")
        screen.send("\x0e")
        assert status(screen) == 1
