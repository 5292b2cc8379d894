"""How far a chain may rest on links that the words only suggest.

The story notes each such leap as it makes it. In a short problem the genre leaves little else
that could be meant. In a long one, leaps and chances to misread multiply, so fewer are allowed.
"""

from collections.abc import Sequence

from engine.core.model import Remark, Step
from engine.core.refusal import CannotRead
from engine.readers.grammar.derive.common_sense import check_common_sense
from engine.readers.grammar.derive.contrasts import check_contrasts
from engine.readers.grammar.derive.false_sums import check_sums
from engine.readers.grammar.derive.loaded_words import check_words, idle_words
from engine.readers.grammar.derive.lost_numbers import check_no_number_lost
from engine.readers.grammar.derive.new_words import check_no_new_words
from engine.readers.grammar.derive.uncounted import check_nothing_uncounted
from engine.readers.grammar.derive.warning_signs import UNSURE, check_signs
from engine.readers.grammar.story.story import Story

# Leaps that are refused wherever a chain rests on them.
NEVER = frozenset({
    "compared with the last", "more of another kind", "two rates", "unlike counts", "two times",
    "unlike parts", "period in a name", "sentence passed over", "unnumbered event", "other time",
    "summed past a mismatch", "part of what is left", "noun left out", "other for", "other with",
})  # fmt: skip
# Leaps that the conventions of word problems all but state.
CONVENTIONAL = frozenset({
    "from nothing", "whose count", "parts of a whole", "shortfall", "same rate", "all there is",
    "pooled", "left of the whole", "unsaid event", "late clause", "only one meant",
})  # fmt: skip


_ACCOUNTED_FOR = ("it only", "it means", "it shows")


def check_cautious(story: Story, steps: Sequence[Step], unneeded: Sequence[Remark]) -> None:
    assert story.target is not None
    check_no_number_lost(story)
    check_words(story, steps)
    check_signs(story, steps)
    check_contrasts(story, steps)
    check_nothing_uncounted(story)
    check_no_new_words(story)
    check_sums(story)
    check_common_sense(story)
    _note_late_leaps(story, steps)
    _forget_idle_leaps(story)
    passed_over = [
        r for r in unneeded if r.rule == "relevance" and not r.text.startswith(_ACCOUNTED_FOR)
    ]
    work = sum(step.operation != "sum" or len(step.operands) > 1 for step in steps)
    if (
        _too_many_leaps(story, work)
        or (passed_over and _too_unsure_to_pass_over(story, work, len(passed_over)))
        or idle_words(story) > _idle_words_allowed(story, work, bool(passed_over))
    ):
        worst_first = sorted(
            story.leaps, key=lambda name: (name not in NEVER, name in CONVENTIONAL)
        )
        spans = [*(story.leaps[name] for name in worst_first), *(r.span for r in passed_over)]
        raise CannotRead("unlinked", spans[0] if spans else story.target.span, UNSURE)


def _too_many_leaps(story: Story, work: int) -> bool:
    leaps = set(story.leaps)
    if leaps & NEVER or len(leaps) > 3 or len(leaps - CONVENTIONAL) > (1 if work < 3 else 0):
        return True
    if "late clause" in leaps and (
        "only one meant" in leaps or any(q.has("rest") for q in story.involved)
    ):
        return True
    derived = any(q.status == "derived" for q in story.involved)
    return "unsaid event" in leaps and derived and len(leaps) > 1


def _too_unsure_to_pass_over(story: Story, work: int, numbers: int) -> bool:
    """An unused number is the commonest trace of a misreading, so little else may be in doubt."""
    leaps = set(story.leaps)
    if work > 2 or len(leaps) > 2 or "only one meant" in leaps:
        return True
    if (work and leaps - CONVENTIONAL) or (work == 2 and leaps - {"whose count"}):
        return True
    return {"unsaid event", "whose count"} <= leaps or ("all there is" in leaps and numbers > 1)


def _idle_words_allowed(story: Story, work: int, passes_over: bool) -> int:
    leaps = len(story.leaps)
    if work == 1 and not leaps and not any(q.has("asked") for q in story.involved):
        # The question names both amounts that it compares, so little is left to misread.
        return 14
    return 6 if passes_over or (work > 2 and leaps) or (work == 2 and leaps > 1) else 10


def _note_late_leaps(story: Story, steps: Sequence[Step]) -> None:
    verbs = story.lexicon.verbs
    for verb, span, late in story.unnumbered:
        says_alike = any(q.per for q in story.involved) and {"same", "each"} <= {
            *story.quote(span).split()
        }
        if late and verb not in ("be", "say") and not says_alike:
            sense = verbs.sense(verb)
            gives_money = sense == "give" and "money" in story.quote(span).split()
            if gives_money and any(q.has("asked") and q.is_state for q in story.involved):
                story.leap("unnumbered event", span)
            again = any(verbs.same(verb, q.verb) and not q.is_state for q in story.involved)
            story.leap(
                "unnumbered event"
                if sense in ("", "come", "go", "use", "need") and not again and len(steps) > 1
                else "late clause",
                span,
            )
    if (
        len(steps) > 1
        and steps[-1].value == 0
        and steps[-1].operation != "remainder"
        and story.target
    ):
        story.leap("unlike parts", story.target.span)


def _forget_idle_leaps(story: Story) -> None:
    """A rate that was stretched to fit, and then not used, leaves the chain no less sure."""
    if {"same", "each"} <= story.words and any(q.has("asked") and q.per for q in story.involved):
        story.leaps.pop("any one", None)
    used = {q.span for q in story.involved}
    for name in [
        n for n, span in story.leaps.items() if n.startswith("rate stretched") and span not in used
    ]:
        del story.leaps[name]
