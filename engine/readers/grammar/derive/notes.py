"""What the screen shows of a reading: its numbers, and each clause's role and local result."""

from collections.abc import Iterator

from engine.core.model import Candidate, Clause, Number, Role
from engine.core.refusal import Span
from engine.readers.grammar.story.story import Equation, Story, Target
from engine.readers.grammar.syntax.sentence import Sentence
from engine.text.lexicon import Lexicon
from engine.text.token import Token

_UNREAD = ("unread_sentence", "unread_phrase", "unread_question", "unknown_word")
_SIGNS = {"dollar": "${}", "sterling": "£{}", "euro": "€{}", "percent": "{}%"}
_LONGEST_PAIR = 60  # characters


def numbers_in(sentences: list[list[Token]], lexicon: Lexicon) -> tuple[Number, ...]:
    numbers = []
    for sentence in sentences:
        for at, token in enumerate(sentence):
            if token.value is not None:
                after = [
                    t.word
                    for t in sentence[at + 1 : at + 4]
                    if t.word not in ("more", "fewer", "less")
                ]
                unit = lexicon.units.named(after[0]) if after else ""
                entries = [lexicon.entry(word) for word in after if word.isalpha()]
                plural = next(
                    (
                        entry.noun
                        for entry in entries
                        if entry.plural or not (entry.noun or entry.adjective)
                    ),
                    "",
                )
                numbers.append(Number(token.value, token.span, unit or plural, unit))
    return tuple(numbers)


def _inside(inner: Span | None, outer: Span) -> bool:
    return inner is not None and outer[0] <= inner[0] < outer[1]


def _label(story: Story, at: int) -> str:
    """Spelled as the story spells it: "air" and not "airs", "metres" and not "meters"."""
    label = story.label(at)
    for word in label.split():
        if word.endswith("s") and word not in story.words and f"of {word[:-1]}" in story.text:
            label = label.replace(word, word[:-1])
        elif word.endswith("ters") and word not in story.words and word[:-3] + "res" in story.words:
            label = label.replace(word, word[:-3] + "res")
    return label


def _written(story: Story, at: int) -> str:
    var = story.vars[at]
    if var.value is None:
        return _label(story, at)
    if var.source != "text" or var.span is None:
        return str(var.value)
    typed = story.quote(var.span)
    return _SIGNS.get(var.unit or "", "{}").format(typed if typed[0].isdigit() else var.value)


def _given(story: Story, at: int) -> str:
    """ "The height = 5 feet". The unit is left out if the label names it."""
    var, label, value = story.vars[at], _label(story, at), _written(story, at)
    if var.span and label == story.quote(var.span):
        return ""
    if var.unit and var.unit not in _SIGNS and var.span and value.replace(",", "")[-1].isdigit():
        after = (token.word for token in story.tokens if token.span[0] >= var.span[1])
        unit = next(after, "")
        named = story.lexicon.units.named
        if named(unit) == var.unit and var.unit not in map(named, label.split()):
            value += f" {unit}"
    return f"{label} = {value}"


def _equation(story: Story, equation: Equation) -> str:
    """A comparison is written from the side that its clause tells of: "Eli's = Noor's − 14"."""
    left, terms, signs = equation.left, equation.terms, equation.signs
    if equation.kind == "difference" and signs == (1, 1):
        scale = story.lexicon.comparatives.get(equation.cue)
        if scale and scale.sign < 0:
            left, terms, signs = terms[0], (left, terms[1]), (1, -1)
    words = [_written(story, term) for term in terms]
    if equation.form == "sum":
        signed = (f"{'+' if s > 0 else '−'} {word}" for s, word in zip(signs, words, strict=True))
        right = " ".join(signed).removeprefix("+ ")
    else:
        right = " × ".join(words).replace("the percentage as a decimal", "the percentage")
    return f"{_written(story, left)} = {right}"


def _asked(story: Story, target: Target) -> str:
    """A bare "the difference" says too little, so name what is compared."""
    wanted = target.vars[0]
    for equation in story.equations:
        if equation.kind == "difference" and equation.terms[1:] == (wanted,):
            pair = _label(story, equation.left), _label(story, equation.terms[0])
            if sum(map(len, pair)) <= _LONGEST_PAIR and pair[0] != pair[1]:
                return f"the difference between {pair[0]} and {pair[1]}"
    joiner = " to " if target.form == "ratio" else " and "
    return joiner.join(dict.fromkeys(_label(story, at) for at in target.vars))


def _unnumbered(story: Story, span: Span) -> Iterator[str]:
    for quantity in story.quantities:
        if not _inside(quantity.span, span):
            continue
        if quantity.has("rest") and quantity.stated:
            yield f"{_label(story, quantity.var)} = the rest"
        elif quantity.status == "vague" and not quantity.has("bare"):
            yield f"{_label(story, quantity.var)} = ?"


def _note(story: Story, span: Span) -> tuple[Role, str]:
    target = story.target
    if target and _inside(target.span, span):
        return "question", f"Asked: {_asked(story, target)}"
    stated = story.equations[: story.stated] if story.stated >= 0 else story.equations
    relations = [e for e in stated if _inside(e.span, span) and e.form in ("sum", "product")]
    related = {at for e in relations for at in e.terms if story.vars[at].quantity is None}
    givens = [
        _given(story, at)
        for at, var in enumerate(story.vars)
        if var.source == "text" and _inside(var.span, span) and at not in related
    ]
    notes = (*givens, *(_equation(story, e) for e in relations), *_unnumbered(story, span))
    note = "; ".join(dict.fromkeys(filter(None, notes)))
    if note and any(_inside(choice.span, span) for choice in story.choices):
        return "held", note
    if relations:
        return "relation", note
    if any(
        _inside(count.span, span) and _inside(rate.span, span)
        for _, _, count, rate in story.groupings
    ):
        return "result", note
    return "quantity" if note or givens else "context", note


def clause_notes(
    story: Story, spans: list[Span], sentences: list[Sentence], candidate: Candidate
) -> tuple[Clause, ...]:
    fault = candidate.fault
    clauses = []
    for span in sorted(spans):
        if fault and fault.code in _UNREAD and _inside(fault.span, span):
            clauses.append(Clause(span, "unread"))
        elif span in story.conditions:
            clauses.append(Clause(span, "condition", rewritten=story.conditions[span]))
        else:
            clauses.append(Clause(span, *_note(story, span)))
    clauses += [
        Clause(s.span, "unread")
        for s in sentences
        if not any(_inside(span, s.span) for span in spans)
    ]
    return tuple(sorted(clauses, key=lambda clause: clause.span))
