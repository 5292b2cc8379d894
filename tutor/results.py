"""A question's result as data: the object of `--json`, and the row of `--csv`."""

import csv
import io
import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace

from engine.facade import NotAWorking, Refusal, Trace, hints, solve
from tutor.plain import step_sentences
from tutor.safe import spreadsheet_cell
from tutor.sheets import Question

CSV_COLUMNS = (
    *("id", "question", "status", "answer", "unit", "sentence", "steps", "code", "blame"),
    *("standing", "suggestions"),
)
_NEEDS_PICTURE = Refusal(
    "needs_picture",
    "The words alone do not give enough to go on, and Workings cannot see the picture.",
    mend="Write the numbers that the picture shows into the problem.",
)


def solve_question(
    question: Question,
    taught: Mapping[str, str] | None = None,
    *,
    working: str | None = None,
    answer: str | None = None,
) -> Trace:
    """As `engine.solve`, but a problem is not blamed for lacking what its picture may show."""
    trace = solve(question.text, taught=taught, working=working, answer=answer)
    refusal = trace.refusal
    if not (question.picture and refusal) or refusal.blame == "working":
        return trace
    if len(trace.numbers) > 1 and refusal.code not in ("missing_quantity", "no_question"):
        return trace
    events = tuple(
        replace(event, text=_NEEDS_PICTURE.message) if event.kind == "verdict" else event
        for event in trace.events
    )
    # A guess from the words alone would be made without what the picture shows.
    guesses = {at for at, each in enumerate(trace.hypotheses) if each.pickable}
    return replace(
        trace,
        refusal=replace(_NEEDS_PICTURE, span=refusal.span),
        hypotheses=tuple(replace(each, pickable=False) for each in trace.hypotheses),
        events=tuple(e for e in events if not (e.kind == "held" and e.index in guesses)),
        suggestions=(),
    )


def solve_with_working(question: Question, working: str, taught: Mapping[str, str]) -> Trace:
    """A file's working that cannot be read is refused, as one that fails is, and stops nothing."""
    try:
        return solve_question(question, taught, working=working)
    except NotAWorking as error:
        own = solve_question(question, taught)
        refusal = Refusal("working_fails", str(error), mend="Write it as a sum, such as 46 − 19.")
        unsolved = replace(own, chain=None, answer=None, standing=None, events=(), rests_on=())
        return replace(unsolved, refusal=refusal, working=working, verified_instead=own.answer)


def solve_with_her_say(
    question: Question, taught: Mapping[str, str], confirmed: Mapping[str, str]
) -> Trace:
    """From the working that she confirmed, while it holds; else from the sheet's, if it has one."""
    remembered = confirmed.get(question.text)
    if remembered and (trace := solve_with_working(question, remembered, taught)).answer:
        return trace
    if question.working:
        return solve_with_working(question, question.working, taught)
    return solve_question(question, taught)


def json_line(record: Mapping[str, object]) -> str:
    """In ASCII, so that no control character or line separator can be in it."""
    return json.dumps(record) + "\n"


def json_result(label: str, trace: Trace) -> str:
    return json_line(result(label, trace))


def result(label: str, trace: Trace) -> dict[str, object]:
    refusal = trace.refusal
    return {
        "id": label,
        "question": trace.text,
        "status": "refused" if refusal else "solved",
        "standing": trace.standing,
        "answer": trace.answer and asdict(trace.answer),
        "steps": step_sentences(trace),
        "hints": hints(trace),
        "refusal": refusal and {**asdict(refusal), "blame": refusal.blame},
        "rests_on": [remark.text for remark in trace.rests_on],
        "suggestions": [asdict(suggestion) for suggestion in trace.suggestions],
        "working": trace.working or None,
        "verified_instead": trace.verified_instead and asdict(trace.verified_instead),
    }


def csv_line(cells: Iterable[str]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(map(spreadsheet_cell, cells))
    return line.getvalue()


def csv_result(label: str, trace: Trace) -> str:
    if refusal := trace.refusal:
        cells = ["refused", "", "", refusal.message, "", refusal.code, refusal.blame]
    else:
        assert trace.answer
        answer, steps = trace.answer, " ".join(step_sentences(trace))
        sentence = " ".join([answer.sentence, *(remark.text for remark in trace.rests_on)])
        cells = ["solved", answer.value, answer.unit, sentence, steps, "", ""]
    suggestions = " | ".join(f"{each.letter}: {each.working}" for each in trace.suggestions)
    return csv_line([label, trace.text, *cells, trace.standing or "", suggestions])
