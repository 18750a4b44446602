"""The build guide, written for the very kit that it comes with."""

from __future__ import annotations

from ....generator.entagon import Deck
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
from ..art.back import tape_size
from ..kit import Kit
from . import guide_pictures
from .rulebook_pictures import Diagrams
from .shopping import shopping_list

TEXT_MM = 104.0  # beside a picture
STARTER = 18  # gons

DANGER = (
    "*Swallowed magnets can kill a child.* Two of them, or one and a piece of steel, pull together through the gut "
    "and tear it. Keep loose magnets and the finished game away from young children and pets, count the magnets "
    "before and after you build, and check the gons for loose ones after every game. If one may have been swallowed, "
    "*go to hospital at once,* even if the child seems well. For young children, build with *--magnets none.*"
)
SMALL_PARTS = (
    "*Small parts can choke a child under three.* This kit has no magnets. Should you add some later: *swallowed "
    "magnets can kill a child,* so keep them away from young children and pets."
)
MOUNTING = {
    "separate": "Glue each sheet of *backs* to card, and cut round the outside of its block of triangles.{holes} Cut "
    "out the block of *faces* with the same sheet number, and glue it to the other side, corner on corner. Let it "
    "dry under a book.",
    "duplex": "Faces and backs are already on one sheet. Hold it against a light: if they are more than 1 mm apart, "
    "run *kitgen calibrate* and print again.{holes}",
    "fold": "Crease each sheet on its dashed line, print outwards. Push a piece of card into the fold, glue the "
    "backs to it,{holes} then glue the faces. Let it dry under a book.",
    "none": "Glue each sheet of faces to card, and let it dry under a book. This kit has no printed backs, so copy "
    "the places from the picture further on, or print backs with *--backs separate.*{holes}",
}


def guide_pages(deck: Deck, sheet: Sheet, kit: Kit) -> list[Page]:
    build = kit.build
    steps = [
        *_card_steps(kit),
        *{"flap": _flap_steps, "pair": _pair_steps, "none": _dot_steps}[build.magnets](sheet, kit),
        *_last_steps(deck, kit),
    ]
    facts = f"Entagon · {len(deck.gons)} gons of {build.side:g} mm · {deck.players} players"
    blocks = [
        masthead("Build guide", facts, sheet),
        panel(
            prose(DANGER if build.discs else SMALL_PARTS, width=WIDTH - 8), ground=WHITE, edge=ALERT
        ),
        stack(
            heading("Shopping list"),
            table([("How much", "What"), *shopping_list(deck, sheet, kit)], (30, WIDTH - 30)),
        ),
        stack(heading("Step by step"), numbered(1, steps[0])),
        *(numbered(number, step) for number, step in enumerate(steps[1:], 2)),
    ]
    if build.discs:
        note = (
            "The forces behind this build are calculated for 5 × 2 mm discs, not measured. Yours may differ, which "
            "is why you try four gons first."
        )
        blocks.append(prose(note, size=SMALL, colour=SOFT_INK))
    return flow(blocks, sheet, "Entagon build guide")


def _step(*paragraphs: str, picture: Block | None = None) -> Block:
    return (
        beside(prose(*paragraphs, width=TEXT_MM), picture, TEXT_MM + 5)
        if picture
        else prose(*paragraphs, width=WIDTH - 8)
    )


def _card_steps(kit: Kit) -> list[Block]:
    punch = " Punch a hole through every circle."
    holes = (
        ""
        if kit.build.magnets != "pair"
        else " punch a hole through every circle,"
        if kit.backs == "fold"
        else punch
    )
    mounting = MOUNTING[kit.backs].format(holes=holes)
    if kit.pockets:
        mounting = (
            "Cut the *middle layer* from card with your cutter, holes and all. Cut out the faces, and glue one to "
            "each piece. Glue the backs on the other side, and prick them through over the holes."
        )
    steps = [
        _step(
            "*Print* at actual size, not “fit to page”, and measure both rulers on a cut sheet. If one is off by "
            "more than half a millimetre, run *kitgen calibrate.*"
        ),
        _step(
            f"*Mount.* {mounting}",
            picture=guide_pictures.layers(kit.build) if kit.backs != "duplex" else None,
        ),
        _step(
            "*Cut* from the face side, along a steel rule: the long lines first, then each strip into triangles. "
            "Now set all aside but *gons 1 to 4,* with the gold stars, and finish those first."
        ),
    ]
    if kit.build.discs:
        text = (
            "*Mark the poles.* Keep the magnets in one stack. Put a dot on the top one, slide it off, and go on, "
            "always "
            "from the same end. We call the dotted side *N.* Whether it is really north doesn't matter, only "
            "that all agree."
        )
        steps.append(_step(text, picture=guide_pictures.marking()))
    return steps


