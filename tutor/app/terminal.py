"""Textual's driver for Linux and macOS, reading whatever bytes a terminal may send."""

from codecs import getincrementaldecoder

from textual._xterm_parser import XTermParser
from textual.drivers._input_reader import InputReader
from textual.drivers.linux_driver import LinuxDriver
from textual.messages import ExitApp


class Terminal(LinuxDriver):
    def run_input_thread(self) -> None:
        """Textual's own dies of a byte that is not UTF-8, and spins once the terminal has gone."""
        decode = getincrementaldecoder("utf-8")(errors="replace").decode
        parser = XTermParser()
        for data in InputReader():
            if self.exit_event.is_set():
                return
            for character in decode(data):
                try:
                    for message in parser.feed(character):
                        self.process_message(message)
                except (ValueError, ArithmeticError):  # an escape sequence with a wild number
                    parser = XTermParser()
            for message in parser.tick():
                self.process_message(message)
        self.send_message(ExitApp())
