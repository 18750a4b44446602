"""From the printer to a pile of bare gons."""

from __future__ import annotations

from ....flow import stack
from ....i18n import tr
from ....typeset import Block
from ...backs import FLIPS
from ...sheets.outlines import has_outlines
from . import cutters, gon_pictures
from .job import Job, step


def printing(job: Job) -> Block:
    """What to print on, with which settings, and how to check the size."""
    kit = job.kit
    if job.method.plastic and not kit.makes_tokens:
        stock = tr("*Print* the stickers on *self-adhesive paper.*")
    elif job.method.plastic:
        stock = tr("*Print* the stickers on *self-adhesive paper,* and the tokens on *stiff card.*")
    elif job.method.tab and not kit.makes_tokens:
        stock = tr("*Print* the sheets of gons on the *card,* and the rest on paper.")
    elif job.method.tab:
        stock = tr("*Print* the sheets of gons and tokens on the *card,* and the rest on paper.")
    elif kit.duplex:
        stock = tr("*Print* the sheets of gons on the *heavy card,* and the rest on paper.")
    else:
        stock = tr("*Print* on paper, *one-sided.*")
    sides = [tr(FLIPS[kit.duplex].setting)] if kit.duplex else []
    size = tr("Choose actual size, not “fit to page”, and measure both rulers on a cut sheet.")
    if kit.duplex:
        size = " ".join((size, tr("Hold a sheet of gons against a light.")))
        lead = tr(
            "If a ruler is off by more than half a millimetre, or the backs lie more than 1 mm "
            "beside the faces, measure your printer:"
        )
    else:
        lead = tr("If one is off by more than half a millimetre, measure your printer:")
    text = job.offering(step(" ".join((stock, *sides, size))), lead, job.suggestions.calibration)
    if has_outlines(kit):
        bleed = tr(
            "*The colour runs past each piece,* so its edge is not the cut. *Cut just inside the "
            "thin white outline,* so that the white falls away."
        )
        text = stack(text, step(bleed))
    return text


def card_steps(job: Job) -> list[Block]:
    """Gluing and cutting, in the order that leaves any holes whole."""
    if job.kit.has_middle_layer:
        return _middle_layer_steps(job)
    needs_tracing = job.kit.machine.has_blade and job.kit.has_holes
    if job.kit.machine.is_machine and (job.kit.backing.are_printed or not needs_tracing):
        return [*cutters.mounting_steps(job), *_marking_steps(job)]
    if job.kit.has_holes:
        return _backs_first_steps(job) if job.kit.backing.are_printed else _tracing_steps(job)
    steps = []
    if not job.kit.duplex:
        layers = gon_pictures.layers(job.method.card, job.kit.backing.are_printed)
        steps.append(step(_mounting(job), picture=layers))
    cutting = tr(
        "*Cut* from the face side, along a steel rule: the long lines first, then each strip into "
        "triangles."
    )
    starting = tr("Now set all aside but *gons 1 to 4,* with the stars, and finish those first.")
    return [*steps, step(job.for_whole_game(cutting, starting)), *_marking_steps(job)]


def face_step(job: Job) -> Block:
    """Where there are holes, the faces go on last, over the magnets and their tape."""
    if job.kit.machine.is_machine:
        adding = tr(
            "*Add the faces.* Stick one to the side of each gon that has no marks, corner on "
            "corner. Use spray glue, which holds on tape too."
        )
    else:
        adding = tr(
            "*Add the faces.* Cut them out, and stick one to the side of each gon that has no "
            "marks, corner on corner. Use spray glue, which holds on tape too."
        )
    choosing = tr("Any face suits any gon; give the first four *faces 1 to 4,* with the stars.")
    drying = tr("Let them dry under a book, well apart.")
    return step(" ".join((job.for_whole_game(adding, choosing), drying)))


def _mounting(job: Job) -> str:
    backing = job.kit.backing
    if backing.on_own_sheet:
        return tr(
            "*Mount.* Glue each sheet of *backs* to grey board, and cut round the outside of its "
            "block of triangles. Cut out the block of *faces* with the same sheet number, and "
            "glue it to the other side, corner on corner. Let it dry under a book."
        )
    if backing.across_fold:
        return tr(
            "*Mount.* Crease each sheet of gons on its dashed line, print outwards. Push a piece "
            "of grey board into the fold, glue the backs to it, then glue the faces. Let it dry "
            "under a book."
        )
    return tr("*Mount.* Glue each sheet of faces to grey board, and let it dry under a book.")


def _backs_first_steps(job: Job) -> list[Block]:
    mounting = tr(
        "*Mount the backs.* Glue each sheet of *backs* to grey board, and let it dry under a "
        "book. Put the faces aside: they go on last."
    )
    cutting = tr(
        "*Cut* along the lines between the backs, with a steel rule: the long lines first, then "
        "each strip into triangles."
    )
    layers = gon_pictures.layers(job.method.card, True)
    return [step(mounting, picture=layers), step(_four_first(job, cutting))]


def _tracing_steps(job: Job) -> list[Block]:
    tracing = tr(
        "*Draw the gons.* This kit has no printed backs. Cut out the *template* that follows this "
        "guide, and draw round it on grey board, side to side, once for each gon. Each time, "
        "prick the centres of its circles through with a pin, and copy its letters in pencil. Put "
        "the faces aside: they go on last."
    )
    cutting = tr(
        "*Cut* along your lines, with a steel rule: the long lines first, then each strip into "
        "triangles."
    )
    layers = gon_pictures.layers(job.method.card, False)
    return [step(tracing, picture=layers), step(_four_first(job, cutting))]


def _four_first(job: Job, text: str) -> str:
    return job.for_whole_game(text, tr("Now set all aside but *four,* and finish those first."))


def _middle_layer_steps(job: Job) -> list[Block]:
    cutting = tr(
        "*Cut the middle layer* from grey board with your cutter. Make "
        "the holes first and the sides after them, in one run, and don't move the board in "
        "between."
    )
    if job.kit.machine.is_machine and not job.kit.machine.takes_pictures:  # it is cut already
        cutting = tr("*The middle layer* is the grey board with the holes.")
    cutting = _four_first(job, cutting)
    layers = gon_pictures.layers(job.method.card, job.kit.backing.are_printed)
    lead = tr("This writes a file for each sheet of gons. The last ones are the middle layer:")
    steps = [job.offering(step(cutting, picture=layers), lead, job.suggestions.cutter_files)]
    if not job.kit.backing.are_printed:
        return [*steps, *_marking_steps(job)]
    return [*steps, step(_adding_backs(job))]


def _adding_backs(job: Job) -> str:
    if job.kit.machine.engraves:
        return tr(
            "*Add the backs.* Glue one to each piece, marks outwards and hole on hole. Put the "
            "faces aside: they go on last."
        )
    if job.kit.machine.is_machine:
        return tr(
            "*Add the backs.* Glue one to each piece, corner on corner. Push the paper out of each "
            "hole. Put the faces aside: they go on last."
        )
    return tr(
        "*Add the backs.* Cut them out, and glue one to each piece, corner on corner. Push the "
        "paper out of each hole. Put the faces aside: they go on last."
    )


def _marking_steps(job: Job) -> list[Block]:
    if job.kit.backing.are_printed:
        return []
    marking = tr(
        "*Mark the backs.* This kit has none printed. Cut out the *template* that follows this "
        "guide, and lay it print up on the back of each gon. Prick its marks through with a "
        "pin, and copy them in pencil, alike on every gon."
    )
    return [step(marking)]
