"""What the words beside a number say of it. They label a working, and never decide its value."""

from dataclasses import dataclass

from engine.core.refusal import Span
from engine.text.figures import Figure
from engine.text.lexicon import Lexicon
from engine.text.problem import Problem

_JOINTS = (",", ";", ":", "and", "but", "then", "if", "so", "while", "when", "after", "because")
_ENDS = (".", "?", "!")
_MOVES = dict.fromkeys(("get", "make", "come", "put", "rise"), 1)
_MOVES |= dict.fromkeys(("give", "use", "go", "remove", "fall"), -1)
_EACH = ("each", "every", "per", "apiece", "daily", "weekly", "monthly")
_SUBJECTS = ("he", "she", "they", "we", "i", "you")
_HAVING = ("has", "had", "have")
_MEASURING = ("is", "was", "costs", "cost", "weighs", "weighed", "measures")


@dataclass(frozen=True, slots=True)
class Cues:
    """`clause` is where it stands, and `label` a noun phrase for it; "" if none is safe.

    compares  the comparative, if it is a gap: "more", "older".
    moves     1 if its verb adds to a count, -1 if it takes from one; `verb` is that verb.
    each      how plainly it is told of one group, from 0 to 2.
    """

    clause: Span
    label: str
    owner: str
    compares: str
    verb: str
    moves: int
    each: int


def cues_of(figure: Figure, problem: Problem, lexicon: Lexicon) -> Cues:
    sentence, at = problem.sentence_of(figure.tokens.start), figure.tokens.start
    joints = [n for n in sentence if problem.tokens[n].word in (*_JOINTS, *_ENDS)]
    start = max((n + 1 for n in joints if n < at), default=sentence.start)
    stop = min((n for n in joints if n >= figure.tokens.stop), default=sentence.stop)
    before, after = range(start, at), range(figure.tokens.stop, stop)
    following = problem.words(after)
    gap = next((word for word in following[:4] if word in lexicon.comparatives), "")
    if gap == "more" and "than" not in following:
        gap = ""
    verb = _verb([*problem.words(before), "#", *following], lexicon)
    verb = verb or _verb(problem.words(range(sentence.start, start)), lexicon)
    each = 2 * bool(figure.per or set(_EACH) & set(following[:4]))
    each = each or int(not set(_EACH).isdisjoint(problem.words(before)[:3]))
    label, owner = _label(figure, before, after, problem, lexicon) if not gap else ("", "")
    moves = _MOVES.get(lexicon.verbs.sense(verb), 0)
    clause = problem.span(range(start, stop))
    return Cues(clause, label, owner, gap, verb.partition("_")[0], moves, each)


def _verb(words: list[str], lexicon: Lexicon) -> str:
    """The last verb before the number that the packs list, or else the first one after it."""
    found = ""
    for at, word in enumerate(words):
        if word == "#" and found:
            break
        entry = lexicon.entry(word) if word.isalpha() else None
        named = not {"the", "a"}.isdisjoint(words[max(at - 2, 0) : at])
        counted = entry and (
            (named and word == entry.noun) or (at and words[at - 1] == "#" and entry.plural)
        )
        for verb in entry.verbs if entry and not entry.rare_verb and not counted else ():
            phrasal = f"{verb}_{''.join(words[at + 1 : at + 2])}"
            sensed = [form for form in (phrasal, verb) if lexicon.verbs.sense(form)]
            if sensed and verb not in ("be", "do"):
                found = sensed[0]
                if "#" in words[:at]:
                    return found
    return found


def _label(
    figure: Figure, before: range, after: range, problem: Problem, lexicon: Lexicon
) -> tuple[str, str]:
    """Only the story's own words, in one of a few frames that cannot go wrong."""
    words = [word for word in problem.words(before) if word != "now"]
    named = bool(before) and problem.is_name(problem.tokens[before.start], lexicon)
    subject = problem.typed(before[:1])
    money = lexicon.units.measures(figure.unit) == "money"
    things = figure.things or "money" * money
    plain = len(after) <= len(things.split()) + ("now" in problem.words(after))
    if things and named and len(words) == 2 and words[1] in _HAVING and plain:
        return f"{subject}'s {things}", subject
    if figure.unit and 2 < len(words) < 6 and words[0] in ("a", "an", "the"):
        simple = all(word not in lexicon.closed and word != "#" for word in words[1:-1])
        if simple and words[-1] in _MEASURING and len(after) < 3:
            return f"the {problem.typed(before[1:-1])}", ""
    if things and len(words) in (2, 3) and (named or words[0] in _SUBJECTS):
        acts = lexicon.entry(words[1]).verbs and words[1] not in (*_HAVING, *_MEASURING)
        if acts and plain and (len(words) == 2 or words[2] in ("away", "out", "up", "off")):
            who = subject if named or words[0] == "i" else words[0]
            return f"the {things} that {who} {' '.join(words[1:])}", ""
    if figure.things and not words:
        told = problem.words(after)[len(things.split()) :]
        short = 0 < len(told) < 4 and {"#", *_EACH}.isdisjoint(told)
        if short and lexicon.entry(told[0]).verbs and told not in (["are"], ["were"]):
            return f"the {things} that {problem.typed(after[-len(told) :])}", ""
    return (f"the {figure.things}" if figure.things else ""), ""


def holder_of(figure: Figure, problem: Problem, lexicon: Lexicon) -> str:
    """Who or what an amount stands for, where a name is the answer."""
    sentence = problem.sentence_of(figure.tokens.start)
    for at in reversed(range(sentence.start, figure.tokens.start)):
        token = problem.tokens[at]
        if token.value is not None:
            break
        if problem.is_name(token, lexicon) or lexicon.has("weekday", token.word):
            return problem.typed(range(at, at + 1))
    return ""
