"""Signs that a sound chain answers some other question than the one asked."""

from collections.abc import Sequence

from engine.core.model import Step
from engine.core.refusal import CannotRead
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Story

UNSURE = "The reader cannot be sure how this fits with the rest."


def check_signs(story: Story, steps: Sequence[Step]) -> None:
    assert story.target is not None
    asked = next((q for q in story.involved if q.has("asked")), None)
    if asked and _skips_a_deed_in_other_terms(story, asked):
        detail = "Part of it is counted, and part is measured."
        raise CannotRead("unit_clash", story.target.span, detail)
    if (
        _answers_for_one_side(story, steps, asked)
        or _comes_to_nothing(story, steps)
        or (not steps and _leaves_an_event_untold(story))
        or (asked is not None and _ignores_an_event(story, asked))
        or (asked is not None and _rate_of_a_lone_time(story, asked))
        or _uses_a_denied_amount(story)
        or _takes_the_start_for_what_is_left(story)
        or _counts_one_holding_twice(story)
        or _adds_running_totals(story)
        or _passes_over_a_possible_animal(story)
        or _leaves_out_an_uncounted_part(story, asked)
        or _rest_skips_a_part(story)
        or _lone_given_beside_numbers(story)
        or any(
            _is_doubtful(story, q)
            or _has_no_direction(q)
            or _is_held_and_lost(story, q)
            or _is_adrift(story, q)
            for q in story.involved
        )
    ):
        raise CannotRead("unlinked", story.target.span, UNSURE)


def _answers_for_one_side(story: Story, steps: Sequence[Step], asked: Quantity | None) -> bool:
    """“In all” calls for a total, not for one side of a comparison."""
    target, used = story.target, story.involved
    assert target is not None
    question = story.quote(target.span)
    defined = (q for q in used if q.status == "defined")
    the_other = any("other" in e.words for q in defined for m in q.marks for e in m.entities)
    if len(steps) == 1 and the_other and "other" not in question:
        return True
    if not steps or asked is None or len(target.vars) != 1:
        return False
    if any(
        e.kind == "partition" and e.left == asked.var and len(e.terms) > 1 for e in story.equations
    ):
        return False
    comparisons = (e for e in story.equations[: story.stated] if e.kind in ("difference", "scale"))
    if not any(steps[-1].result in (e.left, *e.terms) for e in comparisons):
        return False
    if any((q.has("total") and q.stated) or q.has("fraction") for q in used):
        return False
    named = len(asked.owners) == 1 and asked.owners[0].name
    if named and sum(q.stated and q.owners == asked.owners for q in used) == 1:
        return False
    return asked.has("total") or len(asked.owners) > 1 or "total" in question


def _comes_to_nothing(story: Story, steps: Sequence[Step]) -> bool:
    """A zero on the way usually means that one amount was taken for two."""
    if steps and steps[-1].value == 0 and steps[-1].operation not in ("sum", "remainder"):
        return True
    return not story.conditions and any(
        step.value == 0 and step.operation in ("sum", "system", "multiply") for step in steps[:-1]
    )


def _leaves_an_event_untold(story: Story) -> bool:
    return any(late and verb != "be" for verb, _, late in story.unnumbered) or any(
        q.status in ("defined", "vague") and not q.has("bare", "echo") for q in story.quantities
    )


def _ignores_an_event(story: Story, asked: Quantity) -> bool:
    """The chain uses an event that was judged not to change the count asked for."""
    if not asked.is_state or "shortfall" in story.leaps:
        return False
    events = (
        q
        for q in story.involved
        if q.stated and not (q.is_state or q.per or q.has("aside", "asked"))
    )
    return any(
        q.has("inside") or story.apart.get(q, "").startswith("it does not change") for q in events
    )


def _rate_of_a_lone_time(story: Story, asked: Quantity) -> bool:
    """A rate over time is asked, and the question's own clause gives only a length of time."""
    given = [q for q in story.involved if q.frame == asked.frame and q.status == "given"]
    return (
        asked.per is not None
        and len(given) == 1
        and given[0].thing.measure == "time" == asked.per.measure
    )


