"""Small changes to a problem's text, some keeping its meaning and some breaking it.

Each takes a solved problem's trace and gives the changed text, or None where it does not apply.
"""

import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

import engine
from engine.core.model import Amount
from engine.core.refusal import Span
from engine.core.trace import Trace
from engine.text.lexicon import load_lexicon

Outcome = Literal["kept", "changed", "refused", "skipped"]
_STRANGE_NAMES = ("Zorvath", "Quillon", "Tavrek", "Yspeth", "Ondrel", "Vashiro")
_STRANGE_THINGS = ("buttons", "magnets", "whistles", "thimbles", "pebbles")
_SCENERY = ("The sky was blue.", "It was a sunny day.", "Wilhelmina likes music.")
_SENTENCE_END = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bDr)(?<!\b[A-Zap])(?<!\.m) ?[.!?]\s+")
_POINTS_BACK = re.compile(
    r"\b(he|she|it|they|his|her|him|their|them|then|now|later|more|another|other|also|rest|left"
    r"|but|after|before|next|first|the|these|those|that|this|if)\b",
    re.IGNORECASE,
)
_REVERSED_VERBS = {
    "lost": "found", "found": "lost", "loses": "finds", "finds": "loses", "bought": "sold",
    "sold": "bought", "buys": "sells", "sells": "buys", "won": "lost", "wins": "loses",
    "spent": "earned", "earned": "spent", "spends": "earns", "earns": "spends",
}  # fmt: skip
_REVERSED_DEGREES = {
    "more": "fewer", "fewer": "more", "less": "more", "older": "younger", "younger": "older",
    "taller": "shorter", "longer": "shorter", "heavier": "lighter", "lighter": "heavier",
}  # fmt: skip
_GAP = re.compile(rf"(?: (?!times)\w+)? ({'|'.join(_REVERSED_DEGREES)})(?: \w+){{0,2}} than\b")


@dataclass(frozen=True, slots=True)
class Variation:
    """`value` is the right answer if the meaning is kept, and the old one if it is broken."""

    text: str
    value: str


Change = Callable[[Trace, random.Random], Variation | None]


def outcome(change: Change, trace: Trace, rng: random.Random) -> tuple[Outcome, str]:
    """Whether the changed problem gets the variation's value, and its text."""
    variation = change(trace, rng)
    if variation is None or variation.text == trace.text:
        return "skipped", ""
    answer = engine.solve(variation.text).answer
    if answer is None:
        return "refused", variation.text
    return "kept" if answer.value == variation.value else "changed", variation.text


def _varied(trace: Trace, text: str) -> Variation | None:
    return Variation(text, trace.answer.value) if trace.answer else None


def _spliced(trace: Trace, span: Span, words: str) -> Variation | None:
    return _varied(trace, trace.text[: span[0]] + words + trace.text[span[1] :])


def _question(trace: Trace) -> Span:
    assert trace.chain and trace.chain.asked
    return trace.chain.asked.span


def _used(trace: Trace) -> list[tuple[Amount, Span]]:
    """The givens written in digits that the answer is worked from, outside any condition."""
    assert trace.chain
    steps = trace.chain.steps
    if any(step.operation not in ("sum", "multiply", "divide", "system") for step in steps):
        return []
    amounts = [trace.chain.amounts[at] for at in sorted({i for s in steps for i in s.operands})]
    given = ((a, a.span) for a in amounts if a.source == "text" and a.span and a.value)
    return [(a, span) for a, span in given if trace.text[span[0] : span[1]].isdigit()]


def _counts(trace: Trace) -> list[tuple[Amount, Span]]:
    """Those that count the plural noun straight after them."""
    return [
        (amount, span)
        for amount, span in _used(trace)
        if amount.noun[0] != amount.noun[1]
        and trace.text[span[0] - 1 : span[0]] in (" ", "")
        and trace.text.startswith(f" {amount.noun[1]}", span[1])
    ]


def _names(text: str) -> list[str]:
    lexicon = load_lexicon()
    words = dict.fromkeys(re.findall(r"\b[A-Z][a-z]+\b", text))
    dates = lexicon.classes["month"] | lexicon.closed
    return [word for word in words if word.lower() in lexicon.names and word.lower() not in dates]


def _replaced(text: str, old: str, new: str) -> str:
    return re.sub(rf"\b{re.escape(old)}\b", new, text)


def _sentences(text: str) -> list[str]:
    ends = [found.end() for found in _SENTENCE_END.finditer(text)]
    return [text[a:b].strip() for a, b in zip([0, *ends], [*ends, len(text)], strict=True) if a < b]


