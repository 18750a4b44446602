"""What is on the table, and the rules that judge it. Each game has a package."""

from .errors import GameError

__all__ = ["GameError"]
