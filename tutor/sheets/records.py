"""What every worksheet format is read into."""

from dataclasses import dataclass

from tutor.errors import InputError

# Stands in a line of text where the document has a picture.
PICTURE = "\ufffc"


class SheetError(InputError):
    """A file that cannot be read as a worksheet."""


@dataclass(frozen=True, slots=True)
class Question:
    """`label` is the sheet's own number or id ("4", "5b"), or else the question's position.

    answer        the sheet's own answer as written, if it gives one.
    unanswerable  the sheet says that there is no answer.
    picture       the question comes with a picture, which may or may not matter.
    """

    label: str
    text: str
    answer: str | None = None
    unanswerable: bool = False
    picture: bool = False
    grade: int | None = None

    @property
    def labelled(self) -> bool:
        return self.unanswerable or self.answer is not None


@dataclass(frozen=True, slots=True)
class Worksheet:
    """`set_aside` holds the headings, instructions and other text that is part of no question."""

    title: str
    questions: tuple[Question, ...]
    set_aside: tuple[str, ...] = ()
