import pytest
from kitgen.generator.entagon import DeckSpec, make_deck, playtest
from kitgen.generator.entagon.deck import TUNED_GONS
from kitgen.generator.entagon.play.players import KeenPlayer, RandomPlayer
from kitgen.generator.entagon.play.playtests import new_game, tally
from kitgen.generator.entagon.play.rules import CURES
from kitgen.generator.entagon.tokens import CAPACITY
from kitgen.generator.rates import quantile


@pytest.mark.parametrize("players", [2, 3, 4])
def test_default_games_end_in_time_with_the_tokens_in_the_box(players):
    result = playtest(make_deck(DeckSpec(players, TUNED_GONS["normal"][players]), 0), 400)
    assert result.finished >= 0.995 * result.games
    assert 20 <= quantile(result.minutes, 0.05) <= quantile(result.minutes, 0.95) <= 60
    assert max(*result.most_energy, *result.most_raw) <= CAPACITY


def test_without_our_cures_games_stall():
    deck = make_deck(DeckSpec(3, 24), 0)
    assert (
        tally(3, (new_game(deck, 0, number, cures=frozenset()) for number in range(40))).finished
        < 36
    )
    assert tally(3, (new_game(deck, 0, number, cures=CURES) for number in range(40))).finished == 40


def test_keen_players_beat_random_ones_from_the_worse_seat():
    deck = make_deck(DeckSpec(), 0)
    assert (
        tally(
            2, (new_game(deck, 0, number, [RandomPlayer, KeenPlayer]) for number in range(40))
        ).win_rates[1]
        > 0.9
    )


def test_a_series_shared_among_processes_adds_up_to_the_same():
    deck = make_deck(DeckSpec(2, 18), 0)
    parts = playtest(deck, 10)
    parts.add(playtest(deck, 20, first=10))
    assert parts == playtest(deck, 30)
