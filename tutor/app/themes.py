"""The colour themes, and the text styles that the panels share."""

from dataclasses import replace

from textual.theme import BUILTIN_THEMES, Theme

GOOD = "$success"
BAD = "$error"
NOTE = "$warning"
WORKING = "$primary"
QUIET = "$quiet"
KEY = "bold $accent"


def _variables(*, quiet: str, rule: str, chosen: str, key: str) -> dict[str, str]:
    return {
        "quiet": quiet,
        "rule": rule,
        "chosen": chosen,
        "footer-key-foreground": key,
        "scrollbar": rule,
        "block-cursor-background": chosen,
        "block-cursor-blurred-background": chosen,
        "block-cursor-text-style": "none",
    }


THEMES = (
    Theme(
        "dark",
        primary="#7cb7ff",
        secondary="#c3a6ff",
        accent="#ffcb6b",
        success="#7fdc9c",
        warning="#ffcb6b",
        error="#ff8f8f",
        foreground="#e6e9ef",
        background="#151922",
        surface="#151922",
        panel="#222838",
        variables=_variables(quiet="#9aa4b8", rule="#465069", chosen="#2a3550", key="#ffcb6b"),
    ),
    Theme(
        "light",
        primary="#1558b0",
        secondary="#6b3fb5",
        accent="#9a4b00",
        success="#14692f",
        warning="#9a4b00",
        error="#b3202c",
        foreground="#1c2230",
        background="#fcfbf7",
        surface="#fcfbf7",
        panel="#ebe8df",
        dark=False,
        variables=_variables(quiet="#596174", rule="#aab0bd", chosen="#dde8f8", key="#9a4b00"),
    ),
    Theme(
        "high-contrast",
        primary="#00ffff",
        secondary="#ffb0ff",
        accent="#ffff00",
        success="#00ff66",
        warning="#ffff00",
        error="#ff9a9a",
        foreground="#ffffff",
        background="#000000",
        surface="#000000",
        panel="#000000",
        text_alpha=1.0,
        variables=_variables(quiet="#ffffff", rule="#ffffff", chosen="#0000a8", key="#ffff00"),
    ),
)
THEME_NAMES = tuple(theme.name for theme in THEMES)

# Under NO_COLOR every colour is filtered out, so cursors and selections need a text style.
NO_COLOUR = replace(
    BUILTIN_THEMES["ansi-dark"],
    name="no-colour",
    variables={
        **BUILTIN_THEMES["ansi-dark"].variables,
        **dict.fromkeys(("quiet", "rule", "chosen"), "ansi_default"),
        "block-cursor-text-style": "bold underline",
        "input-cursor-text-style": "reverse",
    },
)
