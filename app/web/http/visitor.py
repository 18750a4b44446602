"""What a request tells of the person behind it."""

from __future__ import annotations

from collections.abc import Callable

from flask import g, has_request_context, request

from ...i18n import ENGLISH, code_of


def language() -> str:
    """The one that the request names, or else the first of the browser's that we have."""
    preferred = [
        g.get("lang", ""),
        request.args.get("lang", ""),
        *request.accept_languages.values(),
    ]
    return next(filter(None, map(code_of, preferred)), ENGLISH)


def is_waiting() -> Callable[[], bool]:
    """Tells, in any thread, whether the request's client is still there. Only waitress knows."""
    has_gone = has_request_context() and request.environ.get("waitress.client_disconnected")
    return lambda: not (has_gone and has_gone())
