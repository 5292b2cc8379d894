"""Joins the packs, the readers and the gate."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import packs
from engine import choices
from engine.conclude import Case, Setting
from engine.core.model import Fault, Reading, Remark
from engine.core.refusal import CannotRead, NotAWorking
from engine.core.trace import Trace
from engine.explain.notation import printable
from engine.gate.flaw import Grounds
from engine.gate.seconding import Bars
from engine.ledger import PACK, load_ledger
from engine.proposals import Proposals
from engine.readers import shortcuts
from engine.readers.grammar.checking.check import Checker
from engine.readers.grammar.readings import parse_problem, read_problem
from engine.readers.learned import reader as learned
from engine.text.inspect import values_in
from engine.text.lexicon import Lexicon, load_lexicon
from engine.text.problem import problem_of
from engine.working.compiler import Compiler
from engine.working.sources import Sources

BUG = "This is a fault in Workings, not in the problem"
Taught = tuple[tuple[str, str], ...]
_values_in = lru_cache(maxsize=2048)(values_in)


class Readings(NamedTuple):
    """The grammar's reading, and as much as was made on the way to it."""

    reading: Reading
    sources: Sources | None
    checker: Checker | None


def solve(
    text: str,
    *,
    taught: Mapping[str, str] | None = None,
    pick: str | None = None,
    working: str | None = None,
    answer: str | None = None,
) -> Trace:
    """See `engine.solve`. Taught words are recorded only if they change the result."""

    def result(words: Taught) -> Trace:
        case = case_of(text, words)
        try:
            if working is not None:
                return choices.worked(case, working)
            if pick:
                return choices.picked(case, pick)
            return choices.answered(case, answer) if answer else case.trace(case.verdict)
        except (NotAWorking, packs.PackError):
            raise
        except Exception as error:
            case = replace(case, reading=Reading((), (), fault=_bug(text, error)), proposals=None)
            return case.trace(case.verdict)

    plain = result(())
    met = {w: found for w in sorted(taught or ()) if (found := _find(w, text))}
    if not taught or not met:
        return plain
    words = tuple((word, taught[word]) for word in met)
    trace = result(words)
    if (trace.answer, trace.refusal) == (plain.answer, plain.refusal):
        return plain
    remarks = (
        Remark(
            "taught", printable(f"You said that “{word}” works like “{like}”."), met[word].span()
        )
        for word, like in words
    )
    return replace(trace, taught=words, rests_on=(*remarks, *trace.rests_on))


def read(text: str, lexicon: Lexicon, defaults: frozenset[str]) -> Readings:
    sources = None
    try:
        sources = Sources(problem_of(text, lexicon), lexicon)
        parsed = parse_problem(sources.problem, lexicon)
        reading, checker = (
            read_problem(parsed, defaults),
            Checker(parsed.sentences, parsed.names, sources),
        )
        candidates = tuple(map(checker.doubted, reading.candidates))
        return Readings(replace(reading, candidates=candidates), sources, checker)
    except packs.PackError:
        raise
    except CannotRead as error:
        fault = Fault(error.code, error.span, error.detail)
    except Exception as error:
        fault = _bug(text, error)
    return Readings(Reading((), (), fault=fault), sources, None)


def grounds_for(text: str, lexicon: Lexicon, defaults: frozenset[str]) -> Grounds:
    return Grounds(text, lambda words: _values_in(words, lexicon), lexicon.fact, defaults)


@lru_cache(maxsize=4)
def serving(taught: Taught = ()) -> tuple[Lexicon, Setting]:
    """The lexicon and the setting that answers are served with."""
    lexicon = load_lexicon(dict(taught) or None)
    own = [(pack.id, pack.sha256) for pack in map(packs.load, (PACK, shortcuts.PACK, learned.PACK))]
    used = tuple(sorted({*lexicon.packs, *own}))
    return lexicon, Setting(load_ledger(), used, reader=_reader_digest())


def case_of(text: str, taught: Taught = ()) -> Case:
    """What both readers make of a problem. Neither sees the other's work."""
    lexicon, setting = serving(taught)
    setting = replace(setting, suggest=partial(_respelling, text, taught))
    defaults = setting.ledger.defaults
    reading, sources, checker = read(text, lexicon, defaults)
    grounds, reader = grounds_for(text, lexicon, defaults), learned.load_reader()
    if sources is None:
        return Case(reading, grounds, setting, None)
    guesses = reader.guesses(sources)
    proposals = Proposals(Compiler(sources), guesses, Bars(**reader.bars), grounds, checker)
    return Case(reading, grounds, setting, proposals)


def _respelling(text: str, taught: Taught, word: str) -> str | None:
    """A likelier spelling of the word, only if the problem is then solved."""
    if not (likely := serving(taught)[0].suggest(word)):
        return None
    respelt = re.sub(rf"\b{re.escape(word)}\b", likely, text)
    return likely if case_of(respelt, taught).verdict.chain else None


def _bug(text: str, error: Exception) -> Fault:
    """A bug costs one refusal, not the lesson or the rest of a batch."""
    return Fault("unread_sentence", (0, len(text)), f"{BUG} ({type(error).__name__}).")


def _find(word: str, text: str) -> re.Match[str] | None:
    """The first word of the text that could be a form of a taught word."""
    stem = re.sub(r"(?<=\w\w)(.ing|.ed|ies|es|[esy])$", "", word.strip(), flags=re.IGNORECASE)
    return re.search(rf"\b{re.escape(stem)}\w{{0,5}}\b", text, re.IGNORECASE) if stem else None


@cache
def _reader_digest() -> str:
    """Changes with any edit to the engine, so that a replay knows when to expect the same bytes."""
    root, digest = Path(__file__).parent, hashlib.sha256()
    for name in sorted(path.relative_to(root).as_posix() for path in root.rglob("*.py")):
        digest.update((root / name).read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]
