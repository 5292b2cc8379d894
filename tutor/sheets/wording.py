"""What the lines of a worksheet look like. This is about layout; the engine reads the problems."""

import re
from functools import lru_cache


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


BLANK = re.compile(r"_{2,}|\.{4,}|…{2,}[.…]*|(?:\. ){4,}\.?|-{4,}|\[ *\]|\( +\)|[☐□▢⬜]")
MARKS = pattern(
    r"(?<=[._…?]\s)\d\d? marks?$"
    r"|[\[(] ?\d\d? ?[×x*] ?\d\d? ?= ?\d{1,3} ?(?:marks?|m) ?[\])]"
    r"|[\[(] ?(?:\d\d? ?(?:marks?|points?|pts?\.?)|[\d_]{0,9} ?/ ?\d\d? marks?) ?[\])]"
)
_FIELD = (
    r"(?:(?:my|your|first|last|full|pupil|student|learner|parent|teacher|child)(?:'s|’s)? )?"
    r"(?:name|date|class|teacher|student|pupil|score|period|total(?: marks| score)?|marks?|grade"
    r"|group|form|due(?: date)?|signed|signature|comments?"
    r"|section|roll(?: no\.?| number)?|subject)(?: is)?"
)
_FIELDS = pattern(
    rf"{_FIELD}[ |]{{0,3}}(?::|_|…|\.\.)[^?]{{0,150}}|{_FIELD}(?:[ |:]+{_FIELD}){{0,9}}"
)
_FURNITURE = pattern(
    r"\(total (?:for|marks)[^?]*\)|(?:page|p\.) ?\d+(?: ?(?:of|/) ?\d+)?|[-–]+ ?\d+ ?[-–]+"
    r"|(?:©|\(c\) \d{4}|copyright |www\.|https?://)[^?]*|_* ?/ ?\d+(?: marks)?|\d\d? marks?"
    r"|(?:please )?turn over\.?|p\.?t\.?o\.?|\(?continued[a-z ]{0,30}\)?|[^\w?]*"
    r"|\W*(?:cut|fold|tear) (?:here|along (?:the|this) line)\W*"
    r"|(?:working(?: out| space)?|work(?: ?space)?|number sentence|equation|method) ?:?[\W_]*"
)
_FIELD_AT_END = pattern(rf"\s{_FIELD} ?:? ?[_.…]{{3}}.*")
_OPEN_SUM = re.compile(r"[\d_□☐?] ?[-+×x*÷/−–] ?[$£€]?[\d_□☐?][\d.,/_ ]{0,20}= ?(?![ $£€]{0,2}\d)")
_ASKS_AMOUNT = pattern(
    r"\bhow (?:many|much|long|far|old|tall|high|heavy|wide|deep|fast)\b"
    r"|\bwhat (?:time|fraction|percent|percentage|number|change|is the|was the|are the)\b"
)
_ASKS_TO_FIND = pattern(
    r"(?:^|[.!:,] |\band |\buse [\w ]{1,40} to )"
    r"(?:find|calculate|work out|compute|determine|estimate)\b"
    r"|(?:^|[.!:] )(?:what|who|which)\b(?! (?:a|an|to|you|we|i)\b)|, what\b"
)
_COMMAND = pattern(
    r"(?:^|[.!:] )(?:convert|add|subtract|multiply|divide|share|round|express|simplify|give the"
    r"|double|halve|increase|decrease|evaluate|change|order|compare|write down|state the"
    r"|true or false)\b"
)
_QUANTITY = pattern(
    r"\d+(?:[.,:/]\d+)*|[¼-¾⅐-⅞]|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|(?:thir|four|fif|six|seven|eigh|nine)teen|twenty|thirty|forty|fifty|sixty|seventy|eighty"
    r"|ninety|hundred|thousand|million|dozen|half|twice|thirds?|quarters?)\b"
)
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|march|april|may|june|july|aug(?:ust)?|sept?(?:ember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
# Numbers that name something, and count nothing.
_NAMING = pattern(
    r"\b(?:pages?|questions?|problems?|q|year|grade|class|week|term|unit|lesson|room|level|part"
    r"|section|set|chapter|step|stage|sheet|primary|table|figure|exercise"
    r"|test|quiz|paper|task|day|module|topic) ?#?\d+[a-z]?"
    r"(?: ?(?:-|–|to|and) ?\d+)?\b"
    rf"|\b\d\d?(?:st|nd|rd|th)? (?:of )?{_MONTH}\b(?: \d{{4}})?|\b{_MONTH} \d+(?:st|nd|rd|th)?\b"
    r"(?:, \d{4})?|\b\d\d?[/.-]\d\d?[/.-]\d{2,4}\b|\b\w{1,5}[- ](?:step|digit)\b"
    r"|\b\w{3,6}day,? (?:the )?\d\d?(?:st|nd|rd|th)\b"
    r"|\b\d+ times tables?|\b(?:\d+|two|three|four|five|six|eight|ten)"
    r" (?:word )?(?:questions|problems|marks|ways|methods)\b|\b\d(?:st|nd|rd|th) grade"
)
_INSTRUCTION = pattern(
    r"\(?(?:now,? |please |then |always |first,? )?(?:read|remember|show|write|use|solve|answer"
    r"|check|hand|turn|draw|colou?r|circle|tick|choose|select|underline|highlight|complete|try"
    r"|look|study|ask|bring|return|explain|justify|prove|think|practi[sc]e|fill|label|include"
    r"|don['’]t|do not|make sure|be sure|be careful|when you|if you (?:finish|get stuck|need)"
    r"|you (?:may|can|must|should|might)|no calculators?|calculators?|how do you know"
    r"|(?:work out|find|calculate) (?:each|the answers?|these)|due)\b"
)
# Whatever follows these, they speak to the class and are no question to answer.
_REMARK = pattern(
    r"(?:directions?|instructions?|(?:learning )?(?:objective|intention|goal)|l\.?[oi]\.?|walt|aim"
    r"|(?:top )?tip|success criteria|reminder|note (?:to|for) \w+|standards?|you will need"
    r"|time(?: allowed)?|vocabulary) ?[:–—-]"
    r"|(?:this week|today),? (?:in \w+ )?we(?: are| have been| will be|['’]\w+)\b"
    r"|can you (?:solve|finish|answer) (?:all|these|them)"
    r"|wh\w+ .{0,20}(?:favou?rite|hardest|easiest|trickiest) (?:problem|question)"
    r"|wh\w+ (?:problem|question|one) did you|\W{0,4}(?:well done|good (?:luck|job|work)"
    r"|great (?:job|work)|end of (?:the )?(?:test|paper|quiz|worksheet|homework)|the end\W*$"
    r"|(?:all )?(?:finished|done)(?: already| early)?[?!]|need help\?|stuck\?|thank you|have fun"
    r"|how (?:did|do) you (?:get on|feel|do|find (?:this|it|today))|how (?:confident|well)"
    r"|dear|i can|self[- ]assess\w*|you have \d+ minutes to (?:complete|finish|answer) (?:th|all))"
)
_METHOD = pattern(
    r"\W*(?:steps?(?: to (?:success|follow))?|success criteria|(?:top )?tips|remember|checklist"
    r"|method|strategy|how to [a-z ]{1,60}|what to do)\W*"
)
_ABOUT_THE_SHEET = pattern(
    r"\b(?:homework|worksheet|this (?:sheet|page|test|quiz|paper)|your (?:child|teacher|work"
    r"|answers|book)|(?:these|each|all|every|the following) (?:word )?(?:problems?|questions?))\b"
)
_POINTS_AHEAD = pattern(r"\b(?:questions|problems|these|following|this information|next)\b")
_EXAMPLE = pattern(r"(?:worked |an |for )?examples?(?: \d| problem)? ?(?:[:.–—-]|$)|e\.g\.")
_HINT = pattern(r"\(?(?:hint|clue|note(?! to| for)|remember)\b")
_ANSWER_FORM = pattern(
    r"answers? (?:in (?!the |your |a full|full|comp|a comp|a sent)|as |to the near|to \w+ dec"
    r"|correct to)|^\(?use .*=|^\(?round (?:your|the answer|to|up|down)|^\(?simplify\b"
)
_SECTION = pattern(r"(?:section|part|set|level|exercise) \w{1,3}\b|(?:challenge|extension|bonus)\b")
_SHEET_WORD = pattern(
    r"^(?:unit|lesson|week|year|grade|chapter|topic)\b|\b(?:problems|problem (?:set|solving)"
    r"|worksheet|homework|maths?|mathematics|practice|quiz|review|revision|questions|assessment"
    r"|test|exam|paper|warm[- ]up|fluency|reasoning)\b"
)
_PICTURE = pattern(
    r"\b(?:the|this|these) (?:\w+ )?(?:picture|diagram|graph|chart|pictogra(?:m|ph)|figure|map"
    r"|number line|image)s? (?:below|above|shows?|to answer|and answer)"
    r"|\b(?:look at|use|study|shown in) (?:the|this) (?:\w+ )?(?:picture|diagram|graph|chart"
    r"|pictogra(?:m|ph)|figure|map|number line|image)"
)
_TITLES = ("Mr.", "Mrs.", "Ms.", "Dr.", "Rs.", "St.")
_SENTENCE_END = re.compile(
    r"(?:(?<=[.?!])|(?<=[.?!][\"”’)]))"
    + "".join(rf"(?<!\b{re.escape(title)})" for title in _TITLES)
    + r"(?<!\.\.)(?<![ap]\.m\.(?= [a-z]))\s+"
)
LINKING_WORDS = frozenset(
    "a an the of to in on at for from with by than and or but if into between among is are was"  # noqa: SIM905
    " were has have had does do did can will his her their its each every many much per".split()
)
_COMMON_WORDS = LINKING_WORDS | frozenset(
    "how what who which when there they she him them this that these those you your more less"  # noqa: SIM905
    " fewer left now all altogether total get got buy bought need make take give gave then some"
    " would could not one use out find cost number other same also after before about".split()
)


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text) if sentence]


