"""A price list, "kite £4, bucket £2", is read as "A kite costs £4. A bucket costs £2."."""

from dataclasses import replace
from itertools import takewhile

from engine.text.dress.words import Sentences, is_open, supplied, tells_a_time, words_of
from engine.text.lexicon import Lexicon
from engine.text.signs import token_at
from engine.text.token import Token

_LONGEST_NAME = 3
_NOT_GOODS = ("amount_word", "money_noun", "relative", "not_for_sale")


def prices_told(sentences: Sentences, text: str, lexicon: Lexicon) -> Sentences:
    """One price alone is no list, and might be a total or a payment."""
    told: Sentences = []
    count = 0
    for sentence in sentences:
        heading = list(takewhile(lambda t: lexicon.has("price_heading", t.word), sentence))
        rest = sentence[len(heading) :]
        rest = rest[1:] if heading and token_at(rest, 0).word == ":" else rest
        listed: Sentences = []
        while item := _item(rest, text, lexicon):
            listed.append(item[0])
            rest = item[1]
        count += len(listed)
        told += [*listed, rest] if listed or not rest else [sentence]
    return [sentence for sentence in told if sentence] if count > 1 else sentences


def _item(
    tokens: list[Token], text: str, lexicon: Lexicon
) -> tuple[list[Token], list[Token]] | None:
    """The sentence that the first item stands for, and the tokens after it."""
    name = list(takewhile(lambda token: is_open(token, lexicon), tokens))
    at = len(name) + (token_at(tokens, len(name)).word in (":", "-"))
    number, unit = token_at(tokens, at), token_at(tokens, at + 1)
    money = lexicon.units.measures(lexicon.units.named(unit.word)) == "money"
    if not (number.kind == "number" and money and _is_for_sale(name, lexicon)):
        return None
    end = at + 2 + (token_at(tokens, at + 2).word == "each")
    following = token_at(tokens, end)
    parted = following.word in (",", ";")
    if not (parted or not following.word or "\n" in text[unit.span[1] : following.span[0]]):
        return None
    plural = lexicon.entry(name[-1].word).plural
    words = [
        *supplied("" if plural else "a", name[0]),
        *(replace(token, capital=False) for token in name),
        *supplied("cost" if plural else "costs", name[-1]),
    ]
    return [*words, *tokens[at:end]], tokens[end + parted :]


def _is_for_sale(name: list[Token], lexicon: Lexicon) -> bool:
    if not 0 < len(name) <= _LONGEST_NAME or not lexicon.entry(name[-1].word).noun:
        return False
    last = lexicon.entry(name[-1].word)
    goods = lexicon.nouns.class_of(last.noun) in ("object", "food", "plant", "animal")
    acts = any(map(lexicon.verbs.sense, last.verbs)) and (len(name) > 1 or not goods)
    return not acts and all(
        lexicon.entry(word).known
        and word not in lexicon.names
        and not tells_a_time(word, lexicon)
        and not any(lexicon.has(kind, word) for kind in _NOT_GOODS)
        and not any("past" in forms for forms in lexicon.entry(word).verbs.values())
        for word in words_of(name)
    )
