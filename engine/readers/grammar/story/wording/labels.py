"""A quantity as a noun phrase that is safe to read aloud."""

import re

from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.wording.phrases import (
    as_object,
    doing_of,
    is_bare_measure,
    is_participle,
    joined,
    loses_verb,
    measure_of,
    owner_of,
    possessive_of,
    tail_of,
)
from engine.readers.grammar.story.wording.told import Told, told_by
from engine.readers.grammar.story.wording.verbs import verb_of
from engine.text.lexicon import Lexicon

_MEASURES = {"money": "money", "time": "time", "length": "distance", "weight": "weight"}
_EACH = re.compile(r"(?:\w+ )?(?:each|per) ")
_PLACING = ("in", "on", "at", "for", "to", "from", "by", "during", "last", "this", "next")
_MOVING = ("run", "walk", "swim", "fly", "travel", "drive", "ride", "cycle", "jog", "go", "jump")
_OBJECT_VERBS = (
    "add bake borrow break bring build buy catch collect cook count cut cycle deliver donate draw "
    "drink drive drop earn eat fill find fly get give grow have jog keep knit lend lose make miss "
    "need order pack paint pay pick plant play pour produce raise read receive ride run save score "
    "see sell send share solve spend swim throw travel use walk want wash watch win write"
)
_TAKING_AN_OBJECT = frozenset(_OBJECT_VERBS.split())


def label(lexicon: Lexicon, quantity: Quantity, text: str) -> str:
    """A noun phrase: "Eli's beads", "the beads that Noor gave to Eli".

    What would put words together in a way that the story's `text` does not is left out.
    """
    thing, owner, told = quantity.thing, owner_of(quantity), told_by(text)
    things = _things(quantity, told)
    owner = owner if told.names(quantity.owners) else ""
    person = bool(owner) and quantity.owners[0].person and not owner.startswith("each")
    if quantity.has("tested") and not owner:
        return f"the total {'cost' if thing.measure == 'money' else things}"
    if is_bare_measure(quantity):
        return f"the {measure_of(thing)}"
    words, complete = [f"the {things}"], True
    if thing.attribute or quantity.sense in ("cost", "weigh"):
        of_owner = f"the {things} of {as_object(owner)}" if owner else f"the {things}"
        words = [
            f"{possessive_of(quantity)} {things}" if person and things != "price" else of_owner
        ]
    elif loses_verb(quantity) or quantity.has("aside"):
        pass
    elif quantity.is_state and (quantity.has("subject") or not quantity.owners):
        if doing := doing_of(lexicon, quantity):
            clause = _what_they_do(quantity, doing, told)
            words, complete = [*words, clause], bool(clause)
    elif quantity.is_state and not quantity.has("goal", "negated"):
        if person:
            words = [f"{possessive_of(quantity)} {things}"]
        elif owner and not quantity.per and thing.measure not in ("money", "time"):
            words.append(f"in {as_object(owner)}")
    else:
        verb = verb_of(lexicon, quantity)
        if not quantity.owners:
            clause = _what_they_do(quantity, verb, told)
        else:
            clause = f"that {owner} {verb}" if owner and _takes_them(quantity, verb) else ""
        words, complete = [*words, clause], bool(clause)
    return joined(*words, *_named_tail(lexicon, quantity, told, words[-1] if complete else None))


def _things(quantity: Quantity, told: Told) -> str:
    """What is measured, rather than the unit that it is measured in."""
    thing = quantity.thing
    one, many = thing.words
    if thing.attribute or not many:
        return thing.attribute or _MEASURES.get(thing.measure, "amount")
    if thing.unit and not thing.head and thing.measure in ("length", "weight", "volume"):
        moving = quantity.verb in _MOVING or (quantity.per and quantity.per.measure == "time")
        return (
            "amount" if thing.measure != "length" else "distance" if moving else measure_of(thing)
        )
    if told.has(many):
        return many
    if (thing.unit and thing.head and told.has(one)) or told.has(f"much {one}"):
        return one
    head, of, stuff = many.partition(" of ")
    return head + of + one.partition(" of ")[2] if stuff else many


