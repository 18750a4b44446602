"""All galaxies on the table: what neighbours what, what a field yields, and which gons may be removed."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from ..deck import Gon
from .galaxy import Galaxy


class Placing(NamedTuple):
    gons: tuple[int, int]
    lifted: int | None  # None for a new flat galaxy
    hinge: int = 0
    turns: tuple[int, int] = (0, 0)


class Removal(NamedTuple):
    pair: tuple[int, int]
    third: int | None  # closes the hole; None if a flat galaxy goes whole


class Universe:
    def __init__(self, gons: Sequence[Gon], frees_stations: bool = True) -> None:
        """`frees_stations` is our ruling for a galaxy that could not shrink otherwise."""
        self.gons, self.frees_stations = gons, frees_stations
        self.galaxies: list[Galaxy] = []
        self.galaxy_of: dict[int, Galaxy] = {}
        self._survey()

    def place(self, placing: Placing) -> None:
        if placing.lifted is None:
            galaxy = Galaxy(*placing.gons, placing.turns[1])
            self.galaxies.append(galaxy)
        else:
            galaxy = self.galaxy_of[placing.lifted]
            galaxy.grow(placing.lifted, placing.hinge, placing.gons, placing.turns)
        self.galaxy_of |= dict.fromkeys(placing.gons, galaxy)
        self._survey()

    def allows(self, placing: Placing) -> bool:
        if any(self.gons[gon].kind == "warp" for gon in placing.gons):
            return placing.lifted is None
        return placing.lifted in self.galaxy_of and self.galaxy_of[placing.lifted].has_room_over(
            placing.lifted
        )

    def remove(self, removal: Removal) -> None:
        galaxy = self.galaxy_of[removal.pair[0]]
        if removal.third is None:
            self.galaxies.remove(galaxy)
        else:
            galaxy.shrink(removal.pair, removal.third)
        for gon in removal.pair:
            del self.galaxy_of[gon]
        self._survey()

    def removals(self) -> list[Removal]:
        if self._removals is None:
            self._removals = [
                removal for galaxy in self.galaxies for removal in self._removals_from(galaxy)
            ]
        return self._removals

    def yield_of(self, gon: int) -> int:
        """What a ship mines there: 1 for a field, and 1 for each side where its belt meets another."""
        sides = self.gons[gon].asteroid_sides
        if not sides:
            return 0
        across = self.galaxy_of[gon].across(gon)
        return 1 + sum(
            across[side][1] in self.gons[across[side][0]].asteroid_sides for side in sides
        )

    def _removals_from(self, galaxy: Galaxy) -> list[Removal]:
        if galaxy.is_flat:
            front, back = galaxy.faces
            return [Removal((front, back), None)]
        kind = {gon: self.gons[gon].kind for gon in galaxy.faces}
        ordinary = {gon for gon in kind if kind[gon] not in ("warp", "station")}
        possible = [
            Removal((a, b), sum(tip) - a - b)
            for tip in galaxy.tips()
            for a, b in combinations(tip, 2)
            if "warp" not in (kind[a], kind[b])
        ]
        in_order = [r for r in possible if ordinary.issuperset(r.pair) or ordinary.issubset(r.pair)]
        return in_order or (possible if self.frees_stations else [])

    def _survey(self) -> None:
        gons = self.gons
        self.gates = [gon for gon in self.galaxy_of if gons[gon].kind == "warp"]
        self.stations = [gon for gon in self.galaxy_of if gons[gon].kind == "station"]
        self.fields = {
            gon: self.yield_of(gon) for gon in self.galaxy_of if gons[gon].asteroid_sides
        }
        self.neighbours = {
            gon: {other for other, _ in home.across(gon)} for gon, home in self.galaxy_of.items()
        }
        for gate in self.gates:
            self.neighbours[gate].update(other for other in self.gates if other != gate)
        self._removals: list[Removal] | None = None
