"""How much a chain may rest on links that the words only suggest."""

from collections.abc import Sequence

from engine.model import Remark, Step
from engine.story.story import Story


def check_cautious(story: Story, steps: Sequence[Step], unneeded: Sequence[Remark]) -> None:
    story.leaps.update({"unneeded": (0, 0)} if any(r.rule == "relevance" and not r.text.startswith(("it only", "it means")) for r in unneeded) else {})
    verbs = story.lexicon.verbs
    for verb, span, late in story.unnumbered:
        if late:
            story.leap("late clause" + (" same verb" if any(verbs.same(verb, q.verb) and not q.is_state for q in story.involved) else " " + verbs.sense(verb)), span)
    for q in story.involved:
        if q.sense == "":
            story.leap("unknown verb", q.span)
    if steps and steps[-1].value == 0:
        story.leap("zero", (0, 0))
    if not steps:
        story.leap("no steps", (0, 0))
    LAST[:] = [set(story.leaps), len(steps), sum(v.source == "text" for v in story.vars)]


LAST = []
