"""Rewrites a clause that packs two facts, or turns a comparison about, into plain clauses."""

from engine.readers.grammar.meaning.measured import is_measure
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.meaning.sizes import (
    measured_subject,
    sized_journey,
    sized_setting,
    sized_subject,
    sized_whole,
)
from engine.readers.grammar.meaning.trimmings import without_idle_sizes
from engine.readers.grammar.syntax.tree import Clause, Part, Phrase, Prep, Verb, Word, has_amount

_CHANGING = ("go", "grow", "drop", "change", "cut", "raise", "climb", "jump", "slash", "trim")


def reshaped(reader: Reader, clause: Clause) -> list[Clause]:
    """The plain clauses that say what this one says."""
    if clause.verb is None:
        return [clause]
    clause = _gap_after_comparison(reader, _winning_margin(_owned_by(clause)))
    clause = sized_journey(reader, without_idle_sizes(reader, clause))
    clause = measured_subject(reader, _any_one_of_them(reader, clause))
    clause = _needed_for_a_purpose(reader, _members_of_a_group(reader, clause))
    return (
        _from_one_level_to_another(reader, clause)
        or _unit_defined(reader, clause)
        or sized_subject(reader, clause)
        or sized_whole(reader, clause)
        or sized_setting(reader, clause)
        or [clause]
    )


def _amount_after(parts: tuple[Part, ...], prep: str) -> Prep | None:
    found = (
        p for p in parts if isinstance(p, Prep) and p.prep == prep and p.obj and p.obj.numbered
    )
    return next(found, None)


def _owned_by(clause: Clause) -> Clause:
    """ "47 belong to Kit" is "Kit has 47"."""
    verb, owner = clause.verb, clause.parts[0] if clause.parts else None
    assert verb is not None
    if verb.lemma != "belong" or not (
        clause.subject
        and clause.subject.numbered
        and isinstance(owner, Prep)
        and owner.prep == "to"
    ):
        return clause
    return clause._replace(
        subject=owner.obj,
        verb=verb._replace(lemma="have", form="base"),
        parts=(clause.subject, *clause.parts[1:]),
    )


def _any_one_of_them(reader: Reader, clause: Clause) -> Clause:
    """Of groups that are said to be alike, "one shelf" in the question is each shelf."""
    story = reader.story
    if not clause.question or not story.words & {
        "same",
        "equal",
        "equally",
        "evenly",
        "identical",
        "each",
        "apiece",
    }:
        return clause

    def each(phrase: Phrase | None) -> Phrase | None:
        if not (
            phrase
            and phrase.number
            and phrase.number.value == 1
            and phrase.head
            and not (phrase.size or phrase.of)
        ):
            return phrase
        if not any(q.thing.head == phrase.head and not q.per for q in reader.told()):
            return phrase
        story.name_only(phrase.number.span, "it means each one")
        return phrase._replace(number=None, det="each")

    parts = tuple(p._replace(obj=each(p.obj)) if isinstance(p, Prep) else p for p in clause.parts)
    return clause._replace(subject=each(clause.subject), parts=parts)


def _gap_after_comparison(reader: Reader, clause: Clause) -> Clause:
    """ "It is taller than the tower by 9 m" is "it is 9 m taller than the tower"."""
    if len(clause.parts) < 2:
        return clause
    degree, than, *rest = clause.parts
    graded = isinstance(degree, Word) and degree.word in reader.story.lexicon.comparatives
    if (
        isinstance(degree, Word)
        and graded
        and isinstance(than, Prep)
        and than.prep == "by"
        and than.obj
        and than.obj.number
    ):
        return clause._replace(parts=(than.obj._replace(degree=degree.word), *rest))
    if not (isinstance(degree, Word) and isinstance(than, Clause) and than.link == "than"):
        return clause
    by = _amount_after((*than.parts, *rest), "by")
    if by is None or by.obj is None or degree.word not in reader.story.lexicon.comparatives:
        return clause
    than = than._replace(parts=tuple(p for p in than.parts if p is not by))
    gap = by.obj._replace(degree=degree.word)
    return clause._replace(parts=(gap, than, *(p for p in rest if p is not by)))


def _winning_margin(clause: Clause) -> Clause:
    """ "They beat the Foxes by 9 points" is "they scored 9 points more than the Foxes"."""
    verb, by = clause.verb, _amount_after(clause.parts, "by")
    assert verb is not None
    if by is None or by.obj is None or len(clause.parts) != 2 or verb.passive:
        return clause
    other = clause.parts[0]
    lost = verb.lemma == "lose" and isinstance(other, Prep) and other.prep == "to"
    rival = other.obj if isinstance(other, Prep) and lost else other
    scored = by.obj.head in ("point", "goal", "run", "vote", "mark")
    if not (
        scored
        and isinstance(rival, Phrase)
        and (lost or verb.lemma in ("beat", "defeat", "lead", "trail"))
    ):
        return clause
    gap = by.obj._replace(degree="fewer" if lost or verb.lemma == "trail" else "more")
    than = Clause(other.span, None, None, (rival,), "than")
    return clause._replace(verb=verb._replace(lemma="score"), parts=(gap, than))


