"""The application behind the page. It does nothing slow itself, and writes nothing to disk."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from flask import Flask, Response, current_app, jsonify, send_file, send_from_directory
from werkzeug.exceptions import HTTPException

from ...generator import GameError
from ...generator.errors import Problem
from ...generator.i18n import N_
from ...print import Font
from ..errors import BAD_INPUT
from ..files import picture_kinds
from ..i18n.catalogue import page_catalogue
from ..options.local_paper import local_country
from ..version import VERSION
from . import lifetime_routes
from .entagon import art as entagon_art
from .entagon import routes as entagon
from .form.problems import for_the_page
from .form.schema import page_schema
from .http import visitor
from .http.content_types import content_type
from .jobs import photo_routes
from .jobs import routes as jobs
from .jobs.failures import Busy, Unfinished, log_failure, traceback_of
from .lifetime import Lifetime
from .play import routes as play
from .security import guard, limits
from .security.hosts import LOOPBACK_NAMES, allowed_name
from .storage import tabs

RETRY_SECONDS = 3
HTTP_CAUSES = {
    400: N_("kitgen can't read this request. Reload the page."),
    404: N_("There is nothing at this address."),
    413: photo_routes.TOO_LARGE,
}


class _Site(Flask):
    def send_static_file(self, filename: str) -> Response:
        assert self.static_folder
        return send_from_directory(self.static_folder, filename, mimetype=content_type(filename))


def create_app(allowed_hosts: Iterable[str] = (), lifetime: Lifetime | None = None) -> Flask:
    """The page and its routes, as a WSGI application for loopback and `allowed_hosts`.

    With a `lifetime` it is the app's, which its page can end.
    """
    hosts = {*LOOPBACK_NAMES, *map(allowed_name, allowed_hosts)}
    app = _Site(__name__)
    app.config["MAX_CONTENT_LENGTH"] = limits.MOST_BODY_BYTES
    # Only a visitor who sits at this computer is sure to be in its country.
    app.config["COUNTRY"] = local_country() if hosts <= set(LOOPBACK_NAMES) else ""
    app.before_request(lambda: guard.check_request(hosts))
    app.after_request(guard.with_headers)
    for kind in BAD_INPUT:
        app.register_error_handler(kind, _refusal)
    app.register_error_handler(Unfinished, _unfinished)
    app.register_error_handler(HTTPException, _http_refusal)
    app.register_error_handler(Exception, _crash)

    app.add_url_rule("/", "home", lambda: app.send_static_file("index.html"))
    app.add_url_rule("/font/<any(Regular, Bold, Black):weight>.ttf", "font", _font)
    app.add_url_rule("/api/page", "page", _page)
    app.register_blueprint(entagon_art.routes)
    app.register_blueprint(jobs.routes)
    app.register_blueprint(photo_routes.routes)
    app.register_blueprint(tabs.routes)
    play.add_routes(app)
    app.register_blueprint(entagon.routes)
    if lifetime:
        app.config["APP_VERSION"] = VERSION
        app.register_blueprint(lifetime_routes.routes_for(lifetime))
    return app


def _page() -> Response:
    lang = visitor.language()
    catalogue = page_catalogue(lang)
    own = {
        "lang": lang,
        "country": current_app.config["COUNTRY"],
        "app_version": current_app.config.get("APP_VERSION"),
        "words": {text: forms[0] for text, forms in catalogue.forms.items()},
        "most_upload_mb": limits.MOST_UPLOAD_MB,
        "most_photo_mb": limits.MOST_PHOTO_MB,
        "picture_marks": picture_kinds.MARKS,
    }
    return jsonify(page_schema(catalogue.gettext) | own)


def _font(weight: str) -> Response:
    path = Font.bundled(weight).path
    return send_file(path, content_type(str(path)), max_age=3600)


def _reply(problems: Iterable[Problem], status: int, **more: Any) -> Response:
    worded = for_the_page(problems, visitor.language())
    response = jsonify(worded[0] | {"problems": worded} | more)
    response.status_code = status
    return response


def _refusal(error: GameError) -> Response:
    return _reply(error.problems, 400)


def _unfinished(error: Unfinished) -> Response:
    response = _reply([error.problem], 503, busy=isinstance(error, Busy), retry=error.may_pass)
    if error.may_pass:
        response.headers["Retry-After"] = str(RETRY_SECONDS)
    return response


def _http_refusal(error: HTTPException) -> Response:
    status = error.code or 500
    problem = error.description  # ours pass a `Problem` to `abort`
    if not isinstance(problem, Problem):
        cause = HTTP_CAUSES.get(status, HTTP_CAUSES[400])
        problem = Problem(None, cause, code="bad-request", megabytes=limits.MOST_UPLOAD_MB)
    return _reply([problem], status)


def _crash(error: Exception) -> Response:
    """Flask would log the address and the message, and either may hold a name."""
    log_failure("A request", traceback_of(error))
    return _reply([Unfinished.problem], 500, retry=True)
