"""From a reading to a trace: the gate decides, and its decision is put into words and events."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from engine.boundary import submit
from engine.core.model import Clause, Reading, Remark
from engine.core.refusal import Refusal
from engine.core.trace import Answer, Event, Hypothesis, Trace
from engine.explain.hypotheses import group_readings, reading_hypotheses, shortcut_hypotheses
from engine.explain.notation import printable, sentence
from engine.explain.refusals import Suggest, word_refusal
from engine.explain.telling import Telling, mid_sentence
from engine.gate.flaw import Grounds
from engine.gate.pool import pool
from engine.ledger import Ledger


@dataclass(frozen=True, slots=True)
class Setting:
    """What a trace takes from the packs, apart from the grounds that the gate checks against."""

    ledger: Ledger = field(default_factory=Ledger)
    packs: tuple[tuple[str, str], ...] = ()
    suggest: Suggest = lambda word: None
    reader: str = ""


def conclude(
    reading: Reading, grounds: Grounds, setting: Setting, pick: str | None = None
) -> Trace:
    """`pick` is ignored unless the readings disagree and it names one that verifies."""
    text, ledger = grounds.text, setting.ledger
    rulings = submit(reading, grounds)
    verdict = pool(reading, rulings)
    groups = group_readings(rulings, ledger)
    offer = not reading.fault and bool(verdict.fault and verdict.fault.code in _DISAGREEMENTS)
    picked = (pick or "").strip().upper()
    if offer and picked in groups and (chosen := pool(reading, groups[picked])).chain:
        verdict = chosen
    else:
        picked = ""

    chain = verdict.chain
    story = Telling(text, chain) if chain else None
    shown = chain or (verdict.culprit.candidate if verdict.culprit else None)
    clauses = (shown.clauses if shown else ()) or reading.clauses
    hypotheses = reading_hypotheses(text, groups, chain, ledger, offer)
    hypotheses += shortcut_hypotheses(text, rulings, story, clauses, ledger, len(hypotheses))
    answer = story.answer() if story else None
    refusal = None
    if verdict.fault:
        refusal = word_refusal(
            text, verdict.fault, verdict.culprit, clauses, hypotheses, setting.suggest
        )
    return Trace(
        text,
        reading.numbers,
        clauses,
        tuple(hypotheses),
        (*_events(clauses, hypotheses), *_ending(story, answer, refusal)),
        chain,
        answer,
        refusal,
        setting.packs,
        reading.promotions,
        rests_on=tuple(_pick_remark(h) for h in hypotheses if h.letter == picked),
        pick=picked,
        reader=setting.reader,
    )


_DISAGREEMENTS = ("ambiguous", "rival_readings")


def _pick_remark(chosen: Hypothesis) -> Remark:
    text = sentence(f"You chose reading {chosen.letter}: {mid_sentence(chosen.summary)}")
    return Remark("pick", text, chosen.span)


def _events(clauses: Sequence[Clause], held: Sequence[Hypothesis]) -> Iterator[Event]:
    for index, clause in enumerate(clauses):
        yield Event("clause", index, f"clause.{clause.role}", clause.span, printable(clause.note))
    for index, hypothesis in enumerate(held):
        candidate = hypothesis.candidate
        rule = candidate.choices[0].rule if candidate.choices else candidate.origin
        yield Event("held", index, rule, hypothesis.span, hypothesis.summary)
    for index, hypothesis in enumerate(held):
        for revision in hypothesis.candidate.revisions:
            yield Event("revised", index, revision.rule, revision.span, printable(revision.text))
    for index, hypothesis in enumerate(held):
        if reason := hypothesis.elimination:
            yield Event("eliminated", index, reason.rule, reason.span, printable(reason.text))


def _ending(
    story: Telling | None, answer: Answer | None, refusal: Refusal | None
) -> Iterator[Event]:
    if refusal:
        yield Event("verdict", 0, f"refusal.{refusal.code}", refusal.span, refusal.message)
    elif story and answer and story.candidate.asked:
        for index, step in enumerate(story.candidate.steps):
            relation = story.relation(step)
            yield Event("step", index, f"step.{relation.kind}", relation.span, story.equation(step))
        yield Event("verdict", 0, "pool.one-answer", story.candidate.asked.span, answer.sentence)
