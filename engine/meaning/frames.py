"""A clause as a frame: who does what, in which circumstances, with which amounts."""

from dataclasses import dataclass, field, replace

from engine.meaning.cast import THEY, Group
from engine.meaning.clocks import note_clock
from engine.meaning.nouns import unit_of
from engine.meaning.reader import Reader
from engine.refusal import CannotRead, Span
from engine.story.entities import Entity, Mark, listed
from engine.story.prices import ADJUSTMENTS
from engine.story.quantity import END, Quantity
from engine.story.things import Thing
from engine.syntax.tree import Clause, Part, Phrase, Prep, Verb, Word, has_amount
from engine.text import Token

_SLOTS = {
    "to": "to", "among": "to", "amongst": "to", "between": "to", "from": "from", "off": "from",
    "for": "for", "about": "for", "with": "with", "by": "with", "outside": "outside",
    "like": "with", "without": "without", "including": "with", "as": "with", "of": "place",
    "during": "time", "until": "time", "since": "time", "till": "time",
}  # fmt: skip
_FLAGS = {
    **dict.fromkeys(("total", "totaled", "altogether", "together", "combined", "overall"), "total"),
    **dict.fromkeys(("left", "remaining", "still", "behind"), "left"),
    **dict.fromkeys(("now", "currently", "finally"), "now"),
    **dict.fromkeys(("originally", "initially", "before", "previously", "earlier"), "start"),
    **dict.fromkeys(("equally", "evenly", "fairly"), "equally"), "average": "average",
    "more": "more", "completely": "full", "already": "already", "then": "then", "later": "then",
    "after": "then", "back": "back", "approximately": "hedged", "first": "first",
}  # fmt: skip
_PERIODS = {
    "daily": "day",
    "nightly": "night",
    "weekly": "week",
    "monthly": "month",
    "yearly": "year",
    "annually": "year",
    "hourly": "hour",
}
_UNREAD_WORDS = (
    "twice",
    "instead",
    "respectively",
    "ago",
    "each other",
    "else",
    "free",
    "possibly",
    "probably",
    "approximately",
)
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


@dataclass
class Amounted:
    """A phrase that states, asks or hints at an amount, and what stands around it."""

    phrase: Phrase
    prep: str  # "" for an object, "subject" for the subject
    place: int
    before: Phrase | None
    per: Phrase | None = None
    also_per: Phrase | None = None
    quantity: Quantity | None = None


@dataclass
class Frame:
    span: Span
    id: int
    order: float
    verb: str
    sense: str
    subject: Phrase | None
    link: str = ""
    passive: bool = False
    has_amounts: bool = False  # after its verb
    verb_text: str = ""
    owners: Group = ()
    flags: set[str] = field(default_factory=set)
    marks: list[Mark] = field(default_factory=list)
    amounts: list[Amounted] = field(default_factory=list)
    objects: list[Phrase] = field(default_factory=list)
    adjectives: list[str] = field(default_factory=list)
    each: list[tuple[int, Phrase | None]] = field(default_factory=list)
    than: Clause | None = None
    inner: list[tuple[Clause, Phrase | None]] = field(default_factory=list)
    moment: tuple[str, str] | None = None
    purpose: str = ""
    unit: str = ""  # the one that the answer is wanted in
    shift: tuple[int, int] | None = None  # years forward or back, as a sign and a variable

    def quantity(self, reader: Reader, thing: Thing, span: Span) -> Quantity:
        return Quantity(
            thing,
            span,
            owners=self.owners,
            verb=self.verb,
            sense=self.sense,
            marks=tuple(self.marks),
            order=self.order,
            frame=self.id,
            row=reader.row,
            clause=reader.clause,
            flags=frozenset(self.flags),
            verb_text=self.verb_text,
            moment=self.moment,
        )


def is_each(phrase: Phrase) -> bool:
    return phrase.det in ("each", "every") or phrase.pronoun in ("everyone", "everybody")


