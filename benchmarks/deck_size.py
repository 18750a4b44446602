"""Simulated Entagon: the seats and lengths of the tuned decks, and the tricks against each other.

python benchmarks/deck_size.py [GAMES]

Minutes assume 8 s for a draw, 12 s for a move, 30 s for a placing and 25 s for a pair removed,
which are estimates. The bots are in generator/entagon/play/bots/, and none sees a hidden gon.

With the house rules, in 2,000 games among keen players or 1,000 among look-ahead players. Wins are
by seat, good to 2 or 3 points. Minutes and the gons of the largest galaxy are medians.

    Length  Gons  Bot         Wins, %              Shut out  Scoring turns  Minutes  Galaxy
    short   32    keen        49.9 50.1            0.1%      6.8            24       16
    short   36    keen        32.0 34.6 33.4       0.1%      5.2            26       16
    short   34    keen        22.9 26.1 27.0 24.0  3.5%      3.6            26       20
    normal  42    keen        50.5 49.5            0.0%      9.1            31       14
    normal  42    keen        34.0 33.1 33.0       0.0%      6.2            31       16
    normal  42    keen        27.4 26.1 24.9 21.6  0.4%      4.6            31       18
    long    64    keen        48.9 51.1            0.0%      14.7           49       16
    long    66    keen        34.1 32.9 33.1       0.0%      9.9            50       20
    long    66    keen        26.9 25.4 24.1 23.8  0.1%      7.5            50       22
    normal  42    look-ahead  49.5 50.5            0.1%      8.6            31       16
    normal  42    look-ahead  32.7 33.7 33.6       0.5%      5.9            32       18
    normal  42    look-ahead  24.7 28.4 22.3 24.6  4.2%      4.5            34       20

The box holds tokens worth 44 of each kind, and these games needed at most 40.

Why these rules. A cap on the pairs in a turn spreads the scoring, but ships then sit on the
stations, and a fifth of the games among four who look ahead left somebody out. Paying with raw
material ends that. While a placing took a whole turn, everybody had to place in the same round and
the first seat used it all first; with no head start it won 60% of games for two.

Every house game ends: each turn draws a gon while the stack lasts, so G gons for P players last at
most (G - 4 - 2P) + (P - 1) + 8P turns.

Each bot's percentage of 100 games for two, with the normal deck and the seats swapped halfway,
good to 10 points:

    Bot         House, against look-ahead  House, against keen  Original, against keen
    random      0                          0                    0
    keen        5
    miser       9                          50                   93
    hoarder     1                          37                   1
    builder     7                          48                   2
    look-ahead                             95                   72
    staller     5                          50                   0
    starver     9                          56                   88
    banker      12                         50                   1
"""

import sys

from kitgen.app.workers import on_all_cores
from kitgen.generator.entagon import DeckSpec, Playtest, make_deck, playtest
from kitgen.generator.entagon.bot_names import BOT_NAMES
from kitgen.generator.entagon.deck import TUNED_GONS
from kitgen.generator.rates import quantile

PER_DECK = 10  # games; then another seed deals another deck
FIRST_SEED = 30_000  # the rules and the bots were chosen on games with lower seeds


def batch(spec: DeckSpec, seed: int, rules: str, bots: tuple[str, ...]) -> Playtest:
    return playtest(make_deck(spec, seed), PER_DECK, seed, rules=rules, bots=bots)


def series(spec: DeckSpec, games: int, bots: tuple[str, ...], rules: str = "house") -> Playtest:
    total = Playtest(spec.players)
    seeds = range(FIRST_SEED, FIRST_SEED + games // PER_DECK)
    for part in on_all_cores(batch, [(spec, seed, rules, bots) for seed in seeds]):
        total.add(part)
    return total


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_decks(length: str, bot: str, games: int) -> None:
    for players, gons in TUNED_GONS[length].items():
        result = series(DeckSpec(players, gons), games, (bot,))
        assert result.finished == result.games
        wins = " ".join(f"{100 * rate:.1f}" for rate in result.win_rates)
        scoring = f"{result.shut_out_share:.1%}", f"{result.mean_scoring_turns:.1f}"
        peak = quantile(result.largest_galaxy, 0.5)
        tokens = max(*result.most_energy, *result.most_raw)
        print_row(length, gons, bot, games, wins, *scoring, result.median_minutes, peak, tokens)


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
    count = int(sys.argv[1]) if sys.argv[1:] else 2000
    figures = "Wins, %", "Shut out", "Scoring turns", "Minutes", "Largest galaxy", "Tokens"
    print_row("Length", "Gons", "Bot", "Games", *figures)
    for length in TUNED_GONS:
        print_decks(length, "keen", count)
    print_decks("normal", "look-ahead", count // 2)  # it takes fifteen times as long
    print_tricks(count // 20)
