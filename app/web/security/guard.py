"""Which requests are answered: those for one of our names, and from our own page."""

from __future__ import annotations

from collections.abc import Collection

from flask import Response, abort, request

from ....generator.errors import Problem
from ....generator.i18n import N_
from .hosts import host_name

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    # With no-referrer, a browser may send "Origin: null" with the page's own requests.
    "Referrer-Policy": "same-origin",
}


def check_request(hosts: Collection[str]) -> None:
    """Refuse the request, unless it is for one of `hosts` and no other site has sent it."""
    if host_name(request.headers.get("Host", "")) not in hosts:
        cause = N_(
            "kitgen isn't served under this name. Ask whoever runs it for the right address."
        )
        abort(400, Problem(None, cause))
    is_foreign = request.path.startswith("/api/") and _is_from_other_site()
    # Another site's page can send JSON or a bare file only after asking, and we never agree.
    was_asked = request.is_json or request.mimetype == "application/octet-stream"
    may_be_foreign = request.method == "POST" and not was_asked
    if is_foreign or may_be_foreign:
        abort(403, Problem(None, N_("kitgen answers its own page only.")))


def _is_from_other_site() -> bool:
    if site := request.headers.get("Sec-Fetch-Site"):
        return site not in ("same-origin", "none")
    # Over plain http, browsers send that header to loopback alone.
    source = request.headers.get("Origin") or request.headers.get("Referer")
    if source is None:
        return False
    return source.partition("://")[2].partition("/")[0].lower() != request.headers["Host"].lower()


def with_headers(response: Response) -> Response:
    """`response` with our rules for the browser."""
    response.headers.update(HEADERS)
    if request.path.startswith("/api/"):  # any of these may hold a name
        response.headers["Cache-Control"] = "no-store"
    return response
