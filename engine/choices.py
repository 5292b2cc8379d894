"""Results that rest on the user: a working that she typed or picked, or an answer that she gave."""

import re
from collections.abc import Iterator
from dataclasses import replace

from engine.conclude import Case
from engine.core.model import Fault, Remark
from engine.core.refusal import NotAWorking
from engine.core.trace import Trace
from engine.explain.marking import mark
from engine.explain.notation import listed, printable, quote, sentence
from engine.explain.telling import Telling, mid_sentence
from engine.gate.pool import checked, refused
from engine.proposals import Proposal

# Below this weight, a working that gives her answer is as likely to be a coincidence.
_PLAUSIBLE = 0.003
_CALCULATES = re.compile(
    r"[+×*÷=(;]|\S\s*[-−–]\s*\W?\d|\d\s*x\s*\W?\d|\s/|/\s|\b(?:of|plus|minus|times|by)\b"
)


def picked(case: Case, pick: str) -> Trace:
    """`pick` is ignored unless it names a suggestion, or one of several readings that hold."""
    name = pick.strip().upper()
    chain = case.rivals.get(name) or (name in case.offers and case.offers[name].verdict.chain)
    if not chain:
        return case.trace(case.verdict)
    offer = case.offers.get(name) or (case.proposals and case.proposals.of_reading(chain))
    trace = case.trace(offer.verdict if offer else checked(chain, case.grounds))
    chosen = next(hypothesis for hypothesis in trace.hypotheses if hypothesis.letter == name)
    if name in case.rivals:
        words = f"You chose reading {name}: {mid_sentence(chosen.summary)}"
    else:
        words = f"This rests on the working that you picked, {chosen.working}"
    remarks = (Remark("pick", sentence(words), chosen.span), *_unused(trace))
    return replace(trace, rests_on=remarks, pick=name, working=offer.working if offer else "")


def worked(case: Case, typed: str) -> Trace:
    """Raises `NotAWorking`. A bare answer, such as "27", gets the working that gives it."""
    typed = "; ".join(filter(None, map(printable, typed.splitlines())))
    if case.proposals is None:
        return case.trace(case.verdict)
    bare = not _CALCULATES.search(typed)
    try:
        own = case.proposals.typed(typed)
    except NotAWorking:
        if bare and (found := _giving(case, typed)):
            return found
        raise
    if bare and not (own.verdict.chain and own.candidate.steps):
        if found := _giving(case, typed):
            return found
        if not own.verdict.chain:
            detail = f"Workings finds no working that gives {typed}, so type the working itself"
            return _beside_the_verdict(
                case, case.trace(refused(Fault("working_fails", None, detail))), typed
            )
    trace = case.trace(own.verdict, own)
    if trace.chain:
        remark = Remark("working", sentence(f"This rests on your working, {typed}"))
        trace = replace(trace, rests_on=(remark, *_unused(trace)))
    return _beside_the_verdict(case, trace, typed)


def answered(case: Case, answer: str) -> Trace:
    """The readers' own result, unless it is a refusal and one of their workings gives `answer`."""
    found = None if case.verdict.chain else _giving(case, printable(answer))
    return found or case.trace(case.verdict)


def _giving(case: Case, answer: str) -> Trace | None:
    if case.verdict.chain:
        verified = case.trace(case.verdict)
        return verified if mark(verified, answer).verdict == "right" else None
    for rank, offer in enumerate(_candidates(case)):
        listed_too = any(offer is other for other in case.offers.values())
        trace = case.trace(offer.verdict, None if listed_too else offer)
        if mark(trace, answer).verdict == "right":
            working = Telling(trace.text, offer.candidate).whole_working()
            words = f"This rests on the answer that was given, {answer}, which {working} reaches."
            if rank and (likelier := case.trace(case.verdict).suggestions):
                words += f" Workings thought {likelier[0].working} likelier."
            remarks = (Remark("answer", words), *_unused(trace))
            return replace(trace, rests_on=remarks, working=offer.working, given_answer=answer)
    return None


def _candidates(case: Case) -> Iterator[Proposal]:
    """The suggestions, and then the fainter guesses that there was no room for."""
    offers = [offer for offer in case.offers.values() if offer.verdict.chain]
    yield from offers
    if offers and case.proposals:
        for other in case.proposals.others(offers):
            if other.verdict.chain and other.weight >= _PLAUSIBLE:
                yield other


def _unused(trace: Trace) -> Iterator[Remark]:
    remarks = trace.chain.unneeded if trace.chain else ()
    if unused := [remark.span for remark in remarks if remark.rule == "working.unused"]:
        words = listed([quote(trace.text, span) for span in unused], "or")
        yield Remark("unused", f"The working does not use {words}.", unused[0])


def _beside_the_verdict(case: Case, trace: Trace, typed: str) -> Trace:
    """Says so if the readers, left to themselves, give another answer or find a fault."""
    trace, own = replace(trace, working=typed), case.trace(case.verdict)
    if own.answer and own.chain:
        said = trace.answer and f"{trace.answer.value} {trace.answer.unit}"
        if said and mark(own, said).verdict == "right":
            return trace
        working = Telling(own.text, own.chain).whole_working()
        words = f"Workings' own verified answer is different, from {working}: {own.answer.sentence}"
        remarks = (Remark("differs", words),) if trace.answer else ()
        return replace(trace, verified_instead=own.answer, rests_on=(*trace.rests_on, *remarks))
    if trace.answer and own.refusal and own.refusal.blame == "problem":
        words = f"Workings finds the problem itself faulty. {own.refusal.message}"
        return replace(trace, rests_on=(*trace.rests_on, Remark("faulty", words, own.refusal.span)))
    return trace
