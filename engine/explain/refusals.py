"""Words a refusal for a teacher: what is at fault, in the problem's words, and what mends it."""

from collections.abc import Callable, Sequence

from engine.core.model import Clause, Fault
from engine.core.refusal import Refusal
from engine.core.trace import Hypothesis
from engine.explain.notation import listed, printable, quote, sentence
from engine.explain.telling import Telling, mid_sentence
from engine.explain.workings import working_flaw
from engine.gate.flaw import Flaw
from engine.gate.pool import Ruling

Suggest = Callable[[str], str | None]
MOST_READINGS_QUOTED = 4

# code: (the message, with {} for the quoted words; what would mend it)
# Where the reader is at fault, no rewording is sure to be read, so none is advised.
WORDING: dict[str, tuple[str, str | None]] = {
    "no_question": (
        "Nothing is asked: the problem ends with {}.",
        "Add a question, such as “How many are left?”",
    ),
    "missing_quantity": (
        "An amount that goes with {} is not given.",
        "Give the missing amount as a number.",
    ),
    "vague_amount": ("{} is not an exact amount.", "Put an exact number in its place."),
    "ambiguous": (
        "{} can mean more than one thing, and the answer depends on which.",
        "Use the name of the person or thing that is meant, or pick a reading.",
    ),
    "ambiguous_number": (
        "{} can be read as more than one number.",
        "Write it another way, such as 1500, 1.5 or 1 1/2.",
    ),
    "contradiction": (
        "{} does not agree with the rest of the problem.",
        "Change or remove one of the facts that disagree.",
    ),
    "impossible": (
        "The story cannot happen as told, at {}.",
        "Change the numbers so that the story is possible.",
    ),
    "unit_clash": (
        "The units at {} do not measure the same kind of thing.",
        "Use units of one kind, or say how one converts to the other.",
    ),
    "undecided_condition": (
        "The problem does not say whether {} holds.",
        "Say whether it happens, or give the amount that decides it.",
    ),
    "needs_picture": (
        "{} points to a picture, chart or table that Workings cannot see.",
        "Write its numbers into the problem.",
    ),
    "unknown_word": ("Workings does not know the word {}.", None),
    "unread_sentence": ("Workings could not follow {}.", None),
    "unread_phrase": ("Workings could not tell what is meant by {}.", None),
    "unread_question": ("Workings could not tell what is asked by {}.", None),
    "unknown_effect": ("Workings could not tell how {} changes the amounts.", None),
    "unclear_reference": ("Workings could not tell who or what is meant by {}.", None),
    "uncertain_event": ("Workings could not tell from {} what really happens.", None),
    "unlinked": ("Workings could not connect {} with the rest of the story.", None),
    "unused_number": ("Workings could not tell whether {} matters to the answer.", None),
    "rival_readings": ("Workings found more than one way to read {}, and they do not agree.", None),
    "unverified": ("The working for {} did not pass its checks, so no answer is given.", None),
    "readers_disagree": (
        "Workings reads a problem in two ways, and for {} they do not agree.",
        None,
    ),
    "working_fails": ("The working does not hold at {}.", "Correct it, and try again."),
    "too_large": (
        "This is more than Workings can read at once, at {}.",
        "Give one problem at a time, with shorter sentences and numbers.",
    ),
}
_PLACED = ("unread_sentence", "unread_phrase", "unclear_reference", "unused_number", "vague_amount")
_WITHOUT_WORDS = {
    "readers_disagree": "Workings reads a problem in two ways, and here they do not agree.",
    "working_fails": "The working does not hold.",
    "no_question": "There is no question to answer.",
    "too_large": "This is more than Workings can read at once.",
    "unlinked": "Workings could not connect the question with the story.",
    "unknown_word": "Workings does not know one of the words.",
}


