"""A question about what remains of a whole, or what a goal still lacks."""

from engine.readers.grammar.checking.answers.amounts import lacks
from engine.readers.grammar.checking.contrast import broader, other_kind, other_party
from engine.readers.grammar.checking.effects import effect
from engine.readers.grammar.checking.found import Found
from engine.readers.grammar.checking.likeness import Likeness, words_of
from engine.readers.grammar.checking.strangers import (
    is_of_its_kind,
    tells_the_same_event,
)
from engine.readers.grammar.facts.record import Fact


def the_rest(found: Found, asked: Fact, like: Likeness) -> bool:
    whole, gone = found.fact, found.against
    if (
        asked.has("start")
        or asked.standard
        or (asked.has("total") and not asked.has("left", "negated"))
    ):
        return False
    within = like.alike(whole, asked) or is_of_its_kind(whole, asked, like)
    if not within and (asked.measure or whole.measure or asked.head not in like.facts.story_words):
        return False
    if asked.has("negated"):
        return not any(term.has("negated") for term in gone) and all(
            _is_what_is_denied(term, asked, whole, like) for term in gone
        )
    if asked.has("left", "still", "need") or (asked.degree and lacks(asked, like)):
        kept = not any(
            broader(term, asked, like) or other_kind(term, asked, like) for term in found.terms
        )
        unrelated = any(
            other_kind(term, asked, like)
            for term in gone
            if not term.measure and not term.has("elided")
        )
        undone = like.is_state(asked) or all(
            tells_the_same_event(term, asked, like) or like.flow(term) == "done" for term in gone
        )
        done = [term for term in gone if like.flow(term) == "done"]
        others = any(other_party(term, asked, "person", like) for term in done)
        others = others or any(
            like.flow(t) == "lost"
            and effect(t, found.terms[0], like) >= 0
            and like.is_state(found.terms[0])
            for t in gone
        )
        undone = undone and not (
            done and like.is_state(asked) and not asked.has("left", "need", "to")
        )
        return (
            kept
            and undone
            and not (unrelated or others or any(t.has("left", "negated") for t in gone))
        )
    return not asked.has("now") and _names_the_other_part(found, asked, like)


def _is_what_is_denied(part: Fact, asked: Fact, whole: Fact, like: Likeness) -> bool:
    named = words_of(asked) - words_of(whole)
    counted = {word for fact in like.given for word in words_of(fact)}
    return (
        bool(named & words_of(part))
        or (like.same_verb(asked.verb, part.verb) and not named & counted)
        or (part.has("part") and not named & counted)
    )


def _names_the_other_part(found: Found, asked: Fact, like: Likeness) -> bool:
    """The story says "the rest", or its parts make up all there is."""
    whole, gone = found.fact, found.against
    named = words_of(asked) - words_of(*gone) - {whole.head, whole.verb}
    if any(
        f.status != "given"
        and named & words_of(f) - words_of(whole)
        and (f.has("left", "others") or (f.clause > whole.clause and f.status == "rest"))
        for f in like.facts.told
    ):
        return True
    if (
        any(like.lexicon.opposite(a, b) for a in named for b in words_of(*gone))
        or asked.has("others")
        or any("other" in party.mods for party in asked.parties)
    ):
        return True
    if all(term.has("negated") for term in gone) and not named - words_of(whole):
        return True
    if all(term.has("left", "still") for term in gone):
        return not like.is_state(asked) and like.flow(asked) != "gained"
    # The whole names its members, and the question asks for the only one that is not told.
    members = [
        {p.head, *p.mods} for p in whole.parties if sum(q.role == p.role for q in whole.parties) > 1
    ]
    members += [{kind.head, *kind.mods} for kind in whole.kinds if whole.kinds[1:]]
    untold = [words for words in members if not any(words <= words_of(term) for term in gone)]
    return len(untold) == 1 and untold[0] <= words_of(asked) and len(members) > len(gone)


def the_shortfall(found: Found, asked: Fact, like: Likeness) -> bool:
    goal = found.fact
    to_get = (
        like.flow(asked) != "held"
        and like.sense(asked) != "need"
        and not like.same_verb(asked.verb, goal.verb)
    )
    further = bool(asked.degree) or asked.has("still", "left", "more") or to_get
    if (
        asked.standard
        or not (lacks(asked, like) and further)
        or (asked.has("left") and like.sense(asked) == "have" and goal.measure == "money")
    ):
        return False
    others = any(other_kind(term, asked, like) for term in (*found.terms, *found.against))
    return is_of_its_kind(goal, asked, like) and not others
