"""The recipe for each machine, and the steps that follow its work."""

from __future__ import annotations

from dataclasses import replace

from ....flow import stack, table
from ....i18n import tr
from ....typeset import Block
from ...backs import FLIPS
from ...cutters import PICTURE_WIDTH_MM
from ...kit import CUT_PARTS, Kit
from ...sheets.numbering import file_numbers
from ..materials import materials
from .job import STEP_WIDTH_MM, Job, step

COLUMN_SHARES = (0.34, 0.4, 0.26)  # pieces, material, file numbers
MOST_LISTED = 6  # a longer run of numbers leaves out its middle
NO_FILE = "–"


def recipe(job: Job) -> list[Block]:
    """From the files to the cut pieces. It is empty for a kit that is cut by hand."""
    machine = job.kit.machine
    if not machine.is_machine:
        return []
    if machine.engraves:
        paragraphs = _laser(job.kit)
    else:
        paragraphs = _cricut(job.kit) if machine.takes_pictures else _silhouette(job.kit)
    untried = tr(
        "*Test one sheet first.* These files follow the makers' and users' descriptions, and were "
        "tried in no cutter's program and on no machine."
    )
    first = step(paragraphs[0], untried)
    if not machine.needs_marks:  # or its printed sheets name their files themselves
        first = stack(first, _table_of_files(job))
    safety = [_fire_step()] if machine.engraves else []
    return [*safety, first, *map(step, paragraphs[1:])]


def _fire_step() -> Block:
    fire = tr(
        "*Card can catch fire.* Run the extraction, keep a fire blanket at hand, and never cut "
        "vinyl or PVC."
    )
    return step(" ".join((fire, tr("Never leave a laser alone."))))


def mounting_steps(job: Job) -> list[Block]:
    """What makes gons of the faces and backs that a machine has cut out."""
    starting = tr("Finish the *four starting gons,* whose faces have stars, before the rest.")
    text = job.for_whole_game(" ".join(_mounting(job.kit)), starting).strip()
    return [step(text)] if text else []


def _mounting(kit: Kit) -> list[str]:
    joining = tr("Glue a face to the other side of each, corner on corner.")
    if kit.duplex:
        return []
    if kit.machine.engraves:
        if kit.backing.are_printed:
            return [] if kit.has_holes else [tr("*Lay the backs* with their marks down."), joining]
        blanks = tr("*Cut blank gons* from grey board: run the faces again, with the *red* alone.")
        return [blanks] if kit.has_holes else []
    if not kit.backing.are_printed:
        mounting = tr(
            "*Mount.* Glue the *faces* to grey board, side to side, and cut along them with a "
            "knife and a steel rule."
        )
        return [mounting]
    mounting = tr(
        "*Mount.* Glue the *backs* to grey board, side to side, and cut along them with a knife "
        "and a steel rule."
    )
    return [mounting] if kit.has_holes else [mounting, joining]


def _table_of_files(job: Job) -> Block:
    """Which file takes which material. A guide that comes alone names those of the whole kit."""
    kit = job.kit
    parts = kit.cut_parts or (CUT_PARTS if kit.makes_tokens else ("tiles",))
    numbers = file_numbers(job.deck, job.sheet, replace(kit, parts=parts))
    faces = tr("stickers") if job.method.plastic else tr("faces")
    kinds = (faces, tr("backs"), tr("middle layer"), tr("tokens and cards"))
    rows = [(tr("What"), tr("Material"), tr("File number"))]
    rows += [
        row for row in zip(kinds, materials(kit), map(_listed, numbers), strict=True) if row[1]
    ]
    columns = len(COLUMN_SHARES) - (len(numbers.in_order) == 1)  # a lone file has no number
    widths = [STEP_WIDTH_MM * share for share in COLUMN_SHARES[:columns]]
    return table([row[:columns] for row in rows], widths)


def _listed(numbers: range) -> str:
    if len(numbers) > MOST_LISTED:
        return f"{numbers[0]}, {numbers[1]}, … {numbers[-1]}"
    return ", ".join(map(str, numbers)) or NO_FILE


def _colours(kit: Kit) -> list[str]:
    """A sentence for each colour that the files have, in the order of the work."""
    has_folds = kit.build.method.tab and kit.has_layer("fold")
    has_places = kit.machine.engraves and kit.backing.are_printed and kit.has_layer("magnets")
    has_green = kit.has_middle_layer and kit.has_layer("holes")
    return [
        *([tr("Fill the *black.*")] if kit.is_engraved else []),
        *([tr("Score the *blue.*")] if has_folds or has_places else []),
        *([tr("Cut the *green* holes.")] if has_green else []),
        *([tr("Cut the *red.*")] if kit.has_layer("cut") else []),
    ]


def _laser(kit: Kit) -> list[str]:
    opening = tr("*Open each SVG or DXF* in the laser's program, in millimetres.")
    colours = _colours(kit)
    work = [tr("Work in this order."), *colours] if len(colours) > 1 else colours
    if not kit.is_engraved:
        return [_printing_for_laser(kit), " ".join((opening, *_aligning(kit), *work))]
    paragraphs = [" ".join((opening, *work))]
    if kit.duplex:
        paragraphs.append(
            tr(
                "*Engrave the backs first,* on a sheet of exactly this paper's size. Turn it over "
                "into the same place, as a two-sided print would, and run the file of its faces."
            )
        )
    return paragraphs


def _printing_for_laser(kit: Kit) -> str:
    printing = tr(
        "*Print the sheets* at actual size, on the material in the table. Where that is grey "
        "board, print on paper and glue it on."
    )
    return " ".join((printing, tr(FLIPS[kit.duplex].setting))) if kit.duplex else printing


def _aligning(kit: Kit) -> list[str]:
    return [
        tr("Line the file up with the print, and check two far corners with the laser's pointer."),
        *([tr("The foot of the sheet says where its marks and cuts lie.")] * kit.has_marks),
        *([tr("Leave out the *black.*")] * kit.has_layer("engrave")),
    ]


def _silhouette(kit: Kit) -> list[str]:
    setting = tr(
        "*In Silhouette Studio,* set the import of DXF to *As-Is* in the preferences. Choose "
        "this paper, turn on the registration marks, and type the numbers that are printed "
        "on the sheet."
    )
    opening = tr(
        "*Open the DXF* whose name ends in the *file number* at the foot of the sheet. A lone file "
        "has no number. Group its lines, and give them the size and place that the sheet names."
    )
    other = tr("With inkscape-silhouette, send the SVG instead, with the marks turned on.")
    paragraphs = [setting, " ".join((opening, *_colours(kit), other))]
    if kit.has_middle_layer:
        paragraphs.append(
            tr("Glue the printed sheets of the *middle layer* to grey board before you cut them.")
        )
    return paragraphs


def _cricut(kit: Kit) -> list[str]:
    uploading = tr(
        "*Upload each PNG* to Design Space for *Print Then Cut,* and remove no background. Set "
        "its width to *{cm} cm.* Print it from there, at actual size, and check its ruler.",
        cm=PICTURE_WIDTH_MM / 10,
    )
    if kit.build.method.tab:
        return [
            " ".join((uploading, tr("The machine cuts round each piece, but scores no folds.")))
        ]
    if not kit.has_middle_layer:
        return [uploading]
    middle = tr(
        "*The middle layer* is the SVG with its number in the table; you need no other SVG. Give "
        "it the same width, and attach it."
    )
    return [uploading, middle]
