"""Whole noun phrases: determiners, owners, "of", and lists."""

from engine.readers.grammar.syntax.amounts import (
    asked,
    dimension,
    equative,
    factor_at,
    hedged,
    multiple,
    numbered,
    sized,
    unit_at,
)
from engine.readers.grammar.syntax.chart import Chart, Found, rule
from engine.readers.grammar.syntax.nominals import adjectives_alone, described, is_time_name, name
from engine.readers.grammar.syntax.tree import Phrase

_STAND_ALONE = (
    "some",
    "each",
    "all",
    "both",
    "that",
    "this",
    "those",
    "these",
    "any",
    "most",
    "several",
    "many",
    "another",
    "few",
)
_UNCOUNTED = ("some", "several", "few")
_HEDGING = ("at", "up", "about", "around", "over", "under", "as", "like", "past")
_VAGUE: tuple[tuple[str, ...], ...] = (
    ("a", "few"),
    ("a", "lot", "of"),
    ("lots", "of"),
    ("a", "couple", "of"),
    ("a", "handful", "of"),
    ("a", "bunch", "of"),
)
_TOTALS = (
    ("a", "total", "of"),
    ("a", "combined", "total", "of"),
    ("a", "grand", "total", "of"),
    ("total", "of"),
    ("an", "average", "of"),
    ("a", "maximum", "of"),
    ("a", "distance", "of"),
    ("a", "rate", "of"),
    ("a", "speed", "of"),
    ("a", "steady", "rate", "of"),
    ("a", "constant", "rate", "of"),
    ("a", "constant", "speed", "of"),
    ("an", "average", "speed", "of"),
    ("a", "steady", "speed", "of"),
    ("a", "steady", "pace", "of"),
    ("a", "constant", "pace", "of"),
    ("an", "average", "rate", "of"),
    ("a", "score", "of"),
    ("a", "population", "of"),
    ("a", "balance", "of"),
    ("a", "pace", "of"),
    ("a", "supply", "of"),
    ("a", "collection", "of"),
)
_FURTHER = (("an", "additional"), ("an", "extra"), ("a", "further"), ("another",), ("additional",))


def _after_determiner(chart: Chart, at: int) -> list[tuple[int, Phrase, int]]:
    """What can follow "the" or an owner: "red beads", "3 helpers", "other 5", "second"."""
    found = [*described(chart, at), *adjectives_alone(chart, at)]
    ordinal = chart.entries[at].adjective and chart.tokens[at + 1].kind == "number"
    start = at + ordinal
    if chart.tokens[start].kind == "number" or chart.words[start] == "dozen":
        for end, phrase, strain in (*numbered(chart, start), *sized(chart, start)):
            mods = (*chart.words[at:start], *phrase.mods)
            if (
                ordinal
                and end == start + 1
                and chart.tokens[start].spelled
                and chart.tokens[start].value == 1
            ):
                phrase = Phrase(phrase.span, "one")
            found.append((end, phrase._replace(mods=mods), strain))
    return found


