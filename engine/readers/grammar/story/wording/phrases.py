"""A quantity as a sentence, and the pieces that its label shares with that."""

import re

from engine.readers.grammar.story.entities import Mark, listed
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.things import Thing
from engine.readers.grammar.story.wording.verbs import verb_of
from engine.text.lexicon import Lexicon

PLAIN_ANSWER = "The answer is {}"
_POSSESSIVES = {
    "you": "your", "I": "my", "we": "our", "they": "their", "he": "his", "she": "her", "it": "its",
}  # fmt: skip
_OBJECTS = {"I": "me", "we": "us", "they": "them", "he": "him", "she": "her"}
_PRONOUN = re.compile(r"\b(I|we|they|he|she)(?=$| and\b|,)")
_THAN = re.compile(r" (?=than\b|compared\b)")
_ADJECTIVES = {
    "height": "tall", "length": "long", "width": "wide", "depth": "deep", "age": "old",
    "thickness": "thick",
}  # fmt: skip
# What is done to the boxes is done to what they hold: bought or sold, but not filled or opened.
_PASSING_ON = ("have", "be", "get", "give", "use", "make", "need", "cost", "weigh")
_HOLDING = ("provide", "contain", "hold", "give", "take", "require", "share", "like")
_CONDITIONAL = ("tested", "conditional")


def fact_label(lexicon: Lexicon, part: str, whole: str) -> tuple[str, tuple[str, str]]:
    """The label and the noun of a pack fact: "the days in a week", ("day", "days")."""
    units = lexicon.units
    if (part, whole) == ("half", "whole"):
        return "two", ("", "")
    if part == "whole":
        return "one whole", ("", "")
    plural = units[part].plural if part in units else lexicon.plural(part)
    words = ("", "") if part == "item" else (part, plural)
    whole = {"sterling": "pound", "half-day": "half day"}.get(whole, whole)
    article = "an" if (whole[0] in "aeio" and whole != "euro") or whole == "hour" else "a"
    return f"the {words[1] or 'number'} in {article} {whole}", words


def saying(lexicon: Lexicon, quantity: Quantity, amount: str = "{}") -> str:
    """A sentence with "{}" for the amount: "Eli has {} now".

    It is "" if no sentence would be safe; what is asked then gets a plain one.
    """
    sentence = _sentence(lexicon, quantity, amount)
    if not sentence and quantity.has("asked"):
        return PLAIN_ANSWER.replace("{}", amount)
    return sentence[:1].upper() + sentence[1:]


def _sentence(lexicon: Lexicon, quantity: Quantity, amount: str) -> str:
    owner, verb, thing = owner_of(quantity), verb_of(lexicon, quantity), quantity.thing
    past, whole = quantity.has("past"), amount == "{}"
    if (quantity.has(*_CONDITIONAL) and not owner) or loses_verb(quantity):
        return ""
    if whole and thing.attribute in _ADJECTIVES and owner and quantity.verb == "be":
        times = [mark.text for mark in quantity.marks if mark.slot == "time"]
        adjective = _ADJECTIVES[thing.attribute]
        return joined(owner, verb, amount, adjective, *times, _ending(quantity, verb))
    named = thing.attribute and (quantity.verb == "be" or not owner)
    if whole and (named or is_bare_measure(quantity)):
        whose = f" of {as_object(owner)}" if owner and named else ""
        return (
            f"the {thing.attribute or measure_of(thing)}{whose} {'was' if past else 'is'} {amount}"
        )
    if (
        whole
        and quantity.verb == "need"
        and thing.measure == "length"
        and quantity.per
        and quantity.per.measure == "time"
    ):
        return f"the speed is {amount} per {quantity.per.words[0]}"
    if whole and thing.unit and thing.head and thing.measure != "time":
        amount = "{}" if lexicon.units.named(thing.head) else f"{{}} of {thing.words[1]}"
    further = quantity.status == "given" or (
        quantity.has("asked") and (quantity.has("goal") or quantity.sense == "need")
    )
    if amount == "{}" and quantity.has("more") and further and owner and not quantity.is_state:
        amount = "{} more"
    # "3 more in the morning than at night": the circumstances stand before the comparison.
    amount, *than = _THAN.split(amount, maxsplit=1)
    doing = doing_of(lexicon, quantity)
    if owner and not quantity.has("aside"):
        words = [owner, verb, amount]
    elif quantity.has("aside") or (quantity.is_state and (not doing or is_participle(doing))):
        if quantity.has("negated") and not quantity.has("aside"):
            return ""
        mass = thing.measure == "money" and thing.unit not in ("cent", "pence")
        be = (("are", "is"), ("were", "was"))[past][mass]
        words = ["there", "will be" if quantity.has("future") else be, amount, doing]
    elif quantity.per and quantity.sense == "get" and not quantity.verb_text:
        gets = "will get" if quantity.has("future") else "got" if past else "gets"
        return f"each {quantity.per.words[0]} {gets} {amount}"
    elif thing.measure in ("money", "time") and not quantity.verb_text:
        return ""
    elif _has_clear_voice(lexicon, quantity):
        words = [amount, doing or verb]
    else:
        return ""
    return joined(*words, *tail_of(lexicon, quantity, verb), *than)


def joined(*words: str) -> str:
    return " ".join(filter(None, words))


def owner_of(quantity: Quantity) -> str:
    """Nobody, when the owner only repeats the group: "dog food" in "each can of dog food"."""
    owner = listed(quantity.owners)
    if owner == "each" and quantity.per:
        return f"each {quantity.per.words[0]}"
    return "" if quantity.per and quantity.per.words[0].endswith(f" of {owner}") else owner


