"""A font that the visitor has sent. This runs in a worker."""

from __future__ import annotations

from ....print.text.font_files import hold_font
from .results import Upload
from .worker import retire


def held_font(upload: Upload) -> str:
    """The name under which the sheets find it, in memory."""
    retire()  # fonts are cached by their names, and the next visitor's may have the same
    hold_font(upload.name, upload.data)
    return upload.name
