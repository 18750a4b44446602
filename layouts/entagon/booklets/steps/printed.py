"""The guide's steps for 3D-printed gons."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from .....generator.entagon.builds.plastic import Plastic
from .....generator.entagon.builds.rod_pocket import LAYER_MM
from .....generator.errors import Naming
from ....flow import beside, prose, stack, table
from ....i18n import tr, tr_plural
from ....style import SMALL
from ....typeset import Block, smallest
from ...art.sticker import sticker
from ...plates import FIT_TEST, SHIPS_PLATE, gon_plates
from ...sheets.outlines import with_outline_advice
from . import cutters, mounting
from . import printed_pictures as pictures
from .closing import track_sentences
from .job import PICTURE_LEFT_MM, PICTURE_WIDTH_MM, STEP_WIDTH_MM, TEXT_BESIDE_PICTURE_MM, Job, step

NOZZLE_MM = 0.4
HOTTEST_BED_C = 60  # common neodymium weakens for good above 80 °C
NONE = "–"  # in a table
PLATE_COLUMNS_MM = (54, 34, 40, 40)
FIT_COLUMNS_MM = (16, 50, 38)


def printed_steps(job: Job, plastic: Plastic) -> list[Block]:
    """All steps, from slicing to playing. Someone who prints picked gons has the game already."""
    are_spares = bool(job.kit.pick)
    return [
        _plates_step(job, plastic),
        _slicing_step(plastic),
        _fit_step(plastic, job.sheet.labels),
        _marking_step(are_spares),
        _washer_step(plastic),
        _rod_step(plastic),
        _matching_step() if are_spares else _checking_step(plastic),
        *_paper_steps(job, plastic),
        *([] if are_spares else _playing_steps()),
    ]


def _plates_step(job: Job, plastic: Plastic) -> Block:
    text = tr(
        "*Find the 3MF files* that came with this PDF, or make the kit again with *-o gons.3mf.* "
        "Each is one plate, to print once. The table says what each takes."
    )
    rods = job.method.magnets_per_gon
    rows = [(tr("File name ends in"), tr("Holds"), tr("Washers"), tr("Magnets"))]
    rows.append((f"{FIT_TEST}.3mf", tr("the fit test"), NONE, NONE))
    plates = gon_plates(plastic, job.kit.gons_to_make(job.deck))
    for gons, alike in groupby(plates, key=lambda plate: plate.gons):
        first, *others = (f"{plate.name}.3mf" for plate in alike)
        names = tr("{first} to {last}, each", first=first, last=others[-1]) if others else first
        holds = tr_plural("{count} gon", "{count} gons", gons)
        rows.append((names, holds, str(gons), str(rods * gons)))
    if ships := job.kit.ships_to_make(job.deck):
        holds = tr_plural("{count} ship", "{count} ships", ships)
        rows.append((f"{SHIPS_PLATE}.3mf", holds, NONE, str(ships)))
    return stack(step(text), _table(rows, PLATE_COLUMNS_MM))


def _slicing_step(plastic: Plastic) -> Block:
    opening = tr(
        "*Open one file at a time.* In PrusaSlicer 2, choose *Open as project,* and the pauses "
        "come with it. In other slicers, add them to every plate: before the layer at "
        "*{first} mm,* and before the layer at *{second} mm.* Each comes just before the first "
        "layer that covers a hollow. *Print no plate whose preview lacks its pauses:* nothing can "
        "be put in afterwards.",
        first=plastic.pauses.washers,
        second=plastic.pauses.rods,
    )
    slicing = tr(
        "Slice them as they lie, with a {nozzle} mm nozzle, *layers of {layer} mm* (the first one "
        "too), no supports and no raft, and a bed no hotter than {hottest} °C. Don't scale or "
        "split them.",
        nozzle=NOZZLE_MM,
        layer=LAYER_MM,
        hottest=HOTTEST_BED_C,
    )
    return step(opening, slicing)


def _fit_step(plastic: Plastic, labels: Naming | None) -> Block:
    trials = plastic.trials
    pausing = tr(
        "*Print the fit test first. The printer must stop twice;* put nothing in, and let it go "
        "on. If it doesn't stop, set your printer's pause command in the slicer, and try again."
    )
    field = labels("magnet_size", "") if labels else ""
    trying, remaking = _choosing_in_form(field) if labels else _choosing_in_flags()
    rows = [(tr("Dots"), field or tr("Option"), tr("Second pause"))]
    for dots, trial in enumerate(trials, 1):
        size = f"{trial.pocket.rod_diameter:g}x{trial.pocket.rod_length:g}"
        option = size if labels else f"--magnet-size {size}"
        if trial == plastic:
            option = tr("none: keep the models you have")
        rows.append((str(dots), option, tr("{height} mm", height=trial.pauses.rods)))
    text = step(pausing, trying, remaking, picture=pictures.fit_test(len(trials)))
    return stack(text, _table(rows, FIT_COLUMNS_MM))


def _choosing_in_flags() -> tuple[str, str]:
    trying = tr(
        "Roll a rod into each pocket. Choose the one with the fewest dots in which it goes right "
        "down with hardly a push, and *lies below the top.* A toothpick from beneath gets it out. "
        "If it sticks in all of them, add 0.4 mm to both numbers of the last *--magnet-size,* and "
        "print that fit test."
    )
    remaking = tr(
        "Make the models again with that pocket's option. Your rods stay the same. Where you add "
        "pauses yourself, *take the second from the table.*"
    )
    return trying, remaking


def _choosing_in_form(field: str) -> tuple[str, str]:
    trying = tr(
        "Roll a rod into each pocket. Choose the one with the fewest dots in which it goes right "
        "down with hardly a push, and *lies below the top.* A toothpick from beneath gets it out. "
        "If it sticks in all of them, add 0.4 mm to both numbers of the last size, type that under "
        "“{field}”, and print that fit test.",
        field=field,
    )
    remaking = tr(
        "Make the models again with that pocket's size under “{field}”. Your rods stay the same. "
        "Where you add pauses yourself, *take the second from the table.*",
        field=field,
    )
    return trying, remaking


def _table(rows: Sequence[Sequence[str]], widths: Sequence[float]) -> Block:
    growth = min(max(1, smallest().prose / SMALL), STEP_WIDTH_MM / sum(widths))
    return table(rows, [growth * width for width in widths], SMALL)


def _marking_step(are_spares: bool) -> Block:
    if are_spares:
        text = tr(
            "*Mark the poles to match your game.* Let each rod cling along a side of an old gon, "
            "and ink the end that lies at the *S* in the plastic. We call the inked end *N.* Stand "
            "the marked rods apart on a steel tray."
        )
        return step(text)
    text = tr(
        "*Mark the poles.* Keep all the rods in one long stick. Ink its end, draw that rod off, "
        "and go on, always at the same end. We call the inked end *N.* Whether it is really north "
        "doesn't matter, only that all agree. Stand the marked rods apart on a steel tray."
    )
    return step(text, picture=pictures.marking())


def _washer_step(plastic: Plastic) -> Block:
    text = tr(
        "*Print plate 1. At the first pause,* lay a washer flat over the peg in the middle of each "
        "gon. It will hold a ship on any slope. Mind the hot nozzle."
    )
    return step(text, picture=pictures.at_washer_pause(plastic))


def _rod_step(plastic: Plastic) -> Block:
    gons = tr(
        "*At the second pause,* roll a rod into each pocket, with its *inked end at the N* in the "
        "plastic. Seen from above, all three point clockwise. Push it down the slope and under the "
        "lip with a toothpick. If one rolls back up, hold it with a dab of glue."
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
    trying = tr(
        "*Try the first four gons.* Any side should hold any other. Close them into a pyramid, "
        "flat faces outwards, then join two back to back."
    )
    going_on = tr(
        "If all holds, *print the ships, and then the other plates.* A ship takes only a rod, "
        "either way round, at the height of the second pause. It should cling to a gon's middle."
    )
    return step(trying, _faults(), going_on, picture=pictures.tetrahedron(plastic))


def _matching_step() -> Block:
    return step(tr("*Try each new gon on an old one.* Any side should hold any other."), _faults())


def _faults() -> str:
    return tr(
        "A side that pushes away has its rod the wrong way round. *Throw away any part with a hole "
        "or a crack over a magnet,* out of children's reach."
    )


def _paper_steps(job: Job, plastic: Plastic) -> list[Block]:
    machine = job.kit.machine
    if not machine.is_machine:
        tokens = tr("*Tokens and cards.* Print them on paper, glue them to card, and cut them out.")
        return [
            _sticker_step(job, plastic),
            *([step(tokens, *track_sentences(job))] if job.kit.makes_tokens else []),
        ]
    sticking = tr(
        "*Add the stickers.* Press each onto the middle of a gon's flat face, any way round, so "
        "that it stops short of the rim. Pick the gons at random, so that no flaw of one print "
        "marks a kind."
    )
    printing = [mounting.printing(job)] if machine.needs_marks else []
    return [*printing, *cutters.recipe(job), _beside_sticker(sticking, job, plastic)]


def _beside_sticker(text: str, job: Job, plastic: Plastic) -> Block:
    ships = tr("A ship's sticker goes on the side that was up on the printer.")
    texts = [text, ships] if job.kit.ships_to_make(job.deck) else [text]
    example = sticker(job.deck, 1, plastic, job.kit.brush)
    return step(*texts, picture=pictures.with_sticker(plastic, list(example.shapes)))


def _sticker_step(job: Job, plastic: Plastic) -> Block:
    text = tr(
        "*Print the stickers* on self-adhesive paper, at actual size, not “fit to page”. Cut along "
        "every line, the short ones across the corners too. Press each onto the middle of a "
        "gon's flat face, any way round, so that it stops short of the rim. Pick the gons at "
        "random, so that no flaw of one print marks a kind."
    )
    sticking = _beside_sticker(with_outline_advice(text, job.kit), job, plastic)
    lead = tr("If a sheet's ruler is off by more than half a millimetre, measure your printer:")
    return job.offering(sticking, lead, job.suggestions.calibration)


def _playing_steps() -> list[Block]:
    handling = tr(
        "*In play,* rims roll on each other and hold at any angle. To lift a gon, put a fingernail "
        "under a cut corner; its neighbours give a little."
    )
    shuffling = tr(
        "*Shuffling.* Gons push each other away in a neat stack, so a cloth bag serves as the "
        "rules' *stack.* Draw from it without looking."
    )
    crevice = tr(
        "*The crevice.* Rarely, five pyramids stand round one edge, and two gons face each other "
        "across a narrow slit. Let them lean together, and don't force it shut or open. Tell "
        "everyone what those two are. A ship on one of them clings to its rim, at the slit's mouth."
    )
    return [step(shuffling), step(handling), step(crevice)]
