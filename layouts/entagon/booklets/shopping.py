"""What a builder must buy for one particular kit."""

from __future__ import annotations

import math
from collections import Counter

from ....generator.entagon import Build, Deck
from ....generator.entagon.builds.method import Method
from ....generator.entagon.builds.parts import Flap, HookAndLoop, Tab
from ....generator.entagon.triangle import SIDES
from ....print.checks import require
from ...i18n import tr, tr_plural
from ...style import Sheet
from ..kit import Kit, check_types
from ..sheets.packing import fit_problem, pack
from ..sheets.tokens import count_token_sheets
from .materials import grey_board, machine_name, materials, so_many_sheets
from .printed_shopping import printed_purchases

TAPE_ROLL_MM = 48  # wide
TAPE_WITH_WASTE = 1.15
HALF_METRE_MM = 500  # tape is rounded up to this
SPARE_BANDS = 10

Item = tuple[str, str]  # how much, and what


def shopping_list(deck: Deck, sheet: Sheet, kit: Kit) -> list[tuple[str, str]]:
    """Pairs of how much and what, for the gons that `kit` picks, or else for the whole game.

    Raises `PrintError` if a gon is too large for the paper.
    """
    check_types(deck, sheet, kit)
    method = kit.build.method
    if method.plastic:
        return printed_purchases(deck, sheet.upright, kit, method.plastic)
    sides = len(SIDES) * kit.gons_to_make(deck)
    items = _card(deck, sheet.upright, kit)
    if method.discs:
        items.append(_magnets(kit.build, kit.gons_to_make(deck), kit.ships_to_make(deck)))
    if method.dots:
        items.append(_dots(method.dots, sides))
    if method.dots and kit.makes_tokens:
        items.append((tr("1 pack"), tr("reusable poster putty, to hold the ships")))
    if method.flap:
        items.append(_tape(method.flap, sides))
    if method.discs:
        items.append((tr("1 roll"), tr("clear packing tape, to seal the magnets in")))
    if method.tab:
        items.append(_bands(method.tab, sides))
    return [*items, _tools(method, kit)]


def _card(deck: Deck, sheet: Sheet, kit: Kit) -> list[Item]:
    packing = pack(sheet, kit)
    require(fit_problem(packing))
    for_gons = math.ceil(kit.gons_to_make(deck) / len(packing.slots))
    for_tokens = count_token_sheets(kit.in_play(deck), sheet, kit) if kit.makes_tokens else 0
    facts = {"paper": sheet.paper.name, "for_gons": for_gons, "for_tokens": for_tokens}
    if kit.machine.engraves:
        return _for_laser(kit, sheet, for_gons, for_tokens)
    if kit.build.method.tab and not for_tokens:
        return [(so_many_sheets(for_gons), f"{materials(kit).faces}, {sheet.paper.name}")]
    if kit.build.method.tab:
        thin = tr(
            "white card of 200 to 250 g/m², or the heaviest that your printer takes, {paper}: "
            "{for_gons} for gons, {for_tokens} for tokens",
            **facts,
        )
        return [(so_many_sheets(for_gons + for_tokens), thin)]
    if kit.backing.on_reverse:
        heavy = tr("heavy card, the heaviest that your printer takes, {paper}, for gons", **facts)
        board = tr("{card} mm grey board, {paper}, for tokens", card=kit.build.card, **facts)
        needs = ((for_gons, heavy), (for_tokens, board))
        return [(so_many_sheets(count), what) for count, what in needs if count]
    if not for_tokens:
        return [(so_many_sheets(for_gons), f"{grey_board(kit)}, {sheet.paper.name}")]
    board = tr(
        "{card} mm grey board, {paper}: {for_gons} for gons, {for_tokens} for tokens",
        card=kit.build.card,
        **facts,
    )
    return [(so_many_sheets(for_gons + for_tokens), board)]


