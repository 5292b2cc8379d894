"""What the lines of a worksheet look like. This is about layout; the engine reads the problems."""

import re
from typing import Literal, NamedTuple


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_NUMBERED = _pattern(
    r"(?:(?P<word>q|question|problem|exercise|task|no\.|#) ?(?P<named>\d{1,6}[a-h]?)"
    r"(?: ?[.):–—-]+(?!\d)|(?= |$))"
    r"|(?P<open>[(\[])?(?P<number>\d{1,6}(?:[a-h]| ?\([a-h](?=\)))?)"
    r"(?P<close>\.\)|[)\]]|[.:](?![\d.])|(?=\t)| [-–](?= [a-z])))\s*"
)
_LETTERED = _pattern(r"(?:\(([a-z]|i{2,3}|iv)\)|([a-h]|i{1,3}|iv)(?:\)|\.(?=\s)))\s*")
_NAMED = _pattern(r"(bonus|challenge|extension|extra credit)(?: (?:question|problem))? ?[:!] +")
_BULLET = re.compile(r"(?:[•◦▪■□●○‣★☐➢►·\uf0b7\uf0a7]|[-*+–](?=\s))\s*")
_BLANK = re.compile(r"_{2,}|\.{4,}|…{2,}[.…]*|(?:\. ){4,}\.?|-{4,}|\[ *\]|[☐□]")
_FIELD = (
    r"(?:(?:my|your|first|last|full|pupil|student)(?:'s|’s)? )?"
    r"(?:name|date|class|teacher|student|pupil|score|period|total|marks?|grade|group|form|due"
    r"|signed)(?: is)?"
)
_FURNITURE = _pattern(
    rf"{_FIELD} ?(?:[:_…]|\.\.)[^?]{{0,150}}|{_FIELD}(?:[ |]+{_FIELD})*"
    r"|(?:(?:[a-z'’]+ )?[a-z]+: ?_{2,} ?)+|\(total (?:for|marks)[^?]*\)"
    r"|(?:page|p\.) ?\d+(?: ?(?:of|/) ?\d+)?|-+ ?\d+ ?-+|(?:©|copyright |www\.|https?://)[^?]*"
    r"|(?:working(?: out)?|work|number sentence|equation|show your work(?:ing)?) ?:[\W_]*"
    r"|[\[(]?\d+ (?:marks?|points?|pts?)[\])]|[^\w?\ufffc]*"
)
_FIELD_AT_END = _pattern(rf"(?: {_FIELD} ?: ?[_.…]*)+$")
_MARKS = r"[\[(]\d+(?: (?:marks?|points?|pts?))?[\])]"
_MARKS_AT_END = _pattern(rf" ?{_MARKS}$")
_MARKS_AT_START = _pattern(rf"^{_MARKS} ")
_SUM = re.compile(r"\d ?[-+×x*÷/−] ?\d+ ?=")
_ANSWER_LINE = _pattern(r"(?:answer|ans\.?|solution)(?: ?[:=]|(?= ?[_.…]{2})|$)\s*(.*)")
_ANSWER_AT_END = _pattern(r"(?<=[?.\])]) [(\[]?(?:answer|ans\.?) ?[:=] ?([^?]{0,60}?)[)\]]?$")
_ANSWERS_HEADING = _pattern(
    r"(?:teacher['’]?s? )?(?:answers|answer (?:key|sheet)|solutions|mark scheme|key)"
    r"(?: ?\([^)]*\)| [-–—] \D*)?(?: ?:\s*(.*)|$)"
)
_ASKS_AMOUNT = _pattern(
    r"\bhow (?:many|much|long|far|old|tall|high|heavy|wide|deep|fast)\b"
    r"|\bwhat (?:time|fraction|percent|number|change|is the|was the|are the)\b"
)
_COMMAND = _pattern(
    r"(?:^|[.!:,] |\band |\buse [\w ]{1,40} to )"
    r"(?:find|calculate|work out|compute|determine|estimate)\b"
    r"|(?:^|[.!:] )(?:convert|add|subtract|multiply|divide|share|round|express|simplify"
    r"|give the|what|who|which)\b|, what\b"
)
_QUANTITY = _pattern(
    r"\d|[¼-¾]|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty"
    r"|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred|thousand|dozen|half|twice)\b"
)
_INSTRUCTION = _pattern(
    r"(?:now |please |then )?(?:read|remember|show|write|use|solve|answer|check|hand|turn|draw"
    r"|colou?r|circle|underline|complete|try|look|ask|bring|return|don['’]t|do not|make sure"
    r"|be sure|when you|if you (?:finish|get stuck|need)|you (?:may|can|must|should) (?:use|show)"
    r"|you have \d+ minutes|well done|good (?:luck|job|work)|great (?:job|work)|directions"
    r"|instructions|learning objective|objective|lo|walt|i can|end of|finished|how did you"
    r"|how do you feel|dear|due|(?:work out|find) (?:each|the answers?|these))\b"
)
# Whatever follows these, it is no question to answer.
_PREAMBLE = _pattern(
    r"(?:directions|instructions|(?:worked )?example|(?:learning )?objective|lo|walt|tip) ?:"
    r"|you will need:|(?:this week|today),? we (?:are|have been|will be) (?:learn|work|practi)"
    r"|can you (?:solve|finish|answer) (?:all|these|them)"
    r"|wh\w+ .{0,20}favou?rite (?:problem|question)"
)
_ANSWER_FORM = _pattern(r"answers? (?:in (?!the |your |a full|full|comp)|as |to the near)|^use .*=")
_SHEET_WORD = _pattern(
    r"^(?:section|part|set|level|challenge|extension|bonus|unit|lesson|week|year|grade)\b"
    r"|\b(?:problems|problem (?:set|solving)|worksheet|homework"
    r"|maths?|practice|quiz|review|questions)\b"
)
_PICTURE = _pattern(r"\b(?:picture|diagram|graph|chart|pictogram|figure|map|number line)s?\b")
_TITLES = ("Mr.", "Mrs.", "Ms.", "Dr.")
_HEADING_SIGN = "# "


