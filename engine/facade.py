"""All that `tutor` may use of the engine. Importing it loads no pack and no reader."""

from collections.abc import Mapping
from fractions import Fraction

from engine import solve
from engine.core.model import Amount, Candidate, Clause, Number, Remark, Step
from engine.core.refusal import BLAME, NotAWorking, Refusal, Span
from engine.core.trace import Answer, EventKind, Hypothesis, Suggestion, Trace
from engine.explain import Explanation, realize, vocabulary
from engine.explain.diagnose import Diagnosis, Reply, diagnose, reply
from engine.explain.hints import Hint, hint_ladder, hints
from engine.explain.lesson import LessonStep
from engine.explain.marking import Mark, mark
from engine.explain.mistakes.rivals import Option, options
from engine.explain.models.picture import BarModel, Brace, Cell, Line, Row, Shape
from engine.explain.models.text import Run, draw_runs, draw_text
from engine.explain.notation import clause_mark, listed, quote, sentence
from engine.explain.summary import Summary, summarize
from engine.explain.telling import Telling
from engine.explain.views import Lesson, bar_model, lesson, values_of
from engine.ledger import FEWEST_OBSERVATIONS, SAME, Ledger, Pattern, Tally, load_ledger
from engine.replay import replay
from engine.text.numerals import CARDINALS
from engine.tracefile import TraceError, dump_trace, load_trace

__all__ = [
    "BLAME",
    "CARDINALS",
    "FEWEST_OBSERVATIONS",
    "SAME",
    "Amount",
    "Answer",
    "BarModel",
    "Brace",
    "Candidate",
    "Cell",
    "Clause",
    "Diagnosis",
    "EventKind",
    "Explanation",
    "Hint",
    "Hypothesis",
    "Ledger",
    "Lesson",
    "LessonStep",
    "Line",
    "Mark",
    "NotAWorking",
    "Number",
    "Option",
    "Pattern",
    "Refusal",
    "Remark",
    "Reply",
    "Row",
    "Run",
    "Shape",
    "Span",
    "Step",
    "Suggestion",
    "Summary",
    "Tally",
    "Telling",
    "Trace",
    "TraceError",
    "bar_model",
    "clause_mark",
    "count_in",
    "diagnose",
    "draw_runs",
    "draw_text",
    "dump_trace",
    "hint_ladder",
    "hints",
    "keyword_shortcuts",
    "knows",
    "lesson",
    "listed",
    "load_ledger",
    "load_trace",
    "mark",
    "options",
    "quote",
    "realize",
    "replay",
    "reply",
    "sentence",
    "solve",
    "summarize",
    "unknown_words",
    "values_of",
    "verb_of",
]


def unknown_words(text: str, taught: Mapping[str, str]) -> tuple[Span, ...]:
    from engine.text import inspect
    from engine.text.lexicon import load_lexicon

    return inspect.unknown_words(text, load_lexicon(taught))


def count_in(part: str, whole: str) -> Fraction | None:
    """How many `part` make one `whole`, if the packs say: ("cm", "metre"), ("legs", "spider")."""
    lexicon = vocabulary.lexicon()
    part, whole = (lexicon.units.named(word) or lexicon.singular(word) for word in (part, whole))
    return lexicon.units.count_in(
        part, "sterling" if (part, whole) == ("pence", "pound") else whole
    )


def verb_of(word: str) -> tuple[str, bool] | None:
    """A verb's plain form, and whether `word` is its past tense."""
    verbs = vocabulary.lexicon().entry(word.lower()).verbs
    return next(((verb, "past" in forms) for verb, forms in verbs.items() if forms - {"ing"}), None)


def keyword_shortcuts(trace: Trace, ledger: Ledger | None = None) -> tuple[Hypothesis, ...]:
    """What following a keyword would give, most reliable first, each with its track record in the
    ledger and, if the problem is solved, why it falls. They are not among the trace's rivals."""
    from engine import keywords

    return keywords.keyword_shortcuts(trace, load_ledger() if ledger is None else ledger)


def knows(word: str) -> bool:
    from engine.text.lexicon import load_lexicon

    return load_lexicon().knows(word)
