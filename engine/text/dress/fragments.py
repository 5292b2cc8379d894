"""Supplies the verb that a fragment leaves out: "8 birds." and "How many left?"."""

from itertools import chain, pairwise

from engine.text.dress.words import Sentences, is_open, may_act, supplied, words_of
from engine.text.lexicon import Lexicon
from engine.text.signs import token_at
from engine.text.token import Token

_PLACING = ("in", "on", "at", "under", "inside", "outside", "by", "near", "with")
_LOSING = ("use", "give", "remove", "go", "fall")
_AFTER_LEFT = ("", "over", "now", "altogether", "in")


def fragments_filled(sentences: Sentences, lexicon: Lexicon) -> Sentences:
    filled: Sentences = []
    # After a sentence with a verb, a bare amount may share that verb: "She buys 3 pens. 2 rulers."
    listing = True
    for sentence in sentences:
        sentence = _tally_told(sentence, lexicon) if listing else sentence
        words = words_of(sentence)
        pairs = enumerate(pairwise(words))
        at = next(
            (n for n, pair in pairs if pair in (("how", "many"), ("how", "much"))), len(words)
        )
        told, question = sentence[:at], sentence[at:]
        bare = told[: len(told) - (words[at - 1] == ",")]
        if _only_counts(bare, lexicon) and (listing or {"each", "every"} & {*words}):
            filled.append(
                supplied("there is" if told[0].value == 1 else "there are", told[0]) + bare
            )
            told = []
        elif words == ["#", "left"] and listing and not _can_walk([*chain(*filled)], lexicon):
            told = [told[0], *supplied("are", told[1]), told[1]]
        elif "#" in words:
            listing = False
        if question and (not told or told[-1].word in (",", "so")):
            question = _asked_in_full(question, [*chain(*filled, told)], lexicon)
        if told or question:
            filled.append(told + question)
    return filled


def _tally_told(sentence: list[Token], lexicon: Lexicon) -> list[Token]:
    """ "Drums: 3" is "3 drums"."""
    name, colon, number = sentence[:-2], token_at(sentence, len(sentence) - 2), sentence[-1]
    if not (name and colon.word == ":" and number.kind == "number" and number.value != 1):
        return sentence
    if _noun_end(name, 0, True, lexicon) < len(name):
        return sentence
    return [number, *supplied(" ".join(words_of(name)), number)]


def _only_counts(tokens: list[Token], lexicon: Lexicon) -> bool:
    """ "6 snails on a pot and 3 on the path": amounts and their places, and no verb."""
    at = 0
    while token_at(tokens, at).kind == "number" and not tokens[at].fraction:
        end = _noun_end(tokens, at + 1, tokens[at].value != 1, lexicon)
        placed = _places_end(tokens, end, lexicon)
        if placed == at + 1:
            return False
        if placed == len(tokens):
            return True
        at = placed + (token_at(tokens, placed).word == ",")
        at += token_at(tokens, at).word == "and"
        if at == placed:
            return False
    return False


def _noun_end(tokens: list[Token], at: int, plural: bool | None, lexicon: Lexicon) -> int:
    """Where a noun of that number ends, with what describes it and any "of"; `at` if none does."""
    end = at
    while is_open(token := token_at(tokens, end), lexicon):
        entry = lexicon.entry(token.word)
        following = token_at(tokens, end + 1)
        same = lexicon.has("same_plural", entry.noun) and not is_open(following, lexicon)
        last = entry.plural or same or not is_open(following, lexicon)
        # A verb after a plural subject has no "s", so "3 flies" holds none.
        counted = bool(plural) and (entry.plural or same)
        if may_act(token, lexicon) and not counted:
            alone = last and end == at and not plural and token.word == entry.noun
            if not (alone or (entry.adjective and not last)):
                return at
        end += 1
        if last:
            if not entry.noun or not (same or plural is None or entry.plural == plural):
                return at
            if following.word == "of":
                size = end + 1 + (token_at(tokens, end + 1).kind == "number")
                inner = _noun_end(tokens, size, None, lexicon)
                return inner if inner > end + 1 else at
            return end
    return at


