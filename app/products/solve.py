"""`kitgen solve`: who wins a two-player position, and how."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from ...generator import GameError
from ...generator.cores import finished, in_background
from ...generator.entanglement import Board, Game, Move, Solution, Undecided, solve
from ...generator.entanglement.solving.solver import BUDGET, MOST_SEGMENTS
from ...generator.errors import Problem
from ...generator.i18n import N_
from ...generator.progress import report
from ...layouts.entanglement import solution_page
from ...layouts.i18n import tr
from ...print import Page, Paper
from ..errors import quoted, refused
from ..options import parsing, shared
from ..options.declaration import Options, checked
from ..options.option import Flag, FormField, Group, Option, number
from .product import About
from .report import Report
from .saved import Saved, saved_argument

LARGEST_BUDGET = 100 * BUDGET


@dataclass(frozen=True, kw_only=True)
class SolveOptions(Options):
    """Which position, and how long to search."""

    saved: Saved = saved_argument("BOARD.json", Board, flag=Flag.ARGUMENT).field()
    moves: tuple[int, ...] = Option(
        "moves",
        parsing.numbers,
        "The segments played so far, as --labels numbers them.",
        "12,40",
        default=(),
        flag=Flag.WITH_THE_REST,
        form=FormField(N_("Moves so far"), N_("The numbers of the segments, such as 12, 40.")),
        group=Group.MAIN,
    ).field()
    budget: int = number(
        "budget",
        1,
        LARGEST_BUDGET,
        f'Positions to search for each move before answering "undecided", '
        f"up to {LARGEST_BUDGET:,}.",
        default=BUDGET,
        form=FormField(N_("Positions to search"), most=BUDGET),
    ).field()
    lang: str = shared.LANG.field()
    paper: Paper = shared.PAPER.field()
    margin: shared.Margin = shared.MARGIN.field()
    ink: str = shared.INK.field()

    sheet = checked(shared.sheet_of)

    @checked
    def game(self) -> Game:
        """The position after `moves`."""
        assert isinstance(self.saved.pieces, Board)
        game = Game.begin(self.saved.pieces)
        for count, segment in enumerate(self.moves, 1):
            try:
                game = game.trace(segment - 1)
            except GameError as error:
                illegal = error.problems[0]
                legal = quoted(illegal.reworded(illegal.templates[1]))
                facts = {"count": count, "cause": quoted(illegal), "legal": legal}
                cause = N_("Move {count} of {@moves}: {cause}")
                raise refused("moves", cause, "{legal}", code="illegal-move", **facts) from None
        return game


class Solve(Report[SolveOptions]):  # noqa: D101 (it is `__doc__`)
    output = Report.output._replace(otherwise="none; a file shows the winning line")
    _was_asked_for_a_file = False

    __doc__ = (
        "Say who wins the classic two-player game on a saved board with perfect play, and with "
        f'which moves.\n\nThe answer is "undecided" if more than {MOST_SEGMENTS} unmarked '
        "segments are in reach, or if --budget runs out."
        "\n\nkitgen solve board.pdf"
        "\nkitgen solve board.json --moves 12,40 -o line.pdf"
    )

    @cached_property
    def result(self) -> Solution | Undecided:
        """The solution, or why there is none."""
        report("searching")
        try:
            return finished(in_background(lambda: solve(self.options.game, self.options.budget)))
        except Undecided as undecided:
            return undecided

    def describe(self) -> About:
        return About(title=tr("Solution"))

    def pages(self) -> list[Page]:
        if isinstance(self.result, Undecided):
            return []
        return [solution_page(self.options.game, self.result, self.signed(self.options.sheet))]

    def files(self, path: Path) -> Iterator[tuple[Path, bytes]]:
        self._was_asked_for_a_file = True
        return iter(()) if isinstance(self.result, Undecided) else super().files(path)

    def doubts(self) -> list[Problem]:
        if self._was_asked_for_a_file and isinstance(self.result, Undecided):
            return [Problem(None, N_("There is no winning line to draw."))]
        return []

    def facts(self) -> dict[str, Any]:
        facts: dict[str, Any] = {"to_move": self.options.game.to_move + 1}
        result = self.result
        if isinstance(result, Undecided):
            reason = result.problem.worded(self.frontend.naming)
            return facts | {
                "winner": None,
                "winning_moves": None,
                "line": None,
                "undecided": reason,
            }
        return facts | {
            "winner": result.winner + 1,
            "winning_moves": sorted(_segment_numbers(result.winning_moves)),
            "line": _segment_numbers(result.line),
            "undecided": None,
        }

    def answer(self) -> list[str]:
        facts = self.facts()
        if facts["undecided"]:
            return [f"Undecided. {facts['undecided']}"]
        lines = [f"Seat {facts['winner']} wins."]
        if facts["line"]:
            winning = ", ".join(map(str, facts["winning_moves"]))
            verdict = f"Winning moves: {winning}." if winning else "Every move loses."
            lines.append(f"Seat {facts['to_move']} is to move. {verdict}")
            lines.append(f"One way to the end: {','.join(map(str, facts['line']))}")
        return lines


def _segment_numbers(moves: Iterable[Move]) -> list[int]:
    return [move.segment + 1 for move in moves]


PRODUCT = Solve
