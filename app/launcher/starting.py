"""A double click: become the running app, or go to the one that is."""

from __future__ import annotations

import socket
import threading
import time
import webbrowser

from platformdirs import user_state_path

from ..version import VERSION
from ..web.lifetime import Lifetime
from ..web.security.hosts import LOOPBACK, page_address
from . import messages
from .instance import Instance, Running, ask_to_quit

PATIENCE_SECONDS = 30  # for another process to finish starting or ending
RETRY_SECONDS = 0.1
BROWSER_SECONDS = 25  # for the page to open, before a window gives its address
REFUSAL_SECONDS = 3  # for the system to say that it has no browser


def start() -> None:
    """Returns when this process has nothing more to do."""
    instance = Instance(user_state_path("kitgen", appauthor=False))
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not instance.claim():
        if running := instance.running():
            if running.version == VERSION or running.has_tabs:
                _go_to(running)
                return
            ask_to_quit(running)  # another version, which nobody is using
        if time.monotonic() > deadline:
            messages.no_answer()
            raise SystemExit(1)
        time.sleep(RETRY_SECONDS)
    try:
        with instance.listen() as listener:
            _serve(listener, instance.key)
    finally:
        instance.release()  # after the port, or the next app would have to take another


def _serve(listener: socket.socket, key: str) -> None:
    """The browser, the first worker and the server all load at the same time."""
    lifetime = Lifetime(key)
    address = page_address(LOOPBACK, listener.getsockname()[1])
    threading.Thread(target=_show_page, args=(address, lifetime), daemon=True).start()
    try:
        from ..web.jobs.queues import warm_up_at_start

        warm_up_at_start()
        from ..web.serving import serve_app

        serve_app(listener, lifetime)
    finally:
        lifetime.quit()


def _show_page(address: str, lifetime: Lifetime) -> None:
    # An opener such as xdg-open may start well and then find no browser.
    is_shown = _open_browser(address) and lifetime.first_tab.wait(BROWSER_SECONDS)
    if not is_shown and not lifetime.is_quitting:
        messages.no_browser(address)


def _go_to(running: Running) -> None:
    address = page_address(LOOPBACK, running.port)
    if not _open_browser(address):
        messages.no_browser(address)
    if running.version != VERSION:
        messages.other_version(running.version)


def _open_browser(address: str) -> bool:
    """False if none could be started. For some, `webbrowser` waits until they are closed."""
    outcome: list[bool] = []
    opening = threading.Thread(target=lambda: outcome.append(webbrowser.open(address)), daemon=True)
    opening.start()
    opening.join(REFUSAL_SECONDS)
    return opening.is_alive() or outcome == [True]
