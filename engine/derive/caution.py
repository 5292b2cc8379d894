"""How far a chain may rest on links that the words only suggest.

The story notes each such leap as it makes it. In a short problem the genre leaves little else
that could be meant. In a long one, leaps and chances to misread multiply, so fewer are allowed.
"""

from collections.abc import Sequence

from engine.derive.loaded_words import check_words, idle_words
from engine.model import Remark, Step
from engine.refusal import CannotRead
from engine.story.quantity import Quantity
from engine.story.story import Story

# Leaps that are refused wherever a chain rests on them.
NEVER = frozenset({
    "compared with the last", "more of another kind", "two rates", "unlike counts", "two times",
    "unlike parts", "period in a name", "sentence passed over", "unnumbered event", "other time",
    "summed past a mismatch", "part of what is left", "noun left out", "other for",
})  # fmt: skip
# Leaps that the conventions of word problems all but state.
CONVENTIONAL = frozenset({
    "from nothing", "whose count", "parts of a whole", "shortfall", "same rate", "all there is",
    "pooled", "left of the whole", "unsaid event", "late clause",
    "only one meant",
})  # fmt: skip


def check_cautious(story: Story, steps: Sequence[Step], unneeded: Sequence[Remark]) -> None:
    check_words(story, steps)
    _check_shape(story, steps)
    _note_late_leaps(story, steps)
    passed_over = [r for r in unneeded if r.rule == "relevance" and not r.text.startswith(("it only", "it means", "it shows"))]
    bold = [name for name in story.leaps if name not in CONVENTIONAL]
    work = sum(step.operation != "sum" or len(step.operands) > 1 for step in steps)
    too_many = (
        NEVER & story.leaps.keys()
        or (passed_over and (work > 2 or (bold and work) or len(story.leaps) > 2 or (work == 2 and story.leaps.keys() - {"whose count"})))
        or len(bold) > (1 if work < 3 else 0)
        or len(story.leaps) > 3
        or (passed_over and story.leaps.keys() & {"only one meant", "unsaid event"} and (work > 1 or "only one meant" in story.leaps or "whose count" in story.leaps))
        or ("late clause" in story.leaps and ("only one meant" in story.leaps or any(q.has("rest") for q in story.involved)))
        or idle_words(story) > (6 if work > 2 and story.leaps or (work == 2 and len(story.leaps) > 1) else 6 if passed_over else 10)
        or ("unsaid event" in story.leaps and any(q.status == "derived" for q in story.involved) and len(story.leaps) > 1)
        or (passed_over and "all there is" in story.leaps and len(passed_over) > 1)
    )  # fmt: skip
    if too_many:
        names = [name for name in story.leaps if name in NEVER] or bold or list(story.leaps)
        span = story.leaps[names[0]] if names else passed_over[0].span if passed_over else story.target and story.target.span
        raise CannotRead("unlinked", span, "The reader cannot be sure how this fits with the rest.")


def _note_late_leaps(story: Story, steps: Sequence[Step]) -> None:
    verbs = story.lexicon.verbs
    for verb, span, late in story.unnumbered:
        if late and verb not in ("be", "say"):
            sense = verbs.sense(verb)
            again = any(verbs.same(verb, q.verb) and not q.is_state for q in story.involved)
            story.leap("unnumbered event" if sense in ("", "come", "go", "use", "need") and not again and len(steps) > 1 else "late clause", span)
    if len(steps) > 1 and steps[-1].value == 0 and steps[-1].operation != "remainder" and story.target:
        story.leap("unlike parts", story.target.span)


