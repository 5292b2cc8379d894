"""What follows a verb or a noun: objects, prepositions, adverbs and small clauses.

The parts of a clause stay in one flat row, so that where a phrase attaches is left to the story.
"""

from engine.readers.grammar.syntax.chart import Chart, Found, rule
from engine.readers.grammar.syntax.nominals import is_time_name, nominal
from engine.readers.grammar.syntax.phrases import listed, simple
from engine.readers.grammar.syntax.tree import Clause, Part, Phrase, Prep, Word
from engine.readers.grammar.syntax.verbs import FINITE, verb_group

_IDIOMS = {
    "in all": "total", "in total": "total", "all together": "total", "all in all": "total",
    "between them": "total", "put together": "total", "all told": "total", "in full": "also",
    "at first": "originally", "to begin with": "originally", "to start with": "originally",
    "at the start": "originally", "at the beginning": "originally",
    "in the beginning": "originally", "in the first place": "originally", "at the end": "finally",
    "in the end": "finally", "left over": "left", "so far": "already", "right now": "now",
    "by now": "now", "at present": "now", "on average": "average", "as well": "also",
    "in addition": "also", "after that": "then", "after this": "then", "by then": "then",
    "later on": "then", "after a while": "then", "a little later": "then", "as a result": "then",
    "at once": "also", "of equal length": "equally", "of equal size": "equally",
    "of the same size": "equally", "of the same length": "equally",
    "of exactly the same size": "equally", "with nobody left out": "also",
    "with none left over": "also", "in stock": "there", "on hand": "there",
    "on the other hand": "also", "for sale": "there", "since then": "then", "in place": "there",
    "in between": "then", "for later": "also", "when full": "also",
    "from now on": "also", "each other": "each other", "how ever": "also", "one day": "also",
    "for free": "free",
}  # fmt: skip
_IDIOMS_BY_START: dict[tuple[str, ...], list[tuple[list[str], str]]] = {}
for _idiom, _meaning in _IDIOMS.items():
    _IDIOMS_BY_START.setdefault(tuple(_idiom.split()[:2]), []).append((_idiom.split(), _meaning))
_LONG_PREPS = {
    ("out", "of"): "from", ("off", "of"): "from", ("away", "from"): "from",
    ("along", "with"): "with", ("next", "to"): "near", ("inside", "of"): "in",
    ("outside", "of"): "outside", ("on", "to"): "onto", ("from", "outside"): "outside",
    ("according", "to"): "like", ("because", "of"): "like", ("due", "to"): "like",
}  # fmt: skip
_TIME_DETERMINERS = ("this", "that", "each", "every", "the", "all")
_RELATIVE_STARTS = frozenset("that which who each of he she they it we i you the his her".split())  # noqa: SIM905
_ENDS_A_ROW = frozenset({"and", "but", "if", "how", "because", "or"})
_RELATIVES = ("that", "which", "who")
# What may come next in a row of parts.
TWO_OBJECTS, ONE_OBJECT, AFTER_AMOUNT, NO_OBJECT, AFTER_CLAUSE, PREDICATE = range(6)


def is_time(chart: Chart, phrase: Phrase) -> bool:
    head = phrase.items[0].head if phrase.items else phrase.head
    return any(head in chart.classes[name] for name in ("time_noun", "weekday", "month"))


