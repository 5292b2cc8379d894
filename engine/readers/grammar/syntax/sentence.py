"""A sentence as a row of clauses."""

from dataclasses import dataclass

from engine.core.refusal import CannotRead, Span
from engine.readers.grammar.syntax.chart import TIES_KEPT, Chart, Found, rule
from engine.readers.grammar.syntax.clauses import command, fragment, predicate, question, statement
from engine.readers.grammar.syntax.parts import NO_OBJECT, adjunct, parts
from engine.readers.grammar.syntax.phrases import listed
from engine.readers.grammar.syntax.tree import (
    Clause,
    Part,
    Phrase,
    Prep,
    Word,
    has_amount,
    phrases_in,
)
from engine.readers.grammar.syntax.verbs import FINITE, auxiliary_at, verb_group
from engine.text.lexicon import Lexicon
from engine.text.token import Token

_ASKING = frozenset(
    {"how", "what", "which", "who", "find", "work", "figure", "calculate", "determine", "compute"}
)
_SUPPOSING = (
    ("given", "that"),
    ("assuming", "that"),
    ("assuming",),
    ("suppose", "that"),
    ("suppose",),
    ("knowing", "that"),
)
_BREAKS = (",", ";", ":", "-")
# Beyond this, a parse is more likely an accident than English.
_MOST_STRAIN = 12


@dataclass(frozen=True)
class Sentence:
    """`failure` says why there is no parse."""

    tokens: list[Token]
    parses: list[tuple[Clause, ...]]
    failure: CannotRead | None = None

    @property
    def span(self) -> Span:
        return self.tokens[0].span[0], self.tokens[-1].span[1]

    @property
    def asks(self) -> bool:
        if self.parses:
            return any(clause.question for clause in self.parses[0])
        return any(
            token.word in ("how", "what", "which", "who") for token in self.tokens[:1]
        ) or any(
            a.word == "how" and b.word in ("many", "much")
            for a, b in zip(self.tokens, self.tokens[1:], strict=False)
        )


@rule("sentence.openers", "On Monday ,", "Then later that day")
def openers(chart: Chart, at: int) -> Found[tuple[Part, ...]]:
    yield at, (), 0
    for after, part, cost in adjunct(chart, at):
        comma = chart.words[after] == ","
        # Unless a comma closes it, a phrase that opens with a verb is seldom an opener.
        cost += 3 * (isinstance(part, Clause) and part.link in ("ing", "done") and not comma)
        for end, rest, strain in openers(chart, after + comma):
            yield end, (part, *rest), cost + strain
        if isinstance(part, Prep) and part.obj and chart.words[after] in ("who", "that"):
            # "Of the 80 pupils who sat the test,"
            for end, posts, strain in parts(chart, after, NO_OBJECT):
                if len(posts) == 1 and chart.words[end] == ",":
                    described = part._replace(obj=part.obj._replace(posts=posts))
                    yield end + 1, (described,), cost + strain


def _link_at(chart: Chart, at: int) -> tuple[int, str]:
    link = ""
    while chart.words[at] in chart.classes["coordinator"] and not chart.says(at, "so", "that"):
        if chart.says(at, "so", "far") or chart.says(at, "yet", "more"):
            break
        link, at = link or chart.words[at], chart.skip(at + 1, ",")
    if chart.says(at, "so", "that"):
        return at + 2, "so that"
    for words in _SUPPOSING:
        if chart.says(at, *words):
            return at + len(words), "if"
    return at, link


@rule("sentence.reported", "she noticed that")
def reported(chart: Chart, at: int) -> Found[None]:
    """Words that only report what follows."""
    for after, _, cost in listed(chart, at, False):
        for end, verb, strain in verb_group(chart, after, FINITE):
            if (
                verb.lemma.partition("_")[0] in chart.classes["reporting_verb"]
                and not verb.negated
                and not verb.modal
                and chart.words[at] != "nobody"
                and chart.classes["misreporting_adverb"].isdisjoint(chart.words[at : end + 1])
            ):
                yield (
                    chart.skip(end, "that"),
                    None,
                    cost + strain + (2 if chart.words[end] != "that" else -1),
                )


