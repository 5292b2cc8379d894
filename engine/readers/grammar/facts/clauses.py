"""Reads one clause into facts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from engine.readers.grammar.facts.amounts import Amounts, is_amount
from engine.readers.grammar.facts.frames import Frame, FrameReader
from engine.readers.grammar.facts.record import ANY, Doubt, Fact, Kind
from engine.readers.grammar.facts.standards import with_its_standard
from engine.readers.grammar.syntax.tree import (
    Clause,
    Part,
    Phrase,
)

_UNREAD_LINKS = ("or", "unless", "until", "whenever", "although", "though", "whereas", "where")
_PAID = {"get": "spend", "give": "earn"}


@dataclass
class ClauseReader(FrameReader):
    facts: list[Fact] = field(default_factory=list)
    count: int = 0

    def read(self, clause: Clause, last: Clause | None, above: Frame | None = None) -> Clause:
        """Gives the clause with what it left out filled in from `last`."""
        gapped, clause = clause.verb is None, _completed(clause, last)
        if clause.link in _UNREAD_LINKS:
            self.doubts.append(Doubt("link", clause.span))
        frame = self.frame(clause)
        frame.marks |= {"gapped"} if gapped else set()
        if above:
            frame.parties += [
                p._replace(role="about") if p.role == "agent" else p for p in above.parties
            ]
        self.count += 1
        blank = Fact("given", clause.span, self.count, clause.span, verb=frame.verb)
        self.facts += self._facts(clause, frame, blank)
        for inner, head in frame.inner:
            # The inner clause may be one of the subject's own posts.
            shared = clause.subject and clause.subject._replace(posts=(), of=None)
            subject = inner.subject or (_unnumbered(head) if head else shared)
            self.read(inner._replace(subject=subject), None, frame if head else None)
        if self.people.unclear:
            self.doubts.append(Doubt("pronoun", clause.span))
            self.people.unclear = False
        return clause

    def _facts(self, clause: Clause, frame: Frame, blank: Fact) -> Iterator[Fact]:
        if not frame.amounts:
            frame.amounts = [(phrase, "object") for phrase in frame.objects[-1:]]
        for phrase, prep in frame.amounts:
            marks = frame.marks | {prep if prep in ("subject", "object") else f"with {prep}"}
            if frame.verb == "be" and clause.subject and _only_asks(phrase, clause.subject):
                phrase = clause.subject._replace(wh="what")
                frame.parties = [party for party in frame.parties if party.head != phrase.head]
            listed = bool(phrase.items) and not phrase.numbered
            for item in phrase.items if listed else (phrase,):
                own = Frame(frame.verb, {"listed"} if listed else set())
                for post in item.posts if listed else ():
                    self.part(post, item, own, Clause(post.span, None, None))
                frame.inner += own.inner
                marked = replace(blank, marks=frozenset(marks | own.marks))
                for fact in Amounts(self.lexicon).of(item, marked):
                    yield self._placed(fact, item, frame, own)

    def _placed(self, fact: Fact, phrase: Phrase, frame: Frame, own: Frame) -> Fact:
        """Adds what the clause says to what the phrase said. `own` is for one item of a list."""
        holder = phrase.owner or (phrase.of.owner if phrase.of else None)
        owners = self.people.parties(holder, "owner", frame.agents) if holder else []
        if phrase.of and phrase.wh and (phrase.of.name or phrase.of.items):
            owners += self.people.parties(phrase.of, "about", frame.agents)
        if fact.has("apart"):
            return replace(fact, verb="be", parties=frozenset(owners))
        predicates = frame.predicates | own.predicates
        fact = replace(
            self._as_money(_as_a_rate(fact, phrase, frame, own)),
            kinds=tuple(Kind(kind.head, kind.mods | predicates) for kind in fact.kinds),
            parties=frozenset((*frame.parties, *own.parties, *owners)),
            generic=fact.generic | frame.generic - {fact.head},
        )
        return with_its_standard(fact, phrase, frame, self)

    def _as_money(self, fact: Fact) -> Fact:
        """Gives a sum of money the verb that says which way the money goes."""
        verbs, bare = self.lexicon.verbs, not (fact.head or fact.measure)
        if bare and fact.has("much") and self.lexicon.has("money_verb", fact.verb):
            return replace(fact, measure="money")
        if fact.measure != "money":
            return fact
        if fact.verb == "pay" and fact.has("with with"):
            return replace(fact, verb="have", marks=fact.marks | {"start"})
        if fact.verb == "price" or (fact.has("size") and not fact.per):
            # "A $5 cap" tells a price, whatever the verb.
            return replace(fact, verb="spend" if verbs.same("buy", fact.verb) else "cost")
        if fact.has("with for", "with at"):
            # What is paid for a thing goes the other way from the thing.
            return replace(fact, verb=_PAID.get(verbs.sense(fact.verb), fact.verb))
        return fact


def _only_asks(phrase: Phrase, subject: Phrase) -> bool:
    """In "what is the cost?" and "how much is the bill?", the subject says what is asked."""
    bare = not (phrase.head or phrase.adjective or phrase.degree)
    return phrase.wh in ("what", "much") and bare and not is_amount(subject)


def _as_a_rate(fact: Fact, phrase: Phrase, frame: Frame, own: Frame) -> Fact:
    """The clause's "each" is told of the size of a group, and never of the count of groups."""
    several = len(frame.amounts) > 1 and (fact.head == frame.per or fact.has("subject"))
    holds = phrase.head and phrase.of and is_amount(phrase.of) and fact.span == phrase.span
    counts = fact.has("each of") or several or holds
    per = fact.per or own.per or ("" if counts else frame.sized.get(phrase, frame.per))
    marks = set(fact.marks)
    if (
        fact.per not in ("", "dozen")
        and frame.per not in ("", ANY, fact.per)
        and not phrase.numbered
    ):
        marks.add("twice over")
    if not per:
        marks.discard("twice over")
    if fact.status != "asked" and not (phrase.number and phrase.number.value == 1):
        marks.discard("one")
    return replace(fact, per=per, marks=frozenset(marks))


def _unnumbered(phrase: Phrase) -> Phrase:
    return phrase._replace(number=None, dozen=None, size=None, posts=(), wh="", degree="", of=None)


def _completed(clause: Clause, last: Clause | None) -> Clause:
    """A clause with no subject shares the last one; one with no verb shares the last verb."""
    if last is None:
        return clause
    subject, parts = clause.subject, clause.parts
    if not subject and not clause.verb and _starts_with_a_subject(parts, last):
        assert isinstance(parts[0], Phrase)
        subject, parts = parts[0], parts[1:]
    elif not subject and last.subject:
        subject = _unnumbered(last.subject) if is_amount(last.subject) else last.subject
    return clause._replace(subject=subject, verb=clause.verb or last.verb, parts=parts)


def _starts_with_a_subject(parts: Sequence[Part], last: Clause) -> bool:
    """ "Tom has 5 and Ann 7", but not "He gave Tom 5 and Ann 7"."""

    def objects(row: Sequence[Part]) -> int:
        return sum(isinstance(part, Phrase) for part in row)

    return bool(parts) and isinstance(parts[0], Phrase) and objects(parts) > objects(last.parts)
