"""What an errand needs before it may act on a derivation."""

from tutor.app.backend import Trouble
from tutor.app.timeline import Derivation


def trusted(derivation: Derivation | None) -> Derivation:
    """A saved trace that failed its replay may be looked at, but not passed on."""
    if derivation is None:
        raise Trouble("Solve a problem first.")
    if derivation.doubts:
        raise Trouble("This saved trace does not hold. Press e, then Enter, to solve its problem.")
    return derivation
