"""Partition: a whole is the sum of its disjoint parts; a goal is what there is and what lacks."""

from collections.abc import Iterator
from dataclasses import replace

from engine.readers.grammar.checking.changes import is_later
from engine.readers.grammar.checking.found import Found
from engine.readers.grammar.checking.likeness import Likeness, meet, mods_of, words_of
from engine.readers.grammar.facts.record import ANY, Fact

_PARTS = ("given", "total", "product", "side", "part", "share", "groups", "formula", "after")


def total(a: Found, b: Found, like: Likeness) -> Iterator[Found]:
    x, y = a.fact, b.fact
    if y.has("plus") and x.span == y.span:
        yield Found("converted" if a.how == "converted" else "given", x, (x,), a.used | b.used)
        return
    if a.how not in _PARTS or b.how not in _PARTS or a.is_gap or b.is_gap:
        return
    if (
        x.has("factor") != y.has("factor")
        or (x.has("compares") and x.has("factor"))
        or not _same_rate(x, y, like)
        or bool(x.attribute and y.attribute and x.attribute != y.attribute)
    ):
        return
    ones, others = ((found.fact,) if found.how == "after" else found.terms for found in (a, b))
    if all(_are_disjoint(one, other, like) for one in ones for other in others):
        fact = replace(
            x if x.measure or not y.measure else y,
            kinds=tuple(dict.fromkeys((*x.kinds, *y.kinds))),
            parties=x.parties | y.parties,
            marks=x.marks & y.marks,
            per=x.per or y.per,
            generic=x.generic & y.generic,
            degree=0,
        )
        yield Found("total", fact, (*ones, *others), a.used | b.used)


def _same_rate(x: Fact, y: Fact, like: Likeness) -> bool:
    if x.per and y.per:
        return ANY in (x.per, y.per) or like.related(x.per, y.per)
    # "Each day she reads 5 pages in the morning and 3 at night" says "each" only once.
    return x.per == y.per or (x.verb == y.verb and (x.has("gapped") or y.has("gapped")))


def _are_disjoint(a: Fact, b: Fact, like: Likeness) -> bool:
    if (a.measure or b.measure) and (
        a.measure != b.measure and not a.has("elided") and not b.has("elided")
    ):
        return False
    flows = {like.flow(a), like.flow(b)}
    leftover = any(fact.has("left", "negated") for fact in (a, b))
    paying = a.measure == "money" and {like.sense(a), like.sense(b)} <= {"use", "cost", "be"}
    if "lost" in flows and flows & {"held", "gained"} and not (leftover or paying):
        return False
    if (
        a.has("whole")
        or b.has("whole")
        or (a.has("part") != b.has("part") and not _listed(a, b, like) and not leftover)
    ):
        return False
    if (
        a.has("total") != b.has("total")
        and like.alike(a, b)
        and not _are_told_apart(a, b, like, strictly=True)
    ):
        return False
    if a.has("more") or b.has("more") or (leftover and flows != {"held"}):
        return True
    if flows == {"held"}:
        return _are_told_apart(a, b, like) and not is_later(a, b, like) and not is_later(b, a, like)
    early, late = sorted((a, b), key=lambda fact: fact.clause)
    # "She found 9 shells. 4 were broken."
    if _listed(a, b, like) or like.same_verb(b.verb, a.verb):
        return (
            early.has("gapped", "listed")
            or late.has("gapped", "listed")
            or _are_told_apart(a, b, like)
            or not any(p.sort == "time" for p in (*a.parties, *b.parties))
        )
    sorted_out = (
        late.has("elided")
        and late.has("subject")
        and not late.has("gapped")
        and not early.has("elided")
    )
    plain = (
        flows <= {"gained", "held"}
        or flows == {"lost"}
        or (not like.alike(a, b))
        or all(f.has("subject") for f in (a, b))
        or (all(f.has("object") and like.sense(f) for f in (a, b)) and "held" not in flows)
    )
    return plain and not sorted_out and a.has("need", "plan") == b.has("need", "plan")


def _listed(a: Fact, b: Fact, like: Likeness) -> bool:
    return like.same_verb(a.verb, b.verb) and a.has("subject") == b.has("subject")


def _are_told_apart(a: Fact, b: Fact, like: Likeness, strictly: bool = False) -> bool:
    """Two counts of like things may overlap, unless each has a word that the other lacks."""
    ones, others = ({word for k in f.kinds for word in (k.head, *k.mods)} - {""} for f in (a, b))
    nested = a.head != b.head and a.head and b.head and like.related(a.head, b.head)
    siblings = like.covers(a.head, b.head) and like.covers(b.head, a.head)
    varieties = (
        ones - others and others - ones and (not nested or siblings or (mods_of(a) and mods_of(b)))
    )
    placed = all(any(not meet([p], y.parties) for p in x.parties) for x, y in ((a, b), (b, a)))
    in_a_row = _listed(a, b, like) and any(f.has("gapped", "listed", "others") for f in (a, b))
    return bool(
        varieties or placed or (not strictly and (in_a_row or a.has("negated") != b.has("negated")))
    )