def possessive_of(quantity: Quantity) -> str:
    owner = listed(quantity.owners)
    plural = owner.endswith("s") and quantity.owners[-1].plural and not quantity.owners[-1].name
    return _POSSESSIVES.get(owner, owner + ("'" if plural else "'s"))


def as_object(words: str) -> str:
    return _PRONOUN.sub(lambda pronoun: _OBJECTS[pronoun[0]], words)


def measure_of(thing: Thing) -> str:
    if thing.measure == "length":
        return "distance" if thing.unit in ("mile", "kilometer") else "length"
    return thing.measure if thing.measure in ("time", "weight", "area") else "amount"


def is_bare_measure(quantity: Quantity) -> bool:
    """The "3 hours" of "for 3 hours" is a time; it is not something that there is."""
    thing = quantity.thing
    if not thing.unit or thing.head or thing.attribute or quantity.per:
        return False
    unplaced = quantity.is_state and not (quantity.owners or quantity.marks)
    return quantity.has("aside") or (unplaced and not quantity.has("left", "now", "start", "total"))


def loses_verb(quantity: Quantity) -> bool:
    """Whether it is worked out from a count whose verb would be false of it."""
    if quantity.status != "derived" or len(quantity.sources) != 2:
        return False
    count, rate = quantity.sources
    if count.has("asked") and quantity.verb not in (rate.verb, "have", "be"):
        return True
    return (
        quantity.verb != rate.verb and quantity.sense not in _PASSING_ON
    ) or count.verb == "fill"


def _has_clear_voice(lexicon: Lexicon, quantity: Quantity) -> bool:
    """A question's "cakes served" may have served or been served; the quantity does not say."""
    lemma = quantity.verb.partition("_")[0]
    if quantity.verb_text:
        typed = quantity.verb_text
        passive = typed.split()[0] in ("was", "were", "is", "are") and not typed.endswith("ing")
        return passive or (quantity.has("subject") and not quantity.per and lemma not in _HOLDING)
    if not quantity.is_state:
        return quantity.sense not in ("do", "", "cost", "weigh")
    acts = bool(quantity.in_slot("object")) and lemma not in ("do", *_HOLDING)
    return acts or lexicon.has("motion_verb", lemma)


def doing_of(lexicon: Lexicon, quantity: Quantity) -> str:
    """What the things counted do: the "walk" of "7 pupils walk"."""
    mark = next((mark for mark in quantity.marks if mark.slot == "doing"), None)
    if mark is None or quantity.owners or quantity.has("aside"):
        return ""
    own = mark.entities[0].head == quantity.verb and not quantity.verb_text
    return verb_of(lexicon, quantity) if own and not is_participle(mark.text) else mark.text


def is_participle(words: str) -> bool:
    first = words.partition(" ")[0]
    return first.endswith("ing") and first not in ("sing", "bring", "ring", "swing", "sting")


def _ending(quantity: Quantity, verb: str) -> str:
    """The moment, unless the verb has told it: "began with 5" needs no "at first"."""
    timed = any(mark.text.startswith(("before", "after", "at the")) for mark in quantity.marks)
    if " with" in verb or timed:
        return "in all" if quantity.has("total") else ""
    if quantity.has("start"):
        return "at first"
    if quantity.has("now"):
        return "in the end" if quantity.has("past") else "now"
    return "in all" if quantity.has("total") else ""


def tail_of(lexicon: Lexicon, quantity: Quantity, verb: str, *, named: bool = False) -> list[str]:
    """All that follows the amount: "left in the box", "to Eli on Monday in all"."""
    if quantity.has("aside") and quantity.per is None:
        return []
    # An object comes first, and what opened the story's sentence comes last.
    marks = sorted(quantity.marks, key=lambda m: (m.slot != "object", m.span < quantity.span))
    texts = [as_object(mark.text) for mark in marks if _is_told(quantity, mark, named)]
    if per := quantity.per:
        noun = per.words[0] or per.unit or "one"
        if noun.lower() not in owner_of(quantity).lower():
            texts.insert(0, f"{_each(lexicon, quantity, per)} {noun}")
    texts = list(dict.fromkeys(texts))
    remains = quantity.has("left") or (named and quantity.has("rest"))
    if remains and quantity.is_state and not quantity.has("start") and "remain" not in verb:
        return ["left", *texts]
    return [*texts, _ending(quantity, verb)]


def _each(lexicon: Lexicon, quantity: Quantity, per: Thing) -> str:
    if per.measure:
        return "per"
    if per.head in ("morning", "afternoon", "evening", "night", "time"):
        return "each"
    if quantity.thing.measure == "money" and quantity.sense != "have":
        return "for each"
    if quantity.sense == "give":
        return "to each"
    inside = quantity.is_state or quantity.sense in ("put", "come", "go")
    if not inside or lexicon.nouns.class_of(per.head) in ("person", "animal"):
        return "for each"
    return "on each" if per.head in ("shelf", "bookshelf", "page", "plate") else "in each"


def _is_told(quantity: Quantity, mark: Mark, named: bool) -> bool:
    """Leave out a mark that the verb or the rate already tells."""
    if not mark.text or (mark.slot == "doing" and not quantity.owners):
        return False
    heads = {entity.head for entity in mark.entities}
    if quantity.per and heads == {quantity.per.head}:
        return False
    if quantity.status == "derived" and quantity.sources and not named:
        return heads != {quantity.sources[0].thing.head} or quantity.thing.measure == "money"
    return True
