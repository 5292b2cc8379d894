"""Readings built by hand, and their traces: fixed inputs for everything after the reader."""

from dataclasses import dataclass, replace
from fractions import Fraction

from engine.choices import picked
from engine.conclude import Case, Setting
from engine.core.model import (
    Amount,
    Asked,
    Candidate,
    Clause,
    Fault,
    Number,
    Reading,
    Relation,
    Remark,
    Role,
    Step,
)
from engine.core.refusal import Span
from engine.core.trace import Trace
from engine.gate.flaw import Grounds
from engine.ledger import SAME, Ledger, Pattern, Tally

WORDS = {"twice": Fraction(2), "half": Fraction(1, 2)}
FACTS = {"minutes-in-hour": Fraction(60)}
LEDGER = Ledger({Pattern("more", "add", SAME): Tally(40, 60)})


def worth(words: str) -> tuple[Fraction, ...]:
    try:
        return (WORDS.get(words) or Fraction(words.lstrip("$")),)
    except (ValueError, ZeroDivisionError):
        return ()


class Unopposed(Case):
    """These stories test the gate and the views, so no second reader has a say."""

    verdict = Case.unvetoed


@dataclass(frozen=True)
class Story:
    text: str
    reading: Reading

    @property
    def grounds(self) -> Grounds:
        return Grounds(self.text, worth, FACTS.get)

    @property
    def candidate(self) -> Candidate:
        return self.reading.candidates[0]

    def trace(self, pick: str | None = None, ledger: Ledger = LEDGER) -> Trace:
        setting = Setting(ledger, (("words", "0" * 64),))
        return picked(Unopposed(self.reading, self.grounds, setting, None), pick or "")

    def with_candidates(self, *candidates: Candidate) -> "Story":
        return Story(self.text, replace(self.reading, candidates=candidates))


class Page:
    """Finds the spans of a story's words."""

    def __init__(self, text: str) -> None:
        self.text = text

    def at(self, words: str) -> Span:
        start = self.text.index(words)
        return start, start + len(words)

    def clause(self, words: str, role: Role, note: str = "") -> Clause:
        return Clause(self.at(words), role, note)

    def given(self, typed: str, label: str, noun: str, saying: str = "", owner: str = "") -> Amount:
        unknown = sought(label, noun, saying, owner)
        return replace(unknown, source="text", value=worth(typed)[0], span=self.at(typed))

    def story(self, *candidates: Candidate) -> Story:
        given = sorted((a for a in candidates[0].amounts if a.source == "text"), key=_start)
        numbers = tuple(
            Number(a.value, a.span, a.noun[1]) for a in given if a.span and a.value is not None
        )
        return Story(self.text, Reading(numbers, candidates[0].clauses, candidates))


def _start(amount: Amount) -> Span:
    return amount.span or (0, 0)


def sought(label: str, noun: str, saying: str = "", owner: str = "") -> Amount:
    nouns = (noun, f"{noun}s" if noun else "")
    return Amount(label, "unknown", noun=nouns, saying=saying, owner=owner, whole=bool(noun))


def _comparison() -> Story:
    page = Page(
        "Noor has 31 beads. She has 14 more beads than Eli. Eli is 9. How many beads does Eli have?"
    )
    age = page.given("9", "Eli's age", "year", "Eli is {} old", "Eli")
    return page.story(
        Candidate(
            "reading",
            amounts=(
                page.given("31", "Noor's beads", "bead", "Noor has {}", "Noor"),
                page.given("14", "the difference", "bead", "Noor has {} more than Eli"),
                sought("Eli's beads", "bead", "Eli has {}", "Eli"),
                replace(age, dimension=(("year", 1),)),
            ),
            relations=(
                Relation("difference", "sum", 0, (2, 1), page.at("14 more beads"), (1, 1), "more"),
            ),
            steps=(Step("sum", (0, 1), 2, Fraction(17), (0,), (1, -1)),),
            asked=Asked((2,), page.at("How many beads"), "Eli has {}", ("bead", "beads")),
            clauses=(
                page.clause("Noor has 31 beads", "quantity", "Noor's beads = 31"),
                page.clause("She has 14 more beads than Eli", "relation", "Noor's = Eli's + 14"),
                page.clause("Eli is 9", "quantity", "Eli's age = 9"),
                page.clause("How many beads does Eli have?", "question", "Asked: Eli's beads"),
            ),
            unneeded=(Remark("unneeded.other-thing", "9 is Eli's age, not beads.", page.at("9")),),
        )
    )


