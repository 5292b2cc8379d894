"""Turns a frame's amounts into described quantities."""

from itertools import pairwise

from engine.core.refusal import CannotRead
from engine.readers.grammar.meaning import groups
from engine.readers.grammar.meaning.cast import THEY
from engine.readers.grammar.meaning.comparisons import compare, is_comparison
from engine.readers.grammar.meaning.descriptions import describe_amount
from engine.readers.grammar.meaning.frames import Amounted, Frame, is_each
from engine.readers.grammar.meaning.idioms import settle_change, settle_idiom
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.meaning.roles import settle_roles
from engine.readers.grammar.meaning.shares import SHARES, ask_share
from engine.readers.grammar.meaning.standards import at_time
from engine.readers.grammar.meaning.themes import MOVING, find_theme
from engine.readers.grammar.meaning.values import (
    VAGUE,
    is_part,
    is_rest,
    single,
    state_value,
    take_all_but,
    take_part,
    whole_of,
)
from engine.readers.grammar.story.entities import Mark, any_match, listed
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Target, Var
from engine.readers.grammar.story.things import related
from engine.readers.grammar.syntax.tree import Phrase, has_amount


def read_facts(reader: Reader, frame: Frame) -> None:
    """Add a quantity for the frame's theme, and one for each other amount in it."""
    settle_change(reader, frame)
    settle_idiom(reader, frame)
    theme = find_theme(reader, frame)
    settle_roles(reader, frame, theme)
    if frame.verb == "be" and "away" in frame.flags and frame.inner:
        frame.flags.add("unread")
    if (
        "perhaps" in frame.flags
        and any(item.phrase.number for item in frame.amounts)
        and not reader.in_question
    ):
        reader.story.flaw = CannotRead(
            "missing_quantity", frame.span, "We are not told whether this happened."
        )
    if frame.verb == "differ" and frame.amounts:
        reader.story.flaw = CannotRead(
            "missing_quantity", frame.span, "We are not told which is the greater."
        )
    if frame.flags & {"unread", "uncertain"} and frame.amounts:
        raise CannotRead(
            "uncertain_event" if "uncertain" in frame.flags else "unread_sentence", frame.span
        )
    for mark in (
        frame.marks
        if any(item.phrase.number for item in frame.amounts) and not reader.in_question
        else ()
    ):
        if (
            len(mark.entities) > 1
            and mark.slot in ("time", "to")
            and frame.sense != "share"
            and "total" not in frame.flags
        ):
            raise CannotRead(
                "unread_phrase",
                mark.span,
                "It is not clear whether the amount is for each of these or for all together.",
            )
    if (
        not frame.amounts
        and "more" in frame.flags
        and frame.sense in MOVING
        and "negated" not in frame.flags
        and reader.told()
    ):
        reader.story.flaw = CannotRead("vague_amount", frame.span)
    if frame.passive and frame.verb in ("invite", "ask", "expect") and frame.purpose:
        frame.flags.add("planned")
    _check_range(reader, frame)
    _check_price_for_several(reader, frame)
    groups.bind_each(reader, frame, theme)
    if (
        frame.than
        and not any(item.phrase.degree or "same" in item.phrase.mods for item in frame.amounts)
        and (frame.amounts or reader.told())
    ) and (
        has_amount(frame.than)
        or frame.than.verb
        or any(item.phrase.times for item in frame.amounts)
        or reader.story.quote(frame.than.span).lower().startswith("than")
    ):
        raise CannotRead("unread_phrase", frame.than.span)
    for item in sorted(
        frame.amounts, key=lambda item: item is not theme and item.prep != "subject"
    ):
        is_theme = item is theme or (
            theme is not None and item.prep == theme.prep and item.place == theme.place
        )
        for quantity in describe_amount(
            reader, frame, item, theme if not is_theme else None, is_theme
        ):
            item.quantity = _valued(reader, frame, item, quantity)
            groups.read_size(reader, frame, item)


def _repeats(reader: Reader, phrase: Phrase, quantity: Quantity) -> bool:
    """ "The 9 boxes" only points back at boxes that the story has counted."""
    story = reader.story
    if (
        not phrase.number
        or phrase.det not in ("the", "those", "these", "all")
        or (phrase.mods and phrase.mods[0] in ("other", "remaining", "first", "last", "next"))
        or not (quantity.has("aside") or reader.in_question)
    ):
        return False
    if not any(
        story.vars[q.var].value == phrase.number.value
        and related(story.lexicon, q.thing, quantity.thing)
        for q in reader.told()
    ):
        return False
    story.name_only(phrase.number.span, "it repeats an amount already told")
    return True


