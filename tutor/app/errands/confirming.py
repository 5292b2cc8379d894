"""The teacher's own say on a problem: a working that she types or picks, and taking it back."""

from functools import partial

from engine.facade import Hypothesis, Trace
from tutor.app.drawing import line
from tutor.app.errands.guards import current
from tutor.app.panels.hypotheses import arithmetic, on_offer, title
from tutor.app.screens.desk import Desk
from tutor.app.screens.dialog import Chooser, Prompt
from tutor.app.screens.lists import RememberedWorkings
from tutor.app.themes import KEY, WORKING
from tutor.confirming import keep_choice

_HOW = (
    "Type how you would work it out, with the problem's own numbers: 46 - 19, 2/5 of 30, or "
    "3 x 28 = 84; 84 / 16. Or type only the answer, and Workings looks for its working."
)


async def working(desk: Desk) -> None:
    shown, taught = (await current(desk)).trace, desk.data.taught_words()
    held: list[Trace] = []

    async def check(typed: str) -> str:
        if not typed:
            return "Type a working, or the answer."
        job = partial(desk.backend.solve, shown.text, taught, working=typed)
        held.append(trace := await desk.backend.run(job))
        if trace.refusal and trace.verified_instead:
            return f"{trace.refusal.message} Workings finds: {trace.verified_instead.sentence}"
        return trace.refusal.message if trace.refusal else ""

    if await desk.ask(Prompt("Your working", _HOW, check, shown.working, line_end="; ")):
        await _go_on_from(desk, held[-1])


async def pick(desk: Desk) -> None:
    trace = (await current(desk)).trace
    if trace.standing == "checked":
        job = partial(desk.backend.solve, trace.text, desk.data.taught_words())
        trace = await desk.backend.run(job)
    if not (offers := on_offer(trace)):
        desk.say("This problem has no suggestions or readings to choose between.")
        return
    items = [
        (
            line(*title(each), mark=(f"{each.letter}  ", KEY)),
            line((arithmetic(each, trace.text), WORKING), mark="   "),
        )
        for each in offers
    ]
    lead = "None of these is verified. The lesson will say that it rests on the one you choose."
    chosen = await desk.ask(Chooser("Pick a working", lead, items))
    if chosen is not None:
        await _take(desk, trace, offers[chosen])


async def take(desk: Desk, place: int) -> None:
    """Picks the offer at this place on the screen, so the screen must be of today's text."""
    if desk.edited or desk.derivation is None:
        desk.say("The problem has been edited. Press Enter to solve it first.")
        return
    trace = (await current(desk)).trace
    for offer in on_offer(trace)[place : place + 1]:
        await _take(desk, trace, offer)


async def _take(desk: Desk, trace: Trace, offer: Hypothesis) -> None:
    # The words that it was read with, or the letter might name another offer.
    job = partial(desk.backend.solve, trace.text, dict(trace.taught), pick=offer.letter)
    picked = await desk.backend.run(job)
    if picked.refusal:
        desk.say("That can no longer be picked. Solve the problem again.", "warning")
    else:
        await _go_on_from(desk, picked)


async def _go_on_from(desk: Desk, trace: Trace) -> None:
    keep_choice(desk.data, trace)
    await desk.show(trace.text, lambda: trace, desk.source, from_the_steps=True)


async def forget(desk: Desk) -> None:
    text = (await current(desk)).trace.text
    desk.data.forget_working(text)
    await desk.solve(text, desk.source)


async def remembered(desk: Desk) -> None:
    before = desk.data.workings()
    await desk.ask(RememberedWorkings(desk.data))
    text = desk.box.text
    removed = text in before and text not in desk.data.workings()
    if removed and desk.derivation and not desk.edited:
        await desk.solve(text, desk.source)
