"""Rate: total = count × each, with any of the three unknown."""

from collections.abc import Iterator
from dataclasses import replace

from engine.readers.grammar.checking.found import Found, How, made
from engine.readers.grammar.checking.likeness import Likeness, mods_of, words_of
from engine.readers.grammar.facts.record import ANY, Fact, Kind, Party

_OF_A_RATE = {"size", "each", "twice over", "equally"}


def multiplied(count: Found, rate: Found, like: Likeness) -> Iterator[Found]:
    if (not rate.is_amount and not rate.is_gap) or count.fact.has("factor"):
        return
    used = count.used | rate.used
    if count.how == "lots":
        if rate.how == "given" and _go_together(count.against[0], rate.fact):
            yield made("product", _totalled(count.fact, rate.fact, like), count, rate)
    elif rate.fact.per == "dozen":
        if count.fact.span == rate.fact.span:
            yield replace(count, used=used)
    elif count.is_amount and _is_its_rate(rate.fact, count, like):
        ones, others = (f.terms if f.how == "total" else (f.fact,) for f in (count, rate))
        if all(_is_its_rate(rate.fact, replace(count, fact=one), like) for one in ones):
            terms = tuple(
                _totalled(one, replace(other, per=rate.fact.per), like)
                for one in ones
                for other in others
            )
            yield Found(
                "product",
                _totalled(count.fact, rate.fact, like),
                terms,
                used,
                sign=int(count.how == "short"),
            )


def _is_its_rate(rate: Fact, counted: Found, like: Likeness) -> bool:
    count, per = counted.fact, like.per_of(rate)
    if rate.has("factor") and not rate.per:
        return False
    if count.head == "time" and not count.unit:
        return not rate.has("total")
    if not per or (count.per and count.per == rate.per and not rate.has("twice over")):
        return False
    own = {mod for party in rate.parties if party.head == per for mod in party.mods}
    if like.counts(count, per):
        # Bags of flour are not counted at so many rolls a bag, if there are bags of rolls too.
        holding = [f for f in like.given if f.head == count.head and rate.head in mods_of(f)]
        if holding and mods_of(count) and rate.head not in mods_of(count):
            return False
        rival = (
            own and mods_of(count) and not own & words_of(count) and not like.is_person(count.head)
        )
        same = (
            like.alike(rate, count)
            and rate.head
            and rate.head != per
            and not (count.unit or mods_of(count) - mods_of(rate))
        )
        return not rival and not same and not (per == ANY and count.measure == "money")
    if count.head in own or (rate.has("twice over") and not like.alike(rate, count)):
        return True
    # The story may count the groups under another name, if it counts nothing under this one.
    named = any(fact.head and not fact.per and like.counts(fact, per) for fact in like.given)
    unlike = count.head and not count.measure and not like.alike(rate, count)
    renamed = like.lexicon.has("container", per) == like.lexicon.has(
        "container", count.head
    ) and like.is_person(per) == like.is_person(count.head)
    return bool(
        rate.per
        and unlike
        and renamed
        and not named
        and not like.lexicon.units.named(per)
        and like.lexicon.plural(per) not in like.facts.story_words
    )


def _go_together(a: Fact, b: Fact) -> bool:
    """ "4 cobs cost $5"."""
    return a.where == b.where and a.span != b.span


def _totalled(count: Fact, rate: Fact, like: Likeness) -> Fact:
    """The rate's things, in the event of whichever of the two tells of one."""
    told = count if like.is_state(rate) or rate.has("size") else rate
    verb, per = told.verb, like.per_of(rate)
    if rate.measure == "money" and count.measure != "money" and told is count:
        verb = (
            "spend"
            if like.sense(count) in ("get", "need")
            else "cost"
            if like.sense(rate) == "cost"
            else rate.verb
        )
        verb = "earn" if like.same_verb("sell", count.verb) else verb
    counted = {Party("about", "other", kind.head, kind.mods) for kind in count.kinds if kind.head}
    remaining = ""
    if rate.has("twice over"):
        remaining = ANY if like.counts(count, rate.per) else rate.per
    return replace(
        rate,
        verb=verb,
        kinds=rate.kinds
        if rate.head or rate.measure
        else tuple(Kind("", k.mods) for k in count.kinds),
        parties=count.parties | counted | {party for party in rate.parties if party.head != per},
        per=count.per or remaining,
        generic=count.generic,
        marks=(told.marks | count.marks & {"part", "more", "left"}) - _OF_A_RATE,
    )


def divided(a: Found, b: Found, rounded: str, like: Likeness) -> Iterator[Found]:
    total, by = a.fact, b.fact
    if not (a.is_amount and b.is_amount) or (by.has("factor") and not by.per):
        return
    used, per = a.used | b.used, like.per_of(by)
    same = total.measure == by.measure if total.measure or by.measure else like.alike(total, by)
    same = same or ((by.has("elided") or not (by.head or by.measure)) and bool(per))
    terms = a.terms if a.how == "total" else (total,)
    how: How
    if (same and per and total.per != by.per) or (same and per and not by.per):
        how, fact = (
            ("remainder", total) if rounded == "rem" else ("groups", _groups(total, by, per, like))
        )
        yield Found(how, fact, (fact,), used, (by,), int(a.how == "short"), rounded, terms)
    lots = same and like.related(total.head, by.head) and not (by.per or rounded)
    if lots and any(_go_together(by, other) for other in like.given):
        yield made("lots", total, a, b, (by,))
    if _counts_the_shares(by, total, like):
        share = replace(
            total,
            per=by.unit or by.head or ANY,
            parties=total.parties | by.parties,
            marks=total.marks - {"total"},
        )
        how, fact = ("remainder", total) if rounded == "rem" else ("share", share)
        yield Found(how, fact, (fact,), used, (by,), 0, rounded, terms)


def _groups(total: Fact, size: Fact, per: str, like: Likeness) -> Fact:
    table = like.lexicon.units
    unit = table.named(per) or table.implied.get(per, "")
    return replace(
        total,
        kinds=(Kind("" if unit else "group" if per == ANY else per),),
        unit=unit,
        measure=table.measures(unit),
        attribute="",
        parties=total.parties | size.parties,
        marks=total.marks - {"factor", "elided"},
    )


def _counts_the_shares(by: Fact, total: Fact, like: Likeness) -> bool:
    if by.has("with with") and like.is_person(by.head) and not by.has("each of"):
        return False  # whoever shares "with 3 friends" may take a share too
    per = like.per_of(total)
    if like.sense(by) in ("come", "go") or like.per_of(by) not in ("", per):
        return False
    already = per and per != like.per_of(by) and (per == ANY or like.counts(by, per))
    if already and (total.per or by.where != total.where):
        return False  # it is the amount for each of them already
    if by.measure or total.measure:
        return by.measure != total.measure and _can_be_shared(total, by, like)
    if by.head == total.head or (by.has("elided") and not by.has("subject")):
        return False
    among = by.has("with among", "with between", "with into") or like.sense(by) == "share"
    some_of_them = by.has("part") and not by.has("definite")
    return not some_of_them and (
        among or not like.alike(by, total) or not (total.head or total.has("subject"))
    )


def _can_be_shared(total: Fact, by: Fact, like: Likeness) -> bool:
    """A distance is not shared out among those who all travel it, nor a width among anyone."""
    if by.has("subject") and like.flow(total) == "done" and not total.has("total"):
        return False
    told_together = by.where == total.where or by.has("equally", "with into")
    adds_up = total.attribute in ("weight", "length", "volume", "distance", "area")
    return total.attribute in ("", "price") or (adds_up and told_together)
