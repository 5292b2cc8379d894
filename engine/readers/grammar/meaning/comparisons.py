"""Comparisons: "3 more than", "twice as many as", and the questions that ask for one."""

from dataclasses import replace

from engine.core.refusal import CannotRead
from engine.readers.grammar.meaning.frames import Frame, is_each
from engine.readers.grammar.meaning.measures import value_of
from engine.readers.grammar.meaning.nouns import of_attribute
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.meaning.standards import at_time, previous_amount, standard_of
from engine.readers.grammar.meaning.values import factor_var, state_value
from engine.readers.grammar.story import wording
from engine.readers.grammar.story.entities import any_match
from engine.readers.grammar.story.quantity import GAINS, Quantity
from engine.readers.grammar.story.story import Equation, Target, Var
from engine.readers.grammar.story.things import covers, related
from engine.readers.grammar.syntax.tree import Phrase


def is_comparison(reader: Reader, frame: Frame, phrase: Phrase, quantity: Quantity) -> bool:
    if (
        phrase.times
        or of_attribute(reader, phrase)
        or ("same" in phrase.mods and phrase.head in ("number", "amount"))
    ):
        return True
    if not phrase.degree:
        return False
    if frame.than is not None or phrase.degree != "more":
        return True
    if phrase.wh:
        return (
            not (frame.sense == "need" or frame.flags & {"goal", "left", "can", "future"})
            and len(rivals := _rivals(reader, quantity)) == 1
            and (
                rivals[0].sense == quantity.sense
                or (rivals[0].sense, quantity.verb) == ("do", "score")
                or (rivals[0].is_state and quantity.is_state)
            )
            and not any(q.status == "vague" and not q.has("bare") for q in reader.told())
        )
    # "Tom picked 5. Sam picked 3 more" may add to Tom's or compare with them.
    last = previous_amount(reader, quantity)
    # "5 more packs of 4" and "15 more, beside those in bags" add to what there is.
    packed = bool(phrase.of and phrase.of.numbered) or bool(
        last and last.per and not quantity.per and last.thing.head == quantity.thing.head
    )
    if (
        last
        and not packed
        and phrase.number
        and (
            quantity.per
            or (
                not covers(reader.story.lexicon, last.thing, quantity.thing)
                and not covers(reader.story.lexicon, quantity.thing, last.thing)
                and last.verb == quantity.verb
            )
        )
    ):
        reader.story.leap("more of another kind", phrase.span)
    if last is None or not (
        phrase.number and last.owners and quantity.owners and last.verb == quantity.verb
    ):
        return False
    if any(
        any_match(q.owners, quantity.owners) and q.verb == quantity.verb for q in reader.told()
    ) or quantity.sense in ("give", "put"):
        return False
    if last.has("more") and any(q.is_state and q.owners == quantity.owners for q in reader.told()):
        return False
    typed = reader.story.quote(phrase.span)
    return reader.story.choose(
        "reference.more",
        phrase.span,
        (False, True),
        lambda than: (
            f"“{typed}” means {'more than the amount before' if than else 'a further amount'}"
        ),
    )


def _rivals(reader: Reader, quantity: Quantity) -> list[Quantity]:
    """Quantities of the same kind that are not the one described."""
    lexicon = reader.story.lexicon
    kin = [
        q
        for q in reader.told()
        if related(lexicon, quantity.thing, q.thing)
        and not q.has("aside")
        and (q.per is None) == (quantity.per is None)
    ]

    def differs(other: Quantity) -> bool:
        mine = (*quantity.owners, *(e for mark in quantity.marks for e in mark.entities))
        theirs = (*other.owners, *(e for mark in other.marks for e in mark.entities))
        return not covers(lexicon, quantity.thing, other.thing) or not all(
            any_match((e,), theirs) for e in mine
        )

    return [q for q in kin if differs(q)] if len(kin) == 2 else []


