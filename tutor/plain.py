"""A trace as linear text, for a terminal or a screen reader, and as Markdown."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.facade import (
    Hypothesis,
    Refusal,
    Remark,
    Span,
    Trace,
    bar_model,
    draw_text,
    keyword_shortcuts,
    realize,
    summarize,
)
from tutor.confirming import left_aside
from tutor.safe import one_line, printable

BLAME_TITLES = {
    "working": "The working does not hold",
    "problem": "The problem is faulty",
    "reader": "Workings could not read it",
}
_BAR_WIDTH = 64
_LONGEST_ECHO = 2000
_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>|~&$#]|^[-+=]")


@dataclass(frozen=True, slots=True)
class _Entry:
    text: str
    mark: str = ""
    notes: tuple[str, ...] = ()
    drawing: tuple[str, ...] = ()


def step_sentences(trace: Trace) -> tuple[str, ...]:
    return realize(trace).steps if trace.answer else ()


def result_line(label: str, trace: Trace) -> str:
    """One line: the answer sentence, or who is to blame and why."""
    if trace.refusal:
        outcome = " ".join(["Refused.", *_blamed(trace.refusal)])
        if trace.suggestions:
            outcome += (
                f" Suggested, not verified: {' or '.join(s.working for s in trace.suggestions)}"
            )
    else:
        assert trace.answer
        outcome = " ".join([trace.answer.sentence, *(remark.text for remark in trace.rests_on)])
    return one_line(f"{label}: {outcome}") + "\n"


def _blamed(refusal: Refusal) -> list[str]:
    """Who is to blame, unless the message opens by saying so, and then why."""
    title = BLAME_TITLES[refusal.blame]
    return (
        [refusal.message] if refusal.message.startswith(title) else [f"{title}.", refusal.message]
    )


def as_text(trace: Trace, *, shortcuts: bool = False) -> str:
    lines = []
    for title, entries in _sections(trace, shortcuts):
        lines += ["", title]
        for entry in entries:
            lead = f"  {entry.mark} " if entry.mark else "  "
            lines += [lead + one_line(entry.text)] if entry.text else []
            lines += [" " * len(lead) + one_line(note) for note in entry.notes]
            lines += [(" " * len(lead) + printable(row)).rstrip() for row in entry.drawing]
    return "\n".join(lines[1:]) + "\n"


def as_markdown(trace: Trace, *, shortcuts: bool = False) -> str:
    lines = []
    for title, entries in _sections(trace, shortcuts):
        lines += [f"## {title}", ""]
        for entry in entries:
            numbered = entry.mark[:1].isdigit()
            lead = f"{entry.mark} " if numbered else "- " if entry.mark else ""
            letter = f"**{escape_markdown(entry.mark)}** " if entry.mark[:1].isalpha() else ""
            indent = " " * len(lead)
            lines += [lead + letter + escape_markdown(entry.text), ""] if entry.text else []
            for note in entry.notes:
                lines += [indent + escape_markdown(note), ""]
            if entry.drawing:
                lines += [*(f"{indent}    {printable(row)}".rstrip() for row in entry.drawing), ""]
    return "\n".join(lines)


def escape_markdown(text: str) -> str:
    """One line that Markdown shows as typed."""
    line = _MARKDOWN_SIGNS.sub(r"\\\g<0>", one_line(text))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", line)


def _sections(trace: Trace, shortcuts: bool) -> Iterator[tuple[str, list[_Entry]]]:
    if trace.text.strip():
        yield "Problem", [_Entry(_words(trace, (0, len(trace.text))))]
    clauses = [
        _Entry(_words(trace, clause.span), f"{n}.", _present(clause.rewritten, clause.note))
        for n, clause in enumerate(trace.clauses, 1)
    ]
    offers = [_offer(each) for each in trace.hypotheses if each.pickable and trace.refusal]
    held = [_hypothesis(each) for each in trace.hypotheses if not (each.pickable and trace.refusal)]
    sections = [("Clauses", clauses), ("Hypotheses", held)]
    if trace.refusal:
        sections += [_refusal(trace, trace.refusal), ("Suggestions, not verified", offers)]
    else:
        sections += _solution(trace)
    if shortcuts:
        ways = [*(h for h in trace.hypotheses if h.track_record), *keyword_shortcuts(trace)]
        sections.insert(2, ("Keyword shortcuts", list(map(_shortcut, ways))))
    yield from (section for section in sections if section[1])


def _words(trace: Trace, span: Span) -> str:
    words = trace.text[slice(*span)]
    return words if len(words) <= _LONGEST_ECHO else words[:_LONGEST_ECHO] + "…"


def _present(*texts: str) -> tuple[str, ...]:
    return tuple(filter(None, texts))


def _hypothesis(held: Hypothesis) -> _Entry:
    text = f"{held.summary}: {held.working}" if held.working else held.summary
    revisions = (f"Revised: {remark.text}" for remark in held.candidate.revisions)
    fate = f"Eliminated: {held.elimination.text}" if held.elimination else ""
    return _Entry(text, f"{held.letter}.", _present(*revisions, fate))


def _shortcut(way: Hypothesis) -> _Entry:
    fate = f"Eliminated: {way.elimination.text}" if way.elimination else ""
    return _Entry(f"{way.summary}: {way.working}", "-", _present(fate, way.track_record))


def _offer(held: Hypothesis) -> _Entry:
    entry = _hypothesis(held)
    return replace(entry, notes=(*entry.notes, f"To take this one, add --pick {held.letter}."))


def _refusal(trace: Trace, refusal: Refusal) -> tuple[str, list[_Entry]]:
    said = [*_blamed(refusal), *_present(refusal.mend)]
    if trace.verified_instead:
        said.append(f"Without it, the verified answer is: {trace.verified_instead.sentence}")
    elif refusal.blame == "reader":
        said.append("To teach from your own working, add --working and the working in quotes.")
    return "Refused", list(map(_Entry, said))


def _solution(trace: Trace) -> list[tuple[str, list[_Entry]]]:
    explanation, summary = realize(trace), summarize(trace)
    assert summary
    steps = [_Entry(sentence, f"{n}.") for n, sentence in enumerate(explanation.steps, 1)]
    model = bar_model(trace)
    drawing = [_Entry("", drawing=tuple(draw_text(model, _BAR_WIDTH)))] if model else []
    facts = [("Type", summary.problem_type)]
    facts += [("Situation", summary.situation), ("Solution", summary.solution)]
    aside = left_aside(trace).capitalize()
    facts += [(aside, _with_its_number(trace, remark)) for remark in summary.unneeded]
    facts += [
        ("Assumed", remark.text) for remark in summary.assumptions if remark not in trace.rests_on
    ]
    return [
        ("Given", [_Entry(sentence, "-") for sentence in explanation.setup]),
        ("Checked steps" if trace.standing == "checked" else "Verified steps", steps),
        (model.kind.capitalize() if model else "", drawing),
        ("Summary", [_Entry(f"{name}: {text}", "-") for name, text in facts if text]),
        ("Rests on", [_Entry(remark.text, "-") for remark in trace.rests_on]),
        (
            "Checked answer" if trace.standing == "checked" else "Answer",
            [_Entry(explanation.answer)],
        ),
    ]


def _with_its_number(trace: Trace, remark: Remark) -> str:
    typed = trace.text[slice(*remark.span)] if remark.span else ""
    return f"{' '.join(typed.split())} ({remark.text})" if typed not in remark.text else remark.text
