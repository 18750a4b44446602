"""The server of `kitgen serve`, and of the app."""

from __future__ import annotations

import logging
import select
import socket
import threading
import webbrowser
from collections.abc import Callable, Sequence
from typing import Any

from waitress import wasyncore
from waitress.server import create_server

from ..errors import refused
from .jobs.queues import warm_up_at_start
from .lifetime import Lifetime
from .security import limits
from .security.connections import BoundedConnection
from .security.hosts import LOOPBACK, Address, allowed_name, listening_address, page_address
from .security.listening import allow_all_connections, listening_socket
from .server import create_app

SETTINGS = {
    "threads": limits.THREADS,
    "connection_limit": limits.CONNECTIONS,
    "asyncore_use_poll": hasattr(select, "poll"),
    "asyncore_loop_timeout": 1,  # seconds. Windows hears Ctrl-C only between two waits
    "channel_request_lookahead": 1,  # or a client that has gone isn't noticed
    "max_request_header_size": 65536,
    # Above the application's own limit, whose refusal the page can read.
    "max_request_body_size": (limits.MOST_PHOTO_MB + 1) * limits.MB,
    # What overflows would be written to a temporary file.
    "inbuf_overflow": 2**30,
    "outbuf_overflow": 2**30,
}


def serve(
    port: int,
    open_browser: bool,
    announce: Callable[[str], None],
    host: str = LOOPBACK,
    allowed_hosts: Sequence[str] = (),
) -> None:
    """Answer requests until interrupted. `announce` is told the page's addresses once it is up."""
    address = listening_address(host)
    names = shared_names(address, allowed_hosts)
    app = create_app([_own_name(address), *names])
    server = _server(app, listening_socket(address, port), {})
    port = int(server.effective_port)
    announce(greeting(address, port, names))
    warm_up_at_start()
    if open_browser:
        page = page_address(_own_name(address), port)
        threading.Thread(target=webbrowser.open, args=(page,), daemon=True).start()
    server.run()


def serve_app(listener: socket.socket, lifetime: Lifetime) -> None:
    """Answer requests until the app's `lifetime` is over."""
    channels: dict[int, Any] = {}
    server = _server(create_app(lifetime=lifetime), listener, channels)
    step = server.adj.asyncore_loop_timeout
    while not lifetime.is_over():
        wasyncore.loop(step, server.adj.asyncore_use_poll, channels, count=1)


def _server(app: Any, listener: socket.socket, channels: dict[int, Any]) -> Any:
    """It enters all that it waits for in `channels`."""
    allow_all_connections()
    server: Any = create_server(app, channels, sockets=[listener], **SETTINGS)
    server.channel_class = BoundedConnection
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is no news
    return server


def shared_names(address: Address, allowed_hosts: Sequence[str]) -> list[str]:
    """What other computers may call this one."""
    names = [allowed_name(text) for text in allowed_hosts]
    if address.is_unspecified and not names:
        cause = "With {@host:{address}}, kitgen must be told what others will call this computer."
        way_out = (
            "Add {@allow_host} with its name, or with its address from the network settings, "
            "as in {@allow_host:192.168.1.20}."
        )
        raise refused("allow_host", cause, way_out, address=str(address))
    if not (address.is_unspecified or address.is_loopback):
        names.append(str(address))
    return list(dict.fromkeys(names))


def greeting(address: Address, port: int, names: Sequence[str]) -> str:
    """Where the page is, for the person who runs it and for the others."""
    lines = [f"kitgen is at {page_address(_own_name(address), port)} until you press Ctrl-C."]
    if not address.is_loopback:
        lines += [
            f"Tell the others: {' or '.join(page_address(name, port) for name in names)}",
            "Anyone on the network can use it, and nothing is encrypted. "
            f"If they can't reach it, let port {port} through this computer's firewall.",
        ]
    elif names:
        lines.append(
            f"It also answers to {', '.join(names)}, but only from this computer, as for a proxy. "
            "To serve other computers directly, add --host 0.0.0.0."
        )
    return "\n".join(lines)


def _own_name(address: Address) -> str:
    if address.is_unspecified:
        return LOOPBACK if address.version == 4 else "::1"
    return str(address)
