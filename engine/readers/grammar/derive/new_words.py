"""Words of the question that the story never uses, and that no rule has given a meaning.

A question may word things in its own way, but a new noun or adjective is likelier to turn it
into another question: the area of "the door", or how many she got "wrong".
"""

from engine.core.refusal import CannotRead
from engine.readers.grammar.story.story import Story
from engine.text.token import Token

_DOES = ("does", "did", "will", "can")
_HARMLESS = (
    "occasion", "broad_noun", "generic_noun", "group_noun", "person_noun", "time_noun", "container",
    "idle_modifier", "gap_word", "adverb", "particle", "any_group", "asking_word", "title",
)  # fmt: skip


def check_no_new_words(story: Story) -> None:
    if found := _new_words(story):
        raise CannotRead("unlinked", found[0].span, "The story does not speak of this.")


def _new_words(story: Story) -> list[Token]:
    assert story.target is not None
    start, end = story.target.span
    lexicon = story.lexicon
    read = {
        word
        for q in (*story.quantities, *story.retired)
        if q.span[0] >= start
        for thing in (*(q.thing.either or (q.thing,)), *filter(None, (q.per,)))
        for word in (
            thing.head,
            *thing.mods,
            *q.verb.split("_"),
            *(e.head for e in q.in_slot("doing")),
        )
    }
    if not any(q.status == "given" and q.span[0] < start for q in story.involved):
        return []
    found = []
    for at, token in enumerate(story.tokens):
        if not start <= token.span[0] < end or not token.word.isalpha() or token.capital:
            continue
        entry = lexicon.entry(token.word)
        forms = {token.word, entry.noun, *entry.verbs} - {""}
        if not (entry.noun or entry.adjective) or forms & (story.told | read | lexicon.closed):
            continue
        people = entry.plural and lexicon.nouns.class_of(entry.noun) == "person"
        added = story.text[: token.span[0]].rstrip().endswith(" their")
        if _only_sets_the_scene(story, at):
            continue
        if not (
            _is_harmless(story, forms) or token.word.startswith("un") or (people and not added)
        ):
            found.append(token)
    return found


def _is_harmless(story: Story, forms: set[str]) -> bool:
    lexicon = story.lexicon
    return any(
        any(lexicon.has(name, word) for name in _HARMLESS)
        or lexicon.units.named(word)
        or word in lexicon.units.attributes
        or word in lexicon.scales
        or word in lexicon.comparatives
        or lexicon.verbs.listed(word)
        for word in forms
    )


def _only_sets_the_scene(story: Story, at: int) -> bool:
    """The word names a place or a purpose, or whoever does what the story's people were to do."""
    lexicon, words = story.lexicon, [token.word for token in story.tokens]
    before = [word for word in words[:at] if word not in ("the", "a", "an", "his", "her", "their")]
    governing = next((w for w in reversed(before[-3:]) if w in lexicon.closed or w in _DOES), "")
    if governing in _DOES:
        return lexicon.nouns.class_of(words[at]) == "person" or words[at] in ("job", "task", "work")
    placing = lexicon.has("preposition", governing) and governing not in ("of", "with", "without")
    return placing or words[at : at + 2] == ["right", "now"]
