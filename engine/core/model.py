"""What the reader hands to the gate: amounts, the equations between them, and chains of steps."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from engine.core.refusal import Span

# Units with their exponents, sorted: (("hour", -1), ("mile", 1)). A count of things is ().
Dimension = tuple[tuple[str, int], ...]
Role = Literal[
    "context", "quantity", "result", "relation", "held", "condition", "question", "unread"
]
Function = Literal[
    "floor",  # whole groups: a ÷ b rounded down
    "ceil",  # groups needed: a ÷ b rounded up
    "remainder",
    "gcd",
    "lcm",
    "min",
    "max",
    "round",  # a to the nearest multiple of b, halves upwards
    "above",  # 1 if a > b, else 0
    "at_least",  # 1 if a ≥ b, else 0
    "which_max",  # position, from 0, of the one largest term
    "which_min",
]
RelationKind = Literal[
    "change",  # sum: after = before (unless the story starts from nothing) ± each event
    "partition",  # sum: whole = parts
    "difference",  # sum: larger = smaller + gap
    "scale",  # product: scaled = factor × base (times as many, fractions, percentages, ratios)
    "rate",  # product: total = count × each; or floor, ceil or remainder of (total, each)
    "conversion",  # product: in the small unit = in the large unit × a pack fact
    "formula",  # any form: area, perimeter, a number puzzle, rounding, a choice
    "condition",  # above or at_least; or product: applied = (1 or 0) × amount
]


@dataclass(frozen=True, slots=True)
class Number:
    """A number as typed, with the word it counts ("" if none follows) and that word's unit."""

    value: Fraction
    span: Span
    noun: str = ""
    unit: str = ""


@dataclass(frozen=True, slots=True)
class Clause:
    """`note` is the local result ("Noor's beads = 31"); `rewritten` is a condition as If/then."""

    span: Span
    role: Role
    note: str = ""
    rewritten: str = ""


@dataclass(frozen=True, slots=True)
class Amount:
    """A described quantity. Its id is its position in `Candidate.amounts`.

    source   text: `span` holds a number or a word such as "twice", worth `value`.
             pack: `fact` names a pack row worth `value`.
             counted: `span` holds `value` listed things ("a hat" is 1, "Ann and Bo" are 2).
             unknown: `value` is None; a step may find it.
    label    a noun phrase: "Eli's beads".
    saying   a sentence with no full stop, in which "{}" stands for the value with its noun:
             "Eli has {}", "Each box holds {}". Fill it with `str.replace`. May be "".
    noun     what the value counts, singular and plural: ("red bead", "red beads"),
             ("dollar", "dollars"), ("percent", "percent"); ("", "") for a bare number.
    symbol   "$", "£", "₹"… when the value is written after a currency sign.
    """

    label: str
    source: Literal["text", "pack", "counted", "unknown"]
    value: Fraction | None = None
    span: Span | None = None
    dimension: Dimension = ()
    noun: tuple[str, str] = ("", "")
    symbol: str = ""
    saying: str = ""
    owner: str = ""
    per: str = ""
    fact: str = ""
    whole: bool = False  # half of one is impossible
    signed: bool = False  # may fall below zero


@dataclass(frozen=True, slots=True)
class Relation:
    """`left` = the signed sum, the product, or a function of `terms` (amount ids).

    `span` holds the words that license it, and `cue` its key word as a lemma or comparative
    ("give", "older", "each", "area"). `signs` has one entry for each term of a sum.
    """

    kind: RelationKind
    form: Literal["sum", "product"] | Function
    left: int
    terms: tuple[int, ...]
    span: Span
    signs: tuple[int, ...] = ()
    cue: str = ""


@dataclass(frozen=True, slots=True)
class Step:
    """Finds amount `result` from `operands` (amount ids), by rearranging `relations[0]`.

    sum       the operands added with `signs`, positive ones first.
    multiply  the product of the operands.
    divide    the first operand divided by each of the others.
    system    `relations` solved together by substitution; `operands` are their known amounts, and
              `linear` is (a, b) of the equation a × result = b that they reduce to.
    """

    operation: Literal["sum", "multiply", "divide", "system"] | Function
    operands: tuple[int, ...]
    result: int
    value: Fraction
    relations: tuple[int, ...]
    signs: tuple[int, ...] = ()
    linear: tuple[Fraction, Fraction] | None = None


@dataclass(frozen=True, slots=True)
class Asked:
    """The question's target. `amounts` has several ids for a ratio or several values.

    form    fraction: write 3/4, not 0.75. clock: the value is minutes after midnight, written on
            a 12-hour dial (clock24: on a 24-hour one). choice: the value indexes `options`.
    saying  as in `Amount`, worded from the question; `noun` and `symbol` likewise. It may
            hold "{n}", the value without its noun, in place of "{}".
    """

    amounts: tuple[int, ...]
    span: Span
    saying: str
    noun: tuple[str, str] = ("", "")
    symbol: str = ""
    form: Literal["number", "fraction", "ratio", "clock", "clock24", "choice"] = "number"
    options: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Remark:
    """A sentence about some words of the problem. `rule` is the id of the rule that made it."""

    rule: str
    text: str
    span: Span | None = None


@dataclass(frozen=True, slots=True)
class Fault:
    """A refusal before it is worded: a code of `refusal.BLAME`, and a sentence of detail or "".

    `value` is the answer that a reading reached, if it was then doubted.
    """

    code: str
    span: Span | None
    detail: str = ""
    value: Fraction | None = None


@dataclass(frozen=True, slots=True)
class Candidate:
    """A chain of steps, and where it came from.

    origin       reading: the grammar's. suggestion: the learned reader's. working: the teacher's.
    choices      what this reading took each ambiguous phrase to mean.
    revisions    a later clause changing what an earlier one was taken to say.
    unneeded     numbers shown not to bear on the question; `span` is the number's.
    assumptions  conventions ("convention.*") and ledger defaults ("default.*") it rests on.
    eliminated   why the story itself rules this reading out; it then has no say in the pool.
    fault        why it has no chain though it is not ruled out; nothing may commit past it.
    `steps` is empty when the asked amount is given outright.
    """

    origin: Literal["reading", "shortcut", "suggestion", "working"]
    amounts: tuple[Amount, ...] = ()
    relations: tuple[Relation, ...] = ()
    steps: tuple[Step, ...] = ()
    asked: Asked | None = None
    clauses: tuple[Clause, ...] = ()
    choices: tuple[Remark, ...] = ()
    revisions: tuple[Remark, ...] = ()
    unneeded: tuple[Remark, ...] = ()
    assumptions: tuple[Remark, ...] = ()
    eliminated: Remark | None = None
    fault: Fault | None = None


@dataclass(frozen=True, slots=True)
class Reading:
    """All that the reader made of a text. `fault` is set when no candidate could be formed."""

    numbers: tuple[Number, ...]
    clauses: tuple[Clause, ...]
    candidates: tuple[Candidate, ...] = ()
    fault: Fault | None = None
    promotions: int = 0


@dataclass(frozen=True, slots=True)
class Opinion:
    """An answer that the learned reader reaches. Its `weight` never enters a trace."""

    values: tuple[Fraction, ...]
    weight: float
