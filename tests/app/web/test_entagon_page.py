"""Entagon on the screen, in a real Chromium."""

# ruff: noqa: F811

import re
import subprocess
from contextlib import contextmanager
from itertools import combinations
from random import Random
from urllib.parse import unquote

import pytest
from browsing import browser, makes, page, scrolls_sideways  # noqa: F401
from entagon_player import HURRY, history, seen, sit_down, take_a_step, tap, tap_gon
from ink import COMMAND
from kitgen.app.front_door import make
from kitgen.app.products.saved import deck_to_record
from kitgen.app.web.entagon.art import drawn
from kitgen.generator.entagon import DeckSpec, make_deck
from kitgen.generator.entagon.play.computer import computer_move
from kitgen.generator.entagon.play.history import History
from kitgen.generator.entagon.starter import starter_deck, starter_numbers
from playwright.sync_api import expect

SMALL_PHONE = {"width": 360, "height": 640}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def agrees_with_engine(now):
    """The counts are the engine's, and no gon is in the page but those that may be seen."""
    game = history(now).game
    assert now["counts"] == {
        "score": list(game.scores),
        "raw": list(game.raw),
        "energy": list(game.energy),
        "gons": [len(hand) for hand in game.hands],
        "stack": [len(game.stack)],
    }
    assert now["is_over"] == game.is_over
    if not game.is_over:
        hand = [] if now["is_covered"] else list(game.hands[game.to_move])
        assert now["hand"] == hand
        previewed = hand if now["is_whole"] else []
        assert set(now["table"]) - set(previewed) == set(game.universe.neighbours)
    return game


def play_to_the_end(page, rng):
    """The engine's last position, and how often the device was passed within a turn."""
    passed_in_turn = 0
    for _ in range(600):
        now = seen(page)
        game = agrees_with_engine(now)
        if game.is_over:
            return game, passed_in_turn
        passed_in_turn += now["is_covered"] and game.turns > 0 and game.to_move != game.seat
        take_a_step(page, now, rng)
    raise AssertionError("the game doesn't end")


@pytest.mark.parametrize(
    "seats",
    [["person", "person"], ["medium", "person", "hard"], ["person", "easy", "medium", "easy"]],
    ids=len,
)
def test_a_whole_game_by_clicks_agrees_with_the_engine_and_shows_no_hidden_gon(page, seats):
    page.set_viewport_size(SMALL_PHONE)
    sit_down(page, seats, gons=18 if len(seats) == 2 else 12)
    game, passed_in_turn = play_to_the_end(page, Random(1))
    assert any(game.scores) and bool(passed_in_turn) == (seats.count("person") > 1)
    (winner,) = game.winners()
    expect(page.locator(".entagon-news h2")).to_contain_text(f"{winner + 1} wins with")
    assert not scrolls_sideways(page)
    button(page, "Print the starter kit").click()
    expect(page.get_by_role("heading", name="Entagon within the hour")).to_be_focused()
    assert f"players={len(seats)}" in page.url


def test_the_enter_key_alone_leads_through_the_tutorial_and_its_game(page):
    page.add_init_script(HURRY)
    page.goto("/")
    button(page, "Learn it in five minutes").press("Enter")
    steps = []
    for _ in range(300):
        now = seen(page)
        if agrees_with_engine(now).is_over:
            break
        steps += page.locator(".entagon-lesson small").all_text_contents()
        page.keyboard.press("Enter")
    assert list(dict.fromkeys(steps)) == [f"Step {step} of 11" for step in range(1, 12)]
    assert now["is_over"] and now["counts"]["score"][0] >= 2
    expect(page.locator(".entagon-news h2")).to_be_focused()
    expect(page.get_by_role("log")).to_contain_text("wins with")


