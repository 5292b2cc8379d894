"""Opening, copying and saving. A visitor's saves are downloads, and touch no file of the host."""

import asyncio
import io
import os
import shlex
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from textual.suggester import Suggester

from engine.facade import Trace, dump_trace
from tutor import outputs
from tutor.app.drawing import line
from tutor.app.errands.choosing import worksheet
from tutor.app.errands.guards import current
from tutor.app.screens.desk import Desk
from tutor.app.screens.dialog import Chooser, Prompt
from tutor.app.themes import QUIET
from tutor.cli.verify import read_trace
from tutor.errors import InputError, NotReplaced
from tutor.plain import as_markdown, as_text
from tutor.safe import printable
from tutor.sheets import Worksheet, read_sheet


@dataclass(frozen=True, slots=True)
class Format:
    """`render` is None for the picture, which is taken of the screen."""

    name: str
    purpose: str
    kind: outputs.Kind
    suffix: str
    mime_type: str
    render: Callable[[Trace], bytes] | None


FORMATS = (
    Format(
        "Markdown",
        "the derivation as text, for notes or a handout",
        "markdown",
        ".md",
        "text/markdown",
        lambda trace: as_markdown(trace).encode(),
    ),
    Format(
        "Trace", "to open again, or to verify", "trace", ".json", "application/json", dump_trace
    ),
    Format("Picture", "the finished screen, as SVG", "picture", ".svg", "image/svg+xml", None),
)


async def copy(desk: Desk) -> None:
    desk.app.copy_to_clipboard(as_text((await current(desk)).trace))
    desk.say("Copied. If your terminal blocks the clipboard, save with ctrl+s instead.")


async def save(desk: Desk) -> None:
    trace = (await current(desk)).trace
    items = [[line((f"{each.name:<10}", "bold"), (each.purpose, QUIET))] for each in FORMATS]
    chosen = await desk.ask(Chooser("Save", "Save this derivation as:", items))
    if chosen is None:
        return
    form = FORMATS[chosen]
    data = form.render(trace) if form.render else await _picture(desk)
    name = f"workings{form.suffix}"
    if desk.visitor:
        desk.app.deliver_binary(io.BytesIO(data), save_filename=name, mime_type=form.mime_type)
        return
    writer = _Writer(data, form)
    lead = "Name the file. It goes in the folder Workings was started in, unless you give a path."
    if await desk.ask(Prompt(f"Save as {form.name}", lead, writer.attempt, name)):
        desk.say(f"Saved {writer.path.absolute()}")


async def _picture(desk: Desk) -> bytes:
    desk.board.skip()
    desk.app.clear_notifications()
    for _ in range(2):  # once for the panels to be laid out, and once for them to scroll
        await desk.board.wait_for_refresh()
    return desk.app.export_screenshot(simplify=True).encode()


class _Writer:
    """Writes to the name that is typed. Even an earlier save is replaced only when asked twice."""

    def __init__(self, data: bytes, form: Format) -> None:
        self._data, self._form = data, form
        self._warned: Path | None = None
        self.path = Path()

    async def attempt(self, name: str) -> str:
        path, form = _path(name), self._form
        if not path.name or name.endswith(("/", os.sep)):
            return "Type a name for the file."
        if path.suffix.lower() not in (form.suffix, f".{form.kind}"):  # such as "Lesson 3.2"
            path = path.with_name(path.name + form.suffix)
        self.path = path
        try:
            await asyncio.to_thread(outputs.check_place, path, form.kind)
            if path.is_file() and self._warned != path:
                self._warned = path
                return f"{path} was saved earlier. Press Enter again to replace it."
            await asyncio.to_thread(outputs.save, path, self._data, form.kind)
        except NotReplaced as error:
            return f"{error}. Choose another name."
        except InputError as error:
            return f"{error}."
        except OSError as error:
            return f"{path}: {error.strerror}."
        return ""


async def open_file(desk: Desk) -> None:
    opened: list[Trace | Worksheet] = []

    async def attempt(name: str) -> str:
        if name in ("", "-"):
            return "Type the name of a file."
        opened.append(await desk.backend.run(partial(_read, _path(name))))
        return ""

    lead = "A worksheet (text, Markdown, Word, PDF, CSV or JSON Lines) or a saved trace."
    prompt = Prompt(
        "Open", lead, attempt, suggester=_FileNames(use_cache=False, case_sensitive=True)
    )
    name = await desk.ask(prompt)
    if name is None:
        return
    if isinstance(subject := opened[-1], Trace):
        await desk.open_trace(subject, f"Saved trace: {Path(name).name}")
    else:
        desk.sheet, desk.sheet_position = subject, 0
        desk.refresh_bindings()
        await worksheet(desk)


def _path(typed: str) -> Path:
    """A file dragged onto a terminal arrives as a shell would want it, or as a file: address."""
    if not os.path.lexists(typed):
        if typed.startswith("file://"):
            typed = url2pathname(urlsplit(typed).path)
        elif os.name == "nt":
            typed = typed.removeprefix("& ").strip("'\"")
        elif typed.startswith(("'", '"')) or "\\" in typed:
            with suppress(ValueError):
                typed = " ".join(shlex.split(typed))
    return Path(os.path.expanduser(typed.replace("\0", "")))


def _read(path: Path) -> Trace | Worksheet:
    if path.suffix.lower() in (".json", ".trace"):
        try:
            return read_trace(path)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from error
    sheet = read_sheet(path)
    if not sheet.questions:
        raise InputError(f"{path}: no questions were found in it")
    return sheet


class _FileNames(Suggester):
    async def get_suggestion(self, value: str) -> str | None:
        folder, start = os.path.split(value)
        try:
            names = await asyncio.to_thread(os.listdir, _path(folder))
        except OSError:
            return None
        name = min((name for name in names if start and name.startswith(start)), default=None)
        return None if name is None else printable(os.path.join(folder, name))