def _check_shape(story: Story, steps: Sequence[Step]) -> None:
    """Signs that the chain answers some other question than the one asked."""
    target, used = story.target, story.involved
    assert target is not None
    asked = next((q for q in used if q.has("asked")), None)
    compared = {at for e in story.equations[: story.stated] if e.kind in ("difference", "scale") for at in (e.left, *e.terms)}
    answer = steps[-1] if steps else None
    # "In all" calls for a total, not for one side of a comparison.
    one_sided = answer and asked and (asked.has("total") or len(asked.owners) > 1 or "total" in story.quote(target.span)) and answer.result in compared and len(target.vars) == 1 and not any(q.has("total") and q.stated for q in used) and not any(q.has("fraction") for q in used)
    if one_sided and asked and len(asked.owners) == 1 and asked.owners[0].name:
        one_sided = sum(q.stated and q.owners == asked.owners for q in used) != 1
    nothing = answer and answer.value == 0 and answer.operation not in ("sum", "remainder")
    teamwork = any(q.has("paired") and q.per and "person" in map(story.lexicon.nouns.class_of, (q.per.head, q.thing.head)) and "time" in (q.thing.measure, q.per.measure) for q in used)
    nothing = nothing or any(step.value == 0 and step.operation in ("sum", "system", "multiply") and not story.conditions for step in steps[:-1])
    ignored = asked is not None and asked.is_state and "shortfall" not in story.leaps and any(not q.is_state and not q.per and q.stated and not q.has("aside", "asked") and (q.has("inside") or story.apart.get(q, "").startswith("it does not change")) for q in used)
    mixed_rest = any(q.has("rest") and q.stated and (q.thing.either or any(len(m.entities) > 1 for m in q.marks)) for q in used)
    unsaid = not steps and (any(late and verb != "be" for verb, _, late in story.unnumbered) or any(q.status in ("defined", "vague") and not q.has("bare", "echo") for q in story.quantities))
    unsaid = unsaid or any(q.has("average") and q.status == "given" and not q.per for q in used) or (asked is not None and asked.per is not None and any(q.frame == asked.frame and q.thing.measure == "time" == asked.per.measure and q.status == "given" and not any(o.frame == q.frame and o.status == "given" and o is not q for o in used) for q in used))
    denied = any(q.has("negated") and q.stated and not (q.has("subject") and not q.has("aside")) and not q.has("asked") for q in (*used, *story.retired))
    other_side = any(q.status == "defined" and any("other" in e.words for m in q.marks for e in m.entities) and "other" not in story.quote(target.span) for q in used) and len(steps) == 1
    if other_side or _counts_one_holding_twice(story) or _rest_skips_a_part(story) or _lone_given_beside_numbers(story) or denied or ignored or mixed_rest or unsaid or one_sided or nothing or teamwork or any(_is_adrift(story, q) for q in used):
        raise CannotRead("unlinked", target.span, "The reader cannot be sure how this fits with the rest.")


def _counts_one_holding_twice(story: Story) -> bool:
    """“Kofi has 5 more. Kofi has 17” tells of one holding, so the two are never added."""
    held = [q for q in story.involved if q.status == "given" and q.sense == "have" and q.owners]
    return any(
        a.has("more") and a.order < b.order and (a.owners, a.thing.key, a.marks) == (b.owners, b.thing.key, b.marks) and not b.has("more")
        and any(e.form == "sum" and {a.var, b.var} <= {*e.terms} and len({*e.signs}) == 1 for e in story.equations)
        for a in held for b in held
    )


def _rest_skips_a_part(story: Story) -> bool:
    """“The rest” is what remains after every fraction told before it."""
    for rest in (q for q in story.involved if q.has("rest") and q.stated):
        parts = {q.var for q in (*story.quantities, *story.retired) if q.has("fraction") and q.order < rest.order}
        if any(e.left == rest.var and e.form == "sum" and len(e.terms) <= len(parts) for e in story.equations):
            return True
    return False


def _lone_given_beside_numbers(story: Story) -> bool:
    """One number is handed back, although the question supposes another or a rate was applied."""
    assert story.target is not None
    if sum(q.status == "given" for q in story.involved) != 1:
        return False
    question_start = story.text.rfind(".", 0, story.target.span[0])
    unused = [q for q in story.quantities if q.status == "given" and q not in story.involved]
    asks_left = any(q.has("asked") and q.has("left") for q in story.involved)
    return any(q.span[0] > question_start or (asks_left and q.has("rated")) for q in unused)


def _is_adrift(story: Story, quantity: Quantity) -> bool:
    """An age at a time that the story does not fix."""
    if quantity.thing.attribute != "age":
        return False
    shifted = any(equation.cue == "age" for equation in story.equations)
    told_when = story.words & {"born", "then", "next", "last", "died"} or (not shifted and story.words & {"will", "when", "ago"})
    return bool(told_when or (quantity.has("future", "past") and shifted and not quantity.has("shifted")) or (quantity.has("total") and shifted))
