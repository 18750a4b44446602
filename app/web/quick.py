"""Workers for the computer's moves and the solver, which no printing can hold up."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Any, TypeVar

from . import limits, visitor
from .pool import Pool, Task
from .processes import Busy, TooSlow, Unfinished

__all__ = ["Busy", "TooSlow", "Unfinished", "quickly", "warm_up"]

T = TypeVar("T")


def _load_engines() -> None:
    """The first call of compiled code loads it, or even compiles it, and no limit allows that."""
    from ...generator.entanglement import Game, solve
    from ...generator.entanglement.play.players import look_ahead_move
    from ..products.board import Boards

    boards: Any = Boards.ordered({"seed": 0, "crossings": 7, "lang": "en", "paper": "A4"})
    game = Game.begin(boards.pieces[0])
    look_ahead_move(game, Random(0), 2, 2)
    solve(game)


_POOL = Pool(limits.QUICK_WORKERS, limits.MOST_WAITING_MOVES, niceness=1, prepare=_load_engines)


def warm_up() -> None:
    """Have the engines loaded before the first move is asked for."""
    _POOL.warm_up()


def quickly(function: Callable[..., T], *arguments: Any, seconds: float = 10) -> T:
    """`function(*arguments)` in a worker. Both, and the result, must be picklable.

    Bad input is raised here as it was there. `Busy` comes at once if the queue is full, and
    `TooSlow` once it has run for `seconds`. Both are kinds of `Unfinished`, which also stands for a
    crash or a client that has gone. A route that lets one pass answers 503 in the visitor's words.
    """
    return _POOL.submit(Task(function, arguments, seconds, visitor.is_waiting())).result()
