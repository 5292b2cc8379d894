"""Ties the quantities of a story together, one kind of relation at a time."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.story import (
    comparing,
    generics,
    leftovers,
    mentions,
    patterns,
    prices,
    rates,
    remainders,
    shapes,
    timeline,
    wholes,
)
from engine.readers.grammar.story.effects import holders
from engine.readers.grammar.story.nesting import same_description
from engine.readers.grammar.story.pools import link_to_pool
from engine.readers.grammar.story.quantity import END, GAINS, Quantity
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.things import related


def link(story: Story) -> None:
    story.stated = len(story.equations)
    _drop_scenery(story)
    _drop_idle_modifiers(story)
    wholes.unmark_listed_totals(story)
    timeline.place_flashbacks(story)
    for quantity in story.quantities:
        if (
            quantity.stated
            and not quantity.per
            and (quantity.is_state or (quantity.has("start") and quantity.sense in GAINS))
        ):
            timeline.place_in_time(story, quantity)
    _name_pieces(story)
    _name_mixture(story)
    _link_mixed(story)
    _name_variety(story)
    _merge_restatements(story)
    patterns.link_pattern(story)
    comparing.link_gap(story)
    wholes.mark_totals(story)
    prices.link_adjustments(story)
    shapes.link_shapes(story)
    generics.promote_generics(story)
    _name_people(story)
    remainders.link_remainder(story)
    generics.note_conversions(story)
    generics.pair_up(story)
    generics.add_known_rates(story)
    for quantity in list(story.quantities):
        if quantity.per and quantity.status == "mention":
            mentions.match_rate(story, quantity)
    rates.expand(story)
    rates.link_nested(story)
    prices.link_change(story)
    for quantity in sorted(story.quantities, key=lambda q: q.order):
        if quantity.status == "mention" and quantity.per is None:
            mentions.match(story, quantity)
        elif (
            quantity.status == "defined"
            and quantity.has("rest", "all")
            and not link_to_pool(story, quantity, quantity.has("rest"))
        ):
            quantity.status = "vague"
    for state in story.facts():
        if (
            state.is_state
            and state.verb != "keep"
            and not state.has("aside", "rest", "spare", "some of", "sorted", "echo", "more", "base")
            and not (state.has("asked") and state.order >= END)
        ):
            timeline.link_state(story, state)
    wholes.link_wholes(story)
    leftovers.link_spares(story)
    leftovers.round_counts(story)
    for tested in story.quantities:
        if tested.has("tested") and tested.status == "open":
            code = (
                "undecided_condition"
                if not any(
                    related(story.lexicon, tested.thing, q.thing)
                    for q in story.facts()
                    if q is not tested and not q.has("conditional")
                )
                else "unlinked"
            )
            raise CannotRead(code, tested.span, f"We are not told {story.label(tested.var)}.")
    for finish in story.last_steps:
        finish()


def _name_mixture(story: Story) -> None:
    """Punch that is "made" of measured things, and never measured itself, is all of them."""
    asked = story.asked()
    parts = [
        q
        for q in story.facts()
        if not q.has("bare", "echo", "aside") or (q.has("aside") and q.status == "given")
    ]
    if (
        asked is None
        or not asked.thing.measure
        or asked.thing.head not in story.told
        or len(parts) < 2
        or asked.verb not in ("make", "be")
    ):
        return
    measured = all(
        q.thing.measure == asked.thing.measure
        and q.thing.head != asked.thing.head
        and q.status == "given"
        for q in parts
    )
    if (
        measured
        and all(q.verb in ("use", "mix", "add", "put") for q in parts)
        and story.told & {"make", "mix"}
        and not asked.has("left", "more")
    ):
        asked.thing, asked.verb, asked.sense = (
            asked.thing._replace(head="", mods=frozenset()),
            parts[0].verb,
            parts[0].sense,
        )


def _name_variety(story: Story) -> None:
    """If some of the plants "are cucumbers", those are the "cucumber plants"."""
    asked = story.asked()
    for kind in (q for q in story.quantities if q.among and q.stated):
        if (
            asked
            and kind.among
            and (asked.thing.head, asked.thing.mods)
            == (kind.among.head, frozenset({kind.thing.head}))
        ):
            asked.thing = kind.thing


def _name_people(story: Story) -> None:
    """Pupils who form teams of 7 players are those players."""
    lexicon = story.lexicon
    people = [
        q
        for q in story.quantities
        if lexicon.nouns.class_of(q.thing.head) == "person" and not q.has("single", "bare")
    ]
    heads = list(dict.fromkeys(q.thing.head for q in people))
    if len(heads) != 2 or any(
        q.per and lexicon.nouns.class_of(q.per.head) == "person" for q in people
    ):
        return
    for loose, firm in (heads, heads[::-1]):
        uses = [q for q in people if q.thing.head == loose]
        standing_in = all(
            q.per or q.status in ("vague", "defined", "mention") or q.has("more") for q in uses
        ) and not any(q.has("sorted", "rest", "fraction") for q in uses)
        generic = lexicon.has("person_noun", loose) and (
            lexicon.has("person_noun", firm) or loose in ("person", "child")
        )
        contrasted = any(
            q.status == "mention"
            and not q.has("asked")
            and any(o.frame == q.frame and o.thing.head != q.thing.head for o in people)
            for q in people
        )
        listed = any({loose, firm} <= frozenset[str]().union(*items) for items in story.lists)
        grown = loose != "person" and firm in ("adult", "parent", "teacher", "man", "woman")
        if standing_in and generic and not (contrasted or listed or grown):
            model = next(q.thing for q in people if q.thing.head == firm)
            for quantity in uses:
                quantity.thing = (
                    quantity.thing._replace(head=firm)
                    if quantity.thing.mods
                    else model._replace(mods=frozenset())
                )
            return


def _name_pieces(story: Story) -> None:
    """ "3 more pieces", after "pieces of gum", are pieces of gum."""
    named = {
        q.thing.key: q.thing
        for q in story.quantities
        if q.thing.words[0].startswith("piece of") and q.thing.head != "piece"
    }
    for quantity in story.quantities if len(named) == 1 else ():
        if quantity.thing.head == "piece" and not quantity.thing.mods and not quantity.per:
            quantity.thing = next(iter(named.values()))


def _merge_restatements(story: Story) -> None:
    """ "Al has 9. He has 3 more than Bo" tells of one amount twice."""
    for defined in [
        q
        for q in story.quantities
        if q.status == "defined"
        and not q.has("rest", "all", "more")
        and not (q.has("fraction") and q.whole in story.quantities and q.whole.status == "given")
    ]:
        for other in story.quantities:
            if (
                other is defined
                or other.status not in ("given", "defined")
                or other.row == defined.row
                or other.has("more", "aside", "single", "rest", "all")
                or (other.per is None) != (defined.per is None)
            ):
                continue
            if defined.has("fraction") and other.has("fraction"):
                continue
            alike = (
                story.lexicon.verbs.same(other.verb, defined.verb)
                or (other.is_state and defined.is_state)
                or other.thing.attribute == defined.thing.attribute != ""
            )
            first, last = sorted((other.order, defined.order))
            changed = other.is_state and any(
                first < e.order < last for e in timeline.events_of(story, other)
            )
            succession = not other.is_state and (
                other.has("then")
                or defined.has("then")
                or (defined.has("fraction") and other.order < defined.order)
            )
            unplaced = (
                other.but(marks=defined.marks)
                if not other.marks
                and defined.has("fraction")
                and defined.is_state
                and not defined.in_slot("doing")
                else other
            )
            if (
                alike
                and not changed
                and not succession
                and same_description(story, defined, unplaced)
            ):
                story.equate(defined.var, other.var, defined.span)
                other.whole = other.whole or defined.whole
                other.flags |= defined.flags & {"sorted"}
                story.quantities.remove(defined)
                story.retired.append(defined)
                break


def _drop_scenery(story: Story) -> None:
    """ "Olivia was collecting cans" only sets the scene for the cans that are then counted."""
    lexicon = story.lexicon
    for vague in list(story.quantities):
        if vague.has("single") and vague.sense not in ("have", "be", "need"):
            counted = [
                q
                for q in story.quantities
                if q.stated
                and not q.has("single", "bare")
                and q.order < vague.order
                and q.per is None
                and q.thing.head == vague.thing.head
                and q.thing.head
            ]
            if counted and story.quote(vague.span).lower().startswith("a"):
                vague.flags -= {"single"}
        if vague.status != "vague" and not vague.has("all"):
            continue
        kin = [
            q
            for q in story.quantities
            if q is not vague
            and q.stated
            and q.status != "vague"
            and not q.has("single", "all")
            and related(lexicon, q.thing, vague.thing)
        ]
        sized = any(
            q.frame == vague.frame
            and q is not vague
            and q.status == "given"
            and (q.per or q.has("price"))
            for q in story.quantities
        )
        opening = not any(q.order < vague.order and q.per is None for q in kin)
        followed = kin and kin[0].has("more") and not vague.has("bare")
        listed = any(
            q.row == vague.row and q.status == "given" and q.frame != vague.frame
            for q in story.quantities
        )
        from_start = vague.sense in ("get", "make", "put") and any(
            q.has("asked") and q.has("start") for q in story.quantities
        )
        if (
            opening
            and not sized
            and not followed
            and not listed
            and (
                vague.has("bare", "all")
                or from_start
                or (not vague.is_state and _retold(story, vague, kin))
            )
        ):
            story.set_aside(vague)
            story.unknown_stocks += (
                [vague]
                if vague.sense == "have" and vague.has("bare", "past") and vague.owners
                else []
            )
        elif vague.has("negated") and vague.status == "vague":
            story.quantities.remove(vague)


def _retold(story: Story, vague: Quantity, kin: list[Quantity]) -> bool:
    later = [q for q in kin if q.per is None]
    return (
        not any(q.is_state and q.has("now", "left", "total") for q in later)
        and not any(q.has("total") for q in later)
        and vague.sense not in ("give", "use", "go")
    )


def _drop_idle_modifiers(story: Story) -> None:
    """If all the cards of a story are baseball cards, "cards" alone means those too."""
    heads: dict[tuple[str, str], list[Quantity]] = {}
    for quantity in story.quantities:
        if quantity.thing.head:
            heads.setdefault((quantity.thing.head, quantity.thing.measure), []).append(quantity)
    for alike in heads.values():
        first = alike[0]
        kinds = (q.thing.head for q in story.quantities if q.stated and q not in alike)
        if any(story.lexicon.nouns.is_a(kind, first.thing.head) for kind in kinds):
            continue  # "books" may take in the storybooks too
        varieties = {q.thing.mods for q in alike if q.thing.mods}
        nested = (
            varieties
            and all(mods <= first.thing.mods for mods in varieties)
            and not first.has("sorted")
        )
        whole_later = any(
            not q.thing.mods
            and q.status == "given"
            and (
                q.has("total")
                or (
                    q.is_state
                    and first.is_state
                    and not q.has("left", "now", "some of", "sorted")
                    and not q.in_slot("doing")
                    and q.owners == first.owners
                )
            )
            for q in alike
        ) or any(
            not q.thing.mods and q.row == first.row
            for q in alike
            if q.stated and not q.has("more") and q.marks == first.marks
        )
        if nested and not whole_later:
            for quantity in alike:
                quantity.thing = quantity.thing._replace(mods=first.thing.mods)
        elif (
            not first.thing.mods
            and len(varieties) == 1
            and all(q.has("asked") or not q.thing.mods for q in alike)
            and next(iter(varieties)) <= story.told
            and not any(q.has("sorted") for q in alike)
            and not any(item & next(iter(varieties)) for items in story.lists for item in items)
        ):
            for quantity in alike:
                quantity.thing = quantity.thing._replace(mods=frozenset())


def _link_mixed(story: Story) -> None:
    """ "The mixture" of two things that are mixed is both of them."""
    asked = story.asked()
    parts = [q for q in story.quantities if q is not asked and not q.has("single")]
    if asked is None or not any(e.head == "mixture" for e in holders(asked)) or len(parts) != 2:
        return
    mixed = parts[0].verb in ("mix", "stir", "combine") and parts[0].frame == parts[1].frame
    plain = all(q.status == "given" and not q.per and not q.has("negated") for q in parts)
    if not (mixed and plain and asked.thing.measure) or asked.per or asked.has("left", "more"):
        return
    if odd := next((q for q in parts if q.thing.measure != asked.thing.measure), None):
        raise CannotRead("unit_clash", odd.span, "We are not told how much that is.")
    story.total("partition", asked, [(1, part) for part in parts])
    for quantity in (asked, *parts):
        story.retire(quantity)
