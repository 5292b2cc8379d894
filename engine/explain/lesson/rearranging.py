"""Two changes to a chain that keep its values: carry on from what is left, and scale by groups."""

import math
from dataclasses import dataclass, field, replace
from fractions import Fraction

from engine.core.model import Amount, Candidate, Relation, Step
from engine.explain.notation import decimal_places

LOTS = "lots"  # the cue of a product that repeats a pair of amounts which go together
SIMPLER = "simpler"  # the cue of a product that scales such a pair down


def rearranged(chain: Candidate) -> tuple[Candidate, tuple[int, ...]]:
    """The new chain, and for each of its steps the place of the step that it stands for."""
    draft = _Draft(chain, list(chain.amounts), list(chain.relations))
    draft.values = {i: a.value for i, a in enumerate(chain.amounts) if a.value is not None}
    draft.values |= {step.result: step.value for step in chain.steps}
    postponed: dict[int, Step] = {}
    for draft.place, step in enumerate(chain.steps):
        rate = next((postponed[index] for index in step.operands if index in postponed), None)
        if rate:
            draft.scale(rate, step)
        elif draft.is_awkward_rate(step):
            postponed[step.result] = step
        else:
            draft.add(draft.carried_on(step))
    amounts, relations, steps = tuple(draft.amounts), tuple(draft.relations), tuple(draft.steps)
    return replace(chain, amounts=amounts, relations=relations, steps=steps), tuple(draft.sources)


@dataclass
class _Draft:
    chain: Candidate
    amounts: list[Amount]
    relations: list[Relation]
    values: dict[int, Fraction] = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)
    sources: list[int] = field(default_factory=list)
    place: int = 0

    def add(self, step: Step) -> int:
        self.steps.append(step)
        self.sources.append(self.place)
        return step.result

    def carried_on(self, step: Step) -> Step:
        """Once 60 − 20 is known to be 40, 60 − 20 − 10 becomes 40 − 10."""
        if step.operation not in ("sum", "system"):
            return step
        earlier = [index for s in self.steps if s.operation == "sum" for index in s.relations]
        for at in step.relations:
            for other in reversed((*earlier, *step.relations)):
                whole, part = self.relations[at], self.relations[other]
                terms, known = _signed(whole), _signed(part)
                forwards = step.operation == "system" or step.result == whole.left
                found = step.operation == "system" or part.left in {s.result for s in self.steps}
                if forwards and found and 1 < len(known) < len(terms) and set(known) < set(terms):
                    rest = [(part.left, 1), *(term for term in terms if term not in known)]
                    indexes, signs = zip(*rest, strict=True)
                    self.relations[at] = replace(whole, terms=indexes, signs=signs)
                    if step.operation == "sum":
                        step = replace(step, operands=indexes, signs=signs)
        return step

    def is_awkward_rate(self, step: Step) -> bool:
        """Whether the step finds "1.5 boys for each girl", only to scale it up again."""
        users = [s for s in self.chain.steps if step.result in s.operands]
        if step.operation != "divide" or len(step.operands) != 2 or len(users) != 1:
            return False
        user, asked = users[0], self.chain.asked
        relations = [self.relations[s.relations[0]] for s in (step, user)]
        scales = user.operation == "multiply" or (
            user.operation == "divide" and user.operands[1] == step.result
        )
        if not scales or len(set(user.operands)) != 2 or (asked and step.result in asked.amounts):
            return False
        other = next(index for index in user.operands if index != step.result)
        pair = [self.values[index] for index in (*step.operands, other)]
        if any(r.kind != "rate" for r in relations) or min(pair) <= 0:
            return False
        rival = next((s for s in self.chain.steps if s.result == other), None)
        if (
            rival
            and rival.operation == "divide"
            and self.relations[rival.relations[0]].kind == "rate"
        ):
            return False
        known, partner = pair[1::-1] if user.operation == "multiply" else pair[:2]
        if known.denominator > 1 or pair[2].denominator > 1:
            return False
        total, places = self.amounts[step.operands[0]], decimal_places(step.value)
        if relations[0].cue == "every" or (user.operation == "divide" and step.value < 1):
            return pair[2] % known == 0 or partner.denominator == 1
        return places is None or places > (2 if total.dimension else 0)

    def scale(self, rate: Step, step: Step) -> None:
        """`known` goes with `partner`. See how many lots of it `given` is, and take as many."""
        total, count = rate.operands
        known, partner = (count, total) if step.operation == "multiply" else (total, count)
        given = next(index for index in step.operands if index != rate.result)
        like = self.relations[step.relations[0]]
        size = self.values[known]
        if self.values[given] % size:
            times = size / math.gcd(int(size), int(self.values[given]))
            by = self.amount(Amount("a common factor", "pack", times, fact=SIMPLER), times)
            known = self.divide(known, by, self.smaller(known, times), like, SIMPLER)
            partner = self.divide(partner, by, self.smaller(partner, times), like, SIMPLER)
        value = self.values[given] / self.values[known]
        lots = self.amount(Amount("", "unknown", noun=("group", "groups")), value)
        self.divide(given, known, lots, like, LOTS)
        at = self.relation(replace(like, left=step.result, terms=(lots, partner), cue=LOTS))
        self.add(Step("multiply", (lots, partner), step.result, step.value, (at,)))

    def smaller(self, index: int, times: Fraction) -> int:
        amount = replace(self.amounts[index], label="", source="unknown", value=None, span=None)
        return self.amount(amount, self.values[index] / times)

    def amount(self, amount: Amount, value: Fraction) -> int:
        self.values[len(self.amounts)] = value
        self.amounts.append(amount)
        return len(self.amounts) - 1

    def relation(self, relation: Relation) -> int:
        self.relations.append(relation)
        return len(self.relations) - 1

    def divide(self, total: int, by: int, result: int, like: Relation, cue: str) -> int:
        terms = (by, result) if cue == SIMPLER else (result, by)
        at = self.relation(replace(like, left=total, terms=terms, cue=cue))
        return self.add(Step("divide", (total, by), result, self.values[result], (at,)))


def _signed(relation: Relation) -> list[tuple[int, int]]:
    return list(zip(relation.terms, relation.signs, strict=True)) if relation.form == "sum" else []
