"""Finds the school method in a typed or suggested working, whose relations are only guessed.

132 ÷ (4 + 7) is one part of a ratio, and 30 ÷ 5 × 2 is 2/5 of 30. No value changes.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from engine.core.model import Amount, Candidate, Relation, RelationKind, Step
from engine.core.refusal import CannotRead, Span
from engine.text.numerals import tokens_in

_RATIO = re.compile(r"\d+(?: ?(?::|to) ?\d+)+")
_NAMED = re.compile(
    r"ratio of (\w+(?: \w+)?) to (\w+(?: (?!is|was|in|at|on)\w+)?)(?: to (\w+))?"
    r"|\b([A-Z]\w+)(?:, ([A-Z]\w+),?)? and ([A-Z]\w+) (?:share|split|divide)"
)
_ROUND_THE_EDGE = re.compile(r"perimeter|\b(a?round|fenc\w+|border|edge)\b")
_TOGETHER = re.compile(r"between them|together|in total|in all|sum of", re.IGNORECASE)
_OF_PARTS = re.compile(r"times as|twice as")


def is_ratio_term(text: str, span: Span | None) -> bool:
    if span is None or "ratio" not in text.lower():
        return False
    return any(found.start() <= span[0] < found.end() for found in _RATIO.finditer(text))


def recognised(text: str, chain: Candidate) -> tuple[Candidate, list[int]]:
    """The chain with its relations made plain, and the old place of each of its steps."""
    if chain.origin == "reading":
        return chain, list(range(len(chain.steps)))
    working = _Working(text, chain, list(chain.amounts), list(chain.relations))
    working.steps = dict(enumerate(chain.steps))
    for rule in (working.fraction, working.parts, working.halving, working.share, working.edge):
        for at in list(working.steps):
            if at in working.steps:
                rule(at, working.steps[at])
    amounts, relations = tuple(working.amounts), tuple(working.relations)
    steps = tuple(working.steps.values())
    return replace(chain, amounts=amounts, relations=relations, steps=steps), list(working.steps)


@dataclass
class _Working:
    text: str
    chain: Candidate
    amounts: list[Amount]
    relations: list[Relation]
    steps: dict[int, Step] = field(default_factory=dict)

    def users(self, index: int) -> dict[int, Step]:
        return {at: step for at, step in self.steps.items() if index in step.operands}

    def only_for(self, index: int) -> int | None:
        """The place of the step that finds this amount, if one other step is all that needs it."""
        assert self.chain.asked
        found = next((at for at, step in self.steps.items() if step.result == index), None)
        needed = len(self.users(index)) > 1 or index in self.chain.asked.amounts
        return None if needed else found

    def add(self, amount: Amount) -> int:
        self.amounts.append(amount)
        return len(self.amounts) - 1

    def state(
        self, like: Step, kind: RelationKind, left: int, terms: Sequence[int], cue: str
    ) -> int:
        span, adds = self.relations[like.relations[0]].span, kind in ("partition", "difference")
        signs = (1,) * len(terms) * adds
        self.relations.append(
            Relation(kind, "sum" if adds else "product", left, tuple(terms), span, signs, cue)
        )
        return len(self.relations) - 1

    def retag(self, at: int, kind: RelationKind, left: int, terms: Sequence[int], cue: str) -> None:
        step = self.steps[at]
        self.steps[at] = replace(step, relations=(self.state(step, kind, left, terms, cue),))

    def typed_fraction(self, index: int) -> Fraction | None:
        """The story's fraction, if this amount is only its top or its bottom."""
        amount = self.amounts[index]
        try:
            tokens = tokens_in(f"{self.text[slice(*amount.span)]} of") if amount.span else []
        except CannotRead:
            return None
        typed = tokens[0].value if tokens and tokens[0].fraction else None
        return typed if typed != amount.value else None

    def fraction(self, at: int, step: Step) -> None:
        if step.operation != "divide" or len(step.operands) != 2:
            return
        base, by = step.operands
        last, place, factors = step, at, [by]
        for later, user in self.users(step.result).items():
            others = [index for index in user.operands if index != step.result]
            given = len(others) == 1 and self.amounts[others[0]].value
            if user.operation == "multiply" and given and self.only_for(step.result) == at:
                last, place, factors = user, later, [by, *others]
        values = [self.amounts[index].value or Fraction(0) for index in factors]
        for index in factors if values[0] else ():
            times = (values[1] if values[1:] else 1) / values[0]
            if (typed := self.typed_fraction(index)) and typed in (times, 1 / times):
                factor = self.add(replace(self.amounts[index], value=typed))
                del self.steps[at]
                if typed == times:
                    self.steps[place] = replace(last, operation="multiply", operands=(factor, base))
                    self.retag(place, "scale", last.result, (factor, base), "of")
                else:
                    self.steps[place] = replace(last, operation="divide", operands=(base, factor))
                    self.retag(place, "scale", base, (factor, last.result), "of")
                self.steps = dict(sorted(self.steps.items()))
                return

    def is_term(self, index: int) -> bool:
        amount = self.amounts[index]
        times = amount.span is not None and _OF_PARTS.match(
            self.text[amount.span[0] :].lstrip("0123456789 ")
        )
        return is_ratio_term(self.text, amount.span) or amount.fact == "one-part" or bool(times)

    def parts(self, at: int, step: Step) -> None:
        if step.operation != "divide" or len(step.operands) != 2:
            return
        (total, by), part = step.operands, step.result
        counting = self.only_for(by)
        count = None if counting is None else self.steps[counting]
        if count and count.operation == "sum" and all(map(self.is_term, count.operands)):
            if -1 in count.signs and count.signs != (1, -1):
                return
        elif is_ratio_term(self.text, self.amounts[by].span):
            count = None
            self.retag(at, "scale", total, (by, part), "ratio")
        else:
            return
        like = replace(self.amounts[part], label="one part")
        self.amounts[part], shares = like, {}
        for later, user in self.users(part).items():
            others = [index for index in user.operands if index != part]
            if user.operation == "multiply" and len(others) == 1:
                self.steps[later] = replace(user, operands=(others[0], part))
                self.retag(later, "scale", user.result, (others[0], part), "ratio")
                shares[self.amounts[others[0]].span] = user.result
        if count is None or counting is None:
            return
        terms = sorted(count.operands, key=lambda index: self.amounts[index].span or (0, 0))
        made, stated = {}, []
        for term, name in zip(terms, self.names(len(terms)), strict=True):
            share = shares.get(self.amounts[term].span) if self.amounts[term].span else None
            made[term] = self.add(like) if share is None else share
            self.amounts[made[term]] = replace(
                self.amounts[made[term]], label=name or "the amount", owner=name
            )
            stated.append(self.state(step, "scale", made[term], (term, part), "ratio"))
        first, *rest = (made[term] for term in count.operands)
        if -1 in count.signs:
            stated.append(self.state(step, "difference", first, (*rest, total), "more"))
        else:
            stated.append(self.state(step, "partition", total, (first, *rest), ""))
        del self.steps[counting]
        linear = count.value, count.value * step.value
        self.steps[at] = Step(
            "system", (*terms, total), part, step.value, tuple(stated), (), linear
        )

    def names(self, count: int) -> list[str]:
        found = _NAMED.search(self.text)
        names = list(filter(None, found.groups())) if found else []
        return names if len(names) == count else [""] * count

    def halving(self, at: int, step: Step) -> None:
        """(50 − 10) ÷ 2 finds the smaller of two amounts from their sum and their difference."""
        if step.operation != "divide" or self.amounts[step.operands[-1]].value != 2:
            return
        before = self.only_for(step.operands[0])
        assert self.chain.asked
        together = _TOGETHER.search(self.text, 0, self.chain.asked.span[0])
        if before is None or not (together or self.amounts[step.operands[-1]].source == "pack"):
            return
        first = self.steps[before]
        relation = self.relations[first.relations[0]]
        if relation.kind != "difference" or relation.terms[1] not in first.operands:
            return
        gap = relation.terms[1]
        total = next((index for index in first.operands if index != gap), gap)
        names = ("the larger amount", "the smaller amount")[:: -1 if -1 in first.signs else 1]
        self.amounts[step.result] = replace(self.amounts[step.result], label=names[0])
        other = self.add(replace(self.amounts[step.result], label=names[1]))
        larger, smaller = (step.result, other)[:: -1 if -1 in first.signs else 1]
        stated = (
            self.state(first, "difference", larger, (smaller, gap), relation.cue),
            self.state(first, "partition", total, (larger, smaller), ""),
        )
        del self.steps[before]
        linear = Fraction(2), first.value
        self.steps[at] = Step("system", (total, gap), step.result, step.value, stated, (), linear)

    def share(self, at: int, step: Step) -> None:
        """One amount out of another, as a fraction or on the way to a percentage."""
        assert self.chain.asked
        if step.operation != "divide" or len(step.operands) != 2:
            return
        wanted = self.chain.asked.form == "fraction" and step.result in self.chain.asked.amounts
        part, whole = (self.amounts[index].value for index in step.operands)
        if part and whole and part % 1 and not whole % 1:
            return  # Half a pie is shared among three, and is not "out of" them.
        wanted |= "out of" in self.text.lower() and step.value < 1 and not self.users(step.result)
        for later, user in self.users(step.result).items():
            hundred = [i for i in user.operands if self.amounts[i].fact == "whole-percent"]
            if user.operation == "multiply" and hundred and len(user.operands) == 2:
                wanted = True
                self.steps[later] = replace(user, operands=(step.result, *hundred))
                self.retag(later, "conversion", user.result, (step.result, *hundred), "convert")
        if wanted:
            self.retag(at, "scale", step.operands[0], (step.result, step.operands[1]), "of")

    def edge(self, at: int, step: Step) -> None:
        """2 × (8 + 5), where the story goes round the edge of something."""
        if step.operation != "multiply" or len(step.operands) != 2:
            return
        two, half = sorted(step.operands, key=lambda index: self.amounts[index].source != "pack")
        adding = self.only_for(half)
        if adding is None or self.amounts[two].value != 2 or self.amounts[two].source != "pack":
            return
        sides = self.steps[adding]
        if sides.signs == (1, 1) and _ROUND_THE_EDGE.search(self.text):
            self.retag(at, "formula", step.result, (two, half), "perimeter")
            self.retag(adding, "partition", half, sides.operands, "perimeter")
