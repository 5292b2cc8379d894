"""Small readings of any relation, built from their numbers, for the gate and the explainer."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

from engine.core.model import Amount, Asked, Candidate, Relation, Step
from tests.stories import Page, Story, sought


def owned(owner: str, noun: str = "shell", **fields: Any) -> Amount:
    return replace(sought(f"{owner}'s {noun}s", noun, f"{owner} has {{}}", owner), **fields)


def described(label: str, noun: str = "shell", saying: str = "", **fields: Any) -> Amount:
    return replace(sought(label, noun, saying), **fields)


def one_step(
    kind: Any, form: Any, amounts: list[Amount], typed: str, answer: str, **relation: Any
) -> Story:
    """`typed` has a number for each amount, left side first, and "?" for the one to find."""
    page, words = Page(f"Given {typed} so how many?"), typed.split()
    target, start = words.index("?"), len("Given ")
    for index, word in enumerate(words):
        if index != target and amounts[index].source != "pack":
            given = page.given(word, "", "")
            span = (start, start + len(word))
            amounts[index] = replace(amounts[index], source="text", value=given.value, span=span)
        start += len(word) + 1
    terms = tuple(range(1, len(amounts)))
    stated = Relation(kind, form, 0, terms, (0, start), **relation)
    operands = tuple(index for index in range(len(amounts)) if index != target)
    step = Step(form, operands, target, Fraction(answer), (0,), stated.signs)
    if form == "product":
        step = replace(step, operation="divide" if target else "multiply")
    elif form == "sum" and target:
        own = stated.signs[target - 1]
        signs = [own, *(-own * s for i, s in zip(terms, stated.signs, strict=True) if i != target)]
        pairs = sorted(zip(operands, signs, strict=True), key=lambda pair: -pair[1])
        step = replace(step, operands=tuple(p[0] for p in pairs), signs=tuple(p[1] for p in pairs))
    found = amounts[target]
    asked = Asked((target,), page.at("how many?"), found.saying, found.noun, found.symbol)
    return page.story(Candidate("reading", tuple(amounts), (stated,), (step,), asked))


def change(typed: str, answer: str, sign: int) -> Story:
    saying = "Kit finds {}" if sign > 0 else "Kit gives {} to Lu"
    amounts = [owned("Kit"), owned("Kit"), described("the shells moved", saying=saying)]
    return one_step("change", "sum", amounts, typed, answer, signs=(1, sign))


def compare(typed: str, answer: str, cue: str = "more") -> Story:
    amounts = [owned("Kit"), owned("Lu"), described("the difference")]
    return one_step("difference", "sum", amounts, typed, answer, signs=(1, 1), cue=cue)


def scale(typed: str, answer: str) -> Story:
    amounts = [owned("Kit"), described("the multiplier", ""), owned("Lu")]
    return one_step("scale", "product", amounts, typed, answer)


def groups(typed: str, answer: str) -> Story:
    each = described("the shells in each jar", saying="Each jar holds {}", per="jar")
    amounts = [owned("Kit"), described("the jars", "jar", "There are {}"), each]
    return one_step("rate", "product", amounts, typed, answer)


def leftover(form: str, typed: str, answer: str) -> Story:
    amounts = [described("the jars", "jar"), owned("Kit"), described("a jar's shells", per="jar")]
    return one_step("rate", form, amounts, typed, answer)


def to_minutes(hours: str, answer: str) -> Story:
    fact = Amount(
        "the minutes in an hour", "pack", Fraction(60), fact="minutes-in-hour", per="hour"
    )
    amounts = [
        described("the minutes", "minute", dimension=(("minute", 1),)),
        described("the hours", "hour", "The trip takes {}", dimension=(("hour", 1),), whole=False),
        replace(fact, dimension=(("hour", -1), ("minute", 1)), noun=("minute", "minutes")),
    ]
    return one_step("conversion", "product", amounts, f"? {hours} each", answer)


def sum_and_difference(total: int, gap: int) -> Story:
    page = Page(f"Kit and Lu have {total} shells. Kit has {gap} more. How many has Lu?")
    amounts = (
        page.given(str(total), "their shells", "shell", "They have {}"),
        page.given(str(gap), "the difference", "shell", "Kit has {} more than Lu"),
        owned("Kit"),
        owned("Lu", whole=False),
    )
    relations = (
        Relation("partition", "sum", 0, (2, 3), page.at("Kit and Lu"), (1, 1)),
        Relation("difference", "sum", 2, (3, 1), page.at("more"), (1, 1)),
    )
    linear = (Fraction(2), Fraction(total - gap))
    step = Step("system", (0, 1), 3, linear[1] / 2, (0, 1), linear=linear)
    asked = Asked((3,), page.at("How many"), "Lu has {}", ("shell", "shells"))
    return page.story(Candidate("reading", amounts, relations, (step,), asked))


SKETCHES = (
    change("? 12 5", "17", 1),
    change("7 ? 5", "12", -1),
    change("7 12 ?", "5", -1),
    compare("20 13 ?", "7"),
    compare("? 13 7", "20", "fewer"),
    scale("? 3 7", "21"),
    scale("21 3 ?", "7"),
    scale("? 3/4 20", "15"),
    groups("? 4 6", "24"),
    groups("24 ? 6", "4"),
    groups("24 4 ?", "6"),
    leftover("ceil", "? 26 6", "5"),
    to_minutes("3", "180"),
    sum_and_difference(30, 4),
)
