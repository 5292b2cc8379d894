"""Markdown worksheets, numbered as they would be rendered."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from tutor.sheets import wording
from tutor.sheets.decoding import decode
from tutor.sheets.files import MEGABYTE
from tutor.sheets.records import PICTURE, SheetError, Worksheet
from tutor.sheets.split import split
from tutor.sheets.tables import table_lines

MAX_MEGABYTES = 1
_FRONT_MATTER = re.compile(r"\A---\r?\n(?:\w+:.*\n)+---\r?\n")


def read(data: bytes) -> Worksheet:
    if len(data) > MAX_MEGABYTES * MEGABYTE:
        raise SheetError(f"the file is over the limit of {MAX_MEGABYTES} MB for Markdown; split it")
    # Underscores are answer blanks far more often than they are emphasis or rules.
    text = re.sub(r"_{3,}", r"\\_" * 4, _FRONT_MATTER.sub("", decode(data)))
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(text)
    return split(_blocks(SyntaxTreeNode(tokens), 0))


def _blocks(parent: SyntaxTreeNode, depth: int) -> Iterator[str]:
    for node in parent.children:
        if node.type in ("ordered_list", "bullet_list"):
            yield from _list(node, depth)
        elif node.type == "table":
            rows = [row for section in node.children for row in section.children]
            yield from table_lines([[_inline(cell) for cell in row.children] for row in rows])
        elif node.type == "blockquote":
            yield from _blocks(node, depth)
        elif node.type == "heading":
            yield wording.as_heading(_inline(node))
        elif node.type == "html_block":
            yield from _without_tags(node.content).splitlines()
        elif node.type in ("fence", "code_block"):
            yield from node.content.splitlines()
        else:
            yield from _inline(node).splitlines()
        yield ""


def _list(node: SyntaxTreeNode, depth: int) -> Iterator[str]:
    typed = [item.info for item in node.children]
    for position, item in enumerate(node.children):
        first, *rest = [*_blocks(item, depth + 1), ""]
        if node.type == "bullet_list":
            lead = "" if wording.marker(first) else "• "
        elif depth:
            lead = f"({chr(ord('a') + position % 26)}) "
        else:
            lead = f"{int(typed[0]) + position if len(set(typed)) == 1 else item.info}. "
        yield lead + first
        yield from (f"    {line}" for line in rest)


def _inline(node: SyntaxTreeNode) -> str:
    if node.type == "image":
        return PICTURE
    if node.type in ("softbreak", "hardbreak"):
        return "\n"
    if node.type == "html_inline":
        return _without_tags(node.content)
    if node.type == "s":
        return ""
    if node.type in ("text", "code_inline"):
        return node.content
    return "".join(map(_inline, node.children))


def _without_tags(html: str) -> str:
    from bs4 import BeautifulSoup

    soup = BeautifulSoup(f"<div>{html}</div>", "html.parser")
    for tag in soup.find_all(["img", "br", "sup"]):
        tag.insert_before({"img": PICTURE, "br": "\n", "sup": "^"}[tag.name])
    return soup.get_text()
