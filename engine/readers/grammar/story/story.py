"""One reading of a problem while it is being built: quantities, variables and equations."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, TypeVar

from engine.core import limits
from engine.core.model import Function, RelationKind, Remark
from engine.core.refusal import CannotRead, Span
from engine.readers.grammar.story import wording
from engine.readers.grammar.story.entities import Entity
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.things import Thing
from engine.text.lexicon import Lexicon
from engine.text.token import Token

Option = TypeVar("Option")
Terms = list[tuple[int, Quantity]]


@dataclass
class Var:
    """A `unit` of None is settled by the equations; "" is a plain count. `per` is a unit too."""

    label: str
    unit: str | None = None
    per: str | None = ""
    value: Fraction | None = None
    span: Span | None = None
    source: Literal["text", "pack", "counted", "unknown"] = "unknown"
    fact: str = ""
    quantity: Quantity | None = None
    words: tuple[str, str] = ("", "")
    divisible: bool = False
    signed: bool = False
    saying: str = ""
    converted: bool = False


@dataclass
class Equation:
    kind: RelationKind
    form: Literal["sum", "product"] | Function
    left: int
    terms: tuple[int, ...]
    span: Span
    signs: tuple[int, ...] = ()
    cue: str = ""


@dataclass
class Target:
    """What is asked. `saying` is the answer sentence if the quantity's own will not do."""

    vars: tuple[int, ...]
    span: Span
    saying: str = ""
    form: Literal["number", "fraction", "ratio", "clock", "clock24", "choice"] = "number"
    options: tuple[str, ...] = ()


