"""Drawing and playing, in a real Chromium."""

# ruff: noqa: F811

import cmath
import math
import re
from random import Random

from browsing import browser, page  # noqa: F401
from playwright.sync_api import expect

SMALL_PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 640, "height": 360}
KIT = "/?card=board&seed=2&crossings=7&paper=A4"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def settled(page):
    expect(page.locator(".play-screen")).to_have_attribute("data-waiting", "")


def moves(page):
    settled(page)
    return page.evaluate("JSON.parse(sessionStorage['kitgen:game']).moves")


def offered(page):
    return page.locator(".offer").evaluate_all("all => all.map((offer) => offer.dataset.code)")


def try_board(page):
    button(page, "Try this board").press("Enter")
    expect(page.locator(".play-board")).to_be_visible()
    settled(page)


def seat(page, number, who):
    page.get_by_label(f"Who plays for Player {number}?").select_option(who)
    settled(page)


def tap_line(page, index, share):
    """Taps an offered segment itself, at that share of the way along it."""
    x, y = (
        page.locator(".offer-line")
        .nth(index)
        .evaluate(
            """(line, share) => {
            const at = line.getPointAtLength(share * line.getTotalLength());
            const { x, y } = at.matrixTransform(line.getScreenCTM());
            return [x, y];
        }""",
            share,
        )
    )
    page.mouse.click(x, y)


def test_a_game_outlives_failures_late_replies_reloads_and_leaving(page):
    page.set_viewport_size(SMALL_PHONE)
    page.goto(KIT)
    try_board(page)
    opening = offered(page)
    button(page, "Hint").click()
    expect(page.locator(".offer.hinted")).to_be_focused()

    page.route("**/api/game/position", lambda route: route.abort(), times=1)
    page.route("**/api/game/computer", lambda route: route.abort(), times=1)
    tap_line(page, 0, 0.8)
    assert (moves(page), offered(page)) == ([], opening)
    expect(page.locator(".hinted")).to_have_count(0)
    button(page, "Try again").click()
    assert moves(page) == opening[:1]
    button(page, "Try again").click()
    assert len(moves(page)) == 2
    button(page, "Undo").click()  # the computer's reply too
    assert (moves(page), offered(page)) == ([], opening)

    seat(page, 2, "person")
    held = []
    page.route("**/api/game/hint", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/game/hint"):
        button(page, "Hint").click()
    tap_line(page, 1, 0.5)
    assert moves(page) == opening[1:2]
    held[0].fulfill(json={"code": offered(page)[0], "wins": True})

    def is_the_same_game():
        expect(page.locator("#turn")).to_have_text("Your turn, Player 2")
        expect(page.locator(".hinted")).to_have_count(0)
        assert moves(page) == opening[1:2]

    is_the_same_game()
    page.reload()
    is_the_same_game()
    button(page, "New game").press("Enter")
    page.keyboard.press("Enter")
    is_the_same_game()
    page.go_back()
    try_board(page)
    is_the_same_game()
    button(page, "Back to the sheet").click()
    button(page, "Make another").click()
    try_board(page)
    button(page, "Keep playing").click()
    is_the_same_game()
    page.go_back()
    try_board(page)
    button(page, "Start a new game").click()
    expect(page.locator("#turn")).to_have_text("Your turn, Player 1")
    assert moves(page) == []


def test_three_play_a_fork_to_the_end_by_keyboard_on_a_phone(page):
    page.set_viewport_size(SMALL_PHONE)
    page.goto(f"{KIT}&variant=fork&players=3")
    try_board(page)
    for number in (2, 3):
        seat(page, number, "person")
    tools = page.locator(".play-tools button:visible")
    places = [tool.bounding_box() for tool in tools.all()]

    def fork():
        button(page, "Split").press("Enter")
        page.keyboard.press("ArrowRight")
        expect(page.locator(".offer:focus")).to_have_attribute("aria-label", re.compile("^Split"))
        page.keyboard.press("Enter")
        expect(page.locator(".play-news")).to_contain_text("used a Split. Now move your other")
        page.keyboard.press("Enter")
        assert len(moves(page)) == 2

    fork()
    expect(page.locator(".standing")).to_have_text(["Splits: 1", "Splits: 2", "Splits: 2"])
    button(page, "Undo").press("Enter")
    assert moves(page) == []
    fork()
    while "wins!" not in page.locator("#turn").inner_text():
        page.keyboard.press("Enter")
        settled(page)
    played = moves(page)
    page.keyboard.press("Enter")
    assert moves(page) == played
    expect(page.get_by_role("log")).to_contain_text(re.compile("is out.*is out.*wins!"))
    assert [tool.bounding_box() for tool in tools.all()] == places
    for size in (SMALL_PHONE, SIDEWAYS):
        page.set_viewport_size(size)
        for part in ("#turn", ".play-seats", ".play-news", ".play-board", ".play-tools"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)

    # A finished game gives way to new players without a question.
    button(page, "Back to the sheet").click()
    page.get_by_label("Names").fill("Ada, Ben")
    try_board(page)
    expect(page.locator("#turn")).to_have_text("Your turn, Ada")
    expect(page.get_by_label("Who plays for Ben?")).to_have_value("person")
    assert moves(page) == []


def test_a_tap_on_your_own_piece_plays_nothing_and_one_on_an_arrow_plays_it(browser, site):
    phone = {"viewport": SMALL_PHONE, "has_touch": True, "is_mobile": True}
    with browser.new_context(base_url=site, locale="en-GB", reduced_motion="reduce", **phone) as it:
        page = it.new_page()
        page.goto("/?card=board&seed=2&crossings=30&paper=A4")
        try_board(page)
        seat(page, 2, "person")

        def tap(part, miss=0j):
            box = page.locator(part).last.bounding_box()
            at = complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) + miss
            page.touchscreen.tap(at.real, at.imag)

        for turn in range(3):
            for miss in (0, 6, 6j, -6, -6j):
                tap(f".play-board .seat-mark.seat-{turn % 2}", miss)
                assert len(moves(page)) == turn
            wanted = offered(page)[-1]
            while len(moves(page)) == turn:  # a quick second tap is ignored
                tap(".offer .ground")
            assert moves(page)[turn:] == [wanted]