@rule("part.adverb", "in all", "now", "left over", "away")
def adverb(chart: Chart, at: int) -> Found[Word]:
    word = chart.words[at]
    for words, meaning in _IDIOMS_BY_START.get((word, chart.words[at + 1]), ()):
        end = at + len(words)
        opens_a_noun = words == ["in", "all"] and (
            chart.words[end] in ("the", "#", *chart.classes["possessive"])
        )
        opens_a_noun |= words == ["in", "between"] and chart.words[end] != "."
        if chart.says(at, *words) and chart.words[end] != "of" and not (opens_a_noun and at):
            yield end, Word(chart.span(at, end), meaning), -1
    if chart.says(at, "to", "start") and chart.words[at + 2] == ".":
        yield at + 2, Word(chart.span(at, at + 2), "originally"), -1
    if word == "as" and chart.words[at + 1] == "many":
        # "As many boxes as she can" only says that no whole group is left unmade.
        for end in range(at + 2, at + 6):
            if chart.says(end, "as", "possible") or (
                chart.words[end] == "as"
                and chart.words[end + 2] in ("can", "could")
                and chart.words[end + 3] in (".", ",")
            ):
                after = end + 2 + (chart.words[end + 1] != "possible")
                yield after, Word(chart.span(at, after), "also"), -1
    if (
        word in chart.classes["adverb"]
        or chart.entries[at].adverb
        or word in chart.classes["idle_adverb"]
    ):
        yield (
            at + 1,
            Word(chart.tokens[at].span, word),
            int(word in ("more", "long", "last", "all", "both", "first", "next")),
        )
    elif word in ("available", "onboard", "aboard"):
        yield at + 1, Word(chart.tokens[at].span, "there"), 0
    elif word in chart.classes["particle"] or word in ("before", "after"):
        yield at + 1, Word(chart.tokens[at].span, word), 1 + (word in ("in", "on", "by", "after"))
    elif word == "behind":
        yield at + 1, Word(chart.tokens[at].span, word), 1
    elif word == "twice":
        number = chart.tokens[at]
        yield at + 1, Word(number.span, word), 2


@rule(
    "part.preposition", "on the top shelf", "out of the box", "last week", "3 years ago", "per day"
)
def prepositional(chart: Chart, at: int) -> Found[Prep]:
    word = chart.words[at]
    prep, start = _LONG_PREPS.get((word, chart.words[at + 1]), ""), at + 2
    if not prep:
        prep, start = word if word in chart.classes["preposition"] else "", at + 1
    if prep in ("since", "until", "by", "from", "for", "before", "after") and chart.words[
        start
    ] in ("yesterday", "today", "tomorrow"):
        yield (
            start + 1,
            Prep(
                chart.span(at, start + 1),
                prep,
                Phrase(chart.tokens[start].span, chart.words[start]),
            ),
            0,
        )
    if prep == "per":
        for end, noun, strain in (*nominal(chart, start), *simple(chart, start)):
            yield end, Prep(chart.span(at, end), prep, noun), strain
    elif prep:
        for end, obj, strain in listed(chart, start, True):
            dated = obj.head == "time" and obj.plural
            strain += (
                2 * (prep in ("of", "as"))
                + (
                    prep in chart.classes["particle"]
                    and obj.numbered
                    and prep not in ("in", "on", "by")
                )
                + dated
            )
            strain += 5 * (obj.pronoun in ("he", "she", "they", "we", "i"))
            strain += 2 * bool(
                prep in ("after", "before")
                and (obj.number or obj.det == "some")
                and not (obj.head or obj.unit)
            )
            yield end, Prep(chart.span(at, end), prep, obj), strain - (start == at + 2)
    elif word in _TIME_DETERMINERS or word in ("last", "next") or is_time_name(chart, at):
        if (
            word in ("each", "every")
            and chart.words[at + 1] == "second"
            and not chart.entries[at + 2].noun
        ):
            yield (
                at + 2,
                Prep(chart.span(at, at + 2), "per", Phrase(chart.tokens[at + 1].span, "second")),
                -1,
            )
        for end, obj, strain in listed(chart, at, False):
            counted = word in ("each", "every") and obj.head and not obj.of
            if (is_time(chart, obj) and (word != "the" or obj.mods)) or counted:
                yield (
                    end,
                    Prep(chart.span(at, end), "", obj),
                    strain - (word in ("last", "next")) + (not is_time(chart, obj)),
                )
    elif chart.tokens[at].kind == "number" or word in ("a", "an"):
        for end, obj, strain in simple(chart, at):
            timed = (
                chart.lexicon.units.measures(obj.unit or chart.lexicon.units.named(obj.head))
                == "time"
                or obj.head == "while"
            )
            if timed and (chart.says(end, "from", "now") or chart.words[end] in ("ago", "later")):
                after = end + 1 + (chart.words[end] == "from")
                yield (
                    after,
                    Prep(
                        chart.span(at, after), "ago" if chart.words[end] == "ago" else "later", obj
                    ),
                    strain - 2,
                )


