"""`workings vary`: verified variants, printed or written as a worksheet."""

from argparse import Namespace
from collections.abc import Callable

from engine.facade import Trace, solve
from tutor.cli.streams import emit, note, problem_text, say, taught_words
from tutor.errors import InputError
from tutor.outputs import save
from tutor.plain import as_text, escape_markdown
from tutor.results import csv_line, json_line, json_result
from tutor.safe import one_line
from tutor.variants import vary

_TITLE = "Word problems"


def _answer(trace: Trace) -> str:
    return trace.answer.value if trace.answer else ""


# suffix: (the top of the file, a variant by its number)
_SHEETS: dict[str, tuple[str, Callable[[int, Trace], str]]] = {
    ".txt": (f"{_TITLE}\n", lambda n, trace: f"\n{n}. {one_line(trace.text)}\n"),
    ".md": (f"# {_TITLE}\n", lambda n, trace: f"\n{n}. {escape_markdown(trace.text)}\n"),
    ".csv": (
        "\ufeff" + csv_line(["id", "question", "answer"]),
        lambda n, trace: csv_line([str(n), trace.text, _answer(trace)]),
    ),
    ".jsonl": (
        "",
        lambda n, trace: json_line(
            {"id": str(n), "question": trace.text, "answer": _answer(trace)}
        ),
    ),
}


def run(options: Namespace) -> int:
    if options.out and options.out.suffix.lower() not in _SHEETS:
        raise InputError(f"{options.out}: the name must end in one of {', '.join(_SHEETS)}")
    text, taught = problem_text(options.text), taught_words()
    original = solve(text, taught=taught)
    if original.refusal:
        emit(json_result("1", original) if options.json else as_text(original))
        return 1
    variants = list(
        enumerate(
            vary(text, options.count, options.seed, taught=taught, unknown=options.unknown), 1
        )
    )
    if options.out and variants:
        top, row = _SHEETS[options.out.suffix.lower()]
        sheet = top + "".join(row(*variant) for variant in variants)
        save(options.out, sheet.encode(), "variants", force=options.force)
    for number, trace in variants:
        if options.json:
            emit(json_result(str(number), trace))
        elif trace.answer:
            say(f"{number}. {one_line(trace.text)}", f"   Answer: {trace.answer.sentence}")
    if options.unknown and not variants:
        note(
            "The unknown could not be moved. That needs a story of one change, told in a sentence"
            " for the start and a sentence for the change, whose rewording Workings can verify."
        )
    elif len(variants) < options.count:
        note(
            f"Found only {len(variants)} of the {options.count} variants asked for: too few other"
            " numbers of a similar size keep this problem sound."
        )
    return 0