def wobbly_knot(box):
    """A closed line with 7 crossings, in an unsteady hand."""
    rng = Random(1)
    middle = complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    angles = [2 * math.pi * step / 120 for step in range(121)]
    line = [cmath.exp(2j * angle) * (0.3 + 0.12 * math.cos(7 * angle + 1)) for angle in angles]
    size = min(box["width"], box["height"])
    return [middle + size * at + complex(rng.gauss(0, 0.6), rng.gauss(0, 0.6)) for at in line]


def test_draw_with_two_fingers_see_it_tidied_play_it_and_reload(page):
    page.set_viewport_size(SMALL_PHONE)
    page.goto("/?card=doodle&paper=A4")
    paper, advice = page.get_by_label("Drawing pad"), page.locator("#pad-advice")
    for key in ("ArrowUp", "ArrowLeft"):
        paper.press(key)
    expect(advice).to_contain_text("at least 6")
    button(page, "Clear").click()
    expect(advice).to_contain_text("Draw one long line")

    paper.scroll_into_view_if_needed()
    box = paper.bounding_box()
    line = wobbly_knot(box)
    screen = page.context.new_cdp_session(page)

    def draw(*fingers):
        for step, places in enumerate(zip(*fingers, strict=True)):
            points = [{"x": at.real, "y": at.imag, "id": id} for id, at in enumerate(places)]
            kind = "touchMove" if step else "touchStart"
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    draw(line[:50], line[:-51:-1])
    expect(page.locator(".pad-finish")).to_be_visible()
    assert paper.bounding_box() == box  # the page didn't scroll
    draw(line[49:72])
    expect(advice).to_contain_text("Ready!")
    button(page, "Undo").click()
    expect(page.locator(".pad-finish")).to_be_visible()
    paper.scroll_into_view_if_needed()
    line = wobbly_knot(paper.bounding_box())
    page.mouse.move(line[49].real, line[49].imag)
    page.mouse.down()
    for at in line[50:73]:
        page.mouse.move(at.real, at.imag)
    page.mouse.up()
    page.reload()
    expect(page.locator("#pad-count")).to_have_text("Crossings: 7")

    try_board(page)
    expect(page.locator(".play-board .ring")).to_have_count(7)
    seat(page, 2, "person")
    tap_line(page, 0, 0.5)
    played = moves(page)
    page.reload()
    expect(page.locator("#turn")).to_have_text("Your turn, Player 2")
    assert moves(page) == played