@rule("phrase.simple", "the red beads", "her 3 helpers", "a total of 9 pens", "them", "some more")
def simple(chart: Chart, at: int) -> Found[Phrase]:
    word, classes = chart.words[at], chart.classes
    if chart.tokens[at].kind == "mark":
        return
    if word == "how" and chart.asks_in_place:
        yield from asked(chart, at)
        return
    if {"by", "x", "of", "#"} & {*chart.words[at + 1 : at + 4]}:
        yield from dimension(chart, at)
    if word in chart.classes["preposition"] and word not in _HEDGING:
        return
    if chart.tokens[at].kind != "word":
        yield from numbered(chart, at)
        yield from multiple(chart, at)
        yield from ((end, p, s + 2 * (not p.plural)) for end, p, s in sized(chart, at))
        return
    if word in ("hers", "theirs"):
        yield (
            at + 1,
            Phrase(chart.tokens[at].span, owner=Phrase(chart.tokens[at].span, pronoun=word)),
            0,
        )
    elif word in classes["pronoun"]:
        end = at + 1 + (chart.words[at + 1] == "else")
        pronoun = (
            " ".join(chart.words[at:end])
            .replace("everybody", "everyone")
            .replace("someone else", "someone")
        )
        yield end, Phrase(chart.span(at, end), pronoun=pronoun), 0
    if word in classes["possessive"]:
        owner = Phrase(chart.tokens[at].span, pronoun=word)
        if word == "his" and (chart.words[at - 1] == "of" or chart.words[at + 1] == "."):
            yield at + 1, Phrase(owner.span, owner=owner), 2
        for end, rest, strain in _after_determiner(chart, at + 1):
            yield (
                end,
                rest._replace(span=chart.span(at, end), owner=owner),
                strain + (rest.number is not None),
            )
    elif word in classes["determiner"]:
        yield from _determined(chart, at)
    elif word in ("more", "fewer", "less"):
        for end, rest, strain in ((at + 1, Phrase((0, 0)), 2), *described(chart, at + 1)):
            yield end, rest._replace(span=chart.span(at, end), det=word), strain
    elif word not in chart.lexicon.closed or word in chart.names or is_time_name(chart, at):
        yield from name(chart, at)
        for end, noun, strain in described(chart, at):
            bare = not (noun.plural or noun.items or noun.head in classes["mass_noun"])
            yield end, noun, strain + bare + (word in chart.names)
    if word in _HEDGING or word in (
        "more",
        "less",
        "fewer",
        "no",
        "approximately",
        "nearly",
        "almost",
        "roughly",
    ):
        yield from hedged(chart, at)
    if word in ("as", "that"):
        yield from equative(chart, at)
    elif word in chart.lexicon.multipliers:
        yield from multiple(chart, at)
    elif word in ("a", "dozen"):
        yield from numbered(chart, at)
    yield from _prefixed(chart, at)


def _determined(chart: Chart, at: int) -> Found[Phrase]:
    det = chart.words[at]
    if det in _STAND_ALONE:
        yield at + 1, Phrase(chart.tokens[at].span, det=det), 1
    if det == "all" and chart.words[at + 1] in ("but", "except"):
        for end, rest, strain in numbered(chart, at + 2):
            yield end, rest._replace(span=chart.span(at, end), det="all but"), strain - 2
    if det in ("all", "both") and chart.words[at + 1] in ("the", "his", "her", "their", "these"):
        for end, rest, strain in simple(chart, at + 1):
            yield end, Phrase(chart.span(at, end), det=det, of=rest), strain
    start = at + 1
    if det in ("some", "any", "no", "several") and chart.words[start] == "more":
        yield start + 1, Phrase(chart.span(at, start + 1), det=det, degree="more"), 0
        for end, rest, strain in described(chart, start + 1):
            yield end, rest._replace(span=chart.span(at, end), det=det, degree="more"), strain
    if det in ("each", "every") and chart.words[start] == "one":
        yield start + 1, Phrase(chart.span(at, start + 1), det=det), -1
    if det == "the":
        for end, named, strain in name(chart, start):
            if chart.tokens[start].capital:
                yield end, named._replace(span=chart.span(at, end), det=det), strain
    after_unit, unit = unit_at(chart, start)
    if unit and det in ("a", "an") and chart.says(after_unit, "and", "#"):
        return
    for end, rest, strain in _after_determiner(chart, start):
        clash = det in ("a", "an", "each", "that", "this") and (
            rest.number is not None
            or (rest.plural and rest.head not in chart.classes["same_plural"])
        )
        yield end, rest._replace(span=chart.span(at, end), det=det), strain + 3 * clash


