"""Warnings about a custom deck, each only if enough simulated games show it."""

from __future__ import annotations

import math
from collections import Counter

from ...checks import instance, one_of, require
from ...cores import Runner, in_turn
from ...errors import Problem
from ...i18n import N_, Nn_
from ...rates import quantile
from ..deck import STARTER_GONS, TUNED_GONS, Deck, DeckSpec
from ..make import make_deck
from ..rules import HOUSE, RULES
from ..tokens import CAPACITY
from .playtests import Playtest, playtest_in_parts

MINUTES = (20, 60)  # the designers' playing time
BRIEFEST_MINUTES = 10  # a starter deck takes a little more
# How far one seat's share of the wins may lie above an equal share.
USUAL_EDGE = 0.03  # the tuned decks have as much
LARGEST_EDGE = 0.05
LEAST_REMOVED = 0.25  # of the deck, in the median game
MOST_SHUT_OUT = 0.25  # of the games
MOST_ENDLESS = 0.005  # of the games
MOST_SHORT_OF_TOKENS = 0.001  # of the games

# Luck alone gives a result with at most this chance: for a warning, and for a second look.
SURE, SUSPECT = 0.01, 0.7

# The size of a short and of a full test, as gons times games. A large deck in the designers' ratio
# can only be too long, and the short test shows that.
GLANCE = 1000
TRIAL = 10_000
SECOND_LOOK = 3  # times as many games again, if a seat seems favoured
FEWEST_GAMES = 7  # fewer can't be `SURE` of a length
MOST_GAMES = 500  # before any second look