def _from_one_level_to_another(reader: Reader, clause: Clause) -> list[Clause]:
    """ "The price fell from £9 to £7" is what it was, and what it is now."""
    verb, subject = clause.verb, clause.subject
    assert verb is not None
    start, end = _amount_after(clause.parts, "from"), _amount_after(clause.parts, "to")
    moves = reader.story.lexicon.verbs.sense(verb.lemma) in ("rise", "fall")
    if not (start and start.obj and end and end.obj and subject and not has_amount(subject)):
        return []
    others = [p for p in clause.parts if p is not start and p is not end]
    values = [
        level.number.value
        for level in (start.obj, end.obj)
        if level.number and level.number.kind == "number"
    ]
    if not (moves or verb.lemma in _CHANGING) or verb.negated or verb.modal or verb.chain:
        return []
    if len(values) < 2 or any(isinstance(p, Phrase) or has_amount(p) for p in others):
        return []
    first = (
        start.obj
        if start.obj.head or start.obj.unit
        else end.obj._replace(number=start.obj.number, span=start.obj.span)
    )
    holds = Verb(
        (verb.span[0], verb.span[0]),
        "be" if is_measure(reader, subject) or first.unit else "have",
        "base",
    )
    return [
        Clause(
            clause.span,
            subject,
            holds._replace(tense="past"),
            (first, Word(start.span, "originally")),
        ),
        Clause(clause.span, subject, holds, (end.obj, Word(end.span, "now"))),
    ]


def _unit_defined(reader: Reader, clause: Clause) -> list[Clause]:
    """ "A pint is 2 cups" is "there are 2 cups in each pint"."""
    subject, verb, units = clause.subject, clause.verb, reader.story.lexicon.units
    assert verb is not None
    if subject is None or verb.lemma not in ("be", "equal") or len(clause.parts) != 1:
        return []
    value, one = clause.parts[0], subject.number
    unit = (
        subject.unit
        if one and one.value == 1
        else units.named(subject.head)
        if subject.det in ("a", "an")
        else ""
    )
    if not (
        unit
        and isinstance(value, Phrase)
        and value.number
        and not (subject.of or subject.mods or value.of or value.degree)
    ):
        return []
    if units.measures(unit) != units.measures(value.unit):
        return []
    if one:
        reader.story.name_only(one.span, "it means each one")
    each = Prep(subject.span, "per", Phrase(subject.span, unit))
    return [
        clause._replace(
            subject=Phrase(subject.span, pronoun="there"),
            verb=verb._replace(lemma="be"),
            parts=(value, each),
        )
    ]


def _members_of_a_group(reader: Reader, clause: Clause) -> Clause:
    """ "A group of 9 walkers set off" is "9 walkers set off"."""
    lexicon, subject = reader.story.lexicon, clause.subject
    if not (subject and subject.det == "a" and subject.of and subject.of.numbered):
        return clause
    if (
        not lexicon.has("collective", subject.head)
        or lexicon.plural(subject.head) in reader.story.words
    ):
        return clause
    if any(map(has_amount, clause.parts)) or not (subject.of.plural or subject.of.items):
        return clause
    return clause._replace(subject=subject.of._replace(posts=subject.posts))


def _needed_for_a_purpose(reader: Reader, clause: Clause) -> Clause:
    """In "How much money does she need to buy the kite?", the money is needed, not bought."""
    verb, (asked, purpose) = clause.verb, (*clause.parts, None, None)[:2]
    assert verb is not None
    if verb.chain != ("need",) or not (isinstance(asked, Phrase) and isinstance(purpose, Phrase)):
        return clause
    person = (
        purpose.name
        or purpose.pronoun
        or purpose.det == "each"
        or reader.story.lexicon.nouns.class_of(purpose.head) == "person"
    )
    if not asked.wh or person or purpose.unit or has_amount(purpose):
        return clause
    span = (verb.span[1] - len(verb.lemma) - len("to "), clause.span[1])
    aim = Clause(span, None, Verb(verb.span, verb.lemma, "base"), clause.parts[1:], "to")
    return clause._replace(verb=verb._replace(lemma="need", chain=()), parts=(asked, aim))
