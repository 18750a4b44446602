"""Entanglement: boards, their rules, simulated play, the solver and puzzles.

Importing this is cheap: numpy, scipy and numba load when a function first needs them.
"""

from .board import Board, Segment
from .doodle import Doodle
from .make import make_board
from .outline import Outline
from .play.playtests import Playtest, playtest
from .play.rules import Game, Move
from .shapes import shape_named
from .solving.puzzles import Puzzle, make_puzzle
from .solving.solver import Solution, Undecided, solve
from .spec import BoardSpec

__all__ = [
    "Board",
    "BoardSpec",
    "Doodle",
    "Game",
    "Move",
    "Outline",
    "Playtest",
    "Puzzle",
    "Segment",
    "Solution",
    "Undecided",
    "make_board",
    "make_puzzle",
    "playtest",
    "shape_named",
    "solve",
]
