"""Statements and questions."""

from engine.readers.grammar.syntax.amounts import asked
from engine.readers.grammar.syntax.chart import Chart, Found, rule
from engine.readers.grammar.syntax.parts import (
    NO_OBJECT,
    ONE_OBJECT,
    PREDICATE,
    TWO_OBJECTS,
    disagreement,
    objects_after,
    parts,
)
from engine.readers.grammar.syntax.phrases import listed
from engine.readers.grammar.syntax.tree import Clause, Part, Phrase, Prep, Verb, Word
from engine.readers.grammar.syntax.verbs import (
    FINITE,
    auxiliary_at,
    tense_of,
    under_auxiliary,
    verb_group,
)

_COMMANDS = (
    ("find", "out"),
    ("work", "out"),
    ("figure", "out"),
    ("find",),
    ("calculate",),
    ("determine",),
    ("compute",),
)


def _with_posts(chart: Chart, found: list[tuple[int, Phrase, int]]) -> Found[Phrase]:
    for after, phrase, cost in found:
        yield after, phrase, cost
        if phrase.pronoun and phrase.pronoun not in ("they", "everyone", "anyone"):
            continue
        for end, posts, strain in parts(chart, after, NO_OBJECT):
            if posts and not any(
                isinstance(post, Phrase) and not (post.adjective and post.unit) for post in posts
            ):
                strain += sum(isinstance(post, Word) for post in posts) + phrase.name
                last = posts[-1]
                # "More flour than sugar did she use" has its verb outside the comparison.
                strain += 3 * bool(
                    phrase.wh
                    and isinstance(last, Clause)
                    and last.link == "than"
                    and last.verb
                    and not (last.subject and last.subject.det == "those")
                )
                described = phrase._replace(span=(phrase.span[0], posts[-1].span[1]), posts=posts)
                yield (
                    end + (chart.words[after] == chart.words[end] == ","),
                    described,
                    cost + strain,
                )


@rule("clause.subject", "the beads in the jar", "4 boys and 5 girls", "the hat that she bought")
def subject(chart: Chart, at: int) -> Found[Phrase]:
    if chart.words[at] == "there":
        yield at + 1, Phrase(chart.tokens[at].span, pronoun="there"), 0
    found = listed(chart, at, True)
    yield from _with_posts(chart, found)
    for after, phrase, strain in found:
        if phrase.name and chart.words[after] == "," and (end := _aside_end(chart, after + 1)):
            yield end, phrase, strain + 2


def _aside_end(chart: Chart, at: int) -> int:
    """The end of words between commas that only say who someone is: "Joe, the new boy,"."""
    if (chart.words[at] in chart.names and chart.words[at + 1] != "'s") or chart.words[at] in (
        "and",
        "or",
    ):
        return 0
    for end in range(at, min(at + 10, chart.size)):
        if chart.words[end] == ",":
            return end + 1
        if (
            chart.tokens[end].kind not in ("word", "mark")
            or chart.words[end] in chart.classes["amount_word"]
        ):
            return 0
    return 0


@rule("clause.predicate", "gave 5 to Bo", "is 9 years old")
def predicate(chart: Chart, at: int) -> Found[Clause]:
    for after, verb, cost in verb_group(chart, at, FINITE):
        for end, rest, strain in parts(chart, after, objects_after(verb.lemma)):
            yield end, Clause(chart.span(at, end), None, verb, rest), cost + strain


@rule(
    "clause.statement", "Noor has 31 beads", "There are 5 ducks on the pond", "6 were eaten by Sam"
)
def statement(chart: Chart, at: int) -> Found[Clause]:
    for after, phrase, cost in subject(chart, at):
        for end, clause, strain in predicate(chart, after):
            assert clause.verb is not None
            strain += cost + disagreement(phrase, clause.verb.form)
            strain += 3 * (chart.words[after] == "times" and not phrase.head)
            last = phrase.items[-1] if phrase.items else None
            strain += 3 * bool(
                last
                and last.number
                and not (last.head or last.unit or last.of)
                and clause.verb.form == "base"
            )
            # A word after a bare number or adjective is sooner its noun than a verb.
            bare = not (phrase.head or phrase.unit or phrase.pronoun or phrase.items or phrase.of)
            strain += 3 * bool(
                bare
                and chart.entries[after].noun
                and (chart.entries[after].plural or not chart.entries[after].rare_noun)
            ) + (bare and at > 0 and chart.entries[after].plural)
            nounlike = (
                chart.entries[after].noun
                and not chart.entries[after].rare_noun
                and clause.verb.form != "past"
            )
            if (
                nounlike
                and at > 0
                and not phrase.pronoun
                and not any(
                    isinstance(part, Phrase)
                    and (
                        part.det
                        or part.numbered
                        or part.plural
                        or part.pronoun
                        or part.name
                        or part.owner
                    )
                    for part in clause.parts
                )
            ):
                strain += 2
            # In "around the club house", nothing houses anything.
            described = bare and phrase.number and phrase.mods and chart.entries[after].plural
            strain += 3 * bool(described and not clause.parts)
            holds = chart.lexicon.verbs.sense(clause.verb.lemma) == "have"
            strain += 3 * bool(nounlike and holds and not clause.parts)
            strain += 2 * (
                chart.words[after] == "left"
                and end == after + 1
                and "have" in chart.lemmas_before(at)
            )
            yield end, clause._replace(span=chart.span(at, end), subject=phrase), strain


