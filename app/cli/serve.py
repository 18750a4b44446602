"""`kitgen serve`."""

from __future__ import annotations

import click

from ..options.option import number
from ..options.shared import MOST_PAGE_BOARDS, MOST_PAGE_CROSSINGS
from ..web.security.hosts import LOOPBACK
from .product_command import flags

PORT = number("port", 0, 65535, "0 to 65535; 0 takes any free port.", default=8642)
HELP = f"""Make, preview and try a kit in the browser. Without --host, the page is served to this
computer alone.

\b
Examples:
  kitgen serve
  kitgen serve --port 0 --no-browser

It takes up to {MOST_PAGE_CROSSINGS} crossings, and {MOST_PAGE_BOARDS} boards at a time.
"""


@click.command("serve", help=HELP, params=flags(PORT))
@click.option(
    "--host",
    metavar="ADDRESS",
    default=LOOPBACK,
    help="This computer's address on a network, to serve others there; 0.0.0.0 for all that it "
    f"has. Default: {LOOPBACK}.",
)
@click.option(
    "--allow-host",
    metavar="NAME",
    multiple=True,
    help="A name or address that others type to reach the page. May be repeated. Requests for "
    "any but these, --host and localhost are refused.",
)
@click.option("--no-browser", is_flag=True, help="Don't open the page.")
def command(port: str | None, host: str, allow_host: tuple[str, ...], no_browser: bool) -> None:
    """Serve until Ctrl-C."""
    from ..web.serving import serve

    serve(
        PORT.default if port is None else PORT.read(port),
        open_browser=not no_browser,
        announce=click.echo,
        host=host,
        allowed_hosts=allow_host,
    )
