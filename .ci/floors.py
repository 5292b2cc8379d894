"""Fails on any wrong answer, or on fewer right answers than floors.tsv records.

FOLDER holds corpora/, cases/ and the independent scorer, tools/score.py. Faulty labels are taken
from docs/errata.tsv.
"""

import argparse
import json
import runpy
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from os import cpu_count
from pathlib import Path
from typing import Any

FLOORS = Path(__file__).with_name("floors.tsv")
ERRATA = Path(__file__).parent.parent / "docs" / "errata.tsv"
WORKINGS = [sys.executable, "-m", "tutor"]
HEADER = "# The fewest right answers that each set may get. Rewrite with floors.py --rewrite.\n"


def verdicts(scorer: dict[str, Any], path: Path) -> list[tuple[str, str]]:
    """Each question's id and verdict."""
    if path.suffix == ".jsonl":
        rows = scorer["read_rows"](path, scorer["read_errata"](ERRATA) if ERRATA.exists() else {})
        results = scorer["run_batch"](rows, WORKINGS)
    else:
        output = subprocess.check_output([*WORKINGS, "batch", path, "--json"])
        results = [json.loads(line) for line in output.splitlines()]
        labels = json.loads(path.with_name("expected.json").read_bytes())[path.name]
        if len(labels) != len(results):
            return [(f"split into {len(results)} questions, not {len(labels)}", "wrong")]
        rows = [{**row, "answer": label} for row, label in zip(results, labels, strict=True)]
    return [
        (row["id"], strictly(scorer["judge"](row, result), row, result))
        for row, result in zip(rows, results, strict=True)
    ]


def strictly(verdict: str, row: dict[str, Any], result: dict[str, Any]) -> str:
    """The scorer passes over a ratio or a list that differs from its label. Only order may."""
    if verdict != "unscored":
        return verdict
    told, label = (sorted(text.split("; ")) for text in (result["answer"]["value"], row["answer"]))
    return verdict if told == label else "wrong"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--rewrite", action="store_true", help="record today's counts as floors")
    options = parser.parse_args()
    scorer = runpy.run_path(str(options.folder / "tools" / "score.py"))
    patterns = ("corpora/*/*.jsonl", "cases/*.jsonl", "cases/worksheets/*.txt")
    paths = [path for pattern in patterns for path in sorted(options.folder.glob(pattern))]
    entries = (line.split("\t") for line in FLOORS.read_text().splitlines() if line[:1] != "#")
    floors = {} if options.rewrite else {name: int(count) for name, count in entries}
    right: dict[str, int] = {}
    faults = []
    with ThreadPoolExecutor(cpu_count()) as pool:
        for path, marks in zip(paths, pool.map(partial(verdicts, scorer), paths), strict=True):
            name = path.relative_to(options.folder).as_posix()
            right[name] = Counter(verdict for _, verdict in marks)["right"]
            print(scorer["summary"](name, [verdict for _, verdict in marks]), flush=True)
            faults += [f"{name}: wrong: {label}" for label, verdict in marks if verdict == "wrong"]
    faults += [
        f"{name}: {right.get(name, 0)} right, below the floor of {floor}"
        for name, floor in floors.items()
        if right.get(name, 0) < floor
    ]
    if options.rewrite:
        FLOORS.write_text(HEADER + "".join(f"{name}\t{count}\n" for name, count in right.items()))
    print("\n".join(faults) or "No wrong answers, and no count below its floor.")
    return 1 if faults else 0


if __name__ == "__main__":
    raise SystemExit(main())
