"""The terminal's closing lines: what to do with an Entagon kit's files, and which are missing."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from ....generator.entagon.builds.plastic import Plastic
from ....layouts.entagon.cutters import PICTURE_WIDTH_MM
from ....layouts.entagon.kit import Kit
from ....print import Printer
from ....print.layers import CRICUT, LASER, layers_of
from ....print.lengths import MM_PER_INCH
from ...files.delivery import suffix_of
from .cutting import CutSheets, cutter_name, cutter_suffixes, is_for_cutter, needs_true_size
from .meshes import MESH_FORMATS
from .suggestions import grow_command, starter_command

WORK_ON_LAYER = {
    "engrave": "fill the black",
    "magnets": "score the blue",
    "fold": "score the blue",
    "holes": "cut the green holes",
    "cut": "cut the red",
}
CRICUT_RECIPE = (
    "Upload each PNG to Design Space for Print Then Cut, set its width to "
    f"{PICTURE_WIDTH_MM / 10:g} cm ({PICTURE_WIDTH_MM / MM_PER_INCH:.3f} in), and print it from "
    "there."
)


def closing_lines(product: CutSheets, written: Sequence[Path]) -> list[str]:
    """On the cutter, the 3D printer, the guide and picked gons, as far as each applies."""
    kit, suffixes = product.kit, set(map(suffix_of, written))
    lines = _cutting_advice(product, suffixes)
    if plastic := kit.build.method.plastic:
        lines += _slicing_advice(plastic, written)
    if plastic and suffixes and suffixes <= MESH_FORMATS.keys():
        lines.append("For the stickers and the build guide, add -o gons.pdf.")
    elif "guide" in kit.parts:
        lines += _guide_advice(product, suffixes)
    if kit.pick and "guide" not in kit.parts:
        both = product.frontend.naming("only", "tiles,guide")
        lines.append(f"For a shopping list and a guide to making these gons match, add {both}.")
    return lines


def _cutting_advice(product: CutSheets, suffixes: set[str]) -> list[str]:
    kit = product.kit
    cutter, wanted = cutter_name(kit), cutter_suffixes(kit)
    if is_for_cutter(kit) and not wanted:
        if "box" in kit.parts:
            return ["The box is cut by hand, so there are no files for a cutter."]
        return ["The rules and the guide have nothing to cut, so there are no files for a cutter."]
    if wanted and suffixes.isdisjoint(wanted if cutter == CRICUT else (*wanted, "dxf")):
        return [f"For the cutter's files, add -o gons.{wanted[0]}, or leave out -o."]
    if cutter:
        lines = [_recipe(product)]
        if _lacks_print(kit, suffixes):
            lines.append("For the sheets to print, add -o gons.pdf.")
        if cutter == CRICUT and "svg" in wanted and "svg" not in suffixes:
            lines.append("For the cuts that are no pictures, add -o gons.svg.")
        untried = "These files were tried in no cutter's program or machine: test one sheet first."
        return [*lines, untried]
    is_corrected = kit.printer != Printer() and not needs_true_size(kit)
    if is_corrected and "svg" in suffixes and not kit.layers:
        return ["The SVG is corrected for your printer. For a cutter, add --cutter or --layers."]
    return []


def _recipe(product: CutSheets) -> str:
    """It names only the colours and the numbers that the files have."""
    kit, cutter = product.kit, cutter_name(product.kit)
    if cutter == CRICUT:
        return CRICUT_RECIPE
    files = [found for page in product.cut_sheets if (found := layers_of(page, kit.layers, cutter))]
    used = {name for layers in files for name in layers}
    skipping = ""
    if cutter == LASER and "engrave" in used and not kit.is_engraved:
        used.remove("engrave")
        skipping = " Leave out the black."
    steps = dict.fromkeys(step for layer, step in WORK_ON_LAYER.items() if layer in used)
    work = ", then ".join(steps).capitalize()
    if cutter == LASER:
        printing = "" if kit.is_engraved else "Print the PDF at actual size, for the art. "
        numbers = " The files follow the order of the PDF's sheets." if len(files) > 1 else ""
        return f"{printing}{work}.{skipping}{numbers}"
    which = " whose name ends in the file number at the sheet's foot" if len(files) > 1 else ""
    return (
        "Print the PDF at actual size. In Silhouette Studio, set the import of DXF to As-Is, open "
        f"the DXF{which}, and type the numbers for the marks and cuts that the sheet gives. "
        f"{work}. The SVG is for inkscape-silhouette."
    )


def _slicing_advice(plastic: Plastic, written: Sequence[Path]) -> list[str]:
    if MESH_FORMATS.keys().isdisjoint(map(suffix_of, written)):
        return ["For the 3D printer's files, add -o gons.3mf or -o gons.stl."]
    washers, rods = plastic.pauses
    pauses = f"pauses before the layers at {washers:g} mm (washers) and {rods:g} mm (magnets)"
    plates = [path for path in written if suffix_of(path) == "3mf"]
    if not plates:
        return [
            "Print the fit test first. The gon's STL holds one gon: print as many as the kit has.",
            f"Add {pauses}.",
        ]
    return [
        f"Each 3MF is one plate. Print {plates[0]} first, then each of the others once.",
        f"In PrusaSlicer 2, open each as a project. In any other slicer, add {pauses}.",
    ]


def _guide_advice(product: CutSheets, suffixes: set[str]) -> list[str]:
    kit = product.kit
    has_guide = {
        "pdf": True,
        "svg": not is_for_cutter(kit),
        "png": not kit.machine.takes_pictures,
        "dxf": not (is_for_cutter(kit) or kit.cut_parts),
    }
    if not any(map(has_guide.get, suffixes)):
        return [] if _lacks_print(kit, suffixes) else ["For the guide, add -o gons.pdf."]
    if kit.machine.is_machine:
        return ["Begin with the build guide in the PDF. It has the whole recipe."]
    lines = ["Print at actual size. Begin with the build guide, at the front."]
    if command := grow_command(product):
        lines.append(f"Later, for the rest of the deck: {command}")
    elif command := starter_command(product):
        lines.append(f"For a first game within the hour: {command}")
    return lines


def _lacks_print(kit: Kit, suffixes: set[str]) -> bool:
    """Whether its machine cuts printed sheets, and no PDF was written to print them from."""
    cuts_prints = kit.machine.is_machine and (kit.has_marks or kit.machine.engraves)
    return cuts_prints and not kit.is_engraved and "pdf" not in suffixes
