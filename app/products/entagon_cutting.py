"""An Entagon kit's SVG, DXF and PNG files, which may be for a cutter, and what to do with them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path

from ...generator.errors import Problem
from ...generator.i18n import N_
from ...layouts import entagon as layouts
from ...layouts.entagon.cutters import PICTURE_WIDTH_MM
from ...layouts.entagon.kit import Kit
from ...layouts.i18n import translated
from ...print import Page, Printer, to_dxf, to_png, to_svg
from ...print.layers import CRICUT, LASER, layers_of
from ...print.lengths import MM_PER_INCH
from ...print.printer import uncorrected
from ..errors import refused
from ..files.delivery import suffix_of
from .entagon_options import EntagonOptions
from .formats import File, Formats, filled, numbered, page_by_page
from .pieces import Pieces

WORK = {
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


class CutSheets(Pieces[EntagonOptions]):
    """The part of an Entagon kit that a cutter has to do with."""

    @cached_property
    def cut_sheets(self) -> list[Page]:
        """The sheets with pieces, as its cutter needs them."""
        options = self.options
        with translated(self.catalogue):
            return layouts.cutter_pages(options.deck, self.signed(options.sheet), options.kit)


def _svg_files(product: CutSheets) -> Iterator[File]:
    """Unless something speaks of a cutter, an SVG is a picture of the page, to print."""
    if _is_for_cutter(product):
        return _layered(product, to_svg)
    pages = filled(product.pages())
    pages = map(uncorrected, pages) if _is_to_be_cut(product) else pages
    return numbered(product.frontend.each_page(to_svg, pages))


def _dxf_files(product: CutSheets) -> Iterator[File]:
    """The rules and the guide only if nothing else is asked for."""
    if _is_for_cutter(product):
        return _layered(product, to_dxf)
    pages = product.cut_sheets or product.pages()
    return numbered(product.frontend.each_page(to_dxf, filled(pages)))


def _png_files(product: CutSheets) -> Iterator[File]:
    if not product.options.kit.machine.takes_pictures:
        return page_by_page(to_png, product)
    sheets = enumerate(_cut_sheets(product), 1)
    pictures = [(number, page) for number, page in sheets if not layers_of(page, ["holes"])]
    return _by_number(product, pictures, partial(to_png, cut_out=True))


CUTTING_FORMATS: Formats = {"svg": _svg_files, "png": _png_files, "dxf": _dxf_files}


def cutter_suffixes(kit: Kit) -> tuple[str, ...]:
    """Those of the files that its cutter needs beside the PDF."""
    if not kit.cut_parts:
        return ()
    has_bare_layer = kit.has_middle_layer and "tiles" in kit.parts  # which is no picture
    needs_svg = kit.layers or (kit.machine.takes_pictures and has_bare_layer)
    return tuple(dict.fromkeys([*kit.machine.suffixes, *(["svg"] if needs_svg else [])]))


def _is_for_cutter(product: CutSheets) -> bool:
    """Whether its SVG and DXF files hold the cut sheets alone, in layers."""
    kit = product.options.kit
    return bool(kit.layers) or kit.machine.is_machine


def _is_to_be_cut(product: CutSheets) -> bool:
    return bool(product.options.registration or product.options.kerf)


def _cutter(product: CutSheets) -> str | None:
    machine = product.options.kit.machine
    return machine.name if machine.is_machine else None


def _cut_sheets(product: CutSheets) -> list[Page]:
    if not product.cut_sheets:
        cause = N_("The rules and the guide have nothing to cut.")
        raise refused("only", cause, N_("Use {@only:tiles} or {@only:tokens}, or write a PDF."))
    return product.cut_sheets


def _layered(product: CutSheets, write: Callable[..., bytes]) -> Iterator[File]:
    """A sheet with nothing on the layers, such as the reverse of another, gets no file."""
    layers, cutter = product.options.kit.layers, _cutter(product)
    sheets = enumerate(_cut_sheets(product), 1)
    in_use = [(number, page) for number, page in sheets if layers_of(page, layers, cutter)]
    if not in_use:
        cause = N_("No sheet of this kit has anything on these layers.")
        raise refused("layers", cause, N_("Add {@layers:cut}."))
    return _by_number(product, in_use, partial(write, layers=layers, cutter=cutter))


def _by_number(
    product: CutSheets, sheets: list[tuple[int, Page]], write: Callable[[Page], bytes]
) -> Iterator[File]:
    """Each keeps the number of its page, even where others between them get no file."""
    written = product.frontend.each_page(write, (page for _, page in sheets))
    for (number, _), data in zip(sheets, written, strict=True):
        yield File(data, str(number) if len(sheets) > 1 else "")


def layer_doubts(product: CutSheets) -> Iterator[Problem]:
    """Holes that the user may expect of the cutter, and won't get."""
    kit, layers = product.options.kit, product.options.kit.layers
    if not kit.machine.is_machine or "tiles" not in kit.parts:
        return
    if kit.has_middle_layer and "cut" in layers and "holes" not in layers:
        cause = N_("The magnets' holes have a layer of their own, which is left out.")
        yield Problem("layers", cause, N_("Add {@layers:holes}."))
    if kit.has_middle_layer and kit.machine.has_blade:
        cause = N_("Few craft cutters get through the grey board of a middle layer.")
        yield Problem("pockets", cause, N_("Try a scrap first."))
    if kit.has_holes and not kit.has_middle_layer and kit.machine.engraves:
        cause = N_("The laser only marks the magnets' holes, and you punch them.")
        yield Problem("pockets", cause, N_("Add {@pockets} to have them cut."))


