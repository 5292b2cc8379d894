"""Misconceptions about parts and wholes: fractions, percentages, ratio and scaling."""

from collections.abc import Iterator
from fractions import Fraction

from engine.core.model import Relation, Step
from engine.explain.lesson import Plan
from engine.explain.lesson.fractions import fraction_at
from engine.explain.lesson.rearranging import LOTS
from engine.explain.mistakes.mistake import (
    Idea,
    Mistake,
    Mistakes,
    Sum,
    amount,
    carried,
    instead,
    pairs,
    plain,
)
from engine.explain.notation import written

_WHOLE = "What is the whole here? Can you show it on a bar?"
_PARTS = "How many equal parts are there, and which of them does the question ask about?"


def _portions(plan: Plan) -> Iterator[tuple[Step, Relation, int, int]]:
    """Each fraction or percentage of the story, with the step that uses it, and its whole."""
    for step in plan.steps:
        for relation in plan.relations(step):
            if relation.kind == "scale" and relation.form == "product" and len(relation.terms) == 2:
                factor, whole = relation.terms
                if factor in step.operands and (
                    plan.is_percent(factor) or fraction_at(plan, factor)
                ):
                    yield step, relation, factor, whole


def _of(plan: Plan, factor: int, whole: Sum) -> Sum:
    return Sum(plan.values[factor] * whole.value, f"{plan.number(factor)} of {whole.text}", "×")


def other_share(plan: Plan) -> Mistakes:
    wanted = plan.asked.amounts[0]
    for step in plan.steps:
        relations = plan.relations(step) if step.operation == "system" else []
        shares = {i: r for r in relations for i in (r.left, *r.terms) if i not in step.operands}
        for index in sorted(shares.keys() - plan.made_by.keys() - {wanted}):
            if (
                index in plan.values
                and plan.amounts[index].dimension == plan.amounts[wanted].dimension
            ):
                label = (
                    plan.sought(index) if plan.candidate.origin == "reading" else "the other amount"
                )
                question = "Whose amount have you found? Is that the one the question asks for?"
                idea = Idea(
                    "other_share",
                    f"give {label}" * all(r.kind != "change" for r in relations),
                    f"This is {label}, not what was asked.",
                    question,
                )
                yield from instead(plan, idea, _worked(plan, index, relations))
    for step, _, factor, whole in _portions(plan):
        if step.operation == "multiply" and step.result == wanted and plan.values[factor] < 1:
            message = f"This is what is left after {plan.number(factor)}, not that part itself."
            idea = Idea("other_share", "give the other part", message, _PARTS)
            rest = amount(plan, whole).then("−", _of(plan, factor, amount(plan, whole)))
            yield from instead(plan, idea, rest)


def _worked(plan: Plan, index: int, relations: list[Relation]) -> Sum:
    for relation in relations:
        if relation.left == index and len(relation.terms) == 2:
            first, second = (amount(plan, term) for term in relation.terms)
            sign = "×" if relation.form == "product" else "+" if relation.signs[1] > 0 else "−"
            return first.then(sign, second)
    return amount(plan, index)


def wrong_whole(plan: Plan) -> Mistakes:
    for step, relation, factor, whole in _portions(plan):
        share, maker = plan.number(factor), plan.made_by.get(whole)
        if step.operation == "multiply" and maker and maker.signs[:2] == (1, -1):
            start = amount(plan, maker.operands[0])
            message = f"{share} was taken of the first amount, not of what was left."
            idea = Idea(
                "wrong_whole", f"take {share} of the first amount", message, f"{share} of what?"
            )
            yield from carried(plan, idea, step.result, _of(plan, factor, start))
        known = [i for i in step.operands if i != factor and i not in plan.percentages]
        if step.result != whole or len(known) != 1:
            continue
        part = amount(plan, known[0])
        message = f"{part.text} was taken to be the whole, but it is the whole that is missing."
        idea = Idea("part_for_whole", f"take {part.text} as the whole", message, _WHOLE)
        if known[0] == relation.left:
            yield from carried(plan, idea, whole, _of(plan, factor, part))
            continue
        undo = "+" if part.value < plan.values[whole] else "−"
        yield from carried(plan, idea, whole, part.then(undo, _of(plan, factor, part)))
        again = part.then("−" if undo == "+" else "+", _of(plan, factor, part))
        yield from carried(plan, idea._replace(belief=f"apply the {share} again"), whole, again)
        message = f"{part.text} was taken to be the {share}, but it is the other part."
        idea = Idea("part_for_whole", "", message, _PARTS)
        yield from carried(plan, idea, whole, part.then("÷", amount(plan, factor)))


