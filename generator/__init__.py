"""The two games, a package each: their pieces and their rules. Nothing here draws a page."""

from .errors import GameError

__all__ = ["GameError"]
