"""The cut sheets of tokens, ships, reference cards and the track.

Rows are laid out by their sizes and drawn afterwards, so that sheets can be counted quickly.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from typing import NamedTuple

from ....generator.entagon import Deck
from ....generator.entagon.tokens import TOKENS
from ....print import Page
from ....print.cuts import shared_cuts
from ....print.page import Group, Shape, placed
from ....print.shapes import blend, marked, polygon
from ...i18n import tr, translatable
from ...style import GOLD, WHITE, Sheet
from ..art.brush import SPACE
from ..art.grounds import box_ground, card_ground
from ..art.reference_card import CARD_WIDTH_MM, card_body, reference_card
from ..art.ships import SHIP_MM, SHIPS, Ship
from ..art.tabs import ship_with_stem, size_with_stem
from ..art.tokens import TOKEN_GROUNDS, TOKEN_KINDS, TOKEN_MM, token
from ..art.track import TRACK_SIZE, marker, track
from ..kit import Kit
from .bounds import Bounds
from .cut_sheet import CutSheet, one_sided
from .kinds import cut_sheet_for
from .outlines import cut_guides, has_outlines, with_outline_advice

TOKEN_SIZE = complex(TOKEN_MM, TOKEN_MM)
GAP_MM = 3.0  # between rows of different kinds
BESIDE_BAND_MM = 0.5
ROUNDING_MM = 1e-6  # a card may be exactly as high as its room
SHIP_ROW_MM = 2.15 * SHIP_MM  # high
SHIP_STEP_MM = 3 * SHIP_MM  # wide, where there is room
NARROWEST_SHIP_STEP_MM = 2.35 * SHIP_MM
SHIP_GROUND_TINT = 0.75

WITH_SHIPS = translatable("Tokens, ships and cards, sheet {number} of {total}")
WITHOUT_SHIPS = translatable("Tokens and cards, sheet {number} of {total}")

Piece = Callable[[], Group]  # draws it, with the origin at its top left


class _Row(NamedTuple):
    """Pieces side by side, hanging from the origin. Rows of one kind touch, and share cuts."""

    kind: str
    height: float
    draw: Callable[[], list[Shape]]
    outlines: list[Bounds]  # of the pieces that share their cuts


class _PlacedRow(NamedTuple):
    row: _Row
    top_left: complex


def token_pages(deck: Deck, sheet: Sheet, kit: Kit, files: Iterable[int] = ()) -> list[Page]:
    """All tokens and ships, and a card for each ship. Each sheet names the next of `files`."""
    files = iter(files)
    cut_sheet = cut_sheet_for(sheet, kit)
    sheets = _lay_out(deck, cut_sheet)
    method = kit.build.method
    heading = WITHOUT_SHIPS if method.plastic else WITH_SHIPS
    advice = tr("Glue to card, and cut out.")
    if method.tab or kit.machine.is_machine:
        advice = tr("Cut along the solid lines.")
    advice = with_outline_advice(advice, kit)
    pages: list[Page] = []
    for number, rows in enumerate(sheets, 1):
        name = tr(heading, number=number, total=len(sheets))
        page = cut_sheet.page(_drawn(rows, kit), name, advice, file=next(files, 0))
        pages += one_sided(page, kit)
    return pages


def count_token_sheets(deck: Deck, sheet: Sheet, kit: Kit) -> int:
    """How many sheets of paper `token_pages` fills. Nothing is drawn."""
    return len(_lay_out(deck, cut_sheet_for(sheet, kit)))


def piece_sizes(deck: Deck, sheet: Sheet, kit: Kit) -> dict[str, list[complex]]:
    """The width and height of each rectangular piece, by its kind. Nothing is drawn."""
    sizes: dict[str, list[complex]] = {}
    for rows in _lay_out(deck, cut_sheet_for(sheet, kit)):
        for row, _ in rows:
            sizes.setdefault(row.kind, []).extend(complex(o.width, o.height) for o in row.outlines)
    return sizes


def _lay_out(deck: Deck, cut_sheet: CutSheet) -> list[list[_PlacedRow]]:
    """The rows on each sheet."""
    left, first_top, right, lowest = cut_sheet.for_rows
    width = right - left - BESIDE_BAND_MM
    rows = [
        *_token_rows(cut_sheet.kit, width),
        *_ship_rows(cut_sheet.kit, width),
        *_card_rows(deck, cut_sheet, complex(width, lowest - first_top)),
    ]
    sheets: list[list[_PlacedRow]] = [[]]
    top = first_top
    kind_above = rows[0].kind
    for row in rows:
        if row.kind != kind_above:
            top += GAP_MM
        if top + row.height > lowest + ROUNDING_MM:
            sheets.append([])
            top = first_top
        sheets[-1].append(_PlacedRow(row, complex(left, top)))
        top += row.height
        kind_above = row.kind
    return sheets


def _drawn(rows: list[_PlacedRow], kit: Kit) -> list[Shape]:
    shapes: list[Shape] = []
    outlines = []
    for row, top_left in rows:
        shapes += placed(row.draw(), top_left)
        for outline in row.outlines:
            own = outline.grown((kit.cut_width - kit.spacing) / 2)
            outlines.append([corner + top_left for corner in own.corners])
    shapes += (guide for outline in outlines for guide in cut_guides(outline, kit))
    if not kit.shares_cuts:
        return [*shapes, *(marked("cut", polygon(outline)) for outline in outlines)]
    return [*shapes, *shared_cuts(outlines)]


def _token_rows(kit: Kit, width: float) -> Iterator[_Row]:
    pieces: list[Piece] = []
    for kind in TOKEN_KINDS:
        for value, count in TOKENS.items():
            drawn_once = cache(partial(_token, kind, value, kit))
            pieces += [drawn_once] * count
    if rounds := kit.rule_set.last_rounds:
        first, pieces = _track_row(rounds, [partial(_marker, kit), *pieces], kit, width)
        yield first
    yield from _grid("tokens", pieces, TOKEN_SIZE, kit.spacing, width)


def _track_row(
    rounds: int, tokens: list[Piece], kit: Kit, width: float
) -> tuple[_Row, list[Piece]]:
    """The track with two rows of `tokens` beside it, and the tokens that are left."""
    gap = kit.spacing
    size = complex(min(TRACK_SIZE.real, width - gap), TRACK_SIZE.imag + gap)

    def piece() -> Group:
        ground = box_ground(SPACE, size, kit.bleed_width, kit.brush)
        return Group((*ground, track(rounds, kit.brush, size)))

    (own,) = _grid("tokens", [piece], size, gap, width)
    left = size.real + gap
    count = 2 * int((width - left) / (TOKEN_MM + gap))
    others = _grid("tokens", tokens[:count], TOKEN_SIZE, gap, width - left)
    parts = [(own, 0j), *((row, complex(left, k * row.height)) for k, row in enumerate(others))]
    outlines = [
        Bounds(each.left + at.real, each.top + at.imag, each.right + at.real, each.bottom + at.imag)
        for row, at in parts
        for each in row.outlines
    ]

    def draw() -> list[Shape]:
        return [shape for row, at in parts for shape in placed(row.draw(), at)]

    return _Row("tokens", own.height, draw, outlines), tokens[count:]


def _marker(kit: Kit) -> Group:
    ground = box_ground(GOLD, TOKEN_SIZE, kit.bleed_width, kit.brush)
    return Group((*ground, *placed(marker(kit.brush), TOKEN_SIZE / 2)), classes="marker")


def _token(kind: str, value: int, kit: Kit) -> Group:
    art = box_ground(TOKEN_GROUNDS[kind], TOKEN_SIZE, kit.bleed_width, kit.brush)
    art += placed(token(kind, value, kit.brush), TOKEN_SIZE / 2)
    return Group(tuple(art), classes=f"token {kind} worth-{value}")


def _ship_rows(kit: Kit, width: float) -> Iterator[_Row]:
    """All ships, so that any number of players can choose. A 3D printer makes its own."""
    method = kit.build.method
    if method.tab:
        pieces: list[Piece] = [partial(_stemmed, ship, kit) for ship in SHIPS]
        yield from _grid("ships", pieces, size_with_stem(method), kit.spacing, width)
    elif not method.plastic:
        # A plate grows until the tape over its magnet can stick down all round.
        needed = method.patch_radius if method.discs else 0
        scaled = [(ship, max(1, needed / ship.plate.inradius)) for ship in SHIPS]
        largest = max(scale for _, scale in scaled)
        bleeds = 2 * kit.bleed_width
        per_row = max(1, int(width / (NARROWEST_SHIP_STEP_MM * largest + bleeds)))
        step = min(width / min(per_row, len(SHIPS)), SHIP_STEP_MM * largest + bleeds)
        for first in range(0, len(SHIPS), per_row):
            draw = partial(_plates, scaled[first : first + per_row], step, kit)
            yield _Row("ships", SHIP_ROW_MM * largest + bleeds, draw, outlines=[])


def _stemmed(ship: Ship, kit: Kit) -> Group:
    method, bleed = kit.build.method, kit.bleed_width
    tint = blend(ship.colour, WHITE, SHIP_GROUND_TINT)
    piece = ship_with_stem(ship, method, kit.brush, bleed)
    ground = box_ground(tint, size_with_stem(method), bleed, kit.brush)
    return piece._replace(shapes=(*ground, *piece.shapes))


def _plates(ships: list[tuple[Ship, float]], step: float, kit: Kit) -> list[Shape]:
    """Each ship at its scale, with a cut of its own."""
    shapes: list[Shape] = []
    for column, (ship, scale) in enumerate(ships):
        centre = complex(step * (column + 0.5), SHIP_MM * scale * ship.plate.headroom)
        plate = ship.with_cut(kit.brush, scale, kit.cut_width, kit.bleed_width, has_outlines(kit))
        shapes += placed(plate, centre + 1j * kit.bleed_width)
    return shapes


def _card_rows(deck: Deck, cut_sheet: CutSheet, room: complex) -> Iterator[_Row]:
    """On narrow paper the cards are narrower and higher, within the width and height `room`."""
    sheet, kit = cut_sheet.sheet, cut_sheet.kit
    width = min(CARD_WIDTH_MM, room.real - kit.spacing)
    seats = range(deck.players if kit.build.method.plastic else len(SHIPS))
    highest = room.imag - kit.spacing
    with cut_sheet.legible():
        height = card_body(0, width, highest, kit).height

    def card(seat: int) -> Group:
        ground = card_ground(SHIPS[seat].colour, complex(width, height), kit.bleed_width, kit.brush)
        with cut_sheet.legible():
            body = card_body(seat, width, highest, kit)
            return Group((*ground, *reference_card(seat, sheet, kit.brush, body)), classes="card")

    pieces: list[Piece] = [partial(card, seat) for seat in seats]
    return _grid("cards", pieces, complex(width, height), kit.spacing, room.real)


def _grid(
    kind: str, pieces: list[Piece], size: complex, gap: float, width: float
) -> Iterator[_Row]:
    """Rows of `pieces` that are all of one `size`, `gap` apart."""
    step = size.real + gap
    height = size.imag + gap
    per_row = max(1, int(width / step))

    def draw(in_row: list[Piece]) -> list[Shape]:
        shapes: list[Shape] = []
        for column, piece in enumerate(in_row):
            shapes += placed([piece()], complex(column * step + gap / 2, gap / 2))
        return shapes

    for first in range(0, len(pieces), per_row):
        in_row = pieces[first : first + per_row]
        columns = range(len(in_row))
        outlines = [Bounds(column * step, 0, (column + 1) * step, height) for column in columns]
        yield _Row(kind, height, partial(draw, in_row), outlines)
