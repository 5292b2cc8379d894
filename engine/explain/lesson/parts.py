"""Unknown amounts that depend on one another, told in equal parts as the bar model shows them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from engine.core.model import Relation, Step
from engine.explain.lesson.fractions import fraction_at
from engine.explain.lesson.percentages import whole_from_percent
from engine.explain.lesson.plan import Plan
from engine.explain.lesson.sharing import (
    NOTHING,
    Share,
    Sharing,
    factor_of,
    sharing,
    sides_of,
    total_of,
)
from engine.explain.lesson.step import LessonStep
from engine.explain.lesson.tags import siblings
from engine.explain.notation import counted, listed, sentence, written
from engine.explain.telling import expression

Steps = Iterator[LessonStep]


def system_steps(plan: Plan, step: Step) -> Steps:
    found = sharing(plan, step)
    if found is None:
        reason = "try amounts until one fits every fact in the story"
        yield plan.finding(step.result, "Which amount could we try first?", reason, "")
    else:
        yield from _Telling(plan, step, found).steps()


class _Telling:
    def __init__(self, plan: Plan, step: Step, found: Sharing) -> None:
        self.plan, self.step, self.found = plan, step, found
        self.percent = any(map(plan.is_percent, step.operands))
        self.cut = 100 if self.percent else 1
        if not self.percent and any(fraction_at(plan, index) for index in step.operands):
            self.cut = math.lcm(*(share.parts.denominator for share in found.shares.values()))
        self.shares = {i: replace(s, parts=s.parts * self.cut) for i, s in found.shares.items()}
        self.lead: list[str] = []

    def count(self, parts: Fraction) -> str:
        return written(parts) + "%" * self.percent

    def parts(self, parts: Fraction) -> str:
        return self.count(parts) if self.percent else counted(parts, "part")

    def amount(self, value: Fraction) -> str:
        return self.plan.like(self.step.result, value)

    def led(self, step: LessonStep) -> LessonStep:
        lead, self.lead = " ".join(map(sentence, self.lead)), []
        return replace(step, lead=lead, facts=(*step.facts, self.cut, 1))

    def steps(self) -> Steps:
        self.cutting()
        intro = f"call {self.plan.label(self.found.base)} 1 part" * (self.cut == 1)
        self.lead += filter(None, [intro])
        for index, relation in self.found.derived:
            yield from map(self.led, self.deriving(index, relation))
        closing = self.found.closing
        if self.cut == 1:
            self.lead = self.drawing(closing)
        if pair := factor_of(closing, self.shares):
            yield from map(self.led, self.scaling(*pair))
        sides = sides_of(closing, self.shares)
        sides = sides if total_of(sides).parts > 0 else [side.times(-1) for side in sides]
        yield from map(self.led, self.counting([side.parts for side in sides], closing))
        yield from map(self.led, self.levelling([-side.extra for side in sides]))
        yield from map(self.led, self.dividing(total_of(sides).parts, -total_of(sides).extra))

    def cutting(self) -> None:
        if self.percent:
            self.lead.append("the whole is 100%")
        elif self.cut > 1:
            fractions = filter(None, (fraction_at(self.plan, i) for i in self.step.operands))
            bottoms = [fraction.bottom for fraction in fractions]
            if self.cut not in bottoms:
                self.lead.append(f"{self.cut} parts will suit every fraction")
            self.lead.append(f"split the whole into {self.cut} equal parts")

    def drawing(self, relation: Relation) -> list[str]:
        drawn = [i for i in (*relation.terms, relation.left) if self.shares[i].parts]
        names = list(map(self.name, drawn, siblings(self.plan, drawn)))
        told = []
        for index, name in zip(drawn, names, strict=True):
            share = self.shares[index]
            extra = f" and {self.amount(share.extra)} more" if share.extra > 0 else ""
            extra = f" less {self.amount(-share.extra)}" if share.extra < 0 else extra
            told.append((name, self.parts(share.parts) + extra))
        if len(set(names)) < len(names):
            return [f"draw the amounts as {listed([share for _, share in told])}"]
        if len(told) < 4 and not any(self.shares[index].extra for index in drawn):
            return [f"draw {listed([f'{share} for {name}' for name, share in told])}"]
        return [f"draw {share} for {name}" for name, share in told]

    def name(self, index: int, short: str) -> str:
        """The short name if it is who or what the amount is of, and otherwise the whole label."""
        amount, label = self.plan.amounts[index], self.plan.label(index)
        if not short or short not in f"{amount.owner} {amount.noun[1]}":
            return label.removeprefix("the share for ")
        return f"the {short}" if f"the {short}" in label else short

    def deriving(self, index: int, relation: Relation) -> Steps:
        if pair := factor_of(relation, self.shares):
            if index == relation.left:
                yield from self.scaling(*pair)
            return
        sides = sides_of(relation, self.shares, index)
        if total_of(sides) != self.shares[index]:
            sides = [side.times(-1) for side in sides]
        yield from self.counting([side.parts for side in sides], relation)
        yield from self.totalling([side.extra for side in sides], "work out the extra amount")

    def scaling(self, factor: int, base: int) -> Steps:
        share, times = self.shares[base], self.plan.number(factor)
        scaled, fraction = share.times(self.plan.values[factor]), fraction_at(self.plan, factor)
        of, working = "times", f"{times} × {self.count(share.parts)}"
        if fraction or self.plan.is_percent(factor):
            of, working = "of", f"{times} of {self.count(share.parts)}"
        if fraction and not fraction.whole:
            working = f"{self.count(share.parts)} ÷ {fraction.bottom}"
            working += f" × {fraction.top}" * (fraction.top > 1)
        if fraction and share.parts == fraction.bottom:
            self.lead.append(f"{times} of {self.parts(share.parts)} is {self.parts(scaled.parts)}")
        elif share.parts != (100 if self.percent and not fraction else 1):
            reason = f"find {times} {of} {self.parts(share.parts)}"
            result, said = self.count(scaled.parts), self.parts(scaled.parts)
            yield LessonStep("How many parts is that?", reason, working, result, said=said)
        if share.extra:
            extra, result = self.amount(abs(share.extra)), self.amount(abs(scaled.extra))
            reason = f"multiplying by {times} multiplies the extra {extra} too"
            yield LessonStep("What about the extra amount?", reason, f"{times} × {extra}", result)

    def counting(self, parts: Sequence[Fraction], relation: Relation) -> Steps:
        terms = sorted(filter(None, parts), key=lambda term: term < 0)
        if len(terms) > 1:
            signs, total = [1 if term > 0 else -1 for term in terms], sum(terms, NOTHING)
            working = expression("sum", [self.count(abs(term)) for term in terms], signs)
            question, reason = "How many equal parts are there?", "count the parts"
            if -1 in signs and (relation.kind != "change" or self.cut == 1):
                question, reason = "How many parts is the difference?", "compare the parts"
            elif -1 in signs:
                question, reason = "How much of the whole is left?", "find what is left"
            elif self.percent:
                question, reason = "What percentage do we have now?", "add the percentages"
            yield LessonStep(question, reason, working, self.count(total), said=self.parts(total))

    def levelling(self, extras: Sequence[Fraction]) -> Steps:
        move = "take off the extra" if min(extras) < 0 else "add on what is missing"
        move = "allow for the extra amounts" if sum(map(bool, extras)) > 2 else move
        yield from self.totalling(extras, f"{move}, so that only equal parts are left")

    def totalling(self, extras: Sequence[Fraction], reason: str) -> Steps:
        terms = sorted(filter(None, extras), reverse=True)
        if len(terms) > 1:
            if sum(terms) < 0:
                terms = sorted((-term for term in terms), reverse=True)
            signs, total = [1 if term > 0 else -1 for term in terms], sum(terms, NOTHING)
            working = expression("sum", [self.amount(abs(term)) for term in terms], signs)
            question = "What would the equal parts make on their own?"
            yield LessonStep(question, reason, working, self.amount(total), total)

    def dividing(self, parts: Fraction, total: Fraction) -> Steps:
        plan, result = self.plan, self.step.result
        wanted, one = self.shares[result], total / parts
        if self.percent and wanted == Share(Fraction(100)) and total > 0:
            yield from whole_from_percent(plan, parts, total, result)
            return
        question = f"What is {'1%' if self.percent else 'one part'} worth?"
        reason = f"{self.parts(parts)} make {self.amount(total)}, so find {self.parts(Fraction(1))}"
        working = expression("divide", [self.amount(total), written(parts)])
        if parts == 1:
            reason, working = "so we know what that one part is worth", ""
        yield replace(plan.on_the_way(result, one, question, reason, working), part=True)
        if wanted != Share(Fraction(1)):
            working = f"{written(wanted.parts)} × {self.amount(one)}"
            reason = "the whole is" if self.cut == wanted.parts else "we need"
            reason += f" {self.parts(wanted.parts)}"
            if wanted.extra:
                extra = self.amount(abs(wanted.extra))
                working += f" {'+' if wanted.extra > 0 else '−'} {extra}"
                reason += f" {'and' if wanted.extra > 0 else 'less'} {extra}"
            yield plan.finding(result, "How many parts do we need?", reason, working)
