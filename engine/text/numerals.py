"""Joins the lexemes of one number: words ("two thirds"), signs ("$ 4") and glued units."""

from dataclasses import replace
from fractions import Fraction

from engine.core.refusal import CannotRead
from engine.text.token import Token

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = "third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
CARDINALS = {word: n for n, word in enumerate(_SMALL.split())}
CARDINALS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
POWERS = {"hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}
DENOMINATORS = {word: n for n, word in enumerate(_PARTS.split(), 3)}
DENOMINATORS |= {"half": 2, "halve": 2, "quarter": 4, "sixteenth": 16, "twentieth": 20}
CURRENCY_SIGNS = ("$", "£", "€")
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
)


def join_numerals(lexemes: list[Token]) -> list[Token]:
    tokens = [part for token in lexemes for part in _unhyphened(token)]
    joined: list[Token] = []
    at = 0
    while at < len(tokens):
        number, after = _number(tokens, at)
        if number is None:
            joined.append(tokens[at])
            at += 1
            continue
        at = after
        hyphen = _word(tokens, at) == "-" and tokens[at].span[0] == number.span[1]
        if hyphen and at + 1 < len(tokens) and tokens[at + 1].kind == "word":
            number, at = replace(number, attached=True), at + 1
        _refuse_negative(joined, number)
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
            raise CannotRead("vague_amount", (joined[-2].span[0], number.span[1]))
        sign = joined[-1] if joined and joined[-1].word in CURRENCY_SIGNS else None
        trailing = sign and len(joined) > 1 and joined[-2].span[1] == sign.span[0]
        if sign and not (trailing and joined[-2].kind == "number"):
            joined[-1:] = [number, Token(sign.word, (sign.span[0], number.span[1]))]
            at += _word(tokens, at) in ("dollars", "dollar")
        else:
            _refuse_spaced_thousands(joined, number)
            joined.append(number)
    return joined


def _refuse_negative(before: list[Token], number: Token) -> None:
    marks = [token for token in before[-2:] if token.word in ("-", *CURRENCY_SIGNS)]
    for minus in (token for token in marks if token.word == "-"):
        previous = before[before.index(minus) - 1]
        touches = minus.span[1] in (number.span[0], before[-1].span[0])
        if touches and (
            previous is minus
            or previous.span[1] < minus.span[0]
            or previous.word in CURRENCY_SIGNS
            or previous is before[-1]
        ):
            raise CannotRead(
                "unread_phrase", (minus.span[0], number.span[1]), "Numbers below zero are not read."
            )


def _refuse_spaced_thousands(before: list[Token], number: Token) -> None:
    last = before[-1] if before else None
    in_digits = last and last.kind == "number" and not last.spelled and not number.spelled
    if (
        last
        and in_digits
        and number.span[1] - number.span[0] == 3
        and number.span[0] - last.span[1] == 1
    ):
        likely = f"{last.value},{int(number.value or 0):03}"
        detail = f"It could be the one number {likely}, or two numbers."
        raise CannotRead("ambiguous_number", (last.span[0], number.span[1]), detail)


def _word(tokens: list[Token], at: int) -> str:
    return tokens[at].word if at < len(tokens) else ""


def _unhyphened(token: Token) -> list[Token]:
    """ "thirty-nine" and "five-day" as their parts; other hyphened words whole."""
    parts = token.word.split("-")
    if len(parts) == 1 or not (parts[0] in CARDINALS or parts[1:] in (["old"], ["dozen"])):
        return [token]
    tokens: list[Token] = []
    start = token.span[0]
    for part in parts:
        if tokens and part not in CARDINALS and part not in POWERS and not _denominator(part):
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
    value: Fraction | None
    if first.kind == "number":
        value, at = first.value, start + 1
        if value is not None and _word(tokens, at) in POWERS:
            value, at = value * POWERS[tokens[at].word], at + 1
    else:
        value, at = _cardinal(tokens, start)
    fraction = first.fraction
    if part := _part(tokens, start):
        (value, at), fraction = part, True
    elif (
        value is not None
        and _word(tokens, at) == "and"
        and (part := _part(tokens, at + 1, mixed=True))
    ):
        value, at, fraction = value + part[0], part[1], True
    if value is None:
        return None, start
    span = (first.span[0], tokens[at - 1].span[1])
    return Token("#", span, "number", value, fraction=fraction, spelled=first.kind != "number"), at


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
    plain = named.attached or bottom == 2 or (top > 1 and named.word[-3:] in ("ths", "rds"))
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
    if plain or mixed or following in _AFTER_PART or verbal:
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
