"""Decides when a refusal may blame the problem: only if all of it was plainly read."""

from itertools import pairwise

from engine.core.model import Fault
from engine.core.refusal import BLAME, CannotRead, Span
from engine.readers.grammar.derive.diagnosis import fault_of_problem
from engine.readers.grammar.derive.diagnosis.unclear import one_of_several
from engine.readers.grammar.story.marks import participants
from engine.readers.grammar.story.quantity import GAINS, LOSSES
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.things import related
from engine.text.lexicon import Lexicon
from engine.text.token import Token

# Beyond these, a fault is far more often the reader's than the problem's.
_MOST_NUMBERS = 3
_MOST_WORDS = 45
_POINTING = frozenset({"below", "above", "shown", "shows", "following", "look", "use", "opposite"})
_HARMLESS_LEAPS = frozenset({
    "all there is", "whose count", "from nothing", "unsaid event", "parts of a whole",
    "late clause", "pooled", "shortfall", "left of the whole",
})  # fmt: skip
_SURE = ("ambiguous_number", "no_question", "undecided_condition")


def fairly(story: Story, error: CannotRead) -> Fault:
    """The fault as found, or as the reader's own if it may have come from a misreading."""
    numbers = sum(token.kind == "number" for token in story.tokens)
    short = numbers <= _MOST_NUMBERS and len(story.tokens) <= _MOST_WORDS
    plain = short and story.leaps.keys() <= _HARMLESS_LEAPS
    evident = error is story.flaw and (short or _is_plainly_vague(story, error))
    if (
        error.code == "vague_amount"
        and error.span
        and story.quote(error.span).lower().startswith(("about", "approximately", "around"))
        and "exactly" not in story.words
    ):
        return Fault("unread_phrase", error.span, "The reader works only with exact amounts.")
    if (
        error.code == "impossible"
        and "whole number" in error.detail
        and not story.words & {"exactly", "nobody", "none", "correctly"}
        and not _shares_out_all(story)
        and not _counts_by_their_parts(story)
    ):
        return Fault(
            "unread_question",
            error.span,
            "It does not come out exactly, and we are not told how to round.",
        )
    limit = "each" not in story.words and not _follows_a_deed(story, error.span)
    hedged = ("at least one", "at most") if limit else ("at least one",)
    hedge = story.quote(error.span).lower().startswith(hedged) if error.span else False
    if error.code == "vague_amount" and hedge:
        return Fault("unread_phrase", error.span, "The reader works only with exact amounts.")
    if error.code == "vague_amount" and _may_ask_for_it(story, error):
        return Fault("unlinked", error.span, "The reader could not make the amounts fit together.")
    if story.stated >= 0 and (pointing := one_of_several(story)):
        return pointing
    plain = plain and not _is_likelier_misread(story, error)
    if not evident and BLAME[error.code] == "problem" and error.code not in _SURE and not plain:
        return Fault("unlinked", error.span, "The reader could not make the amounts fit together.")
    unlinked = (
        error.code in ("unlinked", "unused_number", "unclear_reference", "unread_phrase")
        and story.stated >= 0
    )
    if (
        unlinked
        and numbers <= _MOST_NUMBERS + 1
        and len(story.tokens) <= _MOST_WORDS
        and (fault := fault_of_problem(story))
    ):
        return fault
    if (
        error.code in ("unlinked", "unused_number")
        and plain
        and story.stated >= 0
        and not error.detail
    ):
        return _untold(story) or Fault(error.code, error.span)
    return Fault(error.code, error.span, error.detail)


def _is_likelier_misread(story: Story, error: CannotRead) -> bool:
    """Faults that a sound problem shows when one of its links was missed."""
    told = story.quantities
    if error.code == "missing_quantity" and "fraction" in story.words:
        return True  # a fraction of a whole needs no count of it
    if error.code == "contradiction":
        return any(equation.form != "sum" for equation in story.equations) or any(
            q.has("others", "echo") for q in told
        )
    if error.code == "impossible" and any(
        q.status in ("vague", "defined") for q in told if not q.has("bare", "echo")
    ):
        return "less than nothing" in error.detail and not story.words & {"nobody", "none"}
    if error.code == "impossible":
        return (
            len({q.thing.head for q in told if q.status == "given" and not q.has("single")}) > 1
            and not any(q.per or q.has("sorted") for q in told)
        ) or any(e.cue == "age" for e in story.equations)
    if error.code == "vague_amount" and any(
        q.status == "defined" and not q.has("echo") for q in told
    ):
        return True
    if error.code == "vague_amount":
        asks_the_change = any(q.has("asked") and not q.is_state for q in told)
        return (
            asks_the_change
            and sum(q.status == "given" for q in told) > 1
            and any(q.has("now") for q in told)
        )
    if (
        error.code == "missing_quantity"
        and "at first" in error.detail
        and not _starts_unsized(story)
    ):
        return (
            len({q.owners for q in told if q.status == "given"}) > 1
            or "rest" in story.words
            or any(
                q.per
                or q.has("one", "definite")
                or (q.status == "given" and q.is_state and not q.has("now", "left", "negated"))
                for q in told
            )
        )
    return False


def _is_plainly_vague(story: Story, error: CannotRead) -> bool:
    quoted = story.quote(error.span).lower().split() if error.span else []
    return error.code == "vague_amount" and not {"several", "few", "lots"}.isdisjoint(quoted)


