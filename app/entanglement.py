"""Orders for Entanglement boards and puzzles."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..generator.entanglement import Board, make_board, make_puzzle
from ..generator.entanglement.make import FAIR_FROM
from ..generator.entanglement.record import board_to_record
from ..generator.entanglement.spec import TUNED_CROSSINGS
from ..layouts import poster_pages
from ..layouts.entanglement import board_page, board_spec, puzzle_pages, rules_pages
from ..layouts.entanglement.puzzles import answer_letter
from ..layouts.poster import Tiling
from ..print import Page
from .errors import InputError
from .options import MOST_BATCH_CROSSINGS, Values
from .orders import Order, seed_series
from .product import Product
from .saved import saved_record
from .workers import Runner, in_turn

PUZZLES = 12  # unless --count says otherwise


class BoardOrder(Order):
    words = ("board",)
    options = (
        "players",
        "crossings",
        "length",
        "count",
        "variant",
        "starts",
        "seed",
        "paper",
        "landscape",
        "margin",
        "tile",
        "labels",
        "title",
        "names",
        "font",
    )

    def __init__(self, given: Values, reprint: bool = False) -> None:
        """A `reprint` brings its own board, so no new one has to fit the paper."""
        super().__init__(given)
        values, crossings = self.values, self._settle_size("crossings", TUNED_CROSSINGS)
        self.count: int = values["count"] or 1
        values["count"] = self.count if self.count > 1 else None
        if self.count * crossings > MOST_BATCH_CROSSINGS:
            most = MOST_BATCH_CROSSINGS // crossings
            raise InputError(
                f"One run makes at most {most} boards of {crossings} crossings. Lower --count.",
                "count",
            )
        if values["tile"]:
            values["tile"] = replace(values["tile"].upright, margin=self.paper.margin)
            Tiling.best(self.paper, values["tile"])
        if not reprint:
            self.spec = board_spec(
                self.paper, values["players"], crossings, values["variant"], values["starts"]
            )

    def make(self, run: Runner = in_turn) -> Product:
        seeds = seed_series(self.values["seed"], self.count)
        boards = run(make_board, [(self.spec, seed) for seed in seeds], "boards")
        return self.product(boards, seeds, self.command)

    def product(
        self, boards: Iterable[Board], seeds: Sequence[int], command: Callable[..., str]
    ) -> Product:
        values, made, coming = self.values, list[Board](), iter(boards)

        def seeded() -> Iterator[tuple[Board, int]]:
            for index, seed in enumerate(seeds):
                if index == len(made):
                    made.append(next(coming))
                yield made[index], seed
            next(coming, None)  # lets the workers go

        def pages() -> Iterator[Page]:
            for number, (board, seed) in enumerate(seeded(), 1):
                sheet = self.sheet(command(seed=seed, count=None))
                page = board_page(
                    board, sheet, values["labels"], f"Board {number}" if len(seeds) > 1 else ""
                )
                yield from poster_pages(page, sheet, values["tile"]) if values["tile"] else [page]

        def rules() -> list[Page]:
            sheet = self.sheet(command(), values["tile"])
            return rules_pages(sheet, values["players"]) if len(seeds) > 1 else []

        def records() -> Iterator[dict[str, Any]]:
            for board, seed in seeded():
                yield saved_record(
                    "board", self.texts(seed=seed, count=None), board_to_record(board)
                )

        def facts() -> dict[str, Any]:
            return {
                "boards": [
                    _facts(board, seed, command(seed=seed, count=None)) for board, seed in seeded()
                ]
            }

        what, players, crossings = (
            f"{len(seeds)} boards" if len(seeds) > 1 else "a board",
            values["players"],
            values["crossings"],
        )
        return Product(
            stem=f"entanglement-{players}p-{crossings}-seed{seeds[0]}",
            title=values["title"] or "Entanglement",
            command=command(),
            pages=pages,
            summary=f"{what} of {crossings} crossings for {players} players on {self.paper.name}, seed {seeds[0]}",
            facts=facts,
            warnings=lambda: _fairness_warnings([board for board, _ in seeded()]),
            appendix=rules,
            records=records,
        )


def _facts(board: Board, seed: int, command: str) -> dict[str, Any]:
    return {
        "seed": seed,
        "players": board.players,
        "crossings": board.crossings,
        "variant": board.variant,
        "command": command,
        "win_rates": list(board.win_rates) or None,
        "fair": board.fair if board.starts else None,
    }


def _fairness_warnings(boards: Sequence[Board]) -> list[str]:
    unfair = [board for board in boards if not board.fair]
    if not unfair:
        return []
    worst = max(unfair, key=lambda board: board.bias)
    subject = (
        "This board's starts aren't"
        if len(boards) == 1
        else f"The starts of {len(unfair)} of these boards aren't"
    )
    rates = ", ".join(f"{rate:.0%}" for rate in worst.win_rates)
    if worst.variant == "open":
        cause = "In open net the order of play outweighs the board."
    elif worst.crossings < FAIR_FROM[worst.variant]:
        cause = f"Boards for this variant can be made fair from {FAIR_FROM[worst.variant]} crossings up."
    else:
        cause = "Another --seed or a few more crossings may do better."
    return [
        f"{subject} proven fair: in simulated games the seats win {rates}. {cause} The sheet says to rotate seats."
    ]


class PuzzleOrder(Order):
    words = ("puzzles",)
    options = ("count", "level", "seed", "paper", "margin", "title", "font")

    def __init__(self, given: Values) -> None:
        super().__init__({"count": PUZZLES} | given)

    def make(self, run: Runner = in_turn) -> Product:
        level, seeds = self.values["level"], seed_series(self.values["seed"], self.values["count"])
        puzzles = list(run(make_puzzle, [(level, seed) for seed in seeds], "puzzles"))
        return Product(
            stem=f"entanglement-puzzles-{level}-seed{seeds[0]}",
            title=self.values["title"] or "Entanglement puzzles",
            command=self.command(),
            pages=lambda: puzzle_pages(puzzles, self.sheet(self.command()), level),
            summary=f"{len(puzzles)} {level} puzzles with their answers, seed {seeds[0]}",
            facts=lambda: {
                "seed": seeds[0],
                "level": level,
                "puzzles": [
                    {"moves_to_win": p.moves_to_win, "answer": answer_letter(p)} for p in puzzles
                ],
            },
        )
