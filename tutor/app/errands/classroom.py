"""The screens for use with a class."""

from tutor.app.screens.desk import Desk
from tutor.app.screens.help import Help


async def present(desk: Desk) -> None:
    """A problem not yet solved goes straight to the slides, so the class sees no answer."""
    from tutor.app.screens.present import Present

    if desk.derivation is None or desk.edited:
        if not desk.box.text.strip():
            desk.say("Type a problem first, or press F2 for examples.")
            return
        await desk.solve(desk.box.text, play=False)
    assert desk.derivation
    if desk.derivation.doubts:
        desk.say("This saved trace does not hold. Press e, then Enter, to solve its problem.")
        return
    await desk.app.push_screen_wait(Present(desk.derivation))


async def pupil(desk: Desk) -> None:
    from tutor.app.screens.pupil import Pupil

    assert desk.derivation
    if desk.derivation.trace.answer is None or desk.derivation.doubts:
        desk.say("There is no verified answer to compare a pupil's with.")
        return
    await desk.app.push_screen_wait(Pupil(desk.derivation.trace, desk.backend))


async def gallery(desk: Desk) -> None:
    from tutor.app.screens.gallery import Gallery

    text = await desk.app.push_screen_wait(Gallery(desk.backend))
    if text is not None:
        await desk.solve(text, "From the gallery")


async def ledger(desk: Desk) -> None:
    from tutor.app.screens.ledger import LedgerTable

    await desk.app.push_screen_wait(LedgerTable(await desk.backend.run(desk.backend.ledger)))


async def help_screen(desk: Desk) -> None:
    await desk.app.push_screen_wait(Help())
