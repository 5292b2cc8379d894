"""Two groups that may share members: "12 sing, 7 dance and 3 do both"."""

from engine.core.refusal import CannotRead, Span
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.story.story import Target, Var
from engine.text.token import Token

_NONE = frozenset({"no", "none", "nobody"})
_VAGUE = frozenset({"some", "several", "few", "many", "most", "certain", "number"})
_COMPLICATING = frozenset(
    {"only", "neither", "not", "more", "fewer", "than", "each", "rest", "but", "all", "left", "now"}
)


def ask_union(reader: Reader, sentences: list[list[Token]], span: Span) -> bool:
    """False unless two counts, and then those in both, are told, and those in either asked for."""
    story = reader.story
    if len(sentences) != 3 or story.words & _COMPLICATING:
        return False
    counts, shared, asking = ([token.word for token in sentence] for sentence in sentences)
    numbers = [
        at
        for at, word in enumerate(counts)
        if word == "#" and counts[at - 1] not in ("room", "class")
    ]
    if len(numbers) != 2 or "and" not in counts[numbers[0] : numbers[1]] or "both" in counts:
        return False
    noun = story.lexicon.entry(counts[numbers[0] + 1]).noun if counts[numbers[0] + 1 :] else ""
    if not _tells_of_both(shared) or not _asks_for_either(reader, counts, numbers, asking, noun):
        return False
    for token in (t for t in (*sentences[0], *sentences[2]) if t.kind == "number"):
        if token not in (sentences[0][at] for at in numbers):
            story.name_only(token.span, "it only names the groups")
    words = noun, story.lexicon.plural(noun)
    terms = [
        (1, story.number(sentences[0][at].value, sentences[0][at].span, f"the {rank} group"))
        for at, rank in zip(numbers, ("first", "second"), strict=True)
    ]
    if vague := next((token for token in sentences[1] if token.word in _VAGUE), None):
        story.flaw = CannotRead("vague_amount", (vague.span[0], sentences[1][-1].span[1]))
        raise story.flaw
    if both := next((token for token in sentences[1] if token.kind == "number"), None):
        if any((both.value or 0) > (story.vars[at].value or 0) for _, at in terms):
            story.flaw = CannotRead("impossible", both.span, "That is more than one group has.")
            raise story.flaw
        terms.append((-1, story.number(both.value, both.span, "those counted twice")))
    for _, at in terms:
        story.vars[at].words = words
    either = story.new_var(Var(f"the {words[1]} in either group", "", words=words))
    story.sum("partition", either, terms, span, "both")
    story.spent |= {token.span for sentence in sentences for token in sentence}
    story.target = Target((either,), span, "That makes {}")
    return True


def _tells_of_both(words: list[str]) -> bool:
    ends = words[-1] == "both" or words[-2:] == ["in", "common"] or words[-2] == "both"
    sizes = sum(word == "#" or word in _NONE or word in _VAGUE for word in words)
    hedged = {"least", "about", "may", "might", "possibly", "or", "and"} & {*words}
    return len(words) > 2 and ends and sizes == 1 and not hedged


def _asks_for_either(
    reader: Reader, counts: list[str], numbers: list[int], asking: list[str], noun: str
) -> bool:
    lexicon, text = reader.story.lexicon, " ".join(asking)
    second = lexicon.entry((*counts, ".")[numbers[1] + 1])
    asked = {lexicon.entry(word).noun for word in asking[2:4] if word.isalpha()}
    if asking[:2] != ["how", "many"] or not noun or (second.plural and second.noun != noun):
        return False
    if noun not in asked and lexicon.entry(asking[2]).plural:
        return False
    if "at least #" in text or "different" in asking:
        plain = {"different", "least", "took", "part", "#", *asking[-1:] * (asking[-2] == "these")}
        told = reader.story.told | lexicon.closed | plain
        return all(
            word in told or {*lexicon.entry(word).verbs} & {"do", "have", *told} for word in asking
        ) and not reader.names & {*asking}
    if "or" not in asking or "and" in asking:
        return False
    first_group, second_group = {*counts[numbers[0] : numbers[1]]}, {*counts[numbers[1] :]}
    own = (first_group - second_group - {"and"}, second_group - first_group)
    return {*asking} - {"how", "many", "or", "both"} <= {*counts} and all(
        words & {*asking} for words in own
    )
