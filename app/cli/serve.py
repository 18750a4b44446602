"""`kitgen serve`."""

from __future__ import annotations

import click

from ..options.option import number
from ..products.board_options import MOST_BOARDS_IN_BROWSER, MOST_CROSSINGS_IN_BROWSER
from .product_command import flags

PORT = number("port", 0, 65535, "0 to 65535; 0 takes any free port.", default=8642)
HELP = f"""Make, preview and try a kit in the browser. The page is served to this computer alone.

It takes up to {MOST_CROSSINGS_IN_BROWSER} crossings, and {MOST_BOARDS_IN_BROWSER} boards at a time.
"""


@click.command("serve", help=HELP, params=flags(PORT))
@click.option("--no-browser", is_flag=True, help="Don't open the page.")
def command(port: str | None, no_browser: bool) -> None:
    """Serve until Ctrl-C."""
    from ..web.serving import serve

    serve(
        PORT.default if port is None else PORT.read(port),
        open_browser=not no_browser,
        announce=lambda address: click.echo(f"kitgen is at {address} until you press Ctrl-C."),
    )
