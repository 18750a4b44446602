"""What the seat to move may do, and what each choice would yield."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from ....generator.entagon.play.codes import code_of
from ....generator.entagon.play.effects import Effect, effect_of
from ....generator.entagon.play.game import Game
from ....generator.entagon.play.moves import Draw, Flight, Landing, Move, Placing, Stop
from ....generator.i18n import N_
from .table import Table

LABELS = {
    "land": N_("Put down the ship"),
    "place": N_("Place"),
    "move": N_("Move"),
    "remove": N_("Remove a pair"),
    "draw": N_("Draw a gon"),
    "stop": N_("End the turn"),
}
NOTHING = vars(Effect("", -1))


def offers_json(table: Table) -> list[dict[str, Any]]:
    """The buttons to show. One that isn't allowed now says why, and has no targets."""
    game, words = table.game, table.words
    usual = ["place", "move", "remove", "stop"]
    if not game.rules.has_steps:
        usual.insert(-1, "draw")
    offers = []
    for action in ["land"] if game.waiting else usual:
        objection = table.objection(action)
        offers.append(
            {
                "action": action,
                "label": words.say(LABELS[action]),
                "why": objection and words.say(objection),
                "targets": [] if objection else _targets(table, action),
            }
        )
    return offers


def target_json(table: Table, move: Move) -> dict[str, Any]:
    """A legal move: the gons that choose it, and what it would do."""
    effect = effect_of(table.game, move, table.game.play(move))
    gons = effect.pair or ([] if effect.gon is None else [effect.gon])
    target = {"code": code_of(move), "gons": gons, "text": table.words.foreseen(effect)}
    return target | effect_json(effect)


def choice_json(placing: Placing) -> dict[str, Any]:
    """What asks for the preview of just this placing."""
    way = {"hinge": placing.hinge, "turns": placing.turns}
    return {"gons": placing.gons, "site": placing.lifted} | way


def effect_json(effect: Effect) -> dict[str, Any]:
    """Without what didn't happen, but a pair always has its `lid`."""
    fields = {name: value for name, value in vars(effect).items() if value != NOTHING[name]}
    if effect.pair:
        fields["lid"] = effect.lid
    if "paid" in fields:
        fields["paid"] = effect.paid._asdict()
    return fields


def _targets(table: Table, action: str) -> list[dict[str, Any]]:
    game = table.game
    if action == "place":
        pairs = combinations(game.hands[game.seat], 2)
        return [{"gons": pair} for pair in pairs if not table.objection(action, pair)]
    return [target_json(table, move) for move in _moves(game, action) if table.accepts(move)]


def _moves(game: Game, action: str) -> Sequence[Move]:
    match action:
        case "land":
            return [Landing(gon) for gon in game.landings()]
        case "move":
            return [Flight(gon) for gon in game.flights()]
        case "remove":
            return game.removals()
        case _:
            return [Draw() if action == "draw" else Stop()]
