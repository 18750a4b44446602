"""The last steps of every guide: a trial, the other pieces, and what to know in play."""

from __future__ import annotations

from .....print.page import placed
from ....i18n import tr
from ....typeset import Block
from ...art.built_solid import built_tetrahedron
from ..rulebook_pictures import Diagrams
from . import magnets
from .job import PICTURE_WIDTH_MM, Job, step

SOLID_HEIGHT_MM = 38
ROUND_SOLID_MM = 3  # for the flaps that stand out of it


def trial_step(job: Job) -> Block:
    """Trying four gons, which shows whether the rest are worth making."""
    if job.kit.pick:
        return step(tr("*Try the new gons* on your others. Any side should hold any other."))
    text = tr(
        "*Try the four starting gons.* Any side should hold any other. Fold them into a "
        "pyramid, faces out, then join two of them back to back. If all holds, make the rest "
        "in the same way."
    )
    gaps = []
    if job.method.flap_discs:
        gaps.append(tr("The flaps bridge a gap between the gons, as in the picture."))
        gaps.append(tr("Back to back, bend them towards the other gon until they overlap."))
    solid = built_tetrahedron(job.method, Diagrams(job.kit.brush).starting_arts)
    scale = SOLID_HEIGHT_MM / solid.size.imag
    height = SOLID_HEIGHT_MM + 2 * ROUND_SOLID_MM
    picture = Block(placed(solid.shapes, complex(PICTURE_WIDTH_MM, height) / 2, scale), height)
    return step(" ".join((text, *gaps)), picture=picture)


def pieces_step(job: Job) -> Block:
    """Tokens, ships and cards that are glued to board."""
    pieces = tr("*Tokens, ships and cards.* Glue their sheets to grey board, and cut them out.")
    if job.kit.machine.engraves:
        pieces = tr("*Tokens, ships and cards* come from the laser too.")
    elif job.kit.machine.has_blade:
        pieces = tr("*Tokens, ships and cards.* Glue them to grey board, and cut round them.")
    if job.method.discs:
        holding = magnets.ship_sentences(job)
    else:
        holding = tr("A pea of poster putty under a ship holds it on any slope.")
    return step(" ".join((pieces, *track_sentences(job), holding)))


def track_sentences(job: Job) -> list[str]:
    """On the track, if the rules have one."""
    if not job.kit.rule_set.last_rounds:
        return []
    return [tr("The *track* and its hourglass *marker* are among the tokens: keep both.")]


def shuffling_step(job: Job) -> Block:
    """How to shuffle gons that stick together."""
    shuffling = tr(
        "*Shuffling.* Gons cling to each other, so don't riffle them. Spread them face down on "
        "the table, well apart, and let another player pick them up in any order."
    )
    if not job.kit.duplex:
        return step(shuffling)
    hiding = tr("Light shines through thin card, so keep your hand face down on the table.")
    return step(" ".join((shuffling, hiding)))


def crevice_step(job: Job) -> Block:
    """What to do when five tetrahedra round an edge leave a slit of 7°, too narrow to join."""
    crevice = tr(
        "*A crevice.* Rarely, a galaxy grows so far round one edge that two gons face each other "
        "across a narrow slit."
    )
    if job.method.flap:
        remedy = tr(
            "Leave the side at its bottom unjoined, with its two flaps tucked into the "
            "galaxy. Join their other sides as usual, and bend those joints away from the slit."
        )
    elif job.method.tab:
        remedy = tr(
            "Leave the side at its bottom unjoined, with its two tabs tucked into the "
            "galaxy. Join their other sides as usual, and bend those joints away from the slit."
        )
    else:
        remedy = tr("Let the side at its bottom stand a little open. Their other sides hold them.")
    in_play = tr("They are still neighbours. Stand a ship that goes there on the rim of the slit.")
    return step(" ".join((crevice, remedy, in_play)))
