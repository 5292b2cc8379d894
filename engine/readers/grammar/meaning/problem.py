"""Reads the sentences of a problem, in order, into one story."""

from collections.abc import Sequence
from itertools import pairwise

from engine.core.refusal import CannotRead, Span
from engine.readers.grammar.meaning import context
from engine.readers.grammar.meaning.cast import Cast
from engine.readers.grammar.meaning.clauses import read_clause
from engine.readers.grammar.meaning.clocks import link_elapsed
from engine.readers.grammar.meaning.conditions import read_condition
from engine.readers.grammar.meaning.ellipsis import completed
from engine.readers.grammar.meaning.frames import Frame
from engine.readers.grammar.meaning.instructions import read_instruction, round_target
from engine.readers.grammar.meaning.nouns import named_thing
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.meaning.reshaping import reshaped
from engine.readers.grammar.story.quantity import END, Quantity
from engine.readers.grammar.story.story import Story, Var
from engine.readers.grammar.syntax.sentence import Sentence
from engine.readers.grammar.syntax.tree import Clause, has_amount, phrases_in

_COMMANDS = (
    "write",
    "give",
    "use",
    "convert",
    "express",
    "solve",
    "estimate",
    "tell",
    "show",
    "round",
    "choose",
)


def read_story(
    story: Story, sentences: list[Sentence], names: frozenset[str], spans: list[Span]
) -> None:
    """`spans` gains the span of each clause as it is reached."""
    reader = Reader(story, Cast(story), names)
    for sentence in sentences:
        for clause in sentence.parses[0] if sentence.parses else ():
            things = (
                named_thing(reader, p)
                for p in phrases_in(clause)
                if p.numbered and (not p.wh or p.plural)
            )
            reader.upcoming += filter(None, things)
    words = [token.word for sentence in sentences for token in sentence.tokens]
    # "Square" names a shape unless it is part of a unit.
    story.shape_words = {
        a
        for a, b in zip(words, [*words[1:], ""], strict=True)
        if not story.lexicon.units.named(b) and b != "units"
    }
    story.estimate = (
        any(a in ("about", "approximately") and b == "how" for a, b in pairwise(words))
        or "estimate" in words
    )
    last: Clause | None = None
    # A question that comes first is read last, once its people and things are known.
    for reader.sentence, sentence in enumerate(
        sorted(sentences, key=lambda s: s.asks and s is sentences[0])
    ):
        if sentence is not sentences[0] and sentences[0].asks and reader.sentence == 0:
            context.note_people(reader, sentences[0].tokens, names)
        reader.in_question = False
        known = len(story.quantities), len(spans)
        if story.target and not sentence.asks:
            read_instruction(reader, sentence.tokens)
            spans.append(sentence.span)
            continue
        scenery = not sentence.asks and context.is_scenery(reader, sentence.tokens)
        late = any(q.status == "given" for q in reader.told())
        try:
            if sentence.failure:
                raise sentence.failure
            options = sentence.parses[:1] if scenery else sentence.parses
            parse = _choose_parse(reader, sentence.span, options)
            last = _read_sentence(reader, parse, last, spans)
        except CannotRead:
            if not scenery or (late and context.names_counted(reader, sentence.tokens)):
                raise
            if late:
                story.leap("sentence passed over", sentence.span)
            del story.quantities[known[0] :], spans[known[1] :]
            spans.append(sentence.span)
            context.note_people(reader, sentence.tokens, names)
    if story.target is None:
        asking = next((s.span for s in sentences if s.asks), None)
        last_words = sentences[-1]
        # A question mark or a command shows a question, even one that was not understood.
        asks = (
            "?" in story.text
            or last_words.tokens[0].word in _COMMANDS
            or {"how", "what", "find", "calculate"} & story.words
        )
        raise CannotRead(
            "unread_question" if asking or asks else "no_question", asking or last_words.span
        )
    if story.flaw:
        raise story.flaw
    asked = {t.word for t in story.tokens if t.span[0] in range(*story.target.span)}
    if "how" in asked and not asked.isdisjoint(story.lexicon.comparatives):
        story.vars[story.target.vars[0]].signed = False  # nothing is "−4 degrees colder"
    link_elapsed(story, story.target.span)
    if story.rounding:
        round_target(reader, *story.rounding)


