"""Reads the statements that a teacher types: `3 x 28 = 84; 84 / 16`, `2/5 of 30`.

statement  [label "=" | label ":"] side ("=" side)*
side       sum (":" sum)* [rounding | "r" number]
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from engine.core import limits
from engine.core.refusal import NotAWorking
from engine.working.lexemes import Lexeme, lexemes
from engine.working.tree import Leaf, Node, Operation, Operator

EXAMPLE = "Write it like 46 − 19, or 3 × 28 = 84; 84 ÷ 7."
_SUMS: dict[str, Operator] = {"+": "+", "plus": "+", "add": "+"}
_SUMS |= dict.fromkeys(("-", "minus", "take", "subtract"), "-")
_PRODUCTS: dict[str, Operator] = dict.fromkeys(("/", "÷", "divided", "shared", "over"), "/")
_PRODUCTS |= dict.fromkeys(("*", "times", "multiplied", "of", "lots", "groups"), "*")
_PRODUCTS |= {"mod": "rem"}
_OF_A_DIVISION: dict[str, Operator] = {"up": "up", "ceil": "up", "down": "down", "floor": "down"}
_OF_A_DIVISION |= {"rem": "rem", "remainder": "rem"}
_OF_A_LIST: dict[str, Operator] = {"gcd": "gcd", "gcf": "gcd", "hcf": "gcd", "lcm": "lcm"}
_OF_A_LIST |= {"max": "max", "min": "min", "most": "most", "least": "least"}
_OF_A_LIST |= {"round": "round", "ratio": "ratio", "pair": "pair"}
_MULTIPLIERS = {"twice": 2, "double": 2, "triple": 3}
_PLACES = {"whole": 1, "ten": 10, "hundred": 100, "thousand": 1000}
_PLACES_AFTER_POINT = {"tenth": 10, "hundredth": 100, "cent": 100, "penny": 100}
_BREAKS = (";", ",", ".", "then", "so", "and")
_ROUNDING = ("round", "rounded", "rounds", "rounding")
_RESERVED = {*_SUMS, *_PRODUCTS, *_BREAKS, *_ROUNDING, "r", "rem", "remainder", "to", "percent"}
_END = Lexeme("", "")


@dataclass(frozen=True, slots=True)
class Side:
    """`remainder` is the 1 of "7 r 1". `worded` says that a unit or a noun was written in it."""

    node: Node
    remainder: Fraction | None = None
    worded: bool = False


Statement = tuple[Side, ...]


@dataclass(frozen=True, slots=True)
class Context:
    """What the problem settles: which "a/b" are fractions, and which words only name things."""

    values: Collection[Fraction]
    fractions: Collection[Fraction]
    has_clocks: bool
    has_ratios: bool
    is_label: Callable[[str], bool]


def parse(typed: str, context: Context) -> list[Statement]:
    """Raises `NotAWorking`."""
    if len(typed) > limits.MAX_WORKING_CHARACTERS:
        raise NotAWorking(f"A working may have up to {limits.MAX_WORKING_CHARACTERS} characters.")
    parser = _Parser(list(_settled(lexemes(typed, context.values), context)), context)
    if not (statements := list(parser.statements())):
        raise NotAWorking(f"There is no calculation in that. {EXAMPLE}")
    return statements


def _settled(found: list[Lexeme], context: Context) -> Iterator[Lexeme]:
    """Splits "84/16" where it is a division, and "12:18" where it is a ratio."""
    words = ["", *(lexeme.word for lexeme in found), "", ""]
    fractions = set(context.fractions)
    for at, lexeme in enumerate(found, 1):
        before, after, leaf = words[at - 1], words[at + 1], lexeme.leaf
        if leaf is None or not lexeme.halves:
            yield lexeme
            continue
        if leaf.form == "clock":
            whole, sign = context.has_clocks or not context.has_ratios, ":"
        else:
            claimed = before == "=" and after in ("", "=", *_BREAKS)
            bracketed = (before, after) == ("(", ")") and leaf.value in fractions
            told = leaf.value in fractions and not all(h in context.values for h in lexeme.halves)
            whole, sign = claimed or bracketed or told or before == "÷" or after == "of", "/"
            fractions |= {leaf.value} if claimed else set()
        if whole:
            yield lexeme
        else:
            top, bottom = (Lexeme("#", str(half), Leaf(half)) for half in lexeme.halves)
            yield from (top, Lexeme(sign, sign), bottom)


class _Parser:
    def __init__(self, found: list[Lexeme], context: Context) -> None:
        self.found, self.context = found, context
        self.at = self.depth = 0
        self.worded = False

    def peek(self, ahead: int = 0) -> Lexeme:
        at = self.at + ahead
        return self.found[at] if at < len(self.found) else _END

    def take(self, *words: str) -> bool:
        taken = self.peek().word in words
        self.at += taken
        return taken

    def stuck(self, wanted: str) -> NotAWorking:
        typed = "".join(c for c in self.peek().typed[:30] if c.isprintable())
        place = f"at “{typed}”" if self.peek().word else "at the end"
        return NotAWorking(f"That is not a working: {wanted} is needed {place}. {EXAMPLE}")

    def statements(self) -> Iterator[Statement]:
        while self.peek().word:
            if self.take(*_BREAKS):
                continue
            self.label(":", "=")
            sides = [self.side()]
            while self.take("=", "equals", "is"):
                if not self.take("?") and self.peek().word:
                    sides.append(self.side())
            if self.peek().word not in ("", *_BREAKS):
                raise self.stuck("a sign such as + or ×")
            yield tuple(sides)

    def label(self, *marks: str) -> str:
        """Passes over the name in "Tom: 3 × 5" or "total = 3 + 4", and gives it."""
        length = int(self.peek().typed in ("x", "X", "?"))
        while self.peek(length).word[:1].isalpha() or self.peek(length).word in ("'s", "."):
            length += 1
        numbered = length and self.peek(length).word == "#" and self.peek(length + 1).word == ":"
        length += bool(numbered and self.depth)
        if not length or self.peek(length).word not in marks:
            return ""
        name = " ".join(self.peek(at).typed for at in range(length))
        self.at += length + 1
        return name.replace(" 's", "'s").replace(" .", ".")

    def side(self) -> Side:
        self.worded = False
        terms = [self.sum()]
        while self.peek().word == ":":
            if not self.context.has_ratios:
                raise NotAWorking("Write ÷ for a division, or ratio(12, 18) for a ratio.")
            self.at += 1
            terms.append(self.sum())
        node = self.rounded(terms[0]) if len(terms) == 1 else Operation("ratio", tuple(terms))
        remainder = None
        if self.take("r", "rem", "remainder"):
            rest = self.atom()
            if not isinstance(rest, Leaf):
                raise NotAWorking("Write a remainder like 50 ÷ 7 = 7 r 1.")
            remainder = rest.value
        return Side(node, remainder, self.worded)

    def rounded(self, node: Node) -> Node:
        start = self.at
        self.take(",")
        bracket = self.take("(")
        said = self.take(*_ROUNDING)
        if said and (way := self.peek().word) in ("up", "down"):
            self.at += 1
            node = self.of_a_division(_OF_A_DIVISION[way], node)
        elif self.take("to") and "nearest" in (self.peek().word, self.peek(1).word):
            self.take("the")
            self.take("nearest")
            node = Operation("round", (node, self.place()))
        else:
            self.at, bracket = start, False
        if bracket and not self.take(")"):
            raise self.stuck("a closing bracket")
        return node

    def place(self) -> Node:
        word = self.peek().word
        if word in _PLACES or word in _PLACES_AFTER_POINT:
            self.at += 1
            self.take("number")
            return Leaf(Fraction(_PLACES.get(word, 1), _PLACES_AFTER_POINT.get(word, 1)))
        return self.atom()

    def sum(self) -> Node:
        node = self.product()
        while operator := _SUMS.get(self.peek().word):
            self.at += 1
            self.take("away")
            node = Operation(operator, (node, self.product()))
        return node

    def product(self) -> Node:
        node = self.atom()
        while True:
            word = self.peek().word
            if operator := _PRODUCTS.get(word):
                self.at += 1
                self.take("by", "between", "of")
            elif word != "(" or self.peek(1).word in _ROUNDING:
                return node
            node = Operation(operator or "*", (node, self.atom()))

    def atom(self) -> Node:
        self.depth += 1
        if self.depth > limits.MAX_BRACKET_DEPTH * 2:
            raise NotAWorking("That working has too many brackets inside one another.")
        node = self.bare_atom()
        self.depth -= 1
        while self.names_a_thing():
            self.at, self.worded = self.at + 1, True
        return node

    def names_a_thing(self) -> bool:
        word, following = self.peek().word, self.peek(1).word
        if word in ("/", "of"):
            # "km/h" and "cups of flour" go on naming it.
            return self.worded and self.peek(-1).leaf is None and self.context.is_label(following)
        return word not in _RESERVED and word not in ("is", "") and self.context.is_label(word)

    def bare_atom(self) -> Node:
        lexeme = self.peek()
        self.at += 1
        if lexeme.leaf:
            percent = self.take("%", "percent")
            return Leaf(lexeme.leaf.value / 100, "percent") if percent else lexeme.leaf
        if lexeme.word == "-" and self.peek().leaf and isinstance(leaf := self.atom(), Leaf):
            return replace(leaf, value=-leaf.value)
        if lexeme.word == "(":
            node = self.rounded(self.sum())
            if not self.take(")"):
                raise self.stuck("a closing bracket")
            return node
        if lexeme.word in _MULTIPLIERS:
            return Operation("*", (Leaf(Fraction(_MULTIPLIERS[lexeme.word])), self.atom()))
        if lexeme.word in _ROUNDING and self.peek().word in ("up", "down"):
            return self.bare_atom()
        if lexeme.word in _OF_A_DIVISION:
            inner = self.product() if self.take("of") or self.peek().word != "(" else self.atom()
            return self.of_a_division(_OF_A_DIVISION[lexeme.word], inner)
        if lexeme.word in _OF_A_LIST:
            return self.of_a_list(_OF_A_LIST[lexeme.word])
        self.at -= 1
        raise self.stuck("a number")

    def of_a_division(self, operator: Operator, node: Node) -> Node:
        if isinstance(node, Operation) and node.operator == "/":
            return Operation(operator, node.operands)
        if operator == "rem":
            raise NotAWorking("A remainder needs a division, as in rem(50 ÷ 7).")
        return Operation(operator, (node, Leaf(Fraction(1))))

    def of_a_list(self, operator: Operator) -> Node:
        bracket = self.take("(")
        self.take("of")
        names: list[str] = []
        operands: list[Node] = []
        while not operands or self.take(",", "and"):
            names.append(self.label(":"))
            operands.append(self.rounded(self.sum()))
        if bracket and not self.take(")"):
            raise self.stuck("a closing bracket")
        if len(operands) < 2 or (operator == "round" and len(operands) > 2):
            raise NotAWorking(f"Write it like {operator}(120, 10).")
        if operator not in ("most", "least"):
            return Operation(operator, tuple(operands))
        if not all(names):
            raise NotAWorking(f"Name each amount, as in {operator}(Tom: 15, Ann: 12).")
        return Operation(operator, tuple(operands), tuple(names))
