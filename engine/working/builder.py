"""Writes out the amounts, relations and steps of one working."""

import re
from dataclasses import dataclass, field, replace
from fractions import Fraction

from engine.core.model import Amount, Asked, Dimension, Relation, Step
from engine.core.refusal import Span
from engine.text.clocks import HALF_DAY
from engine.working import relations
from engine.working.cues import Cues
from engine.working.known import singular_name
from engine.working.question import Question, may_be_negative
from engine.working.relations import FUNCTIONS, Term
from engine.working.sources import Sources
from engine.working.tree import (
    COUNTED,
    Leaf,
    Node,
    Operation,
    Working,
    apply,
    is_clock,
    leaves,
    written,
)
from engine.working.units import Measured, measured_in

_LABELS = {
    "up": "the groups needed", "down": "the full groups", "rem": "what is left over",
    "round": "the rounded amount", "gcd": "the greatest common factor",
    "lcm": "the least common multiple", "max": "the largest", "min": "the smallest",
    "most": "the one asked for", "least": "the one asked for",
}  # fmt: skip
_POWERS = {1: "", 2: "square ", 3: "cubic "}
_COMPARING = ("as", "more", "the", "that", "this", "his", "her", "their", "its", "what")
_MORE_MONEY = re.compile(r"\{n\} more \w+")
_SIZED = re.compile(r"\{\} (?:long|tall|high|wide|deep|old)\b")
_NO_NOUN = ("", "")
_MINUTES: Dimension = (("minute", 1),)


