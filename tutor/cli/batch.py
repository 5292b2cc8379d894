"""`workings batch`: one result a question, written as soon as it is known."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from functools import partial
from pathlib import Path

from engine.facade import Trace
from tutor.cli.progress import tracked
from tutor.cli.streams import confirmed_workings, emit, note, taught_words
from tutor.parallel import ordered_map
from tutor.plain import result_line
from tutor.results import CSV_COLUMNS, csv_line, csv_result, json_result, solve_with_her_say
from tutor.sheets import Question, expanded, is_stream, read_questions, read_sheet

# Without it, Excel takes UTF-8 for a legacy encoding.
_BYTE_ORDER_MARK = "\ufeff"


def run(options: Namespace) -> int:
    files = expanded(options.files)
    for path in files:
        if str(path) != "-":
            path.stat()  # A missing file fails before any work is done.
    view = json_result if options.json else csv_result if options.csv else result_line
    questions = (question for path in files for question in _questions(path))
    header = _BYTE_ORDER_MARK + csv_line(CSV_COLUMNS) if options.csv else ""
    work = partial(_result, view, taught_words(), confirmed_workings())
    with closing(ordered_map(work, questions, options.jobs)) as results:
        # On a terminal the results themselves show the progress, and a bar would garble them.
        for line in results if sys.stdout.isatty() else tracked(results, files):
            emit(header + line)
            header = ""
    emit(header)
    return 0


def _questions(path: Path) -> Iterable[Question]:
    if is_stream(path):
        return read_questions(path)
    sheet = read_sheet(path)
    for notice in sheet.notices:
        note(f"{path}: {notice}")
    return sheet.questions


def _result(
    view: Callable[[str, Trace], str],
    taught: Mapping[str, str],
    confirmed: Mapping[str, str],
    question: Question,
) -> str:
    return view(question.label, solve_with_her_say(question, taught, confirmed))
