"""The numbers that a problem lets a working use without writing them: facts and counts."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, pairwise

from engine.core.model import Dimension
from engine.core.refusal import Span
from engine.text.lexicon import Lexicon
from engine.text.problem import Problem
from engine.working.tree import COUNTED

_WEEK = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
# Each can stand for one thing or person that no numeral counts.
_ONE = (
    "a", "an", "another", "i", "her", "his", "herself", "himself", "myself", "including", "other",
    "first", "last", "end", "ends", "between", "from", "through", "counting", "consecutive",
)  # fmt: skip
_SELDOM_USED = ("decimeter", "fortnight", "decade")


@dataclass(frozen=True, slots=True)
class Known:
    """`name` is a pack's fact, or `COUNTED` for the things listed at `span`.

    A fact is so many `part` in each `whole`; either may be "".
    """

    name: str
    value: Fraction
    label: str
    dimension: Dimension = ()
    part: str = ""
    whole: str = ""
    span: Span | None = None

    @property
    def converts(self) -> bool:
        return len(self.dimension) == 2


def known_numbers(problem: Problem, lexicon: Lexicon) -> tuple[Known, ...]:
    words = {token.word for token in problem.tokens}
    words |= {lexicon.singular(word) for word in words if word.isalpha()}
    words |= {f"#{figure.kind}" for figure in problem.figures}
    named = (
        Known(name, row.value, row.label, ((row.unit, 1),) if row.unit else (), row.unit)
        for name, row in lexicon.units.named_numbers.items()
        if not row.cues.isdisjoint(words)
    )
    units = units_in(problem, lexicon)
    facts = (*_conversions(units, lexicon), *_facts(words, lexicon))
    return (*facts, *named, *_counts(problem, lexicon))


def units_in(problem: Problem, lexicon: Lexicon) -> list[str]:
    """The units that the problem names or implies, those of its numbers first."""
    table = lexicon.units
    found = [unit for figure in problem.figures for unit in (figure.unit, figure.per)]
    for token in problem.tokens:
        word = token.word
        found += [table.named(word), table.implied.get(word, "")]
        if word[-1] == "s":
            found.append(table.implied.get(lexicon.singular(word), ""))
    if any(figure.kind == "clock" for figure in problem.figures):
        found += ["minute", "hour"]
    if "week" in found:
        found.append("day")
    if "cent" in found:
        found.append("dollar")
    return [unit for unit in dict.fromkeys(found) if unit in table and unit != "percent"]


def _conversions(units: list[str], lexicon: Lexicon) -> Iterator[Known]:
    table = lexicon.units
    pairs: dict[tuple[str, str], None] = {}
    for small, large in combinations(sorted(units, key=lambda unit: table[unit].size), 2):
        for pair in ((small, large), (large, small)):
            if table.count_in(*pair):
                ladder = [unit for unit in table.between(*pair) if unit not in _SELDOM_USED]
                pairs |= dict.fromkeys((pair, *pairwise(ladder)))
    for small, large in pairs:
        if value := table.count_in(small, large):
            label = f"the {table[small].plural} in 1 {singular_name(large)}"
            dimension = tuple(sorted(((small, 1), (large, -1))))
            yield Known(f"{small}:{large}", value, label, dimension, small, large)


def singular_name(unit: str) -> str:
    return {"sterling": "pound", "pence": "penny"}.get(unit, unit)


def _facts(words: set[str], lexicon: Lexicon) -> Iterator[Known]:
    table = lexicon.units
    for (part, whole), value in table.facts.items():
        shape = part == "side" and bool({whole, f"{whole[:-2]}ular", "equilateral"} & words)
        told = whole in words and (part in words or part in ("cent", "item"))
        if (shape or told) and whole not in table and whole != "whole":
            dimension = ((part, 1),) if part in table else ()
            label = f"the {lexicon.plural(part)} in a {whole}"
            yield Known(f"{part}:{whole}", value, label, dimension, part, whole)


def _counts(problem: Problem, lexicon: Lexicon) -> Iterator[Known]:
    tokens = problem.tokens
    groups = [
        [t.span for t in tokens if t.word in _ONE][:1],
        [figure.span for figure in problem.figures] if _asks_for_a_mean(problem) else [],
        list({t.word: t.span for t in tokens if t.word in _WEEK}.values()),
        list(
            {t.word: t.span for t in tokens if t.capital and problem.is_name(t, lexicon)}.values()
        ),
    ]
    seen = set()
    for count, span in (*((len(g), _around(g)) for g in groups if g), *_lists(problem)):
        if count not in seen and (count > 1 or span == _around(groups[0] or [(0, 0)])):
            seen.add(count)
            label = "one more" if count == 1 else "the number listed"
            yield Known(COUNTED, Fraction(count), label, span=span)


def _asks_for_a_mean(problem: Problem) -> bool:
    return any(token.word in ("average", "mean") for token in problem.tokens)


def _around(spans: list[Span]) -> Span:
    return min(start for start, _ in spans), max(end for _, end in spans)


def _lists(problem: Problem) -> Iterator[tuple[int, Span]]:
    """ "Red, blue and green" is 3, and "Monday to Friday" is 5."""
    for sentence in problem.sentences:
        words, span = problem.words(sentence), problem.span(sentence)
        for at, word in enumerate(words):
            if word in _WEEK and words[at + 1 : at + 2] in (["to"], ["through"], ["until"]):
                last = "".join(words[at + 2 : at + 3])
                if last in _WEEK:
                    yield (_WEEK.index(last) - _WEEK.index(word)) % 7 + 1, (0, len(problem.text))
        if "and" in words:
            last_and = len(words) - words[::-1].index("and") - 1
            if commas := words[: max(last_and - 1, 0)].count(","):
                yield commas + 2, span
                yield commas + 1, span
