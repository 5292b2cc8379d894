"""Puts a wrong answer back into the story, and works backwards until something breaks."""

from fractions import Fraction

from engine.core.model import Remark, Step
from engine.explain.lesson import Plan
from engine.explain.lesson.remainders import DIVISIONS
from engine.explain.lesson.sharing import sharing
from engine.explain.notation import decimal_places, listed, sentence, written
from engine.explain.telling import expression
from engine.gate.arithmetic import evaluate

RULE = "shortcut.contradicted"
_MOST_LINES = 3
_COMPARING = ("difference", "scale", "partition")


def put_back(plan: Plan, guess: Fraction) -> Remark | None:
    """None if there is no short way to show it."""
    index = plan.asked.amounts[0]
    if index not in plan.made_by:
        return None
    return _Check(plan, f"Try {plan.styled(index, guess)}.").through(plan.made_by[index], guess)


class _Check:
    def __init__(self, plan: Plan, opening: str) -> None:
        self.plan, self.opening = plan, opening
        self.lines: list[str] = []

    def shown(self, index: int, value: Fraction) -> str:
        """No child is shown £3 1/3, or 85 5/12%."""
        plan = self.plan
        percent = plan.is_percent(index)
        places = decimal_places(value * 100 if percent else value)
        in_parts = plan.in_fractions or index in plan.shares or plan.asked.form == "fraction"
        if (places is not None and places <= 2) or (
            in_parts and not percent and not plan.amounts[index].symbol
        ):
            return plan.styled(index, value)
        return f"about {plan.styled(index, round(value, 2))}"

    def ending(self, but: str, index: int) -> Remark:
        lines = ", and ".join(filter(None, (", ".join(self.lines[:-1]), *self.lines[-1:])))
        then = sentence(f"then {lines}") if self.lines else ""
        text = " ".join(filter(None, (self.opening, then, sentence(but)))).replace(
            "= about", "is about"
        )
        return Remark(RULE, text, self.plan.amounts[index].span)

    def reached(self, step: Step, index: int, value: Fraction, working: str) -> Remark | None:
        """The guess makes the amount at `index`, an operand of `step`, worth `value`."""
        plan, owner = self.plan, self.plan.amounts[index].owner
        if value == plan.values[index] or len(self.lines) == _MOST_LINES:
            return None
        compared = (
            plan.relation(step).kind in _COMPARING and owner != plan.amounts[step.result].owner
        )
        whose = f" for {owner}" if compared and owner.istitle() and " " not in owner else ""
        result = self.shown(index, value)
        self.lines.append(f"{working} {result}{whose}")
        if index in plan.percentages:
            index = plan.made_by[index].operands[0]
        if index not in plan.made_by:
            told = plan.clause_at(plan.amounts[index].span)
            return self.ending(f"but the story says {told or plan.quantity(index)}", index)
        if result.startswith("about"):
            return self.ending(f"but the story makes that {plan.quantity(index)}", index)
        return self.through(plan.made_by[index], value)

    def through(self, step: Step, value: Fraction) -> Remark | None:
        plan = self.plan
        if value.denominator > 1 and plan.amounts[step.result].whole:
            things = plan.noun(step.result)[1] or "them"
            return self.ending(f"but we need a whole number of {things}", step.operands[0])
        if plan.relation(step).kind == "condition":
            return None
        if plan.changes_nothing(step):
            index = next((i for i in step.operands if i in plan.made_by), None)
            if index is None or not step.value:
                return None
            return self.through(plan.made_by[index], value * plan.values[index] / step.value)
        if step.operation in DIVISIONS:
            return self.division(step, value)
        if step.operation == "system":
            return self.system(step, value)
        if step.operation == "sum":
            return self.sum(step, value)
        if step.operation in ("multiply", "divide") and len(step.operands) == 2:
            return self.product(step, value)
        return None

    def checked(self, step: Step) -> int:
        """The operand to work back to: one that was found, or else the first that was given."""
        plan = self.plan
        found = [i for i in step.operands if i in plan.made_by and i not in plan.percentages]
        found = [i for i in found if plan.relation(plan.made_by[i]).kind != "condition"]
        given = [i for i in step.operands if plan.amounts[i].source == "text"]
        return (found[-1:] or given or step.operands)[0]

    def sum(self, step: Step, value: Fraction) -> Remark | None:
        plan, index = self.plan, self.checked(step)
        signs = dict(zip(step.operands, step.signs, strict=True))
        others = [i for i in signs if i != index]
        terms = [(value, plan.styled(step.result, value), signs[index])]
        terms += [(plan.values[i], plan.number(i), -signs[i] * signs[index]) for i in others]
        values, numbers, ways = zip(*sorted(terms, key=lambda term: -term[2]), strict=True)
        implied = evaluate("sum", values, ways)
        if implied > 0 or plan.amounts[index].signed or not others:
            return self.reached(step, index, implied, f"{expression('sum', numbers, ways)} =")
        if not plan.values[index]:
            return None
        known = expression("sum", [plan.number(i) for i in others], [signs[i] for i in others])
        if signs[index] > 0:
            return self.ending(
                f"but it has to be more than {known}, which is only part of it", others[0]
            )
        why = (
            "the bigger amount"
            if plan.relation(step).kind == "difference"
            else "what we take away from"
        )
        return self.ending(f"but it has to be less than {known}, which is {why}", others[0])

    def product(self, step: Step, value: Fraction) -> Remark | None:
        plan, relation = self.plan, self.plan.relation(step)
        tried, (first, second) = plan.styled(step.result, value), step.operands
        scales, factor = relation.kind == "scale", relation.terms[0]
        if step.operation == "divide":
            pair = [plan.number(second), tried][:: -1 if scales and step.result == factor else 1]
            share = scales and (value if step.result == factor else plan.values[second]) < 1
            working = f"{pair[0]} {'of' if share else '×'} {pair[1]} ="
            return self.reached(step, first, value * plan.values[second], working)
        whole = relation.terms[-1]
        if scales and plan.values[factor] < 1 and plan.values[whole]:
            working = f"{tried} out of {plan.number(whole)} is"
            return self.reached(step, factor, value / plan.values[whole], working)
        index, (count, each) = self.checked(step), plan.groups(relation)
        if (
            index not in plan.made_by
            and plan.amounts[each].source == "text"
            and relation.kind != "conversion"
        ):
            index = each
        by = second if index == first else first
        if not plan.values[by]:
            return None
        implied, size = value / plan.values[by], plan.number(by)
        counted = not plan.amounts[step.result].dimension
        in_wholes = plan.values[index].denominator == plan.values[by].denominator == 1
        if implied.denominator > 1 and counted and in_wholes and not plan.is_hundred(by):
            groups = f"{size} equal groups" if by == count else f"groups of {size}"
            return self.ending(f"but {tried} cannot be split into {groups}", index)
        if plan.is_hundred(by):
            return self.reached(step, index, implied, f"{tried} is")
        return self.reached(step, index, implied, f"{expression('divide', [tried, size])} =")

    def division(self, step: Step, value: Fraction) -> Remark:
        plan, (total, by) = self.plan, step.operands
        tried, size, there = written(value), plan.number(by), plan.quantity(total)
        if step.operation == "remainder":
            if value >= plan.values[by]:
                return self.ending(f"but {tried} left over would make another group of {size}", by)
            used = plan.like(total, plan.values[total] - value)
            self.lines.append(f"{plan.number(total)} − {tried} = {used}")
            return self.ending(f"but {used} cannot be split into groups of {size}", by)
        gap = plan.values[total] - value * plan.values[by]
        self.lines.append(f"{tried} × {size} = {plan.like(total, value * plan.values[by])}")
        if gap > 0:
            still = "" if step.operation == "ceil" else ", which is enough for more"
            return self.ending(
                f"that leaves out {plan.like(total, gap)} of the {there}{still}", total
            )
        if step.operation == "ceil":
            return self.ending(f"that is more than the {there}, so fewer would do", total)
        return self.ending(f"but the story has only {there}", total)

    def system(self, step: Step, value: Fraction) -> Remark | None:
        plan, found = self.plan, sharing(self.plan, step)
        if found is None or not found.shares[step.result].parts:
            return None
        own, relation = found.shares[step.result], found.closing
        one = (value - own.extra) / own.parts
        values = {index: share.parts * one + share.extra for index, share in found.shares.items()}
        given = next((i for i in (relation.left, *relation.terms) if i in step.operands), None)
        if relation.form != "sum" or given is None or min(values.values()) < 0:
            return None
        signs = {relation.left: -1, **dict(zip(relation.terms, relation.signs, strict=True))}
        ways = {index: -sign * signs[given] for index, sign in signs.items() if index != given}
        terms = sorted(ways, key=lambda index: -ways[index])
        numbers = [self.shown(index, values[index]) for index in terms]
        if any(number.startswith("about") for number in numbers):
            return None
        self.lines = [f"the amounts would be {listed(numbers)}"]
        for index, made in found.derived:
            if made.form == "product" and plan.values[made.terms[0]] < 1 and index in terms:
                factor, whole = made.terms[0], made.terms[-1]
                share = f"{plan.number(factor)} of {self.shown(whole, values[whole])}"
                self.lines = [f"{share} is {self.shown(index, values[index])}"]
        signed = [ways[index] for index in terms]
        implied = evaluate("sum", [values[index] for index in terms], signed)
        return self.reached(step, given, implied, f"{expression('sum', numbers, signed)} =")
