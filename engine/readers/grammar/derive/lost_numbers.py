"""Places where a number has dropped out of the text, as in "3 miles on Monday and miles on Friday".

The grammar reads such a noun as scenery, so it is looked for among the words themselves.
"""

from itertools import dropwhile

from engine.core.refusal import CannotRead
from engine.readers.grammar.story.facets import facets, is_dated, lemmas
from engine.readers.grammar.story.story import Story

_TAKE_A_NUMBER = ("another", "every")
_DATING = ("this", "last", "next", "yesterday", "in", "on")
_VAGUE = ("few", "several", "some")


def check_no_number_lost(story: Story) -> None:
    assert story.target is not None
    lexicon, tokens = story.lexicon, story.tokens
    things = [t for q in story.involved if q.stated for t in (q.thing, q.per) if t]
    used = {name for thing in things for name in (thing.head, thing.unit)} - {""}
    start, end = story.target.span
    for at, token in enumerate(tokens[1:-1], 1):
        if token.kind != "word" or token.capital or start <= token.span[0] < end:
            continue
        entry, unit = lexicon.entry(token.word), lexicon.units.named(token.word)
        if not (entry.plural and {entry.noun, unit} & used) or entry.noun == token.word:
            continue
        before = tokens[at - 1]
        if (
            unit
            and before.word in _VAGUE
            and any(q.per and q.per.unit == unit for q in story.involved)
        ):
            story.flaw = CannotRead("vague_amount", (before.span[0], token.span[1]))
            raise story.flaw
        if (
            before.word in _TAKE_A_NUMBER
            or (unit and _stands_where_a_measure_would(story, at))
            or _is_an_entry_of_a_counted_list(story, at)
            or _is_done_at_an_uncounted_time(story, at)
            or _is_the_uncounted_start(story, at)
        ):
            story.flaw = CannotRead(
                "missing_quantity", token.span, f"There is no number before “{token.word}”."
            )
            raise story.flaw


def _stands_where_a_measure_would(story: Story, at: int) -> bool:
    """ "Width feet", "had dollars" and "worked days"."""
    word, lexicon = story.tokens[at - 1].word, story.lexicon
    if lexicon.has("container", lexicon.singular(story.tokens[at].word)) or not word.isalpha():
        return False
    entry = lexicon.entry(word)
    did = any("past" in forms for forms in entry.verbs.values()) and not entry.adjective
    return word in ("width", "length", "height", "depth", "had") or (did and not entry.noun)


def _is_an_entry_of_a_counted_list(story: Story, at: int) -> bool:
    """The noun goes on as others of its sentence do, but they have numbers and it has none."""
    tokens, lexicon = story.tokens, story.lexicon
    before, noun, link = (token.word for token in tokens[at - 1 : at + 2])
    if not (lexicon.has("preposition", link) or link == "to"):
        return False
    start = story.text.rfind(".", 0, tokens[at].span[0])
    end = story.text.find(".", tokens[at].span[1])
    words = [t.word for t in tokens if start < t.span[0] < end]
    if before in ("and", ","):
        return any(
            number == "#" and word == noun and lexicon.has("preposition", then)
            for number, word, then in zip(words, words[1:], words[2:], strict=False)
        )
    deeds = {q.verb for q in story.involved if q.status == "given" and not q.is_state}
    return not deeds.isdisjoint(lexicon.entry(before).verbs) and any(
        joint in ("and", ",") and (number, then) == ("#", link)
        for joint, number, then in zip(words, words[1:], words[2:], strict=False)
    )


def _words_before(story: Story, at: int) -> list[str]:
    """Those that lead up to a noun, nearest first, without the words that describe it."""
    mods = {mod for q in story.involved for mod in q.thing.mods}

    def describes(word: str) -> bool:
        entry = story.lexicon.entry(word)
        only_a_noun = entry.noun == word and not (entry.verbs or word in story.lexicon.closed)
        return word.isalpha() and (word in mods or only_a_noun)

    return [*dropwhile(describes, (token.word for token in reversed(story.tokens[:at]))), "", ""]


def _is_done_at_an_uncounted_time(story: Story, at: int) -> bool:
    """ "Went to games this year", beside "9 games last year", where all of them are asked for."""
    assert story.target is not None
    dated = [q for q in story.involved if q.status == "given" and q.in_slot("time")]
    first, second, *_ = _words_before(story, at)
    verbs = story.lexicon.entry(second if first == "to" else first).verbs
    when = [token.word for token in story.tokens[at + 1 : at + 3]]
    if not any(q.verb.partition("_")[0] in verbs for q in dated) or when[0] not in _DATING:
        return False
    told = [facets(q)["time"] for q in dated]
    named = (
        {word for word in when if word not in ("in", "on")} if when[0] != "yesterday" else {when[0]}
    )
    asking = lemmas(story, story.target.span)
    return (
        any(is_dated(story, word) or story.lexicon.has("time_noun", word) for word in named)
        and not any(named <= words for words in told)
        and not any(asking & words for words in told)
    )


def _is_the_uncounted_start(story: Story, at: int) -> bool:
    """A count does not begin at zero after "there are trees" or "had 10 dimes and pennies"."""
    stated = [q for q in story.involved if q.stated]
    counts = any(q.has("asked") and q.is_state for q in story.involved)
    if not counts or any(
        q.is_state or q.per or q.span[0] < story.tokens[at].span[0] for q in stated
    ):
        return False
    first, second, *earlier = _words_before(story, at)
    listed = first == "and" and earlier[:2] in (["#", "had"], ["#", "has"])
    further = any(q.sense in ("put", "come") for q in stated)
    return listed or (further and second == "there" and first in ("are", "were"))
