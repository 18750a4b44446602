"""Discs that are sunk into the card along its sides."""

from __future__ import annotations

from .....generator.entagon.builds.parts import SEAL_MM
from ....i18n import tr
from ....typeset import Block
from . import gon_pictures, joint_pictures, polarity
from .job import Job, step, step_over_picture


def punching_step(job: Job) -> Block:
    """The holes come after the cuts, so that no cut can run into one."""
    method = job.method
    wall = method.inradius - method.sunk_discs[0].at.imag - method.diameter / 2
    text = tr(
        "*Punch only now,* so that no cut can open a hole. Set the punch on each mark, over "
        "scrap wood, and go by the *real edge:* leave {wall} mm of board beside the hole, even "
        "where your cut has strayed from its line. If a hole breaks through, start that gon anew.",
        wall=round(wall, 1),
    )
    return step(text)


def sinking_steps(job: Job) -> list[Block]:
    """Gluing the discs in, sealing them, and checking them."""
    length, width = job.method.edge_tape
    sinking = tr(
        "*Sink the magnets.* Lay the gon back up on baking paper. Coat the wall of each hole "
        "along the sides with *epoxy,* and press a magnet right down: *dot up* beside an N, and "
        "*dot down* beside an S. Going round, north and south take turns."
    )
    testing = tr(
        "*Test the glue* on your first gon, once it has cured. Stand a small plastic cap, open "
        "end up, on a kitchen scale, and lay the gon on it with one magnet over the opening. "
        "Press on the magnet with a pencil until the scale shows *3 kg.* If it moves, don't go "
        "on: use more glue or a harder board, or choose another build."
    )
    sealing = tr(
        "*Seal them in.* For each side, cut packing tape to {length} × {width} mm. Fold it "
        "lengthwise round the edge, so that it covers both magnets on *both sides* of the board. "
        "Rub it down for at least {seal} mm round each.",
        length=length,
        width=width,
        seal=SEAL_MM,
    )
    checking = tr("*Check the dots* before the glue sets. Any two gons side by side, backs up:")
    return [
        step(sinking, picture=gon_pictures.finished_back(job.method, job.kit.brush)),
        step_over_picture(checking, polarity.sunk_polarity()),
        step(testing),
        step(sealing, picture=joint_pictures.sealed_disc(job.method)),
    ]
