"""A game on the screen. The page keeps the board and the moves, and the server knows the rules."""

from .routes import add_routes

__all__ = ["add_routes"]
