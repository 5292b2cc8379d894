"""`workings serve`, from a real browser."""

import os
import re
import signal
import socket
import subprocess
from collections.abc import Iterator
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Page

from tests.tutor.samples import COMMAND, HENS, SHELLS, Workings
from tutor.userdata import UserData


@pytest.fixture(scope="module")
def host(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The host's home, working and data folder in one."""
    folder = tmp_path_factory.mktemp("host")
    UserData(folder).remember(HENS)
    return folder


@pytest.fixture(scope="module")
def url(host: Path) -> Iterator[str]:
    command = [*COMMAND, "serve", "--port", "0", "--pace", "0"]
    environment = {**os.environ, "WORKINGS_DATA_DIR": str(host), "HOME": str(host)}
    with subprocess.Popen(
        command, cwd=host, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 0


class Terminal:
    """The page draws on a canvas, so its text is read as it arrives."""

    def __init__(self, page: Page) -> None:
        self.page, self.received = page, b""
        page.on("websocket", lambda link: link.on("framereceived", self._receive))

    def _receive(self, frame: str | bytes) -> None:
        self.received += frame if isinstance(frame, bytes) else b""

    @property
    def text(self) -> str:
        return re.sub(r"\x1b\[[\d;?]*\w", "", self.received.decode(errors="replace"))

    def wait_for(self, words: str) -> None:
        for _ in range(600):
            if words in self.text:
                return
            self.page.wait_for_timeout(100)
        pytest.fail(f"{words!r} never appeared after: {self.text[-3000:]}")


def test_a_visitor_solves_and_downloads_but_leaves_no_mark(
    page: Page, url: str, host: Path
) -> None:
    before = {path: path.read_bytes() for path in host.rglob("*")}
    requests: list[str] = []
    page.on("request", lambda request: requests.append(request.url))
    terminal = Terminal(page)
    page.goto(url)
    terminal.wait_for("Problem")
    page.wait_for_selector("textarea:focus", state="attached")
    page.keyboard.type(SHELLS)
    terminal.wait_for("have now?")
    page.keyboard.press("Enter")
    terminal.wait_for("19 shells")

    page.keyboard.press("Control+s")
    terminal.wait_for("Markdown")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert "12 + 7 = 19" in download.value.path().read_text(encoding="utf-8")

    page.keyboard.press("F3")
    terminal.wait_for("Recent problems")
    assert "hens" not in terminal.text
    assert {path: path.read_bytes() for path in host.rglob("*")} == before
    assert url.startswith("http://127.0.0.1:")
    assert requests and all(request.startswith(url) for request in requests)


def test_only_its_own_page_is_answered(url: str) -> None:
    def status(**headers: str) -> int:
        connection = HTTPConnection(urlsplit(url).netloc)
        connection.request("GET", "/", headers=headers)
        with connection.getresponse() as response:
            connection.close()
            return response.status

    assert status(Origin=url) == 200
    assert status(Origin="http://elsewhere.invalid") == 403
    assert status(Host="elsewhere.invalid") == 403


def test_a_busy_port_is_one_line(workings: Workings) -> None:
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, err = workings("serve", "--port", port)
    assert (status, err.count("\n")) == (2, 1)
    assert f"port {port} is already in use" in err