def _read_sentence(
    reader: Reader, parse: tuple[Clause, ...], last: Clause | None, spans: list[Span]
) -> Clause:
    story = reader.story
    first_row = reader.row + 1
    clauses = completed(parse, last)
    whole = (parse[0].span[0], parse[-1].span[1])
    if read_condition(reader, [clause for clause, _ in clauses], whole):
        spans.append(whole)
        reader.row += 1
        return clauses[-1][0]
    reader.shift = _unknown_shift(reader, [clause for clause, _ in clauses])
    made = []
    asking = next((at for at, (clause, _) in enumerate(clauses) if clause.question), len(clauses))
    order = sorted(range(len(clauses)), key=lambda at: clauses[at][0].question)
    spans += [clause.span for clause, _ in clauses]
    asker = clauses[0][0].subject
    if asking == 0 < len(clauses) - 1 and asker and asker.name:
        # In "How many did Greta catch if she…", "she" is Greta.
        reader.cast.note_subject(reader.cast.entities(asker))
    for at in order:
        clause, start = clauses[at]
        reader.clause, reader.row = len(spans) - len(clauses) + at, first_row + start
        known = len(story.quantities)
        if clause.question and story.target:
            raise CannotRead("unread_question", clause.span, "Only one question is read at a time.")
        if at == asking + 1 and clause.link == "and" and not clause.parts:
            raise CannotRead("unread_phrase", clause.span)
        runs_on = at == asking + 1 and not clause.link and not has_amount(clause)
        if runs_on or (clause.link in ("unless", "whenever") and has_amount(clause)):
            raise CannotRead("unread_sentence", clause.span)
        if (
            clause.subject
            and clause.subject.head == "pattern"
            and clause.verb
            and clause.verb.lemma == "continue"
        ):
            continue
        *told_first, plain = reshaped(reader, clause)
        for extra in told_first:
            reader.row += len(clauses)
            read_clause(reader, extra)
            reader.row -= len(clauses)
        frame = read_clause(reader, plain)
        if clause.link == "or" and has_amount(clause):
            raise CannotRead("unread_sentence", clause.span)
        if frame and not clause.question and not has_amount(clause):
            _check_unnumbered(reader, clause, frame)
            late = any(q.status == "given" for q in reader.told())
            if not any(q.has("rest") for q in story.quantities[known:]):
                story.unnumbered.append((frame.verb, frame.span, late))
        made.append((at, clause, frame, story.quantities[known:]))
    reader.row = first_row + 2 * len(clauses)
    _order_in_time(reader, sorted(made, key=lambda entry: entry[0]))
    return clauses[-1][0]


def _check_unnumbered(reader: Reader, clause: Clause, frame: Frame) -> None:
    """A denial with no amount may undo what went before, unless it denies any further change."""
    counted = any(q.status == "given" for q in reader.told())
    words = reader.story.quote(clause.span).lower().split()
    stated = [q for q in reader.told() if reader.sentence_of[q] == reader.sentence]
    done = any(q.status == "given" and not (q.is_state or q.has("planned", "goal")) for q in stated)
    if (
        clause.link == "but"
        and done
        and frame.verb in ("change", "forget", "fail", "refuse", "keep", "stop", "decide")
    ):
        raise CannotRead("uncertain_event", clause.span)
    if (
        counted
        and frame.verb == "do"
        and {"none", "nobody", "neither"} & {*words}
        and "both" not in words
    ):
        raise CannotRead("uncertain_event", clause.span)
    if (
        counted
        and "negated" in frame.flags
        and "any" not in words
        and (frame.sense not in ("do", "have", "be", "need") or "yet" in words)
    ):
        raise CannotRead("uncertain_event", clause.span)


def _choose_parse(
    reader: Reader, span: Span, parses: Sequence[tuple[Clause, ...]]
) -> tuple[Clause, ...]:
    """Hold each way of dividing a sentence, shown as its words grouped."""

    def grouped(parse: tuple[Clause, ...]) -> str:
        parts = (part for clause in parse for part in (clause.subject, clause.verb, *clause.parts))
        pieces = [reader.story.quote(span) for span in sorted({p.span for p in parts if p})]
        return f"the words group as “{' / '.join(filter(None, pieces))}”"

    return reader.story.choose("syntax", span, parses, grouped)


def _unknown_shift(reader: Reader, clauses: list[Clause]) -> tuple[int, int] | None:
    """ "When she is 25" is a time so many years away, and those years are to be found."""
    when = [
        c
        for c in clauses
        if c.link == "when" and c.verb and c.verb.lemma in ("be", "turn") and has_amount(c)
    ]
    if not when or len(clauses) != 2 or not reader.story.words & {"old", "age"}:
        return None
    sign = -1 if when[0].verb and when[0].verb.tense == "past" else 1
    return sign, reader.story.new_var(Var("the years between", "year"))


def _order_in_time(
    reader: Reader, made: list[tuple[int, Clause, Frame | None, list[Quantity]]]
) -> None:
    """Put "after" and "before" clauses where they happened, and a question at its moment."""
    for at, clause, frame, quantities in made:
        if (
            clause.link in ("as", "while", "until")
            and at
            and made[at - 1][1].question
            and any(
                q.is_state or (q.status == "mention" and q.sense in ("go", "come"))
                for q in made[at - 1][3]
            )
        ):
            raise CannotRead("unclear_reference", clause.span)
        if (
            clause.link not in ("after", "before", "when", "once")
            or frame is None
            or len(made) < 2
            or reader.shift
        ):
            continue
        leads = at == 0 or (
            at + 1 < len(made) and not made[at + 1][1].link and not made[at + 1][1].question
        )
        _, main_clause, _, main = made[at + 1] if leads else made[at - 1]
        if not has_amount(clause) and not main_clause.question and clause.link != "before":
            for quantity in (
                q
                for q in main
                if q.is_state and any(o.is_state and o.order < q.order for o in reader.told())
            ):
                quantity.flags |= {"then"}
        if main_clause.question:
            for quantity in main:
                quantity.moment = quantity.moment or (
                    "before" if clause.link == "before" else "after",
                    frame.verb,
                )
            if not has_amount(clause):
                # The clause only names a moment of the story; it tells of nothing new.
                for quantity in quantities:
                    reader.story.quantities.remove(quantity)
        elif main and quantities and all(q.order < END for q in main):
            interrupts = (
                clause.link == "when"
                and not leads
                and "already" not in frame.flags
                and main[0].is_state
                and not main[0].has("left")
            )
            earlier = clause.link != "before" and not interrupts
            anchor = (
                min(q.order for q in main) - 0.25 if earlier else max(q.order for q in main) + 0.25
            )
            for quantity in quantities:
                quantity.order = anchor
