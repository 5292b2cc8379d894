"""What every worksheet format is read into."""

from dataclasses import dataclass
from typing import Literal

from tutor.errors import InputError

MEGABYTE = 1_000_000


class SheetError(InputError):
    """A file that cannot be read as a worksheet."""


@dataclass(frozen=True, slots=True)
class Question:
    """`label` is the sheet's own number or id ("4", "5b"), or else the question's position.

    text          all that is needed to answer it: a part comes with its stem.
    answer        the sheet's own answer as written, if it gives one.
    unanswerable  the sheet says that there is no answer.
    picture       the question comes with a picture, which may or may not matter.
    working       the sheet's own working as written, if it gives one.
    options       the choices, if it is multiple choice.
    section       the heading that it stands under.
    """

    label: str
    text: str
    answer: str | None = None
    unanswerable: bool = False
    picture: bool = False
    grade: int | None = None
    working: str | None = None
    options: tuple[str, ...] = ()
    section: str = ""

    @property
    def labelled(self) -> bool:
        return self.unanswerable or self.answer is not None


@dataclass(frozen=True, slots=True)
class Picture:
    media_type: str
    data: bytes
    millimetres_wide: int | None = None


TextKind = Literal["heading", "note", "story", "blank"]


@dataclass(frozen=True, slots=True)
class Text:
    """A paragraph for the pupils. A "blank" is the sheet's own line for an answer."""

    kind: TextKind
    text: str


@dataclass(frozen=True, slots=True)
class Table:
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Task:
    """A question or a stem as the pupils see it. `position` is its index among the questions."""

    label: str
    body: tuple[Text | Table, ...]
    position: int | None = None
    parts: tuple["Task", ...] = ()
    lead: tuple[Text | Table, ...] = ()  # What stands between the previous part and this one.


@dataclass(frozen=True, slots=True)
class Doubt:
    """Text on the pupils' page that might be an answer.

    position  of the question whose answer it might be, or None if it might be that of any.
    inside    it is a line of that question, so only knowing the answer can clear it.
    likely    it has the look of an answer, whatever its numbers are.
    """

    place: str
    text: str
    position: int | None = None
    inside: bool = False
    likely: bool = False


@dataclass(frozen=True, slots=True)
class Worksheet:
    """Each word of the file is in the title, in a question, or in `set_aside`.

    notices  what the teacher must know of the reading: a page not read, a number skipped.
    page     the sheet as the pupils see it, or nothing if the file is only rows of questions.
    """

    title: str
    questions: tuple[Question, ...]
    set_aside: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()
    page: tuple[Text | Table | Task, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    pictures: tuple[Picture, ...] = ()
