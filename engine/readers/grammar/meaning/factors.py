"""Questions that ask for the greatest common factor or the least common multiple.

These stories spend most of their words on saying that the groups are alike, so only the words
beside each number and the question's own noun are read.
"""

from itertools import takewhile

from engine.core.refusal import CannotRead, Span
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.story.story import Target, Var
from engine.text.token import Token

_ALIKE = frozenset({"identical", "identically", "same", "equal", "equally", "evenly", "divisible"})
_GREATEST = frozenset({"greatest", "largest", "maximum", "biggest"})
_LEAST = frozenset({"smallest", "least", "minimum", "fewest"})
_AGAIN = frozenset({"again", "next"})
_TOGETHER = frozenset({"together", "both", "same"})
_CHANGING = frozenset(
    {"than", "more", "fewer", "less", "twice", "half", "dozen", "but", "except", "between"}
)


def common_measure(sentences: list[list[Token]]) -> str:
    """ "gcd" or "lcm" if the problem wants as many alike groups, or as few things, as can be."""
    tokens = [token for sentence in sentences for token in sentence]
    words, asking = {t.word for t in tokens}, [t.word for t in sentences[-1]]
    numbers = [at for at, token in enumerate(tokens) if token.kind == "number"]
    if not 1 < len(numbers) < 5:
        return ""
    if all(tokens[at - 1].word == "every" for at in numbers):
        return "lcm" if _TOGETHER & {*asking} and (_AGAIN | {"until", "before"}) & {*asking} else ""
    extreme = _extreme_at(asking)
    if extreme is None or not _ALIKE & words:
        return ""
    return "gcd" if asking[extreme] in _GREATEST else "lcm"


def _extreme_at(asking: list[str]) -> int | None:
    found = (
        at
        for at, word in enumerate(asking)
        if word in _GREATEST | _LEAST and {"number", "amount"} & {*asking[at + 1 : at + 3]}
    )
    return next(found, None)


def ask_common(reader: Reader, sentences: list[list[Token]], form: str, span: Span) -> None:
    story, lexicon = reader.story, reader.story.lexicon
    tokens = [token for sentence in sentences for token in sentence]
    places = [at for at, token in enumerate(tokens) if token.kind == "number"]
    asking = [token.word for token in sentences[-1]]
    units = {lexicon.units.named(tokens[at + 1].word) for at in places if at + 1 < len(tokens)}
    noun = _asked_noun(reader, asking)
    fits = _are_stocks if form == "gcd" else _are_sizes
    unit = units.pop() if len(units) == 1 else None
    if (
        unit is None
        or any(token.kind in ("clock", "ratio") or token.fraction for token in tokens)
        or any(token.word in _CHANGING for token in tokens[places[0] :])
        or len({tokens[at].spelled for at in places}) > 1
        or (unit and noun in lexicon.units and noun != unit)
        or not fits(reader, tokens, places, noun, asking)
    ):
        raise CannotRead("unread_question", span)
    unit = unit if form == "lcm" else ""
    amounts = tuple(
        story.number(tokens[at].value, tokens[at].span, _label(reader, tokens, at, form), unit)
        for at in places
    )
    name = f"{'greatest' if form == 'gcd' else 'smallest'} number"
    words = (noun, lexicon.plural(noun)) if noun else ("", "")
    answer = story.new_var(Var(f"the {name}", unit, words=words))
    story.apply("formula", "gcd" if form == "gcd" else "lcm", answer, amounts, span, form)
    saying = (
        "It happens again after {}" if "every" in story.words and unit else f"The {name} is {{}}"
    )
    story.target = Target((answer,), span, saying)


def _label(reader: Reader, tokens: list[Token], at: int, form: str) -> str:
    if form == "gcd":
        return f"the {reader.story.lexicon.plural(_counted(reader, tokens, at))}"
    return "the time between" if tokens[at - 1].word == "every" else "the size of a group"


def _counted(reader: Reader, tokens: list[Token], at: int) -> str:
    """The first plural noun after a number."""
    after = [token.word for token in tokens[at + 1 : at + 5]]
    return _first_plural(reader, after)


def _first_plural(reader: Reader, words: list[str]) -> str:
    lexicon = reader.story.lexicon
    for word in words:
        if not word.isalpha() or word in lexicon.closed:
            break
        if lexicon.entry(word).plural or lexicon.has("same_plural", word):
            return lexicon.entry(word).noun
    return ""


def _asked_noun(reader: Reader, asking: list[str]) -> str:
    extreme = _extreme_at(asking)
    start = asking.index("many") + 1 if "many" in asking and extreme is None else len(asking)
    if extreme is not None and "of" in asking[extreme : extreme + 4]:
        start = asking.index("of", extreme) + 1
    return _first_plural(reader, asking[start : start + 4])


def _are_stocks(
    reader: Reader, tokens: list[Token], places: list[int], noun: str, asking: list[str]
) -> bool:
    """Stocks of different things, to be dealt into groups that are none of those things."""
    counted = [_counted(reader, tokens, at) for at in places]
    words = [token.word for token in tokens]
    described = {tuple(words[at + 1 : at + 4]) for at in places}
    rated = any({"each", "per", "every"} & {*words[max(at - 3, 0) : at + 3]} for at in places)
    asked = {*takewhile(lambda word: word != "if", asking[_extreme_at(asking) :])}
    members = all(reader.story.lexicon.nouns.is_a(thing, noun) for thing in counted)
    if {"each", "per", "one"} & asked:
        # Rows of one size, each of only one kind, can be as long as the common factor.
        fits = members and "only" in words
    else:
        fits = bool(noun) and not members and noun not in counted
    return (
        fits
        and all(counted)
        and len(described) == len(places)
        and not rated
        and "how" not in asking
    )


def _are_sizes(
    reader: Reader, tokens: list[Token], places: list[int], noun: str, asking: list[str]
) -> bool:
    """Sizes of packs, where the question counts what is in the packs."""
    lexicon, words = reader.story.lexicon, [token.word for token in tokens]
    if all(words[at - 1] == "every" for at in places):
        return bool(noun) and all(lexicon.units.named(words[at + 1]) == noun for at in places)
    if "divisible" in words:
        return not noun and all({"by", "both", "and"} & {words[at - 1]} for at in places)
    packs = [_pack_of(reader, words, at) for at in places]
    packed = [lexicon.singular(words[at - 4]) for at in places if words[at - 3] == "in"]
    contents = not lexicon.has("container", noun) or noun in (
        *packed,
        *(_counted(reader, tokens, at) for at in places),
    )
    totalled = {"total", "altogether", "how"} & {*asking[_extreme_at(asking) or 0 :]}
    return all(packs) and noun not in packs and contents and not totalled


def _pack_of(reader: Reader, words: list[str], at: int) -> str:
    """The pack in "boxes of 6", "6 per box" or "6 from every game"."""
    lexicon = reader.story.lexicon
    of = at - 1 - (words[at - 1] == "exactly")
    if words[of] == "of" and lexicon.entry(words[of - 1]).plural:
        return lexicon.entry(words[of - 1]).noun
    near = words[at + 1 : at + 6]
    each = next((n for n, word in enumerate(near[:-1]) if word in ("per", "every", "each")), None)
    return "" if each is None else lexicon.entry(near[each + 1]).noun
