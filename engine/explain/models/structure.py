"""How a plan's amounts fit inside and beside one another, whatever was given and asked."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction

from engine.core.model import Relation, Step
from engine.explain.lesson.clocks import is_in_hours_and_minutes, journey
from engine.explain.lesson.rearranging import LOTS, SIMPLER
from engine.explain.lesson.remainders import DIVISIONS, is_sharing
from engine.explain.models.figures import shape_steps
from engine.explain.models.stage import Stage


@dataclass(frozen=True, slots=True)
class Parts:
    whole: int
    parts: tuple[int, ...]
    relation: Relation


@dataclass(frozen=True, slots=True)
class Groups:
    """`count` and `each` are amounts, or None where only the lesson finds their values."""

    whole: int
    count: int | None
    each: int | None
    size: Fraction
    rest: int | None = None
    compared: bool = False


@dataclass(frozen=True, slots=True)
class Portion:
    whole: int
    part: int
    factor: int


@dataclass(frozen=True, slots=True)
class Gap:
    larger: int
    smaller: int
    gap: int
    in_parts: bool


Split = Parts | Groups | Portion


@dataclass
class Structure:
    """`compared` holds the amounts that are set side by side, and `balances` two rows of parts
    that come to the same. Amounts that are twins are filed under the first of them. `alone`
    says that the model has no shape or line."""

    stage: Stage
    alone: bool
    splits: defaultdict[int, list[Split]] = field(default_factory=lambda: defaultdict(list))
    compared: list[int] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    balances: list[tuple[Parts, Parts]] = field(default_factory=list)

    def __post_init__(self) -> None:
        plan, seen = self.stage.plan, set(shape_steps(self.stage.plan))
        for step in plan.steps:
            if (
                journey(plan, step)
                or plan.changes_nothing(step)
                or is_in_hours_and_minutes(plan, step)
            ):
                continue
            for relation in plan.relations(step):
                if relation not in seen and self._drawable(relation):
                    self._add(relation, step)
                seen.add(relation)
        if plan.asked.form == "ratio":
            self._side_by_side(plan.asked.amounts, self._part_of_a_ratio())
        if self.alone and not (self.splits or self.compared or self.balances):
            self._conversions()

    def key(self, index: int) -> int:
        return self.stage.same(index)[0]

    def value(self, index: int) -> Fraction:
        return self.stage.plan.values[index]

    def _drawable(self, relation: Relation) -> bool:
        values = [self.stage.plan.values.get(i) for i in (relation.left, *relation.terms)]
        return all(value is not None and value >= 0 for value in values) and any(values)

    def _split(self, split: Split) -> None:
        if self.value(split.whole) and split not in self.splits[self.key(split.whole)]:
            self.splits[self.key(split.whole)].append(split)

    def _compare(self, *indexes: int) -> None:
        for index in indexes:
            if self.key(index) not in map(self.key, self.compared):
                self.compared.append(index)

    def _add(self, relation: Relation, step: Step) -> None:
        if relation.form in DIVISIONS:
            self._division(relation, step)
        elif relation.form == "sum" and relation.terms[1:]:
            self._sum(relation, step)
        elif relation.form == "gcd":
            self._side_by_side(relation.terms, step.value, relation.left)
        elif relation.form == "lcm":
            for term in relation.terms:
                self._split(Groups(relation.left, None, term, self.value(term)))
        elif relation.form in ("min", "max", "which_min", "which_max"):
            self._compare(*relation.terms)
        elif relation.form == "product" and relation.kind not in ("conversion", "condition"):
            self._product(relation)

    def _sum(self, relation: Relation, step: Step) -> None:
        if step.operation == "sum" and all(map(self.stage.plan.is_ratio_term, step.operands)):
            return  # Parts are counted on the bars, and are not an amount of their own.
        if self._is_share_of_another_bar(step):
            return
        if relation.kind == "difference" and relation.signs == (1, 1):
            pair = sorted((relation.left, relation.terms[0]))
            self._compare(*pair)
            smaller, gap = relation.terms
            self.gaps.append(Gap(relation.left, smaller, gap, step.operation == "system"))
            return
        signed = list(zip(relation.terms, relation.signs, strict=True))
        added = tuple(index for index, sign in signed if sign > 0)
        rest = (*(index for index, sign in signed if sign < 0), relation.left)
        if len(rest) == 1:
            self._split(Parts(relation.left, added, relation))
        elif len(added) == 1:
            self._split(Parts(added[0], rest, relation))
        elif added:
            self.balances.append((Parts(-1, added, relation), Parts(-1, rest, relation)))

    def _is_share_of_another_bar(self, step: Step) -> bool:
        """1 − 5/8 needs no bar of its own, where the 3/8 is then marked on the whole amount's."""
        plan = self.stage.plan
        scales = (plan.relation(user) for user in plan.users(step.result))
        marked = any(r.kind == "scale" and r.terms[0] == step.result for r in scales)
        return marked and step.operation == "sum" and plan.is_one_whole(step.operands[0])

    def _product(self, relation: Relation) -> None:
        plan, total = self.stage.plan, relation.left
        if len(relation.terms) != 2:
            each = relation.terms[-1]
            self._split(Groups(total, None, each, self.value(each)))
            return
        count, each = plan.groups(relation)
        times = self.value(count)
        if not times or not self.value(each) or relation.cue == SIMPLER:
            return
        beside = relation.kind == "scale" and (times >= 1 or relation.cue != "of")
        if relation.cue in ("ratio", LOTS):
            self._compare(total)
        elif beside:
            self._compare(*sorted((each, total)))
        if beside and times.denominator > 1 and count not in plan.made_by:
            size = self.value(each) / times.denominator
            self._split(Groups(each, None, None, size, compared=True))
            self._split(Groups(total, None, None, size, compared=True))
        elif times < 1 and not beside:
            self._split(Portion(each, total, count))
        elif times >= 1 and not plan.is_percent(count):
            self._split(Groups(total, count, each, self.value(each), compared=beside))

    def _division(self, relation: Relation, step: Step) -> None:
        plan, (total, by) = self.stage.plan, relation.terms
        alike = {s.operation: s.result for s in plan.steps if s.operands == step.operands}
        whole, rest = alike.get("floor", alike.get("ceil")), alike.get("remainder")
        if not self.value(by):
            return
        if is_sharing(plan, step) and (size := self.value(total) // self.value(by)):
            self._split(Groups(total, by, alike.get("floor"), Fraction(size), rest))
        else:
            self._split(Groups(total, whole, by, self.value(by), rest))

    def _side_by_side(
        self, indexes: tuple[int, ...], size: Fraction, each: int | None = None
    ) -> None:
        self._compare(*indexes)
        for index in indexes if size and (each is None or self.stage.is_known(each)) else ():
            self._split(Groups(index, None, each, size, compared=True))

    def _part_of_a_ratio(self) -> Fraction:
        last = self.stage.lesson[-1]
        return (
            last.value if last.part and last.value and self.stage.found(last.value) else Fraction(0)
        )

    def _conversions(self) -> None:
        """With nothing else to draw, three hours are three groups of 60 minutes."""
        plan = self.stage.plan
        for step in plan.steps[-1:]:
            relation = plan.relation(step)
            if (
                relation.kind == "conversion"
                and len(relation.terms) == 2
                and self._drawable(relation)
            ):
                count, each = plan.groups(relation)
                for index in self.stage.same(count):
                    self.stage.twins.pop(index, None)
                if self.value(count) >= 1:
                    self._split(Groups(relation.left, count, each, self.value(each)))
                elif self.value(count):
                    self._split(Portion(each, relation.left, count))
