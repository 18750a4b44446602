"""A placing, chosen in steps: the gons, the site, the hinge, and the turns and order.

Whatever is not yet chosen is filled in so that most belts meet.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ....generator.entagon.play.bots.belts import belts_joined
from ....generator.entagon.play.bots.keen import FAR
from ....generator.entagon.play.game import FLAT_WAYS, WAYS
from ....generator.entagon.play.history import forbidden
from ....generator.entagon.play.moves import Placing
from ....generator.entagon.triangle import SIDES
from ....generator.i18n import N_, Nn_
from .offers import choice_json, target_json
from .position import galaxy_json
from .table import Table, checked, is_whole, list_of, one_of

Pair = tuple[int, int]


def preview_json(table: Table, choice: dict[str, Any]) -> dict[str, Any]:
    """The placing that `choice` leads to, its galaxy, and the choices that lead on from it."""
    gons = tuple(checked(choice, "gons", list_of(is_whole, 2)))
    site = checked(choice, "site", lambda site: site is None or is_whole(site))
    hinge = checked(choice, "hinge", one_of(None, *SIDES))
    are_turns = list_of(one_of(*SIDES), 2)
    turns = checked(choice, "turns", lambda turns: turns is None or are_turns(turns))
    if objection := table.objection("place", gons if site is None else (*gons, site)):
        raise forbidden(objection)

    sites = _sites(table, gons)
    if site is None and sites:
        site = next(iter(sites))
    if site is None:
        ways = [Placing(gons, None, *way) for way in FLAT_WAYS]
        placing = ways[turns[1]] if turns else _best(table, ways)
        hinges = []
    else:
        hinges = [_best(table, _ways(gons, site, side)) for side in SIDES]
        placing = _best(table, hinges) if hinge is None else hinges[hinge]
        if turns:
            placing = replace(placing, gons=gons, turns=tuple(turns))

    words, universe = table.words, table.game.universe.placed(placing)
    galaxy = universe.galaxy_of(gons[0])
    gain = _gain(table, placing)
    lesson = table.lesson
    target = target_json(table, placing)
    return target | {
        "text": _gain_in_words(table, gain) if gain else target["text"],
        "gain": gain,
        "nudge": words.say(lesson.nudge) if lesson and not table.accepts(placing) else None,
        "choice": choice_json(placing),
        "galaxy": galaxy_json(galaxy, table.history.home_for(placing)),
        "yields": universe.fields,
        "sites": [{"gon": gon, "gain": met} for gon, met in sites.items()],
        "hinges": [_hinge_json(table, each) for each in hinges],
        "changes": [
            {"id": name, "label": words.say(label), "choice": choice_json(changed)}
            for name, label, changed in _changes(placing, hinges)
        ],
    }


def _sites(table: Table, gons: Pair) -> dict[int, int]:
    """The gons to lift, each with its best gain: the greatest first, and then the nearest."""
    game, universe = table.game, table.game.universe
    if universe.founds_galaxy(gons):
        return {}
    sites = (site for site in universe.neighbours if not table.objection("place", (*gons, site)))
    gains = {site: belts_joined(universe, gons, site) for site in sites}
    steps = universe.steps_from((game.ships[game.seat] or 0,))
    ranked = sorted(gains, key=lambda site: (-gains[site], steps.get(site, FAR), site))
    return {site: gains[site] for site in ranked}


def _ways(gons: Pair, site: int, hinge: int) -> list[Placing]:
    orders = gons, (gons[1], gons[0])
    return [Placing(order, site, *way) for order in orders for way in WAYS if way[0] == hinge]


def _best(table: Table, placings: Iterable[Placing]) -> Placing:
    return max(placings, key=lambda placing: (table.accepts(placing), _gain(table, placing)))


def _gain(table: Table, placing: Placing) -> int:
    """The meetings of belts that it makes, less those that it parts. Two fields count each."""
    universe = table.game.universe
    return (sum(universe.placed(placing).fields.values()) - sum(universe.fields.values())) // 2


def _gain_in_words(table: Table, gain: int) -> str:
    if gain > 0:
        message = Nn_("Belts meet at {count} more side.", "Belts meet at {count} more sides.", gain)
    else:
        message = Nn_(
            "Belts meet at {count} side fewer.", "Belts meet at {count} sides fewer.", -gain
        )
    return table.words.say(message)


def _hinge_json(table: Table, placing: Placing) -> dict[str, Any]:
    assert placing.lifted is not None
    across = table.game.universe.galaxy_of(placing.lifted).across(placing.lifted)
    neighbour, _ = across[placing.hinge]
    return {"neighbour": neighbour, "gain": _gain(table, placing), "choice": choice_json(placing)}


def _changes(placing: Placing, hinges: list[Placing]) -> list[tuple[str, str, Placing]]:
    """Between them, they reach every way to place these gons at this site."""
    (first, second), (turn, other_turn) = placing.gons, placing.turns
    turned = replace(placing, turns=((turn + 1) % 3, other_turn))
    other_turned = replace(placing, turns=(turn, (other_turn + 1) % 3))
    swapped = replace(placing, gons=(second, first))
    turn_second = "turn-second", N_("Turn the second gon"), other_turned
    if not hinges:
        return [turn_second]
    return [
        ("hinge", N_("Another hinge"), hinges[(placing.hinge + 1) % 3]),
        ("turn-first", N_("Turn the first gon"), turned),
        turn_second,
        ("swap", N_("Swap the two"), swapped),
    ]
