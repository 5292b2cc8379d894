"""Saved traces: versioned JSON, the same bytes for the same trace."""

import json
import re
from dataclasses import fields, is_dataclass, replace
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING

from engine.core.refusal import BLAME
from engine.core.trace import Trace

if TYPE_CHECKING:
    from pydantic import TypeAdapter

FORMAT = "workings-trace"
VERSION = 2
_EXACT = re.compile(r"-?\d{1,2000}(/[1-9]\d{0,2000})?", re.ASCII)


class TraceError(ValueError):
    """The bytes are not a trace that can be opened. The message is one line for the user."""


def dump_trace(trace: Trace) -> bytes:
    document = {"format": FORMAT, "version": VERSION, "trace": trace}
    return json.dumps(document, default=_plain, indent=1).encode() + b"\n"


def _plain(value: object) -> object:
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    if isinstance(value, Fraction):
        return str(value)
    raise TypeError(f"a trace cannot hold {type(value).__name__}")


def load_trace(data: bytes) -> Trace:
    """Raises `TraceError`. A trace that loads may still have been altered: `replay` tells."""
    from pydantic import ValidationError

    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        if FORMAT.encode() in data[:100]:
            raise TraceError("the trace is cut off or damaged") from error
        raise TraceError("this is not a Workings trace") from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise TraceError("this is not a Workings trace")
    if document.get("version") not in (1, VERSION):
        raise TraceError(
            f"the trace is of a version that this Workings does not read (1 to {VERSION})"
        )
    try:
        trace = _adapter().validate_python(json.loads(data, object_hook=_exact_values).get("trace"))
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"])) or "its top"
        raise TraceError(f"the trace is damaged at {place}") from error
    except (TypeError, ArithmeticError) as error:
        raise TraceError("the trace is damaged: a value is not an exact number") from error
    if document["version"] == 1 and trace.answer:
        trace = replace(trace, standing="checked" if trace.pick else "verified")
    _check_shape(trace)
    return trace


@cache
def _adapter() -> "TypeAdapter[Trace]":
    from pydantic import TypeAdapter

    return TypeAdapter(Trace)


def _exact_values(record: dict[str, object]) -> dict[str, object]:
    """`Fraction` would also take "1/0", or "1e999999999" and never finish."""
    linear = record.get("linear")
    values = list(linear) if isinstance(linear, list) else []
    worded = "sentence" in record or "letter" in record  # an answer or a hypothesis
    if record.get("value") is not None and not worded:
        values.append(record["value"])
    if not all(_EXACT.fullmatch(str(value)) for value in values):
        raise TraceError("the trace is damaged: a value is not an exact number")
    return record


def _check_shape(trace: Trace) -> None:
    """What every view of a trace takes for granted."""
    solved = trace.answer is not None
    if solved == (trace.refusal is not None) or solved != (trace.chain is not None):
        raise TraceError("the trace is damaged: it needs either an answer or a refusal")
    if solved != (trace.standing is not None):
        raise TraceError("the trace is damaged: only an answer has a standing, and each has one")
    if trace.refusal and trace.refusal.code not in BLAME:
        raise TraceError("the trace is damaged: its refusal has an unknown code")
    sizes = {"clause": len(trace.clauses), "verdict": 1}
    sizes["step"] = len(trace.chain.steps) if trace.chain else 0
    for event in trace.events:
        if not 0 <= event.index < sizes.get(event.kind, len(trace.hypotheses)):
            what = f"step {event.index + 1}" if event.kind == "step" else "something"
            raise TraceError(f"the trace is damaged: an event points to {what} that is missing")
