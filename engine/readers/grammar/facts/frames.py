"""What one clause says of every amount in it. Whatever has no place here becomes a doubt."""

from dataclasses import dataclass, field

from engine.readers.grammar.facts.amounts import Amounts, is_amount
from engine.readers.grammar.facts.people import People
from engine.readers.grammar.facts.record import ANY, Doubt, Party, Role
from engine.readers.grammar.syntax.tree import (
    Clause,
    Part,
    Phrase,
    Prep,
    Verb,
    Word,
    has_amount,
)
from engine.text.lexicon import Lexicon

_ROLES: dict[str, Role] = {"to": "recipient", "from": "source", "off": "source", "by": "agent"}
_ROLES |= dict.fromkeys(("in", "into", "on", "onto", "at", "inside"), "place")
_UNPLACED = ("without", "including", "until", "till", "since", "against", "above", "below")
_RELATIVE = ("which", "ing", "done")
_EACH = ("each", "every")


@dataclass
class Frame:
    """What a clause says of every amount in it."""

    verb: str
    marks: set[str] = field(default_factory=set)
    parties: list[Party] = field(default_factory=list)
    predicates: set[str] = field(default_factory=set)
    generic: set[str] = field(default_factory=set)
    per: str = ""
    amounts: list[tuple[Phrase, str]] = field(default_factory=list)  # each with its preposition
    objects: list[Phrase] = field(default_factory=list)  # those with no number
    named: list[Phrase] = field(default_factory=list)
    inner: list[tuple[Clause, Phrase | None]] = field(default_factory=list)
    than: Clause | None = None
    sized: dict[Phrase, str] = field(default_factory=dict)

    @property
    def agents(self) -> list[Party]:
        return [party for party in self.parties if party.role == "agent"]

    def note_per(self, per: str, trailing: bool, unless: Phrase | None = None) -> None:
        """ "Each" after an amount is told of that amount; before any, of all that follow."""
        before = [phrase for phrase, _ in self.amounts if trailing and phrase is not unless]
        sized = next((phrase for phrase in before if phrase.wh), before[-1] if before else None)
        earlier = self.sized.get(sized, self.per) if sized else self.per
        if earlier not in ("", per) and not (ANY in (earlier, per) and not sized):
            self.marks.add("twice over")
        if sized:
            self.sized[sized] = per if earlier in ("", ANY) else earlier
        else:
            self.per = per if earlier in ("", ANY) else earlier