class Marker(NamedTuple):
    """`style` tells "1." from "1)", and `rest` is the line after the marker."""

    kind: Literal["number", "letter", "bullet"]
    label: str
    style: str
    rest: str


def marker(line: str) -> Marker | None:
    if found := _NUMBERED.match(line):
        label = re.sub(r"[ (]", "", found["named"] or found["number"]).lower()
        style = found["word"] or f"{found['open'] or ''}{found['close']}"
        return Marker("number", label, style.lower(), line[found.end() :])
    if found := _LETTERED.match(line):
        return Marker("letter", (found[1] or found[2]).lower(), "", line[found.end() :])
    if found := _NAMED.match(line):
        return Marker("bullet", found[1].capitalize(), "", line[found.end() :])
    if (found := _BULLET.match(line)) and not re.fullmatch(r"- \d+ -", line):
        return Marker("bullet", "", "•", line[found.end() :])
    return None


def as_heading(text: str) -> str:
    """A document's heading as a line of plain text. "Problem 3" is a marker, not a heading."""
    found = marker(text)
    numbers_a_question = found and (found.style[:1].isalpha() or not found.rest)
    return text if numbers_a_question or is_question(text) else _HEADING_SIGN + text


def heading(line: str) -> str | None:
    """The text of a line that is marked as a heading."""
    return line.removeprefix(_HEADING_SIGN) if line.startswith(_HEADING_SIGN) else None


def looks_like_heading(line: str) -> bool:
    if len(line) > 80 or asks(line) or "|" in line or line.endswith((".", ",")):
        return False
    words = re.findall(r"[^\W\d_]{4,}", line)
    if has_quantity(line):
        return names_a_sheet(line) and line[0].isupper() and len(words) <= 8
    capitalised = bool(words) and all(word[0].isupper() for word in words)
    return (capitalised and len(line.split()) <= 8) or names_a_sheet(line)


def names_a_sheet(line: str) -> bool:
    return bool(_SHEET_WORD.search(line))


def asks(text: str) -> bool:
    return "?" in text or any(pattern.search(text) for pattern in (_ASKS_AMOUNT, _COMMAND, _SUM))


def has_quantity(text: str) -> bool:
    return bool(_QUANTITY.search(text))


def is_question(text: str) -> bool:
    """Whether text with no number or bullet before it is a problem, not "How did you get on?"."""
    if _PREAMBLE.match(text):
        return False
    if _INSTRUCTION.match(text) and "?" not in text and not _ASKS_AMOUNT.search(text):
        return False
    return bool(_ASKS_AMOUNT.search(text) or (asks(text) and has_quantity(text)))


def is_instruction(text: str) -> bool:
    """A line that changes the answer, such as "Write your answer in metres", is none."""
    if _PREAMBLE.match(text):
        return True
    return bool(_INSTRUCTION.match(text)) and not is_question(text) and not sets_form(text)


def sets_form(text: str) -> bool:
    """Whether the text only says how to write the answer."""
    said = _ANSWER_FORM.search(text) or re.match(r"round (your|the answer|to)", text, re.IGNORECASE)
    return bool(said) and "?" not in text and ". " not in text


def mentions_picture(text: str) -> bool:
    return bool(_PICTURE.search(text)) and not re.search(r"\bdraw", text, re.IGNORECASE)


def is_furniture(line: str) -> bool:
    """Name and date lines, page numbers, rules, room for working."""
    return bool(_FURNITURE.fullmatch(line)) or not _BLANK.sub("", line).strip()


def is_answer_blank(line: str) -> bool:
    """A blank with at most its unit: "£ ____", "____ apples"."""
    line = _MARKS_AT_END.sub("", line)
    words = re.findall(r"[^\W_]+", line)
    return bool(_BLANK.search(line)) and len(words) <= 3 and not has_quantity(line)


def without_fields(line: str) -> str:
    """A title without the "Name: ____" that shares its line."""
    return _FIELD_AT_END.sub("", line)


def is_finished(line: str) -> bool:
    if line.endswith(_TITLES):
        return False
    return line.rstrip("\"'”’\ufffc ").endswith((".", "?", "!", ":", "=", "_", "…", ")", "]"))


def answer_line(line: str) -> str | None:
    """The answer on an "Answer:" line: "" if it is left blank, None if it is no such line."""
    found = _ANSWER_LINE.fullmatch(line)
    return _filled_in(found[1]) if found else None


def answers_heading(line: str) -> str | None:
    """For a line that opens the sheet's list of answers, whatever follows on that line."""
    found = _ANSWERS_HEADING.fullmatch(heading(line) or line)
    return (found[1] or "") if found else None


def without_answer(text: str) -> tuple[str, str]:
    """A question without the blank or "(Answer: 7)" that ends it, and that answer."""
    text, answer = _MARKS_AT_START.sub("", text), ""
    if found := _ANSWER_AT_END.search(text):
        text, answer = text[: found.start()], _filled_in(found[1])
    asked, sign, tail = text.rpartition("?")
    if sign and (is_answer_blank(tail) or _MARKS_AT_END.fullmatch(tail)):
        text = asked + sign
    elif blank := re.search(r"(?<=\.) [£$€]? ?_{2,}$", text):
        text = text[: blank.start()]
    return text, answer


def _filled_in(answer: str) -> str:
    return "" if _BLANK.search(answer) and not has_quantity(answer) else answer.strip("_ ")
