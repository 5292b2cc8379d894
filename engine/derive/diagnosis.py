"""Finds what a short problem leaves out or leaves open, once it has been read and will not link."""

from collections.abc import Callable
from itertools import pairwise

from engine.model import Fault
from engine.story.facets import described, facets, lemmas
from engine.story.marks import participants
from engine.story.quantity import END, GAINS, LOSSES, Quantity
from engine.story.story import Story
from engine.story.things import covers, distinct, related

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
_MOST_WORDS = 45
_DAYS = frozenset({"yesterday", "tomorrow"})


def fault_of_problem(story: Story) -> Fault | None:
    told = [q for q in story.quantities if q.status == "given" and not q.has("single", "one")]
    finders: tuple[Callable[[Story, list[Quantity]], Fault | None], ...] = (
        _unnamed_one_of_several,
        _unplaced_event,
        _untold_person_or_time,
        _untold_thing,
        _unknown_standard,
        _one_group_of_many,
        _measured_and_counted,
        _untold_group,
        _unsized_container,
        _untold_period,
        _lone_number,
    )
    return (
        next(filter(None, (find(story, told) for find in finders)), None) if story.target else None
    )


def _asked(story: Story) -> list[Quantity]:
    """The amount asked for, or the two that the question compares."""
    assert story.target is not None
    start, end = story.target.span
    return [
        q
        for q in story.quantities
        if start <= q.span[0] < end and q.status in ("mention", "matched", "open")
    ]


def _unnamed_one_of_several(story: Story, told: list[Quantity]) -> Fault | None:
    """Something happens to "one of the buses", or to "socks" where there are two colours."""
    asked = _asked(story)
    first = told[0] if told else None
    counts = [
        q for q in told if first and q.verb == first.verb and not q.has("more", "aside", "some of")
    ]
    events = [q for q in told if q not in counts and q.sense in (*GAINS, *LOSSES, "put")]
    if len(asked) != 1 or len(counts) < 2 or not events or asked[0].has("total", "they"):
        return None
    event, words = events[-1], described(asked[0])
    named = [q for q in counts if (described(q) - described(counts[q is counts[0]])) & words]
    start, end = story.text.rfind(".", 0, event.span[0]), story.text.find(".", event.span[1])
    sentence = lemmas(story, (start, end))
    telling = frozenset[str]().union(*map(described, counts)) - frozenset.intersection(
        *map(described, counts)
    )
    ones = [
        t
        for t in story.tokens
        if start < t.span[0] < end and t.spelled and t.value == 1 and t.span[0] != event.span[0]
    ]
    general = all(covers(story.lexicon, event.thing, q.thing) for q in counts) and any(
        distinct(story.lexicon, counts[0].thing, q.thing) for q in counts
    )
    if len(named) == 1 and (ones or (general and not sentence & telling and len(events) == 1)):
        return Fault(
            "ambiguous",
            ones[0].span if ones else event.span,
            "We are not told which of them is meant.",
        )
    return None


def _untold_person_or_time(story: Story, told: list[Quantity]) -> Fault | None:
    lexicon = story.lexicon
    dated = {word for q in told for word in facets(q).get("time", ())}
    for quantity in _asked(story):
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


def _untold_thing(story: Story, told: list[Quantity]) -> Fault | None:
    """The question counts or prices one more thing than the story does."""
    lexicon, nouns = story.lexicon, story.lexicon.nouns
    known = [q.thing.head for q in told] + [
        o.head for q in told if q.sense == "cost" for o in q.owners
    ]
    asked = _asked(story)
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


def _unknown_standard(story: Story, told: list[Quantity]) -> Fault | None:
    """Someone's amount is only compared with, and is neither told nor asked."""
    if any(
        q.has("total") or len(q.owners) > 1 or (q.owners and q.owners[0].plural)
        for q in (*told, *_asked(story))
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


def _one_group_of_many(story: Story, told: list[Quantity]) -> Fault | None:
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
        e.head == noun and not e.plural for q in _asked(story) for e in participants(q)
    )
    if (
        ((len(others) == 1 and ranked) or singled)
        and asks_all
        and all(q.thing.head != noun for q in _asked(story))
    ):
        return Fault(
            "missing_quantity",
            others[-1].span,
            f"We are told about only one of the {story.lexicon.plural(noun)}.",
        )
    return None


