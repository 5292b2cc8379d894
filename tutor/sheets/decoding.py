"""Bytes to text."""

import ftfy

from tutor.sheets.records import SheetError

_ENCODING_ONLY = ftfy.TextFixerConfig(
    unescape_html=False,
    remove_terminal_escapes=False,
    restore_byte_a0=False,
    fix_latin_ligatures=False,
    fix_character_width=False,
    uncurl_quotes=False,
    fix_line_breaks=False,
    remove_control_chars=False,
    normalization=None,
)


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 with a byte-order mark, Windows-1252, or the first and last mixed."""
    text = "".join(ftfy.fix_file([data], config=_ENCODING_ONLY))  # type: ignore[arg-type]
    if "\0" in text:
        raise SheetError("this is not readable text; save it as UTF-8, .docx or PDF with text")
    return text.removeprefix("\ufeff")
