"""A derivation as slides for a projector, holding back whatever the teacher has hidden."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from zlib import crc32

from engine.facade import Telling, Trace, clause_mark
from tutor.app.drawing import BLANK, Block, Centred, Line, line, marked
from tutor.app.panels.explanation import verdict
from tutor.app.panels.hypotheses import on_offer, title
from tutor.app.pictures import Bars, Large
from tutor.app.story import COVER, FIGURE, sentences
from tutor.app.themes import BAD, GOOD, KEY, NOTE, QUIET, WORKING
from tutor.app.timeline import Derivation
from tutor.safe import one_line


@dataclass(frozen=True, slots=True)
class Showing:
    numbers: bool = True
    question: bool = True
    answer: bool = False


@dataclass(frozen=True, slots=True)
class Slide:
    title: str
    blocks: tuple[Block, ...]


def slides(derivation: Derivation, showing: Showing) -> list[Slide]:
    """With the numbers or the question hidden there is only the story to talk about."""
    trace = derivation.trace
    deck = [Slide("The story", _spaced(_sentences(trace, showing)))]
    if not (showing.numbers and showing.question):
        return deck
    veil = _Veil(trace, showing.answer)
    deck.append(Slide("What does each part tell us?", _spaced(_clauses(trace, veil))))
    if derivation.lesson and derivation.lesson.models:
        deck.append(Slide("Draw it", _stacked(Bars(derivation.lesson.models[0], thick=True))))
    ruled_out = Slide("Why not the others?", _spaced(_ruled_out(trace, veil)))
    if trace.chain and trace.chain.steps[1:]:
        # The workings of a longer problem would give its first steps away, so they come last.
        deck += [*_steps(derivation, veil), replace(ruled_out, title="What went wrong here?")]
    else:
        if offers := on_offer(trace):
            # A working with no step is a bare number, which would pass for the answer.
            ways = (
                (Large(f"{each.working} = ?", NOTE), line((each.summary, QUIET)))
                for each in offers
                if each.candidate.steps
            )
            deck.append(Slide("Ways to think about, not verified", _spaced(ways)))
        elif len(trace.hypotheses) > 1:
            deck.append(Slide("Which way is right?", _spaced(_ways(trace, veil))))
        deck += [ruled_out, *_steps(derivation, veil)]
    deck.append(_ending(trace, showing.answer))
    return [slide for slide in deck if slide.blocks]


def _sentences(trace: Trace, showing: Showing) -> Iterator[list[Line]]:
    for text in sentences(trace, numbers=showing.numbers, question=showing.question):
        figures = (m.span() for m in re.finditer(f"{COVER}|{FIGURE.pattern}", text))
        yield [line(*marked(text, figures, KEY, "bold"))]
    if not showing.question:
        yield [line(("What could the question be?", f"italic {QUIET}"))]


class _Veil:
    """Writes "?" for the answer's figures in a sentence, until the answer is shown."""

    def __init__(self, trace: Trace, lifted: bool) -> None:
        self.lifted = lifted
        self._given = set(FIGURE.findall(trace.text))
        self._secret: set[str] = set()
        if trace.chain and trace.chain.asked and trace.answer and not lifted:
            telling = Telling(trace.text, trace.chain)
            forms = [trace.answer.value, *map(telling.number, trace.chain.asked.amounts)]
            self._secret = set(FIGURE.findall(" ".join(forms)))

    def __call__(self, text: str) -> str:
        def cover(figure: re.Match[str]) -> str:
            # Covering a given that happens to equal the answer would give the answer away.
            is_result = text[: figure.start()].rstrip(" $£€−").endswith("=")
            hide = figure[0] in self._secret and (is_result or figure[0] not in self._given)
            return "?" if hide else figure[0]

        return FIGURE.sub(cover, text)


def _clauses(trace: Trace, veil: _Veil) -> Iterator[list[Line]]:
    for index, clause in enumerate(trace.clauses):
        mark = f"{clause_mark(index)}  "
        words = line((one_line(trace.text[slice(*clause.span)]), "bold"), mark=(mark, WORKING))
        note = clause.note if _is_stated(trace, clause.note) else veil(clause.note)
        yield [words, line((note, WORKING), mark=" " * len(mark))]


def _is_stated(trace: Trace, note: str) -> bool:
    """A note such as "Noor's beads = 31" only repeats a given, so it needs no veil."""
    figures = FIGURE.findall(note)
    return len(figures) == 1 and figures[0] in FIGURE.findall(trace.text)


def _ways(trace: Trace, veil: _Veil) -> Iterator[list[Large]]:
    """Unlabelled, and in a fixed but arbitrary order, so that nothing tells which is right."""
    ways = sorted(
        (h for h in trace.hypotheses if h.working), key=lambda h: crc32(h.working.encode())
    )
    for way in ways:
        yield [Large(veil(way.working), WORKING)]


def _ruled_out(trace: Trace, veil: _Veil) -> Iterator[list[Line]]:
    for way in trace.hypotheses:
        if way.elimination:
            working = (f"{veil(way.working)}   " if way.working else "", f"bold {WORKING}")
            yield [
                line(working, *title(way, QUIET), mark=("✗  ", f"bold {BAD}")),
                line(veil(way.elimination.text), mark="   "),
            ]


def _steps(derivation: Derivation, veil: _Veil) -> Iterator[Slide]:
    """Each step is asked and then told, stopping short of the first that would show the answer."""
    if (lesson := derivation.lesson) is None:
        return
    models = {at: Bars(model, thick=True) for at, model in enumerate(lesson.models)}
    for index, step in enumerate(lesson.steps):
        heading = f"Step {index + 1}: {step.question}" if lesson.steps[1:] else step.question
        to_do = Large(f"{step.working} = ?", WORKING) if step.working else None
        yield Slide(heading, _stacked(models.get(index), to_do))
        if index >= lesson.answered_at and not veil.lifted:
            return
        done = Large(step.equation, WORKING) if step.equation else None
        yield Slide(heading, _stacked(models.get(index + 1), done, line(step.sentence)))


def _ending(trace: Trace, shown: bool) -> Slide:
    if not shown:
        ask = line(("Press ", QUIET), ("a", KEY), (" to show it.", QUIET))
        return Slide("What is the answer?", _stacked(Large("?", NOTE), ask))
    if trace.refusal:
        mend = line(("To mend it: ", GOOD), trace.refusal.mend) if trace.refusal.mend else BLANK
        return Slide("No answer is given", _spaced([each] for each in (*verdict(trace), mend)))
    assert trace.chain and trace.chain.asked and trace.answer
    asked = trace.chain.asked
    figure = trace.answer.value
    if len(asked.amounts) == 1 and asked.form != "choice":
        figure = Telling(trace.text, trace.chain).number(asked.amounts[0])
    return Slide("The answer", _stacked(Large(figure, GOOD), *verdict(trace)))


def _spaced(groups: Iterable[Sequence[Block]]) -> tuple[Block, ...]:
    """A list with one left edge."""
    blocks = tuple(each for group in groups for each in (*group, BLANK))[:-1]
    return (Centred(blocks),) if blocks else ()


def _stacked(*blocks: Block | None) -> tuple[Block, ...]:
    """Each centred on its own."""
    return tuple(each for block in blocks if block for each in (Centred((block,)), BLANK))[:-1]
