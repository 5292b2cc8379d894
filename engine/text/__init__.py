"""Typed text becomes a `Problem`: tokens and numbers, each keeping its place in that text."""
