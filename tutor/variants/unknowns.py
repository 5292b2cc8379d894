"""Rewords a story of one change to ask for its start, its change or its result.

It keeps the story's own sentences. A rewording counts only if it is verified to the right amount.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from engine.facade import Telling, Trace, solve, values_of, verb_of

UNKNOWNS = ("start", "change", "result")
_SENTENCE = re.compile(r"\S.*?(?:(?<!\bM[rs])(?<!\bMrs)(?<!\bDr)[.?!](?=\s)|$)", re.DOTALL)
_SOME = re.compile(r"\bsome\b(?: money\b)?", re.IGNORECASE)
_OPENER = re.compile(r"(?:Then|Later|Next|Today|Yesterday|After that),? ")
_GAP = "\0"  # where a sentence's amount stands
_PRONOUNS = ("He", "She", "They", "We", "It", "You", "His", "Her", "Their", "My", "The", "A", "An")


@dataclass(frozen=True, slots=True)
class _Story:
    """One sentence and one number for each of `UNKNOWNS`. `opening` sets the scene."""

    opening: str
    sentences: tuple[str, ...]
    numbers: tuple[str, ...]
    things: str
    owner: str

    def telling(self, place: int) -> Iterator[str]:
        """With that amount left out, once for each way of asking for it."""
        some = "some" if self.things else "some money"
        told = [
            sentence.replace(_GAP, some if at == place else self.numbers[at])
            for at, sentence in enumerate(self.sentences)
            if (at, place) != (2, 2)
        ]
        story = " ".join(filter(None, (self.opening, *(s[0].upper() + s[1:] for s in told))))
        return (f"{story} {question}" for question in self.questions(place))

    def questions(self, place: int) -> Iterator[str]:
        how = f"How many {self.things}" if self.things else "How much money"
        if place == 1:
            yield from self.about_the_change(how)
        elif self.owner:
            many = self.owner.lower() in ("they", "we", "you", "i") or " and " in self.owner
            now = f"{'do' if many else 'does'} {self.owner} have now"
            yield f"{how} {now if place else f'did {self.owner} have at first'}?"
        else:
            now, before = ("are", "were") if self.things else ("is", "was")
            yield f"{how} {now} there now?" if place else f"{how} {before} there at first?"

    def about_the_change(self, how: str) -> Iterator[str]:
        sentence = _OPENER.sub("", self.sentences[1], count=1).rstrip(".!")
        before, _, after = sentence.partition(_GAP)
        after = re.sub(rf"^( more)?( of them| {re.escape(self.things or 'money')})?", "", after)
        words = before.split()
        if "," in sentence or " and " in after:
            return
        if not words:
            yield f"{how}{after}?"
        for at in range(1, min(len(words), 4)):
            if (verb := verb_of(words[at])) and words[at].islower():
                subject = [
                    words[0].lower() if words[0].capitalize() in _PRONOUNS else words[0],
                    *words[1:at],
                ]
                does = "did" if verb[1] else "do" if words[at] == verb[0] else "does"
                yield f"{how} {does} {' '.join((*subject, verb[0], *words[at + 1 :]))}{after}?"


def asking_for(trace: Trace, unknown: str, taught: Mapping[str, str] | None) -> Trace | None:
    """The story reworded to ask for one of `UNKNOWNS`; None if that cannot be verified."""
    amounts = _change_in(trace)
    if amounts is None:
        return None
    assert trace.chain
    place = UNKNOWNS.index(unknown)
    if amounts[place] == trace.chain.steps[0].result:
        return trace
    values = [values_of(trace)[index] for index in amounts]
    story = _story_of(trace, amounts) if min(values) > 1 else None
    for text in story.telling(place) if story else ():
        reworded = solve(text, taught=taught)
        if reworded.chain and (found := _change_in(reworded)):
            same = [values_of(reworded)[index] for index in found] == values
            if same and found[place] == reworded.chain.steps[0].result:
                return reworded
    return None


def _change_in(trace: Trace) -> tuple[int, int, int] | None:
    """The start, the change and the result, if that is all there is to the problem."""
    chain = trace.chain
    if chain is None or len(chain.steps) != 1:
        return None
    relation = chain.relations[chain.steps[0].relations[0]]
    if relation.kind != "change" or len(relation.terms) != 2 or relation.cue == "clock":
        return None
    return relation.terms[0], relation.terms[1], relation.left


def _story_of(trace: Trace, amounts: tuple[int, int, int]) -> _Story | None:
    chain = trace.chain
    assert chain and chain.asked and trace.answer
    telling, start = Telling(trace.text, chain), chain.amounts[amounts[0]]
    if start.dimension and not start.symbol:
        return None
    *told, question = _SENTENCE.finditer(trace.text)
    if question.start() > chain.asked.span[0] or re.search(r"\d", question[0]):
        return None
    numbers, sentences, used = [telling.number(index) for index in amounts], [], []
    for place, index in enumerate(amounts):
        span = chain.amounts[index].span
        if span is None and place == 2:
            sentences.append(trace.answer.sentence.replace(numbers[2], _GAP, 1))
            continue
        some = _SOME.search(trace.text, 0, question.start())
        if not (span := span or (some.span() if some else None)):
            return None
        found = next((s for s in told if s.start() <= span[0] < s.end()), None)
        if found is None or found in used:
            return None
        before = trace.text[found.start() : span[0]].removesuffix(start.symbol)
        sentences.append(before + _GAP + trace.text[span[1] : found.end()])
        used.append(found)
    others = [sentence for sentence in told if sentence not in used]
    if (
        any(other.start() > used[0].start() for other in others)
        or used[0].start() > used[1].start()
    ):
        return None
    things = "" if start.symbol else telling.noun(amounts[0])[1]
    opening = " ".join(other[0] for other in others)
    return _Story(opening, tuple(sentences), tuple(numbers), things, start.owner)
