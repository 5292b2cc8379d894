"""Reads a problem's parses into facts, and decides what is inert.

Only these are passed over: a scene-setting sentence that comes before any amount, an instruction
to the pupil, and a clause that moves nothing which the story counts.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.readers.grammar.facts.clauses import ClauseReader
from engine.readers.grammar.facts.people import People
from engine.readers.grammar.facts.record import Doubt, Fact, Facts, Party
from engine.readers.grammar.syntax.sentence import Sentence
from engine.text.lexicon import Lexicon
from engine.text.token import Token


def facts_of(sentences: Sequence[Sentence], names: frozenset[str], lexicon: Lexicon) -> Facts:
    reader = ClauseReader(lexicon, People(lexicon))
    asking = [sentence for sentence in sentences if sentence.asks]
    for sentence in sentences:
        counted = any(fact.status == "given" for fact in reader.facts)
        if _is_instruction(sentence, lexicon):
            continue
        if not counted and _is_scenery(sentence, lexicon):
            _meet(reader, sentence, names)
            continue
        if not sentence.parses:
            reader.doubts.append(Doubt("unparsed", sentence.span))
        last, first = None, len(reader.facts)
        for clause in sentence.parses[0] if sentence.parses else ():
            last = reader.read(clause, last)
        if not sentence.asks:
            reader.doubts += _conditions(reader.facts[first:])
    asked = [fact for fact in reader.facts if fact.status == "asked"]
    told = tuple(_with_nouns([fact for fact in reader.facts if fact.status != "asked"], lexicon))
    return Facts(
        told,
        _measured(asked[0], told, lexicon)
        if len(asked) == 1 and not asked[0].has("names")
        else None,
        tuple(reader.doubts),
        _lemmas([token for sentence in sentences for token in sentence.tokens], lexicon),
        _lemmas([token for sentence in asking for token in sentence.tokens], lexicon),
        _lemmas(_outside(sentences, asked), lexicon),
    )


def _conditions(facts: Sequence[Fact]) -> list[Doubt]:
    """An amount told "if it rains" depends on something that no number settles."""
    counted = {fact.has("if") for fact in facts if fact.status == "given"}
    return [Doubt("event", f.where) for f in facts if f.has("if") and counted == {False}]


def _outside(sentences: Sequence[Sentence], asked: Sequence[Fact]) -> list[Token]:
    tokens = (token for sentence in sentences for token in sentence.tokens)
    return [t for t in tokens if not any(f.where[0] <= t.span[0] < f.where[1] for f in asked)]


def _lemmas(tokens: Sequence[Token], lexicon: Lexicon) -> frozenset[str]:
    entries = [lexicon.entry(token.word) for token in tokens if token.kind == "word"]
    lemmas = (lemma for entry in entries for lemma in (entry.noun, *entry.verbs))
    return frozenset((*(token.word for token in tokens), *lemmas)) - {""}


def _has_an_amount(sentence: Sentence, lexicon: Lexicon) -> bool:
    return any(
        t.kind not in ("word", "mark") or lexicon.has("amount_word", t.word)
        for t in sentence.tokens
    )


def _is_instruction(sentence: Sentence, lexicon: Lexicon) -> bool:
    words = [token.word for token in sentence.tokens]
    names_a_form = any(lexicon.units.named(w) or lexicon.has("answer_form", w) for w in words)
    commands = lexicon.has("instructing_verb", words[0]) and not sentence.asks
    return commands and not names_a_form and not _has_an_amount(sentence, lexicon)


def _is_scenery(sentence: Sentence, lexicon: Lexicon) -> bool:
    """ "Some" may stand for the very amount that is asked, so such a sentence is read."""
    vague = any(lexicon.has("vague_word", token.word) for token in sentence.tokens)
    return not (sentence.asks or _has_an_amount(sentence, lexicon) or (vague and sentence.parses))


def _meet(reader: ClauseReader, sentence: Sentence, names: frozenset[str]) -> None:
    """Later pronouns may mean the people of a sentence that is passed over."""
    doubts = len(reader.doubts)
    for clause in sentence.parses[0][:1] if sentence.parses else ():
        reader.frame(clause)
    del reader.doubts[doubts:]
    reader.people.unclear = False
    if not sentence.parses:
        named = [
            Party("agent", "person", t.word, named=True) for t in sentence.tokens if t.word in names
        ]
        reader.people.met += named
        reader.people.note_subject(named[:1])


def _with_nouns(facts: list[Fact], lexicon: Lexicon) -> Iterator[Fact]:
    """A bare number counts what was counted before it, if that can only be one thing."""
    for at, fact in enumerate(facts):
        if (
            fact.head
            or fact.measure
            or fact.status != "given"
            or fact.has("factor", "clock", "ratio")
        ):
            yield fact
            continue
        before = [
            f
            for f in facts[:at]
            if (f.head or f.unit) and f.status in ("given", "vague") and not f.has("factor")
        ]
        before = [f for f in before if f.status == "given"] or before
        alike = [f for f in before if f.verb == fact.verb and fact.has("gapped")] or before
        things = {(f.unit, "" if f.unit else f.head) for f in alike}
        fact = replace(fact, marks=fact.marks | {"elided"})
        if len(things) == 1:
            ((unit, head),) = things
            kinds = tuple(kind._replace(head=head) for kind in fact.kinds)
            fact = replace(fact, kinds=kinds, unit=unit, measure=lexicon.units.measures(unit))
        yield fact


def _measured(asked: Fact, told: Sequence[Fact], lexicon: Lexicon) -> Fact:
    """ "How long" asks for a time, and "how many pounds" for money, if the story has only those."""
    measures = {fact.measure for fact in told}
    timed = "length" not in measures or asked.verb in ("take", "last")
    if asked.attribute == "length" and not asked.unit and timed:
        measure, unit = "time", ""
    elif asked.unit == "pound" and any(fact.unit in ("sterling", "pence") for fact in told):
        measure, unit = "money", "sterling"
    elif "money" in measures and not asked.measure and lexicon.has("money_noun", asked.head):
        measure, unit = "money", ""
    else:
        return asked
    standard = asked.standard and replace(asked.standard, measure=measure, unit=unit, attribute="")
    return replace(asked, measure=measure, unit=unit, attribute="", standard=standard)
