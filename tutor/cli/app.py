"""`workings [TEXT or FILE]`: opens the app."""

import os
import re
from argparse import Namespace
from pathlib import Path

from tutor.errors import InputError

_FILE_NAME = re.compile(r"[^?]*\.(txt|md|docx|pdf|csv|jsonl?)", re.IGNORECASE)


def run(options: Namespace) -> int:
    if options.version:
        from importlib.metadata import version

        print(f"workings {version('workings')}")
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
    elif text and len(text.split()) == 1:
        raise InputError(f"{text!r} is neither a command nor a file (see 'workings --help')")
    from tutor import app

    app.run(text, trace=trace, sheet=sheet, pace=options.pace, theme=options.theme)
    return 0
