"""A place along a numbered line, such as a floor or a square, and moves up or down it."""

from engine.core.refusal import CannotRead, Span
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.story.story import Target, Var
from engine.text.token import Token

_PLACES = ("floor", "square", "level", "step", "rung", "stair", "space")
_UP = frozenset({"up", "forward", "forwards", "ahead", "rose", "rises", "advanced", "advances"})
_DOWN = frozenset({"down", "back", "backward", "backwards", "descended", "descends", "fell"})
_DOUBTS = frozenset(
    {"not", "never", "nearly", "almost", "may", "might", "wants", "wanted", "tried", "if", "but"}
    | {"each", "every", "twice", "again", "possibly", "will", "some", "few", "than", "from", "to"}
)
_ASKING = frozenset({"is", "does", "did", "it", "he", "she", "at", "on", "now", "land", "the"})


def ask_position(reader: Reader, sentences: list[list[Token]], span: Span) -> bool:
    """False unless one thing starts at a told place, moves, and is asked about."""
    story = reader.story
    if len(sentences) < 3:
        return False
    start, *moves, asking = ([token.word for token in s] for s in sentences)
    noun = next((word for word in asking[1:2] if word in _PLACES), "")
    if not (noun and moves and asking[0] in ("which", "what")) or story.words & _DOUBTS:
        return False
    at = start.index("#") if start.count("#") == 1 else 0
    if at < 2 or start[at - 1] != noun or start[at - 2] not in ("at", "on"):
        return False
    if not {*asking[2:]} <= _ASKING | {*start[:at]} or not all(
        _is_a_move(reader, m, noun, start) for m in moves
    ):
        return False
    first = sentences[0][at]
    terms = [(1, story.number(first.value, first.span, f"the {noun} at first"))]
    for words, tokens in zip(moves, sentences[1:], strict=False):
        size = tokens[words.index("#")]
        up, down = bool(_UP & {*words}), bool(_DOWN & {*words})
        if up == down:
            story.flaw = CannotRead(
                "missing_quantity", size.span, "We are not told which way it went."
            )
            raise story.flaw
        terms.append((1 if up else -1, story.number(size.value, size.span, f"the {noun}s moved")))
    end = story.new_var(Var(f"the {noun} now", ""))
    story.sum("change", end, terms, span, "move")
    story.spent |= {token.span for sentence in sentences for token in sentence}
    story.target = Target((end,), span, f"It is at {noun} {{}}")
    return True


def _is_a_move(reader: Reader, words: list[str], noun: str, start: list[str]) -> bool:
    """So many places, moved by the one who was told of, or done to "it"."""
    subject = words[words[0] == "then"]
    same = (
        subject in ("it", "he", "she", *start[:1]) and subject not in ("a", "the")
    ) or "it" in words
    one_way = "and" not in words and not reader.names & {*words} - {*start, subject}
    return (
        words.count("#") == 1
        and words[words.index("#") + 1 :][:1] == [f"{noun}s"]
        and same
        and one_way
    )
