"""Changes every solved problem of some JSON Lines files, and counts what becomes of its answer.

    uv run python -m benchmarks.variations FILE... [--show] [--seed N]

A fault is another answer after a change that keeps the meaning, the old answer after one that
breaks it, or any answer once there is none. The changes are made by pattern, so read the faults
(`--show`) before believing them.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import engine
from engine.core.trace import Trace
from tests.changes import BREAKING, KEEPING, Change, Outcome, is_fault, outcome, unfamiliar_name
from tutor.errors import InputError
from tutor.marking import judge
from tutor.sheets import read_questions

Counts = dict[Change, Counter[Outcome]]


def solved(paths: Iterable[Path]) -> Iterator[Trace]:
    """The problems that are answered, and not against their label."""
    for path in paths:
        for question in read_questions(path):
            trace = engine.solve(question.text)
            if trace.answer and judge(question, trace) != "wrong":
                yield trace


def measure(traces: Iterable[Trace], seed: int) -> tuple[Counts, list[tuple[Change, str]]]:
    """The outcomes of each kind of change, and the text of each fault."""
    counts: Counts = {change: Counter() for change in (*KEEPING, *BREAKING)}
    faults = []
    for trace in traces:
        for change, outcomes in counts.items():
            result, text = outcome(change, trace, random.Random(f"{seed} {trace.text}"))
            outcomes[result] += 1
            if is_fault(change, result):
                faults.append((change, text))
    return counts, faults


def table(counts: Counts) -> Iterator[str]:
    row = "{:<22}{:>8}{:>14}{:>14}{:>9}{:>8}".format
    for title, changes in (("keeps the meaning", KEEPING), ("breaks the meaning", BREAKING)):
        same = "right answer" if changes is KEEPING else "old answer"
        yield row(title, "tried", same, "other answer", "refused", "faults")
        for change in changes:
            count = counts[change]
            figures = count["kept"], count["changed"], count["refused"]
            faults = sum(n for result, n in count.items() if is_fault(change, result))
            yield row(f"  {_name(change)}", sum(figures), *figures, faults)
    renamed = counts[unfamiliar_name]
    if tried := renamed.total() - renamed["skipped"]:
        yield f"{renamed['kept'] / tried:.1%} of {tried} stay solved under an unfamiliar name."


def _name(change: Change) -> str:
    return change.__name__.replace("_", " ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--show", action="store_true", help="print each faulty variation")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    try:
        counts, faults = measure(solved(arguments.files), arguments.seed)
    except InputError as error:
        parser.error(str(error))
    for change, text in faults if arguments.show else ():
        print(f"{_name(change)}: {' '.join(text.split())}")
    print("\n".join(table(counts)))


if __name__ == "__main__":
    main()