def _jig(sheet: Sheet, kit: Kit) -> Block:
    """Booklets are scaled to their paper, so the jig is scaled back."""
    undo = 1 / page_scale(sheet)
    return Block(
        placed(guide_pictures.jig(kit.build), undo * (10 + 6j), undo),
        undo * (tape_size(kit.build)[0] + 20),
    )


def _over_jig(text: str, sheet: Sheet, kit: Kit) -> Block:
    picture = _jig(sheet, kit)
    fits_beside = (10 + max(50, guide_pictures.strip_length(kit.build))) / page_scale(
        sheet
    ) < WIDTH - TEXT_MM - 13
    return _step(text, picture=picture) if fits_beside else stack(_step(text), picture)


def _flap_steps(sheet: Sheet, kit: Kit) -> list[Block]:
    return [
        _over_jig(
            "*Make three flaps for each gon.* Cut a strip of duct tape to the size of this jig, and lay it there "
            "sticky side up. Set a magnet on it where the two solid blue lines cross, *dot down.* Fold the right "
            "end over the magnet as "
            "far as the card's edge line, and press all round. The left end stays sticky, and 2 mm of bare tape "
            "make a hinge.",
            sheet,
            kit,
        ),
        _step(
            "*Tape them on.* Turn a flap over, and press its sticky end into a dashed box on a gon's back, with the "
            "magnet on the centre line. Its dot now faces you.",
            "Glue a fourth magnet on the *centre circle,* dot up, and tape over it. It holds a ship. *A steel washer* "
            "is better here: it holds a ship too, and two centre magnets push a flat galaxy a little open.",
            picture=guide_pictures.finished_back(kit.build, kit.brush),
        ),
        stack(
            _step("*Check the polarity.* Seen from the side, backs up:"),
            _narrowed(guide_pictures.polarity(kit.build)),
        ),
    ]


def _pair_steps(sheet: Sheet, kit: Kit) -> list[Block]:
    return [
        _step(
            "*Sink the magnets.* Glue one into each hole: *dot up* where the back says N, and *dot down* where it says "
            "S. Going round, north and south take turns. Let each set before you add its neighbour, and cover them all "
            "with clear tape, folded over the edge.",
            "The *centre* magnet holds a ship. *A steel washer* glued on the back does that too, and doesn't push "
            "against its twin in a flat galaxy.",
            picture=guide_pictures.finished_back(kit.build, kit.brush),
        ),
        stack(
            _step("*Check the polarity.* Two gons side by side, backs up:"),
            _narrowed(guide_pictures.polarity(kit.build)),
        ),
    ]


def _narrowed(block: Block) -> Block:
    """A full-width picture, narrowed to fit behind a step's number."""
    scale = (WIDTH - 8) / WIDTH
    return Block(placed(block.shapes, 1j, scale), block.height * scale + 1)


def _dot_steps(sheet: Sheet, kit: Kit) -> list[Block]:
    return [
        _over_jig(
            "*Make three flaps for each gon.* Cut a strip of duct tape to the size of this jig, and lay it there "
            "sticky side up. Fold the right end over as far as the card's edge line. Turn it over, and press the end "
            "that is still sticky into a dashed box on a gon's back.",
            sheet,
            kit,
        ),
        _step(
            "*Add the dots* on the *face* side of each flap: a hook dot (H) and a loop dot (L), in the same order on "
            "every side. Trim them if they are wider than the flap.",
            "To join two gons, bend a flap of each backwards and press them together. Hook always meets loop, and "
            "they peel apart as often as you like.",
            picture=guide_pictures.finished_back(kit.build, kit.brush),
        ),
    ]


def _last_steps(deck: Deck, kit: Kit) -> list[Block]:
    magnetic = bool(kit.build.discs)
    holding = (
        "Glue a magnet under each player's ship, *dot down* towards the gon, and tape over it. Try it on a gon "
        "before the glue sets."
        if magnetic
        else "A pea of poster putty under a ship holds it on any slope."
    )
    starter = (
        f" Short of time? *kitgen entagon --gons {STARTER} --players {deck.players}* makes a starter deck for "
        "games of about a quarter of an hour."
        if len(deck.gons) > STARTER
        else ""
    )
    return [
        _step(
            "*Try the four starting gons.* Any side should hold any other. Fold them into a tetrahedron, then join two "
            "of them back to back. If all holds, build the rest in the same way." + starter,
            picture=Block(Diagrams(kit.brush).tetrahedron(24 + 12j, 27), 25),
        ),
        _step(f"*Tokens, ships and cards.* Glue their sheet to card, and cut them out. {holding}"),
        _step(
            "*Shuffling.* Gons cling to each other, so don't riffle them. Spread them face down on the table, well "
            "apart, and let another player pick them up in any order. Or keep them in a cloth bag, and draw blind."
        ),
    ]
