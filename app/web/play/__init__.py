"""A game on the screen. The page keeps the board and the moves, and the server knows the rules."""

from .by_address import computer_move, hint, replay, state
from .routes import add_routes

__all__ = ["add_routes", "computer_move", "hint", "replay", "state"]
