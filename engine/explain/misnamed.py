"""Amounts whose noun the reader took from the wrong place, and what they really count."""

import re
from collections.abc import Iterator

from engine.core.model import Candidate

Noun = tuple[str, str]
NO_NOUN = ("", "")


def true_nouns(text: str, chain: Candidate) -> dict[int, Noun]:
    return dict((*_denied(chain), *_averaged(text, chain)))


def _denied(chain: Candidate) -> Iterator[tuple[int, Noun]]:
    """The children who are not boys are children."""
    for relation in chain.relations:
        if relation.cue == "not" and relation.form == "sum":
            whole, rest = (chain.amounts[i] for i in (relation.terms[0], relation.left))
            if any(chain.amounts[i].noun == rest.noun != whole.noun for i in relation.terms[1:]):
                yield relation.left, whole.noun


def _averaged(text: str, chain: Candidate) -> Iterator[tuple[int, Noun]]:
    """A list of bare scores does not count the "games" of the sentence before it."""
    averaging = [relation for relation in chain.relations if relation.cue == "average"]
    for relation in (r for r in averaging if r.form == "sum"):
        total = chain.amounts[relation.left]
        spans = [span for i in relation.terms if (span := chain.amounts[i].span)]
        if total.dimension or not total.noun[1] or len(spans) < len(relation.terms):
            continue
        told = [text[end : end + 40] for _, end in spans]
        told += [text[slice(*chain.asked.span)]] if chain.asked else []
        heads = "|".join(re.escape(name.rpartition(" ")[2]) for name in total.noun)
        if not any(re.match(rf"[^.]*\b(?:{heads})\b", words, re.IGNORECASE) for words in told):
            members = {i for r in averaging for i in (r.left, *r.terms)}
            yield from ((i, NO_NOUN) for i in members if chain.amounts[i].noun == total.noun)
