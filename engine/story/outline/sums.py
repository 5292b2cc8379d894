"""The one sum that ties amounts of one kind to the question."""

from engine.story.effects import holders
from engine.story.entities import any_match
from engine.story.facets import described, facets, is_dated, lemmas, picks_among, picks_between
from engine.story.outline.directions import direction
from engine.story.outline.sketch import Sketch
from engine.story.outline.strangers import does_the_same, has_stranger
from engine.story.quantity import END, GAINS, LOSSES, Quantity
from engine.story.story import Terms
from engine.story.things import distinct

_PART = ("some of", "sorted", "negated", "fraction")


def link_sum(sketch: Sketch, asked: Quantity, amounts: list[Quantity]) -> None:
    sketch.require(amounts and not has_stranger(sketch, asked, [*amounts, *sketch.vague]))
    later = _later_count(sketch, asked, amounts)
    if asked.has("negated"):
        _link_the_others(sketch, asked, amounts)
    elif _asks_shortfall(asked):
        _link_shortfall(sketch, asked, amounts)
    elif (
        asked.has("start")
        or (asked.moment and asked.moment[0] == "before")
        or (asked.is_state and asked.has("already") and later)
    ):
        _link_start(sketch, asked, amounts, later)
    elif _buys_with_it(sketch, asked, amounts):
        money, price = sorted(amounts, key=lambda q: q.sense == "cost")
        sketch.story.total("change", asked, [(1, money), (-1, price)], "buy")
    elif (
        any(q.has("total") for q in amounts) and not asked.has("total", "left", "now") and not later
    ):
        _link_last_part(sketch, asked, amounts)
    elif later:
        _link_change(sketch, asked, amounts, later)
    else:
        sketch.require(not sketch.vague and not asked.has("more", "others", "sorted"))
        sketch.require(len({q.thing.attribute for q in (asked, *amounts)} - {""}) < 2)
        sketch.require(
            not (
                asked.in_slot("doing")
                and any(q.has("subject") and does_the_same(sketch, asked, q) for q in amounts[1:])
                and not amounts[0].in_slot("doing")
            )
        )
        sketch.require(
            not (
                sketch.words & {"before", "after", "until", "by"}
                and any(q.in_slot("time") for q in amounts)
            )
        )
        sketch.require(
            not any(
                q.status == "given"
                and q.is_state
                and not sketch.is_kind(asked.thing, q.thing)
                and sketch.is_person(q.thing)
                for q in sketch.amounts
                if q not in amounts
            )
        )
        terms = net(sketch, asked, amounts, asked.has("left"))
        if all(sign > 0 for sign, _ in terms):
            held = is_count(asked) and not asked.in_slot("doing") and is_count(terms[0][1])
            sketch.require(held or all(does_the_same(sketch, asked, q) for q in amounts))
        else:
            sketch.require(is_count(asked) or asked.has("left"))
        sketch.story.total("partition", asked, terms)


def _buys_with_it(sketch: Sketch, asked: Quantity, amounts: list[Quantity]) -> bool:
    """One price and one sum of money, and what will be left once the thing is bought."""
    priced = [q for q in amounts if q.sense == "cost" and q.owners and not q.per]
    held = [
        q
        for q in amounts
        if q.sense == "have"
        and not q.has("left", "now")
        and (q.owners == asked.owners or not asked.owners)
    ]
    bought = [
        lemmas(sketch.story, span)
        for verb, span, _ in sketch.story.unnumbered
        if sketch.story.lexicon.verbs.same(verb, "buy")
    ]
    return (
        len(amounts) == 2
        and len(priced) == len(held) == len(bought) == 1
        and asked.is_state
        and (asked.has("left") or (asked.moment or ("",))[0] == "after")
        and bool(bought[0] & {priced[0].owners[0].head, "it"})
        and not bought[0] & {"not", "want", "can", "might"}
    )


