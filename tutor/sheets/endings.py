"""What follows a question: its answer in any of the forms that teachers use, or room for one."""

import re
from typing import NamedTuple

from engine.facade import CARDINALS
from tutor.sheets import wording
from tutor.sheets.wording import BLANK, MARKS, pattern

_ANSWER = r"(?:(?:the )?(?:correct|final|model|expected) |the )?(?:answers?|ans|solution|soln?)"
_WORKING = r"workings?(?: out)?"
_NOTES = (
    r"explanation|method|reason(?:ing)?|number sentence|equation|calculation|work|check"
    r"|teacher['’]?s?['’]? notes?|note (?:for|to) (?:the )?(?:teachers?|parents?)(?=[^\d]{0,40}\d)"
    r"|accept|mark scheme"
)
_LABEL = pattern(
    rf"(?:^|(?<=[\s?.]))[(\[]?(?:(?P<answer>{_ANSWER})|(?P<working>{_WORKING})|(?P<note>{_NOTES}))"
    r"(?: ?\([a-h]\))?(?:\.? ?(?::-|[:=→])|\.? [-–—](?= )|[–—]|(?<=ans)\.|(?= ?[_.…]{3})"
    r"|(?(answer)(?: (?:is|are)\b(?= [$£€₹]?\d)|(?= [$£€₹]?\d[^ ]*(?: \w+)?[)\]]?$)|$)|(?!)))\s*"
    r"|(?:^|(?<=[?.] ))[(\[]?"
    r"(?P<short>(?-i:A) ?[:=]|(?:correct|key) ?:(?![^=]*=)|[-=]+>|[→⇒➜✓✔✅])\s*"
)
_NUMBER = rf"(?:[$£€₹₱₦]|rs\.? ?)?[-−]?(?:\.?\d|[¼-¾⅐-⅞]|(?:{'|'.join(CARDINALS)})\b)"
_VALUE = pattern(rf"[(\[{{]?(?:[=–—-] ?|about |approx\.? )?{_NUMBER}")
_CALCULATION = re.compile(r"\d[^=]{0,12}?(?:[-+×x*÷/−–]| of )[^=]{0,60}= ?[$£€₹]?[-−]?\d")
_OPEN_OPERATION = re.compile(r"[\d%] ?(?:[-+×x*÷−–]| of ) ?[$£€]?\d|=")
_KNOWN_FACT = pattern(
    r"\(?(?:1|one|an?) [a-z ]{1,20}(?:=|is|equals) ?[\d,.]+ ?[a-z ]{1,20}\.?\)?\.?"
)
_FILLED_BLANK = re.compile(r"(?<!_)_+ ?([$£€₹]?\d[\d.,:/ ]{0,12}[a-z%]{0,12}) ?_+(?!_)")
_BEFORE_A_BLANK = re.compile(r"([A-Za-z ,]{1,80}[a-z])[: ]*(?=[$£€₹_.…])")
_BRACKETED = re.compile(r"[(\[][^()\[\]]*[)\]]")
_FOR_A_NAME = pattern(
    r"(?:^|[.,] )(?:who|whose|which|is|are|does|do|did|can|will|has|was"
    r"|(?:on )?what (?:day|month))\b"
)
_VERDICT = pattern(r"\(?(?:yes|no|true|false|\w{3,6}day)\b(?! ?(?:/|or\b)| (?:no|false|calc))")
_RATE = pattern(r"\b(?:each|every|per|an?|one|if)\b")
_TICK = pattern(
    r"^(?:[✓✔✅☑☒*]|\[x\]) ?| ?(?:[✓✔✅☑*]|[(\[←<-]+ ?(?:correct|answer)[a-z ]{0,8}[)\]]?)$"
)


class Ending(NamedTuple):
    """A line taken apart. Only `text` and `blank` are for the pupils.

    aside     marks, labels, and the teacher's own notes.
    labelled  it has a label such as "Answer:", so the next lines may go on from it.
    doubt     words at the end of `text` that might yet be an answer.
    """

    text: str
    answer: str = ""
    working: str = ""
    blank: str = ""
    aside: tuple[str, ...] = ()
    labelled: str = ""
    doubt: str = ""


