"""Misreadings of what to do: the keyword's operation, stopping early, a number misused."""

from fractions import Fraction
from itertools import combinations

from engine.core.model import Number, Step
from engine.explain.lesson import Plan, teach
from engine.explain.lesson.remainders import DIVISIONS
from engine.explain.mistakes.mistake import (
    Idea,
    Mistakes,
    Sum,
    amount,
    by_size,
    carried,
    instead,
    pairs,
    plain,
)
from engine.explain.notation import quote

_DONE = {"+": "added", "−": "subtracted", "×": "multiplied", "÷": "divided"}
_DO = {"+": "add", "−": "take away", "×": "multiply", "÷": "divide"}
_DOING = {"+": "adding", "−": "taking away", "×": "multiplying", "÷": "dividing"}
_KEYWORDS = dict.fromkeys(("more", "older", "taller", "longer", "heavier"), "+") | {"times": "×"}
_KEYWORDS |= dict.fromkeys(("fewer", "less", "younger", "shorter", "lighter"), "−") | {"twice": "×"}
_ACT_IT_OUT = "Can you draw the story or act it out? Should the amount get bigger or smaller?"
_WHAT_IT_COUNTS = "What does your number stand for? Is that what the question asks for?"
_RETELL = "Can you tell the story without its numbers? What does each number count?"
_MOST_NUMBERS = 6


def sign_of(step: Step) -> str:
    if step.operation == "sum":
        return "−" if -1 in step.signs else "+"
    return "×" if step.operation == "multiply" else "÷"


def keyword(plan: Plan) -> Mistakes:
    """The story's word points one way, and the sum goes the other."""
    for step in pairs(plan, "sum", "multiply", "divide"):
        relation, sign = plan.relation(step), sign_of(step)
        link = relation.terms[-1 if relation.kind == "difference" else 0]
        turned = {"+": "−", "−": "+", "×": "÷", "÷": "×"}[sign]
        large, small = by_size(plan, step)
        stated = step.result == link or plan.amounts[link].source == "text"
        scales = relation.kind == "scale" and relation.cue != "ratio" and plan.values[link] > 1
        if stated and ((relation.kind == "difference" and step.operation == "sum") or scales):
            belief = "add the two amounts" if step.result == link else "turn the comparison round"
            if turned == _KEYWORDS.get(relation.cue) and f" {relation.cue} " in plan.text:
                belief = f"“{relation.cue}” means {_DO[turned]}"
            elif scales and step.result == link:
                belief = ""
            # After a system, its own misreadings are the tempting ones.
            belief *= all(each.operation != "system" for each in plan.steps)
            if step.result == link:
                message = f"The two amounts were {_DONE[turned]}, not compared."
                idea = Idea("wrong_operation", belief, message, "Which is bigger, and by how much?")
            else:
                message = f"The comparison {quote(plan.text, relation.span)} was turned round."
                question = "Which amount is the bigger one? Does your answer show that?"
                idea = Idea("comparison_reversed", belief, message, question)
            yield from carried(plan, idea, step.result, large.then(turned, small))
        elif relation.kind == "change" and step.operation == "sum" and step.result != relation.left:
            grows = relation.signs[-1] > 0
            if grows == (turned == "+"):
                belief = "some are added, so add" if grows else "some are taken away, so take away"
                message = (
                    "The sum followed the action of the story, but the result is already known."
                )
                question = "Which amount is missing: the start, the change or the end?"
                idea = Idea("keyword_shortcut", belief, message, question)
                yield from carried(plan, idea, step.result, large.then(turned, small))


def stopped_early(plan: Plan) -> Mistakes:
    wanted = plan.amounts[plan.asked.amounts[0]]
    for step in reversed(plan.steps):
        index, label = step.result, plan.label(step.result)
        idle = plan.relation(step).kind == "condition" or index in plan.percentages
        if index in plan.asked.amounts or idle:
            continue
        alike = plan.amounts[index].dimension == wanted.dimension
        converted = plan.relation(step).kind == "conversion"
        named = (
            label
            and not label.startswith(("the amount", "the result"))
            and label != "the money"
            and not converted
        )
        named = named and plan.candidate.origin == "reading"
        found = plan.sought(index) if named else "an amount on the way"
        belief = f"stop at {found}" if named else "stop before the last step"
        idea = Idea(
            "stopped_early",
            belief * alike,
            f"This finds {found}, and stops there.",
            _WHAT_IT_COUNTS,
        )
        yield from instead(plan, idea, Sum(step.value, plan.working(step)))


def stopped_within_a_step(plan: Plan) -> Mistakes:
    for step in teach(plan):
        if step.value is not None and step.working and step.amount is None:
            message = f"This answers “{step.question}” and stops there."
            idea = Idea("stopped_early", "", message, _WHAT_IT_COUNTS)
            yield from instead(plan, idea, Sum(step.value, step.working))


