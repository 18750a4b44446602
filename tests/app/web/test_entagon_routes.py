"""The routes of Entagon on the screen, used as the page uses them."""

import ast
from pathlib import Path
from random import Random
from unittest.mock import Mock

import pytest
from kitgen.app import make
from kitgen.app.products.saved import deck_to_record
from kitgen.app.web.entagon import brief_rules, routes
from kitgen.app.web.server import create_app
from kitgen.generator.entagon import DeckSpec, make_deck
from kitgen.generator.entagon.play.codes import code_of
from kitgen.generator.entagon.play.history import History
from kitgen.generator.entagon.play.moves import Placing
from kitgen.generator.entagon.record import deck_from_record
from kitgen.layouts.entagon import booklets


@pytest.fixture
def ask(monkeypatch):
    """Asks a route, and does the workers' work in place."""
    queue = Mock(submit=lambda task: Mock(result=lambda: task.function(*task.arguments)))
    monkeypatch.setattr(routes, "MOVES", queue)
    client = create_app().test_client()

    def ask(what, game, status=200, **more):
        reply = client.post(f"/api/entagon/{what}", json=game | more)
        assert reply.status_code == status, reply.json
        return reply.json

    ask.client = client
    return ask


def new_game(*seats, rules="house", gons=20):
    deck = deck_to_record(make_deck(DeckSpec(len(seats), gons), 5))
    return {"deck": deck, "rules": rules, "seed": 7, "seats": seats, "moves": [], "viewer": 0}


def history_of(game):
    return History(deck_from_record(game["deck"]), game["seed"], game["rules"], game["moves"])


def play(ask, game, rng):
    """Chooses among what is offered, to the end. Gives each position."""
    position = ask("position", game)
    for _ in range(600):
        game["moves"] = position["moves"]
        yield position
        if position["end"]:
            return
        if position["is_computers_move"]:
            position = ask("computer", game)
        elif position["to_move"] != game["viewer"]:
            game["viewer"] = position["to_move"]
            position = ask("position", game)
        else:
            offer = rng.choice([offer for offer in position["actions"] if not offer["why"]])
            target = rng.choice(offer["targets"])
            if offer["action"] == "place":
                target = ask("placing", game, choice=target)
                assert target["nudge"] is None
                assert all(site["gain"] <= target["gain"] for site in target["sites"])
            position = ask("move", game, move=target["code"])
            (entry,) = position["log"]
            for name in entry.keys() - {"text", "galaxy"}:
                assert target[name] == entry[name]
            if offer["action"] == "place":
                assert target["galaxy"] in position["galaxies"]
                assert target["yields"] == position["yields"]
    pytest.fail("The game doesn't end.")


@pytest.mark.parametrize(
    ("seats", "rules"),
    [
        (("person", "hard"), "house"),
        (("person", "easy", "person", "medium"), "house"),
        (("person", "medium", "easy"), "original"),
    ],
)
def test_a_whole_game_agrees_with_the_engine_and_offers_all_its_moves(ask, seats, rules):
    game = new_game(*seats, rules=rules)
    for position in play(ask, game, Random(1)):
        engine = history_of(game).game
        assert [seat["score"] for seat in position["seats"]] == list(engine.scores)
        if position["actions"]:
            targets = [target for offer in position["actions"] for target in offer["targets"]]
            offered = {target.get("code") or frozenset(target["gons"]) for target in targets}
            assert offered == {
                frozenset(move.gons) if isinstance(move, Placing) else code_of(move)
                for move in engine.moves()
            }
    assert [position["end"]["winner"]] == engine.winners()
    assert ask("computer", game, 400)["error"] == "The game is over."


def test_no_answer_depends_on_a_hidden_gon(ask):
    game = new_game("person", "medium", "person")
    for position in play(ask, game, Random(2)):
        if position["actions"] and len(game["moves"]) < 30:
            others = "".join(str(seat) for seat in range(3) if seat != game["viewer"])
            redealt = game | {"moves": [*game["moves"], f"s{others}"]}
            assert ask("hint", game) == ask("hint", redealt)
            one, other = ask("position", game), ask("position", redealt)
            other["moves"].pop(), other["log"].pop()
            assert one == other
            nobodys = ask("position", game, viewer=None)
            assert (nobodys["hand"], nobodys["actions"]) == (None, [])
            in_play = history_of(game).game.universe.neighbours
            assert set(map(int, nobodys["labels"])) == set(in_play)


def test_the_buttons_of_a_preview_reach_every_placing_at_its_site(ask):
    game = ask.client.get("/api/entagon/tutorial").json | {"viewer": 0, "tutorial": False}
    choices, codes = [{"gons": ask("position", game)["hand"], "site": 1}], set()
    while choices:
        preview = ask("placing", game, choice=choices.pop())
        if preview["code"] not in codes:
            codes.add(preview["code"])
            choices += [change["choice"] for change in preview["changes"]]
    moves = history_of(game).game.moves()
    assert codes == {code_of(move) for move in moves if getattr(move, "lifted", None) == 1}


