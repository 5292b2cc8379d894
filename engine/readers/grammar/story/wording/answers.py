"""The answer sentence, made by turning the question itself into a statement.

The question's own words keep its negation, voice, mood and spelling, which a quantity may lose.
"{}" stands for the value with its noun, and "{n}" for the value alone.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from engine.readers.grammar.story.entities import listed
from engine.readers.grammar.story.wording.inversion import (
    AUXILIARIES,
    BE,
    DO,
    MID_ADVERBS,
    MODALS,
    Inversion,
)
from engine.readers.grammar.story.wording.phrases import PLAIN_ANSWER
from engine.text.lexicon import Lexicon

if TYPE_CHECKING:
    from engine.readers.grammar.story.story import Story

LONGEST_QUESTION = 32  # words
_MOMENT = re.compile(r"\s+(?:before|after|when|once|until)\b[^.?!,;]*", re.IGNORECASE)
_WHICH_ONE = re.compile(r" (?:that|which) [\w ]+(?=\?)")
_NEGATION = re.compile(r"\b(\w+?)n['’]t\b", re.IGNORECASE)
_COUNTING = re.compile(r"\bhow\s+(many|much)\b", re.IGNORECASE)
_STEMS = {"wo": "will", "ca": "can"}
_OPENERS = ("now", "then", "altogether", "together", "in", "on", "at", "after", "before", "by")
_ASIDES = ("who", "which", "if", "given", "assuming", "rounded", "to", "using")
_COMMANDS = ("find", "calculate", "determine", "compute")
_SHARES = ("fraction", "percent", "percentage")
_SIGNED = ("dollar", "sterling", "euro")
_DEGREES = ("more", "fewer", "less")
_MEASURES = ("money", "time", "cash", "distance", "weight")
_SIZES = ("long", "tall", "old", "wide", "deep", "high", "thick")
_SINGULAR = {"are": "is", "were": "was", "have": "has", "do": "does"}
_PLURAL = {"is": "are", "was": "were"}


@dataclass(frozen=True, slots=True)
class Sought:
    """What the reader knows of the amount asked for.

    subject  the things counted are the question's subject: "How many birds flew away?"
    sorted   the question says which kind they are, so the noun would repeat it.
    name     whom a "he", "she" or "they" at the start stands for.
    """

    value: Fraction
    verb: str = ""
    unit: str = ""
    subject: bool = False
    sorted: bool = False
    clock: bool = False
    name: str = ""


def answer(story: Story, value: Fraction) -> str:
    """The story's question as a statement of `value`, or "" to leave it to the quantity."""
    target = story.target
    if (
        target is None
        or target.form == "choice"
        or (len(target.vars) > 1 and target.form != "ratio")
    ):
        return ""
    var = story.vars[target.vars[0]]
    asked = next((q for q in (*story.quantities, *story.retired) if q.has("asked")), var.quantity)
    asked = asked or next(
        (q for q in reversed(story.quantities) if q.span[0] >= target.span[0]), None
    )
    owners = asked.owners if asked else ()
    sought = Sought(
        value,
        verb=asked.verb.partition("_")[0] if asked else "",
        unit=var.unit or "",
        subject=bool(asked and asked.has("subject")),
        sorted=bool(asked and asked.has("sorted")),
        clock=target.form.startswith("clock"),
        name=listed(owners) if all(owner.name and owner.person for owner in owners) else "",
    )
    moment = _MOMENT.match(story.text, target.span[1])
    question = story.quote((target.span[0], moment.end() if moment else target.span[1]))
    sentence = restated(story.lexicon, question, sought)
    if not sentence and not target.saying and _COUNTING.search(question):
        # What could not be turned is no safer in the quantity's own words.
        sentence = PLAIN_ANSWER
    which = _WHICH_ONE.match(story.text, target.span[1])
    if which and sentence.endswith(f" {question.split()[-1]}"):
        sentence += which[0]
    if story.rounding and not sentence.startswith("{"):
        return sentence.replace("{", "about {", 1)
    return sentence


def restated(lexicon: Lexicon, question: str, sought: Sought) -> str:
    """ "How many games did Sam go to?" gives "Sam went to {n} games"."""
    typed = _words(lexicon, question)
    words = [word.lower() for word in typed]
    start = next(
        (at for at, w in enumerate(words) if w in ("how", "what", "when", *_COMMANDS)), None
    )
    if start is None or len(words) > LONGEST_QUESTION or "{" in question or "}" in question:
        return ""
    opener = typed[:start] if words[0] in _OPENERS and not sought.clock else []
    if opener and lexicon.has("preposition", words[start - 1]):
        return ""
    asides = (at for at in range(start, len(words)) if _opens_aside(words, at))
    typed = typed[start : next(asides, None)]
    body = _statement(lexicon, typed, sought) if len(typed) > 2 else None
    if not body:
        return ""
    if (
        body[0] in (("they",) if " and " in sought.name else ("he", "she"))
        and sought.name
        and sought.name not in " ".join(body)
    ):
        body[0] = sought.name
    sentence = " ".join((*opener, *body)).replace(" ,", ",")
    return sentence[:1].upper() + sentence[1:]


