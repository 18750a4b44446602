"""What a builder must buy for one particular kit."""

from __future__ import annotations

import math
from dataclasses import replace

from ....generator.entagon import Deck
from ...style import Sheet
from ..art.back import tape_size
from ..kit import Kit
from ..sheets.packing import pack
from ..sheets.tokens import token_sheets
from .guide_pictures import DOT_MM, strip_length

TAPE_ROLL_MM = 48  # wide


def shopping_list(deck: Deck, sheet: Sheet, kit: Kit) -> list[tuple[str, str]]:
    """Pairs of how much and what."""
    build, gons = kit.build, len(deck.gons)
    sheet = replace(sheet, paper=sheet.paper.upright)
    sheets = math.ceil(gons / len(pack(sheet, kit).slots))
    for_tokens = len(token_sheets(deck, sheet, kit))
    card = (
        "the heaviest card that your printer takes"
        if kit.backs == "duplex"
        else f"{build.card:g} mm grey board"
    )
    items = [
        (
            f"{sheets + for_tokens} sheets",
            f"{card}, {sheet.paper.name}: {sheets} for gons, {for_tokens} for tokens",
        )
    ]
    if build.discs:
        each = f"{len(build.discs)} for each of {gons} gons, and 1 for each of {deck.players} ships"
        items.append(
            (
                str(build.magnets_needed(gons, deck.players)),
                f"neodymium disc magnets, {build.diameter:g} × {build.thickness:g} mm: {each}",
            )
        )
        items.append(
            (
                f"{gons}, optional",
                f"steel washers about {build.diameter + 3:g} mm across, instead of {gons} of those magnets",
            )
        )
    else:
        items.append((f"{3 * gons} pairs", f"thin self-adhesive hook-and-loop dots, {DOT_MM:g} mm"))
        items.append(("1 pack", "reusable poster putty, to hold the ships"))
    if build.magnets != "pair":
        across = max(1, int(TAPE_ROLL_MM / strip_length(build)))
        metres = math.ceil(3 * gons / across * tape_size(build)[0] * 1.15 / 500) / 2
        items.append((f"{metres:g} m", f"duct tape, {TAPE_ROLL_MM} mm wide, for {3 * gons} flaps"))
    tools = ["glue stick", "steel rule", "craft knife or strong scissors"]
    tools += ["strong glue", "clear tape", "permanent marker"] * bool(build.discs)
    tools += [f"{build.diameter:g} mm hollow punch"] * (build.magnets == "pair" and not kit.pockets)
    return [*items, ("Tools", ", ".join(tools))]