def _prefixed(chart: Chart, at: int) -> Found[Phrase]:
    if chart.words[at] not in (
        "a",
        "an",
        "another",
        "additional",
        "total",
        "lots",
        "only",
        "just",
        "exactly",
        "yet",
    ):
        return
    for words in _VAGUE:
        if chart.says(at, *words):
            after = at + len(words)
            alone = [(after, Phrase((0, 0)), 0)] if words[-1] != "of" else []
            for end, rest, strain in (*alone, *described(chart, chart.skip(after, "more"))):
                yield end, rest._replace(span=chart.span(at, end), det="few"), strain - 1
    for words in (*_TOTALS, *_FURTHER, ("only",), ("just",), ("exactly",), ("yet",)):
        if chart.says(at, *words):
            det = (
                words[-2]
                if words in _TOTALS and words[-2] in ("total", "average")
                else "another"
                if words in _FURTHER
                else ""
            )
            for end, rest, strain in simple(chart, at + len(words)):
                if rest.number or rest.dozen or rest.det == "more":
                    yield (
                        end,
                        rest._replace(span=chart.span(at, end), det=det or rest.det),
                        strain - 1,
                    )


@rule("phrase.owned", "Noor's sister's beads", "Sam's", "her cousin Max", "Pinky the pig")
def owned(chart: Chart, at: int) -> Found[Phrase]:
    pending = list(simple(chart, at))
    while pending:
        end, phrase, strain = pending.pop()
        yield end, phrase, strain
        if chart.words[end] == "'s" and not phrase.pronoun:
            rests = [(end + 1, Phrase((0, 0)), 1), *_after_determiner(chart, end + 1)]
            if chart.tokens[end + 1].capital:
                rests += name(chart, end + 1)
            pending += [
                (
                    after,
                    rest._replace(span=chart.span(at, after), owner=phrase),
                    strain + cost + 2 * phrase.numbered,
                )
                if not (
                    phrase.number
                    and phrase.head in ("child", "man", "woman", "kid", "lady")
                    and rest.head
                )
                # "4 children's tickets" counts tickets.
                else (
                    after,
                    rest._replace(
                        span=chart.span(at, after),
                        number=phrase.number,
                        mods=(phrase.head, *rest.mods),
                    ),
                    strain + cost,
                )
                for after, rest, cost in rests
            ]
        elif (
            phrase.name
            and chart.words[end] == "the"
            and chart.lexicon.nouns.class_of(chart.words[end + 1]) == "animal"
        ):
            yield end + 2, phrase, strain - 1
        elif (
            phrase.head in ("twin", "sister", "brother", "friend")
            and phrase.plural
            and chart.words[end] in chart.names
        ):
            names = listed(chart, end, False)
            yield from ((after, p, strain + cost) for after, p, cost in names if p.items)
        elif phrase.head and not phrase.name and (phrase.owner or phrase.det) and not phrase.number:
            yield from _named_after(chart, end, phrase, strain)


def _named_after(chart: Chart, end: int, phrase: Phrase, strain: int) -> Found[Phrase]:
    comma = chart.words[end] == ","
    if chart.words[end + comma] in chart.names and chart.lexicon.nouns.class_of(phrase.head) in (
        "person",
        "animal",
    ):
        for after, named, cost in name(chart, end + comma):
            if named.name and not phrase.plural and (not comma or chart.words[after] in (",", ".")):
                closed = chart.skip(after, ",") if comma else after
                yield closed, named._replace(size=phrase), strain + cost - 1