def _uses_a_denied_amount(story: Story) -> bool:
    """“4 pupils did not come” counts pupils; “she did not lose 4” counts nothing."""
    denied = (q for q in (*story.involved, *story.retired) if q.has("negated") and q.stated)
    of_deeds = any(q.has("asked") and not q.is_state for q in story.involved)
    return any(
        not q.has("asked")
        and (q.has("aside") or not (q.has("subject") or (of_deeds and q.has("some of"))))
        for q in denied
    )


def _is_doubtful(story: Story, quantity: Quantity) -> bool:
    """People working together, a rest of mixed kinds, or an average with nothing averaged."""
    thing, per = quantity.thing, quantity.per
    if (
        per
        and quantity.has("paired")
        and "time" in (thing.measure, per.measure)
        and "person" in map(story.lexicon.nouns.class_of, (per.head, thing.head))
    ):
        return True
    mixed = thing.either or any(len(mark.entities) > 1 for mark in quantity.marks)
    if quantity.has("rest") and quantity.stated and mixed:
        return True
    return quantity.has("average") and quantity.status == "given" and not per


def _counts_one_holding_twice(story: Story) -> bool:
    """“Kofi has 5 more. Kofi has 17” tells of one holding, so the two are never added."""
    held = [q for q in story.involved if q.status == "given" and q.sense == "have" and q.owners]
    return any(
        a.has("more")
        and a.order < b.order
        and (a.owners, a.thing.key, a.marks) == (b.owners, b.thing.key, b.marks)
        and not b.has("more")
        and any(
            e.form == "sum" and {a.var, b.var} <= {*e.terms} and len({*e.signs}) == 1
            for e in story.equations
        )
        for a in held
        for b in held
    )


def _adds_running_totals(story: Story) -> bool:
    """What was done “by noon” is part of what was done “by evening”."""
    deadlines = {
        q.var
        for q in story.involved
        if q.stated
        and not q.is_state
        and any(story.quote(m.span).lower().startswith("by ") for m in q.marks)
    }
    timed = any(q.var in deadlines and q.in_slot("time") for q in story.involved)
    so_far = {
        q.var
        for q in story.involved
        if q.status == "given"
        and not q.is_state
        and {"already", "past"} <= q.flags
        and q.marks
        and not q.has("more")
    }
    if len(so_far) > 1 and "by" in story.words:
        deadlines, timed = so_far, True
    return timed and any(
        e.form == "sum" and len(deadlines & {*e.terms}) > 1 for e in story.equations
    )


def _passes_over_a_possible_animal(story: Story) -> bool:
    """A noun's commonest sense may be a fur or a meat, so it cannot rule an animal out."""
    if not any(q.thing.head == "animal" for q in story.involved):
        return False
    unused = (q for q in story.quantities if q.status == "given" and q not in story.involved)
    nouns = story.lexicon.nouns
    heads = [q.thing.head for q in unused if nouns.class_of(q.thing.head) != "animal"]
    return any(nouns.class_of(head) != "object" or nouns.may_be_a(head, "animal") for head in heads)


def _leaves_out_an_uncounted_part(story: Story, asked: Quantity | None) -> bool:
    """In “Sam picked plums and Ida picked 9 plums”, a total needs the number that is not given."""
    if asked is None or not asked.has("total"):
        return False
    lexicon, tokens = story.lexicon, story.tokens
    counted = [
        q.span for q in (*story.quantities, *story.retired) if q.status in ("given", "defined")
    ]
    for part in (q for q in story.involved if q.status == "given" and not q.per):
        start, end = story.text.rfind(".", 0, part.span[0]), story.text.find(".", part.span[1])
        for at, token in enumerate(tokens[1:-1], 1):
            if not start < token.span[0] < end or any(a <= token.span[0] < b for a, b in counted):
                continue
            before = tokens[at - 1 - (tokens[at - 1].word in part.thing.mods)].word
            listed = before in ("and", ",", "some") or part.verb in lexicon.entry(before).verbs
            if (
                listed
                and tokens[at + 1].word not in (":", "-", "—", "with")
                and _is_like(story, token.word, part)
            ):
                return True
    return False


