"""Leaves out what speaks to the pupil and not of the story: a topic, or how to set out work."""

from itertools import pairwise, takewhile

from engine.text.dress.words import Sentences, asks, is_open, may_act, tells_a_time, words_of
from engine.text.lexicon import Lexicon
from engine.text.token import Token

_LONGEST_HEADING = 3


def without_instructions(sentences: Sentences, lexicon: Lexicon) -> Sentences:
    kept = [sentence for sentence in sentences if not _is_instruction(sentence, lexicon)]
    # With no other question, "What is the number sentence?" is what is asked.
    unasked = asks(sentences[-1][:1], lexicon) and not any(asks(each, lexicon) for each in kept)
    return sentences if unasked or not kept else kept


def _is_instruction(sentence: list[Token], lexicon: Lexicon) -> bool:
    """Every word must be one of schoolwork, so "Include the driver" is no instruction."""
    words = [token.word for token in sentence if token.kind != "mark"]
    if not words or not lexicon.has("schoolwork_opener", words[0]):
        return False
    if len(words) < 3 and asks(sentence, lexicon):
        return False
    points = any(a == "the" and lexicon.has("picture", b) for a, b in pairwise(words))
    known = lexicon.classes["schoolwork_opener"] | lexicon.classes["schoolwork_word"]
    return not points and known.issuperset(words)


def without_heading(sentences: Sentences, text: str, lexicon: Lexicon) -> Sentences:
    """ "Gardening Rosa bought…", "Electric car An electric car…", "Challenge: Leo has…"."""
    first, *others = sentences
    if not first[0].capital or first[0].word in lexicon.names:
        return sentences
    heading = [first[0], *takewhile(lambda t: t.kind == "word" and not t.capital, first[1:])]
    rest = first[len(heading) :]
    if len(heading) > _LONGEST_HEADING or len(rest) < 3 or not _is_a_topic(heading, lexicon):
        return sentences
    later = [token for sentence in (rest[1:], *others) for token in sentence]
    if rest[0].word == ":":
        # Where there are more colons, each heading says whose its amounts are.
        sole = ":" not in words_of(later) and {*words_of(heading)}.isdisjoint(words_of(later))
        return [rest[1:], *others] if sole and rest[1].capital else sentences
    opens = text[rest[0].span[0]].isupper() and _opens_a_sentence(heading, rest, later, lexicon)
    return [rest, *others] if opens else sentences


def _is_a_topic(heading: list[Token], lexicon: Lexicon) -> bool:
    last = lexicon.entry(heading[-1].word)
    names_a_thing = bool(last.noun) or heading[-1].word.endswith("ing")
    return names_a_thing and all(
        lexicon.entry(token.word).known
        and (is_open(token, lexicon) or token.word.endswith("ing"))
        and token.word not in lexicon.closed
        and not tells_a_time(token.word, lexicon)
        and not lexicon.has("title", token.word)
        for token in heading
    )


def _opens_a_sentence(
    heading: list[Token], rest: list[Token], later: list[Token], lexicon: Lexicon
) -> bool:
    opening, following = rest[:2]
    if opening.word == "a":
        # "Brand A costs…" and "Brand A rice…, Brand B rice…" are names.
        lettered = any(t.capital and t.word in ("b", "c") for t in later)
        acts = may_act(following, lexicon) and following.word.endswith(("s", "ed"))
        return is_open(following, lexicon) and not (lettered or acts)
    if opening.kind == "number":
        return opening.spelled and not lexicon.has("label_noun", heading[-1].word)
    if opening.word in lexicon.closed:
        return opening.word != "i" and opening.word not in lexicon.names
    entry = lexicon.entry(heading[-1].word)
    describes = entry.adjective or lexicon.nouns.class_of(entry.noun) in ("person", "animal")
    acts = any(may_act(token, lexicon) for token in heading[1:]) or any(
        "base" in forms for forms in lexicon.entry(heading[0].word).verbs.values()
    )
    repeated = any(t.capital and t.word == heading[0].word for t in later)
    return opening.word in lexicon.names and not (describes or acts or repeated)