def went_too_far(plan: Plan) -> Mistakes:
    """One of two compared amounts is asked for, and both are given together."""
    for step in pairs(plan, "sum", "multiply", "divide")[-1:]:
        relation = plan.relation(step)
        pair = (relation.left, relation.terms[0 if relation.form == "sum" else -1])
        if (
            relation.kind in ("difference", "scale")
            and step.result in pair
            and relation.cue != "of"
        ):
            known = [i for i in plan.givens() if plan.amounts[i].span and not plan.is_ratio_term(i)]
            other = known[0] if relation.cue == "ratio" and known else sum(pair) - step.result
            message = "This is both amounts together, but only one is asked for."
            idea = Idea("total_for_part", "", message, _WHAT_IT_COUNTS)
            yield from instead(plan, idea, amount(plan, other).then("+", amount(plan, step.result)))


def sign_dropped(plan: Plan) -> Mistakes:
    if (right := plan.values[plan.asked.amounts[0]]) < 0 and plan.steps:
        message = "The smaller number was taken from the larger, so the minus sign was lost."
        question = "Can you count it on a number line? Which side of zero do you end on?"
        idea = Idea("smaller_from_larger", "leave out the minus sign", message, question)
        yield from instead(plan, idea, Sum(-right, plan.working(plan.steps[-1])))


def wrong_count(plan: Plan) -> Mistakes:
    """A number that had to be counted, such as the amounts in an average."""
    for index in plan.givens():
        if plan.amounts[index].source == "counted" and (count := plan.values[index]) > 1:
            for wrong in dict.fromkeys((count - 1, count + 1, Fraction(2))):
                message = f"{wrong} was used, but there are {count} to count."
                idea = Idea("miscounted", "", message, "How many are there in the list?")
                yield from carried(plan, idea, index, plain(wrong))


def difference_as_amount(plan: Plan) -> Mistakes:
    """ "4 fewer" is read as having 4."""
    for step in pairs(plan, "sum", "multiply"):
        relation = plan.relation(step)
        link = relation.terms[-1 if relation.kind == "difference" else 0]
        compares = relation.kind == "difference" or (
            relation.kind == "scale" and plan.values[link] > 1
        )
        if (
            compares
            and link in step.operands
            and plan.amounts[link].span
            and relation.cue != "ratio"
        ):
            number = plan.number(link)
            message = f"The {number} of {quote(plan.text, relation.span)} was read as an amount."
            belief = f"take the {number} as the amount itself" * (
                step.result not in plan.asked.amounts
            )
            question = f"Does the {number} tell us how many there are, or how they compare?"
            idea = Idea("difference_as_amount", belief, message, question)
            yield from carried(plan, idea, step.result, amount(plan, link))


def step_left_out(plan: Plan) -> Mistakes:
    for step in plan.steps:
        if step.operation == "sum" and len(step.operands) > 2 and not plan.times_of_day:
            terms = list(zip(step.operands, step.signs, strict=True))
            for at in reversed(range(len(terms))):
                number = plan.number(terms[at][0])
                question = "Have you used every part of the story that matters?"
                idea = Idea(
                    "step_left_out",
                    f"leave out the {number}" * (at == len(terms) - 1),
                    f"The {number} was left out.",
                    question,
                )
                yield from carried(
                    plan, idea, step.result, _total(plan, terms[:at] + terms[at + 1 :])
                )
    for step in pairs(plan, "sum", "multiply", "divide"):
        relation = plan.relation(step)
        if step.result in plan.asked.amounts or relation.kind == "conversion":
            continue
        each = plan.groups(relation)[1] if relation.kind == "rate" else None
        for index in step.operands:
            number, once = plan.number(index), index == each and step.operation == "multiply"
            message = f"The step {plan.working(step)} was left out, and {number} was used instead."
            question = "What must you find out first, before you can answer the question?"
            idea = Idea("step_left_out", f"count the {number} only once" * once, message, question)
            yield from carried(plan, idea, step.result, amount(plan, index))


def _total(plan: Plan, terms: list[tuple[int, int]]) -> Sum:
    total = amount(plan, terms[0][0])
    for index, sign in terms[1:]:
        total = total.then("+" if sign > 0 else "−", amount(plan, index))
    return total


