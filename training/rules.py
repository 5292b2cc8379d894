"""Multiplies the bank by rule. Each epoch sees every problem changed afresh."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from random import Random

from engine.readers.learned.words import OPERATORS, TAGS, Word, sentences_of
from engine.text.lexicon import load_lexicon
from engine.text.problem import problem_of
from engine.working.sources import Sources
from training.examples import Example

Sentence = list[Word]
_NAME, _NUMBER = TAGS.index("#name"), TAGS.index("#number")
_OWNING = {TAGS.index(sense) for sense in ("have", "get", "make", "do")}
_STATES = {TAGS.index(sense) for sense in ("have", "cost", "be")}
_GAINS = {TAGS.index(sense) for sense in ("get", "make")}
_OF_A_TIME = {"did", "was", "were", "had", "will", "ago", "old", "older", "than", "need", "to"}
_THINGS = {TAGS.index(kind) for kind in ("object", "food", "animal")}
_POINTING = {
    *("he", "she", "they", "it", "his", "her", "their", "him", "them", "its", "that", "this"),
    *("then", "now", "after", "later", "more", "another", "other", "also", "left", "rest", "these"),
    *("still", "too", "but", "so", "those", "of", "each", "than", "as"),
}
_EVERYONE = {"they", "together", "altogether", "both", "everyone", "we", "there", "average"}
_VAGUE = (("some",), ("several",), ("a", "few"), ("many",), ("a", "lot", "of"), (), ())
_INSTRUCTIONS = (
    "Draw a picture to help you.", "Write a number sentence.", "Use a bar model.",
    "Check your answer.", "Write an equation and solve it.", "Label your answer.",
    "Explain how you know.", "Use a number line to show your jumps.", "Circle the key words.",
    "Estimate first.", "Remember the units.", "Write your answer in a full sentence.",
)  # fmt: skip
_SPARE = 1000  # the figure that an added sentence brings


class Rules:
    def __init__(self, examples: Sequence[Example], random: Random) -> None:
        self.random = random
        self.spare = [
            sentence
            for example in examples
            for sentence in _story(example)[:1]
            if len(sentence) < 14 and len(_figures(sentence)) <= 1 and not _points(sentence)
        ]
        self.things = [
            noun for sentence in self.spare for noun in (_counted(sentence),) if noun is not None
        ]
        lexicon = load_lexicon()
        problems = (problem_of(f"{text} How?", lexicon) for text in _INSTRUCTIONS)
        self.instructions = [sentences_of(Sources(p, lexicon))[0] for p in problems]
        self.rules: tuple[tuple[float, Callable[[Example], Example | None]], ...] = (
            (0.30, self.drop_the_now),
            (0.30, self.drop_the_more),
            (0.30, self.swap_facts),
            (0.10, self.add_a_rival_owner),
            (0.15, self.add_a_rival_thing),
            (0.06, self.add_an_aside),
            (0.03, self.blur_a_number),
            (0.01, self.ask_about_a_stranger),
            (0.004, self.drop_the_question),
            (0.16, self.move_a_fact_into_the_question),
            (0.03, self.add_an_instruction),
            (0.04, self.drop_the_marks),
        )

    def vary(self, example: Example) -> Example:
        for chance, rule in self.rules:
            if self.random.random() < chance:
                example = rule(example) or example
        return example

    def drop_the_now(self, example: Example) -> Example | None:
        """ "How many does she have?" asks about the end of the story, with "now" or without."""
        words = [word.text for word in _question(example)]
        present = {"does", "do", "has", "are"}.intersection(words) and _OF_A_TIME.isdisjoint(words)
        state = {"have", "has", "got", "there", "in", "on"}.intersection(words)
        remainder = any(OPERATORS[step[2]] not in "+-*" for step in example.steps)
        cues = {"now"} if remainder or "have" not in words else {"now", "left", "altogether"}
        if not (present and state and example.steps):
            return None
        sentences = [[w for w in s if not (w.asked and w.text in cues)] for s in example.sentences]
        return replace(example, sentences=sentences)

    def drop_the_more(self, example: Example) -> Example | None:
        """ "She buys 5 more pens" and "she buys 5 pens" add the same."""

        def plain(sentence: Sentence) -> Sentence:
            texts = [word.text for word in sentence]
            gains = any(word.tags[0] in _GAINS for word in sentence[:4])
            if not gains or "than" in texts or "more" not in texts[1:-1] or sentence[-1].asked:
                return sentence
            at = texts.index("more")
            counted = sentence[at - 1].figure >= 0 and sentence[at + 1].tags[1]
            return [*sentence[:at], *sentence[at + 1 :]] if counted else sentence

        return replace(example, sentences=[*map(plain, example.sentences)])

    def swap_facts(self, example: Example) -> Example | None:
        story = _story(example)
        free = [_is_state(sentence) and not _points(sentence) for sentence in story]
        places = [at for at in range(len(story) - 1) if free[at] and free[at + 1]]
        if not places or any(w.text in ("he", "she", "it") for s in example.sentences for w in s):
            return None
        at, sentences = self.random.choice(places), list(example.sentences)
        sentences[at : at + 2] = story[at + 1], story[at]
        return replace(example, sentences=sentences)

    def add_a_rival_owner(self, example: Example) -> Example | None:
        """ "Zoe has 9 pens", where the question is about Tom's."""
        story, question = _story(example), _question(example)
        names = {word.lemma for word in question if word.tags[0] == _NAME}
        owned = [s for s in story if _is_owning(s) and s[0].lemma in names]
        if not owned or any(word.text in _EVERYONE for word in question):
            return None
        rival = _respelled(self.random.choice(owned))
        rival[0] = rival[0]._replace(text=self.random.choice(("john", "mary", "alex")), lemma="*")
        pointed = any(word.text in ("he", "she", "his", "her") for word in question)
        return _inserted(example, rival, 0 if pointed else self.random.choice((0, len(story))))

    def add_a_rival_thing(self, example: Example) -> Example | None:
        """ "Tom has 9 kites", where the question is about his pens."""
        story, asked = _story(example), _lemmas(_question(example))
        places = [at for at, s in enumerate(story) if (n := _counted(s)) and n.lemma in asked]
        thing = self.random.choice(self.things)
        if not places or thing.lemma in _lemmas(*example.sentences):
            return None
        at = self.random.choice(places)
        noun = _counted(story[at])
        if not noun or _figures(story[at])[1:] or any(w.text == "more" for w in story[at]):
            return None
        rival = [thing if word is noun else word for word in _respelled(story[at])]
        if self.random.random() < 0.5:
            return _inserted(example, rival, len(story))
        # "Tom has 5 pens and 9 kites."
        end = story[at].index(noun) + 1
        pair = rival[end - 2 : end]
        start = end if self.random.random() < 0.5 else end - 2
        added = [Word("and"), *pair] if start == end else [*pair, Word("and")]
        sentences = list(example.sentences)
        sentences[at] = [*story[at][:start], *added, *story[at][start:]]
        elided = any(_figures(s) and not _counted(s) for s in story[at + 1 :])
        return None if elided else replace(example, sentences=sentences)

    def add_an_aside(self, example: Example) -> Example | None:
        aside, story = self.random.choice(self.spare), _story(example)
        nouns = {word.lemma for word in _question(example) if word.tags[1]}
        if not nouns & _lemmas(*story) or _lemmas(aside) & _lemmas(*example.sentences) - {"have"}:
            return None
        return _inserted(example, _respelled(aside), self.random.choice((0, len(story))))

    def blur_a_number(self, example: Example) -> Example | None:
        needed = {amount for step in example.steps for amount in step[:2]}
        words = [word for sentence in example.sentences for word in sentence]
        lone = [
            word
            for word in words
            if ("figure", word.figure) in needed
            and word.tags[0] == _NUMBER
            and word.text != "one"
            and sum(other.lemma == word.lemma for other in words) == 1
        ]
        if not lone or len(_figures(words)) < 2:
            return None
        lost = self.random.choice(lone)
        vague = [Word(text, asked=lost.asked) for text in self.random.choice(_VAGUE)]
        sentences = [
            [v for w in s for v in (vague if w is lost else [w])] for s in example.sentences
        ]
        return Example(sentences, example.constants, [], None)

    def ask_about_a_stranger(self, example: Example) -> Example | None:
        question = _question(example)
        names = [word for word in question if word.tags[0] == _NAME]
        if len(names) != 1 or _figures(question) or names[0].lemma not in _lemmas(*_story(example)):
            return None
        stranger = names[0]._replace(lemma="?")
        sentences = [[stranger if w is names[0] else w for w in s] for s in example.sentences]
        return Example(sentences, example.constants, [], None)

    def drop_the_question(self, example: Example) -> Example | None:
        story = _story(example)
        if not _figures(word for sentence in story for word in sentence):
            return None
        # With nothing asked, the last sentence is taken for the question.
        last = [word._replace(asked=True) for word in story[-1]]
        return Example([*story[:-1], last], example.constants, [], None)

    def move_a_fact_into_the_question(self, example: Example) -> Example | None:
        story, rest = _story(example), example.sentences[len(_story(example)) :]
        if not story or len(rest) != 1 or not rest[0][0].asked or rest[0][-1].text != "?":
            return None
        # A first fact can move too, if nothing after it leans on its place.
        first = len(story) > 1 and not _points(story[0]) and self.random.random() < 0.3
        first = first and _is_state(story[0]) and not any(map(_points, story[1:]))
        at = 0 if first else len(story) - 1
        fact = [word for word in story[at] if word.text not in (".", "!")]
        if not _figures(fact) or fact[0].text in ("then", "if", "but", "so") or len(fact) < 4:
            return None
        if self.random.random() < 0.6:
            comma = [Word(",")] * (self.random.random() < 0.7)
            question = [Word("if"), *fact, *comma, *rest[0]]
        else:
            asked = [word._replace(asked=True) for word in (Word("if"), *fact)]
            question = [*rest[0][:-1], *asked, rest[0][-1]]
        return replace(example, sentences=[*story[:at], *story[at + 1 :], question])

    def add_an_instruction(self, example: Example) -> Example | None:
        return _inserted(example, self.random.choice(self.instructions), len(example.sentences))

    def drop_the_marks(self, example: Example) -> Example | None:
        sentences = [[w for w in s if w.text not in (",", "?")] for s in example.sentences]
        return replace(example, sentences=sentences)


