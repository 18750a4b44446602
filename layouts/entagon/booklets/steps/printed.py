"""The guide's steps for 3D-printed gons."""

from __future__ import annotations

from .....generator.entagon.builds.plastic import Plastic
from .....generator.entagon.builds.rod_pocket import LAYER_MM
from ....flow import beside, prose, stack, table
from ....style import SMALL
from ....typeset import Block, smallest
from ....words import tr
from ...art.sticker import sticker
from . import cutters, mounting
from . import printed_pictures as pictures
from .job import PICTURE_LEFT_MM, PICTURE_WIDTH_MM, STEP_WIDTH_MM, TEXT_BESIDE_PICTURE_MM, Job, step

NOZZLE_MM = 0.4
HOTTEST_BED_C = 60  # common neodymium weakens for good above 80 °C
FIT_COLUMNS_MM = (16, 50, 38)


def printed_steps(job: Job, plastic: Plastic) -> list[Block]:
    """From slicing to playing."""
    return [
        _slicing_step(),
        _fit_step(plastic),
        _marking_step(),
        _starting_step(plastic),
        _washer_step(plastic),
        _rod_step(plastic),
        _checking_step(plastic),
        *_paper_steps(job, plastic),
        *_playing_steps(),
    ]


def _slicing_step() -> Block:
    making = tr(
        "*Make the models.* Run the command at the foot of this page with *-o gons.3mf* added, or "
        "with *-o gons.stl* for a file for each part. You get one gon, the ships and a fit test."
    )
    slicing = tr(
        "Slice them as they lie, with a {nozzle} mm nozzle, *layers of {layer} mm* (the first one "
        "too), no supports and no raft, and a bed no hotter than {hottest} °C. Don't scale or "
        "split them.",
        nozzle=NOZZLE_MM,
        layer=LAYER_MM,
        hottest=HOTTEST_BED_C,
    )
    return step(making, slicing)


def _fit_step(plastic: Plastic) -> Block:
    trials = plastic.trials
    trying = tr(
        "*Print the fit test alone,* and go straight on if it pauses. Roll a rod into each pocket. "
        "Choose the one with the fewest dots in which it goes right down with hardly a push, and "
        "*lies below the top.* A toothpick from beneath gets it out. If it sticks in all of them, "
        "add 0.4 mm to both numbers of the last *--magnet-size,* and print that fit test."
    )
    remaking = tr("Make the models again with that pocket's option. Your rods stay the same.")
    rows = [(tr("Dots"), tr("Option"), tr("Second pause"))]
    for dots, trial in enumerate(trials, 1):
        size = f"{trial.pocket.rod_diameter:g}x{trial.pocket.rod_length:g}"
        option = f"--magnet-size {size}"
        if trial == plastic:
            option = tr("none: keep the models you have")
        rows.append((str(dots), option, tr("{height} mm", height=trial.pauses.rods)))
    growth = min(max(1, smallest().prose / SMALL), STEP_WIDTH_MM / sum(FIT_COLUMNS_MM))
    choices = table(rows, [growth * width for width in FIT_COLUMNS_MM], SMALL)
    return stack(step(trying, remaking, picture=pictures.fit_test(len(trials))), choices)


def _marking_step() -> Block:
    text = tr(
        "*Mark the poles.* Keep all the rods in one long stick. Ink its end, draw that rod off, "
        "and go on, always at the same end. We call the inked end *N.* Whether it is really north "
        "doesn't matter, only that all agree. Stand the marked rods apart on a steel tray."
    )
    return step(text, picture=pictures.marking())


def _starting_step(plastic: Plastic) -> Block:
    pauses = plastic.pauses
    text = tr(
        "*Print four gons and the ships, with two pauses:* before the layer at *{first} mm,* and "
        "before the layer at *{second} mm,* or as your row of the table says. The 3MF holds both "
        "for PrusaSlicer. If its preview doesn't show them, or in another slicer, add them "
        "yourself. Each comes just before the first layer that covers a hollow. The printer then "
        "seals everything in, with no glue.",
        first=pauses.washers,
        second=pauses.rods,
    )
    return step(text)


