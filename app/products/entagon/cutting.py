"""An Entagon kit's SVG, DXF and PNG files, which may be for a cutter."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial

from ....generator.errors import Problem
from ....generator.i18n import N_
from ....layouts import entagon as layouts
from ....layouts.entagon.kit import Kit
from ....layouts.i18n import translated
from ....print import Page, to_dxf, to_png, to_svg
from ....print.layers import layers_of
from ....print.printer import uncorrected
from ...errors import conflict
from ..formats import File, Formats, filled, numbered
from ..pieces import Pieces
from .options import EntagonOptions


class CutSheets(Pieces[EntagonOptions]):
    """The part of an Entagon kit that a cutter has to do with."""

    @property
    def kit(self) -> Kit:
        """How the gons are made and printed."""
        return self.options.kit

    @cached_property
    def cut_sheets(self) -> list[Page]:
        """The sheets with pieces, as its cutter needs them."""
        options = self.options
        with translated(self.catalogue):
            return layouts.cutter_pages(options.deck, self.signed(options.sheet), options.kit)


def _svg_files(product: CutSheets) -> Iterator[File]:
    """Unless something speaks of a cutter, an SVG is a picture of the page, to print."""
    if is_for_cutter(product.kit):
        return _layered(product, to_svg)
    pages = product.pages()
    pages = map(uncorrected, pages) if needs_true_size(product.kit) else pages
    return _by_number(product, _numbered_pages(pages), to_svg)


def _numbered_pages(pages: Iterable[Page]) -> list[tuple[int, Page]]:
    """Blank pages are left out but counted, so that the guide's page numbers hold for files."""
    return [(number, page) for number, page in enumerate(pages, 1) if page.shapes]


def _dxf_files(product: CutSheets) -> Iterator[File]:
    """The rules and the guide only if nothing else is asked for."""
    if is_for_cutter(product.kit):
        return _layered(product, to_dxf)
    pages = product.cut_sheets or product.pages()
    return numbered(product.frontend.each_page(to_dxf, list(filled(pages))))


def _png_files(product: CutSheets) -> Iterator[File]:
    if not product.kit.machine.takes_pictures:
        return _by_number(product, _numbered_pages(product.pages()), to_png)
    sheets = _numbered_cut_sheets(product)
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


def is_for_cutter(kit: Kit) -> bool:
    """Whether its SVG and DXF files hold the cut sheets alone, in layers."""
    return bool(kit.layers) or kit.machine.is_machine


def needs_true_size(kit: Kit) -> bool:
    """Marks or a kerf show that a machine will cut it, so a printer's corrections don't apply."""
    return bool(kit.registration or kit.kerf)


def cutter_name(kit: Kit) -> str | None:
    """None if it is cut by hand."""
    return kit.machine.name if kit.machine.is_machine else None


def _numbered_cut_sheets(product: CutSheets) -> list[tuple[int, Page]]:
    if not product.cut_sheets:
        cause = N_("The rules and the guide have nothing to cut.")
        if "box" in product.kit.parts:
            cause = N_("The box is cut by hand, so it has no files for a cutter.")
        raise conflict("only", cause, N_("Use {@only:tiles} or {@only:tokens}, or write a PDF."))
    return list(enumerate(product.cut_sheets, 1))


def _layered(product: CutSheets, write: Callable[..., bytes]) -> Iterator[File]:
    """A sheet with nothing on the layers, such as the reverse of another, gets no file."""
    layers, cutter = product.kit.layers, cutter_name(product.kit)
    sheets = _numbered_cut_sheets(product)
    in_use = [(number, page) for number, page in sheets if layers_of(page, layers, cutter)]
    if not in_use:
        cause = N_("No sheet of this kit has anything on these layers.")
        raise conflict("layers", cause, N_("Add {@layers:cut}."))
    return _by_number(product, in_use, partial(write, layers=layers, cutter=cutter))


def _by_number(
    product: CutSheets, sheets: list[tuple[int, Page]], write: Callable[[Page], bytes]
) -> Iterator[File]:
    """Each keeps the number of its page, even where others between them get no file."""
    written = product.frontend.each_page(write, [page for _, page in sheets])
    for (number, _), data in zip(sheets, written, strict=True):
        yield File(data, str(number) if len(sheets) > 1 else "")


def layer_doubts(kit: Kit) -> Iterator[Problem]:
    """Holes that the user may expect of the cutter, and won't get."""
    if not kit.machine.is_machine or "tiles" not in kit.parts:
        return
    if kit.has_middle_layer and "cut" in kit.layers and "holes" not in kit.layers:
        cause = N_("The magnets' holes have a layer of their own, which is left out.")
        yield Problem("layers", cause, N_("Add {@layers:holes}."))
    if kit.has_middle_layer and kit.machine.has_blade:
        cause = N_("Few craft cutters get through the grey board of a middle layer.")
        yield Problem("pockets", cause, N_("Try a scrap first."))
    if kit.has_holes and not kit.has_middle_layer and kit.machine.engraves:
        cause = N_("The laser only marks the magnets' holes, and you punch them.")
        yield Problem("pockets", cause, N_("Add {@pockets} to have them cut."))
