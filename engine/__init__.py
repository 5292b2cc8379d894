"""Reads a word problem and returns its trace."""
