"""The signs that belong to a number: its currency, its minus, and notation that is not read."""

import unicodedata
from dataclasses import replace

from engine.core.refusal import CannotRead
from engine.text.token import Token

# Unicode says which characters are currency signs; the units pack says what each is worth.
CURRENCY_SIGNS = tuple(
    sign
    for sign in map(chr, (*range(0x100), *range(0x20A0, 0x20C1)))
    if unicodedata.category(sign) == "Sc" and sign != "¢"
)
SIGN_WORDS = {"rs": "₹", "inr": "₹", "php": "₱", "ngn": "₦", "usd": "$", "gbp": "£", "eur": "€"}
_DOLLAR_COUNTRIES = ("us", "s", "a", "au", "nz", "c", "ca", "hk")
_NAMES_AFTER_SIGN = {"$": "dollar", "₹": "rupee", "₱": "peso", "₦": "naira", "€": "euro"}
_BEFORE_MINUS = ("", "is", "was", "to", "from", "at", "of", "=")
_ENDS_AN_AMOUNT = (")", "]", "%", "°", "¢", "²", "³", *CURRENCY_SIGNS)
_AFTER_CENTS = ("each", "and", "for", "per", "a", "more", "less", "coin", "coins", "to", "on")
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ"
_LOWERED = "₀₁₂₃₄₅₆₇₈₉"
_RECURS = "\u0304\u0305\u0307˙¯‾"
# What a worksheet's reader writes where the page has something that is not text.
_STAND_INS = {
    "picture": ("needs_picture", ""),
    "equation": ("unread_phrase", "The sheet has an equation here that cannot be read as text."),
    "symbol": ("unread_phrase", "The sheet has a symbol here that cannot be read as text."),
}
_NOTHING = Token("", (-1, -1), "mark")


def token_at(tokens: list[Token], at: int) -> Token:
    return tokens[at] if 0 <= at < len(tokens) else _NOTHING


def touch(first: Token, second: Token) -> bool:
    return first.span[1] == second.span[0]


def with_plain_signs(tokens: list[Token]) -> list[Token]:
    """ "Rs. 40" as "₹ 40", "US$4" as "$4" and "75c" as "75¢"."""
    plain: list[Token] = []
    for at, token in enumerate(tokens):
        last, following = token_at(plain, len(plain) - 1), token_at(tokens, at + 1)
        if token.kind == "number" and last.word == "." and _is_sign_word(plain, len(plain) - 2):
            del plain[-1]
        if token.kind == "number" and _is_sign_word(plain, len(plain) - 1):
            plain[-1] = Token(SIGN_WORDS[plain[-1].word], plain[-1].span, "mark")
        if token.word == "$" and last.word in _DOLLAR_COUNTRIES and touch(last, token):
            plain[-1] = replace(token, span=(last.span[0], token.span[1]))
        elif token.word == "-" and last.word == "/" and _closes_rupees(plain):
            del plain[-1]
        elif _is_cents(token_at(plain, len(plain) - 2), last, token, following):
            plain.append(Token("¢", token.span, "mark"))
        else:
            plain.append(token)
    return plain


def _is_sign_word(tokens: list[Token], at: int) -> bool:
    """In "He has 40 Rs. 5 are spent", the word belongs to the number before it."""
    return token_at(tokens, at).word in SIGN_WORDS and token_at(tokens, at - 1).kind != "number"


def _closes_rupees(before: list[Token]) -> bool:
    """ "Rs. 500/-" says that there are no paise."""
    return [token.word for token in before[-3:]] == ["₹", "#", "/"]


def _is_cents(earlier: Token, last: Token, token: Token, following: Token) -> bool:
    if token.word != "c" or token.capital or last.kind != "number" or last.fraction:
        return False
    if earlier.word in ("class", "room", "grade", "year") or following.word in ("of", ")"):
        return False
    return touch(last, token) or following.kind != "word" or following.word in _AFTER_CENTS


def signed(before: list[Token], number: Token) -> list[Token]:
    """Takes the number's minus and currency sign off the end of `before`, and returns the number
    with its currency after it, where any other unit stands."""
    start = _take_minus(before, number)
    sign, earlier = token_at(before, len(before) - 1), token_at(before, len(before) - 2)
    currency = []
    trails = touch(earlier, sign) and earlier.kind == "number"
    if sign.word in CURRENCY_SIGNS and sign.kind == "mark" and not trails:
        del before[-1]
        currency = [Token(sign.word, (sign.span[0], number.span[1]))]
        start = _take_minus(before, sign) if start is None else start
    if start is not None and number.value is not None:
        number = replace(number, value=-number.value, span=(start, number.span[1]))
    return [number, *currency]


def repeats_sign(sign: Token, word: str) -> bool:
    """ "$5 dollars" is five dollars."""
    return _NAMES_AFTER_SIGN.get(sign.word) == word.removesuffix("s")


def _take_minus(before: list[Token], following: Token) -> int | None:
    """Where the minus starts, if `before` ends with one that is a sign and not a subtraction."""
    minus, earlier = token_at(before, len(before) - 1), token_at(before, len(before) - 2)
    if minus.word == "-":
        leading_sign = earlier.word in CURRENCY_SIGNS and earlier.kind == "mark"
        after_amount = earlier.kind in ("number", "clock", "ratio") or (
            earlier.word in _ENDS_AN_AMOUNT and not leading_sign
        )
        hyphen = touch(earlier, minus) and (earlier.kind == "word" or earlier.word == "-")
        negative = touch(minus, following) and not after_amount and not hyphen
    else:
        negative = minus.word == "negative" or (
            minus.word == "minus" and earlier.word in _BEFORE_MINUS
        )
    return before.pop().span[0] if negative else None


def refuse_notation(tokens: list[Token]) -> None:
    """A root, a power or a subscript must not be read as the digits that it is written with."""
    for at, token in enumerate(tokens):
        last, following = token_at(tokens, at - 1), token_at(tokens, at + 1)
        on_number = last.kind == "number" or last.word == ")"
        if token.word in _STAND_INS and (last.word, following.word) == ("[", "]"):
            span = (last.span[0], following.span[1])
            raise CannotRead(_STAND_INS[token.word][0], span, _STAND_INS[token.word][1])
        if last.kind == "number" and token.word[0] in _RECURS and touch(last, token):
            span = (last.span[0], token.span[1])
            raise CannotRead("unread_phrase", span, "Recurring decimals are not read.")
        if token.kind != "mark":
            continue
        if token.word in "√∛∜":
            span, what = (token.span[0], max(token.span[1], following.span[1])), "Roots"
        elif token.word == "^" and last.word:
            span, what = (last.span[0], max(token.span[1], following.span[1])), "Powers"
        elif token.word in _RAISED and last.word and (on_number or token.word not in "²³"):
            span, what = (last.span[0], token.span[1]), "Powers"
        elif token.word in _LOWERED and last.word:
            span, what = (last.span[0], token.span[1]), "Subscripts"
        else:
            continue
        raise CannotRead("unread_phrase", span, f"{what} are not read.")