def _link_last_part(sketch: Sketch, asked: Quantity, amounts: list[Quantity]) -> None:
    """A total, and all its parts but the one that is asked for."""
    story = sketch.story
    totals = [q for q in amounts if q.has("total")]
    parts = [q for q in amounts if q not in totals]
    sketch.require(len(totals) == 1 and parts and _side_by_side(sketch, parts) == parts)
    total = totals[0]
    sketch.require(
        all(does_the_same(sketch, asked, q) and q.is_state == asked.is_state for q in amounts)
    )
    sketch.require(all(_is_it(sketch, asked, q) for q in sketch.vague))
    own = described(asked) - frozenset[str]().union(*map(described, parts))
    sketch.require(all(picks_between(described(q), asked, q) for q in parts))
    lists = [m.entities for m in total.marks if len(m.entities) > 1] + [total.owners] * (
        len(total.owners) > 1
    )
    for entities in lists:
        sketch.require(len(entities) == len(parts) + 1 and any(e.head in own for e in entities))
        sketch.require(
            all(sum(e.head in described(q) for q in (*parts, asked)) == 1 for e in entities)
        )
    sketch.require(lists or sketch.vague or "other" in sketch.words)
    story.total("partition", total, [(1, q) for q in (*parts, asked)])
    _settle_vague(sketch, asked)


def is_count(quantity: Quantity) -> bool:
    return quantity.is_state or quantity.sense in ("cost", "weigh", "measure", "last")


def net(sketch: Sketch, asked: Quantity, amounts: list[Quantity], ends_lower: bool) -> Terms:
    """Amounts told side by side, and then whatever is added to or taken from them."""
    stock = _side_by_side(sketch, amounts)
    events = amounts[len(stock) :]
    sketch.require(not picks_among(sketch.words, stock))
    sketch.require(
        not any(q.has("total", "left", "now") and q.row != stock[0].row for q in amounts[1:])
    )
    sketch.require(not any(q.has("goal", "planned") != stock[0].has("goal") for q in stock[1:]))
    one_person = len(asked.owners) == 1 and asked.owners[0].person and not asked.owners[0].plural
    sketch.require(
        not one_person
        or len({q.owners for q in stock if q.owners and q.owners[0].person}) < 2
        or asked.owners[0].head in ("we", "they")
    )
    sketch.require(
        len(stock[0].owners) < 2
        or not events
        or asked.has("total", "they")
        or not asked.owners
        or len(asked.owners) > 1
    )
    sketch.require(not events or "together" not in sketch.story.told or asked.has("total", "they"))
    sketch.require(
        len({q.owners for q in stock}) < 2
        or not events
        or asked.has("total", "they")
        or not asked.owners
    )
    sketch.require(
        len({q.status == "derived" for q in stock}) == 1
        or all(q.row == stock[0].row or q.has("more") or q.is_state for q in stock)
    )
    sketch.require(
        not any(
            q.status == "derived"
            and q.sources[1].row == p.row
            and p.status == "given"
            and p.frame != q.frame
            and q.sources[0].order >= END
            for q in amounts
            for p in amounts
        )
    )
    sketch.require(
        not any(is_dated(sketch.story, e.head) for q in stock for e in q.in_slot("from"))
    )
    terms: Terms = [(1, q) for q in stock]
    if events:
        sketch.require(_is_stock(stock[0]) and _is_asked_of(sketch, asked, stock, events))
        terms += _signed(sketch, events, stock, ends_lower)
    sketch.require(not ends_lower or any(sign < 0 for sign, _ in terms))
    sketch.require(not any(_is_other_variety(sketch, asked, q) for q in amounts))
    varieties = asked.thing.mods - frozenset[str]().union(
        *(facets(q).get("thing", ()) for q in amounts)
    )
    sketch.require(not any(sketch.story.lexicon.has("colour", mod) for mod in varieties))
    sketch.require(
        not any(mod in item for mod in varieties for items in sketch.story.lists for item in items)
    )
    return terms


def _is_other_variety(sketch: Sketch, asked: Quantity, amount: Quantity) -> bool:
    mine, theirs = asked.thing, amount.thing
    return mine.head == theirs.head and distinct(sketch.story.lexicon, mine, theirs)


