"""`workings key`: a worksheet's answer key, or its pupils' copy."""

from argparse import Namespace

from tutor.cli.progress import tracked
from tutor.cli.streams import note, taught_words
from tutor.errors import InputError
from tutor.key.page import answer_key, flagged, mark, pupils_copy
from tutor.outputs import Kind, save
from tutor.sheets import read_sheet

MAX_QUESTIONS = 2000


def run(options: Namespace) -> int:
    if options.out.suffix.lower() in (".pdf", ".docx"):
        raise InputError(f"{options.out}: the key is a web page; name it .html, then print it")
    sheet = read_sheet(options.file)
    if not sheet.questions:
        raise InputError(f"{options.file}: no questions were found in it")
    if len(sheet.questions) > MAX_QUESTIONS:
        raise InputError(f"{options.file}: a key holds up to {MAX_QUESTIONS} questions; use batch")
    counts = [f"questions: {len(sheet.questions)}"]
    if options.pupils:
        page = pupils_copy(sheet)
    else:
        taught = taught_words()
        entries = list(tracked((mark(each, taught) for each in sheet.questions), [options.file]))
        page = answer_key(sheet, entries)
        counts += [f"{flag}: {len(group)}" for flag, group in flagged(entries).items()]
    kind: Kind = "pupils" if options.pupils else "key"
    save(options.out, page.encode(), kind, force=options.force, sources=[options.file])
    note(f"Wrote {options.out} ({', '.join(counts)}).")
    return 0