@lru_cache(maxsize=256)
def asks(text: str) -> bool:
    """Whether the text puts a question, as opposed to only giving a command."""
    if "?" in text or _ASKS_AMOUNT.search(text) or ("=" in text and _OPEN_SUM.search(text)):
        return True
    return bool(_ASKS_TO_FIND.search(text))


@lru_cache(maxsize=256)
def sets_a_task(text: str) -> bool:
    """Whether it asks, commands ("Add 4 and 5") or leaves a blank in a sentence."""
    if asks(text) or _COMMAND.search(text):
        return True
    return bool(BLANK.search(text)) and len(re.findall(r"[^\W_]+", text)) > 2


def asks_amount(text: str) -> bool:
    return bool(_ASKS_AMOUNT.search(text))


def statements(text: str) -> list[str]:
    """The sentences before the first that asks."""
    told = sentences(text)
    return told[: next((at for at, sentence in enumerate(told) if asks(sentence)), len(told))]


def quantities(text: str) -> list[str]:
    return _QUANTITY.findall(text)


@lru_cache(maxsize=256)
def amounts(text: str) -> int:
    """How many numbers count something: not "page 40", "Year 4" or "14 March"."""
    return len(quantities(_NAMING.sub(" ", text))) if _QUANTITY.search(text) else 0


