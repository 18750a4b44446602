"""Quotes that cmd, PowerShell, bash and zsh all read alike, where there are such.

Where there are none, the quotes are those of PowerShell, bash and zsh, which are what a terminal
opens with on each system.
"""

from __future__ import annotations

import os
import re

WORD = r"[A-Za-z0-9_][A-Za-z0-9_.:+-]*"
# PowerShell reads a list of its own between commas, and an option of its own after a dash.
BARE = re.compile(rf"{WORD}(,{WORD})*|[+-]?[0-9]+(\.[0-9]+)?")
# What some shell acts on between double quotes.
LIVE = re.compile(
    r"""
      ["“”„`]
    | \$ (?! [ ,.] | \Z )  # a variable
    | ! (?! [ ] )          # history, in bash and zsh
    | % \w+ %              # a variable, in cmd
    | \\ (?= [\\$!] | \Z )
    """,
    re.VERBOSE,
)
# What does no harm once it stands outside the quotes, as in "Win $"5 and "Well done"!
HARMLESS_OUTSIDE = re.compile(r"((?<=\$)\w+|(?<=%)\w+(?=%)|(?<=\$)\$\Z|!\Z)")
SINGLE_QUOTES = re.compile("(['‘’‚‛]+)")  # PowerShell takes any of them for one


def flag_with(flag: str, value: str) -> str:
    """`flag` and its value, as they are typed."""
    if BARE.fullmatch(value):
        return f"{flag} {value}"
    pieces = _pieces(value)
    # PowerShell ends a word at a closing quote, unless the word began without one.
    stands_alone = len(pieces) == 1 and value and not value.startswith("-")
    return flag + (" " if stands_alone else "=") + "".join(pieces)


def file_argument(name: str) -> str:
    """The name of a file that follows no flag, as it is typed."""
    if name.startswith("-"):
        name = f"./{name}"
    if BARE.fullmatch(name):
        return name
    pieces = _pieces(name)
    if len(pieces) == 1:
        return pieces[0]
    return "".join(_literal(name)) if os.path.isabs(name) else "./" + "".join(pieces)


def suits_all_shells(value: str) -> bool:
    """Whether cmd too can be given `value` in a way that the others understand."""
    return not any(map(LIVE.search, HARMLESS_OUTSIDE.split(value)[::2]))


def _pieces(value: str) -> list[str]:
    """The parts of one word, each with its own quotes or none."""
    if not LIVE.search(value):
        return [f'"{value}"']
    if not suits_all_shells(value):
        return _literal(value)
    parts = enumerate(HARMLESS_OUTSIDE.split(value))
    return [part if index % 2 else f'"{part}"' for index, part in parts if part]


def _literal(value: str) -> list[str]:
    parts = enumerate(SINGLE_QUOTES.split(value))
    return [f'"{part}"' if index % 2 else f"'{part}'" for index, part in parts if part]
