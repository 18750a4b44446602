"""The routes behind the page. A request holds all that it needs; the server keeps only caches."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, jsonify, request, send_file
from werkzeug.exceptions import HTTPException

from ...generator import GameError
from ...print import Font, to_svg
from ..errors import BAD_INPUT, refused
from ..languages import ENGLISH, code_of
from ..options.declaration import Options
from ..options.seeds import seed_series
from ..products.board import Boards
from ..products.board_options import BoardOptions
from ..products.kit import WholeKit
from ..products.product import Product, WayIn
from . import form, play
from .description import page_description
from .speech import saying, words_in

HOSTS = ["127.0.0.1", "localhost"]  # any other name is a stranger's, pointed at this computer
LONGEST_QUERY = 8000
OFFERED = 6  # boards to pick from
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def create_app() -> Flask:
    """The page and its routes, as a WSGI application."""
    app = Flask(__name__)
    app.config["TRUSTED_HOSTS"] = HOSTS
    app.before_request(_guard)
    app.after_request(_with_headers)
    for kind in BAD_INPUT:
        app.register_error_handler(kind, _refusal)
    app.register_error_handler(HTTPException, _http_refusal)
    product = f"/api/<any({', '.join(form.offered())}):name>"
    routes: dict[str, Callable[..., Response]] = {
        "/": lambda: app.send_static_file("index.html"),
        "/font/<any(Regular, Bold, Black):weight>.ttf": _font,
        "/api/form": lambda: jsonify(form.description()),
        "/api/page": _page,
        product: _preview,
        f"{product}.pdf": _pdf,
        f"{product}/<int(min=1, max=999):number>.svg": _svg,
        "/api/kit": lambda: jsonify(command=_whole_kit().command),
        "/api/kit.zip": _zip,
        "/api/play/<any(state, computer, hint):action>": _turn,
    }
    for rule, view in routes.items():
        app.add_url_rule(rule, endpoint=rule, view_func=view)
    return app


def warm_up() -> None:
    """Load the libraries and the font while the browser opens."""
    for page in Boards.ordered({"seed": 0}).pages():
        to_svg(page)


def _page() -> Response:
    """In the language asked for, or else the first of the browser's that we have."""
    wishes = [request.args.get("lang", ""), *request.accept_languages.values()]
    lang = next(filter(None, map(code_of, wishes)), ENGLISH)
    return jsonify(page_description(saying(lang)) | {"lang": lang, "words": words_in(lang)})


def _font(weight: str) -> Response:
    return send_file(Font.bundled(weight).path, max_age=3600)


def _preview(name: str) -> Response:
    product = _requested(name)
    seed = getattr(product.options, "seed", 0)
    return jsonify(
        product.facts()
        | {
            "seed": seed,
            "stem": product.stem,
            "summary": product.summary,
            "warnings": product.warnings(),
            "pages": [page.bookmark for page in product.pages() if page.shapes],
            "others": seed_series(seed, OFFERED + 1)[1:],
        }
    )


def _pdf(name: str) -> Response:
    product = _requested(name)
    ((path, data),) = product.files(Path(f"{product.stem}.pdf"))
    return _download(data, path.name)


def _svg(name: str, number: int) -> Response:
    pages = (page for page in _requested(name).pages() if page.shapes)
    page = next(islice(pages, number - 1, None), None) or abort(404, f"There is no page {number}.")
    return Response(to_svg(page), mimetype="image/svg+xml")


def _zip() -> Response:
    kit = _whole_kit()
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for path, data in kit.files(Path()):
            archive.writestr(zipfile.ZipInfo(path.name), data, zipfile.ZIP_DEFLATED)
    return _download(file.getvalue(), f"{kit.stem}.zip")


def _turn(action: str) -> Response:
    given = _given(Boards, besides="moves")
    if "seed" not in given:
        raise refused("seed", "There is no board to play on.", "Choose a board first.")
    board, _ = next(Boards(BoardOptions.read(given), BROWSER).each())
    game = play.replay(board, request.args.get("moves", ""))
    if action == "hint":
        return jsonify(play.hint(game))
    return jsonify(play.state(play.computer_move(game) if action == "computer" else game))


def _download(data: bytes, name: str) -> Response:
    return send_file(io.BytesIO(data), as_attachment=True, download_name=name)


def _guard() -> None:
    if len(request.query_string) > LONGEST_QUERY:
        abort(
            414,
            f"The address is longer than {LONGEST_QUERY} letters. Shorten the names or the title.",
        )
    if request.path.startswith("/api/") and request.headers.get("Sec-Fetch-Site") in (
        "cross-site",
        "same-site",
    ):
        abort(403, "kitgen answers its own page only.")


def _with_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    return response


def _refusal(error: GameError) -> tuple[Response, int]:
    problems = [
        {"field": problem.option, "error": problem.worded(form.as_label)}
        for problem in error.problems
    ]
    return jsonify(problems[0] | {"problems": problems}), 400


def _http_refusal(error: HTTPException) -> tuple[Response, int]:
    return jsonify(error=error.description, field=None), error.code or 500


def _given(product: type[Product[Any]], besides: str | None = None) -> dict[str, str]:
    texts = {name: text for name, text in request.args.items() if name != besides}
    return form.read_form(texts, product.takes.declared())


def _whole_kit() -> Product[Any]:
    return WholeKit.ordered(_given(WholeKit) | {"formats": ("pdf", "svg")}, BROWSER)


def _requested(name: str) -> Product[Any]:
    product = form.offered()[name]
    return _made(product, product.takes.read(_given(product)))


@lru_cache(maxsize=8)
def _made(product: type[Product[Any]], options: Options) -> Product[Any]:
    return product(options, BROWSER)


@lru_cache(maxsize=256)
def _remembered(work: Callable[..., Any], job: tuple[Any, ...]) -> Any:
    return work(*job)


def _remembering(
    work: Callable[..., Any], jobs: Sequence[tuple[Any, ...]], _what: str
) -> Iterator[Any]:
    """A new name or title doesn't need a new board."""
    return (_remembered(work, job) for job in jobs)


BROWSER = WayIn(form.as_label, _remembering)
