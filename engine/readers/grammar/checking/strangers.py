"""Every word of a question is accounted for: it may reword its story, but bring in nothing new."""

from engine.readers.grammar.checking.effects import effect
from engine.readers.grammar.checking.found import Found
from engine.readers.grammar.checking.likeness import Likeness, meet, mods_of, people, words_of
from engine.readers.grammar.facts.record import Fact, Party

_SPEAKERS = ("i", "we", "you", "male", "female")
_DATED = ("weekday", "month", "dated_word")
# What is left or lacking is often named by a word of its own: "unbroken", "to win".
_NAMES_ITSELF = ("rest", "short", "formula", "remainder")


def names_a_stranger(asked: Fact, found: Found, like: Likeness) -> bool:
    sides = (asked, asked.standard) if asked.standard else (asked,)
    if any(_is_untold(party, found, like) for side in sides for party in side.parties):
        return True
    new = {mod for side in sides for mod in mods_of(side)} - like.facts.story_words
    return found.how not in _NAMES_ITSELF and not all(_is_harmless(mod, like) for mod in new)


def _is_harmless(word: str, like: Likeness) -> bool:
    lexicon = like.lexicon
    return lexicon.has("idle_in_a_question", word) or word in lexicon.adjustments


def _is_untold(party: Party, found: Found, like: Likeness) -> bool:
    lexicon, told = like.lexicon, like.facts.story_words
    if party.head in _SPEAKERS:
        return False
    if party.head not in told:
        return not _needs_no_telling(party, found, like)
    singled = (mod for mod in party.mods - told if not lexicon.has("idle_modifier", mod))
    if found.how not in _NAMES_ITSELF and any(not _is_harmless(mod, like) for mod in singled):
        return True
    if not party.named or party.role != "agent" or found.how in ("rest", "share", "groups"):
        return False
    # Whoever is asked about must have a part in the amounts, if they are anyone's.
    sides = (side for fact in found.used for side in (fact, fact.standard) if side)
    involved = [other for side in sides for other in side.parties if other.named]
    return bool(involved) and not meet([party], involved)


def _needs_no_telling(party: Party, found: Found, like: Likeness) -> bool:
    """Whether a word that the story lacks can only be a name for what it has."""
    lexicon, head = like.lexicon, party.head
    if party.named or lexicon.has("relative", head):
        return False
    if any(lexicon.has(name, head) for name in _DATED):
        undated = not any(other.sort == "time" for fact in like.given for other in fact.parties)
        return found.how in ("rest", "after", "before") or (head == "today" and undated)
    if found.how in _NAMES_ITSELF or lexicon.has("occasion", head) or head in lexicon.marks:
        return True
    heads = {other.head for fact in like.facts.told for other in fact.parties}
    heads |= {fact.head for fact in like.facts.told} | {fact.per for fact in like.facts.told}
    renamed = any(like.covers(head, other) for other in heads - {""})
    deed = any(like.same_verb(head, fact.verb) for fact in like.facts.told)
    return renamed or deed or (party.sort == "person" and any(map(like.is_person, heads)))


def is_of_its_kind(fact: Fact, asked: Fact, like: Likeness) -> bool:
    """Whether the question's noun can be a name for the fact's things."""
    lexicon, head = like.lexicon, asked.head
    if asked.measure and fact.measure:
        known = not head or not fact.head or head in like.facts.story_words
        known = known or lexicon.has("money_noun", head) or head in lexicon.adjustments
        return asked.measure == fact.measure and (known or _is_a_class(head, fact.head, like))
    if asked.measure:
        return fact.has("elided") and not fact.head and len({f.measure for f in like.given}) == 1
    if fact.measure:
        return head in words_of(fact) or not head or _names_a_measure(head, fact, like)
    if like.alike(fact, asked):
        return bool(fact.head) or head in like.facts.story_words or not head
    if like.is_person(head) and like.is_person(fact.head):
        return not lexicon.has("sexed", head) and not lexicon.has("adult", head)
    counted = any(head in (other.head, other.per) for other in like.given)
    renamed = lexicon.nouns.class_of(head) == lexicon.nouns.class_of(fact.head)
    told = head in like.facts.story_words
    return not counted and ((told and renamed) or _is_a_class(head, fact.head, like))


def _names_a_measure(head: str, fact: Fact, like: Likeness) -> bool:
    """ "How much water" may be so many litres, and "the change" or "the tax" so much money."""
    money = fact.measure == "money" and (
        like.lexicon.has("money_noun", head) or head in like.lexicon.adjustments
    )
    stuff = head in like.facts.story_words
    return money or (stuff and like.lexicon.plural(head) not in like.facts.question_words)


def _is_a_class(head: str, member: str, like: Likeness) -> bool:
    lexicon = like.lexicon
    broad = lexicon.has("broad_noun", head) or lexicon.has("generic_noun", head)
    if lexicon.has("container", member) and not lexicon.has("generic_noun", head):
        return False
    return broad or (
        member in lexicon.nouns and head in lexicon.nouns and lexicon.nouns.may_be_a(member, head)
    )


def tells_the_same_event(fact: Fact, asked: Fact, like: Likeness) -> bool:
    """The question may use another verb for the story's event, but not one that says otherwise."""
    same = like.same_verb(asked.verb, fact.verb) or like.same_verb(fact.verb, asked.verb)
    if same or asked.verb in words_of(fact) or _is_its_converse(fact, asked, like):
        return True
    wanted, told = like.flow(asked), like.flow(fact)
    if fact.measure == "money" and (
        like.sense(asked) in ("cost", "need") or like.lexicon.has("paying_verb", asked.verb)
    ):
        return like.sense(fact) in ("cost", "need", "be") or like.lexicon.has(
            "paying_verb", fact.verb
        )
    if wanted == "held":
        owned = like.sense(asked) == "have" and people(asked.cast("agent"))
        return like.sense(fact) not in ("go", "fall") and not (
            owned and told == "lost" and effect(fact, asked, like) <= 0
        )
    if like.sense(fact) == "give" and like.sense(asked) == "get":
        return bool(fact.cast("recipient")) or fact.has("each of")
    if {wanted, told} == {"gained", "lost"} and asked.verb != "use":
        return False
    told_too = asked.verb in like.facts.story_words and not any(
        like.same_verb(asked.verb, f.verb) for f in like.given
    )
    # What a meter "shows" on two days is not two amounts that were used.
    light = like.lexicon.has("light_verb", asked.verb) and not (
        asked.verb == "use" and like.lexicon.has("harmless_verb", fact.verb)
    )
    if told_too or light or like.sense(asked) in ("need", "put"):
        return True
    # A deed that the story never tells of can only be of amounts that are told with no deed.
    return wanted == "done" and like.sense(fact) in ("be", "put", "measure", "last")


def _is_its_converse(fact: Fact, asked: Fact, like: Likeness) -> bool:
    """What a shop sold was bought, and what was lent was borrowed: by someone else."""
    pair = like.lexicon.converse(asked.verb, fact.verb)
    told = any(like.same_verb(asked.verb, other.verb) for other in like.given)
    return pair and not told and not meet(asked.cast("agent"), fact.cast("agent"))
