"""The build guide, written for the very kit that it comes with."""

from __future__ import annotations

from ....generator.entagon import Deck
from ....generator.entagon.builds.method import Flap
from ....print import Page
from ....print.page import placed
from ...flow import (
    WIDTH,
    beside,
    flow,
    heading,
    masthead,
    numbered,
    page_scale,
    panel,
    prose,
    stack,
    table,
)
from ...style import ALERT, SMALL, SOFT_INK, WHITE, Sheet
from ...typeset import Block
from ...words import dotted, tr, tr_plural
from ..kit import Kit
from . import guide_pictures
from .rulebook_pictures import Diagrams
from .shopping import shopping_list

STEP_WIDTH_MM = WIDTH - 8  # behind a step's number
PANEL_TEXT_MM = WIDTH - 8
TEXT_BESIDE_PICTURE_MM = 104.0
PICTURE_LEFT_MM = TEXT_BESIDE_PICTURE_MM + 5
AMOUNT_COLUMN_MM = 30

# At true size, with room for the jig's labels and its ruler.
JIG_AT = 10 + 6j
ROUND_JIG_MM = 20  # above and below it together

TETRAHEDRON_AT = 24 + 12j
TETRAHEDRON_SIDE_MM = 27
TETRAHEDRON_HEIGHT_MM = 25

STARTER_GONS = 18


def guide_pages(deck: Deck, sheet: Sheet, kit: Kit) -> list[Page]:
    """A warning, the shopping list, and the steps for the parts that the kit's build has."""
    steps = [*_card_steps(kit), *_joint_steps(sheet, kit), *_last_steps(deck, kit)]
    first_step, *later_steps = (numbered(number, step) for number, step in enumerate(steps, 1))
    purchases = [(tr("How much"), tr("What")), *shopping_list(deck, sheet, kit)]
    column_widths = (AMOUNT_COLUMN_MM, WIDTH - AMOUNT_COLUMN_MM)
    blocks = [
        masthead(tr("Build guide"), _facts(deck, kit), sheet),
        panel(prose(_warning(kit), width=PANEL_TEXT_MM), ground=WHITE, edge=ALERT),
        stack(heading(tr("Shopping list")), table(purchases, column_widths)),
        stack(heading(tr("Step by step")), first_step),
        *later_steps,
    ]
    if kit.build.discs:
        note = tr(
            "The forces behind this build are calculated for 5 × 2 mm discs, not measured. Yours "
            "may differ, which is why you try four gons first."
        )
        blocks.append(prose(note, size=SMALL, colour=SOFT_INK))
    return flow(blocks, sheet, tr("Entagon build guide"))


def _facts(deck: Deck, kit: Kit) -> str:
    gons = tr_plural(
        "{count} gon of {side} mm", "{count} gons of {side} mm", len(deck.gons), side=kit.build.side
    )
    return dotted("Entagon", gons, tr_plural("{count} player", "{count} players", deck.players))


def _warning(kit: Kit) -> str:
    if kit.build.discs:
        return tr(
            "*Swallowed magnets can kill a child.* Two of them, or one and a piece of steel, pull "
            "together through the gut and tear it. Keep loose magnets and the finished game away "
            "from young children and pets, count the magnets before and after you build, and "
            "check the gons for loose ones after every game. If one may have been swallowed, *go "
            "to hospital at once,* even if the child seems well. For young children, build with "
            "*--magnets none.*"
        )
    return tr(
        "*Small parts can choke a child under three.* This kit has no magnets. Should you add "
        "some later: *swallowed magnets can kill a child,* so keep them away from young children "
        "and pets."
    )


def _step(*paragraphs: str, picture: Block | None = None) -> Block:
    if picture is None:
        return prose(*paragraphs, width=STEP_WIDTH_MM)
    return beside(prose(*paragraphs, width=TEXT_BESIDE_PICTURE_MM), picture, PICTURE_LEFT_MM)


def _step_with_jig(text: str, flap: Flap, sheet: Sheet, kit: Kit) -> Block:
    """Booklets are scaled to their paper, so the jig is scaled back."""
    undo = 1 / page_scale(sheet)
    jig = guide_pictures.jig(flap, kit.build.method)
    picture = Block(placed(jig, undo * JIG_AT, undo), undo * (flap.width + ROUND_JIG_MM))
    true_width = JIG_AT.real + max(guide_pictures.JIG_RULER_MM, flap.strip_length)
    if true_width / page_scale(sheet) < STEP_WIDTH_MM - PICTURE_LEFT_MM:
        return _step(text, picture=picture)
    return stack(_step(text), picture)


def _step_over_picture(text: str, picture: Block) -> Block:
    """`picture` is as wide as the page, and is narrowed to fit behind the step's number."""
    scale = STEP_WIDTH_MM / WIDTH
    gap = 1
    narrowed = Block(placed(picture.shapes, 1j * gap, scale), picture.height * scale + gap)
    return stack(_step(text), narrowed)


def _card_steps(kit: Kit) -> list[Block]:
    printing = tr(
        "*Print* at actual size, not “fit to page”, and measure both rulers on a cut sheet. If "
        "one is off by more than half a millimetre, run *kitgen calibrate.*"
    )
    cutting = tr(
        "*Cut* from the face side, along a steel rule: the long lines first, then each strip into "
        "triangles. Now set all aside but *gons 1 to 4,* with the gold stars, and finish those "
        "first."
    )
    layers = None if kit.backing.on_reverse else guide_pictures.layers(kit.build.card)
    return [_step(printing), _step(_mounting(kit), picture=layers), _step(cutting)]


