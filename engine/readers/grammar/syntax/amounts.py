"""Phrases that state, compare or ask an amount, up to any "of" that follows."""

from dataclasses import replace

from engine.readers.grammar.syntax.chart import Chart, Found, rule
from engine.readers.grammar.syntax.nominals import adjectives_alone, described, nominal
from engine.readers.grammar.syntax.tree import Phrase
from engine.text.clocks import clock_at
from engine.text.token import Token

MORE_OR_LESS = ("more", "fewer", "less")
_HEDGES = (
    ("at", "least"), ("at", "most"), ("more", "than"), ("less", "than"), ("fewer", "than"),
    ("no", "more", "than"), ("up", "to"), ("about",), ("approximately",), ("nearly",),
    ("almost",), ("roughly",), ("around",), ("over",), ("under",),
)  # fmt: skip
_DIMENSIONS = {"length": "long", "width": "wide", "height": "tall", "depth": "deep"}
_HEDGE_STARTS = frozenset(hedge[0] for hedge in _HEDGES)


def unit_at(chart: Chart, at: int) -> tuple[int, str]:
    """The end and name of a unit such as "kg" or "square feet"; the name is "" if none is here."""
    power = {"square": "square", "sq": "square", "cubic": "cubic"}.get(chart.words[at], "")
    unit = chart.lexicon.units.named(chart.words[at + bool(power)])
    if power:
        unit = f"{power} {unit}"
    return (at + 1 + bool(power), unit) if unit in chart.lexicon.units else (at, "")


def comparative_at(chart: Chart, at: int) -> tuple[int, str]:
    word = chart.words[at]
    if word in ("more", "less") and chart.words[at + 1] == "expensive":
        return at + 2, "dearer" if word == "more" else "cheaper"
    return (at + 1, word) if word in chart.lexicon.comparatives else (at, "")


@rule("amount.counted", "more red beads", "kg", "cm taller", "years old", "dollars more")
def counted(chart: Chart, at: int) -> Found[Phrase]:
    """What follows a number or "how many": a unit or a noun, with any comparative."""
    start, degree = at, ""
    mods: tuple[str, ...] = ()
    if chart.words[at] in MORE_OR_LESS:
        at, degree = comparative_at(chart, at)
    skipped = chart.skip(at, "extra", "additional", "total", "whole", "full")
    after_unit, unit = unit_at(chart, skipped)
    if unit:
        mods = tuple(chart.words[at:skipped])
        measure = Phrase(chart.span(start, after_unit), unit=unit, degree=degree, mods=mods)
        yield after_unit, measure, 0
        end, later = comparative_at(chart, after_unit)
        if later and not degree:
            yield end, measure._replace(degree=later), -1
        elif chart.words[after_unit] == "across" and chart.words[after_unit + 1] in (
            ".",
            ",",
            "and",
        ):
            yield after_unit + 1, measure._replace(adjective="wide"), -1
        elif chart.words[after_unit] in chart.lexicon.scales:
            yield after_unit + 1, measure._replace(adjective=chart.words[after_unit]), -1
        elif adjective := _DIMENSIONS.get(chart.words[chart.skip(after_unit, "in")]):
            yield chart.skip(after_unit, "in") + 1, measure._replace(adjective=adjective), -1
        elif chart.says(after_unit, "worth", "of"):
            yield after_unit + 1, measure, 0
        for end, noun, strain in nominal(chart, after_unit):
            if not noun.plural and noun.head not in ("total", "worth"):
                yield end, noun._replace(unit=unit, degree=degree), strain + 1
    for end, noun, strain in (*described(chart, at), *adjectives_alone(chart, at)):
        if not unit or (end > after_unit and unit in ("second", "cup", "foot", "yard", "day")):
            yield end, noun._replace(degree=degree), strain + bool(unit)
            after, later = comparative_at(chart, end)
            if later and not degree and noun.head:
                yield after, noun._replace(degree=later), strain - 1
            elif noun.plural and chart.words[end] in ("long", "tall", "high", "wide"):
                yield end + 1, noun._replace(adjective=chart.words[end]), strain
    if degree:
        yield at, Phrase(chart.span(start, at), degree=degree), 0
    elif (found := comparative_at(chart, at))[1]:
        yield found[0], Phrase(chart.span(start, found[0]), degree=found[1]), 0


