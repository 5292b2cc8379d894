"""The common slips, each carried through the verified chain to the answer it would give."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import zip_longest

from engine.core.model import Amount, Step
from engine.core.trace import Trace
from engine.explain.notation import quote, sentence, written
from engine.explain.rivals import overlap
from engine.explain.telling import Telling, expression
from engine.gate.arithmetic import evaluate


@dataclass(frozen=True, slots=True)
class Cause:
    """`working` is the pupil's likely arithmetic; `question` is one to ask the pupil."""

    kind: str
    working: str
    message: str
    question: str


Slip = tuple[Fraction, Cause]
_DOING = {"+": "added", "−": "subtracted", "×": "multiplied", "÷": "divided"}


def slips(trace: Trace, telling: Telling, remainder: int | None = None) -> Iterator[Slip]:
    """Likeliest first. With `remainder`, the pupil wrote a quotient and that remainder."""
    maker = _Slips(trace, telling)
    if remainder is not None:
        yield from maker.remainder_kept(remainder)
        return
    yield from maker.comparison_reversed()
    yield from maker.remainders()
    yield from maker.not_converted()
    yield from maker.stopped_early()
    yield from maker.smaller_from_larger()
    if len(trace.numbers) > 2:
        yield from maker.all_added()
    yield from maker.wrong_operation()
    yield from maker.unneeded_number()
    yield from maker.given_repeated()
    yield from maker.shortcuts()


