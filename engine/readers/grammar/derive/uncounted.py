"""Amounts that are told with no number, and that the answer would have to take in.

"Ida picked plums" often only sets a scene. Beside "Sam picked 9 plums" it is a part of the total
that nobody counted, so no total can be given.
"""

from itertools import pairwise

from engine.core.refusal import CannotRead
from engine.readers.grammar.story.entities import any_match
from engine.readers.grammar.story.facets import described, facets, is_dated, lemmas, picks_between
from engine.readers.grammar.story.quantity import GAINS, LOSSES, Quantity
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.things import covers, related


def check_nothing_uncounted(story: Story) -> None:
    asked = next((q for q in story.involved if q.has("asked")), None)
    counted = [q for q in story.involved if q.status == "given" and not q.has("single")]
    _check_question(story)
    _check_opening(story, counted)
    for vague in (*story.quantities, *story.scenery):
        if vague.status != "vague" or vague in story.involved or vague.has("negated") or not asked:
            continue
        if vague.per:
            needed = _is_partners_rate(story, vague, asked, counted)
        else:
            needed = _belongs(story, vague, asked, counted) or _is_asked_size(vague, asked, counted)
        if needed:
            raise CannotRead("vague_amount", vague.span)


def _is_partners_rate(
    story: Story, vague: Quantity, asked: Quantity, counted: list[Quantity]
) -> bool:
    """The question is about several workers, and one of them has no rate."""
    rates = [q for q in counted if q.per and related(story.lexicon, q.thing, vague.thing)]
    return (
        bool(rates)
        and any_match(vague.owners, asked.owners)
        and all(q.owners and not any_match(q.owners, vague.owners) for q in rates)
    )


def _is_asked_size(vague: Quantity, asked: Quantity, counted: list[Quantity]) -> bool:
    """A weight or height was never told, so losses and gains alone cannot give it."""
    return (
        bool(asked.thing.attribute)
        and (vague.thing.attribute, vague.verb) == (asked.thing.attribute, asked.verb)
        and any_match(vague.owners, asked.owners)
        and not vague.has("bare")
        and any(q.sense in (*GAINS, *LOSSES) for q in counted)
        and not any(q.verb == asked.verb for q in counted)
    )


def _belongs(story: Story, vague: Quantity, asked: Quantity, counted: list[Quantity]) -> bool:
    lexicon = story.lexicon
    if any(q.has("total") and related(lexicon, q.thing, vague.thing) for q in counted):
        return False
    assert story.target is not None
    words = lemmas(story, story.target.span) | facets(asked).get("owner", frozenset())
    for part in (q for q in counted if not q.per):
        alike = related(lexicon, part.thing, vague.thing)
        same_deed = lexicon.verbs.same(part.verb, vague.verb)
        if _picks_only(words, part, vague):
            continue
        listed = part.row == vague.row and part.has("aside") == vague.has("aside")
        wanted = covers(lexicon, asked.thing, vague.thing) or _are_both_people(story, part, vague)
        if same_deed and listed and (alike or wanted or part.has("rated")):
            return True
        if alike and same_deed and not vague.has("ongoing") and _is_told_apart(part, vague):
            return True
        if alike and _is_added_to(story, part, vague, asked):
            return True
    return False


def _is_told_apart(one: Quantity, other: Quantity) -> bool:
    """Each has an owner, a time, a place or a variety that the other lacks."""
    mine, theirs = facets(one), facets(other)
    return any(
        mine[slot] - described(other) and theirs[slot] - described(one)
        for slot in mine.keys() & theirs.keys() - {"verb", "thing"}
    )


def _is_added_to(story: Story, part: Quantity, vague: Quantity, asked: Quantity) -> bool:
    """The count is built on the uncounted amount: "6 more", or "already had 3" beside it."""
    if vague.is_state and vague.has("past") and part.verb == "add" and not asked.has("start"):
        return not any(q.is_state and q.order < part.order for q in story.involved)
    if not asked.is_state or asked.has("start"):
        return False
    if vague.is_state:
        recounted = any(q.is_state and q.status == "given" for q in story.involved)
        return vague.order < part.order and part.has("more") and not recounted
    return part.is_state and part.has("already") and vague.sense in ("get", "make")


def _picks_only(words: frozenset[str], part: Quantity, vague: Quantity) -> bool:
    """The question names what marks the counted part out. A shared "today" marks nothing."""
    own = described(part) - described(vague) - {"today"}
    return bool(picks_between(words, part, vague) and own & words)


def _are_both_people(story: Story, one: Quantity, other: Quantity) -> bool:
    class_of = story.lexicon.nouns.class_of
    return class_of(one.thing.head) == class_of(other.thing.head) == "person"


def _check_question(story: Story) -> None:
    """A vague word in the question may be in a phrase that was not read as an amount."""
    assert story.target is not None
    start, end = story.target.span
    for token, following in pairwise(story.tokens if story.involved else ()):
        vague = token.word in ("some", "few", "several") and start <= token.span[0] < end
        if vague and following.word not in ("more", "of"):
            raise CannotRead("vague_amount", (token.span[0], following.span[1]))


def _check_opening(story: Story, counted: list[Quantity]) -> None:
    """ "A few games this year", before "29 games last year", is more than scene-setting."""
    heads = {q.thing.head for q in counted}
    times = {word for q in counted for word in facets(q).get("time", ())}
    for at, token in enumerate(story.tokens if times else ()):
        if token.word not in ("some", "few", "several"):
            continue
        if any(q.span[0] <= token.span[0] < q.span[1] for q in (*story.quantities, *story.retired)):
            continue
        end = story.text.find(".", token.span[0])
        sentence = lemmas(story, (story.text.rfind(".", 0, token.span[0]) + 1, end))
        nouns = lemmas(story, (token.span[0], story.tokens[at : at + 4][-1].span[1]))
        dated = {word for word in sentence if word == "this" or is_dated(story, word)}
        if nouns & heads and dated - times and sentence & {q.verb for q in counted}:
            raise CannotRead("vague_amount", token.span)
