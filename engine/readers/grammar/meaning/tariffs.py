"""One rate and one count, with a rule: a cap, a cheaper rate, or an extra past a limit.

Rules are worded in many ways, so the numbers are read by the words beside them. Each other word
that could change the sum gives the reading up.
"""

from engine.core.refusal import Span
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.meaning.tariff_terms import TESTS, Term, terms_of
from engine.readers.grammar.story.story import Story, Target, Var
from engine.text.signs import CURRENCY_SIGNS
from engine.text.token import Token

_SHAPES = (
    ["cap", "count", "rate"],
    ["count", "limit", "rate", "rate"],
    ["count", "extra", "limit", "rate"],
)
_COMPLICATING = frozenset(
    [
        "first",
        "after",
        "beyond",
        "additional",
        "further",
        "another",
        "except",
        "half",
        "twice",
        "double",
        "dozen",
        "%",
        "percent",
        "coupon",
        "voucher",
        "tax",
        "tip",
        "change",
        "refund",
        "back",
        "some",
        "few",
        "several",
        "already",
        "wants",
        "plans",
        "might",
        "may",
        "hopes",
        "tomorrow",
        "yesterday",
        "also",
        "again",
        "both",
        "instead",
        "member",
        "members",
    ]
)
_ASKING = frozenset(
    [
        "how",
        "what",
        "many",
        "much",
        "money",
        "does",
        "do",
        "did",
        "will",
        "is",
        "was",
        "must",
        "the",
        "he",
        "she",
        "they",
        "it",
        "his",
        "her",
        "their",
        "in",
        "all",
        "total",
        "altogether",
        "pay",
        "cost",
        "spend",
        "earn",
        "get",
        "receive",
        "raise",
        "bill",
        "owe",
        "charged",
        "score",
        "fine",
        "group",
        ",",
        "'s",
        "dollars",
        "pounds",
        "cents",
        "pence",
        "euros",
        "points",
        "stars",
        "mr",
        "mrs",
        "ms",
    ]
)
_ADDING = frozenset({"bonus", "prize", "extra", "plus"})
_CHARGES = frozenset({"delivery", "shipping", "postage", "fee", "setup"})


def ask_tariff(reader: Reader, sentences: list[list[Token]], span: Span) -> bool:
    """False unless the problem is such a rule, one use of it, and a question of the total."""
    story = reader.story
    terms = terms_of(sentences, story.lexicon)
    if sorted(term.role for term in terms) not in _SHAPES or story.words & _COMPLICATING:
        return False
    by_role = {term.role: term for term in terms}
    count, rule = by_role["count"], by_role.get("cap") or by_role["limit"]
    rates = [term for term in terms if term.role == "rate"]
    if not (_agree(terms, count, rule) and _asks_for_the_total(reader, sentences, count, rule)):
        return False
    wording = {token.word for token in sentences[rule.sentence]}
    if len(rates) == 2:
        total = _at_either_rate(story, rates, rule, count, wording)
    elif rule.role == "cap":
        total = _capped(story, rates[0], rule, count)
    else:
        total = _with_extra(story, rates[0], by_role["extra"], rule, count, wording)
    if total is None:
        return False
    whole = sentences[rule.sentence][0].span[0], sentences[rule.sentence][-1].span[1]
    story.conditions[whole] = story.conditions.pop(rule.span)
    story.spent |= {token.span for sentence in sentences[:-1] for token in sentence}
    story.target = Target((total,), span, "The total is {}")
    return True


def _agree(terms: list[Term], count: Term, rule: Term) -> bool:
    """One currency, and one kind of thing counted, after the rule is told."""
    nouns = {term.noun for term in terms if term.role != "cap"} - {""}
    whole = count.token.value is not None and count.token.value.denominator == 1
    return (
        len({term.unit for term in terms} - {""}) == 1
        and all(term.token.kind == "number" for term in terms)
        and len(nouns) < 2
        and whole
        and count.sentence > rule.sentence
        and not (rule.role == "cap" and rule.noun in nouns)
    )


def _asks_for_the_total(
    reader: Reader, sentences: list[list[Token]], count: Term, rule: Term
) -> bool:
    lexicon = reader.story.lexicon
    using, asking = (
        [token.word for token in s] for s in (sentences[count.sentence], sentences[-1])
    )
    if len(sentences) - 2 != count.sentence or count.sentence > rule.sentence + 1:
        return False
    if {"and", "but", "or", "not", "if", "never", "free"} & {*using}:
        return False
    if sum(word in reader.names and not lexicon.has("title", word) for word in using) > 1:
        return False
    included = next(
        (at for at, word in enumerate(asking) if word in ("including", "with")), len(asking)
    )
    rest = {*asking[included + 1 :]} - {"any", "the"} - _CHARGES - _ADDING
    return not rest and {*asking[:included]} - (reader.names & {*using}) <= _ASKING


def _money(story: Story, term: Term, label: str) -> int:
    counted = term.unit in ("point", "star")
    at = story.number(term.token.value, term.token.span, label, "" if counted else term.unit)
    story.vars[at].words = (term.unit, f"{term.unit}s") if counted else ("", "")
    return at


