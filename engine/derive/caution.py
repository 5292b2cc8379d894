"""How far a chain may rest on links that the words only suggest.

The story notes each such leap as it makes it. In a short problem the genre leaves little else
that could be meant. In a long one, leaps and chances to misread multiply, so fewer are allowed.
"""

from collections.abc import Sequence

from engine.model import Remark, Step
from engine.refusal import CannotRead
from engine.story.story import Story

# Leaps that are refused wherever a chain rests on them.
NEVER = frozenset({
    "compared with the last", "more of another kind", "two rates", "unlike counts", "two times",
    "unlike parts", "period in a name", "sentence passed over", "unnumbered event", "other time",
})  # fmt: skip
# Leaps that the conventions of word problems all but state.
CONVENTIONAL = frozenset({
    "from nothing", "whose count", "parts of a whole", "shortfall", "same rate", "all there is",
    "pooled", "left of the whole", "unsaid event", "part of what is left", "late clause",
})  # fmt: skip
_DOUBLING_WORDS = frozenset({"halfway", "except", "neither", "nor", "unless", "respectively", "consecutive", "might", "maybe", "perhaps", "nearly", "almost", "doubles", "doubled", "triples", "tripled", "halved", "halves", "quadrupled", "owes", "debt", "debts"})
_THERE_AND_BACK = frozenset({"back", "return", "returns", "returned", "round", "round-trip", "way"})
_SPLITTING = frozenset({"split", "splits", "splitting", "share", "shares", "shared", "sharing", "divide", "divides", "divided", "equally", "evenly"})
_VAGUE = frozenset({"several", "dozens", "hundreds", "thousands", "unknown", "handful"})


def check_cautious(story: Story, steps: Sequence[Step], unneeded: Sequence[Remark]) -> None:
    _check_words(story, steps)
    _note_late_leaps(story, steps)
    passed_over = [r for r in unneeded if r.rule == "relevance" and not r.text.startswith(("it only", "it means", "it shows"))]
    bold = [name for name in story.leaps if name not in CONVENTIONAL]
    work = sum(step.operation != "sum" or len(step.operands) > 1 for step in steps)
    too_many = (
        NEVER & story.leaps.keys()
        or (passed_over and (work > 2 or (bold and work) or len(story.leaps) > 2 or (work == 2 and story.leaps.keys() - {"whose count"})))
        or len(bold) > (1 if work < 3 else 0)
        or len(story.leaps) > 3
    )  # fmt: skip
    if too_many:
        names = [name for name in story.leaps if name in NEVER] or bold or list(story.leaps)
        span = story.leaps[names[0]] if names else passed_over[0].span
        raise CannotRead("unlinked", span, "The reader cannot be sure how this fits with the rest.")


def _note_late_leaps(story: Story, steps: Sequence[Step]) -> None:
    verbs = story.lexicon.verbs
    for verb, span, late in story.unnumbered:
        if late and verb != "be":
            sense = verbs.sense(verb)
            again = any(verbs.same(verb, q.verb) and not q.is_state for q in story.involved)
            story.leap("unnumbered event" if sense in ("", "come", "go", "use", "need") and not again and len(steps) > 1 else "late clause", span)
    if len(steps) > 1 and steps[-1].value == 0 and steps[-1].operation != "remainder" and story.target:
        story.leap("unlike parts", story.target.span)


def _check_words(story: Story, steps: Sequence[Step]) -> None:
    """Words that change an amount must have left their mark on the chain."""
    divides = any(step.operation in ("divide", "floor", "ceil", "remainder", "system", "gcd", "lcm") for step in steps)
    travels = any(q.thing.measure in ("length", "time") and not q.thing.attribute and q.sense in ("do", "need") for q in story.involved)
    gives = any(q.verb == "share" for q in story.involved)
    in_vars = [var.span for var in story.vars if var.span]
    first_amount = min(in_vars, default=(0, 0))[0]
    opening = story.text.rfind(".", 0, first_amount)
    for token in (token for token in story.tokens if token.span[0] > opening):
        word = token.word
        multiplies = word in story.lexicon.multipliers and not any(a <= token.span[0] < b for a, b in in_vars) and token.kind == "word" and word != "half"
        unspent = (
            word in _DOUBLING_WORDS or multiplies
            or (word in _THERE_AND_BACK and travels and not any(q.span[0] < token.span[0] < q.span[1] + 60 and "." not in story.text[q.span[1] : token.span[0]] and q.status == "given" and q.in_slot("to", "from") and word == "back" for q in story.involved))
            or (word in _SPLITTING and not divides and not gives and not any(q.per and q.verb in ("pay", "get") for q in story.involved) and any(q.thing.measure == "money" for q in story.involved) and "share" not in {q.per.head for q in story.involved if q.per})
            or (word in _VAGUE and not any(q.span[0] <= token.span[0] < q.span[1] for q in (*story.involved, *story.retired)))
            or (word in ("beat", "both") and story.target is not None and token.span[0] > story.target.span[0] and any(q.has("subject") and q.in_slot("object") or word == "beat" and q.per for q in story.involved))
        )  # fmt: skip
        if unspent:
            raise CannotRead("unread_phrase", token.span, "The reader could not tell what this word does to the amounts.")