def fraction_misread(plan: Plan) -> Mistakes:
    for step, relation, factor, whole in _portions(plan):
        finds_part = step.operation == "multiply"
        known = whole if finds_part else relation.left
        if known not in step.operands:
            continue
        base, share = amount(plan, known), plan.number(factor)
        if plan.is_percent(factor):
            number = plain(plan.values[factor] * 100)
            message = f"{share} was treated as {number.text}, not as a share of the whole."
            idea = Idea(
                "percent_as_amount", "", message, f"What does {share} mean? {share} of what?"
            )
            shown = finds_part and step.result not in plan.asked.amounts
            yield from carried(
                plan,
                idea._replace(belief=f"treat {share} as {number.text}" * shown),
                step.result,
                number,
            )
            for sign in "−÷×+":
                belief = f"divide by {number.text}" * (finds_part and sign == "÷")
                belief += f"take away {number.text}" * (finds_part and sign == "−" and not shown)
                yield from carried(
                    plan, idea._replace(belief=belief), step.result, base.then(sign, number)
                )
            if finds_part:
                idea = Idea(
                    "one_part_only",
                    "find 10% and stop" * (not shown),
                    "Only 10% was found.",
                    _PARTS,
                )
                yield from carried(plan, idea, step.result, base.then("÷", plain(10)))
        elif (fraction := fraction_at(plan, factor)) and not fraction.whole:
            top, bottom = plain(fraction.top), plain(fraction.bottom)
            first, second = (bottom, top) if finds_part else (top, bottom)
            one = f"1/{fraction.bottom}"
            if fraction.top > 1:
                idea = Idea(
                    "one_part_only", f"find {one} and stop", f"Only {one} was found.", _PARTS
                )
                yield from carried(plan, idea, step.result, base.then("÷", first))
                message = f"{share} was used as if it were {one}."
                idea = Idea(
                    "fraction_misread",
                    f"treat {share} as {one}" * (not finds_part),
                    message,
                    _PARTS,
                )
                yield from carried(plan, idea, step.result, base.then("×", second))
            message = f"The top and the bottom of {share} were used the wrong way round."
            idea = Idea(
                "fraction_misread", "", message, "What does the bottom number tell you to do?"
            )
            yield from carried(plan, idea, step.result, base.then("÷", second).then("×", first))
            message = f"{share} was treated as the number {bottom.text}."
            idea = Idea("fraction_misread", "", message, _PARTS)
            yield from carried(plan, idea, step.result, bottom)
            yield from carried(
                plan, idea, step.result, base.then("−" if finds_part else "+", bottom)
            )


def ratio_misread(plan: Plan) -> Mistakes:
    for step in plan.steps:
        if step.operation != "system":
            continue
        relations = plan.relations(step)
        factors = [
            r.terms[0] for r in relations if r.kind == "scale" and r.terms[0] in step.operands
        ]
        terms = [amount(plan, i) for i in factors if plan.values[i].denominator == 1]
        known = [
            amount(plan, i) for i in step.operands if i not in factors and i not in plan.percentages
        ]
        if terms and len(known) == 1:
            total, ratio = known[0], any(map(plan.is_ratio_term, factors))
            for term in reversed(terms):
                message = (
                    f"{total.text} was split into {term.text} parts, so the parts were miscounted."
                )
                belief = (
                    "read the ratio as a fraction"
                    if ratio
                    else f"divide {total.text} by {term.text}"
                )
                idea = Idea("parts_miscounted", belief, message, _PARTS)
                if ratio and len(terms) == 2 and term.value > min(t.value for t in terms):
                    low = min(terms)
                    yield from instead(
                        plan,
                        idea._replace(
                            message=f"{low.text}:{term.text} was read as {low.text}/{term.text}."
                        ),
                        total.then("÷", term).then("×", low),
                    )
                idea = idea._replace(belief=belief * (not ratio))
                yield from carried(plan, idea, step.result, total.then("÷", term))
                yield from instead(plan, idea._replace(belief=""), total.then("÷", term))
            if terms[1:]:
                message = f"{total.text} was taken to be the total, but it is the difference."
                parts = sum((term.value for term in terms), Fraction(0))
                idea = Idea("parts_miscounted", "", message, _PARTS)
                yield from carried(plan, idea, step.result, total.then("÷", plain(parts)))
                idea = Idea("stopped_early", "", "This counts the parts, and stops there.", _PARTS)
                yield from instead(plan, idea, Sum(parts, " + ".join(term.text for term in terms)))
            idea = Idea("parts_miscounted", "", f"{total.text} was taken to be one part.", _PARTS)
            yield from carried(plan, idea, step.result, total)
        totals = [r for r in relations if r.kind == "partition" and r.left in step.operands]
        for relation in totals:
            total = amount(plan, relation.left)
            half = total.then("÷", plain(len(relation.terms)))
            question = "Do they all get the same? Who gets more?"
            idea = Idea("shared_equally", "share it equally", "It was shared equally.", question)
            yield from instead(plan, idea, half)
            for gap in (r.terms[-1] for r in relations if r.kind == "difference"):
                message = "It was halved before the difference was taken off, so the gap doubled."
                question = "Add your two amounts, then compare them. Do both facts fit?"
                larger = plan.values[plan.asked.amounts[0]] > half.value
                for sign in "+−" if larger else "−+":
                    belief = "halve first, then use the difference" * ((sign == "+") == larger)
                    idea = Idea("halved_first", belief, message, question)
                    yield from instead(plan, idea, half.then(sign, amount(plan, gap)))


