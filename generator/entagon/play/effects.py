"""What a move did. All of it is there for everybody at the table to see."""

from __future__ import annotations

from dataclasses import dataclass, replace

from .game import Game, Price
from .moves import Draw, Flight, Landing, Move, Placing, Removal, Stop

ACTIONS: dict[type, str] = {
    Landing: "land",
    Placing: "place",
    Flight: "move",
    Removal: "remove",
    Draw: "draw",
    Stop: "stop",
}


@dataclass(frozen=True)
class Effect:
    """Ships are known by their seats."""

    action: str  # one of `ACTIONS`
    seat: int  # who decided
    ship: int | None = None  # the one that moved or landed; it is its owner who mines and converts
    gon: int | None = None  # where it came to
    is_jump: bool = False
    mined: int = 0
    converted: int = 0
    clash: int | None = None  # the ship that it met
    pair: tuple[int, int] | None = None  # placed or removed
    lid: int | None = None  # the gon that swung on its hinge; a flat galaxy has none
    paid: Price = Price()  # noqa: RUF009
    scored: int = 0
    displaced: tuple[int, ...] = ()
    drew: int | None = None  # the seat that did, and never the gon
    ends_turn: bool = False
    ends_game: bool = False


def effect_of(before: Game, move: Move, after: Game) -> Effect:
    """`after` is what `move` made of `before`."""
    seat = before.to_move
    effect = Effect(
        ACTIONS[type(move)],
        seat,
        drew=before.seat if len(after.stack) < len(before.stack) else None,
        ends_turn=after.turns > before.turns,
        ends_game=after.is_over,
    )
    match move:
        case Flight(gon):
            beside = before.universe.galaxy_of(gon).across(gon)
            is_jump = all(other != before.ships[seat] for other, _ in beside)
            return _arrival(replace(effect, is_jump=is_jump), before, after, seat, gon)
        case Landing(gon):
            return _arrival(effect, before, after, before.waiting[0].ship, gon)
        case Placing(gons, lifted):
            return replace(effect, pair=gons, lid=lifted)
        case Removal(pair, third):
            return replace(
                effect,
                pair=pair,
                lid=third,
                paid=before.price(),
                scored=after.scores[seat] - before.scores[seat],
                displaced=tuple(waiting.ship for waiting in after.waiting),
            )
        case _:
            return effect


def chosen_gons(move: Move) -> tuple[int, ...]:
    """The gons that a player points at to make `move`: a pair comes before its lid."""
    match move:
        case Flight(gon) | Landing(gon):
            return (gon,)
        case Placing(pair, lid) | Removal(pair, lid):
            return pair if lid is None else (*pair, lid)
        case _:
            return ()


def _arrival(effect: Effect, before: Game, after: Game, ship: int, gon: int) -> Effect:
    converted = after.energy[ship] - before.energy[ship]
    has_clashed = len(after.waiting) > len(before.waiting)
    return replace(
        effect,
        ship=ship,
        gon=gon,
        mined=after.raw[ship] - before.raw[ship] + converted,
        converted=converted,
        clash=after.waiting[0].chooser if has_clashed else None,
    )
