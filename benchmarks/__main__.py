"""Reports every figure for speed and memory, and fails if one misses its limit."""

import argparse
import os
import platform
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import commands, reading
from benchmarks.measuring import Figure, workings

PARTS = ("speed", "limits", "key", "batch", "screen")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("corpora", type=Path, help="a folder with asdiv.jsonl and gsm8k.jsonl")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--rows", type=int, default=100_000, help="rows of the long batch")
    options = parser.parse_args()
    corpora = options.corpora / "check" if (options.corpora / "check").is_dir() else options.corpora
    if not all((corpora / f"{name}.jsonl").is_file() for name in ("asdiv", "gsm8k")):
        parser.error(f"{corpora} must hold asdiv.jsonl and gsm8k.jsonl")
    parts: dict[str, Callable[[], Iterator[Figure]]] = {
        "speed": lambda: reading.speed(corpora),
        "limits": reading.limits,
        "key": lambda: commands.key(corpora),
        "batch": lambda: commands.batch(corpora, options.rows),
    }
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    missed = False
    with TemporaryDirectory() as data:
        os.environ["WORKINGS_DATA_DIR"] = data
        # A cold start is a new process, with its bytecode compiled as after any first run.
        os.environ["PYTHONPYCACHEPREFIX"] = data
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        workings("solve", "-", status=1)
        for name in options.only:
            print(f"\n{name}", flush=True)
            if name == "screen":
                missed |= subprocess.call([sys.executable, "-m", "benchmarks.screen"]) != 0
                continue
            for figure in parts[name]():
                print(figure, flush=True)
                missed |= figure.missed
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
