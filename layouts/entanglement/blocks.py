"""A board or a position as a block: as large as its room allows, for a page to place.

A block's `width` and `height` are those of the curve's frame. Marks on the outline reach a few
millimetres beyond it, so leave a border.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...generator.entanglement import Board, Game, Segment
from ...print.checks import require
from ...print.page import Group, Shape, placed
from ..flow import page_scale, prose
from ..style import SMALL, Sheet
from ..typeset import Block, legible
from . import drawing

SAME_SIZE = 1e-12  # a board that was fitted before is not scaled again for its rounding error
PICTURE_BORDER_MM = 2  # on paper, round a small board, for the marks on its outline


def scaled_to_fit(board: Board, width: float, height: float) -> Board:
    """`board` at the largest size that fits `width` by `height` mm, legible or not."""
    require(drawing.undrawable("board", board))
    factor = min(width / board.width, height / board.height)
    return board if math.isclose(factor, 1, rel_tol=SAME_SIZE) else board.scaled(factor)


def turned(board: Board) -> Board:
    """`board` after a quarter turn clockwise."""

    def turned_segment(segment: Segment) -> Segment:
        cubics = [[board.height + 1j * point for point in cubic] for cubic in segment.cubics]
        return replace(segment, cubics=cubics)

    segments = tuple(map(turned_segment, board.segments))
    return replace(board, width=board.height, height=board.width, segments=segments, outline=None)


def board_block(
    board: Board,
    width: float,
    height: float,
    *,
    labels: bool = False,
    dotted: bool = False,
) -> Block:
    """A board to play on: its curve, nodes and starts, and with `labels` its segment numbers."""
    board = scaled_to_fit(board, width, height)
    shapes = [
        *_backdrop(board, dotted),
        drawing.curve(board, "curve", dotted),
        drawing.nodes(board),
    ]
    if labels:
        shapes += drawing.segment_numbers(board)
    shapes += drawing.starts(board)
    return Block(shapes, board.height, board.width)


def _backdrop(board: Board, is_black: bool) -> list[Shape]:
    """The picture behind a board that fills a shape; nothing for any other board."""
    if not board.outline:
        return []
    from .silhouettes import silhouette

    shapes = silhouette(board.outline, is_black)
    if is_black:  # a solid line that touched the dotted one would pass for a move
        shapes = [*shapes, drawing.halo(board)]
    return [Group(tuple(shapes), classes="silhouette")]


def position_block(
    game: Game,
    width: float,
    height: float,
    *,
    reader: int = 0,
    numbered_after: int | None = None,
    offers: Mapping[str, int] | None = None,
    id: str | None = None,
    dotted: bool = False,
    pawns: bool = False,
) -> Block:
    """A game as it stands, with the seat `reader` in the first seat's colours.

    The moves after the first `numbered_after` are numbered in turn. `offers` puts a letter on
    each of some segments. With an `id`, the shapes are one group. With `pawns`, the seats'
    marks have no numbers, which a reader could take for those of moves.
    """
    game = replace(game, board=scaled_to_fit(game.board, width, height))
    shapes = drawing.position(game, reader, dotted, pawns)
    if numbered_after is not None:
        shapes += drawing.move_numbers(game, numbered_after, reader)
    if offers:
        shapes += drawing.offer_letters(game.board, offers)
    if id:
        shapes = [Group(tuple(shapes), id=id)]
    return Block(list(shapes), game.board.height, game.board.width)


def booklet_position(game: Game, width: float, height: float, sheet: Sheet, **style: Any) -> Block:
    """A `position_block` in a booklet's units, with the pens and type that suit `sheet`."""
    shrinkage = booklet_shrinkage(sheet)
    with legible(sheet.paper):
        room = width * shrinkage, height * shrinkage
        picture = position_block(game, *room, dotted=sheet.is_black, **style)
    return unshrunk(picture, sheet)


def booklet_shrinkage(sheet: Sheet) -> float:
    """The factor by which small paper shrinks a booklet's page; 1 on large paper."""
    return min(1, page_scale(sheet))


def unshrunk(picture: Block, sheet: Sheet) -> Block:
    """`picture` enlarged for a booklet's page, so that small paper doesn't thin its lines."""
    factor = 1 / booklet_shrinkage(sheet)
    return Block(placed(picture.shapes, 0, factor), picture.height * factor, picture.width * factor)


def captioned_position(game: Game, text: str, width: float, sheet: Sheet, **style: Any) -> Block:
    """A `booklet_position` in the middle of a column of `width`, with `text` under it."""
    border = PICTURE_BORDER_MM / booklet_shrinkage(sheet)
    side = width - 2 * border
    picture = booklet_position(game, side, side, sheet, **style)
    caption = prose(text, width=width, size=SMALL)
    caption_top = picture.height + 2 * border
    shapes = [
        *placed(picture.shapes, complex((width - picture.width) / 2, border)),
        *placed(caption.shapes, 1j * caption_top),
    ]
    return Block(shapes, caption_top + caption.height)
