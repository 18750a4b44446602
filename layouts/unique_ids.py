"""Keeps the ids of shapes unique when several pages are put on one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from ..print.page import Group, Moved, Path, Shape


def with_distinct_ids(parts: Sequence[Sequence[Shape]]) -> list[list[Shape]]:
    """`parts` as they are, unless some share an id. Then all get a prefix: `board-2-curve`."""
    ids = [name for part in parts for name in set(_ids(part))]
    if len(set(ids)) == len(ids):
        return [list(part) for part in parts]
    return [_prefixed(part, f"board-{number}-") for number, part in enumerate(parts, 1)]


def _ids(shapes: Iterable[Shape]) -> Iterator[str]:
    for shape in shapes:
        if isinstance(shape, Group | Path) and shape.id:
            yield shape.id
        if isinstance(shape, Group | Moved):
            yield from _ids(shape.shapes)


def _prefixed(shapes: Iterable[Shape], prefix: str) -> list[Shape]:
    renamed = []
    for shape in shapes:
        if isinstance(shape, Group | Path) and shape.id:
            shape = shape._replace(id=prefix + shape.id)
        if isinstance(shape, Group | Moved):
            shape = shape._replace(shapes=tuple(_prefixed(shape.shapes, prefix)))
        renamed.append(shape)
    return renamed
