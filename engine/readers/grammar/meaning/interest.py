"""Simple interest, where the principal, the yearly rate and the time are all told."""

from fractions import Fraction

from engine.core.refusal import Span
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.story.story import Target, Var
from engine.text.token import Token

_NOT_SIMPLE = frozenset(
    {
        "compound",
        "compounded",
        "monthly",
        "daily",
        "total",
        "altogether",
        "more",
        "less",
        "each",
        "every",
    }
)


def ask_interest(reader: Reader, sentences: list[list[Token]], span: Span) -> bool:
    """False unless the problem has just those three numbers, and asks for the interest."""
    story, units = reader.story, reader.story.lexicon.units
    tokens = [token for sentence in sentences for token in sentence]
    asking = " ".join(token.word for token in sentences[-1]).replace("simple ", "")
    asks = any(
        words in asking for words in ("much interest", "find the interest", "is the interest")
    )
    simple = "simple" in story.words and not story.words & _NOT_SIMPLE
    if (
        not (asks and simple)
        or "the interest rate" in asking.partition(" if ")[0]
        or "per month" in story.text
    ):
        return False
    numbers = [
        (token, units.named(after.word))
        for token, after in zip(tokens, [*tokens[1:], tokens[-1]], strict=True)
        if token.kind == "number"
    ]
    by_measure = {units.measures(unit): (token, unit) for token, unit in numbers}
    if (
        len(numbers) != 3
        or by_measure.keys() != {"money", "percent", "time"}
        or by_measure["time"][1] not in ("year", "month")
    ):
        return False
    labels = {"money": "the principal", "percent": "the yearly rate", "time": "the time"}
    principal, rate, time = (
        story.number(by_measure[m][0].value, by_measure[m][0].span, label, by_measure[m][1])
        for m, label in labels.items()
    )
    currency = by_measure["money"][1]
    yearly = story.new_var(Var("the interest for one year", currency))
    each_year = story.new_var(Var("the interest each year", currency, "year"))
    interest = story.new_var(Var("the interest", currency))
    story.product("scale", yearly, (rate, principal), by_measure["percent"][0].span, "of")
    story.product(
        "rate",
        yearly,
        (
            story.new_var(
                Var("one year", "year", "", Fraction(1), by_measure["time"][0].span, "counted")
            ),
            each_year,
        ),
        span,
        "each",
    )
    story.product("rate", interest, (time, each_year), by_measure["time"][0].span, "each")
    story.target = Target((interest,), span, "The interest is {}")
    return True