@rule("clause.fragment", "36 on Tuesday", "a scarf for 14 dollars", "Molly 18")
def fragment(chart: Chart, at: int) -> Found[Clause]:
    """What is left of a clause whose verb is that of the clause before."""
    for end, rest, strain in parts(chart, at, TWO_OBJECTS):
        first = rest[0] if rest else None
        if isinstance(first, Phrase):
            yield (
                end,
                Clause(chart.span(at, end), None, None, rest),
                strain + 1 + (not first.numbered),
            )
        elif isinstance(first, Prep) and first.obj and first.obj.numbered:
            yield end, Clause(chart.span(at, end), None, None, rest), strain + 2


@rule("question.phrase", "how many of the red beads", "how many more cats than dogs")
def asked_phrase(chart: Chart, at: int) -> Found[Phrase]:
    found = list(asked(chart, at))
    for after, phrase, cost in asked(chart, at):
        if phrase.head and chart.words[after] in ("and", "or", ","):
            for end, others, strain in listed(chart, after + 1, False):
                first = phrase._replace(wh="", degree="")
                if not (others.det or others.pronoun or others.name):
                    items = (first, *(others.items or (others,)))
                    found.append(
                        (
                            end,
                            Phrase(
                                chart.span(at, end), wh=phrase.wh, degree=phrase.degree, items=items
                            ),
                            cost + strain,
                        )
                    )
        if chart.words[after] == "of":
            found += [
                (end, phrase._replace(span=chart.span(at, end), of=inner), cost + strain)
                for end, inner, strain in listed(chart, after + 1, False)
            ]
    yield from _with_posts(chart, found)


@rule(
    "question.wh",
    "how many beads does Eli have",
    "how many birds flew away",
    "how tall is Cleo",
    "what is the area of the rug",
    "for how many minutes did he play",
)
def question(chart: Chart, at: int) -> Found[Clause]:
    if chart.words[at] in ("about", "approximately") and chart.words[at + 1] == "how":
        yield from question(chart, at + 1)
        return
    prep = chart.words[at] if chart.words[at] in chart.classes["preposition"] else ""
    for after, wh, cost in asked_phrase(chart, at + bool(prep)):
        fronted: Part = Prep(wh.span, prep, wh) if prep else wh
        for end, clause, strain in _asking(chart, after, wh, fronted):
            yield end, clause._replace(span=chart.span(at, end), question=True), cost + strain


