"""A last way to match a mention: only one quantity of the story can be the one meant.

The verbs may differ ("managed twice as many … how many did she do?"), but the words that set that
quantity apart from its like must be in the mention, and none that belong to another.
"""

from engine.readers.grammar.story.marks import participants
from engine.readers.grammar.story.quantity import GAINS, LOSSES, Quantity
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.things import covers, distinct, related


def _words(quantity: Quantity) -> frozenset[str]:
    named = (
        word
        for entity in participants(quantity)
        for word in (*entity.words, "" if entity.person else entity.owner)
    )
    return frozenset((*named, *quantity.thing.mods)) - {"", "they", "it", "this"}


def single_out(story: Story, wanted: Quantity) -> bool:
    lexicon = story.lexicon
    if (
        wanted.has(
            "left", "more", "negated", "start", "rest", "base", "tested", "some of", "sorted"
        )
        or wanted.moment
        or any(
            e.head not in story.told and e.head.startswith(("dis", "un"))
            for e in wanted.in_slot("doing")
        )
    ):
        return False
    thing = (
        wanted.thing._replace(attribute="")
        if wanted.thing.attribute in ("length", "height")
        else wanted.thing
    )
    kin = [
        q
        for q in story.facts()
        if q is not wanted
        and not q.has("bare", "echo", "spare")
        and related(lexicon, thing, q.thing)
    ]
    if not kin or any(
        q.has("negated", "some of", "sorted", "conditional", "rest") or q.status == "vague"
        for q in kin
    ):
        return False
    found = _only_product(story, wanted, kin) or _only_named(story, wanted, kin)
    if (
        found is None
        or any(len(mark.entities) > 1 for mark in found.marks)
        or (len(found.owners) > max(1, len(wanted.owners)) and wanted.owners)
        or distinct(lexicon, thing, found.thing)
        or not (
            covers(lexicon, thing._replace(mods=frozenset()), found.thing)
            or (thing.head == found.thing.head and thing.mods <= story.told)
        )
    ):
        return False
    if (
        {wanted.sense, found.sense} & set(GAINS)
        and {wanted.sense, found.sense} & set(LOSSES)
        and (found.status != "derived" or thing.measure == "money")
    ):
        return False
    story.leap("only one meant", wanted.span)
    story.total("partition", wanted, [(1, found)])
    return True


def _only_product(story: Story, wanted: Quantity, kin: list[Quantity]) -> Quantity | None:
    """The story has one amount of this thing, and that is a count times a rate."""
    if (
        wanted.thing.either
        or any(
            (q.has("asked", "rated") and q.per)
            or (q.status == "defined" and not q.has("echo", "paired"))
            for q in story.quantities
        )
        or len(kin) != 1
        or kin[0].status != "derived"
        or not wanted.has("asked")
        or (wanted.sense in LOSSES and kin[0].is_state and wanted.verb not in story.told)
    ):
        return None
    told = _words(kin[0]) | {word for source in kin[0].sources for word in _words(source)}
    strangers = [
        e
        for e in participants(wanted)
        if e.name
        and e.head not in told
        and (
            e.head not in story.told
            or any(o.name and o.person for s in kin[0].sources for o in s.owners)
        )
    ]
    new_time = any(
        e.head not in story.told or (e.head not in told and kin[0].in_slot("time"))
        for e in wanted.in_slot("time")
    )
    return None if strangers or new_time or not wanted.thing.mods <= story.told else kin[0]


def _only_named(story: Story, wanted: Quantity, kin: list[Quantity]) -> Quantity | None:
    """Of amounts that are only compared, and never change, the one whose own words are used."""
    compared = any(
        equation.kind in ("difference", "scale") for equation in story.equations[: story.stated]
    )
    senses = {
        q.sense
        for q in kin
        if not q.is_state and q.sense not in ("do", "", "need", "cost", "weigh", "measure")
    }
    if (
        not compared
        or any(q.status == "derived" for q in story.quantities)
        or wanted.has("total", "they")
        or len(wanted.owners) > 1
        or len(senses) > 1
        or (senses and wanted.is_state)
    ):
        return None
    sides = kin
    mine = _words(wanted)
    own = {
        q: _words(q)
        - frozenset().union(
            *(_words(other) for other in sides if other is not q and not _same_var(story, q, other))
        )
        for q in sides
    }
    named = [q for q in sides if own[q] & mine]
    shared = frozenset().union(*map(_words, sides))
    unmet = [
        e
        for e in participants(wanted)
        if ((e.name or e in wanted.in_slot("time") or e.mods) and not e.words & shared)
        or (e.mods - shared) & {"last", "next", "first", "second", "other"}
    ]
    if (
        len(named) != 1
        or unmet
        or any(
            one.head == other.head and not one.matches(other)
            for one in participants(wanted)
            for other in participants(named[0])
        )
    ):
        return None
    return None if _in_same_comparison(story, wanted, named[0]) else named[0]


def _same_var(story: Story, one: Quantity, other: Quantity) -> bool:
    return any({a, b} == {one.var, other.var} for a, b, _ in story.same)


def _in_same_comparison(story: Story, one: Quantity, other: Quantity) -> bool:
    aliases = {other.var, *(at for a, b, _ in story.same if other.var in (a, b) for at in (a, b))}
    compared = ({equation.left, *equation.terms} for equation in story.equations)
    return any(one.var in ids and aliases & ids for ids in compared)
