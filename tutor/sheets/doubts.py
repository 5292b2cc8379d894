"""Text that is left on the pupils' page, and yet might give an answer away."""

from collections.abc import Iterator

from tutor.sheets import endings, wording
from tutor.sheets.answer_lists import names_answers
from tutor.sheets.items import Loose, Piece, with_parts
from tutor.sheets.records import Doubt
from tutor.sheets.wording import pattern

_LABELLED = pattern(r"(?<!your )\b(?:answers?|ans|solutions?|workings?) ?[:=–—-] ?[^\s\d_]{0,3}\d")
_HEADS_ANSWERS = pattern(r"(?:correct )?(?:answers?|ans\.?|solutions?):?")
_TELLS = pattern(r"\banswers? (?:is|are|should)|\bshould (?:get|be)|\b(?:Q ?)?1[.):] ")
_SCORE = pattern(r"\b\d\d? (?:or more|out of \d\d?) (?:correct|right)\b")
_OF_ANSWERS = pattern(
    r"\b(?:answers?|solutions?|(?<!\ba )(?<!the )(?<!your )teacher|q ?\d+|question \d+ (?:is|=))\b"
)


def labelled_answers(pieces: list[Piece]) -> Iterator[Doubt]:
    """Whatever the splitter made of a line, "Answer: 12" in it is not for the pupils."""
    lines = [each.line for each in pieces if isinstance(each, Loose) and not each.example]
    for item in with_parts(pieces):
        lines += [*item.lead, *(line for _, line in item.body)]
    column: int | None = None  # The one that the table so far has headed "Answer".
    for line in lines:
        named = [at for at, cell in enumerate(line.cells) if _HEADS_ANSWERS.fullmatch(cell)]
        under = line.cells[column : column + 1] if column is not None else ()
        beside = line.cells[1:] if named == [0] else ()
        if _LABELLED.search(line.text) or wording.quantities(" ".join([*under, *beside])):
            yield Doubt(line.place, line.whole, likely=True)
        column = named[-1] if named else column if line.cells else None


def doubt_about(loose: Loose, heading: str) -> Doubt | None:
    """For text between or after the questions. `heading` is the one that it stands under."""
    line, text = loose.line, _SCORE.sub("", wording.MARKS.sub("", loose.line.words)).strip()
    spoken = wording.is_instruction(text) or wording.sets_form(text)
    if loose.example or (spoken and not _TELLS.search(text)):
        return None
    if names_answers(heading) and loose.kind == "story" and not endings.is_blank(text):
        return Doubt(line.place, line.whole, likely=True)
    if not wording.amounts(text):
        return None
    named = bool(_OF_ANSWERS.search(text))
    worked = endings.is_answer(text) and "=" in text
    figures = len(wording.quantities(text)) > 2 and not wording.topics(text)
    if loose.kind == "note" and not (named or spoken):
        return None
    return Doubt(line.place, line.whole, likely=named or (not line.cells and (worked or figures)))
