"""`kitgen playtest entanglement`: simulated games on one board."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ...generator.entanglement import Board, BoardSpec, Playtest, make_board, playtest
from ...generator.entanglement.play.playtests import PLAYER_KINDS, affordable_games
from ...layouts.entanglement import board_spec, playtest_page
from ...layouts.i18n import decimal, tr
from ...print import Page, Paper
from ..options import shared
from ..options.declaration import Options, checked
from .board_options import CROSSING_COUNT, START_RULE, VARIANT, crossings_by_length
from .product import About, so_many
from .report import GAMES, Report, for_new_pieces, spread_facts, win_facts
from .saved import Saved, saved_argument

FOR_A_NEW_BOARD = ("players", "crossings", "length", "variant", "starts", "landscape")


@dataclass(frozen=True, kw_only=True)
class BoardPlaytestOptions(Options):
    """A saved board or a new one, and how many games."""

    saved: Saved | None = saved_argument(
        "[BOARD.json]", Board, conflicts=for_new_pieces(FOR_A_NEW_BOARD)
    ).field()
    players: int = shared.PLAYER_COUNT.field(help="2 to 4. Default: 2.")
    crossings: int = CROSSING_COUNT.field(derive=crossings_by_length)
    length: str = shared.LENGTH.field()
    variant: str = VARIANT.field()
    starts: str = START_RULE.field()
    seed: int = shared.SEED.field()
    lang: str = shared.LANG.field()
    paper: Paper = shared.PAPER.field()
    landscape: bool = shared.LANDSCAPE.field()
    margin: shared.Margin = shared.MARGIN.field()
    ink: str = shared.INK.field()
    games: int | None = GAMES.field(
        default=None,
        help=f"{GAMES.help} Default: {GAMES.default}, but fewer between look-ahead players where "
        "those would take more than some seconds.",
    )

    sheet = checked(shared.sheet_of)

    @checked
    def spec(self) -> BoardSpec | None:
        """What a new board is to be."""
        if self.saved:
            return None
        return board_spec(self.sheet.paper, self.players, self.crossings, self.variant, self.starts)


class BoardPlaytest(Report[BoardPlaytestOptions]):
    """Win rates and game length on a saved or a new board, for three kinds of player.

    kitgen playtest entanglement --players 3
    kitgen playtest entanglement board.pdf -o report.pdf
    """

    @cached_property
    def board(self) -> Board:
        """The board that is played."""
        options = self.options
        if options.spec:
            return make_board(options.spec, options.seed)
        assert options.saved and isinstance(options.saved.pieces, Board)
        return options.saved.pieces

    @cached_property
    def results(self) -> list[Playtest]:
        """One for each kind of player."""
        board, options = self.board, self.options
        counts = [
            options.games or affordable_games(board, kind, GAMES.default) for kind in PLAYER_KINDS
        ]
        return [
            playtest(board, kind, games, options.seed)
            for kind, games in zip(PLAYER_KINDS, counts, strict=True)
        ]

    def describe(self) -> About:
        return About(title=tr("Simulated play"))

    def pages(self) -> list[Page]:
        return [playtest_page(self.board, self.results, self.signed(self.options.sheet))]

    def facts(self) -> dict[str, Any]:
        by_player = {
            result.player: {
                "games": result.games,
                **win_facts(result),
                **spread_facts("turns", result.lengths),
            }
            for result in self.results
        }
        careful = by_player["careful"]
        return {
            "games": careful["games"],
            "finished": careful["games"],
            **careful,
            "by_player": by_player,
            "seed": self.options.seed,
        }

    def answer(self) -> list[str]:
        most = max(result.games for result in self.results)
        are_equal = all(result.games == most for result in self.results)
        games = f"{so_many(most, 'simulated game')} each" if are_equal else "Simulated games"
        lines = [
            f"{games} on {self.board.crossings} crossings, seed {self.options.seed}. "
            "± gives 95% intervals."
        ]
        for result in self.results:
            seats = zip(result.win_rates, result.win_margins, strict=True)
            wins = ", ".join(f"{rate:.1%} ± {margin:.1%}" for rate, margin in seats)
            moves, margin = result.mean_moves
            line = f"{result.player:<11} seats win {wins}; {moves:.1f} ± {decimal(margin, 1)} moves"
            lines.append(line if are_equal else f"{line}; {result.games:,} games")
        if not are_equal:
            more = self.frontend.naming("games", str(most))
            lines.append(f"Look-ahead games are slow here. For as many of them, add {more}.")
        return lines


PRODUCT = BoardPlaytest
