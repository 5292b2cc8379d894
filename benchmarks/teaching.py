"""Measures the lessons, the marker and the diagnoses on JSON Lines files.

    uv run python -m benchmarks.teaching FILE... [--show] [--lessons]

A row has "question", and may have "answer", "grade", "working" (used only if the problem is
refused), "right" (other ways to write the answer) and "wrong" (pupils' wrong answers). A problem
that is solved against its "answer" is counted apart, and left out of the other figures.
"""

import argparse
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from engine import facade
from engine.facade import LessonStep, Trace

Row = dict[str, Any]
_NUMBER = re.compile(r"\d+:\d\d\b|\d+/\d+|\d+(?:,\d{3})*(?:\.\d+)?")
_RESULT = re.compile(r"= [^.,:=]*(?:[.,:]\d[^.,:=]*)*|which leaves \S+")
_SHARES = (
    ("solved", "problems"),
    ("solved against the label", "problems"),
    ("with a model and at least two hints", "lessons"),
    ("with a hint that shows the answer", "lessons"),
    ("with a number from nowhere", "lessons"),
    ("wrong answers given a cause", "wrong answers"),
    ("wrong answers marked right", "wrong answers"),
    ("wrong answers unread", "wrong answers"),
    ("right answers marked wrong", "right answers"),
    ("right answers unread", "right answers"),
)


def numbers(text: str) -> set[str]:
    """Each in one spelling, with the tops and bottoms of fractions and the parts of times."""
    found = set()
    for typed in _NUMBER.findall(text):
        pieces = re.split("[/:]", typed.replace(",", ""))
        found |= {str(Fraction(piece)) for piece in pieces} | ({typed} if pieces[1:] else set())
    return found


def from_nowhere(trace: Trace, steps: Sequence[LessonStep]) -> Iterator[tuple[str, str]]:
    """Each number that was not given, not found so far, and not named as a fact, with its step."""
    assert trace.chain
    telling = facade.Telling(trace.text, trace.chain)
    given = [i for i, amount in enumerate(trace.chain.amounts) if amount.source == "text"]
    known = numbers(" ".join((trace.text, *map(telling.number, given))))
    for step in steps:
        shown = f"{step.result} {' '.join(_RESULT.findall(step.sentence))}"
        known |= numbers(shown) | numbers(" ".join(map(str, step.facts)))
        for number in numbers(step.sentence) - known:
            # A fraction or a time is made of its parts.
            if number.isdigit() or not numbers(number) - {number} <= known:
                yield number, step.sentence


def findings(row: Row) -> Iterator[tuple[str, str]]:
    """What one row counts towards, each with the detail to show if it is a fault."""
    yield "problems", ""
    trace = facade.solve(row["question"])
    if trace.answer is None:
        return
    yield "solved", ""
    if row.get("answer") and facade.mark(trace, str(row["answer"])).verdict == "wrong":
        yield "solved against the label", f"said {trace.answer.value}"
        return
    yield "lessons", ""
    lesson, hints = facade.lesson(trace), facade.hints(trace)
    if lesson.models and len(hints) >= 2:
        yield "with a model and at least two hints", ""
    else:
        yield "no model", "no model"
    if any(trace.answer.value in _NUMBER.findall(hint) for hint in hints):
        yield "with a hint that shows the answer", " ".join(hints)
    for number, sentence in list(from_nowhere(trace, lesson.steps))[:1]:
        yield "with a number from nowhere", f"{number} in “{sentence}”"
    for kind in ("right", "wrong"):
        for typed in map(str, row.get(kind, ())):
            yield f"{kind} answers", ""
            verdict = facade.mark(trace, typed).verdict
            if verdict != kind:
                yield f"{kind} answers {'' if verdict == 'unread' else 'marked '}{verdict}", typed
            elif kind == "wrong" and facade.diagnose(trace, typed).causes:
                yield "wrong answers given a cause", ""
            elif kind == "wrong":
                yield "no cause", typed


def _band(row: Row) -> str:
    top = (int(row["grade"]) + 1) // 2 * 2 if str(row.get("grade")).isdigit() else 0
    return f"grades {top - 1}-{top}" if top else ""


def _print_lesson(row: Row) -> None:
    trace = facade.solve(row["question"])
    if trace.answer:
        print("", trace.text, *facade.realize(trace).steps, trace.answer.sentence, sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--show", action="store_true", help="print each fault")
    parser.add_argument("--lessons", action="store_true", help="print each lesson, to be read")
    arguments = parser.parse_args()
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for path in arguments.files:
        for row in map(json.loads, filter(str.strip, path.read_text("utf-8").splitlines())):
            if arguments.lessons:
                _print_lesson(row)
            for name, fault in findings(row):
                for band in {"all", _band(row)} - {""}:
                    counts[band][name] += 1
                if fault and arguments.show:
                    print(f"{name}: {fault}\n    {row['question']}")
    for band, count in sorted(counts.items()):
        print(f"\n{band}")
        for name, among in _SHARES:
            if total := count[among]:
                print(f"  {name:<40}{count[name]:>6} of {total:<6}{count[name] / total:>7.1%}")


if __name__ == "__main__":
    main()
