"""The engine's time a problem, on the public sets and on text at and past its limits."""

import re
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle, islice
from json import loads
from pathlib import Path
from statistics import median

import engine
from benchmarks.measuring import Figure, percentile, workings
from tutor.marking import judge
from tutor.sheets import read_questions

_MOST_STEPS = 6
_OPERATOR = re.compile(r"[\d)a-zX] ?[-+*/] ?(?=[\d(.a-zX])")
_ASK = "How many beads does Ann have now?"
_PAST_LIMITS = {
    "5 MB of text": "Ann has 3 beads. " * 300_000 + _ASK,
    "a 5,000-digit number": f"Ann has {'7' * 5000} beads. {_ASK}",
    "sixty ambiguous pronouns": "Ann has 900 beads. Eve has 800 beads. "
    + "".join(f"She loses {n} beads. " for n in islice(cycle(range(2, 9)), 60))
    + _ASK,
    "100 numbers in a sentence": f"Ann has {', '.join(map(str, range(2, 102)))} beads. {_ASK}",
    "900 nested brackets": f"Ann has {'(' * 900}3{')' * 900} beads. {_ASK}",
}


def _milliseconds(text: str) -> float:
    start = time.perf_counter()
    engine.solve(text)
    return 1000 * (time.perf_counter() - start)


def _story(events: int) -> str:
    told = (f"She {'loses' if n % 2 else 'finds'} {n + 2} beads." for n in range(events))
    return f"Ann has 500 beads. {' '.join(told)} {_ASK}"


def speed(corpora: Path) -> Iterator[Figure]:
    engine.solve(_story(1))  # Loads the packs.
    by_steps: defaultdict[int, list[tuple[float, bool]]] = defaultdict(list)
    for name, title, middle, tail in (("asdiv", "ASDiv", 4, 16), ("gsm8k", "GSM8K", None, 50)):
        path, times = corpora / f"{name}.jsonl", []
        rows = (loads(line) for line in path.read_bytes().splitlines() if line.strip())
        for question, row in zip(read_questions(path), rows, strict=True):
            start = time.perf_counter()
            trace = engine.solve(question.text)
            times.append(1000 * (time.perf_counter() - start))
            if steps := len(_OPERATOR.findall(row.get("working") or "")):
                right = judge(question, trace) == "right"
                by_steps[min(steps, _MOST_STEPS)].append((times[-1], right))
        yield Figure(f"{title}, median of {len(times)} problems", median(times), "ms", middle)
        yield Figure(f"{title}, 95th percentile", percentile(times, 0.95), "ms", tail)
    for steps, results in sorted(by_steps.items()):
        name = (
            f"{steps}{'+' * (steps == _MOST_STEPS)} steps in the label's working ({len(results)})"
        )
        yield Figure(f"{name}, median", median(took for took, _ in results), "ms")
        yield Figure(f"{name}, right", 100 * sum(right for _, right in results) / len(results), "%")


def limits() -> Iterator[Figure]:
    engine.solve(_story(1))
    for name, text in (("a story of 3 sentences", _story(1)), ("one of 30 sentences", _story(28))):
        solved = engine.solve(text).answer is not None
        name = f"{name} ({'solved' if solved else 'refused'})"
        yield Figure(name, median(_milliseconds(text) for _ in range(5)), "ms")
        run = workings("solve", "-", stdin=text, status=0 if solved else 1)
        yield Figure(f"{name}, whole command", run.megabytes, "MB", 150)
    for name, text in _PAST_LIMITS.items():
        run = workings("solve", "-", stdin=text, status=1)
        yield Figure(f"refusing {name}, whole command", run.seconds, "s", 2)
        yield Figure(f"refusing {name}, whole command", run.megabytes, "MB", 200)
