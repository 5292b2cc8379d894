"""Textual's driver for a browser, in a process that does not outlive its server."""

import os

from textual.drivers.web_driver import WebDriver


class Tethered(WebDriver):
    def run_input_thread(self) -> None:
        """Input ends when the server does, however that is. A visitor has nothing to save."""
        super().run_input_thread()
        if not self.exit_event.is_set():
            os._exit(0)