def _untold(story: Story) -> Fault | None:
    """Something that the answer needs, and of which the story gives no amount."""
    lexicon = story.lexicon
    asked = next((q for q in story.quantities if q.has("asked")), None)
    if asked is None:
        return None
    told = [q for q in story.quantities if q.status == "given" and not q.has("single")]
    if (
        asked.per
        and not asked.per.measure
        and len(told) == 1
        and not told[0].per
        and related(lexicon, told[0].thing, asked.thing)
    ) and any(e.head == asked.per.head and e.plural for e in participants(told[0])):
        return Fault(
            "missing_quantity",
            asked.span,
            f"We are not told how many {asked.per.words[1]} there are.",
        )
    for other in (
        q
        for q in told
        if q.verb == asked.verb and asked.has("total") and q.thing.measure and asked.thing.measure
    ):
        if (
            {other.thing.measure, asked.thing.measure} == {"time", "length"}
            and not any(q.per for q in story.quantities)
            and len(told) == 2
            and told[0].frame != told[1].frame
        ):
            return Fault(
                "unit_clash",
                other.span,
                "With no speed given, a time cannot be turned into a distance.",
            )
    for count in (
        q
        for q in told
        if q.frame == asked.frame and not q.has("rated") and asked.thing.measure == "money"
    ):
        if count.thing.head not in story.told and all(q.per for q in told if q is not count):
            return Fault(
                "missing_quantity",
                count.span,
                f"We are not told the price of {count.thing.words[1]}.",
            )
    for count in (
        q
        for q in told
        if lexicon.has("container", q.thing.head) and asked.thing.head in q.thing.mods
    ):
        if (
            not any(q.per for q in story.quantities)
            and all(
                q is count or (q.thing.head == asked.thing.head and not q.has("total", "left"))
                for q in told
            )
            and not asked.per
        ):
            return Fault(
                "missing_quantity",
                count.span,
                f"We are not told how many {asked.thing.words[1]} are in each {count.thing.head}.",
            )
    return None


def picture_needed(tokens: list[Token], lexicon: Lexicon) -> Fault | None:
    for at, token in enumerate(tokens):
        near = [t.word for t in tokens[max(0, at - 3) : at + 3]]
        if (
            lexicon.has("picture", token.word)
            and tokens[at - 1].word in ("the", "this", "following", "bar")
            and _POINTING & set(near)
        ) and (token.word != "table" or {"below", "shows", "following", "shown"} & set(near)):
            return Fault("needs_picture", token.span)
    return None


def misspelt(fault: Fault, tokens: list[Token], names: frozenset[str], lexicon: Lexicon) -> Fault:
    """If the reader failed and a word is one that it does not know, say so."""
    if BLAME[fault.code] == "problem" or fault.code == "too_large":
        return fault
    unknown = (
        t
        for t in tokens
        if t.kind == "word"
        and t.word.isalpha()
        and t.word not in names
        and not lexicon.knows(t.word)
        and t.word != "others"
        and not lexicon.has("weekday", t.word[:-1])
    )
    token = next(unknown, None)
    return Fault("unknown_word", token.span) if token else fault


def _counts_by_their_parts(story: Story) -> bool:
    """No wheels or legs are left over, as things that are packed may be."""
    parts = ("leg", "wheel", "wing", "arm", "side", "eye", "finger")
    return any(rate.thing.head in parts and rate.stated for _, _, _, rate in story.groupings)


def undecided(fault: Fault, pronoun: Span | None) -> Fault:
    """A story that was read whole, and links in no way, may hang on a pronoun that fits two."""
    if pronoun and fault.code in ("unlinked", "unused_number", "unknown_effect"):
        return Fault("ambiguous", pronoun, "It could be either of the two people.")
    return fault


def _may_ask_for_it(story: Story, error: CannotRead) -> bool:
    """With two numbers told, a vague amount is often the very one that is to be found."""
    if sum(token.kind == "number" for token in story.tokens) < 2 or error.span is None:
        return False
    quoted = story.quote(error.span).lower()
    timed = any(q.thing.measure == "time" for q in story.quantities)
    if quoted.startswith("the ") or (
        quoted.startswith("over ") and (timed or not story.text[: error.span[0]].endswith(" and "))
    ):
        return True
    asked = next((q for q in story.quantities if q.has("asked")), None)
    if asked is None:
        return False
    recounted = any(q.status == "given" and q.has("total", "left", "now") for q in story.quantities)
    words = story.quote(error.span).lower().split()
    if {"several", "few"} & {*words} or any(word[0].isdigit() for word in words):
        return recounted and not asked.is_state and not any(word[0].isdigit() for word in words)
    return recounted or not (asked.has("left", "now", "total", "they") or "both" in story.words)


def _shares_out_all(story: Story) -> bool:
    """ "All 26 kittens", with the same number in each basket, leaves none to round away."""
    return bool(story.words & {"same", "evenly"}) and any(
        (first.word, second.kind) == ("all", "number") for first, second in pairwise(story.tokens)
    )


def _follows_a_deed(story: Story, span: Span | None) -> bool:
    """ "Sold at most 14" is vague, where "holds at most 14" gives a size."""
    before = [t.word for t in story.tokens if span and t.span[1] <= span[0]][-1:]
    verbs = story.lexicon.entry(before[0]).verbs if before and before[0].isalpha() else {}
    return any(
        "past" in forms and story.lexicon.verbs.sense(verb) in (*GAINS, *LOSSES)
        for verb, forms in verbs.items()
    )


def _starts_unsized(story: Story) -> bool:
    """ "5 bunches of roses" is all that is told of the roses, of which so many then go."""
    given = [q for q in story.quantities if q.status == "given"]
    asked = next((q for q in story.quantities if q.has("asked")), None)
    if asked is None or len(given) != 2 or any(q.per for q in story.quantities):
        return False
    held, gone = given
    unlike = gone.thing.measure or gone.thing.head == asked.thing.head
    return (
        bool(unlike)
        and held.is_state
        and not held.thing.measure
        and asked.thing.head in held.thing.mods
    )
