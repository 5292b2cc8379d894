"""Why a keyword shortcut falls, computed from the chain that holds."""

from engine.core.model import Amount, Candidate, Remark
from engine.core.refusal import Span
from engine.explain.lesson import Plan
from engine.explain.mistakes.checking import put_back
from engine.explain.notation import listed, quote, sentence
from engine.explain.telling import Telling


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


def eliminate(shortcut: Candidate, story: Plan) -> Remark:
    span, value = shortcut.choices[0].span, shortcut.steps[-1].value
    asked = story.asked
    if asked.form not in ("number", "fraction") or len(asked.amounts) > 1:
        text = "The question does not ask for one plain number."
        return Remark("shortcut.wrong-form", text, asked.span)
    if value == story.values[asked.amounts[0]]:
        text = "It lands on the same number, but only by luck: it does not follow the story."
        return Remark("shortcut.lucky", text, span)
    return (
        _units_clash(shortcut, story)
        or _new_actor(shortcut, story)
        or _unneeded(shortcut, story)
        or _left_out(shortcut, story)
        or put_back(story, value)
        or Remark("shortcut.contradicted", "It does not follow the story.", span)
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
