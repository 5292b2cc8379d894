"""textual-serve, with a page that needs no internet and a limit on who may start the app."""

import asyncio
import errno
import ipaddress
import os
import shlex
import socket
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler
from textual_serve.app_service import AppService
from textual_serve.server import Server

from tutor.errors import InputError

MAX_VISITORS = 40
_PARTING = 5  # seconds
_FULL = f"""<!DOCTYPE html>
<html lang="en"><meta charset="utf-8"><meta http-equiv="refresh" content="10">
<title>Workings is full</title><link rel="icon" href="data:,">
<p style="font: 1.3em sans-serif; margin: 20vh 10vw">Workings is full: it has room for
{MAX_VISITORS} visitors at once. This page will let you in when someone leaves.</p></html>
"""


class _Server(Server):
    def __init__(self, command: str, *, loopback: bool) -> None:
        super().__init__(command, title="Workings", templates_path=Path(__file__).parent)
        self._loopback = loopback
        self._visits: set[asyncio.Task[object]] = set()
        self._sockets: set[web.WebSocketResponse] = set()

    async def application(self) -> web.Application:
        application = await self._make_app()
        application.middlewares.extend([self._own_page_only, self._while_there_is_room])
        return application

    async def on_startup(self, app: web.Application) -> None:
        """Prints no banner."""

    async def on_shutdown(self, app: web.Application) -> None:
        """Ends each visit while the event loop can still wait for its process."""
        await asyncio.gather(*(each.close() for each in list(self._sockets)))
        if self._visits:
            await asyncio.wait(self._visits, timeout=_PARTING)

    async def handle_websocket(self, request: web.Request) -> web.WebSocketResponse:
        visit = asyncio.current_task()
        assert visit
        self._visits.add(visit)
        try:
            return await super().handle_websocket(request)
        finally:
            self._visits.discard(visit)

    async def _process_messages(
        self, websocket: web.WebSocketResponse, app_service: AppService
    ) -> None:
        self._sockets.add(websocket)
        try:
            await super()._process_messages(websocket, app_service)
        finally:
            self._sockets.discard(websocket)
            if process := app_service._process:
                with suppress(ProcessLookupError):
                    process.kill()  # Asking would not do for one that is starting, or stuck.
                await process.wait()

    @web.middleware
    async def _while_there_is_room(
        self, request: web.Request, handler: Handler
    ) -> web.StreamResponse:
        if request.path in ("/", "/ws") and len(self._visits) >= MAX_VISITORS:
            raise web.HTTPServiceUnavailable(text=_FULL, content_type="text/html")
        return await handler(request)

    @web.middleware
    async def _own_page_only(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Another site, open in the same browser, must not be able to start the app."""
        origin = request.headers.get("Origin")
        foreign = origin is not None and origin.partition("://")[2] != request.host
        if foreign or (self._loopback and not _is_loopback(request.url.host or "")):
            raise web.HTTPForbidden(text="Open Workings at the address that it printed.")
        return await handler(request)


def serve(
    host: str, port: int, *, pace: float | None, theme: str | None, announce: Callable[[str], None]
) -> None:
    """Runs until interrupted. Port 0 takes any free port."""
    # -P keeps the current folder off the module path.
    words = [sys.executable, "-P", "-m", "tutor.browser.visitor"]
    words += [] if pace is None else [f"--pace={pace}"]
    words += [] if theme is None else [f"--theme={theme}"]
    command = subprocess.list2cmdline(words) if os.name == "nt" else f"exec {shlex.join(words)}"
    with _listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        loopback = _is_loopback(address)
        if ipaddress.ip_address(address).is_unspecified:
            address = socket.gethostname()
        url = f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"
        announce(f"Workings is at {url} (Ctrl+C stops it).")
        if not loopback:
            announce("Anyone who can reach this computer on the network can open it.")
        application = _Server(command, loopback=loopback).application()
        web.run_app(application, sock=listener, print=None, shutdown_timeout=1)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(
                f"port {port} is already in use; choose another with --port"
            ) from error
        raise InputError(f"cannot listen on {host}, port {port}: {error.strerror}") from error


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