def _what_they_do(quantity: Quantity, doing: str, told: Told) -> str:
    """ "That walk", "needed" or "going", if the story says so of these very things."""
    if objects := [mark.text for mark in quantity.marks if mark.slot == "object"]:
        whole = f"{doing} {objects[0]}"
        return ("" if is_participle(doing) else "that ") + whole if told.has(whole) else ""
    first, _, rest = doing.partition(" ")
    if first in ("is", "are", "was", "were") and rest and not rest.startswith("not"):
        return (
            rest if rest.endswith("ed") and told.has(rest) else f"that {doing}" * _counted(quantity)
        )
    if is_participle(doing) or " be " in doing:
        return (
            ("" if is_participle(doing) else "that ") + doing if told.has(doing.split()[-1]) else ""
        )
    done_by = (quantity.thing.words[1].rpartition(" ")[2], "them", "#", "many")
    said = any(told.has(f"{subject} {doing}") for subject in done_by) or "not" in doing
    return f"that {doing}" if said and _counted(quantity) else ""


def _counted(quantity: Quantity) -> bool:
    return not quantity.thing.measure and not quantity.thing.unit


def _takes_them(quantity: Quantity, verb: str) -> bool:
    """Whether "the things that someone <verb>" is a whole phrase."""
    lemma, *particles = quantity.verb.split("_")
    first, last = verb.partition(" ")[0], verb.rpartition(" ")[2]
    if first in ("is", "are", "was", "were") and not last.endswith("ing"):
        return False
    if quantity.thing.measure == "time" and lemma not in ("spend", "need", "have", "save"):
        return False
    dangling = last in ("in", "with", "on", "for", "from", "into", "to")
    return (
        lemma in _TAKING_AN_OBJECT
        and not dangling
        and set(particles) <= {"away", "off", "out", "up"}
    )


def _named_tail(lexicon: Lexicon, quantity: Quantity, told: Told, after: str | None) -> list[str]:
    """The group, one circumstance that the story has word for word, and the moment.

    `after` is what it follows, or None if the verb had to be left out.
    """
    *texts, ending = tail_of(lexicon, quantity, "", named=True) or [""]
    remains = texts[:1] == ["left"] or ending == "left"
    per = [text for text in (*texts, ending) if quantity.per and _EACH.match(text)][:1]
    if per and quantity.per:
        unit = quantity.per.unit if quantity.per.measure else ""
        noun = lexicon.units[unit].name if unit in lexicon.units else ""
        per = [f"per {noun}" if noun else per[0].partition(" of ")[0]]
    elif (
        quantity.per
        and owner_of(quantity).startswith("each")
        and not (after or "").startswith("that")
    ):
        inside = quantity.is_state and not quantity.owners[0].person
        inside &= quantity.thing.measure != "money"
        per = [f"{'in' if inside else 'for'} {owner_of(quantity)}"]
    verb = after.rpartition(" ")[2] if after and quantity.has("subject") and "that" in after else ""
    counts = [source.thing.words[1] for source in quantity.sources[:1]]
    places = [
        text
        for text in (*texts, ending * remains)
        if text.partition(" ")[0] in _PLACING
        and " " in text
        and not _EACH.match(text)
        and (after is not None or (_counted(quantity) and text.startswith(("in ", "on ", "for "))))
        and (
            not text.startswith(("to ", "by ", "from "))
            or " " in (after or "").removeprefix("the ")
        )
        and (told.has(f"{verb} {text}") or any(text[2:].endswith(f" the {c}") for c in counts))
        and not (text.startswith("to ") and text.split()[1] in ("them", quantity.thing.words[1]))
        and not text.endswith(f" {quantity.thing.attribute or '?'}")
    ]
    if after and "each" in after.split():
        per = []
    if remains and after and after.endswith("ed"):
        return []
    if remains:
        return ["left", *places[:1]] if not after or "that" not in after else []
    return [*(per or places[:1]), ending]
