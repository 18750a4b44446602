"""A whole kit: the order for each of its parts, from a kit file and flags."""

from __future__ import annotations

import re
from collections.abc import Collection
from pathlib import Path
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from .errors import BAD_INPUT, InputError
from .kit_file import PARTS, Table, read_kit
from .options import MOST_BATCH_CROSSINGS, MOST_COUNT, OPTIONS, Values
from .orders import FRESH_SEEDS, Order, fresh_seed

BOARDS = 6  # in a kit that names no parts


class Plan(NamedTuple):
    orders: dict[str, Order]  # by file name, without its suffix
    formats: tuple[str, ...]

    @property
    def seed(self) -> int:
        """The first part's."""
        return next(iter(self.orders.values())).values["seed"]


def plan(path: Path | None, flags: Values) -> Plan:
    """Flags override a part's own keys, which override those at the top of the file."""
    top, tables = read_kit(path) if path else ({}, [])
    if not tables:
        top, tables = {"count": BOARDS} | top, [Table("board", {}), Table("entagon", {})]
    everywhere: Values = {"seed": fresh_seed(), "formats": OPTIONS["formats"].default} | top | flags
    orders: dict[str, Order] = {}
    for index, table in enumerate(tables):
        alike = [place for place, other in enumerate(tables) if other.kind == table.kind]
        rank, seed = alike.index(index), everywhere["seed"]
        own_seed = {"seed": Random(f"{seed} {rank}").randrange(FRESH_SEEDS) if rank else seed}
        below, above = top | own_seed, flags | own_seed if "seed" in flags else flags
        if table.kind == "puzzles":  # a count for the whole kit is one of boards
            below, above = _without(below, "count"), _without(above, "count")
        file = table.file or _default_file(table.kind, rank if len(alike) > 1 else None)
        try:
            _check_distinct(file, orders)
            orders[file] = PARTS[table.kind](
                _merged((below, table.values, above), PARTS[table.kind].options)
            )
        except BAD_INPUT as error:
            raise InputError(f"{table.place}{error}", error.option) from None
    _check_size(orders.values())
    return Plan(orders, everywhere["formats"])


def _default_file(kind: str, rank: int | None) -> str:
    """Several of a kind get letters, since numbers are for pages."""
    stem = "boards" if kind == "board" else kind
    return stem if rank is None else f"{stem}-{ascii_lowercase[rank % 26] * (rank // 26 + 1)}"


def _check_distinct(file: str, others: Collection[str]) -> None:
    for other in others:
        short, long = sorted((file, other), key=len)
        if re.fullmatch(rf"{re.escape(short)}(-[0-9]+)?", long, re.IGNORECASE):
            raise InputError(
                f"the file name {file!r} would collide with {other!r}. Give it another `file`."
            )


def _check_size(orders: Collection[Order]) -> None:
    batches = [
        (o.values["count"] or 1, o.values.get("crossings", 0))
        for o in orders
        if "count" in o.values
    ]
    if (
        sum(count for count, _ in batches) > MOST_COUNT
        or sum(count * each for count, each in batches) > MOST_BATCH_CROSSINGS
    ):
        raise InputError(
            f"A kit holds at most {MOST_COUNT:,} boards and puzzles, with {MOST_BATCH_CROSSINGS:,} crossings in "
            "all. Split it in two."
        )


def _without(values: Values, *names: str) -> Values:
    return {name: value for name, value in values.items() if name not in names}


def _merged(layers: tuple[Values, ...], options: Collection[str]) -> Values:
    """A later layer also displaces the earlier keys that it would contradict."""
    values: Values = {}
    for offered in layers:
        layer = {name: value for name, value in offered.items() if name in options}
        if "length" in layer:
            values = _without(values, "crossings", "gons")
        if "names" in layer:
            values = _without(values, "players")
        if "players" in layer and len(values.get("names", ())) != layer["players"]:
            values = _without(values, "names")
        if layer.keys() & {"crossings", "gons"}:
            values = _without(values, "length")
        values |= layer
    return values
