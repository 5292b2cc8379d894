"""Leaves out sizes that only describe something: “her 9-year-old cousin”, “a 12-foot boat”."""

from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.syntax.tree import Clause, Part, Phrase, Prep, has_amount

_ASKS_ABOUT = {
    "time": {"age", "ages", "older", "younger", "long", "time"},
    "length": {"far", "longer", "shorter", "taller", "length", "height", "distance", "much"},
}


def without_idle_sizes(reader: Reader, clause: Clause) -> Clause:
    """Such a size bears on nothing if the problem measures nothing else in that way."""
    if clause.question or not any(isinstance(p, Phrase) and p.numbered for p in clause.parts):
        return clause
    parts = tuple(_trimmed_part(reader, part) for part in clause.parts)
    subject = clause.subject and _trimmed(reader, clause.subject)
    return clause._replace(subject=subject, parts=parts)


def _trimmed_part(reader: Reader, part: Part) -> Part:
    if isinstance(part, Prep) and part.obj:
        return part._replace(obj=_trimmed(reader, part.obj))
    return _trimmed(reader, part) if isinstance(part, Phrase) else part


def _trimmed(reader: Reader, phrase: Phrase) -> Phrase:
    story, size = reader.story, phrase.size
    if size is None or size.number is None or phrase.name or phrase.plural or phrase.numbered:
        return phrase
    units = story.lexicon.units
    measure = units.measures(size.unit)
    if measure not in _ASKS_ABOUT or has_amount(phrase.of):
        return phrase
    if measure == "time" and size.adjective != "old":
        return phrase
    measured = sum(units.measures(units.named(t.word)) == measure for t in story.tokens)
    if measured > 1 or story.words & _ASKS_ABOUT[measure] or "how old" in story.text.lower():
        return phrase
    story.name_only(size.number.span, f"it only describes the {phrase.head}")
    return phrase._replace(size=None)
