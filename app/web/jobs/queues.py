"""The server's three queues. Each has its own workers, so printing holds up no picture or move."""

from __future__ import annotations

from functools import partial
from importlib import import_module
from random import Random
from typing import Any

from ..security import limits
from .tasks import START_METHOD, TaskQueue
from .worker import PRELOADED


def _load_engines() -> None:
    """The first call of compiled code loads or even compiles it, which no move has time for."""
    from ....generator.entanglement import Game, solve
    from ....generator.entanglement.play.players import look_ahead_move
    from ...products.board import Boards

    boards: Any = Boards.ordered({"seed": 0, "crossings": 7, "lang": "en", "paper": "A4"})
    game = Game.begin(boards.pieces[0])
    look_ahead_move(game, Random(0), 2, 2)
    solve(game)


PRINTING = TaskQueue(
    limits.JOB_WORKERS,
    limits.MOST_WAITING_JOBS,
    niceness=5,
    short_seconds=limits.SHORT_JOB_SECONDS,
    grace_seconds=1 if START_METHOD == "spawn" else 0,
    prepare=partial(import_module, PRELOADED),
)
PICTURES = TaskQueue(limits.PICTURE_WORKERS, limits.MOST_WAITING_PICTURES, niceness=3)
MOVES = TaskQueue(
    limits.MOVE_WORKERS,
    limits.MOST_WAITING_MOVES,
    niceness=1,
    grace_seconds=1,
    prepare=_load_engines,
)
