"""Art as the lines that can be seen in it, for a format that has no fills to hide the others."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

import shapely

from .flat import (
    Flat,
    Points,
    area_and_edges,
    flat_art,
    line_strings,
    ordered_parts,
    points_of,
    stroked_area,
)
from .page import Shape

PAPER = "#ffffff"
FAINT = 24  # of 255: an edge between colours this close is shading, and no line
COVERING_PEN_MM = 0.5  # a finer line hides too little to matter
NEAR_MM = 0.01  # a line this close to an edge lies on it
STRAIGHT_MM = 1e-4
SHORTEST_MM = 0.05  # a shorter remnant of a line would be a speck


class _Cover:
    """An area of one colour. `height` is its place in the order of painting."""

    def __init__(self, height: int, colour: str, area: Any) -> None:
        self.height, self.colour, self.area = height, colour, area

    @cached_property
    def with_edge(self) -> Any:
        """A line along its edge is hidden, so that an edge that two shapes share is drawn once."""
        return self._grown(NEAR_MM)

    @cached_property
    def without_edge(self) -> Any:
        """A line along its edge has what lies outside for its ground."""
        return self._grown(-NEAR_MM)

    def _grown(self, by: float) -> Any:
        area = shapely.buffer(self.area, by, join_style="mitre")
        shapely.prepare(area)
        return area


def visible_lines(shapes: Iterable[Shape]) -> Iterator[Points]:
    """Each stroke's middle and each fill's edge, where it shows against its ground."""
    covers: list[_Cover] = []
    lines: list[Points] = []
    owners: list[tuple[int, Flat]] = []
    for height, flat in enumerate(flat_art(shapes)):
        own = flat.lines
        if flat.fill and not flat.is_text:
            area, edges = area_and_edges(own)
            covers.append(_Cover(height, flat.fill, area))
            own = own if flat.stroke else edges
        if flat.stroke and flat.width >= COVERING_PEN_MM:
            covers.append(_Cover(height, flat.stroke, stroked_area(own, flat.width)))
        lines += own
        owners += [(height, flat)] * len(own)
    if not lines:
        return
    strings = line_strings(lines)
    nearby: dict[int, list[_Cover]] = defaultdict(list)
    if covers:
        areas = [cover.area for cover in covers]
        pairs = shapely.STRtree(strings).query(areas, "dwithin", NEAR_MM)
        for cover, line in pairs.T.tolist():
            nearby[line].append(covers[cover])
    for index, (height, flat) in enumerate(owners):
        whole = shown = strings[index]
        if not flat.is_text:
            below = [cover for cover in nearby[index] if cover.height < height]
            shown = _standing_out(whole, flat, below)
        for cover in nearby[index]:
            if shown is not None and cover.height > height:
                shown = _outside(shown, cover.with_edge)
        if shown is whole:
            yield lines[index]
        elif shown is not None:
            # Cutting leaves needless points along straight lines, and others on each system.
            parts = ordered_parts(shapely.simplify(shapely.line_merge(shown), STRAIGHT_MM))
            yield from points_of(parts[shapely.length(parts) >= SHORTEST_MM])


def _standing_out(line: Any, flat: Flat, below: Sequence[_Cover]) -> Any:
    """The part of `line` whose ground has another colour. White teeth show on red alone."""
    colours = [PAPER, *[cover.colour for cover in below]]
    grounds = [_shows(flat.fill, flat.stroke, colour) for colour in colours]
    if all(grounds):
        return line
    kept, rest = [], line
    for depth in range(len(below), -1, -1):
        shows = grounds[depth]
        is_settled = (not shows) not in grounds[:depth]
        if is_settled or below[depth - 1].without_edge.contains(rest):
            kept += [rest] * shows
            break
        area = below[depth - 1].without_edge
        if shows and area.intersects(rest):
            kept.append(shapely.intersection(rest, area))
        if (rest := _outside(rest, area)) is None:
            break
    if len(kept) == 1 and kept[0] is line:
        return line
    parts = [part for part in shapely.get_parts(kept) if part.length] if kept else []
    return shapely.multilinestrings(parts) if parts else None


def _outside(line: Any, area: Any) -> Any:
    """`line` itself if `area` misses it, and None if nothing is left."""
    if not shapely.intersects(area, line):
        return line
    if shapely.contains(area, line):
        return None
    rest = shapely.difference(line, area)
    return None if rest.is_empty else rest


@lru_cache(maxsize=8192)
def _shows(fill: str | None, stroke: str | None, ground: str) -> bool:
    return any(_differ(colour, ground) for colour in (fill, stroke) if colour)


def _differ(first: str, second: str) -> bool:
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return any(abs(a - b) > FAINT for a, b in pairs)
