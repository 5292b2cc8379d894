"""Fits the main screen's footer to the width of the window."""

from dataclasses import replace

from textual.binding import ActiveBinding

from tutor.app.commands import SPARE

_PADDING = 3
_WIDEST_KEY = {"escape": 3, "question_mark": 1, "equals_sign": 1, "right": 2}


def fitted(bindings: dict[str, ActiveBinding], width: int) -> dict[str, ActiveBinding]:
    """`bindings`, with as many spare ones hidden as it takes for the rest to show whole."""
    widths: dict[str, int] = {}
    for key, active in bindings.items():
        if active.binding.show:
            shown = _WIDEST_KEY.get(key, len(key.replace("ctrl+", "^")))
            label = active.binding.description
            widths.setdefault(label, shown + len(label) + _PADDING)
    for label in SPARE:
        if sum(widths.values()) > width:
            widths.pop(label, None)
    return {
        key: active
        if active.binding.description in widths
        else active._replace(binding=replace(active.binding, show=False))
        for key, active in bindings.items()
    }
