"""Whether an event adds to the story's one stock or takes from it."""

from engine.readers.grammar.story.effects import TAKING, holders, may_use_up_stock
from engine.readers.grammar.story.entities import Entity, any_match
from engine.readers.grammar.story.outline.sketch import Sketch
from engine.readers.grammar.story.quantity import Quantity

_PARTING = (
    "sell",
    "sell_out",
    "give_away",
    "give_out",
    "hand_out",
    "lend",
    "send",
    "ship",
    "serve",
)
Account = tuple[Entity, ...]


def direction(sketch: Sketch, event: Quantity, stock: list[Quantity], ends_lower: bool) -> int:
    """+1 or -1, or 0 if the words leave it open. `ends_lower`: some are said to be "left"."""
    account = tuple(holder for q in stock for holder in holders(q))
    if any(
        m.text.startswith(("below", "under", "beneath")) for q in stock for m in q.marks
    ) and event.sense in ("rise", "fall"):
        return 0
    if event.sense in ("rise", "fall") and any(
        q.thing.attribute == "depth" and q.owners and q.owners[0].person for q in stock
    ):
        return 0
    if event.verb == "drink" and any(q.thing.unit == "cup" and not q.thing.head for q in stock):
        return 0
    if event.has("subject") and any(
        "other" in e.mods or e.head in ("upstairs", "downstairs")
        for e in event.in_slot("place", "to")
    ):
        return 0
    if event.has("negated") or (event.has("planned", "goal", "can") and not event.has("asked")):
        return 0
    if (
        sketch.asked
        and may_use_up_stock(sketch.story, event, stock[0], sketch.asked)
        and _is_ours(event.owners, account)
    ):
        return 0
    into = _is_ours(event.in_slot("to", "place"), account)
    # "Four of his pens" names whose they are, and need not take them from him.
    whose = event.has("some of") and event.sense in ("be", "have", "do", "need", "")
    out_of = _is_ours(event.in_slot("from"), account) and not whose
    places = [holder for holder in account if not holder.person]
    if (into and out_of) or (places and event.in_slot("from") and not (out_of or into)):
        return 0
    if out_of:
        return 0 if _is_ours(event.owners, account) and event.sense == "get" else -1
    if event.has("subject") and not event.owners:
        return _of_the_things(sketch, event, into, bool(places), ends_lower)
    return _of_the_actor(event, account, into, ends_lower)


def _is_ours(entities: tuple[Entity, ...], account: Account) -> bool:
    return any_match(entities, account) or any(
        e.head in ("they", "we") or any(not h.person and h.owner == e.head for h in account)
        for e in entities
    )


def _of_the_things(
    sketch: Sketch, event: Quantity, into: bool, placed: bool, ends_lower: bool
) -> int:
    """The counted things come, go, or have something done to them."""
    lexicon = sketch.story.lexicon
    if event.verb in ("invite", "ask", "expect", "want", "need", "order", "promise"):
        return 0
    if event.sense in ("go", "use", "remove", "fall") or event.has("away", "off"):
        return 0 if into and event.in_slot("to") else -1
    elsewhere = placed and bool(event.in_slot("to", "place")) and not into
    if event.has("some of") and event.has("more", "up") and event.sense not in ("come", "rise"):
        return -1 if ends_lower and event.has("more") and not event.has("ongoing", "sorted") else 0
    if (
        event.sense in ("come", "rise")
        or event.has("more")
        or (event.sense == "make" and not event.has("some of"))
    ):
        return 0 if elsewhere or event.has("out") else 1
    moving = lexicon.has("motion_verb", event.verb.partition("_")[0]) and not event.has("ongoing")
    if (event.sense == "put" or moving) and into and sketch.story.words & {"onto", "into"}:
        return 1
    if event.sense == "put" and into:
        return 1
    if event.sense == "give":
        return -1 if event.verb in _PARTING and not into else 0
    deed = event.verb.partition("_")[0]
    lasting = event.has("ongoing", "sorted") or event.verb in ("be", "have")
    stays = lasting or into or lexicon.has("harmless_verb", deed) or event.has("in")
    known = bool(lexicon.verbs.sense(event.verb)) or elsewhere
    return -1 if ends_lower and known and not stays and not event.has("up") else 0


def _of_the_actor(event: Quantity, account: Account, into: bool, ends_lower: bool) -> int:
    personal = any(holder.person for holder in account)
    ours = _is_ours(event.owners, account) or not event.owners
    # With no person holding the stock, whoever acts on such things acts on that stock.
    acts_on_it = ours or not personal or event.has("some of")
    further = event.has("more") and not event.has("some of")
    sense = event.sense
    if sense in ("rise", "fall"):
        return (1 if sense == "rise" else -1) if ours else 0
    if sense in ("use", "remove"):
        return -1 if acts_on_it and not (into and event.in_slot("to")) else 0
    if sense == "give":
        if into and event.in_slot("to"):
            return 0 if ours and event.owners else 1
        return -1 if (ours and event.owners) or (acts_on_it and ends_lower) else 0
    if sense in ("get", "make"):
        if event.verb in TAKING and not further and (ends_lower or not personal):
            return -1 if ends_lower and acts_on_it and event.verb != "buy" else 0
        given_on = any(e.person for e in event.in_slot("for", "to")) and not into
        gains = (ours and personal) or (further and not personal)
        return 1 if gains and not given_on and not event.has("some of") else 0
    if sense == "put":
        if into or (further and acts_on_it):
            return 1
        return -1 if ends_lower and acts_on_it and event.in_slot("to", "place") else 0
    if event.has("away", "off"):
        return -1 if acts_on_it else 0
    return 1 if further and acts_on_it and not ends_lower and sense == "" and into else 0
