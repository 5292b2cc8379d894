"""Matches a sheet's own answers to its questions."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from tutor.sheets import endings, wording
from tutor.sheets.budget import in_time
from tutor.sheets.entries import AnswerList, Entry
from tutor.sheets.markers import letter_at
from tutor.sheets.records import Question
from tutor.sheets.wording import pattern

_NO_ANSWER = pattern(r"(?:cannot|can['’]t) be|not enough|no answer|impossible")
_NOT_GIVEN = pattern(r"n/?a|tb[acd]|[-–—?]*|(?:answers? )?(?:will |may )?var(?:y|ies)\W*")
_CHOICE = pattern(r"(?:option )?\(?([a-h])(?:[.)]|$)\s*(.*)")
_LIST_WORDS = ("answer", "answers", "key", "solutions", "to", "for")
_SEPARATOR = re.compile(r"\s*(?:;|,(?= )| and | / )\s*")


@dataclass(slots=True)
class Slot:
    """A question while its answer is looked for. `number` is that of its item: "4" for "4b"."""

    question: Question
    number: str
    item: int
    heading: str = ""  # The heading straight above it.


def with_answer(question: Question, answer: str) -> Question:
    """The question with an answer as a sheet or a spreadsheet words it."""
    if _NOT_GIVEN.fullmatch(answer):
        return question
    if _NO_ANSWER.match(answer):
        return replace(question, answer=None, unanswerable=True)
    numbered = re.fullmatch(r"\(([1-9])\)|([1-9])", answer)
    if (
        numbered
        and question.options
        and not any(answer in wording.quantities(o) for o in question.options)
    ):
        answer = f"({letter_at(int(numbered[1] or numbered[2]) - 1)})"
    letters = [letter_at(at) for at in range(len(question.options))]
    if (choice := _CHOICE.fullmatch(answer)) and choice[1].lower() in letters:
        answer = choice[2] or question.options[letters.index(choice[1].lower())]
    return replace(question, answer=answer)


def attach(listed: AnswerList, slots: list[Slot]) -> tuple[list[str], list[str]]:
    """Fills in the slots' answers. Gives the text left over, and the answers with no question."""
    aside = list(listed.aside)
    entries = [entry for entry in listed.entries if entry.lines or _is_choice(entry)]
    entries = _by_position(entries, slots) or entries
    by_label, by_number = defaultdict(list), defaultdict(list)
    for slot in slots:
        by_label[_plain(slot.question.label)].append(slot)
        by_number[_plain(slot.number)].append(slot)
    by_name = _by_name(slots)
    times = Counter(_plain(entry.label) for entry in entries)
    turn = Counter[str]()
    stray: list[str] = []
    for entry in in_time(entries):
        label = _plain(entry.label)
        whole = [slot for slot in by_label[_plain(entry.number)][:50] if slot.question.options]
        found = _group(
            by_label[label] or by_number[label] or whole or by_name.get(label, []),
            entry,
            turn[label],
            times[label],
        )
        turn[label] += 1
        answer, working, rest = _worded(entry)
        if found and found[0].question.options and entry.part and not by_label[label]:
            answer = f"{entry.part}) {answer}"
        answers = [answer] if len(found) == 1 else _SEPARATOR.split(answer)
        if not found or len(answers) != len(found) or found[0].question.labelled:
            is_stem = any(_plain(slot.question.label) != label for slot in found)
            text = " ".join([entry.label, *entry.lines]).strip()
            aside.append(text)
            told = is_stem and times[f"{label}a"]  # The question again, before its parts.
            repeated = found and found[0].question.answer == answer
            if entry.lines and (entry.label or wording.amounts(text)) and not (told or repeated):
                stray.append(text)
            continue
        for slot, text in zip(found, answers, strict=True):
            slot.question = with_answer(slot.question, text)
            slot.question = replace(slot.question, working=slot.question.working or working or None)
            aside += [text] if text and slot.question.answer != text else []
        aside += rest
    return aside, stray


