"""Questions that ask for an average."""

from fractions import Fraction

from engine.core.refusal import CannotRead
from engine.readers.grammar.meaning.nouns import unit_of
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.story.story import Target, Var
from engine.readers.grammar.syntax.tree import Clause, Phrase, has_amount, phrases_in

AVERAGES = ("mean", "average")


def ask_average(reader: Reader, clause: Clause, subject: Phrase) -> None:
    """The average is of all the amounts, so they must be of one kind and one to a clause."""
    story = reader.story
    told = [q for q in reader.told() if not q.has("bare", "echo")]
    kinds = dict.fromkeys(q.thing.key for q in told)  # of two as common, the first told
    values = max(([q for q in told if q.thing.key == kind] for kind in kinds), key=len, default=[])
    listing = subject.of.items if subject.of and subject.of.items and subject.of.numbered else ()
    variables = [
        story.number(p.number.value, p.number.span, "a number", unit_of(reader, p.unit))
        for p in listing
        if p.number
    ]
    if not listing and (
        len(values) < 2
        or any(q.has("aside") for q in values)
        or any(q.status == "vague" for q in told)
        or any(
            q not in values and q.status == "given" and story.vars[q.var].value != len(values)
            for q in told
        )
        or subject.head == "rate"
        or (has_amount(subject) and not _counts(reader, subject, len(values)))
        or any(q.per or q.has("total") or q.status == "vague" for q in values)
        or len({q.verb for q in values}) > 1
    ):
        raise CannotRead("unread_question", clause.span)
    variables = variables or [q.var for q in values]
    for count in told if not listing else ():
        if count not in values and story.vars[count.var].value == len(values):
            story.retire(count)
            story.apart[count] = "it only counts the amounts that are listed"
    places = [q.span for q in values] or [item.span for item in listing]
    spans = [story.vars[at].span or span for at, span in zip(variables, places, strict=True)]
    total = story.new_var(Var("the total", words=story.vars[variables[0]].words, divisible=True))
    story.sum("partition", total, ((1, at) for at in variables), subject.span, "average")
    count_var = story.new_var(
        Var(
            "how many amounts there are",
            "",
            "",
            Fraction(len(variables)),
            (spans[0][0], spans[-1][1]),
            "counted",
        )
    )
    mean = story.new_var(Var("the average", words=story.vars[variables[0]].words, divisible=True))
    story.product("rate", total, (count_var, mean), subject.span, "average")
    story.target = Target((mean,), clause.span, "The average is {}")
    for quantity in values if not listing else ():
        story.retire(quantity)


def _counts(reader: Reader, subject: Phrase, size: int) -> bool:
    numbers = [p.number for p in phrases_in(subject) if p.number]
    for number in numbers:
        reader.story.name_only(number.span, "it only counts the amounts that are listed")
    return all(number.value == size for number in numbers)
