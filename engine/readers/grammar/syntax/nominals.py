"""Nouns with the words before them, and names."""

from engine.readers.grammar.syntax.chart import Chart, Found, rule
from engine.readers.grammar.syntax.tree import Phrase

_NEVER_IN_NOMINAL = frozenset(
    [
        "now",
        "then",
        "altogether",
        "together",
        "today",
        "yesterday",
        "tomorrow",
        "tonight",
        "more",
        "fewer",
        "less",
        "also",
        "still",
        "already",
        "ago",
        "apiece",
        "again",
        "twice",
        "just",
        "only",
        "away",
        "equally",
        "later",
        "earlier",
        "instead",
        "else",
    ]
)
# These may open a nominal ("the last box") but never follow a noun inside one.
_ONLY_BEFORE_NOUNS = frozenset(
    [
        "left",
        "total",
        "last",
        "next",
        "first",
        "remaining",
        "daily",
        "weekly",
        "combined",
        "overall",
        "online",
        "back",
        "home",
        "long",
        "tall",
        "wide",
        "old",
        "high",
        "deep",
        "square",
        "times",
    ]
)
_RANKS = ("first", "second", "third", "fourth", "fifth", "last", "next", "other", "same")
_LONGEST = 6


def is_time_name(chart: Chart, at: int) -> bool:
    word = chart.words[at]
    dated = word in chart.classes["month"] and (chart.tokens[at].capital or word != "may")
    return dated or word.removesuffix("s") in chart.classes["weekday"]


@rule("noun.nominal", "red toy cars", "broken plates", "cans")
def nominal(chart: Chart, at: int) -> Found[Phrase]:
    mods: tuple[str, ...] = ()
    strain, after_noun = 0, False
    for end in range(at, min(at + _LONGEST, chart.size)):
        token, entry, word = chart.tokens[end], chart.entries[end], chart.words[end]
        if word == "away" and _only_describes(chart, end):
            mods += (word,)
            continue
        if token.kind != "word" or word in _NEVER_IN_NOMINAL:
            return
        if not (entry.noun or entry.adjective or entry.verbs or word in chart.names):
            return
        if after_noun and word in chart.lexicon.names and word in chart.names and not entry.noun:
            return
        if after_noun and (word in _ONLY_BEFORE_NOUNS or is_time_name(chart, end)):
            return
        if word in chart.lexicon.closed:
            strain += 1 if word == "can" else 4
        if word not in chart.lexicon.comparatives and (
            noun := entry.noun or (word if word in chart.names else "")
        ):
            plural = entry.plural or noun in chart.classes["same_plural"]
            rare = 2 * (entry.rare_noun and not token.capital) + (word in chart.lexicon.names)
            # In "one holds 9 and another holds 7", the verb is only said again.
            rare += 3 * (chart.words[end + 1] == "#" and _is_said_again(chart, end))
            # "Each clue found" and "the rest play" end in verbs.
            done = any("done" in forms and "base" not in forms for forms in entry.verbs.values())
            rare += 4 * (
                (after_noun and done and chart.words[at - 1] == "each")
                or (mods[-1:] == ("rest",) and word not in ("stop", "stops", "area"))
            )
            rare += (word in chart.names and chart.words[at - 1] != "#") + 2 * (
                word in _RANKS and chart.words[at - 1] == "the"
            )
            yield end + 1, Phrase(chart.span(at, end + 1), noun, plural, mods), strain + rare
        forms = {form for found in entry.verbs.values() for form in found}
        participle = "done" in forms or "ing" in forms
        if entry.noun and entry.plural:
            strain += 3
        elif not entry.noun or entry.rare_noun:
            if not (
                entry.adjective
                or participle
                or entry.noun
                or "base" in forms
                or word in chart.names
            ):
                return
            strain += "base" in forms and end == at and chart.words[at - 1] == "to"
            if word not in chart.names:
                strain += 3 * after_noun + (
                    0 if entry.adjective else 2 if participle or entry.noun else 3
                )
        elif (
            "base" in forms and end == at and chart.words[at - 1] == "to" and not entry.rare_verb
        ) or (
            "ing" in forms
            and end == at
            and chart.words[at - 1] in chart.classes["preposition"]
            and chart.words[at - 1] != "of"
        ):
            strain += 2
        after_noun = bool(entry.noun) and not entry.adjective and not entry.rare_noun
        mods += (entry.noun if entry.noun and entry.plural else word,)


def _only_describes(chart: Chart, at: int) -> bool:
    """Between a number and a plural noun, as in "48 away fans", a word is no particle."""
    counted = chart.words[at - 1] in ("#", "many", "more", "fewer", "the")
    return counted and chart.entries[at + 1].plural


@rule("noun.described", "red and blue beads", "large jars")
def described(chart: Chart, at: int) -> Found[Phrase]:
    """A nominal, perhaps with its modifiers listed: "red and blue beads" is two kinds of bead."""
    yield from nominal(chart, at)
    listed, end = [], at
    while chart.words[end + 1] in (",", "and", "or") and not chart.entries[end].plural:
        entry = chart.entries[end]
        if not (entry.adjective or entry.noun) or chart.words[end] in chart.names:
            return
        listed.append(end)
        last = chart.words[end + 1] != "," or chart.words[end + 2] in ("and", "or")
        end = chart.skip(end + 2, "and", "or")
        if last:
            strain = not chart.entries[listed[0]].adjective
            for after, final, cost in nominal(chart, end):
                if final.mods:
                    items = [final._replace(mods=(chart.words[i], *final.mods[1:])) for i in listed]
                    yield after, Phrase(chart.span(at, after), items=(*items, final)), cost + strain
            return


