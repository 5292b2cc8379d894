"""Clauses become described quantities."""