@rule("part.verbal", "to buy a hat", "mowing lawns", "after giving 5 to Bo", "packed in boxes")
def verbal(chart: Chart, at: int) -> Found[Clause]:
    """A clause with no subject and no tense."""
    word = chart.words[at]
    starts: list[tuple[int, str, str, int]] = []
    if chart.says(at, "in", "order", "to") or word == "to":
        starts.append((at + (1 if word == "to" else 3), "to", "base", 1))
    elif word in ("by", "for", "from", "in", "on", "while", "when", "without", "at"):
        starts.append((at + 1, word if word == "without" else "ing", "ing", 1))
    elif word in ("after", "before"):
        starts.append((at + 1, word, "ing", 0))
    elif chart.entries[at].verbs or word == "each":
        starts += [(at, "ing", "ing", 1), (at, "done", "done", 3)]
    if word == "of" and chart.words[at - 1] in ("hours", "minutes", "days", "cost", "instead"):
        starts.append((at + 1, "ing", "ing", 2))
    for start, link, form, base in starts:
        for after, verb, cost in verb_group(chart, start, (form,)):
            if link == "done" and verb.lemma in ("be", "have", "leave"):
                continue
            verb = verb._replace(passive=verb.passive or link == "done")
            for end, rest, strain in parts(
                chart, after, NO_OBJECT if link == "done" else objects_after(verb.lemma)
            ):
                subject_name = chart.entries[start].noun == chart.words[start] and word in (
                    "on",
                    "in",
                    "from",
                )
                strain += 2 * (link == "ing" and subject_name and not rest)
                nounlike = (
                    link == "to"
                    and bool(chart.entries[start].noun)
                    and not chart.entries[start].rare_noun
                    and not rest
                )
                yield (
                    end,
                    Clause(chart.span(at, end), None, verb, rest, link),
                    base + cost + strain + nounlike,
                )


@rule("part.relative", "that cost 5 dollars", "she has left", "which is 9 fewer than Bea picked")
def relative(chart: Chart, at: int) -> Found[Clause]:
    word = chart.words[at]
    marked = word in _RELATIVES
    for words in (
        (("each", "of", "which"), ("of", "which"), ("of", "whom")) if word in ("each", "of") else ()
    ):
        if chart.says(at, *words) and words[0] == "each":
            yield from _predicates(
                chart, at, at + 3, Phrase(chart.tokens[at].span, det="each"), "and", 0
            )
        elif chart.says(at, *words):
            for after, subject, strain in simple(chart, at + 2):
                them = Phrase(chart.tokens[at + 1].span, pronoun="them")
                if subject.number:
                    yield from _predicates(
                        chart, at, after, subject._replace(of=them), "and", strain
                    )
    if marked:
        yield from _predicates(chart, at, at + 1, None, "which", 0)
    if (
        marked
        or word in ("he", "she", "they", "it", "we", "i", "you", "the", "his", "her")
        or word in chart.names
    ):
        for after, subject, strain in listed(chart, at + marked, False):
            cost = strain + (0 if marked else 2 if subject.pronoun or subject.name else 3)
            for end, clause, total in _predicates(chart, at, after, subject, "which", cost):
                has_object = any(
                    isinstance(part, Phrase) and part.numbered for part in clause.parts
                )
                yield end, clause, total + 3 * has_object


def objects_after(lemma: str) -> int:
    return PREDICATE if lemma in ("be", "become", "stay", "remain", "look", "turn") else TWO_OBJECTS


def _predicates(
    chart: Chart, start: int, at: int, subject: Phrase | None, link: str, base: int
) -> Found[Clause]:
    for after, verb, cost in verb_group(chart, at, FINITE):
        cost += disagreement(subject, verb.form) if subject else 0
        for end, rest, strain in parts(chart, after, objects_after(verb.lemma)):
            yield (
                end,
                Clause(chart.span(start, end), subject, verb, rest, link),
                base + cost + strain,
            )


