"""Gons of thin card, joined by their tabs."""

from __future__ import annotations

from ....flow import stack
from ....i18n import tr
from ....typeset import Block
from . import band_pictures, gon_pictures, joint_pictures
from .closing import track_sentences
from .job import Job, step, step_over_picture


def tab_steps(job: Job) -> list[Block]:
    """Cutting, folding and joining."""
    cutting = tr(
        "*Cut* with scissors, along the solid lines: *(a)* the long lines between the triangles, "
        "*(b)* straight across each corner, and *(c)* the short slit at each end of each tab. "
        "Stop where the dashes begin."
    )
    folding = tr(
        "*Fold* each tab on its dashed line, *up towards the picture* and right over, and let it "
        "spring back. A ruler along the line helps."
    )
    if job.kit.is_engraved:
        folding = tr(
            "*Fold* each tab on its scored line, *up towards the picture* and right over, and let "
            "it spring back."
        )
    folding = job.for_whole_game(folding, tr("Begin with *gons 1 to 4,* with the stars."))
    joining = tr(
        "*Join from outside.* Hold two gons side to side, with two tabs back to back. Hook a band "
        "into the slits at one end, stretch it along both sides of the tabs, and hook it into the "
        "slits at the other."
    )
    parting = tr("To take it off, pull one end out of its slits, and lift it over the tabs.")
    last = stack(
        step(joining, parting, picture=band_pictures.hooking(job.method)),
        step_over_picture(tr("Seen along the joint:"), joint_pictures.fins(job.method)),
    )
    if job.kit.machine.is_machine:
        return [step(folding), last]
    return [step(cutting, folding, picture=gon_pictures.cut_and_folded(job)), last]


def ship_step(job: Job) -> Block:
    """Tokens, and ships that need no magnet."""
    text = tr(
        "*Tokens, ships and cards.* Cut them out, and fold each ship's striped stem up, towards "
        "its picture. Lay the ship on a gon with its stem against a tab, and tuck the stem "
        "*under that tab's band.* It then stays on any slope, even upside down."
    )
    if job.kit.machine.is_machine:
        text = tr(
            "*Ships.* Fold each ship's striped stem up, towards its picture. Lay the ship on a gon "
            "with its stem against a tab, and tuck the stem *under that tab's band.* It then "
            "stays on any slope, even upside down."
        )
    return step(text, *track_sentences(job), picture=gon_pictures.moored_ship(job))


def with_show_through_test(job: Job, printing: Block) -> Block:
    """The step `printing`, and what to do about card that hides too little."""
    lead = tr(
        "Print one sheet of gons first, and lay it face down. If the pictures show through, make "
        "the kit with patterned backs instead:"
    )
    return job.offering(printing, lead, job.suggestions.two_sided)


def playing_steps(job: Job) -> list[Block]:
    """Placing and removing, band by band, and hiding gons that let light through."""
    placing = tr(
        "*To place two gons,* hold the galaxy in one hand. If a ship is under a band that comes "
        "off, tuck it in again on the same gon."
    )
    removing = tr("*To remove two gons,* find a *tip:* a corner where just three gons meet.")
    hiding = tr(
        "*Keep hidden gons hidden.* A cloth bag serves as the rules' *stack:* draw from it blind. "
        "Lay the gons of your hand *face down on the table,* where no light shines through."
    )
    return [
        step_over_picture(placing, band_pictures.placing(job)),
        step_over_picture(removing, band_pictures.removing(job)),
        step(hiding),
    ]
