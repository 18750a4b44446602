"""A report on simulated games, with a universe as it grew."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ....generator.checks import any_whole, instance, one_of, require
from ....generator.entagon import Deck, Playtest
from ....generator.entagon.bot_names import USUAL_BOTS, bots_problem
from ....generator.entagon.play.game import SECONDS
from ....generator.entagon.play.growth import Growth, universe_growth
from ....generator.entagon.play.playtests import players_problem, require_full_tally
from ....generator.entagon.rules import HOUSE, RULES
from ....generator.entagon.tokens import CAPACITY
from ....generator.errors import Problem
from ....generator.rates import margin, mean_with_margin, quantile
from ....print import Page
from ...charts import histogram, win_chart
from ...flow import (
    WIDTH,
    column_width,
    columns_that_fit,
    flow,
    grid,
    heading,
    masthead,
    prose,
    set_for,
    stack,
    table,
)
from ...i18n import decimal, dotted, grouped, percent, tr, tr_plural, translatable
from ...style import SMALL, SOFT_INK, Sheet
from ...typeset import Block
from ..kit import INKS
from .report_pictures import growth_pictures

FIGURE_COLUMN_MM = 62
FEWEST_FOR_SPREAD = 20  # games, to speak of a margin and of nine in ten
CHART_EMS = 9  # the narrowest column for a chart

RULE_NAMES = {"house": translatable("with the house rules"), "original": translatable("original")}


def playtest_page(
    deck: Deck,
    result: Playtest,
    sheet: Sheet,
    seed: int = 0,
    growth: Growth | None = None,
    rules: str = HOUSE.name,
    bots: Sequence[str] = USUAL_BOTS,
) -> Page:
    """The first of `playtest_pages`. On A4 or Letter it is the whole report."""
    return playtest_pages(deck, result, sheet, seed, growth, rules, bots)[0]


def playtest_pages(
    deck: Deck,
    result: Playtest,
    sheet: Sheet,
    seed: int = 0,
    growth: Growth | None = None,
    rules: str = HOUSE.name,
    bots: Sequence[str] = USUAL_BOTS,
) -> list[Page]:
    """The figures and charts of `result`, a playtest of `deck`, over pictures of `growth`.

    `rules` and `bots` are those that it was played with. Without a `growth` it takes their
    `universe_growth`. Bad values raise `GameError`.
    """
    require(
        instance("deck", deck, Deck),
        instance("result", result, Playtest),
        instance("sheet", sheet, Sheet),
        any_whole("seed", seed),
        None if growth is None else instance("growth", growth, Growth),
        one_of("rules", rules, RULES),
    )
    require(bots_problem(bots, deck.players))
    seats = dotted(*map(tr, bots))
    played = [(tr("Rules"), tr(RULE_NAMES[rules])), (tr("Simulated players"), seats)]
    figures = [(tr("Figure"), tr("Result")), *played, *findings(result)]
    if growth is None:
        growth = universe_growth(deck, seed, rules, bots)
    require(players_problem("result", result.players, deck.players), _growth_problem(growth, deck))
    sheet = sheet.upright
    title = tr("Simulated play")
    with set_for(sheet):
        first_charts, *other_charts = _charts(result)
        first_pictures, *other_pictures = growth_pictures(growth, INKS[sheet.ink])
        blocks = [
            masthead(title, _facts(deck, result), sheet),
            table(figures, (FIGURE_COLUMN_MM, WIDTH - FIGURE_COLUMN_MM)),
            stack(heading(tr("Wins and length")), first_charts),
            *other_charts,
            stack(heading(tr("One universe as it grew")), first_pictures),
            *other_pictures,
            prose(_note(), size=SMALL, colour=SOFT_INK),
        ]
    first, *others = flow(blocks, sheet, dotted("Entagon", tr("simulated play")))
    return [replace(first, bookmark=title), *others]


def findings(result: Playtest) -> list[tuple[str, str]]:
    """Pairs of a figure's name and its value in words, for the page and the terminal alike.

    Raises `GameError` for a tally without games.
    """
    require_full_tally(result)
    ended = tr(
        "{finished} of {games}: {share}",
        finished=grouped(result.finished),
        games=grouped(result.games),
        share=_share(result.finished, result.games),
    )
    rows = [(tr("Ended by the rules"), ended)]
    if result.finished:
        wins = map(_with_margin, result.win_rates, result.win_margins)
        rows += [
            (tr("Turns"), _spread(result.turns)),
            (tr("Minutes"), _spread(result.minutes)),
            (tr("Wins by seat"), dotted(*wins)),
            (tr("Ties on points"), _share(result.ties, result.finished)),
        ]
    rows.append((tr("Somebody scored nothing"), _share(result.shut_out, result.games)))
    rows.append((tr("A player's scoring turns"), decimal(result.mean_scoring_turns, 1)))
    if result.largest_galaxy:
        gons = quantile(result.largest_galaxy, 0.5)
        peak = tr_plural("median {count} gon", "median {count} gons", gons)
        rows.append((tr("Largest galaxy"), peak))
    rows.append((tr("Most energy in use"), _token_need(result.most_energy)))
    rows.append((tr("Most raw material in use"), _token_need(result.most_raw)))
    return rows


def _growth_problem(growth: Growth, deck: Deck) -> Problem | None:
    if growth.deck == deck:
        return None
    return Problem(
        "growth",
        "This universe grew from another deck.",
        "Grow one from this deck.",
        code="conflict",
    )


def _facts(deck: Deck, result: Playtest) -> str:
    return dotted(
        "Entagon",
        tr_plural("{count} gon", "{count} gons", len(deck.gons)),
        tr_plural("{count} player", "{count} players", deck.players),
        tr_plural("{games} game", "{games} games", result.games, games=grouped(result.games)),
    )


def _charts(result: Playtest) -> list[Block]:
    across = columns_that_fit(3, CHART_EMS)
    width = column_width(across)
    charts = (
        win_chart(tr("Wins by seat"), result.win_rates, result.win_margins, width),
        histogram(tr("Minutes"), result.minutes, width),
        histogram(tr("Turns"), result.turns, width),
    )
    return grid(charts, across)


def _note() -> str:
    return tr(
        "People will play differently from these simulated players. "
        "Minutes assume {draw} s for a draw, {move} s for a move, {place} s for a "
        "placing and {remove} s for each pair removed. Whiskers and ± are 95% intervals, and the "
        "dashed line is an equal share.",
        **SECONDS,
    )


def _with_margin(rate: float, half_width: float) -> str:
    return f"{percent(rate)} ± {percent(half_width)}"


def _share(count: int, games: int) -> str:
    return _with_margin(count / games, margin(count / games, games))


def _spread(counts: dict[int, int]) -> str:
    if sum(counts.values()) < FEWEST_FOR_SPREAD:
        return tr(
            "median {median}; these games took {low} to {high}",
            median=quantile(counts, 0.5),
            low=min(counts),
            high=max(counts),
        )
    mean, half_width = mean_with_margin(counts)
    return tr(
        "median {median}, mean {mean} ± {margin}; nine games in ten take {low} to {high}",
        median=quantile(counts, 0.5),
        mean=decimal(mean, 1),
        margin=decimal(half_width, 1),
        low=quantile(counts, 0.05),
        high=quantile(counts, 0.95),
    )


def _token_need(counts: dict[int, int]) -> str:
    if sum(counts.values()) < 1000:  # too few to speak of one in a thousand
        return tr("{most}; the box holds {capacity}", most=max(counts), capacity=CAPACITY)
    return tr(
        "{most}; 99.9% of games need at most {enough}, and the box holds {capacity}",
        most=max(counts),
        enough=quantile(counts, 0.999),
        capacity=CAPACITY,
    )
