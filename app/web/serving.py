"""The server on this computer."""

from __future__ import annotations

import errno
import logging
import threading
import webbrowser
from collections.abc import Callable
from typing import Any

from waitress.server import create_server

from ..errors import refused
from . import limits
from .jobs import PRINTING
from .pool import Task
from .server import create_app

LOOPBACK = "127.0.0.1"


def serve(port: int, open_browser: bool, announce: Callable[[str], None]) -> None:
    """Answer requests until interrupted. `announce` gets the page's address once it is ready."""
    server = _listening(port)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is no news
    address = f"http://{LOOPBACK}:{server.effective_port}/"
    announce(address)
    PRINTING.submit(Task(bool, (), 60))
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    server.run()


def _listening(port: int) -> Any:
    try:
        return create_server(
            create_app(),
            host=LOOPBACK,
            port=port,
            threads=limits.THREADS,
            channel_request_lookahead=1,
            max_request_body_size=8_000_000,
            max_request_header_size=65536,
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = "Port {port} is in use, perhaps by another kitgen."
        else:
            cause = "Port {port} can't be used ({reason})."
        way_out = "Choose another with {@port}, or any free one with {@port:0}."
        raise refused("port", cause, way_out, port=port, reason=error.strerror) from None