def test_wrong_taps_name_their_rule_and_a_placing_can_be_adjusted_and_undone(page):
    sit_down(page, ["person", "easy"], gons=24, rules="original", seed=2)
    rng, news = Random(1), page.locator(".entagon-news")
    while (now := seen(page))["chosen"] != "move":
        take_a_step(page, now, rng)
    start = now["game"]["moves"]
    button(page, "Remove a pair").click()
    expect(news).to_contain_text("A pair costs 2 energy.")
    page.locator(f'[data-gon="{history(now).game.ships[0]}"]').press("Enter")
    expect(news).to_contain_text("Your ship is there already.")

    button(page, "Place").click()
    expect(button(page, "Confirm")).to_be_focused()
    page.keyboard.press("Escape")
    assert not seen(page)["is_whole"]
    with page.expect_response("**/placing") as first:
        button(page, "Place").click()
    site = seen(page)["lit"][0]
    tap_gon(page, site)
    for change in ("Another hinge", "Swap the two", "Turn the first gon"):
        seen(page)
        with page.expect_response("**/placing") as last:
            button(page, change).click()
    seen(page)
    expect(button(page, "Turn the first gon")).to_be_focused()
    button(page, "Confirm").click()
    now = seen(page)
    assert now["game"]["moves"][len(start)] == last.value.json()["code"]
    assert history(now).steps[len(start)].move.lifted == site != first.value.json()["lid"]

    button(page, "Log").click()
    expect(page.locator("dialog li")).to_have_count(len(now["game"]["moves"]))
    page.keyboard.press("Escape")
    button(page, "Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("The gons that you take are your points.")
    page.keyboard.press("Escape")
    button(page, "Undo").click()
    assert history(seen(page)).game.universe.neighbours.keys() == {0, 1, 2, 3}
    button(page, "Hint").click()
    expect(news).to_contain_text("Hint: ")
    expect(button(page, "Confirm")).to_be_focused()


def before_a_pyramids_pair():
    """The first simulated game in which a pair may go with either of two lids."""
    for seed in range(100):
        played = History(make_deck(DeckSpec(2, 16), seed), seed, "house")
        while not (game := played.game).is_over:
            removals = [] if game.waiting else game.removals()
            for one, other in combinations(removals, 2):
                if set(one.pair) == set(other.pair):
                    return seed, played.codes, other
            played.play(computer_move(game, "medium", played.idle_turns))
    raise AssertionError("no game came to that")


def test_on_a_pyramid_a_third_tap_chooses_the_lid(page):
    seed, moves, removal = before_a_pyramids_pair()
    sit_down(page, ["person", "person"], gons=16, seed=seed, moves=moves)
    button(page, "Show my gons").click()
    button(page, "Remove a pair").click()
    for gon in reversed(removal.pair):
        tap_gon(page, gon)
    expect(page.locator(".entagon-news")).to_contain_text("Choose the gon that closes the hole.")
    tap_gon(page, removal.third)
    button(page, "Confirm").click()
    assert history(seen(page)).steps[-1].move == removal


def test_a_move_is_acted_out_and_a_reload_meanwhile_keeps_it(page):
    sit_down(page, ["person", "person"])
    rng = Random(1)
    while (now := seen(page))["chosen"] != "move":
        take_a_step(page, now, rng)
    button(page, "Place").click()
    seen(page)
    page.emulate_media(reduced_motion="no-preference")
    button(page, "Confirm").click()
    expect(page.locator(".solid-table[data-moving]")).to_be_visible()
    expect(page.locator(".entagon-news p")).to_contain_text(re.compile("places two|starts a new"))
    page.reload()
    now = seen(page)
    assert now["is_covered"] and len(agrees_with_engine(now).universe.neighbours) == 6


def test_a_sheets_deck_is_played_with_its_printed_faces_and_leads_back_to_that_sheet(page):
    page.add_init_script(HURRY)
    page.goto("/?card=starter&players=3&rules=original&drawn=5&only=rules")
    command = makes(page, "--starter")
    button(page, "Try this deck").click()
    button(page, "Play").last.click()
    now, deck = seen(page), make_deck(DeckSpec(3), 5)
    assert now["game"]["deck"] == deck_to_record(starter_deck(deck))
    assert now["game"]["rules"] == "original"
    gon = max(now["hand"])
    picture = page.locator(f'[data-in-hand="{gon}"] img[src]').get_attribute("src")
    assert [unquote(picture.partition(",")[2])] == drawn(deck, [starter_numbers(deck)[gon] - 1])
    button(page, "Back to the sheet").click()
    assert makes(page) == command
    button(page, "Try this deck").click()
    assert seen(page)["game"] == now["game"]


@contextmanager
def serving(port):
    command = [*COMMAND, "serve", f"--port={port}", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield int(re.search(r"127\.0\.0\.1:([0-9]+)", process.stdout.readline())[1])
        finally:
            process.terminate()


def test_a_restart_and_a_reload_lose_nothing_and_the_deck_is_that_of_its_sheet(browser):
    with browser.new_context(locale="en-GB", reduced_motion="reduce") as context:
        page, rng = context.new_page(), Random(1)
        page.add_init_script(HURRY)
        with serving(0) as port:
            page.goto(f"http://127.0.0.1:{port}")
            button(page, "Play").click()
            page.get_by_label("Player 1", exact=True).fill("<b>Ada")
            page.get_by_label("Triangles").last.select_option("entagon")
            page.get_by_label("Player 1", exact=True).press("Enter")
            while not (before := seen(page))["is_whole"]:
                take_a_step(page, before, rng)
        tap(page, ".entagon-decision .primary")
        expect(page.locator(".play-failure")).to_contain_text("doesn't answer")
        with serving(port):
            with page.expect_response("**/api/tabs/**"):
                page.locator(".play-failure button").click()
            after = seen(page)
            assert len(after["game"]["moves"]) > len(before["game"]["moves"])
            page.reload()
            now = seen(page)
            assert (now["game"], now["hand"]) == (after["game"], after["hand"])
            expect(page.locator(".entagon-seats b").first).to_have_text("<b>Ada")
            assert "Ada" not in page.evaluate("JSON.stringify(sessionStorage)")

            button(page, "New game").click()
            button(page, "Keep playing").click()
            assert seen(page)["game"] == now["game"]
            page.route("**/api/jobs", lambda route: route.abort())  # the order alone tells
            with page.expect_request("**/api/jobs") as job:
                button(page, "Back to the sheet").click()
        order = job.value.post_data_json
        printed = make(order["product"], **order["options"]).facts()
        assert {name: printed[name] for name in now["game"]["deck"]} == now["game"]["deck"]
