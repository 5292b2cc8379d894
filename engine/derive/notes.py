"""What the screen shows of a reading: its numbers, and each clause's role and local result."""

from fractions import Fraction

from engine.lexicon import Lexicon
from engine.meaning.problem import Sentence
from engine.model import Candidate, Clause, Number, Role
from engine.refusal import Span
from engine.story.story import Equation, Story
from engine.text import Token

_UNREAD = ("unread_sentence", "unread_phrase", "unread_question", "unknown_word")


def numbers_in(sentences: list[list[Token]], lexicon: Lexicon) -> tuple[Number, ...]:
    numbers = []
    for sentence in sentences:
        for at, token in enumerate(sentence):
            if token.value is not None:
                after = [t.word for t in sentence[at + 1 : at + 4] if t.word not in ("more", "fewer", "less")]
                unit = lexicon.units.named(after[0]) if after else ""
                entries = [lexicon.entry(word) for word in after if word.isalpha()]
                plural = next((entry.noun for entry in entries if entry.plural or not (entry.noun or entry.adjective)), "")
                numbers.append(Number(token.value, token.span, unit or plural, unit))
    return tuple(numbers)


def _inside(inner: Span | None, outer: Span) -> bool:
    return inner is not None and outer[0] <= inner[0] < outer[1]


def _written(story: Story, at: int) -> str:
    var = story.vars[at]
    if var.value is None:
        return story.label(at)
    if var.source != "text" or var.span is None:
        return str(var.value)
    typed = story.quote(var.span)
    typed = typed if typed[0].isdigit() or var.value.denominator > 1 else str(Fraction(var.value))
    signs = {"dollar": "${}", "sterling": "£{}", "euro": "€{}", "percent": "{}%"}
    return signs.get(var.unit or "", "{}").format(typed)


def _equation(story: Story, equation: Equation) -> str:
    terms = [_written(story, term) for term in equation.terms]
    if equation.form == "sum":
        right = " ".join(f"{'+' if sign > 0 else '−'} {term}" for sign, term in zip(equation.signs, terms, strict=True)).removeprefix("+ ")
    else:
        right = " × ".join(terms)
    return f"{_written(story, equation.left)} = {right}"


def _note(story: Story, span: Span, stated: int) -> tuple[Role, str]:
    target = story.target
    if target and _inside(target.span, span):
        return "question", f"Asked: {story.label(target.vars[0])}"
    relations = [e for e in story.equations[:stated] if _inside(e.span, span) and e.form in ("sum", "product")]
    related = {at for e in relations for at in e.terms if story.vars[at].quantity is None}
    givens = [at for at, var in enumerate(story.vars) if var.source == "text" and _inside(var.span, span) and at not in related]
    notes = [f"{story.label(at)} = {_written(story, at)}" for at in givens] + [_equation(story, e) for e in relations]
    notes += [f"{story.label(q.var)} = {'the rest' if q.has('rest') else '?'}" for q in story.quantities if _inside(q.span, span) and (q.has("rest") and q.stated or q.status == "vague" and not q.has("bare"))]
    if any(_inside(choice.span, span) for choice in story.choices) and notes:
        return "held", "; ".join(notes)
    within = any(_inside(count.span, span) and _inside(rate.span, span) for _, _, count, rate in story.groupings)
    role: Role = "relation" if relations else "result" if within else "quantity" if notes else "context"
    return role, "; ".join(notes)


def clause_notes(story: Story, spans: list[Span], sentences: list[Sentence], candidate: Candidate) -> tuple[Clause, ...]:
    fault = candidate.fault
    clauses = []
    for span in sorted(spans):
        if fault and fault.code in _UNREAD and _inside(fault.span, span):
            clauses.append(Clause(span, "unread"))
        elif span in story.conditions:
            clauses.append(Clause(span, "condition", rewritten=story.conditions[span]))
        else:
            clauses.append(Clause(span, *_note(story, span, story.stated if story.stated >= 0 else len(story.equations))))
    clauses += [Clause(s.span, "unread") for s in sentences if not any(_inside(span, s.span) for span in spans)]
    return tuple(sorted(clauses, key=lambda clause: clause.span))
