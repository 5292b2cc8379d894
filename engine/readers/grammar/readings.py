"""Reads a problem in every way that its words allow."""

from collections.abc import Callable
from dataclasses import replace

from engine.core import limits
from engine.core.model import Candidate, Fault, Reading, Remark
from engine.core.refusal import BLAME, CannotRead, Span
from engine.readers.grammar.derive.blame import fairly, misspelt, picture_needed, undecided
from engine.readers.grammar.derive.chain import chain_of
from engine.readers.grammar.derive.notes import clause_notes, numbers_in
from engine.readers.grammar.meaning.cast import NAME_GENDER
from engine.readers.grammar.meaning.problem import Sentence, read_story
from engine.readers.grammar.meaning.worded import read_by_words
from engine.readers.grammar.story.linking import link
from engine.readers.grammar.story.outline import link_outline
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.syntax import parse_sentence
from engine.text.lexicon import Lexicon
from engine.text.names import names_in
from engine.text.problem import problem_of
from engine.text.sentences import read_sentences
from engine.text.token import Token

DEFAULTS = frozenset({NAME_GENDER})
# A story that was read whole, and only failed to link, may still be linked by its outline.
_UNLINKED = (
    "unlinked",
    "unused_number",
    "unknown_effect",
    "unclear_reference",
    "unread_phrase",
    "unread_question",
    "missing_quantity",
    "vague_amount",
)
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


def read_problem(text: str, lexicon: Lexicon, defaults: frozenset[str]) -> Reading:
    try:
        tokens = read_sentences(problem_of(text, lexicon), lexicon)
    except CannotRead as error:
        return Reading((), (), fault=Fault(error.code, error.span, error.detail))
    if not tokens:
        return Reading((), (), fault=Fault("no_question", None))
    names = names_in(tokens, lexicon)
    sentences = [_parsed(sentence, lexicon, names) for sentence in tokens]
    numbers = numbers_in(tokens, lexicon)
    flat = [token for sentence in tokens for token in sentence]
    words = frozenset(token.word for token in flat)
    if picture := picture_needed(flat, lexicon):
        return Reading(numbers, (), fault=picture)
    told = _told(sentences, lexicon)
    candidates: list[Candidate] = []
    tried: list[tuple[int, ...]] = []
    offers: list[list[int]] = []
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
        candidates.append(_candidate(story, sentences, names, link))
        tried.append(script)
        offers.append(story.offered)
        for turn in range(len(script), len(story.offered)):
            taken = script + (0,) * (turn - len(script))
            scripts += [(*taken, option) for option in range(1, story.offered[turn])]
    if all(c.fault and c.fault.code in _UNLINKED for c in candidates):
        stories = [
            Story(text, lexicon, flat, words, told, defaults, script, outlined=True)
            for script in tried
        ]
        outlined = _eliminated([_candidate(s, sentences, names, link_outline) for s in stories])
        # A choice first met now would have rivals that were never read.
        whole = all(len(s.offered) <= len(o) for s, o in zip(stories, offers, strict=True))
        # A reading that met a vague amount is not one that merely leads nowhere.
        whole &= not any(
            new.eliminated and old.fault and old.fault.code == "vague_amount"
            for old, new in zip(candidates, outlined, strict=True)
        )
        candidates = outlined if whole and not any(c.fault for c in outlined) else candidates
    if all(c.fault for c in candidates):
        afresh = Story(text, lexicon, flat, words, told, defaults, ())
        worded = _candidate(afresh, sentences, names, lambda _: None, read_by_words)
        if not worded.fault or BLAME[worded.fault.code] == "problem":
            candidates = [worded]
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


def _candidate(
    story: Story,
    sentences: list[Sentence],
    names: frozenset[str],
    linker: Callable[[Story], None],
    read: Callable[[Story, list[Sentence], frozenset[str], list[Span]], None] = read_story,
) -> Candidate:
    spans: list[Span] = []
    try:
        read(story, sentences, names, spans)
        linker(story)
        candidate = chain_of(story)
    except CannotRead as error:
        fault = fairly(story, error)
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
