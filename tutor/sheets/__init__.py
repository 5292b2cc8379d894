"""Worksheets: files of problems, split into questions."""

from tutor.sheets.files import read_questions, read_sheet
from tutor.sheets.records import Question, SheetError, Worksheet

__all__ = ["Question", "SheetError", "Worksheet", "read_questions", "read_sheet"]
