"""`workings serve`: the app in a browser."""

from argparse import Namespace

from tutor.browser.server import serve
from tutor.cli.streams import say


def run(options: Namespace) -> int:
    serve(options.host, options.port, pace=options.pace, theme=options.theme, announce=say)
    return 0
