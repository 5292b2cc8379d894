"""The one marker: whether an answer that a pupil or a sheet gives is the verified one."""

from engine.explain.marking.marker import Mark, mark

__all__ = ["Mark", "mark"]
