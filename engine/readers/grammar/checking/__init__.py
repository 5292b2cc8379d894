"""Checks a working against a story's facts: each step a relation, and the result what is asked."""
