"""Drawing and playing, in a real Chromium."""

# ruff: noqa: F811

import cmath
import math
import re
from random import Random

import pytest
from browsing import appears, browser, makes, page  # noqa: F401
from playwright.sync_api import expect

SMALL_PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 640, "height": 360}
KIT = "/?card=board&seed=2&crossings=7&paper=A4"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def settled(page):
    appears(page, ".play-screen[data-waiting='']")


def moves(page):
    settled(page)
    return page.evaluate("JSON.parse(sessionStorage['kitgen:game']).moves")


def offered(page):
    return page.locator(".offer").evaluate_all("all => all.map((offer) => offer.dataset.code)")


def try_board(page):
    button(page, "Try this board").press("Enter")
    appears(page, ".play-board")
    settled(page)


def seat(page, number, who):
    page.get_by_label(f"Who plays for Player {number}?").select_option(who)
    settled(page)


def along_line(page, index, shares):
    """The places on the screen at these shares of the way along an offered segment."""
    script = """(line, shares) => shares.map((share) => {
        const at = line.getPointAtLength(share * line.getTotalLength());
        const { x, y } = at.matrixTransform(line.getScreenCTM());
        return [x, y];
    })"""
    return [complex(*at) for at in page.locator(".offer-line").nth(index).evaluate(script, shares)]


def tap_line(page, index, share):
    (at,) = along_line(page, index, [share])
    page.mouse.click(at.real, at.imag)


def swipe(page, *fingers):
    screen = page.context.new_cdp_session(page)
    for step, places in enumerate(zip(*fingers, strict=True)):
        points = [{"x": at.real, "y": at.imag, "id": id} for id, at in enumerate(places)]
        kind = "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.fixture
def phone(browser, site):
    touch = {"viewport": SMALL_PHONE, "has_touch": True, "is_mobile": True}
    with browser.new_context(base_url=site, locale="en-GB", reduced_motion="reduce", **touch) as it:
        yield it.new_page()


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
    losers = {seat for seat in range(3) if page.locator(f".stuck.seat-{seat}").count()}
    assert len(losers) >= 2
    expect(page.locator(".play-news")).to_contain_text("where a head got stuck")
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


def test_a_tap_on_your_own_piece_plays_nothing_and_one_on_an_arrow_plays_it(phone):
    phone.goto("/?card=board&seed=2&crossings=30&paper=A4")
    try_board(phone)
    seat(phone, 2, "person")

    def tap(part, miss=0j):
        box = phone.locator(part).last.bounding_box()
        at = complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) + miss
        phone.touchscreen.tap(at.real, at.imag)

    for turn in range(3):
        for miss in (0, 6, 6j, -6, -6j):
            tap(f".play-board .seat-mark.seat-{turn % 2}", miss)
            assert len(moves(phone)) == turn
        wanted = offered(phone)[-1]
        while len(moves(phone)) == turn:  # a quick second tap is ignored
            tap(".offer .ground")
        assert moves(phone)[turn:] == [wanted]


def test_a_finger_traces_a_segment_and_still_scrolls_and_zooms_the_page(phone):
    phone.goto("/?card=board&seed=2&crossings=30&paper=A4")
    try_board(phone)
    seat(phone, 2, "person")
    shares, top = [step / 6 for step in range(7)], phone.evaluate("scrollY")
    for turn in range(4):
        index = turn % len(offered(phone))
        wanted, line = offered(phone)[index], along_line(phone, index, shares)
        swipe(phone, [at + 3 - 2j for at in line])
        assert (moves(phone)[turn:], phone.evaluate("scrollY")) == ([wanted], top)

    line = along_line(phone, 0, shares)
    swipe(phone, line + line[::-1])  # second thoughts
    corner = phone.locator(".play-board").bounding_box()
    swipe(phone, [complex(corner["x"] + 4, corner["y"] + 4 - 30 * step) for step in range(6)])
    assert phone.evaluate("scrollY") > top
    expect(button(phone, "Rules")).to_be_in_viewport(ratio=1)
    (head,) = along_line(phone, 0, [0])
    away = 1 if head.real < 180 else -1
    swipe(phone, [head] * 8, [head + away * (50 + 15 * step) for step in range(8)])
    assert phone.evaluate("visualViewport.scale") > 1
    assert len(moves(phone)) == 4


def test_the_mouse_traces_the_keys_follow_the_screen_and_the_rules_open(page):
    page.goto(KIT)
    try_board(page)
    seat(page, 2, "person")
    wanted = offered(page)[-1]
    for shares, played in (([0.1, 0.3, 0.5], []), ([0, 0.2, 0.4, 0.6, 0.8, 1], [wanted])):
        first, *others = along_line(page, -1, shares)
        page.mouse.move(first.real, first.imag)
        page.mouse.down()
        for at in others:
            page.mouse.move(at.real, at.imag)
        expect(page.locator(".trace")).to_be_visible()
        page.mouse.up()
        assert moves(page) == played

    page.locator(".offer").first.focus()
    places = "all => all.map((offer) => offer.getBoundingClientRect().toJSON())"
    boxes = page.locator(".offer .ground").evaluate_all(places)
    for key, axis, edge in (
        ("Right", "x", max),
        ("Up", "y", min),
        ("Left", "x", min),
        ("Down", "y", max),
    ):
        for _ in boxes:
            page.keyboard.press(f"Arrow{key}")
        (box,) = page.locator(".offer:focus .ground").evaluate_all(places)
        assert box[axis] == edge(each[axis] for each in boxes)

    button(page, "Rules").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("trace one unmarked segment")
    page.keyboard.press("Escape")
    expect(button(page, "Rules")).to_be_focused()


def test_a_game_that_only_the_computer_has_moved_in_is_kept_and_so_is_its_sheet(page):
    page.goto(KIT)
    command = makes(page, "--crossings 7")
    try_board(page)
    seat(page, 2, "person")
    seat(page, 1, "computer")
    played = moves(page)
    assert len(played) == 1
    button(page, "New game").click()
    button(page, "Keep playing").click()
    page.goto("/?card=party&crossings=9&shape=circle&starts=free&drawn=1")
    try_board(page)
    page.keyboard.press("Escape")
    assert moves(page) == played
    page.get_by_role("link", name="kitgen").click()
    page.reload()
    button(page, "Back to your game").click()
    button(page, "Back to the sheet").click()
    assert makes(page, "--crossings 7") == command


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
    swipe(page, line[:50], line[:-51:-1])
    expect(page.locator(".pad-finish")).to_be_visible()
    assert paper.bounding_box() == box  # the page didn't scroll
    swipe(page, line[49:72])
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
