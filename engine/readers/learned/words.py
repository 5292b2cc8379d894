"""A problem as the network sees it: words with numbers and names masked. Training shares this."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from engine.text.figures import Figure
from engine.text.lexicon import Lexicon
from engine.text.token import Token
from engine.working.sources import Sources
from engine.working.tree import Leaf, Operator

OPERATORS: tuple[Operator, ...] = (
    "+", "*", "gcd", "lcm", "max", "min", "most", "least",
    "-", "/", "up", "down", "rem", "round", "ratio", "pair",
)  # fmt: skip
SYMMETRIC = 8  # the first so many take their operands in either order
MOST_STEPS = 8
# Constants with a vector of their own. Any other shares the last.
CONSTANTS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 25, 36, 52, 60, 100, 180, 365, 1000, 0)
TAGS = (
    "", "#name", "#number", "#fraction", "#percent", "#clock", "#term", "#worded", "#ordinal",
    "have", "get", "make", "give", "use", "put", "remove", "share", "come", "go", "rise", "fall",
    "do", "need", "cost", "be", "person", "animal", "food", "object", "plant", "place", "group",
    "money", "length", "weight", "volume", "time", "#more", "#less", "#plural",
)  # fmt: skip
FLAGS = 6
_TAG_IDS = {tag: at for at, tag in enumerate(TAGS)}
_STAND_INS = {"male": "john", "female": "mary"}
_MASKS = {"fraction": "fraction", "clock": "clock"}


class Word(NamedTuple):
    """`lemma` is "" for a word of grammar. `figure` is its place among the figures, or -1."""

    text: str
    lemma: str = ""
    tags: tuple[int, int] = (0, 0)
    figure: int = -1
    asked: bool = False
    capital: bool = False


Sentences = Sequence[Sequence[Word]]


def sentences_of(sources: Sources) -> list[list[Word]]:
    problem, lexicon = sources.problem, sources.lexicon
    starts: dict[int, list[tuple[int, Figure]]] = {}
    for index, figure in enumerate(problem.figures):
        starts.setdefault(figure.tokens.start, []).append((index, figure))
    inside = {at for figure in problem.figures for at in figure.tokens[1:]}

    def words_at(at: int, opens: bool) -> Iterator[Word]:
        token, asked = problem.tokens[at], at in problem.question
        if at in starts:
            for place, (index, figure) in enumerate(starts[at]):
                yield from [Word(":", asked=asked)] * bool(place)
                tags = (_TAG_IDS[f"#{figure.kind}"], 0)
                yield Word(_mask(figure, token), f"#{figure.value}", tags, index, asked)
        elif problem.is_name(token, lexicon):
            stand_in = _STAND_INS.get(lexicon.names.get(token.word, ""), "alex")
            common = token.word not in lexicon.names and lexicon.entry(token.word).known
            text = token.word if common else stand_in
            yield Word(text, lexicon.singular(token.word), (_TAG_IDS["#name"], 0), -1, asked, True)
        elif at not in inside:
            word = lexicon.model_of(token.word)
            yield Word(word, *_analysed(word, lexicon), -1, asked, token.capital > opens)

    return [
        [word for at in sentence for word in words_at(at, at == sentence.start)]
        for sentence in problem.sentences
    ]


def _mask(figure: Figure, token: Token) -> str:
    """A number's size is hidden, so that only the words can decide what is done with it."""
    if figure.kind in ("worded", "ordinal"):
        return token.word if token.word.isalpha() else "tenth"
    if figure.value == Fraction(1, 2) and figure.kind == "fraction":
        return "half"
    # The word "one" often counts nothing, but the numeral is an amount like any other.
    return _MASKS.get(figure.kind, "one" if figure.value == 1 and token.spelled else "5")


@lru_cache(maxsize=20_000)
def _analysed(word: str, lexicon: Lexicon) -> tuple[str, tuple[int, int]]:
    """The lemma, and a tag for the word as a verb and another for it as anything else."""
    if unit := lexicon.units.named(word):
        return unit, (0, _TAG_IDS.get(lexicon.units.measures(unit), 0))
    if scale := lexicon.comparatives.get(word):
        return "", (0, _TAG_IDS["#more" if scale.sign > 0 else "#less"])
    if word in lexicon.closed or word in ("many", "much") or not word[0].isalpha():
        return "", (0, 0)
    entry = lexicon.entry(word)
    verb = "" if entry.rare_verb else next(iter(entry.verbs), "")
    noun = "" if entry.rare_noun else entry.noun
    kind = _TAG_IDS.get(lexicon.nouns.class_of(noun), 0) or _TAG_IDS["#plural"] * entry.plural
    lemma = "" if verb in ("be", "do") else verb or entry.noun or word
    return lemma, (_TAG_IDS.get(lexicon.verbs.sense(verb), 0), kind if noun else 0)


def constants_of(sources: Sources) -> list[Leaf]:
    """One leaf for each value that the problem lets a working bring in."""
    first = {known.value: known.name for known in reversed(sources.known)}
    return [Leaf(value, fact=first[value]) for value in sorted(first)]


def constant_id(value: Fraction) -> int:
    return CONSTANTS.index(int(value)) if value in CONSTANTS else len(CONSTANTS) - 1


@dataclass(frozen=True, slots=True)
class Features:
    """One entry a word, but `places`, which has one a figure. Equal `lemmas` mean the same word."""

    words: list[Word]
    flags: list[tuple[bool, ...]]
    lemmas: list[int]
    sentences: list[int]
    places: list[int]


def features_of(sentences: Sentences) -> Features:
    words = [word for sentence in sentences for word in sentence]
    numbered = [index for index, sentence in enumerate(sentences) for _ in sentence]
    asking = {index for word, index in zip(words, numbered, strict=True) if word.asked}
    sides = [{word.lemma for word in words if word.asked != asked} - {""} for asked in (0, 1)]
    ids: dict[str, int] = {}
    return Features(
        words,
        [
            (w.asked, index in asking, w.lemma in sides[w.asked], w.capital, w.figure >= 0, content)
            for w, index in zip(words, numbered, strict=True)
            for content in (bool(w.lemma) and w.figure < 0,)
        ],
        [ids.setdefault(w.lemma, at) if w.lemma else at for at, w in enumerate(words)],
        numbered,
        [at for at, word in enumerate(words) if word.figure >= 0],
    )
