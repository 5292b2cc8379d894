"""Every action of the main screen, once: the keys, the menu, the palette and the help read this.

No key here can begin a problem, so that typing one never runs a command. Letters work in the menu.
"""

from dataclasses import dataclass

from textual.binding import Binding


@dataclass(frozen=True, slots=True)
class Command:
    """`letter` chooses it in the menu. `footer` is its short name, if the footer shows it."""

    letter: str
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

    @property
    def shortest_way(self) -> str:
        return _NAMES.get(self.keys[0], self.keys[0]) if self.keys else f"esc {self.letter}"


_NAMES = {"left": "←", "right": "→", "question_mark": "?", "equals_sign": "="}

GROUPS: dict[str, tuple[Command, ...]] = {
    "Watching": (
        Command("", ("space",), "pause", "Pause or carry on", "Pause"),
        Command("", ("left",), "step(-1)", "Step back"),
        Command("", ("right",), "step(1)", "Step forward", "Step"),
        Command("s", ("end",), "skip", "Skip to the end", "Skip"),
        Command("", ("home",), "replay", "Watch again"),
        Command("z", ("ctrl+f",), "zoom", "Enlarge or restore a panel"),
        Command("+", (), "pace(-1)", "Faster"),
        Command("-", (), "pace(1)", "Slower"),
    ),
    "Problems": (
        Command("e", ("ctrl+e", "backspace"), "edit", "Edit the problem", "Edit"),
        Command("n", ("ctrl+n",), "new", "New problem", "New"),
        Command("x", ("f2",), "errand('examples')", "Examples", "Examples"),
        Command("h", ("f3",), "errand('history')", "Recent problems"),
        Command("o", ("ctrl+o",), "errand('open')", "Open a sheet or trace"),
        Command("b", ("f8",), "errand('worksheet')", "Back to the worksheet"),
        Command("v", (), "errand('variants')", "Variants with other numbers"),
        Command("c", (), "errand('copy')", "Copy the derivation"),
        Command("k", ("ctrl+s",), "errand('save')", "Save the derivation"),
    ),
    "With a class": (
        Command("p", ("f5",), "errand('present')", "Present", "Present"),
        Command("j", ("f9",), "errand('story')", "Present the bare story"),
        Command("a", ("ctrl+g",), "errand('pupil')", "Explain a pupil's answer", "Pupil"),
        Command("u", ("ctrl+l",), "errand('try')", "Let a pupil try", "Try"),
        Command("g", ("f4",), "errand('gallery')", "Gallery of near twins"),
        Command("y", ("f12",), "errand('shortcuts')", "Keyword shortcuts"),
        Command("l", (), "errand('ledger')", "Keyword ledger"),
        Command("d", (), "app.next_theme", "Change the theme"),
    ),
    "Your say": (
        Command(
            "=", ("equals_sign", "ctrl+r"), "errand('working')", "Type your working", "Working"
        ),
        Command("r", (), "errand('pick')", "Pick a working or reading"),
        Command("f", (), "errand('forget')", "Forget your working"),
        Command("m", (), "errand('remembered')", "Remembered workings"),
        Command("t", ("ctrl+t",), "errand('teach')", "Teach a word"),
        Command("w", (), "errand('words')", "Taught words"),
    ),
    "Workings": (
        Command("?", ("question_mark", "f1"), "errand('help')", "Help", "Help"),
        Command("q", ("ctrl+q",), "app.quit", "Quit"),
    ),
}
COMMANDS = tuple(command for group in GROUPS.values() for command in group)
# These pick the first, second and third suggestion. F8 and F9 are taken.
PICKING = ("f6", "f7", "f10")
# The footer gives these up in turn, as it runs out of room.
SPARE = ("Skip", "Edit", "Examples", "New", "Try", "Pupil", "Pause")

# Keys that belong to a widget or to Textual, for the help screen.
MOVING = (
    ("enter", "Solve the problem"),
    ("ctrl+j", "Start a new line"),
    ("esc", "Menu, or close a dialog"),
    ("tab", "Next panel; also esc 1-5"),
    ("↑ ↓ click", "See a line's words"),
    (" ".join(PICKING), "Pick a suggestion"),
    ("ctrl+p", "Search all commands"),
)
PRESENTING = (
    ("→ space ←", "Next and previous slide"),
    ("a", "Show or hide the answer"),
    ("n", "Hide or show the numbers"),
    ("q", "Hide or show the question"),
)
