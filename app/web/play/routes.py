"""The routes under /api/game/. Each request holds the whole game, as `{board, moves}`."""

from __future__ import annotations

import marshal
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any

from flask import Flask, Response, jsonify, request

from ....generator.entanglement.record import board_from_record
from ....generator.i18n import N_
from ....layouts.entanglement.board_texts import screen_rules
from ....layouts.i18n import translated
from ...errors import InputError, refused
from ...i18n import ENGLISH, LANGUAGES
from ...i18n.catalogue import sheet_catalogue
from ..http import visitor
from ..jobs.queues import HINTS, MOVES, warm_up_for_a_game
from ..jobs.tasks import Task, TaskQueue
from ..security import limits
from .advice import best_hint, computer_step
from .geometry import backdrop, geometry
from .position import Position

MOST_BYTES = 600_000  # 500 crossings take 0.25 MB
BOARDS_KEPT = 64  # two classes
PLAIN_MARSHAL = 2  # the last version in which equal content gives equal bytes


def add_routes(app: Flask) -> None:
    """`board` gives what never changes, and `position` and `computer` a position."""
    for view in (_board, _position, _computer, _hint):
        rule = f"/api/game/{view.__name__.lstrip('_')}"
        app.add_url_rule(rule, endpoint=rule, view_func=view, methods=["POST"])


class _Table:
    """A checked board. It remembers its latest position, which the next request mostly follows."""

    def __init__(self, record: bytes) -> None:
        self.board = board_from_record(marshal.loads(record))
        self._opening = self._latest = Position.opening(self.board)

    @cached_property
    def picture(self) -> dict[str, Any]:
        outline = self.board.outline
        behind = outline and _in_worker(MOVES, backdrop, outline)
        return geometry(self.board) | {"backdrop": behind}

    def after(self, codes: list[str]) -> Position:
        position = self._latest
        if position.codes != codes[: len(position.steps)]:
            position = self._opening
        for code in codes[len(position.steps) :]:
            position = position.after(code)
        self._latest = position
        return position


_table_for = lru_cache(maxsize=BOARDS_KEPT)(_Table)


def _board() -> Response:
    table, body = _asked()
    warm_up_for_a_game()
    lang = body.get("lang")
    with translated(sheet_catalogue(lang if lang in tuple(LANGUAGES) else ENGLISH)):
        rules = screen_rules(table.board.variant)
    variant = table.board.rules
    facts = {"rules": rules, "splits": variant.splits, "shows_nets": not variant.is_plain}
    return jsonify(table.picture | facts)


def _position() -> Response:
    table, body = _asked()
    return jsonify(table.after(body["moves"]).as_json())


def _computer() -> Response:
    table, body = _asked()
    position = _unfinished(table.after(body["moves"]))
    code = _in_worker(MOVES, computer_step, position)
    return jsonify(table.after([*position.codes, code]).as_json())


def _hint() -> Response:
    table, body = _asked()
    position = _unfinished(table.after(body["moves"]))
    return jsonify(_in_worker(HINTS, best_hint, position))


def _in_worker(queue: TaskQueue, work: Callable[[Any], Any], argument: Any) -> Any:
    task = Task(work, (argument,), limits.MOVE_SECONDS, visitor.is_waiting())
    return queue.submit(task).result()


def _asked() -> tuple[_Table, dict[str, Any]]:
    request.max_content_length = MOST_BYTES
    try:
        body = request.get_json()
        record = marshal.dumps(body["board"], PLAIN_MARSHAL)  # as a key; JSON is ten times slower
    except (TypeError, KeyError, ValueError, RecursionError):
        raise _no_game() from None
    moves = body.setdefault("moves", [])
    if not (isinstance(moves, list) and all(isinstance(code, str) for code in moves)):
        raise _no_game()
    return _table_for(record), body


def _unfinished(position: Position) -> Position:
    if position.game and position.game.winner is not None:
        raise refused(None, N_("The game is over."), N_("Start a new game."))
    return position


def _no_game() -> InputError:
    return refused(None, N_("The request holds no game."), N_("Send a board, and a list of moves."))
