"""The routes of a game on the screen."""

import json
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple
from unittest.mock import Mock

import pytest
from kitgen.app import make
from kitgen.app.web.play import advice, routes
from kitgen.app.web.play.position import Position, code_of, move_of
from kitgen.app.web.server import create_app
from kitgen.generator.entanglement import Game, Undecided, solve
from kitgen.generator.entanglement.play.variants import VARIANTS
from kitgen.generator.entanglement.record import board_to_record
from kitgen.generator.entanglement.solving.solver import Prover


@pytest.fixture(scope="module")
def board():
    return make("board", crossings=9, seed=2, paper="A4").pieces[0]


@pytest.fixture
def ask(monkeypatch):
    """Asks a route. The workers have tests of their own, so here the work is done in place."""
    monkeypatch.setattr(routes, "_in_worker", lambda _queue, work, argument: work(argument))
    monkeypatch.setattr(routes, "warm_up_for_a_game", Mock())
    monkeypatch.setattr(advice, "HINT_PLAYOUTS", 2)
    client = create_app().test_client()

    def ask(what, board, moves=(), status=200, **more):
        record = board if isinstance(board, dict) else board_to_record(board)
        reply = client.post(f"/api/game/{what}", json={"board": record, "moves": moves, **more})
        assert reply.status_code == status, reply.json
        return reply.json

    ask.client = client
    return ask


class Tagging(NamedTuple):
    """A catalogue that puts its language before each message."""

    lang: str

    def gettext(self, message):
        return f"{self.lang}: {message}"


def seated(board, variant, players):
    return replace(board, variant=variant, players=players, starts=(), win_rates=())


def codes(position):
    return [step["code"] for step in position["steps"]]


@pytest.mark.parametrize(("variant", "players"), list(zip(VARIANTS, (3, 2, 4, 3), strict=True)))
def test_hints_and_the_computer_play_from_free_starts_to_the_end(ask, board, variant, players):
    board = seated(board, variant, players)
    position = ask("position", board)
    while position["winner"] is None:
        hint = ask("hint", board, codes(position))
        assert hint["code"] in [offer["code"] for offer in position["offers"]]
        if position["to_move"]:
            position = ask("computer", board, codes(position))
        else:
            position = ask("position", board, [*codes(position), hint["code"]])
    starts = [step["end"] for step in position["steps"][:players]]
    game = Game.begin(board, starts).after(map(move_of, codes(position)[players:]))
    assert (position["winner"], position["splits"]) == (game.winner, list(game.splits))
    assert sorted(seat for step in position["steps"] for seat in step["put_out"]) == sorted(
        game.out
    )
    for what in ("hint", "computer"):
        ask(what, board, codes(position), status=400)
    assert ask("position", board, codes(position)[:1])["to_move"] == 1  # an earlier one again


def test_a_hint_is_the_solvers_and_still_a_move_when_all_is_lost(ask, board):
    game, moves, verdicts = Game.begin(board), [], set()
    for move in solve(game).line:
        winning = [code_of(each) for each in solve(game).winning_moves]
        hint = ask("hint", board, moves)
        assert hint["wins"] == bool(winning)
        assert hint["code"] in (winning or map(code_of, game.moves()))
        verdicts.add(hint["wins"])
        game, moves = game.play(move), [*moves, code_of(move)]
    assert verdicts == {True, False}


@pytest.mark.parametrize("budget", [1, 10, 40])
def test_a_hint_is_always_the_same_and_no_worse_than_what_is_proven(board, budget, monkeypatch):
    """The budgets are so small that the solver decides only some of the moves."""
    monkeypatch.setattr(advice, "SOLVER_BUDGET", budget)
    monkeypatch.setattr(advice, "HINT_PLAYOUTS", 2)
    for seed in range(8):
        position, rng = Position.opening(board), Random(seed)
        while (game := position.game).winner is None:
            proven = {}
            for move in game.moves():
                with suppress(Undecided):
                    proven[code_of(move)] = Prover(game, budget).wins_by(game, move)
            hint = advice.best_hint(position)
            assert hint == advice.best_hint(position)
            assert hint["wins"] == any(proven.values())
            assert proven.get(hint["code"], True) or len(proven) == len(game.moves())
            position = position.after(code_of(rng.choice(game.moves())))


def test_the_steps_account_for_every_head_and_turn_of_a_fork(board):
    lost = second_moves = 0
    for seed in range(20):
        position, rng, heads = Position.opening(seated(board, "fork", 2)), Random(seed), [1, 1]
        while offers := position.as_json()["offers"]:
            before = position.game
            position = position.after(rng.choice(offers)["code"])
            step, game = position.steps[-1], position.game
            if before and game.winner is None:
                heads[step.seat] += step.split
                for seat in step.lost_heads:
                    heads[seat] -= 1
                assert heads == list(map(len, game.heads))
                follows_own = bool(before.history) and before.history[-1][0] == step.seat
                assert step.opens_turn != follows_own
                lost, second_moves = lost + len(step.lost_heads), second_moves + follows_own
    assert lost and second_moves


def test_every_head_of_a_fork_ends_standing_or_stuck_where_it_last_went(board):
    for seed in range(40):
        position, rng = Position.opening(seated(board, "fork", 2 + seed % 3)), Random(seed)
        while offers := position.as_json()["offers"]:
            position = position.after(rng.choice(offers)["code"])
        end = position.as_json()
        for seat, (heads, stuck) in enumerate(zip(end["heads"], end["stuck"], strict=True)):
            ends = []
            for step in (step for step in position.steps if step.seat == seat):
                if step.origin is not None and not step.split:
                    ends.remove(step.origin)
                ends.append(step.end)
            assert sorted(heads + stuck) == sorted(ends)
            assert not any(position.game.ways_from(node) for node in stuck)
            assert stuck or seat == end["winner"]


def test_a_shape_comes_with_its_silhouette_and_the_rules_in_the_pages_language(ask, monkeypatch):
    monkeypatch.setattr(routes, "sheet_catalogue", Tagging)
    heart = make("board", shape="heart", crossings=12, starts="free", seed=1, paper="A4").pieces[0]
    layout = ask("board", heart, lang="de")
    assert "<path" in layout["backdrop"] and layout["rules"].startswith("de: On your turn")
    for segment, drawn in zip(heart.segments, layout["segments"], strict=True):
        assert drawn["stops"][0] == pytest.approx(layout["nodes"][segment.start], abs=0.02)
        assert drawn["stops"][-1] == pytest.approx(layout["nodes"][segment.end], abs=0.02)
    assert 2 <= len(ask("position", heart)["offers"]) < heart.crossings  # only on the outline
    for lang in ("own.po", ["de"]):
        assert ask("board", heart, lang=lang)["rules"].startswith("en: ")


def test_what_is_no_game_is_refused(ask, board):
    record = board_to_record(board)
    for moves in (["999-0"], ["@0"], ["x"], [3], "1-2", None):
        ask("position", board, moves, status=400)
    ask("position", seated(board, "classic", 2), ["@0", "@0"], status=400)
    for damage in ({"segments": record["segments"][1:]}, {"players": 9}, {"width": None}):
        ask("board", record | damage, status=400)
    ask("board", record | {"padding": "x" * 700_000}, status=413)
    for body in ("[]", "{}", "null", "{", json.dumps({"board": 1}), "[" * 100_000):
        reply = ask.client.post("/api/game/position", data=body, content_type="application/json")
        assert reply.status_code == 400
