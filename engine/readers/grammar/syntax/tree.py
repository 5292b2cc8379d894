"""The nodes of a parse. They are tuples because the chart makes and compares thousands."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from engine.core.refusal import Span
from engine.text.token import Token


class Phrase(NamedTuple):
    """A noun phrase. `head` is a singular noun, or "" where the noun is left out."""

    span: Span
    head: str = ""
    plural: bool = False
    mods: tuple[str, ...] = ()
    det: str = ""
    name: bool = False
    pronoun: str = ""
    number: Token | None = None
    dozen: Token | None = None
    unit: str = ""
    times: bool = False  # the number is a factor: "3 times as many", "twice her age"
    degree: str = ""  # a comparative, or "as" for "as many" and "as tall"
    adjective: str = ""  # "tall" in "4 feet tall", "as tall" and "how tall"
    attribute: str = ""  # "width" in "a width of 4 feet"
    wh: str = ""
    hedge: Token | None = None
    size: Phrase | None = None  # "3 kg" in "3 kg bags"
    plus: Phrase | None = None  # "15 minutes" in "2 hours 15 minutes"
    owner: Phrase | None = None
    of: Phrase | None = None
    items: tuple[Phrase, ...] = ()
    posts: tuple[Part, ...] = ()

    @property
    def numbered(self) -> bool:
        """Whether the phrase itself states or asks an amount."""
        own = bool(self.number or self.wh or self.degree or self.dozen)
        return own or (bool(self.items) and self.items[0].numbered)


class Prep(NamedTuple):
    """A preposition ("" before a bare time such as "last week") and its object."""

    span: Span
    prep: str
    obj: Phrase | None


class Word(NamedTuple):
    """An adverb, particle, idiom or predicate adjective."""

    span: Span
    word: str
    adjective: bool = False


class Verb(NamedTuple):
    """A verb group. `chain` holds the verbs before "to": ("want",) in "wants to buy"."""

    span: Span
    lemma: str
    form: str
    tense: str = "present"
    passive: bool = False
    progressive: bool = False
    perfect: bool = False
    negated: bool = False
    modal: str = ""
    chain: tuple[str, ...] = ()
    adverbs: tuple[Word, ...] = ()


class Clause(NamedTuple):
    """`link` joins it to its neighbour: "and", "if", "than", "to", "ing", "done", "which"…

    A clause with no subject shares the last one; one with no verb shares the last verb.
    """

    span: Span
    subject: Phrase | None
    verb: Verb | None
    parts: tuple[Part, ...] = ()
    link: str = ""
    openers: tuple[Part, ...] = ()
    question: bool = False


Part = Phrase | Prep | Word | Clause


def phrases_in(node: Part | None) -> Iterator[Phrase]:
    """Every noun phrase in or under a node."""
    children: tuple[Part | None, ...] = ()
    if isinstance(node, Phrase):
        yield node
        children = (node.size, node.plus, node.owner, node.of, *node.items, *node.posts)
    elif isinstance(node, Prep):
        children = (node.obj,)
    elif isinstance(node, Clause):
        children = (*node.openers, node.subject, *node.parts)
    for child in children:
        if child is not None:
            yield from phrases_in(child)


def has_amount(node: Part | None) -> bool:
    return any(phrase.numbered for phrase in phrases_in(node))