def _three_steps() -> Story:
    page = Page(
        "Mia buys 4 packs of 6 stickers. She gives 9 stickers to Ben. "
        "Zoe has twice as many stickers as Mia has now. How many stickers does Zoe have?"
    )
    each = page.given("6", "the stickers in each pack", "sticker", "Each pack holds {}")
    return page.story(
        Candidate(
            "reading",
            amounts=(
                page.given("4", "the packs", "pack", "Mia buys {}", "Mia"),
                replace(each, per="pack"),
                sought("the stickers Mia buys", "sticker", "Mia buys {}", "Mia"),
                page.given("9", "the stickers Mia gives", "sticker", "Mia gives {} to Ben", "Mia"),
                sought("Mia's stickers now", "sticker", "Mia has {}", "Mia"),
                page.given("twice", "the multiplier", ""),
                sought("Zoe's stickers", "sticker", "Zoe has {}", "Zoe"),
            ),
            relations=(
                Relation("rate", "product", 2, (0, 1), page.at("4 packs of 6"), cue="of"),
                Relation("change", "sum", 4, (2, 3), page.at("gives 9"), (1, -1), "give"),
                Relation("scale", "product", 6, (5, 4), page.at("twice as many"), cue="twice"),
            ),
            steps=(
                Step("multiply", (0, 1), 2, Fraction(24), (0,)),
                Step("sum", (2, 3), 4, Fraction(15), (1,), (1, -1)),
                Step("multiply", (5, 4), 6, Fraction(30), (2,)),
            ),
            asked=Asked((6,), page.at("How many stickers"), "Zoe has {}", ("sticker", "stickers")),
            clauses=(
                page.clause("Mia buys 4 packs of 6 stickers", "result", "4 × 6 = 24 stickers"),
                page.clause("She gives 9 stickers to Ben", "quantity", "Mia's stickers − 9"),
                page.clause(
                    "Zoe has twice as many stickers as Mia has now", "relation", "Zoe's = 2 × Mia's"
                ),
                page.clause(
                    "How many stickers does Zoe have?", "question", "Asked: Zoe's stickers"
                ),
            ),
            assumptions=(Remark("convention.starts-empty", "Mia had no stickers before."),),
        )
    )


def _vague() -> Story:
    page = Page("Ava has 12 plums. She eats a few of them. How many plums are left?")
    clauses = (
        page.clause("Ava has 12 plums", "quantity", "Ava's plums = 12"),
        page.clause("She eats a few of them", "quantity", "Ava's plums − ?"),
        page.clause("How many plums are left?", "question", "Asked: Ava's plums now"),
    )
    numbers = (Number(Fraction(12), page.at("12"), "plums"),)
    return Story(
        page.text, Reading(numbers, clauses, fault=Fault("vague_amount", page.at("a few")))
    )


def _ambiguity() -> Story:
    page = Page("Tom has 8 cards. Sam has 5 cards. He loses 2 cards. How many cards does Tom have?")

    def reading(who: str) -> Candidate:
        return Candidate(
            "reading",
            amounts=(
                page.given("8", "Tom's cards", "card", "Tom has {}", "Tom"),
                page.given("5", "Sam's cards", "card", "Sam has {}", "Sam"),
                page.given("2", f"the cards {who} loses", "card", f"{who} loses {{}}", who),
                sought(f"{who}'s cards now", "card", f"{who} has {{}} now", who),
            ),
            relations=(
                Relation(
                    "change", "sum", 3, (int(who == "Sam"), 2), page.at("loses 2"), (1, -1), "lose"
                ),
            ),
            asked=Asked((0,), page.at("How many cards"), "Tom has {}", ("card", "cards")),
            clauses=(
                page.clause("Tom has 8 cards", "quantity", "Tom's cards = 8"),
                page.clause("Sam has 5 cards", "quantity", "Sam's cards = 5"),
                page.clause("He loses 2 cards", "held", "someone's cards − 2"),
                page.clause("How many cards does Tom have?", "question", "Asked: Tom's cards"),
            ),
            choices=(Remark("pronoun.person", f"“He” is {who}", page.at("He")),),
            unneeded=(Remark("unneeded.other-owner", "5 counts Sam's cards.", page.at("5")),),
        )

    tom, sam = reading("Tom"), reading("Sam")
    assert tom.asked
    lost = Remark("unneeded.other-owner", "2 counts the cards Sam loses.", page.at("2"))
    return page.story(
        replace(
            tom,
            steps=(Step("sum", (0, 2), 3, Fraction(6), (0,), (1, -1)),),
            asked=replace(tom.asked, amounts=(3,)),
        ),
        replace(sam, unneeded=(*sam.unneeded, lost)),
    )


COMPARISON = _comparison()  # one step, with shortcuts and a number that is not needed
THREE_STEPS = _three_steps()
VAGUE = _vague()  # refused
AMBIGUITY = _ambiguity()  # refused, until `.trace(pick="A")`
STORIES = (COMPARISON, THREE_STEPS, VAGUE, AMBIGUITY)


def solve(text: str, *, pick: str | None = None, **_: object) -> Trace:
    """`engine.solve` for these stories alone; any other text is refused as unread."""
    unread = Story(text, Reading((), (), fault=Fault("unread_sentence", (0, len(text)))))
    return next((story for story in STORIES if story.text == text.strip()), unread).trace(pick)
