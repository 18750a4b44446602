"""The recipe for each machine, and the steps that follow its work."""

from __future__ import annotations

from ....typeset import Block
from ....words import tr
from ...cutters import PICTURE_WIDTH_MM
from .job import Job, step


def recipe(job: Job) -> list[Block]:
    """From the files to the cut pieces. It is empty for a kit that is cut by hand."""
    machine = job.kit.machine
    if not machine.is_machine:
        return []
    if machine.engraves:
        paragraphs = _laser(job)
    else:
        paragraphs = _cricut(job) if machine.takes_pictures else _silhouette()
    untried = tr(
        "*Test one sheet first.* These files follow the makers' and users' descriptions, and were "
        "tried in no cutter's program and on no machine."
    )
    return [step(paragraphs[0], untried), *map(step, paragraphs[1:])]


def mounting_steps(job: Job) -> list[Block]:
    """What makes gons of the faces and backs that a machine has cut out."""
    kit = job.kit
    joining = tr("Glue a face to the other side of each, corner on corner.")
    if kit.duplex:
        return []
    if kit.machine.engraves:
        if kit.has_holes or not kit.backing.are_printed:
            return []
        return [step(" ".join((tr("*Lay the backs* with their marks down."), joining)))]
    if not kit.backing.are_printed:
        mounting = tr(
            "*Mount.* Glue the *faces* to grey board, side to side, and cut along them with a "
            "knife and a steel rule."
        )
        return [step(mounting)]
    mounting = tr(
        "*Mount.* Glue the *backs* to grey board, side to side, and cut along them with a knife "
        "and a steel rule."
    )
    return [step(mounting if kit.has_holes else " ".join((mounting, joining)))]


def _laser(job: Job) -> list[str]:
    paragraphs = [
        tr(
            "*Open each SVG or DXF* in the laser's program, in millimetres. Its number is that of "
            "its page in this PDF. Work in this order: *fill the black,* score the *blue,* cut the "
            "*green* holes, and cut the *red.* Never leave a laser alone."
        )
    ]
    if job.kit.duplex:
        paragraphs.append(
            tr(
                "*Engrave the backs first,* on a sheet of exactly this paper's size. Turn it over "
                "into the same place, as a two-sided print would, and run the file of its faces."
            )
        )
    return paragraphs


def _silhouette() -> list[str]:
    return [
        tr(
            "*In Silhouette Studio,* set the import of DXF to *As-Is* in the preferences. Choose "
            "this paper, turn on the registration marks, and type the numbers that are printed "
            "on the sheet."
        ),
        tr(
            "*Open the DXF* that has the number of the sheet's page. Group its lines, and give "
            "them the size and place that the sheet names. Cut the *red* and *green,* and score "
            "the *blue.* With inkscape-silhouette, send the SVG instead, with the marks turned on."
        ),
    ]


def _cricut(job: Job) -> list[str]:
    paragraphs = [
        tr(
            "*Upload each PNG* to Design Space for *Print Then Cut,* and remove no background. Set "
            "its width to *{cm} cm.* Print it from there, at actual size, and check its ruler. The "
            "machine cuts round each piece, but scores no folds.",
            cm=PICTURE_WIDTH_MM / 10,
        )
    ]
    if job.kit.has_middle_layer:
        paragraphs.append(tr("The middle layer is an SVG. Give it the same width, and attach it."))
    return paragraphs
