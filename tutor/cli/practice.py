"""`workings practice`: counts a proposed ledger. No served answer changes until it is adopted."""

from argparse import Namespace

from engine.practice import Row, practise
from tutor.cli.progress import progress_bar
from tutor.cli.streams import say
from tutor.errors import InputError
from tutor.outputs import check_place, save
from tutor.sheets import read_questions


def run(options: Namespace) -> int:
    check_place(options.out, "ledger", force=options.force, sources=options.files)
    rows = [
        Row(question.text, question.answer, question.label)
        for path in options.files
        for question in read_questions(path)
        if question.labelled
    ]
    if not rows:
        raise InputError("no problem in these files has an answer to practise against")
    with progress_bar() as show:
        report = practise(rows, progress=show)
    save(options.out, report.ledger_bytes, "ledger", force=options.force, sources=options.files)
    say(*report.lines, f"The proposed ledger is in {options.out}.")
    return 0
