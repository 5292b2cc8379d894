"""Tries the guess that a name takes its usual pronoun, on problems that show the answer."""

from engine.core.refusal import CannotRead
from engine.text.lexicon import Lexicon
from engine.text.names import names_in
from engine.text.problem import problem_of
from engine.text.sentences import read_sentences

_SEXES = {
    **dict.fromkeys(("he", "him", "his", "himself"), "male"),
    **dict.fromkeys(("she", "her", "hers", "herself"), "female"),
}


def takes_usual_pronoun(text: str, lexicon: Lexicon) -> bool | None:
    """None unless one named person is all that a "he" or "she" of the problem can mean."""
    try:
        sentences = read_sentences(problem_of(text, lexicon), lexicon)
    except CannotRead:
        return None
    names = names_in(sentences, lexicon)
    words = {token.word for sentence in sentences for token in sentence} - names
    used = {_SEXES[word] for word in words & _SEXES.keys()}
    nouns = (lexicon.entry(word) for word in words if word.isalpha())
    others = any(
        not noun.plural and lexicon.nouns.class_of(noun.noun) in ("person", "animal")
        for noun in nouns
    )
    usual = lexicon.names.get(min(names), "either") if len(names) == 1 else "either"
    return None if others or not used or usual == "either" else used == {usual}
