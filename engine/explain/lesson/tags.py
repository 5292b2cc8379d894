"""A word or two to name an amount on a bar: the story's own words, or a plain word, or nothing."""

import re
from collections.abc import Sequence

from engine.explain.lesson.plan import Plan
from engine.explain.notation import printable
from engine.explain.vocabulary import lexicon, names_a_unit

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
_SIZES = ("long", "tall", "wide", "high", "old")
_ARTICLES = (["a"], ["an"], ["the"])
_NOT_A_NAME = re.compile(r"\d|\b(than|each|every|per|as|times|of|how|what|altogether|all|total)\b")
_NO_TAG = re.compile(r"\d|\bthat\b|^(amount|money|result|rest)$")
_DENIED = re.compile(r"\b(not(?: [a-z]+){1,3}) ?\?")
_PARTICLES = ("away", "off", "out", "up", "on", "in", "back", "home", "him", "her", "them")
_EMPTY_VERBS = ("be", "have", "do", "hold", "contain", "cost", "weigh", "take", "measure", "last")
_PRONOUNS = ("he", "she", "they", "it", "we", "i", "you", "each")


def siblings(plan: Plan, indexes: Sequence[int]) -> list[str]:
    """Names that tell these amounts apart, where the story has any."""
    owners = [_owner(plan, index) for index in indexes]
    if any(a != b and a.endswith(f" {b}") for a in owners for b in owners):
        owners = [""] * len(owners)  # "The book store" and "the store" are one.
    nouns = [_things(plan, index) for index in indexes]
    labels = [re.sub(r"^the (share for )?", "", plan.label(index)) for index in indexes]
    tags = [tag(plan, index) for index in indexes]
    short = [label * (len(label) <= _LONGEST and not _NO_TAG.search(label)) for label in labels]
    short = [name * (not names_a_unit(name)) for name in short]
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
    if amount.dimension or amount.symbol or amount.noun[1] == "percent" or index in plan.renamed:
        return ""
    things = plan.noun(index)[plan.values.get(index) != 1]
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
    rest = _OF_THE_WHOLE.sub("", " ".join(words)).split()
    if rest != words and words[1:2] in _ARTICLES and len(rest) == 1 and _is_only_a_noun(rest[0]):
        return ""  # The "bar" of "of a chocolate bar".
    words = rest
    while words and words[0] in (*_LINKING, *_SIZES, "equally"):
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
    return "" if dangling else phrase


def _is_only_a_noun(word: str) -> bool:
    entry = lexicon().entry(word.lower())
    return bool(entry.noun) and not entry.adjective and (entry.rare_verb or not entry.verbs)


def beside_amount(amount: str, name: str) -> str:
    """ "£24 spent", but "spends: £24" and "Ben: £24", which cannot follow their number."""
    first = name.partition(" ")[0]
    entry = lexicon().entry(first.lower()) if first.isalpha() else None
    if not (amount and entry):
        return f"{amount} {name}".strip()
    forms = frozenset().union(*entry.verbs.values())
    finite = forms & {"s", "past"} and not (forms & {"done"} or entry.rare_verb)
    return f"{name}: {amount}" if finite or first.istitle() else f"{amount} {name}"


def _before(words: list[str]) -> str:
    if words[-1:] == ["for"] and words[-3:-2] in _ARTICLES:
        return words[-2]
    length = 2 if words[-1:] and words[-1] in _PARTICLES else 1
    if len(words) <= length:
        return ""
    if words[-1] in ("in", "on") and words[-2] not in ("got", "get", "gets"):
        return ""
    entry = lexicon().entry(words[-length].lower())
    doing = entry.verbs and not entry.rare_verb and not set(entry.verbs) & set(_EMPTY_VERBS)
    return " ".join(words[-length:]) if doing and words[-length] not in lexicon().closed else ""