def take_apart(text: str, before: str = "") -> Ending:
    """`before` is what the question has said so far."""
    aside = MARKS.findall(text)
    text = MARKS.sub("", text).strip() if aside else text
    found = {"answer": "", "working": "", "blank": "", "note": ""}
    labels = [label for label in _LABEL.finditer(text) if _stands_alone(label, before)]
    last = ""
    for label, following in zip(labels, [*labels[1:], None], strict=False):
        value = text[label.end() : following.start() if following else None].strip()
        if label.group()[0] in "([":
            value = re.sub(r"[)\]]\.?$", "", value)
        last = "working" if label["working"] else "note" if label["note"] else "answer"
        if is_blank(value):
            found["blank"] = value if last == "answer" else found["blank"]
            aside.append(f"{label.group()}{'' if last == 'answer' else value}".strip())
        elif last == "note" or found[last]:
            aside.append(f"{label.group()}{value}")
        else:
            found[last] = " ".join(BLANK.sub(" ", value).split()).strip("_")
    text = text[: labels[0].start()].strip() if labels else text
    text, answer, blank, doubt = _unlabelled(text, before)
    aside += filter(None, [found["blank"] and blank, found["answer"] and answer])
    return Ending(
        text,
        found["answer"] or answer,
        found["working"],
        found["blank"] or blank,
        tuple(aside),
        last,
        doubt,
    )


def _stands_alone(label: re.Match[str], before: str) -> bool:
    """ "The answer is 12" is a fact of a puzzle, and "your answer: ___" ends an instruction."""
    earlier = label.string[max(0, label.start() - 1000) : label.start()].rstrip()
    if re.search(r"\b(?:your|the|an|of|for|and|to|my|his|her|at)$", earlier[-6:], re.IGNORECASE):
        rest = label.string[label.end() :]
        return wording.asks(f"{before} {earlier}") and is_answer(rest) and ":" in label.group()
    rest = label.string[label.end() : label.end() + 1000]
    if wording.asks(f"{before} {earlier}".strip()):
        return not (earlier and not rest and label.group()[0].islower())
    plain = bool(label["answer"] or label["working"]) and not re.search(
        r"\b(?:is|are)\b", label.group()
    )
    sure = plain and (not earlier or label.group().lstrip("([")[0].isupper())
    return (sure or wording.sets_a_task(f"{before} {earlier}".strip())) and "?" not in rest


def _unlabelled(text: str, before: str) -> tuple[str, str, str, str]:
    """The question's text, its answer, its blank, and what is in doubt."""
    if len(filled := _FILLED_BLANK.findall(text)) == 1 and not BLANK.search(
        _FILLED_BLANK.sub("", text)
    ):
        text, _, blank, doubt = _unlabelled(_FILLED_BLANK.sub("______", text), before)
        return text, filled[0].strip(), blank, doubt
    head, tail = _after_asking(text, before)
    said = f"{before} {head}".strip()
    if not tail:
        return _answered_sum(text)
    for at in range(max(0, len(tail) - 4), len(tail)):
        rest, kept = " ".join(tail[at:]), " ".join([head, *tail[:at]]).strip()
        if is_blank(tail[at]) and is_blank(rest) and not wording.is_instruction(rest):
            form = _BEFORE_A_BLANK.match(rest)
            if form and wording.sets_form(form[1]):
                kept, rest = f"{kept} {form[1]}.".strip(), rest[form.end() :]
            return kept, "", rest, _in_doubt(tail[:at], said)
        if is_answer(rest) or _answers(rest, said):
            answer = rest.lstrip("= ").removeprefix("- ").removeprefix("– ").removeprefix("— ")
            if _BRACKETED.fullmatch(answer) and not answer[1:-1].isdigit():
                answer = answer[1:-1]
            return kept, answer, "", _in_doubt(tail[:at], said)
    return text, "", "", _in_doubt(tail, said)


def _after_asking(text: str, before: str) -> tuple[str, list[str]]:
    """The text up to the end of its last question, and the sentences after that."""
    told = wording.sentences(re.sub(r"\?(?=[(\[_\d$£€])", "? ", text))
    asking = [at for at, sentence in enumerate(told) if wording.asks(sentence)]
    if asking and is_blank(told[asking[-1]]) and (len(asking) > 1 or wording.asks(before)):
        asking.pop()  # "__ + __ = __" under a question is room for its sum.
    last = max(asking, default=None)
    if last is None and not wording.asks(before):
        last = next((at for at in reversed(range(len(told))) if _commands(told[at])), None)
    if last is None:
        return ("", told) if wording.sets_a_task(before) else (text, [])
    return " ".join(told[: last + 1]), told[last + 1 :]


