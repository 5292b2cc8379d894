"""Joins the lexemes of one number: words ("two thirds"), signs ("$ 4") and glued units."""

from dataclasses import replace
from fractions import Fraction

from engine.core.refusal import CannotRead
from engine.text.scan import plain, scan
from engine.text.signs import (
    CURRENCY_SIGNS,
    refuse_notation,
    repeats_sign,
    signed,
    token_at,
    touch,
    with_plain_signs,
)
from engine.text.token import Token

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = "third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
CARDINALS = {word: n for n, word in enumerate(_SMALL.split())}
CARDINALS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)} | {"nought": 0}
POWERS = {"hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9, "trillion": 10**12}
POWERS |= {"lakh": 10**5, "lakhs": 10**5, "crore": 10**7, "crores": 10**7}
DENOMINATORS = {word: n for n, word in enumerate(_PARTS.split(), 3)}
DENOMINATORS |= {"half": 2, "halve": 2, "quarter": 4, "sixteenth": 16, "twentieth": 20}
_ROUND = {**POWERS, "dozen": 12}
_SHORT_POWERS = {"k": 1000, "m": 10**6, "bn": 10**9}
# After these, "a third" is a part rather than a place in a row or a coin.
_AFTER_PART = (
    "of",
    "as",
    "the",
    "times",
    "more",
    "less",
    "off",
    "full",
    "mile",
    "cup",
    "inch",
    "pound",
    *POWERS,
)


def tokens_in(text: str) -> list[Token]:
    """The tokens of a problem, a working or a pupil's answer, with each number in one token.

    Raises `CannotRead` for a number that cannot be read whole."""
    return join_numerals(list(scan(plain(text))))


def join_numerals(lexemes: list[Token]) -> list[Token]:
    refuse_notation(lexemes)
    tokens = [part for token in with_plain_signs(lexemes) for part in _unhyphened(token)]
    joined: list[Token] = []
    at = 0
    while at < len(tokens):
        number, after = _number(tokens, at)
        if number is None:
            joined.append(tokens[at])
            at += 1
            continue
        at = after
        hyphen = _word(tokens, at) == "-" and touch(number, tokens[at])
        if hyphen and token_at(tokens, at + 1).kind == "word":
            number, at = replace(number, attached=True), at + 1
        if (
            number.fraction
            and number.spelled
            and joined
            and joined[-1].kind == "number"
            and not joined[-1].fraction
            and _word(tokens, at) != "of"
        ):
            raise CannotRead("unread_phrase", (joined[-1].span[0], number.span[1]))
        if len(joined) > 1 and joined[-1].word == "or" and joined[-2].kind == "number":
            # "Which is more, 3/5 of 40 or 25?" is a choice, and nothing in it is vague.
            code = "unread_question" if joined[0].word == "which" else "vague_amount"
            raise CannotRead(code, (joined[-2].span[0], number.span[1]))
        amount = signed(joined, number)
        joined += amount
        at += repeats_sign(amount[-1], _word(tokens, at))
    return joined


def _word(tokens: list[Token], at: int) -> str:
    return tokens[at].word if at < len(tokens) else ""


def _unhyphened(token: Token) -> list[Token]:
    """ "thirty-nine" and "five-day" as their parts; other hyphened words whole."""
    parts = token.word.split("-")
    counted = parts[0] in CARDINALS or parts[-1] in _ROUND or parts[1:] == ["old"]
    if len(parts) == 1 or not counted:
        return [token]
    tokens: list[Token] = []
    start = token.span[0]
    for part in parts:
        numeral = part in CARDINALS or part in POWERS or part in ("and", "a") or _denominator(part)
        if tokens and not numeral:
            tokens += (
                [Token("-", (start - 1, start), "mark")] if tokens[-1].word in CARDINALS else []
            )
        tokens.append(Token(part, (start, start + len(part)), attached=bool(tokens)))
        start += len(part) + 1
    return tokens


def _denominator(word: str) -> int | None:
    return DENOMINATORS.get(word.removesuffix("s"))


def _number(tokens: list[Token], start: int) -> tuple[Token | None, int]:
    first = tokens[start]
    if whole := _part_of_a_round_number(tokens, start):
        (value, at), fraction = whole, False
    elif simple := _simple_number(tokens, start):
        value, at, fraction = simple
        scaled, after = _scaled(tokens, start, value, at)
        value, at, fraction = scaled, after, fraction and after == at
    else:
        return None, start
    span = (first.span[0], tokens[at - 1].span[1])
    return Token("#", span, "number", value, fraction=fraction, spelled=first.kind != "number"), at


def _simple_number(tokens: list[Token], start: int) -> tuple[Fraction, int, bool] | None:
    """A value, where it ends, and whether it is written as a fraction."""
    if part := _part(tokens, start):
        return *part, True
    first = tokens[start]
    value, at = (first.value, start + 1) if first.kind == "number" else _cardinal(tokens, start)
    if value is None:
        return None
    if _word(tokens, at) == "and" and (part := _part(tokens, at + 1, mixed=True)):
        return value + part[0], part[1], True
    if first.kind != "number" and _word(tokens, at) == "point":
        digits, after = _spoken_decimals(tokens, at + 1)
        # "He scores one point three times" has no decimal in it.
        counted = value == 1 and _word(tokens, after) == "times"
        if digits and not (counted and _word(tokens, after + 1) not in ("as", "the")):
            return value + Fraction(f"0.{digits}"), after, False
    return value, at, first.fraction


def _spoken_decimals(tokens: list[Token], at: int) -> tuple[str, int]:
    """The digits after "point": "two five" or "twenty-five"."""
    digits = ""
    while (digit := CARDINALS.get(_word(tokens, at))) is not None:
        ones = CARDINALS.get(_word(tokens, at + 1), 0)
        digits += str(digit // 10 if digit >= 20 and 0 < ones < 10 else digit)
        at += 1
    return digits, at


def _scaled(tokens: list[Token], start: int, value: Fraction, at: int) -> tuple[Fraction, int]:
    """ "2k", "2½ million", "3 hundred thousand" and "2 lakh 50 thousand"."""
    if tokens[start].kind == "number" and (short := _short_power(tokens, start, at)):
        return value * short, at + 1
    power = 1
    while POWERS.get(_word(tokens, at), 0) > power:
        power = POWERS[tokens[at].word]
        value, at = value * power, at + 1
    while (rest := token_at(tokens, at)).kind == "number" and rest.value is not None:
        smaller = POWERS.get(_word(tokens, at + 1), power)
        if rest.value * smaller >= power or smaller == power:
            break
        value, power, at = value + rest.value * smaller, smaller, at + 2
    return value, at


def _short_power(tokens: list[Token], start: int, at: int) -> int | None:
    letter, before = token_at(tokens, at), token_at(tokens, start - 1)
    if letter.word not in _SHORT_POWERS or not touch(tokens[at - 1], letter):
        return None
    if before.word in CURRENCY_SIGNS:
        return _SHORT_POWERS[letter.word]
    if letter.word != "k":
        return None
    # "A 5k run" is in kilometres, and "a 4K screen" is no amount at all.
    counts = _word(tokens, at + 1).endswith("s") or _word(tokens, at + 1) in ("people", "children")
    in_a_sum = all(token.kind != "word" or token.word in ("k", "x") for token in tokens)
    describes = before.kind == "number" or before.word in (*CARDINALS, "a", "an", "the", "class")
    if in_a_sum or (counts and not describes):
        return _SHORT_POWERS["k"]
    detail = "The k could mean thousands or kilometres."
    raise CannotRead("unread_phrase", (tokens[start].span[0], letter.span[1]), detail)


def _part_of_a_round_number(tokens: list[Token], start: int) -> tuple[Fraction, int] | None:
    """ "Half a million", "a half dozen", "a quarter of a million" and "a dozen and a half"."""
    words = [token.word for token in tokens[start : start + 5]]
    if words[0] in ("a", "one") and words[2:] == ["and", "a", "half"] and words[1] in _ROUND:
        return Fraction(3, 2) * _ROUND[words[1]], start + 5
    if not (part := _part(tokens, start)):
        return None
    value, at = part
    at += _word(tokens, at) == "of" and _word(tokens, at + 1) == "a"
    at += _word(tokens, at) == "a"
    following = _word(tokens, at + 1)
    goes_on = following in CARDINALS or following in POWERS or following == "and"
    if _word(tokens, at) not in _ROUND or (goes_on and tokens[at].word != "dozen"):
        return None
    return value * _ROUND[tokens[at].word], at + 1


def _part(tokens: list[Token], at: int, mixed: bool = False) -> tuple[Fraction, int] | None:
    """ "half", "a third" or "three quarters", where the words after make it a part of something."""
    word, before = _word(tokens, at), tokens[at - 1].word if at else ""
    if mixed and at < len(tokens) and tokens[at].fraction and _word(tokens, at + 1) != "of":
        value = tokens[at].value
        return (value, at + 1) if value is not None and value < 1 else None
    if (
        word == "half"
        and mixed
        and _word(tokens, at + 1) not in ("of", "as", "the", "a", "an", "that")
    ):
        return Fraction(1, 2), at + 1
    if word == "half" and not mixed:
        period = before in ("first", "second", "other", "each", "last", "in")
        return None if period or _word(tokens, at + 1) == "past" else (Fraction(1, 2), at + 1)
    top = 1 if word in ("a", "an") else CARDINALS.get(word)
    bottom = _denominator(_word(tokens, at + 1))
    if top is None or bottom is None:
        return None
    named = tokens[at + 1]
    clear = named.attached or bottom == 2 or (top > 1 and named.word[-3:] in ("ths", "rds"))
    following = _word(tokens, at + 2)
    coins = any(
        token.word in ("dime", "dimes", "nickel", "nickels", "coins", "cents", "$", "pennies")
        for token in tokens
    )
    verbal = not (
        named.word.startswith("quarter") and (coins or top > 1 or following in ("to", "."))
    ) and following in ("are", "were", "is", "was", "to", ".", "have", "had")
    if mixed and (following == "of" or (named.word == "quarters" and not named.attached)):
        return None
    if clear or mixed or following in _AFTER_PART or verbal:
        return Fraction(top, bottom), at + 2
    return None


def _cardinal(tokens: list[Token], start: int) -> tuple[Fraction | None, int]:
    total, group, at = 0, 0, start
    room = 100  # the next small word must be below this: "twenty one", but not "one twenty"
    while at < len(tokens):
        word, following = tokens[at].word, _word(tokens, at + 1)
        if word == "a" and at == start and following in POWERS:
            group = 1
        elif word in CARDINALS and CARDINALS[word] < room:
            if at > start and _denominator(following) and tokens[at + 1].attached:
                break
            group += CARDINALS[word]
            room = 10 if CARDINALS[word] >= 20 else 0
        elif word in POWERS and group:
            if word == "hundred":
                group *= 100
            elif 0 < total < POWERS[word]:  # "two thousand five hundred crore"
                total, group = (total + group) * POWERS[word], 0
            else:
                total, group = total + group * POWERS[word], 0
            room = 100
        elif not (
            at > start and tokens[at - 1].word in POWERS and _continues(word, following, group)
        ):
            break
        at += 1
    return (Fraction(total + group) if at > start else None), at


def _continues(word: str, following: str, group: int) -> bool:
    return following in CARDINALS and (word == "and" or (word == "," and not group))


def group_size(word: str) -> int | None:
    """The size of the groups in "into threes", "in pairs" and "into dozens"."""
    if not word.endswith("s") or word == "ones":
        return None
    return {"pairs": 2, "dozens": 12, "sixes": 6}.get(word) or CARDINALS.get(word[:-1])
