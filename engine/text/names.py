"""Which words of a problem are names."""

from engine.text.lexicon import Lexicon
from engine.text.token import Token


def names_in(sentences: list[list[Token]], lexicon: Lexicon) -> frozenset[str]:
    """Capitalised words, unless the capital only opens a sentence; and listed given names."""
    names = set()
    words = {
        token.word
        for sentence in sentences
        for token in sentence
        if not token.capital or token.word in ("he", "she")
    }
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
            if word[0].isalpha() and word.upper() == word:
                names.add(word)  # its script has no capitals
            elif token.capital:
                if (
                    listed
                    or not entry.known
                    or (at > 0 and not entry.adverb)
                    or _acts_as_name(sentence, words, lexicon)
                    or (
                        entry.plural
                        and sentence[1:2]
                        and sentence[1].word in ("is", "has")
                        and word not in words
                        and (bool(words & {"he", "she"}) or entry.noun in lexicon.closed)
                    )
                ):
                    names.add(word)
            elif listed and (
                not cased or not (entry.noun or entry.verbs or word in lexicon.closed)
            ):
                names.add(word)
    return frozenset(names | _months_that_act(sentences, lexicon))


def _months_that_act(sentences: list[list[Token]], lexicon: Lexicon) -> set[str]:
    """June is a girl, noted as "june acts", if she is a subject and no month dates anything."""
    months = [
        (sentence[at - 1].word if at else "", token.word)
        for sentence in sentences
        for at, token in enumerate(sentence)
        if token.capital and lexicon.has("month", token.word)
    ]
    if any(before in ("in", "of", "by", "during", "last", "since", "for") for before, _ in months):
        return set()
    subjects = {word for before, word in months if before in ("", "aunt", "great-aunt")}
    return {f"{word} acts" for word in subjects if len({word for _, word in months}) == 1}


def _acts_as_name(sentence: list[Token], uncapitalised: set[str], lexicon: Lexicon) -> bool:
    """ "Wren lined up her toys" opens with a name, though a wren is a bird."""
    word, entry = sentence[0].word, lexicon.entry(sentence[0].word)
    common = (
        entry.plural
        or entry.adverb
        or lexicon.has("mass_noun", word)
        or lexicon.has("time_noun", word)
        or word.endswith("ing")
        or word in uncapitalised
    )
    following = sentence[1].word if len(sentence) > 1 else ""
    acts = following in ("'s", "and") or (
        following.isalpha()
        and any(forms & {"s", "past"} for forms in lexicon.entry(following).verbs.values())
    )
    person = bool(uncapitalised & {"he", "she", "his", "her", "him"})
    return (
        not common
        and acts
        and person
        and not lexicon.has("title", word)
        and not lexicon.has("male", word)
        and not lexicon.has("female", word)
    )