@dataclass
class Builder:
    sources: Sources
    question: Question
    cues: list[Cues]
    working: Working
    amounts: list[Amount] = field(default_factory=list)
    relations: list[Relation] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    values: list[Fraction] = field(default_factory=list)
    made: dict[tuple[Node, Dimension, Fraction | None], Term] = field(default_factory=dict)

    def asked(self, result: Measured) -> Asked:
        node, question, problem = result.node, self.question, self.sources.problem
        terms = self.terms(result, answers=True)
        ids, span = tuple(term.id for term in terms), problem.span(problem.question)
        if isinstance(node, Operation) and node.names:
            return Asked(ids, span, "", form="choice", options=node.names)
        if is_clock(node):
            typed = (problem.typed(f.tokens) for f in problem.figures if f.kind == "clock")
            late = any(t[0] == "0" or (t[:2].isdigit() and int(t[:2]) > 12) for t in typed)
            return Asked(ids, span, "The time is {}", form="clock24" if late else "clock")
        if isinstance(node, Operation) and node.operator == "ratio":
            return Asked(ids, span, "The ratio is {}", form="ratio")
        if len(ids) > 1:
            return Asked(ids, span, "The answers are {}")
        amount = self.amounts[ids[0]]
        saying, plural = question.saying
        saying = "" if plural and self.values[ids[0]] <= 1 else saying
        if amount.symbol:  # Neither "$8 more dollars" nor "$8 are paid".
            saying = _MORE_MONEY.sub("{} more", saying) * (not saying.startswith("{}"))
        if amount.source == "unknown" and question.things and not measured_in(amount.dimension):
            noun = self._noun(question.things)
            amount = replace(amount, noun=noun, whole=self._is_indivisible(noun[0]))
        elif question.fraction and not amount.dimension:
            return Asked(ids, span, saying or "The fraction is {}", form="fraction")
        self.amounts[ids[0]] = amount
        saying = saying if amount.dimension else _SIZED.sub("{}", saying)  # Not "35 old".
        return Asked(ids, span, saying, amount.noun, amount.symbol)

    def terms(self, result: Measured, answers: bool = False) -> list[Term]:
        several = isinstance(result.node, Operation) and result.node.operator in ("ratio", "pair")
        return [self._term(part, answers) for part in (result.operands if several else [result])]

    def _term(self, measured: Measured, answers: bool = False) -> Term:
        node = measured.node
        key = (node, measured.dimension, node.claimed if isinstance(node, Operation) else None)
        if key not in self.made:
            if isinstance(node, Leaf):
                self.made[key] = self._given(node, measured)
            elif node.operator in "+-":
                self.made[key] = self._sum(node, measured, answers)
            else:
                self.made[key] = self._function(node, measured)
        return self.made[key]

    def _given(self, leaf: Leaf, measured: Measured) -> Term:
        known, dimension = measured.known, measured.dimension
        if known:
            noun = self._noun(known.part) if known.part and not known.dimension else _NO_NOUN
            noun = _NO_NOUN if known.part == "item" else noun
            amount = self._amount(known.label, dimension, noun)
            if known.name == COUNTED:
                amount = replace(amount, source="counted", span=known.span)
            else:
                amount = replace(
                    amount, source="pack", fact=known.name, per=singular_name(known.whole)
                )
            return Term(self._add(replace(amount, value=leaf.value), leaf.value), self.amounts[-1])
        if leaf.figure is None:
            stray = replace(self._amount(written(leaf), dimension), source="text", value=leaf.value)
            return Term(self._add(stray, leaf.value), stray)
        problem = self.sources.problem
        figure, cues = problem.figures[leaf.figure], self.cues[leaf.figure]
        whole = leaf.value == figure.value
        after = problem.words(range(figure.tokens.stop, figure.tokens.stop + 2))
        unitless = not figure.unit and not figure.things
        scales = (
            (after[:1] == ["times"] and after[-1] in _COMPARING)
            or leaf.form == "percent"
            or (figure.kind == "worded" and figure.value != 12)
        )
        scales = scales or (leaf.form == "fraction" and unitless)
        amount = self._amount(
            cues.label
            if whole and cues.label and not scales
            else problem.text[slice(*figure.span)],
            dimension,
            self._noun(figure.things) if whole and not scales else _NO_NOUN,
        )
        amount = replace(
            amount, source="text", value=leaf.value, span=figure.span, owner=cues.owner
        )
        if leaf.form == "clock":
            amount = replace(amount, noun=_NO_NOUN)
        return Term(self._add(amount, leaf.value), amount, cues, cues, scales, leaf.form == "clock")

    def _sum(self, node: Operation, measured: Measured, answers: bool) -> Term:
        parts, signs = (
            list(measured.operands),
            [1, 1 if node.operator == "+" else -1][: len(node.operands)],
        )
        while self._runs_on(parts[0], node, signs):
            inner = parts[0].node
            assert isinstance(inner, Operation)
            parts[:1], signs[:1] = parts[0].operands, [1, 1 if inner.operator == "+" else -1]
        terms = [self._term(part) for part in parts]
        if signs == [1, -1] and terms[0].clock and terms[1].clock:
            terms[0] = self._next_time(*terms)
        result = len(self.amounts)
        relation, label = relations.of_a_sum(
            terms, tuple(signs), result, self._span(terms), self.question if answers else None
        )
        nouns = [term.amount.noun for term in terms if term.amount.noun[1]]
        heads = {tuple(word.rpartition(" ")[2] for word in noun) for noun in nouns}
        noun = (
            nouns[0] if len(set(nouns)) == 1 else next(iter(heads)) if len(heads) == 1 else _NO_NOUN
        )
        order = sorted(range(len(terms)), key=lambda at: -signs[at])
        value = sum((signs[at] * self.values[terms[at].id] for at in order), Fraction(0))
        step = Step(
            "sum",
            tuple(terms[at].id for at in order),
            result,
            value,
            (),
            tuple(signs[at] for at in order),
        )
        term = self._found(
            node, step, relation, self._amount(label, measured.dimension, (noun[0], noun[1])), terms
        )
        parts_of_one = all(t.scales or t.amount.value == 1 for t in terms) and any(
            t.scales for t in terms
        )
        return replace(term, scales=parts_of_one, clock=is_clock(node))

    def _runs_on(self, first: Measured, node: Operation, signs: list[int]) -> bool:
        """Whether "a + b + c" is one step. What the teacher gave a line of its own stays one."""
        inner = first.node
        if (
            not isinstance(inner, Operation)
            or inner.operator not in "+-"
            or len(inner.operands) < 2
        ):
            return False
        if inner.claimed is not None or any(inner is line for line in self.working.lines):
            return False
        if is_clock(node):
            return is_clock(inner)
        figures = [leaf.figure for leaf in leaves(node) if leaf.figure is not None]
        plain = not any(self.cues[at].compares for at in figures) and len(set(figures)) == len(
            figures
        )
        alike = set(signs[1:]) == {1 if inner.operator == "+" else -1}
        return (
            plain
            and alike
            and not any(map(is_clock, inner.operands))
            and not (self.question.compares and -1 in signs)
        )

    def _next_time(self, later: Term, earlier: Term) -> Term:
        """From 11:30 to 1:15 the clock goes round, so 1:15 is half a day further on."""
        turns = (
            HALF_DAY if max(self.values[later.id], self.values[earlier.id]) < 780 else 2 * HALF_DAY
        )
        if self.values[later.id] >= self.values[earlier.id]:
            return later
        fact = "minute:half-day" if turns == HALF_DAY else "minute:day"
        turn = Amount(
            "the minutes in one turn of the clock",
            "pack",
            Fraction(turns),
            None,
            _MINUTES,
            ("minute", "minutes"),
            fact=fact,
        )
        ids, result = (later.id, self._add(turn, Fraction(turns))), len(self.amounts)
        relation = Relation("formula", "sum", result, ids, self._span([later]), (1, 1))
        step = Step("sum", ids, result, self.values[later.id] + turns, (), (1, 1))
        term = self._found(
            None, step, relation, self._amount("the later time, in minutes", _MINUTES), [later]
        )
        return replace(term, clock=True)

    def _function(self, node: Operation, measured: Measured) -> Term:
        terms = [self._term(part) for part in measured.operands]
        ids, result, span = tuple(t.id for t in terms), len(self.amounts), self._span(terms)
        values, like = [self.values[at] for at in ids], None
        try:
            value = apply(node.operator, values)
        except ArithmeticError:
            value = Fraction(0)  # the gate will find that there is none
        if node.operator == "*":
            relation, label, like = relations.of_a_product(
                terms[0], terms[1], result, span, self.question.things
            )
            step = Step("multiply", relation.terms, result, value, ())
        elif node.operator == "/":
            relation, label, like = relations.of_a_division(terms[0], terms[1], result, span)
            step = Step("divide", ids, result, value, ())
        else:
            form, label = FUNCTIONS[node.operator], _LABELS[node.operator]
            divides = node.operator in ("up", "down", "rem")
            shared = divides and not relations.counts_groups(*terms)
            like = (
                terms[0] if shared or node.operator not in ("up", "down", "most", "least") else None
            )
            value = Fraction(values.index(value)) if node.names else value
            relation = Relation("rate" if divides else "formula", form, result, ids, span)
            step = Step(form, ids, result, value, ())
        amount = self._amount(
            label,
            measured.dimension,
            like.amount.noun if like and not like.amount.dimension else _NO_NOUN,
        )
        if like and not measured_in(like.amount.dimension) and not amount.noun[1]:
            amount = replace(amount, noun=like.amount.noun)
        return self._found(node, step, relation, amount, terms)

    def _found(
        self,
        node: Operation | None,
        step: Step,
        relation: Relation,
        amount: Amount,
        terms: list[Term],
    ) -> Term:
        if node and node.claimed is not None:
            step = replace(step, value=node.claimed)
        if node and is_clock(node):
            amount = replace(amount, signed=True)
        self.steps.append(replace(step, relations=(len(self.relations),)))
        self.relations.append(relation)
        lead = next((term.lead for term in terms if term.lead), None)
        return Term(self._add(amount, step.value), amount, None, lead)

    def _add(self, amount: Amount, value: Fraction) -> int:
        self.amounts.append(amount)
        self.values.append(value)
        return len(self.amounts) - 1

    def _amount(self, label: str, dimension: Dimension, noun: tuple[str, str] = _NO_NOUN) -> Amount:
        table, symbol = self.sources.lexicon.units, ""
        if units := measured_in(dimension):
            (name, power), *others = units
            raised = _POWERS.get(power)
            plain = not others and raised is not None
            noun = (
                (f"{raised}{singular_name(name)}", f"{raised}{table[name].plural}")
                if plain
                else _NO_NOUN
            )
            symbol = table.signs.get(name, "") if plain and power == 1 else ""
        per = next((singular_name(name) for name, power in dimension if power < 0), "")
        signed = may_be_negative(self.sources.problem)
        return Amount(label, "unknown", None, None, dimension, noun, symbol, per=per, signed=signed)

    def _noun(self, things: str) -> tuple[str, str]:
        front, space, head = things.rpartition(" ")
        lexicon = self.sources.lexicon
        one = lexicon.singular(head)
        many = head if one != head else lexicon.plural(head)
        return (front + space + one, front + space + many) if things else _NO_NOUN

    def _is_indivisible(self, thing: str) -> bool:
        """Half a pizza is possible, and so is an average of 2.5 children."""
        lexicon, problem = self.sources.lexicon, self.sources.problem
        head = thing.rpartition(" ")[2]
        if any(token.word in ("average", "mean", "per", "fraction") for token in problem.tokens):
            return False
        if lexicon.nouns.class_of(head) in ("person", "animal"):
            return True
        counted_whole = all(f.value.denominator == 1 for f in problem.figures if not f.unit)
        cut = lexicon.nouns.class_of(head) in ("food", "other", "time", "") or lexicon.has(
            "divisible", head
        )
        return counted_whole and not cut

    def _span(self, terms: list[Term]) -> Span:
        problem = self.sources.problem
        cues = next((term.cues for term in reversed(terms) if term.cues), None)
        return cues.clause if cues else problem.span(problem.question)