@rule("phrase.of", "3 bags of red apples", "half of the rest", "twice her age", "half an hour")
def with_of(chart: Chart, at: int) -> Found[Phrase]:
    for end, phrase, strain in owned(chart, at):
        yield end, phrase, strain
        if chart.words[end] == "of" and phrase.pronoun in ("", "none"):
            # Only these nouns take a list of amounts: "the sum of 4 and 9".
            listing = phrase.head in (
                "sum",
                "product",
                "difference",
                "ratio",
                "average",
                "mean",
                "quotient",
                "total",
                "group",
            )
            listing &= (phrase.det, phrase.head) != ("a", "total")
            for after, inner, cost in listed(chart, end + 1, listing):
                cost -= (
                    bool(inner.items) and phrase.plural and all(item.name for item in inner.items)
                )
                wide = bool(inner.items) and inner.items[-1].of is not None and not listing
                yield (
                    after,
                    phrase._replace(span=chart.span(at, after), of=inner),
                    strain + cost + 3 * wide - (listing and bool(inner.items)),
                )
    after, factor = factor_at(chart, at)
    following = chart.words[after]
    opens = (
        following in ("the", "a", "an", "that", "itself", "#")
        or following in chart.classes["possessive"]
    )
    if factor and (opens or following in chart.names or chart.words[after + 1] == "'s"):
        for end, inner, strain in with_of(chart, after):
            whole_times = (
                factor.number is not None
                and not factor.unit
                and (after > at + 1 or chart.tokens[at].kind == "word")
            )
            period = inner.det in ("a", "an") and inner.head in chart.classes["time_noun"]
            if not (whole_times and period):
                yield (
                    end,
                    factor._replace(span=chart.span(at, end), of=inner, times=whole_times),
                    strain - 1,
                )


@rule("phrase.list", "Ann, Bo and Cy", "Lucy and her father", "a dog or a cat")
def listed(chart: Chart, at: int, amounts: bool = False) -> Found[Phrase]:
    """One phrase or a list. Amounts are listed only if asked: as objects they start clauses."""
    firsts = with_of(chart, chart.skip(at, "either"))
    yield from firsts
    if chart.words[at] == "both":
        yield from (parse for parse in listed(chart, at + 1, amounts) if parse[1].items)
    pending: list[tuple[int, tuple[Phrase, ...], int]] = [
        (end, (first,), strain) for end, first, strain in firsts if amounts or not first.numbered
    ]
    while pending:
        end, items, strain = pending.pop()
        joined = chart.skip(end, ",")
        start = chart.skip(joined, "and", "or")
        if start == end or len(items) > 11:
            continue
        for after, item, cost in with_of(chart, start):
            if item.numbered and not amounts:
                continue
            cost += strain + _mismatch(chart, items[0], item)
            if start > joined:
                det = "or" if chart.words[joined] == "or" else ""
                yield (
                    after,
                    Phrase(chart.span(at, after), det=det, items=(*items, item)),
                    cost + (joined > end and len(items) == 1),
                )
            elif cost < 4:
                pending.append((after, (*items, item), cost))


def _mismatch(chart: Chart, one: Phrase, other: Phrase) -> int:
    if _is_year(one) != _is_year(other):
        return 3
    if one.numbered and other.numbered:
        paired = not other.head or bool({"another", "other"} & {*chart.words})
        lone = bool(one.number and one.number.value == 1 and one.number.spelled and paired)
        return 3 * (bool(one.unit) != bool(other.unit) or (lone and not other.unit))
    if one.name and other.name and one.head == other.head and one.mods == other.mods:
        return 3
    if (
        one.head in ("number", "amount", "total")
        and one.of
        and not one.of.name
        and other.plural
        and not other.det
    ):
        return 1
    if one.head == "number" and one.det == "a" and not one.of and not other.head:
        return 0
    if other.head in ("rest", "remainder") or (other.det in _UNCOUNTED and not one.det):
        return 3
    is_time = [
        p.head in chart.classes["time_noun"] or p.head in chart.classes["weekday"]
        for p in (one, other)
    ]
    if (
        (one.name or one.pronoun)
        and other.number
        and chart.lexicon.nouns.class_of(other.head) == "person"
    ):
        return 0
    return 3 * (one.numbered != other.numbered) + 2 * (is_time[0] != is_time[1])


def _is_year(phrase: Phrase) -> bool:
    value = phrase.number.value if phrase.number else None
    bare = phrase.span[1] - phrase.span[0] == len("2000")
    return bare and value is not None and 1900 <= value < 2100
