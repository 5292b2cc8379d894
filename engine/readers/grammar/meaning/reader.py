"""What is kept in mind while the clauses of one reading are read in turn."""

from dataclasses import dataclass, field

from engine.readers.grammar.meaning.cast import Cast
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.things import Thing


@dataclass
class Reader:
    story: Story
    cast: Cast
    names: frozenset[str] = frozenset()
    clause: int = 0
    sentence: int = 0
    row: int = 0
    frames: int = 0
    order: float = 0
    in_question: bool = False
    nouns: list[Thing] = field(default_factory=list)  # every plural or mass noun met, in order
    upcoming: list[Thing] = field(default_factory=list)  # those of the whole problem
    unknowns: dict[str, int] = field(default_factory=dict)  # "a number" and its like
    running: int | None = None  # the result so far of a think-of-a-number puzzle
    shift: tuple[int, int] | None = None  # see `Frame.shift`; this one holds for a whole sentence
    sentence_of: dict[Quantity, int] = field(default_factory=dict)

    def add(self, quantity: Quantity) -> Quantity:
        self.sentence_of[quantity] = self.sentence
        return self.story.add(quantity)

    def told(self) -> list[Quantity]:
        """The quantities stated so far."""
        return [q for q in self.story.quantities if q.stated and not q.has("single")]
