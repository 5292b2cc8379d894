"""Verb groups: auxiliaries, negation, "wants to", and a verb's own particle."""

from engine.readers.grammar.syntax.chart import Chart, Found, rule
from engine.readers.grammar.syntax.tree import Verb, Word

FINITE = ("base", "s", "past")
_BEFORE_VERB = frozenset(
    [
        "then",
        "later",
        "now",
        "still",
        "originally",
        "initially",
        "currently",
        "first",
        "finally",
        "each",
        "equally",
        "evenly",
        "together",
        "previously",
        "altogether",
        "never",
    ]
)


def tense_of(form: str, modal: str = "") -> str:
    return (
        "future" if modal in ("will", "would", "shall") else "past" if form == "past" else "present"
    )


def auxiliary_at(chart: Chart, at: int) -> tuple[str, str]:
    """The auxiliary here ("do", "be", "have" or a modal) and its form, or ("", "")."""
    if chart.words[at] in chart.classes["auxiliary"]:
        return chart.words[at], "modal"
    for lemma, forms in chart.entries[at].verbs.items():
        if lemma in ("do", "be", "have"):
            return lemma, min(forms, key=("past", "s", "base", "done", "ing").index)
    return "", ""


def under_auxiliary(chart: Chart, at: int, auxiliary: str, form: str) -> Found[Verb]:
    """The verb group at `at`, as the auxiliary before it makes it."""
    wanted = {"be": ("ing", "done"), "have": ("done",)}.get(auxiliary, ("base",))
    if auxiliary == "do":
        wanted = ("base", "past", "s")
    for end, verb, strain in verb_group(chart, at, wanted):
        verb = verb._replace(
            tense=verb.tense if verb.tense == "future" else tense_of(form, auxiliary), form=form
        )
        if auxiliary == "be":
            passive = verb.form != "ing" and "ing" not in chart.entries[_main(chart, at)].verbs.get(
                verb.chain[0] if verb.chain else verb.lemma.partition("_")[0], ()
            )
            verb = verb._replace(
                passive=verb.passive or (passive and not verb.chain), progressive=not passive
            )
        elif auxiliary == "have":
            verb = (
                verb._replace(lemma="have")
                if verb.lemma == "get" and form != "past" and chart.words[end - 1] == "got"
                else verb._replace(perfect=True)
            )
        elif auxiliary != "do":
            verb = verb._replace(modal=auxiliary)
        inflected = auxiliary == "do" and not any(
            "base" in f for f in chart.entries[_main(chart, at)].verbs.values()
        )
        yield end, verb, strain + 2 * inflected


def _main(chart: Chart, at: int) -> int:
    while _is_adverb(chart, at) or chart.words[at] == "not":
        at += 1
    return at


def _is_adverb(chart: Chart, at: int) -> bool:
    word = chart.words[at]
    listed = word in _BEFORE_VERB or word in chart.classes["idle_adverb"]
    return (listed and word not in ("there", "long", "fast")) or (
        word.endswith("ly") and chart.entries[at].adverb
    )


@rule("verb.group", "has given away", "did not pop", "wants to buy", "will be sold", "has got")
def verb_group(chart: Chart, at: int, forms: tuple[str, ...] = FINITE) -> Found[Verb]:
    word = chart.words[at]
    if word == "not" or _is_adverb(chart, at):
        for end, verb, strain in verb_group(chart, at + 1, forms):
            if word in ("not", "never"):
                yield end, verb._replace(negated=True), strain
            else:
                yield (
                    end,
                    verb._replace(adverbs=(Word(chart.tokens[at].span, word), *verb.adverbs)),
                    strain,
                )
        return
    if word in chart.classes["auxiliary"] and forms == FINITE:
        for end, verb, strain in under_auxiliary(chart, at + 1, word, "modal"):
            yield end, verb._replace(span=chart.span(at, end)), strain
        return
    entry = chart.entries[at]
    candidates = entry.verbs
    if not entry.known and word.isalpha() and word not in chart.names:
        candidates = {word: frozenset(("past", "done") if word.endswith("ed") else FINITE)}
    for lemma, possible in candidates.items():
        form = next(
            (f for f in ("past", "s", "base", "done", "ing") if f in possible and f in forms), ""
        )
        if form:
            strain = (
                (3 if form == "base" else 2) * entry.rare_verb
                + 3 * (word in chart.classes["particle"])
                + 3 * (entry.plural and chart.words[at + 1] in ("cost", "weigh"))
                + 3 * (word in chart.lexicon.closed and word != "like")
                + 2 * (chart.tokens[at].capital and at > 0)
                + (at == 1 and entry.plural and _opens_with_a_compound(chart))
                * (1 + 2 * (chart.words[2] == "cost"))
            )
            verb = Verb(chart.tokens[at].span, lemma, form, tense_of(form))
            for end, full, cost in _continued(chart, at, verb):
                yield end, full._replace(span=chart.span(at, end)), strain + cost


