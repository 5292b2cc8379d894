"""The menu, and ways to a problem other than typing it."""

from functools import partial

from tutor.app.drawing import BLANK, line
from tutor.app.errands.guards import current
from tutor.app.examples import EXAMPLES
from tutor.app.screens.desk import Desk
from tutor.app.screens.dialog import Chooser
from tutor.app.screens.lists import History
from tutor.app.screens.menu import MainMenu
from tutor.app.screens.worksheet import SheetList
from tutor.app.themes import BAD, GOOD, QUIET
from tutor.safe import one_line

VARIANTS = 6


async def menu(desk: Desk) -> None:
    playing = desk.board.playing
    desk.board.pause()
    action = await desk.ask(MainMenu(desk.allows))
    if playing:
        desk.board.play()
    if action:
        await desk.run_action(action)


async def examples(desk: Desk) -> None:
    items = [
        (
            line((example.title, "bold"), (" (refused)" if example.answer is None else "", BAD)),
            line((example.text, QUIET), mark="  "),
        )
        for example in EXAMPLES
    ]
    lead = "Each is read afresh when you choose it. The last few are faulty on purpose."
    chosen = await desk.ask(Chooser("Examples", lead, items))
    if chosen is not None:
        await desk.solve(EXAMPLES[chosen].text, f"Example: {EXAMPLES[chosen].title}")


async def history(desk: Desk) -> None:
    text = await desk.ask(History(desk.data))
    if text is not None:
        await desk.solve(text)


async def variants(desk: Desk) -> None:
    trace = (await current(desk)).trace
    if trace.standing != "verified":
        desk.say("Variants need a problem that Workings solves by itself.")
        return
    desk.variant_seed += 1
    seed, taught = desk.variant_seed, desk.data.taught_words()
    found = await desk.backend.run(partial(desk.backend.vary, trace.text, VARIANTS, seed, taught))
    if not found:
        desk.say("No other numbers were found that keep this problem's structure.")
        return
    lead = "The same story with other numbers, each read again and verified."
    if len(found) < VARIANTS:
        lead += f" Only {len(found)} could be found."
    items = [
        (line(one_line(each.text)), line((each.answer.sentence, GOOD), mark="  "), BLANK)
        for each in found
        if each.answer
    ]
    chosen = await desk.ask(Chooser(f"Variants, set {seed}", lead, items))
    if chosen is not None:
        await desk.solve(found[chosen].text, "Variant")


async def worksheet(desk: Desk) -> None:
    sheet, taught = desk.sheet, desk.data.taught_words()
    assert sheet
    solve = partial(desk.backend.solve_question, taught=taught, confirmed=desk.data.workings())
    screen = SheetList(sheet, desk.sheet_position, desk.backend, solve)
    chosen = await desk.ask(screen)
    if chosen is not None:
        desk.sheet_position, question = chosen, sheet.questions[chosen]
        job = partial(solve, question)
        await desk.show(question.text, job, f"Question {question.label} (f8: back to the sheet)")
