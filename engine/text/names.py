"""Which words of a problem are names."""

from engine.lexicon import Lexicon
from engine.text.token import Token


def names_in(sentences: list[list[Token]], lexicon: Lexicon) -> frozenset[str]:
    """Capitalised words, unless the capital only opens a sentence; and listed given names."""
    names = set()
    cased = any(token.capital for sentence in sentences for token in sentence)
    for sentence in sentences:
        for at, token in enumerate(sentence):
            word = token.word
            if token.kind != "word" or lexicon.has("weekday", word.removesuffix("s")):
                continue
            listed = word in lexicon.names
            if not listed and (word in lexicon.closed or lexicon.has("month", word)):
                continue
            entry = lexicon.entry(word)
            if token.capital:
                if listed or not entry.known or (at > 0 and not entry.adverb):
                    names.add(word)
            elif listed and (not cased or not (entry.noun or entry.verbs)):
                names.add(word)
    return frozenset(names)
