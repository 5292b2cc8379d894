"""Who the pronouns of a story are."""

from dataclasses import dataclass, field

from engine.readers.grammar.facts.record import Party, Role, Sort
from engine.readers.grammar.syntax.tree import Phrase
from engine.text.lexicon import Lexicon

_SEXES = dict.fromkeys(("he", "him", "his", "himself"), "male")
_SEXES |= dict.fromkeys(("she", "her", "hers", "herself"), "female")
_SPEAKERS = dict.fromkeys(("i", "me", "my", "mine", "myself"), "i")
_SPEAKERS |= dict.fromkeys(("we", "us", "our", "ours"), "we")
_SPEAKERS |= dict.fromkeys(("you", "your", "yours", "yourself"), "you")
_PLURAL = ("they", "their", "them", "themselves")
_TIMES = ("time_noun", "weekday", "month")


@dataclass
class People:
    """`unclear` is set when a pronoun could as well be another of those named together."""

    lexicon: Lexicon
    met: list[Party] = field(default_factory=list)
    subjects: list[list[Party]] = field(default_factory=list)
    sexes: dict[str, str] = field(default_factory=dict)
    unclear: bool = False

    def parties(self, phrase: Phrase, role: Role, agents: list[Party]) -> list[Party]:
        """`agents` are the subject of the clause, whom "him" never means."""
        if phrase.items:
            return [party for item in phrase.items for party in self.parties(item, role, agents)]
        if phrase.pronoun:
            others = agents if role != "owner" and phrase.pronoun in ("him", "her") else []
            return [party._replace(role=role) for party in self._meant(phrase.pronoun, others)]
        inner = phrase.of
        if inner and not phrase.head:
            return self.parties(inner, role, agents)
        if not phrase.head:
            return []
        mods = {*phrase.mods, *((inner.head, *inner.mods) if inner else ())} - {""}
        mods |= {phrase.det} & {"this", "other"} if self._sort(phrase) == "time" else set()
        sort = self._sort(phrase)
        party = Party(
            "time" if sort == "time" else role, sort, phrase.head, frozenset(mods), phrase.name
        )
        if sort == "person" and all(party[2:] != other[2:] for other in self.met):
            self.met.append(party)
        if phrase.owner and sort != "person":
            return [party, *self.parties(phrase.owner, "owner", agents)]
        return [party]

    def note_subject(self, agents: list[Party]) -> None:
        if agents:
            self.subjects.append(agents)

    def _sort(self, phrase: Phrase) -> Sort:
        lexicon, head = self.lexicon, phrase.head
        if any(lexicon.has(name, head) for name in _TIMES) and head not in lexicon.names:
            return "time"
        labelled = lexicon.has("label_noun", head)
        human = lexicon.nouns.class_of(head) == "person" and not lexicon.has("not_a_person", head)
        return "person" if (phrase.name and not labelled) or human else "other"

    def _meant(self, pronoun: str, others: list[Party]) -> list[Party]:
        if pronoun in _SPEAKERS:
            return [Party("agent", "person", _SPEAKERS[pronoun], named=True)]
        if pronoun in _PLURAL:
            several = next((group for group in reversed(self.subjects) if len(group) > 1), None)
            named = [party for party in self.met if party.named]
            return several or (named if len(named) > 1 else [*self.subjects[-1:], []][0])
        if pronoun in ("it", "its"):
            things = (p for group in reversed(self.subjects) for p in group if p.sort == "other")
            return [thing] if (thing := next(things, None)) else []
        if sex := _SEXES.get(pronoun):
            return self._one(sex, others)
        return []

    def _one(self, sex: str, not_these: list[Party]) -> list[Party]:
        barred = {party.head for party in not_these}
        for group in (*reversed(self.subjects), *([party] for party in reversed(self.met))):
            fitting = [
                party
                for party in group
                if party.sort == "person"
                and party.head not in barred
                and party.head not in _SPEAKERS
                and self._sex(party) in (sex, "")
            ]
            # "His sister gave him 3. How many does he have?" goes on with the one who was "he".
            known = [party for party in self.met if self.sexes.get(party.head) == sex]
            if fitting and not fitting[0].named and known and known[0].head not in barred:
                return known[:1]
            if fitting:
                self.unclear |= len(fitting) > 1
                self.sexes[fitting[0].head] = sex
                return fitting[:1]
        return [Party("agent", "person", sex)]

    def _sex(self, party: Party) -> str:
        lexicon = self.lexicon
        for sex in ("male", "female"):
            if any(lexicon.has(sex, word) for word in (party.head, *party.mods)):
                return sex
        usual = lexicon.names.get(party.head, "").replace("either", "")
        return self.sexes.get(party.head) or usual
