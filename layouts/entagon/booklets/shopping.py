"""What a builder must buy for one particular kit."""

from __future__ import annotations

import math

from ....generator.entagon import Build, Deck
from ....generator.entagon.builds.method import Flap, HookAndLoop
from ....generator.entagon.triangle import SIDES
from ....print.checks import require
from ...style import Sheet
from ...words import tr, tr_plural
from ..arguments import check_types
from ..kit import Kit
from ..sheets.packing import fit_problem, pack
from ..sheets.tokens import count_token_sheets

TAPE_ROLL_MM = 48  # wide
TAPE_WITH_WASTE = 1.15
HALF_METRE_MM = 500  # tape is rounded up to this
WASHER_OVER_DISC_MM = 3

Item = tuple[str, str]  # how much, and what


def shopping_list(deck: Deck, sheet: Sheet, kit: Kit) -> list[tuple[str, str]]:
    """Pairs of how much and what, for the whole deck whatever parts `kit` prints.

    Raises `PrintError` if a gon is too large for the paper.
    """
    check_types(deck, sheet, kit)
    method = kit.build.method
    sides = len(SIDES) * len(deck.gons)
    items = [_card(deck, sheet.upright, kit)]
    if method.discs:
        items += [_magnets(deck, kit.build), _washers(deck, kit.build)]
    if method.dots:
        items.append(_dots(method.dots, sides))
    if not method.discs:
        items.append((tr("1 pack"), tr("reusable poster putty, to hold the ships")))
    if method.flap:
        items.append(_tape(method.flap, sides))
    return [*items, _tools(kit)]


def _card(deck: Deck, sheet: Sheet, kit: Kit) -> Item:
    packing = pack(sheet, kit)
    require(fit_problem(packing))
    for_gons = math.ceil(len(deck.gons) / len(packing.slots))
    for_tokens = count_token_sheets(deck, sheet, kit)
    if kit.backing.on_reverse:
        what = tr(
            "the heaviest card that your printer takes, {paper}: {for_gons} for gons, "
            "{for_tokens} for tokens",
            paper=sheet.paper.name,
            for_gons=for_gons,
            for_tokens=for_tokens,
        )
    else:
        what = tr(
            "{card} mm grey board, {paper}: {for_gons} for gons, {for_tokens} for tokens",
            card=kit.build.card,
            paper=sheet.paper.name,
            for_gons=for_gons,
            for_tokens=for_tokens,
        )
    return tr_plural("{count} sheet", "{count} sheets", for_gons + for_tokens), what


def _magnets(deck: Deck, build: Build) -> Item:
    what = tr_plural(
        "neodymium disc magnets, {diameter} × {thickness} mm: {discs} for {count} gon, "
        "and 1 for each of {ships} ships",
        "neodymium disc magnets, {diameter} × {thickness} mm: {discs} for each of {count} gons, "
        "and 1 for each of {ships} ships",
        len(deck.gons),
        diameter=build.diameter,
        thickness=build.thickness,
        discs=len(build.discs),
        ships=deck.players,
    )
    return str(build.magnets_needed(len(deck.gons), deck.players)), what


def _washers(deck: Deck, build: Build) -> Item:
    """One for each gon, in place of its centre magnet."""
    what = tr_plural(
        "steel washer about {diameter} mm across, instead of {count} of those magnets",
        "steel washers about {diameter} mm across, instead of {count} of those magnets",
        len(deck.gons),
        diameter=build.diameter + WASHER_OVER_DISC_MM,
    )
    return tr("{count}, optional", count=len(deck.gons)), what


def _dots(dots: HookAndLoop, sides: int) -> Item:
    what = tr("thin self-adhesive hook-and-loop dots, {diameter} mm", diameter=dots.diameter)
    return tr_plural("{count} pair", "{count} pairs", sides), what


def _tape(flap: Flap, flaps: int) -> Item:
    strips_across_roll = max(1, int(TAPE_ROLL_MM / flap.strip_length))
    length = flaps / strips_across_roll * flap.width * TAPE_WITH_WASTE
    metres = math.ceil(length / HALF_METRE_MM) / 2
    what = tr_plural(
        "duct tape, {width} mm wide, for {count} flap",
        "duct tape, {width} mm wide, for {count} flaps",
        flaps,
        width=TAPE_ROLL_MM,
    )
    return tr("{metres} m", metres=metres), what


def _tools(kit: Kit) -> Item:
    method = kit.build.method
    tools = [tr("glue stick"), tr("steel rule"), tr("craft knife or strong scissors")]
    if method.discs:
        tools += [tr("strong glue"), tr("clear tape"), tr("permanent marker")]
    if method.sunk_discs and not kit.pockets:
        tools.append(tr("{diameter} mm hollow punch", diameter=method.diameter))
    return tr("Tools"), ", ".join(tools)
