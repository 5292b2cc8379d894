"""Why a shortcut falls, computed from the reading that was verified."""

from collections.abc import Sequence
from fractions import Fraction

from engine.core.model import Amount, Candidate, Clause, Remark
from engine.core.refusal import Span
from engine.explain.notation import clause_mark, listed, quote, sentence
from engine.explain.telling import Telling, expression
from engine.gate.arithmetic import evaluate


def overlap(a: Span | None, b: Span | None) -> bool:
    return a is not None and b is not None and a[0] < b[1] and b[0] < a[1]


def used_spans(shortcut: Candidate) -> list[Span]:
    operands = (shortcut.amounts[index] for step in shortcut.steps for index in step.operands)
    return [amount.span for amount in operands if amount.span]


def same_working(shortcut: Candidate, story: Telling) -> bool:
    """Whether the shortcut takes the reading's own numbers to the reading's own value."""
    steps = story.candidate.steps
    if not steps or steps[-1].value != shortcut.steps[-1].value:
        return False
    return not _unneeded(shortcut, story) and not _left_out(shortcut, story)


def eliminate(shortcut: Candidate, story: Telling | None, clauses: Sequence[Clause]) -> Remark:
    """`story` tells the committed chain; it is None when the problem is refused."""
    span, value = shortcut.choices[0].span, shortcut.steps[-1].value
    if story is None:
        return Remark("shortcut.unchecked", "Nothing in the story was shown to support it.", span)
    asked = story.candidate.asked
    assert asked is not None
    if asked.form not in ("number", "fraction") or len(asked.amounts) > 1:
        text = "The question does not ask for one plain number."
        return Remark("shortcut.wrong-form", text, asked.span)
    if value == story.values[asked.amounts[0]]:
        text = "It lands on the same number, but only by luck: it does not follow the story."
        return Remark("shortcut.lucky", text, span)
    return (
        _units_clash(shortcut, story)
        or _new_actor(shortcut, story)
        or _earlier_moment(shortcut, story)
        or _unneeded(shortcut, story)
        or _left_out(shortcut, story)
        or _wrong_move(shortcut, story)
        or _contradicted(value, asked.amounts[0], story, clauses)
    )


def _as_read(story: Telling, span: Span | None) -> Amount | None:
    return next((a for a in story.amounts if a.source == "text" and overlap(a.span, span)), None)


def _units_clash(shortcut: Candidate, story: Telling) -> Remark | None:
    for step in shortcut.steps:
        read = [_as_read(story, shortcut.amounts[index].span) for index in step.operands]
        named = [amount for amount in read if amount and amount.noun[1]]
        for other in named[1:]:
            a, b = named[0].noun[1], other.noun[1]
            if step.operation == "sum" and other.dimension != named[0].dimension and a != b:
                verb = "taken from one another" if -1 in step.signs else "added together"
                a, b = ("percentages" if noun == "percent" else noun for noun in (a, b))
                text = f"{a} and {b} cannot be {verb}"
                if any(story.relation(s).kind == "conversion" for s in story.candidate.steps):
                    text += " as they stand"
                text = sentence(text)
                return Remark("shortcut.units-clash", text, other.span)
    return None


def _unneeded(shortcut: Candidate, story: Telling) -> Remark | None:
    for remark in story.candidate.unneeded:
        if any(overlap(remark.span, span) for span in used_spans(shortcut)):
            text = f"It uses {quote(story.text, remark.span)}, which the question does not need."
            return Remark("shortcut.unneeded-number", text, remark.span)
    return None


def _new_actor(shortcut: Candidate, story: Telling) -> Remark | None:
    asked = story.candidate.asked
    if shortcut.choices[0].rule != "shortcut.gains-and-losses" or asked is None:
        return None
    owner = story.amounts[asked.amounts[0]].owner
    for span in used_spans(shortcut):
        amount = _as_read(story, span)
        unneeded = any(overlap(remark.span, span) for remark in story.candidate.unneeded)
        if unneeded and amount and _two_people(amount.owner, owner):
            text = f"{quote(story.text, span)} is about {amount.owner}, not {owner}."
            return Remark("shortcut.new-actor", text, span)
    return None


def _two_people(a: str, b: str) -> bool:
    return a.istitle() and b.istitle() and not set(a.split()) & set(b.split())


