"""The commands and their options."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from tutor.errors import InputError

_THEMES = ("dark", "light", "high-contrast")
_TEXT = 'the problem, in quotes; "-" reads standard input'
_FILES = 'a worksheet (.txt .md .docx .pdf .csv) or JSON Lines (.jsonl, or "-" for standard input)'

Parser = argparse.ArgumentParser


class _OneLineParser(Parser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        # An answer such as -5°C, or a working such as -5+8, is not an option.
        self._negative_number_matcher = re.compile(r"-[^\w-]?\d")

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see '{self.prog} --help')")


def _between(kind: Callable[[str], float], low: int, high: int) -> Callable[[str], float]:
    def number(text: str) -> float:
        value = kind(text)
        if not low <= value <= high:
            raise argparse.ArgumentTypeError(f"must be from {low} to {high}")
        return value

    return number


def _json(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def _files(parser: Parser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help=_FILES)


def _force(parser: Parser) -> None:
    parser.add_argument(
        "--force", action="store_true", help="replace a file that is read-only or not Workings' own"
    )


def _jobs(parser: Parser) -> None:
    parser.add_argument(
        "-j", "--jobs", type=_between(int, 1, 61), default=1, metavar="N", help="use N processes"
    )


def _look(parser: Parser) -> None:
    parser.add_argument(
        "--pace",
        type=_between(float, 0, 60),
        metavar="SECONDS",
        help="time between steps; 0 shows them all at once",
    )
    parser.add_argument("--theme", choices=_THEMES, help="the colours of the app")


def _her_say(parser: Parser) -> None:
    say = parser.add_mutually_exclusive_group()
    say.add_argument(
        "--working", metavar="WORKING", help='check yours, such as "46 - 19", or just your answer'
    )
    say.add_argument(
        "--pick", type=str.upper, metavar="LETTER", help="take this suggestion or reading"
    )
    parser.add_argument(
        "--no-memory", action="store_true", help="neither use nor keep a remembered working"
    )


def _solve(parser: Parser) -> None:
    parser.add_argument("text", metavar="TEXT", help=_TEXT)
    form = parser.add_mutually_exclusive_group()
    _json(form)
    form.add_argument("--markdown", action="store_true", help="print Markdown")
    parser.add_argument(
        "--shortcuts", action="store_true", help="also list keyword shortcuts and their records"
    )
    parser.add_argument("--trace", type=Path, metavar="FILE", help="also save the trace")
    _force(parser)
    _her_say(parser)


def _verify(parser: Parser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a trace from solve --trace")


def _batch(parser: Parser) -> None:
    _files(parser)
    form = parser.add_mutually_exclusive_group()
    _json(form)
    form.add_argument("--csv", action="store_true", help="print CSV, for a spreadsheet")
    _jobs(parser)


def _eval(parser: Parser) -> None:
    _files(parser)
    parser.add_argument(
        "--errata",
        type=Path,
        metavar="FILE",
        help='faulty labels, one a line: id, right answer or "refuse", and reason, between tabs',
    )
    parser.add_argument("--causes", action="store_true", help="count the refusals by cause")
    _json(parser)
    _jobs(parser)


def _practice(parser: Parser) -> None:
    _files(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="LEDGER", help="file to write")
    _force(parser)


def _diagnose(parser: Parser) -> None:
    parser.add_argument("text", metavar="TEXT", help=_TEXT)
    parser.add_argument("answer", metavar="ANSWER", help="the pupil's answer")
    _her_say(parser)
    _json(parser)


def _vary(parser: Parser) -> None:
    parser.add_argument("text", metavar="TEXT", help=_TEXT)
    parser.add_argument(
        "--count", type=_between(int, 1, 1000), default=5, metavar="N", help="how many (default 5)"
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="S", help="another seed gives other variants"
    )
    parser.add_argument(
        "--unknown",
        choices=("start", "change", "result", "each"),
        help="reword a story of one change to ask for this, or for each in turn",
    )
    parser.add_argument(
        "--out", type=Path, metavar="FILE", help="also write a worksheet: .txt .md .csv or .jsonl"
    )
    _force(parser)
    _json(parser)


def _key(parser: Parser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=_FILES)
    parser.add_argument("--out", type=Path, required=True, metavar="KEY.html", help="page to write")
    _force(parser)
    parser.add_argument(
        "--pupils", "--no-answers", action="store_true", help="the pupils' copy, with no answers"
    )
    parser.add_argument("--bars", action="store_true", help="with --pupils: add blank bar models")
    parser.add_argument("--choices", action="store_true", help="add multiple-choice options")


def _serve(parser: Parser) -> None:
    parser.add_argument("--port", type=_between(int, 0, 65535), default=8000, help="default 8000")
    parser.add_argument(
        "--host", default="127.0.0.1", help="address to listen on (default: this computer only)"
    )
    _look(parser)


def _words(parser: Parser) -> None:
    parser.add_argument("action", nargs="?", choices=("list", "remove"), default="list")
    parser.add_argument("words", nargs="*", metavar="WORD", help="the words to remove")


def _remembered(parser: Parser) -> None:
    parser.add_argument("action", nargs="?", choices=("list", "remove", "clear"), default="list")
    parser.add_argument(
        "problems", nargs="*", metavar="PROBLEM", help="its number in the list, or its text"
    )


def _history(parser: Parser) -> None:
    parser.add_argument("action", nargs="?", choices=("list", "clear"), default="list")


# name: (module:function in this package, summary, adder of options)
_COMMANDS: dict[str, tuple[str, str, Callable[[Parser], None]]] = {
    "solve": ("problem:solve", "print a problem's derivation, or its refusal", _solve),
    "verify": ("verify:run", "replay a saved trace", _verify),
    "batch": ("batch:run", "give one result for each question of some files", _batch),
    "eval": ("evaluate:run", "count right, wrong and refused against labels", _eval),
    "practice": ("practice:run", "count a proposed cue ledger from labelled problems", _practice),
    "diagnose": ("problem:diagnose", "say how a pupil could have reached an answer", _diagnose),
    "vary": ("vary:run", "make verified variants of a problem with other numbers", _vary),
    "key": ("key:run", "write a printable answer key for a worksheet", _key),
    "serve": ("serve:run", "show the app in a browser", _serve),
    "words": ("stored:words", "list or remove the words taught in the app", _words),
    "remembered": ("stored:remembered", "list or remove the workings you confirmed", _remembered),
    "history": ("stored:history", "list or clear the app's recent problems", _history),
}


def parse(argv: list[str]) -> argparse.Namespace:
    """The options, with `handler` naming the function that takes them."""
    if argv and argv[0] in _COMMANDS:
        handler, summary, add_options = _COMMANDS[argv[0]]
        parser = _OneLineParser(
            prog=f"workings {argv[0]}", description=f"{summary[0].upper()}{summary[1:]}."
        )
        add_options(parser)
        return parser.parse_args(argv[1:], argparse.Namespace(handler=handler))
    listing = "\n".join(f"  {name:<12}{summary}" for name, (_, summary, _) in _COMMANDS.items())
    parser = _OneLineParser(
        prog="workings",
        usage="%(prog)s [options] [TEXT or FILE]\n       %(prog)s COMMAND ...",
        description="Reads an arithmetic word problem, and shows verified steps or a refusal.",
        epilog=f"commands (each takes --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "subject",
        nargs="?",
        metavar="TEXT or FILE",
        help="a problem in quotes, a worksheet or a trace, to open in the app",
    )
    _look(parser)
    parser.add_argument("--version", action="store_true", help="print the version")
    options, extra = parser.parse_known_args(argv, argparse.Namespace(handler="app:run"))
    if extra and options.subject in _COMMANDS:
        parser.error(f"put the command {options.subject!r} before its options")
    if extra and extra[0].startswith("-"):
        parser.error(f"unrecognized option {extra[0]}")
    if extra:
        parser.error(f"{options.subject!r} is not a command; a problem goes in quotes")
    return options
