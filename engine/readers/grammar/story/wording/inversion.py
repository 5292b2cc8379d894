"""Puts a question's subject back before its verb, and the amount where it was asked from."""

from collections.abc import Sequence

from engine.text.lexicon import Lexicon

BE = ("is", "are", "was", "were", "am")
DO = {"do": "base", "does": "s", "did": "past"}
HAVE = ("has", "have", "had")
MODALS = ("will", "would", "can", "could", "should", "must", "may", "might", "shall")
AUXILIARIES = frozenset((*BE, *DO, *HAVE, *MODALS))
MID_ADVERBS = (
    "not",
    "now",
    "still",
    "then",
    "already",
    "originally",
    "initially",
    "actually",
    "also",
    "each",
    "both",
    "all",
    "finally",
    "currently",
    "altogether",
    "together",
)
_ALWAYS_VERBS = ("be", "have", "need", "get", "take", "cost", "make", "spend", "pay", "weigh")
_TWO_OBJECTS = (
    "give",
    "pay",
    "owe",
    "take",
    "cost",
    "last",
    "send",
    "lend",
    "charge",
    "hand",
    "offer",
    "feed",
)
# "Need to book" takes the things as its object; "need to win" says what they are for.
_NEEDED_FOR_THEMSELVES = ("buy", "get", "use", "book", "hire", "rent", "order", "bring", "add")
_PARTICLES = ("away", "up", "back", "out", "off", "down", "over")
_STRANDED = (
    "to",
    "with",
    "in",
    "into",
    "on",
    "for",
    "from",
    "by",
    "at",
    "through",
    "among",
    "between",
)
_SUBJECTS = ("i", "you", "he", "she", "it", "we", "they")
_OBJECTS = ("me", "you", "him", "her", "it", "us", "them")
_AFTER_SUBJECT = (
    "than",
    "compared",
    "now",
    "today",
    "originally",
    "then",
    "altogether",
    "together",
    "after",
    "before",
    "when",
)
_CIRCUMSTANCES = (
    "than",
    "compared",
    "total",
    "left",
    "so",
    "if",
    "when",
    "more",
    "combined",
    "then",
    "and",
)


