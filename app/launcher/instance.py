"""This user's one running app: its lock, its address, and the ports that it has had.

The system frees the lock however its holder ends, so a crash leaves nothing stale but the address.
That counts only if whoever answers there knows the key that was written with it.
"""

from __future__ import annotations

import json
import secrets
import socket
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout

from ..errors import InputError
from ..web.security.hosts import LOOPBACK
from ..web.security.listening import listening_socket

USUAL_PORTS = range(8642, 8662)  # the first is that of `kitgen serve`
ANY_PORT = 0
ANSWER_SECONDS = 2


class Running(NamedTuple):
    """What the app that holds the lock says of itself."""

    port: int
    version: str
    has_tabs: bool


class Instance:
    """The files in `folder`, which is this user's own."""

    def __init__(self, folder: Path) -> None:
        self.key = secrets.token_hex(16)
        self._folder = folder
        self._record = folder / "app.json"
        self._lock = FileLock(folder / "app.lock")

    def claim(self) -> bool:
        """Become the running app, unless another process is."""
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
        except Timeout:
            return False
        except OSError:
            pass  # with nowhere to write, an app for each click is better than none
        return True

    def release(self) -> None:
        """Let the next one start."""
        self._lock.release()

    def listen(self) -> socket.socket:
        """A socket on the earliest of our ports that is free, recorded for the next click.

        A browser keeps a tournament for one address, so the first port ever used stays the best.
        """
        ports = self._read()["ports"]
        listener = _first_free([*ports, *USUAL_PORTS])
        port = listener.getsockname()[1]
        record = {"key": self.key, "port": port, "ports": list(dict.fromkeys([*ports, port]))}
        with suppress(OSError):
            self._record.write_text(json.dumps(record), "utf-8")
        return listener

    def running(self) -> Running | None:
        """The app that holds the lock. None while it is starting or ending."""
        record = self._read()
        answer = _ask(record["port"], "GET", "/api/app") if record["port"] else None
        if isinstance(answer, dict) and answer.get("key") == record["key"]:
            return Running(record["port"], answer["version"], answer["has_tabs"])
        return None

    def _read(self) -> dict[str, Any]:
        with suppress(OSError, ValueError, LookupError, TypeError):  # none yet, or half written
            record = json.loads(self._record.read_text("utf-8"))
            ports = [record["port"], *record["ports"]]
            if record["key"] and all(type(port) is int and 0 < port < 2**16 for port in ports):
                return record
        return {"key": None, "port": None, "ports": []}


def ask_to_quit(running: Running) -> None:
    """As its Quit button does."""
    _ask(running.port, "POST", "/api/app/quit")


def _first_free(ports: list[int]) -> socket.socket:
    for port in ports:
        with suppress(InputError):
            return listening_socket(ip_address(LOOPBACK), port)
    return listening_socket(ip_address(LOOPBACK), ANY_PORT)


def _ask(port: int, method: str, path: str) -> Any:
    """urllib would send this through the user's proxy."""
    connection = HTTPConnection(LOOPBACK, port, timeout=ANSWER_SECONDS)
    with suppress(OSError, HTTPException, ValueError), closing(connection):
        connection.request(method, path, headers={"Content-Type": "application/json"})
        return json.load(connection.getresponse())
    return None
