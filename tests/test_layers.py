"""Soundness rule 6: data flows one way, and the gate shares no code with the solver."""

import ast
import subprocess
import sys
from collections.abc import Iterator
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
CORE = ("engine.core",)
TEXT = (*CORE, "packs", "engine.text")
WORKING = (*TEXT, "engine.working")
GRAMMAR = "engine.readers.grammar"
# The parts of the project that each layer may import, besides itself. The longest name applies.
MAY_IMPORT = {
    "packs": (),
    "engine.core": (),
    "engine.ledger": (*CORE, "packs"),
    "engine.text": TEXT,
    "engine.working": TEXT,
    "engine.readers": WORKING,
    "engine.readers.learned": WORKING,
    "engine.readers.shortcuts": WORKING,
    GRAMMAR: WORKING,
    f"{GRAMMAR}.syntax": TEXT,
    f"{GRAMMAR}.story": (*TEXT, f"{GRAMMAR}.syntax"),
    f"{GRAMMAR}.meaning": (*TEXT, f"{GRAMMAR}.syntax", f"{GRAMMAR}.story"),
    "engine.gate": CORE,
    "engine.explain": (*TEXT, "engine.gate", "engine.ledger"),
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
    imported = imports(source, module.rpartition(".")[0])
    if within(module, "tutor"):
        doors = ("engine.facade", SEALED) if module == "tutor.cli.practice" else ("engine.facade",)
        return [name for name in imported if within(name, "engine") and not within(name, *doors)]
    return [
        name
        for name in imported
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
    found = {name: violations(name, source) for name, source in sources("engine", "packs", "tutor")}
    assert "engine.gate.verifier" in found
    assert {name: broken for name, broken in found.items() if broken} == {}


@pytest.mark.parametrize(
    ("module", "line"),
    [
        ("engine.gate.verifier", "from engine.readers.grammar.derive.solve import solve"),
        ("engine.gate.verifier", "from ..readers import shortcuts"),
        ("engine.gate.pool", "def late():\n    from engine import ledger"),
        ("engine.readers.grammar.derive.solve", "import engine.gate.arithmetic"),
        ("engine.readers.grammar.syntax.chart", "from ..story import story"),
        ("engine.readers.learned.reader", "from engine.readers.grammar import readings"),
        ("engine.readers.grammar.readings", "from engine.readers import shortcuts"),
        ("engine.working.parser", "from engine.gate import pool"),
        ("tutor.plain", "from engine.explain import realize"),
        ("tutor.cli.batch", "from engine.practice import practise"),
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
    loaded = loaded_after("import engine.facade")
    assert not [name for name in loaded if within(name, "pydantic", "packs", "engine.text.lexicon")]


def test_serving_never_loads_the_practice_lane() -> None:
    loaded = loaded_after("import engine\nengine.solve('Jo has 2 pens. How many pens has Jo?')")
    assert "engine.gate.pool" in loaded
    assert not [name for name in loaded if within(name, SEALED, "textual")]
