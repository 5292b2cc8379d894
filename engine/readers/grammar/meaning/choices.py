"""Questions that ask who or which has the most, or is the taller."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.story.entities import Entity
from engine.readers.grammar.story.facets import described, lemmas
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Target, Var
from engine.readers.grammar.syntax.tree import Clause, phrases_in
from engine.text.lexicon.lexicon import Scale

_SUPERLATIVES = {"most": "more", "least": "less", "fewest": "fewer"}


def _scale_of(reader: Reader, word: str) -> Scale | None:
    graded = _SUPERLATIVES.get(word) or (word[:-2] + "r" if word.endswith("est") else word)
    return reader.story.lexicon.comparatives.get(graded)


def ask_which(reader: Reader, clause: Clause) -> bool:
    """Read the clause if it asks for one of the story's people or things, by how much each has."""
    story, subject = reader.story, clause.subject
    if not (clause.question and subject and subject.wh in ("who", "which") and clause.verb):
        return False
    words = lemmas(story, clause.span)
    scales = {scale for word in words if (scale := _scale_of(reader, word))}
    rivals = [q for q in reader.told() if not q.has("bare", "echo")]
    if (
        len(scales) != 1
        or clause.verb.negated
        or any(p.number for p in phrases_in(clause))
        or not _are_rivals(reader, rivals, *scales)
        or not _asks_of_them(reader, words, rivals)
    ):
        raise CannotRead("unread_question", clause.span)
    options = tuple(_name(reader, q.owners[0], subject.wh == "who") for q in rivals)
    if len(set(options)) < len(options) or "" in options:
        raise CannotRead("unread_question", clause.span)
    choice = story.new_var(Var("the one asked for", "", divisible=True))
    form = "which_max" if scales.pop().sign > 0 else "which_min"
    story.apply(
        "formula",
        "which_max" if form == "which_max" else "which_min",
        choice,
        tuple(q.var for q in rivals),
        clause.span,
        "which",
    )
    story.target = Target((choice,), clause.span, "The answer is {}", "choice", options)
    return True


def _are_rivals(reader: Reader, rivals: list[Quantity], scale: Scale) -> bool:
    """One amount of one kind for each, with nothing happening to any of them."""
    same = reader.story.lexicon.verbs.same
    measures = {"age": "time", "price": "money", "weight": "weight", "temperature": "temperature"}
    return (
        len(rivals) > 1
        and scale.attribute != "speed"
        and all(
            q.status in ("given", "defined")
            and len(q.owners) == 1
            and not (
                q.per or q.has("aside", "negated", "planned", "more", "some of", "start", "left")
            )
            and same(q.verb, rivals[0].verb)
            and (q.thing.head, q.thing.measure) == (rivals[0].thing.head, rivals[0].thing.measure)
            and (not scale.attribute or q.thing.measure == measures.get(scale.attribute, "length"))
            and q.thing.attribute in ("", scale.attribute or q.thing.attribute)
            for q in rivals
        )
    )


def _asks_of_them(reader: Reader, words: frozenset[str], rivals: list[Quantity]) -> bool:
    """Every word of the question is the comparison's, or is shared by all the rivals."""
    lexicon = reader.story.lexicon
    shared = frozenset.intersection(*map(described, rivals)) | {rivals[0].verb, "money", "one"}
    light = {"be", "do", rivals[0].verb}
    return all(
        word in lexicon.closed
        or word in shared
        or _scale_of(reader, word)
        or lexicon.entry(word).noun in shared
        or light & lexicon.entry(word).verbs.keys()
        for word in words
    )


def _name(reader: Reader, holder: Entity, person: bool) -> str:
    if not person or holder.person:
        return holder.text
    return next((e.text for e in reader.cast.seen if e.head == holder.owner and e.person), "")
