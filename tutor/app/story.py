"""A problem's sentences, with its numbers covered or its question left out."""

import re
from collections.abc import Iterator

from engine.facade import CARDINALS, Span, Trace
from tutor.safe import one_line

COVER = "▢"
FIGURE = re.compile(r"(?<![\d.,/:])\d+(?:[.,/:]\d+)*")

# "One" is often no amount ("each one"), so it is covered only where it was read as one.
_CARDINALS = "|".join(word for word in CARDINALS if word != "one")
_AMOUNT = re.compile(
    rf"{FIGURE.pattern}|[¼-¾⅐-⅞]|\b(?:{_CARDINALS}|double|triple|treble)\b"
    r"|\b(?:an? |one )?(?:dozens?|hundred|thousand|million|half(?: an?(?= dozen))?)\b",
    re.IGNORECASE,
)
_TIMES = re.compile(r"\b(?:twice|thrice)\b", re.IGNORECASE)
# A sentence ends at its stop, but not at that of "Mr." or "Mrs.".
_SENTENCE = re.compile(r"\S.*?(?:(?<!\bM[rs])(?<!\bMrs)(?<!\bDr)[.?!](?=\s)|$)", re.DOTALL)
_GAP = "\0"
# Without these words a clause stands as a statement: "if he loses 3" is "He loses 3".
_SUPPOSING = re.compile(
    r"(?i:if|given that|suppose|supposing|assuming|when|after|once)\s+(?i:that\s+)?(?!\w+ing\b)"
    r"(?=(?i:he|she|it|they|we|you|i|there)\b|[A-Z])|(?i:if|given that|suppose)\s+(?i:that\s+)?"
)
_NO_SENTENCE = re.compile(
    r"(?:after|before|when|while|once|since|as|by|with|without|at|in|on|for|from|to|of|using)\b",
    re.IGNORECASE,
)
_JOINTS = re.compile(r"^[\s,;:.?!]+|(?:[\s,;:.?!]|\b(?:then|so|and)\b)+$")


def sentences(trace: Trace, *, numbers: bool, question: bool) -> Iterator[str]:
    characters = list(trace.text.replace(_GAP, " "))
    for start, end in () if numbers else _amounts(trace):
        characters[start:end] = COVER * len(characters[start:end])
    if not numbers:
        for times in _TIMES.finditer(trace.text):
            characters[slice(*times.span())] = [f"{COVER} times", *[""] * (len(times[0]) - 1)]
    for start, end in () if question else _questions(trace):
        characters[start:end] = _GAP * len(characters[start:end])
    for found in _SENTENCE.finditer(trace.text):
        text = re.sub(f"{COVER}(?:[ -]?{COVER})*", COVER, "".join(characters[slice(*found.span())]))
        yield from _facts(text) if _GAP in text else [one_line(text)]


def _amounts(trace: Trace) -> list[Span]:
    amounts = trace.chain.amounts if trace.chain else ()
    return [
        *(number.span for number in trace.numbers),
        *(amount.span for amount in amounts if amount.span and amount.source == "text"),
        *(found.span() for found in _AMOUNT.finditer(trace.text)),
    ]


def _questions(trace: Trace) -> list[Span]:
    """The question as read, or failing that each sentence that ends in a question mark."""
    read = [clause.span for clause in trace.clauses if clause.role == "question"]
    return read or [found.span() for found in _SENTENCE.finditer(trace.text) if found[0][-1] == "?"]


def _facts(sentence: str) -> Iterator[str]:
    """What a sentence tells besides its question, as statements wherever that is safe."""
    for place, piece in enumerate(re.split(f"{_GAP}+", sentence)):
        if not (fact := _JOINTS.sub("", one_line(piece))):
            continue
        if supposing := _SUPPOSING.match(fact):
            fact = fact[supposing.end() :]
        elif place or _NO_SENTENCE.match(fact):
            yield f"… {fact}" if place else f"{fact}, …"
            continue
        yield f"{fact[:1].upper()}{fact[1:]}."
