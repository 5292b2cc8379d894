"""Perimeter, area and volume, by the formulas of the world pack."""

from itertools import combinations

from engine.core.refusal import CannotRead
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Story, Var

_BOUNDARIES = frozenset(
    {
        "fence",
        "fencing",
        "border",
        "edge",
        "trim",
        "ribbon",
        "edging",
        "tape",
        "walk",
        "walks",
        "walked",
    }
)
_RESULTS = ("area", "perimeter", "volume")
_SHAPE_WORDS = {
    "triangle": "triangle",
    "triangular": "triangle",
    "parallelogram": "parallelogram",
    "cube": "cube",
    "rectangle": "rectangle",
    "rectangular": "rectangle",
}
OTHER_SHAPES = frozenset(
    [
        "circle",
        "radius",
        "diameter",
        "circumference",
        "circular",
        "round",
        "cylinder",
        "cylindrical",
        "sphere",
        "cone",
        "pyramid",
        "trapezoid",
        "trapezium",
        "oval",
        "hexagon",
        "pentagon",
        "octagon",
        "surface",
        "rhombus",
    ]
)


def _shape(story: Story, result: str, attributes: set[str]) -> str:
    shapes = {_SHAPE_WORDS[word] for word in story.words & _SHAPE_WORDS.keys()}
    shapes |= {"square"} if "square" in story.shape_words else set()
    if len(shapes) > 1 or story.words & OTHER_SHAPES:
        return ""
    shape = shapes.pop() if shapes else "rectangle"
    return "box" if result == "volume" and shape == "rectangle" else shape


def link_shapes(story: Story) -> None:
    asked = story.asked()
    if story.words & _BOUNDARIES and sum(
        q.thing.attribute in ("length", "width", "side") for q in story.quantities
    ) > 1 - ("square" in story.shape_words):
        # Fencing that goes round a shape, with nothing else measured, is its perimeter.
        others = [
            q
            for q in story.quantities
            if q.thing.measure == "length" and not q.thing.attribute and not q.has("bare", "echo")
        ]
        if (
            len(others) == 1
            and not others[0].per
            and not others[0].has("more", "left")
            and story.words & {"around", "round", "enclose", "surround"}
            and not any(
                q.status == "given" and q.thing.measure != "length" and not q.has("single")
                for q in story.quantities
            )
            and "twice" not in story.words
        ):
            others[0].thing = others[0].thing._replace(attribute="perimeter")
    measures = [
        q
        for q in story.quantities
        if q.thing.measure in ("length", "area", "volume")
        and not q.has("bare", "echo", "single")
        and (
            q.thing.attribute
            or (q.thing.measure == "area" and not q.per)
            or q is asked
            or q.thing.unit.startswith("cubic")
        )
    ]
    named = {q: q.thing.attribute or q.thing.measure for q in measures}
    if {"radius", "diameter"} == set(named.values()) and len(named) == 2:
        radius, diameter = sorted(named, key=lambda q: named[q] != "radius")
        story.product(
            "formula",
            diameter.var,
            (story.fact("half", "whole"), radius.var),
            diameter.span,
            "diameter",
        )
        _retire(story, measures)
        return
    results = [
        q
        for q in measures
        if named[q] in _RESULTS
        and (q.thing.measure != "volume" or q.thing.attribute or q.thing.unit.startswith("cubic"))
    ]
    sides = [
        q
        for q in measures
        if q.thing.measure == "length" and q not in results and q.thing.attribute
    ]
    if (
        len(sides) == 1
        and "square" not in story.shape_words
        and not any(q.has("asked") for q in sides)
        and any(
            q.thing.measure == "length" and not q.thing.attribute and q.status == "given"
            for q in story.quantities
        )
    ):
        return
    if not results or not (sides or len({named[q] for q in results}) > 1):
        return
    figures = [q.owners[0] for q in measures if q.owners and q.owners[0].mods]
    if any(not one.matches(other) for one, other in combinations(figures, 2)) or len(
        {named[q] for q in results}
    ) < len(results):
        raise CannotRead("unlinked", results[0].span, "More than one shape is measured.")
    variables: dict[str, int] = {}
    for result in results:
        shape = _shape(story, named[result], {named[q] for q in sides})
        formula = story.lexicon.units.formulas.get((shape, named[result]))
        if formula is None:
            raise CannotRead("unlinked", result.span, "The reader has no formula for this shape.")
        _assign(story, formula, sides, variables, result)
        _apply(story, formula, variables, result)
        if shape in ("rectangle", "box") and not story.words & {"rectangle", "rectangular"}:
            story.assume(
                "convention.rectangle",
                "A shape with a length and a width is a rectangle.",
                result.span,
            )
    _retire(story, [*sides, *results])


def _retire(story: Story, measures: list[Quantity]) -> None:
    for quantity in measures:
        if quantity.status == "mention" and not quantity.has("asked"):
            continue
        if quantity.has("asked") or quantity.thing.measure == "length":
            story.retire(quantity)


def _assign(
    story: Story,
    formula: list[str],
    sides: list[Quantity],
    variables: dict[str, int],
    result: Quantity,
) -> None:
    """Give each of the formula's sides the measure of that name, or failing that a spare one."""
    wanted = list(
        dict.fromkeys(name for factor in formula if ":" not in factor for name in factor.split("+"))
    )
    spare = []
    for side in sides:
        name = side.thing.attribute
        if side.var in variables.values():
            continue
        if name in variables and side.status == "mention":
            story.equate(side.var, variables[name], side.span)
        elif name in wanted and name not in variables:
            variables[name] = side.var
        else:
            spare.append(side)
    for side in spare:
        name = next((name for name in wanted if name not in variables), "")
        if side.status == "mention" and (
            twin := next(
                (q for q in sides if q.stated and q.thing.attribute == side.thing.attribute), None
            )
        ):
            story.equate(side.var, twin.var, side.span)
        elif (
            not name
            or side.thing.attribute in ("radius", "diameter")
            or (name == "height" and len(wanted) == 2)
            or any(
                q is not side and q.stated and q.thing.attribute == side.thing.attribute
                for q in sides
            )
        ):
            raise CannotRead("unlinked", side.span, "It is not clear which side this measures.")
        else:
            variables[name] = side.var
    for name in wanted:
        if name not in variables:
            if result.has("asked") and sides and len(story.vars) <= len(sides) + 2:
                raise CannotRead("missing_quantity", result.span, f"We are not told the {name}.")
            variables[name] = story.new_var(Var(f"the {name}"))
    for side in sides:
        if side.status == "mention" and not side.has("asked") and side in story.quantities:
            story.retire(side)


def _apply(story: Story, formula: list[str], variables: dict[str, int], result: Quantity) -> None:
    cue, left, factors = result.thing.attribute or "area", result.var, []
    for factor in formula:
        part, _, whole = factor.removeprefix("/").partition(":")
        if factor.startswith("/"):
            left = story.new_var(Var(f"twice the {cue}"))
            story.product("scale", left, (story.fact(part, whole), result.var), result.span, "half")
        elif whole:
            factors.append(story.fact(part, whole))
        elif "+" in factor:
            factors.append(story.new_var(Var(f"the {factor.replace('+', ' and ')} together")))
            story.sum(
                "formula",
                factors[-1],
                ((1, variables[name]) for name in factor.split("+")),
                result.span,
                cue,
            )
        else:
            factors.append(variables[factor])
    story.product("formula", left, tuple(factors), result.span, cue)