def _signed(
    sketch: Sketch, events: list[Quantity], stock: list[Quantity], ends_lower: bool
) -> Terms:
    terms = [(direction(sketch, event, stock, ends_lower), event) for event in events]
    sketch.require(all(sign for sign, _ in terms))
    sketch.require(not any(e.has("aside") and not e.has("more") for e in events))
    sketch.require(not any(e.has("future") for e in events) or "will" in sketch.words)
    return terms


def _side_by_side(sketch: Sketch, amounts: list[Quantity]) -> list[Quantity]:
    """The first amount, with those that follow it in the same role."""
    first, found = amounts[0], amounts[:1]
    for amount in amounts[1:]:
        if not _is_beside(sketch, first, amount):
            break
        found.append(amount)
    sketch.require(not any(q.has("negated", "total") for q in found) or len(found) == 1)
    sketch.require(not first.has("negated") and not (first.has("more") and first.is_state))
    return found


def _is_beside(sketch: Sketch, first: Quantity, other: Quantity) -> bool:
    lexicon = sketch.story.lexicon
    if other.has(*_PART) and not first.has(*_PART):
        return False
    if first.thing.attribute != other.thing.attribute:
        return False
    if first.row == other.row >= 0 and first.verb == other.verb:
        return (
            first.has("aside") == other.has("aside") or first.thing.unit == other.thing.unit != ""
        )
    if first.has("aside") != other.has("aside") and not other.has("more"):
        return False
    if first.is_state and other.is_state:
        if bool(first.in_slot("doing")) != bool(other.in_slot("doing")):
            return False
        mine, theirs = facets(first), facets(other)
        apart = any(
            mine[slot] - theirs[slot] and theirs[slot] - mine[slot]
            for slot in mine.keys() & theirs.keys() - {"time", "verb"}
        )
        return apart or (other.has("more") and first.verb == other.verb)
    gains = {first.sense, other.sense} <= {"get", "make"} and first.owners == other.owners
    return (lexicon.verbs.same(first.verb, other.verb) or gains) and not first.is_state


def _is_stock(first: Quantity) -> bool:
    """Whether the story can be starting from this amount."""
    return (
        first.sense not in (*LOSSES, "rise", "need")
        and not first.has("more", "goal", "planned", "left", "now", *_PART)
        and (first.sense != "come" or not first.has("then"))
    )


def _is_asked_of(
    sketch: Sketch, asked: Quantity, stock: list[Quantity], events: list[Quantity]
) -> bool:
    """The question must be about the stock's holder, not about where some of it went."""
    own = frozenset[str]().union(*map(described, stock))
    theirs = [e for e in holders(asked) if e.head not in own and e.head not in ("they", "it")]
    receivers = tuple(e for q in events for e in q.in_slot("to", "place", "for"))
    if any_match(tuple(theirs), receivers) and any(map(holders, stock)):
        return False
    people = [o for q in stock for o in q.owners if o.person and o.head not in ("he", "she")]
    if people and any(e.person and not e.plural for e in theirs):
        return False
    dated = any(is_dated(sketch.story, word) for word in sketch.words - {"today"})
    timed = (dated or bool(asked.in_slot("time"))) and any(
        q.in_slot("time") for q in (*stock, *events)
    )
    return not (timed or (asked.moment and len(events) > 1))


def _later_count(sketch: Sketch, asked: Quantity, amounts: list[Quantity]) -> Quantity | None:
    """The last amount, if it is the same count as the first, taken again."""
    first, last = amounts[0], amounts[-1]
    if (
        last is first
        or not (is_count(last) or (last.has("now") and last.sense == "do"))
        or last.has("more", "sorted", "negated", "aside", "start")
    ):
        return None
    if last.has("left", "now", "others") or (last.has("total") and asked.has("start", "already")):
        return last
    if asked.is_state and not (
        asked.has("start", "already") or asked.moment or asked.in_slot("doing")
    ):
        return None
    unchanged = not (
        sketch.vague or len(amounts) > 2 or not first.is_state or first.thing.attribute
    )
    if last.has("some of") or (last.row == first.row and unchanged):
        return None
    mine, theirs = facets(first), facets(last)
    elsewhere = any(
        not (mine[slot] & theirs[slot]) for slot in mine.keys() & theirs.keys() - {"time", "verb"}
    )
    if elsewhere or _is_other_variety(sketch, first, last):
        return None
    happened = any(not q.is_state and q.order < last.order for q in (*amounts, *sketch.vague))
    changes = asked.sense in (*GAINS, *LOSSES, "put") and is_count(first)
    return last if happened or changes or last.has("then") or "time" in theirs else None


