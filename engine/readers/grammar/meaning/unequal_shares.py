"""An amount shared in a ratio, where a share is asked for by its size."""

from engine.core.refusal import Span
from engine.readers.grammar.meaning.nouns import unit_of
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.meaning.two_numbers import LARGER, SMALLER
from engine.readers.grammar.story.story import Target, Var
from engine.text.token import Token

_ASKING = frozenset({"how", "many", "much", "what", "is", "are", "in", "the", "long", ",", "find"})
_SHARES = frozenset({"share", "part", "piece", "portion", "amount"})


def ask_share_by_size(reader: Reader, sentences: list[list[Token]], span: Span) -> bool:
    """False unless one sentence shares one amount, and the next asks for the larger or smaller."""
    story, lexicon = reader.story, reader.story.lexicon
    told, asking = sentences[0], {token.word for token in sentences[-1]}
    words = [token.word for token in told]
    numbers = [
        at for at, t in enumerate(told) if t.kind == "number" and not (t.spelled and t.value == 2)
    ]
    ratio = told[-1].terms
    if len(sentences) != 2 or len(numbers) != 1 or len(ratio) != 2 or "ratio" not in words:
        return False
    whole, noun = told[numbers[0]], words[numbers[0] + 1]
    unit = unit_of(reader, lexicon.units.named(noun))
    sizes = [
        at
        for at, named in enumerate((LARGER | {"longer"}, SMALLER | {"shorter"}))
        if named & asking
    ]
    extra = asking - _ASKING - _SHARES - LARGER - SMALLER - {"longer", "shorter", noun}
    in_its_unit = all(unit and unit_of(reader, lexicon.units.named(w)) == unit for w in extra)
    splits = any(lexicon.has("splitting_word", word) or word == "cut" for word in words)
    altered = any(
        lexicon.has("amount_word", w) or w in ("not", "each") for w in {*words} - {"ratio"}
    )
    if len(sizes) != 1 or not (asking & _SHARES and in_its_unit and splits) or altered:
        return False
    for count in (t for t in told if t.kind == "number" and t is not whole):
        story.name_only(count.span, "it only counts the shares")
    names = ("", "") if unit else (lexicon.singular(noun), noun)
    total = story.number(whole.value, whole.span, "the whole amount", unit)
    story.vars[total].words = names
    one = story.new_var(Var("one part", unit, words=names, divisible=True))
    shares = []
    for size, term in zip(
        ("larger", "smaller"), sorted(ratio, key=lambda t: -(t.value or 0)), strict=True
    ):
        parts = story.number(term.value, term.span, "the number of parts")
        story.vars[parts].words = ("part", "parts")
        shares.append(story.new_var(Var(f"the {size} share", unit, words=names)))
        story.product("scale", shares[-1], (parts, one), term.span, "ratio")
    story.sum("partition", total, ((1, share) for share in shares), whole.span, "ratio")
    if not unit:
        story.exact += shares
    story.spent |= {token.span for sentence in sentences for token in sentence}
    wanted = shares[sizes[0]]
    story.target = Target((wanted,), span, f"{story.label(wanted).capitalize()} is {{}}")
    return True
