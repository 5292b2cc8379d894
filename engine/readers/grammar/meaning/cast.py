"""The people and things mentioned so far, and what a pronoun can stand for."""

from collections.abc import Callable
from itertools import pairwise

from engine.core.refusal import CannotRead
from engine.readers.grammar.story.entities import Entity, listed
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.syntax.tree import Phrase, Prep

NAME_GENDER = "default.name-gender"
_SEXES = {
    **dict.fromkeys(("he", "him", "his", "himself"), "male"),
    **dict.fromkeys(("she", "her", "hers", "herself"), "female"),
}
_SPEAKERS = {
    **dict.fromkeys(("i", "me", "my", "myself", "mine"), "I"),
    **dict.fromkeys(("you", "your", "yourself", "yours"), "you"),
    **dict.fromkeys(("we", "us", "our", "ours"), "we"),
}
THEY = ("they", "them", "their", "themselves", "theirs")
_OBJECT_FORMS = ("him", "her", "them")
Group = tuple[Entity, ...]


class Cast:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.seen: list[Entity] = []
        self.subjects: list[Group] = []
        self._aliases: dict[Entity, Entity] = {}
        # Whom "he" and "she" last meant, and how many subjects had been met by then.
        self._bound: dict[str, tuple[Entity, int]] = {}
        self._resolved: dict[tuple[int, int], Group] = {}

    def entities(self, phrase: Phrase, subject: Group = ()) -> Group:
        """What a phrase refers to. "Him" is never the `subject` of its own clause."""
        if phrase.items:
            group = tuple(
                e
                for item in phrase.items
                for e in self.entities(item._replace(owner=_owner_in_list(item, phrase)), subject)
            )
            self.story.list_spans.setdefault(group, phrase.span)
            return group
        if phrase.pronoun:
            if phrase.span not in self._resolved:
                self._resolved[phrase.span] = self._pronoun(phrase, subject)
            return self._resolved[phrase.span]
        if phrase.of and not phrase.head and not phrase.unit and not phrase.number:
            return self.entities(phrase.of, subject)
        return (self._described(phrase),)

    def note_subject(self, group: Group) -> None:
        if group:
            self.subjects.append(group)

    def _described(self, phrase: Phrase) -> Entity:
        lexicon = self.story.lexicon
        head, mods = (
            phrase.head or phrase.unit,
            {m for m in phrase.mods if not lexicon.has("idle_modifier", m)},
        )
        owner = self.entities(phrase.owner) if phrase.owner else ()
        if owner and owner[0].mods and lexicon.has("time_noun", owner[0].head):
            mods |= owner[0].mods  # "last year's fair" is not "this year's"
        if phrase.of and not phrase.name:
            inner = self.entities(phrase.of) if not phrase.of.pronoun else ()
            mods |= {word for entity in inner for word in entity.words}
        for post in phrase.posts:
            if (
                isinstance(post, Prep)
                and post.obj
                and post.prep in ("with", "from")
                and post.obj.head
                and not post.obj.numbered
            ):
                mods.add(post.obj.head)
        if phrase.name and any(mod.isdigit() for mod in phrase.mods):
            self.story.name_only(phrase.span, "it is a name, not an amount")
        if phrase.det == "another":
            mods.add("other")
        if phrase.number and phrase.number.value == 1 and not head and phrase.mods:
            self.story.name_only(phrase.number.span, "it only stands for the noun")
        if phrase.det in ("this", "that") and head in (
            "week",
            "month",
            "year",
            "season",
            "weekend",
            "term",
        ):
            mods.add("this")
        if head == "other":
            head, mods = "", mods | {"other"}
        if head in ("", "one"):
            head = self._omitted_head(phrase, bool(owner))
        person = (
            phrase.name
            or lexicon.nouns.class_of(head) == "person"
            or any(lexicon.has(kind, head) for kind in ("title", "male", "female"))
        ) and (phrase.name or not lexicon.has("not_a_person", head))
        if phrase.name and (
            any(m.isdigit() or len(m) == 1 for m in phrase.mods)
            or (
                head not in lexicon.names
                and (
                    phrase.det
                    or (
                        phrase.mods
                        and not lexicon.has("title", phrase.mods[0])
                        and phrase.mods[0] not in lexicon.names
                        and head in lexicon.nouns
                    )
                )
            )
        ):
            person = False
        titled = phrase.mods or lexicon.has("title", head)
        described = (*phrase.mods[:1], head) if not phrase.name or titled else ()
        described += (phrase.size.head,) if phrase.name and phrase.size else ()
        sex = next(
            (s for s in ("male", "female") for word in described if lexicon.has(s, word)), ""
        )
        entity = Entity(
            head,
            frozenset(mods),
            owner[0].head if owner else "",
            phrase.name,
            person,
            phrase.plural,
            sex,
            self._text(phrase, owner),
        )
        if phrase.name and phrase.size:
            self._aliases[self._described(phrase.size)] = entity
        entity = self._aliases.get(entity, entity)
        known = next((e for e in self.seen if e == entity and e.plural == entity.plural), None)
        if known is None:
            self.seen.append(entity)
        return known if known and known.name else entity

    def _omitted_head(self, phrase: Phrase, owned: bool) -> str:
        """ "The second" and "her sister's" take the noun of an earlier phrase of that shape."""
        for entity in reversed(self.seen):
            if (
                (entity.owner and not entity.person)
                if owned
                else (entity.mods and not entity.name and not self._is_time(entity))
                or (
                    entity.mods
                    and phrase.mods
                    and self._is_time(entity)
                    and entity.mods & {"first", "second", "third"}
                )
            ):
                return entity.head
        if phrase.number or phrase.det or phrase.mods:
            return phrase.head or "one"
        raise CannotRead("unclear_reference", phrase.span)

    def _text(self, phrase: Phrase, owner: Group) -> str:
        end = phrase.posts[0].span[0] if phrase.posts else phrase.span[1]
        text = self.story.quote((phrase.span[0], end)).rstrip(",").replace(" 's", "'s")
        if phrase.name:
            return text.title() if text.islower() or text.isupper() else text
        first, _, rest = text.partition(" ")
        if phrase.owner and phrase.owner.pronoun in _SEXES and owner[0].name:
            return f"{owner[0].text}'s {rest}"
        if first.lower() in ("a", "an") and not phrase.size:
            return f"the {rest}"
        keeps_capital = (
            (phrase.owner and phrase.owner.name)
            or self.story.lexicon.has("weekday", phrase.head)
            or self.story.lexicon.has("month", phrase.head)
        )
        return text if keeps_capital and not phrase.det else text[:1].lower() + text[1:]

    def _pronoun(self, phrase: Phrase, subject: Group) -> Group:
        word = phrase.pronoun
        if word in _SPEAKERS:
            return (
                Entity(
                    _SPEAKERS[word].lower(),
                    person=True,
                    plural=word in ("we", "us", "our"),
                    text=_SPEAKERS[word],
                ),
            )
        barred = subject if word in _OBJECT_FORMS and self.story.quote(phrase.span) else ()
        if word in _SEXES:
            return (self._he_or_she(phrase, barred),)
        if word in THEY:
            return self._they(barred)
        if word in ("it", "its", "itself"):
            things = [
                e
                for group in self.subjects
                for e in group
                if not e.person and not e.plural and e not in subject
            ]
            if not things and not subject:
                # A diner or a baker's may be a place, and "it" then shows that it is.
                things = [
                    e
                    for g in self.subjects
                    for e in g
                    if self.story.lexicon.has("person_or_place", e.head)
                ]
            things = things or [
                e
                for e in self.seen
                if not e.person and not e.plural and e not in subject and not self._is_time(e)
            ]
            together = next((g for g in self.subjects[::-1] if things and things[-1] in g), ())
            options = [e for e in together if e in things]
            if len(options) > 1:
                return (
                    self.story.choose(
                        "pronoun", phrase.span, options, lambda e: f"“it” is {e.text}"
                    ),
                )
            return (things[-1],) if things else (Entity("it", text="it"),)
        if word in ("everyone", "everybody", "someone", "somebody", "anyone"):
            return (Entity(word, person=True, text=word),)
        raise CannotRead("unread_phrase", phrase.span)

    def _compared_with(self, people: Group) -> Group:
        """After "Al has 3 more than Bo, and Cy has 2 fewer than Bo", "they" are all three."""
        standards = {b.word for a, b in pairwise(self.story.tokens) if a.word in ("than", "as")}
        named = (e for e in self.seen if e.name and e.person and e.head in standards)
        return tuple(dict.fromkeys(e for e in named if e not in people))

    def _is_time(self, entity: Entity) -> bool:
        return any(
            self.story.lexicon.has(kind, entity.head) for kind in ("time_noun", "weekday", "month")
        )

    def _they(self, barred: Group) -> Group:
        subjects = [group for group in self.subjects if group != barred]
        people = tuple(
            dict.fromkeys(e for group in subjects for e in group if e.person and not e.plural)
        )
        for group in reversed(subjects):
            if len(group) > 1 and all(person in group for person in people):
                return group
            if group[0].plural and group[0].person and len(people) < 2:
                return group
        if len(people) > 1:
            return (*people, *self._compared_with(people))
        others = [e for e in self.seen if e.person and e not in people and e not in barred]
        if people and others:
            return (*people, *others)
        singles = tuple(dict.fromkeys(e for group in subjects for e in group))
        return singles or (Entity("they", person=True, plural=True, text="they"),)

    def _he_or_she(self, phrase: Phrase, barred: Group) -> Entity:
        sex = _SEXES[phrase.pronoun]
        taken = [bound for other, (bound, _) in self._bound.items() if other != sex]

        def fitting(entities: list[Entity]) -> list[Entity]:
            singles = (
                e for e in dict.fromkeys(entities) if not e.plural and e.head not in ("i", "you")
            )
            return [
                e
                for e in singles
                if e.person and e not in barred and e not in taken and e.sex in ("", sex)
            ]

        bound, since = self._bound.get(sex, (None, 0))
        options = fitting([e for group in self.subjects[since:] for e in group])
        if bound and bound not in barred:
            # "His dad" is introduced through him, so "he" goes on meaning the same person.
            options = [bound, *(e for e in options if e != bound and e.name)]
        if (
            self.subjects
            and self._follows_its_subject(phrase)
            and len(last := fitting(list(self.subjects[-1]))) == len(self.subjects[-1]) == 1
        ):
            options = last
        anchored = [
            e
            for e in options
            if not (
                e.owner
                and any(
                    o.head == e.owner and not any(o in g and e in g for g in self.subjects[-1:])
                    for o in options
                )
            )
        ]
        if (
            bound
            and self.subjects
            and bound in self.subjects[-1]
            and phrase.pronoun in ("he", "she")
            and len(pair := fitting(list(self.subjects[-1]))) > 1
        ):
            anchored = pair
        if (
            self.subjects
            and len(last := fitting(list(self.subjects[-1]))) == 1
            and self.story.quote(phrase.span).lower()
            in ("his", "her", "hers", "himself", "herself")
            and not barred
            and self._in_same_sentence(last[0], phrase)
            and not (bound and last[0].owner == bound.head and self._opens_a_clause(phrase))
        ):
            anchored = last
        anchored = self._either_of_a_pair(fitting, phrase) or anchored
        anchored += [
            e for e in fitting(self._owners_of_the_like(phrase)) if e not in anchored and anchored
        ]
        options = self._by_name(anchored or options, sex, phrase) or self._by_name(
            fitting(self.seen), sex, phrase
        )
        if not options:
            animals = [
                e
                for group in self.subjects
                for e in group
                if not e.plural
                and e not in barred
                and self.story.lexicon.nouns.class_of(e.head) == "animal"
            ]
            word = "he" if sex == "male" else "she"
            options = (
                animals[-1:]
                or fitting(self.seen)[:1]
                or self._named_later(phrase, sex)
                or [Entity(word, person=True, sex=sex, text=word)]
            )
        typed = self.story.quote(phrase.span)
        if len(options) > 1 and any({*options} <= {*group} for group in self.subjects):
            self.story.either = phrase.span
        chosen = self.story.choose(
            "pronoun", phrase.span, options, lambda e: f"“{typed}” is {listed((e,))}"
        )
        self._bound[sex] = (chosen, len(self.subjects))
        return chosen

    def _either_of_a_pair(
        self, fitting: Callable[[list[Entity]], list[Entity]], phrase: Phrase
    ) -> list[Entity]:
        """After "Ida and her aunt each…", a later sentence's "her" may be either."""
        last = next((g for g in self.subjects[::-1] if any(e.person for e in g)), ())
        pair = fitting(list(last))
        later = not any(self._in_same_sentence(entity, phrase) for entity in last)
        return pair if len(pair) > 1 and later else []

    def _owners_of_the_like(self, phrase: Phrase) -> list[Entity]:
        """Once both have a tower, "her tower" may be that of whoever is usually "she"."""
        story = self.story
        noun = next((t.word for t in story.tokens if t.span[0] >= phrase.span[1]), "")
        owners = {e.owner for e in self.seen if e.head == noun and e.owner}
        usual = story.lexicon.names.get
        sex = _SEXES[phrase.pronoun]
        if self.subjects and any(usual(e.head) == sex for e in self.subjects[-1]):
            return []
        return [
            e for e in self.seen if e.head in owners and usual(e.head) == sex and len(owners) > 1
        ]

    def _opens_a_clause(self, phrase: Phrase) -> bool:
        """In "Her aunt is 40, and her uncle is 45", both are relatives of one person."""
        return self.story.text[: phrase.span[0]].rstrip().endswith((" and", " but", ","))

    def _follows_its_subject(self, phrase: Phrase) -> bool:
        """In "After Ben bought 3, he had…", "he" carries on the subject of its own sentence."""
        last = self.subjects[-1][0]
        before = self.story.text[: phrase.span[0]]
        sentence = before[max(before.rfind(". "), before.rfind("? ")) + 1 :].lower().split()
        others = [e for e in self.seen if e.person and e != last and e.head in sentence]
        return (
            phrase.pronoun in ("he", "she")
            and last.head in sentence
            and not others
            and ("him" if phrase.pronoun == "he" else "her") not in sentence[2:]
            and sentence[0] in ("after", "when", "once", "before", "if")
        )

    def _named_later(self, phrase: Phrase, sex: str) -> list[Entity]:
        """In "After she paid, Heidi had £30", the name comes after the pronoun."""
        later = [
            t
            for t in self.story.tokens
            if t.span[0] > phrase.span[0]
            and (
                (
                    t.word in self.story.lexicon.names
                    and (t.capital or t.word not in self.story.lexicon.closed)
                )
                or (t.capital and not self.story.lexicon.knows(t.word))
            )
        ]
        sentence_end = self.story.text.find(". ", phrase.span[0])
        if not later or -1 < sentence_end < later[0].span[0]:
            return []
        return list(self.entities(Phrase(later[0].span, later[0].word, name=True)))

    def _in_same_sentence(self, entity: Entity, phrase: Phrase) -> bool:
        before = self.story.text[: phrase.span[0]]
        sentence = before[max(before.rfind(". "), before.rfind("? ")) + 1 :].lower()
        return entity.head in sentence

    def _by_name(self, options: list[Entity], sex: str, phrase: Phrase) -> list[Entity]:
        """Drop those whose given name usually takes the other pronoun, if the ledger allows."""
        names = self.story.lexicon.names
        usual = {
            e: names.get(min(e.words & names.keys(), default=""), "either")
            if e.name and not e.sex
            else "either"
            for e in options
        }
        kept = [e for e in options if usual[e] in ("either", sex)]
        others = [
            e
            for e in self.seen
            if e.person and not e.plural and e not in options and e.sex in ("", sex)
        ]
        if (
            len(kept) == len(options)
            or NAME_GENDER not in self.story.defaults
            or not (kept or others)
        ):
            return options
        for entity in options:
            if entity not in kept:
                other = "she" if sex == "male" else "he"
                text = f"{entity.text} is taken to be “{other}”, as is usual for that name."
                self.story.assume(NAME_GENDER, text, phrase.span)
        return kept


def _owner_in_list(item: Phrase, listing: Phrase) -> Phrase | None:
    """In "his aunt and uncle", both are his."""
    bare = not (item.det or item.name or item.pronoun or item.number)
    return item.owner or listing.owner or (listing.items[0].owner if bare else None)