def _earlier_moment(shortcut: Candidate, story: Telling) -> Remark | None:
    steps, asked = story.candidate.steps, story.candidate.asked
    if not steps or asked is None or shortcut.choices[0].rule != "shortcut.gains-and-losses":
        return None
    relation = story.relation(steps[-1])
    if relation.kind != "change" or relation.terms[0] != asked.amounts[0]:
        return None
    text = "It works forwards, but the question asks about an earlier moment, before the change."
    return Remark("shortcut.earlier-moment", text, asked.span)


def _left_out(shortcut: Candidate, story: Telling) -> Remark | None:
    spans = used_spans(shortcut)
    ones_idle = all(step.operation != "sum" for step in story.candidate.steps)
    missed = [
        amount.span
        for amount in (story.amounts[index] for index in story.givens())
        if amount.source == "text"
        and (amount.value != 1 or not ones_idle)
        and not any(overlap(amount.span, span) for span in spans)
    ]
    if not missed:
        return None
    words = listed(list(dict.fromkeys(quote(story.text, span) for span in missed)))
    return Remark("shortcut.left-out", f"It leaves out {words}, which the answer needs.", missed[0])


def _wrong_move(shortcut: Candidate, story: Telling) -> Remark | None:
    """A number is treated in a way that the story rules out. Putting the value back into the
    story says more, so that is preferred wherever the last step works backwards.
    """
    steps = story.candidate.steps
    if not steps or story.relation(steps[-1]).left != steps[-1].result:
        return None
    moves = {step.operation for step in shortcut.steps}
    if "sum" not in moves and all(step.operation == "sum" for step in steps):
        verb = "multiplies" if "multiply" in moves else "divides"
        text = f"It {verb}, but these amounts do not come in equal groups."
        return Remark("shortcut.no-groups", text, story.relation(steps[-1]).span)
    signs = {
        span: sign
        for step in shortcut.steps
        for index, sign in zip(step.operands, step.signs, strict=False)
        if (span := shortcut.amounts[index].span)
    }
    last = steps[-1]
    for index, due in zip(last.operands, last.signs, strict=False):
        amount = story.amounts[index]
        if any(sign != due and overlap(span, amount.span) for span, sign in signs.items()):
            does, should = ("takes away", "added") if due > 0 else ("adds", "taken away")
            text = f"It {does} {story.quantity(index)}, which must be {should}."
            return Remark("shortcut.wrong-direction", text, amount.span)
    relation = story.relation(last)
    if moves == {"sum"} and relation.kind == "rate" and last.operation == "multiply":
        count, each = relation.terms[0], relation.terms[-1]
        text = f"{story.quantity(each)} must be counted {story.number(count)} times, not once"
        if story.values[count] > 1 and not story.amounts[count].symbol:
            return Remark("shortcut.groups-ignored", sentence(f"the {text}"), relation.span)
    return None


def _contradicted(
    value: Fraction, target: int, story: Telling, clauses: Sequence[Clause]
) -> Remark:
    """Put the shortcut's value back into the story, and show the fact that it breaks."""
    step = next((s for s in story.candidate.steps if s.result == target), None)
    guess, right = story.like(target, value), story.number(target)
    if step is None or step.operation == "system":
        span = story.relation(step).span if step else story.amounts[target].span
        text = f"{guess} does not fit {_place(span, clauses)}; only {right} does."
        return Remark("shortcut.contradicted", text, span)
    relation = story.relation(step)
    if relation.left == target:
        text = f"{_place(relation.span, clauses)} gives {story.equation(step)}, not {guess}"
        return Remark("shortcut.contradicted", sentence(text), relation.span)
    values = [value if term == target else story.values[term] for term in relation.terms]
    numbers = [guess if term == target else story.number(term) for term in relation.terms]
    implied = story.like(relation.left, evaluate(relation.form, values, relation.signs))
    span = story.amounts[relation.left].span or relation.span
    truth = f"the story says {story.quantity(relation.left)}"
    text = (
        f"Try {guess} in {_place(relation.span, clauses)}: "
        f"{expression(relation.form, numbers, relation.signs)} = {implied}, but {truth}"
    )
    return Remark("shortcut.contradicted", sentence(text), span)


def _place(span: Span | None, clauses: Sequence[Clause]) -> str:
    marks = [clause_mark(i) for i, clause in enumerate(clauses) if overlap(clause.span, span)]
    return f"clause {marks[0]}" if len(marks) == 1 else "the story"