def _mounting(kit: Kit) -> str:
    if kit.pockets:
        return tr(
            "*Mount.* Cut the *middle layer* from card with your cutter, holes and all. Cut out "
            "the faces, and glue one to each piece. Glue the backs on the other side, and prick "
            "them through over the holes."
        )
    if kit.build.method.sunk_discs:
        return tr(kit.backing.mounting_with_holes)
    return tr(kit.backing.mounting)


def _joint_steps(sheet: Sheet, kit: Kit) -> list[Block]:
    method = kit.build.method
    finished = guide_pictures.finished_back(method, kit.brush)
    steps = []
    if method.discs:
        steps.append(_pole_step())
    if method.flap and method.flap_discs:
        steps += _magnet_flap_steps(method.flap, sheet, kit, finished)
    elif method.flap:
        steps.append(_bare_flap_step(method.flap, sheet, kit))
    if method.sunk_discs:
        steps += _sunk_disc_steps(finished)
    if method.dots:
        steps.append(_dot_step(finished))
    return steps


def _pole_step() -> Block:
    text = tr(
        "*Mark the poles.* Keep the magnets in one stack. Put a dot on the top one, slide it off, "
        "and go on, always from the same end. We call the dotted side *N.* Whether it is really "
        "north doesn't matter, only that all agree."
    )
    return _step(text, picture=guide_pictures.marking())


def _magnet_flap_steps(flap: Flap, sheet: Sheet, kit: Kit, finished: Block) -> list[Block]:
    making = tr(
        "*Make three flaps for each gon.* Cut a strip of duct tape to the size of this jig, and "
        "lay it there sticky side up. Set a magnet on it where the two solid blue lines cross, "
        "*dot down.* Fold the right end over the magnet as far as the card's edge line, and press "
        "all round. The left end stays sticky, and 2 mm of bare tape make a hinge."
    )
    taping = tr(
        "*Tape them on.* Turn a flap over, and press its sticky end into a dashed box on a gon's "
        "back, with the magnet on the centre line. Its dot now faces you."
    )
    centre = tr(
        "Glue a fourth magnet on the *centre circle,* dot up, and tape over it. It holds a ship. "
        "*A steel washer* is better here: it holds a ship too, and two centre magnets push a flat "
        "galaxy a little open."
    )
    checking = tr("*Check the polarity.* Seen from the side, backs up:")
    return [
        _step_with_jig(making, flap, sheet, kit),
        _step(taping, centre, picture=finished),
        _step_over_picture(checking, guide_pictures.flap_polarity()),
    ]


def _bare_flap_step(flap: Flap, sheet: Sheet, kit: Kit) -> Block:
    text = tr(
        "*Make three flaps for each gon.* Cut a strip of duct tape to the size of this jig, and "
        "lay it there sticky side up. Fold the right end over as far as the card's edge line. "
        "Turn it over, and press the end that is still sticky into a dashed box on a gon's back."
    )
    return _step_with_jig(text, flap, sheet, kit)


def _sunk_disc_steps(finished: Block) -> list[Block]:
    sinking = tr(
        "*Sink the magnets.* Glue one into each hole: *dot up* where the back says N, and *dot "
        "down* where it says S. Going round, north and south take turns. Let each set before you "
        "add its neighbour, and cover them all with clear tape, folded over the edge."
    )
    centre = tr(
        "The *centre* magnet holds a ship. *A steel washer* glued on the back does that too, and "
        "doesn't push against its twin in a flat galaxy."
    )
    checking = tr("*Check the polarity.* Two gons side by side, backs up:")
    return [
        _step(sinking, centre, picture=finished),
        _step_over_picture(checking, guide_pictures.sunk_polarity()),
    ]


def _dot_step(finished: Block) -> Block:
    adding = tr(
        "*Add the dots* on the *face* side of each flap: a hook dot (H) and a loop dot (L), in "
        "the same order on every side. Trim them if they are wider than the flap."
    )
    joining = tr(
        "To join two gons, bend a flap of each backwards and press them together. Hook always "
        "meets loop, and they peel apart as often as you like."
    )
    return _step(adding, joining, picture=finished)


def _last_steps(deck: Deck, kit: Kit) -> list[Block]:
    tetrahedron = Diagrams(kit.brush).tetrahedron(TETRAHEDRON_AT, TETRAHEDRON_SIDE_MM)
    pieces = tr("*Tokens, ships and cards.* Glue their sheet to card, and cut them out.")
    shuffling = tr(
        "*Shuffling.* Gons cling to each other, so don't riffle them. Spread them face down on "
        "the table, well apart, and let another player pick them up in any order. Or keep them in "
        "a cloth bag, and draw blind."
    )
    return [
        _step(_trial(deck), picture=Block(tetrahedron, TETRAHEDRON_HEIGHT_MM)),
        _step(" ".join((pieces, _holding_ships(kit)))),
        _step(shuffling),
    ]


def _trial(deck: Deck) -> str:
    trial = tr(
        "*Try the four starting gons.* Any side should hold any other. Fold them into a "
        "tetrahedron, then join two of them back to back. If all holds, build the rest in the "
        "same way."
    )
    if len(deck.gons) <= STARTER_GONS:
        return trial
    starter = tr(
        "Short of time? *kitgen entagon --gons {gons} --players {players}* makes a starter deck "
        "for games of about a quarter of an hour.",
        gons=STARTER_GONS,
        players=deck.players,
    )
    return " ".join((trial, starter))


def _holding_ships(kit: Kit) -> str:
    if kit.build.discs:
        return tr(
            "Glue a magnet under each player's ship, *dot down* towards the gon, and tape over "
            "it. Try it on a gon before the glue sets."
        )
    return tr("A pea of poster putty under a ship holds it on any slope.")
