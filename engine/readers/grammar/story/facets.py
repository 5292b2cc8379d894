"""What tells one amount from another, as plain words, and which of them the question uses.

These tests look at words alone, so they hold even where a phrase was attached wrongly.
"""

from collections.abc import Sequence

from engine.core.refusal import Span
from engine.readers.grammar.story.entities import Entity
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Story

_ANYBODY = frozenset({"", "he", "she", "they", "it", "we", "one"})
_SLOTS = {"time": "time", "doing": "verb", "for": "for", "with": "with"}


def lemmas(story: Story, span: Span) -> frozenset[str]:
    """The words typed in a span, with the nouns and verbs that they are forms of."""
    found: set[str] = set()
    for at, token in enumerate(story.tokens):
        if not span[0] <= token.span[0] < span[1]:
            continue
        after = [t.word for t in story.tokens[at + 1 : at + 3]]
        if (
            after[:1] == ["'s"]
            and story.lexicon.nouns.class_of(story.lexicon.singular(after[-1])) == "person"
        ):
            # "Omar's sister" does not name Omar.
            found.add(f"{token.word}'s")
        elif token.kind == "word":
            entry = story.lexicon.entry(token.word)
            found |= {token.word, entry.noun, *entry.verbs}
        elif token.value is not None:
            found.add(str(token.value))
    return frozenset(found - {""})


def question_words(story: Story, asked: Quantity) -> frozenset[str]:
    """The question's own words, and the names that its pronouns stand for."""
    assert story.target is not None
    return lemmas(story, story.target.span).union(*facets(asked).values())


def entity_words(entities: Sequence[Entity]) -> frozenset[str]:
    owners = (f"{e.owner}'s" if e.person else e.owner for e in entities if e.owner not in _ANYBODY)
    return frozenset((*owners, *(word for e in entities for word in e.words))) - _ANYBODY


def facets(quantity: Quantity) -> dict[str, frozenset[str]]:
    """The words that say whose, what, where and when an amount is."""
    things = quantity.thing.either or (quantity.thing,)
    found = {
        "owner": entity_words(quantity.owners),
        "thing": frozenset(word for t in things for word in (t.head, *t.mods)) - {""},
    }
    if not quantity.is_state:
        found["verb"] = frozenset({quantity.verb.partition("_")[0]})
    for mark in quantity.marks:
        slot = _SLOTS.get(mark.slot, "place")
        found[slot] = found.get(slot, frozenset()) | entity_words(mark.entities)
    return {slot: words for slot, words in found.items() if words}


def described(quantity: Quantity) -> frozenset[str]:
    return frozenset[str]().union(*facets(quantity).values())


def picks_between(words: frozenset[str], one: Quantity, other: Quantity) -> str:
    """The facet in which the two differ and `words` name only one of them, or ""."""
    mine, theirs = facets(one), facets(other)
    for slot in sorted(mine.keys() & theirs.keys()):
        own, rival = mine[slot] - described(other), theirs[slot] - described(one)
        if bool(own & words) != bool(rival & words):
            return slot
    return ""


def is_dated(story: Story, word: str) -> bool:
    """Whether a word names one particular time."""
    has = story.lexicon.has
    return has("weekday", word) or has("month", word) or has("dated_word", word)
