"""The lexicon: every pack of words behind one object."""

import copy
import difflib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

import packs
from engine.text.lexicon.nouns import Nouns
from engine.text.lexicon.units import Units
from engine.text.lexicon.verbs import Forms, Verbs

PACK_NAMES = ("comparatives", "wordnet", "words", "world")
CLOSED_CLASSES = (
    "determiner", "possessive", "pronoun", "preposition", "auxiliary", "subordinator",
    "coordinator", "wh",
)  # fmt: skip
# Closed-class words that are everyday nouns or verbs too.
ALSO_OPEN = frozenset({"can", "like", "mine", "past", "may", "will"})
ENTRIES_REMEMBERED = 20_000


@dataclass(frozen=True, slots=True)
class Scale:
    attribute: str
    sign: int


@dataclass(frozen=True, slots=True)
class Effect:
    """What a verb does to the count held by each of its roles: 1, -1, or 0 if it is not known."""

    agent: int
    recipient: int
    source: int
    place: int
    others: int


@dataclass(frozen=True, slots=True)
class Entry:
    """The open classes that one word can take. A `rare_*` use needs the grammar to insist."""

    noun: str
    plural: bool
    rare_noun: bool
    verbs: Forms
    rare_verb: bool
    adjective: bool
    adverb: bool
    known: bool