class Inversion:
    """The words of a question from its auxiliary on: "did Sam go to in all".

    `verb` is the lemma that the reader took for the main verb.
    """

    def __init__(self, lexicon: Lexicon, typed: Sequence[str], verb: str) -> None:
        self.lexicon, self.typed, self.verb = lexicon, list(typed), verb
        self.words = [word.lower() for word in typed]

    def statement(self, amount: str, *, last: bool = False) -> list[str] | None:
        """The words in the order of a statement, or None if that order is in doubt.

        The amount goes at the end if `last`, as a time of day does.
        """
        typed, auxiliary = self.typed, self.words[0]
        start = 2 if self._word(1) == "not" else 1
        at = self._main_verb(start)
        if at is None:
            return self._copular(amount) if auxiliary in BE and start == 1 and not last else None
        gap = len(typed) if last else self._gap(at)
        if gap is None:
            return None
        end = at
        while end > start + 1 and self.words[end - 1] in MID_ADVERBS:
            end -= 1
        adverbs = [*typed[1:start], *typed[end:at]]
        if auxiliary in DO and "not" not in adverbs:
            group = [*adverbs, self.lexicon.verbs.inflect(self.words[at], DO[auxiliary])]
        else:
            group = [auxiliary, *adverbs, typed[at]]
        return [*typed[start:end], *group, *typed[at + 1 : gap], amount, *typed[gap:]]

    def _word(self, at: int) -> str:
        return self.words[at] if at < len(self.words) else ""

    def _lemma(self, at: int, *forms: str) -> str:
        found = self.lexicon.entry(self._word(at)).verbs if self._word(at).isalpha() else {}
        if self._word(at) in ("be", "have", "do"):
            found = {self._word(at): frozenset({"base"})}
        elif self._word(at) == "been":
            found = {"be": frozenset({"done"})}
        return next((verb for verb, has in found.items() if has.intersection(forms)), "")

    def _in(self, at: int, *classes: str) -> bool:
        return any(self.lexicon.has(name, self._word(at)) for name in classes)

    def _main_verb(self, start: int) -> int | None:
        auxiliary = self.words[0]
        forms = (
            ("ing", "done") if auxiliary in BE else ("done",) if auxiliary in HAVE else ("base",)
        )
        likely = None
        for at in range(start + 1, len(self.words)):
            before, word = self.words[at - 1], self.words[at]
            if (word in ("than", "that", "who", "which", "to") and at > start + 1) or word in BE:
                break
            if auxiliary in BE and word in ("able", "supposed", "left"):
                return at
            lemma = "" if word in MID_ADVERBS else self._lemma(at, *forms)
            # "Will each get" has no noun after its "each"; "will each drink cost" has.
            alone = lemma == self.verb and not self._lemma(at + 1, "base")
            floated = before in ("each", "both", "all") and (at > start + 1 or alone)
            modified = self._in(at - 1, "determiner", "possessive", "preposition") and not floated
            if not lemma or modified or before.endswith(("'s", "’s")):
                continue
            chained = self._in(at, "catenative") and self._word(at + 1) == "to"
            if lemma in (self.verb, *_ALWAYS_VERBS) or before in _SUBJECTS or chained:
                return at
            if likely is None and self.lexicon.verbs.listed(lemma) and auxiliary not in BE:
                likely = at
        return likely

    def _copular(self, amount: str) -> list[str] | None:
        """ "Is Jana than Bo" gives "Jana is 2 cm taller than Bo"."""
        ends = (at for at in range(2, len(self.words)) if self._ends_subject(at))
        end = next(ends, len(self.words))
        if end < 2 or any(
            self._lemma(at, "ing") or self._in(at, "pronoun") for at in range(3, end)
        ):
            return None
        return [*self.typed[1:end], self.words[0], amount, *self.typed[end:]]

    def _ends_subject(self, at: int) -> bool:
        pair = self._word(at), self._word(at + 1)
        idiom = pair in (("in", "all"), ("in", "total"), ("on", "average"))
        return (
            idiom
            or self.words[1] in (*_SUBJECTS, "that")
            or pair[0] in (*_AFTER_SUBJECT, "from", "worth")
        )

    def _gap(self, at: int) -> int | None:
        """Where the amount belongs, given the place of the first verb after the subject."""
        at = self._last_verb(at)
        if (stranded := self._stranded(at)) is not None:
            return stranded + 1
        gap = at + 1
        if (
            self._word(gap) in _PARTICLES
            and self._word(gap + 1) != "of"
            and not self._opens_object(gap + 1)
        ):
            gap += 1
        if not self._opens_object(gap):
            return gap
        if self._lemma(at, "base", "ing", "done") not in _TWO_OBJECTS:
            return None
        if self.words[gap] in _OBJECTS and self._closes_phrase(gap + 1):
            return gap + 1
        ends = range(gap + 1, len(self.words) + 1)
        return next(end for end in ends if self._closes_phrase(end) and self._word(end) != "of")

    def _last_verb(self, at: int) -> int:
        """The end of "be able to buy" or "have been eating", but not of "need to fill the box"."""
        while True:
            word, lemma = self._word(at), self._lemma(at, "base", "ing", "done")
            following = self._word(at + 1)
            if (lemma == "be" and (following == "able" or self._lemma(at + 1, "ing", "done"))) or (
                word == "have"
                and following != "left"
                and self._lemma(at + 1, "done")
                and self.words[0] in MODALS
            ):
                at += 1
            elif (following == "to" and self._carries_on(at, lemma or word)) or (
                word == "end" and following == "up" and self._lemma(at + 2, "ing")
            ):
                at += 2
            else:
                return at

    def _carries_on(self, at: int, lemma: str) -> bool:
        following = self._lemma(at + 2, "base")
        if not following or not self.lexicon.has("catenative", lemma):
            return False
        if following in ("begin", "start") and self._word(at + 3) == "with":
            return False
        if lemma in ("have", "need"):
            wanted_for = self._opens_object(at + 3) and following not in _TWO_OBJECTS
            return self._stranded(at + 2) is not None or (
                not wanted_for
                and (lemma == "have" or self.verb != "need" or following in _NEEDED_FOR_THEMSELVES)
            )
        return lemma != "go" or self._word(at) == "going"

    def _stranded(self, verb: int) -> int | None:
        """A preposition whose object is what was asked for: the "to" of "go to in all"."""
        for at in range(verb + 1, len(self.words)):
            word, following = self.words[at], self._word(at + 1)
            if word in ("than", "so", "if", "when", "after", "before"):
                break
            idiom = self.words[at - 2 : at] in (["to", "begin"], ["to", "start"])
            bare = not following or following in (*_STRANDED, "altogether", "now", "than")
            if (
                word in _STRANDED
                and not idiom
                and (bare or (word == "to" and self._is_time(at + 1)))
            ):
                return at
        return None

    def _is_time(self, at: int) -> bool:
        """ "Each day", "last week", "the next morning", "yesterday"."""
        if self._word(at) in ("today", "yesterday", "tomorrow", "tonight"):
            return True
        if self._word(at) not in (
            "each",
            "every",
            "this",
            "that",
            "last",
            "next",
            "a",
            "the",
            "all",
        ):
            return False
        at += (
            2
            if self._word(at + 1)
            in ("next", "first", "second", "third", "last", "following", "whole")
            else 1
        )
        return self._in(at, "time_noun", "weekday", "month")

    def _opens_object(self, at: int) -> bool:
        word = self._word(at)
        if not word or word in _CIRCUMSTANCES or self._is_time(at):
            return False
        if word in ("each", "all") and self._closes_phrase(at + 1) and self._word(at + 1) != "of":
            return False
        if self._in(at, "determiner", "possessive", "pronoun") or not word[0].isalpha():
            return True
        return not self._closes_phrase(at) and not self._lemma(at, "ing", "done")

    def _closes_phrase(self, at: int) -> bool:
        word = self._word(at)
        closed = self._in(at, "preposition", "subordinator", "particle")
        adverb = word.isalpha() and self.lexicon.entry(word).adverb and word != "each"
        return not word or closed or adverb or word in _CIRCUMSTANCES or self._is_time(at)
