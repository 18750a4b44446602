"""The rulebook's example: a game up to its first points, as the engine plays it."""

from __future__ import annotations

from ....generator.entagon.play.example import DECK, SHOWN, Step, example_steps
from ....generator.entagon.play.game import Game
from ....generator.entagon.play.moves import Draw, Flight, Move, Placing, Removal
from ....print.page import Shape, placed
from ....print.shapes import polygon, regular, stroked
from ...flow import column_width, columns_that_fit, grid, heading, prose, stack
from ...i18n import tr
from ...style import ACCENT, BLACK, INK, SUBHEADING
from ...typeset import Block, label
from ..art.brush import Brush
from ..art.galaxy import galaxy_picture, lying_flat
from ..art.posing import best_viewpoint
from ..art.scene import BACK, ship_marker
from ..art.tokens import token
from ..art.viewpoint import Viewpoint
from ..kit import Kit
from .play_pictures import flight_arrow

ACROSS = 3  # at most
CAPTION_EMS = 12  # the narrowest column for a caption
SIDE_MM = 34  # at most
TITLE_BASELINE = 4.5j
GALAXIES_TOP = 4j
GALAXIES_HEIGHT_MM = 46
TAKEN_SIDE_MM = 15  # of the gons that were removed

# Each player's ship, hand and tokens.
HOLDINGS_LEVEL_MM = 53
SHIP_RADIUS_MM = 2.8
NEXT_IN_HAND_MM = 1.7
NEXT_TOKEN_MM = 5.4
TOKEN_SCALE = 0.38


def example(kit: Kit) -> list[Block]:
    """A heading, and rows of pictures with their captions."""
    steps = example_steps(kit.rules)
    view = best_viewpoint(steps[0].after.universe.galaxies[0], SHOWN)
    across = columns_that_fit(ACROSS, CAPTION_EMS)
    width = column_width(across)

    def cell(title: str, text: str, picture: Block) -> Block:
        name = label(title, TITLE_BASELINE, SUBHEADING, BLACK, ACCENT, width=width)
        titled = picture._replace(shapes=[*picture.shapes, name])
        return stack(titled, prose(text, width=width), gap=1)

    start = steps[0].before
    ready = tr("The pyramid stands, the hands are dealt, and both ships have landed.")
    cells = [
        cell(tr("Set-up"), ready, _picture(Step(start, Draw(), start), view, width, kit.brush))
    ]
    for step in steps:
        title = tr("Turn {number}", number=step.before.turns + 1)
        cells.append(cell(title, _caption(step), _picture(step, view, width, kit.brush)))
    lead = tr(
        "Player 1 has the round ship, and Player 2 the square one. Under each picture are their "
        "gons in hand and their tokens."
    )
    title = heading(tr("A game, up to the first points"))
    first, *rows = grid(cells, across)
    return [stack(title, prose(lead), first), *rows]


def _caption(step: Step) -> str:
    before, move, after = step
    sentences = [_what_happens(before, move, after)]
    if before.must_place:
        sentences.append(tr("With three gons in hand, placing was a must."))
    if len(after.stack) < len(before.stack) and not isinstance(move, Draw):
        sentences.append(tr("Player {player} then draws.", player=before.seat + 1))
    return " ".join(sentences)


def _what_happens(before: Game, move: Move, after: Game) -> str:
    seat = before.seat
    player = seat + 1
    energy, mined = after.energy[seat] - before.energy[seat], after.raw[seat] - before.raw[seat]
    match move:
        case Placing(lifted=None):
            return tr(
                "Player {player} *places* a warp gate and another gon: a flat galaxy.",
                player=player,
            )
        case Placing():
            return tr(
                "Player {player} *places* two fields, turned so that their belts meet.",
                player=player,
            )
        case Draw():
            return tr("Player {player} *draws* a gon.", player=player)
        case Removal():
            return tr(
                "Player {player} pays {energy} energy and *removes* a pair. One has toothed edges, "
                "so they score *{points}.*",
                player=player,
                energy=-energy,
                points=after.scores[seat] - before.scores[seat],
            )
    if energy:
        return tr(
            "Player {player} moves to the *station,* and turns {energy} raw material into {energy} "
            "energy.",
            player=player,
            energy=energy,
        )
    if mined:
        return tr("Player {player} moves to a field, and *mines* {raw}.", player=player, raw=mined)
    return tr("Player {player} *moves* to an empty sector, and gains nothing.", player=player)


def _picture(step: Step, view: Viewpoint, width: float, brush: Brush) -> Block:
    """The galaxies after `step`, over what each player then holds."""
    before, move, game = step
    taken = move.pair if isinstance(move, Removal) else ()
    picture = galaxy_picture(
        DECK,
        game.universe.galaxies,
        brush,
        width - TAKEN_SIDE_MM * bool(taken),
        GALAXIES_HEIGHT_MM,
        ships=game.ships,
        viewpoint=None if taken else view,  # a removal swings a ship out of this view
        longest_side=SIDE_MM,
    )
    shapes = picture.block.shapes
    start = before.ships[before.seat]
    if isinstance(move, Flight) and start is not None:
        shapes += flight_arrow(picture, start, move.to, brush, stops_short=True)
    for place, gon in enumerate(taken, 1):
        at = complex(width - 0.55 * TAKEN_SIDE_MM, place * TAKEN_SIDE_MM)
        shapes += lying_flat(DECK, gon, brush, at, TAKEN_SIDE_MM)
    shapes = placed(shapes, GALAXIES_TOP)
    for seat in range(DECK.players):
        at = complex(SHIP_RADIUS_MM + seat * width / DECK.players, HOLDINGS_LEVEL_MM)
        shapes += placed(_holdings(game, seat, brush), at)
    return Block(shapes, HOLDINGS_LEVEL_MM + SHIP_RADIUS_MM + 1)


def _holdings(game: Game, seat: int, brush: Brush) -> list[Shape]:
    shapes = ship_marker(seat, 0, SHIP_RADIUS_MM, brush)
    right = NEXT_TOKEN_MM + 0.6
    for _ in game.hands[seat]:
        shapes.append(stroked(INK, 0.2, polygon(regular(right + 0.7j, 2.8, 3)), fill=BACK))
        right += NEXT_IN_HAND_MM
    right += (NEXT_TOKEN_MM - NEXT_IN_HAND_MM) * bool(game.hands[seat])
    for place, kind in enumerate(["raw"] * game.raw[seat] + ["energy"] * game.energy[seat]):
        shapes += placed(token(kind, 1, brush), right + place * NEXT_TOKEN_MM, TOKEN_SCALE)
    return shapes
