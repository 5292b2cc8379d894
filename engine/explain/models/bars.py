"""Lays a structure out as rows of bars, all to one scale."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from engine.explain.lesson.tags import siblings, tag
from engine.explain.models.cells import (
    Cutting,
    cell_of,
    into_groups,
    into_parts,
    into_portions,
    named_parts,
    words,
)
from engine.explain.models.picture import UNKNOWN, Brace, Bracket, Cell, Row
from engine.explain.models.structure import Groups, Parts, Portion, Split, Structure

_ZERO = Fraction(0)
_CHOSEN = {"min": "least", "max": "most"}


def bars(structure: Structure) -> tuple[tuple[Row, ...], Bracket | None]:
    layout = _Layout(structure)
    layout.draw_all()
    return layout.scaled(), layout.bracket


@dataclass
class _Layout:
    structure: Structure
    rows: list[tuple[object, Row]] = field(default_factory=list)
    bracket: Bracket | None = None

    def __post_init__(self) -> None:
        self.stage, self.plan = self.structure.stage, self.structure.stage.plan
        self.key = self.structure.key
        self.waiting = {
            key: list(splits) for key, splits in self.structure.splits.items() if splits
        }
        self.compared = list(self.structure.compared)

    def weight(self, index: int) -> tuple[object, Fraction]:
        """What the amount measures, and the length of one of its units, so that 2 m is 200 cm."""
        values, twins = self.plan.values, self.stage.same(index)
        finest = max(twins, key=values.__getitem__)
        kind = tuple(unit for unit in self.plan.amounts[finest].dimension if unit[1] > 0)
        return kind, values[finest] / values[index] if values[index] else Fraction(1)

    def draw_all(self) -> None:
        total = self.take_total()
        inside = {
            self.key(i) for splits in self.waiting.values() for s in splits for i in _members(s)
        }
        inside |= {self.key(i) for pair in self.structure.balances for s in pair for i in s.parts}
        beside = set(map(self.key, self.compared))
        roots = [key for key in self.waiting if key not in inside | beside]
        # What is made from the compared amounts comes after them, and what they come from before.
        first = [k for k in roots if any(isinstance(s, Portion) for s in self.waiting[k])]
        for key in first:
            self.draw(key)
        self.draw_compared(total)
        for pair in self.structure.balances:
            self.draw_balance(pair)
        for key in (*roots, *self.waiting):
            if self.waiting.get(key):
                self.draw(key)

    def take_total(self) -> Parts | None:
        """The sum that is best shown by a bracket beside the compared amounts."""
        beside = set(map(self.key, self.compared))
        for key, splits in self.waiting.items():
            if key in beside or any(isinstance(split, Portion) for split in splits):
                continue
            for split in splits:
                if isinstance(split, Parts) and sum(self.key(p) in beside for p in split.parts) > 1:
                    splits.remove(split)
                    others = [
                        i for i in self.compared if self.key(i) not in map(self.key, split.parts)
                    ]
                    self.compared = [*others, *split.parts]
                    return split
        return None

    def draw_compared(self, total: Parts | None) -> None:
        gaps, starts = self.structure.gaps, {}
        # "Twice as many" is only on the way to "3 more than twice as many".
        passed = {
            g.smaller for g in gaps if self.is_extended(g.larger) and self.is_passing(g.smaller)
        }
        drawn = [index for index in self.compared if index not in passed]
        cuttings = {index: self.compared_cutting(index) for index in self.compared}
        nested = []
        for index, name in zip(drawn, siblings(self.plan, drawn), strict=True):
            starts[index], cutting = len(self.rows), cuttings[index]
            length, (kind, weight) = cutting.length, self.weight(index)
            over = self.over(index, length, "") if cutting.places or cutting.cells[1:] else None
            for gap in (gap for gap in gaps if not self.is_extended(gap.larger)):
                if gap.smaller == index and cutting.cells[-1].fill != "gap":
                    cutting.places[gap.gap] = length
                    cutting.cells.append(cell_of(self.stage, gap.gap, "gap"))
                elif gap.larger == index and any(
                    g.smaller == gap.smaller for g in gaps[: gaps.index(gap)]
                ):
                    text, asked = self.stage.text(gap.gap), self.stage.is_asked(gap.gap)
                    cutting.under.append(Brace(self.plan.values[gap.smaller], length, text, asked))
            self.add(name, cutting, over, (kind, _ZERO, weight))
            nested.append((cutting, (kind, _ZERO, weight)))
        if total:
            text, asked = self.stage.text(total.whole), self.stage.is_asked(total.whole)
            self.bracket = Bracket(
                len(self.rows) - len(total.parts), len(self.rows) - 1, text, asked
            )
        elif drawn[1:] and (outcome := self.outcome()):
            self.bracket = Bracket(len(self.rows) - len(drawn), len(self.rows) - 1, outcome, True)
        for cutting, frame in nested:
            self.draw_inside(cutting, frame)

    def outcome(self) -> str:
        """What is asked, where that is a ratio of the compared amounts or one of them."""
        plan, stage = self.plan, self.stage
        last = plan.steps[-1].operation if plan.steps else ""
        name = "ratio" if plan.asked.form == "ratio" else _CHOSEN.get(last.removeprefix("which_"))
        told = stage.told == len(stage.lesson) and not stage.blank
        return f"{name}: {plan.answer_forms(bare=True)[1] if told else UNKNOWN}" if name else ""

    def is_extended(self, larger: int) -> bool:
        """Whether an unknown amount is drawn as a smaller one and so much more."""
        gaps = [gap for gap in self.structure.gaps if gap.larger == larger]
        own = self.structure.splits.get(self.key(larger))
        made = self.plan.made_by.get(larger)
        base = made is not None and made.operation == "system"
        return len(gaps) == 1 and gaps[0].in_parts and not own and not base

    def is_passing(self, index: int) -> bool:
        amounts = self.plan.amounts
        return bool(self.structure.splits.get(self.key(index))) and any(
            gap.smaller == index and amounts[gap.larger].owner == amounts[index].owner
            for gap in self.structure.gaps
        )

    def compared_cutting(self, index: int) -> Cutting:
        if self.is_extended(index):
            gap = next(gap for gap in self.structure.gaps if gap.larger == index)
            groups = [
                s
                for s in self.structure.splits.get(self.key(gap.smaller), ())
                if isinstance(s, Groups)
            ]
            cells = (
                into_groups(self.stage, groups[0]).cells
                if groups
                else [cell_of(self.stage, gap.smaller)]
            )
            # The "?" belongs on the amount that is asked for, and not on its copy.
            cells = [replace(cell, text=cell.text.strip(UNKNOWN), asked=False) for cell in cells]
            return Cutting([*cells, cell_of(self.stage, gap.gap, "light")])
        if not self.waiting.get(self.key(index)):
            return Cutting([cell_of(self.stage, index)])
        cutting, whole = self.cut(self.key(index))
        return _stretched(cutting, self.plan.values[index] / self.plan.values[whole])

    def draw_balance(self, pair: Sequence[Parts]) -> None:
        kind, weight = self.weight(pair[0].parts[0])
        for split in pair:
            cutting = into_parts(self.stage, split, self.take_inner(split))
            self.add("", cutting, None, (kind, _ZERO, weight))
            self.draw_inside(cutting, (kind, _ZERO, weight))

    def draw(self, key: int, frame: tuple[object, Fraction, Fraction] | None = None) -> None:
        """`frame` is the scale, start and length of a part that is drawn beneath its whole."""
        again = False
        while self.waiting.get(key):
            split = self.waiting[key][0]
            cutting, whole = self.cut(key)
            kind, weight = self.weight(whole)
            placed = (
                (frame[0], frame[1], frame[2] / cutting.length) if frame else (kind, _ZERO, weight)
            )
            over = None if frame or again else self.over(whole, cutting.length, self.moment(split))
            self.add("", cutting, over, placed)
            self.draw_inside(cutting, placed)
            again = True

    def draw_inside(self, cutting: Cutting, frame: tuple[object, Fraction, Fraction]) -> None:
        kind, start, weight = frame
        for index, place in cutting.places.items():
            key = self.key(index)
            if self.waiting.get(key) and key not in map(self.key, self.compared):
                # A group that is made up from what was left over is drawn under that.
                split = self.waiting[key][0]
                members = split.parts if isinstance(split, Parts) else ()
                place = next((cutting.places[i] for i in members if i in cutting.places), place)
                self.draw(key, (kind, start + place * weight, self.plan.values[index] * weight))

    def cut(self, key: int) -> tuple[Cutting, int]:
        """Takes the splits that one row can show. Also gives the amount whose unit it is in."""
        splits = self.waiting[key]
        in_units = (
            s for s in splits if isinstance(s, Portion) or (isinstance(s, Groups) and s.compared)
        )
        first = next(in_units, splits[0])
        splits.remove(first)
        if isinstance(first, Parts):
            return into_parts(self.stage, first, self.take_inner(first)), first.whole
        parts = next((s for s in splits if isinstance(s, Parts) and s.whole == first.whole), None)
        if isinstance(first, Portion):
            parts = parts if parts and self.key(first.part) in map(self.key, parts.parts) else None
            named = set(map(self.key, parts.parts)) if parts else set()
            portions = [
                first,
                *(s for s in splits if isinstance(s, Portion) and self.key(s.part) in named),
            ]
            splits[:] = [split for split in splits if split is not parts and split not in portions]
            return into_portions(self.stage, portions, parts), first.whole
        cutting = into_groups(self.stage, first)
        if parts and first.compared and not cutting.under:
            splits.remove(parts)
            braced = named_parts(self.stage, parts, ())
            cutting = Cutting(cutting.cells, braced.under, braced.places)
        return cutting, first.whole

    def take_inner(self, split: Parts) -> dict[int, Groups | Portion]:
        inner: dict[int, Groups | Portion] = {}
        for index in split.parts:
            match self.waiting.get(self.key(index)):
                case [Groups(rest=None, compared=False) as groups] if self.is_plain(groups):
                    inner[index] = groups
                case [Portion() as portion] if portion.part in split.parts:
                    inner[index] = portion
        self.waiting |= {self.key(index): [] for index in inner}
        return inner

    def is_plain(self, groups: Groups) -> bool:
        exact = self.plan.values[groups.whole] % groups.size == 0
        return exact and (groups.each is None or not self.waiting.get(self.key(groups.each)))

    def moment(self, split: Split) -> str:
        if isinstance(split, Parts) and split.relation.kind == "change":
            if split.whole == split.relation.left:
                return "now"
            return "at first" * (
                split.whole in self.plan.made_by and self.stage.is_asked(split.whole)
            )
        return "in all" * (
            isinstance(split, Parts)
            and not tag(self.plan, split.whole)
            and self.stage.is_asked(split.whole)
        )

    def over(self, index: int, length: Fraction, name: str) -> Brace | None:
        """None if nothing would ever be written on it."""
        plan, stage = self.plan, self.stage
        if not any(
            i in plan.made_by or plan.amounts[i].value is not None for i in stage.same(index)
        ):
            return None
        return Brace(
            _ZERO, length, words(stage.text(index, counted=True), name), stage.is_asked(index)
        )

    def add(
        self,
        label: str,
        cutting: Cutting,
        over: Brace | None,
        frame: tuple[object, Fraction, Fraction],
    ) -> None:
        row = Row(label, _ZERO, tuple(cutting.cells), over, tuple(cutting.under))
        self.rows.append((frame[0], _moved(row, frame[2], frame[1])))

    def scaled(self) -> tuple[Row, ...]:
        """Amounts of one kind share a scale. Money and the pens that it buys cannot."""
        ends: dict[object, Fraction] = {}
        for kind, row in self.rows:
            ends[kind] = max(ends.get(kind, _ZERO), row.start + sum(c.size for c in row.cells))
        return tuple(_moved(row, 1 / (ends[kind] or Fraction(1)), _ZERO) for kind, row in self.rows)


def _members(split: Split) -> Iterator[int]:
    if isinstance(split, Parts):
        yield from split.parts
    elif isinstance(split, Portion):
        yield split.part
    else:
        yield from (index for index in (split.each, split.rest) if index is not None)


def _stretched(cutting: Cutting, by: Fraction) -> Cutting:
    row = _moved(Row("", _ZERO, tuple(cutting.cells), None, tuple(cutting.under)), by, _ZERO)
    return Cutting(
        list(row.cells), list(row.under), {i: at * by for i, at in cutting.places.items()}
    )


def _moved(row: Row, scale: Fraction, start: Fraction) -> Row:
    def brace(each: Brace) -> Brace:
        return replace(each, start=start + each.start * scale, end=start + each.end * scale)

    cells: tuple[Cell, ...] = tuple(replace(cell, size=cell.size * scale) for cell in row.cells)
    over = brace(row.over) if row.over else None
    return Row(row.label, start + row.start * scale, cells, over, tuple(map(brace, row.under)))