@rule("amount.sized", "3 kg bags", "180-page book", "5 dollar games")
def sized(chart: Chart, at: int) -> Found[Phrase]:
    """A noun with its size before it."""
    token = chart.tokens[at]
    if token.kind != "number" or (chart.words[at + 1] == "second" and not token.attached):
        return
    end, unit = unit_at(chart, at + 1)
    entry = chart.entries[at + 1]
    articled = at > 0 and (chart.words[at - 1] in ("a", "an") or chart.words[at - 1] == "#")
    if unit:
        size = Phrase(chart.span(at, end), number=token, unit=unit)
        if chart.words[end] in chart.lexicon.scales:
            size, end = size._replace(adjective=chart.words[end]), end + 1
    elif entry.noun and not entry.plural and (token.attached or articled):
        size, end = Phrase(chart.span(at, at + 2), entry.noun, number=token), at + 2
    else:
        return
    for after, noun, strain in nominal(chart, end):
        if noun.head != "total":
            # "She earned $24 walking dogs" tells of no dog with a price.
            activity = not articled and any("ing" in f for f in chart.entries[end].verbs.values())
            spelled_plural = (unit and chart.entries[at + 1].plural) or activity
            yield (
                after,
                noun._replace(span=chart.span(at, after), size=size),
                strain + 3 * bool(spelled_plural),
            )


@rule(
    "amount.number", "12 apples", "4 dozen eggs", "7 pounds 5 ounces", "6 more", "3 10-dollar bills"
)
def numbered(chart: Chart, at: int) -> Found[Phrase]:
    token, start = chart.tokens[at], at
    number = token if token.kind in ("number", "clock", "ratio") else None
    dozen = None
    at += number is not None
    if chart.says(at, "a", "dozen"):
        at += 1
    if chart.words[at] == "dozen" or (number and chart.words[at] == "dozens"):
        dozen, at = chart.tokens[at], at + 1
    if number is None and dozen is None:
        return
    if number and chart.words[at] in ("am", "pm", "o'clock") and number.value is not None:
        if time := clock_at((number, chart.tokens[at]), 0):
            clock = replace(number, kind="clock", value=time[0], span=chart.span(start, at + 1))
            yield at + 1, Phrase(clock.span, number=clock, mods=(chart.words[at],)), 0
        return
    bare = Phrase(chart.span(start, at), number=number, dozen=dozen)
    if not unit_at(chart, at)[1] or chart.words[at] == "second":
        yield at, bare, 2 * _is_parted_from_its_noun(chart, at, number)
    if number and number.kind != "number":
        return
    for end, rest, strain in (*counted(chart, at), *sized(chart, at)):
        phrase = rest._replace(span=chart.span(start, end), number=number, dozen=dozen)
        if phrase.head == "time" and phrase.plural and chart.words[end] in ("as", "more", "the"):
            strain += 2
        several = number is not None and number.value != 1 and not number.fraction
        singular = phrase.head and not (phrase.plural or phrase.unit)
        # In "1/2 play brass", nothing is half a play.
        acts = bool(
            number
            and number.fraction
            and singular
            and any(map(chart.lexicon.verbs.listed, chart.entries[at].verbs))
        )
        # Nor are there three flies in "three fly out".
        acts |= bool(
            several
            and singular
            and end == at + 1
            and chart.words[end] in chart.classes["particle"]
            and any(map(chart.lexicon.verbs.listed, chart.entries[at].verbs))
        )
        acts |= bool(several and singular and chart.words[end - 1] == "can")
        acts |= bool(several and singular and end > at + 1 and _is_plain_verb(chart, end - 1))
        yield end, phrase, strain + bool(several and singular) + 3 * acts
        if phrase.unit and not phrase.head:
            yield from _with_smaller_unit(chart, start, end, phrase)
        elif phrase.plural and chart.words[end] == "and" and not (phrase.degree or phrase.size):
            yield from _with_another_kind(chart, end + 1, phrase, strain)


