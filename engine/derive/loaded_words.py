"""Words that change an amount must have left their mark on the chain, or the reading is refused."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.model import Step
from engine.refusal import CannotRead, Span
from engine.story.quantity import Quantity
from engine.story.story import Story
from engine.text import Token

_DIVIDING = ("divide", "floor", "ceil", "remainder", "system", "gcd", "lcm")
_EVEN_MEASURES = ("number", "amount", "size", "rate", "length", "pace", "speed", "price", "cost", "as", "height", "weight", "distance", "time")


@dataclass(frozen=True)
class _Chain:
    story: Story
    used: list[Quantity]
    divides: bool

    def covers(self, token: Token, spans: Sequence[Span | None]) -> bool:
        return any(span and span[0] <= token.span[0] < span[1] for span in spans)

    def in_question(self, token: Token) -> bool:
        return self.story.target is not None and token.span[0] > self.story.target.span[0]

    def has(self, *flags: str) -> bool:
        return any(quantity.has(*flags) for quantity in self.used)

    def travels(self) -> bool:
        verbs = self.story.lexicon.verbs
        return any(verbs.covers("travel", q.verb) or q.thing.measure in ("length", "time") and not q.thing.attribute and q.sense in ("do", "need") for q in self.used)


def check_words(story: Story, steps: Sequence[Step]) -> None:
    chain = _Chain(story, story.involved, any(step.operation in _DIVIDING for step in steps))
    first_amount = min((var.span for var in story.vars if var.span), default=(0, 0))[0]
    opening = story.text.rfind(".", 0, first_amount)
    for token, following in zip(story.tokens, [*story.tokens[1:], story.tokens[-1]], strict=True):
        if token.kind == "word" and token.span[0] > opening and token.span not in story.spent and _unspent(chain, token, following.word):
            raise CannotRead("unread_phrase", token.span, "The reader could not tell what this word does to the amounts.")


def _unspent(chain: _Chain, token: Token, following: str) -> bool:
    story, word, used = chain.story, token.word, chain.used
    lexicon = story.lexicon
    if lexicon.has("unread_word", word):
        return True
    if word in lexicon.multipliers and word != "half":
        return not chain.covers(token, [var.span for var in story.vars])
    if word == "dozen":
        return not any(var.fact == "item:dozen" for var in story.vars) and not any(q.per and q.per.head == word for q in used)
    if word == "quarter":
        return not any(word in (q.thing.head, q.per and q.per.head) for q in used) and not chain.covers(token, [m.span for q in used for m in q.marks])
    if word in ("back", "return", "returns", "returned", "round", "round-trip", "way"):
        return chain.travels() and not (word == "back" and any(q.in_slot("from") and q.in_slot("to") and q.span[0] < token.span[0] < q.span[1] + 60 for q in used)) and not any(q.thing.attribute == "perimeter" for q in used) and not any(q.thing.head == word or q.per and q.per.head == word for q in used)
    if lexicon.has("splitting_word", word):
        return not chain.divides and not any(q.verb == "share" and q.in_slot("to") or q.per and (q.per.head == "share" or q.status == "given") and not q.has("price") for q in used)
    if word in ("several", "dozens", "hundreds", "thousands", "unknown", "handful"):
        return not chain.covers(token, [q.span for q in (*used, *story.retired)])
    if word in ("rest", "remainder", "remaining"):
        return not chain.has("rest", "left", "others", "remainder") and not any(e.form == "remainder" for e in story.equations)
    if word == "same":
        if following == "day" or any(e.form in ("gcd", "lcm") for e in story.equations):
            return False
        return following not in _EVEN_MEASURES or not (chain.divides or any(q.per for q in used) or any(e.cue == "same" for e in story.equations))
    if word in ("herself", "himself", "themselves", "myself"):
        return any(q.per and lexicon.nouns.class_of(q.per.head) == "person" for q in used) and not story.companions
    if word in ("weekday", "weekdays", "weekends", "weekend", "daily"):
        return any(q.per and q.per.measure == "time" for q in used) and word != "daily" or word == "daily" and not any(q.per and q.per.unit == "day" for q in used)
    if word in ("coupon", "discount", "change", "profit", "tax"):
        return any(q.thing.measure == "money" for q in used) and not any(e.cue in ("discount", "change", "tax", "off", "of", "if") for e in story.equations if e.kind != "partition") or word == "profit" and any(q.per and q.has("asked") for q in used)
    if word in ("percent", "percentage") and chain.in_question(token):
        return not any(story.vars[at].unit == "percent" for at in (story.target.vars if story.target else ()))
    if word == "both":
        return chain.in_question(token) and any(q.per and not q.has("size") or q.has("subject") and q.in_slot("object") for q in used)
    return word == "beat" and chain.in_question(token) and any(q.per for q in used)
