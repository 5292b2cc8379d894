"""Named rules over word classes, applied on a chart that keeps every equally plain parse."""

from engine.readers.grammar.syntax.sentence import parse_sentence

__all__ = ["parse_sentence"]
