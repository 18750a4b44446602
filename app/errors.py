"""Bad input, wherever it is noticed."""

from ..generator import GameError
from ..print import PrintError


class InputError(ValueError):
    """A bad flag, file or field. The message names the cause and the way out."""

    def __init__(self, message: str, option: str | None = None) -> None:
        super().__init__(message)
        self.option = option


def as_flag(option: str, value: str = "") -> str:
    """An option as the command line writes it."""
    return f"--{option.replace('_', '-')} {value}".rstrip()


BAD_INPUT = (InputError, GameError, PrintError)
