"""What the teacher confirms for a problem: keeping it, using it again, and saying so."""

from collections.abc import Mapping
from contextlib import suppress

from engine.facade import NotAWorking, Trace, solve
from tutor.userdata import UserData


def solve_as_confirmed(
    text: str, taught: Mapping[str, str] | None, confirmed: Mapping[str, str] | None
) -> Trace:
    """From the working that she confirmed for this problem, if there is one and it still holds."""
    if working := (confirmed or {}).get(text):
        with suppress(NotAWorking):
            if (trace := solve(text, taught=taught, working=working)).answer:
                return trace
    return solve(text, taught=taught)


def keep_choice(data: UserData, trace: Trace) -> bool:
    """Her latest choice replaces any earlier one. Says whether it left a working to remember."""
    if trace.answer and trace.working:
        data.confirm(trace.text, trace.working)
        return True
    if trace.answer and trace.text in data.workings():
        data.forget_working(trace.text)
    return False


def basis(trace: Trace, whose: str = "your") -> str:
    """What a checked result rests on, in words that give nothing away; otherwise ""."""
    if trace.standing != "checked":
        return ""
    return f"Checked: it rests on {whose} {'working' if trace.working else 'choice'}"


def left_aside(trace: Trace) -> str:
    """Only a verified chain shows that a number which it does without is not needed."""
    return "not used" if trace.standing == "checked" else "not needed"
