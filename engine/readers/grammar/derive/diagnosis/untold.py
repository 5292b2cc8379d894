"""People, times, things and amounts that the answer needs and the story leaves out."""

from itertools import pairwise

from engine.core.model import Fault
from engine.readers.grammar.derive.diagnosis.question import amounts_asked
from engine.readers.grammar.story.facets import described, facets
from engine.readers.grammar.story.marks import participants
from engine.readers.grammar.story.quantity import END, Quantity
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.things import related

_RANKS = frozenset(
    {
        "second",
        "corner",
        "bottom",
        "front",
        "back",
        "middle",
        "first",
        "last",
        "youngest",
        "oldest",
        "biggest",
        "smallest",
        "largest",
        "top",
    }
)
_DAYS = frozenset({"yesterday", "tomorrow"})


def untold_person_or_time(story: Story, told: list[Quantity]) -> Fault | None:
    lexicon = story.lexicon
    dated = {word for q in told for word in facets(q).get("time", ())}
    for quantity in amounts_asked(story):
        for entity in participants(quantity):
            word = entity.head
            if entity.words <= story.told:
                continue
            stranger = (
                entity.name
                and entity.person
                and word not in story.told
                and any(o.name for q in told for o in q.owners)
            )
            relative = story.told & {
                "next",
                "following",
                "before",
                "previous",
                "ago",
                "later",
            } and not dated & {"before", "after"}
            same_class = any(
                lexicon.has(kind, word)
                and sum(lexicon.has(kind, d) for d in dated) > kind.startswith("part")
                for kind in ("weekday", "month", "part_of_day", "season")
            )
            other_day = (word in _DAYS and bool(dated)) or ("next" in entity.mods and word in dated)
            if stranger or (
                (same_class or other_day)
                and not relative
                and not quantity.is_state
                and not any(q.per for q in told)
                and "pattern" not in story.words
            ):
                return Fault(
                    "missing_quantity", quantity.span, f"Nothing is said about {entity.text}."
                )
    return None


def untold_thing(story: Story, told: list[Quantity]) -> Fault | None:
    """The question counts or prices one more thing than the story does."""
    lexicon, nouns = story.lexicon, story.lexicon.nouns
    known = [q.thing.head for q in told] + [
        o.head for q in told if q.sense == "cost" for o in q.owners
    ]
    asked = amounts_asked(story)
    wanted = [
        thing.head
        for q in asked
        for thing in q.thing.either or ((q.thing,) if len(asked) > 1 else ())
    ]
    wanted += [o.head for q in asked if q.sense == "cost" and len(q.owners) > 1 for o in q.owners]
    if len(asked) > 1 and all(q.thing.attribute for q in (*asked, *told)):
        known = [o.head for q in told for o in q.owners]
        wanted = [o.head for q in asked for o in q.owners if not o.person]
    for noun in wanted:
        general = (
            any(lexicon.has(name, noun) for name in ("broad_noun", "generic_noun"))
            or nouns.class_of(noun) == "person"
        )
        akin = any(nouns.is_a(noun, other) or nouns.is_a(other, noun) for other in known if other)
        if noun and noun not in story.told and not general and not akin and len(wanted) > 1:
            assert story.target is not None
            return Fault(
                "missing_quantity",
                story.target.span,
                f"Nothing is said about {lexicon.plural(noun)}.",
            )
    return None


def unknown_standard(story: Story, told: list[Quantity]) -> Fault | None:
    """Someone's amount is only compared with, and is neither told nor asked."""
    if any(
        q.has("total") or len(q.owners) > 1 or (q.owners and q.owners[0].plural)
        for q in (*told, *amounts_asked(story))
    ):
        return None
    comparisons = [e for e in story.equations[: story.stated] if e.kind in ("difference", "scale")]
    for side in (q for q in story.quantities if q.status == "open" and len(comparisons) == 1):
        if (
            side.var in (comparisons[0].left, *comparisons[0].terms)
            and side.owners
            and side.owners[0].person
        ):
            person = side.owners[0].head
            elsewhere = [
                q
                for q in story.quantities
                if q is not side and (person in described(q) or (q.has("asked") and not q.owners))
            ]
            others = [q for q in story.quantities if q.status == "defined" and q.owners]
            if (
                not elsewhere
                and others
                and all(
                    q.owners and q.owners[0].name and q.owners != others[0].owners for q in told
                )
            ):
                return Fault(
                    "missing_quantity", side.span, f"We are not told {story.label(side.var)}."
                )
    return None


