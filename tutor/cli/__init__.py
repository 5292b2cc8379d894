"""The `workings` command. Each subcommand's module, and all it needs, loads only when it runs."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from tutor.cli.arguments import parse
from tutor.errors import InputError
from tutor.safe import one_line

WRONG_USAGE = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        options = parse(sys.argv[1:] if argv is None else list(argv))
        module, function = options.handler.split(":")
        status: int = getattr(import_module(f"tutor.cli.{module}"), function)(options)
        return status
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has all that it wants. Python must not flush to it at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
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
    print(f"workings: {one_line(message)}", file=sys.stderr)
    return WRONG_USAGE
