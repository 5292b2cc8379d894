"""Tells whoever keeps a store of things from a customer who takes from it."""

from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Story

_ACQUIRING = ("buy", "purchase", "adopt", "borrow")


def acquires_for_own_store(story: Story, event: Quantity) -> bool:
    """The owner of a jar of beads does not buy beads out of it."""
    if event.verb not in _ACQUIRING or not event.owners:
        return False
    states = [q for q in story.quantities if q.is_state]
    owned = {q.thing.head for q in states if q.owners == event.owners}
    buyers = {e.head for e in event.owners}
    stores = (e for q in states for e in (*q.owners, *q.in_slot("place")) if not e.person)
    return any(store.head in owned or store.owner in buyers for store in stores)


def looks_after_it(story: Story, event: Quantity) -> bool:
    """Whoever owns a place, throws out its old things, or buys new ones, is no customer."""
    theirs = (q for q in story.facts() if event.owners and q.owners == event.owners)
    clears = any(q.sense in ("use", "remove") and q.thing.head == event.thing.head for q in theirs)
    return "new" in event.words or clears or acquires_for_own_store(story, event)
