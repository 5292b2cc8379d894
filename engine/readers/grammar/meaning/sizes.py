"""Tells the size in “a 2 kg bag” or “a class of 30” as a clause of its own."""

from engine.readers.grammar.meaning.nouns import unit_of
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.syntax.tree import Clause, Phrase, Prep, Verb, has_amount


def measured_subject(reader: Reader, clause: Clause) -> Clause:
    """ "A 24-ounce jar costs $4" is "24 ounces cost $4", if the story goes on to other ounces."""
    story, subject, verb = reader.story, clause.subject, clause.verb
    assert verb is not None
    size = subject.size if subject and _is_sized(subject) else None
    if (
        subject is None
        or size is None
        or story.lexicon.units.measures(size.unit) not in ("weight", "volume")
    ):
        return clause
    uses = sum(story.lexicon.units.named(token.word) == size.unit for token in story.tokens)
    if (
        uses < 2
        or story.lexicon.plural(subject.head) in story.words
        or verb.lemma not in ("cost", "sell_for", "have", "contain")
    ):
        return clause
    counted = any(isinstance(p, Phrase) and p.unit == size.unit for p in clause.parts)
    return clause if counted else clause._replace(subject=size)


def _size_told(reader: Reader, sized: Phrase, size: Phrase) -> Clause:
    """ "A 2 kg block of cheese" as "the block has 2 kg of cheese"."""
    priced = reader.story.lexicon.units.measures(unit_of(reader, size.unit)) == "money"
    lemma = "cost" if priced else "be" if size.adjective else "have"
    contents = sized.of if sized.of is not size and size.unit and not priced else None
    holder = sized._replace(size=None, of=None, posts=())
    amount = size._replace(of=contents, plural=bool(size.head))
    if reader.story.lexicon.has("group_noun", sized.head) and not (size.head or size.unit):
        amount = amount._replace(head="person", plural=True, det="total")
    return Clause(sized.span, holder, Verb((size.span[0], size.span[0]), lemma, "base"), (amount,))


def _is_sized(phrase: Phrase | None) -> bool:
    return bool(phrase and phrase.size and not (phrase.name or phrase.numbered or phrase.plural))


def sized_subject(reader: Reader, clause: Clause) -> list[Clause]:
    """ "A £320 sofa is reduced by 25%" first tells the sofa's price."""
    subject, verb = clause.subject, clause.verb
    assert verb is not None
    if subject is None or not any(map(has_amount, clause.parts)) or clause.question:
        return []
    changes = reader.story.lexicon.verbs.sense(verb.lemma) in ("rise", "fall")
    size = subject.size if _is_sized(subject) else None
    compares = verb.lemma == "have" and any(
        isinstance(p, Phrase) and p.degree for p in clause.parts
    )
    if (
        (changes or compares)
        and subject.of
        and subject.of.number
        and not subject.numbered
        and not subject.plural
    ):
        size = subject.of
    if changes and subject.attribute == "price" and subject.number:
        subject, size = Phrase(subject.span, "item", det="the"), subject._replace(attribute="")
    held = next(
        (
            p
            for p in subject.posts
            if isinstance(p, Prep) and p.prep == "with" and p.obj and p.obj.number
        ),
        None,
    )
    if held and held.obj and not subject.numbered and (changes or verb.lemma == "grow"):
        plain = subject._replace(posts=())
        return [
            Clause(
                subject.span, plain, Verb((held.span[0], held.span[0]), "have", "base"), (held.obj,)
            ),
            clause._replace(subject=plain),
        ]
    if size is None or not (changes or verb.lemma in ("be", "have")):
        return []
    plain = subject._replace(size=None, of=None if subject.of is size else subject.of, det="the")
    return [_size_told(reader, subject, size), clause._replace(subject=plain)]


def sized_setting(reader: Reader, clause: Clause) -> list[Clause]:
    """ "In a class of 30 pupils, 12 sing" first tells how many pupils there are."""
    for opener in clause.openers:
        group = (
            opener.obj if isinstance(opener, Prep) and opener.prep in ("in", "at", "on") else None
        )
        members = group.of if group and group.det in ("a", "an") else None
        if (
            isinstance(opener, Prep)
            and group
            and members
            and members.number
            and members.plural
            and clause.subject
            and clause.subject.numbered
            and not clause.subject.head
        ):
            there, place = (
                Phrase(opener.span, pronoun="there"),
                opener._replace(obj=group._replace(of=None)),
            )
            told = Clause(
                opener.span,
                there,
                Verb((opener.span[0], opener.span[0]), "be", "base"),
                (members, place),
            )
            some = clause.subject._replace(
                of=clause.subject.of or Phrase(members.span, members.head, True, det="the")
            )
            return [
                told,
                clause._replace(
                    subject=some, openers=tuple(p for p in clause.openers if p is not opener)
                ),
            ]
    return []


def sized_whole(reader: Reader, clause: Clause) -> list[Clause]:
    """ "She read 45 pages of a 120-page book" first tells the size of the book."""
    for at, part in enumerate(clause.parts):
        whole = part.of if isinstance(part, Phrase) and part.number else None
        if isinstance(part, Phrase) and whole and whole.size and _is_sized(whole):
            if not (part.unit or part.head == whole.size.head) or part.unit == "percent":
                return []
            source = Prep(
                whole.span,
                "from" if part.unit else "in",
                whole._replace(size=None, of=None, det="the"),
            )
            parts = (
                *clause.parts[:at],
                part._replace(of=whole.of),
                source,
                *clause.parts[at + 1 :],
            )
            return [_size_told(reader, whole, whole.size), clause._replace(parts=parts)]
    subject = clause.subject
    if (
        subject
        and subject.det in ("each", "every")
        and subject.of
        and subject.of.size
        and _is_sized(subject.of)
    ):
        return [
            _size_told(reader, subject.of, subject.of.size),
            clause._replace(subject=subject._replace(of=None)),
        ]
    return []


def sized_journey(reader: Reader, clause: Clause) -> Clause:
    """ "How long will a 70-mile ride take?" asks how long 70 miles will take."""
    if not clause.question:
        return clause

    def distance(phrase: Phrase) -> Phrase:
        size = phrase.size if _is_sized(phrase) else None
        far = size and reader.story.lexicon.units.measures(size.unit) == "length"
        return size if size and far and reader.story.lexicon.has("journey", phrase.head) else phrase

    parts = tuple(distance(part) if isinstance(part, Phrase) else part for part in clause.parts)
    return clause._replace(subject=clause.subject and distance(clause.subject), parts=parts)