@dataclass
class FrameReader:
    lexicon: Lexicon
    people: People
    doubts: list[Doubt] = field(default_factory=list)

    def frame(self, clause: Clause) -> Frame:
        frame = Frame("be")
        if clause.verb:
            self._verb(clause.verb, frame)
        if clause.link in ("after", "before", "if", "to", "when"):
            frame.marks.add(clause.link)
        if subject := clause.subject:
            self._phrase(subject, "subject", frame)
            self.people.note_subject(frame.agents)
        previous = subject
        for part in (*clause.openers, *clause.parts):
            self.part(part, previous, frame, clause)
            previous = (
                part
                if isinstance(part, Phrase)
                else part.obj
                if isinstance(part, Prep)
                else previous
            )
        return frame

    def _verb(self, verb: Verb, frame: Frame) -> None:
        frame.verb = verb.lemma
        if verb.lemma in ("leave", "remain") and (verb.passive or verb.lemma == "remain"):
            frame.verb = "be"
            frame.marks.add("left")
        else:
            frame.marks |= {"passive"} if verb.passive else set()
        frame.marks |= {"negated"} if verb.negated else set()
        frame.marks |= {"past"} if verb.tense == "past" else set()
        frame.marks |= {"start"} if verb.lemma.startswith(("start_", "begin_")) else set()
        frame.marks |= {"now"} if verb.lemma.startswith(("end_", "finish_with")) else set()
        for word in (verb.modal, *verb.chain):
            if word and word not in self.lexicon.marks:
                self.doubts.append(Doubt("modal", verb.span))
            frame.marks |= Amounts(self.lexicon).marks((word,))
        for adverb in verb.adverbs:
            self._word(adverb, frame)

    def part(self, part: Part, previous: Phrase | None, frame: Frame, clause: Clause) -> None:
        if isinstance(part, Word):
            self._word(part, frame)
        elif isinstance(part, Phrase):
            later = clause.parts[clause.parts.index(part) + 1 :] if part in clause.parts else ()
            first_of_two = any(isinstance(p, Phrase) and not p.wh for p in later)
            receives = first_of_two or (clause.question and bool(part.pronoun or part.name))
            self._phrase(part, "to" if receives and frame.verb != "be" else "object", frame)
        elif isinstance(part, Prep):
            if part.prep in _UNPLACED:
                self.doubts.append(Doubt("word", part.span))
            if part.prep in ("before", "after"):
                frame.marks.add(f"{part.prep} it")
            if part.obj and part.prep == "at" and part.obj.head in ("least", "most"):
                frame.marks.add("hedged")
            elif part.obj:
                self._phrase(part.obj, part.prep or "at", frame)
        elif part.link == "than":
            frame.than = part
        elif has_amount(part):
            frame.inner.append((part, previous if part.link in _RELATIVE else None))
        else:
            self._aside(part, frame, clause)

    def _aside(self, part: Clause, frame: Frame, clause: Clause) -> None:
        """A clause with no amount says more of its neighbour, unless it moves something."""
        inner = self.frame(part)
        relative = part.link in _RELATIVE
        if relative and frame.verb == "be" and inner.verb != "be":
            frame.verb = inner.verb
            frame.marks |= inner.marks
            frame.parties += inner.parties
            frame.per = frame.per or inner.per
            frame.generic |= inner.generic
            return
        frame.per = frame.per or inner.per
        frame.generic |= inner.generic
        frame.marks |= inner.marks & {"equally", "left"}
        frame.marks |= {f"{part.link} it"} if part.link in ("before", "after") else set()
        frame.marks |= {"negated"} & inner.marks if relative else set()
        frame.predicates |= inner.predicates if relative else set()
        frame.parties += [
            party._replace(role="about") for party in inner.parties if party.sort != "time"
        ]
        frame.parties += [party for party in inner.parties if party.sort == "time"]
        frame.parties.append(Party("about", "other", inner.verb))
        moves = self.lexicon.verbs.sense(inner.verb) in self.lexicon.effects
        them = any(phrase.pronoun or phrase.head == "back" for phrase in inner.objects)
        if moves and them and not clause.question and part.link != "to":
            self.doubts.append(Doubt("event", part.span))

    def _word(self, word: Word, frame: Frame) -> None:
        lexicon, text = self.lexicon, word.word
        if text in ("free", "present"):
            frame.predicates.add(text)
        elif lexicon.marks.get(text) == "each":
            frame.note_per(ANY, trailing=bool(frame.amounts) and frame.amounts[-1][1] != "subject")
        elif text in ("before", "after"):
            frame.marks.add(f"{text} it")
        elif text in lexicon.marks:
            frame.marks |= Amounts(lexicon).marks((text,))
        elif unit := lexicon.units.implied.get(text) if text.endswith("ly") else "":
            frame.note_per(unit, trailing=True)
        elif lexicon.has("time_noun", text):
            frame.parties.append(Party("time", "time", text))
        elif word.adjective or lexicon.has("place_adverb", text):
            frame.predicates.add(text)
        elif not lexicon.has("manner_adverb", text):
            self.doubts.append(Doubt("word", word.span))

    def _phrase(self, phrase: Phrase, prep: str, frame: Frame) -> None:
        if is_amount(phrase):
            frame.amounts.append((phrase, prep))
        for post in (post for item in (phrase, phrase.of) if item for post in item.posts):
            self.part(post, phrase, frame, Clause(post.span, None, None))
        if phrase.det in _EACH or prep == "per":
            inner = phrase.of or phrase
            per = inner.head or inner.unit or ANY
            if not {"other", "second", "third"}.isdisjoint(inner.mods) and phrase.det == "every":
                self.doubts.append(Doubt("word", phrase.span))
            frame.note_per(per, trailing=prep != "subject", unless=phrase)
        elif (
            prep == "object"
            and phrase.det == "a"
            and self.lexicon.units.measures(self.lexicon.units.named(phrase.head)) == "time"
            and frame.amounts
            and frame.verb not in ("be", "take", "last")
        ):
            frame.note_per(phrase.head, trailing=True)
            return
        elif phrase.det in ("a", "an") or (
            phrase.plural and not phrase.det and not phrase.numbered
        ):
            # "A box holds 6" and "pens cost $2" may be true of any box or pen.
            frame.generic.add(phrase.head)
        elif (
            phrase.number and phrase.number.value == 1 and phrase.number.spelled and not phrase.unit
        ):
            frame.marks.add("one")
            frame.generic.add(phrase.head)
        if is_amount(phrase):
            return
        frame.named.append(phrase)
        if prep in ("object", "subject"):
            frame.objects.append(phrase)
        if prep == "object" and frame.verb == "be":
            frame.predicates |= {phrase.head, *phrase.mods} - {""}
        elif prep != "per" and not (prep == "object" and phrase.pronoun):
            role = "agent" if prep == "subject" else _ROLES.get(prep, "about")
            role = "about" if prep == "by" and "passive" not in frame.marks else role
            frame.parties += self.people.parties(phrase, role, frame.agents)
