from itertools import pairwise

import pytest
from kitgen.generator.entagon import DeckSpec, make_deck, playtest
from kitgen.generator.entagon.bot_names import BOT_NAMES
from kitgen.generator.entagon.deck import TUNED_GONS
from kitgen.generator.entagon.play.playtests import positions
from kitgen.generator.entagon.tokens import CAPACITY
from kitgen.generator.rates import quantile

NORMAL = make_deck(DeckSpec(), 0)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_default_games_end_in_time_grow_a_solid_and_favour_no_seat_much(players):
    result = playtest(make_deck(DeckSpec(players, TUNED_GONS["normal"][players]), 0), 250)
    assert result.finished == result.games
    assert 20 <= quantile(result.minutes, 0.05) <= quantile(result.minutes, 0.95) <= 60
    assert quantile(result.largest_galaxy, 0.5) >= 14
    assert max(*result.most_energy, *result.most_raw) <= CAPACITY
    assert result.shut_out_share <= 0.1 and result.mean_scoring_turns >= 3
    for rate, margin in zip(result.win_rates, result.win_margins, strict=True):
        assert abs(rate - 1 / players) < 0.04 + margin


def test_four_players_who_look_ahead_all_score():
    result = playtest(make_deck(DeckSpec(4), 0), 15, bots=("look-ahead",))
    assert result.shut_out <= 2 and result.mean_scoring_turns >= 3


def test_scoring_turns_and_shut_outs_are_counted_from_the_moves():
    bots = ("keen", "staller")
    turns = shut_out = 0
    for number in range(6):
        seen = positions(NORMAL, 0, number, "house", bots)
        scored = {(game.seat, game.turns) for game, then in pairwise(seen) if removes(game, then)}
        turns += len(scored)
        shut_out += len({seat for seat, _ in scored}) < 2
    result = playtest(NORMAL, 6, bots=bots)
    assert (result.scoring_turns, result.shut_out) == (turns, shut_out)
    assert playtest(NORMAL, 2, rules="original", bots=bots).shut_out_share == 1


def removes(game, then):
    return len(then.universe.neighbours) < len(game.universe.neighbours)


def test_the_banker_saves_for_few_great_turns():
    assert playtest(NORMAL, 20, bots=("banker",)).mean_scoring_turns < 3


def share_of_wins(bot, rival, games, rules="house"):
    first = playtest(NORMAL, games // 2, rules=rules, bots=(bot, rival)).win_rates[0]
    second = playtest(NORMAL, games // 2, rules=rules, bots=(rival, bot)).win_rates[1]
    return (first + second) / 2


@pytest.mark.parametrize("bot", [name for name in BOT_NAMES if name != "look-ahead"])
def test_no_trick_beats_looking_ahead(bot):
    assert share_of_wins(bot, "look-ahead", games=20) <= 0.45


def test_never_drawing_wins_by_the_original_rules_only():
    assert share_of_wins("miser", "keen", 40, "original") > 0.8
    assert share_of_wins("miser", "keen", 100) < 0.6


def test_a_series_shared_among_processes_adds_up_to_the_same():
    deck = make_deck(DeckSpec(2, 18), 0)
    parts = playtest(deck, 10)
    parts.add(playtest(deck, 20, first=10))
    assert parts == playtest(deck, 30)


def test_the_command_seats_the_bots_and_takes_the_rules(kitgen, refused):
    report = kitgen("playtest entagon --bots random,Keen,random --games 20 --seed 1 --json").json
    assert report["bots"] == ["random", "keen", "random"] and report["win_rates"][1] > 0.8
    assert 0 < report["shut_out"] <= 1 and report["scoring_turns"] > 1
    line = "playtest entagon --bots miser --rules original --games 2 --gons 18"
    assert kitgen(f"{line} -o r.pdf --json").json["finished"] == 0
    assert "for 4 players" in refused("playtest entagon --players 4 --bots keen,miser")
    assert "'mizer'" in refused("playtest entagon --bots keen,mizer")
