"""Changes that could fall on either of two counts."""

from engine.core.model import Fault
from engine.readers.grammar.derive.diagnosis.question import amounts_asked
from engine.readers.grammar.story.facets import described, lemmas
from engine.readers.grammar.story.quantity import GAINS, LOSSES, Quantity
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.things import covers, distinct

_AIMING = frozenset(
    {
        "in",
        "into",
        "from",
        "off",
        "of",
        "to",
        "on",
        "join",
        "joins",
        "joined",
        "leave",
        "leaves",
        "left",
    }
)
_MOST_WORDS = 45


def unnamed_one_of_several(story: Story, told: list[Quantity]) -> Fault | None:
    """Something happens to "one of the buses", or to "socks" where there are two colours."""
    asked = amounts_asked(story)
    first = told[0] if told else None
    counts = [
        q for q in told if first and q.verb == first.verb and not q.has("more", "aside", "some of")
    ]
    events = [q for q in told if q not in counts and q.sense in (*GAINS, *LOSSES, "put")]
    if len(asked) != 1 or len(counts) < 2 or not events or asked[0].has("total", "they"):
        return None
    event, words = events[-1], described(asked[0])
    named = [q for q in counts if (described(q) - described(counts[q is counts[0]])) & words]
    start, end = story.text.rfind(".", 0, event.span[0]), story.text.find(".", event.span[1])
    sentence = lemmas(story, (start, end))
    telling = frozenset[str]().union(*map(described, counts)) - frozenset.intersection(
        *map(described, counts)
    )
    ones = [
        t
        for t in story.tokens
        if start < t.span[0] < end and t.spelled and t.value == 1 and t.span[0] != event.span[0]
    ]
    general = all(covers(story.lexicon, event.thing, q.thing) for q in counts) and any(
        distinct(story.lexicon, counts[0].thing, q.thing) for q in counts
    )
    if len(named) == 1 and (ones or (general and not sentence & telling and len(events) == 1)):
        return Fault(
            "ambiguous",
            ones[0].span if ones else event.span,
            "We are not told which of them is meant.",
        )
    return None


def unplaced_event(story: Story, told: list[Quantity]) -> Fault | None:
    """Two holders each have a count, one is asked about, and a change names neither."""
    asked = amounts_asked(story)
    told = [q for q in told if not (q.has("aside") and story.vars[q.var].value == 1)]
    if len(asked) != 1 or len(told) != 3 or asked[0].has("total", "they"):
        return None
    first, second, event = sorted(told, key=lambda q: q.order)
    if not (first.is_state and second.is_state and event.sense in (*GAINS, *LOSSES, "put")):
        return None
    own = [described(a) - described(b) for a, b in ((first, second), (second, first))]
    start, end = story.text.rfind(".", 0, event.span[0]), story.text.find(".", event.span[1])
    sentence = lemmas(story, (start, end)) | described(event)
    points = sentence & {*own[0], *own[1], "inside", "outside", "he", "she", "it", "there", "each"}
    names_one = sum(bool(words & described(asked[0])) for words in own) == 1
    if all(own) and names_one and not points and first.thing.head == second.thing.head:
        return Fault("ambiguous", event.span, "We are not told which of them is meant.")
    return None


def one_of_several(story: Story) -> Fault | None:
    """Something goes into "one of the tins", and the question is about a particular tin."""
    tokens, asked = (
        story.tokens,
        story.asked() or next((q for q in story.quantities if q.has("asked")), None),
    )
    counts = [
        q
        for q in story.quantities
        if q.status == "given" and (q.is_state or q.has("already")) and not q.has("aside")
    ]
    if asked is None or asked.has("total", "they") or len(counts) < 2 or len(tokens) > _MOST_WORDS:
        return None
    picks = bool((described(counts[0]) ^ described(counts[1])) & described(asked))
    for before, one, of in zip(tokens, tokens[1:], tokens[2:], strict=False):
        aimed = before.word in _AIMING
        rest = story.text[of.span[1] :].partition(".")[0].split()
        ends = len(rest) < 3 or (len(rest) == 3 and rest[0] == "the")
        if aimed and one.spelled and one.value == 1 and of.word == "of" and ends and picks:
            return Fault(
                "ambiguous", (one.span[0], of.span[1]), "We are not told which of them is meant."
            )
    return None