def _opens_with_a_compound(chart: Chart) -> bool:
    """In "Bus tickets cost £2", nobody called Bus tickets anything."""
    first, third = chart.words[0], chart.entries[2]
    is_name = first in chart.lexicon.names or first in chart.lexicon.closed
    return bool(chart.entries[0].noun and not is_name and third.verbs and not third.rare_verb)


def _continued(chart: Chart, at: int, verb: Verb) -> Found[Verb]:
    lemma, after = verb.lemma, at + 1
    joined = False
    for length in (2, 1):
        phrasal = "_".join((lemma, *chart.words[after : after + length]))
        if (
            chart.lexicon.verbs.sense(phrasal)
            and not chart.says(after, "in", "all")
            and not chart.says(after, "in", "total")
            and not _opens_a_time(chart, after)
        ):
            yield after + length, verb._replace(lemma=phrasal), -length
            joined = True
    negated = lemma in ("be", "have") and chart.words[after] == "not"
    yield after + negated, verb._replace(negated=negated), int(joined)
    keeps = (
        lemma == "have"
        and chart.words[after] in ("left", "totaled", "combined")
        and chart.tokens[after + 1].kind != "number"
    )
    if lemma in ("do", "be", "have") and not keeps:
        for end, inner, strain in under_auxiliary(chart, after, lemma, verb.form):
            yield end, inner, strain - 1
    if lemma == "get":
        for end, inner, strain in verb_group(chart, after, ("done",)):
            yield end, inner._replace(passive=True, form=verb.form, tense=verb.tense), strain + 1
    able = lemma == "be" and chart.words[after] in ("able", "yet", "about")
    link = chart.words[after] if able else lemma
    passive = (
        verb.form == "done"
        and lemma in ("need", "require")
        and auxiliary_at(chart, at - 1)[0] == "be"
    )
    if able or (not passive and link in chart.classes["catenative"]):
        after += able
        future = lemma == "go" and verb.form == "ing"
        at_first = chart.words[after + 1] in ("begin", "start") and chart.words[after + 2] in (
            "with",
            ".",
        )
        infinitive = chart.words[after] == "to" and not (
            lemma == "have" and at_first and chart.words[after + 3] != "#"
        )
        inner_groups = verb_group(chart, after + 1, ("base",)) if infinitive else []
        if lemma in ("start", "begin", "continue", "plan", "go"):
            inner_groups = inner_groups + [
                p for p in verb_group(chart, after, ("ing",)) if lemma != "go"
            ]
        for end, inner, strain in inner_groups if lemma != "go" or future else ():
            chained = inner._replace(
                chain=(link, *inner.chain), form=verb.form, tense="future" if future else verb.tense
            )
            yield end, chained, strain - 1


def _opens_a_time(chart: Chart, at: int) -> bool:
    """In "swim in two days", "in" is no part of the verb."""
    nouns = (chart.entries[n].noun for n in range(at + 2, at + 4))
    opens = chart.words[at] == "in" and chart.words[at + 1] in ("a", "an", "the", "#")
    return opens and any(noun in chart.classes["time_noun"] for noun in nouns)
