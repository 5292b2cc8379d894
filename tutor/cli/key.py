"""`workings key`: a worksheet's answer key, or its pupils' copy."""

from argparse import Namespace
from functools import partial

from tutor.cli.progress import tracked
from tutor.cli.streams import confirmed_workings, note, taught_words
from tutor.errors import InputError
from tutor.key.entries import Entry, entry_for
from tutor.key.page import HEADINGS, answer_key, counts, flagged, names
from tutor.key.pupils import pupils_copy
from tutor.outputs import Kind, save
from tutor.sheets import SheetError, read_sheet

MAX_QUESTIONS = 2000
_MOST_NAMED = 20


def run(options: Namespace) -> int:
    if options.out.suffix.lower() in (".pdf", ".docx"):
        raise InputError(f"{options.out}: the key is a web page; name it .html, then print it")
    if options.bars and not options.pupils:
        raise InputError("--bars is for the pupils’ copy; add --pupils")
    sheet = read_sheet(options.file)
    if not sheet.questions:  # Only standard input can be read and yet be empty.
        raise InputError(f"{options.file}: no questions were found in it")
    if len(sheet.questions) > MAX_QUESTIONS:
        raise InputError(f"{options.file}: a key holds up to {MAX_QUESTIONS} questions; use batch")
    work_out = partial(entry_for, taught=taught_words(), remembered=confirmed_workings())
    if options.pupils:
        try:
            page = pupils_copy(sheet, work_out, bars=options.bars, choices=options.choices)
        except SheetError as error:
            raise InputError(f"{options.file}: {error}") from error
        report = [f"Questions found: {len(sheet.questions)}."]
    else:
        entries = list(tracked(map(work_out, sheet.questions), [options.file]))
        page, report = answer_key(sheet, entries, choices=options.choices), _report(entries)
    kind: Kind = "pupils" if options.pupils else "key"
    save(options.out, page.encode(), kind, force=options.force, sources=[options.file])
    note(f"Wrote {options.out}. {report[0]}")
    for line in [*report[1:], *sheet.notices]:
        note(line)
    return 0


def _report(entries: list[Entry]) -> list[str]:
    lines, named = [counts(entries)], names(entries)
    for flag, group in flagged(entries).items():
        listed = "; ".join(named[at] for at in group[:_MOST_NAMED])
        more = f" and {len(group) - _MOST_NAMED} more" if len(group) > _MOST_NAMED else ""
        lines.append(f"{HEADINGS[flag].name}: {listed}{more}.")
    return lines