def _opens_aside(words: list[str], at: int) -> bool:
    """ "…, who weighs 45 pounds" and "… if all are alike" are no part of the answer."""
    following = words[at + 1] if at + 1 < len(words) else "if"
    return words[at] == "if" or (words[at] == "," and following in _ASIDES)


def _words(lexicon: Lexicon, question: str) -> list[str]:
    """The words and commas, with contractions spelled out and "in dollars" left out."""
    question = _NEGATION.sub(lambda found: f"{_STEMS.get(found[1], found[1])} not", question)
    question = re.sub(r"\b([Ww]hat) ?['’]s\b", r"\1 is", question).replace("cannot", "can not")
    question = re.sub(r" (?=['’]s\b)|(?<=\w) (?=- )|(?<=\w -) ", "", question)
    question = re.sub(
        r"(?<!\bin)(?<!\bthe)(?<!\ba) total(?:ed)?(?= *[?.]?$)", " in total", question
    )
    typed = re.sub(r",(?!\d)", " , ", question.rstrip("?.! ")).split()
    for at in range(len(typed) - 1, 0, -1):
        end = at + 1 + (typed[at] in ("square", "cubic"))
        closes = typed[end : end + 1] in ([], [","])
        if typed[at - 1] == "in" and closes and lexicon.units.named("".join(typed[end - 1 : end])):
            commas = typed[at - 2] == ","
            del typed[at - 1 - commas : end + commas]
            break
    return typed


def _statement(lexicon: Lexicon, typed: list[str], sought: Sought) -> list[str] | None:
    words = [word.lower() for word in typed]
    auxiliary = next((at for at, word in enumerate(words) if _is_auxiliary(words, at)), len(words))
    if sought.clock:
        if auxiliary != (1 if words[0] == "when" else 2):
            return None
        return Inversion(lexicon, typed[auxiliary:], sought.verb).statement("at {}", last=True)
    if words[0] in _COMMANDS:
        return _named(typed[1:], ["is"], sought)
    if words[0] == "what" and words[1] not in _SHARES:
        return _what(typed[1:], sought)
    if words[0] == "when":
        return None
    rest = typed[auxiliary:]
    inverted = bool(rest) and _is_inverted(lexicon, rest, sought)
    relative = {"that", "who", "which"}.intersection(words[:auxiliary])
    if (relative if rest else not sought.subject) or "think" in words:
        return None
    amount = _amount(lexicon, typed[:auxiliary], sought, copular=inverted and _is_copular(rest))
    if not amount:
        return None
    if inverted:
        return Inversion(lexicon, rest, sought.verb).statement(amount)
    if not rest:
        return None if sought.value == 1 and not _tense_is_past(lexicon, words) else [amount]
    return _counted_subject(lexicon, amount, rest, sought)


def _is_auxiliary(words: list[str], at: int) -> bool:
    """Not the "can" of "how much of the can is left"."""
    return words[at] in AUXILIARIES and at > 0 and words[at - 1] not in ("the", "a", "each", "to")


def _is_copular(rest: list[str]) -> bool:
    return "be" in rest or (rest[0] in BE and not any(word.endswith("ing") for word in rest[2:]))


def _tense_is_past(lexicon: Lexicon, words: list[str]) -> bool:
    return any("past" in forms for word in words for forms in lexicon.entry(word).verbs.values())


def _is_inverted(lexicon: Lexicon, rest: list[str], sought: Sought) -> bool:
    """Whether a subject follows the auxiliary."""
    following = [word for word in rest[1:] if word not in ("not", "now", "still")][:1]
    if not following or following == ["there"]:
        return False
    word = following[0]
    if rest[0] in BE and rest[1:] == [word] and word.endswith(("'s", "’s")):
        return False  # "How many are Leila's?"
    if (rest[0] in DO and rest[1] != "not") or word.lower() in (
        "i",
        "you",
        "he",
        "she",
        "we",
        "they",
    ):
        return True
    named = lexicon.has("determiner", word) or lexicon.has("possessive", word)
    if rest[0] in BE and (word in ("each", "that", "it") or (named and sought.unit)):
        return True
    if sought.subject or lexicon.has("preposition", word) or word in ("left", "remaining", "be"):
        return False
    entry = lexicon.entry(word.lower())
    return word[0].isupper() or word in lexicon.closed or not (entry.verbs or entry.adverb)


def _named(typed: list[str], verb: list[str], sought: Sought) -> list[str] | None:
    """ "The greatest number of groups is 8"."""
    words = [word.lower() for word in typed]
    if not words or {"how", "what", "if", "when", "after", "before", "so"} & set(words):
        return None
    counts = "number" in words and (
        not sought.unit or f"number of {sought.unit}" in " ".join(words)
    )
    counts = counts and sought.unit not in _SIGNED
    return [*typed, *verb, "{n}" if counts else "{}"]


