"""Reads a problem in every way that its words allow."""

from dataclasses import dataclass, replace

from engine.core import limits
from engine.core.model import Candidate, Fault, Reading, Remark
from engine.core.refusal import CannotRead, Span
from engine.readers.grammar.derive.blame import fairly, misspelt, picture_needed, undecided
from engine.readers.grammar.derive.chain import chain_of
from engine.readers.grammar.derive.notes import clause_notes, numbers_in
from engine.readers.grammar.meaning.cast import NAME_GENDER
from engine.readers.grammar.meaning.problem import read_story
from engine.readers.grammar.story.linking import link
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.syntax import parse_sentence
from engine.readers.grammar.syntax.sentence import Sentence
from engine.text.lexicon import Lexicon
from engine.text.names import names_in
from engine.text.problem import Problem
from engine.text.sentences import read_sentences
from engine.text.token import Token

DEFAULTS = frozenset({NAME_GENDER})
# A reading that ends so tells no story that the question could be about.
_LEADS_NOWHERE = (
    "unlinked",
    "unread_phrase",
    "unread_sentence",
    "unread_question",
    "unclear_reference",
    "missing_quantity",
    "unit_clash",
    "no_question",
    "unused_number",
)


@dataclass(frozen=True)
class Parsed:
    """A problem's sentences, parsed once for finding readings and for checking workings."""

    problem: Problem
    lexicon: Lexicon
    names: frozenset[str]
    sentences: list[Sentence]


def parse_problem(problem: Problem, lexicon: Lexicon) -> Parsed:
    """Raises `CannotRead`."""
    tokens = read_sentences(problem, lexicon)
    names = names_in(tokens, lexicon)
    return Parsed(problem, lexicon, names, [_parsed(each, lexicon, names) for each in tokens])


def read_problem(parsed: Parsed, defaults: frozenset[str]) -> Reading:
    text, lexicon, names, sentences = (
        parsed.problem.text,
        parsed.lexicon,
        parsed.names,
        parsed.sentences,
    )
    if not (tokens := [sentence.tokens for sentence in sentences]):
        return Reading((), (), fault=Fault("no_question", None))
    numbers = numbers_in(tokens, lexicon)
    flat = [token for sentence in tokens for token in sentence]
    words = frozenset(token.word for token in flat)
    if picture := picture_needed(flat, lexicon):
        return Reading(numbers, (), fault=picture)
    told = _told(sentences, lexicon)
    candidates: list[Candidate] = []
    scripts: list[tuple[int, ...]] = [()]
    while scripts:
        if len(candidates) + len(scripts) > limits.MAX_READINGS:
            detail = f"It can be read in more than {limits.MAX_READINGS} ways."
            return Reading(
                numbers,
                candidates[0].clauses,
                fault=Fault("too_large", candidates[0].choices[-1].span, detail),
            )
        script = scripts.pop(0)
        story = Story(text, lexicon, flat, words, told, defaults, script)
        candidates.append(_candidate(story, sentences, names))
        for turn in range(len(script), len(story.offered)):
            taken = script + (0,) * (turn - len(script))
            scripts += [(*taken, option) for option in range(1, story.offered[turn])]
    candidates = _eliminated(candidates)
    if all(c.fault for c in candidates):
        either = story.either if len(numbers) < 3 else None
        candidates = [
            replace(c, fault=misspelt(undecided(c.fault, either), flat, names, lexicon))
            for c in candidates
            if c.fault
        ]
    shown = next((c for c in candidates if not c.eliminated), candidates[0])
    promotions = sum(clause.role == "condition" for clause in shown.clauses)
    return Reading(numbers, shown.clauses, tuple(candidates), promotions=promotions)


def _parsed(tokens: list[Token], lexicon: Lexicon, names: frozenset[str]) -> Sentence:
    try:
        return Sentence(tokens, parse_sentence(tokens, lexicon, names))
    except CannotRead as error:
        return Sentence(tokens, [], error)


def _told(sentences: list[Sentence], lexicon: Lexicon) -> frozenset[str]:
    asking = [c.span for s in sentences for c in (s.parses[0] if s.parses else ()) if c.question]
    words = {
        t.word
        for s in sentences
        for t in s.tokens
        if t.kind == "word" and not any(a <= t.span[0] < b for a, b in asking)
    }
    entries = [lexicon.entry(word) for word in words]
    return frozenset(
        {
            *words,
            *(entry.noun for entry in entries),
            *(verb for entry in entries for verb in entry.verbs),
        }
    )


def _candidate(story: Story, sentences: list[Sentence], names: frozenset[str]) -> Candidate:
    spans: list[Span] = []
    try:
        read_story(story, sentences, names, spans)
        link(story)
        candidate = chain_of(story)
    except CannotRead as error:
        fault = replace(fairly(story, error), value=error.doubted)
        candidate = Candidate("reading", choices=tuple(story.choices), fault=fault)
    return replace(candidate, clauses=clause_notes(story, spans, sentences, candidate))


def _eliminated(candidates: list[Candidate]) -> list[Candidate]:
    """Set aside the readings that lead nowhere, so long as some other reading answers."""
    if all(candidate.fault for candidate in candidates):
        return candidates
    kept = []
    long = any(
        len(candidate.steps) > 1
        or any(
            r.rule == "relevance" and not r.text.startswith("it only") for r in candidate.unneeded
        )
        for candidate in candidates
    )
    for candidate in candidates:
        fault = candidate.fault
        rules = {choice.rule for choice in candidate.choices}
        if fault and fault.code in ("impossible", "unlinked") and "reference.larger" in rules:
            candidate = replace(
                candidate,
                fault=None,
                eliminated=Remark(
                    "story.order", "That amount is the smaller of the two.", fault.span
                ),
            )
        elif fault and fault.code in _LEADS_NOWHERE and not long:
            reason = "Read this way, the story's amounts do not lead to what is asked."
            candidate = replace(
                candidate, fault=None, eliminated=Remark("story.leads-nowhere", reason, fault.span)
            )
        kept.append(candidate)
    return kept
