"""Warnings about a custom deck, from a few simulated games."""

from __future__ import annotations

from collections import Counter

from ...checks import instance, one_of, require
from ...cores import Runner, in_turn
from ...errors import Problem
from ...rates import quantile
from ..deck import TUNED_GONS, Deck, DeckSpec
from ..make import make_deck
from ..rules import HOUSE, RULES
from ..tokens import CAPACITY
from .playtests import Playtest, playtest_in_parts

MINUTES = (20, 60)  # the designers' playing time
LARGEST_EDGE = 0.05  # of one seat, over an equal share of the wins
SURE_MARGINS = 1.5  # with several seats to look at, one 95% margin would often cry wolf
LEAST_ENDED = 0.995  # of the games
LEAST_REMOVED = 0.25  # of the deck, in the middle game
TOKENS_SUFFICE = 0.999  # in this share of the games

# Gons times games. In the designers' ratio only the length is in doubt, which a few games show.
GLANCE = 1000
TRIAL = 10_000
FEWEST_GAMES = 5


def objections(deck: Deck, rules: str = HOUSE.name, run: Runner = in_turn) -> list[Problem]:
    """Why `deck` plays badly, if it does, whether it was dealt or edited by hand.

    Usual decks in the tuned range aren't tried, since they have been played far more already.
    A long trial is handed to `run`.
    """
    require(instance("deck", deck, Deck), one_of("rules", rules, RULES))
    gons = len(deck.gons)
    tuned = [sizes[deck.players] for sizes in TUNED_GONS.values()]
    is_usual = _make_up(deck) == _make_up(make_deck(DeckSpec(deck.players, gons), deck.seed))
    if is_usual and min(tuned) <= gons <= max(tuned):
        return []
    effort = GLANCE if is_usual else TRIAL
    games = max(FEWEST_GAMES, effort // gons)
    result = playtest_in_parts(in_turn if is_usual else run, deck, games, 0, rules)
    found = [
        _endless_games(result),
        _wrong_length(result, tuned),
        *_favoured_seats(result),
        None if is_usual else _too_few_tokens(result),
        _too_poor(result, deck),
        _too_many_gates(deck),
    ]
    return [problem for problem in found if problem]


def _make_up(deck: Deck) -> Counter[tuple[str, int, bool]]:
    return Counter((gon.kind, len(gon.asteroid_sides), gon.red) for gon in deck.gons)


def _too_poor(result: Playtest, deck: Deck) -> Problem | None:
    removed = quantile(result.removed, 0.5)
    if not result.finished or removed >= LEAST_REMOVED * len(deck.gons):
        return None
    return Problem(
        "ratio",
        "In a usual simulated game, {removed} of these {gons} gons were removed.",
        "They need stations, and belts enough to meet.",
        removed=removed,
        gons=len(deck.gons),
    )


def _endless_games(result: Playtest) -> Problem | None:
    if result.finished >= LEAST_ENDED * result.games:
        return None
    cause = "{endless} of {games} simulated games with this deck never ended."
    return Problem("ratio", cause, endless=result.games - result.finished, games=result.games)


def _wrong_length(result: Playtest, tuned: list[int]) -> Problem | None:
    shortest, longest = MINUTES
    if not result.finished or shortest <= result.median_minutes <= longest:
        return None
    return Problem(
        "gons",
        "Simulated games with this deck take about {minutes} minutes, and the designers intend "
        "{shortest} to {longest}.",
        "In their ratio, {fewest} to {most} gons give that.",
        minutes=result.median_minutes,
        shortest=shortest,
        longest=longest,
        fewest=min(tuned),
        most=max(tuned),
    )


def _favoured_seats(result: Playtest) -> list[Problem]:
    cause = "Seat {seat} won {rate:.0%} of {games} simulated games."
    way_out = "The points for later seats suit the usual decks, so take turns to go first."
    seats = enumerate(zip(result.win_rates, result.win_margins, strict=True), 1)
    return [
        Problem(None, cause, way_out, seat=seat, rate=rate, games=result.games)
        for seat, (rate, margin) in seats
        if rate - 1 / result.players > max(LARGEST_EDGE, SURE_MARGINS * margin)
    ]


def _too_few_tokens(result: Playtest) -> Problem | None:
    needed = quantile(result.most_raw + result.most_energy, TOKENS_SUFFICE)
    if needed <= CAPACITY:
        return None
    return Problem(
        "ratio",
        "Mining is so rich that simulated games needed up to {needed} tokens of a kind, and the "
        "box holds {capacity}.",
        "Print the tokens twice, with {@only:tokens}.",
        needed=needed,
        capacity=CAPACITY,
    )


def _too_many_gates(deck: Deck) -> Problem | None:
    if deck.count("warp") <= len(deck.gons) / 3:
        return None
    return Problem(
        "ratio",
        "With this many warp gates most placings found a flat galaxy, and hardly any solid gets "
        "built.",
    )
