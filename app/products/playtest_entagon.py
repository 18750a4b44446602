"""`kitgen playtest entagon`: simulated games with one deck."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ...generator import entagon
from ...generator.entagon import Deck, DeckSpec, make_deck
from ...generator.rates import margin
from ...layouts import Sheet
from ...layouts import entagon as layouts
from ...layouts.words import tr
from ...print import Page, Paper
from ..options import shared
from ..options.declaration import Options, checked
from .entagon import GON_COUNT, RATIO, TOKENS_IN_BOX
from .report import GAMES, Report, spread_facts, win_facts

GAMES_PER_JOB = 50


@dataclass(frozen=True, kw_only=True)
class DeckPlaytestOptions(Options):
    """Which deck, and how many games."""

    players: int = shared.PLAYER_COUNT.field()
    gons: int = GON_COUNT.field()
    length: str = shared.LENGTH.field()
    ratio: tuple[float, float, float, float] = RATIO.field()
    seed: int = shared.SEED.field()
    paper: Paper = shared.PAPER.field()
    margin: float = shared.MARGIN.field()
    title: str = shared.TITLE.field()
    names: tuple[str, ...] = shared.NAMES.field()
    font: str = shared.FONT.field()
    games: int = GAMES.field()

    @checked
    def deck(self) -> Deck:
        """The deck that is played."""
        return make_deck(DeckSpec(self.players, self.gons, self.ratio), self.seed)

    @checked
    def sheet(self) -> Sheet:
        """The paper and the user's words."""
        words = self.title, self.names, self.font
        return shared.sheet_for(self.paper, self.margin, False, *words)


class DeckPlaytest(Report[DeckPlaytestOptions]):
    """How games with a deck end, how long they take, who wins, and how many tokens they need."""

    @cached_property
    def result(self) -> entagon.Playtest:
        """The tally of all games."""
        options = self.options
        jobs = [
            (options.deck, min(GAMES_PER_JOB, options.games - first), options.seed, first)
            for first in range(0, options.games, GAMES_PER_JOB)
        ]
        total = entagon.Playtest(options.players)
        for part in self.way_in.run(entagon.playtest, jobs, "games"):
            total.add(part)
        return total

    @property
    def title(self) -> str:
        return tr("Simulated play")

    def pages(self) -> list[Page]:
        from ...generator.entagon.play.growth import universe_growth

        options = self.options
        sheet = self.signed(options.sheet)
        growth = universe_growth(options.deck, options.seed)
        return [layouts.playtest_page(options.deck, self.result, sheet, growth=growth)]

    def facts(self) -> dict[str, Any]:
        result = self.result
        return {
            "games": result.games,
            "finished": result.finished,
            "finished_margin": round(margin(result.finished / result.games, result.games), 4),
            **spread_facts("turns", result.turns),
            **spread_facts("minutes", result.minutes),
            **win_facts(result),
            "ties": result.ties,
            "most_tokens": {"energy": max(result.most_energy), "raw": max(result.most_raw)},
            "tokens": dict(TOKENS_IN_BOX),
            "gons": self.options.gons,
            "seed": self.options.seed,
        }

    def answer(self) -> list[str]:
        from ...layouts.entagon.booklets.report import findings

        options = self.options
        head = (
            f"{options.games:,} simulated games: {options.gons} gons, {options.players} players, "
            f"seed {options.seed}. ± gives 95% intervals."
        )
        return [head, *(f"{name + ':':<26}{text}" for name, text in findings(self.result))]


PRODUCT = DeckPlaytest
