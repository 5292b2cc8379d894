"""Turns the plainest questions into statements. Any other gets "", and "The answer is…"."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.text.figures import unit_at
from engine.text.lexicon import Lexicon
from engine.text.problem import Problem

_DOING = {"do": "base", "does": "s", "did": "past"}
_BEING = ("is", "are", "was", "were")
_PRONOUNS = ("he", "she", "they", "we", "it", "each")
_OPENERS = ("the", "a", "an", "each", "one", "his", "her", "their", "its", "my", "our")
_SIZES = ("long", "tall", "high", "wide", "deep", "old", "apart")
_TRAILING = ("now", "left", "altogether", "together", "today", "yesterday")
_CLAUSES = {",", "if", "how", "and", "or", "when", "what", "which", "who", "that", "you", "your"}
_LONGEST_SUBJECT = 4


class Saying(NamedTuple):
    """`words` has "{}" or "{n}" for the answer. If `plural`, they suit only more than one."""

    words: str = ""
    plural: bool = False


def saying_of(problem: Problem, lexicon: Lexicon, counted: int) -> Saying:
    """`counted` is where the words after "How many apples" start, or 0 if it names no things."""
    words = problem.words(problem.question)
    if len(words) < 4 or words[-1] != "?" or _CLAUSES & set(words[1:]):
        return Saying()
    typed = (problem.typed(range(at, at + 1)).lower() for at in problem.question)
    words = ["one" if each == "one" else word for word, each in zip(words, typed, strict=True)]
    asking = _Asking(problem, lexicon, words[:-1])
    if words[:2] == ["how", "many"]:
        return asking.how_many(counted or 2 + (words[2] in ("more", "fewer")))
    if words[0] == "how" and words[1] in ("much", "far"):
        more = words[1] == "much" and words[2] == "more"
        at = 2 + more + (asking.word(2 + more) == "money")
        return Saying(asking.as_object(at, "{} more" if more else "{}"))
    if words[0] == "how" and words[1] in _SIZES:
        return Saying(asking.as_size(2, f"{{}} {words[1]}"))
    if words[:3] == ["what", "fraction", "of"]:
        return Saying(asking.as_share())
    return Saying(asking.as_named() if words[0] == "what" else "")


@dataclass(frozen=True)
class _Asking:
    problem: Problem
    lexicon: Lexicon
    words: list[str]

    def word(self, at: int) -> str:
        return "".join(self.words[at : at + 1])

    def typed(self, start: int, stop: int | None = None) -> str:
        return self.problem.typed(self.problem.question[:-1][start:stop])

    def forms(self, at: int) -> frozenset[str]:
        word = self.word(at)
        plain = word.isalpha() and not self.problem.tokens[self.problem.question[at]].capital
        return frozenset().union(*self.lexicon.entry(word).verbs.values() if plain else ())

    def how_many(self, at: int) -> Saying:
        if self.word(2) in ("more", "fewer", "less"):
            return Saying(self.as_object(at, f"{{n}} {self.typed(2, at)}"), plural=True)
        if self.word(at) == "of" and self.word(at + 2) in ("are", "were", *_DOING):
            return Saying(self.either(at + 2, f"{{}} {self.typed(at, at + 2)}"))
        if self.word(at) in _SIZES:
            return Saying(self.as_size(at + 1, f"{{}} {self.word(at)}"))
        single = self.word(at) in ("is", "was")
        if said := self.as_size(at, "{}") if single else self.either(at, "{}"):
            return Saying(said)
        return Saying(self.as_subject(at), plural=True)

    def either(self, at: int, answer: str) -> str:
        if self.word(at) in ("are", "were") and self.word(at + 1) == "there":
            return f"There {self.word(at)} {answer} {self.typed(at + 2)}".strip()
        if self.word(at) in ("are", "were") and self.word(at + 1) in ("left", "in", "on", "at"):
            return f"There {self.word(at)} {answer} {self.typed(at + 1)}"
        return self.as_object(at, answer)

    def as_subject(self, at: int) -> str:
        """ "…stay at school", "…are needed", "…are not boys": the question's order is kept."""
        first, second = self.word(at), self.word(at + 1)
        if first in ("are", "were"):
            entry = self.lexicon.entry(second) if second.isalpha() else None
            told = "done" in self.forms(at + 1) or self.lexicon.has("colour", second)
            fits = second == "not" or (entry is not None and told and not self.words[at + 2 :])
            fits = fits or (told and self.lexicon.has("preposition", self.word(at + 2)))
        elif first in _DOING or self.lexicon.has("auxiliary", first):
            fits = second in ("not", "be")
        else:
            acts = self.forms(at) & {"base", "past"} and first not in self.lexicon.closed
            later = any(w in (*_DOING, *_BEING) or self._is_modal(w) for w in self.words[at:])
            fits = bool(acts) and not later and (not second or second in self.lexicon.closed)
        return f"{{}} {self.typed(at)}" if fits and not self._is_stranded() else ""

    def as_object(self, at: int, answer: str) -> str:
        """ "…does each child get", "…must she climb"."""
        helper = self.word(at)
        if helper not in _DOING and not self._is_modal(helper):
            return ""
        verb = next((n for n in range(at + 2, len(self.words)) if self._is_verb(at + 1, n)), 0)
        if not verb or self._is_stranded():
            return ""
        done = self.lexicon.verbs.inflect(self.word(verb), _DOING.get(helper, "base"))
        done = done if helper in _DOING else f"{helper} {done}"
        return f"{self.typed(at + 1, verb)} {done} {answer} {self.typed(verb + 1)}".strip()

    def as_size(self, at: int, answer: str) -> str:
        """ "…long is the ride"."""
        end = len(self.words) - (self.words[-1] == "now")
        if self.word(at) not in _BEING or not self._is_subject(at + 1, end):
            return ""
        return f"{self.typed(at + 1, end)} {self.word(at)} {answer} {self.typed(end)}".strip()

    def as_share(self) -> str:
        """ "What fraction of the cake is left?", "…of the cake does he eat?"."""
        helpers = (n for n, w in enumerate(self.words) if w in (*_DOING, *_BEING))
        at = next(helpers, 0)
        if not self._is_subject(3, at):
            return ""
        answer, rest = f"{{n}} {self.typed(2, at)}", self.words[at + 1 :]
        if self.word(at) in _DOING:
            return self.as_object(at, answer)
        described = [word for word in rest if word not in ("not", "still")]
        plain = len(described) == 1 and described[0] not in (*_PRONOUNS, "this", "there")
        return f"{answer} {self.typed(at)}" if plain else ""

    def as_named(self) -> str:
        """ "What is their mean score?", less any "in metres", which the answer will say."""
        end = len(self.words)
        for at, word in enumerate(self.words):
            unit, after = unit_at(self.words, at + 1, self.lexicon)
            end = at if word == "in" and unit and after == len(self.words) else end
        named = self.word(1) in _BEING and self.word(2) in _OPENERS and end > 3
        if not named or not self._is_noun(end - 1) or "as" in self.words:
            return ""
        return f"{self.typed(2, end)} {self.word(1)} {{}}"

    def _is_verb(self, subject: int, at: int) -> bool:
        """Whether the subject ends here, at a verb that the answer can come straight after."""
        after = self.word(at + 1)
        follows = not after or after in _TRAILING or self.lexicon.has("preposition", after)
        if not follows or after in ("to", "of") or "base" not in self.forms(at):
            return False
        # In "does the bus stop at the park take", "stop" is not the verb.
        again = any(
            "base" in self.forms(n) and self.word(n - 1) not in self.lexicon.closed
            for n in range(at + 2, len(self.words))
        )
        return self._is_subject(subject, at) and not (again and at - subject > 1)

    def _is_subject(self, start: int, stop: int) -> bool:
        words = self.words[start:stop]
        if not 0 < len(words) <= _LONGEST_SUBJECT:
            return False
        last = self.problem.tokens[self.problem.question[stop - 1]]
        if self.problem.is_name(last, self.lexicon):
            return not words[1:] or (not words[2:] and self.lexicon.has("title", words[0]))
        if not words[1:]:
            return words[0] in _PRONOUNS
        inner = all(word.isalpha() and word not in self.lexicon.closed for word in words[1:])
        return words[0] in _OPENERS and inner and (not words[2:] or self._is_noun(stop - 1))

    def _is_noun(self, at: int) -> bool:
        word = self.word(at)
        if word in ("one", "other"):
            return True
        entry = self.lexicon.entry(word) if word.isalpha() else None
        plain = word not in self.lexicon.closed and not self.forms(at) & {"done", "ing"}
        return bool(entry and entry.noun and not entry.rare_noun and plain)

    def _is_modal(self, word: str) -> bool:
        return self.lexicon.has("auxiliary", word)

    def _is_stranded(self) -> bool:
        """Whether the answer belongs after a preposition: "…did he play with on Monday"."""
        leads = [self.lexicon.has("preposition", w) and w != "than" for w in self.words]
        ends = [
            lead or word in (*_TRAILING, "than")
            for lead, word in zip(leads, self.words, strict=True)
        ]
        return any(lead and end for lead, end in zip(leads, [*ends[1:], True], strict=True))
