"""Simulated Entagon: the seats and lengths of the tuned decks, and the tricks against each other.

python benchmarks/deck_size.py [GAMES]

Minutes assume 8 s for a draw, 12 s for a move, 30 s for a placing and 25 s for a pair removed,
which are estimates. The bots are in generator/entagon/play/bots/, and none sees a hidden gon.

Version 1.1, with the house rules. Each row has 1,500 games among keen players, 1,500 among misers
and 1,000 or more among look-ahead players. Wins are percentages by seat, good to about 3 points.
Minutes and the gons of the largest galaxy are medians.

    Length  Gons  Head start  Keen         Misers       Look-ahead   Minutes  Galaxy
    short   32    0 1         51 49        51 49        50 50        21-22    18-20
    short   36    0 1 1       32 34 33     34 32 34     33 30 37     24-26    20-22
    short   34    0 1 1 2     23 27 23 27  26 26 23 25  28 26 22 24  23-25    22-24
    normal  42    0 2         48 52        50 50        48 52        29-30    18-22
    normal  42    0 1 1       33 33 34     32 35 33     36 30 35     28-30    22-26
    normal  42    0 1 2 2     24 25 27 24  26 26 25 23  26 26 24 24  28-31    24-28
    long    64    0 2         50 50        53 47        50 50        45-47    20-24
    long    66    0 1 1       34 32 34     35 34 31     35 30 34     46-49    24-30
    long    66    0 1 2 2     24 26 27 23  26 25 26 23  28 25 23 24  46-50    28-34

The head starts were chosen on these same games, so in a fresh series a seat may be 4 points out.
A seat's luck depends on who draws the last gon, and other sizes get the nearest row's head start.
The box holds tokens worth 84 of each kind, which ran short in one of these games.

Every house game ends. While the stack lasts, each turn draws a gon or places two, and a removed
gon never returns. G gons for P players so last at most (G - 4 - 2P) + (G - 4) / 2 + (P - 1) + 8P
turns: 70 for two players with 42 gons.

Each bot's percentage of 200 games for two, with the normal deck and the seats swapped halfway,
good to 7 points:

    Bot         House, against look-ahead  House, against keen  Original, against keen
    random      0                          0                    0
    keen        15
    miser       11                         37                   92
    hoarder     16                         41                   0
    builder     18                         50                   2
    look-ahead                             85                   74
    staller     0                          0                    0
    starver     12                         42                   88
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
