"""What a shell does to the name of a file, for those on Windows that do none of it.

click would do it to every argument, and so spoil a title such as `Win $$` or `*`.
"""

from __future__ import annotations

import glob
import os
import re
import sys

import click

from ..errors import unreadable
from ..options.declaration import Declared


def expand_file_names(command: click.Command, declared: Declared) -> None:
    """Let the files that `command` reads be named with `~` and, on Windows, with wildcards."""
    for parameter in command.params:
        option = declared.get(parameter.name or "")
        if option and (option.is_argument or option.files):
            parameter.callback = lambda _context, _parameter, typed, option=option: (
                _expanded(typed)
                if typed and (option.is_argument or option.names_file(typed))
                else typed
            )


def _expanded(typed: str) -> str:
    name = os.path.expanduser(typed)
    if sys.platform != "win32" or not re.search("[*?]", name):  # which no name can hold there
        return name
    found = sorted(glob.glob(name.replace("[", "[[]")))
    if len(found) > 1:
        cause = "{typed} stands for {count} files, such as {first} and {second}."
        values = {"typed": typed, "count": len(found), "first": found[0], "second": found[1]}
        raise unreadable(None, cause, "Name one of them.", **values)
    if not found:
        cause = "No file matches {typed}."
        raise unreadable(None, cause, "Check its name and folder.", typed=typed)
    return found[0]
