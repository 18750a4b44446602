"""Moves as short codes, which is how a game on the screen is kept and sent.

d              draw                      e          end the turn
m5             move to gon 5             l5         land on gon 5
p4.7.1.012     place 4 and 7 under 1, on hinge 0, turned by 1 and 2
g4.7.2         place 4 and 7 as a new galaxy, the second turned by 2
r3.5.7         remove 3 and 5, and close with 7; r3.5 takes a flat galaxy
s13            shuffle the stack together with the hands of seats 1 and 3
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from ...errors import GameError, Problem
from ...i18n import N_
from .moves import Draw, Flight, Landing, Move, Placing, Removal, Stop

GON = r"(0|[1-9][0-9]{0,2})"
CODE = re.compile(
    rf"[de]|[ml]{GON}|p{GON}\.{GON}\.{GON}\.[012]{{3}}|g{GON}\.{GON}\.[012]"
    rf"|r{GON}\.{GON}(\.{GON})?|s0?1?2?3?"
)


@dataclass(frozen=True, slots=True)
class Shuffle:
    """No move of the game: after an undo, it hides again what the undone moves have shown."""

    seats: tuple[int, ...]  # whose hands are mixed in


def code_of(move: Move | Shuffle) -> str:
    """What `move_of` reads."""
    match move:
        case Draw():
            return "d"
        case Stop():
            return "e"
        case Flight(gon):
            return f"m{gon}"
        case Landing(gon):
            return f"l{gon}"
        case Placing((first, second), None, _, (_, turn)):
            return f"g{first}.{second}.{turn}"
        case Placing((first, second), lifted, hinge, turns):
            return f"p{first}.{second}.{lifted}.{hinge}{turns[0]}{turns[1]}"
        case Removal((first, second), third):
            return f"r{first}.{second}" if third is None else f"r{first}.{second}.{third}"
        case Shuffle(seats):
            return "s" + "".join(map(str, seats))


def move_of(code: str) -> Move | Shuffle:
    """The move, legal or not. What is no code raises `GameError`."""
    if not CODE.fullmatch(code):
        cause = N_("{given!r} is no move of Entagon.")
        way_out = N_("Start a new game.")
        raise GameError.of(Problem(None, cause, way_out, code="bad-game", given=code[:20]))
    match code[0], code[1:].split("."):
        case "d", _:
            return Draw()
        case "e", _:
            return Stop()
        case "m", [gon]:
            return Flight(int(gon))
        case "l", [gon]:
            return Landing(int(gon))
        case "g", [first, second, turn]:
            return Placing((int(first), int(second)), None, 0, (0, int(turn)))
        case "p", [first, second, lifted, way]:
            hinge, turn, other_turn = map(int, way)
            return Placing((int(first), int(second)), int(lifted), hinge, (turn, other_turn))
        case "r", [first, second, *third]:
            low, high = sorted((int(first), int(second)))
            return Removal((low, high), int(third[0]) if third else None)
        case _:
            return Shuffle(tuple(map(int, code[1:])))
