"""Noun phrases that name a measure or a number: "the cost of a hat", "the sum of 4 and 9"."""

from engine.meaning.frames import Amounted, Frame, is_each, open_frame
from engine.meaning.nouns import named_thing, thing_of
from engine.meaning.reader import Reader
from engine.meaning.values import factor_var, is_part, state_value
from engine.refusal import CannotRead
from engine.story.entities import Entity, Mark
from engine.story.quantity import Quantity
from engine.story.story import Var
from engine.story.things import MONEY, Thing
from engine.syntax.tree import Clause, Part, Phrase, Prep, Verb

_COUNTS = ("number", "amount", "total", "quantity", "count")
_OPERATIONS = ("sum", "difference", "product", "quotient")
_MONEY_NOUNS = {
    "balance": "have",
    "savings": "have",
    "saving": "have",
    "earnings": "earn",
    "earning": "earn",
    "income": "earn",
    "salary": "earn",
    "wage": "earn",
    "pay": "earn",
    "paycheck": "earn",
    "money": "have",
    "tax": "cost",
    "tip": "cost",
    "discount": "cost",
    "commission": "earn",
    "interest": "earn",
    "profit": "earn",
    "change": "get",
    "rate": "cost",
    "allowance": "get",
    "budget": "have",
    "rent": "cost",
}
_SIZES = {
    "bigger": "larger",
    "greater": "larger",
    "largest": "larger",
    "smallest": "smaller",
    "lesser": "smaller",
}
_GREATEST = ("greatest", "largest", "maximum", "most")
_LEAST = ("least", "smallest", "fewest", "minimum")
_MOMENTS = {
    "new": "now",
    "final": "now",
    "current": "now",
    "present": "now",
    "original": "start",
    "initial": "start",
    "starting": "start",
    "old": "start",
    "average": "average",
    "total": "total",
    "combined": "total",
}


def is_measure(reader: Reader, phrase: Phrase) -> bool:
    if (
        phrase.numbered
        or phrase.name
        or phrase.items
        or (phrase.head == "side" and phrase.det == "each" and not phrase.of)
    ):
        return False
    head = phrase.head
    if head in ("side", "base", "edge", "bill") and not (
        phrase.of or phrase.det in ("the", "each") or phrase.owner
    ):
        return False
    return (
        head in (*_COUNTS, *_OPERATIONS, *_MONEY_NOUNS, "score", "population")
        or head in reader.story.lexicon.units.attributes
    )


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
        from engine.meaning.comparisons import compare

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
        and phrase.head in ("", *_COUNTS)
    ):
        earlier = [
            q
            for q in reader.told()
            if q.thing.measure == like.thing.measure and not q.has("bare", "aside")
        ]
        if len(earlier) != 1:
            raise CannotRead("unclear_reference", phrase.span)
        return earlier[0].var
    if phrase.head in _OPERATIONS and not is_total(reader, phrase):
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
    from engine.meaning.comparisons import at_time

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
        return _two_numbers(reader, listing or phrase)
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


def _two_numbers(reader: Reader, phrase: Phrase) -> list[int]:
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