def disagreement(subject: Phrase, form: str) -> int:
    if subject.pronoun:
        return 0
    plural = subject.plural or bool(subject.items)
    if form == "s":
        return 2 * (plural and not subject.number)
    return 3 * (
        form == "base"
        and bool(subject.head)
        and not (plural or subject.number or subject.of or subject.wh)
    )


@rule("part.than", "than Eli", "than she did on Monday", "as there are cats", "compared to today")
def than(chart: Chart, at: int) -> Found[Clause]:
    if chart.words[at] in ("than", "as"):
        start = at + 1
    elif chart.words[at] == "compared" and chart.words[at + 1] in ("to", "with"):
        start = at + 2
    else:
        return
    for end, rest, strain in parts(chart, start, ONE_OBJECT):
        if rest:
            # "Than reading homework" compares with a kind of homework.
            gerund = isinstance(rest[0], Clause) and rest[0].link == "ing"
            yield end, Clause(chart.span(at, end), None, None, rest, "than"), strain + gerund
    start = chart.skip(start, "what")
    inverted = chart.words[start] in ("did", "does", "do", "is", "was", "has")
    for after, subject, cost in listed(chart, start + inverted, False):
        if inverted:
            yield after, Clause(chart.span(at, after), None, None, (subject,), "than"), cost
        yield from _predicates(chart, at, after, subject, "than", cost)
    # "Than ice cream cones" has no verb.
    noun = (
        chart.entries[start].noun
        and chart.entries[start + 1].noun
        and not chart.words[start].endswith("ed")
    )
    yield from _predicates(
        chart,
        at,
        start + (chart.words[start] == "there"),
        None,
        "than",
        1 + 2 * bool(noun or chart.entries[start].plural),
    )


@rule("part.adjunct", "on Monday", "quickly", "to buy milk")
def adjunct(chart: Chart, at: int) -> Found[Part]:
    if chart.tokens[at].kind == "number":
        yield from prepositional(chart, at)
    elif chart.tokens[at].kind != "mark":
        yield from adverb(chart, at)
        yield from prepositional(chart, at)
        if chart.entries[at].verbs or chart.words[at] in chart.lexicon.closed:
            yield from verbal(chart, at)


@rule("part.row", "Sam 5 apples on Monday", "8 dollars an hour", "6 eggs in each")
def parts(chart: Chart, at: int, state: int = TWO_OBJECTS) -> Found[tuple[Part, ...]]:
    yield at, (), 0
    if at >= chart.size:
        return
    chart.furthest = max(chart.furthest, at)
    if chart.words[at] in _ENDS_A_ROW and not (chart.asks_in_place and chart.words[at] == "how"):
        return
    for after, part, following, cost in _next_part(chart, at, state):
        for end, rest, strain in parts(chart, after, following):
            if cost + strain < 9:
                yield end, (part, *rest), cost + strain


