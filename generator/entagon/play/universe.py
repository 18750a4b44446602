"""All galaxies on the table: what neighbours what, what fields yield, and what may be removed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ..gon import Gon
from ..rules import Rules
from .galaxy import Galaxy
from .moves import Placing, Removal


class Universe:
    """The galaxies in play. It never changes: `placed` and `removed` give another.

    Gons are known by their index in `gons`.
    """

    def __init__(self, gons: Sequence[Gon], rules: Rules) -> None:
        """An empty one."""
        self.gons = gons
        self.rules = rules
        self.galaxies: tuple[Galaxy, ...] = ()
        self.gates: tuple[int, ...] = ()
        self.stations: tuple[int, ...] = ()
        self.fields: dict[int, int] = {}  # what a ship mines on each gon that has a belt
        self.neighbours: dict[int, tuple[int, ...]] = {}  # of every gon in play
        self._removals: dict[Galaxy, list[Removal]] = {}
        self._steps: dict[tuple[int, ...], dict[int, int]] = {}

    def galaxy_of(self, gon: int) -> Galaxy:
        """The one that has `gon`, which must be in play."""
        for galaxy in self.galaxies:
            if gon in galaxy.faces:
                return galaxy
        raise KeyError(gon)

    def founds_galaxy(self, gons: Iterable[int]) -> bool:
        """Whether these gons from a hand can only be placed back to back."""
        return any(self.gons[gon].kind == "warp" for gon in gons)

    def allows(self, placing: Placing) -> bool:
        """Whether the gons may go there: with a warp gate as a new galaxy, else where they fit."""
        if self.founds_galaxy(placing.gons):
            return placing.lifted is None
        if placing.lifted not in self.neighbours:
            return False
        return self.galaxy_of(placing.lifted).has_room_over(placing.lifted)

    def placed(self, placing: Placing) -> Universe:
        """After `placing`, whether it is allowed or not."""
        if placing.lifted is None:
            flat = Galaxy(*placing.gons, placing.turns[1])
            return self._with(None, flat, added=placing.gons)
        before = self.galaxy_of(placing.lifted)
        after = before.grown(placing.lifted, placing.hinge, placing.gons, placing.turns)
        return self._with(before, after, added=placing.gons)

    def removed(self, removal: Removal) -> Universe:
        """After one of the `removals`."""
        before = self.galaxy_of(removal.pair[0])
        after = None if removal.third is None else before.shrunk(removal.pair, removal.third)
        return self._with(before, after, gone=removal.pair)

    @property
    def removals(self) -> list[Removal]:
        """Every pair that the order of removal lets go now."""
        found = []
        known = self._removals
        for galaxy in self.galaxies:
            if galaxy not in known:
                known[galaxy] = self._removals_from(galaxy)
            found += known[galaxy]
        return found

    def steps_from(self, sources: tuple[int, ...]) -> dict[int, int]:
        """The moves that it takes to reach each gon from the nearest of `sources`."""
        if sources not in self._steps:
            neighbours = self.neighbours
            steps = dict.fromkeys(sources, 0)
            queue = list(sources)
            for gon in queue:
                onward = steps[gon] + 1
                for other in neighbours[gon]:
                    if other not in steps:
                        steps[other] = onward
                        queue.append(other)
            self._steps[sources] = steps
        return self._steps[sources]

    def _removals_from(self, galaxy: Galaxy) -> list[Removal]:
        if galaxy.is_flat:
            front, back = sorted(galaxy.faces)
            return [Removal((front, back), None)]
        stations = {gon for gon in self.stations if gon in galaxy.faces}
        if self.rules.protects_only_last_station:
            staying = self.gates
        else:
            has_ordinary = not stations.union(self.gates).issuperset(galaxy.faces)
            staying = self.gates + self.stations if has_ordinary else self.gates
        found = []
        for a, b, c in galaxy.tips.values():
            for first, second, third in ((a, b, c), (a, c, b), (b, c, a)):
                if first in staying or second in staying:
                    continue
                takes_last = stations and stations <= {first, second}
                if not (takes_last and self.rules.protects_only_last_station):
                    found.append(Removal((first, second), third))
        return found

    def _with(
        self,
        before: Galaxy | None,
        after: Galaxy | None,
        added: tuple[int, ...] = (),
        gone: tuple[int, ...] = (),
    ) -> Universe:
        """With one galaxy replaced. Only the gons round the change are looked at again."""
        new = Universe(self.gons, self.rules)
        others = [galaxy for galaxy in self.galaxies if galaxy is not before]
        new.galaxies = (*others, after) if after else tuple(others)
        new.gates = self._changed(self.gates, "warp", added, gone)
        new.stations = self._changed(self.stations, "station", added, gone)
        new._removals = {each: self._removals[each] for each in others if each in self._removals}
        new.fields = self.fields.copy()
        new.neighbours = self.neighbours.copy()
        for gon in gone:
            new.fields.pop(gon, None)
            del new.neighbours[gon]
        changed_in = after if added else before
        assert changed_in
        if after:
            first, second = added or gone
            touched = {other for other, _ in changed_in.across(first) + changed_in.across(second)}
            for gon in touched.difference(gone):
                new._survey(gon, after)
        if new.gates != self.gates:
            for gate in new.gates:
                new._survey(gate, new.galaxy_of(gate))
        return new

    def _survey(self, gon: int, galaxy: Galaxy) -> None:
        """Records the neighbours of `gon`, and what a ship mines there."""
        across = (left, _), (middle, _), (right, _) = galaxy.across(gon)
        near = {left, middle, right}
        if gon in self.gates:
            near.update(self.gates)
            near.remove(gon)
        self.neighbours[gon] = tuple(sorted(near))
        if sides := self.gons[gon].asteroid_sides:
            mined = 0
            for side in sides:
                neighbour, its_side = across[side]
                mined += its_side in self.gons[neighbour].asteroid_sides
            self.fields[gon] = mined

    def _changed(
        self, of_kind: tuple[int, ...], kind: str, added: tuple[int, ...], gone: tuple[int, ...]
    ) -> tuple[int, ...]:
        for gon in added:
            if self.gons[gon].kind == kind:
                of_kind += (gon,)
        for gon in gone:
            if gon in of_kind:
                of_kind = tuple([other for other in of_kind if other != gon])
        return of_kind
