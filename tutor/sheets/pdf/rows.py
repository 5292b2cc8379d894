"""Puts a page's words into rows by where they stand, with fractions and powers in their place."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from tutor.sheets import notation
from tutor.sheets.budget import in_time
from tutor.sheets.lines import PICTURE
from tutor.sheets.markers import marker_of

Box = Sequence[float]  # left, bottom, right, top

# Distances are in sizes of the type.
_SAME_BASELINE = 0.12
_HAIR_SPACE = 0.06
_SPACE = 0.2
_WIDE_SPACE = 1.6
_SHORT = 8  # characters: the most in a numerator or a power
_NEIGHBOURS = 60
_MOST_MARKS = 200


class Word(NamedTuple):
    text: str
    spaced: bool
    left: float
    right: float
    baseline: float
    size: float


@dataclass(slots=True, eq=False)
class Row:
    """Text on one baseline."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    inserts: list["Row"] | None = None

    def distance(self, other: "Row") -> float:
        return max(self.left - other.right, other.left - self.right)


def as_marked(words: list[Word], lines: Iterable[Box]) -> list[Word]:
    """The words without those that are struck out, and with the bar over a recurring digit."""
    by_height = sorted(range(len(words)), key=lambda at: words[at].baseline)
    baselines = [words[at].baseline for at in by_height]
    marked: dict[int, Word | None] = {}
    for left, bottom, right, top in islice((b for b in lines if b[3] - b[1] < 3), _MOST_MARKS):
        height = (bottom + top) / 2
        band = by_height[bisect_left(baselines, height - 20) : bisect_left(baselines, height)]
        under = {
            at: (height - word.baseline) / max(word.size, 1)
            for at in band[-2 * _NEIGHBOURS :]
            if left < ((word := words[at]).left + word.right) / 2 < right
        }
        struck = [at for at, rise in under.items() if 0.15 < rise < 0.45]
        width = sum(words[at].right - words[at].left for at in struck)
        if width > 0.6 * (right - left):
            marked |= dict.fromkeys(struck)
        for at in (at for at, rise in under.items() if 0.6 < rise < 1.1):
            number = "".join(word.text for word in words[max(0, at - 4) : at + 1])
            if re.search(r"\d\.\d+$", number) and right - left < 2 * words[at].size:
                marked[at] = words[at]._replace(text=words[at].text + "\u0305")
    return [kept for at, word in enumerate(words) if (kept := marked.get(at, word))]


def rows_of(words: Iterable[Word], images: Iterable[Box]) -> list[Row]:
    runs = _runs(words)
    nearby = _Nearby(runs)
    placed: set[Row] = set()
    short = [run for run in runs if len(run.text) <= _SHORT]
    for run in in_time(short):
        if run not in placed:
            _place_fraction(run, nearby, placed)
    for run in in_time(short):
        if run not in placed and not run.inserts:
            _place_script(run, nearby, placed)
    for image in in_time(images):
        _place_picture(image, nearby, placed)
    return _joined([run for run in runs if run not in placed], nearby, placed)


def _runs(words: Iterable[Word]) -> list[Row]:
    runs: list[Row] = []
    for word in words:
        last, size = runs[-1] if runs else None, max(word.size, 1)
        gap = word.left - last.right if last else 0
        level = last and abs(word.baseline - last.baseline) < _SAME_BASELINE * size
        if last and level and -size < gap < 0.75 * size:
            # PDFium leaves out some spaces, and "11. 10" must not become "11.10".
            numbers_a_list = last.text.endswith(".") and last.text[:-1].isdigit()
            spaced = word.spaced or gap > (_HAIR_SPACE if numbers_a_list else _SPACE) * size
            last.text += f" {word.text}" if spaced else word.text
            last.right = word.right
            last.size = word.size if len(word.text) > 2 and word.text.isalpha() else last.size
        else:
            runs.append(Row(word.text, word.left, word.right, word.baseline, size))
    return runs


class _Nearby:
    def __init__(self, runs: list[Row]) -> None:
        self._runs = sorted(runs, key=lambda run: run.baseline)
        self._baselines = [run.baseline for run in self._runs]

    def between(self, low: float, high: float) -> list[Row]:
        start = bisect_left(self._baselines, low)
        return self._runs[start : min(bisect_right(self._baselines, high), start + _NEIGHBOURS)]


def _insert(host: Row, text: str, where: Row) -> None:
    host.inserts = host.inserts or []
    host.inserts.append(Row(text, where.left, where.right, host.baseline, host.size))


