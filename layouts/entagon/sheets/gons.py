"""The cut sheets of gons: faces, backs, and the middle layer with magnet pockets."""

from __future__ import annotations

from collections.abc import Iterator

from ....generator.entagon import Deck
from ....generator.entagon.deck import STARTING
from ....print import Page, PrintError
from ....print.cuts import shared_cuts
from ....print.page import Shape, placed
from ....print.shapes import circle, line, marked
from ...style import Sheet
from ..art.back import back
from ..art.face import face
from ..kit import Kit
from .cut_sheet import Mirror
from .packing import Packing, Slot, pack

POCKET_PLAY_MM = 0.1  # a disc should press in


def batches(deck: Deck, packing: Packing) -> list[list[int]]:
    """The numbers of the gons on each sheet."""
    numbers = list(packing.sheet.kit.pick or range(1, len(deck.gons) + 1))
    if unknown := [number for number in numbers if not 1 <= number <= len(deck.gons)]:
        raise PrintError(
            f"This deck has no gon {unknown[0]}. Give --pick numbers from 1 to {len(deck.gons)}.",
            "pick",
        )
    size = len(packing.slots)
    return [numbers[first : first + size] for first in range(0, len(numbers), size)]


def tile_pages(deck: Deck, sheet: Sheet, kit: Kit) -> list[Page]:
    packing = pack(sheet, kit)
    sheets = batches(deck, packing)
    counts = [f"sheet {number} of {len(sheets)}" for number in range(1, len(sheets) + 1)]
    pages = [
        page
        for batch, count in zip(sheets, counts, strict=True)
        for page in _sheet(deck, packing, batch, count)
    ]
    if kit.pockets:
        pages += [
            page
            for batch, count in zip(sheets, counts, strict=True)
            for page in one_sided(_pockets(packing, len(batch), count), kit)
        ]
    return pages


def one_sided(page: Page, kit: Kit) -> list[Page]:
    """In a duplex job, a blank page keeps the next sheet off this one's back."""
    return (
        [page, Page(page.width, page.height, (), command=page.command)]
        if kit.backs == "duplex"
        else [page]
    )


def _sheet(deck: Deck, packing: Packing, numbers: list[int], count: str) -> Iterator[Page]:
    sheet, kit, slots = packing.sheet, packing.sheet.kit, packing.slots[: len(numbers)]
    faces: list[Shape] = []
    for number, slot in zip(numbers, slots, strict=True):
        art = face(
            deck.gons[number - 1],
            number,
            number <= len(STARTING),
            kit.build.side,
            kit.brush,
            deck.seed,
        )
        faces += placed([art], *slot)
    faces += _cuts(slots, packing)
    behind = [slot.mirrored(packing.fold or sheet.turned_over) for slot in slots]
    design = back(kit.build, kit.brush)
    backs = (
        [shape for slot in behind for shape in placed([design], *slot)]
        if kit.backs != "none"
        else []
    )
    if packing.fold:
        advice = "Fold on the dashed line, glue round the card, then cut."
        yield sheet.page(
            [*faces, *backs, _fold_line(packing, packing.fold)],
            f"Gon faces and backs, {count}",
            advice,
        )
        return
    yield sheet.page(
        faces, f"Gon faces, {count}", f"Sides are {kit.build.side:g} mm. Cut along every line."
    )
    if kit.backs == "duplex":
        yield sheet.page(
            backs,
            f"Gon backs, {count}",
            f"Flip on the {kit.flip} edge, and cut from the other side.",
            True,
        )
    elif kit.backs == "separate":
        yield sheet.page(
            [*backs, *_cuts(behind, packing)],
            f"Gon backs, {count}",
            "Glue behind the faces of the same number.",
            True,
        )


def _cuts(slots: list[Slot], packing: Packing) -> list[Shape]:
    return [*shared_cuts(slot.corners(packing.pitch) for slot in slots)]


def _fold_line(packing: Packing, fold: Mirror) -> Shape:
    left, _, right, bottom = packing.sheet.free
    if fold.upright:
        return marked(
            "fold",
            line(complex(fold.at, packing.sheet.obstacles[0].bottom + 1), complex(fold.at, bottom)),
        )
    return marked("fold", line(complex(left + 0.2, fold.at), complex(right, fold.at)))


def _pockets(packing: Packing, gons: int, count: str) -> Page:
    kit, slots = packing.sheet.kit, packing.slots[:gons]
    sunk = [disc.at for disc in kit.build.discs if disc.side is None or kit.build.magnets == "pair"]
    radius = (kit.build.diameter + POCKET_PLAY_MM - kit.kerf) / 2
    # The holes come first, so that a cutter makes them while each gon is still held.
    holes = [
        marked("cut", circle(slot.centre + slot.turn * at, radius)) for slot in slots for at in sunk
    ]
    advice = f"Cut from {kit.build.card:g} mm card, and glue between faces and backs."
    return packing.sheet.page([*holes, *_cuts(slots, packing)], f"Middle layer, {count}", advice)
