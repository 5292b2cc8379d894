"""`workings eval`: right, wrong and refused against labels. Taught words never count here."""

from argparse import Namespace
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple, get_args

from engine.facade import BLAME, Refusal
from tutor.cli.progress import tracked
from tutor.cli.streams import emit, say
from tutor.errors import InputError
from tutor.marking import Verdict, judge, read_errata
from tutor.parallel import ordered_map
from tutor.results import json_line, solve_question
from tutor.safe import one_line
from tutor.sheets import Question, read_questions

_EARLY_GRADES = range(5)
_EXAMPLES = 3


class _Marked(NamedTuple):
    question: Question
    verdict: Verdict
    value: str
    refusal: Refusal | None


@dataclass
class _Score:
    verdicts: Counter[str] = field(default_factory=Counter)
    early: Counter[str] = field(default_factory=Counter)
    causes: Counter[str] = field(default_factory=Counter)
    examples: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    wrong: list[_Marked] = field(default_factory=list)
    labelled: int = 0
    spans: int = 0
    rightly_refused: int = 0
    called_faulty: int = 0

    def add(self, marked: _Marked) -> None:
        question, refusal = marked.question, marked.refusal
        self.labelled += question.labelled
        self.verdicts[marked.verdict] += 1
        if question.grade in _EARLY_GRADES:
            self.early[marked.verdict] += 1
        if marked.verdict == "wrong":
            self.wrong.append(marked)
        if refusal:
            self.causes[refusal.code] += 1
            if self.causes[refusal.code] <= _EXAMPLES:
                self.examples[refusal.code].append(one_line(question.label))
            self.spans += refusal.span is not None
            self.rightly_refused += question.unanswerable
            self.called_faulty += refusal.blame == "problem" and question.answer is not None


def run(options: Namespace) -> int:
    errata = read_errata(options.errata) if options.errata else {}
    status = 0
    for path in options.files:
        score = _Score()
        for marked in tracked(ordered_map(_mark, _corrected(path, errata), options.jobs), [path]):
            score.add(marked)
        if not score.labelled:
            raise InputError(f"{path}: it gives no answers to compare with; try 'workings batch'")
        if options.json:
            emit(json_line(_record(path, score)))
        else:
            say(*_report(path, score), *(_causes(score) if options.causes else ()))
        status = 1 if score.wrong else status
    return status


def _corrected(path: Path, errata: Mapping[str, str | None]) -> Iterator[Question]:
    for question in read_questions(path):
        if question.label in errata:
            answer = errata[question.label]
            yield replace(question, answer=answer, unanswerable=answer is None)
        else:
            yield question


def _mark(question: Question) -> _Marked:
    trace = solve_question(question)
    value = trace.answer.value if trace.answer else ""
    return _Marked(question, judge(question, trace), value, trace.refusal)


def _summary(name: str, counts: Counter[str]) -> str:
    return (
        f"{name}: {counts['right']} right ({counts['right'] / counts.total():.1%}), "
        f"{counts['wrong']} wrong, {counts['refused']} refused, "
        f"{counts['unscored']} unscored, of {counts.total()}"
    )


def _report(path: Path, score: _Score) -> Iterator[str]:
    yield _summary(str(path), score.verdicts)
    if score.early:
        yield _summary(f"{path} grades 1-4", score.early)
    if score.rightly_refused:
        yield f"  {score.rightly_refused} of the refused are labelled as having no answer"
    for question, _, value, _ in score.wrong:
        label = "refuse" if question.unanswerable else question.answer
        yield "  " + one_line(
            f"wrong {question.label}: said {value}, label {label}: {question.text}"
        )


def _causes(score: _Score) -> Iterator[str]:
    if not (total := score.causes.total()):
        return
    yield f"  {'count':>6}  {'share':>6}  {'blame':<8} {'cause':<20} for example"
    for code, count in sorted(score.causes.items(), key=lambda cause: (-cause[1], cause[0])):
        examples = ", ".join(score.examples[code])
        yield f"  {count:>6}  {count / total:>6.1%}  {BLAME[code]:<8} {code:<20} {examples}"
    faulty = sum(count for code, count in score.causes.items() if BLAME[code] == "problem")
    yield (
        f"  Of {total} refusals, {faulty / total:.1%} blame the problem, "
        f"{1 - faulty / total:.1%} blame the reader, and {score.spans / total:.1%} carry a span."
    )
    yield (
        f"  Called faulty though labelled with an answer: {score.called_faulty} "
        f"({score.called_faulty / score.verdicts.total():.1%} of all problems)."
    )


def _record(path: Path, score: _Score) -> dict[str, object]:
    return {
        "file": str(path),
        "total": score.verdicts.total(),
        **{verdict: score.verdicts[verdict] for verdict in get_args(Verdict)},
        "wrong_ids": [marked.question.label for marked in score.wrong],
        "rightly_refused": score.rightly_refused,
        "called_faulty": score.called_faulty,
        "with_span": score.spans,
        "causes": dict(sorted(score.causes.items())),
    }
