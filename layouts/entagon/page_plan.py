"""Which pages of a kit hold what, and what each is printed on."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from ...generator.entagon import Deck
from ..i18n import translatable
from ..style import Sheet
from .booklets.materials import grey_board, materials
from .kit import Kit
from .sheets.numbering import file_numbers

PAPER = translatable("On paper")
CARD = translatable("On card")
LABELS = translatable("On self-adhesive paper")
UNPRINTED = translatable("For the laser: don't print")


class PagePlan(NamedTuple):
    """Pages count from 1, as a print dialog counts them."""

    parts: dict[str, range]  # the pages of each part, in their order
    stocks: dict[str, list[int]]  # the pages for `PAPER`, `CARD` and so on


def page_plan(lengths: Mapping[str, int], deck: Deck, sheet: Sheet, kit: Kit) -> PagePlan:
    """For a document whose parts have these `lengths`, in this order."""
    plan = PagePlan({}, {})
    first = 1
    for part, length in lengths.items():
        plan.parts[part] = range(first, first + length)
        for number, stock in enumerate(_stocks(part, length, deck, sheet, kit), first):
            plan.stocks.setdefault(stock, []).append(number)
        first += length
    return plan


def page_ranges(numbers: Iterable[int]) -> str:
    """Rising numbers as a print dialog takes them: 1-4, 9."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    return ", ".join("-".join(map(str, run)) for run in runs)


def _stocks(part: str, length: int, deck: Deck, sheet: Sheet, kit: Kit) -> list[str]:
    """What each page of `part` is printed on. What is glued to board is printed on paper."""
    method = kit.build.method
    if part in ("guide", "rules"):
        return [PAPER] * length
    if part == "box":
        is_label = length == (2 if kit.duplex else 1)  # a box has two halves
        return [PAPER if is_label else CARD] * length
    if kit.is_engraved:
        return [UNPRINTED] * length
    if part == "tokens":
        return [CARD if method.tab or method.plastic else PAPER] * length
    if method.plastic:
        return [LABELS] * length
    if method.tab or kit.duplex:
        return [CARD] * length
    if not kit.machine.engraves:
        return [PAPER] * length
    numbers = file_numbers(deck, sheet, replace(kit, parts=("tiles",)))
    by_page = {
        number: PAPER if material == grey_board(kit) else CARD
        for of_kind, material in zip(numbers, materials(kit), strict=True)
        for number in of_kind
    }
    return [by_page[number] for number in range(1, length + 1)]
