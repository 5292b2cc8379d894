"""Cuts one bar into cells, and names its parts underneath. Sizes are in the bar's own unit."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import pairwise

from engine.explain.lesson.fractions import fraction_at
from engine.explain.lesson.percentages import stepping_stone
from engine.explain.lesson.tags import beside_amount, siblings, tag
from engine.explain.models.picture import Brace, Cell, Fill
from engine.explain.models.stage import Stage
from engine.explain.models.structure import Groups, Parts, Portion

MOST_CELLS = 20
_FILLS: tuple[Fill, Fill] = ("solid", "light")
_ZERO = Fraction(0)
_STOCK_CUES = ("not", "be", "need", "have", "")


@dataclass
class Cutting:
    """`places` says where each amount that is drawn in the bar starts."""

    cells: list[Cell] = field(default_factory=list)
    under: list[Brace] = field(default_factory=list)
    places: dict[int, Fraction] = field(default_factory=dict)

    @property
    def length(self) -> Fraction:
        return sum((cell.size for cell in self.cells), _ZERO)


def words(*parts: str) -> str:
    return " ".join(filter(None, parts))


def cell_of(stage: Stage, index: int, fill: Fill = "solid") -> Cell:
    value = stage.plan.values[index]
    unfound = index not in stage.plan.made_by and stage.plan.amounts[index].value is None
    text = stage.part(index, value) if unfound else stage.text(index)
    return Cell(value, text, fill, stage.is_asked(index))


def part_names(stage: Stage, split: Parts) -> list[str]:
    plan, relation = stage.plan, split.relation
    if relation.kind != "change" or relation.cue in _STOCK_CUES:
        names = siblings(plan, split.parts)
    else:
        signs = dict(zip(relation.terms[1:], relation.signs[1:], strict=True))
        plain = {i: "added" if sign > 0 else "taken away" for i, sign in signs.items()}
        names = [tag(plan, i) or plain.get(i, "") for i in split.parts]
        if relation.terms[0] in split.parts and plan.amounts[relation.terms[0]].value is not None:
            names[0] = "at first"
    if relation.left == split.parts[-1] and not names[-1] and relation.kind == "change":
        names[-1] = "needed" if relation.cue == "need" else "left"
    return names


def into_parts(stage: Stage, split: Parts, inner: Mapping[int, Groups | Portion]) -> Cutting:
    """`inner` holds the parts that are cut again in place: into equal groups, or into the pieces
    that measure the rise beside them."""
    cutting, plan = Cutting(), stage.plan
    rises = {cut.part: cut.factor for cut in inner.values() if isinstance(cut, Portion)}
    for at, (index, name) in enumerate(zip(split.parts, part_names(stage, split), strict=True)):
        start, fill, size = cutting.length, _FILLS[at % 2], plan.values[index]
        if not size:
            continue
        cutting.places[index] = start
        cut, asked = inner.get(index), stage.is_asked(index)
        if cut is None:
            cutting.cells.append(cell_of(stage, index, fill))
            name = words(name, _share(stage, rises.get(index)))
            cutting.under += [Brace(start, start + size, name)] if name else []
            continue
        text = beside_amount(stage.text(index), name)
        if isinstance(cut, Portion):
            count, written = _equal_pieces(stage, [cut])
            cells = [Cell(plan.values[cut.whole] / count, written)] * count
        else:
            cells = into_groups(stage, cut).cells
            if cut.count is not None and stage.text(cut.count):
                text = ": ".join(filter(None, (_count(stage, cut), stage.text(index))))
                asked |= stage.is_asked(cut.count)
        for cell in cells:
            kept = cell.fill if cell.fill == "more" else fill
            cutting.cells.append(
                replace(cell, size=cell.size * size / plan.values[cut.whole], fill=kept)
            )
        cutting.under.append(Brace(start, start + size, text, asked))
    return cutting


def named_parts(stage: Stage, split: Parts, portions: Sequence[Portion]) -> Cutting:
    """Braces for parts whose bar is cut into equal cells."""
    cutting, start = Cutting(), _ZERO
    shares = {stage.same(portion.part): portion.factor for portion in portions}
    named = zip(split.parts, part_names(stage, split), strict=True)
    for index, name in sorted(named, key=lambda part: stage.same(part[0]) not in shares):
        if size := stage.plan.values[index]:
            share = _share(stage, shares.get(stage.same(index)))
            text = words(beside_amount(stage.text(index), name), share)
            cutting.under.append(Brace(start, start + size, text, stage.is_asked(index)))
            cutting.places[index] = start
            start += size
    return cutting


def _share(stage: Stage, factor: int | None) -> str:
    return f"({text})" if factor is not None and (text := stage.text(factor)) else ""


def _count(stage: Stage, split: Groups) -> str:
    assert split.count is not None
    count, things = stage.text(split.count), stage.plan.noun(split.count)[1] or "groups"
    if count.endswith("?") or stage.blank:
        return words(count, things)
    plain = stage.plan.noun(split.count)[1] or not count or split.compared
    if plain:
        return stage.text(split.count, counted=True)
    return f"{count} equal parts" if stage.plan.values[split.count] % 1 == 0 else f"{count} times"


def into_groups(stage: Stage, split: Groups) -> Cutting:
    plan, size, total = stage.plan, split.size, stage.plan.values[split.whole]
    times, rest = divmod(total, size)
    each = Cell(size, stage.part(split.whole, size))
    if split.each is not None:
        each = replace(cell_of(stage, split.each), size=size)
        each = replace(each, text=each.text or stage.part(split.whole, size))
    counted = split.count is not None and stage.is_known(split.count)
    counted |= stage.found(Fraction(times)) or (split.count is None and split.compared)
    counted |= split.count is None and split.rest is None and stage.is_known(split.whole)
    cutting = Cutting(list(_repeated(each, times, total, counted)))
    divided = stage.found(Fraction(times)) or stage.found(size)
    if rest and (counted or split.rest is not None):
        over = Cell(rest, plan.like(split.whole, rest) * divided, "light")
        cutting.cells.append(over if split.rest is None else cell_of(stage, split.rest, "light"))
        if split.rest is not None:
            cutting.places[split.rest] = total - rest
    if (missing := total - cutting.length) > 0:
        cutting.cells.append(Cell(missing, "…", "more"))
        cutting.cells.sort(key=lambda cell: cell.fill == "light")
    if split.each is not None:
        cutting.places[split.each] = _ZERO
    cutting.under = list(
        _counting(stage, split, times, rest if counted or split.rest is not None else _ZERO)
    )
    return cutting


def _repeated(each: Cell, times: int, total: Fraction, counted: bool) -> Iterator[Cell]:
    """A count that is still to be found is not given away by drawing every group."""
    if counted and times <= MOST_CELLS:
        yield from [each] * times
    elif times > MOST_CELLS:
        yield from [replace(each, size=max(each.size, total / 8))] * 2
    elif times:
        yield each


def _counting(stage: Stage, split: Groups, times: int, rest: Fraction) -> Iterator[Brace]:
    total, count = stage.plan.values[split.whole], split.count
    if count is None:
        if split.rest is not None and times:
            full = f"{times} groups" * stage.found(Fraction(times))
            yield Brace(_ZERO, total - rest, full)
    elif not split.compared or times > MOST_CELLS or stage.is_asked(count):
        end = total - rest if stage.plan.values[count] == times else total
        yield Brace(_ZERO, end, _count(stage, split), stage.is_asked(count))
    if rest and (
        split.rest is not None or (count is not None and stage.plan.values[count] == times)
    ):
        yield Brace(total - rest, total, "left over")


def into_portions(stage: Stage, portions: Sequence[Portion], parts: Parts | None) -> Cutting:
    """Equal cells where the fractions allow, with the parts braced beneath."""
    plan, whole = stage.plan, portions[0].whole
    total = plan.values[whole]
    if parts:
        cutting = named_parts(stage, parts, portions)
    else:
        part, factor = portions[0].part, portions[0].factor
        named = beside_amount(stage.text(part), siblings(plan, [part, whole])[0])
        text = words(named, _share(stage, factor))
        asked = stage.is_asked(part) or stage.is_asked(factor)
        cutting = Cutting([], [Brace(_ZERO, plan.values[part], text, asked)], {part: _ZERO})
    edges = [brace.end for brace in cutting.under]
    count, text = _equal_pieces(stage, portions)
    size = total / count
    for start, end in pairwise(sorted({*(size * at for at in range(count + 1)), *edges})):
        written = text if end - start == size else stage.part(whole, end - start) * (count > 1)
        fill = _FILLS[sum(edge <= start for edge in edges) % 2]
        cutting.cells.append(Cell(end - start, written, fill))
    return cutting


def _equal_pieces(stage: Stage, portions: Sequence[Portion]) -> tuple[int, str]:
    """How many cells the whole is cut into, and what each says: its worth, or its percentage."""
    plan, whole, count = stage.plan, portions[0].whole, _pieces(stage, portions)
    if count == 1 or stage.blank:
        return count, ""
    percent = any(plan.is_percent(portion.factor) for portion in portions) and 100 % count == 0
    return count, stage.part(whole, plan.values[whole] / count) or f"{100 // count}%" * percent


def _pieces(stage: Stage, portions: Sequence[Portion]) -> int:
    """How many equal cells suit every portion; 1 if too many, or if that would give the answer."""
    plan, counts = stage.plan, []
    total = plan.values[portions[0].whole]
    for portion in portions:
        share, written = plan.values[portion.factor], fraction_at(plan, portion.factor)
        if not stage.is_known(portion.factor) or (stage.blank and stage.is_asked(portion.factor)):
            return 1
        if plan.is_percent(portion.factor):
            stone = stepping_stone(share * 100, total)
            counts.append(100 // stone if stone > 1 else 10)
        else:
            counts.append(written.bottom if written else share.denominator)
    count = math.lcm(*counts)
    # A lesson that works in smaller parts has them drawn.
    units = (total / s.value for s in stage.lesson if s.part and s.value and s.value > 0)
    in_system = portions[0].part not in plan.made_by or portions[0].whole in plan.made_by
    finer = [int(n) for n in units if in_system and n % count == 0 and n <= MOST_CELLS]
    return max(finer, default=count if count <= MOST_CELLS else 1)
