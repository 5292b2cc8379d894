"""Questions that ask for the greatest common factor or the least common multiple."""

from engine.meaning.reader import Reader
from engine.refusal import CannotRead, Span
from engine.story.quantity import Quantity
from engine.story.story import Target, Var
from engine.text import Token

_ALIKE = frozenset({"identical", "identically", "same", "equal", "equally", "evenly"})
_EXTREMES = {
    "greatest": "gcd",
    "largest": "gcd",
    "maximum": "gcd",
    "smallest": "lcm",
    "least": "lcm",
    "minimum": "lcm",
    "fewest": "lcm",
}


def common_measure(words: list[str], sentences: list[list[Token]]) -> str:
    """ "gcd" or "lcm" if the problem wants as many alike groups, or as few things, as can be."""
    asking = [token.word for token in sentences[-1]]
    form = next(
        (
            _EXTREMES[a]
            for at, a in enumerate(asking)
            if a in _EXTREMES and "number" in asking[at + 1 : at + 3]
        ),
        "",
    )
    numbers = sum(token.kind == "number" for sentence in sentences for token in sentence)
    return form if _ALIKE & set(words) and numbers > 1 else ""


def ask_common(reader: Reader, tokens: list[Token], form: str, span: Span) -> None:
    story, lexicon = reader.story, reader.story.lexicon
    words = [token.word for token in tokens]
    named = (
        words[len(words) - words[::-1].index("number") :]
        if form == "lcm"
        else words[
            words.index("number", next(at for at, w in enumerate(words) if w in _EXTREMES)) + 1 :
        ]
    )
    nouns = [
        lexicon.entry(word).noun
        for word in named[1:6]
        if word.isalpha() and (lexicon.entry(word).plural or word == named[-1])
    ]
    told = [q for q in reader.told() if q.status == "given" and not q.has("one")]
    amounts = _stocks(told, nouns) if form == "gcd" else _sizes(reader, told, nouns)
    if len(amounts) < 2 or len(amounts) != len(told) or named[:1] != ["of"] or "how" in words:
        raise CannotRead("unread_question", span)
    noun = nouns[0] if nouns else amounts[0].thing.head
    answer = story.new_var(
        Var(
            f"the {'greatest' if form == 'gcd' else 'smallest'} number",
            "",
            words=(noun, lexicon.plural(noun)),
        )
    )
    for quantity in amounts:
        story.vars[quantity.var].per = ""
    story.apply(
        "formula",
        "gcd" if form == "gcd" else "lcm",
        answer,
        tuple(q.var for q in amounts),
        span,
        form,
    )
    story.target = Target(
        (answer,), span, f"The {'greatest' if form == 'gcd' else 'smallest'} number is {{}}"
    )
    story.retired += story.quantities
    story.quantities = []


def _stocks(told: list[Quantity], nouns: list[str]) -> list[Quantity]:
    """Stocks of different things, to be dealt into groups that are none of those things."""
    different = (
        len({(q.thing.key, q.owners) for q in told}) == len(told)
        and len({q.verb for q in told}) == 1
    )
    grouped = bool(nouns) and all(nouns[0] != q.thing.head for q in told)
    return [q for q in told if not q.per and not q.thing.measure] if different and grouped else []


def _sizes(reader: Reader, told: list[Quantity], nouns: list[str]) -> list[Quantity]:
    """Sizes of packs, where the question counts what is in the packs."""
    sizes = [q for q in told if q.per and q.has("size") and not q.thing.measure]
    packs = any(
        q.per
        and nouns
        and (
            q.per.head == nouns[0]
            or (
                reader.story.lexicon.has("container", nouns[0])
                and nouns[0] not in reader.story.text.lower().partition(q.per.head)[0]
            )
        )
        for q in sizes
    )
    return [] if packs else sizes
