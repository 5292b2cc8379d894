"""The verb of a quantity's sentence, in the right person, tense, mood and voice."""

from itertools import groupby

from engine.readers.grammar.story.quantity import Quantity
from engine.text.lexicon import Lexicon

# With nobody named as the doer, these are done to the things counted.
_DONE_TO = ("get", "make", "give", "use", "remove", "put", "need", "share")
# "Go 5 laps", but "go to 5 games".
_DISTANCES = ("lap", "block", "step", "time", "stop", "floor", "round", "space", "length")


def verb_of(lexicon: Lexicon, quantity: Quantity) -> str:
    """ "gave", "did not pop", "still has to read", "were eaten"."""
    lemma, *particles = quantity.verb.split("_")
    typed = quantity.verb_text
    if typed[:1].isalpha():
        # The particle may be typed, added, and the start of a mark: "cut off" "off" "off the hem".
        words = [word for word, _ in groupby(typed.split())]
    elif not quantity.owners and quantity.sense in _DONE_TO:
        words = [_finite(lexicon, quantity, "be"), lexicon.verbs.inflect(lemma, "done"), *particles]
    else:
        words = [_finite(lexicon, quantity, lemma), *particles]
    if len(words) > 1 and any(
        mark.text.startswith(f"{words[-1]} ") for mark in quantity.marks if mark.slot == "from"
    ):
        words.pop()
    thing = quantity.thing
    visits = quantity.verb == "go" and not thing.measure and thing.head not in _DISTANCES
    return " ".join([*words, "to"] if visits and quantity.owners else words)


def _finite(lexicon: Lexicon, quantity: Quantity, lemma: str) -> str:
    owners, past = quantity.owners, quantity.has("past")
    speaker = owners[0].text if len(owners) == 1 else ""
    plural = len(owners) != 1 or owners[0].plural or speaker in ("I", "you")
    form = "past" if past else "base" if plural else "s"
    negation = " not" if quantity.has("negated") else ""
    if quantity.has("goal") and quantity.status != "derived" and not negation and lemma != "need":
        wish = lexicon.verbs.inflect("want" if quantity.has("planned") else "need", form)
        return f"{'still ' if quantity.has('left') else ''}{wish} to {lemma}"
    if quantity.has("can"):
        return f"{'cannot' if negation else 'can'} {lemma}"
    if quantity.has("future"):
        return f"will{negation} {lemma}"
    if lemma == "be":
        if speaker == "I":
            return ("was" if past else "am") + negation
        return (("was", "were") if past else ("is", "are"))[plural] + negation
    if negation:
        return f"{'did' if past else 'do' if plural else 'does'} not {lemma}"
    return lexicon.verbs.inflect(lemma, form)
