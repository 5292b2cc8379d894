"""A word or two to name an amount on a bar: the story's own words, or a plain word, or nothing."""

import re
from collections.abc import Sequence

from engine.explain.lesson.plan import Plan
from engine.explain.notation import printable
from engine.explain.vocabulary import lexicon

_MOST_WORDS = 4
_LONGEST = 24  # characters
_MOMENT = re.compile(
    r"\b(left over|left|now|at first|then|change|discount|increase)\b(?! [a-z]+ed)"
)
_PHRASE_ENDS = re.compile(r"[.,;:?!(]|\b(?:and|but|then|so|while|which|who|if|when|because)\b")
_OF_THE_WHOLE = re.compile(
    r"^of (?:it|them|these|those|what is left|(?:the|his|her|their|its|an?) \S+|\S+)\s*"
)
_LINKING = ("are", "were", "is", "was", "more", "%", "percent")
_NOT_A_NAME = re.compile(r"\d|\b(than|each|every|per|as|times|of|how|what|altogether|all|total)\b")
_NO_TAG = re.compile(r"\d|\bthat\b|^(amount|money|result)$")
_DENIED = re.compile(r"\b(not(?: [a-z]+){1,3}) ?\?")
_PARTICLES = ("away", "off", "out", "up", "on", "in", "back", "home", "him", "her", "them")
_EMPTY_VERBS = ("be", "have", "do", "hold", "contain", "cost", "weigh", "take", "measure")
_PRONOUNS = ("he", "she", "they", "it", "we", "i", "you", "each")


def siblings(plan: Plan, indexes: Sequence[int]) -> list[str]:
    """Names that tell these amounts apart, where the story has any."""
    owners = [_owner(plan, index) for index in indexes]
    if any(a != b and a.endswith(f" {b}") for a in owners for b in owners):
        owners = [""] * len(owners)  # "The book store" and "the store" are one.
    nouns = [_things(plan, index) for index in indexes]
    labels = [plan.label(index).removeprefix("the ") for index in indexes]
    tags = [tag(plan, index) for index in indexes]
    short = [label * (len(label) <= _LONGEST and not _NO_TAG.search(label)) for label in labels]
    if plan.candidate.origin != "reading":  # "The total" and "that part" name nothing.
        short = [name * name.startswith(("larger", "smaller")) for name in short]
    for names in (owners, nouns, tags, short):
        if all(names) and len(set(names)) == len(names):
            return names
    if len(set(labels)) == 1 and len(labels) > 1:
        return [""] * len(labels)
    told = [own or noun * (nouns.count(noun) == 1) for own, noun in zip(tags, nouns, strict=True)]
    return [name if told.count(name) == 1 else "" for name in told]


def tag(plan: Plan, index: int) -> str:
    amount, step = plan.amounts[index], plan.made_by.get(index)
    if index in plan.asked.amounts and (denied := _DENIED.search(plan.text, plan.asked.span[0])):
        return denied[1]
    if moment := _MOMENT.search(amount.label):
        return moment[1]
    if amount.source == "text":
        return _beside(plan, index)
    if (factor := _factor_of(plan, index)) is not None:
        return _beside(plan, factor)
    if step is None:
        return ""
    relation = plan.relation(step)
    if relation.kind == "conversion":
        return tag(plan, step.operands[0])
    if relation.kind == "rate" and step.operation == "multiply" and len(relation.terms) == 2:
        count = plan.groups(relation)[0]
        return plan.quantity(count) if plan.amounts[count].value and plan.noun(count)[1] else ""
    return ""


def _factor_of(plan: Plan, index: int) -> int | None:
    """The fraction or the percentage of the story that this amount is."""
    for relation in (r for step in plan.steps for r in plan.relations(step)):
        if relation.kind == "scale" and relation.left == index:
            factor = relation.terms[0]
            factor = plan.made_by[factor].operands[0] if factor in plan.percentages else factor
            return factor if plan.amounts[factor].source == "text" else None
    return None


def _owner(plan: Plan, index: int) -> str:
    owner = plan.amounts[index].owner.removeprefix("the ")
    told = owner.lower() in plan.text.lower() and owner.lower().split()[:1] not in ([], ["each"])
    plain = told and len(owner) <= _LONGEST and owner.lower() not in _PRONOUNS
    return printable(plan.spelling.follow(owner)) if plain else ""


def _things(plan: Plan, index: int) -> str:
    amount = plan.amounts[index]
    if amount.dimension or amount.symbol or amount.noun[1] == "percent":
        return ""
    things = plan.noun(index)[1]
    return things if len(things) <= _LONGEST else ""


def _beside(plan: Plan, index: int) -> str:
    """What the story says straight after a number, or else what is done to it just before."""
    span = plan.amounts[index].span
    if span is None or plan.is_ratio_term(index):
        return ""
    after = _PHRASE_ENDS.split(printable(plan.text[span[1] : span[1] + 80]))[0].split()
    before = _PHRASE_ENDS.split(printable(plan.text[max(span[0] - 80, 0) : span[0]]))[-1].split()
    return _after(after, plan.amounts[index].noun) or _before([w for w in before if w not in "$£€"])


def _after(words: list[str], noun: tuple[str, str]) -> str:
    units = lexicon().units
    heads = {name.split()[-1].lower() for name in noun if name}
    named = [at for at, w in enumerate(words[:3]) if w.lower() in heads or units.named(w.lower())]
    words = words[named[0] + 1 :] if named else words
    words = _OF_THE_WHOLE.sub("", " ".join(words)).split()
    while words and words[0] in _LINKING:
        del words[0]
    phrase = " ".join(words)
    if (
        not words
        or len(words) > _MOST_WORDS
        or len(phrase) > _LONGEST
        or _NOT_A_NAME.search(phrase)
    ):
        return ""
    dangling = words[-1] in lexicon().closed and not (words[1:] and words[-1] in _PARTICLES)
    return "" if dangling or phrase in ("long", "tall", "wide", "high", "old") else phrase


def _before(words: list[str]) -> str:
    if words[-1:] == ["for"] and words[-3:-2] in (["a"], ["an"], ["the"]):
        return words[-2]
    length = 2 if words[-1:] and words[-1] in _PARTICLES else 1
    if len(words) <= length:
        return ""
    if words[-1] in ("in", "on") and words[-2] not in ("got", "get", "gets"):
        return ""
    entry = lexicon().entry(words[-length].lower())
    doing = entry.verbs and not entry.rare_verb and not set(entry.verbs) & set(_EMPTY_VERBS)
    return " ".join(words[-length:]) if doing and words[-length] not in lexicon().closed else ""
