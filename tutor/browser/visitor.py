"""The process behind one browser tab: the app, cut off from the host's files and data."""

import argparse

from tutor import app

if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--pace", type=float)
    parser.add_argument("--theme")
    options = parser.parse_args()
    app.run(visitor=True, pace=options.pace, theme=options.theme)
