"""Names a quantity in the story's own words."""

from engine.lexicon import Lexicon
from engine.story.entities import listed
from engine.story.quantity import Quantity

_POSSESSIVES = {"you": "your", "I": "my", "we": "our", "they": "their", "he": "his", "she": "her", "it": "its"}
_ADJECTIVES = {"height": "tall", "length": "long", "width": "wide", "depth": "deep", "age": "old", "thickness": "thick"}
_STUFF = {"money": "money", "time": "time", "length": "distance", "weight": "weight", "volume": "amount"}


def fact_label(lexicon: Lexicon, part: str, whole: str) -> tuple[str, tuple[str, str]]:
    units = lexicon.units
    if (part, whole) == ("half", "whole"):
        return "two", ("", "")
    if part == "whole":
        return "one whole", ("", "")
    plural = units[part].plural if part in units else lexicon.plural(part)
    words = ("", "") if part == "item" else (part, plural)
    whole = "pound" if whole == "sterling" else whole
    article = "an" if whole[0] in "aeio" or whole == "hour" else "a"
    return f"the {words[1] or 'number'} in {article} {whole}", words


def _possessive(owner: str) -> str:
    return _POSSESSIVES.get(owner, owner + ("'" if owner.endswith("s") and owner[0].islower() else "'s"))


def _circumstances(quantity: Quantity) -> list[str]:
    texts = [mark.text for mark in quantity.marks if mark.text]
    if per := quantity.per:
        noun = per.words[0] or per.unit or "one"
        if all(noun not in owner.text for owner in quantity.owners):
            texts.insert(0, f"per {noun}" if per.measure else f"{'in' if quantity.is_state else 'for'} each {noun}")
    return texts


def _verb(lexicon: Lexicon, quantity: Quantity) -> str:
    if quantity.verb_text:
        return quantity.verb_text
    lemma, *particles = quantity.verb.split("_")
    owners = quantity.owners
    plural = len(owners) != 1 or owners[0].plural or owners[0].text in ("I", "you")
    if quantity.has("future", "can"):
        word = f"{'can' if quantity.has('can') else 'will'} {lemma}"
    elif lemma == "be":
        word = ("was", "were")[plural] if quantity.has("past") else ("is", "are")[plural]
    else:
        word = lexicon.verbs.inflect(lemma, "past" if quantity.has("past") else "base" if plural else "s")
    return " ".join((word, *particles))


def label(lexicon: Lexicon, quantity: Quantity) -> str:
    """A noun phrase: "Eli's beads", "the beads that Noor gave to Eli"."""
    thing, owner = quantity.thing, listed(quantity.owners)
    things = thing.attribute or thing.words[1] or _STUFF.get(thing.measure, "amount")
    if thing.attribute or quantity.sense in ("cost", "weigh"):
        named = quantity.owners and quantity.owners[0].person
        words = [f"{_possessive(owner)} {things}" if named else f"the {things}" + (f" of {owner}" if owner else "")]
    elif quantity.has("aside") or (quantity.has("subject") and quantity.is_state) or (quantity.is_state and not owner):
        words = [f"the {things}"]
        words += ["that"] if any(mark.slot == "doing" for mark in quantity.marks) else []
    elif quantity.is_state:
        words = [f"{_possessive(owner)} {things}" if quantity.owners[0].person else f"the {things} in {owner}"]
    else:
        words = [f"the {things} that", owner, _verb(lexicon, quantity)]
    moment = "at first" if quantity.has("start") else "left" if quantity.has("left", "rest") and quantity.is_state else ""
    moment = moment or ("now" if quantity.has("now") else "in all" if quantity.has("total") else "")
    return " ".join(filter(None, (*words, *_circumstances(quantity), moment)))


def saying(lexicon: Lexicon, quantity: Quantity, amount: str = "{}") -> str:
    """A sentence with "{}" for the amount: "Eli has {} now"."""
    owner, verb, thing = listed(quantity.owners), _verb(lexicon, quantity), quantity.thing
    if thing.unit and thing.head and amount == "{}":
        amount = f"{{}} of {thing.words[1]}"
    if thing.attribute in _ADJECTIVES and owner and quantity.verb == "be" and amount == "{}":
        words = [owner, verb, amount, _ADJECTIVES[thing.attribute]]
    elif thing.attribute and quantity.verb == "be" and amount == "{}":
        return _capital(f"{label(lexicon, quantity)} {'was' if quantity.has('past') else 'is'} {amount}")
    elif quantity.has("aside") or (not owner and quantity.is_state and not quantity.in_slot("doing")):
        words = ["there", "were" if quantity.has("past") else "will be" if quantity.has("future") else "are", amount]
    elif not owner:
        words = [amount, "" if quantity.in_slot("doing") else verb]
    else:
        words = [owner, verb, amount]
    ending = "at first" if quantity.has("start") else "left" if quantity.has("left") else ""
    ending = ending or ("now" if quantity.has("now") else "in all" if quantity.has("total") else "")
    circumstances = _circumstances(quantity)
    tail = (ending, *circumstances) if ending == "left" else (*circumstances, ending)
    return _capital(" ".join(filter(None, (*words, *tail))))


def _capital(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]
