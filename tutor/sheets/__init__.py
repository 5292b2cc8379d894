"""Worksheets: files of problems, split into questions."""

from tutor.sheets.files import expanded, is_stream, read_questions, read_sheet
from tutor.sheets.records import Question, SheetError, Worksheet

__all__ = [
    "Question",
    "SheetError",
    "Worksheet",
    "expanded",
    "is_stream",
    "read_questions",
    "read_sheet",
]
