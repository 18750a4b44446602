"""Flaps of tape, with a disc in each or with dots on them."""

from __future__ import annotations

from .....generator.entagon.builds.parts import SEAL_MM, Flap
from .....print.page import placed
from ....flow import page_scale, stack
from ....i18n import tr
from ....typeset import Block, scaled_later
from . import gon_pictures, joint_pictures, polarity
from .jig import RULER_MM, jig
from .job import PICTURE_WIDTH_MM, Job, step, step_over_picture

# At true size, with room for the jig's labels and its ruler.
JIG_AT = 6 + 6j
ROUND_JIG_MM = 22  # above and below it together


def disc_flap_steps(job: Job, flap: Flap) -> list[Block]:
    """Making the flaps, taping them on, and checking them."""
    making = tr(
        "*Make three flaps for each gon.* Cut a strip of duct tape to the size of this jig, and "
        "lay it there sticky side up. Set a magnet on it where the lines cross in the circle, "
        "*dot down.* Fold the right end over the magnet, as far as the line marked “end”."
    )
    sealing = tr(
        "Press the tape down close round the magnet. It must be stuck for *at least {seal} mm* on "
        "all three open sides; if it isn't, make a new flap. The left end stays sticky.",
        seal=SEAL_MM,
    )
    taping = tr(
        "*Tape them on.* Turn a flap over, and press its sticky end into the far end of a box on "
        "a gon's back, with the magnet on the box's centre line. Its dot is now towards you, "
        "under the tape. The bare tape between card and magnet is a hinge."
    )
    checking = tr("*Check the polarity.* Seen from the side, backs up:")
    return [
        _step_with_jig(job, flap, making, sealing),
        step(taping, picture=gon_pictures.finished_back(job.method, job.kit.brush)),
        step_over_picture(checking, polarity.flap_polarity()),
    ]


def bare_flap_step(job: Job, flap: Flap) -> Block:
    """Making and taping on a flap that holds no magnet."""
    text = tr(
        "*Make three flaps for each gon.* Cut a strip of duct tape to the size of this jig, and "
        "lay it there sticky side up. Fold the right end over as far as the line marked “end”. "
        "Turn it over, and press the end that is still sticky into a box on a gon's back."
    )
    return _step_with_jig(job, flap, text)


def dot_steps(job: Job) -> list[Block]:
    """Sticking the dots on, and joining two gons by them."""
    adding = tr(
        "*Add the dots.* Leave the gon *face down,* and stick two dots near the tip of each flap: "
        "a rough hook dot on the side of the black spot, and a soft loop dot on the side of the "
        "ring. The order is the same on every side, so hook always meets loop."
    )
    dots = job.method.dots
    assert dots
    if dots.trimmed_diameter < dots.diameter:
        trimming = tr("Trim them to {diameter} mm first.", diameter=dots.trimmed_diameter)
        adding = " ".join((adding, trimming))
    joining = tr(
        "*Join from outside.* Hold two gons side to side, bend both flaps *up, towards the "
        "faces,* and pinch them together. They stand out of the galaxy like a fin, so you can "
        "peel them apart there too. Seen along the joint:"
    )
    return [
        step(adding, picture=gon_pictures.finished_back(job.method, job.kit.brush)),
        step_over_picture(joining, joint_pictures.fins(job.method)),
    ]


def _step_with_jig(job: Job, flap: Flap, *paragraphs: str) -> Block:
    """A step with the jig. That must print at true size, so the page's scaling is undone."""
    undo = 1 / page_scale(job.sheet)
    with scaled_later(undo):
        shapes = placed([jig(flap, job.method)], undo * JIG_AT, undo)
    picture = Block(shapes, undo * (flap.width + ROUND_JIG_MM))
    true_width = 2 * JIG_AT.real + max(RULER_MM, flap.strip_length)
    if undo * true_width < PICTURE_WIDTH_MM:
        return step(*paragraphs, picture=picture)
    return stack(step(*paragraphs), picture)
