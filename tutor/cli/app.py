"""`workings [TEXT or FILE]`: opens the app."""

import os
import re
import sys
from argparse import Namespace
from pathlib import Path

from tutor.cli.streams import problem_text, say
from tutor.errors import InputError

_FILE_NAME = re.compile(r"[^?]*\.(txt|md|docx|pdf|csv|jsonl?)", re.IGNORECASE)


def run(options: Namespace) -> int:
    if options.version:
        from importlib.metadata import version

        say(f"workings {version('workings')}")
        return 0
    text, trace, sheet = options.subject, None, None
    if text and (os.path.exists(text) or _FILE_NAME.fullmatch(text)):
        path, text = Path(text), None
        if path.suffix.lower() in (".json", ".trace"):
            from tutor.cli.verify import read_trace

            trace = read_trace(path)
        else:
            from tutor.sheets import read_sheet

            sheet = read_sheet(path)
            if not sheet.questions:
                raise InputError(f"{path}: no questions were found in it")
    elif text and text != "-" and len(text.split()) == 1:
        raise InputError(f"{text!r} is neither a command nor a file (see 'workings --help')")
    if text == "-" or not (sys.stdin.isatty() or "TEXTUAL_DRIVER" in os.environ):
        return _without_keyboard(options.subject, text, sheet is not None)
    from tutor import app

    return app.run(text, trace=trace, sheet=sheet, pace=options.pace, theme=options.theme)


def _without_keyboard(subject: str | None, text: str | None, is_sheet: bool) -> int:
    """Nobody could work the app, so the command that says the same in plain text runs instead."""
    from tutor.cli import main

    if subject and not text:
        return main(["batch" if is_sheet else "verify", "--", subject])
    if not (text := problem_text(text or "-")).strip():
        raise InputError("the app needs a terminal, and no problem came on standard input")
    return main(["solve", "--", text])
