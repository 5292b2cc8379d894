"""Keeps the garbage collector from delaying the first frame, or a step.

Loading Textual and the lexicon makes many lasting objects and next to no garbage, and one full
collection over them takes longer than a step may.
"""

import gc


def hold() -> None:
    """Call once, in a process that is given over to the app."""
    gc.disable()
    gc.freeze()


def settle() -> None:
    """After `hold`, exempts all that has been loaded so far and lets collection run again."""
    if gc.get_freeze_count():
        gc.freeze()
        gc.enable()
