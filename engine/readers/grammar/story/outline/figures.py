"""Perimeters and areas of one plain figure, whose sides are told in any words."""

from engine.readers.grammar.story.outline.sketch import Sketch
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.shapes import OTHER_SHAPES
from engine.readers.grammar.story.story import Var

_FIGURES = {
    "rectangle": "rectangle", "rectangular": "rectangle", "triangle": "triangle",
    "triangular": "triangle", "pentagon": "pentagon", "hexagon": "hexagon", "octagon": "octagon",
}  # fmt: skip
_ROUND = frozenset({"around", "round", "enclose", "surround", "edges", "frame"})
_NOT_PLAIN = frozenset(
    {"than", "twice", "times", "gap", "gate", "except", "laps", "diagonal", "high", "tall"}
)


def figure_in(sketch: Sketch) -> str:
    story = sketch.story
    found = {_FIGURES[word] for word in story.words & _FIGURES.keys()}
    found |= {"square"} & story.shape_words
    if not found and story.words >= {"long", "wide"}:
        found = {"rectangle"}
    curved = story.words & OTHER_SHAPES - _ROUND - _FIGURES.keys()
    return found.pop() if len(found) == 1 and not curved else ""


def link_figure(sketch: Sketch, asked: Quantity, figure: str) -> None:
    story = sketch.story
    sketch.require(
        not (sketch.rates or sketch.sides or asked.has("left", "more") or story.words & _NOT_PLAIN)
    )
    for count in [q for q in sketch.amounts if q.thing.head in ("side", "edge")]:
        sketch.amounts.remove(count)
        story.retire(count)
        story.apart[count] = "it only counts the sides"
        walked = count.order > asked.order - 1 or not story.words & _ROUND
        sketch.require(
            walked or story.vars[count.var].value == story.lexicon.fact(f"side:{figure}")
        )
    measures = [*sketch.amounts, asked]
    sketch.require(all(q.thing.measure in ("length", "area") for q in measures))
    areas = [q for q in measures if q.thing.measure == "area"]
    perimeters = [q for q in measures if q.thing.attribute == "perimeter"]
    if not (areas or perimeters) and story.words & _ROUND:
        unnamed = [q for q in measures if not q.thing.attribute]
        perimeters = unnamed if asked.thing.attribute else [asked]
    sides = [q for q in measures if q not in areas and q not in perimeters]
    sketch.require(len(areas) + len(perimeters) == 1)
    sketch.require(
        asked not in sides or not story.words & {"sides"} & sketch.words or "each" in sketch.words
    )
    if areas:
        _link_area(sketch, figure, areas[0], sides)
    else:
        _link_perimeter(sketch, figure, perimeters[0], sides)
    asked.per = None
    story.vars[asked.var].per = ""


def _link_area(sketch: Sketch, figure: str, area: Quantity, sides: list[Quantity]) -> None:
    story = sketch.story
    factors = tuple(q.var for q in sides) * (2 if figure == "square" else 1)
    sketch.require(len(factors) == 2 and figure in ("square", "rectangle", "triangle"))
    sketch.require(
        len({q.thing.attribute for q in sides}) == len(sides)
        or not sides[0].thing.attribute
        or "sides" in story.words
    )
    left = area.var
    if figure == "triangle":
        sketch.require(
            story.words >= {"base", "height"}
            or (story.words & {"right", "right-angled"} and story.words & {"legs", "meet"})
        )
        left = story.new_var(Var("twice the area"))
        story.product("scale", left, (story.fact("half", "whole"), area.var), area.span, "half")
    story.product("formula", left, factors, area.span, "area")


def _link_perimeter(
    sketch: Sketch, figure: str, perimeter: Quantity, sides: list[Quantity]
) -> None:
    story, span = sketch.story, perimeter.span
    alike = story.words & {"regular", "equilateral"} or "every side" in story.text.lower()
    regular = figure == "square" or (bool(alike) and figure != "rectangle")
    if regular:
        sketch.require(len(sides) == 1 and sides[0].thing.attribute not in ("height", "depth"))
        story.product(
            "formula", perimeter.var, (story.fact("side", figure), sides[0].var), span, "perimeter"
        )
        return
    sketch.require(not any(q.thing.attribute in ("height", "depth") for q in sides))
    if figure == "rectangle":
        sketch.require(
            len(sides) == 2
            and (
                sides[0].thing.attribute != sides[1].thing.attribute or not sides[0].thing.attribute
            )
        )
        both = story.new_var(Var("the length and width together"))
        story.sum("formula", both, ((1, q.var) for q in sides), span, "perimeter")
        story.product(
            "formula", perimeter.var, (story.fact("half", "whole"), both), span, "perimeter"
        )
    elif "isosceles" in story.words and len(sides) == 2:
        bases = [q for q in sides if q.thing.attribute == "base"]
        sketch.require(len(bases) == 1)
        pair = story.new_var(Var("the two equal sides together"))
        equal = next(q for q in sides if q not in bases)
        story.product("formula", pair, (story.fact("half", "whole"), equal.var), span, "perimeter")
        story.sum("formula", perimeter.var, ((1, bases[0].var), (1, pair)), span, "perimeter")
    else:
        sketch.require(len(sides) == story.lexicon.fact(f"side:{figure}"))
        story.sum("formula", perimeter.var, ((1, q.var) for q in sides), span, "perimeter")
