"""The routes behind the page. A request holds all that it needs, and the server keeps only caches."""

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

from ...generator.entanglement import make_board
from ...print import Font, to_svg
from ..entanglement import BoardOrder
from ..errors import BAD_INPUT, InputError
from ..kit import plan
from ..kit_file import SHARED
from ..normal_form import command_text, spelled_out
from ..options import Values
from ..orders import Order, seed_series
from ..product import Product
from . import play
from .form import GAMES, fields, read_form

HOSTS = ["127.0.0.1", "localhost"]  # any other name is a stranger's, pointed at this computer
LONGEST_QUERY = 8000
OFFERED = 6  # boards to pick from
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def create_app() -> Flask:
    app = Flask(__name__)
    app.config["TRUSTED_HOSTS"] = HOSTS
    app.before_request(_guard)
    app.after_request(_with_headers)
    for kind in BAD_INPUT:
        app.register_error_handler(
            kind, lambda error: (jsonify(error=str(error), field=error.option), 400)
        )
    app.register_error_handler(
        HTTPException, lambda error: (jsonify(error=error.description, field=None), error.code)
    )
    app.add_url_rule("/", "page", lambda: app.send_static_file("index.html"))
    app.add_url_rule("/api/form", "form", lambda: jsonify(fields=fields()))
    app.add_url_rule(
        "/font/<any(Regular, Bold, Black):weight>.ttf",
        "font",
        lambda weight: send_file(Font.bundled(weight).path, max_age=3600),
    )
    app.add_url_rule("/api/<any(board, entagon):game>", view_func=preview)
    app.add_url_rule("/api/<any(board, entagon):game>.pdf", view_func=pdf)
    app.add_url_rule(
        "/api/<any(board, entagon):game>/<int(min=1, max=999):number>.svg", view_func=svg
    )
    app.add_url_rule("/api/kit", view_func=kit_command)
    app.add_url_rule("/api/kit.zip", view_func=kit)
    app.add_url_rule("/api/play/<any(state, computer, hint):action>", view_func=turn)
    return app


def warm_up() -> None:
    """Load the libraries and the font while the browser opens."""
    for page in BoardOrder({"seed": 0}).make().pages():
        to_svg(page)


def preview(game: str) -> Response:
    order, product = _product(game, _values())
    return jsonify(
        product.facts()
        | {
            "seed": order.values["seed"],
            "command": product.command,
            "stem": product.stem,
            "summary": product.summary,
            "warnings": product.warnings(),
            "pages": [page.bookmark for page in product.pages() if page.shapes],
            "others": seed_series(order.values["seed"], OFFERED + 1)[1:],
        }
    )


def pdf(game: str) -> Response:
    product = _product(game, _values())[1]
    ((path, data),) = product.files(Path(f"{product.stem}.pdf"))
    return send_file(io.BytesIO(data), as_attachment=True, download_name=path.name)


def svg(game: str, number: int) -> Response:
    pages = (page for page in _product(game, _values())[1].pages() if page.shapes)
    page = next(islice(pages, number - 1, None), None) or abort(404, f"There is no page {number}.")
    return Response(to_svg(page), mimetype="image/svg+xml")


def kit_command() -> Response:
    flags = _kit_flags(_values())
    plan(None, flags)  # refuses what the zip would
    return jsonify(command=command_text(("kit",), spelled_out(flags, SHARED)))


def kit() -> Response:
    whole, file = plan(None, _kit_flags(_values())), io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, order in whole.orders.items():
            product = order.make(_remembering)
            for path, data in (
                found
                for suffix in whole.formats
                for found in product.files(Path(f"{name}.{suffix}"))
            ):
                archive.writestr(zipfile.ZipInfo(path.name), data, zipfile.ZIP_DEFLATED)
    return send_file(
        io.BytesIO(file.getvalue()),
        as_attachment=True,
        download_name=f"kitgen-kit-seed{whole.seed}.zip",
    )


def turn(action: str) -> Response:
    values = _values("moves")
    if "seed" not in values:
        raise InputError("Choose a board first.", "seed")
    game = play.replay(
        _board(BoardOrder(values).spec, values["seed"]), request.args.get("moves", "")
    )
    if action == "hint":
        return jsonify(play.hint(game))
    return jsonify(play.state(play.computer_move(game) if action == "computer" else game))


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


def _values(*besides: str) -> Values:
    return read_form({name: text for name, text in request.args.items() if name not in besides})


def _kit_flags(values: Values) -> Values:
    return values | {"formats": ("pdf", "svg")}


_board = lru_cache(maxsize=256)(make_board)


def _remembering(
    _make_board: Callable[..., Any], jobs: Sequence[tuple[Any, ...]], _what: str
) -> Iterator[Any]:
    """A new name or title doesn't need a new board."""
    return (_board(*job) for job in jobs)


def _product(game: str, values: Values) -> tuple[Order, Product]:
    order = GAMES[game](values)
    return order, _made(
        game, tuple((name, value) for name, value in order.values.items() if value is not None)
    )


@lru_cache(maxsize=8)
def _made(game: str, values: tuple[tuple[str, Any], ...]) -> Product:
    product = GAMES[game](dict(values)).make(_remembering)
    product.warnings()  # finishes the boards, before other threads share them
    return product
