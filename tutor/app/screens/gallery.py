"""Minimal pairs side by side: a word or two apart, and derived as they are shown."""

import re
from difflib import SequenceMatcher
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from engine.facade import Span, realize
from tutor.app.backend import Backend, Trouble
from tutor.app.drawing import BLANK, Drawing, Line, line, marked
from tutor.app.examples import PAIRS, Pair
from tutor.app.panels.explanation import verdict
from tutor.app.screens.dialog import Dialog, Listing
from tutor.app.themes import BAD, GOOD, KEY, QUIET


class Gallery(Dialog[str]):
    """Closes with the text of a problem to open on the desk."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("1", "open(0)", "Open the left one"),
        Binding("2", "open(1)", "Open the right one"),
    ]

    def __init__(self, backend: Backend) -> None:
        super().__init__("Gallery: change a word, and the answer changes or goes")
        self.backend = backend
        self.cards = (Static(), Static())
        self.pair = PAIRS[0]

    def body(self) -> ComposeResult:
        yield Listing(
            *(Option(Drawing(line((p.title, "bold"), (f"  {p.lesson}", QUIET)))) for p in PAIRS)
        )
        with Horizontal():
            for number, card in enumerate(self.cards, 1):
                with VerticalScroll(classes="card") as frame:
                    frame.border_title = str(number)
                    yield card

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.pair = PAIRS[event.option_index]
        self.run_worker(partial(self._show, self.pair), exclusive=True)  # type: ignore[arg-type]

    async def _show(self, pair: Pair) -> None:
        texts = pair.first.text, pair.second.text
        for card, text, spans in zip(self.cards, texts, differences(*texts), strict=True):
            try:
                outcome = await self.backend.run(partial(self._outcome, text))
            except Trouble as trouble:
                outcome = [line((str(trouble), BAD))]
            card.update(Drawing(line(*marked(text, spans, f"{KEY} underline")), BLANK, *outcome))

    def _outcome(self, text: str) -> list[Line]:
        trace = self.backend.solve(text, {})
        if trace.refusal:
            return [*verdict(trace), BLANK, line(("To mend it: ", GOOD), trace.refusal.mend)]
        return [*verdict(trace), BLANK, *map(line, realize(trace).steps)]

    def on_click(self, event: events.Click) -> None:
        for side, card in enumerate(self.cards):
            if event.widget in (card, card.parent):
                self.action_open(side)

    def action_open(self, side: int) -> None:
        self.close((self.pair.first, self.pair.second)[side].text)


def differences(first: str, second: str) -> tuple[list[Span], list[Span]]:
    """The runs of words in each text that the other lacks."""
    ours, theirs = (list(re.finditer(r"[\w$£€']+", text)) for text in (first, second))
    matcher = SequenceMatcher(None, [w[0] for w in ours], [w[0] for w in theirs], autojunk=False)
    changes = [change for change in matcher.get_opcodes() if change[0] != "equal"]
    return (
        [(ours[a].start(), ours[b - 1].end()) for _, a, b, _, _ in changes if b > a],
        [(theirs[a].start(), theirs[b - 1].end()) for _, _, _, a, b in changes if b > a],
    )