def _next_part(chart: Chart, at: int, state: int) -> list[tuple[int, Part, int, int]]:
    comma = chart.words[at] == ","
    at += comma
    word = chart.words[at]
    # Parts after a small clause more naturally belong inside it.
    extra = comma + (state == AFTER_CLAUSE and not comma)
    found: list[tuple[int, Part, int, int]] = []
    for end, part, strain in (
        *adjunct(chart, at),
        *(than(chart, at) if word in ("than", "as", "compared") else ()),
    ):
        # In "20 jumping jacks" the number counts the jacks; nobody is jumping them.
        strain += 4 * (
            isinstance(part, Clause)
            and part.link == "ing"
            and chart.words[at - 1] in ("#", "many", "more", "fewer")
            and not comma
        )
        following = AFTER_CLAUSE if isinstance(part, Clause) else state
        if isinstance(part, Prep):
            following = AFTER_AMOUNT if part.obj and part.obj.numbered else NO_OBJECT
        found.append(
            (
                end
                + (
                    comma
                    and chart.words[end] == ","
                    and chart.words[end + 1] != "and"
                    and isinstance(part, Prep)
                    and word == "in"
                ),
                part,
                following,
                strain + extra,
            )
        )
    if state not in (TWO_OBJECTS, PREDICATE) or word == "that":
        opens = chart.tokens[at].kind == "word" and (
            word in _RELATIVE_STARTS or word in chart.names
        )
        if opens and (not comma or word in ("which", "who", "each", "of")):
            found += [
                (end, c, AFTER_CLAUSE, strain + extra - comma)
                for end, c, strain in relative(chart, at)
            ]
    if word == "each" and chart.entries[at + 1].verbs:
        each = Phrase(chart.tokens[at].span, det="each")
        found += [
            (end, c._replace(subject=each), AFTER_CLAUSE, strain + extra - 3)
            for end, c, strain in verbal(chart, at + 1)
            if c.link == "ing"
        ]
    if chart.says(at, "with", "each") or word == "each":
        for after, each, cost in simple(chart, chart.skip(at, "with")):
            found += [
                (end, c._replace(subject=each), AFTER_CLAUSE, strain + cost + extra - 2)
                for end, c, strain in verbal(chart, after)
                if c.link == "ing" and chart.entries[after].verbs and each.head
            ]
    if comma:
        return found
    if word == "worth" and chart.words[at + 1] in (
        ".",
        ",",
        "if",
        "in",
        "now",
        "altogether",
        "after",
    ):
        found.append((at + 1, Prep(chart.tokens[at].span, word, None), NO_OBJECT, 0))
    if (
        word in ("in", "on", "for", "with", "to", "at", "from", "into", "of")
        and (word != "of" or "think" in chart.entries[at - 1].verbs)
        and chart.words[at + 1] in (".", ",", "if", "in")
    ):
        found.append((at + 1, Prep(chart.tokens[at].span, word, None), NO_OBJECT, 1))
    if (
        chart.entries[at].adjective
        and word not in chart.classes["adverb"]
        and word not in chart.names
        and word != "home"
        and not (
            chart.words[at - 1] == "each"
            and chart.entries[at].noun
            and word in ("side", "square", "top")
        )
    ):
        found.append(
            (
                at + 1,
                Word(chart.tokens[at].span, word, True),
                NO_OBJECT,
                0 if state == PREDICATE else 4,
            )
        )
    period = chart.lexicon.units.measures(chart.lexicon.units.named(chart.words[at + 1])) == "time"
    passive = period and at > 1 and chart.words[at - 2] in ("are", "were", "is", "was", "be")
    if passive and word in ("a", "an") and chart.words[at - 1].endswith("ed"):
        span = chart.span(at, at + 2)
        found.append((at + 2, Prep(span, "per", Phrase(span, chart.words[at + 1])), NO_OBJECT, 0))
    if state in (AFTER_AMOUNT, NO_OBJECT) and word in ("a", "an"):
        for end, noun, strain in nominal(chart, at + 1):
            if not noun.mods and not noun.plural:
                cost = 0 if state == AFTER_AMOUNT else 1 if is_time(chart, noun) else 4
                found.append(
                    (end, Prep(chart.span(at, end), "per", noun), NO_OBJECT, strain + cost)
                )
    if state != AFTER_CLAUSE:
        for end, obj, strain in listed(chart, at, False):
            if state in (AFTER_AMOUNT, NO_OBJECT):
                if not obj.numbered:
                    continue
                strain += 1 if obj.head == "time" or obj.unit else 3
            strain += (is_time(chart, obj) and not obj.numbered) + 5 * (
                obj.pronoun in ("he", "she", "they", "we", "i")
            )
            first = state == TWO_OBJECTS and not obj.numbered
            strain += (
                state == ONE_OBJECT
                and not obj.numbered
                and not obj.det
                and not obj.name
                and not obj.pronoun
            )
            found.append(
                (
                    end,
                    obj,
                    ONE_OBJECT if first else AFTER_AMOUNT if obj.numbered else NO_OBJECT,
                    strain,
                )
            )
    return found
