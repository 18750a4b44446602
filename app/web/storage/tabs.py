"""`/api/tabs`: a page's names and files, held in memory so that they outlive a reload.

A browser writes all that it stores to disk, where a closed tab's names stay. So the page stores
only random keys, and what they stand for is here.
"""

from __future__ import annotations

import io

from flask import Blueprint, Response, abort, jsonify, request, send_file

from ..security import limits
from .store import Store

KEY = "string(length=32)"

routes = Blueprint("tabs", __name__, url_prefix=f"/api/tabs/<{KEY}:tab>")
_held = Store[bytes](limits.MOST_TABS_BYTES, limits.KEPT_SECONDS)


@routes.post(f"/<{KEY}:key>")
def _hold(tab: str, key: str) -> Response:
    data = request.get_data()
    _held.put((tab, key), data, len(data))
    return jsonify({})


@routes.get(f"/<{KEY}:key>")
def _recall(tab: str, key: str) -> Response:
    return send_file(io.BytesIO(_held.get((tab, key)) or abort(404)), "application/json")


@routes.delete("")
def _forget(tab: str) -> Response:
    _held.discard(lambda key: key[0] == tab)
    return jsonify({})