@rule("sentence.clause", "If Tom has 4 pens", "and then on Monday he ate 2")
def linked_clause(chart: Chart, at: int, first: bool = True) -> Found[Clause]:
    start, link = _link_at(chart, at)
    starts: list[tuple[int, str, tuple[Part, ...], int]] = [(start, link, (), 0)]
    starts += [(end, link, row, strain) for end, row, strain in openers(chart, start) if row]
    for after, _, row, cost in list(starts):
        if chart.words[after] in chart.classes["subordinator"]:
            inner = openers(chart, chart.skip(after + 1, ","))
            starts += [
                (end, chart.words[after], (*row, *more), cost + strain)
                for end, more, strain in inner
            ]
    for after, joined, row, cost in starts:
        found = list(statement(chart, after))
        if not (chart.asks_in_place or _ASKING.isdisjoint(chart.words[after : after + 2])):
            found += [*question(chart, after), *command(chart, after)]
        if chart.tokens[after].kind == "word" and any(
            not chart.classes["reporting_verb"].isdisjoint(e.verbs)
            for e in chart.entries[after + 1 : after + 6]
        ):
            for middle, _, extra in reported(chart, after):
                found += [(end, c, strain + extra) for end, c, strain in statement(chart, middle)]
        if not first or joined in ("and", "but", "then"):
            subordinate = joined in chart.classes["subordinator"]
            cost += 2 * (joined == "as" and "as" in chart.words[:at])
            # "And stamps cost 85p" has a subject of its own, and nobody stamps anything.
            noun_first = 2 * (chart.entries[after].plural and bool(chart.entries[after + 1].verbs))
            found += [
                (end, c, strain + 3 * subordinate + (not joined) + noun_first)
                for end, c, strain in predicate(chart, after)
            ]
            found += fragment(chart, after) if not subordinate else []
            for middle, verb, extra in verb_group(chart, after, FINITE):
                if verb.lemma in chart.classes["reporting_verb"] and chart.words[middle] == "that":
                    found += [
                        (end, c, strain + extra) for end, c, strain in statement(chart, middle + 1)
                    ]
        for end, clause, strain in found:
            follows = not first or (bool(row) and chart.words[after - 1] != ",")
            strain += 4 * (follows and clause.question and chart.words[after] in ("who", "which"))
            if clause.question and joined == "once":
                continue  # this "once" counts something in the clause before
            span = (chart.tokens[start].span[0], clause.span[1])
            yield (
                end,
                clause._replace(span=span, link=joined, openers=row),
                cost + strain + len(row) * (not first and not joined and clause.subject is None),
            )


@rule("sentence.rest", "and he ate 2")
def clauses(
    chart: Chart, at: int, first: bool = True, after_subordinate: bool = False
) -> Found[tuple[Clause, ...]]:
    if at >= chart.size:
        yield chart.size, (), 0
        return
    start = chart.skip(at, *_BREAKS)
    if start >= chart.size:
        yield chart.size, (), 0
        return
    word = chart.words[start]
    joins = word in chart.classes["coordinator"] or word in chart.classes["subordinator"]
    unmarked = not (first or joins or start > at or word in ("how", "what"))
    if (
        unmarked
        and not after_subordinate
        and not (word in chart.names and chart.tokens[start].capital)
    ):
        return
    for after, clause, cost in linked_clause(chart, start, first):
        if unmarked and clause.subject is None:
            continue
        cost += unmarked and bool(clause.openers)
        cost += 2 * (unmarked and not after_subordinate and not has_amount(clause))
        cost += 2 * any(isinstance(p, Word) and p.word == "there" for p in clause.openers[-1:])
        subordinate = clause.link in chart.classes["subordinator"] or (
            after_subordinate and clause.link in ("and", "but")
        )
        # A verb does not stop just short of a number or of "the".
        cost += 5 * (
            not clause.parts
            and (
                chart.words[after] in ("#", "the", "a")
                or chart.words[after] in chart.classes["preposition"]
            )
            and chart.words[after] not in ("after", "before")
        )
        for end, rest, strain in clauses(chart, after, False, subordinate):
            yield end, (clause, *rest), cost + strain + unmarked * (1 if after_subordinate else 2)


def _asked_in_place(
    tokens: list[Token], lexicon: Lexicon, names: frozenset[str]
) -> list[tuple[Clause, ...]]:
    """ "Sid has how many cars" has the parse of "How many cars does Sid have"."""
    words = [token.word for token in tokens]
    if "how" not in words[2:] or words[0] in _ASKING:
        return []
    at = words.index("how")
    chart = Chart(tokens, lexicon, names)
    if words[at - 1] in _BREAKS or any(auxiliary_at(chart, n)[0] for n in range(at, chart.size)):
        return []
    chart.asks_in_place = True
    found: list[tuple[Clause, ...]] = []
    for _, row, strain in clauses(chart, 0):
        *told, last = row
        wanted = [p for p in last.parts if any(inner.wh for inner in phrases_in(p))]
        plain = len(wanted) == 1 and isinstance(wanted[0], Phrase | Prep) and not last.question
        if plain and last.verb and last.subject and strain <= _MOST_STRAIN:
            others = (part for part in last.parts if part is not wanted[0])
            found.append((*told, last._replace(parts=(*wanted, *others), question=True)))
    chart.cells.clear()
    return found


def parse_sentence(
    tokens: list[Token], lexicon: Lexicon, names: frozenset[str]
) -> list[tuple[Clause, ...]]:
    """Every least strained parse. With none, the refusal spans the words that were not reached."""
    chart = Chart(tokens, lexicon, names)
    found = _asked_in_place(tokens, lexicon, names) or [
        row for _, row, strain in clauses(chart, 0) if strain <= _MOST_STRAIN and row
    ]
    chart.cells.clear()
    if not found:
        raise CannotRead(
            "unread_sentence", chart.span(min(chart.furthest, chart.size - 1), chart.size)
        )
    if len(found) >= TIES_KEPT:
        raise CannotRead(
            "unread_sentence", chart.span(0, chart.size), "It can be read in too many ways."
        )
    return found