def is_amount(phrase: Phrase) -> bool:
    """Whether the phrase states or asks an amount, rather than naming something by one."""
    if phrase.items and not phrase.wh and not phrase.number:
        return any(map(is_amount, phrase.items))
    return phrase.numbered and not is_each(phrase)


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
        _read_part(reader, frame, post, 0, before)
    for place, part in enumerate(row, 1):
        joined = isinstance(part, Word) and lemma != verb.lemma and lemma.endswith("_" + part.word)
        if not joined:
            before = _read_part(reader, frame, part, place, before) or before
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
    if verb.modal in ("may", "might") or "forget" in verb.chain:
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
        and frame.sense == "cost"
        and reader.story.lexicon.plural(subject.head) not in reader.story.words
    ):
        subject = subject.of
    if is_each(subject):
        frame.each.append((0, subject))
        if subject.of and is_amount(subject.of):
            frame.amounts.append(Amounted(subject.of, "of", 0, None))
        elif subject.of and not subject.of.pronoun:
            frame.owners = reader.cast.entities(subject.of)
        elif subject.head:
            frame.owners = reader.cast.entities(subject)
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
            Amounted(item, "subject", 0, None) for item in _amounts_in(reader, subject)
        ]
        if subject.items and not subject.wh:
            frame.owners = tuple(
                e for item in subject.items if not item.numbered for e in reader.cast.entities(item)
            )
            reader.cast.note_subject(frame.owners)
    elif (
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


def _amounts_in(reader: Reader, phrase: Phrase) -> tuple[Phrase, ...]:
    if not phrase.items or phrase.wh or phrase.number:
        return (phrase,)
    people = [
        item
        for item in phrase.items
        if not item.numbered and not item.plural and (item.name or item.pronoun or item.owner)
    ]
    if people:
        # "Bo and his 4 friends" are five people, though only four are friends.
        counted = tuple(item for item in phrase.items if item not in people)
        reader.story.companions.append(
            (counted[0].span, len(people), (people[0].span[0], people[-1].span[1]))
        )
        return counted
    last = phrase.items[-1]
    bare = [item for item in phrase.items if not (item.head or item.unit or item.of)]
    return tuple(
        item._replace(head=last.head, plural=last.plural, unit=last.unit) if item in bare else item
        for item in phrase.items
    )


def _read_part(
    reader: Reader, frame: Frame, part: Part, place: int, before: Phrase | None
) -> Phrase | None:
    """File one part in the frame. Returns its noun phrase, which later parts may describe."""
    if isinstance(part, Word):
        _read_word(reader, frame, part, place)
    elif isinstance(part, Clause):
        _read_small_clause(reader, frame, part, place, before)
    elif isinstance(part, Prep):
        if part.obj:
            _read_preposition(reader, frame, part, part.obj, place, before)
        return part.obj if part.obj and not is_each(part.obj) and part.prep != "per" else None
    else:
        if is_each(part):
            _read_each(reader, frame, part, place)
        elif is_amount(part):
            frame.amounts += [
                Amounted(item, "", place, before) for item in _amounts_in(reader, part)
            ]
        else:
            frame.objects.append(part)
        for post in part.posts:
            _read_part(reader, frame, post, place, part)
        return part
    return None


def _read_word(reader: Reader, frame: Frame, part: Word, place: int) -> None:
    word = part.word
    if part.adjective:
        frame.adjectives.append(word)
    elif word in _FLAGS and word != "approximately":
        frame.flags.add(_FLAGS[word])
    elif word in ("each", "apiece") or (
        word == "both"
        and len(frame.owners) > 1
        and frame.has_amounts
        and (frame.sense == "have" or frame.passive)
    ):
        frame.each.append((place, None))
    elif word in _PERIODS:
        frame.each.append((place, Phrase(part.span, _PERIODS[word], det="each")))
    elif word in ("today", "yesterday", "tomorrow", "tonight"):
        frame.marks.append(Mark("time", (Entity(word, text=word),), word, part.span))
    elif word in _UNREAD_WORDS:
        frame.flags.add("unread")
    elif word == "inside" and "outside" not in reader.story.words and frame.verb == "be":
        return
    elif word in (
        "online",
        "inside",
        "outside",
        "upstairs",
        "downstairs",
        "home",
        "north",
        "south",
        "east",
        "west",
    ):
        frame.marks.append(Mark("place", (Entity(word, text=word),), word, part.span))
    elif word in ("off", "out", "up", "down", "over", "away", "in", "on"):
        frame.flags.add(word)
    elif not (
        reader.story.lexicon.has("idle_adverb", word)
        or reader.story.lexicon.has("manner_adverb", word)
        or word in ("home", "by", "around", "along", "aside", "apart", "last", "instead")
    ):
        frame.flags.add("unread")


def _read_each(reader: Reader, frame: Frame, phrase: Phrase, place: int) -> None:
    frame.each.append((place, phrase))
    if phrase.of and is_amount(phrase.of):
        frame.amounts.append(Amounted(phrase.of, "of", place, None))


def _read_preposition(
    reader: Reader, frame: Frame, part: Prep, obj: Phrase, place: int, before: Phrase | None
) -> None:
    lexicon, prep = reader.story.lexicon, part.prep
    if prep == "per" or is_each(obj) or (prep == "at" and obj.det == "a" and obj.head == "time"):
        if obj.det != "a" or prep == "per":
            _read_each(reader, frame, obj, place)
        elif reader.story.words & {"trip", "trips"}:
            _read_each(reader, frame, obj._replace(head="trip"), place)
    elif prep == "to" and "nearest" in obj.mods:
        end = obj.of.span[0] if obj.of else obj.span[1]
        start = reader.story.text.lower().index("nearest", obj.span[0]) + len("nearest ")
        reader.story.rounding = (
            obj.number or Token(obj.head or obj.mods[-1], (start, min(end, start + len(obj.head)))),
            part.span,
        )
    elif (
        prep == "in"
        and reader.in_question
        and not obj.det
        and not obj.numbered
        and (unit := _unit_named(reader, obj))
    ):
        frame.unit = unit
    elif (
        prep == "to"
        and obj.det in ("a", "an")
        and before
        and before.number
        and not before.unit
        and not obj.mods
        and not obj.size
        and lexicon.plural(obj.head) in reader.story.words
        and frame.sense not in ("give", "get")
    ):
        _read_each(reader, frame, obj, place)
    elif obj.number and obj.number.kind == "clock":
        note_clock(reader, frame.verb, prep, obj)
        reader.story.name_only(obj.number.span, "it only says when")
        frame.marks.append(
            Mark(
                "time",
                (Entity("o'clock", frozenset({str(obj.number.value)})),),
                reader.story.quote(part.span).lower(),
                part.span,
            )
        )
    elif _shifts_age(reader, frame, obj, prep):
        assert obj.number is not None
        years = reader.story.number(
            obj.number.value, obj.number.span, "the years between", obj.unit
        )
        frame.shift = (-1 if prep in ("ago", "before") else 1, years)
    elif (
        prep in ("ago", "later")
        and obj.number
        and reader.story.lexicon.units.measures(obj.unit) == "time"
    ):
        reader.story.name_only(obj.number.span, "it only says when")
        when = Entity(obj.unit, frozenset({prep, "other", str(obj.number.value)}))
        frame.marks.append(Mark("time", (when,), reader.story.quote(part.span).lower(), part.span))
    elif is_amount(obj):
        frame.flags |= {"by"} if prep == "by" else set()
        frame.amounts += [Amounted(item, prep, place, before) for item in _amounts_in(reader, obj)]
    elif (
        has_amount(obj)
        and not is_amount(obj)
        and obj.size
        and obj.size.number
        and obj.size.number.attached
        and obj.det == "the"
        and any(reader.story.vars[q.var].value == obj.size.number.value for q in reader.told())
    ):
        reader.story.name_only(obj.size.number.span, "it repeats an amount already told")
    elif has_amount(obj) and not is_amount(obj):
        frame.amounts.append(Amounted(obj, prep, place, before))
    elif prep == "including" and reader.story.conditions and reader.in_question:
        return
    elif prep == "including" and not reader.story.words & ADJUSTMENTS.keys():
        frame.flags.add("unread")
    elif prep == "by" and frame.passive and not _is_time(reader, obj):
        frame.owners = reader.cast.entities(obj)
        frame.flags.add("agent")
    elif obj.pronoun in ("it", *THEY) and prep in (
        "in",
        "on",
        "with",
        "inside",
        "for",
        "into",
        "between",
        "among",
    ):
        frame.flags |= {"total"} if prep == "between" and frame.sense == "have" else set()
    else:
        entities = reader.cast.entities(
            obj, frame.owners if prep != "with" or frame.sense != "have" else ()
        )
        slot = (
            "time"
            if _is_time(reader, obj) and prep not in ("for", "to", "from")
            else _SLOTS.get(prep, "place")
        )
        if slot == "place" and prep == "on" and lexicon.verbs.same(frame.verb, "spend"):
            slot = "for"
        if prep in ("before", "after"):
            slot, frame.moment = "time", (prep, entities[0].head)
            entities = tuple(Entity(e.head, e.mods | {prep}, text=e.text) for e in entities)
        if prep == "with" and entities == frame.owners:
            return
        if prep == "with" and frame.verb in ("present", "supply", "provide"):
            frame.flags.add("unread")
        if (
            prep == "with"
            and frame.verb == "share"
            and entities[0].person
            and not entities[0].plural
        ):
            slot, frame.sense = "to", "give"
        frame.flags |= (
            {"they"} if obj.owner and obj.owner.pronoun == "their" and reader.in_question else set()
        )
        frame.flags |= {"off"} if prep == "off" else set()
        if prep in ("in", "at"):
            entities = tuple(replace(entity, person=False) for entity in entities)
        frame.marks.append(Mark(slot, entities, f"{prep} {listed(entities)}".strip(), part.span))


def _shifts_age(reader: Reader, frame: Frame, phrase: Phrase, prep: str) -> bool:
    about_age = reader.story.words & {"old", "older", "younger", "age", "ages"}
    return bool(
        about_age
        and phrase.number
        and phrase.unit == "year"
        and prep in ("ago", "later", "in", "after", "before")
        and frame.verb in ("be", "turn")
    )


def _unit_named(reader: Reader, phrase: Phrase) -> str:
    units = reader.story.lexicon.units
    unit = unit_of(reader, units.named(phrase.head))
    name = " ".join((*phrase.mods, unit))
    return name if name in units and not phrase.owner else ""


def _is_time(reader: Reader, phrase: Phrase) -> bool:
    head = phrase.items[0].head if phrase.items else phrase.head
    return any(reader.story.lexicon.has(kind, head) for kind in ("time_noun", "weekday", "month"))


def _read_small_clause(
    reader: Reader, frame: Frame, clause: Clause, place: int, before: Phrase | None
) -> None:
    if clause.link == "than":
        if frame.than:
            raise CannotRead("unread_phrase", clause.span)
        frame.than = clause
        return
    assert clause.verb is not None
    verb = clause.verb
    sense = reader.story.lexicon.verbs.sense(verb.lemma)
    if has_amount(clause) or (clause.subject and is_each(clause.subject)):
        frame.inner.append((clause, before))
        return
    if clause.link in ("after", "before"):
        frame.moment = (clause.link, verb.lemma)
        frame.inner.append((clause, before))
        return
    if clause.link == "without":
        return
    if verb.negated:
        frame.flags.add("unread")
    if (
        clause.link == "which"
        and before is not None
        and before.of
        and not before.of.number
        and ((before.number and before.number.fraction) or before.unit == "percent")
        and not any(isinstance(p, Word) and p.word == "left" for p in clause.parts)
    ):
        frame.flags.add("unread")
    if (
        clause.link == "which"
        and clause.subject is None
        and any(at == place - 1 and each and _is_time(reader, each) for at, each in frame.each)
    ):
        # "Every day that it rains" is not every day.
        frame.flags.add("unread")
    if clause.link == "to":
        frame.purpose = verb.lemma
    words = [part for part in clause.parts if isinstance(part, Word)]
    if clause.link == "which" and any(word.word == "left" for word in words) and sense == "have":
        frame.flags.add("remainder")
        return
    for part in (*verb.adverbs, *clause.parts):
        if isinstance(part, Phrase) and not is_each(part):
            if not part.pronoun and (part.head or part.items):
                entities = reader.cast.entities(part, frame.owners)
                frame.marks.append(
                    Mark(
                        "for",
                        entities,
                        reader.story.quote((clause.span[0], part.span[1])),
                        clause.span,
                    )
                )
        elif isinstance(part, Word) and part.adjective:
            frame.adjectives.append(part.word)
        else:
            _read_part(reader, frame, part, place, before)
    if (
        clause.link in ("to", "ing", "done")
        and not any(isinstance(part, Phrase) for part in clause.parts)
        and sense not in ("have", "be")
    ):
        slot = "for" if clause.link == "to" else "doing"
        text = reader.story.quote((clause.span[0], verb.span[1]))
        frame.marks.append(Mark(slot, (Entity(verb.lemma, text=text),), text, clause.span))
