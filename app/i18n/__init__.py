"""The languages of the sheets and the page: a gettext catalogue for each, and a template."""

from __future__ import annotations

import os
import re
from pathlib import Path

from ..desktop import desktop_language

ENGLISH = "en"
# Each language's code, its own name for itself, and other names that people type.
LANGUAGES = {
    ENGLISH: ("English",),
    "de": ("Deutsch", "German"),
    "fr": ("Français", "French", "francais"),
    "es": ("Español", "Spanish", "espanol"),
    "it": ("Italiano", "Italian"),
    "pt": ("Português", "Portuguese", "portugues"),
    "pl": ("Polski", "Polish"),
    "cs": ("Čeština", "Czech", "cestina", "cz"),
}
PAGE = "page"  # the context of the browser page's messages; those of the sheets have none
FOLDER = Path(__file__).parent
TEMPLATE = FOLDER / "kitgen.pot"


def catalogue_file(code: str) -> Path:
    """Where that language's words are. English needs none, and has the template."""
    return TEMPLATE if code == ENGLISH else FOLDER / f"{code}.po"


def code_of(name: str) -> str | None:
    """The code for `de`, `pt-BR`, `de_AT.UTF-8`, `German` or `Deutsch`, if we have the language."""
    first = re.split(r"[-_.@]", name.strip().casefold())[0]
    for code, names in LANGUAGES.items():
        if first == code or first in map(str.casefold, names):
            return code
    return None


def local_language() -> str:
    """The system's language where we have it, and otherwise English."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    place = next(filter(None, settings), None) or desktop_language()
    if re.match(r"C\b|POSIX", place):
        return ENGLISH  # asked for by scripts; gettext ignores LANGUAGE then too
    preferred = [*os.environ.get("LANGUAGE", "").split(":"), place]
    return next(filter(None, map(code_of, preferred)), ENGLISH)