def rest(a: Found, b: Found, like: Likeness) -> Iterator[Found]:
    """`a` less `b`, as what remains of a whole or as what a goal still lacks."""
    x, y = a.fact, b.fact
    if not (a.is_amount and b.is_amount) or b.how in ("rest", "short", "moved", "before"):
        return
    if x.has("factor") != y.has("factor") or bool(x.per) != bool(y.per):
        return
    gone = (*(a.against if a.how in ("rest", "short") else ()), *b.terms)
    if a.how not in ("short", "moved", "before") and all(_is_within(t, a, like) for t in b.terms):
        yield Found("rest", replace(x, marks=x.marks | {"left"}), a.terms, a.used | b.used, gone)
    aims = a.how == "short" or (a.how in _PARTS and all(_is_a_goal(term, like) for term in a.terms))
    if aims and like.alike(x, y) and all(_counts_towards(term, x, like) for term in b.terms):
        yield Found("short", x, a.terms, a.used | b.used, gone)


def _is_within(part: Fact, whole: Found, like: Likeness) -> bool:
    """Whether the words say that the one is some of the other."""
    fact = whole.fact
    totalled = fact.has("total", "whole") or len(fact.kinds) > len(whole.terms)
    if like.holds(fact, part) and not totalled:
        return False
    if (
        part.has("whole")
        or (part.has("total") and not totalled)
        or (fact.has("part") and whole.how == "given")
    ):
        return False
    if not (
        like.alike(fact, part)
        or (
            not fact.measure
            and not part.measure
            and (totalled or part.has("part") or _may_hold(fact, part, like))
        )
    ):
        return False
    if (
        any(kind.mods for kind in fact.kinds)
        and not totalled
        and not fact.measure
        and _is_a_rival(part, fact)
    ):
        return False
    if totalled or part.has("part", "negated") or whole.how == "rest":
        return not part.has("more") or whole.how == "rest"
    if like.flow(fact) == "lost" and not like.same_verb(fact.verb, part.verb):
        return part.has("elided")
    if part.clause <= fact.clause and not part.has("already") and like.flow(fact) != "held":
        return False
    if like.is_state(part):
        narrower = part.has("elided") or mods_of(part) > mods_of(fact) or part.head != fact.head
        return (
            (narrower and not part.has("gapped") and like.covers(fact.head, part.head))
            or part.has("left", "still")
            or any(f.status == "rest" and f.has("left") for f in like.facts.told)
        )
    if like.same_verb(fact.verb, part.verb):
        # "They picked 30. Ann picked 12", or "She must read 30 and has read 12".
        members = len(fact.cast("agent")) > len(part.cast("agent")) > 0
        longer = any(p.head in ("week", "month", "year") for p in fact.cast("time")) and any(
            like.lexicon.has("weekday", p.head) for p in part.cast("time")
        )
        return (
            members
            or longer
            or (fact.has("need", "plan") and not part.has("need", "plan"))
            or (
                (
                    mods_of(part) > mods_of(fact)
                    or (
                        not any(p.sort == "time" for p in fact.parties)
                        and any(p.sort == "time" for p in part.parties)
                    )
                )
                and not part.has("gapped", "more")
            )
        )
    return like.flow(part) != "gained" or (
        like.flow(fact) == "held" and not fact.cast("agent") and not part.has("subject", "more")
    )


def _may_hold(whole: Fact, part: Fact, like: Likeness) -> bool:
    return like.lexicon.has("broad_noun", whole.head) or any(
        f.status == "rest" and f.has("left") for f in like.facts.told
    )


def _is_a_rival(part: Fact, whole: Fact) -> bool:
    own = mods_of(part)
    return all(
        kind.mods - own and own - kind.mods and kind.head == part.head for kind in whole.kinds
    ) and not part.has("elided", "part")


def _is_a_goal(fact: Fact, like: Likeness) -> bool:
    wanted = fact.has("need", "plan", "can", "to") or like.sense(fact) in ("need", "cost")
    named = not {"goal", "target"}.isdisjoint(words_of(fact))
    return wanted or named or like.lexicon.has("capacity_verb", fact.verb)


def _counts_towards(fact: Fact, goal: Fact, like: Likeness) -> bool:
    if _is_a_goal(fact, like) or fact.has("negated"):
        return False
    # What is spent does not count towards what is to be had, but eggs used count towards a recipe.
    spent = like.flow(fact) == "lost" and not fact.cast("recipient")
    return (
        not spent
        or like.same_verb(goal.verb, fact.verb)
        or (fact.measure != "money" and like.sense(goal) == "need")
    )
