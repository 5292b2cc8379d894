"""Tidies tokens and splits them into sentences."""

import unicodedata
from dataclasses import replace

from engine.core import limits
from engine.core.refusal import CannotRead
from engine.text.doubts import plainly_denied, plainly_doubted, plainly_settled
from engine.text.dress import in_full
from engine.text.dress.blanks import with_blank_read
from engine.text.lexicon import Lexicon
from engine.text.problem import Problem
from engine.text.set_phrases import plainly
from engine.text.signs import CURRENCY_SIGNS, token_at, touch
from engine.text.thresholds import promoted
from engine.text.token import Token

_ENDS = (".", "?", "!")
_IS_CONTRACTED = ("what", "it", "that", "there", "he", "she", "who", "here", "how")
_UNIT_WORDS = {
    "mph": ("miles", "per", "hour"),
    "kph": ("km", "per", "hour"),
    "mpg": ("miles", "per", "gallon"),
}
_LETTER_SIGNS = {"p": "₱", "n": "₦"}
_DEGREES = ("°", "degree", "degrees")
_SYMBOL_WORDS = {"&": "and", "×": "by"}


def read_sentences(problem: Problem, lexicon: Lexicon) -> list[list[Token]]:
    cleaned = problem.cleaned
    _check_whole(problem, lexicon)
    tokens = plainly(_tidy(with_blank_read(problem, lexicon), lexicon), lexicon)
    if not any(map(str.islower, cleaned)):
        tokens = [replace(token, capital=False) for token in tokens]
    sentences = _split(tokens, cleaned, lexicon)
    _check_size(sentences)
    sentences = in_full(sentences, cleaned, lexicon)
    settled = (plainly_settled(plainly_doubted(sentence)) for sentence in sentences)
    return [promoted(plainly_denied(sentence, lexicon), lexicon) for sentence in settled]


def _check_whole(problem: Problem, lexicon: Lexicon) -> None:
    """Refuses most numbers below zero, and a number or a word that has come apart."""
    tokens = list(problem.tokens)
    words = {token.word for token in tokens}
    for at, token in enumerate(tokens):
        if (token.value or 0) < 0 and not _is_a_level_of_cold(tokens, at, lexicon):
            raise CannotRead("unread_phrase", token.span, "Only a temperature may be below zero.")
        if token.kind == "word" and "-" in token.word and token.word.replace("-", "") in words:
            raise CannotRead("unread_phrase", token.span, "It is also written without a hyphen.")
        second, unit, after = (token_at(tokens, at + step) for step in (1, 2, 3))
        # "3 4 kg bags" counts bags, but "3 4 kg of flour" may have lost the line of a fraction.
        if (
            token.kind == second.kind == "number"
            and not (token.spelled or second.spelled or second.attached)
            and problem.cleaned[token.span[1] : second.span[0]] == " "
            and lexicon.units.named(unit.word)
            and (after.word == "of" or after.word in ("", *_ENDS))
        ):
            raise CannotRead("ambiguous_number", (token.span[0], second.span[1]))


def _is_a_level_of_cold(tokens: list[Token], at: int, lexicon: Lexicon) -> bool:
    """ "It was -3°C" is plain, but "it dropped -3°C" and "twice as cold" are not."""
    earlier, last = token_at(tokens, at - 2).word, token_at(tokens, at - 1).word
    level = lexicon.has("before_a_level", last) or (earlier, last) == ("temperature", "of")
    scaled = any(t.word in lexicon.multipliers or t.word == "times" or t.fraction for t in tokens)
    moved = earlier in ("drop", "fall", "rise", "change", "increase", "decrease") and last != "to"
    return level and token_at(tokens, at + 1).word in _DEGREES and not (scaled or moved)


