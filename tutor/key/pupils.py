"""The pupils' copy: the sheet as it was laid out, with room to work and never an answer."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial

from markupsafe import Markup

from engine.facade import bar_model, mark
from tutor.key.diagram import svg
from tutor.key.entries import Entry
from tutor.key.render import render
from tutor.sheets import Question, SheetError, Worksheet, endings, wording
from tutor.sheets.lines import PICTURES, picture_index
from tutor.sheets.records import Doubt, Picture, Task, Text


def pupils_copy(
    sheet: Worksheet, work_out: Callable[[Question], Entry], *, bars: bool, choices: bool
) -> str:
    """Raises `SheetError`, naming the line, if any of its text might give an answer away."""
    sheet = sheet if sheet.page else _laid_out(sheet)
    entry_at = cache(lambda position: work_out(sheet.questions[position]))
    for doubt in sheet.doubts:
        if _stands(doubt, sheet, entry_at):
            text = doubt.text if len(doubt.text) < 80 else f"{doubt.text[:79]}…"
            raise SheetError(
                f"{doubt.place}: “{text}” may be an answer, so the pupils’ copy was not written."
                " If it is one, put “Answer:” before it; if not, move it to before the question."
            )
    return render(
        "pupils.html",
        sheet=sheet,
        pieces=partial(_pieces, sheet.pictures),
        model_at=lambda at: _blank_model(entry_at(at)) if bars else None,
        choices_at=lambda at: [each.text for each in entry_at(at).choices()] if choices else [],
    )


def _blank_model(entry: Entry) -> Markup | None:
    model = bar_model(entry.trace, blank=True) if entry.settled else None
    return svg(model, blank=True) if model else None


def _laid_out(sheet: Worksheet) -> Worksheet:
    """A page for a file that is only rows, each of which may have its answer typed after it."""
    tasks, doubts = [], []
    for position, question in enumerate(sheet.questions):
        ending = endings.take_apart(" ".join(question.text.split()))
        tasks.append(Task(question.label, (Text("story", ending.text),), position))
        if ending.doubt:
            doubts.append(Doubt(f"question {question.label}", ending.doubt, position, inside=True))
    return replace(sheet, page=tuple(tasks), doubts=tuple(doubts))


def _stands(doubt: Doubt, sheet: Worksheet, entry_at: Callable[[int], Entry]) -> bool:
    """A doubt is settled by knowing the answer, and seeing that the text does not hold it."""
    numbers = wording.quantities(doubt.text)
    if doubt.likely or not numbers or (doubt.inside and doubt.position is None):
        return True
    for at in range(len(sheet.questions)) if doubt.position is None else [doubt.position]:
        stated, trace = sheet.questions[at].answer, entry_at(at).trace
        if set(numbers) & set(wording.quantities((stated or "").rpartition("=")[2])):
            return True
        if trace.answer and any(mark(trace, number).verdict == "right" for number in numbers):
            return True
        if doubt.inside and not (trace.answer or stated):
            return True
    return False


def _pieces(pictures: tuple[Picture, ...], text: str) -> Iterator[tuple[str, str, int | None]]:
    """The text in order, as its kind, its content, and a picture's width in millimetres."""
    for piece in filter(None, re.split(f"({PICTURES.pattern})", text)):
        if not PICTURES.fullmatch(piece):
            yield "words", piece, None
        elif (index := picture_index(piece)) is None or index >= len(pictures):
            yield "missing", "", None
        else:
            picture = pictures[index]
            source = f"data:{picture.media_type};base64,{b64encode(picture.data).decode()}"
            yield "picture", source, picture.millimetres_wide
