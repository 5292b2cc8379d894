"""The sealed lane that counts the ledger. Serving never imports it."""

from engine.practice.lane import Report, Row, practise

__all__ = ["Report", "Row", "practise"]
