"""Puts a working to the facts of its story."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engine.core.model import Candidate, Fault, Remark
from engine.readers.grammar.checking.answers import answers
from engine.readers.grammar.checking.doubts import Use, doubts
from engine.readers.grammar.checking.formulas import Expected, Told, expected
from engine.readers.grammar.checking.found import Found
from engine.readers.grammar.checking.inert import is_inert, leaves_a_formula_alone
from engine.readers.grammar.checking.likeness import Likeness
from engine.readers.grammar.checking.numberless import unaccounted
from engine.readers.grammar.checking.regrouping import near_misses, regroupings
from engine.readers.grammar.checking.relevance import ONLY_NAMES, why_unneeded
from engine.readers.grammar.checking.steps import Steps
from engine.readers.grammar.checking.strangers import names_a_stranger
from engine.readers.grammar.facts.record import Fact, Facts
from engine.readers.grammar.facts.story import facts_of
from engine.readers.grammar.syntax.sentence import Sentence
from engine.working.of_chain import working_of
from engine.working.sources import Sources
from engine.working.tree import Node, leaves, value_of, values_of

_TIMES = ("noon", "midday", "midnight")


class BorneOut(NamedTuple):
    """The working as the facts bracket it, and why each unused number is not needed."""

    node: Node
    unneeded: tuple[Remark, ...]


@dataclass(frozen=True)
class Checker:
    sentences: Sequence[Sentence]
    names: frozenset[str]
    sources: Sources

    @cached_property
    def facts(self) -> Facts:
        return facts_of(self.sentences, self.names, self.sources.lexicon)

    @cached_property
    def like(self) -> Likeness:
        return Likeness(self.facts, self.sources.lexicon)

    @cached_property
    def steps(self) -> Steps:
        problem, starts = self.sources.problem, {fact.number: fact for fact in self.like.given}
        places = (problem.tokens[figure.tokens.start].span[0] for figure in problem.figures)
        facts = {at: starts[start] for at, start in enumerate(places) if start in starts}
        return Steps(self.sources, self.like, facts)

    @cached_property
    def is_read_whole(self) -> bool:
        """Whether no words are in doubt, and each number of the text is the number of one fact."""
        problem, facts = self.sources.problem, self.steps.facts
        lost = (figure for at, figure in enumerate(problem.figures) if at not in facts)
        # "One day", "the 3rd grade" and "at noon" count nothing.
        idle = all(
            f.kind == "ordinal" or f.value == 1 or problem.typed(f.tokens) in _TIMES for f in lost
        )
        return idle and not self.facts.doubts and set(facts.values()) == set(self.like.given)

    def confirms(self, node: Node, rivals: Iterable[Node] = ()) -> BorneOut | None:
        """None too if the facts bear out a rival or a near miss as well, and so settle nothing."""
        if (borne_out := self._check(node)) is None:
            return None
        values = values_of(node)
        others = (other for other in (*rivals, *near_misses(node)) if values_of(other) != values)
        return None if any(map(self._check, others)) else borne_out

    def bears_out(self, chain: Candidate) -> bool:
        node = working_of(chain, self.sources)
        return node is not None and self.confirms(node) is not None

    def contradiction(self, node: Node) -> Remark | None:
        """What the facts say against the working. Their silence does not confirm it."""
        return next(doubts(use), None) if (use := self._use(node)) else None

    def doubted(self, reading: Candidate) -> Candidate:
        """A reading that the facts speak against has no chain, and blames the reader."""
        if not reading.asked or reading.eliminated:
            return reading
        node = working_of(reading, self.sources)
        loose = next((d for d in self.facts.doubts if d.kind in ("word", "event")), None)
        if node and (reason := self.contradiction(node)):
            fault = Fault("unlinked", reason.span, reason.text)
        elif words := loose or (self._unaccounted(node) if node else None):
            fault = Fault("unread_phrase", words.span, "These words may change an amount.")
        else:
            return reading
        return Candidate("reading", clauses=reading.clauses, choices=reading.choices, fault=fault)

    def _use(self, node: Node) -> Use | None:
        figures, asked = {leaf.figure for leaf in leaves(node)}, self.facts.asked
        used = {at: fact for at, fact in self.steps.facts.items() if at in figures}
        return Use(node, used, asked, self.like) if used and asked else None

    def _unaccounted(self, node: Node) -> Fact | None:
        return unaccounted(use) if (use := self._use(node)) else None

    def _check(self, node: Node) -> BorneOut | None:
        asked = self.facts.asked
        if asked is None or not self.is_read_whole or self.contradiction(node):
            return None
        if self._formulas:
            return self._by_formula(node, asked)
        if self._unaccounted(node):
            return None
        for way in regroupings(node):
            for found in self.steps.ways(way):
                split = found.how == "groups" and not asked.measure and value_of(way) % 1
                backwards = asked.standard is not None and value_of(way) < 0
                if split or backwards or not answers(found, asked, self.like):
                    continue
                if (unneeded := self._unneeded(found, asked)) is not None:
                    return BorneOut(way, unneeded)
        return None

    @cached_property
    def _formulas(self) -> list[Expected]:
        assert self.facts.asked
        values = {fact: self.sources.given[at].value for at, fact in self.steps.facts.items()}
        ratio = tuple(f.value for f in self.sources.problem.figures if f.kind == "term")
        return list(expected(Told(self.like, self.facts.asked, values, ratio)))

    def _by_formula(self, node: Node, asked: Fact) -> BorneOut | None:
        (values, facts), *others = self._formulas
        found = Found("formula", asked, tuple(facts), frozenset(facts))
        if others or values != values_of(node) or names_a_stranger(asked, found, self.like):
            return None
        if not all(leaves_a_formula_alone(fact, found, self.like) for fact in self.facts.told):
            return None
        used = {leaf.figure for leaf in leaves(node)}
        unused = (f for at, f in enumerate(self.sources.problem.figures) if at not in used)
        return BorneOut(node, tuple(Remark("relevance", ONLY_NAMES, f.span) for f in unused))

    def _unneeded(self, found: Found, asked: Fact) -> tuple[Remark, ...] | None:
        """None unless every fact is used, inert or shown to be unneeded."""
        if any(f.has("hedged") or (f.has("negated") and not f.has("subject")) for f in found.used):
            return None
        figures = {fact: self.sources.problem.figures[at] for at, fact in self.steps.facts.items()}
        values = {fact: figure.value for fact, figure in figures.items()}
        remarks = []
        for fact in (fact for fact in self.facts.told if fact not in found.used):
            if fact.status != "given":
                if not is_inert(fact, found, asked, self.like):
                    return None
            elif reason := why_unneeded(fact, values, found, asked, self.like):
                remarks.append(Remark("relevance", reason, figures[fact].span))
            else:
                return None
        return tuple(remarks)
