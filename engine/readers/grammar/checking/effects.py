"""What an event does to the count that someone, or some place, holds."""

from engine.readers.grammar.checking.likeness import Likeness, meet, people
from engine.readers.grammar.facts.record import Fact, Kind, Party, Role
from engine.text.lexicon.lexicon import Effect

_ROLES: tuple[Role, ...] = ("recipient", "source", "place")
_PARTS = ("top", "bottom", "front", "back", "side", "end")


def effect(event: Fact, stock: Fact, like: Likeness) -> int:
    """1 or -1; 0 if it has none, or none is known."""
    if event.has("negated", "plan") or (event.has("need", "can") and event.status != "asked"):
        return 0
    if like.sense(stock) != "have" and (sign := adjustment(event, like)):
        return sign
    if like.sense(event) == "cost":
        return -1 if people(like.holders(stock)) and _something_is_bought(like) else 0
    if (row := like.lexicon.effects.get(like.sense(event))) is None:
        return 0
    if like.sense(event) in ("rise", "fall"):
        # Going down makes a depth greater.
        return 0 if stock.attribute == "depth" else row.others
    holders = like.holders(stock)
    plays = {role for role in ("agent", "owner", *_ROLES) if meet(event.cast(role), holders)}
    if like.sense(event) in ("come", "go"):
        return next((getattr(row, role) for role in _ROLES[:2] if role in plays), row.others)
    anothers = people(event.cast("owner")) and "owner" not in plays
    if people(holders) and anothers and row.agent < 0 and "recipient" not in plays:
        return 0
    if "agent" in plays and "source" not in plays:
        return _on_its_agent(event, stock, row, plays, like)
    if played := next((role for role in _ROLES if role in plays), ""):
        return getattr(row, played) or row.others
    return (
        _on_a_bystander(event, stock, row, like)
        if people(holders)
        else _on_nobody(event, stock, row, like)
    )


def _something_is_bought(like: Likeness) -> bool:
    facts = filter(None, (*like.facts.told, like.facts.asked))
    return any(
        like.same_verb("buy", f.verb) or f.verb == "pay" or f.head == "change" for f in facts
    )


def _on_its_agent(event: Fact, stock: Fact, row: Effect, plays: set[Role], like: Likeness) -> int:
    if like.sense(event) == "give" and "recipient" in plays:
        return 0
    if like.sense(event) == "put" and event.has("back"):
        return 0
    if like.sense(event) != "put":
        # What Ada buys may or may not go into Ada's jar.
        return (
            0
            if like.sense(event) == "get"
            and not people(stock.cast("agent", "recipient"))
            and stock.cast("owner")
            and stock.cast("agent")
            else row.agent
        )
    into = event.cast("place", "recipient")
    kept = (
        "place" in plays
        or "recipient" in plays
        or any(like.lexicon.has("own_store", p.head) for p in into)
    )
    if kept or (not into and like.lexicon.has("adding_verb", event.verb)):
        return 1
    return (
        row.agent
        if into
        and not like.lexicon.has("adding_verb", event.verb)
        and all(p.head not in _PARTS for p in into)
        else 0
    )


def _on_a_bystander(event: Fact, stock: Fact, row: Effect, like: Likeness) -> int:
    """Someone else acts, and the holder is not named in the clause."""
    agents = event.cast("agent")
    if event.has("own"):
        return 0
    if not agents or event.has("part") or meet(event.cast("owner"), like.holders(stock)):
        return row.others
    takes = like.sense(event) == "remove" or like.lexicon.has("taking_verb", event.verb)
    eats = (
        like.sense(event) == "use"
        and not any(party.named for party in agents)
        and event.measure != "money"
    )
    return -1 if takes or eats else 0


def _on_nobody(event: Fact, stock: Fact, row: Effect, like: Likeness) -> int:
    """The stock is a place's, or is just there."""
    elsewhere = event.cast("source") or (
        like.sense(event) == "put" and event.cast("place", "recipient")
    )
    if elsewhere and like.holders(stock):
        return -1 if event.has("part") else 0
    agents = event.cast("agent")
    donated = (
        like.sense(event) == "give"
        and agents
        and not event.cast("recipient")
        and not like.same_verb("sell", event.verb)
        and not event.has("part")
    )
    return (
        0 if donated or (like.sense(event) == "get" and meet(agents, stock.parties)) else row.others
    )


def adjustment(fact: Fact, like: Likeness) -> int:
    """1 if the amount is named as a tax or the like, -1 if as a discount."""
    if fact.measure != "money" and not fact.has("factor", "scaled"):
        return 0
    named: tuple[Kind | Party, ...] = (*fact.kinds, *fact.cast("agent", "about"))
    words = {word for part in named for word in (part.head, *part.mods)} | fact.marks & {"off"}
    signs = {like.lexicon.adjustments.get(word, 0) for word in words} - {0}
    return signs.pop() if len(signs) == 1 else 0