def compare(reader: Reader, frame: Frame, phrase: Phrase, quantity: Quantity) -> Quantity:

    story, lexicon = reader.story, reader.story.lexicon
    if phrase.of and is_each(phrase.of):
        raise CannotRead("unread_phrase", phrase.span)
    unit = quantity.thing.unit
    quantity.flags -= {"more", "total"} if phrase.wh else {"more"}
    quantity.status, quantity.whole = "mention" if phrase.wh else "defined", None
    if quantity.thing.measure != "money" and unit:
        quantity.thing = quantity.thing._replace(unit="")
    other = None
    if frame.shift and (
        frame.than is None
        or not any(
            isinstance(p, Phrase) and (p.name or p.pronoun or p.head not in ("age", ""))
            for p in (frame.than.subject, *frame.than.parts)
        )
    ):
        reader.shift = frame.shift
    if frame.than:
        other = standard_of(reader, frame, quantity, frame.than)
    elif phrase.of and not phrase.degree and phrase.number and (phrase.of.head or phrase.of.number):
        other = value_of(reader, phrase.of, quantity)
    elif phrase.wh and len(rivals := _rivals(reader, quantity)) == 1:
        other = rivals[0].var
    elif not phrase.wh and (last := previous_amount(reader, quantity)):
        if (
            last.status == "defined"
            and not last.has("rest")
            and phrase.det != "that"
            and (last.row == quantity.row or reader.sentence_of.get(last) == reader.sentence)
        ):
            raise CannotRead("unclear_reference", phrase.span)
        kin = [
            q
            for q in reader.told()
            if q.thing.measure == last.thing.measure and not q.has("bare", "aside")
        ]
        if len(kin) > 1 or last.per or last.has("rated"):
            story.leap("compared with the last", phrase.span)
        other = last.var
        quantity.per = quantity.per or (
            last.per if quantity.sense == last.sense == "cost" else None
        )
    if other is None:
        raise CannotRead("unclear_reference", phrase.span)
    if (
        not frame.than
        and phrase.degree not in ("", "as")
        and (
            (phrase.times and quantity.sense in (*GAINS, "put"))
            or (
                quantity.sense == "use"
                and not (quantity.in_slot("time") and quantity.thing.measure != "money")
            )
        )
    ):
        story.leap("compared with the last", phrase.span)
    if phrase.degree == "more" and not phrase.times and quantity.per and not frame.than:
        raise CannotRead("unclear_reference", phrase.span)
    at_time(reader, frame, quantity)
    scale = lexicon.comparatives.get(phrase.degree)
    if scale and scale.attribute == "speed" and quantity.thing.measure == "time":
        scale = replace(scale, sign=-scale.sign)
    span = (phrase.span[0], max(phrase.span[1], frame.than.span[1] if frame.than else 0))
    if phrase.times or of_attribute(reader, phrase):
        _scale(reader, phrase, quantity.var, other, -1 if scale and scale.sign < 0 else 1, span)
    elif scale is None:
        story.equations.append(
            Equation("difference", "sum", quantity.var, (other,), span, (1,), "same")
        )
    else:
        gap = quantity.but(thing=quantity.thing._replace(unit=unit), marks=(), owners=())
        gap.var = story.var_for(gap.thing, "the difference", gap.per)
        larger, smaller = (quantity.var, other) if scale.sign > 0 else (other, quantity.var)
        story.sum("difference", larger, ((1, smaller), (1, gap.var)), span, phrase.degree)
        than = " " + story.quote(frame.than.span) if frame.than else ""
        story.vars[gap.var].saying = wording.saying(
            lexicon, quantity, f"{{}} {phrase.degree}{than}"
        )
        if phrase.wh:
            story.target = Target((gap.var,), frame.span)
        elif phrase.number or phrase.dozen:
            state_value(reader, gap, phrase)
    return quantity


def _scale(
    reader: Reader, phrase: Phrase, scaled: int, base: int, sign: int, span: tuple[int, int]
) -> None:
    story = reader.story
    if phrase.wh:
        factor = story.new_var(Var("how many times", "", words=("time", "times"), divisible=True))
        story.target = Target((factor,), span, "It is {} as much")
    else:
        factor = factor_var(reader, phrase)
    value = story.vars[factor].value
    by_part = story.vars[factor].unit == "percent" or (value is not None and value < 1)
    if phrase.degree not in ("", "as") and by_part:
        gap = story.new_var(Var("the difference", words=story.vars[base].words))
        story.product("scale", gap, (factor, base), phrase.span, "of")
        larger, smaller = (scaled, base) if sign > 0 else (base, scaled)
        story.sum("difference", larger, ((1, smaller), (1, gap)), span, phrase.degree)
        return
    if phrase.degree not in ("", "as"):
        story.assume(
            "convention.times-more",
            f"“{story.quote(phrase.span)}” is read as so many times as much.",
            phrase.span,
        )
    left, right = (scaled, base) if sign > 0 else (base, scaled)
    story.product(
        "scale",
        left,
        (factor, right),
        span,
        story.quote(phrase.number.span).lower()
        if phrase.number and phrase.number.word != "#"
        else "times",
    )
