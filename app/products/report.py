"""What the products share whose result is an answer in the terminal, and a page only on request."""

from __future__ import annotations

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ...generator import entagon, entanglement
from ...generator.errors import Problem
from ...generator.i18n import N_
from ...generator.rates import MOST_GAMES, mean_with_margin, quantile
from ..options.option import Conflict, FormField, Group, number
from .product import OptionsT, Output, Product, listed
from .saved import Saved

# With the default, win rates are good to about two points.
GAMES = number(
    "games",
    1,
    MOST_GAMES,
    f"1 to {MOST_GAMES:,}.",
    default=2000,
    form=FormField(N_("Simulated games"), most=5000),
    group=Group.MAIN,
)


class Report(Product[OptionsT]):
    """A product that answers in words."""

    output = Output(otherwise="none; a file is a report", is_optional=True)

    def answer(self) -> list[str]:
        """Its result, in lines for the terminal."""
        raise NotImplementedError

    def lines(self, written: Sequence[Path]) -> list[str]:
        """The answer, and the files if there are any."""
        return [*self.answer(), f"Wrote {listed(written)}."] if written else self.answer()

    def command_with(self, **changes: Any) -> str:
        """No command makes a report on pieces that are in no file."""
        saved = getattr(self.options, "saved", None)
        if isinstance(saved, Saved) and not saved.path:
            return ""
        return super().command_with(**changes)


def for_new_pieces(names: Sequence[str]) -> tuple[Conflict, ...]:
    """The options that describe a new board or deck, which conflict with a saved one."""

    def conflict(name: str) -> Conflict:
        def check(saved: Saved, value: object) -> Problem | None:
            if value is False:
                return None
            cause = N_("{@} is for a new board or deck, and {saved} is a saved one.")
            return Problem(name, cause, N_("Leave one out."), code="conflict", saved=saved)

        return Conflict(name, check)

    return tuple(map(conflict, names))


def win_facts(result: entagon.Playtest | entanglement.Playtest) -> dict[str, Any]:
    """Each seat's share of the wins, for `--json`."""
    return {
        "win_rates": [round(rate, 4) for rate in result.win_rates],
        "win_margins": [round(margin, 4) for margin in result.win_margins],
    }


def spread_facts(name: str, counts: dict[int, int]) -> dict[str, Any]:
    """A histogram's median, mean and margin, for `--json`. What is unknown is null."""
    median = mean = margin = None
    if counts:
        median = quantile(counts, 0.5)
        mean, margin = (round(figure, 2) for figure in mean_with_margin(counts))
        margin = margin if math.isfinite(margin) else None
    return {f"median_{name}": median, f"mean_{name}": mean, f"{name}_margin": margin}