def _by_name(slots: list[Slot]) -> dict[str, list[Slot]]:
    """The questions that a list may call by their heading or first word: "Monday", "Challenge"."""
    named = defaultdict(list)
    for slot in slots:
        name, colon, _ = slot.question.text[:30].partition(":")
        named[_plain(name if colon else slot.heading)].append(slot)
    return {name: found for name, found in named.items() if name}


def spread(slots: list[Slot]) -> None:
    """ "Ans: 65p, 45p, 38p" under the last question answers them all, if it has one for each."""
    answers = _SEPARATOR.split(slots[-1].question.answer or "") if slots else []
    if len(answers) == len(slots) > 1 and not any(slot.question.labelled for slot in slots[:-1]):
        for slot, answer in zip(slots, answers, strict=True):
            slot.question = with_answer(replace(slot.question, answer=None), answer)


def _is_choice(entry: Entry) -> bool:
    return len(entry.part) == 1


def _plain(label: str) -> str:
    return re.sub(r"[^\w.]", "", label.lower())


def _group(slots: list[Slot], entry: Entry, turn: int, times: int) -> list[Slot]:
    """The slots of one item. Sections may each start from 1, so a label can have several."""
    items: defaultdict[int, list[Slot]] = defaultdict(list)
    for slot in slots[:200]:
        items[slot.item].append(slot)
    groups = list(items.values())
    named = [group for group in groups if _same_section(group[0].question.section, entry.section)]
    if len(named) == 1 or len(groups) == 1:
        return (named or groups)[0]
    return groups[turn] if len(groups) == times else []


def _same_section(first: str, second: str) -> bool:
    one, other = (
        [word for word in re.findall(r"\w+", each.lower()) if word not in _LIST_WORDS][:2]
        for each in (first, second)
    )
    return bool(one) and one == other


def _by_position(entries: list[Entry], slots: list[Slot]) -> list[Entry] | None:
    """Labels for a list that has none, or whose numbers run on from those of the questions."""
    numbers = list({slot.item: slot.number for slot in slots}.values())
    listed = list(dict.fromkeys(entry.number for entry in entries))
    if listed == [""] and not any(entry.part for entry in entries):
        results = [line for entry in entries for line in entry.lines]
        results = _SEPARATOR.split(results[0]) if len(results) == 1 < len(slots) else results
        if len(results) == len(slots):
            pairs = zip(slots, results, strict=True)
            return [Entry(s.question.label, "", s.question.section, [text]) for s, text in pairs]
    listed = [number for number in listed if number]
    if not all(number.isdigit() for number in listed):
        return None
    straight_through = len(set(numbers)) < len(numbers) and len(listed) == len(numbers)
    if len(listed) == len(numbers) and (straight_through or not set(listed) & set(numbers)):
        own = dict(zip(listed, numbers, strict=True))
        return [replace(entry, number=own.get(entry.number, "")) for entry in entries]
    return None


def _worded(entry: Entry) -> tuple[str, str, list[str]]:
    """An entry's answer, its working, and its other text."""
    answer, working, said, rest = "", "", "", []
    stated = False
    asks = any("?" in line for line in entry.lines) and not endings.is_answer(entry.lines[0])
    for line in in_time(entry.lines):
        ending = endings.take_apart(line, said if asks else "What?")
        own = ending.answer if asks or ending.labelled or not ending.text else ""
        if not asks and not ending.labelled:
            own = wording.MARKS.sub("", line).strip()
        elif (ending.text and not asks and not ending.answer) or (
            ending.text and asks and not own and "?" in said and "?" not in ending.text
        ):
            own = ending.text
        else:
            rest.append(ending.text)
        said = f"{said} {ending.text}"[-1000:].strip()
        working = "; ".join(filter(None, [working, ending.working]))
        rest += ending.aside
        labelled = ending.labelled == "answer" and bool(ending.answer)
        improves = not stated and not endings.is_answer(answer.replace("=", "?"))
        if own and (labelled or not answer or (improves and endings.is_answer(own))):
            rest.append(answer)
            answer, stated = own, labelled
        else:
            rest.append(own)
    return answer, working, [text for text in rest if text]