def _link_start(
    sketch: Sketch, asked: Quantity, amounts: list[Quantity], later: Quantity | None
) -> None:
    sketch.require(later and is_count(asked) and not asked.has("sorted"))
    assert later is not None
    events = amounts[:-1]
    sketch.require(
        all(
            (q.is_state or q.has("subject") and q.sense == "put") and q.order < events[0].order
            for q in sketch.vague
        )
    )
    sketch.require(len(events) == 1 or not asked.moment)
    sketch.require(is_same_holder(asked, later) and not _is_other_variety(sketch, asked, later))
    terms = _signed(sketch, events, [later, asked, *sketch.vague], later.has("left"))
    sketch.story.total("change", later, [(1, asked), *terms])
    _settle_vague(sketch, asked)


def is_same_holder(one: Quantity, other: Quantity) -> bool:
    for person in (True, False):
        mine, theirs = (
            tuple(h for h in holders(q) if h.person == person and h.head not in ("it", "they"))
            for q in (one, other)
        )
        if mine and theirs and not any_match(mine, theirs):
            return False
    return True


def _link_change(sketch: Sketch, asked: Quantity, amounts: list[Quantity], later: Quantity) -> None:
    """The question asks what happened between two counts."""
    story = sketch.story
    happens = not asked.is_state or asked.in_slot("doing")
    sketch.require(
        not any(
            q.in_slot("doing") and q.in_slot("doing") == asked.in_slot("doing") for q in amounts
        )
    )
    sketch.require(happens and not asked.has("left", "now", "future", "can"))
    stock = _side_by_side(sketch, amounts[:-1])
    events = amounts[len(stock) : -1]
    sketch.require(
        (_is_stock(stock[0]) or later.has("running"))
        and all(is_same_holder(q, later) for q in stock)
    )
    sketch.require(
        not picks_among(sketch.words, stock) and not picks_among(described(later), stock)
    )
    running = later.has("running") and not events and stock[0].has("already")
    sketch.require(
        running or not any(story.lexicon.verbs.same(asked.verb, q.verb) for q in (*stock, *events))
    )
    sketch.require(not any(_is_other_variety(sketch, asked, q) for q in amounts))
    sketch.require(len(sketch.vague) < 2 and all(_is_it(sketch, asked, q) for q in sketch.vague))
    sketch.require(
        sketch.vague or not later.in_slot("time") or _spans_both(sketch, stock[0], later)
    )
    account, lower = [*stock, later], later.has("left")
    sign = direction(sketch, asked, account, lower) or sum(
        direction(sketch, q, account, lower) for q in sketch.vague
    )
    sign = 1 if running and does_the_same(sketch, asked, stock[0]) else sign
    values = [story.vars[q.var].value for q in (stock[0], later)]
    if not sign and len(amounts) == 2 and asked.verb.partition("_")[0] in story.told:
        sketch.require(asked.sense in ("", "do", "be") and stock[0].thing.unit == later.thing.unit)
        sign = (-1 if values[1] < values[0] else 1) if values[0] and values[1] else 0
    sketch.require(sign)
    story.vars[asked.var].signed = False
    terms = [*((1, q) for q in stock), *_signed(sketch, events, account, lower), (sign, asked)]
    story.total("change", later, terms, asked.verb)
    _settle_vague(sketch, asked)