def _recipe(product: CutSheets) -> str:
    """It names only the colours and the numbers that the files have."""
    cutter, names = _cutter(product), product.options.kit.layers
    if cutter == CRICUT:
        return CRICUT_RECIPE
    files = [found for page in product.cut_sheets if (found := layers_of(page, names, cutter))]
    used = {name for layers in files for name in layers}
    is_engraved = product.options.kit.is_engraved
    skipping = ""
    if cutter == LASER and "engrave" in used and not is_engraved:
        used.remove("engrave")
        skipping = " Leave out the black."
    work = ", then ".join(dict.fromkeys(WORK[name] for name in WORK if name in used)).capitalize()
    if cutter == LASER:
        printing = "" if is_engraved else "Print the PDF at actual size, for the art. "
        numbers = " Each file has the number of its page in the PDF." if len(files) > 1 else ""
        return f"{printing}{work}.{skipping}{numbers}"
    which = " whose name ends in the file number at the sheet's foot" if len(files) > 1 else ""
    return (
        "Print the PDF at actual size. In Silhouette Studio, set the import of DXF to As-Is, open "
        f"the DXF{which}, and type the numbers for the marks and cuts that the sheet gives. "
        f"{work}. The SVG is for inkscape-silhouette."
    )


def holds_booklets(product: CutSheets, written: Sequence[Path]) -> bool:
    """Whether any of the files that were `written` has the pages of the rules and the guide."""
    kit = product.options.kit
    is_for_cutter = _is_for_cutter(product)
    has_them = {
        "pdf": True,
        "svg": not is_for_cutter,
        "png": not kit.machine.takes_pictures,
        "dxf": not (is_for_cutter or kit.cut_parts),
    }
    return any(has_them.get(suffix_of(path)) for path in written)


def lacks_print(product: CutSheets, written: Sequence[Path]) -> bool:
    """Whether its machine cuts printed sheets, and the files that were `written` hold none."""
    kit = product.options.kit
    cuts_prints = kit.machine.is_machine and (kit.has_marks or kit.machine.engraves)
    return cuts_prints and not kit.is_engraved and "pdf" not in map(suffix_of, written)


def cutting_advice(product: CutSheets, written: Sequence[Path]) -> list[str]:
    """The terminal's lines on what to do next with the files that were `written`."""
    options, suffixes = product.options, set(map(suffix_of, written))
    cutter, wanted = _cutter(product), cutter_suffixes(options.kit)
    if _is_for_cutter(product) and not wanted:
        return ["The rules and the guide have nothing to cut, so there are no files for a cutter."]
    if wanted and suffixes.isdisjoint((*wanted, "dxf") if cutter != CRICUT else wanted):
        return [f"For the cutter's files, add -o gons.{wanted[0]}, or leave out -o."]
    if cutter:
        missing = []
        if lacks_print(product, written):
            missing.append("For the sheets to print, add -o gons.pdf.")
        if cutter == CRICUT and "svg" in wanted and "svg" not in suffixes:
            missing.append("For the cuts that are no pictures, add -o gons.svg.")
        untried = "These files were tried in no cutter's program or machine: test one sheet first."
        return [_recipe(product), *missing, untried]
    is_corrected = options.kit.printer != Printer() and not _is_to_be_cut(product)
    if is_corrected and "svg" in suffixes and not options.layers:
        return ["The SVG is corrected for your printer. For a cutter, add --cutter or --layers."]
    return []
