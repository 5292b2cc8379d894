"""Views of a trace in words and pictures. Nothing here can change an answer."""

from engine.explain.realizer import Explanation, NotSolved, realize
from engine.explain.telling import UnknownStep

__all__ = ["Explanation", "NotSolved", "UnknownStep", "realize"]
