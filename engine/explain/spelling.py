"""Makes the engine's wording follow the story's own spelling."""

import re
from functools import cached_property

_WORD = re.compile(r"[^\W\d_]+")
_MID_SENTENCE_CAPITAL = re.compile(r"(?<=[a-z\d,] )[A-Z][A-Za-z]+")
_PLURAL_AFTER_OF = re.compile(r"(?<= of )(?:\w+ )??\w+s\b")
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"))
_OWNED = re.compile(r"\b(?:(?:Mrs?|Ms|Dr)\.? |Miss )?([A-Z]\w+)'s (\w+)")
_METRIC = re.compile(r"(?<!peri)(?<!dia)(met|lit)er(?=s?\b)")
_METRIC_UNITS = {"millimeters": "mm", "centimeters": "cm", "meters": "m", "kilometers": "km"}
_METRIC_UNITS |= {"milligrams": "mg", "grams": "g", "kilograms": "kg"}
_METRIC_UNITS |= {"milliliters": "ml", "liters": "l"}
_SYMBOLS = _METRIC_UNITS | {"feet": "ft", "yards": "yd", "ounces": "oz", "pounds": "lb lbs"}
_SYMBOLS |= {"pence": "p", "cents": "¢ c", "degrees": "° °c °f"}
_RAISED = {"square": "²", "cubic": "³"}
_AFTER_A_NUMBER = re.compile(r"(?<=[\d½¼¾])[ -]?([A-Za-z]{1,3}(?![A-Za-z]|\.m)|¢|°[CF]?)")
_BRITISH = re.compile(r"£|metre|litre")


class Spelling:
    """What one story's text shows about how to write its words."""

    def __init__(self, text: str) -> None:
        self._text = " ".join(text.split())
        typed = set(_WORD.findall(text))
        self._words = {word.lower() for word in typed}
        names = _MID_SENTENCE_CAPITAL.findall(self._text)
        self._capitals = {word.lower(): word for word in names if word.lower() not in typed}
        self._british = bool(_BRITISH.search(text)) and not _METRIC.search(text)

    def follow(self, words: str) -> str:
        """ "Tom has 2 litres of airs in Tom's dvds" becomes "… of air in his DVDs"."""
        if " of " in words:
            words = _PLURAL_AFTER_OF.sub(lambda found: self._uncounted(found[0]), words)
        if "'s " in words:
            words = _OWNED.sub(self._owned, words)
        if self._capitals:
            words = _WORD.sub(self._capital, words)
        return _METRIC.sub(r"\1re", words) if self._british else words

    def told(self, noun: tuple[str, str]) -> tuple[str, str]:
        """Without a first word that the story never has: "taken boxes" are "boxes"."""
        first, space, _ = noun[1].partition(" ")
        if self.misjoined(noun[1]):
            return first, f"{first}s"
        made_up = (
            space and noun[0].startswith(f"{first} ") and first.lower() not in self._text.lower()
        )
        return (noun[0].partition(" ")[2], noun[1].partition(" ")[2]) if made_up else noun

    def misjoined(self, plural: str) -> bool:
        """Whether "25 questions right" was taken for one noun, "question rights"."""
        first, space, last = plural.partition(" ")
        apart = f"{first}s {last.removesuffix('s')}"
        return bool(space) and plural not in self._text and apart in self._text

    def symbol(self, plural: str) -> str:
        """ "cm²" for square centimetres, if the story writes its units short; otherwise ""."""
        power, _, name = plural.replace("tres", "ters").rpartition(" ")
        if name not in _SYMBOLS or (power and power.lower() in self._words):
            return ""
        typed = next((s for s in self._symbols if s.lower() in _SYMBOLS[name].split()), "")
        spelled = {name, name[:-1], name.replace("ters", "tres"), name.replace("ters", "tre")}
        if not typed and name in _METRIC_UNITS and not spelled & self._words:
            metric = any(s.lower() in map(_SYMBOLS.get, _METRIC_UNITS) for s in self._symbols)
            typed = _SYMBOLS[name] if metric and name != "liters" else ""
        if not typed and name == "pence" and name not in self._words:
            typed = "p"
        return typed and typed + _RAISED.get(power, "")

    @cached_property
    def _symbols(self) -> list[str]:
        return _AFTER_A_NUMBER.findall(self._text)

    def stuff(self, words: str) -> str:
        """The name of something measured, not counted: "the airs" becomes "the air"."""
        return _WORD.sub(lambda found: self._uncounted(found[0]), words)

    def _uncounted(self, words: str) -> str:
        """The singular, if the story has "of" that and never this plural."""
        if len(words) < 3 or not words.endswith("s") or words.split()[-1].lower() in self._words:
            return words
        singulars = (words.removesuffix(old) + new for old, new in _ENDINGS if words.endswith(old))
        return next((one for one in singulars if re.search(rf"\bof {one}\b", self._text)), words)

    def _owned(self, found: re.Match[str]) -> str:
        """A name just used gives way to the pronoun that the story had there."""
        name, thing = found[1], found[2]
        pronouns = [word for word in ("his", "her") if f" {word} {thing}" in self._text]
        before = found.string[: found.start()]
        again = re.search(rf"\b{name}\b", before)
        return f"{pronouns[0]} {thing}" if again and len(pronouns) == 1 else found[0]

    def _capital(self, found: re.Match[str]) -> str:
        word = found[0]
        if word[1:].islower() and (typed := self._capitals.get(word.lower())):
            return typed if len(word) > 2 and word not in ("the", "how", "and") else word
        return word
