"""The printable answer key: one self-contained HTML page."""
