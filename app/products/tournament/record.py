"""A Swiss tournament's rounds and its own line as plain data, with people by their names."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from ....generator.entanglement import Doodle, Outline
from ....generator.entanglement.outline import Ring
from ....generator.entanglement.tournament import Match, Round, Swiss
from ....generator.i18n import N_
from ....generator.records import as_kind, field, items
from ...errors import damaged
from ...names import tidied
from ..curves import Curves


def rounds_to_record(swiss: Swiss, names: Sequence[str]) -> dict[str, Any]:
    """The fields `absent`, `played` and `current`."""

    def named(entrants: Iterable[int]) -> list[str]:
        return [names[entrant] for entrant in entrants]

    def round_record(each: Round) -> dict[str, Any]:
        tables = [
            {
                "table": match.table,
                "names": named(match.seats),
                "friendly": match.is_friendly,
                "winner": None if match.winner is None else names[match.winner],
            }
            for match in each.matches
        ]
        return {"tables": tables, "free": named(each.free), "waiting": named(each.waiting)}

    return {
        "absent": named(sorted(swiss.absent)),
        "played": [round_record(each) for each in swiss.played],
        "current": round_record(swiss.current) if swiss.current else None,
    }


def rounds_from_record(record: Any, names: Sequence[str]) -> dict[str, Any]:
    """The same fields as `Swiss` takes them."""
    numbers = {name: number for number, name in enumerate(names)}

    def entrant(name: str) -> int:
        if tidied(name) not in numbers:
            cause = N_("“{name}” stands in a round, but not among the entrants.")
            raise damaged(None, cause, name=name[:80])
        return numbers[tidied(name)]

    def entrants(within: Any, key: str) -> tuple[int, ...]:
        return tuple(map(entrant, items(within, key, str)))

    def match(table: dict[str, Any]) -> Match:
        winner = None if table.get("winner") is None else entrant(field(table, "winner", str))
        seats, is_friendly = entrants(table, "names"), field(table, "friendly", bool)
        return Match(field(table, "table", int), seats, is_friendly, winner)

    def one_round(each: dict[str, Any]) -> Round:
        matches = tuple(map(match, items(each, "tables", dict)))
        return Round(matches, entrants(each, "free"), entrants(each, "waiting"))

    has_current = record.get("current") is not None
    return {
        "absent": frozenset(entrants(record, "absent")),
        "played": tuple(map(one_round, items(record, "played", dict))),
        "current": one_round(field(record, "current", dict)) if has_current else None,
    }


def line_to_record(curves: Curves) -> dict[str, Any]:
    """The field `drawing` or `outline`, if there is one. Rounding would give other boards."""
    if curves.drawing:
        return {"drawing": _numbers(curves.drawing.strokes)}
    if shape := curves.shape:
        size = {"width": shape.width, "height": shape.height}
        return {"outline": {"name": shape.name, **size, "rings": _numbers(shape.rings)}}
    return {}


def line_from_record(record: Any) -> dict[str, Doodle | Outline]:
    """The same as the option `from` or `shape`."""
    if "drawing" in record:
        return {"from": _doodle(_rings(record, "drawing"))}
    if "outline" in record:
        outline = field(record, "outline", dict)
        size = field(outline, "width", float), field(outline, "height", float)
        return {"shape": Outline(_rings(outline, "rings"), *size, field(outline, "name", str))}
    return {}


_doodle = lru_cache(maxsize=2)(Doodle)  # checking one is slow, and a server does so at each step


def _numbers(rings: Iterable[Ring]) -> list[list[float]]:
    return [[part for point in ring for part in (point.real, point.imag)] for ring in rings]


def _rings(record: Any, key: str) -> tuple[Ring, ...]:
    rings = []
    for ring in items(record, key, list):
        numbers = [as_kind(number, float, key) for number in ring]
        if len(numbers) % 2:
            cause = N_('The field "{name}" should have an x and a y for each point.')
            raise damaged(None, cause, name=key)
        rings.append(tuple(map(complex, numbers[::2], numbers[1::2])))
    return tuple(rings)
