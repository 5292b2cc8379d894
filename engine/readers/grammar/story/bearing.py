"""Whether an unused price, duration or event can still bear on the question."""

from itertools import pairwise

from engine.readers.grammar.story.quantity import END, Quantity
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.things import related

_HABITS = frozenset(
    {"daily", "nightly", "weekdays", "weekends", "mornings", "evenings", "nights", "again", "times"}
)


def may_still_bear(story: Story, unused: Quantity, used: list[Quantity]) -> bool:
    """An event that points back at what the chain uses, in words that were not followed."""
    lexicon = story.lexicon
    needs = any(
        q.has("asked")
        and (q.sense == "need" or q.has("goal"))
        and related(lexicon, q.thing, unused.thing)
        for q in used
    )
    rated = any(q.per and any(o.head == unused.thing.head for o in q.owners) for q in used)
    untold = any(q.has("asked") and q.verb == verb for q in used for verb, _, _ in story.unnumbered)
    if (needs and unused.sense == "have") or rated or (untold and unused.has("left")):
        # What there is may be part of what is needed; the birds that eat may be these.
        return True
    if _is_unpriced_or_unplaced(story, unused, used):
        return True
    if unused.has("subject") and any(q.thing.head == unused.verb for q in used):
        return True  # "2 red whistles" was read as two reds that whistle
    if unused.is_state or unused.per:
        return False
    if unused.has("more") and any(
        lexicon.verbs.same(q.verb, unused.verb)
        and q.owners == unused.owners
        and q.stated
        and (q.thing.measure or unused.thing.measure)
        for q in used
    ):
        return True
    counts = any(q.has("asked") and q.is_state and not q.in_slot("doing") for q in used)
    if not counts or not any(related(lexicon, q.thing, unused.thing) for q in used):
        return False
    if not story.apart.get(unused, "").startswith("it does not change"):
        return False
    points_back = any(
        e.head in ("it", "they", "one") or "other" in e.mods
        for e in unused.in_slot("to", "from", "place")
    )
    unowned = unused.has("some of") and not any(
        q.owners == unused.owners for q in story.facts() if q.order < unused.order
    )
    return points_back or (unowned and unused.sense != "do")


def _is_unpriced_or_unplaced(story: Story, unused: Quantity, used: list[Quantity]) -> bool:
    """Goods bought at no told price, or a further amount that a running total must take in."""
    asked = next((q for q in used if q.has("asked")), None)
    if asked is None or unused.status != "given":
        return False
    if unused.verb == "buy" and asked.verb == "spend" and not asked.in_slot("for"):
        return not any(q.frame == unused.frame and q is not unused for q in story.quantities)
    if not related(story.lexicon, asked.thing, unused.thing) or asked.is_state:
        return False
    anothers = any(owner.person and owner not in asked.owners for owner in unused.owners)
    further = unused.has("more") and unused.verb == asked.verb and asked.has("start")
    return not anothers and (
        (further and any(q.has("total") for q in used))
        or (unused.verb == "add" and asked.has("now"))
    )


def prices_something_else(story: Story, price: Quantity, used: list[Quantity]) -> bool:
    """One entry of a list of prices or sizes, whose item is never named again as others' are."""
    nouns = [story.lexicon.entry(t.word).noun or t.word for t in story.tokens if t.word.isalpha()]
    entries = [q for q in used if q.verb == price.verb and q.status == "given" and _item_of(q)]
    asked = [e for q in used if q.has("asked") for e in q.owners if e.head != "it"]
    priced = price.sense == "cost" or (price.verb == "pay" and not price.has("past"))
    # "Cost" is its own past tense.
    general = not price.has("past") or all(q.has("past") and q.verb_text == "cost" for q in entries)
    counted = all(q.per and q.thing.head == price.thing.head for q in entries) and any(
        q.has("rated") and q.order > END - 1 for q in used
    )
    return (
        (priced or (price.sense in ("have", "weigh") and counted))
        and general
        and not price.has("rated")
        and nouns.count(_item_of(price)) == 1
        and bool(entries)
        and all(nouns.count(_item_of(q)) > 1 and q.order < END - 1 for q in entries)
        and not story.words & {"all", "everything", "each", "both"} - story.told
        and all(e.head in story.told or (e.name and not priced) for e in asked)
    )


def is_priced_in_all(story: Story, goods: Quantity, used: list[Quantity]) -> bool:
    prices = [q for q in used if q.frame == goods.frame and q.has("price") and q.has("total")]
    return (
        bool(prices)
        and not goods.has("aside")
        and all(q.thing.measure == "money" and not q.per for q in used)
    )


def is_only_how_long(story: Story, period: Quantity, used: list[Quantity]) -> bool:
    """A length of time bears on nothing in a story that only adds and takes away."""
    counted = [q for q in used if q.status == "given"]
    return (
        period.thing.measure == "time"
        and not period.thing.attribute
        and len(counted) > 1
        and not story.words & {"weekdays", "weekends", "mornings", "evenings", "nights"}
        and not any(story.lexicon.has("weekday", word[:-1]) for word in story.words)
        and sum(q.thing.measure == "time" for q in story.quantities) == 1
        and (period.order < END - 1 or not any(q.in_slot("time") for q in counted))
        and not any(q.per for q in story.quantities)
        and not any(
            q.thing.measure in ("time", "length", "money") or q.has("average") for q in used
        )
        and all(q.frame != period.frame or not period.has("for them") for q in counted)
        and not story.words & {"each", "every", "per", "daily", "same", "rate", "again", "times"}
    )


def _item_of(entry: Quantity) -> str:
    if entry.per:
        return entry.per.head
    named = entry.in_slot("for") or entry.owners
    return named[0].head if named and not named[0].name else ""


def is_measured_alone(story: Story, unused: Quantity, used: list[Quantity]) -> bool:
    """A price, a length or a time can join no sum in a problem that has no other."""
    lexicon, measure = story.lexicon, unused.thing.measure
    counted = [q for q in used if q.status == "given" and not q.has("single")]
    if measure not in ("money", "time", "length", "weight") or len(counted) < 2:
        return False
    if any(
        t and t.measure in (measure, "any", "area", "volume")
        for q in used
        for t in (q.thing, q.per)
    ):
        return False
    words = [token.word for token in story.tokens]
    units = sum(lexicon.units.measures(lexicon.units.named(word)) == measure for word in words)
    if (
        units > 1
        or story.vars[unused.var].value == 1
        or unused.order > END - 1
        or any(lexicon.fact(f"cent:{noun}") for noun in story.told)
    ):
        return False
    recurs = any(
        before in ("each", "every", "a", "per") and lexicon.has("time_noun", word)
        for before, word in pairwise(words)
    )
    habitual = recurs or any(
        word.endswith(("days", "ly")) and lexicon.has("time_noun", word[:-2]) for word in words
    )
    dated = any(lexicon.has("weekday", word[:-1]) for word in words) or story.words & _HABITS
    return measure != "time" or not (habitual or dated)