def _asking(chart: Chart, at: int, wh: Phrase, fronted: Part) -> Found[Clause]:
    if fronted is wh:
        if wh.head and wh.posts and all(isinstance(post, Word) for post in wh.posts):
            yield at, Clause(wh.span, wh, Verb(wh.span, "be", "base")), 5
        if auxiliary_at(chart, at)[0] and chart.says(at + 1, "not", "."):
            span = chart.span(at, at + 2)
            yield at + 2, Clause(span, wh, Verb(span, "do", "base", negated=True)), -1
        measure = (
            wh.adjective or wh.wh == "what" or (wh.degree and wh.degree not in ("more", "fewer"))
        )
        for end, clause, strain in predicate(chart, at):
            has_object = any(isinstance(part, Phrase) for part in clause.parts)
            assert clause.verb is not None
            first = clause.parts[0] if clause.parts else None
            has_subject = isinstance(first, Phrase) and (
                first.name
                or (first.det in ("the", "a", "an") and bool(wh.unit))
                or first.pronoun in ("he", "she")
            )
            inverts = has_object and (
                clause.verb.lemma == "do"
                or ((measure or has_subject) and clause.verb.lemma in ("be", "have"))
            )
            strain += 3 * bool(
                not (wh.head or wh.unit or wh.of)
                and chart.entries[at].plural
                and chart.entries[at].noun
            )
            strain += isinstance(first, Phrase) and first.name and clause.verb.lemma == "be"
            strain += 3 * bool(wh.adjective and isinstance(first, Word) and first.adjective)
            floats = not wh.head and any(adverb.word == "each" for adverb in clause.verb.adverbs)
            yield (
                end,
                clause._replace(subject=wh),
                strain + (4 if has_subject and inverts else 2 * bool(inverts)) + 3 * floats,
            )
    for end, clause, strain in inverted(chart, at):
        assert clause.verb is not None and clause.subject is not None
        named = (
            clause.subject.name
            or clause.subject.det
            or clause.subject.pronoun
            or clause.subject.number
            or clause.subject.owner
        )
        counting = (
            clause.verb.lemma == "be"
            and wh.wh == "many"
            and not wh.unit
            and not wh.adjective
            and not clause.subject.pronoun
        )
        strain += 6 * (
            wh.wh == "what" and not wh.head and (clause.verb.progressive or clause.verb.passive)
        )
        if clause.subject.pronoun == "there":
            strain += wh.wh == "many" and not wh.unit
        strain += 2 * (
            clause.verb.lemma == "have"
            and chart.words[at] != "do"
            and clause.verb.span == chart.tokens[at].span
            and not (clause.subject.name or clause.subject.pronoun)
        )
        strain += 3 * (
            wh.head in ("percent", "percentage", "fraction")
            and clause.verb.lemma == "be"
            and not named
        )
        words = [part.word for part in clause.parts if isinstance(part, Word)]
        strain += clause.verb.lemma == "be" and words[:1] == ["left"] and clause.subject.name
        yield (
            end,
            clause._replace(parts=_with_gap_filled(clause.parts, fronted)),
            strain + (2 if counting else 0) + (not named),
        )
    for end, clause, strain in statement(chart, at):
        assert clause.subject is not None
        bare = not (wh.head or wh.unit) and clause.subject.plural and not clause.subject.det
        yield (
            end,
            clause._replace(parts=_with_gap_filled(clause.parts, fronted)),
            strain + 2 + 3 * bare,
        )


def _with_gap_filled(row: tuple[Part, ...], fronted: Part) -> tuple[Part, ...]:
    for at, part in enumerate(row):
        if isinstance(part, Prep) and part.obj is None and isinstance(fronted, Phrase):
            return (*row[:at], part._replace(obj=fronted), *row[at + 1 :])
    return (fronted, *row)


@rule("question.inverted", "does Eli have now", "is the rope", "has she got left")
def inverted(chart: Chart, at: int) -> Found[Clause]:
    auxiliary, form = auxiliary_at(chart, at)
    if not auxiliary:
        return
    negated = chart.words[at + 1] == "not"
    for after, phrase, cost in subject(chart, at + 1 + negated):
        groups = list(under_auxiliary(chart, after, auxiliary, form))
        if auxiliary == "be" and chart.says(after, "able", "to"):
            groups += [
                (end, verb._replace(tense=tense_of(form), chain=("able",)), strain - 2)
                for end, verb, strain in verb_group(chart, after + 2, ("base",))
            ]
        if auxiliary in ("be", "have") and not (phrase.pronoun == "there" and auxiliary == "have"):
            # With no other verb, words after the subject are already read as describing it.
            groups.append(
                (
                    after,
                    Verb(chart.tokens[at].span, auxiliary, form, tense_of(form)),
                    1 + 2 * (auxiliary == "have") + bool(phrase.posts),
                )
            )
        for start, verb, verb_cost in groups:
            verb = verb._replace(negated=True) if negated else verb
            # In "did it get on Monday", what is asked for is got, and nothing gets on.
            verb_cost += 3 * (verb.lemma in ("get_on", "get_in", "get_off"))
            state = ONE_OBJECT if verb.lemma != "be" else NO_OBJECT if start == after else PREDICATE
            for end, rest, strain in parts(chart, start, state):
                bare = sum(
                    isinstance(part, Phrase)
                    and not (part.name or part.pronoun or part.det or part.owner or part.number)
                    for part in rest
                )
                yield (
                    end,
                    Clause(chart.span(at, end), phrase, verb, rest),
                    cost + verb_cost + strain + bare,
                )


@rule("question.command", "find the total number of seats", "work out how many pens Al has")
def command(chart: Chart, at: int) -> Found[Clause]:
    words = next((words for words in _COMMANDS if chart.says(at, *words)), None)
    if words is None:
        return
    start = at + len(words)
    for end, clause, strain in question(chart, start):
        yield end, clause._replace(span=chart.span(at, end)), strain - 3
    what = Phrase(chart.span(at, start), wh="what")
    for end, phrase, strain in subject(chart, start):
        yield (
            end,
            Clause(chart.span(at, end), phrase, Verb(what.span, "be", "s"), (what,), question=True),
            strain - 2,
        )
