"""How Workings knows its own files.

What a teacher might edit carries a seal: eight letters that sum up its kind and its contents. Once
she has changed the file the seal no longer fits, and the file is hers. Other files, and those of
version 0.1, are known by their shape.
"""

import hashlib
import re
from typing import Literal

Kind = Literal["key", "pupils", "variants", "trace", "ledger", "markdown", "picture"]

NAMES: dict[Kind, str] = {
    "key": "an answer key",
    "pupils": "a pupils' copy",
    "variants": "a sheet of variants",
    "trace": "a trace",
    "ledger": "a ledger",
    "markdown": "a derivation",
    "picture": "a picture of the screen",
}

# Letters alone, so that a sheet gains no number.
_SEAL = re.compile(rb"Workings set [A-Z]{8}")
_BLANK = b"Workings set ????????"
_MOST_SEALS = 4  # a key may quote the seal of its sheet

_PAGE = (
    rb'<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n<meta name="viewport".*\n'
    rb"<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src .*\n"
    rb"<title>%b.*</title>\n<style>\n@page \{ margin: 16mm; \}\n(?s:.*)</body>\n</html>\n"
)
_SHAPES: dict[Kind, bytes] = {
    "trace": rb'\{\s*"format":\s*"workings-trace",(?s:.*)',
    "ledger": rb"# cue\toperation\tunits\tright\twrong\n(?:(?:[^\t\n]*\t){3}\d+\t\d+\n)*",
    "key": _PAGE % rb"Answer key: ",
    "pupils": _PAGE % rb"",
    "markdown": rb"## Problem\n\n.+\n\n(?:## Clauses\n(?s:.*)\n## Answer\n\n.+\n"
    rb"|(?s:.*)## Refused\n\n(?:The problem is faulty|Workings could not read it)\.\n"
    rb"(?:\n.+\n){1,2})",
    "picture": rb'<svg class="rich-terminal" (?s:.*)-line-0\)">Workings</text>(?s:.*)</svg>\n',
}
# The top of an unsealed sheet of variants, and each of its rows.
_VARIANTS = (
    (rb"(?:# )?Word problems\n", rb"\n\d+\. (.+)\n"),
    (rb"\xef\xbb\xbfid,question,answer\n", rb"\d+,(.+),[^,\n]+\n"),
    (rb"", rb'\{"id": "\d+", "question": "(.+)", "answer": "[^"\n]+"\}\n'),
)


def sealed(data: bytes, kind: Kind, suffix: str) -> bytes:
    """`data` with its seal, in a place that its format has room for."""
    if kind in ("trace", "ledger"):
        return data
    if kind != "variants" or suffix == ".md":
        data += b"\n<!-- %b -->\n" % _BLANK
    elif suffix == ".csv":
        header, *rows = data.splitlines()
        data = header + b",made_by\r\n" + b"".join(b"%b,%b\r\n" % (row, _BLANK) for row in rows)
    elif suffix == ".jsonl":
        data = data.replace(b"}\n", b', "made_by": "%b"}\n' % _BLANK)
    else:
        data = data.replace(b"\n", b" (%b)\n" % _BLANK, 1)
    return data.replace(_BLANK, _seal(data, kind))


def kind_of(data: bytes) -> Kind | None:
    """What Workings wrote `data` as, or None if it did not or the file has been edited."""
    data = data.replace(b"\r\n", b"\n")
    for seal in list(dict.fromkeys(_SEAL.findall(data)))[-_MOST_SEALS:]:
        blank = data.replace(seal, _BLANK)
        for kind in NAMES:
            if seal == _seal(blank, kind):
                return kind
    for kind, shape in _SHAPES.items():
        if re.fullmatch(shape, data):
            return kind
    return "variants" if _is_one_story_renumbered(data) else None


def _seal(blank: bytes, kind: Kind) -> bytes:
    digest = hashlib.sha256(kind.encode() + blank.replace(b"\r\n", b"\n")).digest()
    return _BLANK.rstrip(b"?") + bytes(ord("A") + byte % 26 for byte in digest[:8])


def _is_one_story_renumbered(data: bytes) -> bool:
    """Nothing else tells an unsealed sheet of variants from a teacher's own."""
    for top, row in _VARIANTS:
        if re.fullmatch(b"%b(?:%b){2,}+" % (top, row), data):
            stories = {re.sub(rb"\d+(?:[.,]\d+)*", b"0", text) for text in re.findall(row, data)}
            return len(stories) == 1
    return False
