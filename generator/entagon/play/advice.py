"""Warnings about a custom deck, from a few simulated games."""

from __future__ import annotations

from ...rates import quantile
from ..deck import TUNED_GONS, Deck, DeckSpec
from ..tokens import CAPACITY
from .playtests import playtest

MINUTES = (20, 60)  # the designers' playing time
LARGEST_EDGE = 0.05  # of one seat, over an equal share of the wins
# Gons times games. In the designers' ratio only the length is in doubt, which a few games show.
GLANCE, TRIAL = 1000, 20_000


def objections(spec: DeckSpec, deck: Deck) -> list[str]:
    """Why `deck` plays badly, if it does. Decks in the tuned range have been played far more already."""
    tuned = [sizes[spec.players] for sizes in TUNED_GONS.values()]
    usual_ratio = spec.counts == DeckSpec(spec.players, spec.gons).counts
    if usual_ratio and min(tuned) <= spec.gons <= max(tuned):
        return []
    result = playtest(deck, games=max(5, (GLANCE if usual_ratio else TRIAL) // spec.gons))
    found = []
    if result.finished < 0.995 * result.games:
        found.append(
            f"{result.games - result.finished} of {result.games} simulated games with this deck never ended."
        )
    if result.finished and not MINUTES[0] <= result.median_minutes <= MINUTES[1]:
        found.append(
            f"Simulated games with this deck take about {result.median_minutes} minutes, and the designers intend "
            f"{MINUTES[0]} to {MINUTES[1]}. In their ratio, {min(tuned)} to {max(tuned)} gons give that."
        )
    for seat, (rate, margin) in enumerate(
        zip(result.win_rates, result.win_margins, strict=True), 1
    ):
        if rate - 1 / spec.players > max(LARGEST_EDGE, margin):
            found.append(
                f"Seat {seat} won {rate:.0%} of {result.games} simulated games. Take turns to go first."
            )
    if (
        not usual_ratio
        and (needed := quantile(result.most_raw + result.most_energy, 0.999)) > CAPACITY
    ):
        found.append(
            f"Mining is so rich that simulated games needed up to {needed} tokens of a kind, and the box holds "
            f"{CAPACITY}. Print the tokens twice, with --only tokens."
        )
    if deck.count("warp") > spec.gons / 3:
        found.append(
            "With this many warp gates most placings found a flat galaxy, and hardly any solid gets built."
        )
    return found
