"""The few amounts of a short story, with its scenery set aside."""

from dataclasses import dataclass

from engine.core.refusal import CannotRead
from engine.readers.grammar.story import generics, rates, timeline, wholes
from engine.readers.grammar.story.facets import lemmas, question_words
from engine.readers.grammar.story.quantity import GAINS, LOSSES, Quantity
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.things import Thing, covers, related

_MOST_NUMBERS = 5
_BEYOND_AN_OUTLINE = frozenset({"including", "average", "maximum", "unavailable"})
_IDLE_VERBS = ("say", "count", "decide", "look")


@dataclass
class Sketch:
    """`asked` is None if the question asks for the gap or the factor of a comparison."""

    story: Story
    asked: Quantity | None
    words: frozenset[str]  # of the question
    amounts: list[Quantity]  # those with a number, in the order told
    rates: list[Quantity]
    vague: list[Quantity]
    sides: list[Quantity]  # of comparisons and fractions

    def require(self, condition: object) -> None:
        if not condition:
            raise CannotRead("unlinked", None)

    def is_kind(self, wanted: Thing, thing: Thing) -> bool:
        """Whether `thing` can be what `wanted` counts, whatever its variety."""
        lexicon = self.story.lexicon
        if wanted.either:
            return any(self.is_kind(one, thing) for one in wanted.either)
        if wanted.measure == "any" or (thing.measure and wanted.head == thing.head != ""):
            return bool(thing.measure) or wanted.head in (thing.head, *thing.mods)
        if wanted.measure != thing.measure or "age" in {wanted.attribute} ^ {thing.attribute}:
            return False
        plural = lexicon.plural(wanted.head) if wanted.head in thing.mods else wanted.head
        if plural != wanted.head and f"of {plural}" in thing.words[1]:
            return False  # slices of cake are cake, but trunks of hats are not hats
        if not (wanted.head and thing.head) or wanted.measure == "money":
            return True
        bare = (
            wanted
            if lexicon.has("generic_noun", wanted.head)
            else wanted._replace(mods=frozenset())
        )
        return bool(
            covers(lexicon, bare, thing._replace(attribute=""))
            or (wanted.head in ("person", "visitor", "guest") and self.is_person(thing))
            or (
                thing.head == "person"
                and self.is_person(wanted)
                and {wanted.head[:-2], wanted.head[:-1]} & self.story.told
            )
            or (wanted.head in thing.mods and not lexicon.has("container", thing.head))
        )

    def is_person(self, thing: Thing) -> bool:
        return self.story.lexicon.nouns.class_of(thing.head) == "person"

    def of_kind(self, wanted: Thing, quantities: list[Quantity]) -> list[Quantity]:
        """Those that count `wanted`. A broad noun that the story never counts takes in them all."""
        lexicon = self.story.lexicon
        found = [q for q in quantities if self.is_kind(wanted, q.thing)]
        narrower = [
            q
            for q in quantities
            if q not in found and any(related(lexicon, q.thing, f.thing) for f in found)
        ]
        alike = all(q.thing.measure == wanted.measure for q in quantities)
        if not found and alike and lexicon.has("broad_noun", wanted.head):
            return list(quantities)
        if not found and any(q.thing.head == wanted.head for q in self.vague):
            # The pupils who join a club are counted in its members.
            class_of = lexicon.nouns.class_of
            joined = [
                q
                for q in quantities
                if class_of(q.thing.head) == class_of(wanted.head) in ("person", "animal")
            ]
            return joined if len({q.thing.head for q in joined}) == 1 else []
        if not found:
            # A seat is for one person.
            seated = [
                q
                for q in quantities
                if self._is_seating(wanted, q.thing) or self._is_seating(q.thing, wanted)
            ]
            capacity = bool(self.words & {"can", "could", "seat", "hold", "fit", "need"})
            return seated if capacity and len(seated) == len(quantities) else []
        return [q for q in quantities if q in found or q in narrower]

    def _is_seating(self, seat: Thing, person: Thing) -> bool:
        return (
            seat.head in ("seat", "chair")
            and self.is_person(person)
            and "seat" in self.story.told | self.words
        )


