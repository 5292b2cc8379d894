"""The problems offered as examples and in the gallery.

`answer` is what each claims to come to (None: it is refused). The screen never shows it: every
problem is derived when it is opened, and a test holds the engine to these claims.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Example:
    title: str
    text: str
    answer: str | None


@dataclass(frozen=True, slots=True)
class Pair:
    title: str
    lesson: str
    first: Example
    second: Example


def _pair(
    title: str, lesson: str, frame: str, first: tuple[str, str], second: tuple[str, str | None]
) -> Pair:
    """`first` and `second` are the words that fill the frame, each with the answer it gives."""
    one, other = (Example(title, frame.format(words), answer) for words, answer in (first, second))
    return Pair(title, lesson, one, other)


EXAMPLES = (
    Example(
        "“More” that means subtract",
        "Noor has 31 beads. She has 14 more beads than Eli. Eli is 9 years old. "
        "How many beads does Eli have?",
        "17",
    ),
    Example(
        "Taking away",
        "Omar had 42 marbles. He gave 15 marbles to Lucy. How many marbles does Omar have now?",
        "27",
    ),
    Example(
        "The start is unknown",
        "Priya had some stamps. She bought 12 more stamps. Now she has 40 stamps. "
        "How many stamps did she have at first?",
        "28",
    ),
    Example(
        "Parts and a whole",
        "There are 28 children in a class. 13 of them are boys. The rest are girls. "
        "How many girls are there?",
        "15",
    ),
    Example(
        "Equal groups",
        "A baker has 6 trays. Each tray holds 8 muffins. How many muffins are there in all?",
        "48",
    ),
    Example(
        "Sharing",
        "Four friends share 36 grapes equally. How many grapes does each friend get?",
        "9",
    ),
    Example(
        "Times as many",
        "Kofi has 24 cards. He has three times as many cards as Ida. How many cards does Ida have?",
        "8",
    ),
    Example(
        "A fraction of an amount",
        "Lena has 20 balloons. 3/4 of the balloons are red. How many balloons are red?",
        "15",
    ),
    Example(
        "Money",
        "Sam has $20. He buys 3 notebooks for $4 each. How much money does he have left?",
        "8",
    ),
    Example(
        "Several steps",
        "Mia has 4 packs of stickers. Each pack has 6 stickers. She gives 9 stickers to Ben. "
        "How many stickers does Mia have left?",
        "15",
    ),
    Example(
        "A vague amount",
        "Ava has 12 plums. She eats a few plums. How many plums does she have left?",
        None,
    ),
    Example(
        "Who is “he”?",
        "Tom and Jack each have 8 cards. He loses 2 cards. How many cards does Tom have now?",
        None,
    ),
    Example(
        "An impossible story",
        "Ben has 5 apples. He eats 8 apples. How many apples does he have left?",
        None,
    ),
    Example(
        "A missing number",
        "Rosa had some shells. She found 7 more shells. How many shells does Rosa have now?",
        None,
    ),
)

PAIRS = (
    _pair(
        "Exact or vague",
        "“Some” is not a number.",
        "Ava has 12 plums. She eats {} plums. How many plums does she have left?",
        ("5", "7"),
        ("some", None),
    ),
    _pair(
        "Who has more",
        "The same keyword adds in one and subtracts in the other.",
        "Noor has 31 beads. {}. How many beads does Eli have?",
        ("Eli has 14 more beads than Noor", "45"),
        ("Noor has 14 more beads than Eli", "17"),
    ),
    _pair(
        "A name or a pronoun",
        "“He” could be either boy.",
        "Tom and Jack each have 8 cards. {} loses 2 cards. How many cards does Tom have now?",
        ("Tom", "6"),
        ("He", None),
    ),
    _pair(
        "Whose change",
        "One child's find is not the other's.",
        "Beth has 21 shells. Max has 16 shells. {} finds 7 more shells. "
        "How many shells does Beth have now?",
        ("Beth", "28"),
        ("Max", "21"),
    ),
    _pair(
        "Possible or not",
        "Nobody can eat more than there is.",
        "Ben has 5 apples. He eats {} apples. How many apples does he have left?",
        ("3", "2"),
        ("8", None),
    ),
    _pair(
        "Which way they go",
        "The verb says who ends up with them.",
        "Ravi has 18 stickers. He {} Jo. How many stickers does Ravi have now?",
        ("gives 6 stickers to", "12"),
        ("takes 6 stickers from", "24"),
    ),
    _pair(
        "Did or might",
        "What may happen cannot be counted.",
        "Zoe has 9 pencils. She {} 4 more pencils. How many pencils does she have now?",
        ("buys", "13"),
        ("might buy", None),
    ),
    _pair(
        "A veto",
        "The grammar misreads “came”. The learned reader does not, so neither is believed.",
        "A museum had 300 visitors in May. It had 3 times as many in July. "
        "How many visitors {} in July?",
        ("did it have", "900"),
        ("came", None),
    ),
    _pair(
        "Asked about someone else",
        "The story says nothing of Leo.",
        "Ana has 6 kites. She makes 3 more kites. How many kites does {} have?",
        ("Ana", "9"),
        ("Leo", None),
    ),
)
