"""The value of a phrase that stands for a number, such as "the sum of 4 and 9"."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.meaning.framing import open_frame
from engine.readers.grammar.meaning.measured import COUNTS, OPERATIONS, is_measure, measure_of
from engine.readers.grammar.meaning.nouns import named_thing
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.meaning.values import factor_var, is_part, state_value
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Var
from engine.readers.grammar.story.things import Thing
from engine.readers.grammar.syntax.tree import Clause, Phrase, Prep, Verb

_SIZES = {
    "bigger": "larger",
    "greater": "larger",
    "largest": "larger",
    "smallest": "smaller",
    "lesser": "smaller",
}


def value_of(reader: Reader, phrase: Phrase, like: Quantity | None = None) -> int:
    """The variable that a phrase stands for. `like` supplies what the phrase leaves out."""
    story = reader.story
    than = next((p for p in phrase.posts if isinstance(p, Clause) and p.link == "than"), None)
    if phrase.number and phrase.of and (phrase.times or is_part(phrase)):
        base = value_of(reader, phrase.of._replace(posts=(*phrase.of.posts, *phrase.posts)), like)
        result = story.new_var(
            Var(
                story.quote(phrase.span),
                divisible=True,
                signed=story.vars[base].signed,
                words=story.vars[base].words,
            )
        )
        story.product(
            "scale",
            result,
            (factor_var(reader, phrase), base),
            phrase.span,
            "times" if phrase.times else "of",
        )
        return result
    if (
        phrase.number
        and phrase.degree in story.lexicon.comparatives
        and than
        and not phrase.times
        and isinstance(inner := than.parts[0] if than.parts else None, Phrase)
    ):
        base = value_of(reader, inner._replace(posts=than.parts[1:]), like)
        result = story.new_var(Var(story.quote(phrase.span), divisible=True, signed=True))
        gap = _literal(reader, phrase._replace(degree="", posts=()), like)
        if like and story.vars[base].quantity is None and story.vars[base].value is not None:
            raise CannotRead("unread_phrase", phrase.span)
        story.sum(
            "formula",
            result,
            ((1, base), (story.lexicon.comparatives[phrase.degree].sign, gap)),
            phrase.span,
            phrase.degree,
        )
        return result
    if phrase.number and phrase.times and phrase.degree and like and than:
        # Imported late, as measures and comparisons nest in each other.
        from engine.readers.grammar.meaning.comparisons import compare

        frame = open_frame(
            reader, Clause(phrase.span, None, Verb(phrase.span, like.verb, "base"), phrase.posts)
        )
        scaled = compare(reader, frame, phrase, like.but())
        story.quantities.remove(scaled)
        story.vars[scaled.var].label = story.quote(phrase.span)
        return scaled.var
    if (
        phrase.number
        and not phrase.degree
        and not phrase.times
        and not phrase.posts
        and not phrase.hedge
    ):
        return _literal(reader, phrase, like)
    if phrase.numbered:
        raise CannotRead("unread_phrase", phrase.span)
    if (
        like
        and phrase.det == "that"
        and not phrase.of
        and not phrase.posts
        and phrase.head in ("", *COUNTS)
    ):
        earlier = [
            q
            for q in reader.told()
            if q.thing.measure == like.thing.measure and not q.has("bare", "aside")
        ]
        if len(earlier) != 1:
            raise CannotRead("unclear_reference", phrase.span)
        return earlier[0].var
    if phrase.head in OPERATIONS and not is_total(reader, phrase):
        return _operation(reader, phrase, like)
    if (
        (
            phrase.head in ("number", "integer")
            or (reader.unknowns and phrase.head in ("", "one", "other"))
        )
        and not phrase.of
        and not phrase.posts
        and like is None
    ) or (phrase.pronoun in ("it", "itself") and reader.unknowns):
        return _unknown(reader, phrase)
    quantity, frame = measure_of(reader, phrase, like)
    # Imported late, as measures and comparisons nest in each other.
    from engine.readers.grammar.meaning.standards import at_time

    return at_time(reader, frame, quantity).var


def is_total(reader: Reader, phrase: Phrase) -> bool:
    """ "The sum of their ages" names one total, not an operation on listed amounts."""
    return (
        phrase.head == "sum"
        and phrase.of is not None
        and phrase.of.head in reader.story.lexicon.units.attributes
        and not phrase.of.items
    )


def _literal(reader: Reader, phrase: Phrase, like: Quantity | None) -> int:
    assert phrase.number is not None
    thing = named_thing(reader, phrase) or (like.thing if like else Thing())
    quantity = Quantity(
        thing, phrase.span, var=reader.story.var_for(thing, reader.story.quote(phrase.span))
    )
    state_value(reader, quantity, phrase)
    return quantity.var


def _unknown(reader: Reader, phrase: Phrase) -> int:
    key = " ".join(
        _SIZES.get(m, m) for m in phrase.mods if m not in ("certain", "same", "unknown", "original")
    )
    key = key or ("other" if phrase.det == "another" or phrase.head == "other" else "")
    if "smaller" in reader.unknowns and key not in reader.unknowns:
        raise CannotRead("unclear_reference", phrase.span)
    if key not in reader.unknowns:
        reader.unknowns[key] = reader.story.new_var(
            Var(f"the {key} number".replace("  ", " "), "", divisible=True, signed=True)
        )
    return reader.unknowns[key]


def operands(reader: Reader, phrase: Phrase, like: Quantity | None) -> list[int]:
    """The two or more things that a sum, difference or ratio is of."""
    between = next(
        (p.obj for p in phrase.posts if isinstance(p, Prep) and p.prep == "between"), None
    )
    listing = between or phrase.of
    posts = tuple(p for p in phrase.posts if not (isinstance(p, Prep) and p.prep == "between"))
    if (
        listing and listing.head in ("number", "integer") and listing.plural and not listing.of
    ) or (phrase.owner and phrase.owner.pronoun == "their" and reader.unknowns):
        return two_numbers(reader, listing or phrase)
    if listing is None:
        raise CannotRead("unread_phrase", phrase.span)
    if listing.plural and not listing.items and not listing.of and is_measure(reader, listing):
        attribute = reader.story.lexicon.units.attributes.get(listing.head, "")
        pair = [q.var for q in reader.told() if q.thing.attribute == attribute and attribute]
        if len(pair) == 2:
            return pair
    if listing.of and listing.of.items and not listing.items:
        items = [
            listing._replace(of=item) if not is_measure(reader, item) else item
            for item in listing.of.items
        ]
    else:
        items = list(listing.items)
    if len(items) < 2:
        raise CannotRead("unread_phrase", phrase.span)
    last = items[-1]
    items = [
        last._replace(owner=item.owner) if item.owner and not item.head and not item.mods else item
        for item in items
    ]
    return [value_of(reader, item._replace(posts=(*item.posts, *posts)), like) for item in items]


def two_numbers(reader: Reader, phrase: Phrase) -> list[int]:
    """ "Two numbers" are known as the larger and the smaller."""
    if phrase.number:
        if phrase.number.value != 2 or phrase.mods:
            raise CannotRead("unread_phrase", phrase.span)
        reader.story.name_only(phrase.number.span, "it only says how many numbers there are")
    if reader.unknowns and "smaller" not in reader.unknowns:
        return list(reader.unknowns.values())
    for size in ("larger", "smaller"):
        if size not in reader.unknowns:
            reader.unknowns[size] = reader.story.new_var(
                Var(f"the {size} number", "", divisible=True)
            )
    return list(reader.unknowns.values())


def _operation(reader: Reader, phrase: Phrase, like: Quantity | None) -> int:
    story = reader.story
    terms = operands(reader, phrase, like)
    bare = all(story.vars[term].quantity is None for term in terms)
    result = story.new_var(
        Var(f"the {phrase.head}", divisible=bare, signed=bare, words=story.vars[terms[0]].words)
    )
    if phrase.head == "sum":
        story.sum("partition", result, ((1, term) for term in terms), phrase.span, "sum")
    elif phrase.head == "product":
        story.product("formula", result, tuple(terms), phrase.span, "product")
    elif len(terms) != 2:
        raise CannotRead("unread_phrase", phrase.span)
    elif phrase.head == "quotient":
        story.product("formula", terms[0], (terms[1], result), phrase.span, "quotient")
    else:
        if (
            not (
                bare
                and (
                    phrase.of
                    or (reader.unknowns and any(story.vars[t].value is not None for t in terms[1:]))
                )
            )
            and "smaller" not in reader.unknowns
        ):
            story.vars[result].signed = False
            terms = story.choose(
                "reference.larger",
                phrase.span,
                (terms, terms[::-1]),
                lambda order: f"the {'first' if order is terms else 'second'} amount is the larger",
            )
        story.sum("difference", terms[0], ((1, terms[1]), (1, result)), phrase.span, "difference")
    return result
