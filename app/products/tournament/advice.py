"""What a tournament tells its teacher besides the sheets."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Mapping
from itertools import islice

from ....generator.entanglement.spec import usual_crossings
from ....generator.errors import Problem
from ....generator.i18n import N_, Nn_, listing, phrase
from .games import Games
from .options import TournamentOptions

MOST_REMATCHES_NAMED = 12  # in a warning; --json has them all
TERMINAL_COLUMNS = 100


def names_read(options: TournamentOptions) -> list[str]:
    """Lines for the terminal, to check the list by."""
    source = f" from {options.list}" if isinstance(options.list, str) else ""
    unbroken = (name.replace(" ", "\N{NO-BREAK SPACE}") for name in options.entrants)
    rows = textwrap.wrap(", ".join(unbroken), TERMINAL_COLUMNS, break_on_hyphens=False)
    return [
        f"Read {len(options.entrants)} names{source}:",
        *("  " + row.replace("\N{NO-BREAK SPACE}", " ") for row in rows),
    ]


def option_doubts(options: TournamentOptions) -> Iterator[Problem]:
    """Where the names or the boards differ from what was asked for."""
    if numbered := [name for name in options.entrants if name not in options.listed]:
        cause = N_("Entrants with the same name are numbered in the list's order: {names}.")
        way_out = N_("To tell them apart in another way, add an initial in the list.")
        yield Problem("list", cause, way_out, code="namesakes", names=", ".join(numbered))
    yield from options.curves.doubts
    if not (options.crossings or options.from_ or options.blank):
        yield from _shrinkings(options)


def _shrinkings(options: TournamentOptions) -> Iterator[Problem]:
    cause = N_(
        "The boards for {size} players have {fitting} crossings in place of {usual}, "
        "so that they fit."
    )
    for_longer = N_("For longer games, use a lower number for {@per_page}, or a larger {@paper}.")
    for size in dict.fromkeys(options.sizes):
        fitting = options.specs[size].crossings
        usual = usual_crossings(options.length, size, options.variant)
        if fitting != usual:
            way_out = for_longer if fitting < usual else ""
            yield Problem("crossings", cause, way_out, size=size, fitting=fitting, usual=usual)


def unfair_starts(*games: Games, way_out: str = "") -> Iterator[Problem]:
    """A warning, if some boards' starts aren't proven fair."""
    boards = (board for each in games for board in each.boards)
    if unfair := [board for board in boards if board.starts and not board.fair]:
        cause = N_("The starts of {count} of these boards aren't proven fair.")
        yield Problem("starts", cause, way_out, count=len(unfair))


def rematch_doubt(rematches: Mapping[tuple[str, ...], int], way_out: str = "") -> Problem:
    """The warning for pairs of names, each with their number of games."""
    pairs = []
    for (one, other), games in islice(rematches.items(), MOST_REMATCHES_NAMED):
        words = Nn_("{one} and {other} ({games} game)", "{one} and {other} ({games} games)", games)
        pairs.append(phrase(words, one=one, other=other, games=games))
    if len(rematches) > len(pairs):
        pairs.append(phrase("and {count} more", count=len(rematches) - len(pairs)))
    cause = N_("Some rivals meet again: {pairs}.")
    return Problem("rounds", cause, way_out, pairs=listing(pairs, "; "))
