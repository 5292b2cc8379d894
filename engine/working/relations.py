"""Which relation a step of a working is, judged by the words beside its numbers."""

from dataclasses import dataclass

from engine.core.model import Amount, Function, Relation, RelationKind
from engine.core.refusal import Span
from engine.working.cues import Cues
from engine.working.question import Question
from engine.working.tree import Operator
from engine.working.units import measured_in

FUNCTIONS: dict[Operator, Function] = {
    "up": "ceil", "down": "floor", "rem": "remainder", "round": "round", "gcd": "gcd", "lcm": "lcm",
    "max": "max", "min": "min", "most": "which_max", "least": "which_min",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Term:
    """An operand. `cues` are its own if it is given, and `lead` those of its first figure."""

    id: int
    amount: Amount
    cues: Cues | None = None
    lead: Cues | None = None
    scales: bool = False
    clock: bool = False

    @property
    def compares(self) -> str:
        return self.cues.compares if self.cues else ""

    @property
    def moves(self) -> int:
        return self.lead.moves if self.lead and not self.lead.compares else 0

    @property
    def converts(self) -> bool:
        return self.amount.source == "pack" and len(self.amount.dimension) == 2


def of_a_sum(
    terms: list[Term], signs: tuple[int, ...], result: int, span: Span, asked: Question | None
) -> tuple[Relation, str]:
    """The relation, and a label for its result. `asked` is set for the step that answers."""
    first, *others = terms
    ids, last = tuple(term.id for term in terms), terms[-1]

    def stated(
        kind: RelationKind, left: int, parts: tuple[int, ...], *way: int, cue: str = ""
    ) -> Relation:
        return Relation(kind, "sum", left, parts, span, way or (1,) * len(parts), cue)

    if any(term.clock for term in terms):
        if signs == (1, -1) and first.clock and last.clock:
            return stated("change", first.id, (last.id, result), cue="clock"), "the time between"
        if first.clock and 1 not in signs[1:]:
            return stated("change", first.id, (result, *ids[1:]), cue="clock"), "the start time"
        if first.clock and -1 not in signs:
            return stated("change", result, ids, cue="clock"), "the end time"
        return stated("formula", result, ids, *signs), "the time"
    if len(terms) == 2:
        if signs[1] < 0 and last.compares:
            relation = stated("difference", first.id, (result, last.id), cue=last.compares)
            return relation, "the smaller amount"
        if signs[1] > 0 and bool(first.compares) != bool(last.compares):
            gap, base = (first, last) if first.compares else (last, first)
            relation = stated("difference", result, (base.id, gap.id), cue=gap.compares)
            return relation, "the larger amount"
        if signs[1] < 0 and asked and asked.compares:
            relation = stated("difference", first.id, (last.id, result), cue=asked.compares)
            return relation, "the difference"
        end, moved = (last, first) if signs[1] > 0 and not last.moves else (first, last)
        if asked and asked.asks_for_start and moved.moves == -signs[1] and moved.lead:
            relation = stated(
                "change", end.id, (result, moved.id), 1, moved.moves, cue=moved.lead.verb
            )
            return relation, "the amount at the start"
    forwards = all(term.moves == sign for term, sign in zip(others, signs[1:], strict=True))
    if others and forwards and last.lead and (-1 in signs or not first.moves):
        return stated("change", result, ids, *signs, cue=last.lead.verb), "the new amount"
    if -1 not in signs:
        return stated("partition", result, ids), "the total"
    if 1 not in signs[1:]:
        return stated("partition", first.id, (*ids[1:], result)), "the rest"
    return stated("formula", result, ids, *signs), "the new amount"


def of_a_product(
    a: Term, b: Term, result: int, span: Span, things: str
) -> tuple[Relation, str, Term]:
    """Also gives the operand whose things the result counts. `things` are those asked for."""
    if a.converts or b.converts:
        large, fact = (a, b) if b.converts else (b, a)
        relation = Relation(
            "conversion", "product", result, (large.id, fact.id), span, cue="convert"
        )
        return relation, f"the amount in {fact.amount.noun[1]}", fact
    if a.scales or b.scales:
        factor, base = (b, a) if b.scales else (a, b)
        relation = Relation("scale", "product", result, (factor.id, base.id), span, cue="of")
        part = factor.amount.value is None or factor.amount.value < 1
        return relation, "that part" if part else "the larger amount", base
    lengths = (
        a.amount.dimension
        and b.amount.dimension
        and len(a.amount.dimension + b.amount.dimension) == 2
    )
    if lengths and a.amount.dimension[0][0] == b.amount.dimension[0][0]:
        flat = a.amount.dimension == b.amount.dimension
        relation = Relation(
            "formula", "product", result, (a.id, b.id), span, cue="area" if flat else "volume"
        )
        return relation, f"the {relation.cue}", a
    count, each = (b, a) if _is_each(a, things) > _is_each(b, things) else (a, b)
    relation = Relation("rate", "product", result, (count.id, each.id), span, cue="each")
    return relation, "the total", each


def of_a_division(
    total: Term, by: Term, result: int, span: Span
) -> tuple[Relation, str, Term | None]:
    """Also gives the operand whose things the result counts, if either does."""

    def stated(kind: RelationKind, *terms: int, cue: str) -> Relation:
        return Relation(kind, "product", total.id, terms, span, cue=cue)

    if by.converts:
        return (
            stated("conversion", result, by.id, cue="convert"),
            "the amount in larger units",
            None,
        )
    if by.scales:
        part = by.amount.value is None or by.amount.value < 1
        label = "the whole" if part else "the smaller amount"
        return stated("scale", by.id, result, cue="of"), label, total
    if counts_groups(total, by):
        return stated("rate", result, by.id, cue="each"), "the number of groups", None
    return stated("rate", by.id, result, cue="each"), "one share", total


def counts_groups(total: Term, by: Term) -> bool:
    """Whether the divisor is the size of a group, and not the number of groups."""
    unit = measured_in(by.amount.dimension)
    if unit or measured_in(total.amount.dimension):
        return unit == measured_in(total.amount.dimension)
    heads = {term.amount.noun[1].rpartition(" ")[2] for term in (total, by)}
    return len(heads) == 1 or not by.amount.noun[1]


def _is_each(term: Term, things: str) -> int:
    amount = term.amount
    per_something = any(power < 0 for _, power in amount.dimension)
    asked = bool(things) and amount.noun[1].rpartition(" ")[2] == things.rpartition(" ")[2]
    told = term.cues.each if term.cues else 0
    return (
        8 * per_something
        + 4 * bool(amount.dimension)
        + 3 * asked
        + told
        + (amount.source == "pack")
    )