def _place_fraction(top: Row, nearby: _Nearby, placed: set[Row]) -> None:
    """Two short runs, one over the other, with a line of text running between them."""
    if not any(map(str.isdigit, top.text)) or marker_of(top.text):
        return
    for bottom in nearby.between(top.baseline - 2 * top.size, top.baseline - 0.45 * top.size):
        centred = abs(top.left + top.right - bottom.left - bottom.right) < 0.5 * top.size
        if bottom in placed or not centred or len(bottom.text) > _SHORT or marker_of(bottom.text):
            continue
        wide = max(top, bottom, key=lambda run: run.right - run.left)
        margin = 0.1 * top.size
        hosts = [
            run
            for run in nearby.between(bottom.baseline + margin, top.baseline - margin)
            if run not in placed and run.distance(wide) < _reach(run) * run.size
        ]
        if hosts:
            host = min(hosts, key=lambda run: run.distance(wide))
            _insert(host, notation.fraction(top.text, bottom.text), wide)
            placed |= {top, bottom}
            return


def _reach(run: Row) -> float:
    found = marker_of(run.text)
    return 3 if found and not found[1] else 0.8


def _place_script(run: Row, nearby: _Nearby, placed: set[Row]) -> None:
    for host in nearby.between(run.baseline - 1.5 * run.size, run.baseline + 1.5 * run.size):
        rise = (run.baseline - host.baseline) / host.size
        smaller = run.size < 0.92 * host.size or (len(host.text) > _SHORT and abs(rise) > 0.2)
        touches = run.distance(host) < 0.3 * host.size
        if host not in placed and smaller and touches and _SAME_BASELINE / 2 < abs(rise) < 0.75:
            shifted = notation.raised if rise > 0 else notation.lowered
            _insert(host, shifted(run.text), run)
            placed.add(run)
            return


def _place_picture(box: Box, nearby: _Nearby, placed: set[Row]) -> None:
    """A picture no taller than a fraction, beside some words, may be one of the numbers."""
    left, bottom, right, top = box
    where = Row(PICTURE, left, right, bottom, top - bottom)
    for host in nearby.between(bottom - 3, top):
        close = -host.size < where.distance(host) < 0.8 * host.size
        if host not in placed and close and where.size < 3.5 * host.size:
            _insert(host, PICTURE, where)
            return


def _joined(runs: list[Row], nearby: _Nearby, placed: set[Row]) -> list[Row]:
    groups: list[list[Row]] = []
    group_of: dict[Row, list[Row]] = {}
    for run in runs:
        last = groups[-1] if groups else []
        if not (last and (_goes_on(last[-1], run) or (len(last) == 1 and _numbers(last[0], run)))):
            groups.append([])
        groups[-1].append(run)
        group_of[run] = groups[-1]
    # A list's numbers may be drawn before or after all of its text.
    for run in [group[0] for group in groups if len(group) == 1 and _is_label(group[0])]:
        band = nearby.between(run.baseline - 0.4 * run.size, run.baseline + 0.4 * run.size)
        right = [each for each in band if each not in placed and each.left >= run.right - 1]
        host = min(right, key=lambda each: each.left, default=None)
        if host and _numbers(run, host) and group_of[run] == [run]:
            group_of[host].append(group_of[run].pop())
    return [_merged(group) for group in groups if group]


def _numbers(label: Row, text: Row) -> bool:
    """Whether the label stands just left of the text, or of the middle of its paragraph."""
    beside = -1 < text.left - label.right < 4 * text.size
    level = -0.6 * label.size < text.baseline - label.baseline < 4 * text.size
    opens = not text.text[0].islower() or marker_of(label.text) is not None
    return beside and level and opens and _is_label(label)


def _is_label(run: Row) -> bool:
    found = marker_of(run.text)
    return (found is not None and not found[1]) or bool(re.fullmatch(r"\d\d?", run.text))


def _goes_on(last: Row, run: Row) -> bool:
    level = abs(run.baseline - last.baseline) < 0.4 * max(run.size, last.size)
    return level and run.left > last.right - last.size


def _pieces(group: list[Row]) -> Iterator[Row]:
    for run in group:
        yield run
        yield from run.inserts or ()


def _merged(group: list[Row]) -> Row:
    main = max(group, key=lambda run: len(run.text))
    pieces = sorted(_pieces(group), key=lambda piece: piece.left)
    text, right = pieces[0].text, pieces[0].right
    for piece in pieces[1:]:
        gap = (piece.left - right) / main.size
        text += ("\t" if gap > _WIDE_SPACE else " " if gap > _SPACE else "") + piece.text
        right = max(right, piece.right)
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return Row(notation.settled(text), pieces[0].left, right, main.baseline, main.size)
