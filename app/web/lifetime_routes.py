"""`/api/app`, which only the app has: its tabs report here, and ask it to quit.

Other versions of the launcher ask `/api/app` and `/api/app/quit` too, so those two must stay.
"""

from __future__ import annotations

from flask import Blueprint, Response, abort, jsonify, request

from ..version import VERSION
from .jobs.routes import is_making
from .lifetime import Lifetime

TAB = "/api/app/tabs/<string(length=36):tab>"


def routes_for(lifetime: Lifetime) -> Blueprint:
    """The routes that keep `lifetime` informed."""
    routes = Blueprint("lifetime", __name__)

    @routes.before_app_request
    def _use() -> None:
        if request.path.startswith("/api/"):  # another site can ask for the rest
            if lifetime.is_quitting:
                abort(503)
            lifetime.use()

    @routes.get("/api/app")
    def _about() -> Response:
        has_tabs = lifetime.has_tabs()
        return jsonify(key=lifetime.key, version=VERSION, has_tabs=has_tabs, is_making=is_making())

    @routes.post("/api/app/quit")
    def _quit() -> Response:
        lifetime.quit()
        return jsonify({})

    @routes.put(TAB)
    def _report(tab: str) -> Response:
        lifetime.report(tab, request.args.get("hidden") == "true", request.args.get("replaces", ""))
        return jsonify(version=VERSION)

    @routes.delete(TAB)
    def _close(tab: str) -> Response:
        lifetime.close(tab)
        return jsonify({})

    return routes
