"""What in a question's words rules an amount out of it: another thing, person, time or deed.

A word of the question picks among amounts only if the story tells an amount with that word.
"""

from engine.readers.grammar.checking.likeness import HOLDING, Likeness, meet, mods_of, words_of
from engine.readers.grammar.facts.record import Fact, Kind, Party, Sort

OTHER_MEASURE = "another kind of amount"


def apart(fact: Fact, asked: Fact, like: Likeness) -> str:
    """What the amount is about instead; "" if nothing sets it apart."""
    return (
        other_kind(fact, asked, like)
        or other_party(fact, asked, "person", like)
        or other_party(fact, asked, "time", like)
        or other_party(fact, asked, "other", like)
        or other_verb(fact, asked, like)
    )


def other_kind(fact: Fact, asked: Fact, like: Likeness) -> str:
    if fact.has("factor"):
        return ""
    if (asked.measure or fact.measure) and not like.alike(fact, asked):
        return OTHER_MEASURE
    told = asked.attribute and any(other.attribute == asked.attribute for other in like.described)
    if told and fact.attribute not in ("", asked.attribute):
        return f"a {fact.attribute}"
    reasons = [
        _other_thing(fact, kind, like) or _other_variety(fact, kind, asked, like)
        for kind in asked.kinds
    ]
    return reasons[0] if all(reasons) else ""


def _other_thing(fact: Fact, kind: Kind, like: Likeness) -> str:
    heads = {own.head for own in fact.kinds}
    if not kind.head or kind.head in words_of(fact) or heads & kind.mods:
        return ""
    if any(like.related(kind.head, head) for head in heads):
        return ""
    told = any(
        kind.head in mods_of(f) or (f.head and like.covers(kind.head, f.head))
        for f in like.described
    )
    return like.lexicon.plural(fact.head) if told else ""


def _other_variety(fact: Fact, kind: Kind, asked: Fact, like: Likeness) -> str:
    told = {word for other in like.described for k in other.kinds for word in (k.head, *k.mods)}
    wanted = kind.mods & told | (
        {kind.head} & {mod for other in like.described for mod in mods_of(other)}
    )
    own = words_of(fact)
    lacked = [word for word in wanted - own if not any(like.covers(word, other) for other in own)]
    others = mods_of(fact) - words_of(asked)
    return " ".join(sorted(others)) if lacked and others else ""


def other_party(fact: Fact, asked: Fact, sort: Sort, like: Likeness) -> str:
    wanted = [party for party in asked.parties if party.sort == sort and _picks(party, like)]
    own = [party for party in fact.parties if party.sort == sort]
    groups: list[tuple[str, ...]]
    if sort == "person" and like.same_verb(asked.verb, fact.verb):
        groups = [("agent",), ("recipient",), ("source",)]
    else:
        # Only what plays a like part can stand in a thing's place.
        groups = [(*HOLDING, "source", "recipient"), ("about",)] if sort == "other" else []
    for roles in groups:
        ones, others = ([party for party in side if party.role in roles] for side in (wanted, own))
        if (sort == "person" or not meet(ones, own)) and (
            rival := _rival(ones, others, fact, asked)
        ):
            return rival
    return "" if sort == "other" else _rival(wanted, own, fact, asked)


def _rival(wanted: list[Party], own: list[Party], fact: Fact, asked: Fact) -> str:
    counted = {word for kind in fact.kinds for word in (kind.head, *kind.mods)}
    if not wanted or meet(wanted, own) or not counted.isdisjoint(party.head for party in wanted):
        return ""
    mentioned = words_of(asked) - {party.head for party in wanted}
    unasked = sorted(
        _name(p) for p in own if not meet([p], asked.parties) and p.head not in mentioned
    )
    return unasked[0] if unasked else ""


def _picks(party: Party, like: Likeness) -> bool:
    told = any(meet([party], fact.parties) for fact in like.described)
    return told or (party.named and party.head in like.facts.story_words)


def _name(party: Party) -> str:
    name = " ".join((*sorted(party.mods), party.head))
    return name.title() if party.named or party.head.endswith("day") else f"the {name}"


def other_verb(fact: Fact, asked: Fact, like: Likeness) -> str:
    if (
        like.is_state(asked)
        or like.same_verb(asked.verb, fact.verb)
        or like.same_verb(fact.verb, asked.verb)
    ):
        return ""
    if asked.verb in words_of(fact) or any(party.head == fact.verb for party in asked.parties):
        return ""
    if like.sense(fact) == "cost" and asked.measure == "money":
        return ""
    told = any(like.lexicon.verbs.same(asked.verb, other.verb) for other in like.described)
    return f"“{fact.verb.replace('_', ' ')}”" if told else ""


def broader(fact: Fact, asked: Fact, like: Likeness) -> bool:
    """Whether the question asks for only some of what the fact counts: boys, of children."""
    own, varieties = words_of(fact), {mod for other in like.described for mod in mods_of(other)}
    named = varieties | {other.head for other in like.described}

    def narrows(kind: Kind) -> bool:
        subkind = like.covers(fact.head, kind.head) and not like.covers(kind.head, fact.head)
        if subkind and kind.head not in own:
            return kind.head in named or like.lexicon.has("sexed", kind.head)
        return (
            bool(kind.mods & varieties)
            and like.related(fact.head, kind.head)
            and not kind.mods & own
        )

    return bool(fact.head) and not fact.has("elided") and all(map(narrows, asked.kinds))
