"""Problems and small tools that the command-line tests share."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

# Runs the command, giving its exit status, standard output and standard error.
Workings = Callable[..., tuple[int, str, str]]

COMMAND = [sys.executable, "-m", "tutor"]
SHELLS = "Mia has 12 shells. She finds 7 more shells. How many shells does Mia have now?"
HENS = "Ben has 9 hens. He sells 4 hens. How many hens does Ben have left?"
VAGUE = "Ava has 12 plums. She eats some plums. How many plums does Ava have left?"


def rows_file(folder: Path, *rows: dict[str, object]) -> Path:
    path = folder / "a.jsonl"
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    return path
