"""The gate's rulings as the screen shows them: merged, ordered, lettered and worded."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from decimal import Decimal
from string import ascii_uppercase

from engine.core.model import Asked, Candidate, Number, Remark
from engine.core.trace import Hypothesis
from engine.explain.keywords import eliminate, same_working
from engine.explain.lesson import Plan
from engine.explain.mistakes.rivals import answer_text, rivals
from engine.explain.notation import exact, printable, sentence
from engine.explain.refusals import flaw_detail
from engine.explain.summary import school_working, situation_name
from engine.explain.telling import Telling
from engine.explain.workings import in_words
from engine.gate.pool import Ruling, Verdict
from engine.ledger import Ledger, Pattern, step_pattern

_DOING = {
    "add": "Adding",
    "subtract": "Subtracting",
    "multiply": "Multiplying",
    "divide": "Dividing",
}
Group = list[Ruling]


def letter(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    rounds, place = divmod(index, len(ascii_uppercase))
    return (letter(rounds - 1) if rounds else "") + ascii_uppercase[place]


def group_readings(rulings: Sequence[Ruling], ledger: Ledger) -> dict[str, Group]:
    """Readings that end alike share a letter. Survivors come first, by their track record."""
    groups: dict[Hashable, Group] = {}
    for ruling in rulings:
        if ruling.standing != "shortcut":
            reason = ruling.candidate.eliminated
            key = reason.text if reason else ruling.outcome or ruling.fault
            groups.setdefault(key, []).append(ruling)
    ordered = list(groups.values())
    if len(ordered) > 1:
        ordered.sort(key=lambda group: _rank(group[0], ledger))
    return {letter(index): group for index, group in enumerate(ordered)}


def reading_hypotheses(
    text: str, groups: dict[str, Group], chain: Candidate | None, ledger: Ledger, offer: bool
) -> list[Hypothesis]:
    """`offer` says that the readings disagree, so that the user may pick one."""
    choices = [set(r.candidate.choices) for group in groups.values() for r in group]
    shared = set.intersection(*choices) if choices else set()
    hypotheses = []
    for name, group in groups.items():
        ruling = next((r for r in group if r.candidate is chain), group[0])
        candidate, telling = ruling.candidate, Telling(text, ruling.candidate)
        own = [c for c in candidate.choices if c not in shared] if len(groups) > 1 else []
        own = [c for c in own if all(c in r.candidate.choices for r in group)] or own
        sound = ruling.outcome is not None
        elimination = candidate.eliminated
        if chain is not None and ruling.survives and candidate is not chain:
            kind = "reading" if chain.origin == "reading" else "working"
            elimination = Remark("pick.set-aside", f"You chose another {kind}.", None)
        hypotheses.append(
            Hypothesis(
                name,
                candidate,
                printable("; ".join(c.text.rstrip(".") for c in own)) or _gist(telling, sound),
                telling.whole_working() if sound else "",
                telling.answer_forms()[0] if sound else "",
                own[0].span if own else candidate.asked.span if candidate.asked else None,
                elimination,
                _track_record(_weakest(candidate, ledger), ledger) if sound else "",
                pickable=offer and any(r.standing == "verified" for r in group),
            )
        )
    return hypotheses


def working_hypothesis(
    name: str, text: str, candidate: Candidate, verdict: Verdict, set_aside: Remark | None = None
) -> Hypothesis:
    """A suggestion, or the user's own working. `verdict` is the gate's on its arithmetic."""
    telling, own = Telling(text, candidate), candidate.origin == "working"
    flaw = verdict.culprit.flaw if verdict.culprit else None
    set_aside = candidate.eliminated or set_aside
    if flaw:
        set_aside = Remark(f"gate.{flaw.check}", sentence(flaw_detail(telling, flaw)), flaw.span)
    return Hypothesis(
        name,
        candidate if own else replace(candidate, origin="suggestion"),
        "your working" if own else printable(in_words(telling)),
        telling.whole_working(),
        "" if flaw else telling.answer_forms()[0],
        candidate.asked.span if candidate.asked else None,
        set_aside,
        pickable=verdict.chain is not None and not own,
    )


def with_rivals(
    held: Sequence[Hypothesis], plan: Plan, numbers: tuple[Number, ...]
) -> list[Hypothesis]:
    """The reading that holds is put in the form that a class would use, and its rivals follow."""
    taught = (
        replace(each, working=school_working(plan))
        if each.candidate is plan.chain and each.candidate.origin == "reading"
        else each
        for each in held
    )
    return [*taught, *_rivals(plan, numbers, len(held))]


def _rivals(plan: Plan, numbers: tuple[Number, ...], first_letter: int) -> list[Hypothesis]:
    """What pupils really do with a problem of this structure. A rival's candidate has no steps:
    its choice names the misconception, and `asked.saying` is its answer as a pupil writes it."""
    hypotheses: list[Hypothesis] = []
    for mistake, elimination in rivals(plan, numbers):
        idea, said = mistake.idea, answer_text(plan, mistake.values, bare=True)
        candidate = Candidate(
            "shortcut",
            asked=Asked((), plan.asked.span, said),
            choices=(Remark(f"misconception.{idea.kind}", idea.belief, elimination.span),),
        )
        plain = plan.asked.form in ("number", "fraction")
        value = "; ".join(map(exact, mistake.values)) if plain else said
        name, span = letter(first_letter + len(hypotheses)), elimination.span
        hypotheses.append(
            Hypothesis(name, candidate, idea.belief, mistake.working, value, span, elimination)
        )
    return hypotheses


def shortcut_hypotheses(
    text: str, candidates: Sequence[Candidate], story: Plan | None, ledger: Ledger
) -> list[Hypothesis]:
    """The most reliable first. One that does what the reading does is left out, and one that ends
    below zero tempts nobody. With no `story`, the problem was refused and none can be judged."""
    ranked = [(candidate, _weakest(candidate, ledger)) for candidate in candidates]
    ranked.sort(key=lambda shortcut: -_reliability(shortcut[1], ledger))
    seen = set()
    hypotheses: list[Hypothesis] = []
    for candidate, pattern in ranked:
        value, habit = exact(candidate.steps[-1].value), candidate.choices[0]
        if value in seen or value[0] == "-" or (story and same_working(candidate, story)):
            continue
        seen.add(value)
        hypotheses.append(
            Hypothesis(
                letter(len(hypotheses)),
                candidate,
                habit.text,
                Telling(text, candidate).whole_working(),
                value,
                habit.span,
                eliminate(candidate, story) if story else None,
                _track_record(pattern, ledger),
            )
        )
    return hypotheses


def _rank(ruling: Ruling, ledger: Ledger) -> tuple[bool, Decimal]:
    pattern = _weakest(ruling.candidate, ledger) if ruling.outcome else None
    return not ruling.survives, -_reliability(pattern, ledger)


def _gist(telling: Telling, sound: bool) -> str:
    asked = telling.candidate.asked
    if not sound or asked is None:
        return "the story as read"
    return f"{situation_name(telling.candidate)} to find {telling.label(asked.amounts[0])}"


def _weakest(candidate: Candidate, ledger: Ledger) -> Pattern | None:
    patterns = (step_pattern(candidate, step) for step in candidate.steps)
    return min(patterns, key=ledger.reliability, default=None)


def _reliability(pattern: Pattern | None, ledger: Ledger) -> Decimal:
    return ledger.reliability(pattern) if pattern else Decimal(0)


def _track_record(pattern: Pattern | None, ledger: Ledger) -> str:
    if pattern is None or not (tally := ledger.tally(pattern)).total:
        return ""
    # Each count is of its own tries, which is why adding and subtracting at one word have two.
    score = f"tried {tally.total} times in practice problems, and right {tally.right} times"
    if pattern.cue.startswith("(") or pattern.operation not in _DOING:
        return f"This kind of step was {score}."
    return f"{_DOING[pattern.operation]} at the word “{pattern.cue}” was {score}."