def sketch_of(story: Story) -> Sketch:
    assert story.target is not None
    story.stated = len(story.equations)
    if (
        sum(var.source == "text" for var in story.vars) > _MOST_NUMBERS
        or story.conditions
        or story.last_steps
        or story.companions
        or story.words & _BEYOND_AN_OUTLINE
        or any(token.word[0].isdigit() for token in story.tokens)
    ):
        raise CannotRead("unlinked", None)
    wholes.unmark_listed_totals(story)
    generics.promote_generics(story)
    generics.note_conversions(story)
    generics.pair_up(story)
    generics.add_known_rates(story)
    for size in [q for q in story.quantities if q.has("size") and q.sources[0].has("one")]:
        rates.take_contents(story, size, size.sources[0])
    timeline.place_flashbacks(story)
    for held in story.quantities:
        if held.has("asked") and any(q.has("since") for q in story.quantities):
            timeline.place_in_time(story, held)
        if held.status == "given" and held.is_state and not held.per:
            timeline.place_in_time(story, held)
    asked = story.asked()
    others = sorted((q for q in story.quantities if q is not asked), key=lambda q: q.order)
    counted = [q for q in others if q.status == "given" or q.has("paired")]
    sketch = Sketch(
        story,
        asked,
        question_words(story, asked) if asked else lemmas(story, story.target.span),
        [q for q in counted if not q.per and not q.has("single")],
        [q for q in counted if q.per],
        [],
        [q for q in others if q.status in ("mention", "defined") and not q.has("echo", "paired")],
    )
    sketch.require(not any(q.also_per or q.thing.unit == "percent" for q in story.quantities))
    for quantity in others:
        if quantity.status == "vague" or quantity.has("echo", "single"):
            _set_aside(sketch, quantity)
    return sketch


def tells_an_uncounted_event(story: Story) -> bool:
    """A late clause with no number may change the amounts in a way that an outline would miss."""
    assert story.target is not None
    question = story.text.rfind(".", 0, story.target.span[0])
    for verb, span, late in story.unnumbered:
        vague = any(
            span[0] <= q.span[0] < span[1]
            for q in story.quantities
            if q.status == "vague" or q.has("echo")
        )
        moment = span[0] > question and story.quote(span).lower().startswith(("before", "after"))
        divides = any(q.per and (q.has("asked") or q.status == "given") for q in story.quantities)
        says_alike = divides and bool(lemmas(story, span) & {"same", "equally", "evenly", "none"})
        if late and not (verb in _IDLE_VERBS or vague or moment or says_alike):
            return True
    return False


def _set_aside(sketch: Sketch, quantity: Quantity) -> None:
    """An amount with no number is scenery, unless it is of a thing that the story counts."""
    story = sketch.story
    counted = [*sketch.amounts, *sketch.rates]
    kin = [q for q in sketch.amounts if related(story.lexicon, q.thing, quantity.thing)]
    opening = all(quantity.order < q.order for q in counted)
    beside = any(q.frame == quantity.frame for q in counted)
    moves = quantity.sense in (*GAINS, *LOSSES, "put", "")
    if quantity.has("single"):
        listed = any(q.row == quantity.row and not q.has("price") for q in sketch.amounts)
        priced = sketch.asked is not None and any(
            o.head == quantity.thing.head for o in sketch.asked.owners
        )
        listed = listed and not priced
        holds = any(q.var == r.var for r in story.retired if quantity in r.sources for q in counted)
        sketch.require(holds or (not (kin and not opening) and not (listed and not beside)))
    elif quantity.has("echo"):
        dealt = sketch.asked is not None and sketch.asked.per is not None and quantity.verb == "use"
        dealt |= sketch.asked is not None and quantity.frame == sketch.asked.frame
        sketch.require(not kin or opening or beside or dealt or quantity.sense not in (*LOSSES, ""))
        if (
            quantity.sense == "put"
            and len(kin) > 1
            and not kin[0].is_state
            and kin[0].order < quantity.order < kin[1].order
        ):
            # "He baked 18 and put them on the tray": those 18 go onto the tray.
            kin[0].sense, kin[0].marks = "put", quantity.marks
    elif quantity.has("negated") or (quantity.has("bare") and (opening or beside or not moves)):
        listed = any(q.row == quantity.row and q.frame != quantity.frame for q in counted)
        sketch.require(not listed and not quantity.per)
        story.set_aside(quantity)
    else:
        sketch.vague.append(quantity)
