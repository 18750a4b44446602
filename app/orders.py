"""Orders: options that have been completed and checked, and can be made into a product.

Making an order is quick and refuses all bad input, so that nothing fails after the slow work has begun.
"""

from __future__ import annotations

from dataclasses import replace
from random import Random, SystemRandom
from typing import Any, ClassVar

from ..layouts import Sheet
from ..print import Font, Paper, Printer
from .errors import InputError
from .local_paper import local_paper
from .normal_form import command_text, spelled_out
from .options import OPTIONS, Values
from .product import MAKER, Product
from .workers import Runner, in_turn

FRESH_SEEDS = 1_000_000  # short enough to type from a sheet


def fresh_seed() -> int:
    return SystemRandom().randrange(FRESH_SEEDS)


def seed_series(seed: int, count: int) -> list[int]:
    """`seed` and then others, all different. Neighbouring seeds give unrelated series."""
    rng, series = Random(seed), {seed: None}
    while len(series) < count:
        series[rng.randrange(1000 * FRESH_SEEDS)] = None
    return list(series)


class Order:
    words: ClassVar[tuple[str, ...]]  # of its command
    options: ClassVar[tuple[str, ...]]  # in the order of the normal form

    def __init__(self, given: Values) -> None:
        values = self.values = {
            name: given.get(name, OPTIONS[name].default) for name in self.options
        }
        if values.get("seed", 0) is None:
            values["seed"] = fresh_seed()
        named: Paper = values["paper"] or local_paper()
        values["paper"] = named.upright
        if "landscape" in values:
            values["landscape"] = values["landscape"] or named.landscape
        if "players" in values:
            values["players"] = _players(values["players"], values.get("names", ()))
        sides = sorted((named.width, named.height), reverse=values.get("landscape", False))
        self.paper = Paper(sides[0], sides[1], values["margin"])
        font = Font(values["font"]) if values.get("font") else None
        self._sheet = Sheet(
            self.paper, values.get("title", ""), values.get("names", ()), font, maker=MAKER
        )

    def make(self, run: Runner = in_turn) -> Product:
        raise NotImplementedError

    def texts(self, **changes: Any) -> dict[str, str]:
        return spelled_out(self.values | changes, self.options)

    def command(self, **changes: Any) -> str:
        return command_text(self.words, self.texts(**changes))

    def sheet(self, command: str, paper: Paper | None = None) -> Sheet:
        return replace(self._sheet, command=command, paper=paper or self.paper)

    def printer(self) -> Printer:
        return Printer(self.values["offset"], self.values["scale"])

    def _settle_size(self, name: str, tuned: dict[str, dict[int, int]]) -> int:
        """The number of crossings or gons: as given, or as --length has it."""
        values = self.values
        if values[name] is not None and values["length"]:
            raise InputError(
                f"--length and --{name} both set the size of the game. Leave one of them out.", name
            )
        if values[name] is None:
            values[name] = tuned[values["length"] or "normal"][values["players"]]
        values["length"] = None
        return values[name]


def _players(players: int | None, names: tuple[str, ...]) -> int:
    if names and not 2 <= len(names) <= 4:
        raise InputError(
            f"--names has {len(names)}, and the game is for 2 to 4. Give 2 to 4, with commas between.",
            "names",
        )
    if names and players and players != len(names):
        raise InputError(
            f"--players is {players}, but --names has {len(names)}. Make them agree.", "names"
        )
    return players or len(names) or 2
