"""`kitgen rules`: the rules of Entanglement alone."""

from __future__ import annotations

from dataclasses import dataclass

from ...layouts.entanglement import rules_pages
from ...layouts.i18n import tr
from ...print import Page, Paper
from ..options import shared
from ..options.declaration import Options, checked
from .product import About, Product


@dataclass(frozen=True, kw_only=True)
class RulesOptions(Options):
    """On what paper, and under what heading."""

    lang: str = shared.LANG.field()
    paper: Paper = shared.PAPER.field()
    margin: shared.Margin = shared.MARGIN.field()
    ink: str = shared.INK.field()
    title: str = shared.TITLE.field()
    font: str = shared.FONT.field()

    sheet = checked(shared.sheet_of)


class Rules(Product[RulesOptions]):
    """Print the rules of Entanglement, with a short game in pictures and the variants.

    kitgen rules
    kitgen rules --lang de --paper A5
    """

    file_in_kit = "rules"

    def describe(self) -> About:
        options = self.options
        return About(
            stem="entanglement-rules",
            title=options.title or tr("Entanglement rules"),
            summary=f"the rules of Entanglement on {options.paper.name}",
        )

    def pages(self) -> list[Page]:
        return rules_pages(self.signed(self.options.sheet), shared.FEWEST_PLAYERS, scores=False)


PRODUCT = Rules