def _places_end(tokens: list[Token], at: int, lexicon: Lexicon) -> int:
    """Where a run of phrases such as "in each bag" and "on 3 ants" ends."""
    while token_at(tokens, at).word in _PLACING:
        opening = token_at(tokens, at + 1)
        if tokens[at].word == "in" and opening.word in ("all", "total"):
            at += 2
            continue
        counted = opening.kind == "number"
        opens = counted or any(lexicon.has(k, opening.word) for k in ("determiner", "possessive"))
        start = at + 1 + opens
        end = _noun_end(tokens, start, opening.value != 1 if counted else None, lexicon)
        if end == start:
            end += token_at(tokens, start).word == "other"
            if end == start and opening.word != "each":
                return at
        at = end
    return at


def _asked_in_full(question: list[Token], story: list[Token], lexicon: Lexicon) -> list[Token]:
    much = question[1].word == "much"
    start = 2 + (token_at(question, 2).word in ("more", "fewer", "less"))
    end = _noun_end(question, start, None if much else True, lexicon)
    unit = lexicon.units.named(token_at(question, start).word)
    end = max(end, start + bool(unit))
    asked, rest = question[:end], question[end:]
    words = words_of(rest)
    if words == ["each"] and not much:
        return [*asked, *supplied("does", rest[0]), *rest, *supplied("get", rest[0])]
    if len(rest) == 1 and _is_only_a_participle(rest[0], lexicon):
        return asked + supplied("was" if much else "were", rest[0]) + rest
    if words[:1] == ["for"] and _asks_a_price(question[start:end], much, story, lexicon):
        acts = any(may_act(t, lexicon) and not lexicon.entry(t.word).noun for t in rest)
        bought = [*supplied("do", rest[0]), *rest[1:], *supplied("cost", rest[-1])]
        return question if acts or len(rest) == 1 else asked + bought
    if words[:1] == ["left"] and (
        token_at(rest, 1).word not in _AFTER_LEFT or _may_have_gone(story, lexicon)
    ):
        return question
    if {"altogether", "together", "total", "all"} & {*words} and _is_drawn_on(story, lexicon):
        return question
    at = 0
    while at < len(rest):
        if lexicon.has("bare_question_word", words[at]):
            at += 1
        elif words[at : at + 2] == ["at", "first"]:
            at += 2
        elif words[at] == "than" and at + 1 < len(rest) == _noun_end(rest, at + 1, True, lexicon):
            at = len(rest)
        elif (after := _places_end(rest, at, lexicon)) > at:
            at = after
        else:
            return question
    if len(question) == start or "#" not in words_of(story):
        return question
    verb = "were" if "first" in words else "is" if much else "are"
    if words[:1] == ["than"]:
        return question + supplied(f"{verb} there", question[-1])
    return asked + supplied(f"{verb} there", asked[-1]) + rest


def _is_only_a_participle(token: Token, lexicon: Lexicon) -> bool:
    """ "How many eaten?" has no other sense, as "How many passed?" has."""
    return {form for forms in lexicon.entry(token.word).verbs.values() for form in forms} == {
        "done"
    }


def _asks_a_price(noun: list[Token], much: bool, story: list[Token], lexicon: Lexicon) -> bool:
    def is_money(token: Token) -> bool:
        return lexicon.units.measures(lexicon.units.named(token.word)) == "money"

    return any(map(is_money, story)) and all(map(is_money, noun)) and (much or bool(noun))


def _is_drawn_on(story: list[Token], lexicon: Lexicon) -> bool:
    """After "He has $9. He spends $2 and $3", "in all" could be what is left or what is spent."""
    held = False
    for token in story:
        verbs = lexicon.entry(token.word).verbs if may_act(token, lexicon) else {}
        if held and any(lexicon.verbs.sense(verb) in _LOSING for verb in verbs):
            return True
        held = held or not {"be", "have"}.isdisjoint(verbs)
    return False


def _may_have_gone(story: list[Token], lexicon: Lexicon) -> bool:
    """Whether "How many left?" could ask how many went away."""
    words = words_of(story)
    recounted = not {"left", "leave", "now", "still", "remain", "remained"}.isdisjoint(words)
    return _can_walk(story, lexicon) and (recounted or words.count("#") > 2)


def _can_walk(story: list[Token], lexicon: Lexicon) -> bool:
    nouns = (lexicon.entry(token.word) for token in story)
    return any(
        (entry.plural or lexicon.has("same_plural", entry.noun))
        and lexicon.nouns.class_of(entry.noun) in ("person", "animal")
        for entry in nouns
    )
