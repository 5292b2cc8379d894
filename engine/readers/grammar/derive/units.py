"""Settles each variable's unit, and adds the conversions that its equations need."""

from dataclasses import replace

from engine.core.model import Dimension
from engine.core.refusal import CannotRead, Span
from engine.readers.grammar.story.story import Equation, Story, Var

_POWERS = {"square": 2, "cubic": 3}


def dimension(var: Var) -> Dimension:
    exponents: dict[str, int] = {}
    for unit, sign in ((var.unit, 1), (var.per, -1)):
        if unit:
            power, _, base = unit.rpartition(" ")
            exponents[base] = exponents.get(base, 0) + sign * _POWERS.get(power, 1)
    return tuple(sorted((unit, power) for unit, power in exponents.items() if power))


class Converter:
    def __init__(self, story: Story) -> None:
        self.story = story
        self._made: dict[tuple[int, str, bool], int] = {}

    def settle(self) -> None:
        story = self.story
        pending = [
            *story.equations,
            *(Equation("partition", "sum", a, (b,), span, (1,), "=") for a, b, span in story.same),
        ]
        story.same = []
        for force in (False, True):
            while done := [equation for equation in pending if self._settle(equation, force)]:
                pending = [equation for equation in pending if all(equation is not d for d in done)]
                story.same += [(e.left, e.terms[0], e.span) for e in done if e.cue == "="]
                if force and pending:
                    force = False
        for _ in pending:
            for var in story.vars:
                var.unit, var.per = var.unit or "", var.per or ""
        story.same += [(e.left, e.terms[0], e.span) for e in pending if e.cue == "="]

    def _settle(self, equation: Equation, force: bool) -> bool:
        if equation.form == "remainder" or (equation.form, equation.cue) == ("floor", "share"):
            total, divisor = equation.terms
            unit = self.story.vars[divisor].unit or self.story.vars[total].unit
            if unit is not None:
                equation.terms = (self.convert(total, unit, equation.span), divisor)
                self.story.vars[equation.left].unit = unit
            return unit is not None
        if equation.form in ("floor", "ceil"):
            total, each = equation.terms
            settled = self._rate(total, equation.left, each, equation.span, force)
            if settled:
                equation.terms = (settled[0], each)
            return bool(settled)
        if equation.form == "product" and equation.kind == "rate":
            count, each = equation.terms
            settled = self._rate(equation.left, count, each, equation.span, force)
            if settled:
                equation.left, equation.terms = settled[0], (settled[1], equation.terms[1])
            return bool(settled)
        if equation.form == "product" and equation.kind in ("scale", "condition"):
            factor, base = equation.terms
            alike = self._alike([equation.left, base], equation.span, force)
            if alike:
                equation.left, equation.terms = (
                    alike[0],
                    (self.convert(factor, "", equation.span), alike[1]),
                )
            return bool(alike)
        if equation.form == "product":
            return self._formula(equation, force)
        if equation.form in ("above", "at_least", "which_max", "which_min"):
            alike = self._alike(list(equation.terms), equation.span, force)
            equation.terms = tuple(alike or equation.terms)
            return bool(alike)
        alike = self._alike([equation.left, *equation.terms], equation.span, force)
        if alike:
            equation.left, equation.terms = alike[0], tuple(alike[1:])
        return bool(alike)

    def _alike(self, ids: list[int], span: Span, force: bool) -> list[int] | None:
        """Bring all to one unit: that of the first if it has one, else the finest."""
        variables = [self.story.vars[i] for i in ids]
        known = [var.unit for var in variables if var.unit is not None]
        if not known:
            return None
        units = self.story.lexicon.units
        money = [unit for unit in known if unit in units.signs]
        unit = (
            variables[0].unit
            if variables[0].unit is not None
            else money[0]
            if money
            else min(known, key=lambda u: units[u].size if u in units else 0)
        )
        per = next((var.per for var in variables if var.per), "")
        for var in variables:
            var.unit = unit if var.unit is None else var.unit
            var.per = var.per or per
        return [self._convert_per(self.convert(i, unit, span), per, span) for i in ids]

    def _rate(
        self, total: int, count: int, each: int, span: Span, force: bool
    ) -> tuple[int, int] | None:
        whole, groups, rate = (self.story.vars[i] for i in (total, count, each))
        if (whole.unit is None and rate.unit is None) or (groups.unit is None and rate.per is None):
            return None
        if rate.unit is None:
            rate.unit = whole.unit
        if rate.per is None:
            rate.per = groups.unit
        whole.unit = rate.unit if whole.unit is None else whole.unit
        groups.unit = rate.per if groups.unit is None else groups.unit
        if not (rate.per and groups.unit):
            # "Each night" for "5 days": one of each, so nothing is converted.
            if (rate.per or groups.unit) not in ("", "day"):
                raise CannotRead("unit_clash", span)
            rate.per = groups.unit
        whole.per = whole.per or groups.per
        return self.convert(total, rate.unit or "", span), self.convert(count, rate.per or "", span)

    def _formula(self, equation: Equation, force: bool) -> bool:
        variables = self.story.vars
        left = variables[equation.left]
        if equation.kind == "conversion":
            left.unit = left.unit or ""
            return True
        measured = [i for i in equation.terms if variables[i].unit != ""]
        if not measured:
            left.unit = left.unit or ""
            return True
        base = (
            next((variables[i].unit for i in measured if variables[i].unit), None)
            or (left.unit or "").rpartition(" ")[2]
        )
        if not base:
            for i in measured if force else ():
                variables[i].unit = ""
            return force and self._formula(equation, force)
        for i in measured:
            variables[i].unit = variables[i].unit or base
        equation.terms = tuple(
            self.convert(i, base, equation.span) if i in measured else i for i in equation.terms
        )
        unit = {1: "", 2: "square ", 3: "cubic "}[min(len(measured), 3)] + base
        left.unit = left.unit or unit
        equation.left = self.convert(equation.left, unit, equation.span)
        return True

    def convert(self, source: int, unit: str, span: Span) -> int:
        story = self.story
        var = story.vars[source]
        if var.unit is None:
            var.unit = unit
        if var.unit == unit:
            return source
        if (source, unit, False) not in self._made:
            name = story.lexicon.units[unit].plural if unit else "a decimal"
            new = story.new_var(
                replace(
                    var,
                    label=f"{story.label(source)} {'in' if unit else 'as'} {name}",
                    unit=unit,
                    value=None,
                    span=None,
                    source="unknown",
                    fact="",
                    saying="",
                    divisible=True,
                    converted=True,
                )
            )
            self._made[source, unit, False] = new
            factor, source_is_large = self._factor(var.unit, unit, span)
            small, large = (new, source) if source_is_large else (source, new)
            story.product("conversion", small, (large, factor), span, "convert")
        return self._made[source, unit, False]

    def _convert_per(self, source: int, per: str, span: Span) -> int:
        var = self.story.vars[source]
        if (var.per or "") == per:
            return source
        new = self.story.new_var(
            replace(
                var,
                label=f"{self.story.label(source)} per {per}",
                per=per,
                value=None,
                span=None,
                source="unknown",
                saying="",
                divisible=True,
                converted=True,
            )
        )
        factor, source_is_large = self._factor(var.per or "", per, span)
        left, right = (source, new) if source_is_large else (new, source)
        self.story.product("conversion", left, (right, factor), span, "convert")
        return new

    def _factor(self, one: str, other: str, span: Span) -> tuple[int, bool]:
        """How many of the smaller unit make the larger, and whether `one` is the larger."""
        story = self.story
        for small, large in ((other, one), (one, other)):
            if (small, large) in story.conversions:
                return story.conversions[small, large], large == one
            if small and story.lexicon.fact(f"{small}:{large or 'whole'}"):
                return story.fact(small, large or "whole", small, large), large == one
        names = [story.lexicon.units[unit].plural if unit else "a count" for unit in (one, other)]
        alike = story.lexicon.units.measures(one) == story.lexicon.units.measures(other)
        raise CannotRead(
            "unlinked" if alike or not (one and other) else "unit_clash",
            span,
            f"The story gives no way to turn {names[0]} into {names[1]}.",
        )
