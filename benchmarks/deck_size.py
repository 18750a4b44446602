"""Simulated Entagon: tuned decks, what each ruling cures, the designers' claim, and keen play.

python benchmarks/deck_size.py [GAMES]
"""

import sys
from dataclasses import replace

from kitgen.app.workers import on_all_cores
from kitgen.generator.entagon import Deck, DeckSpec, Playtest, make_deck
from kitgen.generator.entagon.deck import TUNED_GONS
from kitgen.generator.entagon.play.players import KeenPlayer, RandomPlayer
from kitgen.generator.entagon.play.playtests import new_game, tally
from kitgen.generator.entagon.play.rules import CURES
from kitgen.generator.rates import quantile

PER_DECK = 100  # games; then another seed deals another deck


def without_mixed_gons(deck: Deck) -> Deck:
    """`deck` with no belt on a station or a warp gate."""
    gons = [
        gon if gon.kind == "asteroids" else replace(gon, asteroid_sides=()) for gon in deck.gons
    ]
    return replace(deck, gons=tuple(gons))


def batch(spec: DeckSpec, seed: int, cures: frozenset[str], kinds: tuple, mixed: bool) -> Playtest:
    deck = make_deck(spec, seed)
    if not mixed:
        deck = without_mixed_gons(deck)
    games = (new_game(deck, seed, number, kinds, cures) for number in range(PER_DECK))
    return tally(spec.players, games)


def series(
    spec: DeckSpec, games: int, cures: frozenset[str] = CURES, kinds: tuple = (), mixed: bool = True
) -> Playtest:
    jobs = [(spec, seed, cures, kinds, mixed) for seed in range(games // PER_DECK)]
    total = Playtest(spec.players)
    for part in on_all_cores(batch, jobs):
        total.add(part)
    return total


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_tuned_decks(games: int) -> None:
    figures = ("Ended", "Turns", "Minutes (5% to 95%)", "Wins by seat, %", "Shared", "Tokens")
    print_row("Length", "Players", "Gons", *figures)
    for length, sizes in TUNED_GONS.items():
        for players, gons in sizes.items():
            result = series(DeckSpec(players, gons), games)
            low, median, high = (quantile(result.minutes, share) for share in (0.05, 0.5, 0.95))
            print_row(
                length,
                players,
                gons,
                result.finished,
                quantile(result.turns, 0.5),
                f"{median} ({low} to {high})",
                ", ".join(f"{100 * rate:.1f}" for rate in result.win_rates),
                f"{result.ties / games:.1%}",
                max(quantile(result.most_energy, 0.999), quantile(result.most_raw, 0.999)),
            )


def print_cures(spec: DeckSpec, games: int) -> None:
    cures_without = {"any cure": frozenset()} | {cure: CURES - {cure} for cure in sorted(CURES)}
    for name, cures in cures_without.items():
        ended = series(spec, games, cures).finished / games
        print(f"  without {name}: {ended:.1%} end", flush=True)


def print_mixed_gons(spec: DeckSpec, games: int) -> None:
    for cures in (CURES, CURES - {"no station"}):
        for mixed in (True, False):
            result = series(spec, games, cures, mixed=mixed)
            removed = sum(gons * count for gons, count in result.removed.items()) / result.finished
            print(
                f"  mixed gons {mixed}, 'no station' {cures == CURES}: "
                f"{result.finished / games:.1%} end, {removed:.1f} gons removed, "
                f"all of them in {result.removed[spec.gons] / games:.1%}"
            )


def print_keen_against_random(spec: DeckSpec, games: int) -> None:
    kinds = (RandomPlayer,) * (spec.players - 1) + (KeenPlayer,)
    keen_wins = series(spec, games, kinds=kinds).win_rates[-1]
    print(f"  a keen player in the last seat wins {keen_wins:.1%} against random ones")


def main(games: int) -> None:
    print_tuned_decks(games)
    fewer = games // 5
    for players, gons in TUNED_GONS["normal"].items():
        spec = DeckSpec(players, gons)
        print(f"\n{players} players, {fewer} games each")
        print_cures(spec, fewer)
        print_mixed_gons(spec, fewer)
        print_keen_against_random(spec, fewer)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
