"""Hands keys to the screen one at a time, each only when the one before it has had its effect.

Textual sends a key to whatever has the focus as it arrives, so keys that come in a rush would
reach a screen that an earlier key is about to replace.
"""

import asyncio
import re
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

from textual import events
from textual.app import App
from textual.widgets import Input, TextArea

Typed = events.Key | events.Paste

# No hand follows Enter with another key so soon: the terminal is pasting without saying so.
PASTE_GAP = 0.04
_POLL = 0.01
# A terminal sends this for Escape and a letter, pressed in haste.
_ESCAPE_THEN = re.compile(r"alt\+([a-z])")


class Keyboard:
    """Keys wait while `busy()`, and then go to `deliver`."""

    def __init__(
        self, app: App[Any], deliver: Callable[[Typed], Awaitable[None]], busy: Callable[[], bool]
    ) -> None:
        self._app, self._deliver, self._busy = app, deliver, busy
        self._waiting = deque[Typed]()
        self.idle = True

    def take(self, event: Typed) -> None:
        if isinstance(event, events.Key) and (hasty := _ESCAPE_THEN.fullmatch(event.key)):
            self._waiting += [events.Key("escape", None), events.Key(hasty[1], hasty[1])]
        else:
            self._waiting.append(event)
        if self.idle:
            self.idle = False
            self._app.run_worker(self._hand_over, group="keyboard")  # type: ignore[arg-type]

    async def _hand_over(self) -> None:
        writing = False
        while self._waiting:
            event = self._waiting.popleft()
            if not (writing and _is_text(event)):
                await self._catch_up()
            if isinstance(event, events.Key) and isinstance(self._app.focused, TextArea):
                event = await self._as_pasted(event)
            writing = _is_text(event) and isinstance(self._app.focused, TextArea | Input)
            await self._deliver(event)
        self.idle = True

    async def _as_pasted(self, key: events.Key) -> Typed:
        """An Enter or a Tab in the middle of pasted text is part of that text."""
        if key.key not in ("enter", "tab"):
            return key
        if not self._waiting:
            await asyncio.sleep(PASTE_GAP)
        following = self._waiting[0] if self._waiting else None
        if not isinstance(following, events.Key) or following.time - key.time > PASTE_GAP:
            return key
        if (key.key, following.key) == ("enter", "ctrl+j"):  # a line's end, as Windows writes it
            return self._waiting.popleft()
        if following.is_printable or following.key in ("enter", "tab", "ctrl+j"):
            return events.Paste("\n" if key.key == "enter" else " ")
        return key

    async def _catch_up(self) -> None:
        """Returns when every widget that a key passes through has dealt with its messages."""
        while True:
            target = self._app.focused or self._app.screen
            for node in target.ancestors_with_self:
                reached = asyncio.get_running_loop().create_future()
                if node.call_later(reached.set_result, None):
                    while node.is_attached and not reached.done():
                        await asyncio.wait([reached], timeout=_POLL)
            if self._busy():
                await asyncio.sleep(_POLL)
            elif target is (self._app.focused or self._app.screen):
                return


def _is_text(event: Typed) -> bool:
    return isinstance(event, events.Key) and event.is_printable
