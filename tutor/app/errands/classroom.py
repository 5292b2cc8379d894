"""The screens for use with a class."""

from functools import partial

from engine.facade import hint_ladder, keyword_shortcuts
from tutor.app.errands.guards import current
from tutor.app.screens.desk import Desk
from tutor.app.screens.gallery import Gallery
from tutor.app.screens.help import Help
from tutor.app.screens.ledger import LedgerTable
from tutor.app.screens.present import Present
from tutor.app.screens.pupil import Pupil
from tutor.app.screens.shortcuts import Shortcuts
from tutor.app.screens.trying import Trying
from tutor.app.slides import Showing


async def present(desk: Desk) -> None:
    await _present(desk, Showing())


async def present_story(desk: Desk) -> None:
    await _present(desk, Showing(numbers=False, question=False))


async def _present(desk: Desk, showing: Showing) -> None:
    """A problem not yet solved goes straight to the slides, so the class sees no answer."""
    await desk.ask(Present(await current(desk, play=False), showing))


async def pupil(desk: Desk) -> None:
    trace = (await current(desk)).trace
    if trace.answer is None:
        desk.say("There is no answer yet to compare a pupil's with.")
        return
    await desk.ask(Pupil(trace, desk.backend))


async def let_a_pupil_try(desk: Desk) -> None:
    derivation = await current(desk, play=False)
    if derivation.trace.answer is None:
        desk.board.skip()
        desk.say("This problem has no answer yet, so a pupil's could not be marked.")
        return
    ladder = await desk.backend.run(partial(hint_ladder, derivation.trace))
    desk.board.start(derivation, play=False)  # so that leaving does not show the answer either
    await desk.ask(Trying(derivation.trace, ladder, desk.backend))


async def gallery(desk: Desk) -> None:
    text = await desk.ask(Gallery(desk.backend))
    if text is not None:
        await desk.solve(text, "From the gallery")


async def shortcuts(desk: Desk) -> None:
    trace = (await current(desk)).trace
    found = await desk.backend.run(lambda: keyword_shortcuts(trace, desk.backend.ledger()))
    await desk.ask(Shortcuts(trace, found))


async def ledger(desk: Desk) -> None:
    await desk.ask(LedgerTable(await desk.backend.run(desk.backend.ledger)))


async def help_screen(desk: Desk) -> None:
    await desk.ask(Help())
