"""Teaching a word, and taking it back."""

import re
from functools import partial

from tutor.app.screens.desk import Desk
from tutor.app.screens.dialog import Prompt
from tutor.app.screens.lists import TaughtWords

_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_NOT_A_WORD = "Type one word, in letters."


async def teach(desk: Desk) -> None:
    async def check_word(word: str) -> str:
        return "" if _WORD.fullmatch(word) else _NOT_A_WORD

    async def check_model(like: str) -> str:
        if not _WORD.fullmatch(like):
            return _NOT_A_WORD
        if like.lower() == str(word).lower():
            return "Give another word, one that means much the same."
        known = await desk.backend.run(partial(desk.backend.knows, like))
        return "" if known else f"Workings does not know “{like}” either. Try a more common word."

    lead = "Which word should Workings learn? Teach “snaffles”, and it also reads “snaffled”."
    word = await desk.ask(Prompt("Teach a word", lead, check_word, await _word_at_fault(desk)))
    if word is None:
        return
    lead = f"Which known word does “{word}” work like? For example: get, lose, give, apple, box."
    like = await desk.ask(Prompt("Teach a word", lead, check_model))
    if like is None:
        return
    desk.data.teach(word, like)
    outcome = ""
    if desk.box.text.strip():
        trace = (await desk.solve(desk.box.text, desk.source)).trace
        outcome = "" if word.lower() in dict(trace.taught) else " It does not change this problem."
    desk.say(f"“{word}” now works like “{like}”.{outcome}")


async def _word_at_fault(desk: Desk) -> str:
    text = desk.box.text
    job = partial(desk.backend.unknown_words, text, desk.data.taught_words())
    words = (text[a:b] for a, b in (*desk.box.marks("fault"), *await desk.backend.run(job)))
    return next((word.lower() for word in words if _WORD.fullmatch(word)), "")


async def words(desk: Desk) -> None:
    await desk.ask(TaughtWords(desk.data))
    trace = desk.derivation.trace if desk.derivation else None
    if trace and not desk.edited and set(trace.taught) - set(desk.data.taught_words().items()):
        await desk.solve(trace.text, desk.source)