@dataclass
class Story:
    text: str
    lexicon: Lexicon
    tokens: Sequence[Token]
    words: frozenset[str]  # of the whole problem
    told: frozenset[str]  # of the problem without its question, nouns and verbs as lemmas too
    defaults: frozenset[str]
    script: Sequence[int]  # the option to take at each choice; the first once it runs out
    offered: list[int] = field(default_factory=list)
    vars: list[Var] = field(default_factory=list)
    equations: list[Equation] = field(default_factory=list)
    quantities: list[Quantity] = field(default_factory=list)
    same: list[tuple[int, int, Span]] = field(default_factory=list)
    conversions: dict[tuple[str, str], int] = field(default_factory=dict)
    lists: list[list[frozenset[str]]] = field(default_factory=list)
    apart: dict[Quantity, str] = field(default_factory=dict)
    choices: list[Remark] = field(default_factory=list)
    revisions: list[Remark] = field(default_factory=list)
    assumptions: list[Remark] = field(default_factory=list)
    retired: list[Quantity] = field(default_factory=list)  # spent on making a rate
    groupings: list[tuple[Equation, Quantity, Quantity, Quantity]] = field(default_factory=list)
    repeated: list[tuple[int, int]] = field(default_factory=list)
    labels: list[Remark] = field(default_factory=list)  # numbers that name rather than count
    list_spans: dict[tuple[Entity, ...], Span] = field(default_factory=dict)
    conditions: dict[Span, str] = field(default_factory=dict)
    last_steps: list[Callable[[], None]] = field(default_factory=list)  # run once all is linked
    nonzero: list[int] = field(default_factory=list)  # the question takes these to be above 0
    shape_words: set[str] = field(default_factory=set)
    # A count of people, and how many more are named beside it, where
    companions: list[tuple[Span, int, Span]] = field(default_factory=list)
    exact: list[int] = field(default_factory=list)  # part of one would need a rounding not given
    estimate: bool = False  # "About how many…"
    involved: list[Quantity] = field(default_factory=list)  # those that the chain uses
    # The verb and span of each clause with no amount, and whether any amount came before it
    unnumbered: list[tuple[str, Span, bool]] = field(default_factory=list)
    # Each clock time: whether it is a start or an end, and whether it has a.m. or p.m.
    clocks: list[tuple[str, Token, bool]] = field(default_factory=list)
    spent: set[Span] = field(default_factory=set)  # words such as "doubles" that a rule has used
    # A fault of the problem itself, kept until the rest has been read
    flaw: CannotRead | None = None
    either: Span | None = None  # a pronoun that fits two people who were named together
    unknown_stocks: list[Quantity] = field(default_factory=list)  # "Tom had stamps"
    scenery: list[Quantity] = field(default_factory=list)  # set aside for having no number
    leaps: dict[str, Span] = field(default_factory=dict)
    rounding: tuple[Token, Span] | None = None  # the place named after "nearest"
    stated: int = -1  # how many of the equations the clauses themselves state
    target: Target | None = None
    loose: bool = False  # some word of the question had no counterpart in the story

    def quote(self, span: Span) -> str:
        return " ".join(self.text[span[0] : span[1]].split())

    def label(self, at: int) -> str:
        var = self.vars[at]
        return var.label or (
            wording.label(self.lexicon, var.quantity, self.text) if var.quantity else "the amount"
        )

    def name_only(self, span: Span, reason: str) -> None:
        self.labels.append(Remark("relevance.label", reason, span))

    def choose(
        self, rule: str, span: Span, options: Sequence[Option], say: Callable[[Option], str]
    ) -> Option:
        """Hold every option: the problem is read once for each."""
        if len(options) == 1:
            return options[0]
        turn = len(self.offered)
        self.offered.append(len(options))
        option = options[self.script[turn] if turn < len(self.script) else 0]
        self.choices.append(Remark(rule, say(option), span))
        return option

    def leap(self, name: str, span: Span) -> None:
        """Note a link that the words suggest but do not state. See `derive.caution`."""
        self.leaps.setdefault(name, span)

    def assume(self, rule: str, text: str, span: Span | None) -> None:
        if all(remark.text != text for remark in self.assumptions):
            self.assumptions.append(Remark(rule, text, span))

    def new_var(self, var: Var) -> int:
        if len(self.vars) >= limits.MAX_AMOUNTS:
            raise CannotRead(
                "too_large", None, f"A problem may involve up to {limits.MAX_AMOUNTS} amounts."
            )
        self.vars.append(var)
        return len(self.vars) - 1

    def var_for(self, thing: Thing, label: str, per: Thing | None = None) -> int:
        unit = thing.unit or (None if thing.measure else "")
        per_unit = "" if per is None else per.unit or (None if per.measure else "")
        signed = thing.measure == "temperature"
        return self.new_var(Var(label, unit, per_unit, words=thing.words, signed=signed))

    def number(self, value: Fraction | None, span: Span, label: str, unit: str = "") -> int:
        return self.new_var(Var(label, unit, "", value, span, "text", divisible=True))

    def fact(self, part: str, whole: str, unit: str = "", per: str = "") -> int:
        name = f"{part}:{whole}"
        value = self.lexicon.fact(name)
        label, words = wording.fact_label(self.lexicon, part, whole)
        return self.new_var(
            Var(label, unit, per, value, None, "pack", name, words=words, divisible=True)
        )

    def add(self, quantity: Quantity) -> Quantity:
        if quantity.var < 0:
            quantity.var = self.var_for(quantity.thing, "", quantity.per)
        if self.vars[quantity.var].quantity is None:
            self.vars[quantity.var].quantity = quantity
        self.quantities.append(quantity)
        return quantity

    def asked(self) -> Quantity | None:
        return next((q for q in self.quantities if q.has("asked") and q.status == "mention"), None)

    def retire(self, quantity: Quantity) -> None:
        """Take a quantity out of the story, once a rule has fully accounted for it."""
        self.quantities.remove(quantity)
        self.retired.append(quantity)

    def set_aside(self, quantity: Quantity) -> None:
        self.quantities.remove(quantity)
        self.scenery.append(quantity)

    def equate(self, one: int, other: int, span: Span) -> None:
        self.same.append((one, other, span))

    def sum(
        self,
        kind: RelationKind,
        left: int,
        terms: Iterable[tuple[int, int]],
        span: Span,
        cue: str = "",
    ) -> None:
        signs, variables = zip(*terms, strict=True)
        if signs == (1,):
            self.equate(left, variables[0], span)
        else:
            self.equations.append(Equation(kind, "sum", left, variables, span, signs, cue))

    def total(self, kind: RelationKind, whole: Quantity, terms: Terms, cue: str = "") -> None:
        whole.linked = True
        for _, term in terms:
            term.linked = True
        if kind == "partition" and any(sign < 0 for sign, _ in terms):
            kind = "change"
        events = [term for _, term in terms if not term.is_state]
        licence = events[-1] if kind == "change" and events else whole
        self.sum(
            kind,
            whole.var,
            ((sign, term.var) for sign, term in terms),
            licence.span,
            cue or licence.verb,
        )

    def product(
        self, kind: RelationKind, left: int, terms: tuple[int, ...], span: Span, cue: str = ""
    ) -> Equation:
        return self.apply(kind, "product", left, terms, span, cue)

    def apply(
        self,
        kind: RelationKind,
        form: Literal["product"] | Function,
        left: int,
        terms: tuple[int, ...],
        span: Span,
        cue: str = "",
    ) -> Equation:
        self.equations.append(Equation(kind, form, left, terms, span, cue=cue))
        return self.equations[-1]

    def facts(self) -> list[Quantity]:
        """The quantities that the story tells of, rates apart, in the order of its time."""
        plain = (q for q in self.quantities if q.stated and q.per is None and not q.has("single"))
        return sorted(plain, key=lambda quantity: quantity.order)
