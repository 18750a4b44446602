"""The material for each kind of sheet in a laser or a Cricut, for the shopping list and steps."""

from __future__ import annotations

from typing import NamedTuple

from ...i18n import tr, tr_plural
from ..kit import Kit


class Materials(NamedTuple):
    """In words, for each kind of sheet. It is empty for a kind that the kit doesn't have."""

    faces: str  # or stickers
    backs: str
    middle: str
    tokens: str


def materials(kit: Kit) -> Materials:
    """A gon has at most one layer of board, as thick as its magnets need. The rest is thin."""
    stock = _for_whole_game(kit)
    return stock if kit.makes_tokens else stock._replace(tokens="")


def _for_whole_game(kit: Kit) -> Materials:
    method = kit.build.method
    card = tr("white card of 200 to 250 g/m²")
    board = grey_board(kit)
    has_backs = kit.backing.are_printed
    if method.plastic:
        return Materials(tr("self-adhesive paper"), "", "", tr("stiff card"))
    if method.tab:
        return Materials(card, card if has_backs else "", "", card)
    middle = board if kit.has_middle_layer else ""
    if not kit.machine.engraves:
        paper = tr("ordinary paper")
        return Materials(paper, paper if has_backs else "", middle, paper)
    if not has_backs:
        return Materials(card if kit.has_holes else board, "", middle, board)
    return Materials(card, card if middle or kit.duplex else board, middle, board)


def grey_board(kit: Kit) -> str:
    """The board that gives a gon its thickness."""
    return tr("{card} mm grey board", card=kit.build.card)


def so_many_sheets(count: int) -> str:
    """An amount in a shopping list."""
    return tr_plural("{count} sheet", "{count} sheets", count)


def machine_name(kit: Kit) -> str:
    """For the list of tools."""
    machine = kit.machine
    if machine.engraves:
        return tr("laser cutter")
    if machine.takes_pictures:
        return tr("Cricut cutting machine")
    return tr("Silhouette cutting machine") if machine.is_machine else tr("a laser or craft cutter")
