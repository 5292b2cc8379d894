"""Reads a clause's verb, subject and parts into a frame."""

from engine.readers.grammar.meaning.cast import Group
from engine.readers.grammar.meaning.frames import Amounted, Frame, is_amount, is_each
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.meaning.slots import amounts_in, read_part
from engine.readers.grammar.story.quantity import END
from engine.readers.grammar.syntax.tree import Clause, Phrase, Prep, Verb, Word, has_amount

_DISLODGING = ("blow", "shake", "brush", "sweep", "wipe", "bite", "slice", "file", "sand", "peel")


_PLANS = (
    "want",
    "plan",
    "hope",
    "intend",
    "wish",
    "like",
    "aim",
    "try",
    "expect",
    "promise",
    "offer",
    "love",
    "prefer",
    "yet",
    "ask",
)


_DUTIES = ("need", "have", "agree", "suppose", "require")


def open_frame(reader: Reader, clause: Clause, outer: Frame | None = None) -> Frame:
    verb = clause.verb
    assert verb is not None
    reader.frames += 1
    reader.order += 1
    order = END if clause.question else reader.order
    lemma = _phrasal(reader, verb, clause)
    frame = Frame(
        clause.span,
        outer.id if outer and clause.link not in ("after", "before") else reader.frames,
        order,
        lemma,
        reader.story.lexicon.verbs.sense(lemma),
        clause.subject,
        clause.link,
        verb.passive,
    )
    frame.flags, frame.shift = _mood(verb), reader.shift
    frame.has_amounts = any(map(has_amount, clause.parts))
    if (not clause.question and verb.form not in ("base", "ing", "done")) or (
        clause.subject and not clause.question and not outer
    ):
        frame.verb_text = reader.story.quote(verb.span).lower() + lemma.removeprefix(
            verb.lemma
        ).replace("_", " ")
    subject = clause.subject
    if subject and subject.pronoun != "there":
        _read_subject(reader, frame, subject)
    elif outer and subject is None:
        frame.owners = outer.owners
        frame.flags |= outer.flags & {"past", "future"}
    row = [*clause.openers, *verb.adverbs, *clause.parts]
    before = subject if subject and subject.pronoun != "there" else None
    for post in subject.posts if subject else ():
        read_part(reader, frame, post, 0, before)
    for place, part in enumerate(row, 1):
        joined = isinstance(part, Word) and lemma != verb.lemma and lemma.endswith("_" + part.word)
        if not joined:
            before = read_part(reader, frame, part, place, before) or before
    return frame


def _phrasal(reader: Reader, verb: Verb, clause: Clause) -> str:
    """A particle after the object changes the verb as one before it does: "gave 4 away"."""
    sense = reader.story.lexicon.verbs.sense
    counted_subject = clause.subject is not None and clause.subject.numbered
    for part in clause.parts:
        word = part.word if isinstance(part, Word) else ""
        if isinstance(part, Prep) and part.prep in ("from", "off"):
            word = reader.story.quote(part.span).split()[0].lower()
            word = "off" if word == "from" and verb.lemma in ("cut", "see") else word
        moves_itself = (
            sense(f"{verb.lemma}_{word}") in ("come", "go")
            and not counted_subject
            and any(isinstance(p, Phrase) for p in clause.parts)
        )
        if word and sense(f"{verb.lemma}_{word}") and not moves_itself:
            return f"{verb.lemma}_{word}"
        if word == "off" and reader.story.quote(verb.span).lower().startswith("saw"):
            return "saw_off"
        if word == "away" and (counted_subject or sense(verb.lemma) in ("do", "")):
            return "go_away" if counted_subject else "throw_away"
        if (
            word == "off"
            and not counted_subject
            and sense(verb.lemma) in ("", "do")
            and verb.lemma in _DISLODGING
        ):
            return "knock_off"
    return verb.lemma