class Lexicon:
    def __init__(self) -> None:
        loaded = [packs.load(name) for name in PACK_NAMES]
        comparatives, wordnet, words, world = loaded
        self.packs = tuple((pack.id, pack.sha256) for pack in loaded)
        self.classes: dict[str, frozenset[str]] = {}
        for name, row in words.rows("classes.tsv"):
            self.classes[name] = self.classes.get(name, frozenset()) | frozenset(row.split())
        self.closed = frozenset().union(*(self.classes[name] for name in CLOSED_CLASSES))
        self.nouns = Nouns(wordnet, words, self.classes)
        self.verbs = Verbs(wordnet, words)
        self.units = Units(world)
        self.names = {n: sex for sex, row in words.rows("names.tsv") for n in row.split()}
        self.multipliers = {w: Fraction(v) for w, v in comparatives.rows("multipliers.tsv")}
        scales = [
            (a, c, Scale(m.strip("-"), int(s))) for a, c, m, s in comparatives.rows("scales.tsv")
        ]
        self.scales = {adjective: scale for adjective, _, scale in scales}
        self.comparatives = {comparative: scale for _, comparative, scale in scales}
        # By first word or "~verb": the other words of each phrase, and what it stands for.
        self.set_phrases: dict[str, list[tuple[list[str], list[str]]]] = {}
        for phrase, meaning in words.rows("set_phrases.tsv"):
            first, *rest = phrase.split()
            for key in first.split("|"):
                self.set_phrases.setdefault(key, []).append((rest, meaning.split()))
        self.marks = {word: mark for mark, row in words.rows("marks.tsv") for word in row.split()}
        self.effects = {sense: Effect(*map(int, row)) for sense, *row in words.rows("effects.tsv")}
        self.adjustments = {
            word: int(sign) for sign, row in words.rows("adjustments.tsv") for word in row.split()
        }
        self._converses = words.rows("converses.tsv")
        self._opposites = {frozenset(row) for row in words.rows("opposites.tsv")}
        self._adjectives = {word: int(uses) for word, uses in wordnet.rows("adjectives.tsv")}
        self._degrees = frozenset(row[0] for row in wordnet.rows("degrees.tsv"))
        self._adverbs = frozenset(row[0] for row in wordnet.rows("adverbs.tsv"))
        self._listed = frozenset().union(*self.classes.values())
        self._entries: dict[str, Entry] = {}
        self.taught: Mapping[str, str] = {}

    def has(self, word_class: str, word: str) -> bool:
        return word in self.classes[word_class]

    def entry(self, word: str) -> Entry:
        if word not in self._entries:
            if len(self._entries) >= ENTRIES_REMEMBERED:
                self._entries.clear()
            self._entries[word] = self._look_up(word)
        return self._entries[word]

    def knows(self, word: str) -> bool:
        return self.entry(word.casefold()).known

    def plural(self, noun: str) -> str:
        return self.nouns.plural(noun)

    def singular(self, noun: str) -> str:
        return self.nouns.singular(noun)

    def opposite(self, one: str, other: str) -> bool:
        negated = any(
            p + a == b for p in ("un", "non", "non-", "in") for a, b in ((one, other), (other, one))
        )
        return negated or frozenset((one, other)) in self._opposites

    def converse(self, one: str, other: str) -> bool:
        """Whether two verbs tell one event from its two sides, as "buy" and "sell" do."""
        same = self.verbs.same
        return any(
            same(one, a) and same(other, b) for row in self._converses for a, b in (row, row[::-1])
        )

    def fact(self, name: str) -> Fraction | None:
        """The value of a named number, or of a fact named "part:whole": "minute:hour"."""
        if name in self.units.named_numbers:
            return self.units.named_numbers[name].value
        part, _, whole = name.partition(":")
        return self.units.count_in(part, whole)

    def suggest(self, word: str) -> str | None:
        word = word.casefold()
        forms = [
            *(self.verbs.inflect(v, f) for v in self.verbs.common() for f in ("base", "s", "past")),
            *(form for noun in self.nouns.common() for form in (noun, self.plural(noun))),
            *sorted(self._listed),
        ]
        near = [form for form in forms if form[:1] == word[:1] and abs(len(form) - len(word)) < 2]
        swapped = [form for form in near if sorted(form) == sorted(word) and form != word]
        return next(iter(swapped or difflib.get_close_matches(word, near, 1, 0.8)), None)

    def model_of(self, word: str) -> str:
        """The known word that a taught word works like, in the same form; else the word itself."""
        if word in self.taught:
            like = self.entry(self.taught[word])
            if word.endswith("ing") and like.verbs and not like.rare_verb:
                return self.verbs.participle(next(iter(like.verbs)))
            return self.taught[word]
        for taught, model in self.taught.items():
            verb = next(iter(self.verbs.analyse(model)), "")
            for form in ("s", "past") if verb else ():
                if word == self.verbs.inflect(taught, form):
                    return self.verbs.inflect(verb, form)
            if word == self.plural(taught):
                return self.plural(model)
            if _root(word) == _root(taught) and not self.knows(word):
                if not verb or (self.entry(model).rare_verb and not word.endswith(("ed", "ing"))):
                    noun = self.singular(model)
                    return self.plural(noun) if word.endswith("s") else noun
                form = "past" if word.endswith("ed") else "s" if word.endswith("s") else "base"
                if word.endswith("ing"):
                    return self.verbs.participle(verb)
                return self.verbs.inflect(verb, form)
        return word

    def _is_adjective(self, word: str) -> bool:
        stems = (
            word.removesuffix(e) + s for e in ("er", "est") if word.endswith(e) for s in ("", "e")
        )
        graded = word in self._degrees or any(self._adjectives.get(stem, 0) > 3 for stem in stems)
        return graded or word in self._adjectives

    def _look_up(self, word: str) -> Entry:
        if word in self.closed and word not in ALSO_OPEN:
            return Entry("", False, False, {}, False, False, False, True)
        front, hyphen, last = word.rpartition("-")
        singular = self.singular(last)
        verbs = {} if hyphen else self.verbs.analyse(word)
        adjective = self._is_adjective(word) or bool(hyphen) or word in self.classes["adjective"]
        adverb = word in self.classes["adverb"] or (word.endswith("ly") and word in self._adverbs)
        is_noun = (
            singular in self.nouns
            or singular in self.classes["noun"]
            or bool(self.units.named(word))
            or bool(hyphen)
        )
        known = (
            is_noun or bool(verbs) or adjective or adverb
            or word in self._listed or word in self.names or word in self._adverbs
        )  # fmt: skip
        if {"be", "have", "do"} & verbs.keys() or not word[:1].isalpha():
            is_noun, adjective = bool(self.units.named(word)), False
        verb_uses = max(map(self.verbs.uses, verbs), default=0)
        noun_uses = self.nouns.uses(singular)
        concrete = self.nouns.class_of(singular) in ("object", "food", "animal", "plant")
        other_uses = max(
            verb_uses, self._adjectives.get(word, 0) * 3, 99 * (word in self.classes["adverb"])
        )
        return Entry(
            noun=front + hyphen + singular if is_noun or not known else "",
            plural=singular != last,
            rare_noun=not concrete and other_uses > 8 * (noun_uses + 1),
            verbs=verbs,
            rare_verb=not any(map(self.verbs.listed, verbs))
            and ((is_noun and verb_uses <= noun_uses) or verb_uses < self._adjectives.get(word, 0)),
            adjective=adjective or not known,
            adverb=adverb,
            known=known,
        )


def _root(word: str) -> str:
    """Equal for the regular forms of one word: zibble, zibbles, zibbled, zibbling."""
    root = re.sub(r"(?<=\w\w)(?:ing|ed|(?<!s)s)?$", "", word, count=1).removesuffix("e")
    return re.sub(r"(\w)\1$", r"\1", root).replace("y", "i")


@cache
def _shared() -> Lexicon:
    return Lexicon()


def load_lexicon(taught: Mapping[str, str] | None = None) -> Lexicon:
    """The packs' lexicon, with each `taught` word working like the known word it maps to."""
    if not taught:
        return _shared()
    lexicon = copy.copy(_shared())
    lexicon.taught = {word.casefold(): model.casefold() for word, model in sorted(taught.items())}
    return lexicon
