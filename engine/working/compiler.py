"""Compiles a working to a chain of labelled steps. It checks nothing: that is the gate's job."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from engine.core.model import Candidate, Clause, Remark
from engine.text.figures import Figure
from engine.working.builder import Builder
from engine.working.cues import Cues, cues_of, holder_of
from engine.working.percentages import HUNDRED
from engine.working.question import Question, question_of
from engine.working.sources import Sources
from engine.working.tree import ENDINGS, Node, Operation, Working, is_clock, leaves, walk
from engine.working.units import PERCENT, Measured, Units

Origin = Literal["working", "suggestion", "shortcut"]


@dataclass(frozen=True)
class Compiler:
    """Compiles any number of workings for one problem."""

    sources: Sources

    @cached_property
    def question(self) -> Question:
        return question_of(self.sources.problem, self.sources.lexicon)

    @cached_property
    def units(self) -> Units:
        return Units(self.sources)

    @cached_property
    def cues(self) -> list[Cues]:
        problem = self.sources.problem
        return [cues_of(figure, problem, self.sources.lexicon) for figure in problem.figures]

    def chain(self, working: Working, origin: Origin) -> Candidate:
        problem = self.sources.problem
        builder = Builder(self.sources, self.question, self.cues, working)
        for at, line in enumerate(working.lines[:-1]):
            later = (part for other in working.lines[at + 1 :] for part in walk(other))
            if not any(part is line for part in later):
                builder.terms(self.units.best(line, None))
        asked = builder.asked(self._measured(working.result))
        used = {leaf.figure for leaf in leaves(working.result)}
        values = {problem.figures[at].value for at in used if at is not None}
        unused = [f for f in problem.figures if f.value not in values and f.kind != "ordinal"]
        return Candidate(
            origin,
            tuple(builder.amounts),
            tuple(builder.relations),
            tuple(builder.steps),
            asked,
            self.clauses(),
            unneeded=tuple(map(self._left_out, unused)),
        )

    def _left_out(self, figure: Figure) -> Remark:
        """The "one" of "the older one" counts nothing, so no teacher is told that it is unused."""
        word = self.sources.problem.typed(figure.tokens).lower()
        pronoun = word == "one" and not (figure.things or figure.unit)
        rule = "working.pronoun" if pronoun else "working.unused"
        return Remark(rule, "the working leaves it out", figure.span)

    def clauses(self) -> tuple[Clause, ...]:
        """One for each sentence. A working reads no clause, so they carry no notes."""
        problem = self.sources.problem
        numbered = {problem.sentence_of(figure.tokens.start) for figure in problem.figures}
        return tuple(
            Clause(
                problem.span(sentence),
                "question"
                if problem.question.start in sentence
                else "quantity"
                if sentence in numbered
                else "context",
            )
            for sentence in problem.sentences
        )

    def named(self, node: Node) -> Node | None:
        """With a name for each amount of "most" or "least"; None if the story gives none."""
        if not isinstance(node, Operation) or node.operator not in ("most", "least") or node.names:
            return node
        problem, names = self.sources.problem, []
        figures = [
            {leaf.figure for leaf in leaves(part) if leaf.figure is not None}
            for part in node.operands
        ]
        for own in figures:
            others = set().union(*(other for other in figures if other is not own))
            own_figures = [problem.figures[at] for at in sorted(own - others)]
            names.append(
                [(holder_of(f, problem, self.sources.lexicon), f.things) for f in own_figures]
            )
        for kind in (0, 1):
            chosen = tuple(next((pair[kind] for pair in n if pair[kind]), "") for n in names)
            if all(chosen) and len(set(chosen)) == len(chosen):
                return replace(node, names=chosen)
        return None

    def _measured(self, node: Node) -> Measured:
        question = self.question
        several = isinstance(node, Operation) and node.operator in ENDINGS
        if several or is_clock(node) or not (question.unit or question.things):
            return self.units.best(node, None)
        wanted = self.units.dimension(question.unit)
        if wanted == PERCENT and all(m.dimension != PERCENT for m in self.units.options(node)):
            node = Operation("*", (node, HUNDRED))
        return self.units.best(node, wanted)
