"""Soundness rule 6: data flows one way, and the gate shares no code with the solver."""

import ast
import subprocess
import sys
from collections.abc import Iterator
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
RECORDS = ("engine.model", "engine.refusal", "engine.trace", "engine.limits")
WORDS = (*RECORDS, "packs", "engine.lexicon", "engine.text")
READER = (*WORDS, "engine.syntax", "engine.meaning", "engine.story")
# The parts of the project that each layer may import, besides itself. The longest name applies.
MAY_IMPORT = {
    "packs": (),
    "engine.model": RECORDS,
    "engine.refusal": (),
    "engine.trace": RECORDS,
    "engine.limits": RECORDS,
    "engine.ledger": (*RECORDS, "packs"),
    "engine.lexicon": WORDS,
    "engine.text": WORDS,
    "engine.syntax": WORDS,
    "engine.story": (*WORDS, "engine.syntax"),
    "engine.meaning": READER,
    "engine.derive": READER,
    "engine.derive.boundary": (*RECORDS, "engine.derive", "engine.gate"),
    "engine.gate": RECORDS,
    "engine.explain": (*RECORDS, "engine.gate", "engine.ledger"),
}
SEALED = "engine.practice"
IMPURE = ("tutor", "textual", "rich", "random", "secrets", "time", "datetime", "locale", "socket")


def within(name: str, *packages: str) -> bool:
    return any(name == package or name.startswith(f"{package}.") for package in packages)


def imports(source: str, package: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{base}.{alias.name}" for alias in node.names)


def violations(module: str, source: str) -> list[str]:
    layer = max((name for name in MAY_IMPORT if within(module, name)), key=len, default=None)
    return [
        name
        for name in imports(source, module.rpartition(".")[0])
        if within(name, *IMPURE)
        or (within(name, SEALED) and not within(module, SEALED))
        or (
            layer
            and within(name, "engine", "packs")
            and not within(name, layer, *MAY_IMPORT[layer])
        )
    ]


def sources(*folders: str) -> Iterator[tuple[str, str]]:
    for folder in folders:
        for path in sorted((ROOT / folder).rglob("*.py")):
            yield ".".join(path.relative_to(ROOT).with_suffix("").parts), path.read_text("utf-8")


def test_every_module_keeps_to_its_layer() -> None:
    found = {name: violations(name, source) for name, source in sources("engine", "packs")}
    assert "engine.gate.verifier" in found
    assert {name: broken for name, broken in found.items() if broken} == {}


@pytest.mark.parametrize(
    ("module", "line"),
    [
        ("engine.gate.verifier", "from engine.derive.solve import solve"),
        ("engine.gate.verifier", "from ..derive import solve"),
        ("engine.gate.pool", "def late():\n    from engine import ledger"),
        ("engine.derive.solve", "import engine.gate.arithmetic"),
        ("engine.syntax.chart", "from engine.story import cast"),
        ("engine.pipeline", "from engine.practice import practise"),
        ("engine.explain.bars", "from rich.text import Text"),
        ("engine.conclude", "import random"),
    ],
)
def test_a_violation_is_caught(module: str, line: str) -> None:
    assert violations(module, line)


def test_only_the_pool_makes_a_verdict() -> None:
    makers = {
        name
        for name, source in sources("engine")
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("Verdict", "Ruling")
    }
    assert makers == {"engine.gate.pool"}


def loaded_after(code: str) -> list[str]:
    script = f"{code}\nimport sys\nprint(*sys.modules)"
    return subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()


def test_importing_the_engine_loads_no_packs() -> None:
    loaded = loaded_after("import engine, engine.explain, engine.tracefile, engine.ledger")
    assert not [name for name in loaded if within(name, "pydantic", "packs", "engine.lexicon")]


def test_serving_never_loads_the_practice_lane() -> None:
    loaded = loaded_after("import engine\nengine.solve('Jo has 2 pens. How many pens has Jo?')")
    assert "engine.gate.pool" in loaded
    assert not [name for name in loaded if within(name, SEALED, "textual")]