def _for_laser(kit: Kit, sheet: Sheet, for_gons: int, for_tokens: int) -> list[Item]:
    stock = materials(kit)
    sheets = Counter({stock.faces: for_gons})
    if kit.backing.on_own_sheet:
        sheets[stock.backs] += for_gons
    if kit.has_middle_layer or (kit.has_holes and not stock.backs):  # or else blank gons
        sheets[grey_board(kit)] += for_gons
    sheets[stock.tokens] += for_tokens
    return [
        (so_many_sheets(count), f"{what}, {sheet.paper.name}")
        for what, count in sheets.items()
        if count
    ]


def _bands(tab: Tab, sides: int) -> Item:
    """Enough for every gon to be in play at once."""
    what = tr(
        "thin elastic bands, about {length} mm long when lying flat: one for each two tabs, and "
        "some spare",
        length=tab.band,
    )
    return str(sides // 2 + min(SPARE_BANDS, sides // 2)), what


def _magnets(build: Build, gons: int, ships: int) -> Item:
    sizes = {"diameter": build.diameter, "thickness": build.thickness, "discs": len(build.discs)}
    if ships:
        what = tr_plural(
            "neodymium disc magnets, {diameter} × {thickness} mm: {discs} for {count} gon, "
            "and 1 for each of {ships} ships",
            "neodymium disc magnets, {diameter} × {thickness} mm: {discs} for each of {count} "
            "gons, and 1 for each of {ships} ships",
            gons,
            ships=ships,
            **sizes,
        )
    else:
        what = tr(
            "neodymium disc magnets, {diameter} × {thickness} mm: {discs} for each gon", **sizes
        )
    return str(build.magnets_needed(gons, ships)), what


def _dots(dots: HookAndLoop, sides: int) -> Item:
    what = tr("thin self-adhesive hook-and-loop dots, {diameter} mm", diameter=dots.diameter)
    return tr_plural("{count} pair", "{count} pairs", sides), what


def _tape(flap: Flap, flaps: int) -> Item:
    ways_to_lie = ((flap.strip_length, flap.width), (flap.width, flap.strip_length))
    per_flap = min(
        along / (TAPE_ROLL_MM // across) for across, along in ways_to_lie if across <= TAPE_ROLL_MM
    )
    length = flaps * per_flap * TAPE_WITH_WASTE
    metres = math.ceil(length / HALF_METRE_MM) / 2
    what = tr_plural(
        "duct tape, {width} mm wide, for {count} flap",
        "duct tape, {width} mm wide, for {count} flaps",
        flaps,
        width=TAPE_ROLL_MM,
    )
    return tr("{metres} m", metres=metres), what


def _tools(method: Method, kit: Kit) -> Item:
    if method.tab:
        cutting = machine_name(kit) if kit.machine.is_machine else tr("scissors")
        for_stack = [] if kit.pick else [tr("cloth bag")]
        return tr("Tools"), ", ".join((cutting, tr("ruler"), *for_stack))
    for_board = [tr("ruler")] if kit.machine.engraves else [tr("steel rule"), tr("craft knife")]
    tools = [tr("glue stick"), *for_board, tr("scissors")]
    if method.discs:
        tools.append(tr("two-part epoxy") if kit.has_holes else tr("strong glue"))
        tools.append(tr("permanent marker"))
    if method.sunk_discs:
        tools += [tr("baking paper"), tr("kitchen scale"), tr("plastic bottle cap")]
    if kit.has_holes:
        tools.append(tr("spray glue"))
    if method.sunk_discs or not kit.backing.are_printed:
        tools.append(tr("pencil"))
    if not kit.backing.are_printed:
        tools.append(tr("pin"))
    if kit.has_middle_layer or kit.machine.is_machine:
        tools.append(machine_name(kit))
    if method.sunk_discs and not kit.has_middle_layer:
        punch = tr("hollow punch of {diameter} mm", diameter=method.diameter)
        tools += [punch, tr("mallet"), tr("scrap wood")]
    return tr("Tools"), ", ".join(tools)
