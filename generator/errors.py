"""The one error that the generator raises, and the checks that both games share."""

from __future__ import annotations

from collections.abc import Collection

PLAYERS = (2, 4)  # fewest and most, in both games
LENGTHS = ("short", "normal", "long")


class GameError(ValueError):
    """Something that can't be made or played. The message names the cause and the way out."""

    def __init__(self, message: str, option: str | None = None) -> None:
        super().__init__(message)
        self.option = option


def check_range(option: str, value: int, low: int, high: int) -> None:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise GameError(f"--{option} can't be {value!r}. Use a whole number from {low} to {high:,}.", option)


def check_choice(option: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise GameError(f"--{option} can't be {value!r}. Use one of: {', '.join(choices)}.", option)
