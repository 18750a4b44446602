"""Warnings about a custom deck, from a few simulated games."""

from __future__ import annotations

from ...checks import instance, require
from ...errors import Problem
from ...rates import quantile
from ..deck import TUNED_GONS, Deck, DeckSpec
from ..tokens import CAPACITY
from .playtests import Playtest, playtest

MINUTES = (20, 60)  # the designers' playing time
LARGEST_EDGE = 0.05  # of one seat, over an equal share of the wins
LEAST_ENDED = 0.995  # of the games
TOKENS_SUFFICE = 0.999  # in this share of the games

# Gons times games. In the designers' ratio only the length is in doubt, which a few games show.
GLANCE = 1000
TRIAL = 20_000
FEWEST_GAMES = 5


def objections(spec: DeckSpec, deck: Deck) -> list[Problem]:
    """Why `deck`, dealt from `spec`, plays badly, if it does.

    Decks in the tuned range aren't tried, since they have been played far more already.
    """
    require(instance("spec", spec, DeckSpec), instance("deck", deck, Deck))
    tuned = [sizes[spec.players] for sizes in TUNED_GONS.values()]
    usual_ratio = spec.counts == DeckSpec(spec.players, spec.gons).counts
    if usual_ratio and min(tuned) <= spec.gons <= max(tuned):
        return []
    effort = GLANCE if usual_ratio else TRIAL
    result = playtest(deck, games=max(FEWEST_GAMES, effort // spec.gons))
    found = [
        _endless_games(result),
        _wrong_length(result, tuned),
        *_favoured_seats(result),
        None if usual_ratio else _too_few_tokens(result),
        _too_many_gates(deck),
    ]
    return [problem for problem in found if problem]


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
    way_out = "Take turns to go first."
    seats = enumerate(zip(result.win_rates, result.win_margins, strict=True), 1)
    return [
        Problem(None, cause, way_out, seat=seat, rate=rate, games=result.games)
        for seat, (rate, margin) in seats
        if rate - 1 / result.players > max(LARGEST_EDGE, margin)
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
