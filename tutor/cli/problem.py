"""`workings solve` and `workings diagnose`: one problem."""

from argparse import Namespace
from dataclasses import asdict

from engine import facade
from engine.facade import NotAWorking, Trace
from tutor.cli.streams import emit, note, problem_text, say, user_data
from tutor.confirming import keep_choice, solve_as_confirmed
from tutor.errors import InputError
from tutor.outputs import check_place, save
from tutor.plain import as_markdown, as_text
from tutor.results import json_line, json_result, result
from tutor.safe import one_line


def solve(options: Namespace) -> int:
    if options.trace:
        check_place(options.trace, "trace", force=options.force)
    trace = _trace(options)
    if options.trace:
        save(options.trace, facade.dump_trace(trace), "trace", force=options.force)
    if options.json:
        emit(json_result("1", trace))
    else:
        emit((as_markdown if options.markdown else as_text)(trace, shortcuts=options.shortcuts))
    return 1 if trace.refusal else 0


def diagnose(options: Namespace) -> int:
    trace = _trace(options)
    found = facade.diagnose(trace, options.answer)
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
        if trace.rests_on:
            say("", *(one_line(remark.text) for remark in trace.rests_on))
    return 1 if trace.refusal else 0


def _trace(options: Namespace) -> Trace:
    text = problem_text(options.text)
    with user_data() as data:
        taught = data.taught_words()
        if options.working is None and not options.pick:
            return solve_as_confirmed(text, taught, None if options.no_memory else data.workings())
        try:
            trace = facade.solve(text, taught=taught, pick=options.pick, working=options.working)
        except NotAWorking as error:
            raise InputError(f"--working: {error}") from error
        if options.pick and not trace.pick:
            raise InputError(f"this problem has no suggestion or reading {options.pick} to pick")
        if not options.no_memory and keep_choice(data, trace) and not options.json:
            note("This working is remembered for this problem (see 'workings remembered').")
    return trace
