"""Gives each clause the subject, verb and phrases that it shares with its neighbours."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.syntax.tree import Clause, Part, Phrase, Prep, Verb, Word, has_amount


def completed(clauses: tuple[Clause, ...], before: Clause | None) -> list[tuple[Clause, int]]:
    """Each clause made whole, with the position of the clause that starts its list."""
    done: list[tuple[Clause, int]] = []
    shared = _shared_backwards(list(clauses))
    for at, clause in enumerate(shared):
        last = done[-1][0] if done else before
        start = at
        if clause.subject is None:
            if last is None:
                raise CannotRead("unread_sentence", clause.span)
            if clause.verb is None and _compares_in_passing(clause, at == len(shared) - 1):
                clause = clause._replace(
                    subject=Phrase(clause.span, det="that"), verb=Verb(clause.span, "be", "s")
                )
            elif clause.verb is None and (one := _one_of_a_pair(clause)):
                clause = clause._replace(
                    subject=one, verb=Verb(clause.span, "be", "s"), parts=clause.parts[1:]
                )
            elif clause.verb is None:
                last = _innermost(last)
                clause, start = _gapped(clause, last), done[-1][1] if done else at
            else:
                main = next(
                    (
                        c
                        for c, _ in reversed(done)
                        if c.link not in ("because", "since", "when", "so that")
                    ),
                    last,
                )
                subject = main.subject
                if subject and subject.numbered and not has_amount(clause):
                    if (
                        not subject.head
                        or subject.wh
                        or not has_amount(main._replace(subject=None))
                    ):
                        raise CannotRead("unread_sentence", clause.span)
                    subject = subject._replace(number=None, det="the", posts=())
                elif subject:
                    subject = _counted_once(subject, main)
                    subject = subject._replace(
                        posts=tuple(p for p in subject.posts if not has_amount(p))
                    )
                verb = clause.verb
                if main.verb and verb.form == "base" and (main.verb.chain or main.verb.modal):
                    verb = verb._replace(
                        chain=main.verb.chain, modal=main.verb.modal, tense=main.verb.tense
                    )
                clause = clause._replace(subject=subject, verb=verb)
        clause = _with_whole(_denying_the_last(clause, last))
        if done and not clause.openers and not clause.question and clause.link in ("and", ""):
            scene: tuple[Part, ...] = tuple(
                p for p in done[-1][0].openers if isinstance(p, Prep) and not has_amount(p)
            )
            if start != at:
                scene += tuple(
                    p for p in done[-1][0].openers if isinstance(p, Word) and p.word == "now"
                )
            clause = clause._replace(openers=scene)
        done.append((clause, start))
    return done


def _compares_in_passing(fragment: Clause, ends_sentence: bool) -> bool:
    """ "…530 runners, 85 more than last year" says what the 530 is, and adds nothing to it."""
    first = fragment.parts[0]
    compared = any(isinstance(part, Clause) and part.link == "than" for part in fragment.parts)
    return (
        ends_sentence
        and not fragment.link
        and compared
        and isinstance(first, Phrase)
        and bool(first.degree)
        and not first.head
        and len(fragment.parts) == 2
    )


def _one_of_a_pair(fragment: Clause) -> Phrase | None:
    """The "one" of "two pieces, one 3 cm longer than the other"."""
    one, gap = (*fragment.parts, None)[:2]
    if isinstance(one, Phrase) and isinstance(gap, Phrase) and gap.degree and not one.head:
        return one if one.number and one.number.value == 1 else None
    return None


def _with_whole(clause: Clause) -> Clause:
    """ "Of the 60 pets, 9 are cats" is "9 of the 60 pets are cats"."""
    whole = next(
        (
            p
            for p in clause.openers
            if isinstance(p, Prep)
            and p.prep in ("of", "from")
            and p.obj
            and (p.obj.plural or p.obj.pronoun or p.obj.det in ("these", "those"))
        ),
        None,
    )
    subject = clause.subject
    if whole is None or subject is None or not subject.numbered or subject.of or subject.head:
        return clause
    return clause._replace(
        subject=subject._replace(of=whole.obj),
        openers=tuple(p for p in clause.openers if p is not whole),
    )


def _innermost(clause: Clause) -> Clause:
    """A list continues the small clause that ends the last one: "…to buy 3 pens and 4 pads"."""
    inner = clause.parts[-1] if clause.parts else None
    if (
        isinstance(inner, Clause)
        and inner.link in ("to", "ing", "after")
        and _theme_at(inner.parts) is not None
        and _theme_at(clause.parts) is None
    ):
        return _innermost(inner._replace(subject=inner.subject or clause.subject))
    return clause


def _theme_at(parts: tuple[Part, ...]) -> int | None:
    return next((at for at, p in enumerate(parts) if isinstance(p, Phrase) and p.numbered), None)


def _gapped(fragment: Clause, last: Clause) -> Clause:
    parts, subject = fragment.parts, last.subject
    objects = [part for part in parts if isinstance(part, Phrase)]
    earlier = [part for part in last.parts if isinstance(part, Phrase)]
    theme = _theme_at(last.parts)
    ending = (
        last.parts[-1].obj
        if last.parts and isinstance(last.parts[-1], Prep)
        else last.parts[-1]
        if last.parts
        else None
    )
    if (
        isinstance(ending, Phrase)
        and ending.number
        and ending.of
        and ending.of.number
        and objects
        and ending.of.unit
        and objects[0].unit == ending.of.unit
        and not objects[0].of
    ):
        raise CannotRead("unread_phrase", fragment.span)
    if subject and subject.numbered and theme is not None and not has_amount(fragment):
        raise CannotRead("unread_phrase", fragment.span)
    if subject and subject.numbered and theme is None and objects:
        subject, parts = objects[0], parts[1:] or last.parts
    elif len(objects) == 2 and len(earlier) == 1:
        subject, parts = objects[0], parts[1:]
    elif len(objects) == 1 and len(earlier) == 2:
        parts = (earlier[0], *parts)
    elif theme is None and objects and objects[0].numbered:
        # The list is of amounts after a preposition: "went to 4 games in May and 5 in June".
        lead = next(
            (p for p in reversed(last.parts) if isinstance(p, Prep) and p.obj and p.obj.numbered),
            None,
        )
        inner = next(
            (
                p
                for p in reversed(last.parts)
                if isinstance(p, Clause) and has_amount(p) and p.link == "which"
            ),
            None,
        )
        if lead:
            parts = (*earlier, lead._replace(obj=objects[0]), *parts[1:])
        elif inner and earlier:
            if not fragment.link and len(inner.parts) == 1 and objects[0].head == "time":
                raise CannotRead("unread_phrase", fragment.span)  # the main clause goes on here
            parts = (earlier[-1], inner._replace(parts=parts))
    elif (
        theme is not None and objects and not (objects[0].head or objects[0].unit or objects[0].of)
    ):
        model = last.parts[theme]
        if (
            isinstance(model, Phrase)
            and model.of
            and not model.head
            and not model.of.number
            and objects[0].number
            and not objects[0].mods
        ):
            parts = (objects[0]._replace(of=model.of), *parts[1:])
    elif not objects:
        parts = (*(p for p in earlier if not p.numbered), *parts)
    each = any(
        isinstance(p, Word) and p.word == "each"
        for p in (*last.parts, *parts, *(last.verb.adverbs if last.verb else ()))
    )
    if (
        subject
        and subject is last.subject
        and theme is not None
        and not each
        and not subject.wh
        and not subject.items
    ):
        # The subject's own amounts are told once, not once for each entry of the list.
        posts = tuple(post for post in subject.posts if not has_amount(post))
        subject = subject._replace(posts=posts)
        if subject.number and subject.plural and (subject.owner or subject.det == "the"):
            subject = subject._replace(number=None)
    return fragment._replace(subject=subject, verb=last.verb, parts=parts)


def _shared_backwards(clauses: list[Clause]) -> list[Clause]:
    """In "3 red and 4 blue pens on Monday", the first amount takes the noun and the day."""
    for at in range(len(clauses) - 1, 0, -1):
        later, earlier = clauses[at], clauses[at - 1]
        here, there = _theme_at(later.parts), _theme_at(earlier.parts)
        if (
            later.verb is not None
            or here is None
            or there is None
            or there != len(earlier.parts) - 1
        ):
            continue
        source, bare = later.parts[here], earlier.parts[there]
        assert isinstance(source, Phrase) and isinstance(bare, Phrase)
        if (
            bare.head
            and not bare.plural
            and source.mods
            and source.plural
            and bare.number
            and bare.number.value != 1
            and not bare.unit
            and not bare.of
        ):
            bare = bare._replace(head="", mods=(*bare.mods, bare.head))
        if not (bare.head or bare.unit or bare.of or bare.degree) and (source.head or source.unit):
            mods = (*bare.mods, *source.mods[1:]) if bare.mods else source.mods
            bare = bare._replace(
                head=source.head, plural=source.plural, mods=mods, unit=source.unit, of=source.of
            )
        if not later.link and at == len(clauses) - 1 and not (source.head or source.mods):
            # "115 cards, 5 to each child" goes on to say how the cards were dealt.
            continue
        tail = tuple(part for part in map(_uncounted, later.parts[here + 1 :]) if _shareable(part))
        clauses[at - 1] = earlier._replace(parts=(*earlier.parts[:there], bare, *tail))
    return clauses


def _uncounted(part: Part) -> Part:
    """ "In each of 5 boxes" is shared as "in each box", so that the 5 is told once."""
    if (
        isinstance(part, Prep)
        and part.obj
        and part.obj.det == "each"
        and part.obj.of
        and part.obj.of.number
    ):
        return part._replace(obj=part.obj.of._replace(number=None, det="each", owner=None))
    return part


def _shareable(part: Part) -> bool:
    if isinstance(part, Word):
        return not part.adjective and part.word != "total"
    return not has_amount(part) and not (
        isinstance(part, Clause) and part.link in ("which", "than")
    )


def _counted_once(subject: Phrase, main: Clause) -> Phrase:
    """In "Five friends washed cars and earned $9 each", there are five, told once."""
    if subject.number and subject.plural and not has_amount(main._replace(subject=None)):
        return subject._replace(number=None, det="the")
    return subject


def _denying_the_last(clause: Clause, last: Clause | None) -> Clause:
    """ "How many cannot?" asks about what the clause before says of some of them."""
    verb = clause.verb
    if not (clause.question and verb and verb.negated and not clause.parts):
        return clause
    if verb.lemma not in ("do", "be") or not (last and last.verb and last.subject):
        return clause
    if not last.subject.numbered or any(map(has_amount, last.parts)) or last.verb.negated:
        return clause
    return clause._replace(verb=last.verb._replace(span=verb.span, negated=True), parts=last.parts)
