"""The plainest problems, made by rule. Writers avoid them, and teachers type them first."""

import re
from collections.abc import Iterator
from random import Random

from training.bank import Entry

_PEOPLE = {
    "he": ("Sam", "Ben", "Omar", "Leo", "Max", "Ravi", "Tom", "Kofi"),
    "she": ("Mia", "Ana", "Zoe", "Lucy", "Priya", "Emma", "Rosa", "Nina"),
}
_THINGS = (
    "pens", "apples", "marbles", "stickers", "books", "cards", "shells", "sweets", "pencils",
    "coins", "cookies", "balloons", "stamps", "beads", "toys", "eggs", "oranges", "crayons",
)  # fmt: skip
_HOLDERS = (("box", "boxes"), ("bag", "bags"), ("pack", "packs"), ("tray", "trays"))
# [present/past/plain] takes one by the story's tense; (one|other) takes either.
_GAINS = ("buys/bought/buy", "finds/found/find", "gets/got/get", "wins/won/win", "makes/made/make")
_LOSSES = ("loses/lost/lose", "sells/sold/sell", "uses/used/use", "drops/dropped/drop")
_START = "{A} [has/had] {a} {T}. "
_GAIN = "({he}|{he}|{A}|Then {he}) [{gain}] {b} ({T}|{T}|more {T}|more). "
_LOSS = "({he}|{he}|{A}|Then {he}) [{loss}] {c} ({T}|{T}|of them|). "
_GIFT = "({he}|{A}) [gives/gave] ({c} {T} to {B}|{B} {c} {T}|{c} to {B}|away {c} {T}). "
_GIVEN = "{B} [gives/gave] ({A} {b} {T}|{b} {T} to {A}|{A} {b} more {T}). "
_OTHER = "{B} [has/had] {b} {T}. "
_ASIDE = "(||||{B} [has/had] {d} {T}. |{A} (also|) [has/had] {d} {U}. |{A} is {d} years old. )"
_HOW = "How many ({T}|{T}|{T}|) "
_NOW = _HOW + "(does {A} have|does {A} have|does {A} have now|has {A} got|has {A} now)?"
_LEFT = _HOW + "(does {A} have|does {A} have|does {A} have left|does {A} have now|has {A} left)?"
_THEN = "(Now {he} has|{he} now has|Now {A} has) {total} {T}. "
_HAVE = _HOW + "[does/did] {B} have?"
_STORIES = (
    *[(_START + _GAIN + _ASIDE + _NOW, "a+b"), (_START + _LOSS + _ASIDE + _LEFT, "a-c")] * 3,
    (_START + _GIFT + _LEFT, "a-c"),
    (_START + _GIVEN + _NOW, "a+b"),
    (_START + _GAIN + _LOSS + _NOW, "a+b-c"),
    (_START + _LOSS + _GAIN + _NOW, "a-c+b"),
    (_START + _OTHER + "{A} [gives/gave] {c} {T} to {B}. " + _HOW + "does {B} have( now|)?", "b+c"),
    (_START + _OTHER + "{B} [{gain}] {c} (more |){T}. " + _NOW, "a"),
    (_START + _GAIN + _HOW + "did {A} have (at first|to start with|at the start)?", "a"),
    (_START + _GAIN + _HOW + "did {A} {get}?", "b"),
    ("{A} had some {T}. " + _GAIN + _THEN + _HOW + "did {A} have at first?", "total-b"),
    (_START + "{he} [{gain}] some (more |){T}. " + _THEN + _HOW + "did {A} {get}?", "total-a"),
    (_START + _OTHER + _HOW + "[do/did] they have( altogether| in all| together|)?", "a+b"),
    (_START + _OTHER + "How many more {T} [does/did] {A} have( than {B}|)?", "a-b"),
    (_START + _OTHER + "How many fewer {T} [does/did] {B} have than {A}?", "a-b"),
    (_START + "{B} [has/had] {b} more {T} than {A}. " + _HAVE, "a+b"),
    (_START + "{B} [has/had] {b} fewer {T} than {A}. " + _HAVE, "a-b"),
    (_START + "({he}|{A}) [has/had] {b} more {T} than {B}. " + _HAVE, "a-b"),
    (_START + "({he}|{A}) [has/had] {b} fewer {T} than {B}. " + _HAVE, "a+b"),
    (_START + "{B} [has/had] {c} times as many {T} as {A}. " + _HAVE, "a*c"),
    ("{A} [has/had] {product} {T}. {he} [has/had] {c} times as many {T} as {B}. " + _HAVE,
     "product/c"),
    ("{A} [has/had] {c} {Hs}( of {T}|). Each {H} [has/had] {b} {T}. " + _NOW, "c*b"),
    ("A {H} holds {b} {T}. How many {T} are (in|on) {c} {Hs}?", "c*b"),
    ("{A} [shares/shared] {product} {T} equally (among|between) {c} (friends|children). "
     "How many {T} [does/did] each (one |child |)get?", "product/c"),
    ("{A} [has/had] {product} {T}. {he} [puts/put] {c} {T} in each {H}. "
     "How many {Hs} [does/did] {he} (fill|need)?", "product/c"),
    (_START + "{he} [{loss}] (some|a few) {T}. " + _LEFT, "none"),
    (_START + _GAIN + "How many {U} does {A} have?", "none"),
)  # fmt: skip


def plain_entries(count: int, random: Random) -> Iterator[Entry]:
    for number in range(count):
        story, working = random.choice(_STORIES)
        c, b, d = sorted(random.sample(range(2, 20), 3))
        a = random.randint(20, 60)
        values = {"a": a, "b": b, "c": c, "d": d, "total": a + b, "product": a * c}
        text = _worded(story, values, random)
        terms = (str(values.get(term, term)) for term in re.split(r"(\W)", working))
        yield Entry(f"plain:{number}", text, "".join(terms))


def _worded(story: str, values: dict[str, int], random: Random) -> str:
    he, other = random.sample(list(_PEOPLE), 2)
    (things, others), (holder, holders) = random.sample(_THINGS, 2), random.choice(_HOLDERS)
    gain, tense = random.choice(_GAINS), random.randrange(2)
    text = story.format(
        **values,
        **{"A": random.choice(_PEOPLE[he]), "B": random.choice(_PEOPLE[other]), "he": he},
        **{"T": things, "U": others, "H": holder, "Hs": holders},
        **{"gain": gain, "get": gain.split("/")[2], "loss": random.choice(_LOSSES)},
    )
    text = re.sub(r"\[(.*?)]", lambda found: found[1].split("/")[tense], text)
    while "(" in text:
        text = re.sub(r"\(([^()]*)\)", lambda found: random.choice(found[1].split("|")), text)
    text = " ".join(text.split()).replace(" .", ".")
    return re.sub(r"(?<=\. )\w", lambda found: found[0].upper(), text)