def measure_of(
    reader: Reader, phrase: Phrase, like: Quantity | None = None, extra: tuple[Part, ...] = ()
) -> tuple[Quantity, Frame]:
    """Describe the quantity that a phrase names, without adding it to the story."""
    lexicon, cast = reader.story.lexicon, reader.cast
    counted = phrase.of if phrase.head in (*_COUNTS, "sum") and phrase.of else None
    if counted and is_measure(reader, counted):
        summed = ("total",) if phrase.head in ("sum", "total") else ()
        return measure_of(
            reader,
            counted._replace(posts=phrase.posts, mods=(*summed, *phrase.mods, *counted.mods)),
            like,
            extra,
        )
    posts = (*phrase.posts, *extra)
    relative = next(
        (p for p in posts if isinstance(p, Clause) and p.link in ("which", "done", "ing")), None
    )
    others = tuple(p for p in posts if p is not relative)
    verb = Verb(phrase.span, "be", "base")
    if relative and relative.verb:
        frame = open_frame(
            reader, relative._replace(parts=(*relative.parts, *others), question=reader.in_question)
        )
    else:
        frame = open_frame(
            reader, Clause(phrase.span, None, verb, others, question=reader.in_question)
        )
    if frame.than or "unread" in frame.flags or frame.inner:
        raise CannotRead("unread_phrase", phrase.span)
    frame.flags |= {_MOMENTS[mod] for mod in phrase.mods if mod in _MOMENTS}
    if phrase.head in _COUNTS and any(
        mod not in _MOMENTS
        and not lexicon.has("idle_modifier", mod)
        and mod not in (*_GREATEST, *_LEAST)
        for mod in phrase.mods
    ):
        raise CannotRead("unread_phrase", phrase.span)
    frame.flags |= {"can"} if set(phrase.mods) & set(_GREATEST) else set()
    if set(phrase.mods) & set(_LEAST):
        frame.flags = frame.flags - {"can"} | {"goal"}
    if set(phrase.mods) & {"daily", "weekly", "monthly", "yearly", "annual", "hourly"}:
        reader.story.leap("period in a name", phrase.span)
    attribute = lexicon.units.attributes.get(phrase.head, "")
    if attribute == "distance" and any(
        mark.text.startswith(("around", "round")) for mark in frame.marks
    ):
        attribute, frame.marks = "perimeter", []
    holder = phrase.owner or (
        counted.owner
        if counted
        else phrase.of
        if attribute or phrase.head in _MONEY_NOUNS
        else None
    )
    if attribute:
        measure = lexicon.units.attribute_measures[attribute]
        thing = Thing(
            measure=measure,
            attribute=attribute if attribute not in ("distance", "speed") else "",
            words=(attribute, attribute),
        )
        if attribute == "price" and not relative:
            frame.verb = frame.sense = "cost"
    elif phrase.head in _MONEY_NOUNS:
        thing = MONEY
        if not relative:
            frame.verb = _MONEY_NOUNS[phrase.head]
            frame.sense = lexicon.verbs.sense(frame.verb)
    elif phrase.head in ("score", "population"):
        thing = (
            Thing("point", words=("point", "points"))
            if phrase.head == "score"
            else Thing("person", words=("person", "people"))
        )
        holder = holder or phrase.of
    elif counted or phrase.head not in _COUNTS:
        named = counted or phrase
        if like and (named.name or named.pronoun):
            thing, holder = like.thing, named
        else:
            thing = thing_of(
                reader,
                named._replace(
                    plural=named.plural,
                    wh="much" if phrase.head == "amount" and not named.plural else "",
                ),
                frame.verb,
            )
    else:
        thing = (
            like.thing
            if like
            else thing_of(
                reader,
                Phrase(phrase.span, wh="much" if phrase.head != "number" else "many"),
                frame.verb,
            )
        )
    group = None
    if holder and is_each(holder):
        group = named_thing(reader, holder)
    elif holder and holder.numbered and not holder.items:
        frame.amounts.append(Amounted(holder, "of", 0, None))
    elif holder:
        frame.owners = cast.entities(holder)
        frame.flags |= {"they"} if holder.pronoun == "their" else set()
        if frame.verb == "be" and not attribute:
            frame.verb = frame.sense = "have"
    elif attribute and (
        kinds := [
            m for m in phrase.mods if m not in _MOMENTS and not lexicon.has("idle_modifier", m)
        ]
    ):
        frame.owners = cast.entities(Phrase(phrase.span, kinds[-1], mods=tuple(kinds[:-1])))
    if (
        relative
        and relative.subject is None
        and relative.verb
        and not relative.verb.passive
        and frame.sense not in ("come", "go", "be")
    ):
        frame.marks.insert(
            0,
            Mark("doing", (Entity(frame.verb),), reader.story.quote(relative.span), relative.span),
        )
        frame.verb = frame.sense = "be"
    quantity = frame.quantity(reader, thing, phrase.span)
    quantity.verb_text, quantity.words = "", frozenset((phrase.head, *phrase.mods))
    if like and not relative and not attribute and not like.thing.attribute:
        quantity.verb, quantity.sense = like.verb, like.sense
        quantity.owners = quantity.owners or like.owners
        quantity.marks = quantity.marks or like.marks
    if like:
        quantity.order = like.order
    for _, each in frame.each:
        group = named_thing(reader, each) if each else group
    if attribute == "speed":
        group = group or Thing(measure="time", words=("unit of time", "units of time"))
        quantity.owners = ()
    quantity.per = group
    if frame.unit:
        quantity.thing = thing._replace(unit=frame.unit, measure=lexicon.units.measures(frame.unit))
    for item in frame.amounts:
        aside = frame.quantity(reader, thing_of(reader, item.phrase), item.phrase.span)
        aside.flags = frozenset({"aside"})
        if (
            not item.phrase.number
            or item.phrase.size
            or (item.phrase.of and item.phrase.of.numbered)
        ):
            raise CannotRead("unread_phrase", item.phrase.span)
        state_value(reader, reader.add(aside), item.phrase)
    frame.amounts = []
    return quantity, frame
