"""Bar models: one step of a chain as plain data, and that data drawn in text."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Literal

from engine.core.model import Relation
from engine.core.trace import Trace
from engine.explain.telling import Telling

MOST_GROUPS = 12
_DRAWN = ("sum", "multiply", "divide", "floor", "ceil", "remainder")
Kind = Literal["part-whole", "comparison", "equal-groups", "fraction"]
Fill = Literal["solid", "light", "gap", "more"]


@dataclass(frozen=True, slots=True)
class Segment:
    """`size` is to scale across the whole model. A "more" segment stands for groups not drawn."""

    size: Fraction
    text: str
    unknown: bool = False
    fill: Fill = "solid"
    label: str = ""


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    segments: tuple[Segment, ...]


@dataclass(frozen=True, slots=True)
class BarModel:
    """`caption` has "{}" where `unknown`, the step's result, belongs."""

    kind: Kind
    bars: tuple[Bar, ...]
    caption: str
    unknown: str


def bar_model(trace: Trace, step_index: int) -> BarModel | None:
    """None if there is no such step, or if bars would not show it truthfully."""
    if trace.chain is None or not 0 <= step_index < len(trace.chain.steps):
        return None
    step = trace.chain.steps[step_index]
    sketch = _Sketch(Telling(trace.text, trace.chain), step.result)
    relation = sketch.telling.relation(step)
    if step.operation not in _DRAWN or len(relation.terms) < 2:
        return None
    values = [sketch.telling.values[index] for index in (relation.left, *relation.terms)]
    asked = trace.chain.asked
    if min(values) < 0 or not max(values) or (asked and asked.form.startswith("clock")):
        return None
    if relation.form == "sum":
        compared = relation.kind == "difference" and relation.signs == (1, 1)
        return sketch.comparison(relation) if compared else sketch.part_whole(relation)
    if relation.form != "product":
        return sketch.leftover(relation)
    if len(relation.terms) != 2 or not min(values):
        return None
    if relation.kind == "scale":
        return sketch.scale(relation)
    return sketch.groups(relation) if relation.kind in ("rate", "conversion") else None


@dataclass(frozen=True, slots=True)
class _Sketch:
    telling: Telling
    result: int

    def segment(self, index: int, fill: Fill = "solid", label: str = "") -> Segment:
        size, text = self.telling.values[index], self.telling.number(index)
        return Segment(size, text, index == self.result, fill, label)

    def bar(self, index: int) -> Bar:
        return Bar(self.telling.label(index), (self.segment(index),))

    def model(self, kind: Kind, *bars: Bar) -> BarModel:
        caption = f"{self.telling.label(self.result)}: {{}}"
        return BarModel(kind, bars, caption, self.telling.number(self.result))

    def names(self, a: int, b: int) -> tuple[str, str]:
        owners = self.telling.amounts[a].owner, self.telling.amounts[b].owner
        if all(owners) and owners[0] != owners[1]:
            return owners
        return self.telling.label(a), self.telling.label(b)

    def name(self, index: int, relation: Relation) -> str:
        """The label, with its moment if the story calls the start and the end the same."""
        label, ends = self.telling.label, (relation.terms[0], relation.left)
        if relation.kind == "change" and index in ends and label(ends[0]) == label(ends[1]):
            return f"{label(index)} {'before' if index == ends[0] else 'after'}"
        return label(index)

    def parts(self, indexes: list[int], relation: Relation) -> Bar:
        if len(indexes) == 1:
            return Bar(self.name(indexes[0], relation), (self.segment(indexes[0]),))
        fills: tuple[Fill, Fill] = ("solid", "light")
        segments = (
            self.segment(index, fills[at % 2], self.name(index, relation))
            for at, index in enumerate(indexes)
        )
        return Bar("", tuple(segments))

    def part_whole(self, relation: Relation) -> BarModel | None:
        """What is added, above what is left and what was taken away: two equal lengths."""
        signed = list(zip(relation.terms, relation.signs, strict=True))
        added = [index for index, sign in signed if sign > 0]
        rest = [relation.left, *(index for index, sign in signed if sign < 0)]
        if not added:
            return None
        rows = (rest, added) if len(rest) == 1 else (added, rest)
        return self.model("part-whole", *(self.parts(row, relation) for row in rows))

    def comparison(self, relation: Relation) -> BarModel:
        smaller, gap = relation.terms
        big, small = self.names(relation.left, smaller)
        return self.model(
            "comparison",
            Bar(big, (self.segment(relation.left),)),
            Bar(small, (self.segment(smaller), self.segment(gap, "gap"))),
        )

    def repeated(self, count: int, each: int) -> tuple[Segment, ...]:
        """`count` copies of `each`. An unknown count is not given away by drawing them all."""
        times, unit = self.telling.values[count], self.segment(each)
        if times.denominator == 1 and times <= MOST_GROUPS and count != self.result:
            return (unit,) * int(times)
        return (unit, Segment(unit.size * (times - 1), "…", fill="more")) if times > 1 else (unit,)

    def groups(self, relation: Relation) -> BarModel | None:
        count, each = relation.terms
        if self.telling.amounts[count].source == "pack":
            count, each = each, count
        if self.telling.values[count] <= 1:
            return None
        name = self.telling.quantity(count)
        if count == self.result:
            name = self.telling.amounts[count].noun[1] or "groups"
        return self.model(
            "equal-groups", self.bar(relation.left), Bar(name, self.repeated(count, each))
        )

    def leftover(self, relation: Relation) -> BarModel | None:
        total, each = relation.terms
        unit = self.segment(each)
        full, rest = divmod(self.telling.values[total], unit.size)
        if not full:
            return None
        segments = [unit, Segment(unit.size * (full - 1), "…", fill="more")][:full]
        if relation.form == "remainder":
            segments.append(self.segment(relation.left, "light", "left over"))
        elif rest:
            segments.append(
                Segment(rest, self.telling.like(total, rest), False, "light", "left over")
            )
        name = f"groups of {unit.text}"
        return self.model("equal-groups", self.bar(total), Bar(name, tuple(segments)))

    def scale(self, relation: Relation) -> BarModel:
        scaled, (factor, base) = relation.left, relation.terms
        times = self.telling.values[factor]
        big, small = self.names(scaled, base)
        base_bar = Bar(small, (self.segment(base),))
        scaled_bar = Bar(big, (self.segment(scaled),))
        if factor == self.result or times.denominator > MOST_GROUPS or times > MOST_GROUPS:
            return self.model("fraction" if times < 1 else "comparison", base_bar, scaled_bar)
        if times.denominator == 1:
            copies = Bar(f"{times} times", self.repeated(factor, base))
            return self.model("comparison", base_bar, copies, scaled_bar)
        size = self.telling.values[base] / times.denominator
        pieces = tuple(
            Segment(size, "", fill="solid" if at < times.numerator else "light")
            for at in range(max(times.numerator, times.denominator))
        )
        return self.model(
            "fraction", base_bar, Bar(self.telling.number(factor), pieces), scaled_bar
        )


