"""What an errand needs before it may act on a derivation."""

from tutor.app.backend import Trouble
from tutor.app.screens.desk import Desk
from tutor.app.timeline import Derivation


async def current(desk: Desk, *, play: bool = True) -> Derivation:
    """The derivation of what is in the box now, which is solved first if it has been edited.

    A saved trace that failed its replay may be looked at, but not passed on.
    """
    derivation = desk.derivation
    if derivation is None or desk.edited:
        if not desk.box.text.strip():
            raise Trouble("Type a problem first, or press F2 for examples.")
        derivation = await desk.solve(desk.box.text, play=play)
    if derivation.doubts:
        raise Trouble(
            "This saved trace does not hold. Click its problem and press Enter to solve it afresh."
        )
    return derivation
