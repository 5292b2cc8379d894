"""The amounts in one noun phrase, before their clause has said anything of them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from engine.readers.grammar.facts.record import Fact, Kind, Status
from engine.readers.grammar.syntax.tree import Phrase, phrases_in
from engine.text.lexicon import Lexicon

_RESTS = ("rest", "remainder", "other")
_WRAPPERS = ("number", "amount", "total", "sum", "count", "quantity")
_SHARES = ("fraction", "percent", "percentage")
_ALSO_KINDS = (
    "first",
    "last",
    "new",
    "long",
    "present",
    "extra",
    "spare",
    "final",
    "early",
    "late",
)
_ECHOES = ("them", "it", "these", "those", "all", "everything", "both")
_VAGUE = ("some", "several", "few", "many", "most")
_EACH = ("each", "every")


def is_amount(phrase: Phrase) -> bool:
    inner = (phrase.of, phrase.size, *phrase.items)
    return phrase.numbered or any(is_amount(part) for part in inner if part)


@dataclass(frozen=True)
class Amounts:
    lexicon: Lexicon

    def of(self, phrase: Phrase, blank: Fact) -> Iterator[Fact]:
        """`blank` gives the clause that the phrase is in."""
        if phrase.items and not phrase.number and not phrase.wh:
            for item in phrase.items:
                yield from self.of(item, replace(blank, marks=blank.marks | {"listed"}))
            return
        inner = phrase.of
        if inner and is_amount(inner) and not phrase.numbered:
            yield from self._wrapped(phrase, inner, blank)
            return
        fact = self.described(phrase, blank)
        if not phrase.size or phrase.numbered:
            yield fact
        if phrase.dozen and phrase.number:
            yield replace(fact, number=phrase.dozen.span[0], per="dozen", marks=frozenset({"size"}))
        if phrase.plus:
            yield replace(
                fact, number=_start(phrase.plus), unit=phrase.plus.unit, marks=fact.marks | {"plus"}
            )
        if phrase.size:
            size = self.described(phrase.size, blank)
            size = replace(size, per=phrase.head, marks=size.marks | {"size"})
            single = not phrase.plural and not phrase.numbered
            yield (
                replace(size, per="", kinds=fact.kinds, generic=frozenset({phrase.head}))
                if single
                else size
            )
        if inner and is_amount(inner):
            if (phrase.head or phrase.unit) and inner.number and inner.det != "the":
                yield from (
                    replace(f, per=phrase.head or phrase.unit) for f in self.of(inner, blank)
                )
            else:
                # "3 of the 10 apples": the clause tells of the 3 alone.
                whole = replace(blank, marks=frozenset({"whole", "apart"}))
                yield from self.of(inner, whole)

    def _wrapped(self, phrase: Phrase, inner: Phrase, blank: Fact) -> Iterator[Fact]:
        """ "Bags of 6", "each of 11 pupils", "a total of 14 books", "a width of 4 m"."""
        head, table = phrase.head, self.lexicon.units
        for fact in self.of(inner, blank):
            marks = fact.marks | self.marks(phrase.mods)
            if phrase.det in _EACH and not head:
                yield replace(fact, marks=marks | {"each of"})
            elif head in table.attributes:
                yield replace(fact, attribute=table.attributes[head], marks=marks)
            elif phrase.plural or phrase.det in _EACH:
                yield replace(fact, per=head, marks=marks | {"size"})
            elif self.lexicon.has("container", head):
                yield replace(fact, marks=marks, generic=frozenset({head}))
            elif head in _WRAPPERS or not head:
                yield replace(fact, marks=marks | self.marks((head,)))
            else:
                kind = fact.kinds[0]
                kind = Kind(
                    kind.head or head, kind.mods | {head, *phrase.mods} - {kind.head or head}
                )
                yield replace(fact, kinds=(kind,), marks=marks)

    def described(self, phrase: Phrase, blank: Fact) -> Fact:
        lexicon, table = self.lexicon, self.lexicon.units
        named = _named(phrase)
        # "The new price" is the price now, but "new pens" are a kind of pen.
        of_a_measure = (
            named.head in table.attributes or phrase.head in _WRAPPERS or not named.plural
        )
        small = (
            w
            for p in (phrase, named)
            for w in (*p.mods, p.det)
            if of_a_measure or w not in _ALSO_KINDS
        )
        marks = set(blank.marks | self.marks(small))
        marks |= self.marks((phrase.head,)) if phrase.head in _WRAPPERS else set()
        unit = phrase.unit or named.unit
        attribute = table.attributes.get(phrase.attribute or named.head, "")
        scale = lexicon.comparatives.get(phrase.degree) or lexicon.scales.get(phrase.adjective)
        attribute = attribute or phrase.attribute or (scale.attribute if scale else "")
        measure = table.measures(unit) or table.attribute_measures.get(attribute, "")
        kinds = tuple(self._kind(item, named) for item in named.items or (named,))
        if named.head in ("money", "time") and not named.plural:
            measure, kinds = named.head, (Kind("", kinds[0].mods),)
        elif named.head in table.attributes:
            about = named.of and self._kind(_named(named.of), named.of)
            kinds = (
                Kind(about.head, about.mods | kinds[0].mods - {about.head})
                if about
                else Kind("", kinds[0].mods),
            )
        value = phrase.number.value if phrase.number else None
        partitive = phrase.of is not None and not (phrase.head or phrase.unit)
        if (
            phrase.times
            or unit == "percent"
            or (value is not None and value < 1 and not phrase.unit and not phrase.head)
        ):
            marks.add("factor")
            unit, measure = "", ""
        if partitive and phrase.of and (phrase.of.pronoun or phrase.of.det or phrase.of.owner):
            marks.add("part")
        if phrase.det in ("another", "other") or {"additional", "further"} & set(phrase.mods):
            marks.add("more")
        if phrase.wh in ("which", "who", "whose"):
            marks.add("names")
        if phrase.hedge:
            marks.add("hedged")
        if phrase.det in ("the", "these", "those") or phrase.owner:
            marks.add("definite")
        if phrase.wh in ("much", "what"):
            marks.add("much")
        if phrase.wh and (phrase.times or phrase.head in _SHARES):
            marks |= {"share of", "percent"} if phrase.head.startswith("percent") else {"share of"}
        if phrase.det == "no" or phrase.pronoun in ("none", "nobody", "nothing", "no one"):
            marks.add("none")
        if phrase.det == "other" or "other" in phrase.mods:
            marks.add("others")
        marks |= self.marks(
            (named.head, *(p.head for p in (phrase, phrase.of) if p and p.head in _RESTS))
        ) & {"left"}
        if phrase.number and phrase.number.kind != "number":
            marks.add(phrase.number.kind)
        degree = scale.sign if scale and phrase.degree not in ("", "as") else 0
        if scale and (scale.attribute, measure) == ("speed", "time"):
            degree = -degree  # "2 seconds faster" is less time
        return replace(
            blank,
            status=_status(phrase),
            span=phrase.span,
            number=_start(phrase),
            kinds=kinds,
            unit=unit,
            measure=measure,
            attribute=attribute,
            marks=frozenset(marks),
            degree=degree,
        )

    def _kind(self, phrase: Phrase, outer: Phrase) -> Kind:
        lexicon = self.lexicon
        inside = [part for part in phrases_in(phrase.of) if not is_amount(part)]
        words = (*outer.mods, *phrase.mods, *(w for p in inside for w in (p.head, *p.mods)))
        mods = {
            lexicon.singular(word)
            for word in words
            if word
            and not lexicon.has("idle_modifier", word)
            and (word not in lexicon.marks or word in _ALSO_KINDS)
        }
        head = "" if phrase.head in (*_WRAPPERS, *_RESTS, *_SHARES, "one") else phrase.head
        head = (
            "person"
            if phrase.name or phrase.pronoun in ("he", "she", "i", "herself", "himself")
            else head
        )
        return Kind(
            head,
            frozenset(
                mods
                - {head, "additional", "other", "more"}
                - (set() if phrase.plural else {"new", "final", "present"})
            ),
        )

    def marks(self, words: Iterable[str]) -> frozenset[str]:
        table = self.lexicon.marks
        return frozenset(table[word] for word in words if table.get(word, "-") != "-")


def _named(phrase: Phrase) -> Phrase:
    """The part that names the things: "apples" in "3 kg of the apples"."""
    inner = phrase.of
    if inner and (not phrase.head or phrase.head in (*_WRAPPERS, *_RESTS, *_SHARES)):
        return _named(inner)
    return phrase


def _start(phrase: Phrase) -> int:
    token = phrase.number or phrase.dozen
    return token.span[0] if token else -1


def _status(phrase: Phrase) -> Status:
    if phrase.wh:
        return "asked"
    if phrase.number or phrase.dozen:
        return "given"
    if phrase.det in _VAGUE or phrase.degree or phrase.pronoun == "some":
        return "vague"
    whole = phrase.head in _RESTS or phrase.pronoun in _ECHOES or phrase.det in ("all", "both")
    if whole or phrase.det in ("the", "these", "those") or phrase.owner:
        return "rest"
    one = phrase.det in ("a", "an", "another") or phrase.name or bool(phrase.pronoun)
    return "single" if one else "vague"
