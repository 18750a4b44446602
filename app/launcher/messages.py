"""What the app says when it has no page to say it on."""

from __future__ import annotations

import sys
from contextlib import suppress

from ...generator.i18n import N_
from ..i18n import PAGE, catalogue_file, local_language
from ..version import VERSION
from . import window

LONGEST_DETAIL = 400  # letters; numpy explains a failed import over a whole screen


def cannot_start(error: Exception) -> None:
    """The cause and the way out, and the error itself for whoever is asked to help."""
    if isinstance(error, ImportError | FileNotFoundError):
        words = N_(
            "kitgen can't start, because one of its files is missing or can't be loaded. "
            "Unpack the whole download again, and keep its files together."
        )
    else:
        words = N_("kitgen can't start. Restart the computer, and try again.")
    detail = " ".join(f"{type(error).__name__}: {error}".split())
    _say(words, detail if len(detail) < LONGEST_DETAIL else f"…{detail[-LONGEST_DETAIL:]}")


def no_browser(address: str) -> None:
    """Give the address of the page."""
    words = N_("kitgen is running. If its page hasn't opened, type this address into a browser:")
    _say(words, address)


def no_answer() -> None:
    """The process that holds the lock is stuck."""
    words = N_(
        "kitgen is already running, but doesn't answer. "
        "Try again in a minute. If that doesn't help, restart the computer."
    )
    _say(words)


def other_version(running: str) -> None:
    """It has tabs open, so ending it is left to the user."""
    words = N_(
        "kitgen {running} is still running. "
        "To use kitgen {version}, press Quit on the page, and then start kitgen again."
    )
    _say(words, running=running, version=VERSION)


def _say(words: str, detail: str = "", **fields: str) -> None:
    text = _translated(words).format(**fields)
    with suppress(OSError):
        print(text, detail, file=sys.stderr)
    with suppress(Exception, KeyboardInterrupt):  # without a screen, the line above has to do
        window.show(f"kitgen {VERSION}", text, detail, _translated(N_("Close")))


def _translated(words: str) -> str:
    """`page_catalogue` needs the fonts' libraries, which may be just what is missing."""
    with suppress(Exception):  # the catalogue may be missing too
        import polib

        catalogue = polib.pofile(catalogue_file(local_language()).read_text("utf-8"))
        if entry := catalogue.find(words, msgctxt=PAGE):  # pyright: ignore[reportArgumentType]
            return entry.msgstr or words
    return words
