"""Puzzles about two numbers, told by their sum and by how they differ."""

from itertools import pairwise

from engine.core.refusal import Span
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.story.story import Target, Var
from engine.text.token import Token

_CUES = {
    **dict.fromkeys(("sum", "total", "add", "added", "together"), "sum"),
    **dict.fromkeys(("difference", "differ", "taken", "subtracted"), "gap"),
}
LARGER = frozenset({"larger", "bigger", "greater", "largest", "biggest", "higher"})
SMALLER = frozenset({"smaller", "lesser", "smallest", "lower"})
# Any other word may change the puzzle, so it is left to the grammar.
_PLAIN = frozenset(
    [
        "i",
        "am",
        "is",
        "are",
        "thinking",
        "think",
        "of",
        "have",
        "has",
        "had",
        "a",
        "an",
        "the",
        "their",
        "they",
        "them",
        "its",
        "it",
        "and",
        "when",
        "if",
        "number",
        "numbers",
        "whole",
        "one",
        "other",
        "from",
        "to",
        "up",
        "by",
        "result",
        "answer",
        "gives",
        "give",
        "make",
        "makes",
        "get",
        "you",
        "what",
        "which",
        "find",
        "work",
        "out",
        "than",
        "more",
        "less",
        "times",
        "as",
        "big",
        "large",
        "between",
        ",",
        "#",
        "two",
    ]
)


def ask_two_numbers(reader: Reader, sentences: list[list[Token]], span: Span) -> bool:
    """False unless every word belongs to such a puzzle."""
    story = reader.story
    tokens = [token for sentence in sentences for token in sentence]
    strange = story.words - _PLAIN - _CUES.keys() - LARGER - SMALLER - reader.names
    counts = [t for t, after in pairwise(tokens) if t.value == 2 and "number" in after.word]
    labels = [t for t in tokens if t in counts or (t.spelled and t.value == 1)]
    places = [at for at, t in enumerate(tokens) if t.kind == "number" and t not in labels]
    facts = {_role(tokens, at, places): tokens[at] for at in places}
    asking = {token.word for token in sentences[-1]}
    sizes = [at for at, words in enumerate((LARGER, SMALLER)) if words & asking]
    if (
        strange
        or not counts
        or len(places) != 2
        or facts.keys() not in ({"sum", "gap"}, {"sum", "times"})
    ):
        return False
    if len(sizes) != 1 or asking & {"#", *_CUES} or (facts.get("times", counts[0]).value or 0) < 1:
        return False
    pair = [
        story.new_var(Var(f"the {size} number", "", divisible=True))
        for size in ("larger", "smaller")
    ]
    for label in labels:
        story.name_only(label.span, "it only counts or picks out the numbers")
    total = story.number(facts["sum"].value, facts["sum"].span, "the sum")
    story.sum("partition", total, ((1, at) for at in pair), facts["sum"].span, "sum")
    if gap := facts.get("gap"):
        given = story.number(gap.value, gap.span, "the difference")
        story.sum("difference", pair[0], ((1, pair[1]), (1, given)), gap.span, "difference")
    else:
        factor = story.number(facts["times"].value, facts["times"].span, "how many times")
        story.product("scale", pair[0], (factor, pair[1]), facts["times"].span, "times")
    story.spent |= {token.span for token in tokens}
    story.target = Target(
        (pair[sizes[0]],), span, f"{story.label(pair[sizes[0]]).capitalize()} is {{}}"
    )
    return True


def _role(tokens: list[Token], at: int, places: list[int]) -> str:
    following = [token.word for token in tokens[at + 1 : at + 3]]
    if following[:1] == ["times"]:
        return "times" if following[1:] in (["the"], ["as"]) else ""
    if following[1:] == ["than"]:
        return "gap"
    start = places[0] + 1 if at != places[0] else 0
    cues = {_CUES[token.word] for token in tokens[start:at] if token.word in _CUES}
    return cues.pop() if len(cues) == 1 else ""
