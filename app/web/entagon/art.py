"""The pictures that we print, as SVG for the screen. Each request holds its deck."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from flask import Blueprint, Response, jsonify, request

from ....generator.entagon import Deck
from ....generator.entagon.record import deck_from_record
from ....generator.entagon.triangle import USUAL_SIDE_MM, inradius_of
from ....generator.i18n import N_
from ....layouts.entagon.art import action_icons, tokens
from ....layouts.entagon.art.back import INSET_MM
from ....layouts.entagon.art.brush import SPACE, Brush
from ....layouts.entagon.art.face import face
from ....layouts.entagon.art.scene import ship_marker
from ....layouts.entagon.art.ships import SHIP_MM, SHIPS
from ....layouts.entagon.art.triangle import triangle
from ....layouts.entagon.art.whirl import whirl
from ....layouts.style import WHITE
from ....print.page import Page, Shape, placed
from ....print.shapes import filled, polygon
from ....print.svg import svg_bytes
from ...errors import InputError, refused
from ..http import visitor
from ..jobs.queues import PICTURES
from ..jobs.tasks import Task
from ..security import limits
from ..storage.store import Store

Name = int | str  # a gon's index for its face, or a key of `PIECES`

MOST_AT_ONCE = 24  # pictures in one request, so that no deck holds a worker for long
MOST_BYTES = 50_000  # of a request; 180 gons take 12,000
MOST_KEPT_BYTES = 20 * limits.MB
SHIP_BOX_MM = 2.4 * SHIP_MM
INRADIUS_MM = inradius_of(USUAL_SIDE_MM)
BRUSH = Brush()

routes = Blueprint("entagon_art", __name__)
_kept = Store[str](MOST_KEPT_BYTES, limits.KEPT_SECONDS)


def _on_gon(shapes: Sequence[Shape]) -> Page:
    """A page that a gon just fits, with side 0 along the bottom."""
    centre = complex(USUAL_SIDE_MM / 2, 2 * INRADIUS_MM)
    return Page(USUAL_SIDE_MM, 3 * INRADIUS_MM, tuple(placed(shapes, centre)))


def _on_square(size: float, shapes: Sequence[Shape]) -> Page:
    return Page(size, size, tuple(placed(shapes, complex(size, size) / 2)))


def _back() -> Page:
    """Without the marks for magnets and tape, which differ from build to build."""
    inside = INRADIUS_MM - INSET_MM
    card, ground = polygon(triangle(INRADIUS_MM)), polygon(triangle(inside))
    return _on_gon([filled(WHITE, card), filled(SPACE, ground), *whirl(inside, BRUSH)])


def _ship(seat: int) -> Page:
    plate = SHIPS[seat].plate
    # A triangle reaches further up than down, and further than the other plates.
    radius, centre = (0.95 * SHIP_MM, 0.25j * SHIP_MM) if plate.corners == 3 else (SHIP_MM, 0)
    return _on_square(SHIP_BOX_MM, ship_marker(seat, centre, radius, BRUSH))


def _token(kind: str) -> Page:
    return _on_square(2 * tokens.RADIUS_MM, tokens.token(kind, 1, BRUSH))


def _action(action: str, seat: int = 0) -> Page:
    size = action_icons.SIZE_MM
    icon = action_icons.action_icon(action, 0, size, BRUSH, seat)
    return _on_square(size + 2 * action_icons.LINE_MM, [icon])


PIECES: dict[str, Callable[[], Page]] = {
    "back": _back,
    **{f"ship-{seat}": partial(_ship, seat) for seat in range(len(SHIPS))},
    **{f"token-{kind}": partial(_token, kind) for kind in tokens.TOKEN_KINDS},
    **{f"action-{action}": partial(_action, action) for action in action_icons.ACTIONS},
    **{f"action-move-{seat}": partial(_action, "move", seat) for seat in range(len(SHIPS))},
}


def drawn(deck: Deck, names: Sequence[Name]) -> list[str]:
    """The SVG of each. This runs in a worker."""
    return [svg_bytes(_page(deck, name)).decode() for name in names]


def _page(deck: Deck, name: Name) -> Page:
    if isinstance(name, str):
        return PIECES[name]()
    return _on_gon([face(deck, name + 1, USUAL_SIDE_MM, BRUSH)])


@routes.post("/api/entagon/art")
def _pictures() -> Response:
    """`{deck, names}` gives `{pictures}`, in the order of the names."""
    deck, names = _asked()
    found = {name: _kept.get(_key(deck, name)) for name in names}
    if missing := [name for name, picture in found.items() if picture is None]:
        task = Task(drawn, (deck, missing), limits.PICTURE_SECONDS, visitor.is_waiting())
        for name, picture in zip(missing, PICTURES.submit(task).result(), strict=True):
            _kept.put(_key(deck, name), picture, len(picture))
            found[name] = picture
    return jsonify(pictures=[found[name] for name in names])


def _key(deck: Deck, name: Name) -> Hashable:
    """All that a picture depends on."""
    return name if isinstance(name, str) else (deck.seed, name, deck.gons[name])


def _asked() -> tuple[Deck, list[Name]]:
    request.max_content_length = MOST_BYTES
    try:
        body = request.get_json()
        record, names = body["deck"], body["names"]
    except (TypeError, KeyError, RecursionError):
        raise _unreadable() from None
    if not (isinstance(record, dict) and isinstance(names, list) and len(names) <= MOST_AT_ONCE):
        raise _unreadable()
    deck = deck_from_record(record)
    known = [*range(len(deck.gons)), *PIECES]
    if not all(type(name) in (int, str) and name in known for name in names):
        raise _unreadable()
    return deck, names


def _unreadable() -> InputError:
    return refused(None, N_("kitgen can't read this request. Reload the page."))