def _with_smaller_unit(chart: Chart, start: int, end: int, large: Phrase) -> Found[Phrase]:
    at = chart.skip(end, "and", ",")
    if chart.tokens[at].kind == "number" and not large.degree and not large.adjective:
        for after, small, strain in numbered(chart, at):
            if small.unit and chart.lexicon.units.count_in(small.unit, large.unit):
                plus = Phrase(small.span, number=small.number, unit=small.unit)
                whole = small._replace(number=large.number, unit=large.unit, plus=plus)
                yield after, whole._replace(span=chart.span(start, after)), strain - 1


@rule("amount.dimension", "an area of 20 square feet", "length 42 feet", "8 feet by 6 feet")
def dimension(chart: Chart, at: int) -> Found[Phrase]:
    """A measure with the name of what it measures."""
    if chart.tokens[at].kind == "number":
        yield from _sides(chart, at, at, ())
        return
    start = chart.skip(at, "a", "an")
    for name in (
        (start, start + 1)
        if chart.entries[start].adjective or chart.words[start] == "side"
        else (start,)
    ):
        attribute = chart.lexicon.units.attributes.get(chart.entries[name].noun, "")
        if attribute and attribute not in ("distance", "speed") and chart.words[name] != "bill":
            attribute = "side" if chart.words[start] == "side" else attribute
            for end, phrase, strain in numbered(chart, chart.skip(name + 1, "of")):
                if phrase.unit and not phrase.head:
                    yield (
                        end,
                        phrase._replace(span=chart.span(at, end), attribute=attribute),
                        strain - 1,
                    )


def _sides(chart: Chart, start: int, at: int, sides: tuple[Phrase, ...]) -> Found[Phrase]:
    for end, side, strain in numbered(chart, at) if len(sides) < 3 else ():
        found = (
            *sides,
            side._replace(
                attribute="" if side.adjective else ("length", "width", "height")[len(sides)]
            ),
        )
        if chart.words[end] in ("by", "x") and not side.head:
            yield from _sides(chart, start, end + 1, found)
        elif sides and side.unit and not side.head:
            items = tuple(item._replace(unit=item.unit or side.unit) for item in found)
            yield end, Phrase(chart.span(start, end), items=items), strain - 1


@rule("amount.equative", "as many red beads", "as tall", "as much")
def equative(chart: Chart, at: int) -> Found[Phrase]:
    word = chart.words[at + 1]
    if chart.words[at] not in ("as", "that") or word not in chart.lexicon.scales:
        return
    if chart.words[at] == "that" and word not in ("many", "much"):
        return
    base = Phrase(chart.span(at, at + 2), degree="as", adjective=word, det=chart.words[at])
    yield at + 2, base, 0
    if word in ("many", "much"):
        for end, rest, strain in counted(chart, at + 2):
            if not rest.degree:
                yield (
                    end,
                    rest._replace(
                        span=chart.span(at, end), degree="as", adjective=word, det=base.det
                    ),
                    strain,
                )


def factor_at(chart: Chart, at: int) -> tuple[int, Phrase | None]:
    """ "3 times", "twice", "half" or "20%", as a phrase whose number is a factor."""
    token, word = chart.tokens[at], chart.words[at]
    if token.kind == "word" and word in chart.lexicon.multipliers:
        number = replace(token, kind="number", value=chart.lexicon.multipliers[word])
        return at + 1, Phrase(token.span, number=number, times=True)
    if token.kind == "number":
        if chart.words[at + 1] == "times":
            return at + 2, Phrase(chart.span(at, at + 2), number=token, times=True)
        if chart.words[at + 1] in ("%", "percent"):
            return at + 2, Phrase(chart.span(at, at + 2), number=token, times=True, unit="percent")
        if token.fraction or (token.value is not None and 0 < token.value < 1):
            return at + 1, Phrase(token.span, number=token, times=True)
    return at, None


