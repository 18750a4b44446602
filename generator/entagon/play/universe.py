"""All galaxies on the table: what neighbours what, what fields yield, and what may be removed."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from ..gon import Gon
from .galaxy import Galaxy


class Placing(NamedTuple):
    """Two gons from a hand, added under a lifted gon or as a new galaxy."""

    gons: tuple[int, int]
    lifted: int | None  # None for a new flat galaxy
    hinge: int = 0  # the side of the lifted gon that stays joined
    turns: tuple[int, int] = (0, 0)  # of each new gon, in thirds


class Removal(NamedTuple):
    """Two gons taken from a galaxy."""

    pair: tuple[int, int]
    third: int | None  # closes the hole; None if a flat galaxy goes whole


class Universe:
    """The galaxies in play. Gons are known by their index in `gons`."""

    def __init__(self, gons: Sequence[Gon], frees_stations: bool = True) -> None:
        """`frees_stations` is our ruling for a galaxy that could not shrink otherwise."""
        self.gons = gons
        self.frees_stations = frees_stations
        self.galaxies: list[Galaxy] = []
        self.galaxy_of: dict[int, Galaxy] = {}
        self._survey()

    def place(self, placing: Placing) -> None:
        """Carry out `placing`, without asking whether it is allowed."""
        if placing.lifted is None:
            galaxy = Galaxy(*placing.gons, placing.turns[1])
            self.galaxies.append(galaxy)
        else:
            galaxy = self.galaxy_of[placing.lifted]
            galaxy.grow(placing.lifted, placing.hinge, placing.gons, placing.turns)
        self.galaxy_of |= dict.fromkeys(placing.gons, galaxy)
        self._survey()

    def allows(self, placing: Placing) -> bool:
        """Whether the gons may go there: with a warp gate as a new galaxy, else where they fit."""
        if any(self.gons[gon].kind == "warp" for gon in placing.gons):
            return placing.lifted is None
        if placing.lifted not in self.galaxy_of:
            return False
        return self.galaxy_of[placing.lifted].has_room_over(placing.lifted)

    def remove(self, removal: Removal) -> None:
        """Carry out one of `removals()`."""
        galaxy = self.galaxy_of[removal.pair[0]]
        if removal.third is None:
            self.galaxies.remove(galaxy)
        else:
            galaxy.shrink(removal.pair, removal.third)
        for gon in removal.pair:
            del self.galaxy_of[gon]
        self._survey()

    def removals(self) -> list[Removal]:
        """Every pair that the order of removal lets go now."""
        if self._removals is None:
            self._removals = [
                removal for galaxy in self.galaxies for removal in self._removals_from(galaxy)
            ]
        return self._removals

    def yield_of(self, gon: int) -> int:
        """What a ship mines there: 1 for a field, and 1 for each belt that meets its own."""
        sides = self.gons[gon].asteroid_sides
        if not sides:
            return 0
        across = self.galaxy_of[gon].across(gon)
        mined = 1
        for side in sides:
            neighbour, its_side = across[side]
            if its_side in self.gons[neighbour].asteroid_sides:
                mined += 1
        return mined

    def _removals_from(self, galaxy: Galaxy) -> list[Removal]:
        if galaxy.is_flat:
            front, back = galaxy.faces
            return [Removal((front, back), None)]
        kind = {gon: self.gons[gon].kind for gon in galaxy.faces}
        ordinary = {gon for gon in kind if kind[gon] not in ("warp", "station")}
        possible = [
            Removal((a, b), third=sum(tip) - a - b)
            for tip in galaxy.tips()
            for a, b in combinations(tip, 2)
            if "warp" not in (kind[a], kind[b])
        ]
        in_order = [
            removal
            for removal in possible
            if ordinary.issuperset(removal.pair) or ordinary.issubset(removal.pair)
        ]
        if not in_order and self.frees_stations:
            return possible
        return in_order

    def _survey(self) -> None:
        """Work out afresh all that follows from the galaxies' shapes."""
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
