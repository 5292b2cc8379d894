"""`workings serve`, from a real browser."""

import os
import re
import select
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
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


@contextmanager
def serving(command: list[str], **options: object) -> Iterator[tuple[subprocess.Popen[str], str]]:
    with subprocess.Popen(
        [*command, "serve", "--port", "0", "--pace", "0"],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),  # even under nohup
        **options,
    ) as server:
        try:
            yield server, re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.send_signal(signal.SIGINT)


@pytest.fixture(scope="module")
def url(host: Path) -> Iterator[str]:
    environment = {**os.environ, "WORKINGS_DATA_DIR": str(host), "HOME": str(host)}
    with serving(COMMAND, cwd=host, env=environment) as (server, address):
        yield address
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


def test_the_footer_is_there_on_every_load(page: Page, url: str) -> None:
    terminal = Terminal(page)
    for _ in range(3):
        page.goto("about:blank")
        terminal.received = b""
        page.goto(url)
        terminal.wait_for("Menu")


def test_ctrl_v_pastes(page: Page, url: str) -> None:
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    terminal = Terminal(page)
    page.goto(url)
    terminal.wait_for("Problem")
    page.wait_for_selector("textarea:focus", state="attached")
    page.evaluate("text => navigator.clipboard.writeText(text)", SHELLS.replace(". ", ".\n"))
    page.keyboard.press("Control+v")
    terminal.wait_for("have now?")
    page.keyboard.press("Enter")
    terminal.wait_for("19 shells")


def test_a_visitor_is_told_when_it_is_full(page: Page) -> None:
    code = "import tutor.browser.server as s, tutor.cli; s.MAX_VISITORS = 1; exit(tutor.cli.main())"
    with serving([sys.executable, "-c", code]) as (_, address):
        terminal = Terminal(page)
        page.goto(address)
        terminal.wait_for("Problem")
        late = page.context.new_page()
        late.goto(address)
        assert "Workings is full" in late.inner_text("body")


@pytest.mark.skipif(sys.platform != "linux", reason="finds the visitor's process in /proc")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_no_visitor_outlives_the_server(page: Page, stop: str) -> None:
    with serving(COMMAND) as (server, address):
        terminal = Terminal(page)
        page.goto(address)
        terminal.wait_for("Problem")
        [visitor] = Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text().split()
        ended = os.pidfd_open(int(visitor))
        # Ctrl+C goes to every process of the terminal.
        (os.killpg if stop == "SIGINT" else os.kill)(server.pid, getattr(signal, stop))
        assert select.select([ended], [], [], 60)[0]
        os.close(ended)
        assert server.stdout.read() == ""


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
