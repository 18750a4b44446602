"""The routes under /api/entagon/ that play. Each request holds the whole game, and none is kept."""

from __future__ import annotations

from typing import Any

from flask import Blueprint, Response, g, jsonify, request
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge

from ....generator.entagon import DeckSpec, make_deck
from ....generator.entagon.play import tutorial
from ....generator.entagon.play.codes import Shuffle, move_of
from ....generator.entagon.play.computer import STRONGEST, computer_move
from ....generator.entagon.play.effects import ACTIONS
from ....generator.entagon.play.forbidding import GAME_OVER
from ....generator.entagon.play.history import forbidden
from ....generator.entagon.play.moves import Move, Placing
from ....generator.entagon.rules import RULES
from ....generator.i18n import N_, phrase
from ....layouts.i18n import translated
from ...errors import refused
from ...i18n.catalogue import sheet_catalogue
from ..http import visitor
from ..jobs.decks import deck_json
from ..jobs.queues import MOVES
from ..jobs.tasks import Task
from ..security import limits
from .brief_rules import brief_rules
from .offers import choice_json, target_json
from .placing import preview_json
from .position import position_json
from .table import PERSON, TUTORIAL, Table, checked, is_text, is_whole, list_of, one_of, read_table

routes = Blueprint("entagon", __name__, url_prefix="/api/entagon")


@routes.post("/position")
def _position() -> Response:
    MOVES.warm_up()  # while the first player thinks
    return jsonify(position_json(_table(_body())))


@routes.post("/move")
def _move() -> Response:
    body = _body()
    return _after(_deciding(body), move_of(checked(body, "move", is_text)))


@routes.post("/computer")
def _computer() -> Response:
    table = _unfinished(_body())
    holder = table.seats[table.game.to_move]
    if holder == PERSON:
        raise forbidden(phrase("It is a person's move."))
    return _after(table, tutorial.rival_move(table.game) if table.lesson else _think(table, holder))


@routes.post("/undo")
def _undo() -> Response:
    body = _body()
    table = _table(body)
    moves = table.undone()
    if moves is None:
        raise forbidden(phrase("There is no move to take back."))
    return jsonify(position_json(_table(body | {"moves": moves})))


@routes.post("/placing")
def _placing() -> Response:
    body = _body()
    choice = checked(body, "choice", lambda choice: isinstance(choice, dict))
    return jsonify(preview_json(_deciding(body), choice))


@routes.post("/why")
def _why() -> Response:
    body = _body()
    action = checked(body, "action", one_of(*ACTIONS.values()))
    gons = checked(body, "gons", list_of(is_whole, 0, 1, 2, 3), default=[])
    table = _deciding(body)
    objection = table.objection(action, gons)
    return jsonify(why=objection and table.words.say(objection))


@routes.post("/hint")
def _hint() -> Response:
    table = _deciding(_body())
    move = table.lesson_moves[0] if table.lesson else _think(table, STRONGEST)
    choice = {"choice": choice_json(move)} if isinstance(move, Placing) else {}
    return jsonify(target_json(table, move) | choice)


@routes.get("/tutorial")
def _tutorial() -> Response:
    return jsonify(TUTORIAL)


@routes.get("/deck/<any(starter, whole):part>")
def _deck(part: str) -> Response:
    asked = {name: request.args.get(name, type=int) for name in ("players", "seed")}
    players, seed = (checked(asked, name, is_whole) for name in asked)
    return jsonify(deck_json(make_deck(DeckSpec(players), seed), part == "starter"))


@routes.get(f"/rules/<any({', '.join(RULES)}):name>")
def _rules(name: str) -> Response:
    with translated(sheet_catalogue(visitor.language())):
        return jsonify(sections=brief_rules(RULES[name]))


def _after(table: Table, move: Move | Shuffle) -> Response:
    table.play(move)
    return jsonify(position_json(table, log_from=len(table.history.steps) - 1))


def _think(table: Table, strength: str) -> Move:
    """Only the strongest searches. The others take less time than a trip to a worker."""
    arguments = table.game, strength, table.history.idle_turns
    if strength != STRONGEST:
        return computer_move(*arguments)
    task = Task(computer_move, arguments, limits.MOVE_SECONDS, visitor.is_waiting())
    return MOVES.submit(task).result()


def _body() -> dict[str, Any]:
    request.max_content_length = limits.MOST_ENTAGON_BYTES
    try:
        body = request.get_json()
    except (BadRequest, RequestEntityTooLarge, RecursionError):
        body = None
    if not isinstance(body, dict):
        cause = N_("The request holds no game of Entagon, or far more than one.")
        raise refused(None, cause, N_("Start a new game."), code="bad-game")
    if isinstance(body.get("lang"), str):
        g.lang = body["lang"]
    return body


def _table(body: dict[str, Any]) -> Table:
    return read_table(body, visitor.language())


def _unfinished(body: dict[str, Any]) -> Table:
    table = _table(body)
    if table.game.is_over:
        raise forbidden(GAME_OVER)
    return table


def _deciding(body: dict[str, Any]) -> Table:
    """The answer may tell of a hand, so the viewer must be the one to move."""
    table = _unfinished(body)
    if not table.is_viewers_move:
        name = table.words.names[table.game.to_move]
        raise forbidden(phrase("It is for {name} to decide now.", name=name))
    return table
