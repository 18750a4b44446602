"""The one error that this room raises."""


class PrintError(ValueError):
    """Something that can't be put on paper. The message names the cause and the way out."""

    def __init__(self, message: str, option: str | None = None) -> None:
        super().__init__(message)
        self.option = option
