"""Amounts that a chain adds although they do not add, such as two temperatures."""

from itertools import combinations

from engine.core.refusal import CannotRead
from engine.readers.grammar.derive.warning_signs import UNSURE
from engine.readers.grammar.story.entities import any_match
from engine.readers.grammar.story.facets import described, lemmas
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Story

_OPPOSED_WAYS = ({"north", "south"}, {"east", "west"})


def check_sums(story: Story) -> None:
    assert story.target is not None
    asked = next((q for q in story.involved if q.has("asked")), None)
    given = [q for q in story.involved if q.status == "given" and not q.has("single")]
    signs = (
        _adds_what_does_not_add,
        _adds_the_two_cases_of_a_rate,
        _counts_those_again,
        _adds_ages_unasked,
    )
    if _adds_with_to_without(story) or (asked and any(s(story, asked, given) for s in signs)):
        raise CannotRead("unlinked", story.target.span, UNSURE)


def _added(story: Story, given: list[Quantity]) -> list[tuple[Quantity, Quantity]]:
    """Each two told amounts that some sum adds together."""
    sums = [
        {t for sign, t in zip(e.signs, e.terms, strict=True) if sign > 0}
        for e in story.equations[story.stated :]
        if e.form == "sum"
    ]
    return [
        (a, b) for a, b in combinations(given, 2) if any({a.var, b.var} <= added for added in sums)
    ]


def _adds_what_does_not_add(story: Story, asked: Quantity, given: list[Quantity]) -> bool:
    """Temperatures, ways there and back, the ends of a range, or the times of joint work."""
    assert story.target is not None
    asking = lemmas(story, story.target.span)
    for one, other in _added(story, given):
        between = story.text[one.span[1] : other.span[0]].split()
        ways = described(one) | described(other)
        postures = {"sit", "stand"} & lemmas(story, (one.span[0], other.span[1] + len(" standing")))
        if (
            (one.thing.measure == "temperature" and one.is_state and other.is_state)
            or (asked.is_state and any(pair <= ways for pair in _OPPOSED_WAYS))
            or (one.thing.measure == "length" and asked.thing.attribute in ("area", "volume"))
            or _is_a_recount(one, other)
            or (between == ["to"] and one.frame == other.frame)
            or (one.thing.measure == "time" and one.has("can") and one.owners != other.owners)
            or (len(postures) == 2 and len(postures & asking) == 1)
            or ("empty" in described(other) - described(one) and one.thing.measure == "weight")
        ):
            return True
    return False


def _is_a_recount(one: Quantity, other: Quantity) -> bool:
    """What she has "now" includes what she had."""
    same = (one.owners, one.thing.key) == (other.owners, other.thing.key) and bool(one.owners)
    later = other.has("now") and not (one.has("now") or other.has("more")) and one.row != other.row
    return same and later and one.is_state and other.is_state


def _adds_with_to_without(story: Story) -> bool:
    """The pizzas "with ham" do not include those "without ham"."""
    for equation in story.equations[story.stated :]:
        whole = story.vars[equation.left].quantity
        parts = [part for at in equation.terms if (part := story.vars[at].quantity)]
        if whole is None or equation.form != "sum" or min(equation.signs) < 0:
            continue
        for mine, theirs in (("with", "without"), ("without", "with")):
            if any(any_match(whole.in_slot(mine), part.in_slot(theirs)) for part in parts):
                return True
    return False


def _adds_the_two_cases_of_a_rate(story: Story, asked: Quantity, given: list[Quantity]) -> bool:
    """The 8 pears whose price is asked are not bought as well as the 5 whose price is told."""
    return any(
        other.frame == asked.frame != one.frame
        and one.has("aside")
        and other.has("aside")
        and not other.has("more")
        and any(
            q.frame == one.frame and q.thing.measure == asked.thing.measure != "" for q in given
        )
        for one, other in _added(story, given)
    )


def _counts_those_again(story: Story, asked: Quantity, given: list[Quantity]) -> bool:
    """ "Those 9" are the 9 that were told of, going the same way."""
    return any(
        other.has("definite")
        and not other.is_state
        and (one.sense, one.thing.head) == (other.sense, other.thing.head)
        and story.vars[one.var].value == story.vars[other.var].value
        for one, other in combinations(sorted(given, key=lambda q: q.span), 2)
    )


def _adds_ages_unasked(story: Story, asked: Quantity, given: list[Quantity]) -> bool:
    """ "How old are we?" asks for each age."""
    several = len(asked.owners) > 1 or any(o.head in ("we", "they") for o in asked.owners)
    summed = asked.has("total", "average") or story.words & {"sum", "total", "combined"}
    return asked.thing.attribute == "age" and several and not summed
