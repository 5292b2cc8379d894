"""The app's figures, taken from outside: the real command, in a pseudo-terminal of 120×36."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.measuring import Figure, percentile
from tutor.app.examples import EXAMPLES

APP = ("-m", "tutor")
BARE_APP = """
from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self):
        yield Static("Problem")
Bare().run()
"""
PATIENCE = 30.0
QUIET = 0.15  # seconds without output after which a redraw counts as over
_RIGHT, _QUIT = "\x1b[C", "\x11"
# Compiling Textual afresh on every start would slow both apps, and flatter the ratio.
_BYTECODE = TemporaryDirectory()


@dataclass
class Terminal:
    descriptor: int
    process: subprocess.Popen[bytes]

    def send(self, keys: str) -> None:
        os.write(self.descriptor, keys.encode())

    def read(self, timeout: float) -> bytes:
        ready, _, _ = select.select([self.descriptor], [], [], timeout)
        return os.read(self.descriptor, 1 << 16) if ready else b""

    def wait_for(self, words: str) -> None:
        output, deadline = b"", perf_counter() + PATIENCE
        while words.encode() not in output:
            if perf_counter() > deadline:
                raise SystemExit(f"the screen never showed {words!r}")
            output += self.read(1)

    def redraw(self, keys: str) -> tuple[float, bytes]:
        """The seconds from a key to the last byte that it causes, and those bytes."""
        start = last = perf_counter()
        self.send(keys)
        output = b""
        while more := self.read(QUIET if output else 1):
            output, last = output + more, perf_counter()
        return last - start, output


@contextmanager
def terminal(*arguments: str) -> Iterator[Terminal]:
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 36, 120, 0, 0))
    with TemporaryDirectory() as data:
        env = {**os.environ, "WORKINGS_DATA_DIR": data, "TERM": "xterm-256color"}
        env |= {"COLUMNS": "120", "LINES": "36", "PYTHONPYCACHEPREFIX": _BYTECODE.name}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        process = subprocess.Popen(
            [sys.executable, *arguments], stdin=theirs, stdout=theirs, stderr=theirs, env=env
        )
        try:
            yield Terminal(ours, process)
        finally:
            process.kill()
            process.wait()
            os.close(ours)
            os.close(theirs)


def first_frame(runs: int = 9) -> Iterator[Figure]:
    """The two apps take turns, so that a busy machine slows both alike."""

    def once(*arguments: str) -> float:
        start = perf_counter()
        with terminal(*arguments) as screen:
            screen.wait_for("Problem")
            return perf_counter() - start

    once(*APP), once("-c", BARE_APP)  # compiles the bytecode
    pairs = [(once("-c", BARE_APP), once(*APP)) for _ in range(runs)]
    bare, ours = (median(times) for times in zip(*pairs, strict=True))
    yield Figure("first frame of a bare Textual app, median", bare * 1000, "ms")
    yield Figure("first frame of Workings, median", ours * 1000, "ms")
    yield Figure("first frame against the bare app", ours / bare, "×", 1.5)


def step_redraw(problems: int = 10) -> Iterator[Figure]:
    """Steps through examples by key, from the first beat to the verdict."""
    times = []
    with terminal(*APP, "--pace", "60") as screen:
        screen.wait_for("Problem")
        for example in EXAMPLES[:problems]:
            _enter(screen, example.text)
            screen.wait_for(" 1/")
            screen.redraw(" ")
            output = b""
            while b"VERIFIED" not in output and b"REFUSED" not in output:
                seconds, output = screen.redraw(_RIGHT)
                if not output:
                    raise SystemExit("a step drew nothing")
                times.append(seconds * 1000)
    yield Figure(f"step redraw, key to last byte, median of {len(times)}", median(times), "ms")
    yield Figure("step redraw, 95th percentile", percentile(times, 0.95), "ms", 50)


def memory() -> Iterator[Figure]:
    """The peak after every example has been solved, and the larger screens opened."""
    with terminal(*APP, "--pace", "0") as screen:
        screen.wait_for("Problem")
        for example in EXAMPLES:
            _enter(screen, example.text)
            screen.wait_for("see the words")
        for key, title in (("g", "answer changes"), ("l", "Reliability"), ("p", "The story")):
            screen.redraw("\x1b")
            screen.send(key)
            screen.wait_for(title)
            screen.redraw("\x1b")
        screen.send(_QUIT)
        deadline = perf_counter() + PATIENCE
        while not (ended := os.wait4(screen.process.pid, os.WNOHANG))[0]:
            if perf_counter() > deadline:
                raise SystemExit("the app did not quit")
            screen.read(QUIET)
    peak = ended[2].ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    yield Figure("app memory, peak", peak / 1e6, "MB", 170)


def _enter(screen: Terminal, problem: str) -> None:
    screen.redraw("\x0e")  # ctrl+n
    screen.redraw(f"\x1b[200~{problem}\x1b[201~")
    screen.send("\r")


def figures() -> Iterator[Figure]:
    """Run these in a process of their own: a child's peak memory starts at its parent's size."""
    yield from first_frame()
    yield from step_redraw()
    yield from memory()


if __name__ == "__main__":
    missed = False
    for figure in figures():
        print(figure, flush=True)
        missed |= figure.missed
    raise SystemExit(int(missed))