def _spans_both(sketch: Sketch, first: Quantity, later: Quantity) -> bool:
    """The question names no time of its own, or the times of both counts."""
    dates = {word for word in sketch.words if is_dated(sketch.story, word)}
    return not dates or (
        dates <= described(first) | described(later)
        and all(dates & described(q) for q in (first, later))
    )


def _is_it(sketch: Sketch, asked: Quantity, vague: Quantity) -> bool:
    """Whether the question asks for the amount that the story left vague."""
    same_way = {asked.sense, vague.sense} <= {*GAINS, "put"} and "add" in (asked.verb, vague.verb)
    return (
        (does_the_same(sketch, asked, vague) or same_way)
        and not vague.thing.either
        and not picks_between(sketch.words, asked, vague)
    )


def _settle_vague(sketch: Sketch, asked: Quantity) -> None:
    for vague in sketch.vague:
        sketch.story.equate(asked.var, vague.var, asked.span)


def _asks_shortfall(asked: Quantity) -> bool:
    needs = asked.sense == "need" or asked.has("goal")
    return (needs and asked.has("more", "left")) or (asked.has("more") and asked.has("can"))


def _link_shortfall(sketch: Sketch, asked: Quantity, amounts: list[Quantity]) -> None:
    """What is wanted, less what there is so far."""
    sketch.require(not sketch.vague)
    goals = [q for q in amounts if q.has("goal", "planned") or q.sense in ("need", "cost")]
    goals = goals or [q for q in amounts if described(q) & {"goal", "target", "required"}]
    if not goals:
        goals = [q for q in amounts if q.is_state or q.has("total", "ongoing")]
        done = [q for q in amounts if q not in goals]
        verbs, deed = sketch.story.lexicon.verbs, asked.purpose or asked.verb
        sketch.require(
            len(goals) == 1
            and all(verbs.same(deed, q.verb) or verbs.covers(deed, q.verb) for q in done)
        )
    progress = [q for q in amounts if q not in goals]
    sketch.require(progress and _side_by_side(sketch, goals) == goals)
    sketch.require(not picks_among(sketch.words, goals) and not any(q.has("left") for q in amounts))
    sketch.require(progress[0].sense not in LOSSES or progress[0].verb == goals[0].verb)
    people = {o for q in (asked, *amounts) for o in q.owners if o.person and o.name}
    sketch.require(len(people) < 2)
    made = net(sketch, asked, progress, False)
    terms = [*((1, q) for q in goals), *((-sign, q) for sign, q in made)]
    sketch.story.total("change", asked, terms, "need")


def _link_the_others(sketch: Sketch, asked: Quantity, amounts: list[Quantity]) -> None:
    """ "How many did not…?" is the whole less those that did."""
    sketch.require(not sketch.vague and len(amounts) > 1)
    named = [
        q
        for q in amounts
        if asked.verb == "be" and asked.thing.mods and asked.thing.mods <= q.thing.mods
    ]
    if (
        len(named) == 1
        and len({(q.row, q.owners) for q in amounts}) == 1
        and all(q.thing.mods and not q.has("negated") for q in amounts)
    ):
        # The things are listed by variety, so those that are not one are all the others.
        others = [q for q in amounts if q not in named]
        sketch.require(
            len({sketch.story.lexicon.has("colour", min(q.thing.mods)) for q in amounts}) == 1
        )
        sketch.story.total("partition", asked, [(1, q) for q in others])
        sketch.story.apart[named[0]] = "it is the one kind that the question leaves out"
        return
    part, verbs = amounts[-1], sketch.story.lexicon.verbs
    if asked.verb == "be":
        same = bool(asked.thing.mods) and asked.thing.mods <= part.thing.mods
    else:
        same = verbs.same(asked.verb, part.verb) and not picks_between(sketch.words, asked, part)
    sketch.require(same and not part.has("negated", "planned", "goal", "more"))
    sketch.require(_is_stock(amounts[0]) and not verbs.same(amounts[0].verb, part.verb))
    sketch.require(not picks_between(sketch.words - described(part), amounts[0], part))
    sketch.story.total(
        "change", asked, [*net(sketch, asked, amounts[:-1], False), (-1, part)], "not"
    )
