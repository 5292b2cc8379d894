"""Takes the README's screenshot from the running app: `uv run python scripts/screenshot.py`."""

import asyncio
from pathlib import Path

from tutor.app.examples import EXAMPLES
from tutor.app.shell import Workings

TARGET = Path(__file__).parent.parent / "docs" / "screenshot.svg"


async def screenshot() -> str:
    """The first example, solved, with its first shortcut selected. A visitor leaves no history."""
    app = Workings(EXAMPLES[0].text, visitor=True, pace=0, theme="dark")
    async with app.run_test(size=(120, 36)) as pilot, asyncio.timeout(60):
        while app.desk.derivation is None:
            await pilot.pause()
        app.desk.action_panel("hypotheses")
        await pilot.press("down")
        while not app.keyboard.idle:
            await pilot.pause()
        await pilot.pause()
        return app.export_screenshot(simplify=True)


if __name__ == "__main__":
    TARGET.write_text(asyncio.run(screenshot()), encoding="utf-8")