def _tidy(tokens: list[Token], lexicon: Lexicon) -> list[Token]:
    tidy: list[Token] = []
    quoted = False
    for at, token in enumerate(tokens):
        word = token.word
        last = tidy[-1] if tidy else Token("", (0, 0), "mark")
        following = tokens[at + 1] if at + 1 < len(tokens) else Token("", (0, 0), "mark")
        if word == "'":
            if not quoted and last.word.endswith("s") and last.kind == "word":
                tidy.append(replace(token, word="'s"))
            else:
                quoted = not quoted
        elif word == "'s" and last.word in _IS_CONTRACTED:
            tidy.append(Token("is", token.span))
        elif word == "." and _abbreviates(last, following, tidy, lexicon):
            continue
        elif word == "everyday" and not lexicon.entry(following.word).noun:
            tidy += [Token("every", token.span), Token("day", token.span)]
        elif word == "out" and following.word == "of" and last.kind == "number":
            continue
        elif (
            word in ("go", "out")
            and following.word in (".", ",", "and")
            and (let := next((t for t in tidy[-6:] if t.word in ("let", "lets")), None))
        ):
            tidy[tidy.index(let)] = replace(
                let, word="released" if let.word == "let" else "releases"
            )
        elif word == "that" and following.capital and _lacks_than(tidy):
            tidy.append(replace(token, word="than"))
        elif word == "bench" and following.word.startswith("press"):
            continue
        elif word in _UNIT_WORDS:
            tidy += [Token(part, token.span) for part in _UNIT_WORDS[word]]
        elif word == "/" and last.kind == "word" and following.kind == "word":
            tidy.append(Token("per", token.span))
        elif word in ("²", "³") and lexicon.units.named(last.word):
            tidy.insert(-1, Token("square" if word == "²" else "cubic", last.span))
        elif word in ("%", "¢", "°", *CURRENCY_SIGNS, *_SYMBOL_WORDS):
            tidy.append(Token(_SYMBOL_WORDS.get(word, word), token.span))
        elif (
            token.spelled
            and token.value == 1
            and following.word == "for"
            and {"rent", "hire"} & lexicon.entry(last.word).verbs.keys()
        ):
            tidy.append(Token("it", token.span))
        elif (
            token.spelled
            and token.value == 1
            and _follows_the_and_an_adjective(tidy, following, lexicon)
        ):
            tidy.append(Token("one", token.span))
        elif token.spelled and token.value == 1 and _stands_for_noun(last, following, lexicon):
            if last.word == "no":
                tidy[-1] = Token("nobody", (last.span[0], token.span[1]))
            else:
                tidy.append(Token("this" if last.word in ("", *_ENDS) else "one", token.span))
        elif (
            last.word == "-"
            and len(tidy) > 1
            and len(tidy[-2].word) == 1
            and tidy[-2].word.isalpha()
            and token.kind == "word"
        ):
            tidy[-2:] = [Token(f"{tidy[-2].word}-{word}", (tidy[-2].span[0], token.span[1]))]
        elif touch(last, token) and _continues_a_word(last, token):
            tidy[-1] = replace(last, word=last.word + word, span=(last.span[0], token.span[1]))
        elif _is_lettered_price(last, token):
            tidy[-1:] = [token, Token(_LETTER_SIGNS[last.word], (last.span[0], token.span[1]))]
        elif word == "cent" and last.word == "per":
            tidy[-1] = Token("percent", (last.span[0], token.span[1]))
        elif word in ("fahrenheit", "celsius", "f", "c") and last.word in ("°", "degrees"):
            tidy[-1] = replace(last, span=(last.span[0], token.span[1]))
        elif last.kind == "number" and last.attached and "-" in word:
            tidy += [Token(part, token.span) for part in word.split("-")]
        elif (
            word == ")"
            and len(tidy) > 2
            and tidy[-2].word == "("
            and lexicon.units.named(last.word)
        ):
            del tidy[-2:]
        elif word == "as" and last.word == "well" and len(tidy) > 1 and tidy[-2].word == "as":
            tidy[-2:] = [Token("and", token.span)]
        elif word in (")", "]") and (opening := _bracketed_share(tidy)):
            tidy[opening] = Token("with", tidy[opening].span)
        elif word != '"':
            tidy.append(replace(token, word=lexicon.model_of(word)) if lexicon.taught else token)
    return tidy


def _is_lettered_price(letter: Token, number: Token) -> bool:
    """ "P85" and "N250" are pesos and naira, but "P6" is a class."""
    lettered = letter.capital and letter.word in _LETTER_SIGNS and touch(letter, number)
    return lettered and number.kind == "number" and (number.value or 0) >= 10


def _continues_a_word(last: Token, token: Token) -> bool:
    """The vowel signs of scripts such as Devanagari are scanned as marks of their own."""
    signs = (
        unicodedata.category(c).startswith("M") for c in (last.word[-1:] or " ", token.word[0])
    )
    return last.kind == "word" and any(signs) and (token.kind == "word" or not token.word.isascii())


def _bracketed_share(before: list[Token]) -> int | None:
    """Where the bracket opens in "3 boxes (12 sticks in each box", which means "with"."""
    for at in range(max(1, len(before) - 6), len(before) - 3):
        inside = [token.word for token in before[at + 1 :]]
        if before[at].word in ("(", "[") and inside[0] == "#" and inside[2:4] == ["in", "each"]:
            return at
    return None


def _lacks_than(before: list[Token]) -> bool:
    """ "5 more cards that Sam" is a common slip for "than"."""
    return [t.word for t in before[-3:-1]] in (["#", "more"], ["#", "fewer"], ["#", "less"])