def wrong_operation(plan: Plan) -> Mistakes:
    for step in reversed(pairs(plan, "sum", "multiply", "divide", "floor", "ceil", "remainder")):
        relation, sign = plan.relation(step), sign_of(step)
        large, small = by_size(plan, step)
        # In a longer problem, the only wrong operation that tempts is to add equal groups once.
        tempting = {"+": "−", "−": "+", "×": "+", "÷": "−×"}[sign]
        given = all(plan.amounts[index].source == "text" for index in step.operands)
        if plan.steps[1:] and not (sign == "×" and given and relation.cue != "ratio"):
            tempting = "+" * (sign == "−" and relation.kind == "change" and len(plan.steps) == 2)
        for other in dict.fromkeys((*tempting, *_DONE)):
            if other != sign:
                shown = other in tempting and (
                    step.operation not in DIVISIONS or plan.divides_exactly(step)
                )
                shown &= relation.kind != "conversion" and not any(
                    map(plan.is_percent, step.operands)
                )
                belief = f"{_DO[other]} instead of {_DOING[sign]}"
                message = f"The numbers were {_DONE[other]} instead of {_DONE[sign]}."
                idea = Idea("wrong_operation", belief * shown, message, _ACT_IT_OUT)
                yield from carried(plan, idea, step.result, large.then(other, small))
        if step.operation == "divide":
            by, total = (amount(plan, index) for index in step.operands)
            message = "The division was done the wrong way round."
            idea = Idea("wrong_operation", "", message, "Which amount is being split up?")
            yield from carried(plan, idea, step.result, total.then("÷", by))
    for step in plan.steps:
        if step.operation == "sum" and len(step.operands) > 2 and not plan.times_of_day:
            terms = list(zip(step.operands, step.signs, strict=True))
            for at, (index, way) in reversed(list(enumerate(terms))[1:]):
                done, due = ("+", "−")[::-way]
                number = plan.number(index)
                message = f"{number} was {_DONE[done]} instead of {_DONE[due]}."
                idea = Idea(
                    "wrong_operation", f"{_DO[done]} the {number}" * (way < 0), message, _ACT_IT_OUT
                )
                turned = [*terms[:at], (index, -way), *terms[at + 1 :]]
                yield from carried(plan, idea, step.result, _total(plan, turned))


def unneeded_number(plan: Plan, numbers: tuple[Number, ...]) -> Mistakes:
    spans = [remark.span for remark in plan.candidate.unneeded if remark.span]
    for number in numbers:
        if not any(start < number.span[1] and number.span[0] < end for start, end in spans):
            continue
        typed, spare = quote(plan.text, number.span), plain(number.value)
        message = f"{typed} was used, but the question does not need it."
        question = f"What does {typed} tell us? Does the question ask about that?"
        akin = bool(number.noun) and any(
            number.noun in plan.amounts[i].noun[0] for i in plan.givens()
        )
        idea = Idea("irrelevant_number", f"use the {spare.text} as well" * akin, message, question)
        for last in plan.steps[-1:]:
            if last.operation in ("sum", "multiply", "divide"):
                right = Sum(last.value, plan.working(last), sign_of(last))
                for at, sign in enumerate("−+" if sign_of(last) == "−" else "+−"):
                    yield from instead(
                        plan, idea._replace(belief="") if at else idea, right.then(sign, spare)
                    )
        for index in plan.givens():
            if plan.amounts[index].source == "text":
                yield from carried(plan, idea._replace(belief=""), index, spare)


def numbers_plucked(plan: Plan, numbers: tuple[Number, ...]) -> Mistakes:
    """What is left when the story was not read at all."""
    sums = [plain(number.value) for number in numbers]
    for number, each in zip(numbers, sums, strict=True):
        typed = quote(plan.text, number.span)
        question = f"What does {typed} tell us in the story, and what are we asked to find?"
        yield from instead(
            plan,
            Idea("given_repeated", "", f"{typed} was copied from the problem.", question),
            each,
        )
    if len(sums) == 2 and all(each.text.isdigit() for each in sums):
        idea = Idea("place_value", "", "The two numbers were written side by side.", _RETELL)
        joined = Fraction(sums[0].text + sums[1].text)
        yield from instead(plan, idea, Sum(joined, f"{sums[0].text} beside {sums[1].text}"))
    if len(sums) > 2:
        for sign, kind in (("+", "all_numbers_added"), ("×", "keyword_shortcut")):
            idea = Idea(kind, "", f"Every number in the problem was {_DONE[sign]}.", _RETELL)
            total = sums[0]
            for each in sums[1:]:
                total = total.then(sign, each)
            yield from instead(plan, idea, total)


def two_numbers_plucked(plan: Plan, numbers: tuple[Number, ...]) -> Mistakes:
    values = sorted({number.value for number in numbers} - {Fraction(0), Fraction(1)}, reverse=True)
    for large, small in combinations(values if len(values) <= _MOST_NUMBERS else (), 2):
        for sign, done in _DONE.items():
            message = f"Two of the story's numbers were {done}, without following the story."
            idea = Idea("keyword_shortcut", "", message, _RETELL)
            yield from instead(plan, idea, plain(large).then(sign, plain(small)))
