"""The routes whose address holds all options, as the first page had them. Workers do their work."""

from __future__ import annotations

import pickle
from collections.abc import Callable
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, jsonify, request

from ...generator.entanglement import Board
from ...print import to_svg
from ..errors import refused
from ..files.text import only_files
from ..languages import ENGLISH
from ..options.seeds import seed_series
from ..products import product_named
from ..products.product import Product, WayIn
from . import form, limits, messages, play, visitor
from .jobs import PRINTING, as_download
from .making import within_limit
from .order import looks_long
from .pool import Task
from .quick import quickly
from .reading import product_for
from .results import Order, zipped
from .speech import labelling
from .store import Store
from .worker import with_progress

OFFERED = 6  # boards to pick from
THINKING_SECONDS = 30
BROWSER = WayIn(labelling(ENGLISH), with_progress)

_in_play = Store[Board](limits.MOST_REMEMBERED_BYTES // 4, limits.KEPT_SECONDS)


def add_routes(app: Flask) -> None:
    """Add them all."""
    product = f"/api/<any({', '.join(form.offered())}):name>"
    description = cache(form.description)
    routes: dict[str, Callable[..., Response]] = {
        "/api/form": lambda: jsonify(description()),
        product: lambda name: jsonify(_from_worker(_preview, name)),
        f"{product}.pdf": lambda name: as_download(*_from_worker(_pdf, name)),
        f"{product}/<int(min=1, max=999):number>.svg": _page,
        "/api/kit": lambda: jsonify(command=_from_worker(_command, "kit")),
        "/api/kit.zip": lambda: as_download(*_from_worker(_zip, "kit")),
        "/api/play/<any(state, computer, hint):action>": _turn,
    }
    for rule, view in routes.items():
        app.add_url_rule(rule, endpoint=rule, view_func=view)


def _page(name: str, number: int) -> Response:
    return Response(_from_worker(_svg, name, number) or abort(404), mimetype="image/svg+xml")


def _turn(action: str) -> Response:
    given = _given("board", besides="moves")
    if "seed" not in given:
        raise refused("seed", messages.NO_BOARD)
    key = tuple(sorted(given.items()))
    if not (board := _in_play.get(key)):
        task = Task(_work, (_board, "board", given), limits.JOB_SECONDS, visitor.is_waiting())
        board = PRINTING.submit(task).result()
        _in_play.put(key, board, len(pickle.dumps(board)))
    moves = request.args.get("moves", "")
    if action == "state":
        return jsonify(play.state(play.replay(board, moves)))
    return jsonify(quickly(_thought, action, board, moves, seconds=THINKING_SECONDS))


def _given(name: str, besides: str | None = None) -> dict[str, str]:
    texts = {key: text for key, text in request.args.items() if key != besides}
    return form.read_form(texts, product_named(name).takes.declared())


def _from_worker(view: Callable[..., Any], name: str, *more: Any) -> Any:
    given = _given(name)
    arguments = view, name, given, *more
    task = Task(_work, arguments, limits.JOB_SECONDS, visitor.is_waiting(), looks_long(given))
    return PRINTING.submit(task).result()


# The rest runs in workers.


def _work(view: Callable[..., Any], name: str, given: dict[str, Any], *more: Any) -> Any:
    every = product_named(name).takes.declared()
    declared = {key: every[key] for key in form.form_options().keys() & every.keys()}
    with only_files({}):
        order = Order(name, given, {}, "pdf", ENGLISH)
        return view(product_for(order, declared, BROWSER, kit_formats=("pdf", "svg")), *more)


def _preview(product: Product[Any]) -> dict[str, Any]:
    seed = getattr(product.options, "seed", 0)
    return product.facts() | {
        "seed": seed,
        "stem": product.stem,
        "summary": product.summary,
        "warnings": product.warnings(),
        "pages": [page.bookmark for page in product.pages() if page.shapes],
        "others": seed_series(seed, OFFERED + 1)[1:],
    }


def _pdf(product: Product[Any]) -> tuple[bytes, str]:
    ((name, data),) = within_limit(product.files(Path(f"{product.stem}.pdf")))
    return data, name


def _svg(product: Product[Any], number: int) -> bytes | None:
    pages = (page for page in product.pages() if page.shapes)
    return next(map(to_svg, islice(pages, number - 1, None)), None)


def _command(kit: Product[Any]) -> str:
    return kit.command


def _zip(kit: Product[Any]) -> tuple[bytes, str]:
    return zipped(within_limit(kit.files(Path()))), f"{kit.stem}.zip"


def _board(boards: Any) -> Board:
    for board, _ in boards.each():
        return board
    raise refused("blank", messages.NO_BOARD)


def _thought(action: str, board: Board, moves: str) -> dict[str, Any]:
    game = play.replay(board, moves)
    return play.hint(game) if action == "hint" else play.state(play.computer_move(game))