@lru_cache(maxsize=256)
def topics(text: str) -> frozenset[str]:
    """The words that tell one story from another, without their plural endings."""
    words = (
        word for word in re.findall(r"[^\W\d_]{2,}", text.lower()) if word not in _COMMON_WORDS
    )
    stems = (re.sub(r"(?:(?<=[xsh])es|s)$", "", word) for word in words)
    return frozenset(s for s in stems if s not in _COMMON_WORDS and not _QUANTITY.fullmatch(s))


def is_question(text: str) -> bool:
    """Whether text with no number or bullet before it is a problem, not "How did you get on?"."""
    if is_remark(text) or is_example(text) or sets_form(text):
        return False
    if asks_amount(text):
        return not (_ABOUT_THE_SHEET.search(text) and not amounts(text))
    if _INSTRUCTION.match(text) and "?" not in text:
        return False
    return sets_a_task(text) and amounts(text) > 0


def is_remark(text: str) -> bool:
    return bool(_REMARK.match(text))


def heads_a_method(text: str) -> bool:
    """Whether the list under this line tells the class how to work: "Steps to success"."""
    return bool(_METHOD.fullmatch(text))


def may_be_a_step(text: str) -> bool:
    """ "Multiply by 10" has nothing to work on, unlike "Double 7"."""
    given = amounts(re.sub(r"\bby \d+", "", text))
    return bool(text) and not (given or "?" in text or asks_amount(text))


