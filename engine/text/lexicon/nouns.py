"""Nouns: their plurals, classes and kinds."""

from collections.abc import Mapping
from functools import lru_cache

from packs import Pack

_PLURAL_ENDINGS = (("s", ""), ("ies", "y"), ("es", ""), ("ves", "f"), ("men", "man"))
_IRREGULAR = {
    "clothes": "clothing",
    "people": "person",
    "cookies": "cookie",
    "brownies": "brownie",
    "pennies": "penny",
}
# WordNet's irregular plurals that everyday English does not use that way.
_NOT_IRREGULAR = (
    "bases",
    "axes",
    "dice",
    "pence",
    "data",
    "staves",
    "busses",
    "fishes",
    "camerae",
    "trivia",
    "cola",
    "media",
)


# A compound that ends in one of these is a kind of it, as a storybook is a book.
_COMPOUND_HEADS = ("book", "boat", "brush", "ball", "berry", "paper", "shoe", "card", "shell")


class Nouns:
    def __init__(self, wordnet: Pack, words: Pack, classes: Mapping[str, frozenset[str]]) -> None:
        self._rows = dict(line.split("\t", 1) for line in wordnet.lines("nouns.tsv"))
        self._parents = wordnet.lines("kinds.tsv")
        irregular = {form: noun for form, noun in wordnet.rows("plurals.tsv")}  # noqa: C416
        self._singulars = {f: n for f, n in irregular.items() if f not in _NOT_IRREGULAR}
        self._singulars |= _IRREGULAR
        self._plurals = {
            noun: form
            for form, noun in self._singulars.items()
            if not form.endswith(("ae", "i", "a", "im", "thes"))
        }
        self._members = {kind: frozenset(row.split()) for kind, row in words.rows("kinds.tsv")}
        self._classes = classes
        self._ancestry: dict[str, frozenset[str]] = {}
        self.singular = lru_cache(maxsize=20_000)(self._singular)

    def __contains__(self, noun: str) -> bool:
        return noun in self._rows

    def uses(self, noun: str) -> int:
        return int(self._rows[noun].partition("\t")[0]) if noun in self._rows else 0

    def common(self) -> list[str]:
        return [noun for noun, row in self._rows.items() if not row.startswith("0")]

    def class_of(self, noun: str) -> str:
        if noun in self._members["animal"]:
            return "animal"
        if noun in self._members["person"] or noun == "person":
            return "person"
        return self._rows[noun].split("\t")[1] if noun in self._rows else ""

    def _singular(self, word: str) -> str:
        if word in self._singulars:
            return self._singulars[word]
        if word.endswith(("ss", "us", "is")) and (
            word in self._rows or word[:-1] not in self._rows
        ):
            return word
        if word in self._classes["same_plural"]:
            return word
        for ending, stem in _PLURAL_ENDINGS:
            noun = word.removesuffix(ending) + stem
            if word.endswith(ending) and noun in self._rows:
                return noun
        if word not in self._rows and len(word) > 2 and word.endswith("s") and word[-2] != "s":
            return word[:-2] if word.endswith(("ches", "shes", "xes", "sses")) else word[:-1]
        return word

    def plural(self, noun: str) -> str:
        if noun in self._classes["same_plural"] or (noun.endswith("s") and noun[-2:-1] not in "su"):
            return noun
        if noun in self._plurals:
            return self._plurals[noun]
        if noun.endswith("man") and noun != "human":
            return noun[:-3] + "men"
        if noun.endswith(("s", "x", "z", "ch", "sh")):
            return noun + "es"
        if noun.endswith("y") and noun[-2:-1] not in "aeiou":
            return noun[:-1] + "ies"
        return noun + "s"

    def is_a(self, noun: str, kind: str) -> bool:
        if noun == kind or noun in self._members.get(kind, ()):
            return True
        if kind in _COMPOUND_HEADS and noun.endswith(kind):
            return True
        if kind == "person":
            return self.class_of(noun) == "person"
        if kind == "animal":
            return self.class_of(noun) == "animal" or noun in self._members["bird"]
        if noun not in self._rows or kind not in self._rows:
            return False
        if self.class_of(kind) in ("other", "group", "place", "time") or (
            self.class_of(noun) == "person"
        ) != (self.class_of(kind) == "person"):
            return False
        if kind == "instrument":
            # WordNet's first instrument is any device at all.
            return False
        return not self._ancestors(noun).isdisjoint(self._senses(kind))

    def may_be_a(self, noun: str, kind: str) -> bool:
        """Whether any sense of the noun is of that kind. An unknown noun may be anything."""
        return (
            noun not in self._rows
            or kind not in self._rows
            or self.is_a(noun, kind)
            or not self._ancestors(noun).isdisjoint(self._senses(kind))
        )

    def _senses(self, noun: str) -> list[str]:
        return self._rows[noun].split("\t")[2].split()

    def _ancestors(self, noun: str) -> frozenset[str]:
        if noun not in self._ancestry:
            senses = self._senses(noun)
            # Only a first sense names the same thing as its synonyms; the rest lend their parents.
            found, pending = {senses[0]}, senses
            while pending:
                parents = self._parents[int(pending.pop())].partition("\t")[2].split()
                pending += [parent for parent in parents if parent not in found]
                found.update(parents)
            self._ancestry[noun] = frozenset(found)
        return self._ancestry[noun]
