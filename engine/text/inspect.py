"""Questions about typed words that need no parse."""

from fractions import Fraction

from engine.core.refusal import CannotRead, Span
from engine.text.clocks import HALF_DAY, clock_at
from engine.text.lexicon import Lexicon
from engine.text.numerals import DENOMINATORS, POWERS, group_size, tokens_in
from engine.text.problem import problem_of
from engine.text.sentences import read_sentences
from engine.text.set_phrases import clock_in_words


def unknown_words(text: str, lexicon: Lexicon) -> tuple[Span, ...]:
    """Where the lexicon lacks a word. A capital marks a name, which is never unknown."""
    try:
        sentences = read_sentences(problem_of(text, lexicon), lexicon)
    except CannotRead as error:
        return (error.span,) if error.span else ()
    tokens = [token for sentence in sentences for token in sentence if token.kind == "word"]
    names = {token.word for token in tokens if token.capital}
    return tuple(t.span for t in tokens if t.word not in names and not lexicon.knows(t.word))


def values_in(typed: str, lexicon: Lexicon) -> tuple[Fraction, ...]:
    """Every value that these words can be worth, read apart from the rest of the problem."""
    # "A third" is a number only before "of", and "one and a half" only when it is not.
    return (*_values(typed, lexicon), *_values(f"{typed} of", lexicon))


def _values(typed: str, lexicon: Lexicon) -> tuple[Fraction, ...]:
    try:
        tokens = tokens_in(typed)
    except CannotRead:
        return ()
    values = [token.value for token in tokens if token.value is not None]
    words = [token.word for token in tokens]
    if clock := clock_in_words(tokens, 0):
        values += [token.value for token in clock[1] if token.value]
    for word in words:
        for stem in (word, word[:-1]):
            values += [lexicon.multipliers[stem]] if stem in lexicon.multipliers else []
        part = word.removesuffix("s")
        values += [Fraction(size)] if (size := group_size(word) or group_size(word + "s")) else []
        values += [Fraction(POWERS[part])] if part in POWERS else []
        values += [Fraction(1, POWERS[part[:-2]])] if part[:-2] in POWERS else []
        values += [Fraction(1, DENOMINATORS[part])] if part in DENOMINATORS else []
    if {"am", "pm", "o'clock"} & set(words) and (time := clock_at(tokens, 0)):
        values += [time[0], time[0] % HALF_DAY, time[0] % HALF_DAY + HALF_DAY]
    return tuple(values)