def _what(typed: list[str], sought: Sought) -> list[str] | None:
    if typed[0] in BE:
        return _named(typed[1:], typed[:1], sought)
    if typed[0] in MODALS and "be" in (typed[1], typed[-1]):
        return _named([word for word in typed[1:] if word != "be"], [typed[0], "be"], sought)
    return None


def _amount(lexicon: Lexicon, typed: list[str], sought: Sought, *, copular: bool) -> str:
    """The asking phrase with the amount in it: "how many more eggs" gives "{n} more eggs"."""
    if len(typed) < 2:
        return ""
    asking, rest = typed[1].lower(), typed[2:]
    if rest and (lexicon.has("determiner", rest[0]) or lexicon.has("pronoun", rest[0].lower())):
        return ""
    if rest[-2:] != ["in", "total"]:
        rest = [word for word in rest if word != "total"]
    if asking in _SHARES:
        return " ".join(("{n}" if asking == "fraction" else "{}", *rest))
    if asking == "many":
        return _how_many(lexicon, rest, sought)
    if asking == "much":
        return _how_much(lexicon, rest, sought)
    if (rest and rest != ["away"]) or asking not in (*_SIZES, "far", "heavy"):
        return ""
    sized = (copular and asking in _SIZES) or asking in ("tall", "high", "deep", "wide")
    return " ".join(("{}", *([asking] if sized else rest)))


def _how_many(lexicon: Lexicon, rest: list[str], sought: Sought) -> str:
    degree = rest[:1] if rest and rest[0] in _DEGREES else []
    things = rest[len(degree) :]
    if not things or things[0] == "than":
        return " ".join(("{n}" if sought.sorted else "{}", *rest))
    if not things[0][0].isalpha():
        return " ".join(("{}", *degree))
    if sought.unit in _SIGNED:
        return " ".join(("{}", *degree, *things[1:])) if lexicon.units.named(things[0]) else ""
    if ("and" in things and sought.unit) or ("times" in things and len(things) > 1):
        return ""
    if sought.value < 1 and sought.unit and lexicon.units.named(things[0]) and not degree:
        return " ".join(("{}", *things[1:]))
    if sought.value == 1 and things[0] != "of":
        plurals = (at for at, word in enumerate(things) if lexicon.entry(word.lower()).plural)
        if (at := next(plurals, None)) is not None:
            word = things[at]
            things[at] = word[0] + lexicon.singular(word.lower())[1:]
    return " ".join(("{n}", *degree, *things))


def _how_much(lexicon: Lexicon, rest: list[str], sought: Sought) -> str:
    compares = bool(rest) and (rest[0] in _DEGREES or rest[0] in lexicon.comparatives)
    degree, stuff = rest[:compares], rest[compares:]
    if stuff and stuff[0] in _MEASURES:
        return " ".join(("{}", *degree, *stuff[1:]))
    if (
        not stuff
        or stuff[0] in ("than", "of", "in", "remains", "remained")
        or (degree and sought.unit)
    ):
        return " ".join(("{}", *rest))
    if not sought.unit:
        return " ".join(("{}", *degree)) if len(stuff) < 3 and not sought.subject else ""
    if sought.unit in (*_SIGNED, "cent", "pence"):
        return " ".join(("{}", *stuff) if stuff[-1] in _MEASURES else ("{}", "in", *stuff))
    return " ".join(("{} of", *stuff))


def _counted_subject(
    lexicon: Lexicon, amount: str, rest: list[str], sought: Sought
) -> list[str] | None:
    """ "How many did not pop" keeps its order; "are there" and "are in the box" gain a "there"."""
    auxiliary, *after = rest
    if not after:
        return None
    if sought.value == 1 or sought.unit in _SIGNED:
        auxiliary = _SINGULAR.get(auxiliary, auxiliary)
    elif sought.value > 1 and not amount.startswith("{} of"):
        auxiliary = _PLURAL.get(auxiliary, auxiliary)
    if after[0] == "be" and after[1:] and sought.unit and lexicon.has("possessive", after[1]):
        return None
    exists = "there" in after[:2] and after[0] not in ("in", "over", "on")
    if exists:
        after.remove("there")
    end = 0
    while end < len(after) and after[end] in (*MID_ADVERBS[:4], "be", "been", "have"):
        end += 1
    group, tail = [auxiliary, *after[:end]], after[end:]
    placed = not tail or tail[0] in ("left", "in", "on", "at", "inside")
    is_be = auxiliary in BE or group[-1] in ("be", "been")
    if is_be and "not" not in group and (exists or (placed and " of the" not in amount)):
        return ["there", *group, amount, *tail]
    return None if exists else [amount, *group, *tail]
