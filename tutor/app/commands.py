"""Every action of the main screen, once: the keys, the palette and the help screen read this."""

from dataclasses import dataclass

from textual.binding import Binding


@dataclass(frozen=True, slots=True)
class Command:
    """`keys` are a plain key, then any that also work while typing. `footer` is its short name."""

    keys: tuple[str, ...]
    action: str
    title: str
    footer: str = ""

    @property
    def bindings(self) -> list[Binding]:
        label, shown = self.footer or self.title, bool(self.footer)
        return [
            Binding(key, self.action, label, shown, key_display="←→" if key == "right" else None)
            for key in self.keys
        ]

    @property
    def key_names(self) -> str:
        return " ".join(_NAMES.get(key, key) for key in self.keys)


_NAMES = {
    "left": "←",
    "right": "→",
    "plus": "+",
    "minus": "-",
    "question_mark": "?",
    "escape": "esc",
}

GROUPS: dict[str, tuple[Command, ...]] = {
    "Watching": (
        Command(("space",), "pause", "Pause or carry on", "Pause"),
        Command(("left",), "step(-1)", "Step back"),
        Command(("right",), "step(1)", "Step forward", "Step"),
        Command(("s", "end"), "skip", "Skip to the end", "Skip"),
        Command(("home",), "replay", "Watch again from the start"),
        Command(("z",), "zoom", "Enlarge or restore this panel"),
        Command(("plus",), "pace(-1)", "Faster, up to no waiting"),
        Command(("minus",), "pace(1)", "Slower"),
    ),
    "Problems": (
        Command(("e",), "edit", "Edit the problem", "Edit"),
        Command(("n", "ctrl+n"), "new", "New problem"),
        Command(("x", "f2"), "errand('examples')", "Examples", "Examples"),
        Command(("h", "f3"), "errand('history')", "Recent problems"),
        Command(("o", "ctrl+o"), "errand('open')", "Open a worksheet or trace"),
        Command(("b", "f8"), "errand('worksheet')", "Back to the worksheet"),
        Command(("v",), "errand('variants')", "Variants with other numbers"),
        Command(("c",), "errand('copy')", "Copy the derivation"),
        Command(("ctrl+s",), "errand('save')", "Save as Markdown, trace or picture"),
    ),
    "With a class": (
        Command(("p", "f5"), "errand('present')", "Present, with the answer hidden", "Present"),
        Command(("P", "f9"), "errand('story')", "Present the bare story first"),
        Command(("a",), "errand('pupil')", "Explain a pupil's answer", "Pupil"),
        Command(("g", "f4"), "errand('gallery')", "Gallery of near-identical problems"),
        Command(("l",), "errand('ledger')", "Keyword ledger"),
        Command(("d",), "app.next_theme", "Dark, light or high-contrast theme"),
    ),
    "After a refusal": (
        Command(("r",), "errand('pick')", "Pick a reading"),
        Command(("t",), "errand('teach')", "Teach a word"),
        Command(("w",), "errand('words')", "List or remove taught words"),
    ),
    "Workings": (
        Command(("question_mark", "f1"), "errand('help')", "Help", "Help"),
        Command(("q", "ctrl+q"), "app.quit", "Quit"),
    ),
}
COMMANDS = tuple(command for group in GROUPS.values() for command in group)

# Keys that belong to a widget or to Textual, for the help screen.
MOVING = (
    ("enter", "Solve the problem in the box"),
    ("ctrl+j", "Start a new line in the box"),
    ("esc", "Leave the box or close a dialog"),
    ("1-5 tab", "Go to a panel"),
    ("↑ ↓ click", "Select a line and see its words"),
    ("ctrl+p", "Search all commands"),
)
PRESENTING = (
    ("→ space ←", "Next and previous slide"),
    ("a", "Show or hide the answer"),
    ("n", "Hide or show the numbers"),
    ("q", "Hide or show the question"),
)