@rule("amount.multiple", "3 times as many beads", "half as long", "twice as much", "20% more cats")
def multiple(chart: Chart, at: int) -> Found[Phrase]:
    after, factor = factor_at(chart, at)
    if factor is None:
        return
    found = equative(chart, after)
    plain_fraction = chart.tokens[at].kind == "number" and after == at + 1
    if comparative_at(chart, after)[1] and not plain_fraction:
        found = found + [parse for parse in counted(chart, after) if parse[1].degree]
    for end, rest, strain in found:
        scaled = rest._replace(span=chart.span(at, end), number=factor.number, times=True)
        yield (
            end,
            scaled._replace(mods=(*rest.mods, "percent") if factor.unit else rest.mods),
            strain - 1,
        )


@rule("amount.hedged", "at least 20 shells", "more than 5")
def hedged(chart: Chart, at: int) -> Found[Phrase]:
    for hedge in _HEDGES if chart.words[at] in _HEDGE_STARTS else ():
        if chart.says(at, *hedge):
            after = at + len(hedge)
            token = replace(chart.tokens[at], word=" ".join(hedge), span=chart.span(at, after))
            for end, phrase, strain in numbered(chart, after):
                spread = phrase.unit in ("day", "week", "month", "year") or {
                    "divide",
                    "split",
                    "spread",
                } & chart.lemmas_before(at)
                if (
                    hedge == ("over",)
                    and spread
                    and chart.words[at - 1] not in ("for", "is", "was", "took", "takes")
                ):
                    # "Over 6 days" says how long.
                    continue
                yield end, phrase._replace(span=chart.span(at, end), hedge=token), strain - 1


@rule("amount.asked", "how many more beads", "how much taller", "how far", "what fraction")
def asked(chart: Chart, at: int) -> Found[Phrase]:
    first, second = chart.words[at], chart.words[at + 1]
    if first == "how" and second in ("many", "much"):
        yield at + 2, Phrase(chart.span(at, at + 2), wh=second), 0
        rests = [*counted(chart, at + 2), *sized(chart, at + 2)]
        if chart.words[at + 2] in ("dozen", "dozens"):
            dozens = [(at + 3, Phrase((0, 0)), 0), *counted(chart, at + 3)]
            rests = [(end, p._replace(dozen=chart.tokens[at + 2]), s) for end, p, s in dozens]
        elif chart.words[at + 2] == "times":
            compared = [*equative(chart, at + 3), *counted(chart, at + 3)]
            rests += [(end, p._replace(times=True), s - 2) for end, p, s in compared if p.degree]
        for end, rest, strain in rests:
            yield end, rest._replace(span=chart.span(at, end), wh=second), strain
    elif first == "how" and second in chart.lexicon.scales:
        yield at + 2, Phrase(chart.span(at, at + 2), wh="much", adjective=second), 0
    elif first in ("what", "which", "who"):
        yield at + 1, Phrase(chart.span(at, at + 1), wh=first), 0
        if second in ("%", "percent"):
            yield at + 2, Phrase(chart.span(at, at + 2), "percent", wh=first), 0
        for end, noun, strain in nominal(chart, at + 1) if first != "who" else ():
            yield end, noun._replace(span=chart.span(at, end), wh=first), strain


def _is_parted_from_its_noun(chart: Chart, at: int, number: Token | None) -> bool:
    """A noun that agrees with the number before it is seldom anything but what it counts."""
    entry = chart.entries[at]
    if number is None or number.fraction or not entry.noun or entry.rare_noun:
        return False
    if number.value == 1:
        return not entry.plural and chart.tokens[at + 1].kind == "mark"
    return entry.plural and chart.words[at] != "times"


def _is_plain_verb(chart: Chart, at: int) -> bool:
    return any(
        chart.lexicon.verbs.sense(verb) in ("come", "go") for verb in chart.entries[at].verbs
    )


def _with_another_kind(chart: Chart, at: int, first: Phrase, cost: int) -> Found[Phrase]:
    """ "40 cats and dogs" counts them together."""
    for end, other, strain in nominal(chart, at):
        ends = chart.words[end] in (".", ",", "in", "altogether", "on", "at")
        if other.plural and ends and other.head != first.head and not chart.entries[at].adjective:
            one = first._replace(number=None, dozen=None)
            span = first.span[0], other.span[1]
            both = Phrase(span, plural=True, number=first.number, dozen=first.dozen)
            yield end, both._replace(items=(one, other)), cost + strain
