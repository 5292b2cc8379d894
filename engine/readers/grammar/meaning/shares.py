"""Questions that ask what fraction or percentage one amount is of another."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.meaning.frames import Frame
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.meaning.values import whole_of
from engine.readers.grammar.story import wording
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Target, Var
from engine.readers.grammar.syntax.tree import Phrase

SHARES = ("fraction", "percent", "percentage", "part", "portion")


def ask_share(
    reader: Reader, frame: Frame, part: Quantity, phrase: Phrase, sorted_from: Quantity | None
) -> None:
    story = reader.story
    percent = phrase.head.startswith("percent")
    if story.target:
        raise CannotRead("unread_question", frame.span)
    story.vars[part.var].divisible = True
    part.flags |= {"asked", "some of"}
    frame.amounts = [item for item in frame.amounts if item.phrase is not phrase]
    if phrase.of and phrase.of.det in ("a", "an"):
        # "What fraction of a pizza" asks how many pizzas, as a fraction.
        story.target = Target((part.var,), frame.span, form="fraction")
        part.flags -= {"some of"}
        return
    thing = part.thing
    part.thing = sorted_from.thing if sorted_from else thing
    whole = whole_of(reader, part, phrase.of)
    part.thing = thing
    whole.flags |= {"entire"}
    share = story.new_var(
        Var(
            f"the {'percentage' if percent else 'fraction'}",
            "percent" if percent else "",
            divisible=True,
        )
    )
    story.product("scale", part.var, (share, whole.var), phrase.span, "of")
    saying = wording.saying(story.lexicon, part, f"{{}} of the {whole.thing.words[1]}")
    story.target = Target(
        (share,),
        frame.span,
        saying.replace("There are ", "That is "),
        "number" if percent else "fraction",
    )

    def count_in_wholes() -> None:
        """With nothing counted, every part is a part of one whole."""
        if whole.status == "open" and all(
            q.status != "given" or q.has("single") for q in story.quantities
        ):
            story.equate(whole.var, story.fact("whole", "whole"), phrase.span)
            for var in story.vars:
                var.divisible, var.words = True, ("", "")

    story.last_steps.append(count_in_wholes)
