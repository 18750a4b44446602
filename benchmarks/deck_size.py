"""Simulated Entagon: the seats and lengths of the tuned decks, and the tricks against each other.

python benchmarks/deck_size.py [GAMES]
"""

import sys

from kitgen.app.workers import on_all_cores
from kitgen.generator.entagon import DeckSpec, Playtest, make_deck, playtest
from kitgen.generator.entagon.bot_names import BOT_NAMES
from kitgen.generator.entagon.deck import TUNED_GONS
from kitgen.generator.rates import quantile

PER_DECK = 50  # games; then another seed deals another deck
EVEN_AMONG = ("keen", "miser", "look-ahead")


def batch(spec: DeckSpec, seed: int, rules: str, bots: tuple[str, ...]) -> Playtest:
    return playtest(make_deck(spec, seed), PER_DECK, seed, rules=rules, bots=bots)


def series(spec: DeckSpec, games: int, bots: tuple[str, ...], rules: str = "house") -> Playtest:
    total = Playtest(spec.players)
    for part in on_all_cores(batch, [(spec, n, rules, bots) for n in range(games // PER_DECK)]):
        total.add(part)
    return total


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_tuned_decks(games: int) -> None:
    print_row("Length", "Players", "Gons", "Bot", "Wins, %", "Minutes", "Largest galaxy", "Tokens")
    for length, sizes in TUNED_GONS.items():
        for players, gons in sizes.items():
            for bot in EVEN_AMONG:
                result = series(DeckSpec(players, gons), games, (bot,))
                assert result.finished == result.games
                wins = ", ".join(f"{100 * rate:.0f}" for rate in result.win_rates)
                peak = quantile(result.largest_galaxy, 0.5)
                tokens = max(*result.most_energy, *result.most_raw)
                print_row(length, players, gons, bot, wins, result.median_minutes, peak, tokens)


def share_of_wins(bot: str, rival: str, games: int, rules: str) -> str:
    """Of the games that ended, with the seats swapped halfway."""
    first = series(DeckSpec(), games // 2, (bot, rival), rules)
    second = series(DeckSpec(), games // 2, (rival, bot), rules)
    won = first.win_rates[0] * first.finished + second.win_rates[1] * second.finished
    return f"{won / max(1, first.finished + second.finished):.0%}"


def print_tricks(games: int) -> None:
    print_row("Bot", "House: against look-ahead", "House: against keen", "Original: against keen")
    matches = (("look-ahead", "house"), ("keen", "house"), ("keen", "original"))
    for bot in BOT_NAMES:
        shares = (
            "" if bot == rival else share_of_wins(bot, rival, games, rules)
            for rival, rules in matches
        )
        print_row(bot, *shares)


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 1500
    print_tuned_decks(count)
    print_tricks(200)
