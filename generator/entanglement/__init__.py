"""Entanglement: boards, their rules, simulated play, the solver and puzzles.

The words used throughout:

- A board is one closed curve that crosses itself. A *node* is a crossing.
- A *segment* is the curve from one node to the next. A *curl* is one that returns to its own node,
  and is no move.
- A *seat* is a player's place in the order of play, counted from 0.
- A *head* is the node where a player stands, and a *net* all the nodes that they have reached.
- A *Split* is a move from any node of one's net. Some variants give each player a few.
- *Bias* is how far the worst seat's win rate is from an equal share.
- *Floors* are the least gaps, angles and radii at which a curve is easy to read.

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
