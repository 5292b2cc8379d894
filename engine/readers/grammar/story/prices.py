"""Money with names of its own: change, profit, and percentages added to or taken off a price."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.story.marks import participants
from engine.readers.grammar.story.nesting import outermost
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Story, Var
from engine.readers.grammar.story.things import MONEY

# The word for an adjustment, and whether it raises (1) or lowers (-1) what is paid.
ADJUSTMENTS = {
    "tax": 1,
    "vat": 1,
    "tip": 1,
    "interest": 1,
    "markup": 1,
    "discount": -1,
    "off": -1,
    "discounted": -1,
    "commission": 0,
}
_BEFORE = frozenset(
    {"original", "regular", "normal", "usual", "list", "originally", "before", "without"}
)
_AFTER = frozenset(
    {"final", "new", "total", "after", "including", "with", "discounted", "now", "end"}
)


def _words(story: Story, quantity: Quantity) -> frozenset[str]:
    nearby = {word for entity in participants(quantity) for word in entity.words}
    preps = {
        mark.text.partition(" ")[0]
        for mark in quantity.marks
        if mark.entities[0].head in ADJUSTMENTS
    }
    return (
        quantity.words
        | quantity.thing.mods
        | {quantity.thing.head, quantity.verb}
        | nearby
        | preps
        | (quantity.flags & {"total", "now"})
    )


def _role(story: Story, quantity: Quantity, kind: str) -> str:
    """Whether an amount is the rate, the adjustment, or the price before or after it."""
    own, words = (
        quantity.words | {quantity.thing.head, quantity.verb} | quantity.thing.mods,
        _words(story, quantity),
    )
    if quantity.thing.measure == "percent" or (
        quantity.has("asked") and own & {"rate", "percent", "percentage"}
    ):
        return "rate"
    marks = {
        mark.text.partition(" ")[0]
        for mark in quantity.marks
        if mark.entities[0].head in ADJUSTMENTS
    }
    sentence = (
        story.text[story.text.rfind(". ", 0, quantity.span[0]) + 1 :].partition(". ")[0].lower()
    )
    if (
        quantity.stated
        and quantity.sense in ("cost", "use")
        and not quantity.has("size")
        and "after a" in sentence
    ):
        return "after"
    if marks & _BEFORE or quantity.words & _BEFORE or quantity.has("start"):
        return "before"
    if marks & _AFTER or (ADJUSTMENTS[kind] < 0 and "sale" in quantity.words):
        return "after"
    paying = quantity.verb in ("pay", "spend") and not own & ADJUSTMENTS.keys()
    if paying and quantity.stated and ADJUSTMENTS[kind] < 0:
        return "after"
    if (not paying and words & ADJUSTMENTS.keys() - {"off", "discounted"}) or (
        ADJUSTMENTS[kind] < 0 and quantity.verb == "save"
    ):
        return "adjustment"
    if quantity.has("asked") and (
        quantity.verb in ("leave", "take_off") or quantity.sense == "fall"
    ):
        return "adjustment"
    return (
        "after"
        if quantity.has("asked") or (words & _AFTER and quantity.sense != "cost")
        else "before"
    )


def link_adjustments(story: Story) -> None:
    """adjustment = rate × price before, and price after = price before ± adjustment."""
    kinds = {ADJUSTMENTS[word]: word for word in sorted(story.words & ADJUSTMENTS.keys())}
    asked = story.asked()
    rates = [q for q in story.quantities if q.thing.measure == "percent" and q.status == "given"]
    if not kinds or asked is None:
        return
    if not (rates or asked.words & {"rate", "percent", "percentage"}):
        _link_flat(story, asked, next(iter(kinds.values())))
        return
    amounts = [
        q
        for q in story.quantities
        if (
            q.thing.measure in ("money", "percent")
            and q.status in ("given", "defined")
            and not q.has("echo", "single")
        )
        or q is asked
    ]
    kind = next(iter(kinds.values()))
    roles = {_role(story, q, kind): q for q in amounts}
    periodic = any(q.per and not q.has("size") for q in amounts) or any(
        q.thing.measure == "time" and q.status == "given" for q in story.quantities
    )
    if (
        len(kinds) > 1
        or len(amounts) != 3
        or len(roles) != 3
        or periodic
        or asked.has("left", "more")
        or (asked.thing.measure not in ("money", "any", "percent"))
    ):
        raise CannotRead(
            "unlinked", asked.span, "It is not clear which price the percentage belongs to."
        )
    if "after" in roles and (
        not ADJUSTMENTS[kind] or (asked.sense in ("have", "get") and kind != "interest")
    ):
        raise CannotRead("unlinked", asked.span)
    people = {owner for q in amounts for owner in q.owners if owner.name and owner.person}
    payers = any(late and verb == "pay" for verb, _, late in story.unnumbered) and bool(people)
    included = "including" in story.told and "after" in roles and roles["after"] is asked
    if len(people) > 1 or payers or included:
        raise CannotRead("unlinked", asked.span)
    asked.thing = (
        MONEY._replace(unit=asked.thing.unit) if roles.get("rate") is not asked else asked.thing
    )
    if roles.get("rate") is asked:
        story.vars[asked.var].unit = "percent"
    name = "discount" if ADJUSTMENTS[kind] < 0 else kind
    labels = {
        "rate": f"the rate of {name}",
        "before": "the price",
        "adjustment": f"the {name}",
        "after": "the final price",
    }
    var = {
        role: roles[role].var
        if role in roles
        else story.new_var(Var(label, "percent" if role == "rate" else None))
        for role, label in labels.items()
    }
    span = rates[0].span if rates else asked.span
    story.product("scale", var["adjustment"], (var["rate"], var["before"]), span, "of")
    if "after" in roles:
        story.sum(
            "change",
            var["after"],
            ((1, var["before"]), (ADJUSTMENTS[kind], var["adjustment"])),
            span,
            name,
        )
    for role, quantity in roles.items():
        story.vars[quantity.var].label, story.vars[quantity.var].per = labels[role], ""
        story.vars[quantity.var].saying = f"{labels[role].capitalize()} is {{}}"
        story.retire(quantity)
    for single in [q for q in story.quantities if q.has("one", "single", "echo")]:
        single.flags |= {"single"}
        story.retire(single)
    story.leaps.clear()


def _link_flat(story: Story, asked: Quantity, kind: str) -> None:
    """A tax or a discount told as money is added to, or taken off, all that was bought."""
    money = [q for q in story.quantities if q.thing.measure == "money" and q.status == "given"]
    told = [q for q in money if q.words & ADJUSTMENTS.keys() or q.has("off")]
    prices = [q for q in money if q not in told]
    paying = (
        asked.thing.measure == "money"
        and asked.sense in ("use", "cost")
        and _role(story, asked, kind) == "after"
    )
    plain = all(
        not q.per and (q.has("price") or q.sense == "cost") and _role(story, q, kind) == "before"
        for q in prices
    )
    if (
        len(told) == 1
        and prices
        and paying
        and plain
        and not story.conditions
        and ADJUSTMENTS[kind]
        and not told[0].per
        and not any(
            q.status == "given" and q not in money and not q.has("single") for q in story.quantities
        )
    ):
        story.total(
            "change", asked, [*((1, q) for q in prices), (ADJUSTMENTS[kind], told[0])], kind
        )
        for quantity in (asked, *money):
            story.retire(quantity)


def link_change(story: Story) -> None:
    """change = money handed over − cost, and profit = takings − cost."""
    asked = story.asked()
    if asked is None or asked.thing.measure != "money" or asked.per:
        return
    money = [q for q in story.facts() if q.thing.measure == "money" and not q.has("bare", "echo")]
    spent = [
        q
        for q in money
        if q.sense == "use"
        and (q.has("price") or q.status == "derived" or q.verb == "spend" or q.in_slot("for"))
    ]
    costs = spent or [q for q in money if q.sense == "cost"]
    sold = [q for q in money if q.sense == "get" and q.has("price")]
    if (asked.verb == "lose" or "loss" in asked.words) and sold and spent and len(money) == 2:
        incoming, costs = spent, sold
    elif "profit" in asked.words or "profit" in {e.head for e in participants(asked)}:
        incoming = [q for q in money if q.sense == "get"]
    elif (
        "change" in asked.words
        or asked.verb == "get_back"
        or asked.has("back")
        or "change" in {e.head for e in participants(asked)}
    ):
        incoming = [
            q
            for q in money
            if q not in costs and q.sense in ("tender", "give", "use", "have", "be")
        ]
        incoming = incoming if len({q.sense for q in incoming}) == 1 else []
    else:
        return
    if not costs and sum(token.kind == "number" for token in story.tokens) == 1:
        raise CannotRead("missing_quantity", asked.span, "We are not told the price.")
    if not incoming or not costs or len({q.owners for q in spent}) > 1:
        raise CannotRead("unlinked", asked.span)
    asked.status = "matched"
    story.total(
        "change",
        asked,
        [*((1, q) for q in incoming), *((-1, q) for q in outermost(story, costs))],
        "change",
    )
    for quantity in (*incoming, *costs):
        quantity.flags |= {"spare"}
