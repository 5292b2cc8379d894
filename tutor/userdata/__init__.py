"""The user's data folder: recent problems, taught words, confirmed workings and settings."""

import os
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from tutor.userdata.confirmed import Confirmed, same_problem
from tutor.userdata.document import Document

__all__ = ["Confirmed", "Settings", "UserData", "data_folder"]

HISTORY_LENGTH = 100
SLOWEST_PACE = 60.0


def data_folder() -> Path:
    """`WORKINGS_DATA_DIR` if it is set, else the platform's place for an application's data."""
    return Path(os.environ.get("WORKINGS_DATA_DIR") or user_data_path("workings", appauthor=False))


@dataclass(frozen=True, slots=True)
class Settings:
    """`pace` is the seconds between steps; at 0 the whole derivation appears at once."""

    theme: str = "dark"
    pace: float = 0.6


class UserData:
    """The files in `folder`. With no folder, nothing is read or written.

    No method raises on a damaged or read-only folder: see `take_notices`.
    """

    def __init__(self, folder: Path | None) -> None:
        def place(name: str) -> Path | None:
            return None if folder is None else folder / f"{name}.json"

        self._reported: set[str] = set()
        self._notices: list[str] = []
        self._history = Document[list[str]](place("history"), [], _history, self._report)
        self._words = Document[dict[str, str]](place("words"), {}, _texts, self._report)
        self._workings = Document[dict[str, str]](place("workings"), {}, _texts, self._report)
        self._settings = Document[dict[str, object]](place("settings"), {}, _settings, self._report)

    def take_notices(self) -> list[str]:
        """Sentences about trouble with the folder. Each is handed out once."""
        notices, self._notices = self._notices, []
        return notices

    def history(self) -> list[str]:
        """Recent problems, newest first."""
        return list(self._history.read())

    def remember(self, problem: str) -> None:
        self._history.change(
            lambda old: [problem, *(text for text in old if text != problem)][:HISTORY_LENGTH]
        )

    def clear_history(self) -> None:
        self._history.erase()

    def taught_words(self) -> dict[str, str]:
        """Each taught word, in alphabetical order, with the known word that it works like."""
        return dict(sorted(self._words.read().items()))

    def teach(self, word: str, like: str) -> None:
        self._words.change(lambda old: {**old, word.lower(): like.lower()})

    def forget(self, word: str) -> bool:
        """Removes a taught word, and says whether there was one."""
        word = word.lower()
        if word not in self._words.read():
            return False
        self._words.change(lambda old: {key: like for key, like in old.items() if key != word})
        return True

    def workings(self) -> Confirmed:
        """The working that was confirmed for each problem, oldest first."""
        return Confirmed(self._workings.read())

    def confirm(self, problem: str, working: str) -> None:
        self._workings.change(lambda old: {**old, same_problem(problem): working})

    def forget_working(self, problem: str) -> None:
        gone = same_problem(problem)
        self._workings.change(
            lambda old: {text: each for text, each in old.items() if same_problem(text) != gone}
        )

    def clear_workings(self) -> None:
        self._workings.erase()

    def settings(self) -> Settings:
        stored, usual = self._settings.read(), Settings()
        theme, pace = stored.get("theme"), stored.get("pace")
        return Settings(
            theme if isinstance(theme, str) else usual.theme,
            pace if isinstance(pace, int | float) and 0 <= pace <= SLOWEST_PACE else usual.pace,
        )

    def set_theme(self, theme: str) -> None:
        self._settings.change(lambda old: {**old, "theme": theme})

    def set_pace(self, pace: float) -> None:
        self._settings.change(lambda old: {**old, "pace": pace})

    def _report(self, notice: str) -> None:
        if notice not in self._reported:
            self._reported.add(notice)
            self._notices.append(notice)


def _history(data: object) -> list[str]:
    if isinstance(data, list) and all(isinstance(text, str) for text in data):
        return data
    raise ValueError("not a list of problems")


def _texts(data: object) -> dict[str, str]:
    if isinstance(data, dict) and all(isinstance(text, str) for text in data.values()):
        return data
    raise ValueError("not a map of texts")


def _settings(data: object) -> dict[str, object]:
    if isinstance(data, dict):
        return data
    raise ValueError("not a map of settings")
