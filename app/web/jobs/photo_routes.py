"""`/api/photos`: a photo is the body of one request, and is gone with its answer.

While the visitor settles the spots in doubt, the server holds the traced lines alone.
"""

from __future__ import annotations

import secrets
from collections.abc import Callable
from typing import Any, NamedTuple
from urllib.parse import unquote

from flask import Blueprint, Response, abort, jsonify, request

from ....generator.errors import Problem
from ....generator.i18n import N_
from ..http import visitor
from ..security import limits
from ..storage.store import Store
from .order import file_name
from .queues import PRINTING
from .results import Upload
from .tasks import Task
from .tracing import copied, outlined, settled, traced

TOO_LARGE = N_("The page takes files of up to {megabytes} MB. Choose a smaller one.")
GONE = Problem(None, N_("This picture is no longer kept. Open it again."))


class _Traced(NamedTuple):
    lines: bytes
    readings: list[int]  # how many each spot has


routes = Blueprint("photos", __name__, url_prefix="/api/photos")
_unsettled = Store[_Traced](limits.MOST_TRACED_BYTES, limits.KEPT_SECONDS)


@routes.post("/from")
def _trace() -> Response:
    shown, lines = _in_worker(traced, sent_file(), visitor.language())
    key = secrets.token_urlsafe(18)
    readings = [len(spot["readings"]) for spot in shown["spots"]]
    _unsettled.put(key, _Traced(lines, readings), len(lines))
    return jsonify(shown | {"id": key})


@routes.post("/from/<key>")
def _settle(key: str) -> Response:
    lines, readings = _unsettled.get(key) or abort(400, GONE)
    try:
        choices = request.get_json()
    except RecursionError:
        abort(400)
    if not (isinstance(choices, list) and len(choices) == len(readings)):
        abort(400)
    for choice, count in zip(choices, readings, strict=True):
        if not (isinstance(choice, int) and 0 <= choice < count):
            abort(400)
    return jsonify(_in_worker(settled, lines, tuple(choices)))


@routes.delete("/from/<key>")
def _forget(key: str) -> Response:
    _unsettled.discard(lambda kept: kept == key)
    return jsonify({})


@routes.post("/shape")
def _outline() -> Response:
    return jsonify(_in_worker(outlined, sent_file(), visitor.language()))


@routes.post("/copy")
def _copy() -> Response:
    return Response(_in_worker(copied, sent_file()), mimetype="image/jpeg")


def sent_file() -> Upload:
    """The request's body. Its name comes in a header, since a proxy may log the address."""
    request.max_content_length = most = limits.MOST_PHOTO_MB * limits.MB
    if (request.content_length or 0) > most:
        abort(413, Problem(None, TOO_LARGE, code="too-large", megabytes=limits.MOST_PHOTO_MB))
    name = file_name(unquote(request.headers.get("File-Name", "")))
    return Upload(name, request.get_data(cache=False))


def _in_worker(function: Callable[..., Any], *arguments: Any) -> Any:
    task = Task(function, arguments, limits.PHOTO_SECONDS, visitor.is_waiting())
    return PRINTING.submit(task).result()