def _commands(sentence: str) -> bool:
    return wording.sets_a_task(sentence) and not is_blank(sentence)


def _answered_sum(text: str) -> tuple[str, str, str, str]:
    """ "Work out 12 + 7 = 19" and "How many are left - 19" have no mark to end the question."""
    found = re.search(
        r"(?:= ?|(?<=[a-z]) [-–—] )([$£€₹]?\d[\d.,/:]*(?: ?[a-z%]+)?)\.?$", text[-40:]
    )
    if found and wording.asks(text) and not (BLANK.search(text) or "?" in text):
        unknown = re.search(r"\b[a-z] ?[-+×÷=]|missing|value of", text)
        if not unknown:
            return text[: found.start() - len(found.string)].strip(), found[1], "", ""
    return text, "", "", ""


def is_blank(text: str) -> bool:
    """Room for an answer, with at most some words around it: "£ ____", "Tom has ____ pens"."""
    if not text.strip(" $£€"):
        return True
    marks = re.sub(r"[(\[]\d[)\]]$", "", text)
    return bool(BLANK.search(text)) and not wording.quantities(marks) and "?" not in text


def is_answer(text: str) -> bool:
    """Whether it has the form of a result: "19 shells", "(£3.50)", "12 + 7 = 19"."""
    if len(text) > 200 or "?" in text or BLANK.search(text) or "|" in text:
        return False
    if _CALCULATION.search(text):
        return not (wording.is_instruction(text) or wording.sets_form(text))
    inner = text[1:-1] if _BRACKETED.fullmatch(text) else _BRACKETED.sub("", text)
    words = re.findall(r"[^\W\d_]{2,}", inner)
    if not _VALUE.match(text) or _OPEN_OPERATION.search(inner.lstrip("= ")) or len(words) > 3:
        return False
    return not re.search(r"\b(?:each \w|per|in (?:each|a)|d\.?p|decimal|s\.f)\b", inner)


def _answers(text: str, question: str) -> bool:
    """Whether it is the question's own words said back: "Mia has 19 shells now", "Sam"."""
    asked = next((s for s in reversed(wording.sentences(question)) if wording.asks(s)), "")
    if not asked or "?" in text or BLANK.search(text) or wording.is_instruction(text):
        return False
    own = wording.topics(text)
    if _FOR_A_NAME.search(asked) and not wording.asks_amount(asked):
        echo = bool(own) and own <= wording.topics(question) and not wording.quantities(text)
        return bool(_VERDICT.match(text)) or (echo and not re.search(r"/|\bor\b", text))
    new = [number for number in wording.quantities(text) if number not in wording.quantities(asked)]
    told = wording.amounts(question) >= 2 and not _RATE.search(
        _RATE.sub("", text, asked.count("each"))
    )
    return told and len(new) == 1 and own <= wording.topics(asked) and len(text.split()) > 2


def _in_doubt(tail: list[str], question: str) -> str:
    by_name = bool(tail and _FOR_A_NAME.search(question)) and not wording.asks_amount(question)
    return " ".join(
        sentence
        for sentence in tail
        if (wording.amounts(sentence) or (by_name and wording.topics(sentence)))
        and not _is_for_pupils(sentence, question)
    )


def _is_for_pupils(sentence: str, question: str) -> bool:
    if wording.sets_form(sentence) or _KNOWN_FACT.fullmatch(sentence):
        return True
    if _CALCULATION.search(sentence) and not BLANK.search(sentence):
        return False
    if re.search(r"\b(?:answers?|gets?|be) (?:is |are |of )?[$£€]?\d", sentence):
        return False
    given = set(wording.quantities(sentence)) <= set(wording.quantities(question))
    choice = re.fullmatch(r"\(?\w+ ?(?:/|or) ?\w+\)?", sentence)
    return wording.is_instruction(sentence) or bool(choice or (given and BLANK.search(sentence)))


def has_operation(text: str) -> bool:
    return bool(_OPEN_OPERATION.search(text) or re.search(r"\d ?/ ?\d", text))


def without_tick(option: str) -> tuple[str, bool]:
    """A multiple-choice option, and whether it was marked as the right one."""
    plain = _TICK.sub("", option).removeprefix("[ ] ")
    return plain, plain != option.removeprefix("[ ] ")


def is_labelled(text: str) -> bool:
    """Whether the line opens with "Answer:", "Working:" or the like."""
    return bool(_LABEL.match(text))