class _Slips:
    def __init__(self, trace: Trace, telling: Telling) -> None:
        self.trace, self.telling = trace, telling
        self.chain = telling.candidate
        assert self.chain.asked is not None
        self.target = self.chain.asked.amounts[0]

    def carried(
        self, step: Step, slip: Step, extra: Amount | None = None, *, redo: bool = True
    ) -> tuple[Fraction, str] | None:
        """The answer and the working when `slip` takes the place of `step`."""
        amounts = (*self.chain.amounts, extra) if extra else self.chain.amounts
        values = {i: a.value for i, a in enumerate(amounts) if a.value is not None}
        steps, after = [], False
        for each in self.chain.steps:
            after = after or each is step
            each = slip if each is step else each
            if after and (redo or each is not slip):
                try:
                    operands = [values[index] for index in each.operands]
                    each = replace(each, value=evaluate(each.operation, operands, each.signs))
                except ArithmeticError:
                    return None
            values[each.result] = each.value
            steps.append(each)
        chain = replace(self.chain, amounts=amounts, steps=tuple(steps))
        return values[self.target], Telling(self.trace.text, chain).whole_working()

    def try_step(
        self, step: Step, slip: Step, kind: str, message: str, question: str
    ) -> Iterator[Slip]:
        if result := self.carried(step, slip):
            yield result[0], Cause(kind, result[1], sentence(message), question)

    def variants(self, step: Step) -> dict[str, Step]:
        """A two-number step under each of the four operations, the larger number first."""
        if len(step.operands) != 2 or step.operation not in ("sum", "multiply", "divide"):
            return {}
        ordered = tuple(sorted(step.operands, key=self.telling.values.__getitem__, reverse=True))
        return {
            "+": replace(step, operation="sum", signs=(1, 1)),
            "−": replace(step, operation="sum", operands=ordered, signs=(1, -1)),
            "×": replace(step, operation="multiply", signs=()),
            "÷": replace(step, operation="divide", operands=ordered, signs=()),
        }

    def comparison_reversed(self) -> Iterator[Slip]:
        for step in self.chain.steps:
            relation, variants = self.telling.relation(step), self.variants(step)
            if not variants or relation.kind not in ("difference", "scale"):
                continue
            link = relation.terms[-1 if relation.kind == "difference" else 0]
            if step.result == link or (relation.kind == "scale" and self.telling.values[link] < 1):
                continue
            other = next((index for index in step.operands if index != link), link)
            opposite = {"+": "−", "−": "+", "×": "÷", "÷": "×"}[_sign(step)]
            yield from self.try_step(
                step,
                replace(variants[opposite], operands=(other, link)),
                "comparison_reversed",
                f"The comparison {quote(self.trace.text, relation.span)} was turned round",
                f"Which should be the bigger number: {self.telling.label(other)} "
                f"or {self.telling.label(step.result)}?",
            )

    def wrong_operation(self) -> Iterator[Slip]:
        for step in reversed(self.chain.steps):
            label = self.telling.label(step.result)
            question = f"Can you draw or act out how to find {label}?"
            for sign, slip in self.variants(step).items():
                if sign != _sign(step):
                    message = f"The numbers were {_DOING[sign]} instead of {_DOING[_sign(step)]}"
                    yield from self.try_step(step, slip, "wrong_operation", message, question)
            if step.operation == "divide" and len(step.operands) == 2:
                slip = replace(step, operands=step.operands[::-1])
                message = "The division was done the wrong way round"
                yield from self.try_step(step, slip, "wrong_operation", message, question)
            if step.operation == "sum" and len(step.operands) > 2:
                for at in range(1, len(step.operands)):
                    signs = tuple(-s if place == at else s for place, s in enumerate(step.signs))
                    done, due = ("added", "subtracted")[:: signs[at]]
                    message = (
                        f"{self.telling.number(step.operands[at])} was {done} instead of {due}"
                    )
                    slip = replace(step, signs=signs)
                    yield from self.try_step(step, slip, "wrong_operation", message, question)

    def remainders(self) -> Iterator[Slip]:
        for step in self.chain.steps:
            if step.operation not in ("floor", "ceil", "remainder", "divide"):
                continue
            total, size, *rest = (self.telling.values[index] for index in step.operands)
            if rest or total < size or not total % size:
                continue
            question = "What happens in the story to the ones that are left over?"
            for operation, kind, message in (
                ("floor", "remainder_dropped", "The remainder was dropped"),
                ("remainder", "remainder_as_answer", "The remainder was given as the answer"),
                ("ceil", "remainder_rounded_up", "The remainder was counted as one more group"),
                ("divide", "remainder_as_fraction", "The remainder was split, but must stay whole"),
            ):
                if operation != step.operation:
                    slip = replace(step, operation=operation)  # type: ignore[arg-type]
                    yield from self.try_step(step, slip, kind, message, question)

    def remainder_kept(self, remainder: int) -> Iterator[Slip]:
        for step in self.chain.steps[-1:]:
            if step.operation in ("floor", "ceil", "remainder"):
                total, size = (self.telling.values[index] for index in step.operands)
                whole, rest = divmod(total, size)
                if rest == remainder:
                    working = expression("divide", [self.telling.number(i) for i in step.operands])
                    message = "The division is right, but it was not turned into an answer."
                    question = "What happens in the story to the ones that are left over?"
                    yield Fraction(whole), Cause("remainder_kept", working, message, question)

    def not_converted(self) -> Iterator[Slip]:
        for step in self.chain.steps:
            kept = [i for i in step.operands if self.chain.amounts[i].source != "pack"]
            if self.telling.relation(step).kind == "conversion" and len(kept) == 1:
                unit = self.chain.amounts[step.result].noun[1] or "the other unit"
                yield from self.try_step(
                    step,
                    replace(step, operation="sum", operands=(kept[0],), signs=(1,)),
                    "unit_not_converted",
                    f"{self.telling.quantity(kept[0])} was not changed into {unit}",
                    "Which unit is each number in, and which unit does the question ask for?",
                )

    def stopped_early(self) -> Iterator[Slip]:
        for step in reversed(self.chain.steps):
            if step.result != self.target and step.operation not in ("above", "at_least"):
                message = f"This finds {self.telling.label(step.result)}, and stops there."
                question = "What does your number count? Is that what the question asks for?"
                working = self.telling.working(step)
                yield step.value, Cause("stopped_early", working, message, question)

    def smaller_from_larger(self) -> Iterator[Slip]:
        for step in self.chain.steps:
            if step.operation != "sum" or step.signs != (1, -1):
                continue
            top, bottom = (self.telling.values[index] for index in step.operands)
            scale = next((s for s in (1, 10, 100) if not top * s % 1 and not bottom * s % 1), 0)
            if not scale or not 0 < bottom < top:
                continue
            columns = zip_longest(*(str(n * scale)[::-1] for n in (top, bottom)), fillvalue="0")
            digits = "".join(str(abs(int(a) - int(b))) for a, b in columns)[::-1]
            slip = replace(step, value=Fraction(int(digits), scale))
            if slip.value != step.value and (result := self.carried(step, slip, redo=False)):
                message = (
                    f"In {self.telling.working(step)}, the smaller digit was taken from the larger "
                    f"in each column, with no regrouping, giving {written(slip.value)}."
                )
                question = "In each column, can you take the bottom digit from the top one?"
                yield result[0], Cause("smaller_from_larger", result[1], message, question)

    def all_added(self) -> Iterator[Slip]:
        values = [number.value for number in self.trace.numbers]
        working = expression("sum", [written(value) for value in values], [1] * len(values))
        message = "Every number in the problem was added."
        question = "Can you tell the story without its numbers? What does each number count?"
        yield sum(values, Fraction(0)), Cause("all_numbers_added", working, message, question)

    def unneeded_number(self) -> Iterator[Slip]:
        spare = len(self.chain.amounts)
        for number in self.trace.numbers:
            if not any(overlap(number.span, remark.span) for remark in self.chain.unneeded):
                continue
            extra = Amount("", "text", number.value, number.span)
            typed = quote(self.trace.text, number.span)
            message = f"{typed} was used, but the question does not need it."
            question = f"What does {typed} tell us? Does the question ask about that?"
            results = []
            for step in self.chain.steps:
                for at, index in enumerate(step.operands):
                    if self.chain.amounts[index].source == "text":
                        operands = (*step.operands[:at], spare, *step.operands[at + 1 :])
                        results.append(self.carried(step, replace(step, operands=operands), extra))
            right, working = self.telling.values[self.target], self.telling.whole_working()
            results.append((right + number.value, f"{working} + {written(number.value)}"))
            results.append((right - number.value, f"{working} − {written(number.value)}"))
            for value, working in filter(None, results):
                yield value, Cause("irrelevant_number", working, message, question)

    def given_repeated(self) -> Iterator[Slip]:
        for number in self.trace.numbers:
            typed = quote(self.trace.text, number.span)
            message = f"{typed} was copied from the problem."
            question = f"What does {typed} tell us in the story, and what are we asked to find?"
            yield number.value, Cause("given_repeated", written(number.value), message, question)

    def shortcuts(self) -> Iterator[Slip]:
        for rival in self.trace.hypotheses:
            if rival.candidate.origin == "shortcut" and rival.elimination:
                message = f"A shortcut was followed: {rival.summary}. {rival.elimination.text}"
                question = "Put your answer back into the story. Does every sentence still fit?"
                cause = Cause("keyword_shortcut", rival.working, message, question)
                yield rival.candidate.steps[-1].value, cause


def _sign(step: Step) -> str:
    if step.operation == "sum":
        return "−" if -1 in step.signs else "+"
    return "×" if step.operation == "multiply" else "÷"
