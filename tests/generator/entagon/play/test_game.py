import pickle
from dataclasses import replace
from random import Random

import pytest
from kitgen.generator import GameError
from kitgen.generator.entagon import (
    DeckSpec,
    Draw,
    Flight,
    Game,
    Landing,
    Placing,
    Removal,
    Stop,
    make_deck,
)
from kitgen.generator.entagon.bot_names import BOT_NAMES
from kitgen.generator.entagon.play.bots import BOTS
from kitgen.generator.entagon.play.bots.belts import joining_belts
from kitgen.generator.entagon.play.playtests import positions

DECK = make_deck(DeckSpec(3, 24), 1)


def bound_on_turns(deck):
    """Draws, the rest of a round, and the last rounds."""
    gons, players = len(deck.gons), deck.players
    return (gons - 4 - 2 * players) + (players - 1) + 8 * players


@pytest.mark.parametrize("rules", ["house", "original"])
def test_play_takes_exactly_the_listed_moves_and_changes_no_position(rules):
    rng = Random(1)
    seen = positions(DECK, 1, 0, rules, ["keen", "random", "builder"])[:120]
    listed = [game.moves() for game in seen]
    others = [move for moves in listed for move in moves[-8:]] + [Draw(), Stop(), None, "draw"]
    assert {Draw, Flight, Landing, Placing, Removal, Stop} <= set(map(type, others))
    for game, moves in zip(seen, listed, strict=True):
        assert bool(moves) != game.is_over and len(set(moves)) == len(moves)
        for move in rng.sample(moves, min(3, len(moves))) + rng.sample(others, 12):
            if move in moves:
                assert game.play(move) is not game
            else:
                with pytest.raises(GameError):
                    game.play(move)
    assert [game.moves() for game in seen] == listed


def test_no_gon_or_token_appears_or_vanishes():
    for number in range(10):
        seen = positions(DECK, 2, number, "house", ["keen", "random", "starver"])
        for game in seen:
            left = [*game.universe.neighbours, *game.stack, *sum(game.hands, ())]
            taken = set(range(len(DECK.gons))).difference(left)
            assert len(set(left)) == len(left) and max(map(len, game.hands)) <= 3
            points = sum(1 + DECK.gons[gon].red for gon in taken)
            assert sum(game.scores) == points
            assert min(*game.raw, *game.energy) >= 0


def longest_first(game, rng):
    """Places only when forced, and never removes."""
    moves = game.moves()
    return rng.choice([move for move in moves if isinstance(move, Flight | Stop)] or moves)


@pytest.mark.parametrize(("players", "gons"), [(2, 10), (2, 42), (3, 36), (4, 12), (4, 34)])
def test_by_the_house_rules_every_game_ends_within_the_bound(players, gons):
    deck = make_deck(DeckSpec(players, gons), 1)
    for bot in ("staller", "hoarder", "miser", "starver", "random"):
        for number in range(4):
            last = positions(deck, 0, number, "house", [bot])[-1]
            assert last.is_over and last.turns <= bound_on_turns(deck)
    game, rng = Game.begin(deck), Random(1)
    while not game.is_over:
        game = game.play(longest_first(game, rng))
        assert game.turns <= bound_on_turns(deck)


@pytest.mark.parametrize("bot", ["miser", "staller"])
def test_by_the_original_rules_such_players_never_finish(bot):
    assert not positions(DECK, 0, 0, "original", [bot])[-1].is_over


@pytest.mark.parametrize("name", BOT_NAMES)
def test_no_bot_sees_hidden_gons(name):
    for game in positions(DECK, 3, 0)[:-1]:
        seat = game.to_move
        other = game.as_seen_by(seat, Random(game.turns))
        assert other.hands[seat] == game.hands[seat]
        choices = {BOTS[name](seat, Random(1)).choose(each) for each in (game, other)}
        assert len(choices) == 1
    first = positions(DECK, 3, 0)[0]
    assert first.as_seen_by(0, Random(1)).hands[1] != first.hands[1] and list(BOTS) == [*BOT_NAMES]


def test_a_bot_foresees_how_many_belts_a_placing_joins():
    checked = set()
    for game in positions(make_deck(DeckSpec(2, 42, (1, 2, 8, 2)), 1), 0, 0)[::3]:
        hand, universe = game.hands[game.seat][:2], game.universe
        if len(hand) < 2 or not universe.galaxies:
            continue
        for site in [None] if universe.founds_galaxy(hand) else universe.neighbours:
            met, placing = joining_belts(universe, hand, site)
            gained = sum(universe.placed(placing).fields.values()) - sum(universe.fields.values())
            assert gained == 2 * met
            checked.add(met)
    assert len(checked) >= 4


def test_a_position_travels_between_processes_and_checks_itself():
    game = positions(DECK, 0, 0)[10]
    assert pickle.loads(pickle.dumps(game)).moves() == game.moves()
    for wrong in ({"stack": game.stack + game.stack[:1]}, {"raw": (0,)}, {"ships": (99, 0, 1)}):
        with pytest.raises(GameError):
            replace(game, **wrong)