def added_not_scaled(plan: Plan) -> Mistakes:
    """From "a goes with b", a pupil adds to b whatever was added to a."""
    for last in pairs(plan, "multiply", "divide"):
        for index in last.operands:
            first = plan.made_by.get(index)
            if first is None or first.operation != "divide" or len(first.operands) != 2:
                continue
            relations = plan.relation(first), plan.relation(last)
            if index in plan.percentages or not all(
                r.kind == "rate" or r.cue == "ratio" for r in relations
            ):
                continue
            other = amount(plan, next((i for i in last.operands if i != index), index))
            top, bottom = (amount(plan, i) for i in first.operands)
            if last.operation == "divide":
                top, bottom = bottom, top
            start, new = (other, top) if relations[0].cue == LOTS else (top, other)
            more = new.value > bottom.value
            gap = new.then("−", bottom) if more else bottom.then("−", new)
            message = "The same amount was added to both, but they must be multiplied alike."
            question = "If one amount doubled, what would happen to the other?"
            idea = Idea("added_not_scaled", "add the same amount to both", message, question)
            yield from carried(plan, idea, last.result, start.then("+" if more else "−", gap))
            message = "This is only how much the amount changes by."
            idea = Idea("stopped_early", "", message, "Is that all of it, or only the extra?")
            yield from carried(plan, idea, last.result, start.then("÷", bottom).then("×", gap))
            message = f"{start.text} was taken to go with just one, but it goes with {bottom.text}."
            idea = Idea(
                "step_left_out",
                "multiply without finding one first",
                message,
                "What is it for just one?",
            )
            yield from carried(plan, idea, last.result, start.then("×", new))
            idea = Idea(
                "ratio_reversed", "", "The two amounts were matched the wrong way round.", question
            )
            yield from carried(plan, idea, last.result, top.then("÷", other).then("×", bottom))


def share_misread(plan: Plan) -> Mistakes:
    """A fraction, a percentage or a ratio is asked for."""
    if plan.asked.form == "ratio":
        values = tuple(plan.values[index] for index in plan.asked.amounts)
        question = "Which amount does the question name first?"
        wrong = [
            (
                Idea(
                    "ratio_reversed",
                    "write it the other way round",
                    "The ratio is the wrong way round.",
                    question,
                ),
                values[::-1],
            )
        ]
        idea = Idea(
            "part_for_whole",
            "compare a part with the whole",
            "A part was compared with the whole, not with the other part.",
            "Which two amounts does the question compare?",
        )
        wrong += [(idea, (values[0], sum(values, Fraction(0))))] * (len(values) == 2)
        if len(values) == 2 and values[1] > values[0]:
            idea = idea._replace(belief="", message="The wrong two amounts were compared.")
            wrong.append((idea, (values[0], values[1] - values[0])))
        for idea, terms in wrong:
            first, second = (plan.quantity(index) for index in plan.asked.amounts[:2])
            breaks = f"That would compare {written(terms[0])} with {written(terms[1])}. "
            breaks += f"But the question compares {first} with {second}."
            yield Mistake(idea, terms, ":".join(map(written, terms)), breaks)
    for step in pairs(plan, "divide"):
        relation = plan.relation(step)
        if relation.kind != "scale" or step.result != relation.terms[0] or not 0 < step.value < 1:
            continue
        part, whole = (amount(plan, index) for index in step.operands)
        rest, maker = whole.then("−", part), plan.made_by.get(step.operands[0])
        if maker and plan.relation(maker).kind == "difference":
            other = next((i for i in maker.operands if i != step.operands[1]), step.operands[1])
            message = "The change was compared with the new amount, not with the first one."
            idea = Idea("wrong_whole", "compare with the new amount", message, _WHOLE)
            yield from carried(plan, idea, step.result, part.then("÷", amount(plan, other)))
            continue
        message = "One part was compared with the other part, not with the whole."
        idea = Idea("part_for_whole", "compare the part with the other part", message, _WHOLE)
        yield from carried(plan, idea, step.result, part.then("÷", rest))
        idea = Idea(
            "other_share", "give the other part", "This is the share of the other part.", _PARTS
        )
        yield from carried(plan, idea, step.result, rest.then("÷", whole))
        idea = Idea("wrong_whole", "", "The part was added to a whole that already has it.", _WHOLE)
        yield from carried(plan, idea, step.result, part.then("÷", whole.then("+", part)))