def _measured_and_counted(story: Story, told: list[Quantity]) -> Fault | None:
    """Litres and buckets are to be added, and nothing says what a bucket holds."""
    asked = _asked(story)
    if len(asked) != 1 or len(told) != 2 or any(q.per or q.has("size") for q in story.quantities):
        return None
    wanted, verbs = asked[0].thing, story.lexicon.verbs
    alike = [
        q
        for q in told
        if q.thing.measure == wanted.measure and related(story.lexicon, q.thing, wanted)
    ]
    odd = [q for q in told if q not in alike and not q.thing.measure and not q.has("subject")]
    if (
        len(alike) != 1
        or len(odd) != 1
        or wanted.measure == "money"
        or story.lexicon.units.named(odd[0].thing.head)
    ):
        return None
    same_stuff = bool(odd[0].thing.mods & {alike[0].thing.head, wanted.head}) or (
        wanted.measure and odd[0].thing.mods and odd[0].row == alike[0].row
    )
    further = odd[0].has("more") and verbs.same(odd[0].verb, alike[0].verb) and wanted.measure
    if (
        (same_stuff or further)
        and odd[0].frame != alike[0].frame
        and not story.words & {"each", "every", "per", "equally", "same"}
    ):
        return Fault(
            "unit_clash", odd[0].span, f"We are not told how much each {odd[0].thing.head} is."
        )
    return None


def _lone_number(story: Story, told: list[Quantity]) -> Fault | None:
    """One number makes no sum, unless some word or well-known fact supplies another."""
    lexicon, asked = story.lexicon, _asked(story)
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


def _unplaced_event(story: Story, told: list[Quantity]) -> Fault | None:
    """Two holders each have a count, one is asked about, and a change names neither."""
    asked = _asked(story)
    told = [q for q in told if not (q.has("aside") and story.vars[q.var].value == 1)]
    if len(asked) != 1 or len(told) != 3 or asked[0].has("total", "they"):
        return None
    first, second, event = sorted(told, key=lambda q: q.order)
    if not (first.is_state and second.is_state and event.sense in (*GAINS, *LOSSES, "put")):
        return None
    own = [described(a) - described(b) for a, b in ((first, second), (second, first))]
    start, end = story.text.rfind(".", 0, event.span[0]), story.text.find(".", event.span[1])
    sentence = lemmas(story, (start, end)) | described(event)
    points = sentence & {*own[0], *own[1], "inside", "outside", "he", "she", "it", "there", "each"}
    names_one = sum(bool(words & described(asked[0])) for words in own) == 1
    if all(own) and names_one and not points and first.thing.head == second.thing.head:
        return Fault("ambiguous", event.span, "We are not told which of them is meant.")
    return None


def _untold_group(story: Story, told: list[Quantity]) -> Fault | None:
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


def one_of_several(story: Story) -> Fault | None:
    """Something goes into "one of the tins", and the question is about a particular tin."""
    tokens, asked = (
        story.tokens,
        story.asked() or next((q for q in story.quantities if q.has("asked")), None),
    )
    counts = [
        q for q in story.quantities if q.status == "given" and q.is_state and not q.has("aside")
    ]
    if asked is None or asked.has("total", "they") or len(counts) < 2 or len(tokens) > _MOST_WORDS:
        return None
    picks = bool((described(counts[0]) ^ described(counts[1])) & described(asked))
    for before, one, of, last in zip(tokens, tokens[1:], tokens[2:], tokens[4:], strict=False):
        aimed = before.word in (
            "in",
            "into",
            "from",
            "off",
            "of",
            "to",
            "on",
            "join",
            "joins",
            "joined",
        )
        ends = last.word == "how" or story.text[last.span[1] :].lstrip()[:1] == "."
        if aimed and one.spelled and one.value == 1 and of.word == "of" and ends and picks:
            return Fault(
                "ambiguous", (one.span[0], of.span[1]), "We are not told which of them is meant."
            )
    return None


def _unsized_container(story: Story, told: list[Quantity]) -> Fault | None:
    """Jugfuls beside litres, or bundles of pencils beside pencils, with no size for either."""
    asked = _asked(story)
    if (
        len(asked) != 1
        or len(told) != 2
        or story.words & {"each", "every", "per", "equal", "equally", "same"}
    ):
        return None
    wanted = asked[0].thing
    for one, other in (told, told[::-1]):
        head = one.thing.head
        if head.endswith("ful") and other.thing.measure and other.thing.measure == wanted.measure:
            return Fault("unit_clash", one.span, f"We are not told how much a {head} is.")
        loose = {"loose", "single"} & story.words and one.order < other.order
        if loose and wanted.head in one.thing.mods and not one.thing.measure:
            return Fault(
                "missing_quantity", one.span, f"We are not told how many are in each {head}."
            )
    return None


def _untold_period(story: Story, told: list[Quantity]) -> Fault | None:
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
