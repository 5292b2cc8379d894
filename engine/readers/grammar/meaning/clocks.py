"""Clock times: when something starts or ends, and how long lies between."""

from engine.core.refusal import CannotRead, Span
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.story.story import Story, Target, Var
from engine.readers.grammar.syntax.tree import Clause, Phrase, phrases_in

_HALF_A_DAY = 720
_STARTS = (
    "start",
    "begin",
    "leave",
    "depart",
    "open",
    "set_off",
    "set",
    "go",
    "put",
    "board",
    "take",
)
_ENDS = (
    "end",
    "finish",
    "arrive",
    "close",
    "stop",
    "reach",
    "land",
    "return",
    "get",
    "ready",
    "over",
    "done",
    "wake",
)


def _role(verb: str, prep: str) -> str:
    lemma = verb.partition("_")[0]
    if prep in ("until", "till", "to") or (lemma in _ENDS and prep != "from"):
        return "end"
    return "start" if prep == "from" or lemma in _STARTS else ""


def note_clock(reader: Reader, verb: str, prep: str, phrase: Phrase) -> None:
    assert phrase.number is not None
    reader.story.clocks.append(
        (_role(verb, prep), phrase.number, bool(set(phrase.mods) & {"am", "pm"}))
    )


def ask_clock(reader: Reader, clause: Clause) -> bool:
    """ "What time does it end?" is the start and every duration of the story."""
    if not clause.question or not any(
        p.wh == "what" and p.head == "time" and not p.plural for p in phrases_in(clause)
    ):
        return False
    story = reader.story
    assert clause.verb is not None
    words = story.quote(clause.span).lower().split()
    role = _role(clause.verb.lemma, "") or ("end" if set(words) & set(_ENDS) else "")
    durations = [q for q in reader.told() if not q.has("bare", "echo")]
    numbered = [p for p in phrases_in(clause) if p.number]
    if (
        numbered
        or len(story.clocks) != 1
        or not durations
        or any(
            q.thing.unit not in ("minute", "hour") or q.per or q.status != "given"
            for q in durations
        )
    ):
        raise CannotRead("unread_question", clause.span)
    known_role, token, _ = story.clocks[0]
    if (
        not role
        or role == known_role
        or (not known_role and role == "start")
        or story.words & {"late", "early", "earlier", "before", "ago", "again"}
    ):
        raise CannotRead("unread_question", clause.span)
    known = story.number(
        token.value, token.span, f"the {'start' if role == 'end' else 'end'} time", "minute"
    )
    asked = story.new_var(Var(f"the {role} time", "minute"))
    start, end = (known, asked) if role == "end" else (asked, known)
    story.sum("change", end, ((1, start), *((1, q.var) for q in durations)), clause.span, "clock")
    on_dial = token.value is not None and (token.value < 780 or story.clocks[0][2])
    story.target = Target(
        (asked,), clause.span, f"The {role} time is {{}}", "clock" if on_dial else "clock24"
    )
    for quantity in durations:
        story.retire(quantity)
    return True


def link_elapsed(story: Story, span: Span) -> None:
    """A question of how long, in a story of two clock times and nothing else."""
    asked = story.asked()
    if (
        asked is None
        or asked.thing.measure != "time"
        or asked.per
        or len(story.clocks) != 2
        or any(
            q.status in ("given", "defined") and not q.has("single", "echo")
            for q in story.quantities
        )
        or story.words & {"lunch", "break", "interval", "pause", "stop"}
    ):
        return
    (first_role, first, first_marked), (last_role, last, last_marked) = story.clocks
    if (
        first_role == "end"
        or last_role != "end"
        or first.value is None
        or last.value is None
        or first_marked != last_marked
    ):
        return
    if first_marked and 0 < first.value - last.value < _HALF_A_DAY / 2:
        # An end just before the start is likelier a slip than a whole day.
        return
    start = story.number(first.value, first.span, "the start time", "minute")
    end = story.number(last.value, last.span, "the end time", "minute")
    passed = story.new_var(Var("the time between", "minute"))
    turns = (
        [(-1, story.fact("minute", "day" if first_marked else "half-day", "minute"))]
        if last.value < first.value
        else []
    )
    story.sum("change", end, ((1, start), (1, passed), *turns), span, "clock")
    story.equate(asked.var, passed, span)
    story.retire(asked)
