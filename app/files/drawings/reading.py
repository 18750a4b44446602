"""The two ways to read a drawing. Each loads its geometry only when it is called."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from ....generator.errors import Problem
from ...errors import refused
from .limits import DrawingError

if TYPE_CHECKING:
    from ....generator.entanglement.outline import Outline
    from .document import Document
    from .figures import Picture


class Strokes(NamedTuple):
    """The pen's centre lines, with x right and y down, and any warnings about them."""

    strokes: tuple[tuple[complex, ...], ...]  # a closed one repeats its first point
    doubts: tuple[Problem, ...]


def read_strokes(data: bytes, name: str, option: str = "from") -> Strokes:
    """The lines drawn in the SVG file `name`, whose content is `data`."""
    with refusing(name, option):
        _, picture = _parsed(data)
        from .strokes import strokes_in

        strokes, doubts = strokes_in(picture)
    return Strokes(strokes, tuple(Problem(option, *doubt, name=name) for doubt in doubts))


def read_outline(data: bytes, name: str, option: str = "shape") -> Outline:
    """The silhouette that a person sees in the SVG file `name`, whose content is `data`."""
    with refusing(name, option):
        document, picture = _parsed(data)
        from ....generator.entanglement.outline import Outline
        from .silhouette import silhouette_of

        return Outline.around(silhouette_of(document, picture))


def _parsed(data: bytes) -> tuple[Document, Picture]:
    """A file that is past a limit is refused here, before any geometry is loaded."""
    from .document import parse
    from .figures import picture_in

    document = parse(data)
    return document, picture_in(document)


@contextmanager
def refusing(name: str, option: str) -> Iterator[None]:
    """Within it, a `DrawingError` becomes a refusal of the file `name`."""
    try:
        yield
    except DrawingError as error:
        values = {"name": name, **error.values}
        raise refused(option, error.cause, error.way_out, code=error.code, **values) from None
