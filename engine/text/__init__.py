"""Typed text becomes sentences of tokens, each keeping its place in that text."""

from engine.text.inspect import unknown_words, values_in
from engine.text.sentences import read_sentences
from engine.text.token import Token

__all__ = ["Token", "read_sentences", "unknown_words", "values_in"]
