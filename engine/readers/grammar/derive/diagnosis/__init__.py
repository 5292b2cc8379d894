"""Finds what a short problem leaves out or leaves open, once it has been read and will not link."""

from collections.abc import Callable

from engine.core.model import Fault
from engine.readers.grammar.derive.diagnosis import clashes, unclear, untold
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Story


def fault_of_problem(story: Story) -> Fault | None:
    told = [q for q in story.quantities if q.status == "given" and not q.has("single", "one")]
    finders: tuple[Callable[[Story, list[Quantity]], Fault | None], ...] = (
        unclear.unnamed_one_of_several,
        unclear.unplaced_event,
        untold.untold_person_or_time,
        untold.untold_thing,
        untold.unknown_standard,
        untold.one_group_of_many,
        clashes.measured_and_counted,
        clashes.more_in_another_measure,
        untold.untold_group,
        clashes.unsized_container,
        untold.untold_period,
        untold.lone_number,
    )
    return (
        next(filter(None, (find(story, told) for find in finders)), None) if story.target else None
    )