_INK: dict[Fill, str] = {"solid": "█", "light": "▒", "gap": "┄", "more": "·"}
_DIVIDER = "│"
_NARROWEST_BAR = 12


def draw_text(model: BarModel, width: int, revealed: bool) -> list[str]:
    """Lines of at most `width` characters. The unknown is "?" until `revealed`."""
    width = max(width, 1)
    margin = max(len(bar.label) + 1 if bar.label else 0 for bar in model.bars)
    beside = margin <= width // 3 and width - margin >= _NARROWEST_BAR
    margin = margin if beside else 0
    longest = max(sum(segment.size for segment in bar.segments) for bar in model.bars)
    lines = []
    for bar in model.bars:
        texts = ["?" if s.unknown and not revealed else s.text for s in bar.segments]
        cells = _cells(bar, Fraction(width - margin) / longest, width - margin)
        drawn = [
            _draw(*each) for each in zip(bar.segments, texts, cells, _divided(bar), strict=True)
        ]
        if not beside and bar.label:
            lines.append(bar.label)
        lines.append((bar.label.ljust(margin) if beside else "") + "".join(drawn))
        # The key names each part, and gives any number that its segment was too short to hold.
        key = [
            f"{text}: {segment.label}" if segment.label else text
            for segment, text, ink in zip(bar.segments, texts, drawn, strict=True)
            if segment.label or (text not in ink and segment.fill != "more")
        ]
        lines += [" " * margin + line for line in _packed(key, width - margin)]
    if not any(segment.unknown for bar in model.bars for segment in bar.segments):
        answer = model.unknown if revealed else "?"
        label = _cut(model.caption.removesuffix(": {}"), max(width - len(answer) - 2, 1))
        lines.append(f"{label}: {answer}")
    return [_cut(line, width) for line in lines]


def _divided(bar: Bar) -> list[bool]:
    """Whether each segment needs a divider to part it from the one that follows."""
    return [*(a.fill == b.fill or a.size == b.size for a, b in pairwise(bar.segments)), False]


def _cells(bar: Bar, scale: Fraction, room: int) -> list[int]:
    """Rounding the running total keeps bars of equal value equally long."""
    cells, edge, total = [], 0, Fraction(0)
    for segment in bar.segments:
        total += segment.size
        cells.append(max(round(total * scale) - edge, 1 if segment.size else 0))
        edge += cells[-1]
    while sum(cells) > room and max(cells) > 1:
        cells[cells.index(max(cells))] -= 1
    return cells


def _draw(segment: Segment, text: str, cells: int, divided: bool) -> str:
    end = _DIVIDER if divided and cells > 1 else ""
    room = cells - len(end)
    fitting = next((t for t in (f" {text} ", text) if text and len(t) + 2 <= room), "")
    return (fitting or (text if len(text) < room else "")).center(room, _INK[segment.fill]) + end


def _packed(entries: list[str], width: int) -> list[str]:
    lines: list[str] = []
    for entry in dict.fromkeys(entries):
        if lines and len(lines[-1]) + len(entry) + 3 <= width:
            lines[-1] += f" · {entry}"
        else:
            lines.append(entry)
    return lines


def _cut(line: str, width: int) -> str:
    return line if len(line) <= width else line[: width - 1] + "…"
