"""Clauses that are only thought, hoped or denied, and so tell nothing that happened."""

from engine.readers.grammar.meaning.frames import Frame
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.syntax.tree import Clause, Phrase


def is_only_claimed(reader: Reader, frame: Frame, clause: Clause, before: Phrase | None) -> bool:
    """ "Tom thinks that 7 left" and "it is false that 7 left", but not "the 7 that Tom saw"."""
    lexicon = reader.story.lexicon
    opens_with_that = reader.story.quote(clause.span).lower().startswith("that ")
    if not (clause.link == "which" and clause.subject and opens_with_that):
        return False
    if before is not None and (before is not frame.subject or clause in before.posts):
        return lexicon.has("claim_noun", before.head)
    vouched = any(lexicon.has("vouching_word", word) for word in (frame.verb, *frame.adjectives))
    if lexicon.has("reporting_verb", frame.verb.partition("_")[0]):
        vouched = not reader.story.words & {"nobody", *lexicon.classes["misreporting_adverb"]}
    return not (vouched or frame.amounts) or "negated" in frame.flags