def _thing(trace: Trace) -> tuple[str, str] | None:
    """The plain object that the question counts, if nothing in the story is a kind of it."""
    assert trace.chain and trace.chain.asked
    lexicon, (one, many) = load_lexicon(), trace.chain.asked.noun
    plain = one != many and lexicon.nouns.class_of(one) == "object" and many == one + "s"
    words = {lexicon.singular(word) for word in re.findall(r"[a-z]+", trace.text)} - {one}
    related = any(lexicon.nouns.is_a(w, one) or lexicon.nouns.is_a(one, w) for w in words)
    from_pack = any(amount.source == "pack" for amount in trace.chain.amounts)
    holds = lexicon.has("container", one) or lexicon.has("generic_noun", one)
    return (one, many) if plain and not (related or from_pack or holds) else None


def familiar_name(trace: Trace, rng: random.Random) -> Variation | None:
    names, sexes = _names(trace.text), load_lexicon().names
    if not names:
        return None
    old = rng.choice(names)
    choices = {"male": ("Anthony", "Bernard"), "female": ("Barbara", "Angela")}
    new = rng.choice(choices.get(sexes[old.lower()], ("Morgan", "Casey")))
    return None if new in trace.text else _varied(trace, _replaced(trace.text, old, new))


def unfamiliar_name(trace: Trace, rng: random.Random) -> Variation | None:
    if not (names := _names(trace.text)):
        return None
    return _varied(trace, _replaced(trace.text, rng.choice(names), rng.choice(_STRANGE_NAMES)))


def other_noun(trace: Trace, rng: random.Random) -> Variation | None:
    thing, new = _thing(trace), rng.choice(_STRANGE_THINGS)
    if thing is None or new[:-1] in trace.text or thing[0].capitalize() in trace.text:
        return None
    return _varied(trace, _replaced(_replaced(trace.text, thing[1], new), thing[0], new[:-1]))


def other_numbers(trace: Trace, rng: random.Random) -> Variation | None:
    """Every amount of a story that only adds and subtracts is scaled, and so is its answer."""
    assert trace.chain and trace.answer
    used, factor = _used(trace), rng.choice((2, 3, 7, 10))
    additive = all(step.operation == "sum" for step in trace.chain.steps)
    if (
        not additive
        or not used
        or len(used) != len(trace.numbers)
        or not trace.answer.value.isdigit()
    ):
        return None
    if any(amount.value == 1 or amount.source == "counted" for amount in trace.chain.amounts):
        return None
    text = trace.text
    for _, (start, end) in sorted(used, key=lambda given: given[1], reverse=True):
        text = f"{text[:start]}{int(text[start:end]) * factor}{text[end:]}"
    return Variation(text, str(Fraction(trace.answer.value) * factor))


def irrelevant_sentence(trace: Trace, rng: random.Random) -> Variation | None:
    sentences = _sentences(trace.text)
    scenery = rng.choice(_SCENERY)
    # A new person in the middle of a story could be whom a later pronoun means.
    if "Wilhelmina" in scenery and re.search(
        r"\b(s?he|her|his|him|they|their)\b", trace.text, re.IGNORECASE
    ):
        scenery = _SCENERY[0]
    sentences.insert(rng.randrange(len(sentences)), scenery)
    return _varied(trace, " ".join(sentences))


def reordered_facts(trace: Trace, rng: random.Random) -> Variation | None:
    """Two neighbouring sentences, each telling what another named person has, change places."""
    sentences = _sentences(trace.text)
    holders = [
        found[1] if found and not _POINTS_BACK.search(sentence) else ""
        for sentence in sentences[:-1]
        for found in [
            re.match(r"([A-Z]\w+) (?:has|had|picked|grew|found|read) \d+ [a-z]+", sentence)
        ]
    ]
    pairs = [at for at in range(len(holders) - 1) if all(holders[at : at + 2])]
    pairs = [at for at in pairs if holders[at] != holders[at + 1]]
    if not pairs or re.search(r"\b(he|she|his|her|him)\b", trace.text, re.IGNORECASE):
        return None
    at = rng.choice(pairs)
    sentences[at : at + 2] = sentences[at + 1], sentences[at]
    return _varied(trace, " ".join(sentences))


def vague_number(trace: Trace, rng: random.Random) -> Variation | None:
    if not (counts := _counts(trace)):
        return None
    span, word = rng.choice(counts)[1], rng.choice(("some", "several", "a few"))
    return _spliced(trace, span, word if span[0] else word.capitalize())


