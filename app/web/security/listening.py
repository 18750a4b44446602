"""The socket that the server listens on, and that no second server can share."""

from __future__ import annotations

import errno
import socket
import sys
from contextlib import suppress
from typing import Any

from ...errors import InputError, refused
from . import limits
from .hosts import Address

WINDOWS_FORBIDS = 10013  # WSAEACCES
SPARE_FILES = 500  # beside the connections: workers' pipes, fonts and the page's own files


class _Unshared(socket.socket):
    """waitress sets SO_REUSEADDR on any socket, and on Windows that lets others bind its port."""

    def setsockopt(self, level: int, option: int, *value: Any) -> None:  # pyright: ignore[reportIncompatibleMethodOverride]
        if (level, option) != (socket.SOL_SOCKET, socket.SO_REUSEADDR):
            super().setsockopt(level, option, *value)


def listening_socket(address: Address, port: int) -> socket.socket:
    """A socket that listens there, or a refusal."""
    family = socket.AF_INET if address.version == 4 else socket.AF_INET6
    listener = None
    try:
        if sys.platform == "win32":
            listener = _Unshared(family)
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        else:
            listener = socket.socket(family)
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)  # for a quick restart
        if family == socket.AF_INET6:
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
        listener.bind((str(address), port))
        listener.listen()
    except OSError as error:
        if listener:
            listener.close()
        raise _refusal(error, address, port) from None
    return listener


def allow_all_connections() -> None:
    """macOS lets a program open only 256 files and sockets, unless it asks for more."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.CONNECTIONS + SPARE_FILES
        if most != resource.RLIM_INFINITY:
            wanted = min(wanted, most)
        if 0 <= allowed < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _refusal(error: OSError, address: Address, port: int) -> InputError:
    is_unknown = isinstance(error, socket.gaierror)
    if is_unknown or error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
        cause = "This computer doesn't have the address {address}."
        way_out = "Look it up in the network settings, or use {@host:0.0.0.0}."
        return refused("host", cause, way_out, code="unavailable", address=address)
    if error.errno == errno.EADDRINUSE:
        cause = "Port {port} is in use, perhaps by another kitgen."
    elif getattr(error, "winerror", None) == WINDOWS_FORBIDS:
        cause = "Port {port} is in use, or Windows keeps it for itself."
    else:
        cause = "Port {port} can't be used ({reason})."
    way_out = "Choose another with {@port}, or any free one with {@port:0}."
    return refused("port", cause, way_out, code="unavailable", port=port, reason=error.strerror)