def _valued(reader: Reader, frame: Frame, item: Amounted, quantity: Quantity) -> Quantity:
    phrase, story = item.phrase, reader.story
    quantity.words = frozenset(
        word
        for p in (phrase, phrase.of, frame.subject, item.before)
        if p
        for word in (p.head, *p.mods)
    )
    if is_comparison(reader, frame, phrase, quantity):
        return compare(reader, frame, phrase, quantity)
    sorted_from, quantity.whole = quantity.whole, None
    quantity.among = sorted_from.thing if sorted_from else None
    if _repeats(reader, phrase, quantity):
        return quantity
    at_time(reader, frame, quantity)
    if phrase.wh in ("what", "which") and phrase.head in SHARES:
        ask_share(reader, frame, quantity, phrase, sorted_from)
        return quantity
    if phrase.wh:
        quantity.flags |= {"others"} if "other" in phrase.mods else set()
        quantity.flags |= {"asked"} | (
            {"they"} if frame.subject and frame.subject.pronoun in THEY else set()
        )
    elif is_part(phrase) and quantity.thing.unit != "percent":
        if sorted_from and (phrase.of is None or phrase.of.pronoun):
            thing, quantity.thing = quantity.thing, sorted_from.thing
            take_part(reader, quantity, phrase)
            quantity.thing = thing
        else:
            take_part(reader, quantity, phrase)
        return quantity
    elif phrase.det == "all but":
        take_all_but(reader, quantity, phrase)
        return quantity
    elif phrase.number or phrase.dozen:
        state_value(reader, quantity, phrase)
    elif phrase.pronoun in ("none", "nothing"):
        quantity.status, quantity.flags = "given", quantity.flags | {"none"}
        story.equate(quantity.var, story.fact("none", "whole", quantity.thing.unit), phrase.span)
    elif is_rest(phrase):
        quantity.status, quantity.flags = "defined", quantity.flags | {"rest"}
    elif "certain" in phrase.mods and phrase.head in ("number", "amount"):
        quantity.status = "vague"
    elif phrase.det in ("a", "an", "another") or (
        phrase.det == "the"
        and not phrase.plural
        and phrase.head
        and not story.lexicon.has("mass_noun", phrase.head)
    ):
        single(reader, quantity, phrase)
        counts = quantity.per or story.lexicon.fact(f"cent:{quantity.thing.head}")
        quantity.flags |= set() if counts else {"single"}
    elif phrase.det in VAGUE or not (phrase.det or phrase.pronoun or phrase.owner):
        quantity.status = "vague"
        quantity.flags |= set() if phrase.det in VAGUE else {"bare"}
    elif phrase.det == "no":
        quantity.status, quantity.flags = "vague", quantity.flags | {"bare", "negated"}
    else:
        quantity.status, quantity.flags = "defined", quantity.flags | {"echo", "all"}
        quantity.flags |= {"own"} if phrase.owner or (phrase.of and phrase.of.owner) else set()
    inner = phrase.of
    if (inner is not None and is_each(inner)) or (
        set(phrase.mods) & {"daily", "weekly", "monthly", "yearly", "annual", "hourly"}
        and not quantity.has("aside")
    ):
        raise CannotRead("unread_phrase", phrase.span)
    if phrase.wh and phrase.dozen:
        dozens = story.new_var(Var("the dozens", "", words=("dozen", "dozen"), divisible=True))
        story.product(
            "conversion", quantity.var, (dozens, story.fact("item", "dozen")), phrase.span, "dozen"
        )
        story.last_steps.append(
            lambda: setattr(story, "target", Target((dozens,), frame.span, "That is {}"))
        )
    partitive = (
        inner is not None and not phrase.head and not phrase.unit and inner.det not in ("a", "an")
    )
    if partitive and inner is not None and inner.number:
        quantity.whole = whole_of(reader, quantity, inner)
    elif partitive or sorted_from:
        quantity.flags |= {"some of"}
        moves = quantity.sense != "do" or quantity.has("off", "away", "back", "out")
        if inner is not None and inner.owner and moves and not quantity.in_slot("from"):
            holder = reader.cast.entities(inner.owner)
            if holder != quantity.owners and not any_match(holder, quantity.in_slot("to")):
                quantity.marks += (Mark("from", holder, f"from {listed(holder)}", inner.span),)
    if sorted_from and quantity.whole is None:
        kin = [
            q
            for q in reader.told()
            if q is not quantity
            and related(story.lexicon, q.thing, sorted_from.thing)
            and not q.has("sorted")
            and q.per is None
        ]
        quantity.whole = kin[-1] if len(kin) == 1 else None
    return quantity


def _check_price_for_several(reader: Reader, frame: Frame) -> None:
    """In "at $5 for 2", the 2 is no second price."""
    for price, count in pairwise(frame.amounts):
        bare = not (count.phrase.head or count.phrase.unit or count.phrase.of)
        money = reader.story.lexicon.units.measures(price.phrase.unit) == "money"
        if money and price.prep and count.prep == "for" and bare:
            raise CannotRead("unread_phrase", count.phrase.span)


def _check_range(reader: Reader, frame: Frame) -> None:
    ends = [item.phrase for item in frame.amounts if item.prep == "between" and item.phrase.number]
    if len(ends) == 2 and frame.sense != "share" and not reader.in_question:
        raise CannotRead("vague_amount", (ends[0].span[0], ends[1].span[1]))
