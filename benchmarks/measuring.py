"""Timing, peak memory, and one line for each figure."""

import hashlib
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Figure:
    name: str
    value: float
    unit: str
    limit: float | None = None

    @property
    def missed(self) -> bool:
        return self.limit is not None and self.value > self.limit

    def __str__(self) -> str:
        line = f"  {self.name:<62}{self.value:>9.2f} {self.unit:<3}"
        if self.limit is None:
            return line.rstrip()
        return f"{line} at most {self.limit:g}{'  MISSED' if self.missed else ''}"


@dataclass(frozen=True, slots=True)
class Run:
    seconds: float
    megabytes: float
    digest: str


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[ceil(share * len(values)) - 1]


# A child's peak memory starts at its parent's size, so a small process stands in between.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:])
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
peak *= 1 if sys.platform == "darwin" else 1024
print(time.perf_counter() - start, peak, file=sys.stderr)
sys.exit(status)
"""


def workings(*arguments: str | Path, status: int = 0, stdin: str = "") -> Run:
    """Runs the command from a cold start. Memory is that of its largest process."""
    command = [sys.executable, "-c", _LAUNCHER, sys.executable, "-m", "tutor", *arguments]
    done = subprocess.run(command, input=stdin.encode(), capture_output=True)
    if done.returncode != status:
        said = (done.stdout[-500:] + done.stderr).decode()
        raise SystemExit(f"workings {arguments[0]} gave status {done.returncode}:\n{said}")
    seconds, peak = map(float, done.stderr.split()[-2:])
    return Run(seconds, peak / 1e6, hashlib.sha256(done.stdout).hexdigest())