def word_refusal(
    text: str,
    fault: Fault,
    culprit: Ruling | None,
    clauses: Sequence[Clause],
    hypotheses: Sequence[Hypothesis],
    suggest: Suggest,
) -> Refusal:
    template, mend = WORDING[fault.code]
    words = quote(text, fault.span)
    placed, detail = words + _surroundings(text, fault, clauses), fault.detail
    if fault.code == "unknown_effect" and detail.isalpha():
        placed, detail = f"the verb “{detail}”, with {words},", ""
    opening = template.format(placed if words else "part of the problem")
    parts = [opening if words else _WITHOUT_WORDS.get(fault.code, opening), detail]
    if culprit and culprit.flaw:
        parts.append(flaw_detail(Telling(text, culprit.candidate), culprit.flaw))
    mend = mend or _way_on(clauses, hypotheses)
    if fault.code in ("ambiguous", "rival_readings"):
        parts += _readings(hypotheses)
        if not any(hypothesis.pickable for hypothesis in hypotheses):
            mend = mend.replace(", or pick a reading", "")
    if fault.code == "unknown_word" and words and (likely := suggest(words[1:-1])):
        mend = f"Did you mean “{printable(likely)}”? If not, {mend[0].lower()}{mend[1:]}"
    return Refusal(fault.code, " ".join(map(sentence, filter(None, parts))), fault.span, mend)


def _way_on(clauses: Sequence[Clause], hypotheses: Sequence[Hypothesis]) -> str:
    if any(hypothesis.pickable for hypothesis in hypotheses):
        return "Pick a working, or type your own."
    if clauses:
        return "Type the working, and Workings will check it."
    return "Try writing that part another way."


def _surroundings(text: str, fault: Fault, clauses: Sequence[Clause]) -> str:
    """A word or two says little on its own, so its clause is quoted as well."""
    span = fault.span
    if span is None or fault.code not in _PLACED or text.count(" ", *span) > 1:
        return ""
    around = next((c.span for c in clauses if c.span[0] <= span[0] < c.span[1]), span)
    clause = quote(text, around)
    return f" in {clause}" if len(clause) > len(quote(text, span)) + 2 else ""


def _readings(hypotheses: Sequence[Hypothesis]) -> list[str]:
    live = [h for h in hypotheses if h.candidate.origin == "reading" and not h.elimination]
    if not any(hypothesis.value for hypothesis in live):
        return []
    lines = [
        f"Reading {h.letter} ({mid_sentence(h.summary)}) gives {h.value or 'no answer'}"
        for h in live[:MOST_READINGS_QUOTED]
    ]
    if others := [h.letter for h in live[MOST_READINGS_QUOTED:]]:
        lines.append(f"See also {listed(others)}")
    return lines


def flaw_detail(telling: Telling, flaw: Flaw) -> str:
    """What the verifier found, in a sentence with no full stop."""
    if telling.candidate.origin != "reading" and (words := working_flaw(telling, flaw)):
        return words
    if flaw.amount is not None and flaw.value is not None:
        label = telling.label(flaw.amount)
        value = telling.quantity(flaw.amount, flaw.value)
        if flaw.check == "negative":
            return f"working out {label} gives {value}, which is less than nothing"
        if flaw.check == "fractional":
            return f"working out {label} gives {value}, but it must be a whole number"
        if flaw.check == "contradiction":
            stated = telling.number(flaw.amount) if flaw.amount in telling.values else "another"
            return f"for {label}, one part of the story gives {value} but the rest gives {stated}"
        if flaw.check == "arithmetic":
            return f"its arithmetic gives {value}, not {telling.number(flaw.amount)}"
    return {
        "malformed": "the working is incomplete",
        "unread": "",
        "unearned": "it would take a guess that has not proved reliable enough",
        "ungrounded": "it uses a number that is not from the problem or from an earlier step",
        "unlicensed": "no words of the problem call for its operation",
        "not_following": "its operation does not follow from what the story says",
        "units": "its units do not agree",
        "zero_division": "it would mean dividing by zero",
        "arithmetic": "its arithmetic has no single result",
        "unanswered": "the steps do not reach what is asked",
    }.get(flaw.check, "the facts do not fit together")