def _stands_for_noun(last: Token, following: Token, lexicon: Lexicon) -> bool:
    """ "Each one", "the red one" and an opening "One day" count nothing."""
    if (
        last.kind == "word"
        and last.word not in lexicon.closed
        and lexicon.entry(last.word).adjective
        and (
            last.word in lexicon.comparatives
            or not any(map(lexicon.verbs.listed, lexicon.entry(last.word).verbs))
        )
        and (
            following.kind == "mark"
            or following.word
            in ("is", "has", "was", "had", "costs", "weighs", "holds", "cost", "weighed", "for")
        )
        and last.word not in ("only", "just")
    ):
        return True
    if (last.word == "," and following.word == "of") or (
        last.word in ("top", "bottom") and following.kind == "mark"
    ):
        return True
    if last.word == "no" or (last.word == "each" and not lexicon.units.named(following.word)):
        return True
    if not last.word or last.word in _ENDS:
        return (
            lexicon.has("time_noun", following.word) and not lexicon.units.named(following.word)
        ) or following.word == "day"
    if last.word in (
        "each",
        "every",
        "no",
        "the",
        "this",
        "which",
        "other",
        "another",
        "last",
        "first",
        "second",
    ):
        return (
            following.kind != "word"
            or not lexicon.entry(following.word).noun
            or (bool(lexicon.entry(following.word).verbs) and following.word.endswith(("s", "ed")))
            or following.word == "cost"
        )
    return False


def _abbreviates(last: Token, following: Token, before: list[Token], lexicon: Lexicon) -> bool:
    """Whether the full stop after `last` belongs to it, as in "Mrs." or "12 ft. board"."""
    if last.word in ("mr", "mrs", "ms", "dr", "st", "mt", "sq"):
        return True
    if len(last.word) == 1 and last.capital and len(before) > 1:
        initials = len(following.word) == 1 and following.span[0] == last.span[1] + 1
        return (
            lexicon.has("title", before[-2].word)
            or initials
            or (len(before[-2].word) == 1 and before[-2].capital and not following.capital)
        )
    short_unit = len(last.word) <= 3 and lexicon.units.named(last.word) not in ("", last.word)
    opens = following.word in ("how", "what", "he", "she", "it", "they", "the", "if", "")
    typed_in_capitals = any(token.capital for token in before)
    runs_on = following.kind != "number" and not following.capital and not opens
    return short_unit and last.word.isalpha() and runs_on and typed_in_capitals


def _split(tokens: list[Token], text: str, lexicon: Lexicon) -> list[list[Token]]:
    sentences: list[list[Token]] = [[]]
    unpunctuated = all(token.word != "." for token in tokens)
    for token in tokens:
        current = sentences[-1]
        if token.word in _ENDS:
            sentences.append([])
            continue
        if unpunctuated and current and token.kind == "number" and _ends_line(current, token, text):
            if lexicon.entry(current[-1].word).noun:
                sentences.append([])
        elif current and token.capital and current[-1].kind != "mark":
            # A capital on a small word, or after a line break, stands in for a missing full stop.
            new_line = _ends_line(current, token, text)
            small = token.word in (
                "how",
                "what",
                "he",
                "she",
                "if",
                "there",
                "then",
                "they",
                "each",
            )
            if small or (new_line and token.word in lexicon.closed and token.word != "i"):
                sentences.append([])
        sentences[-1].append(token)
    return [sentence for sentence in sentences if sentence]


def _ends_line(sentence: list[Token], following: Token, text: str) -> bool:
    return "\n" in text[sentence[-1].span[1] : following.span[0]]


def _check_size(sentences: list[list[Token]]) -> None:
    numbers = [sum(token.kind == "number" for token in sentence) for sentence in sentences]
    depth = deepest = 0
    for token in (token for sentence in sentences for token in sentence):
        depth = max(0, depth + (token.word in "([{") - (token.word in ")]}"))
        deepest = max(deepest, depth)
    for size, limit, what in (
        (deepest, limits.MAX_BRACKET_DEPTH, "brackets inside one another"),
        (len(sentences), limits.MAX_SENTENCES, "sentences"),
        (sum(numbers), limits.MAX_NUMBERS, "numbers"),
        (max(numbers, default=0), limits.MAX_SENTENCE_NUMBERS, "numbers in one sentence"),
        (max(map(len, sentences), default=0), limits.MAX_SENTENCE_WORDS, "words in one sentence"),
    ):
        if size > limit:
            raise CannotRead("too_large", None, f"A problem may have up to {limit} {what}.")


def _follows_the_and_an_adjective(before: list[Token], following: Token, lexicon: Lexicon) -> bool:
    """ "The new one will…" counts nothing, though "the last one pound" does."""
    words = [token.word for token in before[-2:]]
    acts = lexicon.has("auxiliary", following.word) or any(
        "s" in forms for forms in lexicon.entry(following.word).verbs.values()
    )
    return words[:1] == ["the"] and len(words) == 2 and lexicon.entry(words[1]).adjective and acts
