"""The mark for words that a record carries and a layout prints."""


def translatable(message: str) -> str:
    """`message` as it is. gettext's tools find it here, and a layout translates it to print it."""
    return message