def one_group_of_many(story: Story, told: list[Quantity]) -> Fault | None:
    """There are six carriages, and only the first one's seats are told."""
    if (
        len(told) not in (2, 3)
        or any(q.per for q in story.quantities)
        or story.words & {"same", "equal", "each", "every", "identical", "rest", "other"}
    ):
        return None
    groups, *others = told
    noun = groups.thing.head or groups.thing.unit
    ranked = [
        e
        for q in others
        for e in participants(q)
        if e.head == noun and not e.plural and e.mods & _RANKS
    ]
    singled = (
        len(others) == 2
        and story.vars[others[0].var].value == 1
        and others[0].thing.head == noun
        and others[0].frame == others[1].frame
    )
    asks_all = not any(
        e.head == noun and not e.plural for q in amounts_asked(story) for e in participants(q)
    )
    if (
        ((len(others) == 1 and ranked) or singled)
        and asks_all
        and all(q.thing.head != noun for q in amounts_asked(story))
    ):
        return Fault(
            "missing_quantity",
            others[-1].span,
            f"We are told about only one of the {story.lexicon.plural(noun)}.",
        )
    return None


def lone_number(story: Story, told: list[Quantity]) -> Fault | None:
    """One number makes no sum, unless some word or well-known fact supplies another."""
    lexicon, asked = story.lexicon, amounts_asked(story)
    numbers = [t for t in story.tokens if t.kind not in ("word", "mark")]
    if story.words & {"none", "nothing", "no", "nobody"}:
        return None
    if len(numbers) != 1 or len(asked) != 1 or numbers[0].fraction or numbers[0].kind != "number":
        return None
    nouns = {lexicon.entry(t.word).noun or t.word for t in story.tokens if t.word.isalpha()}
    units = {lexicon.units.named(noun) for noun in nouns} - {""}
    measures = [lexicon.units.measures(unit) for unit in units]
    supplied = (
        any(
            lexicon.has("amount_word", word) or lexicon.has("counting_word", word)
            for word in (story.words | nouns) - {"discount", "tax"}
        )
        or len(set(measures)) < len(measures)
        or any(lexicon.has(kind, noun) for noun in nouns for kind in ("weekday", "month"))
        or (
            any(lexicon.fact(f"{a}:{b}") for a in (*nouns, "cent") for b in nouns)
            and not any(q.per for q in told)
        )
        or any(len(items) > 1 for items in story.lists)
        or sum(q.has("single") for q in story.quantities) > 1
    )
    outright = any(
        q.verb == asked[0].verb
        and related(lexicon, q.thing, asked[0].thing)
        and not q.per
        and not asked[0].has("left")
        for q in (*told, *story.retired)
    )
    if supplied or (
        outright
        and not any(
            q.status == "vague" and q.order > told[0].order for q in story.quantities if told
        )
    ):
        return None
    return Fault(
        "missing_quantity",
        asked[0].span,
        "The story gives only one amount, and the answer needs another.",
    )


def untold_group(story: Story, told: list[Quantity]) -> Fault | None:
    """The story weighs or sizes a brick and a slab, and the question counts logs."""
    nouns = story.lexicon.nouns
    posed = [q for q in told if q.order >= END and q.thing.head and not q.thing.measure]
    items = [o.head for q in told if q not in posed for o in q.owners if not o.person]
    if len(posed) != 1 or len(items) < 2 or posed[0].thing.head in story.told:
        return None
    noun = posed[0].thing.head
    if story.lexicon.has("broad_noun", noun) or any(nouns.is_a(item, noun) for item in items):
        return None
    return Fault(
        "missing_quantity", posed[0].span, f"Nothing is said about {posed[0].thing.words[1]}."
    )


def untold_period(story: Story, told: list[Quantity]) -> Fault | None:
    """Two weeks are told of, and the question is about three, or about the whole year."""
    dated = [q for q in told if q.in_slot("time") and q.order < END]
    if (
        len(dated) != 2
        or any(q.per for q in story.quantities)
        or story.words & {"pattern", "same", "rest"}
    ):
        return None
    for count in (
        q
        for q in told
        if (q.order >= END and q.has("definite")) or (q.order >= END and "first" in q.words)
    ):
        ranked = all(count.thing.unit in described(q) for q in dated)
        if ranked and (story.vars[count.var].value or 0) > len(dated):
            return Fault(
                "missing_quantity", count.span, f"Only two of the {count.thing.unit}s are told of."
            )
    for whole, period in pairwise(story.tokens):
        if (
            whole.word in ("whole", "entire")
            and period.word in {"week", "month", "year"} - story.told
        ):
            return Fault(
                "missing_quantity",
                (whole.span[0], period.span[1]),
                f"Only part of the {period.word} is told of.",
            )
    return None