def objections(deck: Deck, rules: str = HOUSE.name, run: Runner = in_turn) -> list[Problem]:
    """Why `deck` plays badly, if it does, whether it was dealt or edited by hand.

    Usual decks of a starter's size or in the tuned range aren't tried, since they have been played
    far more already. A long trial is handed to `run`.
    """
    require(instance("deck", deck, Deck), one_of("rules", rules, RULES))
    gons = len(deck.gons)
    tuned = [sizes[deck.players] for sizes in TUNED_GONS.values()]
    is_usual = _make_up(deck) == _make_up(make_deck(DeckSpec(deck.players, gons), deck.seed))
    if is_usual and (min(tuned) <= gons <= max(tuned) or gons == STARTER_GONS[deck.players]):
        return []
    is_glance = is_usual and gons > max(tuned)
    games = min(MOST_GAMES, max(FEWEST_GAMES, (GLANCE if is_glance else TRIAL) // gons))
    # Each deck has games of its own, or one lucky series would speak against all alike.
    series = 2 * deck.seed
    result = playtest_in_parts(in_turn if is_usual else run, deck, games, series, rules)
    if not is_glance and _leading_seats(result, SUSPECT):
        result.add(playtest_in_parts(run, deck, SECOND_LOOK * games, series + 1, rules))
    found = [
        _endless_games(result),
        _wrong_length(result, tuned),
        *([] if is_glance else _favoured_seats(result)),
        None if is_usual else _too_few_tokens(result),
        _too_poor(result, deck) or _shuts_out(result),
        _too_many_gates(deck),
    ]
    return [problem for problem in found if problem]


def _exceeds(count: float, games: int, share: float, chance: float = SURE) -> bool:
    """Whether `count` of `games` is too many to come from a true rate of `share`.

    Chernoff's bound holds for few games, rare events and shared wins, unlike the usual margin.
    """
    if count <= share * games:
        return False
    outcomes = ((count, share), (games - count, 1 - share))
    surprise = sum(seen * math.log(seen / (games * due)) for seen, due in outcomes if seen > 0)
    return math.exp(-surprise) <= chance


def _games_under(histogram: Counter[int], limit: float) -> int:
    return sum(games for value, games in histogram.items() if value < limit)


def _games_over(histogram: Counter[int], limit: float) -> int:
    return sum(games for value, games in histogram.items() if value > limit)


def _make_up(deck: Deck) -> Counter[tuple[str, int, bool]]:
    return Counter((gon.kind, len(gon.asteroid_sides), gon.red) for gon in deck.gons)


def _too_poor(result: Playtest, deck: Deck) -> Problem | None:
    poor = _games_under(result.removed, LEAST_REMOVED * len(deck.gons))
    if not _exceeds(poor, result.finished, 0.5):
        return None
    removed = quantile(result.removed, 0.5)
    return Problem(
        "ratio",
        Nn_(
            "In a usual simulated game, {removed} of these {gons} gons was removed.",
            "In a usual simulated game, {removed} of these {gons} gons were removed.",
            removed,
        ),
        N_("They need stations, and belts enough to meet."),
        code="poor-game",
        removed=removed,
        gons=len(deck.gons),
    )


def _shuts_out(result: Playtest) -> Problem | None:
    if not _exceeds(result.shut_out, result.games, MOST_SHUT_OUT):
        return None
    cause = N_("In {share:.0%} of simulated games with this deck, somebody scored nothing.")
    way_out = N_("Use more gons, or more asteroid fields.")
    return Problem("gons", cause, way_out, code="poor-game", share=result.shut_out_share)


def _endless_games(result: Playtest) -> Problem | None:
    endless = result.games - result.finished
    if not _exceeds(endless, result.games, MOST_ENDLESS):
        return None
    cause = N_("{endless} of {games} simulated games with this deck never ended.")
    return Problem("ratio", cause, code="poor-game", endless=endless, games=result.games)


def _wrong_length(result: Playtest, tuned: list[int]) -> Problem | None:
    shortest, longest = MINUTES
    brief = _games_under(result.minutes, BRIEFEST_MINUTES)
    lengthy = _games_over(result.minutes, longest)
    if not _exceeds(max(brief, lengthy), result.finished, 0.5):
        return None
    return Problem(
        "gons",
        Nn_(
            "Simulated games with this deck take about {minutes} minute, and the designers "
            "intend {shortest} to {longest}.",
            "Simulated games with this deck take about {minutes} minutes, and the designers "
            "intend {shortest} to {longest}.",
            result.median_minutes,
        ),
        N_("In their ratio, {fewest} to {most} gons give that."),
        code="poor-game",
        minutes=result.median_minutes,
        shortest=shortest,
        longest=longest,
        fewest=min(tuned),
        most=max(tuned),
    )


def _leading_seats(result: Playtest, chance: float) -> dict[int, float]:
    """The seats, from 1, that lead by more than luck explains, each with its share of the wins."""
    games, usual = result.finished, 1 / result.players + USUAL_EDGE
    seats = enumerate(result.win_rates, 1)
    return {seat: rate for seat, rate in seats if _exceeds(rate * games, games, usual, chance)}


def _favoured_seats(result: Playtest) -> list[Problem]:
    cause = N_("Seat {seat} won {rate:.0%} of {games:,} simulated games.")
    way_out = N_("Take turns to go first.")
    return [
        Problem(None, cause, way_out, code="unfair", seat=seat, rate=rate, games=result.finished)
        for seat, rate in _leading_seats(result, SURE).items()
        if rate - 1 / result.players > LARGEST_EDGE
    ]


def _too_few_tokens(result: Playtest) -> Problem | None:
    short = max(_games_over(peaks, CAPACITY) for peaks in (result.most_raw, result.most_energy))
    if not _exceeds(short, result.games, MOST_SHORT_OF_TOKENS):
        return None
    needed = max(*result.most_raw, *result.most_energy)
    return Problem(
        "ratio",
        Nn_(
            "Mining is so rich that simulated games needed up to {needed} token of a kind, "
            "and the box holds {capacity}.",
            "Mining is so rich that simulated games needed up to {needed} tokens of a kind, "
            "and the box holds {capacity}.",
            needed,
        ),
        N_("Print the tokens twice, with {@only:tokens}."),
        code="poor-game",
        needed=needed,
        capacity=CAPACITY,
    )


def _too_many_gates(deck: Deck) -> Problem | None:
    if deck.count("warp") <= len(deck.gons) / 3:
        return None
    return Problem(
        "ratio",
        N_(
            "With this many warp gates most placings found a flat galaxy, and hardly "
            "any solid gets built."
        ),
        code="poor-game",
    )
