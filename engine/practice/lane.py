"""Runs every candidate chain against its label, and proposes a ledger. It serves no answer."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction

from engine.core.model import Candidate, Reading
from engine.explain.notation import decimal_places
from engine.explain.telling import Telling
from engine.gate.flaw import Grounds
from engine.gate.pool import Ruling, pool, rule
from engine.ledger import Ledger, Pattern, Tally, default_pattern, step_pattern
from engine.practice.duplicates import distinct
from engine.practice.pronouns import takes_usual_pronoun
from engine.readers.grammar.meaning.cast import NAME_GENDER
from engine.readers.shortcuts import shortcuts
from engine.text.lexicon import load_lexicon

Read = Callable[[str], tuple[Reading, Grounds]]
_LABEL = re.compile(r"-?(\d{0,60}\.?\d{1,60}|\d{1,60}/[1-9]\d{0,60})", re.ASCII)


@dataclass(frozen=True, slots=True)
class Row:
    """`answer` is the label; None means that the problem must be refused."""

    question: str
    answer: str | None
    id: str = ""


@dataclass(frozen=True, slots=True)
class Report:
    """`eliminated` counts the wrong chains that the gate kept from being the answer.

    `misread` names the rows (by id, or else by question) whose committed answer was wrong.
    """

    ledger: Ledger
    problems: int
    duplicates: int
    chains: int
    right: int
    eliminated: int
    misread: tuple[str, ...]

    @property
    def ledger_bytes(self) -> bytes:
        return self.ledger.to_bytes()

    @property
    def lines(self) -> tuple[str, ...]:
        licensed = ", ".join(sorted(self.ledger.defaults)) or "none"
        return (
            f"Problems: {self.problems}, leaving out {self.duplicates} near-duplicates",
            f"Chains run: {self.chains} ({self.right} right, {self.chains - self.right} wrong)",
            f"Wrong attempts eliminated: {self.eliminated}",
            f"Wrong answers not eliminated, with every default allowed: {len(self.misread)}",
            f"Patterns: {len(self.ledger)}",
            f"Defaults licensed: {licensed}",
        )


def practise(
    rows: Iterable[Row],
    *,
    progress: Callable[[int, int], None] | None = None,
    read: Read | None = None,
) -> Report:
    """`progress` is called with (done, total). The adopted ledger has no effect on the result."""
    read = read or _read_with_every_default
    ordered = sorted(rows, key=lambda r: (r.answer is None, r.question, r.answer or "", r.id))
    # A problem made unanswerable by one word is no duplicate of its answerable twin.
    kept = [
        part[index]
        for refused in (False, True)
        if (part := [row for row in ordered if (row.answer is None) == refused])
        for index in distinct([row.question for row in part])
    ]
    counts: Counter[tuple[Pattern, bool]] = Counter()
    chains = right = eliminated = 0
    misread = []
    for done, row in enumerate(kept, 1):
        reading, grounds = read(row.question)
        candidates = (*reading.candidates, *shortcuts(row.question, reading.clauses))
        rulings = [rule(candidate, reading.numbers, grounds) for candidate in candidates]
        chain = pool(reading, rulings).chain
        for ruling in rulings if row.answer is not None else ():
            if _runs(ruling):
                candidate = ruling.candidate
                hit = _matches(row, candidate)
                counts.update((step_pattern(candidate, step), hit) for step in candidate.steps)
                chains += 1
                right += hit
                eliminated += not hit and not (chain and ruling.survives)
        if chain:
            hit = _matches(row, chain)
            rules = {r.rule for r in chain.assumptions if r.rule.startswith("default.")}
            counts.update((default_pattern(name), hit) for name in rules)
            if not hit:
                misread.append(row.id or row.question)
        if (usual := takes_usual_pronoun(row.question, load_lexicon())) is not None:
            counts[default_pattern(NAME_GENDER), usual] += 1
        if progress:
            progress(done, len(kept))
    ledger = Ledger({p: Tally(counts[p, True], counts[p, False]) for p, _ in counts})
    duplicates = len(ordered) - len(kept)
    return Report(ledger, len(kept), duplicates, chains, right, eliminated, tuple(misread))


def _read_with_every_default(text: str) -> tuple[Reading, Grounds]:
    from engine.pipeline import grounds_for, read
    from engine.readers.grammar.readings import DEFAULTS

    lexicon, defaults = load_lexicon(), frozenset(DEFAULTS)
    return read(text, lexicon, defaults).reading, grounds_for(text, lexicon, defaults)


def _runs(ruling: Ruling) -> bool:
    """Whether the candidate has a chain that reaches a value."""
    if ruling.flaw and ruling.flaw.check in ("zero_division", "malformed", "unanswered"):
        return False
    return bool(ruling.candidate.steps) and Telling("", ruling.candidate).reaches_answer()


def _matches(row: Row, candidate: Candidate) -> bool:
    if row.answer is None:
        return False
    answer = Telling(row.question, candidate).answer()
    label = row.answer.strip().removesuffix("%")
    if not (_LABEL.fullmatch(label) and _LABEL.fullmatch(answer.value)):
        return answer.value.casefold().replace(" ", "") == label.casefold().replace(" ", "")
    value, gold = Fraction(answer.value), Fraction(label)
    values = [value]
    if not re.search(r"(many|in) (dollars|cents|pence|pennies)", row.question, re.IGNORECASE):
        # The question leaves the unit of money open, so the label may be in either.
        values += {"cents": [value / 100], "dollars": [value * 100]}.get(answer.unit, [])
    places = len(label.partition(".")[2])
    return any(
        v == gold or (places > 0 and decimal_places(v) is None and round(v, places) == gold)
        for v in values
    )
