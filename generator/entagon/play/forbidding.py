"""Which rule forbids a move, or a part of one. `Game` decides; this only explains.

Each function gives the rule in a sentence, or None if nothing forbids it.
"""

from __future__ import annotations

from collections.abc import Sequence

from ...i18n import Phrase, phrase
from ..rules import REMOVAL_COST
from .effects import ACTIONS, chosen_gons
from .game import Game
from .moves import Move, Placing, Removal

GAME_OVER = phrase("The game is over.")
NOT_IN_PLAY = phrase("That gon is in no galaxy.")
NO_TIP = phrase("A pair must come from a tip, a corner where just three gons meet.")


def rule_against(game: Game, move: Move) -> Phrase | None:
    """For a whole move."""
    if rule := rule_against_choice(game, ACTIONS[type(move)], chosen_gons(move)):
        return rule
    if isinstance(move, Placing) and not game.universe.allows(move):
        return phrase("Only a pair with a warp gate starts a new galaxy.")
    if isinstance(move, Removal) and move not in game.removals():
        return phrase("A third gon of the tip must close the hole.")
    return None


def rule_against_choice(game: Game, action: str, gons: Sequence[int] = ()) -> Phrase | None:
    """For one of `ACTIONS`, and as many of its `chosen_gons` as are chosen so far."""
    if rule := _against_action(game, action):
        return rule
    if not gons:
        return None
    if action == "place":
        return _against_placing(game, gons)
    if any(gon not in game.universe.neighbours for gon in gons):
        return NOT_IN_PLAY
    if action == "move":
        return _against_flight(game, gons[0])
    if action == "land":
        return _against_landing(game, gons[0])
    return _against_removal(game, gons) if action == "remove" else None


def _against_action(game: Game, action: str) -> Phrase | None:
    if game.is_over:
        return GAME_OVER
    if game.waiting:
        return None if action == "land" else phrase("A ship must be put down first.")
    if action == "land":
        return phrase("No ship is waiting to be put down.")
    if game.may_stop:
        if action in ("remove", "stop"):
            return None
        return phrase("All that is left of this turn is to remove a pair, or to end it.")
    if action == "place":
        has_two = len(game.hands[game.seat]) >= 2
        return None if has_two else phrase("You need two gons in hand to place.")
    if game.must_place:
        return phrase("With three gons in hand, you must place first.")
    if action == "stop":
        return phrase("You may not pass. Your ship can always move.")
    if action == "draw" and not game.may_draw:
        if game.stack:
            return phrase("By the house rules, you draw at the end of every turn, and only then.")
        return phrase("The stack is empty.")
    return _against_removing(game) if action == "remove" else None


def _against_removing(game: Game) -> Phrase | None:
    if game.removals():
        return None
    if game.price():
        if game.universe.removals:
            return phrase("The last galaxy may go only once the stack is empty.")
        return phrase("No tip has two gons that may go. Warp gates and some stations must stay.")
    if game.rules.raw_cost:
        return phrase(
            "A pair costs {energy} energy. After a move, {raw} raw material will do instead.",
            energy=REMOVAL_COST,
            raw=game.rules.raw_cost,
        )
    return phrase("A pair costs {energy} energy.", energy=REMOVAL_COST)


def _against_flight(game: Game, gon: int) -> Phrase | None:
    if gon in game.flights():
        return None
    if gon == game.ships[game.seat]:
        return phrase("Your ship is there already. It may leave, and come back next turn.")
    return phrase("A ship moves to a gon that shares a side with its own, or from gate to gate.")


def _against_landing(game: Game, gon: int) -> Phrase | None:
    waiting = game.waiting[0]
    if gon in game.landings():
        return None
    if waiting.is_displaced:
        return phrase(
            "A ship on a removed gon goes to a gon that was its neighbour. With none left, it "
            "goes to a warp gate."
        )
    if gon in game.ships:
        return phrase("The ship must go on a free gon, one without a ship.")
    return phrase("After a clash, a ship goes to a free gon one or two steps away.")


def _against_placing(game: Game, gons: Sequence[int]) -> Phrase | None:
    universe, pair = game.universe, gons[:2]
    if len(set(pair).intersection(game.hands[game.seat])) < len(pair):
        return phrase("Place two different gons from your own hand.")
    if len(gons) < 3:
        return None
    site = gons[2]
    if universe.founds_galaxy(pair):
        return phrase("A pair with a warp gate must start a new galaxy.")
    if site not in universe.neighbours:
        return NOT_IN_PLAY
    if not universe.galaxy_of(site).has_room_over(site):
        return phrase("There is no room here: other gons of the galaxy are in the way.")
    return None


def _against_removal(game: Game, gons: Sequence[int]) -> Phrase | None:
    universe, pair = game.universe, set(gons[:2])
    if len(set(gons)) < len(gons):
        return NO_TIP
    for removal in game.removals():
        if pair <= set(removal.pair) and all(third == removal.third for third in gons[2:]):
            return None
    if not any(set(gons) <= set(tip) for tip in universe.galaxy_of(gons[0]).tips.values()):
        return NO_TIP
    if pair.intersection(universe.gates):
        return phrase("You may take a warp gate only from a flat galaxy.")
    if not pair.intersection(universe.stations):
        return phrase("This gon has no partner: the other two at its tip must stay.")
    if game.rules.protects_only_last_station:
        return phrase("A galaxy must keep one station, until it is flat.")
    return phrase("A station may go only when its galaxy has nothing but stations and gates.")
