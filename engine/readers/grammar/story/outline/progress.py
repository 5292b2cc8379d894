"""Questions that compare what has been done with what is left."""

from engine.readers.grammar.story.facets import lemmas
from engine.readers.grammar.story.outline.sketch import Sketch
from engine.readers.grammar.story.outline.strangers import has_stranger
from engine.readers.grammar.story.quantity import LOSSES, Quantity
from engine.readers.grammar.story.story import Var

_LEFT = frozenset({"left", "still", "remain", "not"})
_ELSEWHEN = frozenset(
    {"before", "first", "originally", "start", "begin", "and", "today", "yesterday"}
)


def link_done_and_left(sketch: Sketch) -> bool:
    """Any two of the whole, the part done and the part left give the third."""
    story = sketch.story
    assert story.target is not None
    start, end = story.target.span
    than = next(
        (t.span[0] for t in story.tokens if t.word == "than" and start < t.span[0] < end), 0
    )
    if (
        not than
        or len(sketch.sides) != 2
        or sketch.rates
        or sketch.vague
        or sketch.words & _ELSEWHEN
    ):
        return False
    # The side after "than" is read first.
    wordings = lemmas(story, (than, end)), lemmas(story, (start, than))
    lefts = [at for at, words in enumerate(wordings) if words & _LEFT]
    amounts = sketch.of_kind(sketch.sides[1].thing, sketch.amounts)
    if len(lefts) != 1 or len(amounts) != 2 or amounts[0].thing.key[0] != amounts[1].thing.key[0]:
        return False
    roles = {_role(sketch, q, wordings[1 - lefts[0]]): q for q in amounts}
    people = {o for q in (*amounts, *sketch.sides) for o in q.owners if o.person}
    if (
        len(roles) != 2
        or "" in roles
        or len(people) > 1
        or len({q.thing.mods for q in amounts} - {frozenset()}) > 1
    ):
        return False
    if has_stranger(sketch, sketch.sides[1].but(marks=()), amounts):
        return False
    if "done" not in roles and not _names_the_deed(sketch, roles, wordings[1 - lefts[0]]):
        return False
    labels = {"whole": "the whole amount", "done": "the part that is done", "left": "what is left"}
    var = {role: q.var for role, q in roles.items()}
    if "whole" in roles:
        (missing,) = labels.keys() - roles.keys()
        var[missing] = story.new_var(Var(labels[missing], words=amounts[0].thing.words))
        story.sum(
            "partition", var["whole"], ((1, var["done"]), (1, var["left"])), roles["whole"].span
        )
    for at, side in enumerate(sketch.sides):
        side.status = "matched"
        story.vars[side.var].label = labels["left" if at == lefts[0] else "done"]
        story.equate(side.var, var["left" if at == lefts[0] else "done"], side.span)
    return True


def _role(sketch: Sketch, amount: Quantity, deed: frozenset[str]) -> str:
    if amount.status != "given" or amount.has("more", "negated", "aside", "planned", "sorted"):
        return ""
    if amount.has("left"):
        return "left"
    if not amount.is_state and not amount.has("goal"):
        uses_it_up = amount.sense in (*LOSSES, "do", "put") or any(
            q.has("left") for q in sketch.amounts
        )
        return "done" if amount.verb.partition("_")[0] in deed and uses_it_up else ""
    return "whole" if amount is sketch.amounts[0] and not amount.has("now") else ""


def _names_the_deed(sketch: Sketch, roles: dict[str, Quantity], deed: frozenset[str]) -> bool:
    """With no part told as done, the deed must be what the whole was for, or spending it."""
    whole = roles["whole"]
    purposes = {whole.verb if whole.has("goal") else "", *(e.head for e in whole.in_slot("for"))}
    return bool(purposes & deed) or (whole.thing.measure == "money" and "spend" in deed)
