"""The `workings` command. Each subcommand's module, and all it needs, loads only when it runs."""

import sys
from collections.abc import Sequence
from importlib import import_module

from tutor.cli.arguments import parse
from tutor.cli.streams import note, stand_in_for_closed_streams
from tutor.errors import InputError, NotReplaced
from tutor.safe import one_line

WRONG_USAGE = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    stand_in_for_closed_streams()
    try:
        options = parse(sys.argv[1:] if argv is None else list(argv))
        module, function = options.handler.split(":")
        status: int = getattr(import_module(f"tutor.cli.{module}"), function)(options)
        return status
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return 0  # The reader, such as `head`, has all that it wants.
    except NotReplaced as error:
        return _fail(f"{error}; choose another name, or add --force to replace it")
    except InputError as error:
        return _fail(str(error))
    except OSError as error:
        return _fail(": ".join(filter(None, [str(error.filename or ""), error.strerror])))
    except Exception as error:
        from packs import PackError

        if not isinstance(error, PackError):
            raise
        return _fail(str(error))


def _fail(message: str) -> int:
    note(f"workings: {one_line(message)}")
    return WRONG_USAGE
