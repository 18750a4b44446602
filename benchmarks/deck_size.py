"""Simulated Entagon: the tuned decks, what each ruling cures, keen against random play, and the designers' claim.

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


def batch(spec: DeckSpec, seed: int, cures: frozenset[str], kinds: tuple, mixed: bool) -> Playtest:
    deck = make_deck(spec, seed)
    if not mixed:
        plain = (
            gon if gon.kind == "asteroids" else replace(gon, asteroid_sides=()) for gon in deck.gons
        )
        deck = Deck(tuple(plain), deck.players, seed)
    return tally(
        spec.players, (new_game(deck, seed, number, kinds, cures) for number in range(PER_DECK))
    )


def series(
    spec: DeckSpec, games: int, cures: frozenset[str] = CURES, kinds: tuple = (), mixed: bool = True
) -> Playtest:
    total = Playtest(spec.players)
    for part in on_all_cores(
        batch, [(spec, seed, cures, kinds, mixed) for seed in range(games // PER_DECK)]
    ):
        total.add(part)
    return total


def main(games: int) -> None:
    print(
        "| Length | Players | Gons | Ended | Turns | Minutes (5% to 95%) | Wins by seat, % | Shared | Tokens |"
    )
    for length, sizes in TUNED_GONS.items():
        for players, gons in sizes.items():
            result = series(DeckSpec(players, gons), games)
            minutes = "{1} ({0} to {2})".format(
                *(quantile(result.minutes, share) for share in (0.05, 0.5, 0.95))
            )
            wins = ", ".join(f"{100 * rate:.1f}" for rate in result.win_rates)
            tokens = max(quantile(result.most_energy, 0.999), quantile(result.most_raw, 0.999))
            cells = (
                length,
                players,
                gons,
                result.finished,
                quantile(result.turns, 0.5),
                minutes,
                wins,
            )
            print(
                "|",
                " | ".join(map(str, cells)),
                f"| {result.ties / games:.1%} | {tokens} |",
                flush=True,
            )
    fewer = games // 5
    for players in (2, 3, 4):
        spec = DeckSpec(players, TUNED_GONS["normal"][players])
        print(f"\n{players} players, {fewer} games each")
        for name, cures in (
            ("any cure", frozenset()),
            *((cure, CURES - {cure}) for cure in sorted(CURES)),
        ):
            print(
                f"  without {name}: {series(spec, fewer, cures).finished / fewer:.1%} end",
                flush=True,
            )
        for cures in (CURES, CURES - {"no station"}):
            for mixed in (True, False):
                result = series(spec, fewer, cures, mixed=mixed)
                removed = (
                    sum(gons * count for gons, count in result.removed.items()) / result.finished
                )
                print(
                    f"  mixed gons {mixed}, 'no station' {cures == CURES}: {result.finished / fewer:.1%} end, "
                    f"{removed:.1f} gons removed, all of them in {result.removed[spec.gons] / fewer:.1%}"
                )
        last = series(spec, fewer, kinds=(RandomPlayer,) * (players - 1) + (KeenPlayer,))
        print(f"  a keen player in the last seat wins {last.win_rates[-1]:.1%} against random ones")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