@rule("noun.adjectives", "red", "very small")
def adjectives_alone(chart: Chart, at: int) -> Found[Phrase]:
    """Modifiers whose noun is left out: "5 red and 3 blue beads", "the second"."""
    at = chart.skip(at, "very")
    word = chart.words[at]
    barred = (
        word in _NEVER_IN_NOMINAL
        or word in ("left", "total", "remaining", "long")
        or word in chart.classes["particle"]
    )
    if (
        chart.entries[at].adjective
        and chart.entries[at].known
        and not barred
        and not chart.entries[at].plural
    ):
        ranks = word in _RANKS or word in chart.lexicon.comparatives or word.endswith("est")
        nounlike = chart.entries[at].noun and chart.words[at - 1] in ("a", "an", "the", "each")
        yield (
            at + 1,
            Phrase(chart.span(at, at + 1), mods=(word,)),
            3 if nounlike and not ranks else 1,
        )


@rule("noun.name", "Noor", "Mrs Kim", "Class 3", "Team A", "Willow Farm")
def name(chart: Chart, at: int) -> Found[Phrase]:
    word, token = chart.words[at], chart.tokens[at]
    if token.kind != "word":
        return
    yield from _label(chart, at)
    if is_time_name(chart, at) and not _is_a_person(chart, at):
        yield at + 1, Phrase(token.span, word.removesuffix("s"), plural=word.endswith("s")), 0
        if chart.words[at + 1] in ("morning", "afternoon", "evening", "night"):
            yield at + 2, Phrase(chart.span(at, at + 2), chart.words[at + 1], mods=(word,)), 0
        if word not in chart.lexicon.names:
            return
    titled = word in chart.classes["title"]
    if word in chart.names or (titled and _may_be_name(chart, at + 1)):
        strain = 3 * (word in chart.lexicon.closed and not token.capital) + (
            is_time_name(chart, at) and not _is_a_person(chart, at)
        )
    elif word in chart.lexicon.closed or word in chart.classes["adverb"]:
        return
    elif word in chart.lexicon.names or not chart.entries[at].known:
        strain = 1
    elif token.capital and not chart.entries[at].plural:
        strain = 3
    else:
        return
    end = at + 1
    while True:
        words = tuple(chart.words[at:end])
        yield end, Phrase(chart.span(at, end), words[-1], mods=words[:-1], name=True), strain
        if not (chart.tokens[end].capital or (titled and end == at + 1)):
            return
        lettered = len(chart.words[end]) == 1 and word in chart.classes["label_noun"]
        if not _may_be_name(chart, end) or is_time_name(chart, end) or lettered:
            return
        end += 1


def _is_a_person(chart: Chart, at: int) -> bool:
    """See `engine.text.names`."""
    word = chart.words[at]
    return word in chart.lexicon.names and f"{word} acts" in chart.names


def _may_be_name(chart: Chart, at: int) -> bool:
    word = chart.words[at]
    open_word = chart.tokens[at].kind == "word" and word not in chart.lexicon.closed
    return open_word and (
        word in chart.names or word in chart.lexicon.names or not chart.entries[at].known
    )


def _label(chart: Chart, at: int) -> Found[Phrase]:
    """A number or letter that names a thing rather than counts it."""
    lettered = len(chart.words[at + 1]) == 1 and chart.tokens[at + 1].capital
    if not (chart.words[at] in chart.classes["label_noun"] or chart.tokens[at].capital or lettered):
        return
    end = chart.skip(at + 1, "number", "#") if chart.tokens[at + 1].kind != "number" else at + 1
    tag = chart.tokens[end]
    head = chart.words[at]
    if head in chart.lexicon.closed or not chart.entries[at].noun or chart.entries[at].plural:
        return
    if tag.kind == "word" and len(tag.word) == 1 and tag.capital and tag.word != "i":
        yield end + 1, Phrase(chart.span(at, end + 1), head, mods=(tag.word,), name=True), 0
    elif tag.kind == "number" and not tag.fraction and _may_be_numbered(chart, at):
        counts = chart.entries[end + 1].plural and not chart.entries[end + 1].verbs
        if not counts and not chart.lexicon.units.named(chart.words[end + 1]):
            label = Phrase(chart.span(at, end + 1), head, mods=(str(tag.value),), name=True)
            yield end + 1, label, 2 * tag.spelled


def _is_said_again(chart: Chart, at: int) -> bool:
    word = chart.words[at]
    return bool(chart.entries[at].verbs) and any(chart.says(n, word, "#") for n in range(at))


def _may_be_numbered(chart: Chart, at: int) -> bool:
    """ "Room 6", and after a preposition any noun with a capital: "on Ward 7"."""
    word, placed = chart.words[at], chart.words[at - 1] in ("on", "in", "at", "from")
    if chart.says(at - 2, "the") and chart.lexicon.has("dated_word", chart.words[at - 1]):
        return False  # "the second stop" has its name already
    common = not (word in chart.lexicon.names or is_time_name(chart, at))
    ends = chart.tokens[at + 2].kind == "mark"
    return word in chart.classes["label_noun"] or (
        placed and common and ends and chart.tokens[at].capital
    )