def _like(story: Story, model: int, label: str) -> int:
    return story.new_var(
        Var(label, story.vars[model].unit, words=story.vars[model].words, divisible=True)
    )


def _count(story: Story, term: Term, label: str = "") -> int:
    words = (term.noun, story.lexicon.plural(term.noun)) if term.noun else ("", "")
    at = story.number(term.token.value, term.token.span, label or f"the {words[1] or 'number'}")
    story.vars[at].words = words
    return at


def _times(story: Story, count: int, each: int, span: Span, label: str) -> int:
    total = _like(story, each, label)
    story.product("rate", total, (count, each), span, "each")
    return total


def _holds(story: Story, tested: int, rule: Term, outcome: str, inverted: bool = False) -> int:
    form, greater = TESTS[rule.hedge]
    story.conditions[rule.span] = (
        f"If the amount is {' '.join(rule.hedge)} {_said(story, rule)}, then {outcome}"
    )
    if inverted:
        form, greater = "at_least" if form == "above" else "above", not greater
    limit = _money(story, rule, "the limit") if rule.unit else _count(story, rule, "the limit")
    holds = story.new_var(
        Var(f"whether the {'charge applies' if inverted else 'condition holds'}", "")
    )
    pair = (tested, limit) if greater else (limit, tested)
    story.apply(
        "condition",
        "above" if form == "above" else "at_least",
        holds,
        pair,
        rule.span,
        " ".join(rule.hedge),
    )
    return holds


def _capped(story: Story, rate: Term, cap: Term, count: Term) -> int | None:
    if story.words & {"free", "off", "discount", "unless", *_ADDING}:
        return None
    each = _money(story, rate, "the rate")
    full = _times(story, _count(story, count), each, rate.span, "the amount before the limit")
    capped = _like(story, each, "the amount within the limit")
    story.apply(
        "condition", "min", capped, (full, _money(story, cap, "the limit")), cap.span, "limit"
    )
    story.conditions[cap.span] = (
        f"If the amount is over {_said(story, cap)}, then it is cut to that"
    )
    return capped


def _at_either_rate(
    story: Story, rates: list[Term], rule: Term, count: Term, wording: set[str]
) -> int | None:
    """Every one is at the lower rate once there are enough of them."""
    usual, lower = rates
    if story.words & {"free", "off", "discount", "unless", "not", "every", *_ADDING} or rule.unit:
        return None
    posed = wording & {"if", "groups", "orders", "when"} and TESTS[rule.hedge][1]
    if not posed or lower.sentence != rule.sentence or usual.span > rule.span:
        return None
    many = _count(story, count)
    holds = _holds(story, many, rule, f"each is {_said(story, lower)}")
    first, second = _money(story, usual, "the usual rate"), _money(story, lower, "the lower rate")
    labels = "the saving on each", "the saving that applies", "the total"
    gap, saving, total = (_like(story, first, label) for label in labels)
    full = _times(story, many, first, usual.span, "the total at the usual rate")
    story.sum("difference", first, ((1, second), (1, gap)), lower.span, "less")
    offered = _times(story, many, gap, lower.span, "the saving on them all")
    story.product("condition", saving, (holds, offered), rule.span, "if")
    story.sum("change", total, ((1, full), (-1, saving)), lower.span, "if")
    return total


def _with_extra(
    story: Story, rate: Term, extra: Term, rule: Term, count: Term, wording: set[str]
) -> int | None:
    """A bonus, a charge or money off, which the count or the subtotal decides."""
    told = {t.word for t in story.tokens if t.span[0] < count.token.span[0]}
    off, adds, charges = (
        bool(told & {"off", "discount"}),
        bool(told & _ADDING),
        bool(told & _CHARGES),
    )
    waived = wording & {"free", "unless", "waives", "waived"}
    if off + (adds or charges) != 1 or len(waived) > 1 or (waived and not charges):
        return None
    if told & {"not", "no", "never"} or rule.sentence - extra.sentence not in (0, 1):
        return None
    if wording >= {"free", "but", "if"} or (rule.unit and rate.sentence != count.sentence):
        return None
    many, each = _count(story, count), _money(story, rate, "the rate")
    subtotal = _times(story, many, each, rate.span, "the subtotal")
    fate = "is not charged" if waived else "comes off" if off else "is added"
    outcome = f"{_said(story, extra)} {fate}"
    holds = _holds(story, subtotal if rule.unit else many, rule, outcome, bool(waived))
    applies, total = _like(story, each, "the amount that applies"), _like(story, each, "the total")
    story.product(
        "condition",
        applies,
        (holds, _money(story, extra, "the amount in the rule")),
        rule.span,
        "if",
    )
    story.sum("change", total, ((1, subtotal), (-1 if off else 1, applies)), extra.span, "if")
    return total


def _said(story: Story, term: Term) -> str:
    """The number with its sign or unit, as it was typed."""
    start, end = term.token.span
    if story.text[start - 1 : start] in CURRENCY_SIGNS:
        return story.quote((start - 1, end))
    after = next(token for token in story.tokens if token.span[0] >= end)
    return story.quote((start, after.span[1] if term.unit else end))
