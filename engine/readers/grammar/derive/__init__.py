"""Equations become audited chains of steps."""
