"""Whole commands from a cold start: the answer key, and `batch` at scale."""

import json
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import docx

from benchmarks.measuring import Figure, Run, workings
from tutor.sheets import read_questions

_SHEET_LENGTH = 30


def _problems(corpora: Path, count: int) -> list[str]:
    texts = [question.text for question in read_questions(corpora / "asdiv.jsonl")]
    return list(islice(cycle(texts), count))


def key(corpora: Path) -> Iterator[Figure]:
    lines = [f"{n}. {text}" for n, text in enumerate(_problems(corpora, _SHEET_LENGTH), 1)]
    with TemporaryDirectory() as name:
        folder, document = Path(name), docx.Document()
        (folder / "sheet.txt").write_text("\n\n".join(lines), encoding="utf-8")
        for line in lines:
            document.add_paragraph(line)
        document.save(str(folder / "sheet.docx"))
        for suffix in (".txt", ".docx"):
            command = ("key", folder / f"sheet{suffix}", "--out", folder / "key.html")
            seconds = median(workings(*command).seconds for _ in range(5))
            yield Figure(f"{_SHEET_LENGTH} questions in {suffix} to a key", seconds, "s", 2)


def batch(corpora: Path, rows: int) -> Iterator[Figure]:
    """The sets are smaller than `rows`, so their problems come round again."""
    with TemporaryDirectory() as folder:

        def run(count: int, jobs: int) -> Run:
            path = Path(folder, "rows.jsonl")
            with path.open("w", encoding="utf-8") as file:
                for text in _problems(corpora, count):
                    print(json.dumps({"question": text}), file=file)
            return workings("batch", path, "--json", "--jobs", str(jobs))

        tenth = rows // 10
        few, shared, many = run(tenth, 1), run(tenth, 2), run(rows, 1)
    if shared.digest != few.digest:
        raise SystemExit("--jobs 2 changed the output")
    for count, each in ((tenth, few), (rows, many)):
        yield Figure(f"{count:,} rows", each.seconds, "s")
        yield Figure(f"{count:,} rows", each.megabytes, "MB", 150)
    yield Figure("time for ten times the rows", many.seconds / few.seconds, "×", 12)
    yield Figure("memory for ten times the rows", many.megabytes / few.megabytes, "×", 1.2)
    yield Figure("speed-up with --jobs 2, for the same bytes", few.seconds / shared.seconds, "×")
