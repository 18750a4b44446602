"""The TOML of a kit file."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from ...generator.i18n import N_
from ..errors import damaged, too_large
from .text import read_text

MOST_BYTES = 100_000
MOST_DOTS = 200  # in one line


def toml_in(path: Path) -> dict[str, Any]:
    """What it holds. A mistake is refused with the likeliest cure."""
    import tomllib

    text = read_text(path, MOST_BYTES).replace("\N{NO-BREAK SPACE}", " ")  # pasted from a web page
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > MOST_DOTS:  # the parser's time grows with the square of a key's parts
            cause = N_("{path} has more than {most} dots in line {line}.")
            facts = {"path": path, "most": MOST_DOTS, "line": number}
            raise too_large(None, cause, N_("Is it the right file?"), **facts)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cause = N_("{path} isn't valid TOML: {reason}.")
        way_out = _mending(str(error), text)
        raise damaged(None, cause, way_out, path=path, reason=str(error)) from None


def _mending(reason: str, text: str) -> str:
    """The likeliest cure for the line that `reason` names."""
    place = re.search(r"at line ([0-9]+)", reason)
    line = text.split("\n")[int(place[1]) - 1 if place else -1].strip()
    if line.startswith("["):
        return N_("Put each part under a heading of its own in double brackets, such as [[board]].")
    if "overwrite" in reason:
        return N_("That key stands twice; remove one.")
    if re.search(r"=\s*(true|false|yes|no)\s*(#|$)", line, re.IGNORECASE):
        return N_("Write true or false, in small letters.")
    return N_('Write key = value, with text in straight double quotes, as in paper = "A4".')
