"""`--sheets`: a poster that is as large as a number of sheets allows."""

from __future__ import annotations

import re

from ...generator.i18n import N_
from ...layouts.poster import FEWEST_PIECES, MOST_PIECES, Sheets
from ...print.lengths import tidy
from . import parsing
from .option import FormField, Group, Option

COUNT_OR_GRID = re.compile(r"([0-9]{1,4})(?:\s*(?:[x×*,]|by)\s*([0-9]{1,4}))?")


def sheets(text: str) -> Sheets:
    """A number of sheets such as `4`, or a grid of them such as `2x3`."""
    if found := COUNT_OR_GRID.fullmatch(tidy(text)):
        first, second = int(found[1]), int(found[2] or 1)
        if FEWEST_PIECES <= first * second <= MOST_PIECES:
            return (first, second) if found[2] else first
    raise parsing.Expected(
        N_("Use {fewest} to {most} sheets, as a number such as 4 or a grid such as 2x3."),
        fewest=FEWEST_PIECES,
        most=MOST_PIECES,
    )


SHEETS: Option[Sheets | None] = Option(
    "sheets",
    sheets,
    f"A poster that fills {FEWEST_PIECES} to {MOST_PIECES} sheets of --paper or --tile: "
    "a number such as 4, or a grid such as 2x3.",
    "N|AxB",
    join="x".join,
    form=FormField(N_("Poster"), N_("How many sheets it fills, such as 4 or 2x3.")),
    group=Group.PRINTING,
)
