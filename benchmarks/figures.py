"""Measures today's product, and writes docs/figures.md."""

import argparse
import json
import os
import platform
import subprocess
import sys
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

from training import bank, scoring
from training.labels import Labelled, labelled

ROOT = Path(__file__).parent.parent
FIRST_SIGHT = Path(__file__).with_name("first_sight.md")
HELD_OUT = "the bank's held-out tenth"
TITLES = {"mawps": "MAWPS", "svamp": "SVAMP", "textbook": "textbook", "gsm8k": "GSM8K"}
Summary = dict[str, tuple[int, int]]

PAGE = """# Figures

Written by `uv run python -m benchmarks.figures SETS`, where SETS holds `corpora/`, which is not
part of this repository. Faulty labels are corrected by [errata.tsv](errata.tsv).

## Answers

The public sets are their `check` parts, on which nothing was trained or tuned, except that wrong
answers were read and mended. So their wrong answers are no estimate for new problems. The held-out
problems are model-written and model-labelled, and were never read;
[the bars](learned-reader.md#the-bars) were set on them.

{answers}

## Suggestions

The first two columns are shares of the sound problems that are refused.

{suggestions}

{first_sight}
## Speed and memory

From `python -m benchmarks`, on {machine}. Times differ by up to half from run to run.

```text
{speed}
```
"""


def sets(folder: Path) -> dict[str, list[Labelled]]:
    lines = (ROOT / "docs" / "errata.tsv").read_text("utf-8").splitlines()
    errata = dict(line.split("\t")[:2] for line in lines if not line.startswith("#"))

    def read(name: str) -> list[Labelled]:
        return [
            replace(row, label=None if errata[row.id] == "refuse" else errata[row.id])
            if row.id in errata
            else row
            for row in labelled(folder / f"{name}.jsonl")
        ]

    rows = map(json.loads, (folder / "asdiv.jsonl").read_bytes().splitlines())
    upper = {row["id"] for row in rows if row["grade"] > 4}
    return {
        "ASDiv, grades 1–4": [row for row in read("asdiv") if row.id not in upper],
        "ASDiv, grades 5–6": [row for row in read("asdiv") if row.id in upper],
        **{title: read(name) for name, title in TITLES.items()},
        "UMWP": read("unanswerable"),
        HELD_OUT: list(labelled(bank.HELD_OUT)),
    }


def table(summaries: dict[str, Summary], columns: Sequence[str]) -> str:
    def row(cells: Iterable[str]) -> str:
        return f"| {' | '.join(cells)} |"

    def share(count: int, total: int) -> str:
        return f"{count / total:.1%} of {total:,}" if total else "–"

    rows = (
        row((title, *(share(*summary[column]) for column in columns)))
        for title, summary in summaries.items()
    )
    return "\n".join((row(("set", *columns)), "|---" * (len(columns) + 1) + "|", *rows))


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.figures", description=__doc__)
    parser.add_argument("sets", type=Path, metavar="SETS")
    check = parser.parse_args().sets / "corpora" / "check"
    with ProcessPoolExecutor() as pool:
        summaries = {
            title: scoring.summary(list(pool.map(scoring.score, rows, chunksize=50)))
            for title, rows in sets(check).items()
        }
    names = list(summaries[HELD_OUT])
    offered = [name for name in names if "refused" in name or "suggestions" in name]
    verified = [name for name in names[:-1] if name not in offered]
    benchmark = [sys.executable, "-m", "benchmarks", check, "--rows", "2000"]
    page = PAGE.format(
        answers=table(summaries, verified),
        suggestions=table(summaries, [*offered, names[-1]]),
        first_sight=FIRST_SIGHT.read_text("utf-8"),
        machine=f"{os.cpu_count()} shared {platform.machine()} cores",
        speed=subprocess.run(benchmark, stdout=subprocess.PIPE, text=True).stdout.strip(),
    )
    (ROOT / "docs" / "figures.md").write_text(page, "utf-8")


if __name__ == "__main__":
    main()
