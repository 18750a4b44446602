"""`kitgen serve`."""

from __future__ import annotations

import errno
import threading
from typing import Any

import click

from ..errors import InputError
from ..options import OPTIONS
from ..web.form import LIMITS
from .terminal import flags, given

LOOPBACK = "127.0.0.1"
HELP = f"""Make, preview and try a kit in the browser. The page is served to this computer alone.

It takes up to {LIMITS["crossings"]} crossings, and {LIMITS["count"]} boards at a time.
"""


@click.command("serve", help=HELP)
@flags(("port",))
@click.option("--no-browser", is_flag=True, help="Don't open the page.")
def serve_command(no_browser: bool, **typed: Any) -> None:
    import logging
    import webbrowser

    from waitress.server import create_server

    from ..web.server import create_app, warm_up

    port = given(typed).get("port", OPTIONS["port"].default)
    try:
        server: Any = create_server(
            create_app(),
            host=LOOPBACK,
            port=port,
            threads=8,
            max_request_body_size=1024,
            max_request_header_size=65536,
        )
    except OSError as error:
        cause = (
            "is in use, perhaps by another kitgen"
            if error.errno == errno.EADDRINUSE
            else f"can't be used ({error.strerror})"
        )
        raise InputError(
            f"Port {port} {cause}. Choose another with --port, or any free one with --port 0."
        ) from None
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is no news
    address = f"http://{LOOPBACK}:{server.effective_port}/"
    click.echo(f"kitgen is at {address} until you press Ctrl-C.")
    threading.Thread(target=warm_up, daemon=True).start()
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    server.run()
