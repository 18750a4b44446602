"""`kitgen playtest entagon`: simulated games with one deck."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ...generator import entagon
from ...generator.checks import PLAYERS, require
from ...generator.entagon import Deck, DeckSpec, make_deck
from ...generator.entagon.bot_names import BOT_NAMES, USUAL_BOTS, bots_problem
from ...generator.entagon.starter import starter_deck
from ...generator.i18n import N_
from ...generator.rates import margin, quantile
from ...layouts import entagon as layouts
from ...layouts.i18n import tr
from ...print import Page, Paper
from ..options import parsing, shared
from ..options.declaration import Options, checked
from ..options.option import FormField, Option
from .entagon.options import GON_COUNT, RATIO, RED, RULE_SET
from .entagon.product import TOKENS_IN_BOX
from .product import About, so_many
from .report import GAMES, Report, for_new_pieces, spread_facts, win_facts
from .saved import Saved, saved_argument

FOR_A_NEW_DECK = ("players", "gons", "length", "ratio", "red")


def _players(options: Any) -> int:
    """As the deck has, or as many as there are bots or names."""
    if options.saved:
        return options.saved.pieces.players
    fewest, most = PLAYERS
    assert shared.PLAYER_COUNT.derive
    is_one_each = fewest <= len(options.bots) <= most
    return len(options.bots) if is_one_each else shared.PLAYER_COUNT.derive(options)


def _rules(options: Any) -> str:
    return (options.saved.options if options.saved else {}).get("rules", RULE_SET.default)


@dataclass(frozen=True, kw_only=True)
class DeckPlaytestOptions(Options):
    """A saved deck or a new one, who plays it, and how many games."""

    saved: Saved | None = saved_argument(
        "[DECK.json]", Deck, conflicts=for_new_pieces(FOR_A_NEW_DECK)
    ).field()
    players: int = shared.PLAYER_COUNT.field(
        derive=_players, help="2 to 4. Default: as many as --bots or --names, or else 2."
    )
    gons: int = GON_COUNT.field()
    length: str = shared.LENGTH.field()
    ratio: tuple[float, float, float, float] = RATIO.field()
    red: float = RED.field()
    rules: str = RULE_SET.field(derive=_rules)
    bots: tuple[str, ...] = Option(
        "bots",
        parsing.list_of(BOT_NAMES),
        f"One for each seat, or one for all, of: {', '.join(BOT_NAMES)}. "
        "look-ahead is the strongest; keen plays by rules of thumb, and each of the others "
        "but random by one trick.",
        "A,B",
        default=USUAL_BOTS,
        form=FormField(
            N_("Simulated players"),
            N_("Tick one for all seats, or as many as there are players."),
            choices={
                "random": (N_("Random"), N_("Makes any move.")),
                "keen": (N_("Keen"), N_("Plays by rules of thumb.")),
                "miser": (N_("Miser"), N_("Tries to win by one trick.")),
                "hoarder": (N_("Hoarder"), N_("Tries to win by one trick.")),
                "builder": (N_("Builder"), N_("Tries to win by one trick.")),
                "banker": (N_("Banker"), N_("Tries to win by one trick.")),
                "look-ahead": (N_("Look-ahead"), N_("The strongest, and the slowest.")),
            },
            kind="several",
        ),
    ).field()
    seed: int = shared.SEED.field()
    lang: str = shared.LANG.field()
    paper: Paper = shared.PAPER.field()
    margin: shared.Margin = shared.MARGIN.field()
    ink: str = shared.INK.field()
    title: str = shared.TITLE.field()
    names: tuple[str, ...] = shared.NAMES.field()
    font: str = shared.FONT.field()
    games: int = GAMES.field()

    @checked
    def deck(self) -> Deck:
        """The deck that is played."""
        if self.saved:
            assert isinstance(self.saved.pieces, Deck)
            is_starter = self.saved.values.get("starter")
            return starter_deck(self.saved.pieces) if is_starter else self.saved.pieces
        return make_deck(DeckSpec(self.players, self.gons, self.ratio, self.red), self.seed)

    @checked
    def _seated(self) -> None:
        require(bots_problem(self.bots, self.players))

    sheet = checked(shared.sheet_of)

    def texts(self, **changes: Any) -> dict[str, str]:
        """A saved deck has rules of its own, so even the usual ones are spelled out against it."""
        texts = super().texts(**changes)
        return texts | {"rules": self.rules} if self.rules != _rules(self) else texts


class DeckPlaytest(Report[DeckPlaytestOptions]):
    """How games with a deck end, how long they take, who wins, and how many tokens they need.

    kitgen playtest entagon --players 3 --games 200
    kitgen playtest entagon deck.json -o report.pdf
    """

    @cached_property
    def result(self) -> entagon.Playtest:
        """The tally of all games."""
        from ...generator.entagon.play.playtests import playtest_in_parts

        options = self.options
        series = options.deck, options.games, options.seed, options.rules, options.bots
        return playtest_in_parts(self.frontend.run, *series)

    def describe(self) -> About:
        return About(title=tr("Simulated play"))

    def pages(self) -> list[Page]:
        from ...generator.entagon.play.growth import universe_growth

        options = self.options
        sheet = self.signed(options.sheet)
        played = {"rules": options.rules, "bots": options.bots}
        growth = universe_growth(options.deck, options.seed, **played)
        return layouts.playtest_pages(options.deck, self.result, sheet, growth=growth, **played)

    def facts(self) -> dict[str, Any]:
        options, result = self.options, self.result
        return {
            "games": result.games,
            "finished": result.finished,
            "finished_margin": round(margin(result.finished / result.games, result.games), 4),
            **spread_facts("turns", result.turns),
            **spread_facts("minutes", result.minutes),
            **win_facts(result),
            "ties": result.ties,
            "shut_out": round(result.shut_out_share, 4),
            "scoring_turns": round(result.mean_scoring_turns, 2),
            "median_largest_galaxy": quantile(result.largest_galaxy, 0.5),
            "most_tokens": {"energy": max(result.most_energy), "raw": max(result.most_raw)},
            "tokens": dict(TOKENS_IN_BOX),
            "gons": len(options.deck.gons),
            "rules": options.rules,
            "bots": [options.bots[seat % len(options.bots)] for seat in range(options.players)],
            "seed": options.seed,
        }

    def answer(self) -> list[str]:
        from ...layouts.entagon.booklets.report import findings

        options = self.options
        games = so_many(options.games, "simulated game")
        head = (
            f"{games}: {len(options.deck.gons)} gons, {options.players} "
            f"players ({', '.join(options.bots)}), {options.rules} rules, seed {options.seed}. "
            "± gives 95% intervals."
        )
        return [head, *(f"{name + ':':<26}{text}" for name, text in findings(self.result))]


PRODUCT = DeckPlaytest
