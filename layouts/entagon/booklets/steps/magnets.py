"""The steps that all builds with disc magnets share."""

from __future__ import annotations

from .....generator.entagon.builds.parts import SEAL_MM
from ....i18n import tr
from ....typeset import Block
from . import polarity
from .job import Job, step


def pole_step(job: Job) -> Block:
    """Telling one side of a disc from the other."""
    text = tr(
        "*Mark the poles.* Keep the magnets in one stack. Put a dot on the top one, slide it off, "
        "and go on, always from the same end. We call the dotted side *N.* Whether it is really "
        "north doesn't matter, only that all agree."
    )
    return step(*_matching(job), text, picture=polarity.marking())


def _matching(job: Job) -> list[str]:
    """For spare gons: how to match the game's poles. The other way round, they would repel it."""
    if not job.kit.pick:
        return []
    if job.method.flap_discs:
        clinging = tr(
            "*Match your other gons.* Lay one face down, and let the stack of new magnets stand on "
            "the magnet in one of its flaps."
        )
    else:
        clinging = tr(
            "*Match your other gons.* Lay one face down, and let the stack of new magnets stand on "
            "a magnet beside an N."
        )
    return [" ".join((clinging, tr("The end that is now on top gets the dots.")))]


def centre_step(job: Job) -> Block:
    """The magnet that holds a ship, sealed on both sides."""
    sizes = {"patch": job.method.patch, "seal": SEAL_MM}
    if job.kit.has_holes:
        fixing = tr(
            "*The centre magnet* holds a ship. Glue it into the centre hole with epoxy, dot up as "
            "you look at the back. Cover it on *both sides* with a {patch} mm square of packing "
            "tape, and rub that down for at least {seal} mm all round.",
            **sizes,
        )
    elif job.kit.duplex:
        fixing = tr(
            "*The centre magnet* holds a ship. Thin card could tear, so first stick a {patch} mm "
            "square of packing tape over the centre circle. Glue the magnet on it, dot up. Cover "
            "it with a second square, and rub that down for at least {seal} mm all round.",
            **sizes,
        )
    else:
        fixing = tr(
            "*The centre magnet* holds a ship. Glue it on the centre circle, dot up. Cover it "
            "with a {patch} mm square of packing tape, and rub that down for at least {seal} mm "
            "all round.",
            **sizes,
        )
    return step(fixing)


def ship_sentences(job: Job) -> str:
    """How a ship gets its magnet."""
    return tr(
        "Glue a magnet under the middle of each player's ship, *dot outwards,* towards the gon. "
        "Cover it with a {patch} mm square of packing tape, rub that down for at least {seal} mm "
        "all round, and fold any corners over. Keep it from the gons until the glue has set.",
        patch=job.method.patch,
        seal=SEAL_MM,
    )