def _is_like(story: Story, word: str, part: Quantity) -> bool:
    entry, class_of = story.lexicon.entry(word), story.lexicon.nouns.class_of
    both_people = class_of(entry.noun) == class_of(part.thing.head) == "person"
    return entry.plural and (entry.noun == part.thing.head or both_people)


def _has_no_direction(quantity: Quantity) -> bool:
    """“8 were handed in” is a loss to the giver and a gain to the place, and names neither."""
    return quantity.sense == "give" and quantity.verb.endswith("_in") and not quantity.owners


def _is_held_and_lost(story: Story, quantity: Quantity) -> bool:
    """“Carrying them home, dropping 1” does not say that 1 is carried."""
    deeds = quantity.in_slot("doing") if quantity.sense == "have" and quantity.stated else ()
    return any(story.lexicon.verbs.sense(deed.head) == "use" for deed in deeds)


def _rest_skips_a_part(story: Story) -> bool:
    """“The rest” is what remains after every fraction told before it."""
    for rest in (q for q in story.involved if q.has("rest") and q.stated):
        parts = {
            q.var
            for q in (*story.quantities, *story.retired)
            if q.has("fraction") and q.order < rest.order
        }
        if any(
            e.left == rest.var and e.form == "sum" and len(e.terms) <= len(parts)
            for e in story.equations
        ):
            return True
    return False


def _lone_given_beside_numbers(story: Story) -> bool:
    """One number is handed back, although the question supposes another or a rate was applied."""
    assert story.target is not None
    if sum(q.status == "given" for q in story.involved) != 1:
        return False
    question_start = story.text.rfind(".", 0, story.target.span[0])
    unused = [q for q in story.quantities if q.status == "given" and q not in story.involved]
    unused = [q for q in unused if not (q.has("definite") and q.has("aside"))]
    asks_left = any(q.has("asked") and q.has("left") for q in story.involved)
    return any(q.span[0] > question_start or (asks_left and q.has("rated")) for q in unused)


def _is_adrift(story: Story, quantity: Quantity) -> bool:
    """An age at a time that the story does not fix."""
    if quantity.thing.attribute != "age":
        return False
    shifted = any(equation.cue == "age" for equation in story.equations)
    told_when = story.words & {"born", "then", "next", "last", "died"} or (
        not shifted and story.words & {"will", "when", "ago"}
    )
    return bool(
        told_when
        or (quantity.has("future", "past") and shifted and not quantity.has("shifted"))
        or (quantity.has("total") and shifted)
    )


def _skips_a_deed_in_other_terms(story: Story, asked: Quantity) -> bool:
    """Twelve paces are walked too, although the question asks for metres."""
    if not asked.thing.measure or asked.thing.head or asked.is_state:
        return False
    return asked.thing.measure != "money" and any(
        q.status == "given"
        and q not in story.involved
        and not q.thing.measure
        and not q.has("single", "aside")
        and q.verb == asked.verb
        and q.owners == asked.owners
        and not any(other.frame == q.frame for other in story.involved)
        for q in story.quantities
    )


def _takes_the_start_for_what_is_left(story: Story) -> bool:
    """One side of a comparison is what is "left", and is given as it was before anything went."""
    sides = [
        q for q in story.involved if q.status == "matched" and q.has("left") and not q.has("asked")
    ]
    starts = [q for q in story.involved if q.status == "given" and not q.has("left", "now")]
    events = any(q.status == "given" and not q.is_state for q in story.involved)
    return events and any(
        {a, b} == {s.var, q.var} for a, b, _ in story.same for s in sides for q in starts
    )
