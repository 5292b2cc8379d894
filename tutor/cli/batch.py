"""`workings batch`: one result a question, written as soon as it is known."""

import sys
from argparse import Namespace
from collections.abc import Callable, Mapping
from contextlib import closing
from functools import partial

from engine.facade import Trace
from tutor.cli.progress import tracked
from tutor.cli.streams import emit, taught_words
from tutor.parallel import ordered_map
from tutor.plain import result_line
from tutor.results import CSV_COLUMNS, csv_line, csv_result, json_result, solve_question
from tutor.sheets import Question, read_questions

# Without it, Excel takes UTF-8 for a legacy encoding.
_BYTE_ORDER_MARK = "\ufeff"


def run(options: Namespace) -> int:
    for path in options.files:
        if str(path) != "-":
            path.stat()  # A missing file fails before any work is done.
    view = json_result if options.json else csv_result if options.csv else result_line
    questions = (question for path in options.files for question in read_questions(path))
    header = _BYTE_ORDER_MARK + csv_line(CSV_COLUMNS) if options.csv else ""
    work = partial(_result, view, taught_words())
    with closing(ordered_map(work, questions, options.jobs)) as results:
        # On a terminal the results themselves show the progress, and a bar would garble them.
        for line in results if sys.stdout.isatty() else tracked(results, options.files):
            emit(header + line)
            header = ""
    emit(header)
    return 0


def _result(
    view: Callable[[str, Trace], str], taught: Mapping[str, str], question: Question
) -> str:
    return view(question.label, solve_question(question, taught))
