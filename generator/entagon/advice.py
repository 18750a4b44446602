"""Warnings about a custom deck, from a few simulated games."""

from __future__ import annotations

from ..rates import quantile
from .deck import RATIO, TUNED_GONS, Deck, DeckSpec
from .trials import playtest

MINUTES = (20, 60)  # the designers' playing time
GON_GAMES = 1200  # gons times games: a tenth of a second


def objections(spec: DeckSpec, deck: Deck) -> list[str]:
    """Why `deck` plays badly, if it does. The tuned decks have been played far more, and are not tried again."""
    tuned = [sizes[spec.players] for sizes in TUNED_GONS.values()]
    if spec.gons in tuned and spec.counts == DeckSpec(spec.players, spec.gons, RATIO).counts:
        return []
    result = playtest(deck, games=max(10, GON_GAMES // spec.gons))
    found = []
    if result.finished < result.games:
        found.append(f"{result.games - result.finished} of {result.games} simulated games with this deck never ended.")
    if result.finished and not MINUTES[0] <= result.median_minutes <= MINUTES[1]:
        found.append(
            f"Simulated games with this deck take about {result.median_minutes} minutes, and the designers intend "
            f"{MINUTES[0]} to {MINUTES[1]}. In their ratio, {min(tuned)} to {max(tuned)} gons give that."
        )
    if result.finished and (removed := quantile(result.removed, 0.5)) < 0.7 * spec.gons:
        found.append(
            f"Simulated games end with only about {removed} of {spec.gons} gons removed, because energy runs out. "
            "More asteroid fields and stations would help."
        )
    if deck.count("warp") > spec.gons / 3:
        found.append("With this many warp gates most placings found a flat galaxy, and hardly any solid gets built.")
    return found
