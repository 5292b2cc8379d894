"""All that `tutor` may use of the engine. Importing it loads no pack and no reader."""

from collections.abc import Mapping

from engine import solve
from engine.core.model import Amount, Candidate, Clause, Number, Remark, Step
from engine.core.refusal import BLAME, NotAWorking, Refusal, Span
from engine.core.trace import Answer, EventKind, Hypothesis, Suggestion, Trace
from engine.explain import Explanation, realize
from engine.explain.diagnose import Diagnosis, Reply, diagnose, reply
from engine.explain.hints import Hint, hint_ladder, hints
from engine.explain.lesson import LessonStep
from engine.explain.marking import Mark, mark
from engine.explain.models.picture import BarModel, Brace, Cell, Line, Row, Shape
from engine.explain.models.text import Run, draw_runs, draw_text
from engine.explain.notation import clause_mark, listed, quote, sentence
from engine.explain.summary import Summary, summarize
from engine.explain.telling import Telling
from engine.explain.views import Lesson, bar_model, lesson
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
    "diagnose",
    "draw_runs",
    "draw_text",
    "dump_trace",
    "hint_ladder",
    "hints",
    "knows",
    "lesson",
    "listed",
    "load_ledger",
    "load_trace",
    "mark",
    "quote",
    "realize",
    "replay",
    "reply",
    "sentence",
    "solve",
    "summarize",
    "unknown_words",
]


def unknown_words(text: str, taught: Mapping[str, str]) -> tuple[Span, ...]:
    from engine.text import inspect
    from engine.text.lexicon import load_lexicon

    return inspect.unknown_words(text, load_lexicon(taught))


def knows(word: str) -> bool:
    from engine.text.lexicon import load_lexicon

    return load_lexicon().knows(word)
