"""A position as JSON. Of the hidden gons it holds the viewer's own, and counts of the rest."""

from __future__ import annotations

from typing import Any

from ....generator.entagon.play import tutorial
from ....generator.entagon.play.codes import Shuffle, code_of
from ....generator.entagon.play.effects import Effect, effect_of
from ....generator.entagon.play.galaxy import Galaxy
from ....generator.entagon.play.history import Home
from ....generator.i18n import N_, Nn_
from .offers import effect_json, offers_json
from .table import PERSON, Table


def position_json(table: Table, log_from: int = 0) -> dict[str, Any]:
    """With the log of the moves from number `log_from` on."""
    game, history, words = table.game, table.history, table.words
    galaxies = [
        galaxy_json(each, history.homes[min(each.faces)]) for each in game.universe.galaxies
    ]
    hand = None if table.viewer is None else game.hands[table.viewer]
    in_sight = (*game.universe.neighbours, *(hand or ()))
    is_on = not game.is_over
    return {
        "moves": history.codes,
        "viewer": table.viewer,
        "galaxies": sorted(galaxies, key=lambda galaxy: galaxy["id"]),
        "ships": game.ships,
        "yields": game.universe.fields,
        "points": {gon: game.points(gon) for gon in game.universe.neighbours},
        "labels": {gon: words.label(game, gon) for gon in in_sight},
        "hand": hand,
        "seats": [_seat_json(table, seat) for seat in range(len(table.seats))],
        "stack": len(game.stack),
        "countdown": _countdown(table),
        "turn": game.seat if is_on else None,
        "to_move": game.to_move if is_on else None,
        "is_computers_move": is_on and table.seats[game.to_move] != PERSON,
        "waiting_ship": game.waiting[0].ship if game.waiting else None,
        "prompt": _prompt(table),
        "actions": offers_json(table) if table.is_viewers_move else [],
        "can_undo": table.undone() is not None,
        "log_from": log_from,
        "log": [_log_entry(table, index) for index in range(log_from, len(history.steps))],
        "end": None if is_on else {"winner": game.winners()[0], "why": words.ending(game)},
        "lesson": _lesson(table),
    }


def galaxy_json(galaxy: Galaxy, home: Home) -> dict[str, Any]:
    """Its corners are the engine's own."""
    faces = [
        {"gon": gon, "corners": [galaxy.points[corner] for corner in face]}
        for gon, face in sorted(galaxy.faces.items())
    ]
    return {"id": home.id, "place": home.place, "faces": faces}


def _seat_json(table: Table, seat: int) -> dict[str, Any]:
    game = table.game
    return {
        "name": table.words.names[seat],
        "gons": len(game.hands[seat]),
        "raw": game.raw[seat],
        "energy": game.energy[seat],
        "score": game.scores[seat],
    }


def _prompt(table: Table) -> str:
    game, words = table.game, table.words
    if game.is_over:
        return words.victory(game)
    if table.seats[game.to_move] == PERSON:
        return words.prompt(game)
    return words.say(N_("{name} is playing."), name=words.names[game.to_move])


def _countdown(table: Table) -> dict[str, Any] | None:
    """The round under way counts."""
    game = table.game
    if game.last_turn is None or game.is_over:
        return None
    rounds = -((game.turns - game.last_turn) // len(table.seats))
    text = table.words.say(Nn_("{count} round left", "{count} rounds left", rounds))
    return {"rounds": rounds, "text": text}


def _log_entry(table: Table, index: int) -> dict[str, Any]:
    before, move, after = table.history.steps[index]
    if isinstance(move, Shuffle):
        effect = Effect("shuffle", before.to_move)
        text = table.words.say(N_("A move was taken back, so unseen gons were shuffled."))
    else:
        effect = effect_of(before, move, after)
        text = table.words.logged(effect)
    galaxy = table.history.homes[effect.pair[0]].id if effect.pair else None
    entry = {"code": code_of(move), "text": text} | effect_json(effect)
    return entry if galaxy is None else entry | {"galaxy": galaxy}


def _lesson(table: Table) -> dict[str, Any] | None:
    """A lesson waits for the learner's turn. The last words stay until the first free move."""
    progress, lesson = table.progress, table.lesson
    is_due = table.is_viewers_move if lesson else table.undone() is None
    if not (progress and is_due):
        return None
    title, text = (lesson.title, lesson.text) if lesson else tutorial.PLAY_ON
    return {
        "number": progress.done + 1,
        "of": len(tutorial.LESSONS) + 1,
        "title": table.words.say(title),
        "text": table.words.say(text),
        "action": lesson and lesson.action,
    }
