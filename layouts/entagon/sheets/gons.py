"""The cut sheets of gons: faces, backs, and the middle layer with magnet pockets."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ....generator.entagon import Deck
from ....generator.entagon.triangle import inradius_of
from ....generator.i18n import N_
from ....print import Page
from ....print.checks import require
from ....print.cuts import shared_cuts
from ....print.errors import Problem
from ....print.page import Shape, leaves, placed, role_of
from ....print.shapes import circle, line, marked, polygon
from ...i18n import tr
from ...style import Sheet
from ..art.back import back
from ..art.face import face
from ..art.grounds import tab_ground, under_tab_lines
from ..art.tabs import outline_with_slots, tab_lines
from ..art.triangle import triangle
from ..backs import FLIPS
from ..cutters import BY_HAND
from ..kit import Kit
from ..mixing import fair_places
from .bounds import Mirror
from .cut_sheet import CutSheet, one_sided
from .outlines import cut_guides, with_outline_advice
from .packing import Packing, Slot, any_packing, fit_problem, pack
from .picture_sheet import paper_problem

POCKET_PLAY_MM = 0.1  # a disc should press in
FOLD_BELOW_RULER_MM = 1
FOLD_INSET_MM = 0.2  # keeps the line's round end out of the margin


def checked_packing(deck: Deck, sheet: Sheet, kit: Kit) -> Packing:
    """The places for gons. Raises `PrintError` if there are none, or `kit` picks an unknown gon."""
    require_room(deck, sheet, kit)
    return pack(sheet, kit)


def require_room(deck: Deck, sheet: Sheet, kit: Kit) -> None:
    """The checks of `checked_packing` alone."""
    too_small = paper_problem(sheet.paper) if kit.machine.takes_pictures else None
    require(too_small or fit_problem(any_packing(sheet, kit)), _pick_problem(deck, kit))


def gon_pages(deck: Deck, sheet: Sheet, kit: Kit, files: Iterable[int] = ()) -> list[Page]:
    """The faces and backs of each sheet's gons, and then any middle layers.

    Each sheet names the next of `files`.
    """
    files = iter(files)
    packing = checked_packing(deck, sheet, kit)
    numbers = kit.numbers(deck)
    per_sheet = len(packing.slots)
    starts = range(0, len(numbers), per_sheet)
    batches = [
        _Batch(deck, packing, numbers[start : start + per_sheet], sheet_number, len(starts))
        for sheet_number, start in enumerate(starts, 1)
    ]
    pages: list[Page] = []
    for batch in batches:
        pages += batch.pages(files)
    if kit.has_middle_layer:
        for batch in batches:
            pages += one_sided(batch.middle_layer(next(files, 0)), kit)
    return pages


def template_page(sheet: Sheet, kit: Kit) -> Page:
    """One back to cut out, for a kit without backs. The gon must fit on the paper."""
    packing = pack(sheet, kit)
    if kit.machine.is_machine:  # it is cut by hand, so it needs no marks and no label
        by_hand = pack(sheet, replace(kit, cutter=BY_HAND.name, registration=False, kerf=0))
        packing = by_hand if by_hand.slots else packing
    slot = packing.slots[0]
    design = placed([back(kit.build.method, kit.brush)], slot.centre, slot.turn)
    outline = shared_cuts([slot.corners(kit.build.side)])
    advice = tr("Cut it out, and copy its marks to the back of each gon.")
    return packing.cut_sheet.page([*design, *outline], tr("Template"), advice)


def _pick_problem(deck: Deck, kit: Kit) -> Problem | None:
    unknown = [number for number in kit.pick if number > len(deck.gons)]
    if not unknown:
        return None
    cause = N_("This deck has no gon {number}.")
    way_out = N_("Use numbers from 1 to {gons} for {@pick}.")
    return Problem("pick", cause, way_out, code="bad-value", number=unknown[0], gons=len(deck.gons))


@dataclass(frozen=True)
class _Batch:
    """The gons that are cut from one sheet of card."""

    deck: Deck
    packing: Packing
    gon_numbers: tuple[int, ...]
    number: int  # of this sheet, from 1
    total: int  # of such sheets

    @property
    def cut_sheet(self) -> CutSheet:
        return self.packing.cut_sheet

    @property
    def kit(self) -> Kit:
        return self.cut_sheet.kit

    @property
    def slots(self) -> list[Slot]:
        slots = self.packing.slots
        places = fair_places(self.deck, self.gon_numbers, [slot.turn for slot in slots])
        return [slots[place] for place in places]

    def pages(self, files: Iterator[int]) -> list[Page]:
        """The faces, and the backs wherever the kit puts them."""
        if self.packing.fold:
            return [self._folded_page(self.packing.fold)]
        pages = [self._face_page(next(files, 0))]
        if self.kit.backing.on_reverse or self.kit.backing.on_own_sheet:
            pages.append(self._back_page(next(files, 0)))
        return pages

    def middle_layer(self, file: int) -> Page:
        """The card between faces and backs, with a hole for each magnet that is fixed to it."""
        method = self.kit.build.method
        return self.cut_sheet.page(
            [*self._holes(self.slots), *self._cuts(self.slots)],
            tr("Middle layer, sheet {number} of {total}", number=self.number, total=self.total),
            tr("Cut from {card} mm card, and glue between faces and backs.", card=method.card),
            file=file,
        )

    def _holes(self, slots: list[Slot]) -> list[Shape]:
        method = self.kit.build.method
        radius = (method.diameter + POCKET_PLAY_MM - self.kit.cut_width) / 2
        discs = method.card_discs
        return [
            marked("hole", circle(slot.centre + slot.turn * disc.at, radius))
            for slot in slots
            for disc in discs
        ]

    def _face_page(self, file: int) -> Page:
        side = self.kit.build.side
        if self.kit.build.method.tab:
            advice = tr("Sides are {side} mm. Cut the solid lines, and fold the dashed.", side=side)
        else:
            advice = tr("Sides are {side} mm. Cut along every line.", side=side)
        name = tr("Gon faces, sheet {number} of {total}", number=self.number, total=self.total)
        advice = with_outline_advice(advice, self.kit)
        return self.cut_sheet.page(self._faces(), name, advice, file=file)

    def _back_page(self, file: int) -> Page:
        slots = [slot.mirrored(self.cut_sheet.turned_over) for slot in self.slots]
        shapes = self._backs(slots)
        if self.kit.duplex:
            advice = tr(FLIPS[self.kit.duplex].advice)
        else:
            advice = tr("Glue behind the faces of the same number.")
            if self.kit.has_holes:
                advice = tr("These go on the card first, and the faces last. See the build guide.")
            if self.kit.has_middle_layer and self.kit.machine.engraves:  # card can't be pushed out
                shapes += self._holes(slots)
            shapes += self._cuts(slots)
        name = tr("Gon backs, sheet {number} of {total}", number=self.number, total=self.total)
        return self.cut_sheet.page(shapes, name, advice, mirrored=True, file=file)

    def _folded_page(self, fold: Mirror) -> Page:
        backs = self._backs([slot.mirrored(fold) for slot in self.slots])
        name = tr(
            "Gon faces and backs, sheet {number} of {total}", number=self.number, total=self.total
        )
        advice = tr("Fold on the dashed line, glue round the card, then cut.")
        advice = with_outline_advice(advice, self.kit)
        return self.cut_sheet.page([*self._faces(), *backs, self._fold_line(fold)], name, advice)

    def _faces(self) -> list[Shape]:
        """With the lines to cut along."""
        kit, method = self.kit, self.kit.build.method
        ground = tab_ground(method, kit.bleed_width, kit.brush)
        tabs = [*under_tab_lines(method, kit.bleed_width), *tab_lines(method)]
        if self.kit.machine.takes_pictures:
            tabs = [each for each in leaves(tabs) if role_of(each) != "cut"]
        shapes: list[Shape] = []
        for number, slot in zip(self.gon_numbers, self.slots, strict=True):
            with self.cut_sheet.legible():
                art = face(self.deck, number, method.side, kit.brush, kit.gon_bleed)
            shapes += placed([*ground, art, *tabs], slot.centre, slot.turn)
        return shapes + self._cuts(self.slots)

    def _backs(self, slots: list[Slot]) -> list[Shape]:
        kit, method = self.kit, self.kit.build.method
        ground = tab_ground(method, kit.bleed_width, kit.brush)
        design = back(method, kit.brush, kit.gon_bleed)
        shapes: list[Shape] = []
        for slot in slots:
            shapes += placed([*ground, design], slot.centre, slot.turn)
        return shapes

    def _cuts(self, slots: list[Slot]) -> list[Shape]:
        if self.kit.shares_cuts:
            return [*shared_cuts(slot.corners(self.packing.pitch) for slot in slots)]
        method = self.kit.build.method
        corners = triangle(inradius_of(method.piece_side) + self.kit.cut_width / 2)
        cut = [marked("cut", polygon(corners))]
        if self.kit.bleed_width:
            cut = [*cut_guides(corners, self.kit), *cut]
        elif method.tab:
            cut = [marked("cut", outline_with_slots(method.tab, method.inradius))]
        return [shape for slot in slots for shape in placed(cut, slot.centre, slot.turn)]

    def _fold_line(self, fold: Mirror) -> Shape:
        free = self.cut_sheet.free
        if fold.upright:
            start = complex(fold.at, self.cut_sheet.level_ruler.bottom + FOLD_BELOW_RULER_MM)
            end = complex(fold.at, self.cut_sheet.foot)
        else:
            start = complex(free.left + FOLD_INSET_MM, fold.at)
            end = complex(free.right, fold.at)
        return marked("fold", line(start, end))
