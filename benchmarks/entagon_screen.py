"""Entagon at one `kitgen serve`, on loopback, and the computer's strengths in simulated games.

The visitors share the server's cores. Times are in the yardsticks of speed.py.

python benchmarks/entagon_screen.py [--only times | strengths] [--games 200]
"""

import argparse
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from statistics import median
from typing import Any

from kitgen.app.products.saved import deck_to_record
from kitgen.generator.entagon import DeckSpec, Flight, Placing, Stop, make_deck
from kitgen.generator.entagon.deck import GONS
from kitgen.generator.entagon.play.bots import RandomBot
from kitgen.generator.entagon.play.codes import code_of
from kitgen.generator.entagon.play.computer import computer_move
from kitgen.generator.entagon.play.history import History
from kitgen.generator.entagon.rules import RULES
from serving import VISITORS, YARDSTICK, Site, timed

MOST_MOVES = 5000
SAMPLES = 12  # positions of each long game
CROWD_MOVES = 20  # in each of the games at once


def played(spec: DeckSpec, seed: int, rules: str, seats: list[str]) -> History:
    """Besides the strengths, a seat may be "random", or "growing", which never removes."""
    history, rng = History(make_deck(spec, seed), seed, rules), Random(seed)
    while not (game := history.game).is_over and len(history.steps) < MOST_MOVES:
        holder = seats[game.to_move]
        if holder == "random":
            move = RandomBot(game.to_move, rng).choose(game)
        elif holder != "growing" or game.waiting or game.must_place:
            move = computer_move(game, holder.replace("growing", "medium"), history.idle_turns)
        else:
            move = Stop() if game.may_stop else Flight(rng.choice(game.flights()))
        history.play(move)
    return history


def strengths(games: int) -> None:
    print("| Rules | Player | Against | Wins | Mean scores | Unfinished |\n" + "|---" * 6 + "|")
    for rules in RULES:
        for pair in (("easy", "random"), ("medium", "easy"), ("hard", "medium")):
            wins = own = other = unfinished = 0
            for seed in range(games):
                seat = seed % 2
                game = played(DeckSpec(), seed, rules, list(pair[::-1] if seat else pair)).game
                wins += game.winners() == [seat]
                own, other = own + game.scores[seat], other + game.scores[1 - seat]
                unfinished += not game.is_over
            scores = f"{own / games:.1f} to {other / games:.1f}"
            cells = rules, *pair, f"{wins} of {games}", scores, unfinished
            print("|", " | ".join(map(str, cells)), "|", flush=True)


def late_moves(site: Site, history: History, seed: int) -> dict[str, float]:
    """The slowest of each request, over the last third of a game."""
    game, codes = history.game, history.codes
    body = {"deck": deck_to_record(game.deck), "rules": game.rules.name, "seed": seed}
    late = range(2 * len(codes) // 3, len(codes))
    placings = [index for index in late if isinstance(history.steps[index].move, Placing)]
    slowest: dict[str, float] = {}
    for index in [*late[:: -max(1, len(late) // SAMPLES)], *placings[-3:]]:
        before, move, _ = history.steps[index]
        now = body | {"moves": codes[:index]}
        person = now | {"seats": ["person"] * game.deck.players, "viewer": before.to_move}
        requests = {
            "move": person | {"move": code_of(move)},
            "position": person,
            "computer": now | {"seats": ["hard"] * game.deck.players},
        }
        if isinstance(move, Placing):
            requests["placing"] = person | {"choice": {"gons": move.gons}}
        for route, sent in requests.items():
            seconds = timed(partial(site.ask, "POST", f"/api/entagon/{route}", sent))
            slowest[route] = max(seconds, slowest.get(route, 0))
    return slowest


def crowd(site: Site) -> list[float]:
    """The time of each move, when all go on from mid game and nobody stops to think."""

    def halfway(seed: int) -> dict[str, Any]:
        history = played(DeckSpec(), seed, "house", ["medium", "easy"])
        body = {"deck": deck_to_record(history.game.deck), "rules": "house", "seed": seed}
        moves = history.codes[: len(history.steps) // 2]
        return body | {"seats": ["person", "easy"], "viewer": 0, "moves": moves}

    def visitor(body: dict[str, Any]) -> list[float]:
        def ask(route: str, **more: Any) -> Any:
            return site.ask("POST", f"/api/entagon/{route}", body | more)

        def move_on() -> None:
            if position["is_computers_move"]:
                position.update(ask("computer"))
            else:
                target = next(each for offer in position["actions"] for each in offer["targets"])
                code = target.get("code") or ask("placing", choice=target)["code"]
                position.update(ask("move", move=code))
            body["moves"] = position["moves"]

        position = ask("position")
        return [timed(move_on) for _ in range(CROWD_MOVES) if not position["end"]]

    bodies = [halfway(seed) for seed in range(VISITORS)]
    with ThreadPoolExecutor(VISITORS) as visitors:
        return [seconds for times in visitors.map(visitor, bodies) for seconds in times]


def times(site: Site) -> None:
    largest = DeckSpec(4, GONS[1])
    games = {
        "house rules": played(largest, 1, "house", ["easy"] * 4),
        "the designers' rules": played(largest, 1, "original", ["easy"] * 4),
        "nobody removes": played(largest, 1, "house", ["growing"] * 4),
    }
    first = {"deck": deck_to_record(make_deck(DeckSpec(), 1)), "rules": "house", "seed": 1}
    site.ask("POST", "/api/entagon/computer", first | {"seats": ["hard"] * 2})  # starts the workers
    yardstick = median(
        timed(lambda: subprocess.run([sys.executable, "-c", YARDSTICK], check=True))
        for _ in range(3)
    )
    print(f"A yardstick is {yardstick:.2f} s. The load is {os.getloadavg()[0]:.1f}.")
    print("| Work, at its slowest | Target | Yardsticks |\n|---|---|---|")
    works = {
        "move": ("a person's move", "at most 0.2"),
        "placing": ("the preview of a placing", ""),
        "position": ("a reload, with the whole log", ""),
        "computer": ("the strongest computer's move", "at most 2"),
    }
    for name, history in games.items():
        for route, seconds in late_moves(site, history, 1).items():
            work, target = works[route]
            game = f"{GONS[1]} gons, {name}, {len(history.steps)} moves"
            print(f"| {game}: {work} | {target} | {seconds / yardstick:.2f} |", flush=True)
    slowest = max(crowd(site)) / yardstick
    print(f"| {VISITORS} games at once against easy: a move | at most 3 | {slowest:.2f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("times", "strengths"))
    parser.add_argument("--games", type=int, default=200)
    arguments = parser.parse_args()
    if arguments.only != "times":
        strengths(arguments.games)
    if arguments.only != "strengths":
        os.environ["OPENBLAS_NUM_THREADS"] = "1"
        command = [sys.executable, "-m", "kitgen.app", "serve", "--port", "0", "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                times(Site(int(re.search(r":([0-9]+)/", server.stdout.readline())[1])))
            finally:
                server.terminate()
