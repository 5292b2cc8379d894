"""The verified chain, rearranged the way that a class would work it. The answer is unchanged."""

import re
from collections import Counter
from fractions import Fraction
from functools import cached_property

from engine.core.model import Amount, Candidate, Relation, Step
from engine.core.refusal import Span
from engine.explain.lesson.rearranging import rearranged
from engine.explain.lesson.recognising import is_ratio_term, recognised
from engine.explain.lesson.step import LessonStep
from engine.explain.notation import quote, written
from engine.explain.telling import Telling
from engine.gate.arithmetic import solve_together

_LONGEST_QUOTE = 13  # words
_TURNS = ("minute:half-day", "minute:day")
_JOINING = re.compile(r"(?:(?:if|and|but|then|however|so|while|when)\b[, ]*)+", re.IGNORECASE)


class Plan(Telling):
    """`sources` gives, for each of its steps, the step of the verified chain that it stands for."""

    def __init__(self, text: str, chain: Candidate) -> None:
        self.chain = chain
        plain, places = recognised(text, chain)
        candidate, sources = rearranged(plain)
        self.sources = tuple(places[source] for source in sources)
        super().__init__(text, candidate)
        self.steps = candidate.steps
        for step in self.steps:
            if step.operation == "system":
                known = {index: self.values[index] for index in step.operands}
                self.values |= solve_together(self.relations(step), known)
        self.made_by = {step.result: step for step in self.steps}
        assert candidate.asked is not None
        self.asked = candidate.asked

    def relations(self, step: Step) -> list[Relation]:
        return [self.candidate.relations[index] for index in step.relations]

    def users(self, index: int) -> list[Step]:
        return [step for step in self.steps if index in step.operands]

    def is_hundred(self, index: int) -> bool:
        """Whether this is the 100 of "100%"."""
        amount = self.amounts[index]
        return amount.source == "pack" and amount.value == 100 and "percent" in amount.fact

    @cached_property
    def percentages(self) -> frozenset[int]:
        """The factors that the chain makes by dividing a percentage by 100: a class never does."""
        return frozenset(
            step.result
            for step in self.steps
            if step.operation == "divide"
            and self.is_hundred(step.operands[-1])
            and self.amounts[step.operands[0]].noun[1] == "percent"
            and step.result not in self.asked.amounts
        )

    @cached_property
    def shares(self) -> frozenset[int]:
        """The amounts that are one whole number out of another, and so are written as fractions."""
        return frozenset(
            step.result
            for step in self.steps
            if step.operation == "divide"
            and len(step.operands) == 2
            and all(self.values[index].denominator == 1 for index in step.operands)
            and step.value.denominator > 1
            and any(self.is_hundred(i) for later in self.users(step.result) for i in later.operands)
            and step.result not in self.percentages
        )

    def is_percent(self, index: int) -> bool:
        """Whether a share of the whole is written as a percentage."""
        return index in self._in_percent or super().is_percent(index)

    def is_one_whole(self, index: int) -> bool:
        amount = self.amounts[index]
        return amount.source == "pack" and amount.value == 1 and "whole" in amount.fact

    @cached_property
    def _in_percent(self) -> frozenset[int]:
        """1 − 0.45 − 0.3 is 100% − 45% − 30%."""
        found = set(self.percentages)
        for step in self.steps:
            shares = [i for i in step.operands if i in found or Telling.is_percent(self, i)]
            wholes = [i for i in step.operands if self.is_one_whole(i)]
            if shares and len({*shares, *wholes}) == len(step.operands) and (wholes or step.signs):
                found.update(
                    wholes, [step.result] * (self.amounts[step.result].noun[1] != "percent")
                )
        return frozenset(found)

    def changes_nothing(self, step: Step) -> bool:
        """Whether a step only multiplies by one, writes a percentage as one again, or takes
        a time once round the clock."""
        if step.operation == "sum" and self.amounts[step.operands[-1]].fact in _TURNS:
            return len(step.operands) == 2 and step.result in self.times_of_day
        if step.operation not in ("multiply", "divide") or len(step.operands) != 2:
            return False
        first, second = step.operands
        if step.operation == "multiply" and self.is_one_whole(first):
            return True
        if step.operation == "multiply" and self.is_just_one(first) and second in self.made_by:
            return self.relation(step).kind == "rate"
        return self.is_one_whole(second) or (self.is_hundred(second) and self.is_percent(first))

    def is_just_one(self, index: int) -> bool:
        """One whole or one sticker: multiplying by it is no step."""
        return self.amounts[index].value == 1

    def is_ratio_term(self, index: int) -> bool:
        return is_ratio_term(self.text, self.amounts[index].span)

    @cached_property
    def times_of_day(self) -> frozenset[int]:
        found = {index for index in self.givens() if self.is_clock(index)}
        for step in self.steps:
            signed = zip(step.operands, step.signs, strict=False)
            if sum(sign for index, sign in signed if index in found) == 1:
                found.add(step.result)
        return frozenset(found)

    def _number(self, index: int) -> str:
        if index in self.times_of_day:
            return self.time(self.values[index])
        if index in self.shares:
            return written(self.values[index], as_fraction=True)
        number = super()._number(index)
        percent = self.amounts[index].noun[1] == "percent" or self.is_hundred(index)
        return f"{number}%" if percent and number[-1] != "%" and index in self.made_by else number

    def noun(self, index: int) -> tuple[str, str]:
        """Nothing, where the amount is as much of one kind of thing as of another."""
        return ("", "") if index in self._mixed else super().noun(index)

    @cached_property
    def _mixed(self) -> frozenset[int]:
        found = set()
        relations = [r for step in self.steps for r in self.relations(step)]
        kinds = Counter(self.amounts[r.left].noun for r in relations if r.cue == "ratio")
        for relation in relations:
            last, nouns = relation.terms[-1], self.amounts[relation.left].noun
            unlike = relation.kind == "difference" and self.amounts[relation.terms[0]].noun != nouns
            shared = relation.cue == "ratio" and relation.form == "product" and len(kinds) > 1
            if (unlike or shared) and not self.amounts[last].dimension:
                found.add(last)
            if relation.cue == "ratio" and self.amounts[relation.left].label.startswith(
                "the share"
            ):
                found |= set() if self.amounts[relation.left].dimension else {relation.left}
            if self.is_guessed(relation) and relation.left not in self.asked.amounts:
                found |= {relation.left} if relation.left in self.made_by else set()
            of_parts = {self.amounts[term].noun for term in relation.terms}
            if relation.kind == "partition" and " " in nouns[1] and {nouns} < of_parts:
                found |= {relation.left} if not self.amounts[relation.left].dimension else set()
        return frozenset(found)

    def is_guessed(self, relation: Relation) -> bool:
        """Whether a typed working multiplies two counts, with nothing to say which is in which."""
        if self.candidate.origin == "reading" or (relation.kind, relation.form) != (
            "rate",
            "product",
        ):
            return False
        step, terms = self.made_by.get(relation.left), [self.amounts[i] for i in relation.terms]
        counts = all(term.noun[1] and not term.dimension for term in terms)
        sure = relation.left in self.asked.amounts and _like(terms[-1], self.amounts[relation.left])
        return (
            step is not None
            and step.relations[:1] == (self.candidate.relations.index(relation),)
            and counts
            and not sure
        )

    def groups(self, relation: Relation) -> tuple[int, int]:
        """The two factors of a product, as how many groups there are and what is in each."""
        count, each = relation.terms
        first, second, total = (self.amounts[i] for i in (count, each, relation.left))
        if relation.kind == "conversion":
            swapped = first.source == "pack"
        elif relation.kind == "formula":
            swapped = first.source != "pack" and (second.source == "pack" or _like(first, total))
        else:
            like = _like(first, total) and not _like(second, total)
            swapped = relation.kind == "rate" and like and not second.fact.startswith("item:")
        return (each, count) if swapped else (count, each)

    def one_of(self, count: int, each: int) -> str:
        """The name of one group."""
        counted = self.full_noun(count)[0]
        per = self.spelling.follow(self.amounts[each].per)
        name = counted if self.amounts[count].dimension else per or counted
        name = name.partition(" of ")[0] or "group"
        typed = re.search(re.escape(name), self.text, re.IGNORECASE)
        return typed[0] if typed and not typed[0][1:].islower() else name

    def sought(self, index: int) -> str:
        """The label as something to find: "the number of boys", and not "the boys"."""
        label, things = self.label(index), self.noun(index)[1]
        counts = things and not self.amounts[index].dimension and label.startswith(f"the {things}")
        if counts:  # Not "the chairs in the rows of chairs".
            return f"the number of {label[4:].removesuffix(f' of {things}')}"
        return label

    def told(self, relation: Relation) -> str:
        """The clause that states a relation, quoted to begin a sentence."""
        told = self.clause_at(relation.span)
        return told[:2].upper() + told[2:]

    def clause_at(self, span: Span | None) -> str:
        """The clause round these words, in quotation marks; "" unless it is short and plain."""
        for clause in self.candidate.clauses:
            start, end = clause.span
            if span and start <= span[0] < end and clause.role != "question":
                start = joining.end() if (joining := _JOINING.match(self.text, start)) else start
                words = self.text[start:end]
                if 3 <= len(words.split()) <= _LONGEST_QUOTE and "?" not in words:
                    return quote(self.text, (start, end))
        return ""

    def styled(self, index: int, value: Fraction) -> str:
        """Any value, written as this amount is: as a time, a percentage or a fraction."""
        if index in self.times_of_day:
            return self.time(value)
        if self.is_percent(index):
            return f"{written(value * 100)}%"
        if index in self.shares or (index in self.asked.amounts and self.asked.form == "fraction"):
            return written(value, as_fraction=True)
        return self.like(index, value) + "%" * (self.amounts[index].noun[1] == "percent")

    def finding(self, index: int, question: str, reason: str, working: str) -> LessonStep:
        """The step that finds one of the chain's amounts."""
        number, said = self.number(index), self.quantity(index)
        return LessonStep(question, reason, working, number, self.values[index], said)

    def on_the_way(
        self, like: int, value: Fraction, question: str, reason: str, working: str
    ) -> LessonStep:
        """A step that finds a value which the chain has no amount for, in the unit of `like`."""
        number = self.styled(like, value)
        said = self.quantity(like, value) if self.amounts[like].dimension else number
        return LessonStep(question, reason, working, number, value, said)


def _like(a: Amount, b: Amount) -> bool:
    return bool(a.noun[1]) and a.noun[1].split()[-1:] == b.noun[1].split()[-1:]