def _mood(verb: Verb) -> set[str]:
    flags = {verb.tense} - {"present"}
    if verb.negated:
        flags.add("negated")
    if verb.progressive:
        flags.add("ongoing")
    if verb.perfect:
        flags.add("already")
    if verb.modal in ("may", "might") and verb.perfect:
        flags.add("perhaps")
    elif "forget" in verb.chain and verb.tense == "past" and not verb.negated:
        flags.add("negated")
    elif verb.modal in ("may", "might") or "forget" in verb.chain:
        flags.add("uncertain")
    if verb.modal in ("can", "could") or ("able" in verb.chain and verb.tense != "past"):
        flags.add("can")
    if verb.modal in ("must", "should") or any(link in _DUTIES for link in verb.chain):
        flags.add("goal")
    if any(link in _PLANS for link in verb.chain):
        flags |= {"planned", "goal"}
    if "yet" in verb.chain:
        flags.add("left")
    return flags


def _read_subject(reader: Reader, frame: Frame, subject: Phrase) -> None:
    packed = (
        subject.det == "a"
        and subject.of is not None
        and subject.of.number is not None
        and reader.story.lexicon.has("container", subject.head)
    )
    if (
        packed
        and subject.of
        and frame.sense in ("cost", "need", "weigh")
        and reader.story.lexicon.plural(subject.head) not in reader.story.words
    ):
        subject = subject.of
    if is_each(subject):
        frame.each.append((0, subject))
        if subject.of and is_amount(subject.of):
            frame.amounts.append(Amounted(subject.of, "of", 0, None))
        elif (
            subject.of
            and not subject.of.pronoun
            and (not subject.head or subject.of.det or subject.of.owner or subject.of.name)
        ):
            frame.owners = reader.cast.entities(subject.of)
        elif subject.head:
            frame.owners = reader.cast.entities(subject)
    elif everyone := _all_those_named(reader, subject):
        assert subject.number is not None
        reader.story.name_only(subject.number.span, "it only counts the people who are named")
        frame.owners = everyone
        frame.flags.add("they")
    elif _singles_out(reader, frame, subject):
        assert subject.number is not None
        reader.story.name_only(subject.number.span, "it only picks out one of them")
        head = (
            subject.head
            or (subject.of.head if subject.of else "")
            or (reader.nouns[-1].head if reader.nouns else "one")
        )
        frame.owners = reader.cast.entities(
            Phrase(subject.span, head, mods=("first", *subject.mods))
        )
    elif is_amount(subject) and (subject.wh not in ("what", "which", "who") or subject.head):
        frame.amounts += [
            Amounted(item, "subject", 0, None) for item in amounts_in(reader, subject)
        ]
        if subject.items and not subject.wh:
            frame.owners = tuple(
                e for item in subject.items if not item.numbered for e in reader.cast.entities(item)
            )
            reader.cast.note_subject(frame.owners)
    elif (subject.det == "another" and not (subject.head or subject.mods) and reader.cast.seen) or (
        not subject.numbered
        and (subject.head or subject.pronoun or subject.items or subject.owner or subject.mods)
        and subject.pronoun not in ("nobody", "none", "nothing", "everyone else")
    ):
        frame.owners = reader.cast.entities(subject)
        reader.cast.note_subject(frame.owners)


def _singles_out(reader: Reader, frame: Frame, subject: Phrase) -> bool:
    """ "One of them weighs 3 kg", where the story goes on to "the other"."""
    one = subject.number is not None and subject.number.value == 1 and not subject.unit
    return one and frame.has_amounts and bool(reader.story.words & {"other", "another", "second"})


def _all_those_named(reader: Reader, subject: Phrase) -> Group:
    """ "The two of them" and "the three children", where so many people have amounts."""
    people = (
        subject.of.pronoun == "them"
        if subject.of
        else reader.story.lexicon.nouns.class_of(subject.head) == "person"
    )
    if not (reader.in_question and people and subject.det == "the" and subject.number):
        return ()
    named = tuple(dict.fromkeys(o for q in reader.story.quantities for o in q.owners if o.person))
    counted = any(q.thing.head == subject.head for q in reader.told() if subject.head)
    whole = len(named) == subject.number.value and not any(o.plural for o in named)
    return named if whole and not counted and not subject.mods else ()
