"""The terminal app. Importing this package is cheap: Textual loads only when the app runs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tutor.app import collector

if TYPE_CHECKING:
    from engine.facade import Trace
    from tutor.sheets import Worksheet

__all__ = ["run"]

CRASHED = 1


def run(
    text: str | None = None,
    *,
    trace: Trace | None = None,
    sheet: Worksheet | None = None,
    visitor: bool = False,
    pace: float | None = None,
    theme: str | None = None,
) -> int:
    """Opens the app on a problem, a saved trace, a worksheet or nothing; gives the exit status.

    A `visitor` is someone in a browser, who must not reach this machine's files or data folder.
    `pace` (seconds a step; 0 for none) and `theme` override the saved settings for this run.
    """
    collector.hold()
    from tutor.app.shell import Workings

    app = Workings(trace or sheet or text, visitor=visitor, pace=pace, theme=theme)
    app.run()
    return 0 if app.return_code == 0 else CRASHED