def _story(example: Example) -> list[Sentence]:
    sentences = example.sentences
    return sentences[: next(at for at, s in enumerate(sentences) if any(w.asked for w in s))]


def _question(example: Example) -> Sentence:
    return [word for sentence in example.sentences[len(_story(example)) :] for word in sentence]


def _figures(words: Iterable[Word]) -> list[Word]:
    return [word for word in words if word.figure >= 0]


def _lemmas(*sentences: Sentence) -> set[str]:
    return {word.lemma for sentence in sentences for word in sentence} - {""}


def _points(sentence: Sentence) -> bool:
    return any(word.text in _POINTING for word in sentence)


def _is_state(sentence: Sentence) -> bool:
    opening = sentence[:4]
    return any(w.tags[0] in _STATES or w.text in ("is", "are") for w in opening) and not any(
        w.text in ("had", "was", "were") for w in opening
    )


def _is_owning(sentence: Sentence) -> bool:
    named = [word.tags[0] == _NAME for word in sentence]
    plain = len(sentence) > 3 and sentence[1].tags[0] in _OWNING and not _points(sentence)
    return plain and named[0] and sum(named) == 1 and len(_figures(sentence)) == 1


def _counted(sentence: Sentence) -> Word | None:
    """The plural noun that directly follows the sentence's first number."""
    at = next((at for at, word in enumerate(sentence[:-2]) if word.figure >= 0), None)
    if at is None or sentence[at].tags[0] != _NUMBER:
        return None
    noun, following = sentence[at + 1 : at + 3]
    plural = noun.text.endswith("s") and noun.tags[1] in _THINGS
    return noun if plural and following.text != "of" else None


def _respelled(sentence: Sentence) -> Sentence:
    return [w._replace(figure=_SPARE, lemma="#") if w.figure >= 0 else w for w in sentence]


def _inserted(example: Example, sentence: Sentence, at: int) -> Example:
    return replace(example, sentences=[*example.sentences[:at], sentence, *example.sentences[at:]])
