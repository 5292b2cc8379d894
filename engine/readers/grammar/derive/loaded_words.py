"""Words that change an amount must have left their mark on the chain, or the reading is refused."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.core.model import Step
from engine.core.refusal import CannotRead, Span
from engine.readers.grammar.story.marks import participants
from engine.readers.grammar.story.quantity import END, GAINS, LOSSES, Quantity
from engine.readers.grammar.story.story import Story
from engine.text.token import Token

_DIVIDING = ("divide", "floor", "ceil", "remainder", "system", "gcd", "lcm")
_UNREAD_PAIRS = frozenset({
    ("in", "common"), ("stopped", "from"), ("knows", "if"), ("know", "if"), ("sure", "if"),
    ("meant", "to"), ("supposed", "to"), ("was", "going"), ("thought", "about"),
    ("instead", "of"), ("every", "other"), ("so", "does"), ("so", "did"), ("so", "do"),
    ("many", "again"), ("much", "again"), ("below", "zero"), ("minus", "#"), ("negative", "#"),
    ("each", "half"), ("in", "half"), ("misses", "#"), ("he", "from"), ("she", "from"),
})  # fmt: skip
_AMONG = ("among", "amongst", "between")
_VAGUE = (
    "several",
    "dozens",
    "hundreds",
    "thousands",
    "unknown",
    "handful",
    "countless",
    "certain",
)
_EVEN_MEASURES = (
    "number",
    "amount",
    "size",
    "rate",
    "length",
    "pace",
    "speed",
    "price",
    "cost",
    "as",
    "height",
    "weight",
    "distance",
    "time",
)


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
        return any(
            verbs.covers("travel", q.verb)
            or (
                q.thing.measure in ("length", "time")
                and not q.thing.attribute
                and q.sense in ("do", "need")
            )
            for q in self.used
        )


def check_words(story: Story, steps: Sequence[Step]) -> None:
    chain = _Chain(story, story.involved, any(step.operation in _DIVIDING for step in steps))
    opening = _opening_end(story)
    for token, following in zip(story.tokens, [*story.tokens[1:], story.tokens[-1]], strict=True):
        if _tells_a_level(token, following.word):
            raise CannotRead("unread_phrase", (token.span[0], following.span[1]))
        if token.kind != "word" or token.span in story.spent:
            continue
        if (
            _unspent(chain, token, following.word)
            if token.span[0] > opening
            else _unspent_early(chain, token)
        ):
            raise CannotRead(
                "unread_phrase",
                token.span,
                "The reader could not tell what this word does to the amounts.",
            )


def idle_words(story: Story) -> int:
    """How many words of the counted sentences play no part in the chain."""
    lexicon = story.lexicon
    if story.conditions or not story.involved or any(e.cue == "pattern" for e in story.equations):
        return 0
    playing = {
        "times",
        "twice",
        "number",
        "amount",
        "money",
        "total",
        "old",
        "be",
        "have",
        "do",
        "",
    }
    for quantity in story.involved:
        for thing in filter(None, (quantity.thing, quantity.per)):
            playing |= {thing.head, thing.unit, thing.attribute, *thing.mods}
        playing |= {
            *quantity.verb.split("_"),
            *(word for owner in quantity.owners for word in owner.words),
        }
        if quantity.has("asked"):
            playing |= {word for entity in participants(quantity) for word in entity.words}
    for quantity in (q for q in story.quantities if q.status == "given" and not q.has("single")):
        playing |= {quantity.thing.head, quantity.verb}
    playing.remove("")
    opening = _opening_end(story)
    words = [
        t.word
        for t in story.tokens
        if t.span[0] > opening
        and t.word.isalpha()
        and t.word not in lexicon.closed
        and t.word not in lexicon.comparatives
    ]
    entries = zip(words, map(lexicon.entry, words), strict=True)
    return sum(
        not e.adverb and playing.isdisjoint((w, e.noun, *e.verbs, lexicon.units.named(w)))
        for w, e in entries
    )


def _opening_end(story: Story) -> int:
    """Where the sentences end that come before any number."""
    return story.text.rfind(
        ".", 0, min((var.span for var in story.vars if var.span), default=(0, 0))[0]
    )


def _unspent_early(chain: _Chain, token: Token) -> bool:
    """Even a sentence that sets the scene may double an amount, or leave a needed one vague."""
    story = chain.story
    if token.word in ("doubles", "doubled", "triples", "tripled", "halved"):
        return True
    after = story.tokens[story.tokens.index(token) + 1 :][:3] if token.word in _VAGUE else ()
    if token.word in ("some", "few") and chain.has("asked") and any(q.per for q in chain.used):
        unit = story.lexicon.units.named(story.tokens[story.tokens.index(token) + 1].word)
        return story.lexicon.units.measures(unit) == "time"
    nouns = {story.lexicon.entry(t.word).noun for t in after if t.word.isalpha()}
    groups = {q.per.head for q in chain.used if q.per} - {
        q.thing.head for q in chain.used if (story.vars[q.var].value or 0) > 1 or q.has("asked")
    }
    return any(story.lexicon.units.named(noun) or noun in groups for noun in nouns - {""})


def _passes_over_before(chain: _Chain) -> bool:
    """A count that is asked "before" something was worked out as the latest one."""
    asked = [q for q in chain.used if q.has("asked") and q.sense in ("have", "be", "weigh", "cost")]
    changed = any(q.sense in (*GAINS, *LOSSES, "put") and q.stated for q in chain.used)
    return changed and any(
        q.order >= END and not (q.moment or q.has("start") or q.per) for q in asked
    )


def _unspent(chain: _Chain, token: Token, following: str) -> bool:
    story, word, used = chain.story, token.word, chain.used
    lexicon = story.lexicon
    if lexicon.has("unread_word", word) or (word, following) in _UNREAD_PAIRS:
        return True
    if word == "free" and not lexicon.entry(following).plural and following not in ("time", "up"):
        return not story.conditions and not any(
            word in q.thing.mods or q.sense == "get" for q in used
        )
    if word in ("nothing", "none", "zero") and story.words & {"average", "mean"}:
        return True
    if word == "between" and any(
        q.has("rated") and q.thing.head == lexicon.singular(following) for q in used
    ):
        return not chain.divides
    if word in ("bonus", "fee") and chain.in_question(token) and story.conditions:
        return story.tokens[story.tokens.index(token) - 2].word not in ("including", "with")
    if word == "for" and following == "every":
        return not any(q.per for q in (*used, *story.retired))
    if word in lexicon.multipliers and word != "half":
        return not chain.covers(token, [var.span for var in story.vars])
    if word in ("left", "leaves") and following in ("him", "them", "me", "us"):
        return not any(e.kind == "change" for e in story.equations)
    if word == "below" and "above" in story.words and not story.conditions:
        return True
    if word == "dozen":
        return not any(var.fact == "item:dozen" for var in story.vars) and not any(
            q.per and q.per.head == word for q in used
        )
    if word == "quarter":
        return not any(
            word in (q.thing.head, q.per and q.per.head) for q in used
        ) and not chain.covers(token, [m.span for q in used for m in q.marks])
    if word in ("back", "return", "returns", "returned", "round", "round-trip", "way"):
        return (
            chain.travels()
            and not (
                word == "back"
                and any(
                    q.in_slot("from")
                    and q.in_slot("to")
                    and q.span[0] < token.span[0] < q.span[1] + 60
                    for q in used
                )
            )
            and not any(q.thing.attribute == "perimeter" for q in used)
            and not any(q.thing.head == word or (q.per and q.per.head == word) for q in used)
        )
    if lexicon.has("splitting_word", word):
        return (
            not chain.divides
            and not any(q.verb == "share" and q.in_slot("to") for q in story.quantities)
            and not any(
                q.per
                and (q.per.head == "share" or q.status == "given")
                and not q.has("price")
                and q.thing.attribute != "price"
                for q in used
            )
        )
    counted = {
        t
        for q in used
        for t in (q.thing.head, q.thing.unit, q.per and q.per.unit, q.per and q.per.head, "day")
        if t
    }
    late = any(
        var.span and var.source == "text" and var.span[0] < token.span[0] for var in story.vars
    ) or any(
        q.status == "given"
        and story.text.find(".", token.span[0], q.span[0]) < 0
        and q.span[0] - token.span[0] < 45
        for q in used
    )
    if word == "half" and any(
        q.per and any(e.head == "half" for m in q.marks for e in m.entities) for q in used
    ):
        return True
    if (
        word in ("some", "few")
        and lexicon.entry(following).noun in counted
        and late
        and not any(e.cue == "pattern" for e in story.equations)
    ):
        return not chain.covers(
            token,
            [
                q.span
                for q in (*story.quantities, *story.retired, *story.scenery)
                if q.status == "vague"
                and (
                    not q.has("aside")
                    or (any(u.per and u.per.head == q.thing.head for u in used) and chain.divides)
                )
            ],
        )
    if word == "before" and chain.in_question(token):
        return _passes_over_before(chain)
    if word == "until" and chain.in_question(token):
        return any(q.in_slot("time") for q in used if q.stated)
    if (
        chain.in_question(token)
        and word not in story.told
        and late
        and any(
            o.name and o.person and o.head == word
            for q in (*used, *story.retired)
            for o in q.owners
        )
    ):
        return any(
            owner.person
            and not owner.plural
            and owner.head not in ("he", "she")
            and owner.head in story.told
            for q in (*story.quantities, *story.retired)
            for owner in q.owners
            if owner.head != word
        )
    if (
        chain.in_question(token)
        and story.tokens[story.tokens.index(token) - 1].word == "in"
        and lexicon.entry(word).plural
        and (unit := lexicon.units.named(word))
    ):
        return story.target is not None and story.vars[story.target.vars[0]].unit not in (
            unit,
            "sterling",
        )
    if word == "or" or (word == "all" and following == "but"):
        return not chain.in_question(token) and (
            word == "all" or chain.has("rest") or not chain.divides
        )
    if (
        word in lexicon.comparatives
        and not any(e.cue == word for e in story.equations if following == "than")
        and word not in ("more", "lower", "further", "cooler")
        and not lexicon.entry(following).plural
        and story.tokens[story.tokens.index(token) - 1].word
        not in ("the", "her", "his", "a", "their", "'s")
    ):
        return not chain.covers(
            token,
            [
                *(e.span for e in story.equations),
                *(q.span for q in story.quantities),
                *story.conditions,
            ],
        )
    if word in _VAGUE:
        return not chain.covers(token, [q.span for q in (*used, *story.retired)]) and not (
            word == "certain" and any(var.signed for var in story.vars)
        )
    if word in ("rest", "remainder", "remaining") and story.tokens[
        story.tokens.index(token) - 1
    ].word not in ("a", "to"):
        if chain.covers(token, [m.span for q in used if q.status == "given" for m in q.marks]):
            return not chain.has("rest", "remainder")
        sentence = story.text[token.span[0] :].partition(".")[0].split()
        if sentence[1:2] in (["are"], ["were"]) and "and" in sentence[2:4]:
            return True
        return not chain.has("rest", "left", "others", "remainder") and not any(
            e.form == "remainder" for e in story.equations
        )
    if word == "same":
        if following == "day" or any(e.form in ("gcd", "lcm") for e in story.equations):
            return False
        if following in ("amount", "number") and not any(e.cue == "same" for e in story.equations):
            return not chain.divides or not (
                {"each", "every", "per"} & story.words
                and not any(q.has("can") and q.status == "given" for q in used)
            )
        if any(q.per and q.per.head == lexicon.singular(following) for q in used):
            return not chain.in_question(token)
        return following not in _EVEN_MEASURES or not (
            chain.divides
            or any(q.per for q in used)
            or any(e.cue == "same" for e in story.equations)
        )
    if word == "themselves" and story.tokens[story.tokens.index(token) - 1].word in _AMONG:
        return False
    if word in ("herself", "himself", "themselves", "myself"):
        return (
            any(q.per and lexicon.nouns.class_of(q.per.head) == "person" for q in used)
            and not story.companions
        )
    if word in ("weekday", "weekdays", "weekends", "weekend", "daily"):
        return (any(q.per and q.per.measure == "time" for q in used) and word != "daily") or (
            word == "daily" and not any(q.per and q.per.unit == "day" for q in used)
        )
    if word in ("coupon", "voucher") and "change" in story.words:
        return True
    if word in ("coupon", "discount", "change", "profit", "tax"):
        return (
            any(q.thing.measure == "money" for q in used)
            and not any(
                e.cue in ("discount", "change", "tax", "off", "of", "if")
                for e in story.equations
                if e.kind != "partition"
            )
        ) or (word == "profit" and any(q.per and q.has("asked") for q in used))
    if word in ("percent", "percentage") and chain.in_question(token):
        return not any(
            story.vars[at].unit == "percent" for at in (story.target.vars if story.target else ())
        )
    if word == "both" and late and story.text[token.span[1] :].lstrip()[:1] == ".":
        return not any(q.has("total") and q.stated for q in used)
    if word == "both":
        return chain.in_question(token) and any(
            (q.per and not q.has("size")) or (q.has("subject") and q.in_slot("object"))
            for q in used
        )
    return (
        word == "beat"
        and word not in story.told
        and chain.in_question(token)
        and any(q.per for q in used)
    )


def _tells_a_level(token: Token, following: str) -> bool:
    """ "Half full" tells of a level, for which the reader has no rule."""
    return token.fraction and following in ("full", "empty", "filled")
