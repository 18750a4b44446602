"""The rulebook's example: the first turns of a game, as the engine plays them."""

from __future__ import annotations

from ....generator.entagon.play.example import DECK, SHOWN, Turn, first_turns
from ....generator.entagon.play.moves import Flight, Placing
from ....print.page import placed
from ...flow import column_width, columns_that_fit, grid, heading, numbered, prose, stack
from ...i18n import tr
from ...typeset import Block
from ..art.brush import Brush
from ..art.galaxy import galaxy_picture
from ..art.posing import best_viewpoint
from ..art.scene import ship_marker
from ..art.tokens import token
from ..art.viewpoint import Viewpoint
from ..kit import Kit

ACROSS = 3  # at most
CAPTION_EMS = 12  # the narrowest column for a caption
SIDE_MM = 28  # at most
GALAXIES_HEIGHT_MM = 40

# Each player's ship and tokens.
HOLDINGS_LEVEL_MM = 44
SHIP_RADIUS_MM = 3.0
NEXT_TOKEN = 7.5
TOKEN_SCALE = 0.42


def example(kit: Kit) -> list[Block]:
    """A heading, and rows of pictures with their captions."""
    turns = first_turns(kit.rules)
    view = best_viewpoint(turns[0].after.universe.galaxies[0], SHOWN)
    across = columns_that_fit(ACROSS, CAPTION_EMS)
    width = column_width(across)
    cells = [
        stack(
            _picture(turn, view, width, kit.brush),
            numbered(number, prose(_caption(turn), width=width - 8)),
            gap=1,
        )
        for number, turn in enumerate(turns, 1)
    ]
    first, *rows = grid(cells, across)
    lead = tr(
        "Player 1 has the round ship, and Player 2 the square one. The pictures show each turn's "
        "end, with their tokens."
    )
    return [stack(heading(tr("The first turns of a game")), prose(lead), first), *rows]


def _caption(turn: Turn) -> str:
    before, (move, *landings), after = turn
    seat = before.seat
    player = seat + 1
    if isinstance(move, Placing) and move.lifted is None:
        text = tr(
            "Player {player} *places* a warp gate and another gon: a flat galaxy.", player=player
        )
    elif isinstance(move, Placing):
        text = tr(
            "Player {player} *places* two fields, turned so that their belts meet.", player=player
        )
    elif landings:
        text = tr(
            "Player {player} moves onto the other ship: a *clash,* so no mining. The rival puts "
            "Player {player}'s ship back where it was, and is put aside in turn.",
            player=player,
        )
    elif isinstance(move, Flight) and move.to in after.universe.stations:
        text = tr(
            "Player {player} moves to the *station,* and turns {energy} raw material into {energy} "
            "energy.",
            player=player,
            energy=after.energy[seat] - before.energy[seat],
        )
    else:
        mined = after.raw[seat] - before.raw[seat]
        text = tr("Player {player} moves to a field, and *mines* {raw}.", player=player, raw=mined)
    if before.must_place:
        text = " ".join((text, tr("With three gons in hand, placing was a must.")))
    if len(after.stack) < len(before.stack):
        text = " ".join((text, tr("Player {player} then draws.", player=player)))
    return text


def _picture(turn: Turn, view: Viewpoint, width: float, brush: Brush) -> Block:
    """The galaxies, over each player's ship and tokens."""
    game = turn.after
    shapes = galaxy_picture(
        DECK,
        game.universe.galaxies,
        brush,
        width,
        GALAXIES_HEIGHT_MM,
        ships=game.ships,
        viewpoint=view,
        longest_side=SIDE_MM,
    ).block.shapes
    for seat in range(DECK.players):
        at = complex(SHIP_RADIUS_MM + seat * width / DECK.players, HOLDINGS_LEVEL_MM)
        shapes += ship_marker(seat, at, SHIP_RADIUS_MM, brush)
        held = ["raw"] * game.raw[seat] + ["energy"] * game.energy[seat]
        for place, kind in enumerate(held, 1):
            shapes += placed(token(kind, 1, brush), at + place * NEXT_TOKEN, TOKEN_SCALE)
    return Block(shapes, HOLDINGS_LEVEL_MM + SHIP_RADIUS_MM + 1.5)
