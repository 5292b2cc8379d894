"""Decides whether a sentence with no number can be set aside as scene-setting."""

from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.story.entities import Entity
from engine.readers.grammar.story.quantity import GAINS, LOSSES
from engine.readers.grammar.syntax.tree import Phrase
from engine.text.token import Token

_NEGATIONS = frozenset({"not", "no", "never", "nobody", "none", "nothing", "neither"})
_STAND_FOR_THINGS = frozenset(
    {
        "them",
        "some",
        "more",
        "all",
        "both",
        "few",
        "several",
        "many",
        "most",
        "another",
        "any",
        "others",
        "again",
        "same",
    }
)


def may_state_amount(reader: Reader, tokens: list[Token]) -> bool:
    lexicon = reader.story.lexicon
    return any(t.kind not in ("word", "mark") or lexicon.has("amount_word", t.word) for t in tokens)


def is_scenery(reader: Reader, tokens: list[Token]) -> bool:
    """True only if the words can neither state an amount nor change one already told."""
    lexicon = reader.story.lexicon
    if may_state_amount(reader, tokens):
        return False
    told = [q for q in reader.told() if not q.has("bare")]
    if not told:
        return True
    words = {token.word for token in tokens}
    nouns = {lexicon.singular(word) for word in words}
    heads = {q.thing.head for q in told} | (
        {"money"} if any(q.thing.measure == "money" for q in told) else set()
    )
    touches = bool(words & _STAND_FOR_THINGS) or any(
        lexicon.nouns.is_a(n, h) or lexicon.nouns.is_a(h, n)
        for n in nouns
        for h in heads
        if h and n in lexicon.nouns
    )
    senses = {lexicon.verbs.sense(verb) for word in words for verb in lexicon.entry(word).verbs}
    spends = "money" in heads and any(
        verb in ("buy", "pay", "spend", "sell")
        for word in words
        for verb in lexicon.entry(word).verbs
    )
    harmless = (
        not senses & {*GAINS, *LOSSES, "put"}
        and not words & _NEGATIONS
        and not words & {"some", "both", "same", "again"}
    )
    return not spends and (not touches or harmless)


def names_counted(reader: Reader, tokens: list[Token]) -> bool:
    """Whether a sentence names a thing that has been counted, or a verb that counted it."""
    lexicon = reader.story.lexicon
    told = [q for q in reader.told() if not q.has("bare")]
    counted = {q.thing.head for q in told} | {q.verb for q in told if not q.is_state}
    return any(
        counted & {lexicon.entry(t.word).noun or t.word, *lexicon.entry(t.word).verbs}
        for t in tokens
        if t.kind == "word"
    )


def note_people(reader: Reader, tokens: list[Token], names: frozenset[str]) -> None:
    """Let later pronouns refer to the people of a sentence that was set aside unparsed."""
    lexicon = reader.story.lexicon
    people: list[Entity] = []
    for at, token in enumerate(tokens):
        titled = at > 0 and lexicon.has("title", tokens[at - 1].word)
        if (
            token.word in names
            and (token.word in lexicon.names or titled or at == 0)
            and not lexicon.has("title", token.word)
        ):
            start = tokens[at - titled]
            mods = (start.word,) if titled else ()
            people += reader.cast.entities(
                Phrase((start.span[0], token.span[1]), token.word, mods=mods, name=True)
            )
    joined = len(people) > 1 and "and" in [token.word for token in tokens[:3]]
    reader.cast.note_subject(tuple(people[: 2 if joined else 1]))
