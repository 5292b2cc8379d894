"""The process behind one browser tab: the app, cut off from the host's files and data."""

import argparse
import os
import signal

if __name__ == "__main__":
    # Ctrl+C at the host's terminal is for the server, which then ends each visit in turn.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ["TEXTUAL_DRIVER"] = "tutor.browser.driver:Tethered"
    parser = argparse.ArgumentParser()
    parser.add_argument("--pace", type=float)
    parser.add_argument("--theme")
    options = parser.parse_args()
    from tutor import app

    raise SystemExit(app.run(visitor=True, pace=options.pace, theme=options.theme))
