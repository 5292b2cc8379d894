"""The bank of training problems: its file format, and the split that holds out a tenth."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

TRAINING = Path(__file__).with_name("bank")
HELD_OUT = Path(__file__).with_name("held_out")
NO_ANSWER = "none"
_TWINS_SHARE = 0.4  # of the shorter story's longer words


@dataclass(frozen=True, slots=True)
class Entry:
    """`id` is the file's name and the question's line."""

    id: str
    text: str
    working: str


def entries(*paths: Path) -> Iterator[Entry]:
    """From bank files, or folders of them."""
    for path in (f for p in paths for f in (sorted(p.glob("*.txt")) if p.is_dir() else [p])):
        story = ""
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            if line.startswith("? "):
                question, _, working = line[2:].rpartition(" = ")
                yield Entry(f"{path.stem}:{number}", f"{story} {question}".strip(), working.strip())
            else:
                story = "" if line.strip() == "-" else line.strip()


def families(text: str) -> Iterator[list[str]]:
    """Runs of neighbouring stories that share much of their wording, and so must stay together."""
    family: list[str] = []
    recent: list[set[str]] = []
    for story in filter(None, map(str.strip, re.split(r"\n\s*\n", text))):
        first, _, rest = story.partition("\n")
        words = set(re.findall(r"[a-z]{4,}", (rest if first == "-" else first).lower()))
        if family and not any(
            len(words & other) >= _TWINS_SHARE * min(len(words), len(other)) > 0
            for other in recent[-3:]
        ):
            yield family
            family, recent = [], []
        family.append(story)
        recent.append(words)
    if family:
        yield family


def add(batch: str, name: str) -> None:
    """Append a batch to the bank file `name`, and one family in ten to the held-out one."""
    for family in families(batch):
        held = int(hashlib.sha256(family[0].encode()).hexdigest(), 16) % 10 == 0
        path = (HELD_OUT if held else TRAINING) / f"{name}.txt"
        path.parent.mkdir(exist_ok=True)
        with path.open("a", encoding="utf-8", newline="\n") as file:
            file.writelines(f"{story}\n\n" for story in family)