def is_example(text: str) -> bool:
    return bool(_EXAMPLE.match(text))


def is_hint(text: str) -> bool:
    return bool(_HINT.match(text))


@lru_cache(maxsize=256)
def is_instruction(text: str) -> bool:
    """A line that changes the answer, such as "Write your answer in metres", is none."""
    if is_remark(text):
        return True
    spoken = _INSTRUCTION.match(text) or _HINT.match(text) or _ABOUT_THE_SHEET.search(text)
    return bool(spoken) and not is_question(text) and not sets_form(text)


def points_ahead(text: str) -> bool:
    """Whether an instruction is about other questions than the one above it."""
    return bool(_POINTS_AHEAD.search(text) or _ABOUT_THE_SHEET.search(text)) or is_remark(text)


def sets_form(text: str) -> bool:
    """Whether the text only says how to write the answer."""
    return bool(_ANSWER_FORM.search(text)) and "?" not in text and ". " not in text


def mentions_picture(text: str) -> bool:
    return bool(_PICTURE.search(text))


def is_furniture(text: str) -> bool:
    """Page numbers, marks, rules and room for working: nothing that a story could need."""
    return bool(_FURNITURE.fullmatch(text) or MARKS.fullmatch(text) or not text.strip("_ |"))


def is_fields(text: str) -> bool:
    """ "Name: ____", but also "Total: 25", which inside a question is one of its facts."""
    return bool(_FIELDS.fullmatch(text))


def without_fields(text: str) -> tuple[str, str]:
    """A title, and the "Name: ____" that shares its line."""
    found = _FIELD_AT_END.search(text)
    return (text[: found.start()].strip(" |"), found.group().strip()) if found else (text, "")


def is_title_case(text: str) -> bool:
    words = [word for word in re.findall(r"[^\W\d_][\w'’]{2,}", text) if word not in LINKING_WORDS]
    return bool(words) and all(word[0].isupper() for word in words)


def looks_like_heading(text: str) -> bool:
    if len(text) > 80 or len(text.split()) > 12 or text.endswith((".", ",")) or "?" in text:
        return False
    if (
        text[:1].islower()
        or BLANK.search(text)
        or re.match(r"L\.?[OI]\b|WALT", text)
        or "=" in text
        or asks_amount(text)
    ):
        return False
    if names_a_section(text):
        return True
    if amounts(text):
        return bool(_SHEET_WORD.search(text)) and is_title_case(text)
    return is_title_case(text) or bool(_SHEET_WORD.search(text) and not _INSTRUCTION.match(text))


def names_a_section(text: str) -> bool:
    return bool(_SECTION.match(text.lstrip("★☆⭐* ")))


def is_finished(text: str) -> bool:
    if text.endswith(_TITLES):
        return False
    return text.rstrip("\"'”’ ").endswith((".", "?", "!", ":", "=", "_", "…", ")", "]"))


def breaks_off(text: str) -> bool:
    """Whether the last word shows that the sentence goes on."""
    return text.endswith((",", *_TITLES)) or text.rpartition(" ")[2] in LINKING_WORDS
