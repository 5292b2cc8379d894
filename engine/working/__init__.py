"""Workings: expressions over a problem's own numbers, and their way to a labelled chain."""
