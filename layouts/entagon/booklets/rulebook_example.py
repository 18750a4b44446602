"""The rulebook's example: the first turns of a game, as the engine plays them."""

from __future__ import annotations

import math

from ....generator.entagon.play.example import DECK, SHOWN, Turn, first_turns
from ....generator.entagon.play.galaxy import Galaxy
from ....generator.entagon.play.moves import Flight, Placing
from ....generator.entagon.play.solid import centre, cross, minus
from ....print.page import Shape, placed
from ....print.shapes import stroked
from ...flow import column_width, columns_that_fit, grid, heading, numbered, prose, stack
from ...i18n import tr
from ...style import WHITE
from ...typeset import Block
from ..art.face import art_in_deck
from ..art.perspective import Camera, facets, view
from ..art.ships import SHIP_MM, SHIPS
from ..art.tokens import token
from ..kit import Kit

ACROSS = 3  # at most
CAPTION_EMS = 12  # the narrowest column for a caption
SIDE_MM = 33
SOLID_AT = 20 + 27j
FLAT_GALAXY_AT = 48 + 14j
FLAT_SIDE_MM = 19
PICTURE_HEIGHT_MM = 56
SHIP_SCALE = 0.3

# Each player's ship and tokens, to the right of the solid.
HOLDINGS_AT = 43 + 40j
NEXT_PLAYER = 8.5j
NEXT_TOKEN = 7.5
TOKEN_SCALE = 0.42


def example(kit: Kit) -> list[Block]:
    """A heading, and rows of pictures with their captions."""
    turns = first_turns(kit.rules)
    arts = {
        gon: art_in_deck(DECK, gon + 1, kit.brush) for gon in turns[-1].after.universe.neighbours
    }
    camera = _facing(turns[0].after.universe.galaxies[0])
    across = columns_that_fit(ACROSS, CAPTION_EMS)
    width = column_width(across)
    cells = [
        stack(
            _picture(turn, arts, camera, kit),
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


def _facing(galaxy: Galaxy) -> Camera:
    """It sees all the gons on which something happens."""
    normals = []
    for gon in SHOWN:
        a, b, c = (galaxy.points[corner] for corner in galaxy.faces[gon])
        normals.append(cross(minus(b, a), minus(c, a)))
    x, y, z = centre(normals)
    spin = -90 - math.degrees(math.atan2(y, x))
    return Camera(spin, tilt=math.degrees(math.atan2(z, math.hypot(x, y))))


def _picture(turn: Turn, arts: dict[int, list[Shape]], camera: Camera, kit: Kit) -> Block:
    game = turn.after
    home = game.universe.galaxy_of(SHOWN[0])
    solid = facets(home, arts)
    picture = view(solid.values(), SIDE_MM, camera, closed=True)
    shapes = placed(picture.shapes, SOLID_AT)
    for galaxy in game.universe.galaxies:
        if galaxy is not home:
            front, back = facets(galaxy, arts).values()
            flat = [front.shifted((0, 0, 0.06)), back]
            shapes += placed(view(flat, FLAT_SIDE_MM, Camera(20, 50)).shapes, FLAT_GALAXY_AT)
    for seat, gon in enumerate(game.ships):
        assert gon is not None
        x, y, _ = camera.measures(centre(solid[gon].corners))
        ship = _ship(seat, kit)
        shapes += placed(ship, SOLID_AT + SIDE_MM * complex(x, y) - picture.middle, SHIP_SCALE)
        row = HOLDINGS_AT + seat * NEXT_PLAYER
        shapes += placed(ship, row, SHIP_SCALE)
        held = ["raw"] * game.raw[seat] + ["energy"] * game.energy[seat]
        for place, kind in enumerate(held, 1):
            shapes += placed(token(kind, 1, kit.brush), row + place * NEXT_TOKEN, TOKEN_SCALE)
    return Block(shapes, PICTURE_HEIGHT_MM)


def _ship(seat: int, kit: Kit) -> list[Shape]:
    """With a white edge, which parts it from dark space."""
    ship = SHIPS[seat]
    return [stroked(WHITE, 1, ship.plate.outline(SHIP_MM), fill=WHITE), *ship.picture(kit.brush)]
