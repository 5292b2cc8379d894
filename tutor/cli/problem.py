"""`workings solve` and `workings diagnose`: one problem."""

from argparse import Namespace
from dataclasses import asdict

from engine import facade
from tutor.cli.streams import emit, problem_text, say, taught_words
from tutor.errors import InputError
from tutor.outputs import save
from tutor.plain import as_markdown, as_text
from tutor.results import json_line, json_result, result
from tutor.safe import one_line


def solve(options: Namespace) -> int:
    trace = facade.solve(problem_text(options.text), taught=taught_words(), pick=options.pick)
    if options.pick and not trace.pick:
        raise InputError(f"this problem has no reading {options.pick} to pick")
    if options.trace:
        from engine.facade import dump_trace

        save(options.trace, dump_trace(trace), "trace", force=options.force)
    if options.json:
        emit(json_result("1", trace))
    else:
        emit(as_markdown(trace) if options.markdown else as_text(trace))
    return 1 if trace.refusal else 0


def diagnose(options: Namespace) -> int:
    from engine.facade import diagnose

    trace = facade.solve(problem_text(options.text), taught=taught_words())
    found = diagnose(trace, options.answer)
    if options.json:
        causes = [asdict(cause) for cause in found.causes]
        said = {"correct": found.correct, "causes": causes, "message": found.message}
        emit(json_line({**said, **result("1", trace)}))
    elif trace.refusal:
        emit(as_text(trace))
    else:
        say(found.message)
        for number, cause in enumerate(found.causes, 1):
            lines = (cause.message, f"Working: {cause.working}", f"Ask: {cause.question}")
            say("", f"{number}. " + "\n   ".join(map(one_line, lines)))
        if trace.answer and not found.correct:
            say("", f"The right answer: {trace.answer.sentence}")
    return 1 if trace.refusal else 0