def test_the_tutorial_nudges_teaches_and_flows_into_a_game(ask):
    game = ask.client.get("/api/entagon/tutorial").json | {"viewer": 0}
    nudge = ask("move", game, 400, move="m0")
    assert nudge["code"] == "nudge"
    assert ask("why", game, action="move", gons=[0])["why"] == nudge["error"]
    assert ask("hint", game)["code"] == "m1"
    lessons = [each["lesson"]["number"] for each in play(ask, game, Random(3)) if each["lesson"]]
    assert list(dict.fromkeys(lessons)) == list(range(1, 12))
    while ask("position", game)["can_undo"]:
        game["moves"] = ask("undo", game)["moves"]
    assert ask("position", game)["lesson"]["number"] == 11


def test_a_displaced_ship_is_told_who_did_it_and_an_undo_shuffles_no_lone_hand(ask):
    game = ask.client.get("/api/entagon/tutorial").json | {"viewer": 0}
    displaced = undone = 0
    for position in play(ask, game, Random(3)):
        if position["waiting_ship"] == 0 and position["log"][-1].get("displaced"):
            is_told = "Computer 2 removed" in position["prompt"]
            assert is_told == (position["turn"] == 1)
            displaced += is_told
        if position["can_undo"] and not (back := ask("undo", game))["stack"]:
            assert back["log"][-1]["action"] != "shuffle"
            undone += 1
    assert displaced and undone


def test_a_refusal_names_the_rule_and_a_name_stays_text(ask):
    game = new_game("person", "person") | {"names": ["{0} <b>*"], "moves": ["l0", "l1"]}
    assert "costs 2 energy" in ask("move", game, 400, move="r2.3.1")["error"]
    assert ask("hint", game, 400, viewer=1)["error"] == "It is for {0} <b>* to decide now."
    assert ask("move", game, move="m2")["log"][0]["text"].startswith("{0} <b>* moves.")


@pytest.mark.parametrize("route", ["position", "move", "placing", "why", "undo"])
def test_a_bad_field_gets_a_400_and_never_a_crash(ask, route):
    game = new_game("person", "easy") | {"moves": ["l0", "l1"], "move": "m2", "action": "move"}
    game |= {"choice": {"gons": history_of(game).game.hands[0]}, "gons": [2], "names": []}
    ask(route, game)
    for name in [*game, "tutorial", "lang"]:
        for value in (None, True, -1, 1.0, "x", [], [[]], [9, 9], ["x"], {}, {"gons": [4, 4]}):
            reply = ask.client.post(f"/api/entagon/{route}", json=game | {name: value})
            assert reply.status_code in (200, 400), (name, value)
    assert "5000" in ask(route, game, 400, moves=["d"] * 5001)["error"]
    assert ask(route, game, 400, viewer=1)["code"] == "bad-game"  # the computer's hand
    for data in ("[]", "{", "[" * 100_000, '{"x": "' + "x" * 300_000 + '"}'):
        reply = ask.client.post(f"/api/entagon/{route}", data=data, mimetype="application/json")
        assert (reply.status_code, reply.json["code"]) == (400, "bad-game")


def test_a_made_kit_tells_its_deck(ask):
    facts = make("entagon", starter=True, seed=4, paper="A4").facts()
    deck = {name: facts[name] for name in ("players", "seed", "deck")}
    assert ask("position", new_game("person", "easy"), deck=deck)["stack"] == 24 - 8


def test_the_rules_in_brief_are_the_rulebooks_own_sentences(ask):
    def sentences(*paths):
        nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8"))))
        calls = (node for node in nodes if isinstance(node, ast.Call))
        marked = (call for call in calls if getattr(call.func, "id", "") in ("tr", "translatable"))
        return {getattr(call.args[0], "value", None) for call in marked}

    printed = sentences(*Path(booklets.__file__).parent.glob("rulebook*.py"))
    assert sentences(Path(brief_rules.__file__)) - printed == {"Place", "Move", "Remove", "Draw"}
    house, original = (
        ask.client.get(f"/api/entagon/rules/{name}?lang=de") for name in ("house", "original")
    )
    assert house.json != original.json
    assert "Energie" in house.text


@pytest.mark.parametrize("query", ["players=9&seed=1", "players=two&seed=1", "players=2"])
def test_a_deck_that_cannot_be_dealt_is_refused(client, query):
    reply = client.ask(f"/api/entagon/deck/starter?{query}")
    assert reply.status == 400 and reply.json["error"]