def _washer_step(plastic: Plastic) -> Block:
    text = tr(
        "*At the first pause,* lay a washer flat over the peg in the middle of each gon. It will "
        "hold a ship on any slope. The ships get nothing yet. Mind the hot nozzle."
    )
    return step(text, picture=pictures.at_washer_pause(plastic))


def _rod_step(plastic: Plastic) -> Block:
    gons = tr(
        "*At the second pause,* roll a rod into each pocket, with its *inked end at the N* in the "
        "plastic. Seen from above, all three point clockwise. Push it down the slope and under the "
        "lip with a toothpick. Each ship gets one too, either way round."
    )
    looking = tr(
        "*Look at every rod before you go on,* since it can't be changed afterwards. None may "
        "stand above the plastic, where the nozzle would hit it."
    )
    section, from_above = pictures.section(plastic), pictures.at_rod_pause(plastic)
    if from_above.width > PICTURE_WIDTH_MM:  # it has grown, for small paper
        return stack(step(gons, picture=from_above), step(looking, picture=section))
    text = stack(prose(gons, looking, width=TEXT_BESIDE_PICTURE_MM), section)
    return beside(text, from_above, PICTURE_LEFT_MM)


def _checking_step(plastic: Plastic) -> Block:
    text = tr(
        "*Try these four.* Any side should hold any other. Close them into a tetrahedron, flat "
        "faces outwards, then join two back to back. A side that pushes away has its rod the wrong "
        "way round. *Throw away any part with a hole or a crack over a magnet,* out of children's "
        "reach. If all holds, print the rest, as many at a time as fit."
    )
    return step(text, picture=pictures.tetrahedron(plastic))


def _paper_steps(job: Job, plastic: Plastic) -> list[Block]:
    machine = job.kit.machine
    if not machine.is_machine:
        tokens = tr("*Tokens and cards.* Print them on paper, glue them to card, and cut them out.")
        return [_sticker_step(job, plastic), step(tokens)]
    sticking = tr(
        "*Add the stickers.* Press each onto the middle of a gon's flat face, any way round, so "
        "that it stops short of the rim. Pick the gons at random, so that no flaw of one print "
        "marks a kind. A ship's sticker goes on the side that was up on the printer."
    )
    printing = [mounting.printing(job)] if machine.needs_marks else []
    return [*printing, *cutters.recipe(job), _beside_sticker(sticking, job, plastic)]


def _beside_sticker(text: str, job: Job, plastic: Plastic) -> Block:
    example = sticker(job.deck, 1, plastic, job.kit.brush)
    return step(text, picture=pictures.with_sticker(plastic, list(example.shapes)))


def _sticker_step(job: Job, plastic: Plastic) -> Block:
    text = tr(
        "*Print the stickers* on self-adhesive paper, at actual size, not “fit to page”. Cut along "
        "every line, the short ones across the corners too. Press each onto the middle of a "
        "gon's flat face, any way round, so that it stops short of the rim. Pick the gons at "
        "random, so that no flaw of one print marks a kind. A ship's sticker goes on the side "
        "that was up on the printer."
    )
    sticking = _beside_sticker(text, job, plastic)
    lead = tr("If a sheet's ruler is off by more than half a millimetre, measure your printer:")
    return job.offering(sticking, lead, job.suggestions.calibration)


def _playing_steps() -> list[Block]:
    handling = tr(
        "*In play,* rims roll on each other and hold at any angle. To lift a gon, put a fingernail "
        "under a cut corner; its neighbours give a little."
    )
    shuffling = tr(
        "*Shuffling.* Gons push each other away in a neat stack, so keep them in a cloth bag, and "
        "draw without looking."
    )
    crevice = tr(
        "*The crevice.* Rarely, five tetrahedra stand round one edge, and two gons face each other "
        "across a narrow slit. Let them lean together, and don't force it shut or open. Tell "
        "everyone what those two are. A ship on one of them clings to its rim, at the slit's mouth."
    )
    return [step(shuffling), step(handling), step(crevice)]
