"""Verbs: their forms, and what each does to a count."""

from packs import Pack

_ENDINGS = (
    ("ies", "y", "s"), ("s", "", "s"), ("es", "", "s"),
    ("ied", "y", "ed"), ("ed", "e", "ed"), ("ed", "", "ed"),
    ("ing", "e", "ing"), ("ing", "", "ing"),
)  # fmt: skip
_FORMS = {"s": frozenset({"s"}), "ed": frozenset({"past", "done"}), "ing": frozenset({"ing"})}
_SUPPLETIVE = {
    "is": ("be", "s"), "are": ("be", "base"), "am": ("be", "base"), "were": ("be", "past"),
    "being": ("be", "ing"), "has": ("have", "s"), "does": ("do", "s"), "gotten": ("get", "done"),
}  # fmt: skip

Forms = dict[str, frozenset[str]]


class Verbs:
    def __init__(self, wordnet: Pack, words: Pack) -> None:
        self._uses = {verb: int(uses) for verb, uses in wordnet.rows("verbs.tsv")}
        self._odd_forms = {form: verb for form, verb in wordnet.rows("verb_forms.tsv")}  # noqa: C416
        self._senses: dict[str, str] = {}
        self._families: dict[str, int] = {}
        for family, (sense, verbs) in enumerate(words.rows("verbs.tsv")):
            for verb in verbs.split():
                self._senses[verb] = sense
                self._families[verb] = family
        self._listed = {verb.partition("_")[0] for verb in self._senses}
        self._general = {verb: row.split() for verb, row in words.rows("general_verbs.tsv")}
        self._parts = {verb: (past, done) for verb, past, done in words.rows("irregular_verbs.tsv")}
        self._irregular: dict[str, list[tuple[str, str]]] = {w: [f] for w, f in _SUPPLETIVE.items()}
        for verb, (past, done) in self._parts.items():
            self._irregular.setdefault(past, []).append((verb, "past"))
            self._irregular.setdefault(done, []).append((verb, "done"))
        self._doubled = {
            verb: form[:-2]
            for form, verb in self._odd_forms.items()
            if form == f"{verb}{verb[-1]}ed"
        }

    def __contains__(self, verb: str) -> bool:
        return verb in self._listed or verb in self._uses

    def uses(self, verb: str) -> int:
        return self._uses.get(verb, 0)

    def listed(self, verb: str) -> bool:
        return verb in self._listed

    def common(self) -> list[str]:
        return sorted(self._listed)

    def analyse(self, word: str) -> Forms:
        """Each verb that `word` can be a form of, with those forms: base, s, past, done or ing."""
        found: Forms = {}
        for verb, form in self._irregular.get(word, ()):
            found[verb] = found.get(verb, frozenset()) | {form}
        if word in self and (not found or word in found):
            found[word] = found.get(word, frozenset()) | {"base"}
        if found:
            return found
        if word in self._odd_forms:
            ending = "ing" if word.endswith("ing") else "s" if word.endswith("s") else "ed"
            return {self._odd_forms[word]: _FORMS[ending]}
        stems = [
            (word.removesuffix(ending) + stem, form)
            for ending, stem, form in _ENDINGS
            if word.endswith(ending)
            and (ending != "es" or word[:-2].endswith(("s", "x", "z", "h", "o")))
        ]
        known = [(verb, form) for verb, form in stems if verb in self and verb not in ("be", "do")]
        best = next((entry for entry in known if entry[0] in self._listed), None)
        return {verb: _FORMS[form] for verb, form in ([best] if best else known[:1])}

    def sense(self, verb: str) -> str:
        """One of the senses of `verbs.tsv`, or "" if the verb's effect is unknown."""
        return self._senses.get(verb, "")

    def same(self, one: str, other: str) -> bool:
        return one == other or self._families.get(one, -1) == self._families.get(other, -2)

    def covers(self, general: str, verb: str) -> bool:
        """Whether doing `verb` is a way of doing `general`."""
        covered = self._general.get(general, ())
        return self.sense(verb).upper() in covered or any(self.same(verb, v) for v in covered)

    def participle(self, verb: str) -> str:
        return (
            self._doubled.get(verb, verb if verb.endswith("ee") else verb.removesuffix("e")) + "ing"
        )

    def inflect(self, verb: str, form: str) -> str:
        if form in ("past", "done") and verb in self._parts:
            return self._parts[verb][form == "done"]
        if form == "base":
            return verb
        consonant_y = verb.endswith("y") and verb[-2:-1] not in "aeiou"
        if form == "s":
            if verb in ("have", "be"):
                return "has" if verb == "have" else "is"
            hissing = verb.endswith(("s", "x", "z", "ch", "sh", "o"))
            return verb[:-1] + "ies" if consonant_y else verb + ("es" if hissing else "s")
        if consonant_y:
            return verb[:-1] + "ied"
        return self._doubled.get(verb, verb.removesuffix("e")) + "ed"
