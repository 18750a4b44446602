"""What a kit of 3D-printed gons takes: things to buy, and the printer's time."""

from __future__ import annotations

import math

from ....generator.entagon import Deck
from ....generator.entagon.builds import plastic as sizes
from ....generator.entagon.builds.plastic import Plastic
from ...i18n import tr
from ...style import Sheet
from ..kit import Kit
from ..sheets.stickers import count_sticker_sheets
from ..sheets.tokens import count_token_sheets
from .materials import machine_name, so_many_sheets

MINUTES_PER_GRAM = 7.7  # what PrusaSlicer reckons for a gon, at its default speeds
SHIP_GRAMS = 2.0
FIT_TEST_GRAMS = 3.0
FILAMENT_WITH_WASTE = 1.15  # for skirts, and a spoilt plate
FILAMENT_STEP_GRAMS = 10  # it is rounded up to this


def printed_purchases(
    deck: Deck, sheet: Sheet, kit: Kit, plastic: Plastic
) -> list[tuple[str, str]]:
    """Pairs of how much and what, for the gons that `kit` makes."""
    gons, ships = kit.gons_to_make(deck), kit.ships_to_make(deck)
    pocket = plastic.pocket
    filament = tr("PLA filament in one dark colour, so that no sticker shows through a back")
    rods = tr(
        "neodymium rod magnets, {diameter} mm across and {length} mm long, with their poles at the "
        "ends. Shorter discs stack into such a rod. Buy a few more rods and washers, for prints "
        "that fail",
        diameter=pocket.rod_diameter,
        length=pocket.rod_length,
    )
    if (pocket.rod_diameter, pocket.rod_length) != kit.build.method.usual_magnet:
        after_test = tr("If the fit test gave you this size, keep the rods that you tested")
        rods = f"{rods}. {after_test}"
    washers = tr(
        "large M4 washers, {diameter} × {hole} × {thickness} mm, of plain or zinc-plated steel. "
        "Most stainless steel won't hold a ship",
        diameter=sizes.WASHER_DIAMETER_MM,
        hole=sizes.WASHER_HOLE_MM,
        thickness=sizes.WASHER_THICKNESS_MM,
    )
    labels = tr("white self-adhesive paper, {paper}, one label to a sheet", paper=sheet.paper.name)
    card = tr("stiff card, {paper}, for tokens", paper=sheet.paper.name)
    for_tokens = [(so_many_sheets(count_token_sheets(kit.in_play(deck), sheet, kit)), card)]
    return [
        (tr("{grams} g", grams=_filament_to_buy(deck, kit, plastic)), filament),
        (str(kit.build.magnets_needed(gons, ships)), rods),
        (str(gons), washers),
        (so_many_sheets(count_sticker_sheets(deck, sheet, kit, plastic)), labels),
        *(for_tokens if kit.makes_tokens else []),
        (tr("Tools"), ", ".join(_tools(kit))),
    ]


def printer_hours(deck: Deck, kit: Kit, plastic: Plastic) -> int:
    """An estimate of the printer's own time for all plates."""
    return math.ceil(_grams(deck, kit, plastic) * MINUTES_PER_GRAM / 60)


def _grams(deck: Deck, kit: Kit, plastic: Plastic) -> float:
    gons = kit.gons_to_make(deck) * plastic.filament_grams
    return gons + kit.ships_to_make(deck) * SHIP_GRAMS + FIT_TEST_GRAMS


def _filament_to_buy(deck: Deck, kit: Kit, plastic: Plastic) -> int:
    steps = _grams(deck, kit, plastic) * FILAMENT_WITH_WASTE / FILAMENT_STEP_GRAMS
    return math.ceil(steps) * FILAMENT_STEP_GRAMS


def _tools(kit: Kit) -> list[str]:
    by_hand = [tr("scissors"), tr("strong glue"), *([tr("glue stick")] if kit.makes_tokens else [])]
    return [
        tr("3D printer that can pause, with a bed of {bed} mm", bed=sizes.BED_MM),
        tr("brass nozzle (a steel one pulls at the rods)"),
        tr("permanent marker"),
        tr("steel baking tray"),
        tr("wooden toothpick"),
        *([machine_name(kit)] if kit.machine.is_machine else by_hand),
        *([] if kit.pick else [tr("cloth bag")]),
    ]
