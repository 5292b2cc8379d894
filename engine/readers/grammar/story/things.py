"""What is counted or measured, and when one description takes in another."""

from typing import NamedTuple

from engine.text.lexicon import Lexicon


class Thing(NamedTuple):
    """ "3 kg of red apples" is head apple, mods {red}, unit kilogram, measure weight.

    What a container holds joins its mods, so "bags of rice" and "rice bags" are one thing.
    `attribute` is set for a measure of the owner itself, such as its height or price.
    A measure of "any" is "how much" of a stuff, in whatever unit the story uses.
    """

    head: str = ""
    mods: frozenset[str] = frozenset()
    unit: str = ""
    measure: str = ""
    attribute: str = ""
    either: tuple["Thing", ...] = ()
    words: tuple[str, str] = ("", "")

    @property
    def key(self) -> tuple[object, ...]:
        return self.head, self.mods, self.measure, self.attribute, tuple(t.key for t in self.either)


MONEY = Thing(measure="money", words=("money", "money"))


def covers(lexicon: Lexicon, general: Thing, thing: Thing) -> bool:
    """Whether all of `thing` counts as `general`."""
    if thing.either:
        return all(covers(lexicon, general, one) for one in thing.either)
    if general.either:
        return any(covers(lexicon, one, thing) for one in general.either)
    if general.measure != thing.measure and general.measure != "any":
        return False
    if general.attribute and thing.attribute and general.attribute != thing.attribute:
        return False
    if "age" in (general.attribute, thing.attribute) and general.attribute != thing.attribute:
        return False
    words = thing.mods | {thing.head}
    if general.head in ("material", "item") and not thing.measure:
        return all(
            mod in words
            or lexicon.nouns.is_a(thing.head, mod)
            or (mod.endswith("ing") and mod != "clothing")
            for mod in general.mods
        )
    if not all(
        mod in words
        or (thing.mods and mod != "good" and lexicon.has("generic_noun", mod))
        or any(lexicon.nouns.is_a(w, mod) for w in thing.mods)
        for mod in general.mods
    ):
        return False
    if not general.head or lexicon.has("generic_noun", general.head):
        return (
            general.head != "piece"
            or thing.head == "piece"
            or lexicon.has("piece_noun", thing.head)
        )
    if general.measure and (not thing.head or general.head in thing.mods):
        return True
    return lexicon.nouns.is_a(thing.head, general.head)


def related(lexicon: Lexicon, one: Thing, other: Thing) -> bool:
    """Whether the two could be, or overlap as, the same things."""
    if one.either or other.either:
        return any(
            related(lexicon, a, b) for a in one.either or (one,) for b in other.either or (other,)
        )
    bare = frozenset[str]()
    one, other = one._replace(mods=bare), other._replace(mods=bare)
    return covers(lexicon, one, other) or covers(lexicon, other, one)


def distinct(lexicon: Lexicon, one: Thing, other: Thing) -> bool:
    """Whether nothing can be both: different kinds, or different varieties of one kind."""
    if one.either or other.either:
        return all(
            distinct(lexicon, a, b) for a in one.either or (one,) for b in other.either or (other,)
        )
    if _is_the_same_stuff(lexicon, one, other) or _is_the_same_stuff(lexicon, other, one):
        return False
    if related(lexicon, one, other):
        return bool(
            one.mods - other.mods - {other.head} and other.mods - one.mods - {one.head}
        ) and not (covers(lexicon, one, other) or covers(lexicon, other, one))
    if one.measure == other.measure and one.measure and not (one.head and other.head):
        return bool(one.attribute and other.attribute)
    return True


def _is_the_same_stuff(lexicon: Lexicon, named: Thing, described: Thing) -> bool:
    """ "Blank sheets" may well be "sheets of paper"."""
    if named.head != described.head or " of " not in named.words[1] or " of " in described.words[1]:
        return False
    stuff = named.words[1].rpartition(" of ")[2]
    return " " not in stuff and all(lexicon.entry(mod).adjective for mod in described.mods)