def removed_number(trace: Trace, rng: random.Random) -> Variation | None:
    if not (counts := _counts(trace)):
        return None
    start, end = rng.choice(counts)[1]
    return _spliced(trace, (start, end + 1), "")


def negated_fact(trace: Trace, rng: random.Random) -> Variation | None:
    """ "Ann lost 3 beads" becomes "Ann did not lose 3 beads"."""
    lexicon, options = load_lexicon(), []
    for _, (start, _) in _counts(trace):
        found = re.search(r"\b(?:[A-Z][a-z]+|s?he|they) ([a-z]+) $", trace.text[:start])
        for verb, forms in lexicon.verbs.analyse(found[1]).items() if found else ():
            if found and verb != "be" and forms & {"past", "s"} and start < _question(trace)[0]:
                options.append((found.span(1), f"{'does' if 's' in forms else 'did'} not {verb}"))
    return _spliced(trace, *rng.choice(options)) if options else None


def other_person(trace: Trace, rng: random.Random) -> Variation | None:
    """The question is about someone of whom the story says nothing."""
    start, end = _question(trace)
    asked = re.search(r"\b(?:does|did|will|can) ([A-Z][a-z]+|s?he)\b", trace.text[start:end])
    if not asked or not _names(trace.text[:start]):
        return None
    stranger = rng.choice(("Bernard", "Angela", *_STRANGE_NAMES))
    span = start + asked.start(1), start + asked.end(1)
    return None if stranger in trace.text else _spliced(trace, span, stranger)


def other_thing(trace: Trace, rng: random.Random) -> Variation | None:
    thing, new = _thing(trace) if _used(trace) else None, rng.choice(_STRANGE_THINGS)
    start, end = _question(trace)
    if thing is None or new[:-1] in trace.text or thing[1] not in trace.text[:start]:
        return None
    return _spliced(trace, (start, end), _replaced(trace.text[start:end], thing[1], new))


def other_moment(trace: Trace, rng: random.Random) -> Variation | None:
    """A question about the end of a story of change is asked of its start."""
    assert trace.chain and trace.answer
    start, end = _question(trace)
    question = trace.text[start:end]
    earlier = re.sub(
        r"\b(?:does|do|did|will)( .+ have) (?:now|left)\s*$", r"did\1 at first", question
    )
    earlier = re.sub(r"\b(?:are|were) (?:there now|left)\s*$", "were there at first", earlier)
    coincides = any(str(number.value) == trace.answer.value for number in trace.numbers)
    last = [trace.chain.relations[step.relations[0]].kind for step in trace.chain.steps[-1:]]
    return None if coincides or last != ["change"] else _spliced(trace, (start, end), earlier)


def reversed_verb(trace: Trace, rng: random.Random) -> Variation | None:
    assert trace.chain
    chain, options = trace.chain, []
    changes = [chain.relations[step.relations[0]] for step in chain.steps]
    moved = {chain.amounts[at].span for r in changes if r.kind == "change" for at in r.terms[1:]}
    for _, span in _used(trace):
        found = re.search(r"\b([a-z]+) \$?$", trace.text[: span[0]])
        # "Sold 3 of Ann's" and "bought 3 of Ann's" both leave Ann with fewer.
        partitive = trace.text.startswith(" of ", span[1])
        if span in moved and found and found[1] in _REVERSED_VERBS and not partitive:
            options.append((found.span(1), _REVERSED_VERBS[found[1]]))
    return _spliced(trace, *rng.choice(options)) if options else None


def reversed_comparison(trace: Trace, rng: random.Random) -> Variation | None:
    found = filter(None, (_GAP.match(trace.text, end) for _, (_, end) in _used(trace)))
    options = [(words.span(1), _REVERSED_DEGREES[words[1]]) for words in found]
    return _spliced(trace, *rng.choice(options)) if options else None


KEEPING: tuple[Change, ...] = (
    familiar_name, unfamiliar_name, other_noun, other_numbers, irrelevant_sentence, reordered_facts,
)  # fmt: skip
# After one of these the problem has no answer at all.
SPOILING: tuple[Change, ...] = (vague_number, removed_number, other_person, other_thing)
BREAKING = (*SPOILING, negated_fact, other_moment, reversed_verb, reversed_comparison)


def is_fault(change: Change, result: Outcome) -> bool:
    if change in SPOILING:
        return result in ("kept", "changed")
    return result == ("changed" if change in KEEPING else "kept")
