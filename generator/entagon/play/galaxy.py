"""A galaxy: a closed solid whose faces are gons, known here by their index in the deck."""

from __future__ import annotations

import math

from .solid import ALWAYS_OVERLAP, NEVER_OVERLAP, TOUCHING, Vector, apex, centre, overlap

Face = tuple[int, int, int]  # corners; a gon's side k runs from corner k to corner k + 1
Side = tuple[int, int]  # a gon, and the number of one of its sides

FEWEST_IN_THE_WAY = 5  # tetrahedra, which then stand round one edge


class Galaxy:
    """A heap of tetrahedra with sides of 1. It never changes: `grown` and `shrunk` give another."""

    def __init__(self, front: int, back: int, turn: int = 0) -> None:
        """A flat galaxy: two gons back to back, the second turned by `turn` thirds."""
        self.points: list[Vector] = [(0, 0, 0), (1, 0, 0), (0.5, math.sqrt(3) / 2, 0)]
        self.faces: dict[int, Face] = {}
        self.along: dict[tuple[int, int], Side] = {}  # by the two corners that a side runs between
        self.cells: dict[frozenset[int], Vector] = {}  # the tetrahedra inside, with their centres
        self.tips: dict[int, Face] = {}  # the three gons at each corner where only three meet
        self._room: dict[int, bool] = {}
        self._lay(front, (0, 1, 2), 0)
        self._lay(back, (1, 0, 2), turn)

    @property
    def is_flat(self) -> bool:
        """Whether it is only two gons, back to back."""
        return len(self.faces) == 2

    def across(self, gon: int) -> list[Side]:
        """For each side of `gon`, the neighbour there and that one's side."""
        a, b, c = self.faces[gon]
        along = self.along
        return [along[b, a], along[c, b], along[a, c]]

    def has_room_over(self, gon: int) -> bool:
        """Whether a placing on `gon` would stay clear of the rest of the solid."""
        if len(self.cells) < FEWEST_IN_THE_WAY:
            return True
        if gon not in self._room:
            self._room[gon] = self._is_clear_over(gon)
        return self._room[gon]

    def grown(
        self, lifted: int, hinge: int, gons: tuple[int, int], turns: tuple[int, int]
    ) -> Galaxy:
        """With `lifted` swung up on its side `hinge`, and the hole closed by `gons`.

        Each of those is turned by its number of thirds in `turns`.
        """
        larger = self._copy()
        larger._grow(lifted, hinge, gons, turns)
        return larger

    def shrunk(self, pair: tuple[int, int], third: int) -> Galaxy:
        """Without `pair` from a tip, and with `third` swung down on its far side."""
        smaller = self._copy()
        smaller._shrink(pair, third)
        return smaller

    def _copy(self) -> Galaxy:
        twin = object.__new__(Galaxy)
        twin.points = self.points.copy()
        twin.faces = self.faces.copy()
        twin.along = self.along.copy()
        twin.cells = self.cells.copy()
        twin.tips = self.tips.copy()
        twin._room = {}
        return twin

    def _is_clear_over(self, gon: int) -> bool:
        base = [self.points[corner] for corner in self.faces[gon]]
        new = [*base, apex(*base)]
        middle = centre(new)
        for corners, other in self.cells.items():
            distance = math.dist(middle, other)
            if distance < ALWAYS_OVERLAP - TOUCHING:
                return False
            # Cells that share a side fan out round it. Only the sixth runs into the first, and
            # that was caught above.
            close = distance < NEVER_OVERLAP and len(corners.intersection(self.faces[gon])) < 2
            if close and overlap(new, [self.points[corner] for corner in corners]):
                return False
        return True

    def _grow(self, lifted: int, hinge: int, gons: tuple[int, int], turns: tuple[int, int]) -> None:
        face = self._lift(lifted)
        a, b, c = face[hinge:] + face[:hinge]
        tip = len(self.points)
        self.points.append(apex(self.points[a], self.points[b], self.points[c]))
        cell = (a, b, c, tip)
        self.cells[frozenset(cell)] = centre([self.points[corner] for corner in cell])
        self._lay(lifted, (a, b, tip), hinge)
        self._lay(gons[0], (b, c, tip), turns[0])
        self._lay(gons[1], (c, a, tip), turns[1])
        self._note_tips((a, b), (b, c), (c, a), (tip, a))

    def _shrink(self, pair: tuple[int, int], third: int) -> None:
        first, second, face = (self._lift(gon) for gon in (*pair, third))
        (tip,) = set(first) & set(second) & set(face)
        (base,) = set(first) - set(face)
        del self.cells[frozenset((*face, base))]
        a, b, c = (base if corner == tip else corner for corner in face)
        self._lay(third, (a, b, c), 0)
        del self.tips[tip]
        self._note_tips((a, b), (b, c), (c, a))

    def _note_tips(self, *sides: tuple[int, int]) -> None:
        """Walk round the corner at which each of `sides` begins, for three gons."""
        along, faces = self.along, self.faces
        for corner, start in sides:
            first, side = along[corner, start]
            second, side = along[corner, faces[first][side - 1]]
            third, side = along[corner, faces[second][side - 1]]
            if faces[third][side - 1] == start:
                low, middle, high = sorted((first, second, third))
                self.tips[corner] = low, middle, high
            elif corner in self.tips:
                del self.tips[corner]

    def _lay(self, gon: int, face: Face, first_side: int) -> None:
        """Put `gon` on `face`, with its side `first_side` along the first two corners."""
        a, b, c = face[-first_side], face[1 - first_side], face[2 - first_side]
        self.faces[gon] = a, b, c
        self.along[a, b] = gon, 0
        self.along[b, c] = gon, 1
        self.along[c, a] = gon, 2

    def _lift(self, gon: int) -> Face:
        a, b, c = self.faces.pop(gon)
        del self.along[a, b], self.along[b, c], self.along[c, a]
        return a, b, c
